"""A counter's spread, which is the bets at a true count of 0 or less, 1, 2 and so on: how it is read and checked."""

import re
from argparse import ArgumentTypeError
from collections.abc import Iterable

from blackjack.money import read_dollars
from blackjack.rules import Rules, limit_refusal
from blackjack.view import USUAL_SPREAD, why_not_count

MOST_BETS = 20
LARGEST_BET = 1_000_000  # dollars; an ample bank can always cover it


def spread_text(spread: tuple[int, ...]) -> str:
    return ",".join(map(str, spread))


def read_spread(text: str) -> tuple[int, ...]:
    """Whole dollars, with commas or spaces between them. Raises ArgumentTypeError."""
    if re.fullmatch(r"\$?\d+ *(-|\u2013|:|to) *\$?\d+", text.strip()):
        raise ArgumentTypeError(f"give dollars for each count; 1-12 is {spread_text(USUAL_SPREAD)}")
    bets = re.split(r"\s*,\s*|\s+", text.strip())
    if len(bets) > MOST_BETS:
        raise ArgumentTypeError(f"takes at most {MOST_BETS} bets, not {len(bets):,}")
    if "00" in bets:  # what a shell leaves of $100
        raise ArgumentTypeError(f"got {text[:30]!r}; leave out the $ signs, which the shell takes")
    if any(re.fullmatch(r"0\d\d", bet) for bet in bets):
        raise ArgumentTypeError("commas go between the bets, so write 1000 and not 1,000")
    try:
        spread = tuple(map(read_dollars, bets))
    except ValueError:
        raise ArgumentTypeError(f"must be whole dollars, 0 or more, like 25,50,100, not {text[:30]!r}") from None
    if not any(spread):
        raise ArgumentTypeError("needs a bet above 0, or no hand would be played")
    if max(spread) > LARGEST_BET:
        raise ArgumentTypeError(f"takes bets of up to ${LARGEST_BET:,}")
    return spread


def read_spread_or_off(text: str) -> tuple[int, ...]:
    return () if text.strip().lower() in ("off", "") else read_spread(text)


def spread_outside_limits(spread: Iterable[int], rules: Rules) -> str:
    """Why the table will not take one of these bets. Empty if it takes them all."""
    for bet in spread:
        if limit := limit_refusal(rules, bet, 100 * LARGEST_BET):
            return f"this table takes no bet of ${bet:,}. {limit}"
    return ""


def spread_refusal(spread: tuple[int, ...], rules: Rules, company: int) -> str:
    """Why the counter cannot use these bets at this table, beside so many others. Empty if it can."""
    if reason := why_not_count(rules):
        return reason
    hands_in_first_round = 1 + company + (spread[0] > 0)  # with the dealer's
    if rules.penetration * 52 * rules.decks <= 2 * hands_in_first_round:
        return "so many players bring a shuffle after every round, so the count means nothing"
    if reason := spread_outside_limits(filter(None, spread), rules):
        return reason
    if 0 in spread and not company:
        return f"a 0 in {spread_text(spread)} sits the round out, which needs --company"
    return ""
