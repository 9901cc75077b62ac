"""What a hand on the road is worth, in bets, if it is played as well as the hustler can."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from itertools import compress
from operator import mul

from blackjack.games.blackjack.engine.hand import AFTER, VALUE, Hand, Outcome
from blackjack.games.blackjack.engine.rules import DEALER_BUST, DEALER_NATURAL, payout
from blackjack.modes.road.bots.shapes import Shape, shapes_for
from blackjack.modes.road.engine.house import WINS, House
from blackjack.modes.road.engine.stops import Setup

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
        self._outcomes: dict[tuple[int, bool], list[Outcome]] = {}

    def ends(self, shape: Shape, doubled: bool) -> tuple[list[float], list[bool]]:
        """If the hand stands, its net against each of ``results``, and whether that is a win."""
        ends = self._ends.get((shape, doubled))
        if ends is None:
            outcomes = self._outcomes_of(shape)
            # No charm reads more of the dealer's hand than whether it is bust.
            cases = [(outcome, result == DEALER_BUST) for outcome, result in zip(outcomes, self.results, strict=True)]
            nets = {case: self.net(shape, doubled, *case) for case in set(cases)}
            ends = self._ends[shape, doubled] = [nets[case] for case in cases], [each in WINS for each in outcomes]
        return ends

    def net(self, shape: Shape, doubled: bool, outcome: Outcome, dealer_bust: bool = False) -> float:
        house, held = self.house, self.house.finished(shape.hand)
        hand = Hand(held.cards, held.total, held.soft, _BET, 0, held.from_split, doubled, outcome)
        paid = (payout(house.rules, outcome, _BET) - house.fee(outcome, _BET)) / _BET
        dealer = DEALER_BUST if dealer_bust else 0
        return (2 * paid if doubled else paid) + sum([charm.pays(hand, dealer) for charm in self._charms]) / 100

    def _outcomes_of(self, shape: Shape) -> list[Outcome]:
        if at_once := self.house.outcome_at_once(shape.hand):
            return [at_once] * len(self.results)
        hand = self.house.finished(shape.hand)
        if (hand.total, hand.natural) not in self._outcomes:
            self._outcomes[hand.total, hand.natural] = [self.house.showdown(hand, result) for result in self.results]
        return self._outcomes[hand.total, hand.natural]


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
        self._kept: dict[Shape, float] = {}
        self._doubled: dict[Shape, float] = {}

    def stand(self, shape: Shape, doubled: bool = False) -> float:
        nets, wins = self._payouts.ends(shape, doubled)
        if self._utility:
            nets = [self._utility(net + self._win_extra * won) for net, won in zip(nets, wins, strict=True)]
        worth: float = sum(map(mul, self._chances, nets))
        if self._win_extra and not self._utility:
            worth += self._win_extra * sum(compress(self._chances, wins))
        return worth + self._worth_of_21 if shape.hand.total == 21 else worth

    def surrender(self, shape: Shape) -> float:
        net = self._payouts.net(shape, False, Outcome.SURRENDER)
        return self._utility(net) if self._utility else net

    def keep(self, shape: Shape, doubled: bool = False) -> float:
        """The best that can be done with a hand without swapping its newest card. Splitting is left out."""
        known = self._doubled if doubled else self._kept
        worth = known.get(shape)
        if worth is None:
            worth = known[shape] = self.stand(shape, True) if doubled else self._best_move(shape)
        return worth

    def draw(self, shape: Shape, doubled: bool = False, swaps: int | None = None) -> float:
        """The worth of taking a card, with the choice of swapping it."""
        keep = self.keep
        draws = [(keep(after, doubled), chance) for after, chance in shape.draws]
        worth = sum([kept * chance for kept, chance in draws])
        for _ in range(self._swaps if swaps is None else swaps):
            swapped = worth - self.price
            worth = sum([(kept if kept > swapped else swapped) * chance for kept, chance in draws])
        return worth

    def _best_move(self, shape: Shape) -> float:
        worth, hand = self.stand(shape), shape.hand
        if not shape.may_hit:
            return worth
        worth = max(worth, self.draw(shape))
        two_cards = len(hand.cards) == 2
        if self._may_double and (two_cards or self._doubles_late):
            worth = max(worth, self.draw(shape, doubled=True))
        return max(worth, self.surrender(shape)) if two_cards and not hand.from_split else worth
