"""A grid of styled character cells."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import groupby
from typing import NamedTuple


class Ink(Enum):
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
    CARD_RED = auto()
    CARD_BACK = auto()


Line = Sequence[tuple[str, Ink]]


class Size(NamedTuple):
    width: int
    height: int


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int


# All the art there is, with its 7-bit twin. It keeps to code page 437, which every console font has.
_ART = "─│┌┐└┘═║╔╗╚╝╟╢┤█▒░▀▄▌▐■·♠♥♦♣←→↑↓"
_PLAIN_ART = "-|++++=|++++++|#%.'.][=.SHDC<>^v"
_TO_ASCII = str.maketrans(_ART, _PLAIN_ART)
_SIMPLE = frozenset(_ART + "".join(map(chr, range(32, 127))))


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


def to_ascii(text: str) -> str:
    """The text in 7-bit characters, at the same width."""
    text = text.translate(_TO_ASCII)
    if text.isascii():
        return text
    bases = (unicodedata.normalize("NFKD", cell)[:1] for cell in cells(text))
    return "".join(base if base and base.isascii() else "?" for base in bases)


class Canvas:
    """Whatever falls outside it is dropped."""

    def __init__(self, size: Size) -> None:
        self.size = size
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

    def put_lines(self, x: int, y: int, lines: Sequence[Line]) -> None:
        for row, line in enumerate(lines, y):
            column = x
            for text, ink in line:
                column = self.put(column, row, text, ink)

    def clear(self, box: Box) -> None:
        for y in range(box.y, box.y + box.height):
            self.put(box.x, y, " " * box.width)

    def runs(self) -> Iterator[tuple[int, int, str, Ink]]:
        """(x, y, text, ink) for each stretch in one ink."""
        for y, (row, inks) in enumerate(zip(self._cells, self._inks, strict=True)):
            x = 0
            for ink, group in groupby(inks):
                end = x + len(list(group))
                yield x, y, "".join(row[x:end]), ink
                x = end

    def lines(self) -> list[str]:
        return ["".join(row).rstrip() for row in self._cells]
