"""The options screen."""

from __future__ import annotations

from functools import partial
from typing import Any

from blackjack.sitting.settings import Settings
from blackjack.sitting.state import Sitting
from blackjack.ui import keys, words
from blackjack.ui.draw.canvas import Box, Canvas, Ink, clip, width
from blackjack.ui.draw.frame import FELT, Frame, Message
from blackjack.ui.jobs import Job, Worker
from blackjack.ui.keys import Key
from blackjack.ui.options import OPTIONS, ruled_game, sentence
from blackjack.ui.screens.console import Console
from blackjack.ui.terminal import presses

_GAME, _BOOK = ruled_game()
_BACK = Key((presses.ESCAPE, "o"), ("[Esc] back to the table", "[Esc] back"))
_LONGEST_TEXT = 130


class _Edge:
    """The house edge of the rules on the screen, worked out an upcard at a time and dropped when they change."""

    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._rules: Any = None
        self._parts: list[Job[float]] = []
        self._started = 0

    def text(self, rules: Any) -> str:
        if rules != self._rules:
            self._rules, self._parts, self._started = rules, list(map(Job, _BOOK.edge(rules))), 0
        done = [job.result() for job in self._parts if job.done]
        if len(done) == len(self._parts):
            return words.edge(sum(done))
        return f"Working out the house edge: {len(done) / len(self._parts):.0%}"

    def go_on(self) -> None:
        if self._started < len(self._parts) and all(job.done for job in self._parts[: self._started]):
            self._worker.start(self._parts[self._started])
            self._started += 1


def paint(settings: Settings, chosen: int, note: str, canvas: Canvas, felt: Box) -> None:
    """Two columns in the full frame; one that scrolls in the compact one."""
    if felt == FELT:
        rows, room, first = (len(OPTIONS) + 1) // 2, 36, 0
        shown = len(OPTIONS)
    else:
        rows = shown = felt.height - 1
        room, first = min(felt.width - 2, 44), max(0, min(chosen - rows // 2, len(OPTIONS) - rows))
    for order, option in enumerate(OPTIONS[first : first + shown]):
        x, y = felt.x + 1 + order // rows * (room + 4), felt.y + (felt == FELT) + order % rows
        lit = first + order == chosen
        value = clip(option.shown(settings), room - len(option.label) - 7)
        text = f"{'>' if lit else ' '}{option.label} ".ljust(room, " " if lit else "·")
        canvas.put(x, y, text, Ink.LIT if lit else Ink.DIM)
        canvas.put(x + 1, y, option.label, Ink.LIT if lit else Ink.PLAIN)
        canvas.right(x + room, y, f" < {value} >" if lit else f" {value}  ", Ink.LIT if lit else Ink.MONEY)
    canvas.centre(felt, felt.height - 1, note, Ink.FELT)


class OptionsScreen:
    def __init__(self, console: Console, sitting: Sitting, frame: Frame) -> None:
        self._console, self._sitting = console, sitting
        self._frame = frame._replace(aside=words.LATER if sitting.open else "", footer=[keys.QUIT])
        self._settings, self._chosen, self._problem = sitting.settings, 0, ""
        self._edge = _Edge(console.worker)

    def run(self) -> None:
        try:
            while True:
                meaning = Message(OPTIONS[self._chosen].meaning + ".")
                frame = self._show(Message(self._problem, ink=Ink.BAD) if self._problem else meaning, self._keys())
                self._edge.go_on()
                if self._console.obey(frame) is _BACK:
                    return
        finally:
            self._sitting.change(self._settings)

    def _keys(self) -> list[Key]:
        change = "[←→] change" if OPTIONS[self._chosen].choices else "[Enter] edit"
        return [
            Key((presses.DOWN, presses.TAB), ("[↑↓] choose",), action=partial(self._move, 1)),
            Key((presses.UP,), action=partial(self._move, -1)),
            Key((presses.RIGHT, *keys.GO.presses), (change,), action=partial(self._change, 1)),
            Key((presses.LEFT,), action=partial(self._change, -1)),
            _BACK,
        ]

    def _show(self, message: Message, row: list[Key]) -> Frame:
        rules = self._settings.rules_of(_GAME)
        frame = self._frame._replace(corner=_BOOK.summary(rules), message=message, keys=row)
        self._console.show(frame, partial(paint, self._settings, self._chosen, self._edge.text(rules)))
        return frame

    def _move(self, by: int) -> None:
        self._chosen, self._problem = (self._chosen + by) % len(OPTIONS), ""

    def _change(self, by: int) -> None:
        option, settings, self._problem = OPTIONS[self._chosen], self._settings, ""
        try:
            if option.choices:
                self._settings = option.step(settings, by)
            else:
                self._settings = option.enter(settings, self._edit(option.shown(settings)))
        except ValueError as error:
            self._problem = sentence(error)

    def _edit(self, start: str) -> str:
        text = start
        while True:
            tail = text
            while width(tail) > 60:
                tail = tail[1:]
            row = [Key((presses.ENTER,), ("[Enter] done",)), Key((presses.ESCAPE,), ("[Esc] cancel",))]
            self._show(Message(f"Names: {tail}_"), row)
            press = self._console.press(typing=True)
            if press in (presses.ENTER, presses.ESCAPE):
                return text if press == presses.ENTER else start
            if press == presses.BACKSPACE:
                text = text[:-1]
            elif press is not None and len(press) == 1:
                text = (text + press)[:_LONGEST_TEXT]
