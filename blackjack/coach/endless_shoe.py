"""Sums for an endless shoe: one in which each value always has the same chance, whatever has been dealt.

They are far quicker than the solver's exact sums, and near enough for measuring luck in a simulation, for the spread
of a round's results, and for the match's rivals.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from operator import mul

from blackjack.coach.solver import FRESH_DECK, LOWEST_DISTINCT_TOTAL, NATURAL_CARD
from blackjack.rules import (
    AFTER,
    CHARLIE_CARDS,
    DEALER_NATURAL,
    Action,
    Outcome,
    Rules,
    dealer_draws,
    dealer_result,
    first_plays,
    is_charlie,
    may_hit,
    payout,
    plays_after_split,
    showdown,
    total_of,
)
from blackjack.view import HI_LO

Shares = tuple[float, ...]  # the chance of drawing each value, aces to tens
_Ends = dict[int, float]  # the chance of each way in which a hand can end

SHARES: Shares = tuple(cards / 52 for cards in FRESH_DECK)
NATURAL = 0  # stands in place of the total of a player who has a natural
_VALUES = range(1, 11)
_NUDGE = 0.002


def shares_with_more(value: int, nudge: float) -> Shares:
    """The shares once a small part of the shoe, ``nudge``, has been replaced by cards of this value."""
    return tuple(share * (1 - nudge) + (nudge if each == value else 0) for each, share in enumerate(SHARES, 1))


class Drawing:
    """The chances of each end for a hand that draws by a fixed rule, as the dealer's does.

    The rule is ``end_of(total, soft, cards)``. It returns None if the hand draws, and otherwise a number that stands
    for how it has ended. Cards are counted only as far as a Charlie, because no rule looks further.
    """

    def __init__(self, end_of: Callable[[int, bool, int], int | None], shares: Shares = SHARES) -> None:
        self._end_of, self._shares = end_of, shares
        self.ends = cache(self._ends)
        self.cards_drawn = cache(self._cards_drawn)

    def _next_hands(self, total: int, soft: bool, cards: int) -> list[tuple[float, tuple[int, bool, int]]]:
        after, cards = AFTER[soft][total], min(cards + 1, CHARLIE_CARDS)
        return [(share, (*after[value], cards)) for value, share in enumerate(self._shares, 1)]

    def _ends(self, total: int, soft: bool, cards: int) -> _Ends:
        end = self._end_of(total, soft, cards)
        return self.ends_after_hit(total, soft, cards) if end is None else {end: 1.0}

    def ends_after_hit(self, total: int, soft: bool, cards: int) -> _Ends:
        """The ends of a hand that takes one card, whatever the rule says, and then follows the rule."""
        # The daily's rivals decide by these chances, so they must agree to the last bit on every platform. Keep the
        # order of the additions, and do not use ``sum``, whose rounding differs between versions of Python.
        ends: _Ends = {}
        for share, hand in self._next_hands(total, soft, cards):
            for end, chance in self.ends(*hand).items():
                ends[end] = ends.get(end, 0.0) + share * chance
        return ends

    def _cards_drawn(self, total: int, soft: bool, cards: int) -> float:
        return self.cards_drawn_with_hit(total, soft, cards) if self._end_of(total, soft, cards) is None else 0.0

    def cards_drawn_with_hit(self, total: int, soft: bool, cards: int) -> float:
        """How many cards are drawn on average by a hand that takes one, and then follows the rule."""
        return 1 + sum(share * self.cards_drawn(*hand) for share, hand in self._next_hands(total, soft, cards))


def dealer_drawing(rules: Rules, shares: Shares = SHARES) -> Drawing:
    """The dealer's drawing. Its ends are values of ``dealer_result``."""

    def end_of(total: int, soft: bool, cards: int) -> int | None:
        return None if dealer_draws(rules, total, soft, cards) else dealer_result(rules, total, cards)

    return Drawing(end_of, shares)


def dealer_ends_after_peek(rules: Rules, dealer: Drawing, upcard: int) -> _Ends:
    """The dealer's results, given that play has begun: where he peeks, he has no natural."""
    ends = dict(dealer.ends(*total_of([upcard]), 1))
    ruled_out = ends.pop(DEALER_NATURAL, 0.0) if rules.peek else 0.0
    return {end: chance / (1 - ruled_out) for end, chance in ends.items()}


