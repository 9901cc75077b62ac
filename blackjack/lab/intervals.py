"""95% intervals, and the verdict on two bots that follows from one."""

from __future__ import annotations

from math import sqrt
from typing import NamedTuple

Z95 = 1.959964
ENOUGH_SAMPLES = 30  # with fewer, an interval is rough
TOO_CLOSE = "too close to call"


class Comparison(NamedTuple):
    """``difference`` is the first bot's figure less the second's. ``better`` is None if it is too close to call."""

    first: str
    second: str
    difference: float
    stderr: float | None
    better: str | None
    verdict: str
    interval: tuple[float, float] | None


def mean_interval(mean: float, stderr: float | None) -> tuple[float, float] | None:
    return None if stderr is None else (mean - Z95 * stderr, mean + Z95 * stderr)


def share_interval(share: float, trials: int) -> tuple[float, float]:
    """Wilson's interval, which stays between 0 and 1, and has a width even when the share is 0 or 1."""
    pull = Z95**2 / trials
    middle, half = share + pull / 2, Z95 * sqrt((share * (1 - share) + pull / 4) / trials)
    return max((middle - half) / (1 + pull), 0.0), min((middle + half) / (1 + pull), 1.0)


def standard_error(total: float, squares: float, samples: int) -> float | None:
    """The standard error of a mean, from the sum of the samples and of their squares."""
    return sqrt(max(squares * samples - total**2, 0) / (samples - 1)) / samples if samples > 1 else None


def compare_means(first: str, second: str, difference: float, stderr: float | None, samples: int) -> Comparison:
    interval = mean_interval(difference, stderr)
    comparison = Comparison(first, second, difference, stderr, None, TOO_CLOSE, interval)
    return _with_verdict(comparison) if samples >= ENOUGH_SAMPLES else comparison


def compare_shares(first: str, second: str, total: float, squares: float, trials: int) -> Comparison:
    """Each trial gives a difference from -1 to 1. ``total`` is their sum, and ``squares`` the sum of their squares.

    The interval is worked out as if each bot had won one more trial alone, so that it has a width even if one bot
    has won them all. It is then widened by one trial either way, which keeps a short run from being called too soon.
    """
    padded = trials + 2
    middle = total / padded
    half = Z95 * sqrt(((squares + 2) / padded - middle**2) / padded) + 1 / trials
    interval = (max(middle - half, -1.0), min(middle + half, 1.0))
    stderr = standard_error(total, squares, trials)
    return _with_verdict(Comparison(first, second, total / trials, stderr, None, TOO_CLOSE, interval))


def _with_verdict(pair: Comparison) -> Comparison:
    if pair.interval is None or pair.interval[0] <= 0 <= pair.interval[1]:
        return pair
    better, worse = (pair.first, pair.second) if pair.difference > 0 else (pair.second, pair.first)
    return pair._replace(better=better, verdict=f"{better} beats {worse}")
