"""A match in words, for curses and line mode alike."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import date
from itertools import pairwise

from blackjack.keys import Entry
from blackjack.modes.match.daily_rules import rule_of
from blackjack.modes.match.engine import CHIPS, HANDS, Match, hands_left
from blackjack.money import dollars
from blackjack.rules import Rules
from blackjack.view import Standing
from blackjack.words.phrases import does
from blackjack.words.rules import limits

CLOSING_HANDS = 5  # in these, a bet is explained when it is made
LAST_HANDS = 3  # these are counted down


def how_it_is_won(rules: Rules, brief: bool = False) -> list[str]:
    if brief:
        return [
            f"Most chips after {HANDS} hands wins.",
            "Bets are open, from the button (B).",
            f"{limits(rules).capitalize()}.",
        ]
    return [
        f"Everyone starts with ${CHIPS:,}, and whoever has most after {HANDS} hands wins.",
        "Bets are made openly, in turn from the button (B), so the last knows most.",
        f"{limits(rules).capitalize() or 'Bets are from $5'}. Too few chips to bet, and you are out.",
    ]


def todays_rule(day: str) -> list[str]:
    """What is different in the daily of this date, and what to do about it. There are no lines without a date."""
    rule = rule_of(date.fromisoformat(day)) if day else None
    return [rule.different, rule.advice] if rule else []


def instructions(rules: Rules, day: str) -> list[Entry]:
    return [
        *([("The daily", " ".join(todays_rule(day)))] if day else []),
        ("The match", " ".join(how_it_is_won(rules))),
        ("Chips", "They are the match's own, and not your bank. Every hand has a fresh shuffle."),
        ("T at a bet", "What the shark would bet in your place, and why."),
    ]


def title(day: str) -> str:
    return "THE DAILY MATCH" if day else "THE MATCH"


def hand_number(standing: Standing, brief: bool = False) -> str:
    left = hands_left(standing)
    if left <= LAST_HANDS:
        return "LAST HAND!" if left == 1 else f"{left} HANDS LEFT!"
    return f"HAND {standing.hand}/{standing.hands}" if brief else f"HAND {standing.hand} OF {standing.hands}"


def lead_of(chips_cents: Sequence[int], seat: int) -> int:
    """Over the richest of the others; negative for a player who is behind."""
    return chips_cents[seat] - max(chips for other, chips in enumerate(chips_cents) if other != seat)


def gap(chips_cents: tuple[int, ...], seat: int) -> str:
    lead = lead_of(chips_cents, seat)
    return f"{dollars(abs(lead))} {'ahead' if lead > 0 else 'behind'}" if lead else "level"


def winners(match: Match, names: Sequence[str]) -> str:
    first = [seat for seat, place in enumerate(match.places()) if place == 1]
    if len(first) > 1:
        return f"{' and '.join(names[seat] for seat in first)} share the match."
    return f"{does(names[first[0]], 'win')} the match with {dollars(match.trail[-1][first[0]])}!"


def tie_breaks(match: Match, names: Sequence[str]) -> list[str]:
    """What decided the places, wherever the last chips do not explain them."""
    places, chips, reasons = match.places(), match.trail[-1], []
    for above, below in pairwise(match.ranking()):
        together = match.went_out_on(above) is not None and match.went_out_on(above) == match.went_out_on(below)
        if together and places[above] == places[below]:
            reasons.append(f"{names[above]} and {names[below]} had equal chips before both went out.")
        elif places[above] < places[below] and (together or chips[above] <= chips[below]):
            how = "having had more chips before both went out" if together else "lasting longer"
            reasons.append(f"{does(names[above], 'beat')} {names[below]} by {how}.")
    return reasons
