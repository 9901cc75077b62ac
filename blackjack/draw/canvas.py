"""The canvas, a grid of styled character cells, and the measuring and fitting of text to its columns."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterator, Sequence
from enum import IntEnum, auto
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple


class Ink(IntEnum):
    """The role of a cell's text. The theme decides how each role looks, with or without colour."""

    PLAIN = auto()
    BRIGHT = auto()
    DIM = auto()
    FRAME = auto()
    TITLE = auto()
    FELT = auto()
    RAIL = auto()  # the table's wooden edge
    MONEY = auto()
    GOOD = auto()
    BAD = auto()
    VOICE = auto()  # what a character says
    LIT = auto()  # highlighted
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
    FILL_1 = auto()  # four distinct background colours, such as for the cells of a chart
    FILL_2 = auto()
    FILL_3 = auto()
    FILL_4 = auto()
    RUBY = auto()  # twelve colours that mean nothing, for decoration
    CORAL = auto()
    ORANGE = auto()
    GOLD = auto()
    SAND = auto()
    LIME = auto()
    JADE = auto()
    SKY = auto()
    COBALT = auto()
    VIOLET = auto()
    PINK = auto()
    SILVER = auto()


Line = Sequence[tuple[str, Ink]]  # a row of text, as runs that each have one ink


class Size(NamedTuple):
    """A width and a height, in cells."""

    width: int
    height: int


