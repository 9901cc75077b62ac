"""Read a chart as its owner keeps it. Whatever is not certain is refused, with the row, the cell and the cause.

``sheet`` turns a file into cells, and a module of ``layouts`` finds each hand's label and moves among them. This module
then interprets those, with the help of ``labels`` and ``moves``, and builds the chart.
"""

from __future__ import annotations

import os
import re
from collections.abc import Iterable
from itertools import groupby

from blackjack.games.blackjack.charts.descriptions import MOVE_WORDS, describe_code, describe_hands, describe_numbers
from blackjack.games.blackjack.charts.labels import LabelError, block_of_file, rows_of
from blackjack.games.blackjack.charts.layouts.cell_list import is_cell_list, read_cell_list
from blackjack.games.blackjack.charts.layouts.grids import read_grids
from blackjack.games.blackjack.charts.layouts.part import ChartPart, Entry
from blackjack.games.blackjack.charts.moves import code_of
from blackjack.games.blackjack.charts.sheet import Cell, ChartError, read_sheet, shown
from blackjack.games.blackjack.charts.user_chart import TOTALS, Chart, default_code, row_name, total_row
from blackjack.games.blackjack.coach.basic_strategy import UPCARDS, Row, value_name


class _Signs:
    """What the cells' words mean. A legend's meaning comes before the usual one."""

    def __init__(self, legend: Iterable[tuple[str, str]]) -> None:
        self._meanings: dict[str, set[str]] = {}
        for sign, meaning in legend:
            self._meanings.setdefault(sign, set()).add(meaning)
        self._used: dict[str, str] = {}  # the code of each sign that has been met

    def code_or_none(self, sign: str) -> str | None:
        usual = code_of(sign)
        if sign not in self._meanings:
            return usual
        codes = set()
        for meaning in self._meanings[sign]:
            # "D = double on two cards" is not a move that we know, but it begins as the usual meaning does.
            confirms_usual = usual is not None and meaning.startswith(MOVE_WORDS[usual[0]])
            codes.add(code_of(meaning) or (usual if confirms_usual else None))
        return codes.pop() if len(codes) == 1 else None

    def code(self, cell: Cell) -> str:
        code = self._used.get(cell.word) or self.code_or_none(cell.word)
        if code is None:
            raise cell.error(self._why_not_a_move(cell))
        self._used[cell.word] = code
        return code

    def _why_not_a_move(self, cell: Cell) -> str:
        if not cell.word:
            return "is empty, and needs a move"
        if cell.word in self._meanings:
            return f"the legend does not give {cell.quoted} one plain meaning, such as hit or double/stand"
        cause = "is a number, which could mean any move" if cell.word.isdigit() else "is not a move in common use"
        return f"{cell.quoted} {cause}; write H, S, D, P or R, or add a line such as '{shown(cell.text)} = hit'"

    def note(self) -> str:
        meanings = (f"'{shown(sign)}' {describe_code(code)}" for sign, code in sorted(self._used.items()))
        return f"Moves: {'; '.join(meanings)}."


def _with_fallback(code: str, row: Row) -> str:
    """A bare double or surrender falls back on standing with a good total, and otherwise on hitting."""
    if code not in ("D", "R"):
        return code
    plain = total_row(row)
    lowest_stand = 18 if plain.kind == "soft" else 17
    return code + ("s" if plain.total >= lowest_stand else "h")


def _note_on(run: list[tuple[Entry, list[Row]]]) -> str:
    """Where a run of entries of one kind lies in its file, and which hands they were taken for."""
    (first, _), (last, _) = run[0], run[-1]
    file_rows = [cell.row for entry, _ in run for _, cell in entry.moves]
    top, bottom = min(file_rows), max(file_rows)
    where = f"row {top}" if top == bottom else f"rows {top}-{bottom}"
    labels = first.label.quoted if first is last else f"{first.label.quoted} to {last.label.quoted}"
    return f"{first.label.file}, {where}, {labels}: {describe_hands([row for _, rows in run for row in rows])}."


