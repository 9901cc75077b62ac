"""The bets that decided a match, in words."""

from __future__ import annotations

from collections.abc import Sequence

from blackjack.core.names import YOU
from blackjack.modes.match.bet_review import ReviewedBet
from blackjack.modes.match.engine import Match
from blackjack.money import dollars

ESTIMATE = "Each chance of winning is the shark's estimate, not an exact answer."
HOPEFUL = "It runs high until the last hands, as it expects little of the rivals."
NO_BETS = "The save holds no bets for this match, so there are none to look back on."


def percent(chance: float) -> str:
    """An estimate is never shown as a certainty."""
    return "<1%" if chance < 0.005 else ">99%" if chance >= 0.995 else f"{chance:.0%}"


def what_happened(bet: ReviewedBet, match: Match, names: Sequence[str]) -> str:
    """Such as ``You were $350 behind Vince, and won $100.``"""
    before, after, name = match.trail[bet.hand - 1], match.trail[bet.hand], names[bet.seat]
    rival = max((seat for seat in range(len(names)) if seat != bet.seat), key=before.__getitem__)
    lead, net = before[bet.seat] - before[rival], after[bet.seat] - before[bet.seat]
    gap = f"{dollars(abs(lead))} {'ahead of' if lead > 0 else 'behind'}" if lead else "level with"
    result = f"{'won' if net > 0 else 'lost'} {dollars(abs(net))}" if net else "broke even"
    return f"{name} {'were' if name == YOU else 'was'} {gap} {names[rival]}, and {result}."


def verdict(bet: ReviewedBet) -> str:
    return "good" if bet.good else "poor"


def in_a_line(bet: ReviewedBet, match: Match, names: Sequence[str]) -> str:
    own = f"The bet of ${bet.bet:,} was {verdict(bet)}, with a chance of {percent(bet.chance)}"
    sharks = f"would bet ${bet.sharks_bet:,}, for {percent(bet.sharks_chance)}"
    shark = "would bet the same" if bet.sharks_bet == bet.bet else sharks
    return f"Hand {bet.hand}: {what_happened(bet, match, names)} {own}; the shark {shark}."
