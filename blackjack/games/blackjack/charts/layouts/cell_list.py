"""A file with one row for each cell of the chart, under a header such as ``hand,upcard,action``."""

from __future__ import annotations

import re
from collections import Counter

from blackjack.games.blackjack.charts.labels import KIND_PREFIXES, block_of, is_label, upcard_of
from blackjack.games.blackjack.charts.layouts.hands_down import is_comment
from blackjack.games.blackjack.charts.layouts.hands_down import is_header as is_grid_header
from blackjack.games.blackjack.charts.layouts.part import ChartPart, Entry
from blackjack.games.blackjack.charts.moves import code_of, legend_in
from blackjack.games.blackjack.charts.sheet import Cell, Line
from blackjack.games.blackjack.coach.basic_strategy import UPCARDS

# What a column holds, and the headings that say so, once everything but their letters has been taken out.
_HEADINGS = {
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

_Columns = dict[str, int]  # by the keys of _HEADINGS
_Fields = dict[str, Cell]  # one row's cells, by the same keys


def _role_of(heading: Cell) -> str | None:
    letters = re.sub("[^a-z]", "", heading.word)
    return next((role for role, pattern in _HEADINGS.items() if re.fullmatch(pattern, letters)), None)


def _is_header(line: Line) -> bool:
    roles = set(map(_role_of, line.filled))
    return {"upcard", "move"} <= roles and bool({"hand", "total", "pair"} & roles)


def is_cell_list(lines: list[Line]) -> bool:
    """A grid's title may have the words of such a header too, so the file must also have no row of a grid."""
    move_counts = (sum(code_of(word) is not None for word in line.words) for line in lines)
    return any(map(_is_header, lines)) and not any(map(is_grid_header, lines)) and max(move_counts) < len(UPCARDS)


def _columns_in(header: Line) -> _Columns:
    columns: _Columns = {}
    for heading in header.filled:
        role = _role_of(heading)
        if role in columns:
            raise heading.fault(f"is a second column for the {role}; leave one out")
        if role:
            columns[role] = heading.column
    return columns


def _fields_in(line: Line, columns: _Columns, last_column: int) -> _Fields:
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


def _kind_of(fields: _Fields) -> str | None:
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


def _with_pairs_by_card(pairs: list[Entry]) -> list[Entry]:
    """Where a hand's total is expected, pair 8 may be 8,8 or 4,4. The other pairs in the file show which is meant."""
    numbers = [int(entry.label.word) for entry in pairs]
    if not numbers or any(number % 2 or number > 22 for number in numbers):
        return pairs
    if not {12, 14, 16, 18, 20}.intersection(numbers):
        raise pairs[0].label.fault("could be a pair's card or its total; write it as 8,8")
    labels = [entry.label._replace(word=str(int(entry.label.word) // 2)) for entry in pairs]  # 2 and 22 give an ace
    return [entry._replace(label=label) for entry, label in zip(pairs, labels, strict=True)]


def _entries_of(rows: list[tuple[_Fields, str | None]]) -> list[Entry]:
    """Gather the rows, each with the block that it lies in, into an entry for each hand."""
    pair_words = Counter(word for fields, _ in rows if (word := _value(fields, "pair")))
    # A 1 or a T that has the rows of only one hand is a pair of aces or of tens.
    are_cards = all(word in ("1", "t") and count < 2 * len(UPCARDS) for word, count in pair_words.items())
    pair_is_flag = set(pair_words) <= _YES | _NO and not are_cards
    by_hand: dict[tuple[str, str | None, str], list[_Fields]] = {}
    for fields, block in rows:
        role, kind = _label_role(fields, pair_is_flag), _kind_of(fields) or block
        is_aces = kind == "pair" and _value(fields, "soft") in _YES  # soft 12, which is not a pair of sixes
        by_hand.setdefault((role, kind, "a" if is_aces else _value(fields, role)), []).append(fields)
    entries: list[Entry] = []
    numbered_pairs: list[Entry] = []
    for (role, kind, word), hand_rows in by_hand.items():
        label, upcards = hand_rows[0][role]._replace(word=word), [_upcard_in(fields) for fields in hand_rows]
        may_be_total = kind == "pair" and word.isdecimal() and (role == "total" or pair_is_flag)
        group = numbered_pairs if may_be_total else entries
        group.append(Entry(label, kind, [fields["move"] for fields in hand_rows], upcards))
    return entries + _with_pairs_by_card(numbered_pairs)


def _is_text(line: Line, fields: _Fields) -> bool:
    """Whether a line below the header is a note or a legend, rather than a cell of the chart."""
    if is_comment(line):
        return True
    if upcard_of(fields["upcard"].word) and fields["move"].word:
        return False
    first, *rest = line.words
    if len(first.rstrip(":")) == 1 and (len(rest) == 1 or rest[:1] == ["="]) and legend_in(line):
        return True  # such as "0,stand" or "H = hit", whose sign could pass for a hand or a kind
    return not any(is_label(word) or word in KIND_PREFIXES for word in line.words)


def _may_be_flag(heading: Cell, lines: list[Line]) -> bool:
    """Whether a column has so few values that it could say which hands are soft or pairs."""
    words = {line.at(heading.column).word for line in lines if line.cells[0].row > heading.row}
    return len(words - {heading.word}) in (2, 3)


def read_cell_list(lines: list[Line], file_block: str | None) -> ChartPart:
    """``file_block`` is the kind of hands that the file's name gives, if it gives one."""
    part, block = ChartPart(), file_block
    header: Line | None = None
    columns: _Columns = {}
    rows = []
    for line in lines:
        if _is_header(line):
            header, columns = line, _columns_in(line)
        elif title_block := block_of(" ".join(line.words)):
            block = title_block
        elif header and not _is_text(line, fields := _fields_in(line, columns, header.filled[-1].column)):
            rows.append((fields, block))
        else:
            part.add_text(line)
    part.entries = _entries_of(rows)
    if header and (unread := [heading for heading in header.filled if not _role_of(heading)][:10]):
        names = ", ".join(heading.quoted for heading in unread)
        part.notes.append(f"{unread[0].file}, columns not read: {names}.")
        part.unread_flags = [heading for heading in unread if _may_be_flag(heading, lines)]
    return part
