"""Read a chart's file into lines of cells, whatever separates them."""

from __future__ import annotations

import csv
import json
import os
import re
import unicodedata
from bisect import bisect_left
from collections.abc import Iterator
from typing import NamedTuple

_MOST_BYTES = 1_000_000
_MOST_CELLS = 50_000
_MOST_LINES_IN_A_ROW = 200  # when quoted cells hold line breaks
_MOST_CELL_CHARACTERS = 2000  # the rest of a longer cell is not looked at
_SEPARATORS = ";|,\t"
_SEPARATORS_IN_A_ROW = 9  # at least, between the moves for ten upcards
_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_JSON = re.compile(r'(?:[\[{]\s*)+(?:"[^"]*"|\d+)\s*[:,].*[\]}]', re.DOTALL)  # but not a title such as [[Mine]]
_INVISIBLE = re.compile("[\ufeff\u200b-\u200f\u2060]")
_PLAIN_PUNCTUATION = str.maketrans(dict.fromkeys("‐‑‒–—−", "-") | {"≤": "<=", "≥": ">=", "’": "'", "“": '"', "”": '"'})


class ChartError(ValueError):
    """What is wrong with a chart's file, in one line."""


def shown(text: str, most: int = 30) -> str:
    """Text from a file, made fit for a message: cut short, and with nothing that a terminal takes as a command."""
    text = "".join(char if char.isprintable() else "?" for char in text[: most + 1])
    return text if len(text) <= most else text[: most - 3] + "..."


class Cell(NamedTuple):
    file: str
    row: int  # from 1, as a spreadsheet counts
    column: int  # from 1
    text: str  # as written
    word: str  # for matching: in lower case, with plain punctuation and single spaces

    @property
    def quoted(self) -> str:
        return f"'{shown(self.text)}'"

    def error(self, cause: str) -> ChartError:
        return ChartError(f"{self.file}, row {self.row}, cell {self.column}: {cause}")

    def fault(self, cause: str) -> ChartError:
        """An error whose sentence begins with the cell's own text."""
        return self.error(f"{self.quoted} {cause}")


class Line(NamedTuple):
    """A row of the file that has something in it."""

    cells: list[Cell]
    spaced: bool  # whether its cells are separated by spaces alone

    @property
    def filled(self) -> list[Cell]:
        return [cell for cell in self.cells if cell.word]

    @property
    def words(self) -> list[str]:
        return [cell.word for cell in self.cells if cell.word]

    def at(self, column: int) -> Cell:
        """The cell in this column, which is empty if the line is too short to have one."""
        index = bisect_left(self.cells, column, key=lambda cell: cell.column)
        if index < len(self.cells) and self.cells[index].column == column:
            return self.cells[index]
        return self.cells[0]._replace(column=column, text="", word="")

    def joined(self, cells: list[Cell]) -> Cell:
        """These cells as one. A label such as ``A,7`` comes as two cells if it was not quoted."""
        text = (" " if self.spaced else ",").join(cell.text for cell in cells)
        return cells[0]._replace(text=text, word=" ".join(cell.word for cell in cells))


def _read_bytes(path: str, name: str) -> bytes:
    if os.path.exists(path) and not os.path.isfile(path):  # opening a pipe or a device could wait for ever
        raise ChartError(f"{name}: is not a regular file")
    try:
        with open(path, "rb") as file:
            data = file.read(_MOST_BYTES + 1)
    except OSError as error:
        raise ChartError(f"{name}: cannot be read: {error.strerror}") from error
    if len(data) > _MOST_BYTES:
        raise ChartError(f"{name}: is over 1 MB, which is too big for a chart")
    return data


