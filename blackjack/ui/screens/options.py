"""The options screen."""

from __future__ import annotations

from functools import partial

from blackjack.games.blackjack import words
from blackjack.games.blackjack.engine.rules import Rules
from blackjack.sitting.settings import Settings
from blackjack.sitting.state import Sitting
from blackjack.ui.draw.canvas import Box, Canvas, Ink, clip, width
from blackjack.ui.draw.frame import FELT, Frame, Message
from blackjack.ui.jobs import Job, Worker
from blackjack.ui.options import LATER, OPTIONS, sentence
from blackjack.ui.screens.console import DEAL_KEYS, Console
from blackjack.ui.terminal import keys

_KEYS = ("[↑↓] choose   [←→] change   [Esc] back to the table", "[↑↓] choose  [←→] change  [Esc] back")
_TEXT_KEYS = ("[↑↓] choose   [Enter] edit   [Esc] back to the table", "[↑↓] choose  [Enter] edit  [Esc] back")
_TYPING_KEYS = ("[Enter] done   [Esc] cancel",)
_LONGEST_TEXT = 130


class _Edge:
    """The house edge of the rules on the screen, worked out an upcard at a time and dropped when they change."""

    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._rules: Rules | None = None
        self._shares: list[Job[float]] = []

    def text(self, rules: Rules) -> str:
        if rules != self._rules:
            self._rules, self._shares = rules, []
        done = sum(job.done for job in self._shares)
        if done == 10:
            return words.edge(sum(job.result() for job in self._shares))
        return f"Working out the house edge: {done * 10}%"

    def go_on(self) -> None:
        if self._rules and len(self._shares) < 10 and all(job.done for job in self._shares):
            self._shares.append(self._worker.start(Job(partial(_share, self._rules, 10 - len(self._shares)))))


def _share(rules: Rules, upcard: int) -> float:
    from blackjack.games.blackjack.coach.top import edge_share  # not needed for the first frame

    return edge_share(rules, upcard)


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


def run_options(console: Console, sitting: Sitting, frame: Frame) -> None:
    settings, chosen, problem = sitting.settings, 0, ""
    edge = _Edge(console.worker)
    try:
        while True:
            option = OPTIONS[chosen]
            page = frame._replace(
                corner=words.summary(settings.rules),
                message=Message(problem, ink=Ink.BAD) if problem else Message(option.meaning + "."),
                aside=LATER if sitting.open else "",
                keys=_KEYS if option.choices else _TEXT_KEYS,
                footer=("Q quit",),
            )
            painter = partial(paint, settings, chosen, edge.text(settings.rules))
            console.show(page, painter)
            edge.go_on()
            key = console.key()
            if key in (keys.ESCAPE, "o"):
                return
            problem = problem if key is None else ""
            try:
                if key in (keys.UP, keys.DOWN, keys.TAB):
                    chosen = (chosen + (-1 if key == keys.UP else 1)) % len(OPTIONS)
                elif key in (keys.LEFT, keys.RIGHT, *DEAL_KEYS) and option.choices:
                    settings = option.step(settings, -1 if key == keys.LEFT else 1)
                elif key in (keys.LEFT, keys.RIGHT, *DEAL_KEYS):
                    text = _edit(console, page, painter, option.shown(settings))
                    settings = option.enter(settings, text)
            except ValueError as error:
                problem = sentence(error)
    finally:
        sitting.change(settings)


def _edit(console: Console, page: Frame, painter: partial[None], start: str) -> str:
    text = start
    while True:
        tail = text
        while width(tail) > 60:
            tail = tail[1:]
        console.show(page._replace(message=Message(f"Names: {tail}_"), keys=_TYPING_KEYS, footer=("",)), painter)
        key = console.key(typing=True)
        if key in (keys.ENTER, keys.ESCAPE):
            return text if key == keys.ENTER else start
        if key == keys.BACKSPACE:
            text = text[:-1]
        elif key is not None and len(key) == 1:
            text = (text + key)[:_LONGEST_TEXT]
