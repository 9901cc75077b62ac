"""Read a chart as its owner keeps it. Whatever is not certain is refused, with the row, the cell and the cause.

``sheet`` turns a file into cells, and a module of ``layouts`` finds each hand's label and moves among them. This module
then interprets those, with the help of ``labels`` and ``moves``, and builds the chart.
"""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Sequence
from itertools import groupby

from blackjack.games.blackjack.charts.column_order import upcards_shown_by
from blackjack.games.blackjack.charts.descriptions import MOVE_WORDS, describe_code, describe_hands, describe_numbers
from blackjack.games.blackjack.charts.labels import LabelError, block_of_file, kind_of, rows_of, upcard_of
from blackjack.games.blackjack.charts.layouts.cell_list import is_cell_list, read_cell_list
from blackjack.games.blackjack.charts.layouts.grids import read_grids
from blackjack.games.blackjack.charts.layouts.part import ADD_A_HEADER, ChartPart, Entry
from blackjack.games.blackjack.charts.moves import code_of, legend_beside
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


def _note_on(run: list[tuple[Entry, list[Row]]]) -> str:
    """Where a run of entries of one kind lies in its file, and which hands they were taken for."""
    (first, _), (last, _) = run[0], run[-1]
    file_rows = [cell.row for entry, _ in run for cell in entry.moves]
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
        return any(self._signs.code_or_none(cell.word) == "P" for cell in entry.moves)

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
        hands = [(entry, self._rows_of(entry, s_is_pair, has_33)) for entry in entries]
        played = [(entry, rows) for entry, rows in hands if rows]
        unheaded = [(entry, rows) for entry, rows in played if entry.upcards is None]
        order = self._order_of(unheaded) if unheaded else UPCARDS
        for entry, rows in played:
            for row in rows:
                self._add_row(row, entry.upcards or order, entry.moves)
        self._notes += [_note_on(list(run)) for _, run in groupby(played, _kind_and_cards)]
        if skipped := [entry.label.quoted for entry, rows in hands if not rows]:
            self._notes.append(f"Skipped, as no such hand is ever played: {shown(', '.join(skipped), 60)}.")

    def _order_of(self, hands: list[tuple[Entry, list[Row]]]) -> Sequence[int]:
        """The upcards of moves that have no header."""
        codes = {row: [self._code(cell, row) for cell in entry.moves] for entry, rows in hands for row in rows}
        label, order = hands[0][0].label, upcards_shown_by(codes)
        if order is None:
            raise label.error(f"the moves do not show the order of the upcards{ADD_A_HEADER}")
        self._notes.append(
            f"{label.file} names no upcards: its moves fit the order {', '.join(map(value_name, order))}."
        )
        return order

    def _code(self, cell: Cell, row: Row) -> str:
        """A bare double or surrender falls back on standing with a good total, and otherwise on hitting."""
        code, plain = self._signs.code(cell), total_row(row)
        if row.kind != "pair" and set(code.upper()) & {"P", "N"}:
            raise cell.error(f"{cell.quoted} is for a pair, but this row is read as {row_name(row)}")
        if code in ("D", "R"):
            lowest_stand = 18 if plain.kind == "soft" else 17
            code += "s" if plain.total >= lowest_stand else "h"
        return code

    def _add_row(self, row: Row, upcards: Sequence[int], moves: list[Cell]) -> None:
        codes = self._rows.setdefault(row, {})
        for upcard, cell in zip(upcards, moves, strict=True):
            code = self._code(cell, row)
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
    rows_of_moves = {cell.row for entry in part.entries for cell in entry.moves}
    for line in lines:
        if line.cells[0].row in rows_of_moves:
            part.add_remarks(legend_beside(line))
    if part.text_rows:
        part.notes.append(f"{name}, taken as titles or notes: row {shown(describe_numbers(part.text_rows), 60)}.")
    return part


def _refuse_pairs_that_may_be_turned(entries: list[Entry]) -> None:
    """A block of pairs with 2 to A on both sides reads either way round. That is in doubt if another is turned."""
    if any(entry.label.row < entry.moves[0].row for entry in entries):
        for label, block, moves, _ in entries:
            if block == "pair" and label.row == moves[-1].row and upcard_of(label.word) and label.word.isalnum():
                raise label.error(f"{label.quoted} could be a pair or an upcard; write the pairs as 8,8 or pair 8")


def _titles_leave_no_hard_hand(entries: list[Entry]) -> bool:
    """Whether the bare numbers are hard totals, though a title such as ``Soft`` is over them and over ``A7``."""
    kinds_by_title = {kind_of(entry.label.word, entry.block) for entry in entries}
    own_kinds = {kind_of(entry.label.word) for entry in entries if not upcard_of(entry.label.word)}
    return "hard" not in kinds_by_title and {"hard", "soft"} <= own_kinds


def read_chart(paths: Iterable[str | os.PathLike[str]]) -> Chart:
    """The chart whose parts are in these files. ChartError, a ValueError, says in one line what is wrong."""
    names = [os.fspath(path) for path in paths]
    parts = [_read_part(name, len(names) > 1) for name in names]
    entries = [entry for part in parts for entry in part.entries]
    _refuse_pairs_that_may_be_turned(entries)
    if _titles_leave_no_hard_hand(entries):
        for part in parts:
            part.entries = [entry._replace(block=None) for entry in part.entries]
    signs = _Signs(entry for part in parts for entry in part.legend)  # a legend in any file serves them all
    builder = _ChartBuilder(signs, [note for part in parts for note in part.notes])
    try:
        for part in parts:
            builder.add_file(part.entries)
        return builder.finish(shown(", ".join(names), 200))
    except ChartError as error:
        if flags := " or ".join(heading.quoted for part in parts for heading in part.unread_flags):
            advice = f"if the column {shown(flags, 60)} marks the soft hands or the pairs, head it soft or pair"
            raise ChartError(f"{error}; {advice}") from None
        raise
