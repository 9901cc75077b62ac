"""What a hand on the road is worth, in bets, if it is played as well as the hustler can."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache, partial
from itertools import compress
from operator import mul
from typing import NamedTuple

from blackjack.modes.road.bots.shapes import Shape, shapes_for
from blackjack.modes.road.engine.house import WINS, House
from blackjack.modes.road.engine.stops import Setup
from blackjack.rules import AFTER, DEALER_BUST, DEALER_NATURAL, VALUE, Hand, Outcome, payout

Chances = Mapping[int, float]  # of each ``dealer_result``
_BET = 10_000  # in cents; any round sum would do


def mixed(parts: Iterable[tuple[Chances, float]]) -> Chances:
    """The chances when one of several cases holds, each with a weight."""
    total: dict[int, float] = {}
    weights = 0.0
    for chances, weight in parts:
        weights += weight
        for result, chance in chances.items():
            total[result] = total.get(result, 0.0) + chance * weight
    return {result: chance / weights for result, chance in total.items()}


class DealerOdds:
    """How the dealer's hand may end."""

    def __init__(self, house: House) -> None:
        self._house = house
        self.values = Counter(VALUE[card.rank] for card in house.pack)
        self._from = lru_cache(maxsize=None)(self._work_out)
        self.showing = lru_cache(maxsize=None)(self._showing)

    def holding(self, upcard: int, hole: int, next_card: int = 0) -> Chances:
        """The arguments are cards' values. ``next_card`` is his first draw, if that is known."""
        total, soft = AFTER[False][0][upcard]
        total, soft = AFTER[soft][total][hole]
        if next_card and self._house.dealer_draws(total, soft, 2):
            return self._after(total, soft, 2, self._house.dealer_swaps, next_card)
        return self._from(total, soft, 2, self._house.dealer_swaps)

    def holes(self, upcard: int) -> dict[int, int]:
        """How many there are of each value that may be in the hole, now that he has no blackjack."""
        return {value: number for value, number in self.values.items() if {upcard, value} != {1, 10}}

    def _showing(self, upcard: int) -> Chances:
        return mixed((self.holding(upcard, hole), number) for hole, number in self.holes(upcard).items())

    def _work_out(self, total: int, soft: bool, cards: int, may_swap: bool) -> Chances:
        if not self._house.dealer_draws(total, soft, cards):
            return {self._house.dealer_result(total, cards): 1.0}
        return mixed(
            (self._after(total, soft, cards, may_swap, value), number) for value, number in self.values.items()
        )

    def _after(self, total: int, soft: bool, cards: int, may_swap: bool, value: int) -> Chances:
        new_total, new_soft = AFTER[soft][total][value]
        if new_total > 21 and may_swap:
            return self._from(total, soft, cards, False)
        counts_cards = self._house.rules.charlie == "both"
        return self._from(new_total, new_soft, cards + 1 if counts_cards else 3, may_swap)


_shared_odds = lru_cache(maxsize=64)(DealerOdds)


class _Cases(NamedTuple):
    """The few ways in which a hand may end, against the dealer's many results."""

    different: list[tuple[Outcome, int]]
    places: list[int]  # by the dealer's result, which of those it leads to
    wins: list[bool]  # by the dealer's result


class Payouts:
    """What each shape of hand is paid at one stop, in bets, by the dealer and by the charms that read the cards."""

    def __init__(self, setup: Setup) -> None:
        self.house, self._charms = setup
        self.shapes = shapes_for(setup)
        house = self.house
        self.dealer = _shared_odds(
            House(
                house.rules,
                house.pack,
                dealer_hits_17=house.dealer_hits_17,
                dealer_22_pushes=house.dealer_22_pushes,
                dealer_swaps=house.dealer_swaps,
            )
        )
        # Every way in which the dealer's hand can end here.
        self.results = sorted({result for upcard in self.dealer.values for result in self.dealer.showing(upcard)})
        self.results.append(DEALER_NATURAL)
        self._ends: dict[tuple[Shape, bool], tuple[list[float], list[bool]]] = {}
        self._cases: dict[tuple[int, bool, Outcome | None], _Cases] = {}
        self._paid = {
            outcome: (payout(house.rules, outcome, _BET) - house.fee(outcome, _BET)) / _BET for outcome in Outcome
        }

    def ends(self, shape: Shape, doubled: bool) -> tuple[list[float], list[bool]]:
        """If the hand stands, its net against each of ``results``, and whether that is a win."""
        ends = self._ends.get((shape, doubled))
        if ends is None:
            hand = self.house.finished(shape.hand)
            cases = self._cases_of(hand, self.house.outcome_at_once(shape.hand))
            nets = [self.net(hand, doubled, outcome, dealer) for outcome, dealer in cases.different]
            ends = self._ends[shape, doubled] = [nets[place] for place in cases.places], cases.wins
        return ends

    def net(self, hand: Hand, doubled: bool, outcome: Outcome, dealer: int = 0) -> float:
        net = 2 * self._paid[outcome] if doubled else self._paid[outcome]
        settled = Hand(hand.cards, hand.total, hand.soft, _BET, 0, hand.from_split, doubled, outcome)
        for charm in self._charms:
            net += charm.pays(settled, dealer) / 100
        return net

    def _cases_of(self, hand: Hand, at_once: Outcome | None) -> _Cases:
        key = hand.total, hand.natural, at_once
        if key not in self._cases:
            # No charm reads more of the dealer's hand than whether it is bust.
            cases = [
                (at_once, 0) if at_once else (self.house.showdown(hand, result), result if result == DEALER_BUST else 0)
                for result in self.results
            ]
            different = list(dict.fromkeys(cases))
            places = [different.index(case) for case in cases]
            self._cases[key] = _Cases(different, places, [outcome in WINS for outcome, _ in cases])
        return self._cases[key]