class Endless:
    """The worth of each state of a round from an endless shoe, under best play and in bets.

    A method that returns a list gives the worth after each card that may come next, aces to tens. For states after
    the peek, the worth assumes that the dealer found no natural.
    """

    def __init__(self, rules: Rules, shares: Shares = SHARES) -> None:
        self.rules, self._shares = rules, shares
        self._dealer = dealer_drawing(rules, shares)
        # A simulation asks for these at every card, so each instance remembers its answers.
        self.showdown = cache(self._showdown)
        self._against_dealer = cache(self._mean_showdown)
        self.dealer_draw = cache(self._dealer_draw)
        self.stand = cache(self._stand)
        self.hit = cache(self._hit)
        self.double = cache(self._double)
        self.after_split = cache(self._after_split)
        self.two_cards = cache(self._two_cards)
        self.second_card = cache(self._second_card)
        self.first_card = cache(self._first_card)
        self.upcard = cache(self._upcard)

    def pays(self, outcome: Outcome) -> float:
        return payout(self.rules, outcome, 100) / 100

    def edge(self) -> float:
        """The player's return before any card is dealt."""
        return self._mean(self.upcard())

    def _showdown(self, player_total: int, dealer_end: int) -> float:
        natural = player_total == NATURAL
        return self.pays(showdown(self.rules, 21 if natural else player_total, natural, dealer_end))

    def _mean_showdown(self, player_total: int, total: int, soft: bool, cards: int) -> float:
        ends = self._dealer.ends(total, soft, cards)
        return sum(chance * self.showdown(player_total, end) for end, chance in ends.items())

    def _dealer_draw(self, player_total: int, total: int, soft: bool, cards: int) -> list[float]:
        """The worth of a hand that has stood, after the dealer's next card. His second card is the hole card."""
        after, cards = AFTER[soft][total], min(cards + 1, CHARLIE_CARDS)
        return [self._against_dealer(player_total, *after[value], cards) for value in _VALUES]

    def _stand(self, upcard: int, player_total: int) -> float:
        if player_total > 21:
            return -1.0
        if player_total != NATURAL:
            player_total = max(player_total, LOWEST_DISTINCT_TOTAL)
        ends = dealer_ends_after_peek(self.rules, self._dealer, upcard)
        return sum(chance * self.showdown(player_total, end) for end, chance in ends.items())

    def _hit(self, upcard: int, total: int, soft: bool, cards: int) -> list[float]:
        cards = cards + 1 if self.rules.charlie != "off" else 2  # the number matters only for a Charlie
        return [self._hit_or_stand(upcard, *AFTER[soft][total][value], cards) for value in _VALUES]

    def _double(self, upcard: int, total: int, soft: bool) -> list[float]:
        return [2 * self.stand(upcard, AFTER[soft][total][value][0]) for value in _VALUES]

    def _after_split(self, upcard: int, card: int) -> list[float]:
        """The worth of one hand of a split after its second card. It is not split again."""
        return [self._best(upcard, card, value, plays_after_split(self.rules, card, value)) for value in _VALUES]

    def _two_cards(self, upcard: int, first: int, second: int) -> tuple[float, float]:
        """The worth of the first two cards if play goes on, and their worth if the peek finds a natural."""
        total, _ = total_of([first, second])
        if total == 21:
            return self.stand(upcard, NATURAL), self.showdown(NATURAL, DEALER_NATURAL)
        plays = first_plays(self.rules, first, second)
        best = self._best(upcard, first, second, plays)
        if Action.SPLIT in plays:
            best = max(best, 2 * self._mean(self.after_split(upcard, first)))
        return best, -1.0

    def _second_card(self, upcard: int, first: int) -> list[float]:
        peeks = self.rules.peek and upcard in NATURAL_CARD
        natural_chance = self._shares[NATURAL_CARD[upcard] - 1] if peeks else 0.0
        worths = (self.two_cards(upcard, first, value) for value in _VALUES)
        return [(1 - natural_chance) * if_played + natural_chance * if_natural for if_played, if_natural in worths]

    def _first_card(self, upcard: int) -> list[float]:
        return [self._mean(self.second_card(upcard, value)) for value in _VALUES]

    def _upcard(self) -> list[float]:
        return [self._mean(self.first_card(value)) for value in _VALUES]

    def _mean(self, worths: Sequence[float]) -> float:
        mean: float = sum(map(mul, self._shares, worths))
        return mean

    def _hit_or_stand(self, upcard: int, total: int, soft: bool, cards: int) -> float:
        if total <= 21 and is_charlie(self.rules, cards):
            return self.pays(Outcome.CHARLIE)
        standing = self.stand(upcard, total)
        if not may_hit(self.rules, total, soft):
            return standing
        return max(standing, self._mean(self.hit(upcard, total, soft, cards)))

    def _best(self, upcard: int, first: int, second: int, plays: Sequence[Action]) -> float:
        """The worth of the best of these plays on two cards, leaving a split aside."""
        total, soft = total_of([first, second])
        best = self._hit_or_stand(upcard, total, soft, 2) if Action.HIT in plays else self.stand(upcard, total)
        if Action.DOUBLE in plays:
            best = max(best, self._mean(self.double(upcard, total, soft)))
        if Action.SURRENDER in plays:
            best = max(best, self.pays(Outcome.SURRENDER))
        return best


def gain_at_count(rules: Rules, true_count: float) -> float:
    """How much the player's return grows when the shoe is tilted evenly to this Hi-Lo true count."""
    tilt = max(min(true_count / 40, 1), -1)  # a deck has 40 cards with a tag
    shares = tuple(share * (1 - tag * tilt) for share, tag in zip(SHARES, HI_LO, strict=True))
    return Endless(rules, shares).edge() - Endless(rules).edge()


@lru_cache(maxsize=8)
def value_effects(rules: Rules) -> list[float]:
    """For aces to tens, how fast the player's return grows as that value takes up more of the shoe.

    These are the "effects of removal" of the literature, with the opposite sign.
    """
    usual = Endless(rules).edge()
    return [(Endless(rules, shares_with_more(value, _NUDGE)).edge() - usual) / _NUDGE for value in _VALUES]
