"""Drop a first column of row numbers, such as pandas and R write before a grid's own labels."""

from __future__ import annotations

import re
from itertools import groupby

from blackjack.games.blackjack.charts.labels import KIND_PREFIXES, is_label, upcard_of
from blackjack.games.blackjack.charts.layouts.hands_down import is_header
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


def without_row_numbers(lines: list[Line]) -> list[Line]:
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
