"""The reader of a chart as its owner keeps it, and the bot that plays a chart's file.

``notation`` turns a file into cells, and ``layouts`` finds each hand's label and moves among them. This module
interprets those, and builds the chart. Whatever is not certain is refused, with the row, the cell and the cause.
"""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import combinations, groupby, product

from blackjack.charts import notation
from blackjack.charts.chart import Chart, default_code, our_chart, state_of, total_row
from blackjack.charts.layouts import ADD_A_HEADER, ChartPart, HandEntry, is_cell_list, read_cell_list, read_grids
from blackjack.charts.notation import MOVE_WORDS, ChartError, SheetCell, Signs, describe_hands, shown, upcard_of
from blackjack.coach.strategy import TOTALS, UPCARDS, Row, row_name, value_name
from blackjack.rules import VALUE, Action, Rules
from blackjack.view import View


def read_chart(paths: Iterable[str | os.PathLike[str]]) -> Chart:
    """The chart whose parts are in these files. ChartError, a ValueError, says in one line what is wrong."""
    names = [os.fspath(path) for path in paths]
    parts = [_read_part(name, len(names) > 1) for name in names]
    entries = [entry for part in parts for entry in part.entries]
    _refuse_pairs_that_may_be_turned(entries)
    if _titles_leave_no_hard_hand(entries):
        for part in parts:
            part.entries = [entry._replace(block=None) for entry in part.entries]
    signs = Signs(entry for part in parts for entry in part.legend)  # a legend in any file serves them all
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


def _read_part(path: str, is_one_of_several: bool) -> ChartPart:
    lines, name = notation.read_sheet(path), shown(path, 200)
    file_block = notation.block_of_file(os.path.basename(path)) if is_one_of_several else None
    part = read_cell_list(lines, file_block) if is_cell_list(lines) else read_grids(lines, file_block)
    if not part.entries:
        wanted = "a hand and a move for each of the ten upcards, and no rows under a header such as hand,upcard,action"
        raise ChartError(f"{name}: has no row with {wanted}")
    rows_of_moves = {cell.row for entry in part.entries for cell in entry.moves}
    for line in lines:
        if line.cells[0].row in rows_of_moves:
            part.add_remarks(notation.legend_beside(line))
    if text_rows := notation.describe_numbers(part.text_rows):
        part.notes.append(f"{name}, taken as titles or notes: row {shown(text_rows, 60)}.")
    return part


def _refuse_pairs_that_may_be_turned(entries: list[HandEntry]) -> None:
    """A block of pairs with 2 to A on both sides reads either way round. That is in doubt if another is turned."""
    if any(entry.label.row < entry.moves[0].row for entry in entries):
        for label, block, moves, *_ in entries:
            if block == "pair" and label.row == moves[-1].row and upcard_of(label.word) and label.word.isalnum():
                raise label.fault("could be a pair or an upcard; write the pairs as 8,8 or pair 8")


def _titles_leave_no_hard_hand(entries: list[HandEntry]) -> bool:
    """Whether the bare numbers are hard totals, though a title such as ``Soft`` is over them and over ``A7``."""
    kinds_by_title = {notation.kind_of_label(entry.label.word, entry.block) for entry in entries}
    own_kinds = {notation.kind_of_label(entry.label.word) for entry in entries if not upcard_of(entry.label.word)}
    return "hard" not in kinds_by_title and {"hard", "soft"} <= own_kinds


def _note_on(run: list[HandEntry]) -> str:
    """Where a run of entries of one kind lies in its file, and which hands they were taken for."""
    first, last = run[0], run[-1]
    file_rows = [cell.row for entry in run for cell in entry.moves]
    top, bottom = min(file_rows), max(file_rows)
    where = f"row {top}" if top == bottom else f"rows {top}-{bottom}"
    named = first.label.quoted if first is last else f"{first.label.quoted} to {last.label.quoted}"
    hands = describe_hands([row for entry in run for row in entry.rows])
    return f"{first.label.file}, {where}, {named}: {hands}."


