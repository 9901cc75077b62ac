"""The layouts that a chart's file can have: grids, either way round, or a list with a row for each cell.

Each turns lines of cells into a ``ChartPart``, in which no label or move has yet been interpreted.
"""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import dataclass, field
from itertools import groupby, takewhile
from typing import NamedTuple

from blackjack.charts.notation import (
    KIND_PREFIXES,
    SheetCell,
    SheetLine,
    block_of,
    code_of,
    is_label,
    is_spreadsheet_error,
    legend_in,
    look_like_moves,
    upcard_of,
)
from blackjack.coach.strategy import UPCARDS, Row, value_name

ADD_A_HEADER = "; add a header that names each column, such as hand,2,3,4,5,6,7,8,9,10,A or hand,upcard,action"


class HandEntry(NamedTuple):
    """A hand's label, and the cells that hold its moves."""

    label: SheetCell
    block: str | None  # the kind of hand that a bare number means here, if the file says
    moves: list[SheetCell]
    upcards: list[int] | None  # one for each move, if a header names them
    rows: tuple[Row, ...] = ()  # what the label stands for, once it has been interpreted


@dataclass
class ChartPart:
    """One file's part of a chart."""

    entries: list[HandEntry] = field(default_factory=list)
    legend: list[tuple[str, str]] = field(default_factory=list)  # signs and their meanings
    notes: list[str] = field(default_factory=list)  # for the user, on how the file was understood
    text_rows: list[int] = field(default_factory=list)  # rows that were taken as titles or notes
    unread_flags: list[SheetCell] = field(default_factory=list)  # the headings of columns that may tell hands apart

    def add_text(self, line: SheetLine) -> None:
        """Take a line as a title, a note or a legend."""
        self.text_rows.append(line.cells[0].row)
        self.legend += legend_in(line)

    def add_remarks(self, line: SheetLine) -> None:
        """Take a legend from a line that has another job. Whatever does not explain a move there is passed over."""
        self.legend += [(sign, meaning) for sign, meaning in legend_in(line) if code_of(meaning)]


# The usual grid: a header of upcards, and then a line for each hand

_ENOUGH_UPCARDS = 7  # cells that name this many different upcards are meant to name them all
_MOST_LABEL_CELLS = 5
_LABEL_PART = re.compile(r"\d|^(?:[atjqk]|aces?|of|or|to|and|less|more|with|cards|[+-])$")
_NUMBERED_COLUMNS = re.compile(r"(?:^| )(?:0 1 2 3 4 5 6 7 8 9|v1 v2 v3 v4 v5 v6 v7 v8 v9)\b")  # by pandas, or by R


def _is_grid_header(line: SheetLine) -> bool:
    return len({upcard_of(word) for word in line.words} - {None}) >= _ENOUGH_UPCARDS


def _upcards_in(header: SheetLine) -> list[int] | None:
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


def _is_comment(line: SheetLine) -> bool:
    first, second, *_ = *line.words, ""
    if is_spreadsheet_error(first):
        return set(first) == {"#"} and is_label(second)  # such as "### 16 S S S"
    return first.startswith(("#", "//"))


def _is_row_of_moves(line: SheetLine) -> bool:
    """Whether a line is meant as a row of the chart, even a faulty one, rather than a title, a note or a legend."""
    if _is_comment(line):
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


def _entry_of(line: SheetLine, block: str | None, upcards: list[int] | None) -> HandEntry:
    """The hand and the moves in a line. ``upcards`` is None if no header has named them."""
    filled, width = line.filled, len(upcards or UPCARDS)
    advice = "" if upcards else ADD_A_HEADER
    if code_of(filled[0].word) and len(filled) <= width + 1:
        moves = [cell for cell in filled if code_of(cell.word)]
        labels = [cell for cell in filled if not code_of(cell.word)]
        if len(labels) != 1 or len(moves) != width:
            raise moves[0].fault(f"is a move, but the row must begin with its hand{advice}")
        return HandEntry(labels[0], block, moves, upcards)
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
    return HandEntry(label, block, moves[:width], upcards)


# A grid that is turned on its side: a header of hands, and then a line for each upcard

_MOST_LINES_BELOW = 14  # 13 upcards with the faces, and the line that follows them


def _is_hand_but_no_upcard(word: str) -> bool:
    return word != "0" and is_label(word) and not upcard_of(word)  # 0 is more likely a move, written as a number


def _rows_by_upcard(below: list[SheetLine]) -> tuple[list[SheetLine], list[int]]:
    """The lines that begin with an upcard, and those upcards."""
    rows, upcards = [], []
    for line in below:
        upcard = upcard_of(line.words[0])
        if upcard is None or len(line.words) < 2 or _is_grid_header(line):
            if is_label(line.words[0]) and _is_row_of_moves(line) and any(map(code_of, line.words)):
                return [], []  # the rows go on to 12 or more, so they are hands
            break
        rows.append(line)
        upcards.append(upcard)
    return rows, upcards