def _text(data: bytes, name: str) -> str:
    if data.startswith(_WORKBOOK_STARTS):
        raise ChartError(f"{name}: is a workbook, not text; save it as CSV")
    encoding = json.detect_encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:  # Excel on Windows saves in a code page
        text = data.decode("cp1252" if encoding == "utf-8" else encoding, errors="replace")
    text = _INVISIBLE.sub("", text).rstrip("\0\x1a")
    is_garbled = text.count("\N{REPLACEMENT CHARACTER}") > len(text) // 10
    if "\0" in text or is_garbled:
        raise ChartError(f"{name}: is not text; save the chart as CSV")
    if _JSON.fullmatch(text.strip()):
        raise ChartError(f"{name}: is JSON; give CSV, with a row for each hand, as 'blackjack chart --csv' writes it")
    return text


def _separator(texts: list[str]) -> str | None:
    """The character that separates the cells of these lines. None if spaces do."""

    def lines_with(least: int) -> dict[str, int]:
        return {separator: sum(text.count(separator) >= least for text in texts) for separator in _SEPARATORS}

    wide, narrow = lines_with(_SEPARATORS_IN_A_ROW), lines_with(2)
    best_wide, best_narrow = max(wide, key=wide.__getitem__), max(narrow, key=narrow.__getitem__)
    # A file with few columns, such as hand,upcard,action, has many lines. One wide line in it is only a note.
    most_lines = max(sum(bool(text.strip()) for text in texts) // 2, 9)
    if wide[best_wide] < 2 and narrow[best_narrow] > most_lines:
        return best_narrow
    return best_wide if wide[best_wide] else None


def _first_record(texts: list[str], separator: str) -> tuple[list[str], int]:
    """The cells of the CSV record that begins on the first of these lines, and how many lines it takes.

    A stray quotation mark would make one cell of all the rows up to the next. So a record goes on past its first line
    only if its quoting is sound, it has several cells, and no cell looks as if it held a row.
    """
    try:
        reader = csv.reader((text + "\n" for text in texts), delimiter=separator, skipinitialspace=True, strict=True)
        cells = next(reader)
        holds_a_row = any(cell.count(separator) >= _SEPARATORS_IN_A_ROW for cell in cells)
        if reader.line_num > 1 and sum(map(bool, cells)) > 1 and not holds_a_row:
            return cells, reader.line_num
    except csv.Error:
        pass
    try:
        return next(csv.reader([texts[0].rstrip(separator)], delimiter=separator, skipinitialspace=True), []), 1
    except csv.Error:  # a cell is too long for csv
        return texts[:1], 1


def _records(texts: list[str], separator: str | None) -> Iterator[list[str]]:
    start = 0
    while start < len(texts):
        if separator is None or not texts[start]:
            cells, length = texts[start].split(), 1
        else:
            cells, length = _first_record(texts[start : start + _MOST_LINES_IN_A_ROW], separator)
        yield cells
        start += length


def _word(text: str) -> str:
    plain = unicodedata.normalize("NFKC", text[:_MOST_CELL_CHARACTERS]).translate(_PLAIN_PUNCTUATION)
    word = " ".join(plain.lower().split())
    return word.removeprefix('="').strip("\"'*. ")  # a spreadsheet keeps 8-8 from becoming a date as ="8-8"


def read_sheet(path: str) -> list[Line]:
    """The lines that have anything in them, without the columns that are blank all the way down."""
    name = shown(path, 200)
    texts = re.split(r"\r\n|\r|\n", _text(_read_bytes(path, name), name))
    separator = _separator(texts)
    lines, cell_count = [], 0
    for row, record in enumerate(_records(texts, separator), 1):
        cell_count += len(record)
        if cell_count > _MOST_CELLS:
            raise ChartError(f"{name}: has over {_MOST_CELLS:,} cells, which is too many for a chart")
        cells = [Cell(name, row, column, " ".join(text.split()), _word(text)) for column, text in enumerate(record, 1)]
        if any(cell.word for cell in cells):
            lines.append(Line(cells, spaced=separator is None))
    used_columns = {cell.column for line in lines if len(line.filled) >= 10 for cell in line.filled}
    return [
        line._replace(cells=[cell for cell in line.cells if cell.word or cell.column in used_columns]) for line in lines
    ]