class _ChartBuilder:
    """A chart in the making, to which the entries of each file are added."""

    def __init__(self, signs: Signs, notes: list[str]) -> None:
        self._signs, self._notes = signs, notes
        self._rows: dict[Row, dict[int, str]] = {}
        self._sources: dict[tuple[Row, int], SheetCell] = {}  # the cell that first gave each move

    def _splits(self, entry: HandEntry) -> bool:
        return any(self._signs.code_or_none(cell.word) == "P" for cell in entry.moves)

    def _with_rows(self, entry: HandEntry, s_is_pair: bool, has_33: bool) -> HandEntry:
        label = entry.label
        for upcard in UPCARDS:
            if entry.upcards and upcard not in entry.upcards:
                raise label.fault(f"has no row for the upcard {value_name(upcard)}")
        if label.word == "22" and not has_33 and not self._splits(entry):
            raise label.fault("could be a bust hand or a pair; write pair 2, or leave it out")
        rows = notation.rows_of(label, entry.block, s_is_pair)
        if not rows and self._splits(entry):
            raise label.fault("has a split, but is not read as a pair; write it as pair 2")
        for row, cell in product(rows[:1], entry.moves):
            self._code(cell, row)  # so that the first fault in the file is the one reported
        return entry._replace(rows=tuple(rows))

    def add_file(self, entries: list[HandEntry]) -> None:
        # Two kinds of label have two meanings, which the rest of their file may settle: s8, and 22.
        s_is_pair = any(re.fullmatch("s[2-9]", entry.label.word) and self._splits(entry) for entry in entries)
        has_33 = any(entry.label.word == "33" for entry in entries)
        entries = [self._with_rows(entry, s_is_pair, has_33) for entry in entries]
        played = [entry for entry in entries if entry.rows]
        unheaded = [entry for entry in played if entry.upcards is None]
        order = self._order_of(unheaded) if unheaded else UPCARDS
        for entry in played:
            for row in entry.rows:
                self._add_row(row, entry.upcards or order, entry.moves)
        for _, run in groupby(played, lambda entry: (entry.rows[0].kind, entry.rows[0].cards)):
            self._notes.append(_note_on(list(run)))
        if skipped := [entry.label.quoted for entry in entries if not entry.rows]:
            self._notes.append(f"Skipped, as no such hand is ever played: {shown(', '.join(skipped), 60)}.")

    def _order_of(self, entries: list[HandEntry]) -> Sequence[int]:
        """The upcards of moves that have no header."""
        codes = {row: [self._code(cell, row) for cell in entry.moves] for entry in entries for row in entry.rows}
        label, order = entries[0].label, _upcards_shown_by(codes)
        if order is None:
            raise label.error(f"the moves do not show the order of the upcards{ADD_A_HEADER}")
        names = ", ".join(map(value_name, order))
        self._notes.append(f"{label.file} names no upcards: its moves fit the order {names}.")
        return order

    def _code(self, cell: SheetCell, row: Row) -> str:
        """A bare double or surrender falls back on standing with a good total, and otherwise on hitting."""
        code, plain = self._signs.code(cell), total_row(row)
        if row.kind != "pair" and set(code.upper()) & {"P", "N"}:
            raise cell.fault(f"is for a pair, but this row is read as {row_name(row)}")
        if code in ("D", "R"):
            lowest_stand = 18 if plain.kind == "soft" else 17
            code += "s" if plain.total >= lowest_stand else "h"
        return code

    def _add_row(self, row: Row, upcards: Sequence[int], moves: list[SheetCell]) -> None:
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
            if rows := [row for row in left_out if default_code(row) == code]:
                self._notes.append(f"Left out, so {MOVE_WORDS[code]}: {describe_hands(rows)}.")
                self._rows |= {row: dict.fromkeys(UPCARDS, code) for row in rows}
        return Chart(self._rows, (*self._notes, self._signs.note()))


# Which upcard each column is for, in rows that have no header. Basic strategy is the measure of what fits.

_ACE_FIRST = tuple(range(1, 11))
_COMMON_ORDERS = (UPCARDS, _ACE_FIRST, UPCARDS[::-1], _ACE_FIRST[::-1])
_SORTED_AS_TEXT = (10, 2, 3, 4, 5, 6, 7, 8, 9, 1)  # easily mistaken for the ace first


def _upcards_shown_by(rows: dict[Row, list[str]]) -> Sequence[int] | None:
    """The common order of upcards that fits these rows of codes best. None if that leaves any doubt."""
    usual = our_chart(Rules()).rows

    def fit(order: Sequence[int]) -> int:
        """How many first and second choices the rows share with basic strategy."""
        return sum(
            len(set(code.upper()) & set(usual.get(row, usual[total_row(row)])[upcard].upper()))
            for row, codes in rows.items()
            for upcard, code in zip(order, codes, strict=True)
        )

    def read_in(order: Sequence[int]) -> list[dict[int, str]]:
        return [dict(zip(order, codes, strict=True)) for codes in rows.values()]

    best = max(_COMMON_ORDERS, key=fit)
    best_fit = fit(best)
    if any(fit(order) == best_fit and read_in(order) != read_in(best) for order in (*_COMMON_ORDERS, _SORTED_AS_TEXT)):
        return None
    for first, second in combinations(best, 2):
        swap = {first: second, second: first}
        if fit([swap.get(upcard, upcard) for upcard in best]) > best_fit:
            return None  # the order is not a common one
    return best


# The bot


class ChartBot:
    """A bot that plays a chart. It remembers only the moves that it has looked up, so one serves every batch."""

    def __init__(self, chart: Chart) -> None:
        self._chart = chart
        self._moves_by_rules: dict[Rules, dict[object, Action]] = {}
        # The rules used last, and their known moves. They are one tuple, so that no thread sees a mismatched pair.
        self._latest: tuple[Rules | None, dict[object, Action]] = None, {}

    def play(self, view: View) -> Action:
        rules, known = self._latest
        if view.rules is not rules:
            known = self._moves_by_rules.setdefault(view.rules, {})
            self._latest = view.rules, known
        hand = view.hand
        cards = hand.cards
        # This runs for every move of a simulation. The first card's rank tells a pair from another hand of its total.
        key = (hand.total, hand.soft, len(cards), cards and cards[0].rank, view.dealer[0].rank, view.legal)
        move = known.get(key)
        if move is None:
            move, _ = self._chart.choose(view.rules, state_of(hand, view.legal), VALUE[view.upcard.rank])
            known[key] = move
        return move


@lru_cache(maxsize=16)
def _cached_bot(path: str, version: object) -> ChartBot:
    """``version`` is only a part of the cache's key, so that a file which has changed is read again."""
    return ChartBot(read_chart([path]))


def chart_bot(path: str) -> ChartBot:
    """A bot for this file, which is read again only if it has changed. ValueError says what is wrong with it."""
    try:
        status = os.stat(path)
    except (OSError, ValueError):
        return ChartBot(read_chart([path]))  # the reader raises an error that gives the cause
    return _cached_bot(path, (os.path.abspath(path), status.st_size, status.st_mtime_ns))
