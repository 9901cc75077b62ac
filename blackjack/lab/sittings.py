"""The figures for whole sittings: how often a grubstake reaches the goal, and how soon."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate, combinations
from math import sqrt
from typing import NamedTuple

from blackjack.lab.stats import Z95, Comparison, compare


class SittingsResult(NamedTuple):
    name: str
    reached: float  # the share of sittings that got to the goal
    interval: tuple[float, float]
    broke: float
    unfinished: float
    median_rounds_to_goal: int | None
    fewest_rounds_to_goal: int | None


class SittingsReport(NamedTuple):
    sittings: int
    seed: int
    bots: list[SittingsResult]
    pairs: list[Comparison]


def _wilson(share: float, trials: int) -> tuple[float, float]:
    """An interval that stays honest when the share is near 0."""
    pull = Z95**2 / trials
    middle, half = share + pull / 2, Z95 * sqrt((share * (1 - share) + pull / 4) / trials)
    return max((middle - half) / (1 + pull), 0.0), min((middle + half) / (1 + pull), 1.0)


class Sittings:
    def __init__(self, names: Sequence[str], least_cents: int, goal_cents: int) -> None:
        self._names, self._least, self._goal = names, least_cents, goal_cents
        self.played = 0
        self._wins = [Counter[int]() for _ in names]  # by the rounds that they took
        self._broke = [0] * len(names)
        self._unlike = dict.fromkeys(combinations(range(len(names)), 2), 0)  # sittings that just one of two won

    def add(self, results: Sequence[tuple[int, int]]) -> None:
        self.played += 1
        won = [bank >= self._goal for bank, _ in results]
        for place, (bank, rounds) in enumerate(results):
            if won[place]:
                self._wins[place][rounds] += 1
            self._broke[place] += bank < self._least
        for one, other in self._unlike:
            self._unlike[one, other] += won[one] != won[other]

    def report(self, seed: int) -> SittingsReport:
        played, results, pairs = self.played, [], []
        for name, wins, broke in zip(self._names, self._wins, self._broke, strict=True):
            lengths, won = sorted(wins), wins.total()
            so_far = accumulate(wins[length] for length in lengths)
            median = next((length for length, seen in zip(lengths, so_far, strict=True) if 2 * seen >= won), None)
            shares = (won / played, _wilson(won / played, played), broke / played, (played - won - broke) / played)
            results.append(SittingsResult(name, *shares, median, min(lengths, default=None)))
        for (one, other), unlike in self._unlike.items():
            gap = results[one].reached - results[other].reached
            error = sqrt(max(unlike / played - gap**2, 0) / (played - 1)) if played > 1 else None
            pairs.append(compare(self._names[one], self._names[other], gap, error, played))
        return SittingsReport(played, seed, results, pairs)
