"""The figures of a run of rounds: means and their errors.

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

from blackjack.lab.intervals import ENOUGH_SAMPLES, Z95, Comparison, compare_means, mean_interval
from blackjack.lab.sums import NET, PARTS_OF_A_CENT, ROUNDS, STAKES, AtCount, BotSums, Sums, product_index

TREND_PARTS = 30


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
    given_up: float | None = None  # what a decision is worth less than the best, on average, if the game can say
    given_up_stderr: float | None = None
    expected: float | None = None  # the mean with the luck taken out, if the game can say
    expected_stderr: float | None = None
    expected_on_bets: float | None = None
    expected_on_bets_stderr: float | None = None
    dollars_per_100: float | None = None  # this and the next three follow from ``expected``, or else from ``mean``
    n0: float | None = None
    score: float | None = None
    ruin: float | None = 1.0
    by_count: Sequence[CountResult] = ()
    trend: Sequence[float] | None = ()  # ``expected``, or minus ``given_up``, in each of some equal parts of the run


class Report(NamedTuple):
    rounds: int
    seed: int
    bots: list[BotResult]
    pairs: list[Comparison]  # by the return on money bet, as the cards fell
    skill_pairs: list[Comparison] | None  # the same, with the luck taken out
    dollar_pairs: list[Comparison] | None  # by the dollars won in 100 rounds
    risk_pairs: list[Comparison] | None  # by a round's mean over its standard deviation


def _scaled_sum(sums: Sums, scales: dict[int, Fraction], per: int) -> tuple[float, float | None]:
    """Take some bots' nets, ``per`` ROUNDS or STAKES, each times its scale. Return their sum and its standard error."""
    figure, weights = 0.0, {}
    for place, scale in scales.items():
        bot = sums.bots[place]
        total = (bot.rounds if per == ROUNDS else bot.staked) or 1
        figure += float(scale * Fraction(bot.net, total))
        weights[product_index(place, NET)] = scale / total
        weights[product_index(place, per)] = -scale / total * Fraction(bot.net, total)
    shoes = min(sums.bots[place].shoes for place in scales)
    if shoes < 2:
        return figure, None
    variance = sum(weights[one] * weights[other] * sums.products[one][other] for one in weights for other in weights)
    return figure, sqrt(variance * shoes / (shoes - 1))


def _mean_in_units(sums: Sums, place: int, parts: int = 1) -> tuple[float, float | None]:
    """A bot's mean and its standard error, from sums that are kept in so many ``parts`` of a cent."""
    return _scaled_sum(sums, {place: Fraction(1, 100 * parts * (sums.bots[place].unit or 1))}, ROUNDS)


def widest_margin(sums: Sums) -> float | None:
    """The widest half of a 95% interval of ``expected``, in percentage points; None while it is too rough to trust."""
    assert sums.expected is not None
    if min(bot.shoes for bot in sums.bots) < 10 * ENOUGH_SAMPLES:
        return None
    errors = [_mean_in_units(sums.expected, place, PARTS_OF_A_CENT)[1] or 0 for place in range(len(sums.bots))]
    return 100 * Z95 * max(errors)


def _at_count(count: int, sums: AtCount, rounds: int) -> CountResult:
    if not sums.staked:
        return CountResult(count, sums.rounds / rounds, None, None)
    ratio, scale = Fraction(sums.net, sums.staked), 100 * PARTS_OF_A_CENT
    squares = sums.net_net - 2 * ratio * sums.net_staked + ratio**2 * sums.staked_staked
    error = sqrt(squares * sums.shoes / (sums.shoes - 1)) / sums.staked / scale if sums.shoes > 1 else None
    return CountResult(count, sums.rounds / rounds, float(ratio / scale), error)


