"""The dealer's exact chances from any cards, fast enough to ask of thousands of shoes.

The chance of drawing some cards does not depend on their order. So the sets of cards that the dealer can end with
are listed once, each with the number of orders that lead to it. From a shoe of N cards with n[v] of each value, a
set with k[v] of each, K in all, then has the chance

    orders * product(perm(n[v], k[v])) / perm(N, K)

The list is summed over one value at a time, tens first, and each partial sum is kept. A player's hands mostly
differ in their low cards, so their shoes share nearly all of that work.

Two more things make it quick:

- A set is weighted by its *shortfall*: how much less it pays the player than the best result does. The many sets that
  bust have no shortfall, and drop out.
- Until the aces and the division come in, the sums are whole numbers. So they lie side by side in the *lanes* of one
  long integer, and a single multiplication serves them all. There is a lane for each table of payoffs and each *shape*
  of set, which is its number of aces and its number of cards.

Shoes and sets are tallies (see ``engine/view.py``), with a byte for each value and the aces lowest. So ``& 255`` gives
the count of the lowest value, and ``>> 8`` gives the tally of the values above it.
"""

from __future__ import annotations

from array import array
from collections import defaultdict
from collections.abc import Sequence
from functools import cache, cached_property, lru_cache
from math import perm
from operator import mul
from typing import NamedTuple

from blackjack.games.blackjack.engine.hand import AFTER
from blackjack.games.blackjack.engine.rules import Rules, dealer_draws, dealer_result, without_limits_or_shuffle
from blackjack.games.blackjack.engine.view import TALLY, tally

VALUES = range(1, 11)
_TOO_MANY_CARDS = 18  # more than a dealer can draw
_NARROW_LANE, _WIDE_LANE = 8, 16  # in bytes
_NEEDS_WIDE_LANES = tally((0, *[0b11000000] * 8, 0))  # a mask that finds 64 or more of any value from two to nine
_LITTLE_ENDIAN = array("H", b"\1\0")[0] == 1
# Partial sums over the low values take most of the memory and are cheap to make again, so only a few are kept.
_HIGHEST_LOW_VALUE = 5
_MOST_LOW_SUMS = 200
_ROUNDING_ERROR = 1e-14

Payoffs = tuple[int, ...]  # what the player wins, for each value of ``dealer_result``
_Shape = tuple[int, int]  # the aces in a set, and all its cards


class DealerHand(NamedTuple):
    total: int
    soft: bool
    cards: int

    def plus(self, value: int) -> DealerHand:
        return DealerHand(*AFTER[self.soft][self.total][value], self.cards + 1)


class _Stage(NamedTuple):
    """How to sum the list over one value. Entries without that value come first, and the others are added to them."""

    kept: int  # how many entries have none of the value
    merges: list[tuple[int, int, int]]  # each other entry's index, the index it is added to, and its count of the value


class _Plan(NamedTuple):
    """Everything about the sum that does not depend on the shoe."""

    lane_bytes: int
    shapes: list[_Shape]
    entries: list[int]  # the packed lanes of each set of twos to tens
    stages: dict[int, _Stage]  # by value


def _final_sets(rules: Rules, start: DealerHand, results: set[int]) -> dict[tuple[int, int, int], int]:
    """The number of orders of each set that ends in one of these results, keyed by its tally, size and result."""

    @cache
    def next_cards(total: int, soft: bool, cards: int) -> tuple[list[tuple[int, int, bool]], list[tuple[int, int]]]:
        """The cards after which he draws again, each with his new hand; and those that end it, with the result."""
        continuing, ending = [], []
        for value in VALUES:
            after = DealerHand(total, soft, cards).plus(value)
            if dealer_draws(rules, *after):
                continuing.append((TALLY[value], after.total, after.soft))
            elif (result := dealer_result(rules, after.total, after.cards)) in results:
                ending.append((TALLY[value], result))
        return continuing, ending

    finished: dict[tuple[int, int, int], int] = defaultdict(int)
    drawing, size = {(0, start.total, start.soft): 1}, 0
    while drawing:
        before, drawing = drawing, defaultdict(int)
        for (drawn, total, soft), orders in before.items():
            continuing, ending = next_cards(total, soft, start.cards + size)
            for card, new_total, new_soft in continuing:
                drawing[drawn + card, new_total, new_soft] += orders
            for card, result in ending:
                finished[drawn + card, size + 1, result] += orders
        size += 1
    return finished