class _Worths(dict[Shape, float]):
    """Each is worked out when it is first looked up."""

    def __init__(self, work_out: Callable[[Shape], float]) -> None:
        self._work_out = work_out

    def __missing__(self, shape: Shape) -> float:
        worth = self[shape] = self._work_out(shape)
        return worth


class Worth:
    """The worth of hands against one dealer's hand.

    A swap is allowed on any card, up to ``swaps`` times over, and costs ``price``: what the trick would be worth later.
    ``win_extra`` is what the charms add to any win. ``utility`` says what a net is worth, if not its face value.
    """

    def __init__(
        self,
        payouts: Payouts,
        dealer: Chances,
        swaps: int,
        price: float,
        win_extra: float = 0.0,
        utility: Callable[[float], float] | None = None,
        may_double: bool = True,
    ) -> None:
        self._payouts, self._chances = payouts, [dealer.get(result, 0.0) for result in payouts.results]
        self._swaps, self.price, self._win_extra, self._utility = swaps, price, win_extra, utility
        self._may_double, self._doubles_late = may_double, payouts.house.doubles_late
        self._worth_of_21 = payouts.house.tricks_for_21 * price
        # The best that can be done with a hand without swapping its newest card. Splitting is left out.
        self.kept = _Worths(self._best_move)
        self.doubled = _Worths(partial(self.stand, doubled=True))

    def stand(self, shape: Shape, doubled: bool = False) -> float:
        nets, wins = self._payouts.ends(shape, doubled)
        if self._utility:
            nets = [self._utility(net + self._win_extra * won) for net, won in zip(nets, wins, strict=True)]
        worth: float = sum(map(mul, self._chances, nets))
        if self._win_extra and not self._utility:
            worth += self._win_extra * sum(compress(self._chances, wins))
        return worth + self._worth_of_21 if shape.hand.total == 21 else worth

    def surrender(self, shape: Shape) -> float:
        net = self._payouts.net(shape.hand, False, Outcome.SURRENDER)
        return self._utility(net) if self._utility else net

    def draw(self, shape: Shape, doubled: bool = False, swaps: int | None = None) -> float:
        """The worth of taking a card, with the choice of swapping it."""
        worths = list(map((self.doubled if doubled else self.kept).__getitem__, shape.draws))
        chances = shape.draws.values()
        worth: float = sum(map(mul, worths, chances))
        for _ in range(self._swaps if swaps is None else swaps):
            swapped = worth - self.price
            worth = sum(map(mul, [kept if kept > swapped else swapped for kept in worths], chances))
        return worth

    def split_half(self, half: Shape, swaps: int | None = None) -> float:
        """The worth of one card of a pair that has been split. An ace gets one card, and no choice."""
        if half.hand.soft:
            return sum(chance * self.stand(after) for after, chance in half.draws.items())
        return self.draw(half, swaps=swaps)

    def _best_move(self, shape: Shape) -> float:
        worth, hand = self.stand(shape), shape.hand
        if not shape.may_hit:
            return worth
        worth = max(worth, self.draw(shape))
        two_cards = len(hand.cards) == 2
        if self._may_double and (two_cards or self._doubles_late):
            worth = max(worth, self.draw(shape, doubled=True))
        return max(worth, self.surrender(shape)) if two_cards and not hand.from_split else worth