def _trend(bot: BotSums, parts: int) -> list[float]:
    """The mean in each of some equal parts of the run, from sums that are kept in so many ``parts`` of a cent."""
    step = max(len(bot.curve.points) // TREND_PARTS, 1)
    divisor = step * bot.curve.stride * parts * 100 * (bot.unit or 1)
    return [(end - start) / divisor for start, end in pairwise([0, *bot.curve.points][::step])]


def _result(sums: Sums, place: int, name: str, bank_cents: int, least_stdev: float) -> BotResult:
    bot = sums.bots[place]
    rounds, unit, played = bot.rounds, 100 * bot.unit or 1, bot.played or 1
    mean, error = bot.net / rounds / unit, _mean_in_units(sums, place)[1]
    if error is not None:
        error = max(error, least_stdev * 100 * bot.staked / rounds / unit / sqrt(rounds))
    result = BotResult(
        name=name,
        mean=mean,
        stderr=error,
        interval=mean_interval(mean, error),
        return_on_bets=bot.net / (100 * bot.staked or 1),
        stdev=sqrt(bot.squares * rounds - bot.net**2) / rounds / unit,
        win_rate=bot.wins / played,
        push_rate=bot.pushes / played,
        loss_rate=(bot.played - bot.wins - bot.pushes) / played,
        unit=bot.unit,
        least_bet=bot.least_bet,
        most_bet=bot.most_bet,
        shoes=bot.shoes,
        bank=[point / unit for point in (0, *bot.curve.points)],
        by_count=[_at_count(count, bot.by_count[count], rounds) for count in sorted(bot.by_count)],
    )
    if sums.given_up:
        loss, error = _mean_in_units(sums.given_up, place)
        result = result._replace(given_up=abs(loss), given_up_stderr=error, trend=_trend(sums.given_up.bots[place], 1))
    if sums.expected:
        mean, error = _mean_in_units(sums.expected, place, PARTS_OF_A_CENT)
        on_bets, on_bets_error = _scaled_sum(sums.expected, {place: Fraction(1, 100 * PARTS_OF_A_CENT)}, STAKES)
        result = result._replace(
            expected=mean,
            expected_stderr=error,
            expected_on_bets=on_bets,
            expected_on_bets_stderr=on_bets_error,
            trend=_trend(sums.expected.bots[place], PARTS_OF_A_CENT),
        )
    result = result._replace(dollars_per_100=100 * mean * bot.unit)
    if mean <= 0 or not result.stdev:
        return result
    n0, score, ruin = long_run(result, mean, bank_cents)
    return result._replace(n0=n0, score=score, ruin=ruin)


def long_run(bot: BotResult, mean: float, bank_cents: int) -> tuple[float, float, float]:
    """N0, SCORE and the risk of ruin, if the bot's true mean is this, which is more than 0."""
    n0 = (bot.stdev / mean) ** 2
    return n0, 1e6 / n0, exp(-2 * mean * bank_cents / (100 * bot.unit) / bot.stdev**2)


def report(sums: Sums, names: Sequence[str], seed: int, bank_cents: int = 0, least_stdev: float = 0.0) -> Report:
    """``bank_cents`` is the bank whose risk of ruin is given. ``least_stdev`` is that of ``SoloTable``."""
    results = [_result(sums, place, name, bank_cents, least_stdev) for place, name in enumerate(names)]

    def compare_all(nets: Sums, divisors: Sequence[float], per: int) -> list[Comparison]:
        pairs = []
        for one, other in combinations(range(len(names)), 2):
            scales = {one: 1 / Fraction(divisors[one]), other: -1 / Fraction(divisors[other])}
            shoes = min(results[one].shoes, results[other].shoes)
            pairs.append(compare_means(names[one], names[other], *_scaled_sum(nets, scales, per), shoes))
        return pairs

    sharpest, parts = (sums.expected, PARTS_OF_A_CENT) if sums.expected else (sums, 1)
    without_luck = sums.expected or sums.given_up
    spreads = [100 * parts * bot.unit * bot.stdev or 1 for bot in results]
    return Report(
        rounds=min(bot.rounds for bot in sums.bots),  # they differ only if the run was interrupted
        seed=seed,
        bots=results,
        pairs=compare_all(sums, [100] * len(names), STAKES),
        skill_pairs=compare_all(without_luck, [100 * parts] * len(names), STAKES) if without_luck else [],
        dollar_pairs=compare_all(sharpest, [parts] * len(names), ROUNDS),
        risk_pairs=compare_all(sharpest, spreads, ROUNDS),
    )


def without_expected(figures: Report) -> Report:
    """A raw run's report. The figures that usually follow from ``expected`` would be mostly noise, so they are None."""
    bots = [bot._replace(dollars_per_100=None, n0=None, score=None, ruin=None, trend=None) for bot in figures.bots]
    return figures._replace(bots=bots, skill_pairs=None, dollar_pairs=None, risk_pairs=None)
