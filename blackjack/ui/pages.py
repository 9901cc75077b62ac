"""Text shown a page at a time."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import pairwise

from blackjack import keys
from blackjack.draw.canvas import Box, Canvas, Ink, Line, Size, width, wrap
from blackjack.draw.frame import SMALLEST, Frame, draw_menu, felt_of, is_compact
from blackjack.keys import Key, Paragraph
from blackjack.ui.console import Console

_MAX_TEXT_WIDTH = 110

Layout = Callable[[int, int], Sequence[Line]]  # takes the width and height available, and returns the lines

_MORE = Key((" ", keys.ENTER, keys.PAGE_DOWN, keys.RIGHT), ("[Space] more",))
_BACK = keys.BACK._replace(presses=(keys.ESCAPE, "?", "l", "t"))
_DONE = Key((" ", keys.ENTER, *_BACK.presses), ("[Space] back",))
_LINES_SCROLLED = {
    Key((keys.DOWN, keys.WHEEL_DOWN), ("[↑↓] scroll",)): 1,
    Key((keys.UP, keys.WHEEL_UP)): -1,
}
_PAGES_SCROLLED = {
    _MORE: 1,
    Key((keys.PAGE_UP, keys.LEFT)): -1,
    Key((keys.HOME,)): -99,
    Key((keys.END,)): 99,
}


def paragraph_layout(items: Sequence[Paragraph]) -> Layout:
    """Return a layout with the headings down the left and their text wrapped beside them."""
    indent = max(len(heading) + 1 if heading else 0 for heading, _ in items)

    def layout(room: int, height: int) -> list[Line]:
        lines: list[Line] = []
        for heading, text in items:
            for number, line in enumerate(wrap(text, room - indent)):
                margin = heading if number == 0 else ""
                lines.append([(margin.ljust(indent), Ink.TITLE), (line, Ink.PLAIN)])
        return lines

    return layout


def _in_pages(lines: Sequence[Line], height: int) -> list[Line]:
    """Start a new page at a heading, if what is under it would be cut in two and fits on one."""
    starts = [number for number, line in enumerate(lines) if not line or all(ink is Ink.TITLE for _, ink in line)]
    paged: list[Line] = list(lines[: starts[0]] if starts else lines)
    for start, end in pairwise([*starts, len(lines)]):
        room = -len(paged) % height
        if lines[start] and room < end - start <= height:
            paged += [[]] * room
        paged += lines[start:end]
    return paged


def _key_row(at_end: bool, scrolls: bool) -> list[Key]:
    scroll_keys = [*_PAGES_SCROLLED, *_LINES_SCROLLED]
    if not at_end:
        return [*scroll_keys, _BACK]
    # _DONE comes first, so that it takes Space from _MORE. Keys that would do nothing lose their labels.
    return [_DONE, *(key if scrolls and key is not _MORE else key.labelled("") for key in scroll_keys)]


def show_pages(
    console: Console, frame: Frame, layout: Layout, menu: Sequence[Key] = (), footer: Sequence[Key] = ()
) -> Key | None:
    """Let the player page through the text. Return the ``menu`` or ``footer`` key that was chosen, or else None."""
    top = 0  # the first line in view

    def text_box(canvas: Canvas, felt: Box) -> Box:
        """Draw the menu, if there is one, and return the box that is left for the text."""
        box = felt if is_compact(felt) else felt.middle(min(felt.width - 2, _MAX_TEXT_WIDTH), felt.height)
        if not menu:
            return box
        gap = 1 if box.height > 8 else 0
        used = draw_menu(canvas, box, menu) + gap
        return box.rows(used, box.height - used)

    def paint(canvas: Canvas, felt: Box) -> None:
        box = text_box(canvas, felt)
        lines = _in_pages(layout(box.width, box.height), box.height)
        widest = max((sum(width(text) for text, _ in line) for line in lines), default=0)
        place = box if is_compact(felt) or len(lines) > box.height - 4 else box.middle(widest, len(lines))
        canvas.put_lines(place.x, place.y, lines[top : top + box.height])

    while True:
        window = console.terminal.size
        size = Size(max(window.width, SMALLEST.width), max(window.height, SMALLEST.height))
        box = text_box(Canvas(size), felt_of(size))
        max_top = max(len(_in_pages(layout(box.width, box.height), box.height)) - box.height, 0)
        top = min(max(top, 0), max_top)
        row = _key_row(at_end=top == max_top, scrolls=max_top > 0)
        page = frame._replace(
            side_note="", keys=row, footer=[*footer, keys.QUIT], on_other_press=Frame().on_other_press, ready=False
        )
        console.show(page, paint)
        key = console.obey(page._replace(keys=[*menu, *row]))
        if key in (*menu, *footer):
            return key
        if key in (_BACK, _DONE):
            return None
        if key:
            top += _LINES_SCROLLED.get(key, 0) + _PAGES_SCROLLED.get(key, 0) * box.height
