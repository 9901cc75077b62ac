"""What each state of a round is worth in an endless shoe, under best play: near enough to weigh luck by.

Values are in bets. Where a method gives a list, it has the value after each card that may come, aces to tens.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, lru_cache
from operator import mul

from blackjack.games.blackjack.coach.dealer import VALUES
from blackjack.games.blackjack.engine import rules as law
from blackjack.games.blackjack.engine.hand import AFTER, CHARLIE_CARDS, Action, Outcome, count
from blackjack.games.blackjack.engine.rules import DEALER_NATURAL, Rules
from blackjack.games.blackjack.engine.view import full_shoe

NATURAL = 0  # in place of a player's total
NATURAL_CARD = {1: 10, 10: 1}  # by upcard
_SHARES = tuple(cards / 52 for cards in full_shoe(1))
_NUDGE = 0.002
_REMEMBERED = (
    "dealer_draw",
    "stand",
    "hit",
    "double",
    "after_split",
    "two_cards",
    "second_card",
    "first_card",
    "upcard",
)


class Endless:
    """``shares`` are the chances of the ten values. Once the dealer has peeked, values assume that he found nothing."""

    def __init__(self, rules: Rules, shares: Sequence[float] = _SHARES) -> None:
        self.rules, self._shares = rules, shares
        for name in _REMEMBERED:
            setattr(self, name, cache(getattr(self, name)))

    def pays(self, outcome: Outcome) -> float:
        return law.payout(self.rules, outcome, 100) / 100

    def showdown(self, mine: int, dealer: int) -> float:
        return self.pays(law.showdown(self.rules, mine or 21, mine == NATURAL, dealer))

    def dealer_draw(self, mine: int, total: int, soft: bool, cards: int) -> list[float]:
        """For a hand that stands on ``mine``. His second card is the hole card."""
        values, cards = [], min(cards + 1, CHARLIE_CARDS)
        for value in VALUES:
            after = AFTER[soft][total][value]
            if law.dealer_draws(self.rules, *after, cards):
                values.append(self._mean(self.dealer_draw(mine, *after, cards)))
            else:
                values.append(self.showdown(mine, law.dealer_result(self.rules, after[0], cards)))
        return values

    def stand(self, upcard: int, mine: int) -> float:
        if mine > 21:
            return -1.0
        values = self.dealer_draw(max(mine, 15) if mine else NATURAL, *count([upcard]), 1)
        if not self._peeks(upcard):
            return self._mean(values)
        share = self._shares[NATURAL_CARD[upcard] - 1]
        return (self._mean(values) - share * values[NATURAL_CARD[upcard] - 1]) / (1 - share)

    def hit(self, upcard: int, total: int, soft: bool, cards: int) -> list[float]:
        cards = cards + 1 if self.rules.charlie != "off" else 2
        return [self._play(upcard, *AFTER[soft][total][value], cards) for value in VALUES]

    def double(self, upcard: int, total: int, soft: bool) -> list[float]:
        return [2 * self.stand(upcard, AFTER[soft][total][value][0]) for value in VALUES]

    def after_split(self, upcard: int, card: int) -> list[float]:
        """For one hand of a split, which is not split again."""
        return [self._best(upcard, card, value, law.plays_after_split(self.rules, card, value)) for value in VALUES]

    def two_cards(self, upcard: int, one: int, other: int) -> tuple[float, float]:
        """The first two cards' value if play goes on, and if the peek finds a natural."""
        total = count([one, other])[0]
        if total == 21:
            return self.stand(upcard, NATURAL), self.showdown(NATURAL, DEALER_NATURAL)
        plays = law.first_plays(self.rules, one, other)
        best = self._best(upcard, one, other, plays)
        if Action.SPLIT in plays:
            best = max(best, 2 * self._mean(self.after_split(upcard, one)))
        return best, -1.0

    def second_card(self, upcard: int, first: int) -> list[float]:
        ended = self._shares[NATURAL_CARD[upcard] - 1] if self._peeks(upcard) else 0.0
        both = (self.two_cards(upcard, first, value) for value in VALUES)
        return [(1 - ended) * going_on + ended * peeked for going_on, peeked in both]

    def first_card(self, upcard: int) -> list[float]:
        return [self._mean(self.second_card(upcard, value)) for value in VALUES]

    def upcard(self) -> list[float]:
        return [self._mean(self.first_card(value)) for value in VALUES]

    def edge(self) -> float:
        return self._mean(self.upcard())

    def _peeks(self, upcard: int) -> bool:
        return self.rules.peek and upcard in NATURAL_CARD

    def _mean(self, values: Sequence[float]) -> float:
        mean: float = sum(map(mul, self._shares, values))
        return mean

    def _play(self, upcard: int, total: int, soft: bool, cards: int) -> float:
        if total <= 21 and law.is_charlie(self.rules, cards):
            return self.pays(Outcome.CHARLIE)
        stand = self.stand(upcard, total)
        return (
            max(stand, self._mean(self.hit(upcard, total, soft, cards)))
            if law.may_hit(self.rules, total, soft)
            else stand
        )

    def _best(self, upcard: int, one: int, other: int, plays: Sequence[Action]) -> float:
        total, soft = count([one, other])
        best = self._play(upcard, total, soft, 2) if Action.HIT in plays else self.stand(upcard, total)
        if Action.DOUBLE in plays:
            best = max(best, self._mean(self.double(upcard, total, soft)))
        return max(best, self.pays(Outcome.SURRENDER)) if Action.SURRENDER in plays else best


@lru_cache(maxsize=8)
def endless(rules: Rules) -> Endless:
    return Endless(rules)


@lru_cache(maxsize=8)
def value_effects(rules: Rules) -> list[float]:
    """For each value, how the player's return grows as a shoe is made of more of it: the effects of removal."""

    def edge_with_more(place: int) -> float:
        shares = [share * (1 - _NUDGE) + (_NUDGE if other == place else 0) for other, share in enumerate(_SHARES)]
        return Endless(rules, shares).edge()

    return [(edge_with_more(place) - endless(rules).edge()) / _NUDGE for place in range(10)]
