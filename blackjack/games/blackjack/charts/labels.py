"""The ways in which people name an upcard, a hand, and a block of hands."""

from __future__ import annotations

import re

from blackjack.games.blackjack.charts.user_chart import TOTALS
from blackjack.games.blackjack.coach.basic_strategy import Row

_NAMES = ("ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_VALUES = {word: value for value, name in enumerate(_NAMES, 1) for word in (name, str(value))}
_VALUES |= {"a": 1, "11": 1, "sixe": 6} | dict.fromkeys(("t", "j", "q", "k", "jack", "queen", "king"), 10)
_CARD = "|".join(sorted(_VALUES, key=len, reverse=True))
_KINDS = {"hard": "hard", "soft": "soft"} | dict.fromkeys(("pair", "pairs", "split", "splits", "splitting"), "pair")
_PREFIXES = _KINDS | {"h": "hard", "n": "hard", "s": "soft", "p": "pair"}
_PREFIXED = re.compile(rf"({'|'.join(sorted(_PREFIXES, key=len, reverse=True))})[ _:-]*(?:of )?(.+)")
_MONTH = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_DATE = re.compile(rf"\d+[-/. ]+(?:{_MONTH}).*|(?:{_MONTH})\w*[-/. ]+\d.*|\d+[-/.]\d+[-/.]\d+.*|[34]\d{{4}}")
_NO_HAND = "is not a hand; write it as hard 16, soft 18 or pair 8"


def upcard_of(word: str) -> int | None:
    """The value of the upcard at the head of a column, such as ``A``, ``vs 7``, ``Queen`` or ``10/J/Q/K``."""
    parts = re.findall(r"[^\W_]+", re.sub(r"^(?:dealer|upcard|vs|v|d)(?![a-z])|\.0+$", "", word))
    values = {_VALUES.get(part) for part in parts}
    return values.pop() if len(values) == 1 else None


def block_of(title: str) -> str | None:
    """The kind of hands under a title such as ``Soft totals``. ``Dealer hits soft 17`` names none."""
    words = set(re.findall(r"[^\W_]+", title))
    words -= {"total", "totals", "hand", "hands", "player", "your", "dealer", "upcard", "table", "chart", "strategy"}
    kinds = {_KINDS.get(word) for word in words}
    return kinds.pop() if len(kinds) == 1 else None


def block_of_file(name: str) -> str | None:
    """The kind of hands in a file with a name such as ``my_soft.csv``."""
    words = re.findall(r"[a-z]+", re.sub(r"soft[\W_]*17|(?:no|after)[\W_]*split", "", name.lower()))
    kinds = {_KINDS[word] for word in words if word in _KINDS}
    return kinds.pop() if len(kinds) == 1 else None


def _hand(label: str, kind: str | None) -> Row | None:
    """One hand. A total may be out of range, as the end of ``2-8`` is."""
    if match := _PREFIXED.fullmatch(label):
        named = _PREFIXES[match[1]]
        if (row := _bare_hand(match[2], named)) and row.kind == named:
            return row
    if (match := re.fullmatch(r"(.+) (hard|soft|pair)", label)) and (row := _bare_hand(match[1], match[2])):
        return row if row.kind == match[2] else None
    return _bare_hand(label, kind)


def _bare_hand(label: str, kind: str | None) -> Row | None:
    if kind == "pair" and label in _VALUES:
        return Row("pair", _VALUES[label])
    if re.fullmatch("[0-9]{1,2}", label) and int(label) <= 21:
        return None if kind == "pair" else Row(kind or "hard", int(label))
    if match := re.fullmatch(r"a(1[2-9]|2[01])", label):
        return Row("soft", int(match[1]))
    if match := re.fullmatch(rf"({_CARD})'?s", label):
        return Row("pair", _VALUES[match[1]])
    if match := re.fullmatch(rf"({_CARD})( ?[,/+&_-]? ?)({_CARD})", label):
        low, high = sorted((_VALUES[match[1]], _VALUES[match[3]]))
        if low == high:
            return Row("pair", low)
        if low == 1 and "a" in (match[1][0], match[3][0]):
            return Row("soft", 11 + high)
        if low == 1 and match[1] == "11" and (kind == "soft" or match[2].strip() in ("", ",")):
            return Row("soft", 11 + high)
    return None


def _span(label: str, kind: str | None) -> tuple[Row, Row] | None:
    """The first and last of the hands in a label."""
    if row := _hand(label, kind):
        return row, row
    label = re.sub(r"^([a-z]+ )?(?:<= ?|up to )(.+)", r"\1\2 or less", label)
    label = re.sub(r"^([a-z]+ )?>= ?(.+)", r"\1\2+", label)
    label = re.sub(r"^([a-z]+ )?< ?([0-9]+)$", lambda m: f"{m[1] or ''}{int(m[2]) - 1} or less", label)
    label = re.sub(r"^([a-z]+ )?> ?([0-9]+)$", lambda m: f"{m[1] or ''}{int(m[2]) + 1}+", label)
    for pattern, end in (
        (r"(.+?) ?(?:\+|(?:or|and|&) (?:more|up|over|above|higher))", -1),
        (r"(.+?) ?(?:-|(?:or|and|&) (?:less|under|below|lower))", 0),
    ):
        if (match := re.fullmatch(pattern, label)) and (row := _hand(match[1], kind)) and row.kind != "pair":
            other = row._replace(total=TOTALS[row.kind][end])
            return (row, other) if end else (other, row)
    for dash in re.finditer(r" ?(?:-|\.\.|to) ?", label):
        first = _hand(label[: dash.start()], kind)
        last = first and _hand(label[dash.end() :], first.kind)
        if first and last and first.kind == last.kind:
            if first.kind == "pair" and 1 in (first.total, last.total):  # the ace may be high or low
                return None
            return min(first, last), max(first, last)
    return None


def rows_of(label: str, kind: str | None = None, s_is_pair: bool = False) -> list[Row]:
    """The rows that a label stands for, in a block of this ``kind``. ValueError gives the cause if there are none."""
    if len(label) > 40:
        raise ValueError(_NO_HAND)
    if label in ("bj", "blackjack"):  # there is nothing to decide
        return []
    if _DATE.fullmatch(label) and not _span(label, kind):
        raise ValueError("looks like a hand that a spreadsheet made into a date; write it as pair 8 or hard 5-8")
    label, cards = re.sub(r"\.0+$", "", " ".join(re.sub(r"[\[\]()]", " ", label).split())), 2
    if match := re.fullmatch(r"(.+?),? (?:with )?([34])[ -]cards?", label):
        label, cards = match[1], int(match[2])
    if match := re.fullmatch(r"s([2-9]|10|11|a|t)", label):
        if not (s_is_pair or kind == "pair"):
            raise ValueError("could be a soft hand or a pair; write it as soft 18 or pair 8")
        label = f"pair {match[1]}"
    if span := _span(label, kind):
        first, last = span
        totals = [total for total in TOTALS[first.kind] if first.total <= total <= last.total]
        if first.kind == "soft" and min(first.total, last.total) < 12:
            raise ValueError("is not a soft total; write it as soft 18 or A,7")
        if totals and (cards == 2 or first.kind != "pair"):
            return [Row(first.kind, total, cards) for total in totals]
    raise ValueError(_NO_HAND)


def is_label(word: str) -> bool:
    """Whether this could name a hand, in a block of any kind."""
    return word[:1] != "#" and len(word) <= 40 and bool(_span(word.strip("[]()"), None))
