"""Money is a whole number of cents. Bets are whole dollars. This module reads and writes both."""

from __future__ import annotations

import re

MIN_BET = 5
FIRST_BET = 100
GRUBSTAKE = 2_000
GOAL = 10_000
MOST_DOLLARS = 10**12

_AMOUNT = re.compile(r"\$?\s*(\d+|[1-9]\d{0,2}(?:,\d{3})+)(?:\.0{0,2})?\s*\$?")


def dollars(cents: int, always_cents: bool = False) -> str:
    """``$1,000``, ``$37.50``, ``-$5``."""
    whole, part = divmod(abs(cents), 100)
    return f"{'-' if cents < 0 else ''}${whole:,}" + (f".{part:02}" if part or always_cents else "")


def signed(cents: int, always_cents: bool = False) -> str:
    """As ``dollars``, with a plus on a gain."""
    return ("+" if cents > 0 else "") + dollars(cents, always_cents)


def read_dollars(text: str) -> int:
    """Whole dollars as people type them: ``25``, ``$1,000``, ``50.00``."""
    found = _AMOUNT.fullmatch(text.strip())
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
