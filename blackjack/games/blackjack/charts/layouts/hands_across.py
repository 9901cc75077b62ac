"""A grid that is turned on its side: a header of hands, and then a line for each upcard."""

from __future__ import annotations

from itertools import takewhile

from blackjack.games.blackjack.charts.labels import block_of, is_label, upcard_of
from blackjack.games.blackjack.charts.layouts.hands_down import ENOUGH_UPCARDS, is_header, is_row_of_moves
from blackjack.games.blackjack.charts.layouts.part import Entry
from blackjack.games.blackjack.charts.moves import code_of, look_like_moves
from blackjack.games.blackjack.charts.sheet import Cell, Line
from blackjack.games.blackjack.coach.basic_strategy import UPCARDS

MOST_LINES_BELOW = 14  # 13 upcards with the faces, and the line that follows them


def _is_hand_but_no_upcard(word: str) -> bool:
    return word != "0" and is_label(word) and not upcard_of(word)  # 0 is more likely a move, written as a number


def _rows_by_upcard(below: list[Line]) -> tuple[list[Line], list[int]]:
    """The lines that begin with an upcard, and those upcards."""
    rows, upcards = [], []
    for line in below:
        upcard = upcard_of(line.words[0])
        if upcard is None or len(line.words) < 2 or is_header(line):
            if is_label(line.words[0]) and is_row_of_moves(line) and any(map(code_of, line.words)):
                return [], []  # the rows go on to 12 or more, so they are hands
            break
        rows.append(line)
        upcards.append(upcard)
    return rows, upcards


def _entries(hands: dict[int, Cell], rows: list[Line], block: str | None, upcards: list[int] | None) -> list[Entry]:
    """An entry for each hand, apart from headings of notes. ``hands`` is by the column of their moves."""
    for line in rows:
        for cell in line.filled:
            if cell.column not in hands and code_of(cell.word):
                raise cell.fault("has no hand above it")
    entries = []
    for column, hand in hands.items():
        moves = [line.at(column) for line in rows]
        if is_label(hand.word) or look_like_moves([cell.word for cell in moves if cell.word]):
            entries.append(Entry(hand, block, moves, upcards))
    return entries


def entries_under(header: Line, below: list[Line], block: str | None) -> list[Entry]:
    """The entries of the turned grid that has this header. There are none if it is not such a header.

    Hard 2 to 11 look like upcards, so the sign of it is a header with some hand that could not be an upcard.
    """
    if not any(map(_is_hand_but_no_upcard, header.words)):
        return []
    bare_rows = list(takewhile(lambda line: all(map(code_of, line.words)), below))
    if len(bare_rows) == len(UPCARDS):
        return _entries({cell.column: cell for cell in header.filled}, bare_rows, block, None)
    rows, upcards = _rows_by_upcard(below)
    if len(set(upcards)) < ENOUGH_UPCARDS:
        return []
    upcard_column, first = rows[0].filled[0].column, header.filled[0]
    has_no_corner = first.column == upcard_column and is_label(first.word) and len(header.words) < len(rows[0].words)
    shift = 1 if has_no_corner else 0
    hands = {cell.column + shift: cell for cell in header.filled if cell.column + shift > upcard_column}
    heads_moves = [cell.word for column, cell in hands.items() if all(line.at(column).word for line in rows[:2])]
    if not any(map(_is_hand_but_no_upcard, heads_moves)) or any(map(code_of, heads_moves)):
        return []
    corner = " ".join(cell.word for cell in header.filled if cell.column + shift <= upcard_column)
    return _entries(hands, rows, block_of(corner) or block, upcards)
