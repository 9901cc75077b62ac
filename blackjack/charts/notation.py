"""The notation of people's charts: how a file splits into cells, and how those name hands, upcards and moves."""

from __future__ import annotations

import csv
import json
import os
import re
import unicodedata
from bisect import bisect_left
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from blackjack.coach.strategy import TOTALS, Row

# From a file to lines of cells, whatever separates them

_MOST_BYTES = 1_000_000
_MOST_CELLS = 50_000
_MOST_LINES_IN_A_ROW = 200  # when quoted cells hold line breaks
_MOST_CELL_CHARACTERS = 2000  # the rest of a longer cell is not looked at
_SEPARATORS = ";|,\t"
_SEPARATORS_IN_A_ROW = 9  # at least, between the moves for ten upcards
_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_JSON = re.compile(r'(?:[\[{]\s*)+(?:"[^"]*"|\d+)\s*[:,].*[\]}]', re.DOTALL)  # but not a title such as [[Mine]]
_INVISIBLE = re.compile("[\ufeff\u200b-\u200f\u2060]")
_PLAIN_PUNCTUATION = str.maketrans(dict.fromkeys("‐‑‒–—−", "-") | {"≤": "<=", "≥": ">=", "’": "'", "“": '"', "”": '"'})


class ChartError(ValueError):
    """An error that says in one line what is wrong with a chart's file."""


def shown(text: str, most: int = 30) -> str:
    """Text from a file, made fit for a message: cut short, and with nothing that a terminal takes as a command."""
    text = "".join(char if char.isprintable() else "?" for char in text[: most + 1])
    return text if len(text) <= most else text[: most - 3] + "..."


class SheetCell(NamedTuple):
    """One cell of a chart's file, which knows where it is, so that an error can say so."""

    file: str
    row: int  # from 1, as a spreadsheet counts
    column: int  # from 1
    text: str  # as written
    word: str  # for matching: in lower case, with plain punctuation and single spaces

    @property
    def quoted(self) -> str:
        return f"'{shown(self.text)}'"

    def error(self, cause: str) -> ChartError:
        return ChartError(f"{self.file}, row {self.row}, cell {self.column}: {cause}")

    def fault(self, cause: str) -> ChartError:
        """An error whose sentence begins with the cell's own text."""
        return self.error(f"{self.quoted} {cause}")


class SheetLine(NamedTuple):
    """A row of the file that has something in it."""

    cells: list[SheetCell]
    spaced: bool  # whether its cells are separated by spaces alone

    @property
    def filled(self) -> list[SheetCell]:
        return [cell for cell in self.cells if cell.word]

    @property
    def words(self) -> list[str]:
        return [cell.word for cell in self.cells if cell.word]

    def at(self, column: int) -> SheetCell:
        """The cell in this column, which is empty if the line is too short to have one."""
        index = bisect_left(self.cells, column, key=lambda cell: cell.column)
        if index < len(self.cells) and self.cells[index].column == column:
            return self.cells[index]
        return self.cells[0]._replace(column=column, text="", word="")

    def joined(self, cells: list[SheetCell]) -> SheetCell:
        """These cells as one. A label such as ``A,7`` comes as two cells if it was not quoted."""
        text = (" " if self.spaced else ",").join(cell.text for cell in cells)
        return cells[0]._replace(text=text, word=" ".join(cell.word for cell in cells))


def _read_bytes(path: str, name: str) -> bytes:
    if os.path.exists(path) and not os.path.isfile(path):  # opening a pipe or a device could wait for ever
        raise ChartError(f"{name}: is not a regular file")
    try:
        with open(path, "rb") as file:
            data = file.read(_MOST_BYTES + 1)
    except OSError as error:
        raise ChartError(f"{name}: cannot be read: {error.strerror}") from error
    if len(data) > _MOST_BYTES:
        raise ChartError(f"{name}: is over 1 MB, which is too big for a chart")
    return data


def _text(data: bytes, name: str) -> str:
    if data.startswith(_WORKBOOK_STARTS):
        raise ChartError(f"{name}: is a workbook, not text; save it as CSV")
    encoding = json.detect_encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:  # Excel on Windows saves in a code page
        text = data.decode("cp1252" if encoding == "utf-8" else encoding, errors="replace")
    text = _INVISIBLE.sub("", text).rstrip("\0\x1a")
    is_garbled = text.count("\N{REPLACEMENT CHARACTER}") > len(text) // 10
    if "\0" in text or is_garbled:
        raise ChartError(f"{name}: is not text; save the chart as CSV")
    if _JSON.fullmatch(text.strip()):
        raise ChartError(f"{name}: is JSON; give CSV, with a row for each hand, as 'blackjack chart --csv' writes it")
    return text


