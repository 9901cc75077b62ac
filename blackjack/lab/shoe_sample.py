"""The shoes that a bot has played, kept so that trips can be made from them."""

from __future__ import annotations

from array import array
from collections import Counter
from collections.abc import Sequence
from math import exp
from operator import mul
from random import Random
from typing import NamedTuple

from blackjack.lab.solo_table import Log
from blackjack.lab.sums import shoe_spans

MOST_KEPT_ROUNDS = 250_000  # shoes that are exactly alike are kept once
_BYTES_A_ROUND = 16
_STRONGEST_TILT = 2.0  # the logarithm of a shoe's weight changes by at most this, for each standard deviation


class Shoe(NamedTuple):
    nets: Sequence[int]  # each round's, in cents
    bets: Sequence[int]  # in dollars


class ShoeSample(NamedTuple):
    """How often each shoe has come. A shoe is packed as its nets and then its bets. Never changed in place."""

    counts: Counter[bytes]

    @staticmethod
    def of(log: Log) -> ShoeSample:
        shoes = (array("q", log.nets[start:end] + log.bets[start:end]) for start, end in shoe_spans(log))
        return ShoeSample(Counter(shoe.tobytes() for shoe in shoes))

    def plus(self, batch: ShoeSample) -> ShoeSample:
        """A full sample takes no more, which keeps memory flat."""
        is_full = sum(map(len, self.counts)) >= MOST_KEPT_ROUNDS * _BYTES_A_ROUND
        return self if is_full else ShoeSample(self.counts + batch.counts)

    def shoes(self) -> list[tuple[Shoe, int]]:
        return [(_unpacked(shoe), count) for shoe, count in self.counts.items()]


def draw_copies(weights: Sequence[float], lucks: Sequence[float], size: int, chance: Random) -> list[int]:
    """Each shoe's share of ``size`` copies, chosen so that their luck averages zero.

    Each shoe's fraction of a copy is carried to the next, so rounding hardly moves the mean if they come in order.
    """
    weights = _tilted(weights, lucks)
    drawn, owed, scale = [], chance.random(), size / sum(weights)
    for weight in weights:
        copies, owed = divmod(owed + scale * weight, 1)
        drawn.append(int(copies))
    return drawn


def _unpacked(shoe: bytes) -> Shoe:
    numbers, rounds = array("q", shoe), len(shoe) // _BYTES_A_ROUND
    return Shoe(numbers[:rounds], numbers[rounds:])


def _tilted(counts: Sequence[float], lucks: Sequence[float]) -> list[float]:
    """The weights nearest to ``counts`` under which the luck averages zero: an exponential tilt, found by halving."""
    deviation = (sum(count * luck**2 for count, luck in zip(counts, lucks, strict=True)) / sum(counts)) ** 0.5 or 1
    scores = [luck / deviation for luck in lucks]
    low, high = -_STRONGEST_TILT, _STRONGEST_TILT
    for _ in range(20):
        tilt = (low + high) / 2
        weights = [count * exp(min(tilt * score, 100)) for count, score in zip(counts, scores, strict=True)]
        low, high = (low, tilt) if sum(map(mul, weights, scores)) > 0 else (tilt, high)
    return weights