def _turned_entries(
    hands: dict[int, SheetCell], rows: list[SheetLine], block: str | None, upcards: list[int] | None
) -> list[HandEntry]:
    """An entry for each hand, apart from headings of notes. ``hands`` is by the column of their moves."""
    for line in rows:
        for cell in line.filled:
            if cell.column not in hands and code_of(cell.word):
                raise cell.fault("has no hand above it")
    entries = []
    for column, hand in hands.items():
        moves = [line.at(column) for line in rows]
        if is_label(hand.word) or look_like_moves([cell.word for cell in moves if cell.word]):
            entries.append(HandEntry(hand, block, moves, upcards))
    return entries


def _turned_grid_under(header: SheetLine, below: list[SheetLine], block: str | None) -> list[HandEntry]:
    """The entries of the turned grid that has this header. There are none if it is not such a header.

    Hard 2 to 11 look like upcards, so the sign of it is a header with some hand that could not be an upcard.
    """
    if not any(map(_is_hand_but_no_upcard, header.words)):
        return []
    bare_rows = list(takewhile(lambda line: all(map(code_of, line.words)), below))
    if len(bare_rows) == len(UPCARDS):
        return _turned_entries({cell.column: cell for cell in header.filled}, bare_rows, block, None)
    rows, upcards = _rows_by_upcard(below)
    if len(set(upcards)) < _ENOUGH_UPCARDS:
        return []
    upcard_column, first = rows[0].filled[0].column, header.filled[0]
    has_no_corner = first.column == upcard_column and is_label(first.word) and len(header.words) < len(rows[0].words)
    shift = 1 if has_no_corner else 0
    hands = {cell.column + shift: cell for cell in header.filled if cell.column + shift > upcard_column}
    heads_moves = [cell.word for column, cell in hands.items() if all(line.at(column).word for line in rows[:2])]
    if not any(map(_is_hand_but_no_upcard, heads_moves)) or any(map(code_of, heads_moves)):
        return []
    corner = " ".join(cell.word for cell in header.filled if cell.column + shift <= upcard_column)
    return _turned_entries(hands, rows, block_of(corner) or block, upcards)


# A file of one or more grids, with titles, notes and legends between them

_NUMBER = re.compile(r"[0-9]{1,6}(?:\.0)?")
_NUMBER_HEADING = re.compile(r"|#|index|id|row|no|nr|unnamed: 0")


def _may_be_numbered(line: SheetLine) -> bool:
    words = line.words
    return len(words) >= 3 and bool(_NUMBER.fullmatch(words[0])) and not code_of(words[1]) and not _is_grid_header(line)


def _are_numbered(lines: list[SheetLine], above: SheetLine | None) -> bool:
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
    return bool(_NUMBER_HEADING.fullmatch(number_heading) and label_heading and not upcard_of(label_heading))


def _without(line: SheetLine, column: int) -> SheetLine:
    return line._replace(cells=[cell for cell in line.cells if cell.column != column])


def _without_row_numbers(lines: list[SheetLine]) -> list[SheetLine]:
    """Drop a first column of row numbers, such as pandas and R write before a grid's own labels."""
    kept: list[SheetLine] = []
    for may_be_numbered, group in groupby(lines, _may_be_numbered):
        run = list(group)
        above = kept[-1] if kept else None
        if may_be_numbered and _are_numbered(run, above):
            column = run[0].filled[0].column
            if above and len(above.words) > 1 and _NUMBER_HEADING.fullmatch(above.at(column).word):
                kept[-1] = _without(above, column)
            run = [_without(line, line.filled[0].column) for line in run]
        kept += run
    return kept


def _remarks_in(header: SheetLine) -> SheetLine:
    """A header without its upcards and its hands."""
    return header._replace(cells=[cell for cell in header.filled if not (upcard_of(cell.word) or is_label(cell.word))])


def read_grids(lines: list[SheetLine], file_block: str | None) -> ChartPart:
    """Read a file of grids. ``file_block`` is the kind of hands that its name gives, if it gives one."""
    part, unnumbered = ChartPart(), _without_row_numbers(lines)
    if unnumbered != lines:
        part.notes.append(f"{lines[0].cells[0].file}: its first column is taken as row numbers.")
    block, upcards = file_block, None
    title = None  # the kind that a title has named, until moves come; so no grid inherits that of the grid before
    index = 0
    while index < len(unnumbered):
        line, *below = unnumbered[index : index + 1 + _MOST_LINES_BELOW]
        if turned := _turned_grid_under(line, below, title or file_block):
            block, title = turned[0].block, None
            part.entries += turned
            part.add_remarks(_remarks_in(line))
            index += len(turned[0].moves)
        elif _is_grid_header(line):
            upcards = _upcards_in(line)
            block = block_of(" ".join(_remarks_in(line).words)) or title or file_block
            part.add_remarks(_remarks_in(line))
        elif kind := block_of(" ".join(line.words)):
            block = title = kind
            part.add_remarks(line)
        elif _is_row_of_moves(line):
            part.entries.append(_entry_of(line, block, upcards))
            title = None
        else:
            part.add_text(line)
        index += 1
    return part


