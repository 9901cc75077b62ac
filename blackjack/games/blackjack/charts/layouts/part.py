"""What a layout finds in one file, before any label or move has been interpreted."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from blackjack.games.blackjack.charts.moves import legend_in
from blackjack.games.blackjack.charts.sheet import Cell, Line


class Entry(NamedTuple):
    """A hand's label, and the cells that hold its moves."""

    label: Cell
    block: str | None  # the kind of hand that a bare number means here, if the file says
    moves: list[tuple[int, Cell]]  # each with its upcard


@dataclass
class ChartPart:
    """One file's part of a chart."""

    entries: list[Entry] = field(default_factory=list)
    legend: list[tuple[str, str]] = field(default_factory=list)  # signs and their meanings
    notes: list[str] = field(default_factory=list)  # for the user, on how the file was understood
    text_rows: list[int] = field(default_factory=list)  # rows that were taken as titles or notes
    has_hands_across: bool = False
    bare_pair_label: Cell | None = None  # a row of a grid that names its pair by one card, as an upcard is named

    def add_text(self, line: Line) -> None:
        """Take a line as a title, a note or a legend."""
        self.text_rows.append(line.cells[0].row)
        self.legend += legend_in(line)
