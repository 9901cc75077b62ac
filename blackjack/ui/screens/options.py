"""The options screen."""

from __future__ import annotations

from functools import partial

from blackjack import keys
from blackjack.draw.canvas import Box, Canvas, Ink, shorten, width
from blackjack.draw.frame import Frame, Message
from blackjack.keys import Key
from blackjack.mode import AnyMode
from blackjack.saves.settings import Settings
from blackjack.ui.jobs import Job, Worker
from blackjack.ui.options import Option, OptionsMenu, sentence
from blackjack.ui.screens.console import Console
from blackjack.words import phrases
from blackjack.words.rules import summary

_BACK = Key((keys.ESCAPE, "o"), ("[Esc] back to the table", "[Esc] back"))
_LONGEST_TEXT = 130


class _HouseEdge:
    """The house edge of the rules on the screen, worked out an upcard at a time and dropped when they change."""

    def __init__(self, worker: Worker, menu: OptionsMenu) -> None:
        self._worker, self._menu = worker, menu
        self._rules: object = None
        self._parts: list[Job[float]] = []
        self._started = 0

    def text(self, settings: Settings) -> str:
        rules = self._menu.rules(settings)
        if rules != self._rules:
            self._rules, self._parts, self._started = rules, list(map(Job, self._menu.edge_parts(settings))), 0
        done = [job.result() for job in self._parts if job.done]
        if len(done) == len(self._parts):
            return phrases.edge(sum(done)) if done else ""
        return "Working out the house edge..."

    def go_on(self) -> None:
        if self._started < len(self._parts) and all(job.done for job in self._parts[: self._started]):
            self._worker.start(self._parts[self._started])
            self._started += 1