class Box(NamedTuple):
    """A rectangle of cells, placed by its top left corner."""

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
        """Return a box of at most this size, centred in this one."""
        width, height = min(width, self.width), min(height, self.height)
        return Box(self.x + (self.width - width) // 2, self.y + (self.height - height) // 2, width, height)

    def rows(self, first: int, count: int = 1) -> Box:
        """Return ``count`` rows of this box, starting ``first`` rows below its top."""
        return Box(self.x, self.y + first, self.width, count)

    def from_column(self, x: int) -> Box:
        """Return the part of this box that begins at the screen's column ``x``."""
        return Box(x, self.y, self.right - x, self.height)


# Every character outside ASCII that the game draws with. themes.py has a replacement for each.
ART = "─│┌┐└┘╭╮╰╯═║╔╗╚╝╟╢├┤█▒░▀▄▌▐▛▜▙▟▆■◆◇·♠♥♦♣←→↑↓"
HALF_BLOCKS = (" ▄", "▀█")  # indexed by whether the upper half is filled, then by whether the lower half is
_ONE_COLUMN_CHARS = frozenset(ART + "".join(map(chr, range(32, 127))))


class Canvas:
    """A grid to draw on. Text that falls outside it is dropped.

    A ``plain`` canvas will be shown in ASCII, so drawing code should avoid shapes that depend on half blocks.
    """

    def __init__(self, size: Size, plain: bool = False) -> None:
        self.size = size
        self.plain = plain
        self.phrases: set[str] = set()  # those that the picture shows, which the frame then does not repeat
        self._targets: list[tuple[Box, str]] = []
        self._cells = [[" "] * size.width for _ in range(size.height)]
        self._inks = [[Ink.PLAIN] * size.width for _ in range(size.height)]

    def put(self, x: int, y: int, text: str, ink: Ink = Ink.PLAIN) -> int:
        """Write text and return the column after it."""
        columns, rows = self.size
        if not (text and 0 <= y < rows and 0 <= x < columns):
            return x
        # This runs hundreds of times a frame, and nearly all text has one character to a column.
        new = text if _ONE_COLUMN_CHARS.issuperset(text) else cells(text)
        if x + len(new) > columns:
            new = cells(clip(text, columns - x))
        row, end = self._cells[y], x + len(new)
        if new and not row[x]:  # never leave half of a wide character
            row[x - 1] = " "
        if new and end < columns and not row[end]:
            row[end] = " "
        row[x:end] = new
        self._inks[y][x:end] = [ink] * (end - x)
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

    def centre_art(self, box: Box, rows: Sequence[str], ink: Ink) -> None:
        """Draw rows of text as one block, in the middle of the box."""
        place = box.middle(max(map(width, rows)), len(rows))
        self.put_art(place.x, place.y, rows, ink)

    def put_lines(self, x: int, y: int, lines: Sequence[Line]) -> None:
        for row, line in enumerate(lines, y):
            column = x
            for text, ink in line:
                column = self.put(column, row, text, ink)

    def target(self, box: Box, press: str) -> None:
        """Make a click in the box count as a key press. Where targets overlap, the later one wins."""
        self._targets.append((box, press))

    def press_at(self, x: int, y: int) -> str | None:
        hits = [press for box, press in self._targets if box.x <= x < box.right and box.y <= y < box.bottom]
        return hits[-1] if hits else None

    def clear(self, box: Box) -> None:
        for y in range(box.y, box.bottom):
            self.put(box.x, y, " " * box.width)

    def runs(self, unless_in: Canvas) -> Iterator[tuple[int, int, str, Ink]]:
        """Yield (x, y, text, ink) for each run of cells in one ink, skipping rows that ``unless_in`` has too."""
        same_size = unless_in.size == self.size
        for y, (row, inks) in enumerate(zip(self._cells, self._inks, strict=True)):
            if same_size and row == unless_in._cells[y] and inks == unless_in._inks[y]:
                continue
            x = 0
            for ink, group in groupby(inks):
                end = x + len(list(group))
                yield x, y, "".join(row[x:end]), ink
                x = end

    def lines(self) -> list[str]:
        return ["".join(row).rstrip() for row in self._cells]


# Measuring and fitting text


def cells(text: str) -> list[str]:
    """Split text into one string per screen column. The second column of a wide character is ``""``."""
    if _ONE_COLUMN_CHARS.issuperset(text):
        return list(text)
    row: list[str] = []
    for char in text:
        if not char.isprintable():
            row.append("?")
        elif unicodedata.category(char) in ("Mn", "Me"):  # a combining mark joins the character before it
            if row and char not in "\ufe0e\ufe0f":  # terminals disagree on how wide these make a character
                previous = -1 if row[-1] else -2
                row[previous] += char
        elif unicodedata.east_asian_width(char) in "WF":
            row += [char, ""]
        else:
            row.append(char)
    return row


def width(text: str) -> int:
    return len(text if _ONE_COLUMN_CHARS.issuperset(text) else cells(text))


def clip(text: str, room: int) -> str:
    """Return as much of the text as fits in ``room`` columns."""
    row = cells(text)
    end = max(room, 0)
    if 0 < end < len(row) and not row[end]:  # the cut would fall inside a wide character
        end -= 1
    return "".join(row[:end])


def shorten(name: str, room: int) -> str:
    """Cut a name to ``room`` columns, ending it with a dot if anything was cut."""
    return name if width(name) <= room else clip(name, room - 1).rstrip() + "."[:room]


def first_fit(room: int, *texts: str) -> str:
    """Return the first of the texts that fits in ``room`` columns. If none does, clip the last."""
    return next((text for text in texts if width(text) <= room), clip(texts[-1], room))


def drop_to_fit(text: str, room: int, separator: str) -> str:
    """Drop parts from the end of the text until it fits in ``room`` columns, or only its first part is left."""
    while width(text) > room and separator in text:
        text = text.rpartition(separator)[0]
    return text


def stretch(pieces: str, length: int) -> str:
    """Return a row of a border, given its left, middle and right characters."""
    return pieces[0] + pieces[1] * (length - 2) + pieces[2]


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


def short_name(name: str, names: Sequence[str], room: int) -> str:
    """Shorten a name to ``room`` columns, keeping it distinct from the other ``names``."""
    if name not in names:
        return shorten(name, room)
    return _shorten_all(tuple(names), room)[names.index(name)]


@lru_cache(maxsize=64)
def _shorten_all(names: tuple[str, ...], room: int) -> list[str]:
    """Shorten every name. Those that would clash keep their endings, as in "Alex.1", or else all are numbered."""
    usual_forms = [_keeping_end(name, room, 0) for name in names]
    for ending_length in range(max(room - 1, 1)):
        short = [
            _keeping_end(name, room, ending_length) if usual_forms.count(usual) > 1 else usual
            for name, usual in zip(names, usual_forms, strict=True)
        ]
        if len(set(short)) == len(names) and all(width(name) <= room for name in short):
            return short
    return [clip(name, room - 1) + str(number) for number, name in enumerate(names, 1)]


def _keeping_end(name: str, room: int, letters: int) -> str:
    """Shorten a name from the middle, so that its last ``letters`` characters remain."""
    if width(name) <= room or room == 1:
        return clip(name, room)
    end = name[len(name) - letters :]
    return shorten(name, max(room - width(end), 1)) + end
