"""The dealer's exact chances from any cards, fast enough to ask of thousands of shoes.

The chance of drawing some cards does not depend on their order. So the sets of cards that the dealer can end with
are listed once, each with the number of orders that lead to it. From a shoe of N cards with n[v] of each value, a
set with k[v] of each, K in all, then has the chance

    orders * product(perm(n[v], k[v])) / perm(N, K)

The list is summed over one value at a time, tens first, and each partial sum is kept. A player's hands mostly
differ in their low cards, so their shoes share nearly all of that work.
"""

from __future__ import annotations

from array import array
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import zip_longest
from math import perm
from operator import add, itemgetter, mul
from struct import pack
from typing import NamedTuple

from blackjack.games.blackjack.engine.hand import AFTER
from blackjack.games.blackjack.engine.rules import Rules, dealer_draws, dealer_result
from blackjack.games.blackjack.engine.view import TALLY

VALUES = range(1, 11)
_LONGEST = 18  # more cards than a dealer can draw

Worth = tuple[int, ...]  # of each dealer_result
Gather = Callable[[Sequence[float]], Sequence[float]]


class Start(NamedTuple):
    """What the dealer holds."""

    total: int
    soft: bool
    cards: int

    def plus(self, value: int) -> Start:
        return Start(*AFTER[self.soft][self.total][value], self.cards + 1)


class _Stage(NamedTuple):
    """How to sum over one value. Terms come in layers: the first of every sum, then the second, and so on."""

    terms: Gather
    drawn: Gather  # picks, for each term, by how many cards of the value it has
    layers: list[int]


class _Plan(NamedTuple):
    orders: list[float]
    stages: dict[int, _Stage]
    aces: Gather  # these three pick for each of the sums that remain once only aces are left
    sizes: Gather
    results: Gather


def _gather(places: list[int]) -> Gather:
    return itemgetter(*places) if len(places) > 1 else itemgetter(slice(places[0], places[0] + 1))


def _endings(rules: Rules, start: Start) -> dict[int, int]:
    """The orders of each set, under a key of bytes: its result, its size, then its count of each value."""
    endings: dict[int, int] = defaultdict(int)
    drawing = {(0, start.total, start.soft): 1}
    cards = start.cards
    while drawing:
        before, drawing, cards = drawing, defaultdict(int), cards + 1
        for (drawn, total, soft), orders in before.items():
            for value in VALUES:
                after = AFTER[soft][total][value]
                if dealer_draws(rules, *after, cards):
                    drawing[drawn + TALLY[value], after[0], after[1]] += orders
                else:
                    result = dealer_result(rules, after[0], cards)
                    endings[(drawn + TALLY[value]) << 16 | (cards - start.cards) << 8 | result] += orders
    return endings


@lru_cache(maxsize=40)
def _plan(rules: Rules, start: Start) -> _Plan:
    endings = _endings(rules, start)
    keys, stages = list(endings), {}
    for value in range(10, 1, -1):
        shift = 8 + 8 * value
        mask = (1 << shift) - 1
        sums = defaultdict(list)
        for place, key in enumerate(keys):
            sums[key & mask].append(place)
        longest_first = sorted(sums.values(), key=len, reverse=True)
        layers = [[place for place in layer if place is not None] for layer in zip_longest(*longest_first)]
        places = [place for layer in layers for place in layer]
        stages[value] = _Stage(_gather(places), _gather([keys[p] >> shift for p in places]), list(map(len, layers)))
        keys = [keys[place] & mask for place in layers[0]]
    aces, sizes, results = (_gather([key >> shift & 255 for key in keys]) for shift in (16, 8, 0))
    return _Plan(list(map(float, endings.values())), stages, aces, sizes, results)


def _packed(numbers: list[float]) -> Sequence[float]:
    """The same numbers in a quarter of the memory. Packing them is quicker than giving array() the list."""
    return array("d", pack(f"{len(numbers)}d", *numbers))


@lru_cache(maxsize=1024)
def _perms(count: int) -> list[float]:
    return [float(perm(count, drawn)) for drawn in range(_LONGEST)]


class Dealer:
    """A dealer who has yet to draw to ``start``. It keeps its partial sums, so use one for related shoes only."""

    def __init__(self, rules: Rules, start: Start) -> None:
        self._plan = _plan(rules, start)
        self._sums: dict[tuple[int, int], Sequence[float]] = {(11, 0): self._plan.orders}
        self._factors: dict[tuple[int, int], Sequence[float]] = {}
        self._weights: dict[tuple[int, int, Worth], Sequence[float]] = {}

    def expect(self, pool: int, size: int, worth: Worth) -> float:
        """The mean worth of his result, drawing from a tally of ``size`` cards that is sure to last him out."""
        key = (pool & 255, size, worth)
        weights = self._weights.get(key)
        if weights is None:
            plan, shares = self._plan, [1 / orders if orders else 0.0 for orders in _perms(size)]
            chances = map(mul, plan.aces(_perms(pool & 255)), plan.sizes(shares))
            weights = self._weights[key] = _packed(list(map(mul, chances, plan.results(worth))))
        mean: float = sum(map(mul, self._summed(2, pool >> 8), weights))
        return mean

    def _summed(self, value: int, counts: int) -> Sequence[float]:
        """The list summed over this value and all above it, given the tally of those."""
        sums = self._sums.get((value, counts))
        if sums is None:
            stage, count = self._plan.stages[value], counts & 255
            factors = self._factors.get((value, count))
            if factors is None:
                factors = self._factors[value, count] = stage.drawn(_perms(count))
            terms = list(map(mul, stage.terms(self._summed(value + 1, counts >> 8)), factors))
            end = stage.layers[0]
            totals = terms[:end]
            for width in stage.layers[1:]:
                totals[:width] = map(add, totals, terms[end : end + width])
                end += width
            sums = self._sums[value, counts] = _packed(totals)
        return sums