def _separator(texts: list[str]) -> str | None:
    """The character that separates the cells of these lines. None if spaces do."""

    def lines_with(least: int) -> dict[str, int]:
        return {separator: sum(text.count(separator) >= least for text in texts) for separator in _SEPARATORS}

    wide, narrow = lines_with(_SEPARATORS_IN_A_ROW), lines_with(2)
    best_wide, best_narrow = max(wide, key=wide.__getitem__), max(narrow, key=narrow.__getitem__)
    # A file with few columns, such as hand,upcard,action, has many lines. One wide line in it is only a note.
    most_lines = max(sum(bool(text.strip()) for text in texts) // 2, 9)
    if wide[best_wide] < 2 and narrow[best_narrow] > most_lines:
        return best_narrow
    return best_wide if wide[best_wide] else None


def _first_record(texts: list[str], separator: str) -> tuple[list[str], int]:
    """The cells of the CSV record that begins on the first of these lines, and how many lines it takes.

    A stray quotation mark would make one cell of all the rows up to the next. So a record goes on past its first line
    only if its quoting is sound, it has several cells, and no cell looks as if it held a row.
    """
    try:
        reader = csv.reader((text + "\n" for text in texts), delimiter=separator, skipinitialspace=True, strict=True)
        cells = next(reader)
        holds_a_row = any(cell.count(separator) >= _SEPARATORS_IN_A_ROW for cell in cells)
        if reader.line_num > 1 and sum(map(bool, cells)) > 1 and not holds_a_row:
            return cells, reader.line_num
    except csv.Error:
        pass
    try:
        return next(csv.reader([texts[0].rstrip(separator)], delimiter=separator, skipinitialspace=True), []), 1
    except csv.Error:  # a cell is too long for csv
        return texts[:1], 1


def _records(texts: list[str], separator: str | None) -> Iterator[list[str]]:
    start = 0
    while start < len(texts):
        if separator is None or not texts[start]:
            cells, length = texts[start].split(), 1
        else:
            cells, length = _first_record(texts[start : start + _MOST_LINES_IN_A_ROW], separator)
        yield cells
        start += length


def _word(text: str) -> str:
    plain = unicodedata.normalize("NFKC", text[:_MOST_CELL_CHARACTERS]).translate(_PLAIN_PUNCTUATION)
    word = " ".join(plain.lower().split())
    return word.removeprefix('="').strip("\"'*. ")  # a spreadsheet keeps 8-8 from becoming a date as ="8-8"


def read_sheet(path: str) -> list[SheetLine]:
    """The lines that have anything in them, without the columns that are blank all the way down."""
    name = shown(path, 200)
    texts = re.split(r"\r\n|\r|\n", _text(_read_bytes(path, name), name))
    separator = _separator(texts)
    lines, cell_count = [], 0
    for row, record in enumerate(_records(texts, separator), 1):
        cell_count += len(record)
        if cell_count > _MOST_CELLS:
            raise ChartError(f"{name}: has over {_MOST_CELLS:,} cells, which is too many for a chart")
        cells = [
            SheetCell(name, row, column, " ".join(text.split()), _word(text)) for column, text in enumerate(record, 1)
        ]
        if any(cell.word for cell in cells):
            lines.append(SheetLine(cells, spaced=separator is None))
    used_columns = {cell.column for line in lines if len(line.filled) >= 10 for cell in line.filled}
    return [
        line._replace(cells=[cell for cell in line.cells if cell.word or cell.column in used_columns]) for line in lines
    ]


# The ways in which people name an upcard, a hand, and a block of hands. Every word here is in lower case.

_LONGEST_LABEL = 40
_NAMES = ("ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_VALUES = {word: value for value, name in enumerate(_NAMES, 1) for word in (name, str(value))}
_VALUES |= {"a": 1, "11": 1, "sixe": 6}  # "sixe" is what is left of "sixes"
_VALUES |= dict.fromkeys(("t", "j", "q", "k", "jack", "queen", "king"), 10)
_CARD = "|".join(sorted(_VALUES, key=len, reverse=True))
_KINDS = {"hard": "hard", "soft": "soft"} | dict.fromkeys(("pair", "pairs", "split", "splits", "splitting"), "pair")
KIND_PREFIXES = _KINDS | {"h": "hard", "n": "hard", "s": "soft", "p": "pair"}
_TITLE_FILLER = {"total", "totals", "hand", "hands", "player", "your", "dealer", "upcard", "table", "chart", "strategy"}

_WORD = re.compile(r"[^\W_]+")
_AROUND_UPCARD = re.compile(r"^(?:dealer|upcard|vs|v|d)(?![a-z])|\.0+$")
_BRACKETED_LEGEND = re.compile(r"[\[(].*=.*")
_KIND_FIRST = re.compile(rf"({'|'.join(sorted(KIND_PREFIXES, key=len, reverse=True))})[ _:-]*(?:of )?(.+)")
_KIND_LAST = re.compile(r"^(.+) (hard|soft|pair)$")
_ACE_AND_TOTAL = re.compile(r"a(1[2-9]|2[01])")  # a18
_PLURAL = re.compile(rf"({_CARD})'?s")  # 8s, aces
_TWO_CARDS = re.compile(rf"({_CARD})(:| ?[,/+&_-]? ?)({_CARD})")  # A:9, but not the legend "A: ace"
_AND_HIGHER = re.compile(r"(.+?) ?(?:\+|(?:or|and|&) (?:more|up|over|above|higher))")
_AND_LOWER = re.compile(r"(.+?) ?(?:-|(?:or|and|&) (?:less|under|below|lower))")
_RANGE_DASH = re.compile(r" ?(?:-|\.\.|to) ?")
_WITH_CARDS = re.compile(r"(.+?),? (?:with )?([34])[ -]cards?")
_S_AND_CARD = re.compile(r"s([2-9]|10|11|a|t)")  # some charts mean "split" by the s, and others "soft"
_MONTH = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
# 8-Aug, Aug 8, 8/8/2024, or a spreadsheet's serial number for a day.
_DATE = re.compile(rf"\d+[-/. ]+(?:{_MONTH}).*|(?:{_MONTH})\w*[-/. ]+\d.*|\d+[-/.]\d+[-/.]\d+.*|[34]\d{{4}}")
# #NAME? and #REF! in any language, #N/A, the #### of a narrow column, or LibreOffice's Err:502.
_SPREADSHEET_ERROR = re.compile(r"#\S+[?!]|#n[/.]?[abdv]|#{3,}|err:\d+")


def upcard_of(word: str) -> int | None:
    """The value of an upcard such as ``A``, ``vs 7``, ``Queen`` or ``10/J/Q/K``. None for any other word."""
    values = {_VALUES.get(part) for part in _WORD.findall(_AROUND_UPCARD.sub("", word))}
    return values.pop() if len(values) == 1 else None


def block_of(title: str) -> str | None:
    """The kind of hands under a title such as ``Soft totals``. ``Dealer hits soft 17`` names none."""
    words = set(_WORD.findall(_BRACKETED_LEGEND.sub("", title))) - _TITLE_FILLER
    kinds = {_KINDS.get(word) for word in words}
    return kinds.pop() if len(kinds) == 1 else None


def block_of_file(name: str) -> str | None:
    """The kind of hands in a file with a name such as ``my_soft.csv``."""
    without_rules = re.sub(r"soft[\W_]*17|(?:no|after)[\W_]*split", "", name.lower())
    return block_of(" ".join(word for word in re.findall(r"[a-z]+", without_rules) if word in _KINDS))


def is_spreadsheet_error(word: str) -> bool:
    return bool(_SPREADSHEET_ERROR.fullmatch(word))


def _hand(label: str, block: str | None) -> Row | None:
    """The one hand that a label names. Its total may be out of range, as the start of ``2-8`` is."""
    if match := _KIND_FIRST.fullmatch(_KIND_LAST.sub(r"\2 \1", label)):
        kind = KIND_PREFIXES[match[1]]
        row = _hand_without_kind(match[2], kind)
        if row and row.kind == kind:
            return row
    return _hand_without_kind(label, block)


def _hand_without_kind(label: str, kind: str | None) -> Row | None:
    """The hand for a label that does not say its kind. A bare number is of the given ``kind``, or else hard."""
    if kind == "pair" and label in _VALUES:
        return Row("pair", _VALUES[label])
    if re.fullmatch("[0-9]{1,2}", label) and int(label) <= 21:
        return None if kind == "pair" else Row(kind or "hard", int(label))
    if match := _ACE_AND_TOTAL.fullmatch(label):
        return Row("soft", int(match[1]))
    if match := _PLURAL.fullmatch(label):
        return Row("pair", _VALUES[match[1]])
    if match := _TWO_CARDS.fullmatch(label):
        first, joiner, second = match.groups()
        low, high = sorted((_VALUES[first], _VALUES[second]))
        if low == high:
            return Row("pair", low)
        names_an_ace = first.startswith("a") or second.startswith("a")
        ace_as_eleven = first == "11" and (kind == "soft" or joiner.strip() in ("", ","))  # but 11-12 is a range
        if names_an_ace or ace_as_eleven:
            return Row("soft", 11 + high)
    return None


def _comparisons_in_words(label: str) -> str:
    """Rewrite ``<= 8`` and ``< 9`` as ``8 or less``, and ``>= 17`` and ``> 16`` as ``17+``. A kind may go first."""
    label = re.sub(r"^([a-z]+ )?(?:<= ?|up to )(.+)", r"\1\2 or less", label)
    label = re.sub(r"^([a-z]+ )?>= ?(.+)", r"\1\2+", label)
    if match := re.fullmatch(r"([a-z]+ |)([<>]) ?([0-9]+)", label):
        kind, sign, total = match.groups()
        return f"{kind}{int(total) - 1} or less" if sign == "<" else f"{kind}{int(total) + 1}+"
    return label


def _first_and_last(label: str, block: str | None) -> tuple[Row, Row] | None:
    """The first and the last of the hands that a label names."""
    if row := _hand(label, block):
        return row, row
    label = _comparisons_in_words(label)
    if (match := _AND_HIGHER.fullmatch(label)) and (row := _hand(match[1], block)) and row.kind != "pair":
        return row, row._replace(total=TOTALS[row.kind][-1])
    if (match := _AND_LOWER.fullmatch(label)) and (row := _hand(match[1], block)) and row.kind != "pair":
        return row._replace(total=min(TOTALS[row.kind][0], row.total)), row
    for dash in _RANGE_DASH.finditer(label):
        first = _hand(label[: dash.start()], block)
        last = first and _hand(label[dash.end() :], first.kind)
        if first and last and first.kind == last.kind:
            if first.kind == "pair" and 1 in (first.total, last.total):  # the ace may be high or low
                return None
            return min(first, last), max(first, last)
    return None


def _hand_and_cards(word: str) -> tuple[str, int]:
    """A label without its brackets or a spreadsheet's ``.0``, and the number of cards that it asks for."""
    label = re.sub(r"\.0+$", "", " ".join(re.sub(r"[\[\]()]", " ", word).split()))
    match = _WITH_CARDS.fullmatch(label)
    return (match[1], int(match[2])) if match else (label, 2)


def rows_of(cell: SheetCell, block: str | None, s_is_pair: bool) -> list[Row]:
    """The rows that a label stands for, in a block of this kind. Raises ChartError if it names no hand.

    The list is empty for a hand that never has a choice: a blackjack, or hard 2 or 3, which cannot occur.
    """
    no_hand = cell.fault("is not a hand; write it as hard 16, soft 18 or pair 8")
    if len(cell.word) > _LONGEST_LABEL:
        raise no_hand
    if cell.word in ("bj", "blackjack"):
        return []
    if any(map(is_spreadsheet_error, cell.word.split())):
        raise cell.fault("is a spreadsheet's error in place of a hand; write the hand as pair 8 or hard 16")
    if _DATE.fullmatch(cell.word) and not _first_and_last(cell.word, block):
        raise cell.fault("looks like a hand that a spreadsheet made into a date; write it as pair 8 or hard 5-8")
    label, cards = _hand_and_cards(cell.word)
    if match := _S_AND_CARD.fullmatch(label):
        if not (s_is_pair or block == "pair"):
            raise cell.fault("could be a soft hand or a pair; write it as soft 18 or pair 8")
        label = f"pair {match[1]}"
    ends = _first_and_last(label, block)
    if not ends:
        raise no_hand
    first, last = ends
    if first.kind == "soft" and min(first.total, last.total) < 12:
        raise cell.fault("is not a soft total; write it as soft 18 or A,7")
    if first.kind == "hard" and last.total in (2, 3):
        return []
    totals = [total for total in TOTALS[first.kind] if first.total <= total <= last.total]
    if not totals or (first.kind == "pair" and cards > 2):
        raise no_hand
    return [Row(first.kind, total, cards) for total in totals]


def kind_of_label(word: str, block: str | None = None) -> str | None:
    """The kind of hand that a label names in this block, if it names any."""
    ends = len(word) <= _LONGEST_LABEL and _first_and_last(_hand_and_cards(word)[0], block)
    return ends[0].kind if ends else None


def is_label(word: str) -> bool:
    return kind_of_label(word) is not None


def describe_numbers(numbers: Iterable[int]) -> str:
    """Such as ``4-8, 17``."""
    runs: list[list[int]] = []
    for number in sorted(numbers):
        if runs and runs[-1][-1] == number - 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    return ", ".join(str(run[0]) if len(run) == 1 else f"{run[0]}-{run[-1]}" for run in runs)


def describe_hands(rows: Collection[Row]) -> str:
    """Such as ``hard 4-21; pair 2-10, A``."""
    parts = []
    for cards, kind in sorted({(row.cards, row.kind) for row in rows}):
        totals = {row.total for row in rows if (row.cards, row.kind) == (cards, kind)}
        names = filter(None, (describe_numbers(totals - {1}), "A" if 1 in totals else ""))
        parts.append(f"{kind} {', '.join(names)}" + (f" with {cards} cards" if cards > 2 else ""))
    return "; ".join(parts)


# The ways in which people write a move, and the legends in which they explain signs of their own

MOVE_WORDS = {"H": "hit", "S": "stand", "D": "double", "P": "split", "R": "surrender", "N": "go by the total"}
_SPELLINGS = {
    "H": "h hit draw",
    "S": "s stand stay stick",
    "D": "d dd db dbl double",
    "P": "p sp spl split y yes",
    "R": "r u sr su sur surr surrender",
    "N": "n no",
}
_LETTERS = {word: letter for letter, words in _SPELLINGS.items() for word in words.split()}
_TWO_MOVE_CODES = ("Dh", "Ds", "Rh", "Rs", "Rp", "Ph", "Ps", "Pd", "Pn")
_WRITTEN_TOGETHER = {code.lower(): code for code in _TWO_MOVE_CODES if code != "Pn"}
_WRITTEN_TOGETHER |= {"uh": "Rh", "us": "Rs", "up": "Rp"}
_FILLER = re.compile(r"\b(?:if not|if|when|allowed|possible|permitted|otherwise|else|or|then|down|the|pair|always)\b")
_DO_NOT_SPLIT = re.compile(r"\b(?:don'?t|do not|no|never) split|^(?:don'?t|do not)$")
_IF_DOUBLE_AFTER_SPLIT = re.compile(r"\b(?:only )?if (?:das|doubl\w+ after (?:a )?split\w*)(?: is)?(?: offered)?")
# The start of a legend's entry: a sign of up to four characters, and then =, : or a spaced dash.
_SIGN = re.compile(r"(?<![^\s,;(\[{#])([^\s=:,;(\[{#]{1,4}) ?(?:=|:| - ) ?")
_LONGEST_SIGN = 4
_MOST_LEGEND_CELLS = 60
_ENOUGH_MOVES = 8  # this many are meant as the moves for all ten upcards


def code_of(word: str) -> str | None:
    """The code for a move in common use; None for anything else. A bare ``D`` or ``R`` gets no fallback here."""
    if word in _WRITTEN_TOGETHER:
        return _WRITTEN_TOGETHER[word]
    word = _DO_NOT_SPLIT.sub("n", word)
    word, needs_double_after_split = _IF_DOUBLE_AFTER_SPLIT.subn(" ", word)
    parts = re.sub(r"[/,;().-]", " ", _FILLER.sub(" ", word)).split()
    if not parts or any(part not in _LETTERS for part in parts):
        return None
    code = "".join(_LETTERS[part] for part in parts).capitalize()
    if needs_double_after_split:
        if code == "P":
            return "Pn"
        return code if code in _TWO_MOVE_CODES and code[0] == "P" else None
    if len(code) == 1:
        return code
    # "split/hit" is not read, as it may mean "split if that is allowed" or "split if I may then double".
    return code if code in _TWO_MOVE_CODES and parts[0] != "split" else None


def look_like_moves(words: list[str]) -> bool:
    """Whether these words are mostly moves in common use, or else a few short signs that repeat as moves do."""
    moves = [word for word in words if code_of(word)]
    signs = [word for word in words if code_of(word) or (len(word) <= _LONGEST_SIGN and word.strip("-:=_+"))]
    found = signs if len(set(signs)) <= len(signs) / 2 else moves
    return len(found) >= _ENOUGH_MOVES and len(found) > len(words) / 2


def legend_in(line: SheetLine) -> list[tuple[str, str]]:
    """Each sign that a line explains, with its meaning: ``X = hit``, ``X: hit``, or the two in cells side by side."""
    words = line.words
    if not words or len(words) > _MOST_LEGEND_CELLS:
        return []
    _, *signs_and_meanings = _SIGN.split((" " if line.spaced else ", ").join(words))
    if signs_and_meanings:
        signs, meanings = signs_and_meanings[::2], signs_and_meanings[1::2]
        tidied = (re.sub(r"\b(?:legend|key)\b", "", meaning).strip(' ,;.|"[]{})') for meaning in meanings)
        return list(zip(signs, tidied, strict=True))
    if words[0].strip(":") in ("legend", "key", "#"):
        words = words[1:]
    entries = list(zip(words[::2], words[1::2], strict=False))
    are_explained = all(len(sign) <= _LONGEST_SIGN and len(meaning) > max(len(sign), 2) for sign, meaning in entries)
    return entries if are_explained and len(words) % 2 == 0 else []


def legend_beside(line: SheetLine) -> SheetLine:
    """The notes in a row of moves that begin as ``X = hit`` does."""
    return line._replace(cells=[cell for cell in line.filled if "=" in cell.word and _SIGN.match(cell.word)])


def _describe_code(code: str) -> str:
    """Such as ``double or else hit``."""
    if code.startswith("P") and len(code) > 1:
        return f"split if it may then be doubled, else {MOVE_WORDS[code[1].upper()]}"
    return " or else ".join(MOVE_WORDS[letter] for letter in code.upper())


def _code_meant(sign: str, meaning: str) -> str | None:
    """``D = double on two cards, else hit`` is not a move that we know, but it begins as the usual meaning does."""
    usual = code_of(sign)
    if code_of(meaning) or not (usual and meaning.startswith(MOVE_WORDS[usual[0]])):
        return code_of(meaning)
    second_choice = re.search(r"\b(?:else|otherwise|if not)\b.*", meaning)
    return (second_choice and code_of(f"{usual[0].lower()} {second_choice[0]}")) or usual


class Signs:
    """The meanings of the words for moves in one chart. A legend's meaning comes before the usual one."""

    def __init__(self, legend: Iterable[tuple[str, str]]) -> None:
        self._legend: dict[str, str | None] = {}  # None for a sign that has no plain meaning, or two
        for sign, meaning in legend:
            code = _code_meant(sign, meaning)
            self._legend[sign] = code if self._legend.get(sign, code) == code else None
        self._used: dict[str, str] = {}  # the code of each sign that has been met

    def code_or_none(self, sign: str) -> str | None:
        return self._legend[sign] if sign in self._legend else code_of(sign)

    def code(self, cell: SheetCell) -> str:
        if code := self._used.get(cell.word) or self.code_or_none(cell.word):
            self._used[cell.word] = code
            return code
        if not cell.word:
            raise cell.error("is empty, and needs a move")
        if cell.word in self._legend:
            raise cell.error(f"the legend does not give {cell.quoted} one plain meaning, such as hit or double/stand")
        cause = "is a number, which could mean any move" if cell.word.isdigit() else "is not a move in common use"
        raise cell.fault(f"{cause}; write H, S, D, P or R, or add a line such as '{shown(cell.text)} = hit'")

    def note(self) -> str:
        meanings = (f"'{shown(sign)}' {_describe_code(code)}" for sign, code in sorted(self._used.items()))
        return f"Moves: {'; '.join(meanings)}."
