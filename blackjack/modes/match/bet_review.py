"""A finished match's bets, set beside the shark's. The chances are the shark's estimates, and no exact answers."""

from __future__ import annotations

from typing import NamedTuple

from blackjack.modes.match.daily_table import is_like_a_daily
from blackjack.modes.match.engine import HANDS, Match
from blackjack.modes.match.shark import BetChances, best_bet
from blackjack.modes.match.state import MatchState
from blackjack.view import Standing

GOOD, POOR = "good", "poor"
# A good bet gives up no more than a quarter of the chance to win, or adds no more than that to the chance of losing.
_SHARE_ALLOWED = 0.25
_LEAST_ALLOWED, _MOST_ALLOWED = 0.01, 0.05  # whatever that share comes to
_WORTH_A_THIRD = 0.05  # how much a third bet must have mattered, to be shown


class ReviewedBet(NamedTuple):
    hand: int  # from 1
    seat: int
    bet: int  # in dollars, as is the shark's
    sharks_bet: int
    chances: BetChances  # as they stood
    swing: float  # how far the hand's result moved the chance to win, or would have moved it with the shark's bet
    marked: bool  # the estimates come true only for the last hand against the daily's rivals; see docs/balance.md

    @property
    def cost(self) -> float:
        """How much of the chance to win it gave up against the shark's bet."""
        return max(self.chances.of(self.sharks_bet) - self.chances.of(self.bet), 0.0)

    @property
    def verdict(self) -> str:
        if not self.marked:
            return ""
        best = self.chances.of(self.sharks_bet)
        allowed = min(max(_SHARE_ALLOWED * min(best, 1 - best), _LEAST_ALLOWED), _MOST_ALLOWED)
        return GOOD if self.cost <= allowed else POOR


def review(state: MatchState, match: Match, seat: int, hand: int) -> ReviewedBet | None:
    """One bet, judged by what its maker knew. None if that seat was out, or the save does not hold the hand's bets."""
    bets = state.bets_on(hand)
    order = match.order_on(hand) if hand <= match.rounds else []
    if not (bets and seat in order and bets[seat]):
        return None
    earlier = order[: order.index(seat)]
    known = tuple(bet if other in earlier else None for other, bet in enumerate(bets))
    standing = Standing(hand, HANDS, order[0], match.trail[hand - 1], known)
    chances = BetChances(match.rules, standing, seat, dict(enumerate(state.bets_on(hand - 1))))
    sharks_bet = best_bet(chances)
    bet, after = bets[seat], match.trail[hand]
    best_rival = [(max(cents for other, cents in enumerate(after) if other != seat), 1.0)]
    nets = [(after[seat] - chances.chips) * stake // bet for stake in (0, bet, sharks_bet)]
    in_hindsight = [chances.outlook.chance(chances.chips + net, best_rival) for net in nets]
    swing = max(in_hindsight) - min(in_hindsight)
    return ReviewedBet(hand, seat, bet, sharks_bet, chances, swing, marked=hand == HANDS and is_like_a_daily(state))


def deciding_bets(state: MatchState, match: Match) -> list[ReviewedBet]:
    """The two or three of the people's bets that mattered most, in the order in which they were made.

    A bet matters by its swing and by what it cost against the shark's. Of two that are equal, the later matters more.
    """
    people = [seat for seat, player in enumerate(state.players) if not player.bot]
    bets = [bet for hand in range(match.rounds, 0, -1) for seat in people if (bet := review(state, match, seat, hand))]
    bets.sort(key=lambda bet: -bet.swing - bet.cost)
    deciding = bets[:2] + [bet for bet in bets[2:3] if bet.swing + bet.cost >= _WORTH_A_THIRD]
    return sorted(deciding, key=lambda bet: (bet.hand, bet.seat))