class _ChartBuilder:
    def __init__(self, signs: _Signs, notes: list[str]) -> None:
        self._signs, self._notes = signs, notes
        self._rows: dict[Row, dict[int, str]] = {}
        self._sources: dict[tuple[Row, int], Cell] = {}  # the cell that first gave each move

    def _splits(self, entry: Entry) -> bool:
        return any(self._signs.code_or_none(cell.word) == "P" for _, cell in entry.moves)

    def _rows_of(self, entry: Entry, s_is_pair: bool, has_33: bool) -> list[Row]:
        label = entry.label
        if label.word == "22" and not has_33 and not self._splits(entry):
            raise label.error(f"{label.quoted} could be a bust hand or a pair; write pair 2, or leave it out")
        try:
            rows = rows_of(label.word, entry.block, s_is_pair)
        except LabelError as error:
            raise label.error(f"{label.quoted} {error}") from None
        if not rows and self._splits(entry):
            raise label.error(f"{label.quoted} has a split, but is not read as a pair; write it as pair 2")
        return rows

    def add_file(self, entries: list[Entry]) -> None:
        # Two kinds of label have two meanings, which the rest of their file may settle: s8, and 22.
        s_is_pair = any(re.fullmatch("s[2-9]", entry.label.word) and self._splits(entry) for entry in entries)
        has_33 = any(entry.label.word == "33" for entry in entries)
        added, skipped = [], []
        for entry in entries:
            rows = self._rows_of(entry, s_is_pair, has_33)
            for row in rows:
                self._add_row(entry, row)
            if rows:
                added.append((entry, rows))
            else:
                skipped.append(entry.label.quoted)
        for _, run in groupby(added, _kind_and_cards):
            self._notes.append(_note_on(list(run)))
        if skipped:
            self._notes.append(f"Skipped, as no such hand is ever played: {shown(', '.join(skipped), 60)}.")

    def _add_row(self, entry: Entry, row: Row) -> None:
        codes = self._rows.setdefault(row, {})
        for upcard, cell in entry.moves:
            code = _with_fallback(self._signs.code(cell), row)
            if row.kind != "pair" and set(code.upper()) & {"P", "N"}:
                raise cell.error(f"{cell.quoted} is for a pair, but this row is read as {row_name(row)}")
            source = self._sources.setdefault((row, upcard), cell)
            if codes.setdefault(upcard, code) != code:
                same_row = (source.file, source.row) == (cell.file, cell.row)
                other = f"another column, cell {source.column}" if same_row else f"row {source.row} of {source.file}"
                raise cell.error(f"{row_name(row)} against {value_name(upcard)} has a different move in {other}")

    def finish(self, name: str) -> Chart:
        """The chart, with the usual moves in the rows that were left out."""
        left_out = [Row(kind, total) for kind in TOTALS for total in TOTALS[kind] if Row(kind, total) not in self._rows]
        if needed := [row for row in left_out if default_code(row) is None]:
            hint = "if the chart is in several files, give them all"
            raise ChartError(f"{name}: no row for {describe_hands(needed)}; {hint}")
        for code in "HSN":
            rows = [row for row in left_out if default_code(row) == code]
            if rows:
                self._notes.append(f"Left out, so {MOVE_WORDS[code]}: {describe_hands(rows)}.")
            if code != "N":  # a pair needs no row to go by its total
                self._rows |= {row: dict.fromkeys(UPCARDS, code) for row in rows}
        return Chart(self._rows, (*self._notes, self._signs.note()))


def _kind_and_cards(added: tuple[Entry, list[Row]]) -> tuple[str, int]:
    _, rows = added
    return rows[0].kind, rows[0].cards


def _read_part(path: str, is_one_of_several: bool) -> ChartPart:
    lines, name = read_sheet(path), shown(path, 200)
    file_block = block_of_file(os.path.basename(path)) if is_one_of_several else None
    part = read_cell_list(lines, file_block) if is_cell_list(lines) else read_grids(lines, file_block)
    if not part.entries:
        raise ChartError(
            f"{name}: has no row with a hand and a move for each of the ten upcards, "
            "and no rows under a header such as hand,upcard,action"
        )
    if part.text_rows:
        part.notes.append(f"{name}, taken as titles or notes: row {shown(describe_numbers(part.text_rows), 60)}.")
    return part


def _refuse_pairs_that_may_be_turned(parts: list[ChartPart]) -> None:
    """A block of pairs with 2 to A on both sides reads either way round. That is in doubt if another is turned."""
    if any(part.has_hands_across for part in parts):
        for part in parts:
            if label := part.bare_pair_label:
                raise label.error(f"{label.quoted} could be a pair or an upcard; write the pairs as 8,8 or pair 8")


def read_chart(paths: Iterable[str | os.PathLike[str]]) -> Chart:
    """The chart whose parts are in these files. ChartError, a ValueError, says in one line what is wrong."""
    names = [os.fspath(path) for path in paths]
    parts = [_read_part(name, len(names) > 1) for name in names]
    _refuse_pairs_that_may_be_turned(parts)
    signs = _Signs(entry for part in parts for entry in part.legend)  # a legend in any file serves them all
    builder = _ChartBuilder(signs, [note for part in parts for note in part.notes])
    for part in parts:
        builder.add_file(part.entries)
    return builder.finish(shown(", ".join(names), 200))
