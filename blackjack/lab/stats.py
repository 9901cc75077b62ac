"""Means and their errors.

Rounds within a shoe are not independent, but shoes are. A bot's mean is its total net X over its total rounds N.
Each shoe, with net x over n rounds, leaves a residual (x - mean * n) / N, and the variance of the mean is the sum of
the squared residuals. The return on money bet is the same with stakes in place of rounds. Bots are compared by that,
because it does not depend on the size of their bets. For two bots on the same shoes, the variance of the gap is the
sum of the squared gaps between their residuals, in which the luck that they share cancels.
"""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from itertools import combinations, pairwise
from math import exp, sqrt
from typing import NamedTuple

from blackjack.lab.sums import FINE, ROUNDS, STAKES, AtCount, Sums

Z95 = 1.959964
ENOUGH = 30  # shoes or sittings, below which an interval is too rough to give a verdict
TREND_PARTS = 30
TOO_CLOSE = "too close to call"


class CountResult(NamedTuple):
    """``expected`` is of the money bet, with the luck taken out; None at a count that was always sat out."""

    true_count: int
    share: float
    expected: float | None
    stderr: float | None


class BotResult(NamedTuple):
    """Money is in units of the bot's very first bet, ``unit`` dollars. An error needs two shoes; before that, None."""

    name: str
    mean: float
    stderr: float | None
    interval: tuple[float, float] | None
    return_on_bets: float
    stdev: float
    win_rate: float
    push_rate: float
    loss_rate: float
    unit: int
    least_bet: int
    most_bet: int
    shoes: int
    bank: list[float]
    given_up: float | None = None  # where the game can say: what a decision is worth less than the best, on average
    given_up_stderr: float | None = None
    expected: float | None = None  # likewise: the mean with the luck taken out
    expected_stderr: float | None = None
    expected_on_bets: float | None = None
    expected_on_bets_stderr: float | None = None
    dollars_per_100: float = 0.0  # these four rest on ``expected``, or else on ``mean``
    n0: float | None = None
    score: float | None = None
    ruin: float = 1.0
    by_count: Sequence[CountResult] = ()
    trend: Sequence[float] = ()  # ``expected``, or minus ``given_up``, in each of some equal parts of the run


class Comparison(NamedTuple):
    """``difference`` is the first bot's figure less the second's. ``better`` is None if it is too close to call."""

    first: str
    second: str
    difference: float
    stderr: float | None
    better: str | None
    verdict: str


class Report(NamedTuple):
    rounds: int
    seed: int
    bots: list[BotResult]
    pairs: list[Comparison]
    skill_pairs: list[Comparison]  # the same pairs, with the luck taken out
    dollar_pairs: Sequence[Comparison] = ()  # by the dollars won in 100 rounds
    risk_pairs: Sequence[Comparison] = ()  # by a round's mean over its standard deviation


def compare(first: str, second: str, difference: float, stderr: float | None, samples: int) -> Comparison:
    if stderr is None or samples < ENOUGH or abs(difference) <= Z95 * stderr:
        return Comparison(first, second, difference, stderr, None, TOO_CLOSE)
    better, worse = (first, second) if difference > 0 else (second, first)
    return Comparison(first, second, difference, stderr, better, f"{better} beats {worse}")


def _figure(sums: Sums, scales: dict[int, Fraction], per: int) -> tuple[float, float | None]:
    """The sum of these bots' nets for each round, or for each dollar staked, each times its scale; and its error."""
    figure, weights = 0.0, {}
    for place, scale in scales.items():
        bot = sums.bots[place]
        total = (sums.rounds if per == ROUNDS else bot.staked) or 1
        figure += float(scale * Fraction(bot.net, total))
        weights[3 * place] = scale / total
        weights[3 * place + per] = -scale / total * Fraction(bot.net, total)
    shoes = min(sums.bots[place].shoes for place in scales)
    if shoes < 2:
        return figure, None
    variance = sum(weights[one] * weights[other] * sums.products[one][other] for one in weights for other in weights)
    return figure, sqrt(variance * shoes / (shoes - 1))


def _in_units(sums: Sums, place: int, parts: int = 1) -> tuple[float, float | None]:
    return _figure(sums, {place: Fraction(1, 100 * parts * (sums.bots[place].unit or 1))}, ROUNDS)


def margin(sums: Sums) -> float | None:
    """The widest half of a 95% interval of ``expected``, in percentage points; None while it is too rough to trust."""
    assert sums.expected is not None
    if min(bot.shoes for bot in sums.bots) < 10 * ENOUGH:
        return None
    return 100 * Z95 * max(_in_units(sums.expected, place, FINE)[1] or 0 for place in range(len(sums.bots)))


