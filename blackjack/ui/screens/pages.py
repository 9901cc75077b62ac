"""Text shown a page at a time."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from blackjack.ui import keys, presses
from blackjack.ui.draw import keyrows
from blackjack.ui.draw.canvas import Box, Canvas, Ink, Line, Size, width, wrap
from blackjack.ui.draw.frame import SMALLEST, Frame, felt_of, is_compact
from blackjack.ui.keys import Entry, Key
from blackjack.ui.screens.console import Console

_WIDEST = 110

Layout = Callable[[int, int], Sequence[Line]]  # the lines for a width, and a height that they may fill

_MORE = Key((" ", presses.ENTER, presses.PAGE_DOWN, presses.RIGHT), ("[Space] more",))
_BACK = keys.BACK._replace(presses=(presses.ESCAPE, "?", "l", "t"))
_DONE = Key((" ", presses.ENTER, *_BACK.presses), ("[Space] back",))
_BY_LINES = {Key((presses.DOWN, presses.WHEEL_DOWN), ("[↑↓] scroll",)): 1, Key((presses.UP, presses.WHEEL_UP)): -1}
_BY_PAGES = {_MORE: 1, Key((presses.PAGE_UP, presses.LEFT)): -1, Key((presses.HOME,)): -99, Key((presses.END,)): 99}


def entries(items: Sequence[Entry]) -> Layout:
    """Headings down the left, with their text wrapped beside them."""
    indent = max(len(heading) + 1 if heading else 0 for heading, _ in items)
    return lambda room, height: [
        [(("" if number else heading).ljust(indent), Ink.TITLE), (line, Ink.PLAIN)]
        for heading, text in items
        for number, line in enumerate(wrap(text, room - indent))
    ]


def show(console: Console, frame: Frame, layout: Layout, menu: Sequence[Key] = ()) -> Key | None:
    """Returns the key of the ``menu`` that was chosen, or None for the way back."""
    top = 0

    def text_box(canvas: Canvas, felt: Box) -> Box:
        box = felt if is_compact(felt) else felt.middle(min(felt.width - 2, _WIDEST), felt.height)
        used = keyrows.menu(canvas, box, menu) + (box.height > 8) if menu else 0
        return box.rows(used, box.height - used)

    def paint(canvas: Canvas, felt: Box) -> None:
        box = text_box(canvas, felt)
        lines = layout(box.width, box.height)
        widest = max((sum(width(text) for text, _ in line) for line in lines), default=0)
        place = box if is_compact(felt) or len(lines) > box.height - 4 else box.middle(widest, len(lines))
        canvas.put_lines(place.x, place.y, lines[top : top + box.height])

    while True:
        size = Size(*map(max, console.terminal.size, SMALLEST))
        box = text_box(Canvas(size), felt_of(size))
        last = max(len(layout(box.width, box.height)) - box.height, 0)
        top = min(max(top, 0), last)
        row = [*_BY_PAGES, *_BY_LINES, _BACK]
        if top == last:
            row = [_DONE, *(key.labelled("") if key is _MORE or not last else key for key in row[:-1])]
        page = frame._replace(
            side_note="", keys=row, footer=[keys.QUIT], on_other_press=Frame().on_other_press, ready=False
        )
        console.show(page, paint)
        key = console.obey(page._replace(keys=[*menu, *row]))
        if key in menu:
            return key
        if key in (_BACK, _DONE):
            return None
        if key:
            top += _BY_LINES.get(key, 0) + _BY_PAGES.get(key, 0) * box.height
