"""The built-in blackjack bots. Like a user's, they see only a view."""

from __future__ import annotations

from functools import lru_cache
from random import Random

from blackjack.coach.advice import exact_odds, insurance_value
from blackjack.coach.count import USUAL_SPREAD, bet_at, count_of
from blackjack.coach.strategy import basic_move
from blackjack.rules import VALUE, Action, Rules, dealer_draws
from blackjack.view import View

HIT, STAND, DOUBLE, SPLIT, SURRENDER, *_ = Action


class RandomBot:
    """Picks a legal move at random."""

    def __init__(self, seed: int = 0) -> None:
        self._random = Random(seed).random

    def play(self, view: View) -> Action:
        return view.legal[int(self._random() * len(view.legal))]

    def insure(self, view: View) -> bool:
        return self._random() < 0.5


class DealerBot:
    """Draws as the dealer must."""

    def play(self, view: View) -> Action:
        hand = view.hand
        return HIT if HIT in view.legal and dealer_draws(view.rules, hand.total, hand.soft, len(hand.cards)) else STAND


@lru_cache(maxsize=16)
def _chart_moves(rules: Rules) -> dict[object, Action]:
    """The moves looked up so far. They outlive a bot, because the simulator makes a new one for every batch."""
    return {}


class Basic:
    """The coach's chart for the table's own rules."""

    def __init__(self) -> None:
        self._rules: Rules | None = None
        self._known: dict[object, Action] = {}

    def play(self, view: View) -> Action:
        if view.rules is not self._rules:
            self._rules, self._known = view.rules, _chart_moves(view.rules)
        hand = view.hand
        case = (hand.total, hand.soft, len(hand.cards), view.dealer[0].rank, view.legal)
        move = self._known.get(case)
        if move is None:
            move = self._known[case] = basic_move(view)
        return move


# Don Schlesinger's Illustrious 18 and Fab 4, with his Hi-Lo indices for a shoe game in which the dealer stands on
# soft 17. By hard total and upcard: the true count from which the move is made.
_INSURE_FROM = 3
_SPLIT_TENS = {5: 5, 6: 4}
_DOUBLES = {(10, 10): 4, (11, 1): 1, (9, 2): 1, (10, 1): 4, (9, 7): 3}
_STANDS = {(16, 10): 0, (15, 10): 4, (16, 9): 5, (12, 2): 3, (12, 3): 2, (12, 4): 0, (12, 5): -2, (12, 6): -1}
_STANDS |= {(13, 2): -1, (13, 3): -2}
_SURRENDERS = {(14, 10): 3, (15, 10): 0, (15, 9): 2, (15, 1): 1}
_INDEXED = {*_DOUBLES, *_STANDS, *_SURRENDERS, (20, 5), (20, 6)}
_MOVED_BY_SOFT_17 = {(11, 1), (10, 1), (15, 1), (12, 6)}


class Counter(Basic):
    """Counts by Hi-Lo. Where the rules are not those that the indices are for, it plays the chart.

    ``spread`` is its bets in dollars at a true count of 0 or less, 1, 2 and so on. The last holds above that.
    """

    def __init__(self, spread: tuple[int, ...] = USUAL_SPREAD) -> None:
        super().__init__()
        self._spread = spread

    def bet(self, view: View) -> int:
        return bet_at(count_of(view).true, self._spread)

    def insure(self, view: View) -> bool:
        return count_of(view).true >= _INSURE_FROM

    def play(self, view: View) -> Action:
        chart, rules, legal = super().play(view), view.rules, view.legal
        case = (view.hand.total, VALUE[view.dealer[0].rank])
        if case not in _INDEXED or view.hand.soft or chart is SPLIT:
            return chart
        indices_apply = rules.dealer_stands == 17 and rules.ties == "push" and rules.charlie == "off" and rules.peek
        if not indices_apply or (rules.hit_soft_17 and case in _MOVED_BY_SOFT_17):
            return chart
        true_count = count_of(view).true
        if case[0] == 20:
            return SPLIT if SPLIT in legal and true_count >= _SPLIT_TENS[case[1]] else STAND
        if case in _DOUBLES:
            return DOUBLE if DOUBLE in legal and true_count >= _DOUBLES[case] else HIT
        surrenders = true_count >= _SURRENDERS[case] if case in _SURRENDERS else chart is SURRENDER
        if surrenders and SURRENDER in legal:
            return SURRENDER
        return STAND if case in _STANDS and true_count >= _STANDS[case] else HIT


class Perfect:
    """The best move by the exact odds for the cards left, with a flat bet."""

    def play(self, view: View) -> Action:
        return exact_odds(view).best

    def insure(self, view: View) -> bool:
        return insurance_value(view) > 0
