"""Money, and how it is read and written. An amount is a whole number of cents, and a bet is whole dollars."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence

MIN_BET = 5
FIRST_BET = 100
GRUBSTAKE = 2_000
GOAL = 10_000
MOST_DOLLARS = 10**12

# Patterns are compiled when first used, and not at launch.
_AMOUNT = r"\$?\s*(\d+|[1-9]\d{0,2}(?:,\d{3})+)(?:\.0{0,2})?\s*\$?"
_THOUSANDS = r"\$?\s*(?=\.?\d)(\d*)(?:\.(\d{1,3}))?\s*k"


def milestones(goal: int) -> list[int]:
    """The banks that are marked on the way to a goal, in the same unit as the goal."""
    return [goal * share // 100 for share in (30, 50, 75)]


def dollars(cents: int, always_cents: bool = False) -> str:
    """``$1,000``, ``$37.50``, ``-$5``."""
    whole, part = divmod(abs(cents), 100)
    return f"{'-' if cents < 0 else ''}${whole:,}" + (f".{part:02}" if part or always_cents else "")


def signed(cents: int, always_cents: bool = False) -> str:
    """As ``dollars``, with a plus on a gain."""
    return ("+" if cents > 0 else "") + dollars(cents, always_cents)


def brief(cents: int, room: int, write: Callable[[int], str] = dollars) -> str:
    """The amount in so many columns, rounded towards zero if it must be: ``$1,037``, ``$12k``, ``$3M``."""
    sign = -1 if cents < 0 else 1
    forms = [write(cents)]
    for size, letter in ((1, ""), (10**3, "k"), (10**6, "M"), (10**9, "B"), (10**12, "T"), (10**15, "Q")):
        if abs(cents) >= 100 * size:
            forms.append(write(sign * 100 * (abs(cents) // (100 * size))) + letter)
    return next((form for form in forms if len(form) <= room), forms[-1])


def in_one_style(
    amounts_cents: Sequence[int], room: int = 99, write: Callable[[int, bool], str] = dollars
) -> list[str]:
    """A column of amounts. All show their cents if any has some and there is room; otherwise none does."""
    with_cents = [write(cents, True) for cents in amounts_cents]
    if any(cents % 100 for cents in amounts_cents) and all(len(text) <= room for text in with_cents):
        return with_cents
    whole = [-(-cents // 100) * 100 if cents < 0 else cents // 100 * 100 for cents in amounts_cents]
    return [brief(cents, room, lambda amount: write(amount, False)) for cents in whole]


def read_bet(text: str, last: int, most: int) -> int:
    """As ``read_dollars``, and also ``2k``, ``1.5k``, ``half`` of the ``last`` bet, and ``all`` or ``max``."""
    text = text.strip().lower()
    if text in ("all", "max", "all in"):
        return most
    if text == "half":
        return last // 2
    if thousands := re.fullmatch(_THOUSANDS, text):
        return read_dollars(thousands[1] + (thousands[2] or "").ljust(3, "0"))
    return read_dollars(text)


def read_dollars(text: str) -> int:
    """Whole dollars as people type them: ``25``, ``$1,000``, ``50.00``."""
    found = re.fullmatch(_AMOUNT, text.strip())
    if not found:
        raise ValueError("Give a whole number of dollars, like 25 or $1,000.")
    digits = found[1].replace(",", "").lstrip("0") or "0"
    if len(digits) > 20 or int(digits) > MOST_DOLLARS:
        raise ValueError("Nobody has that much money.")
    return int(digits)


def bet_refusal(bet: object, bank_cents: int) -> str | None:
    """Why this bet, in dollars, may not be made from this bank; None if it may."""
    if type(bet) is not int:
        return f"A bet is a whole number of dollars (an int), not {bet!r}."
    if bet < MIN_BET:
        return f"The smallest bet is ${MIN_BET}."
    if bet * 100 > bank_cents:
        return f"That is more than the bank of {dollars(bank_cents)}."
    return None
