"""What a layout finds in one file, before any label or move has been interpreted."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from blackjack.games.blackjack.charts.moves import code_of, legend_in
from blackjack.games.blackjack.charts.sheet import Cell, Line
from blackjack.games.blackjack.coach.basic_strategy import Row

ADD_A_HEADER = "; add a header that names each column, such as hand,2,3,4,5,6,7,8,9,10,A or hand,upcard,action"


class Entry(NamedTuple):
    """A hand's label, and the cells that hold its moves."""

    label: Cell
    block: str | None  # the kind of hand that a bare number means here, if the file says
    moves: list[Cell]
    upcards: list[int] | None  # one for each move, if a header names them
    rows: tuple[Row, ...] = ()  # what the label stands for, once it has been interpreted


@dataclass
class ChartPart:
    """One file's part of a chart."""

    entries: list[Entry] = field(default_factory=list)
    legend: list[tuple[str, str]] = field(default_factory=list)  # signs and their meanings
    notes: list[str] = field(default_factory=list)  # for the user, on how the file was understood
    text_rows: list[int] = field(default_factory=list)  # rows that were taken as titles or notes
    unread_flags: list[Cell] = field(default_factory=list)  # the headings of columns that may tell hands apart

    def add_text(self, line: Line) -> None:
        """Take a line as a title, a note or a legend."""
        self.text_rows.append(line.cells[0].row)
        self.legend += legend_in(line)

    def add_remarks(self, line: Line) -> None:
        """Take a legend from a line that has another job. Whatever does not explain a move there is passed over."""
        self.legend += [(sign, meaning) for sign, meaning in legend_in(line) if code_of(meaning)]
