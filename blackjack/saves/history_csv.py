"""A history as CSV: each of its lines becomes a flat row for each player."""

from __future__ import annotations

import codecs
import csv
import io
from collections.abc import Iterable, Iterator, Sequence

from blackjack.codec import JsonObject

_FORMULA_STARTS = ("=", "+", "-", "@")
_BETWEEN_HANDS = " | "


def header(columns: Sequence[str], ascii_names: bool) -> bytes:
    """Excel needs a byte order mark to read UTF-8. Some other readers trip on it, so it comes only if it may matter."""
    mark = b"" if ascii_names else codecs.BOM_UTF8
    return mark + ",".join(columns).encode() + b"\r\n"


def rows(columns: Sequence[str], lines: Iterable[JsonObject]) -> bytes:
    """Text is in quotes, and numbers are not. A column that the game does not have is left empty."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    flat_rows = (row for line in lines for row in _flat_rows(line))
    writer.writerows([_cell(row.get(column, "")) for column in columns] for row in flat_rows)
    return text.getvalue().encode(errors="backslashreplace")


def _flat_rows(line: JsonObject) -> Iterator[JsonObject]:
    """A simulation's ``bot`` is the first seat's bot, or else a list with the bot of each seat."""
    named = line.get("bot", [""] * len(line["seats"]))
    bots = [named] if isinstance(named, str) else named
    for number, (bot, seat) in enumerate(zip(bots, line["seats"], strict=False)):
        hands = seat["hands"]
        cells = {
            field: _BETWEEN_HANDS.join([_words(hand[field]) for hand in hands if field in hand])
            for field in ("dealt", "held", "cards", "outcome")
        }
        totals = {"hands": len(hands), "bet_cents": sum(hand["bet_cents"] for hand in hands)}
        yield {**line, **seat, **cells, **totals, "bot": bot, "seat": number}


def _words(value: object) -> str:
    """A list's items with spaces between them, and an object's values as in ``name:500``."""
    if isinstance(value, list):
        return " ".join(map(_words, value))
    return ":".join(map(str, value.values())) if isinstance(value, dict) else str(value)


def _cell(value: object) -> int | str:
    """Text that a spreadsheet would run as a formula gets an apostrophe in front."""
    if isinstance(value, int):
        return value
    text = _words(value)
    return f"'{text}" if text.startswith(_FORMULA_STARTS) or text[:1].isspace() else text
