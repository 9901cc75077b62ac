"""Read a chart as its owner keeps it. What is not certain is refused, with the row, the cell and the cause."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from blackjack.games.blackjack.charts.labels import block_of, block_of_file, is_label, rows_of, upcard_of
from blackjack.games.blackjack.charts.moves import code_of, legend_in
from blackjack.games.blackjack.charts.sheet import Box, ChartError, Line, read_sheet, shown
from blackjack.games.blackjack.charts.user_chart import TOTALS, Chart, default_code, row_name, total_row
from blackjack.games.blackjack.coach.basic_strategy import UPCARDS, Row

_WORDS = {"H": "hit", "S": "stand", "D": "double", "P": "split", "R": "surrender", "N": "go by the total"}
_LABEL_PART = re.compile(r"\d|^(?:[atjqk]|aces?|of|or|to|and|less|more|with|cards|[+-])$")


class _Entry(NamedTuple):
    """A line of moves."""

    line: Line
    label: Box
    block: str | None
    moves: list[tuple[int, Box]]  # by upcard


def _name(upcard: int) -> str:
    return "A" if upcard == 1 else str(upcard)


def _header(line: Line) -> list[int] | None:
    """The upcards from left to right, if this line names them."""
    named = [(box, upcard) for box in line.filled if (upcard := upcard_of(box.word))]
    upcards = [upcard for _, upcard in named]
    if len(set(upcards)) < 7:
        return None
    for place, (box, upcard) in enumerate(named):
        if upcard != 10 and upcard in upcards[:place]:
            raise line.error(box, f"a second column for {_name(upcard)}; put blocks one under another")
    if missing := [upcard for upcard in UPCARDS if upcard not in upcards]:
        raise line.error(named[0][0], f"no column for the upcard {_name(missing[0])}; upcards go across, hands down")
    return upcards


def _has_moves(line: Line) -> bool:
    """Whether a line is meant as a row of the chart, even a faulty one, and is no title, note or legend."""
    first, *rest = (box.word for box in line.filled)
    if first.startswith(("#", "//")):
        return False
    if is_label(first):
        if len(rest) == 1 and first in ("2", "3") and len(rest[0]) > 2:  # a legend for numbers
            return False
        prose = sum(len(word) > 3 and not code_of(word) for word in rest) > len(rest) / 4  # 6 decks, no surrender
        return not (line.spaced and (prose or rest[:1] == ["="]))
    if any(legend_in(line)) and (code_of(first) or len(rest) < 10):
        return False
    words = re.findall(r"[^\s,;|\"]+", " ".join((first, *rest)))[:40]
    signs = sum(len(word) <= 2 and word.isalnum() for word in words) if len(rest) >= 10 and not line.spaced else 0
    moves = sum(code_of(word) is not None for word in words)
    return signs >= 10 or (moves >= 8 and 2 * moves > len(words))


def _label_size(words: list[str], width: int) -> int:
    """How many cells the label takes: ``A,7`` without its quotes takes two."""
    size = 1
    while size < min(5, len(words) - 1) and _LABEL_PART.search(words[size]):
        if len(words) - size <= width and not (is_label(" ".join(words[: size + 1])) and code_of(words[size + 1])):
            break
        size += 1
    return size


def _entry(line: Line, block: str | None, header: list[int] | None) -> _Entry:
    upcards = header or UPCARDS
    filled, width = line.filled, len(upcards)
    if code_of(filled[0].word) and len(filled) <= width + 1:
        others = [box for box in filled if not code_of(box.word)]
        if not (header and len(others) == 1 and len(filled) > width):
            raise line.error(filled[0], f"'{shown(filled[0].text)}' is a move, but the row must begin with its hand")
        return _Entry(line, others[0], block, list(zip(upcards, (b for b in filled if b not in others), strict=True)))
    size = _label_size([box.word for box in filled], width)
    text = (" " if line.spaced else ",").join(box.text for box in filled[:size])
    label = Box(filled[0].column, text, " ".join(box.word for box in filled[:size]))
    after = [box for box in line.boxes if box.column > filled[size - 1].column]
    if len(filled) - size >= width and (line.spaced or all(code_of(box.word) for box in filled[size : size + width])):
        after = filled[size:]
    if len(after) < width:
        end = Box(line.boxes[-1].column + 1, "", "")
        raise line.error(end, f"'{shown(text)}' has {len(filled) - size} moves for {width} upcards")
    if extra := [box for box in after[width:] if code_of(box.word)]:
        raise line.error(extra[0], f"'{shown(text)}' has more moves than the {width} upcards")
    return _Entry(line, label, block, list(zip(upcards, after, strict=False)))


def _runs(numbers: Iterable[int]) -> str:
    """Such as ``4-8, 17``."""
    runs = [[n for _, n in run] for _, run in groupby(enumerate(sorted(numbers)), lambda pair: pair[1] - pair[0])]
    return ", ".join(str(run[0]) if len(run) == 1 else f"{run[0]}-{run[-1]}" for run in runs)


def _hands(rows: list[Row]) -> str:
    """Such as ``hard 4-21; pair 2-10, A``."""
    parts = []
    for cards, kind in sorted({(row.cards, row.kind) for row in rows}):
        totals = {row.total for row in rows if (row.cards, row.kind) == (cards, kind)}
        names = ", ".join(filter(None, (_runs(totals - {1}), "A" * (1 in totals))))
        parts.append(f"{kind} {names}" + (f" with {cards} cards" if cards > 2 else ""))
    return "; ".join(parts)


def _meaning(code: str) -> str:
    if code[0] == "P" and code[1:]:
        return f"split if it may then be doubled, else {_WORDS[code[1].upper()]}"
    return " or else ".join(_WORDS[letter] for letter in code.upper())


class _Reading:
    def __init__(self) -> None:
        self._legend: dict[str, set[str]] = {}
        self._signs: dict[str, str] = {}  # each move as written, and its code
        self._rows: dict[Row, dict[int, str]] = {}
        self._first_given: dict[Row, Line] = {}
        self._notes: list[str] = []

    def entries(self, lines: list[Line], block: str | None) -> list[_Entry]:
        """Sort one file's lines into headers, titles, legends and rows."""
        entries: list[_Entry] = []
        upcards, titled, usual_block = None, False, block
        passed = []
        for line in lines:
            words = [box.word for box in line.filled]
            if header := _header(line):
                corner = block_of(" ".join(word for word in words if not upcard_of(word)))
                upcards, block = header, corner or (block if titled else usual_block)
            elif kind := block_of(" ".join(words)):
                block, titled = kind, True
            elif _has_moves(line):
                if upcards is None and not entries:
                    self._notes.append(f"{line.file} has no header: its columns are taken as 2 to 10, then A.")
                entries.append(_entry(line, block, upcards))
                titled = False
            else:
                passed.append(line.number)
                for sign, meaning in legend_in(line):
                    self._legend.setdefault(sign, set()).add(meaning)
        if passed and entries:
            self._notes.append(f"{lines[0].file}, taken as titles or notes: row {shown(_runs(passed), 60)}.")
        return entries

    def _code(self, line: Line, box: Box) -> str:
        """The legend's word comes before common use."""
        if box.word not in self._signs:
            usual, codes = code_of(box.word), set()
            for meaning in self._legend.get(box.word, ()):
                agrees = usual is not None and meaning.startswith(_WORDS[usual[0]])
                codes.add(code_of(meaning) or (usual if agrees else None))
            code = usual if not codes else codes.pop() if len(codes) == 1 else None
            if code is None:
                raise line.error(box, self._why_no_move(box))
            self._signs[box.word] = code
        return self._signs[box.word]

    def _why_no_move(self, box: Box) -> str:
        if not box.word:
            return "is empty, and needs a move"
        if box.word in self._legend:
            return f"the legend does not give '{shown(box.text)}' one plain meaning, such as hit or double/stand"
        cause = "is a number, which could mean any move" if box.word.isdigit() else "is not a move in common use"
        return f"'{shown(box.text)}' {cause}; write H, S, D, P or R, or add a line such as '{shown(box.text)} = hit'"

    def take(self, entries: list[_Entry]) -> None:
        """Add one file's rows."""
        codes = [[self._code(entry.line, box) for _, box in entry.moves] for entry in entries]
        s_is_pair = any(
            re.fullmatch("s[2-9]", entry.label.word) and "P" in moves
            for entry, moves in zip(entries, codes, strict=True)
        )
        labels = {entry.label.word for entry in entries}
        taken: list[tuple[_Entry, list[Row]]] = []
        for entry, moves in zip(entries, codes, strict=True):
            try:
                if entry.label.word == "22" and "33" not in labels and "P" not in moves:
                    raise ValueError("could be a bust hand or a pair; write pair 2, or leave it out")
                rows = rows_of(entry.label.word, entry.block, s_is_pair)
            except ValueError as error:
                raise entry.line.error(entry.label, f"'{shown(entry.label.text)}' {error}") from None
            for row in rows:
                self._add(entry, row, moves)
            taken += [(entry, rows)] if rows else []
        for _, run in groupby(taken, lambda each: (each[1][0].kind, each[1][0].cards)):
            self._note_run(list(run))

    def _note_run(self, run: list[tuple[_Entry, list[Row]]]) -> None:
        first, last = run[0][0], run[-1][0]
        where = f"row {first.line.number}" if first is last else f"rows {first.line.number}-{last.line.number}"
        labels = " to ".join(dict.fromkeys(f"'{shown(entry.label.text)}'" for entry in (first, last)))
        self._notes.append(f"{first.line.file}, {where}, {labels}: {_hands([r for _, rows in run for r in rows])}.")

    def _add(self, entry: _Entry, row: Row, moves: list[str]) -> None:
        line, cells, plain = entry.line, self._rows.setdefault(row, {}), total_row(row)
        first = self._first_given.setdefault(row, line)
        for (upcard, box), code in zip(entry.moves, moves, strict=True):
            if row.kind != "pair" and set(code.upper()) & {"P", "N"}:
                raise line.error(box, f"'{shown(box.text)}' is for a pair, but this row is read as {row_name(row)}")
            if code in ("D", "R"):
                code += "s" if plain.total >= (18 if plain.kind == "soft" else 17) else "h"
            if cells.setdefault(upcard, code) != code:
                other = "another column for tens" if first is line else f"row {first.number} of {first.file}"
                raise line.error(box, f"{row_name(row)} against {_name(upcard)} has a different move in {other}")

    def chart(self, name: str) -> Chart:
        """With the rows that were left out."""
        absent = [Row(kind, total) for kind in TOTALS for total in TOTALS[kind] if Row(kind, total) not in self._rows]
        if needed := [row for row in absent if row.kind != "pair" and not default_code(row)]:
            raise ChartError(f"{name}: no row for {_hands(needed)}; if the chart is in several files, give them all")
        left_out = {
            code: [r for r in absent if (default_code(r) if r.kind != "pair" else "N") == code] for code in "HSN"
        }
        notes = [f"Left out, so {_WORDS[code]}: {_hands(rows)}." for code, rows in left_out.items() if rows]
        usual = {row: dict.fromkeys(UPCARDS, code) for code in "HS" for row in left_out[code]}
        signs = "; ".join(f"'{shown(sign)}' {_meaning(code)}" for sign, code in sorted(self._signs.items()))
        return Chart(self._rows | usual, (*self._notes, *notes, f"Moves: {signs}."))


def read_chart(paths: Iterable[str | os.PathLike[str]]) -> Chart:
    """The chart whose parts are in these files. ChartError, a ValueError, says in one line what is wrong."""
    names = [os.fspath(path) for path in paths]
    reading, parts = _Reading(), []
    for name in names:
        lines = read_sheet(name)
        parts.append(reading.entries(lines, block_of_file(os.path.basename(name)) if len(names) > 1 else None))
        if not parts[-1]:
            raise ChartError(f"{shown(name, 200)}: has no row with a hand and then a move for each of the ten upcards")
    for entries in parts:  # only now, as the legend may come last
        reading.take(entries)
    return reading.chart(shown(", ".join(names), 200))
