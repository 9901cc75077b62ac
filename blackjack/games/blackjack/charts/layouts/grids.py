"""A file of one or more grids, with titles, notes and legends between them."""

from __future__ import annotations

import re
from itertools import groupby

from blackjack.games.blackjack.charts.labels import KIND_PREFIXES, block_of, is_label, upcard_of
from blackjack.games.blackjack.charts.layouts import hands_across
from blackjack.games.blackjack.charts.layouts.hands_down import entry_of, is_header, is_row_of_moves, upcards_in
from blackjack.games.blackjack.charts.layouts.part import ChartPart
from blackjack.games.blackjack.charts.moves import code_of
from blackjack.games.blackjack.charts.sheet import Line

_NUMBER = re.compile(r"[0-9]{1,6}(?:\.0)?")
_HEADING = re.compile(r"|#|index|id|row|no|nr|unnamed: 0")


def _may_be_numbered(line: Line) -> bool:
    words = line.words
    return len(words) >= 3 and bool(_NUMBER.fullmatch(words[0])) and not code_of(words[1]) and not is_header(line)


def _are_numbered(lines: list[Line], above: Line | None) -> bool:
    """Whether these lines begin with row numbers, rather than with totals or with the first card of a hand."""
    numbers = [float(line.words[0]) for line in lines]
    seconds = [line.words[1] for line in lines]
    labels = sum(is_label(word) or upcard_of(word) is not None or word in KIND_PREFIXES for word in seconds)
    pairs = sum(line.words[0] == line.words[1] for line in lines)  # such as 8,8 without its quotes
    if labels < len(lines) / 2 or pairs > len(lines) / 2 or len(set(numbers)) < len(lines):
        return False
    # Labels differ from row to row, but moves that are written as numbers repeat.
    if len({tuple(line.words[1:3]) for line in lines}) <= len(lines) / 2:
        return False
    if numbers == list(range(len(lines))) or (len(lines) > 1 and numbers == list(range(1, len(lines) + 1))):
        return True
    # The numbers have gaps, or go on from an earlier block. Then the header must show that they have a column.
    if above is None:
        return False
    number_heading, label_heading = (above.at(cell.column).word for cell in lines[0].filled[:2])
    return bool(_HEADING.fullmatch(number_heading) and label_heading and not upcard_of(label_heading))


def _without(line: Line, column: int) -> Line:
    return line._replace(cells=[cell for cell in line.cells if cell.column != column])


def _without_row_numbers(lines: list[Line]) -> list[Line]:
    """Drop a first column of row numbers, such as pandas and R write before a grid's own labels."""
    kept: list[Line] = []
    for may_be_numbered, group in groupby(lines, _may_be_numbered):
        run = list(group)
        above = kept[-1] if kept else None
        if may_be_numbered and _are_numbered(run, above):
            column = run[0].filled[0].column
            if above and len(above.words) > 1 and _HEADING.fullmatch(above.at(column).word):
                kept[-1] = _without(above, column)
            run = [_without(line, line.filled[0].column) for line in run]
        kept += run
    return kept


def _remarks_in(header: Line) -> Line:
    """A header without its upcards and its hands."""
    return header._replace(cells=[cell for cell in header.filled if not (upcard_of(cell.word) or is_label(cell.word))])


def read_grids(lines: list[Line], file_block: str | None) -> ChartPart:
    """``file_block`` is the kind of hands that the file's name gives, if it gives one."""
    part, unnumbered = ChartPart(), _without_row_numbers(lines)
    if unnumbered != lines:
        part.notes.append(f"{lines[0].cells[0].file}: its first column is taken as row numbers.")
    block, upcards = file_block, None
    title = None  # the kind that a title has named, until moves come; so no grid inherits that of the grid before
    index = 0
    while index < len(unnumbered):
        line, *below = unnumbered[index : index + 1 + hands_across.MOST_LINES_BELOW]
        if turned := hands_across.entries_under(line, below, title or file_block):
            block, title = turned[0].block, None
            part.entries += turned
            part.add_remarks(_remarks_in(line))
            index += len(turned[0].moves)
        elif is_header(line):
            upcards = upcards_in(line)
            block = block_of(" ".join(_remarks_in(line).words)) or title or file_block
            part.add_remarks(_remarks_in(line))
        elif kind := block_of(" ".join(line.words)):
            block = title = kind
            part.add_remarks(line)
        elif is_row_of_moves(line):
            part.entries.append(entry_of(line, block, upcards))
            title = None
        else:
            part.add_text(line)
        index += 1
    return part
