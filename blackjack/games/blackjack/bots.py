"""The built-in blackjack bots. Like a user's, they see only a view."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from random import Random
from typing import Any

from blackjack.errors import IllegalMove
from blackjack.games.blackjack import rounds, words
from blackjack.games.blackjack.coach.chart import UPCARDS, Row, basic_move, column
from blackjack.games.blackjack.coach.count import count_of
from blackjack.games.blackjack.coach.odds import insurance_value, odds
from blackjack.games.blackjack.engine.hand import VALUE, Action
from blackjack.games.blackjack.engine.rules import Rules, dealer_draws, limit_refusal, within_limits
from blackjack.games.blackjack.engine.view import View, passive_move, why_not
from blackjack.lab.stint import Bots, Seated, as_int, within
from blackjack.ui.words import listed

HIT, STAND, DOUBLE, SPLIT, SURRENDER, *_ = Action


class RandomBot:
    """Any legal move."""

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

_UNIT = 25
_RAMP = (1, 2, 4, 8, 12)  # units, from a true count of 0 or less to one of 4 or more


class Counter(Basic):
    """Hi-Lo with a 1 to 12 spread. Where the rules are not those that the indices are for, it plays the chart."""

    def bet(self, view: View) -> int:
        return _UNIT * _RAMP[min(max(count_of(view).true, 0), len(_RAMP) - 1)]

    def insure(self, view: View) -> bool:
        return count_of(view).true >= _INSURE_FROM

    def play(self, view: View) -> Action:
        chart, rules, legal = super().play(view), view.rules, view.legal
        case = (view.hand.total, VALUE[view.dealer[0].rank])
        if case not in _INDEXED or view.hand.soft or chart is SPLIT:
            return chart
        standard = rules.dealer_stands == 17 and rules.ties == "push" and rules.charlie == "off" and rules.peek
        if not standard or (rules.hit_soft_17 and case in _MOVED_BY_SOFT_17):
            return chart
        true = count_of(view).true
        if case[0] == 20:
            return SPLIT if SPLIT in legal and true >= _SPLIT_TENS[case[1]] else STAND
        if case in _DOUBLES:
            return DOUBLE if DOUBLE in legal and true >= _DOUBLES[case] else HIT
        if SURRENDER in legal and (true >= _SURRENDERS[case] if case in _SURRENDERS else chart is SURRENDER):
            return SURRENDER
        return STAND if case in _STANDS and true >= _STANDS[case] else HIT


class Perfect:
    """The best move by the exact odds for the cards left, with a flat bet."""

    def play(self, view: View) -> Action:
        return odds(view).best

    def insure(self, view: View) -> bool:
        return insurance_value(view) > 0


BUILT_IN = {
    "random": RandomBot,
    "dealer": lambda seed: DealerBot(),
    "basic": lambda seed: Basic(),
    "counter": lambda seed: Counter(),
    "perfect": lambda seed: Perfect(),
}


def _bet(bot: Any, view: View) -> int:
    bet: int = within(within_limits(view.rules, as_int(rounds.bettor(bot)(view))), view.bank_cents)
    if reason := limit_refusal(view.rules, bet, view.bank_cents):
        raise IllegalMove(f"it bet {bet!r}. {reason}")
    return bet


def checked_move(bot: Any, view: View) -> str:
    move = rounds.decide(bot, view)
    if reason := why_not(view, move):
        raise IllegalMove(f"it chose {move}. {reason}")
    return str(Action(move))


def describe(method: str, view: View) -> str:
    if not view.legal:
        return words.count(view)
    hand = f"{listed(view.hand.cards)} ({words.total(view.hand)}) against {view.upcard}"
    return f"{hand}; legal: {', '.join(view.legal)}"


def _codes(rules: Rules, upcard: int) -> dict[Row, str]:
    return column(rules, upcard).codes()


def _homework(rules: Rules, specs: Sequence[Any]) -> list[Callable[[], Any]]:
    return whole_chart(rules) if any(spec in ("basic", "counter") for spec in specs) else []


def whole_chart(rules: Rules) -> list[Callable[[], Any]]:
    return [partial(_codes, rules, upcard) for upcard in UPCARDS]


def learn_chart(rules: Rules, columns: Sequence[dict[Row, str]]) -> None:
    for upcard, codes in zip(UPCARDS, columns, strict=False):
        column(rules, upcard).learn(codes)


def bots() -> Bots:
    seated = Seated(_bet, checked_move, lambda view: str(passive_move(view)))
    return Bots(BUILT_IN, ("basic",), describe, rounds.play, None, seated, _homework, learn_chart)
