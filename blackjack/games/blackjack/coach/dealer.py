"""The dealer's exact chances from any cards, fast enough to ask of thousands of shoes.

The chance of drawing some cards does not depend on their order. So the sets of cards that the dealer can end with
are listed once, each with the number of orders that lead to it. From a shoe of N cards with n[v] of each value, a
set with k[v] of each, K in all, then has the chance

    orders * product(perm(n[v], k[v])) / perm(N, K)

The list is summed over one value at a time, tens first, and each partial sum is kept. A player's hands mostly
differ in their low cards, so their shoes share nearly all of that work.

Two things make it quick. A set is weighted by its *shortfall*, how much less it is worth to the player than the best
result, so the many sets that bust drop out. And until the aces and the division, the sums are whole numbers, so they
lie side by side in the *lanes* of one long integer, where a single multiplication does for them all. There is a lane
for each worth and each *shape* of set: its number of aces and its size.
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
from blackjack.games.blackjack.engine.rules import Rules, dealer_draws, dealer_result, of_play
from blackjack.games.blackjack.engine.view import TALLY, tally

VALUES = range(1, 11)
_LONGEST = 18  # more cards than a dealer can draw
_NARROW, _WIDE = 8, 16  # bytes in a lane
_CROWDED = tally((0, *[0b11000000] * 8, 0))  # a shoe with 64 of any value from two to nine needs wide lanes
_LITTLE_ENDIAN = array("H", b"\1\0")[0] == 1
_LOW, _MOST_LOW_SUMS = 5, 300  # sums over the low values take most of the memory, and are cheap to make again
_NOISE = 1e-14  # what rounding can leave of a mean that is 0

Worth = tuple[int, ...]  # of each dealer_result
_Shape = tuple[int, int]  # aces, and cards in all


class Start(NamedTuple):
    """What the dealer holds."""

    total: int
    soft: bool
    cards: int

    def plus(self, value: int) -> Start:
        return Start(*AFTER[self.soft][self.total][value], self.cards + 1)


class _Stage(NamedTuple):
    """How to sum a list over one value. The entries that have none of it come first, and take in the others."""

    kept: int
    moves: list[tuple[int, int, int]]  # each other entry, the one that it joins, and how many of the value it has


class _Plan(NamedTuple):
    width: int  # of a lane
    shapes: list[_Shape]
    entries: list[int]  # the lanes of each set of twos to tens
    stages: dict[int, _Stage]


def _endings(rules: Rules, start: Start, results: set[int]) -> dict[tuple[int, int, int], int]:
    """The orders of each set that has one of these results, by its tally, its size and its result."""

    @cache
    def steps(total: int, soft: bool, cards: int) -> tuple[list[tuple[int, int, bool]], list[tuple[int, int]]]:
        """The cards that he would draw on from, with his new total, and those that end it, with the result."""
        going, ending = [], []
        for value in VALUES:
            after = Start(total, soft, cards).plus(value)
            if dealer_draws(rules, *after):
                going.append((TALLY[value], after.total, after.soft))
            elif (result := dealer_result(rules, after.total, after.cards)) in results:
                ending.append((TALLY[value], result))
        return going, ending

    endings: dict[tuple[int, int, int], int] = defaultdict(int)
    drawing, size = {(0, start.total, start.soft): 1}, 0
    while drawing:
        before, drawing = drawing, defaultdict(int)
        for (drawn, total, soft), orders in before.items():
            going, ending = steps(total, soft, start.cards + size)
            for card, new_total, new_soft in going:
                drawing[drawn + card, new_total, new_soft] += orders
            for card, result in ending:
                endings[drawn + card, size + 1, result] += orders
        size += 1
    return endings


def _stages(sets: list[int]) -> dict[int, _Stage]:
    """From the sorted tallies of the entries, which must include what is left of each without its highest value."""
    places, stages = {drawn: place for place, drawn in enumerate(sets)}, {}
    for value in VALUES[1:]:
        one = TALLY[value]
        moves = [(places[drawn], places[drawn % one], drawn // one) for drawn in sets if one <= drawn < one << 8]
        stages[value] = _Stage(sum(drawn < one for drawn in sets), moves)
    return stages


@lru_cache(maxsize=40)
def _plan(rules: Rules, start: Start, worths: tuple[Worth, ...], width: int) -> _Plan:
    bits = 8 * width
    shortfalls: dict[int, int] = defaultdict(int)  # of each result, in a lane for each worth
    for place, worth in enumerate(worths):
        best = max(worth)
        for result, value in enumerate(worth):
            shortfalls[result] += (best - value) << bits * place
    endings = _endings(rules, start, {result for result, lanes in shortfalls.items() if lanes})
    shapes = sorted({(drawn & 255, size) for drawn, size, _ in endings})
    shifts = {shape: bits * len(worths) * place for place, shape in enumerate(shapes)}
    entries: dict[int, int] = defaultdict(int, {0: 0})
    for (drawn, size, result), orders in endings.items():
        aces = drawn & 255
        entries[drawn - aces] += orders * shortfalls[result] << shifts[aces, size]
    for value in reversed(VALUES):
        for lower in {drawn % TALLY[value] for drawn in entries}:
            entries.setdefault(lower, 0)
    sets = sorted(entries)
    return _Plan(width, shapes, [entries[drawn] for drawn in sets], _stages(sets))


@cache
def _perms(count: int) -> list[int]:
    return [perm(count, drawn) for drawn in range(_LONGEST)]


def _unpacked(packed: int, lanes: int, width: int) -> Sequence[int]:
    data = packed.to_bytes(lanes * width, "little")
    if width == _NARROW and _LITTLE_ENDIAN:
        return array("Q", data)
    return [int.from_bytes(data[at : at + width], "little") for at in range(0, len(data), width)]


class Dealer:
    """A dealer who has yet to draw to ``start``. It keeps its partial sums, so use one for related shoes only.

    Any worth can be asked for, but these ``worths`` are summed together, for little more than the price of one.
    """

    def __init__(self, rules: Rules, start: Start, worths: tuple[Worth, ...] = ()) -> None:
        self._rules, self._start, self._worths = of_play(rules), start, worths
        self._bests = [max(worth) for worth in worths]
        self._others: dict[Worth, Dealer] = {}
        self._plans: dict[int, _Plan] = {}
        self._sums: dict[tuple[int, int, int], list[int]] = {}
        self._low_sums: dict[tuple[int, int, int], list[int]] = {}
        self._lanes: dict[int, Sequence[int]] = {}
        self._weights: dict[tuple[int, int], list[float]] = {}

    @cached_property
    def longest(self) -> int:
        """The most cards that he can draw to a result that falls short."""
        return max((cards for _, cards in self._plan(_NARROW).shapes), default=0)

    def expect(self, pool: int, size: int, worth: Worth) -> float:
        """The mean worth of his result, drawing from a tally of ``size`` cards that is sure to last him out."""
        if worth in self._worths:
            return self.mean(pool, size, self._worths.index(worth))
        if worth not in self._others:
            self._others[worth] = Dealer(self._rules, self._start, (worth,))
        return self._others[worth].mean(pool, size, 0)

    def mean(self, pool: int, size: int, place: int) -> float:
        """``expect``, by a place in his ``worths``."""
        weights = self._weights.get((pool & 255, size)) or self._weigh(pool & 255, size)
        lanes = self._lanes.get(pool >> 8) or self._sum_lanes(pool)
        mean: float = self._bests[place] - sum(map(mul, weights, lanes[place :: len(self._bests)]))
        return 0.0 if abs(mean) < _NOISE else mean

    def _plan(self, width: int) -> _Plan:
        if width not in self._plans:
            self._plans[width] = _plan(self._rules, self._start, self._worths, width)
        return self._plans[width]

    def _weigh(self, aces: int, size: int) -> list[float]:
        """What each shape's lane is to be multiplied by."""
        some, every = _perms(aces), _perms(size)
        weights = [some[drawn] / (every[cards] or 1) for drawn, cards in self._plan(_NARROW).shapes]
        self._weights[aces, size] = weights
        return weights

    def _sum_lanes(self, pool: int) -> Sequence[int]:
        width = _WIDE if pool & _CROWDED else _NARROW
        plan = self._plan(width)
        if len(self._low_sums) > _MOST_LOW_SUMS:
            self._low_sums.clear()
        (packed,) = self._sum(plan, 2, pool >> 8)
        lanes = self._lanes[pool >> 8] = _unpacked(packed, len(self._worths) * len(plan.shapes), width)
        return lanes

    def _sum(self, plan: _Plan, value: int, counts: int) -> list[int]:
        """The entries summed over this value and all above it, given the tally of those."""
        key = (plan.width, value + 1, counts >> 8)
        known = self._sums if value > _LOW else self._low_sums
        above = plan.entries if value == 10 else known.get(key)
        if above is None:
            above = known[key] = self._sum(plan, value + 1, counts >> 8)
        kept, moves = plan.stages[value]
        sums, perms = above[:kept], _perms(counts & 255)
        for place, entry, drawn in moves:
            sums[entry] += perms[drawn] * above[place]
        return sums
