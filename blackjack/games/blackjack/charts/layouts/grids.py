"""A file of one or more grids, with titles, notes and legends between them."""

from __future__ import annotations

from blackjack.games.blackjack.charts.labels import block_of, upcard_of
from blackjack.games.blackjack.charts.layouts import hands_across, hands_down
from blackjack.games.blackjack.charts.layouts.part import ChartPart
from blackjack.games.blackjack.charts.layouts.row_numbers import without_row_numbers
from blackjack.games.blackjack.charts.moves import code_of, legend_in
from blackjack.games.blackjack.charts.sheet import Line


class _GridReader:
    def __init__(self, file_block: str | None) -> None:
        self.part = ChartPart()
        self._file_block = self._block = file_block
        self._has_fresh_title = False  # a block's title has come, and no moves since
        self._upcards: list[int] | None = None

    def _begin_grid(self, corner: str) -> None:
        """A grid is of the kind that its corner or its title names. It does not inherit that of the grid before."""
        self._block = block_of(corner) or (self._block if self._has_fresh_title else self._file_block)

    def read_turned_grid(self, grid: hands_across.TurnedGrid) -> None:
        self._begin_grid(grid.corner)
        self.part.entries += hands_across.entries_of(grid, self._block)
        self.part.has_hands_across = True
        self._has_fresh_title = False

    def read_line(self, line: Line) -> None:
        if hands_down.is_header(line):
            self._read_header(line)
        elif block := block_of(" ".join(line.words)):
            self._block, self._has_fresh_title = block, True
            self._read_legend_in_heading(line)
        elif hands_down.is_row_of_moves(line):
            self._read_row(line)
        else:
            self.part.add_text(line)

    def _read_header(self, line: Line) -> None:
        self._upcards = hands_down.upcards_in(line)
        others = line._replace(cells=[cell for cell in line.filled if not upcard_of(cell.word)])
        self._begin_grid(" ".join(others.words))
        if others.cells:
            self._read_legend_in_heading(others)

    def _read_legend_in_heading(self, line: Line) -> None:
        self.part.legend += [(sign, meaning) for sign, meaning in legend_in(line) if code_of(meaning)]

    def _read_row(self, line: Line) -> None:
        entry = hands_down.entry_of(line, self._block, self._upcards)
        if self._upcards is None and not self.part.entries:
            self.part.notes.append(f"{entry.label.file} has no header: its columns are taken as 2 to 10, then A.")
        if self._block == "pair" and upcard_of(entry.label.word) and entry.label.word.isalnum():
            self.part.bare_pair_label = self.part.bare_pair_label or entry.label
        self.part.entries.append(entry)
        self._has_fresh_title = False


def read_grids(lines: list[Line], file_block: str | None) -> ChartPart:
    """``file_block`` is the kind of hands that the file's name gives, if it gives one."""
    reader = _GridReader(file_block)
    unnumbered = without_row_numbers(lines)
    if unnumbered != lines:
        reader.part.notes.append(f"{lines[0].cells[0].file}: its first column is taken as row numbers.")
    index = 0
    while index < len(unnumbered):
        if grid := hands_across.turned_grid(unnumbered[index : index + hands_across.MOST_LINES]):
            reader.read_turned_grid(grid)
            index += len(grid.rows)
        else:
            reader.read_line(unnumbered[index])
        index += 1
    return reader.part
