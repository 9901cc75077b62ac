"""A file of one or more grids, with titles, notes and legends between them."""

from __future__ import annotations

from blackjack.games.blackjack.charts.labels import block_of, is_label, upcard_of
from blackjack.games.blackjack.charts.layouts import hands_across, hands_down
from blackjack.games.blackjack.charts.layouts.part import ChartPart
from blackjack.games.blackjack.charts.layouts.row_numbers import without_row_numbers
from blackjack.games.blackjack.charts.sheet import Line


def _remarks_in(header: Line) -> Line:
    """A header without its upcards and its hands."""
    return header._replace(cells=[cell for cell in header.filled if not (upcard_of(cell.word) or is_label(cell.word))])


def read_grids(lines: list[Line], file_block: str | None) -> ChartPart:
    """``file_block`` is the kind of hands that the file's name gives, if it gives one."""
    part, unnumbered = ChartPart(), without_row_numbers(lines)
    if unnumbered != lines:
        part.notes.append(f"{lines[0].cells[0].file}: its first column is taken as row numbers.")
    block, upcards = file_block, None
    title = None  # the kind that a title has named, until moves come; so no grid inherits that of the grid before
    index = 0
    while index < len(unnumbered):
        line = unnumbered[index]
        if grid := hands_across.turned_grid(unnumbered[index : index + hands_across.MOST_LINES]):
            block, title = block_of(grid.corner) or title or file_block, None
            part.entries += hands_across.entries_of(grid, block)
            part.add_remarks(_remarks_in(line))
            index += len(grid.rows)
        elif hands_down.is_header(line):
            upcards = hands_down.upcards_in(line)
            block = block_of(" ".join(_remarks_in(line).words)) or title or file_block
            part.add_remarks(_remarks_in(line))
        elif kind := block_of(" ".join(line.words)):
            block = title = kind
            part.add_remarks(line)
        elif hands_down.is_row_of_moves(line):
            part.entries.append(hands_down.entry_of(line, block, upcards))
            title = None
        else:
            part.add_text(line)
        index += 1
    return part
