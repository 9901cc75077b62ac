"""A file as lines of cells, however it was saved."""

from __future__ import annotations

import codecs
import csv
import os
import re
import stat
import unicodedata
from typing import NamedTuple

MOST_BYTES = 1_000_000
_MOST_CELLS = 50_000
_MARKS = ((codecs.BOM_UTF32_LE, "utf-32"), (codecs.BOM_UTF16_LE, "utf-16"), (codecs.BOM_UTF16_BE, "utf-16"))
_SIGNS = str.maketrans(dict.fromkeys("‐‑‒–—−", "-") | {"≤": "<=", "≥": ">=", "’": "'", "“": '"', "”": '"'})


class ChartError(ValueError):
    """What is wrong with a chart's file, in one line."""


def shown(text: str, most: int = 30) -> str:
    """Text from outside, cut short, without anything that a terminal could take for a command."""
    text = "".join(char if char.isprintable() else "?" for char in text[: most + 1])
    return text if len(text) <= most else text[: most - 3] + "..."


class Box(NamedTuple):
    """One cell of the file."""

    column: int  # from 1
    text: str  # as written
    word: str  # in lower case, with plain signs and single spaces


class Line(NamedTuple):
    file: str
    number: int
    boxes: list[Box]
    spaced: bool  # its cells are parted by spaces alone

    @property
    def filled(self) -> list[Box]:
        return [box for box in self.boxes if box.word]

    def error(self, box: Box, cause: str) -> ChartError:
        return ChartError(f"{self.file}, row {self.number}, cell {box.column}: {cause}")


def _bytes(path: str, name: str) -> bytes:
    try:
        found = os.stat(path)
        data = b""
        if stat.S_ISREG(found.st_mode) and found.st_size <= MOST_BYTES:
            with open(path, "rb") as file:
                data = file.read(MOST_BYTES + 1)
    except (OSError, ValueError) as error:
        raise ChartError(f"{name}: cannot be read: {getattr(error, 'strerror', None) or 'not a file name'}") from error
    if not stat.S_ISREG(found.st_mode):
        raise ChartError(f"{name}: is not a regular file")
    if max(found.st_size, len(data)) > MOST_BYTES:
        raise ChartError(f"{name}: is over 1 MB, which is too big for a chart")
    return data


def _text(data: bytes, name: str) -> str:
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise ChartError(f"{name}: is a workbook, not text; save it as CSV")
    encoding = next((encoding for mark, encoding in _MARKS if data.startswith(mark)), "utf-8")
    if encoding == "utf-8" and data.count(0) > len(data) // 3:
        encoding = "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        text = data.decode("cp1252" if encoding == "utf-8" else encoding, errors="replace")
    text = text.rstrip("\0\x1a")
    if "\0" in text:
        raise ChartError(f"{name}: is not text; save the chart as CSV")
    return re.sub("[\ufeff\u200b-\u200f\u2060]", "", text)


def _box(column: int, text: str) -> Box:
    word = " ".join(unicodedata.normalize("NFKC", text[:200]).translate(_SIGNS).lower().split())
    return Box(column, text.strip(), word.removeprefix('="').strip("\"'*. "))


def _cells(text: str, separator: str | None) -> list[str]:
    if separator is None:
        return text.split()
    try:
        return next(csv.reader([text], delimiter=separator, skipinitialspace=True), [])
    except csv.Error:
        return [text]


def read_sheet(path: str) -> list[Line]:
    """The lines that have anything in them, without the columns that are blank all the way down."""
    name = shown(path, 200)
    texts = re.split(r"\r\n|\r|\n", _text(_bytes(path, name), name))
    wide = {separator: sum(text.count(separator) >= 9 for text in texts) for separator in ";|,\t"}
    separator = max(wide, key=wide.__getitem__) if any(wide.values()) else None
    lines, size = [], 0
    for number, text in enumerate(texts, 1):
        if cells := _cells(text.rstrip(separator), separator):
            size += len(cells)
            if size > _MOST_CELLS:
                raise ChartError(f"{name}: has over {_MOST_CELLS:,} cells, which is too many for a chart")
            boxes = [_box(column, cell) for column, cell in enumerate(cells, 1)]
            lines.append(Line(name, number, boxes, separator is None))
    used = {box.column for line in lines if len(line.filled) >= 10 for box in line.filled}
    return [
        line._replace(boxes=[box for box in line.boxes if box.word or box.column in used])
        for line in lines
        if line.filled
    ]
