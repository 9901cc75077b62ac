"""What a hand on the road is worth, in bets, if it is played as well as the hustler can."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache

from blackjack.games.blackjack.engine.hand import AFTER, VALUE, Outcome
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
        self._ends: dict[tuple[Shape, bool, int], tuple[float, bool]] = {}
        self._nets: dict[tuple[Shape, bool, Outcome, bool], float] = {}

    def end(self, shape: Shape, doubled: bool, dealer: int) -> tuple[float, bool]:
        """The net when the hand stands, and whether that is a win."""
        end = self._ends.get((shape, doubled, dealer))
        if end is None:
            hand = shape.hand if dealer == DEALER_NATURAL else self.house.finished(shape.hand)
            outcome = self.house.outcome_at_once(hand) or self.house.showdown(hand, dealer)
            end = self._ends[shape, doubled, dealer] = self.net(shape, doubled, outcome, dealer), outcome in WINS
        return end

    def net(self, shape: Shape, doubled: bool, outcome: Outcome, dealer: int = 0) -> float:
        case = (shape, doubled, outcome, dealer == DEALER_BUST)  # no charm reads more of the dealer's hand than this
        if case not in self._nets:
            house = self.house
            hand = house.finished(shape.hand)._replace(doubled=doubled, outcome=outcome)
            paid = payout(house.rules, outcome, _BET) - house.fee(outcome, _BET)
            self._nets[case] = (2 if doubled else 1) * paid / _BET + sum(
                [charm.pays(hand, dealer) for charm in self._charms]
            ) / 100
        return self._nets[case]


class Worth:
    """The worth of hands against one dealer's hand.

    A swap is allowed on any card, up to ``swaps`` times over, and costs ``price``: what the trick would be worth later.
    ``win_extra`` is what the charms add to any win. ``utility`` says what a net is worth, if that is not the net itself.
    """

    def __init__(
        self,
        payouts: Payouts,
        dealer: Chances,
        swaps: int,
        price: float,
        win_extra: float = 0.0,
        utility: Callable[[float], float] = float,
        may_double: bool = True,
    ) -> None:
        self._payouts, self._dealer = payouts, list(dealer.items())
        self._swaps, self.price, self._win_extra, self._utility = swaps, price, win_extra, utility
        self._may_double, self._doubles_late = may_double, payouts.house.doubles_late
        self._worth_of_21 = payouts.house.tricks_for_21 * price
        self._kept: dict[Shape, float] = {}
        self._doubled: dict[Shape, float] = {}

    def stand(self, shape: Shape, doubled: bool = False) -> float:
        end, utility, extra = self._payouts.end, self._utility, self._win_extra
        worth = self._worth_of_21 if shape.hand.total == 21 else 0.0
        for dealer, chance in self._dealer if shape.hand.total <= 21 else [(0, 1.0)]:
            net, won = end(shape, doubled, dealer)
            worth += chance * utility(net + extra if won else net)
        return worth

    def surrender(self, shape: Shape) -> float:
        return self._utility(self._payouts.net(shape, False, Outcome.SURRENDER))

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
