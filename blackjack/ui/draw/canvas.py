"""A grid of styled character cells."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterator, Sequence
from enum import IntEnum, auto
from itertools import groupby
from typing import NamedTuple


class Ink(IntEnum):
    """What a cell is for. The terminal decides how each looks, with or without colour."""

    PLAIN = auto()
    BRIGHT = auto()
    DIM = auto()
    FRAME = auto()
    TITLE = auto()
    FELT = auto()
    MONEY = auto()
    GOOD = auto()
    BAD = auto()
    VOICE = auto()
    LIT = auto()
    CARD = auto()
    CARD_BACK = auto()
    SPADES = auto()
    HEARTS = auto()
    DIAMONDS = auto()
    CLUBS = auto()
    CHIP_1 = auto()
    CHIP_5 = auto()
    CHIP_25 = auto()
    CHIP_100 = auto()
    CHIP_500 = auto()
    CHIP_1000 = auto()
    FILL_1 = auto()  # these four are grounds that can be told apart, as for the cells of a chart
    FILL_2 = auto()
    FILL_3 = auto()
    FILL_4 = auto()


Line = Sequence[tuple[str, Ink]]


class Size(NamedTuple):
    width: int
    height: int


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    def middle(self, width: int, height: int) -> Box:
        """A box of at most this size, in the middle of this one."""
        width, height = min(width, self.width), min(height, self.height)
        return Box(self.x + (self.width - width) // 2, self.y + (self.height - height) // 2, width, height)

    def rows(self, first: int, count: int = 1) -> Box:
        return Box(self.x, self.y + first, self.width, count)


# All the art there is. art.py has its stand-ins for terminals that cannot draw it.
ART = "─│┌┐└┘╭╮╰╯═║╔╗╚╝╟╢├┤█▒░▀▄▌▐▛▜▙▟▆■·♠♥♦♣←→↑↓"
_SIMPLE = frozenset(ART + "".join(map(chr, range(32, 127))))


def cells(text: str) -> list[str]:
    """One string for each column that the text takes. The second column of a wide character is ``""``."""
    if _SIMPLE.issuperset(text):
        return list(text)
    row: list[str] = []
    for char in text:
        if not char.isprintable():
            row.append("?")
        elif unicodedata.category(char) in ("Mn", "Me"):
            if row and char not in "\ufe0e\ufe0f":  # terminals disagree on how wide these make a character
                row[-1 if row[-1] else -2] += char
        elif unicodedata.east_asian_width(char) in "WF":
            row += [char, ""]
        else:
            row.append(char)
    return row


def width(text: str) -> int:
    return len(cells(text))


def clip(text: str, room: int) -> str:
    """As much of the text as fits in so many columns."""
    row = cells(text)
    room = max(room, 0)
    return "".join(row[: room - 1 if 0 < room < len(row) and not row[room] else room])


def shorten(name: str, room: int) -> str:
    """A name, with a dot in place of what does not fit."""
    return name if width(name) <= room else clip(name, room - 1).rstrip() + "."[:room]


def first_fit(room: int, *texts: str) -> str:
    """The first of the texts that fits, or else what fits of the last."""
    return next((text for text in texts if width(text) <= room), clip(texts[-1], room))


def wrap(text: str, room: int) -> list[str]:
    """Break text into lines at spaces, and inside any word that is longer than a line."""
    if width(text) <= room:
        return [text]
    lines = [""]
    for word in text.split():
        if lines[-1] and width(f"{lines[-1]} {word}") <= room:
            lines[-1] += " " + word
            continue
        rest = "".join(cells(word))
        while part := clip(rest, room):
            lines.append(part)
            rest = rest[len(part) :]
    return lines[1:]


class Canvas:
    """Whatever falls outside it is dropped. A ``plain`` one will be shown without blocks or boxes."""

    def __init__(self, size: Size, plain: bool = False) -> None:
        self.size, self.plain = size, plain
        self._targets: list[tuple[Box, str]] = []
        self._cells = [[" "] * size.width for _ in range(size.height)]
        self._inks = [[Ink.PLAIN] * size.width for _ in range(size.height)]

    def put(self, x: int, y: int, text: str, ink: Ink = Ink.PLAIN) -> int:
        """Write text and return the column after it."""
        if not (0 <= y < self.size.height and 0 <= x < self.size.width):
            return x
        new = cells(text)
        if x + len(new) > self.size.width:
            new = cells(clip(text, self.size.width - x))
        row, end = self._cells[y], x + len(new)
        if new and not row[x]:  # never leave half of a wide character
            row[x - 1] = " "
        if new and end < len(row) and not row[end]:
            row[end] = " "
        row[x:end] = new
        self._inks[y][x:end] = [ink] * len(new)
        return end

    def right(self, end: int, y: int, text: str, ink: Ink = Ink.PLAIN) -> int:
        """Write text that stops just before column ``end``, and return the column where it starts."""
        start = max(end - width(text), 0)
        self.put(start, y, text, ink)
        return start

    def centre(self, box: Box, row: int, text: str, ink: Ink = Ink.PLAIN) -> None:
        text = clip(text, box.width)
        self.put(box.x + (box.width - width(text)) // 2, box.y + row, text, ink)

    def put_art(self, x: int, y: int, rows: Sequence[str], ink: Ink) -> None:
        for row, text in enumerate(rows, y):
            self.put(x, row, text.rstrip(), ink)

    def put_lines(self, x: int, y: int, lines: Sequence[Line]) -> None:
        for row, line in enumerate(lines, y):
            column = x
            for text, ink in line:
                column = self.put(column, row, text, ink)

    def target(self, box: Box, press: str) -> None:
        """Make a click in the box stand for a press. A later target lies over an earlier one."""
        self._targets.append((box, press))

    def press_at(self, x: int, y: int) -> str | None:
        hits = [press for box, press in self._targets if box.x <= x < box.right and box.y <= y < box.bottom]
        return hits[-1] if hits else None

    def clear(self, box: Box) -> None:
        for y in range(box.y, box.y + box.height):
            self.put(box.x, y, " " * box.width)

    def runs(self, unless_in: Canvas) -> Iterator[tuple[int, int, str, Ink]]:
        """(x, y, text, ink) for each stretch in one ink, but for the rows that the other canvas has too."""
        alike = unless_in.size == self.size
        for y, (row, inks) in enumerate(zip(self._cells, self._inks, strict=True)):
            if alike and row == unless_in._cells[y] and inks == unless_in._inks[y]:
                continue
            x = 0
            for ink, group in groupby(inks):
                end = x + len(list(group))
                yield x, y, "".join(row[x:end]), ink
                x = end

    def lines(self) -> list[str]:
        return ["".join(row).rstrip() for row in self._cells]