def _at_count(count: int, sums: AtCount, rounds: int) -> CountResult:
    if not sums.staked:
        return CountResult(count, sums.rounds / rounds, None, None)
    ratio, scale = Fraction(sums.net, sums.staked), 100 * FINE
    squares = sums.net_net - 2 * ratio * sums.net_staked + ratio**2 * sums.staked_staked
    error = sqrt(squares * sums.shoes / (sums.shoes - 1)) / sums.staked / scale if sums.shoes > 1 else None
    return CountResult(count, sums.rounds / rounds, float(ratio / scale), error)


def _trend(sums: Sums, place: int, stride: int, parts: int) -> list[float]:
    """``stride`` is the rounds between two points of a curve."""
    bot = sums.bots[place]
    step = max(len(bot.curve) // TREND_PARTS, 1)
    return [
        (end - start) / (step * stride * parts * 100 * (bot.unit or 1))
        for start, end in pairwise([0, *bot.curve][::step])
    ]


def _result(sums: Sums, place: int, name: str, bank_cents: int, stride: int) -> BotResult:
    bot, rounds = sums.bots[place], sums.rounds
    unit, played = 100 * bot.unit or 1, bot.played or 1
    mean, error = bot.net / rounds / unit, _in_units(sums, place)[1]
    result = BotResult(
        name=name,
        mean=mean,
        stderr=error,
        interval=None if error is None else (mean - Z95 * error, mean + Z95 * error),
        return_on_bets=bot.net / (100 * bot.staked or 1),
        stdev=sqrt(bot.squares * rounds - bot.net**2) / rounds / unit,
        win_rate=bot.wins / played,
        push_rate=bot.pushes / played,
        loss_rate=(bot.played - bot.wins - bot.pushes) / played,
        unit=bot.unit,
        least_bet=bot.least_bet,
        most_bet=bot.most_bet,
        shoes=bot.shoes,
        bank=[point / unit for point in (0, *bot.curve)],
        by_count=[_at_count(count, bot.by_count[count], rounds) for count in sorted(bot.by_count)],
    )
    if sums.given_up:
        loss, error = _in_units(sums.given_up, place)
        result = result._replace(
            given_up=abs(loss), given_up_stderr=error, trend=_trend(sums.given_up, place, stride, 1)
        )
    if sums.expected:
        mean, error = _in_units(sums.expected, place, FINE)
        on_bets, on_bets_error = _figure(sums.expected, {place: Fraction(1, 100 * FINE)}, STAKES)
        result = result._replace(
            expected=mean,
            expected_stderr=error,
            expected_on_bets=on_bets,
            expected_on_bets_stderr=on_bets_error,
            trend=_trend(sums.expected, place, stride, FINE),
        )
    result = result._replace(dollars_per_100=100 * mean * bot.unit)
    if mean <= 0 or not result.stdev:
        return result
    n0 = (result.stdev / mean) ** 2
    return result._replace(n0=n0, score=1e6 / n0, ruin=exp(-2 * mean * bank_cents / unit / result.stdev**2))


def report(sums: Sums, names: Sequence[str], seed: int, bank_cents: int = 0, stride: int = 1) -> Report:
    """``bank_cents`` is the one whose risk of ruin is given."""
    results = [_result(sums, place, name, bank_cents, stride) for place, name in enumerate(names)]

    def pairs(of: Sums, scales: Sequence[Fraction], per: int) -> list[Comparison]:
        return [
            compare(
                names[one],
                names[other],
                *_figure(of, {one: scales[one], other: -scales[other]}, per),
                min(results[one].shoes, results[other].shoes),
            )
            for one, other in combinations(range(len(names)), 2)
        ]

    def alike(scale: Fraction) -> list[Fraction]:
        return [scale] * len(names)

    skill = pairs(sums.given_up, alike(Fraction(1, 100)), STAKES) if sums.given_up else []
    best, parts = (sums.expected, FINE) if sums.expected else (sums, 1)
    spreads = [Fraction(100 * parts * bot.unit * bot.stdev or 1) for bot in results]
    return Report(
        sums.rounds,
        seed,
        results,
        pairs(sums, alike(Fraction(1, 100)), STAKES),
        pairs(best, alike(Fraction(1, 100 * parts)), STAKES) if sums.expected else skill,
        pairs(best, alike(Fraction(1, parts)), ROUNDS),
        pairs(best, [1 / spread for spread in spreads], ROUNDS),
    )
