"""A finished match's bets, set beside the shark's. The chances are the shark's estimates, and no exact answers."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from blackjack.games.blackjack.engine.view import Standing
from blackjack.modes.match.bots.bet_chances import BetChances
from blackjack.modes.match.bots.shark import best_bet
from blackjack.modes.match.engine import HANDS, Match
from blackjack.modes.match.state import MatchState

# A bet is poor if it gives up more than three points of the chance to win, or more than a quarter of that chance.
_POINTS_ALLOWED, _SHARE_ALLOWED = 0.03, 0.25
_TOO_SMALL_TO_SHOW = 0.01
_WORTH_A_THIRD = 0.05  # the weight that a third deciding bet needs


class ReviewedBet(NamedTuple):
    hand: int  # from 1
    seat: int
    bet: int  # in dollars, as is the shark's
    chance: float  # of finishing first
    sharks_bet: int
    sharks_chance: float

    @property
    def cost(self) -> float:
        return max(self.sharks_chance - self.chance, 0.0)

    @property
    def good(self) -> bool:
        return self.cost <= min(_POINTS_ALLOWED, max(_SHARE_ALLOWED * self.sharks_chance, _TOO_SMALL_TO_SHOW))


def review(state: MatchState, match: Match, seat: int, hand: int) -> ReviewedBet | None:
    """One bet, judged by what its maker knew. None if that seat was out, or the save does not hold the hand's bets."""
    bets = state.bets_on(hand)
    order = match.order_on(hand) if hand <= match.played else []
    if not (bets and seat in order):
        return None
    earlier = order[: order.index(seat)]
    known = tuple(bet if other in earlier else None for other, bet in enumerate(bets))
    standing = Standing(hand, HANDS, order[0], match.trail[hand - 1], known)
    chances = BetChances(match.rules, standing, seat, dict(enumerate(state.bets_on(hand - 1))))
    sharks_bet = best_bet(chances)
    return ReviewedBet(hand, seat, bets[seat], chances.of(bets[seat]), sharks_bet, chances.of(sharks_bet))


def deciding_bets(state: MatchState, match: Match) -> list[ReviewedBet]:
    """The two or three of the people's bets that mattered most, in the order in which they were made.

    A bet matters by how far its hand moved the chance of winning, and doubly by what it cost against the shark's.
    """
    weighed: list[tuple[float, ReviewedBet]] = []
    for seat, player in enumerate(state.players):
        if not player.bot:
            reviews = [review(state, match, seat, hand) for hand in range(1, match.played + 1)]
            weighed += _weigh(reviews, won=match.places()[seat] == 1)
    weighed.sort(key=lambda pair: (-pair[0], -pair[1].hand))
    return sorted(bet for rank, (weight, bet) in enumerate(weighed[:3]) if rank < 2 or weight >= _WORTH_A_THIRD)


def _weigh(reviews: Sequence[ReviewedBet | None], won: bool) -> list[tuple[float, ReviewedBet]]:
    made = [bet for bet in reviews if bet]
    afterwards = [*(bet.sharks_chance for bet in made[1:]), float(won)]
    return [(abs(after - bet.chance) + 2 * bet.cost, bet) for bet, after in zip(made, afterwards, strict=False)]
