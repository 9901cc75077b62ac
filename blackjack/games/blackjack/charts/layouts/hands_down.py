"""The usual grid: a header of upcards, and then a line for each hand."""

from __future__ import annotations

import re

from blackjack.games.blackjack.charts.labels import is_label, is_spreadsheet_error, upcard_of
from blackjack.games.blackjack.charts.layouts.part import ADD_A_HEADER, Entry
from blackjack.games.blackjack.charts.moves import code_of, legend_in, look_like_moves
from blackjack.games.blackjack.charts.sheet import Line
from blackjack.games.blackjack.coach.basic_strategy import UPCARDS, value_name

ENOUGH_UPCARDS = 7  # cells that name this many different upcards are meant to name them all
_MOST_LABEL_CELLS = 5
_LABEL_PART = re.compile(r"\d|^(?:[atjqk]|aces?|of|or|to|and|less|more|with|cards|[+-])$")
_NUMBERED_COLUMNS = re.compile(r"(?:^| )(?:0 1 2 3 4 5 6 7 8 9|v1 v2 v3 v4 v5 v6 v7 v8 v9)\b")  # by pandas, or by R


def is_header(line: Line) -> bool:
    return len({upcard_of(word) for word in line.words} - {None}) >= ENOUGH_UPCARDS


def upcards_in(header: Line) -> list[int] | None:
    """The upcards from left to right, or None if the columns are only numbered. The faces may add columns for tens."""
    if _NUMBERED_COLUMNS.search(" ".join(header.words)):
        return None
    upcards: list[int] = []
    for cell in header.filled:
        if upcard := upcard_of(cell.word):
            if upcard != 10 and upcard in upcards:
                raise cell.error(f"a second column for {value_name(upcard)}; put blocks one under another")
            upcards.append(upcard)
    if missing := [upcard for upcard in UPCARDS if upcard not in upcards]:
        raise header.filled[0].error(f"no column for the upcard {value_name(missing[0])}")
    return upcards


def is_comment(line: Line) -> bool:
    first, second, *_ = *line.words, ""
    if is_spreadsheet_error(first):
        return set(first) == {"#"} and is_label(second)  # such as "### 16 S S S"
    return first.startswith(("#", "//"))


def is_row_of_moves(line: Line) -> bool:
    """Whether a line is meant as a row of the chart, even a faulty one, rather than a title, a note or a legend."""
    if is_comment(line):
        return False
    first, *rest = line.words
    if is_label(first):
        if first in ("2", "3") and (not rest or (len(rest) == 1 and len(rest[0]) > 2)):
            return False  # an empty row for a hand that cannot occur, or a legend such as "2,double"
        if not line.spaced:
            return True
        long_words = sum(len(word) > 3 and not code_of(word) for word in rest)
        is_prose = long_words > len(rest) / 4 and not code_of(" ".join(rest))  # such as "6 decks, no surrender"
        return not is_prose and rest[:1] != ["="]
    if legend_in(line) and (code_of(first) or len(rest) < len(UPCARDS)):
        return False
    # The label is not understood. If the line is full of moves or of short signs, that must be reported.
    words = re.findall(r'[^\s,;|"]+', " ".join(line.words))[:40]
    is_wide = not line.spaced and len(rest) >= len(UPCARDS)
    return look_like_moves(words) or (is_wide and (is_spreadsheet_error(first) or look_like_moves(rest)))


def _label_length(words: list[str], width: int) -> int:
    """How many cells the label takes, in a line that has ``width`` moves. ``A,7`` without its quotes takes two."""
    length = 1
    while length < min(_MOST_LABEL_CELLS, len(words) - 1) and _LABEL_PART.search(words[length]):
        has_cells_to_spare = len(words) - length > width
        makes_a_label = is_label(" ".join(words[: length + 1])) and code_of(words[length + 1])
        if not (has_cells_to_spare or makes_a_label):
            break
        length += 1
    return length


def entry_of(line: Line, block: str | None, upcards: list[int] | None) -> Entry:
    """The hand and the moves in a line. ``upcards`` is None if no header has named them."""
    filled, width = line.filled, len(upcards or UPCARDS)
    advice = "" if upcards else ADD_A_HEADER
    if code_of(filled[0].word) and len(filled) <= width + 1:
        moves = [cell for cell in filled if code_of(cell.word)]
        labels = [cell for cell in filled if not code_of(cell.word)]
        if len(labels) != 1 or len(moves) != width:
            raise moves[0].fault(f"is a move, but the row must begin with its hand{advice}")
        return Entry(labels[0], block, moves, upcards)
    length = _label_length(line.words, width)
    label, moves = line.joined(filled[:length]), filled[length:]
    given = len(moves)
    if given < width or not (line.spaced or all(code_of(cell.word) for cell in moves[:width])):
        # Keep the empty cells in their places, so that a missing move is reported under its own upcard.
        moves = [cell for cell in line.cells if cell.column > filled[length - 1].column]
    if len(moves) < width:
        end = line.at(line.cells[-1].column + 1)
        raise end.error(f"{label.quoted} has {given} moves for {width} upcards{advice}")
    signs = {cell.word for cell in moves[:width] if cell.word}
    for cell in moves[width:]:
        if code_of(cell.word) or cell.word in signs:
            raise cell.error(f"{label.quoted} has more moves than the {width} upcards{advice}")
    return Entry(label, block, moves[:width], upcards)