def _stages(sets: list[int]) -> dict[int, _Stage]:
    """The stages for these sorted tallies. With each set, the list must hold that set without its highest value."""
    index_of = {drawn: index for index, drawn in enumerate(sets)}
    stages = {}
    for value in VALUES[1:]:
        one_card, next_value = TALLY[value], TALLY[value] << 8
        merges = [
            (index_of[drawn], index_of[drawn % one_card], drawn // one_card)
            for drawn in sets
            if one_card <= drawn < next_value  # this value is the set's highest
        ]
        stages[value] = _Stage(sum(drawn < one_card for drawn in sets), merges)
    return stages


@lru_cache(maxsize=40)
def _plan(rules: Rules, start: DealerHand, payoff_tables: tuple[Payoffs, ...], lane_bytes: int) -> _Plan:
    lane_bits = 8 * lane_bytes
    shortfalls: dict[int, int] = defaultdict(int)  # by result, with a lane for each table of payoffs
    for lane, payoffs in enumerate(payoff_tables):
        best = max(payoffs)
        for result, payoff in enumerate(payoffs):
            shortfalls[result] += (best - payoff) << lane_bits * lane
    final_sets = _final_sets(rules, start, {result for result, lanes in shortfalls.items() if lanes})
    shapes = sorted({(drawn & 255, size) for drawn, size, _ in final_sets})
    first_bit = {shape: lane_bits * len(payoff_tables) * index for index, shape in enumerate(shapes)}
    entries: dict[int, int] = defaultdict(int, {0: 0})
    for (drawn, size, result), orders in final_sets.items():
        aces = drawn & 255
        entries[drawn - aces] += orders * shortfalls[result] << first_bit[aces, size]
    for value in reversed(VALUES):  # every set needs an entry to be added to at each stage
        for lower_cards in {drawn % TALLY[value] for drawn in entries}:
            entries.setdefault(lower_cards, 0)
    sets = sorted(entries)
    return _Plan(lane_bytes, shapes, [entries[drawn] for drawn in sets], _stages(sets))


@cache
def _permutations(cards: int) -> list[int]:
    """The number of ways to draw 0, 1, 2 and more from this many cards, in order."""
    return [perm(cards, drawn) for drawn in range(_TOO_MANY_CARDS)]


def _unpack_lanes(packed: int, lanes: int, lane_bytes: int) -> Sequence[int]:
    data = packed.to_bytes(lanes * lane_bytes, "little")
    if lane_bytes == _NARROW_LANE and _LITTLE_ENDIAN:
        return array("Q", data)
    return [int.from_bytes(data[start : start + lane_bytes], "little") for start in range(0, len(data), lane_bytes)]


class Dealer:
    """A dealer who has yet to draw to the hand ``start``. Partial sums are kept, so use one for related shoes only.

    Any payoffs can be asked for. Those in ``payoff_tables`` are summed together, for little more than the cost of one.
    """

    def __init__(self, rules: Rules, start: DealerHand, payoff_tables: tuple[Payoffs, ...] = ()) -> None:
        self._rules, self._start, self._payoff_tables = without_limits_or_shuffle(rules), start, payoff_tables
        self._best_payoffs = [max(payoffs) for payoffs in payoff_tables]
        self._for_other_payoffs: dict[Payoffs, Dealer] = {}
        self._plans: dict[int, _Plan] = {}
        self._high_sums: dict[tuple[int, int, int], list[int]] = {}
        self._low_sums: dict[tuple[int, int, int], list[int]] = {}
        self._lanes: dict[int, Sequence[int]] = {}
        self._weights: dict[tuple[int, int], list[float]] = {}

    @cached_property
    def longest_draw(self) -> int:
        """The most cards that he can draw to a result that has a shortfall."""
        return max((cards for _, cards in self._plan(_NARROW_LANE).shapes), default=0)

    def mean_payoff(self, unseen: int, size: int, payoffs: Payoffs) -> float:
        """The mean payoff when he draws from a tally of ``size`` cards, which must be enough to finish his hand."""
        if payoffs in self._payoff_tables:
            return self.mean_by_index(unseen, size, self._payoff_tables.index(payoffs))
        if payoffs not in self._for_other_payoffs:
            self._for_other_payoffs[payoffs] = Dealer(self._rules, self._start, (payoffs,))
        return self._for_other_payoffs[payoffs].mean_by_index(unseen, size, 0)

    def mean_by_index(self, unseen: int, size: int, index: int) -> float:
        """The same as ``mean_payoff``, for ``payoff_tables[index]``."""
        aces, twos_to_tens = unseen & 255, unseen >> 8
        weights = self._weights.get((aces, size)) or self._weigh_shapes(aces, size)
        lanes = self._lanes.get(twos_to_tens) or self._sum_lanes(unseen)
        shortfall: float = sum(map(mul, weights, lanes[index :: len(self._best_payoffs)]))
        mean = self._best_payoffs[index] - shortfall
        return 0.0 if abs(mean) < _ROUNDING_ERROR else mean

    def _plan(self, lane_bytes: int) -> _Plan:
        if lane_bytes not in self._plans:
            self._plans[lane_bytes] = _plan(self._rules, self._start, self._payoff_tables, lane_bytes)
        return self._plans[lane_bytes]

    def _weigh_shapes(self, aces: int, size: int) -> list[float]:
        """The factor that each shape's lanes still lack: the ways to draw its aces, over the ways to draw any cards."""
        ace_ways, all_ways = _permutations(aces), _permutations(size)
        shapes = self._plan(_NARROW_LANE).shapes
        weights = [ace_ways[aces_drawn] / (all_ways[cards_drawn] or 1) for aces_drawn, cards_drawn in shapes]
        self._weights[aces, size] = weights
        return weights

    def _sum_lanes(self, unseen: int) -> Sequence[int]:
        plan = self._plan(_WIDE_LANE if unseen & _NEEDS_WIDE_LANES else _NARROW_LANE)
        if len(self._low_sums) > _MOST_LOW_SUMS:
            self._low_sums.clear()
        twos_to_tens = unseen >> 8
        (packed,) = self._sum_from(plan, 2, twos_to_tens)
        lanes = _unpack_lanes(packed, len(self._payoff_tables) * len(plan.shapes), plan.lane_bytes)
        self._lanes[twos_to_tens] = lanes
        return lanes

    def _sum_from(self, plan: _Plan, value: int, counts: int) -> list[int]:
        """The entries summed over this value and all above it. ``counts`` is the shoe's tally of just those values."""
        own_count, higher_counts = counts & 255, counts >> 8
        key = (plan.lane_bytes, value + 1, higher_counts)
        known = self._high_sums if value > _HIGHEST_LOW_VALUE else self._low_sums
        above = plan.entries if value == 10 else known.get(key)
        if above is None:
            above = known[key] = self._sum_from(plan, value + 1, higher_counts)
        kept, merges = plan.stages[value]
        sums, ways = above[:kept], _permutations(own_count)
        for source, target, drawn in merges:
            sums[target] += ways[drawn] * above[source]
        return sums
