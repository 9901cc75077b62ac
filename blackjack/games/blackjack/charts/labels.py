"""The ways in which people name an upcard, a hand, and a block of hands. Every word here is in lower case."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable

from blackjack.games.blackjack.charts.sheet import Cell
from blackjack.games.blackjack.charts.user_chart import TOTALS
from blackjack.games.blackjack.coach.basic_strategy import Row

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


def rows_of(cell: Cell, block: str | None, s_is_pair: bool) -> list[Row]:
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


def kind_of(word: str, block: str | None = None) -> str | None:
    """The kind of hand that a label names in this block, if it names any."""
    ends = len(word) <= _LONGEST_LABEL and _first_and_last(_hand_and_cards(word)[0], block)
    return ends[0].kind if ends else None


def is_label(word: str) -> bool:
    return kind_of(word) is not None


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
