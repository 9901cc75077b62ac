"""The bets that decided a match, in words."""

from __future__ import annotations

from collections.abc import Sequence

from blackjack.modes.match.bet_review import ReviewedBet
from blackjack.modes.match.engine import Match
from blackjack.modes.match.shark import reason
from blackjack.money import dollars
from blackjack.words.phrases import YOU

ESTIMATE = "This is the shark's estimate, and not an exact answer."
NO_BETS = "The save holds no bets for this match, so there are none to look back on."


def what_happened(bet: ReviewedBet, match: Match, names: Sequence[str]) -> str:
    """Such as ``You were $350 behind Vince, and won $100.``"""
    before, after, name = match.trail[bet.hand - 1], match.trail[bet.hand], names[bet.seat]
    rival = max((seat for seat in range(len(names)) if seat != bet.seat), key=before.__getitem__)
    lead, net = before[bet.seat] - before[rival], after[bet.seat] - before[bet.seat]
    gap = f"{dollars(abs(lead))} {'ahead of' if lead > 0 else 'behind'}" if lead else "level with"
    result = f"{'won' if net > 0 else 'lost'} {dollars(abs(net))}" if net else "broke even"
    return f"{name} {'were' if name == YOU else 'was'} {gap} {names[rival]}, and {result}."


def what_each_does(bet: ReviewedBet, names: Sequence[str]) -> tuple[str, str]:
    """What the person's bet does and what the shark's does, each to follow the amount."""
    own, sharks = (reason(bet.chances, dollars, names) for dollars in (bet.bet, bet.sharks_bet))
    if bet.bet == bet.sharks_bet:
        return own, "is the same bet"
    if own == sharks:
        return own, f"does that too, with {'more to win' if bet.sharks_bet > bet.bet else 'less at stake'}"
    return own, sharks


def in_a_line(bet: ReviewedBet, match: Match, names: Sequence[str]) -> str:
    own, sharks = what_each_does(bet, names)
    verdict = f" It was a {bet.verdict} bet." if bet.verdict else ""
    bets = f"The bet of ${bet.bet:,} {own}. The shark's ${bet.sharks_bet:,} {sharks}."
    return f"Hand {bet.hand}: {what_happened(bet, match, names)} {bets}{verdict}"