# A file with one row for each cell of the chart, under a header such as ``hand,upcard,action``

# What a column holds, and the headings that say so, once everything but their letters has been taken out.
_LIST_HEADINGS = {
    "upcard": r"dealers?(?:face)?(?:up|shows|showing|visible)?(?:card|hand)?(?:value|total)?|up(?:card(?:value)?)?|vs",
    "move": r"(?:best|optimal|correct|recommended|suggested|player)?(?:action|move|play|decision|strategy)",
    "kind": r"(?:hand|player)?(?:kind|type|category|class)|table|section",
    "pair": r"(?:player|hand)?(?:is|has)?(?:pair(?:s|ed)?(?:card|rank|value|of|hand|flag)?|cansplit|splitt?able)",
    "soft": r"(?:player|hand)?(?:is|has)?(?:soft(?:hand|ace|flag)?|(?:use?able)?ace)",
    "hand": r"(?:players?|your|my)?(?:hand|cards)|player",
    "total": r"(?:players?|your|my)?(?:hand)?(?:total|sum|score)|(?:players?|hand)(?:value|count)",
}
_UNUSED = {"", "-", "na", "n/a", "#n/a", "<na>", "nan", "none", "null"}
_YES, _NO = {"1", "true", "t", "yes", "y"}, {"0", "false", "f", "no", "n"}

_Columns = dict[str, int]  # by the keys of _LIST_HEADINGS
_Fields = dict[str, SheetCell]  # one row's cells, by the same keys


def _role_of(heading: SheetCell) -> str | None:
    letters = re.sub("[^a-z]", "", heading.word)
    return next((role for role, pattern in _LIST_HEADINGS.items() if re.fullmatch(pattern, letters)), None)


def _is_list_header(line: SheetLine) -> bool:
    roles = set(map(_role_of, line.filled))
    return {"upcard", "move"} <= roles and bool({"hand", "total", "pair"} & roles)


def is_cell_list(lines: list[SheetLine]) -> bool:
    """Whether a file is a list of cells. A grid's title may look like its header, so it must have no row of a grid."""
    move_counts = (sum(code_of(word) is not None for word in line.words) for line in lines)
    return any(map(_is_list_header, lines)) and not any(map(_is_grid_header, lines)) and max(move_counts) < len(UPCARDS)


def _columns_in(header: SheetLine) -> _Columns:
    columns: _Columns = {}
    for heading in header.filled:
        role = _role_of(heading)
        if role in columns:
            raise heading.fault(f"is a second column for the {role}; leave one out")
        if role:
            columns[role] = heading.column
    return columns


def _fields_in(line: SheetLine, columns: _Columns, last_column: int) -> _Fields:
    """A hand such as ``A,7`` that is not quoted takes an extra cell, and pushes the later columns to the right."""
    hand_column = columns.get("hand") or columns.get("total") or columns["pair"]
    extra_cells = line.filled[-1].column - last_column
    if extra_cells > 0:
        hand = line.joined([line.at(hand_column + offset) for offset in range(min(extra_cells, 4) + 1)])
        if is_label(hand.word):
            before = {role: line.at(column) for role, column in columns.items() if column < hand_column}
            after = {role: line.at(column + extra_cells) for role, column in columns.items() if column > hand_column}
            return dict.fromkeys(columns, hand) | before | after
    return {role: line.at(column) for role, column in columns.items()}


def _value(fields: _Fields, role: str) -> str:
    """A field's word, or nothing if it is absent or unused. pandas writes 8.0 for 8 in a column that has gaps."""
    word = fields[role].word.removesuffix(".0") if role in fields else ""
    return "" if word in _UNUSED else word


def _kind_in(fields: _Fields) -> str | None:
    """The kind of hand, if any of the row's columns gives it."""
    if _value(fields, "soft") not in ("", *_YES, *_NO):
        raise fields["soft"].fault("is in the column for soft hands; write yes or no")
    if _value(fields, "pair") not in ("", *_NO):
        return "pair"
    if word := _value(fields, "kind"):
        kind = KIND_PREFIXES.get(word) or block_of(word)
        if kind is None:
            raise fields["kind"].fault("is not a kind of hand; write hard, soft or pair")
        return kind
    return "soft" if _value(fields, "soft") in _YES else block_of(_value(fields, "hand"))