def _columns(menu: OptionsMenu, height: int) -> list[list[str | int]]:
    """Each column's headings and option numbers. A group that does not fit starts a new column, or takes several."""
    columns: list[list[str | int]] = [[]]
    for heading, group in menu.groups.items():
        places = [menu.options.index(option) for option in group]
        pieces = -(-len(places) // (height - 1))
        size = -(-len(places) // pieces)
        for start in range(0, len(places), size):
            rows: list[str | int] = [heading, *places[start : start + size]]
            if columns[-1] and len(columns[-1]) + 1 + len(rows) > height:
                columns.append([])
            columns[-1] += ["", *rows] if columns[-1] else rows
    return columns


def paint(menu: OptionsMenu, settings: Settings, chosen: int, note: str, canvas: Canvas, felt: Box) -> None:
    """As many columns as fit, the chosen option's among them."""
    across, room = min(max((felt.width + 3) // 39, 1), 4), min(felt.width - 1, 36)
    height = min(felt.height - (1 if felt.height < 8 else 2), 12 if across < 4 else 14)
    columns = _columns(menu, height)
    first = next(number for number, column in enumerate(columns) if chosen in column) // across * across
    box = felt.middle(across * (room + 3) - 3, height + 3)
    for number, column in enumerate(columns[first : first + across]):
        for row, item in enumerate(column):
            place = Box(box.x + number * (room + 3), box.y + row, room, 1)
            if isinstance(item, int):
                _row(canvas, place, settings, menu.options[item], item, item == chosen)
            elif item:
                canvas.put(place.x, place.y, f"─ {item} ".ljust(room, "─"), Ink.FRAME)
    foot = felt._replace(y=box.bottom - 1)
    if first + across < len(columns) and box.height > height + 1:
        following = columns[first + across]
        canvas.centre(foot, -1, f"↓ {following[0]} ↓", Ink.TITLE)
        canvas.target(foot.rows(-1), f"choose {following[1]}")
    canvas.centre(foot, 0, note, Ink.FELT)


def _row(canvas: Canvas, box: Box, settings: Settings, option: Option, place: int, lit: bool) -> None:
    value = shorten(option.shown(settings), box.width - len(option.label) - 7)
    label = (">" if lit else " ") + option.label
    value = f" < {value} >" if lit and not option.fixed else f" {value}  "
    dots = (" " + (" " if lit else "·") * box.width)[: box.width - len(label) - width(value)]
    parts = [(label, Ink.PLAIN), (dots, Ink.DIM), (value, Ink.MONEY)]
    canvas.put_lines(box.x, box.y, [[(text, Ink.LIT if lit else ink) for text, ink in parts]])
    canvas.target(box, f"change {place}")
    if lit:
        canvas.target(Box(box.right - width(value), box.y, 3, 1), keys.LEFT)


class OptionsScreen:
    def __init__(self, console: Console, mode: AnyMode, menu: OptionsMenu, frame: Frame) -> None:
        self._console, self._mode, self._menu, self._options = console, mode, menu, menu.options
        self._frame = frame._replace(footer=[keys.QUIT], on_other_press=Frame().on_other_press, ready=False)
        self._settings, self._chosen = mode.profile.settings, 0
        self._edge = _HouseEdge(console.worker, menu)

    def run(self) -> None:
        try:
            while True:
                frame = self._show(Message(self._options[self._chosen].meaning + "."), self._keys())
                self._edge.go_on()
                if self._console.obey(frame) is _BACK:
                    return
        finally:
            self._mode.change_settings(self._settings)

    def _keys(self) -> list[Key]:
        places = range(len(self._options))
        option = self._options[self._chosen]
        change = "[←→] change" if option.choices else "[Enter] edit"
        return [
            Key((keys.DOWN, keys.TAB, keys.WHEEL_DOWN), ("[↑↓] choose",), action=partial(self._move, 1)),
            Key((keys.UP, keys.WHEEL_UP), action=partial(self._move, -1)),
            Key((keys.PAGE_DOWN,), action=partial(self._turn_page, 1)),
            Key((keys.PAGE_UP,), action=partial(self._turn_page, -1)),
            *(Key((f"choose {place}",), action=partial(self._move, place - self._chosen)) for place in places),
            *(Key((f"change {place}",), action=partial(self._click, place)) for place in places),
            Key((keys.RIGHT, *keys.GO.presses), ("" if option.fixed else change,), action=partial(self._change, 1)),
            Key((keys.LEFT,), action=partial(self._change, -1)),
            _BACK,
        ]

    def _show(self, message: Message, row: list[Key]) -> Frame:
        rules = self._menu.rules(self._settings)
        corner = summary(rules) if rules else self._frame.corner
        frame = self._frame._replace(corner=corner, message=message, keys=row)
        self._console.show(
            frame, partial(paint, self._menu, self._settings, self._chosen, self._edge.text(self._settings))
        )
        return frame

    def _move(self, by: int) -> None:
        self._chosen = (self._chosen + by) % len(self._options)

    def _turn_page(self, by: int) -> None:
        """Go to the start of the next group, or of the one before."""
        starts = [self._options.index(group[0]) for group in self._menu.groups.values()]
        group = max(number for number, start in enumerate(starts) if start <= self._chosen)
        self._chosen = starts[(group + by) % len(starts)]

    def _click(self, place: int) -> None:
        self._chosen = place
        self._change(1)

    def _change(self, by: int) -> None:
        option, settings = self._options[self._chosen], self._settings
        try:
            if option.choices:
                self._settings = option.step(settings, by)
            else:
                self._settings = option.enter(settings, self._edit(option.shown(settings)))
        except ValueError as error:
            self._console.hint(sentence(error))
        self._console.follow(self._settings)

    def _edit(self, start: str) -> str:
        text = start
        while True:
            tail = text
            while width(tail) > 30:
                tail = tail[1:]
            row = [Key((keys.ENTER,), ("[Enter] done",)), Key((keys.ESCAPE,), ("[Esc] cancel",))]
            self._show(Message(f"Names: {tail}_"), row)
            press = self._console.press()
            if press in (keys.ENTER, keys.ESCAPE):
                return text if press == keys.ENTER else start
            if press == keys.BACKSPACE:
                text = text[:-1]
            elif press is not None and len(press) == 1:
                text = (text + press)[:_LONGEST_TEXT]
            elif press is not None:
                self._console.hint("Type the names, with commas between them.")
