"""The Hi-Lo count of the cards shown since the shuffle."""

from operator import mul
from typing import NamedTuple

from blackjack.rules import Rules
from blackjack.view import View

HI_LO = (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1)  # aces to tens
USUAL_SPREAD = (25, 50, 100, 200, 300)  # the bets in dollars, from a true count of 0 or less to one of 4 or more
FEWEST_CARDS_IN_A_ROUND = 4  # two for one player, and two for the dealer


class Count(NamedTuple):
    """The Hi-Lo count at one moment."""

    running: int
    unseen: int  # how many cards have not been shown

    @property
    def decks(self) -> float:
        return self.unseen / 52

    @property
    def true(self) -> int:
        """The running count for each deck left, rounded down."""
        return self.running * 52 // max(self.unseen, 1)


def count_of(view: View) -> Count:
    """The Hi-Lo count of the cards shown since the shuffle: ``running``, and ``true``, which is rounded down."""
    unseen = view.unseen
    return Count(running_count(unseen), sum(unseen))


def running_count(unseen: tuple[int, ...]) -> int:
    """The running count, from the unseen aces to tens. A whole deck counts 0, so it is the opposite of their sum."""
    return -sum(map(mul, HI_LO, unseen))


def bet_at(true_count: int, spread: tuple[int, ...] = USUAL_SPREAD) -> int:
    """A counter's bet at this true count, in dollars."""
    return spread[min(max(true_count, 0), len(spread) - 1)]


def why_not_count(rules: Rules) -> str:
    """Why counting means nothing at this table, as a clause in lower case. Empty if counting works."""
    if rules.penetration * 52 * rules.decks <= FEWEST_CARDS_IN_A_ROUND:
        return "this table shuffles after every round, so the count means nothing"
    return ""