def _label_role(fields: _Fields, pair_is_flag: bool) -> str:
    """Which of the row's columns names the hand."""
    if not pair_is_flag and _value(fields, "pair") not in ("", *_NO):
        return "pair"
    if _value(fields, "hand") and not block_of(_value(fields, "hand")):
        return "hand"
    if _value(fields, "total"):
        return "total"
    raise fields["move"].error("this row names no hand")


def _upcard_in(fields: _Fields) -> int:
    upcard = upcard_of(fields["upcard"].word)
    if upcard is None:
        raise fields["upcard"].fault("is not an upcard; write 2 to 10, or A")
    return upcard


def _with_pairs_by_card(pairs: list[HandEntry]) -> list[HandEntry]:
    """Where a hand's total is expected, pair 8 may be 8,8 or 4,4. The other pairs in the file show which is meant."""
    numbers = [int(entry.label.word) for entry in pairs]
    if not numbers or any(number % 2 or number > 22 for number in numbers):
        return pairs
    if not {12, 14, 16, 18, 20}.intersection(numbers):
        raise pairs[0].label.fault("could be a pair's card or its total; write it as 8,8")
    labels = [entry.label._replace(word=str(int(entry.label.word) // 2)) for entry in pairs]  # 2 and 22 give an ace
    return [entry._replace(label=label) for entry, label in zip(pairs, labels, strict=True)]


def _listed_entries(rows: list[tuple[_Fields, str | None]]) -> list[HandEntry]:
    """Gather the rows, each with the block that it lies in, into an entry for each hand."""
    pair_words = Counter(word for fields, _ in rows if (word := _value(fields, "pair")))
    # A 1 or a T that has the rows of only one hand is a pair of aces or of tens.
    are_cards = all(word in ("1", "t") and count < 2 * len(UPCARDS) for word, count in pair_words.items())
    pair_is_flag = set(pair_words) <= _YES | _NO and not are_cards
    by_hand: dict[tuple[str, str | None, str], list[_Fields]] = {}
    for fields, block in rows:
        role, kind = _label_role(fields, pair_is_flag), _kind_in(fields) or block
        is_aces = kind == "pair" and _value(fields, "soft") in _YES  # soft 12, which is not a pair of sixes
        by_hand.setdefault((role, kind, "a" if is_aces else _value(fields, role)), []).append(fields)
    entries: list[HandEntry] = []
    numbered_pairs: list[HandEntry] = []
    for (role, kind, word), hand_rows in by_hand.items():
        label, upcards = hand_rows[0][role]._replace(word=word), [_upcard_in(fields) for fields in hand_rows]
        may_be_total = kind == "pair" and word.isdecimal() and (role == "total" or pair_is_flag)
        group = numbered_pairs if may_be_total else entries
        group.append(HandEntry(label, kind, [fields["move"] for fields in hand_rows], upcards))
    return entries + _with_pairs_by_card(numbered_pairs)


def _is_text(line: SheetLine, fields: _Fields) -> bool:
    """Whether a line below the header is a note or a legend, rather than a cell of the chart."""
    if _is_comment(line):
        return True
    if upcard_of(fields["upcard"].word) and fields["move"].word:
        return False
    first, *rest = line.words
    if len(first.rstrip(":")) == 1 and (len(rest) == 1 or rest[:1] == ["="]) and legend_in(line):
        return True  # such as "0,stand" or "H = hit", whose sign could pass for a hand or a kind
    return not any(is_label(word) or word in KIND_PREFIXES for word in line.words)


def _may_be_flag(heading: SheetCell, lines: list[SheetLine]) -> bool:
    """Whether a column has so few values that it could say which hands are soft or pairs."""
    words = {line.at(heading.column).word for line in lines if line.cells[0].row > heading.row}
    return len(words - {heading.word}) in (2, 3)


def read_cell_list(lines: list[SheetLine], file_block: str | None) -> ChartPart:
    """Read a list of cells. ``file_block`` is the kind of hands that the file's name gives, if it gives one."""
    part, block = ChartPart(), file_block
    header: SheetLine | None = None
    columns: _Columns = {}
    rows = []
    for line in lines:
        if _is_list_header(line):
            header, columns = line, _columns_in(line)
        elif title_block := block_of(" ".join(line.words)):
            block = title_block
        elif header and not _is_text(line, fields := _fields_in(line, columns, header.filled[-1].column)):
            rows.append((fields, block))
        else:
            part.add_text(line)
    part.entries = _listed_entries(rows)
    if header and (unread := [heading for heading in header.filled if not _role_of(heading)][:10]):
        names = ", ".join(heading.quoted for heading in unread)
        part.notes.append(f"{unread[0].file}, columns not read: {names}.")
        part.unread_flags = [heading for heading in unread if _may_be_flag(heading, lines)]
    return part
