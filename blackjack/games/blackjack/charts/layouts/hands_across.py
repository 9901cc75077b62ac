"""A grid that is turned on its side: a header of hands, and then a line for each upcard."""

from __future__ import annotations

from itertools import takewhile
from typing import NamedTuple

from blackjack.games.blackjack.charts.labels import is_label, upcard_of
from blackjack.games.blackjack.charts.layouts.hands_down import ENOUGH_UPCARDS, is_header, is_row_of_moves
from blackjack.games.blackjack.charts.layouts.part import Entry
from blackjack.games.blackjack.charts.moves import code_of, look_like_moves
from blackjack.games.blackjack.charts.sheet import Cell, Line
from blackjack.games.blackjack.coach.basic_strategy import UPCARDS, value_name

MOST_LINES = 15  # a header, 13 upcards with the faces, and the line that follows them


class TurnedGrid(NamedTuple):
    corner: str  # what the header says above the upcards
    hands: list[Cell]  # the rest of the header
    shift: int  # how many columns to the right of a hand its moves are: 1 if the header has no corner, else 0
    rows: list[Line]
    upcards: list[int] | None  # one for each row, if the rows name them


def _is_hand_but_no_upcard(word: str) -> bool:
    return word != "0" and is_label(word) and not upcard_of(word)  # 0 is more likely a move, written as a number


def turned_grid(lines: list[Line]) -> TurnedGrid | None:
    """The turned grid whose header is the first of these lines, if there is one.

    Hard 2 to 11 look like upcards, so the sign of it is a header with some hand that could not be an upcard.
    """
    header, *below = lines
    if not any(map(_is_hand_but_no_upcard, header.words)):
        return None
    rows = list(takewhile(lambda line: all(map(code_of, line.words)), below))
    if len(rows) == len(UPCARDS):
        return TurnedGrid("", header.filled, 0, rows, None)
    rows, upcards = [], []
    for line in below:
        upcard = upcard_of(line.words[0])
        if upcard is None or len(line.words) < 2 or is_header(line):
            if is_label(line.words[0]) and is_row_of_moves(line) and any(map(code_of, line.words)):
                return None  # the rows go on to 12 or more, so they are hands
            break
        rows.append(line)
        upcards.append(upcard)
    if len(set(upcards)) < ENOUGH_UPCARDS:
        return None

    upcard_column, first = rows[0].filled[0].column, header.filled[0]
    has_no_corner = first.column == upcard_column and is_label(first.word) and len(header.words) < len(rows[0].words)
    shift = 1 if has_no_corner else 0
    hands = [cell for cell in header.filled if cell.column + shift > upcard_column]
    heads_moves = [cell.word for cell in hands if all(line.at(cell.column + shift).word for line in rows[:2])]
    if not any(map(_is_hand_but_no_upcard, heads_moves)) or any(map(code_of, heads_moves)):
        return None
    corner = " ".join(cell.word for cell in header.filled if cell.column + shift <= upcard_column)
    return TurnedGrid(corner, hands, shift, rows, upcards)


def entries_of(grid: TurnedGrid, block: str | None) -> list[Entry]:
    """An entry for each column, apart from columns of notes."""
    for upcard in UPCARDS:
        if grid.upcards and upcard not in grid.upcards:
            raise grid.hands[0].error(f"the hands go across, but no row below is for the upcard {value_name(upcard)}")
    hand_columns = {hand.column + grid.shift for hand in grid.hands}
    for line in grid.rows:
        for cell in line.filled:
            if cell.column not in hand_columns and code_of(cell.word):
                raise cell.error(f"{cell.quoted} has no hand above it")
    entries = []
    for hand in grid.hands:
        moves = [line.at(hand.column + grid.shift) for line in grid.rows]
        if is_label(hand.word) or look_like_moves([cell.word for cell in moves if cell.word]):
            entries.append(Entry(hand, block, moves, grid.upcards))
    return entries
