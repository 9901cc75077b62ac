"""The lab's statistics: intervals and verdicts, the tally of whole games, and the sums and figures of rounds."""

from __future__ import annotations

from array import array
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import accumulate, combinations, pairwise
from math import ceil, exp, sqrt
from operator import add, mul
from statistics import median_low
from typing import NamedTuple

Z95 = 1.959964
ENOUGH_SAMPLES = 30  # with fewer, an interval is rough
TREND_PARTS = 30
TOO_CLOSE = "too close to call"


# 95% intervals, and the verdict on two bots that follows from one


class Comparison(NamedTuple):
    """The verdict on two bots.

    ``difference`` is the first bot's figure less the second's. ``better`` is None if it is too close to call.
    """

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


def compare_scores(first: str, second: str, total: float, squares: float, trials: int) -> Comparison:
    """Each trial gives a difference of any size. ``total`` is their sum, and ``squares`` the sum of their squares."""
    return compare_means(first, second, total / trials, standard_error(total, squares, trials), trials)


def compare_shares(first: str, second: str, total: float, squares: float, trials: int) -> Comparison:
    """Each trial gives a difference from -1 to 1. ``total`` is their sum, and ``squares`` the sum of their squares.

    The interval is worked out as if each bot had won one more trial alone, so that it has a width even if one bot
    has won them all. It is then widened by one trial either way, so that a few trials are not called too soon.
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


# Whole games


class Tally:
    """The bots' results in the whole games so far. A bot is given by its index in ``names``."""

    def __init__(self, names: Sequence[str], size: int, points_for_a_win: int) -> None:
        self.names = names
        self.games = 0
        self.endings = [Counter[Hashable]() for _ in names]  # each bot's games, by ``Finish.ending``
        self.points_by_ending = [Counter[Hashable]() for _ in names]
        self.remarks: dict[int, str] = {}
        self._win = points_for_a_win
        self.wins_by_rounds = [Counter[int]() for _ in names]
        self._part_size = ceil(size / TREND_PARTS)  # in games
        self._parts: list[list[int]] = []  # each bot's points in each part of the simulation
        # For every two bots, the product of their points in a game, summed over the games.
        self._products = [[0] * len(names) for _ in names]

    def add(self, finishes: Iterable[tuple[int, tuple[int, int, Hashable, str]]]) -> None:
        """One game, as each ``Finish`` in it with its bot. A bot that has played it in several seats has several."""
        points = [0] * len(self.names)
        for bot, (scored, rounds, ending, remark) in finishes:
            points[bot] += scored
            self.endings[bot][ending] += 1
            self.points_by_ending[bot][ending] += scored
            if scored == self._win:
                self.wins_by_rounds[bot][rounds] += 1
            if remark:
                self.remarks.setdefault(bot, remark)
        if self.games % self._part_size == 0:
            self._parts.append([0] * len(points))
        self.games += 1
        for one, scored in enumerate(points):
            self._parts[-1][one] += scored
            for other, also_scored in enumerate(points):
                self._products[one][other] += scored * also_scored

    def wins(self, bot: int) -> float:
        return sum(part[bot] for part in self._parts) / self._win

    def share(self, bot: int) -> float:
        return self.wins(bot) / self.games

    def stderr(self, bot: int) -> float | None:
        error = standard_error(sum(part[bot] for part in self._parts), self._products[bot][bot], self.games)
        return error and error / self._win

    def interval(self, bot: int) -> tuple[float, float]:
        return share_interval(self.share(bot), self.games)

    def trend(self, bot: int) -> list[float]:
        """Its share of wins in each of some equal parts of the simulation."""
        return [part[bot] / self._part_size / self._win for part in self._parts[: self.games // self._part_size]]

    def median_rounds(self, bot: int) -> int | None:
        """Of its wins; None for a bot that has no win."""
        wins = self.wins_by_rounds[bot]
        return median_low(wins.elements()) if wins else None

    def pairs(self, compare: Callable[[str, str, float, float, int], Comparison] = compare_shares) -> list[Comparison]:
        names, products, pairs = self.names, self._products, []
        for one, other in combinations(range(len(names)), 2):
            squares = (products[one][one] - 2 * products[one][other] + products[other][other]) / self._win**2
            gap = self.wins(one) - self.wins(other)
            pairs.append(compare(names[one], names[other], gap, squares, self.games))
        return pairs


# What batches of rounds add up to. The sums are whole numbers, so that no rounding builds up in a long simulation.


NET, ROUNDS, STAKES = range(3)  # the three totals that a bot has for each shoe
PARTS_OF_A_CENT = 1000  # a net with the luck taken out is kept in these
PLOT_POINTS = 150  # a curve has at most twice as many
_HUGE_BET = 10**10  # dollars; so large that the value given up can be kept in whole cents


@dataclass
class Log:
    """The record that a table keeps as one bot plays a stint.

    Each list but ``cuts`` gains an item as each round ends, or stays empty if the game has no such figure.
    """

    nets: list[int] = field(default_factory=list)  # in cents
    bets: list[int] = field(default_factory=list)  # the opening bets, in dollars
    cuts: list[int] = field(default_factory=list)  # how many rounds had been played at each shuffle
    given_up: list[float] = field(default_factory=list)  # what the bot's choice was worth less than the best, in bets
    luck: list[float] = field(default_factory=list)  # the luck within the round, in cents; its mean is exactly zero
    later_luck: list[float] = field(default_factory=list)  # the same, for what the round did to those after it
    counts: list[int] = field(default_factory=list)  # the true count before the round
    history: list[bytes] = field(default_factory=list)  # the history's line, ``packed``, with the bot's seat first


class Curve(NamedTuple):
    """The running net after every ``stride`` rounds. A batch's own curve has every round."""

    stride: int
    points: Sequence[float] = ()

    def extended(self, batch: Curve, rounds_before: int, net_before: int) -> Curve:
        first = -(rounds_before + 1) % self.stride
        points = [*self.points, *(net_before + point for point in batch.points[first :: self.stride])]
        if len(points) > 2 * PLOT_POINTS:  # only a simulation of no set length gets here
            return Curve(2 * self.stride, points[1::2])
        return Curve(self.stride, points)


class AtCount(NamedTuple):
    """The rounds at one true count. The last three are products, summed over shoes, for the error."""

    rounds: int = 0
    shoes: int = 0
    net: int = 0  # with the luck taken out
    staked: int = 0
    net_net: int = 0
    net_staked: int = 0
    staked_staked: int = 0

    def plus(self, other: AtCount) -> AtCount:
        return AtCount(*map(add, self, other))


class BotSums(NamedTuple):
    """One bot's totals over some rounds. Nets are in cents, and bets in dollars."""

    rounds: int
    played: int  # the rounds that it did not sit out
    shoes: int
    net: int
    squares: int  # of the rounds' nets
    staked: int
    wins: int
    pushes: int
    unit: int  # its first bet above 0, in dollars
    least_bet: int
    most_bet: int
    curve: Curve
    by_count: dict[int, AtCount]

    def plus(self, batch: BotSums) -> BotSums:
        by_count = dict(self.by_count)
        for count, sums in batch.by_count.items():
            by_count[count] = by_count.get(count, AtCount()).plus(sums)
        return BotSums(
            rounds=self.rounds + batch.rounds,
            played=self.played + batch.played,
            shoes=self.shoes + batch.shoes,
            net=self.net + batch.net,
            squares=self.squares + batch.squares,
            staked=self.staked + batch.staked,
            wins=self.wins + batch.wins,
            pushes=self.pushes + batch.pushes,
            unit=self.unit or batch.unit,
            least_bet=min(filter(None, (self.least_bet, batch.least_bet)), default=0),
            most_bet=max(self.most_bet, batch.most_bet),
            curve=self.curve.extended(batch.curve, self.rounds, self.net),
            by_count=by_count,
        )


class Sums(NamedTuple):
    """All the bots' totals. They are never changed in place: an executor may hand out one result several times."""

    bots: list[BotSums]
    products: list[list[int]]  # of every two totals of a shoe, summed over shoes; each bot has three rows
    given_up: Sums | None = None  # the same sums for the value given up, taken as a loss
    expected: Sums | None = None  # and for the nets with the luck taken out, in PARTS_OF_A_CENT

    def plus(self, batch: Sums) -> Sums:
        return Sums(
            list(map(BotSums.plus, self.bots, batch.bots)),
            [list(map(add, mine, theirs)) for mine, theirs in zip(self.products, batch.products, strict=True)],
            self.given_up.plus(batch.given_up) if self.given_up and batch.given_up else None,
            self.expected.plus(batch.expected) if self.expected and batch.expected else None,
        )

    def plotted_every(self, stride: int) -> Sums:
        """A simulation's first batch, with its curves cut down to a point for every so many rounds."""
        return Sums(
            [bot._replace(curve=Curve(stride).extended(bot.curve, 0, 0)) for bot in self.bots],
            self.products,
            self.given_up.plotted_every(stride) if self.given_up else None,
            self.expected.plotted_every(stride) if self.expected else None,
        )


def add_up(logs: Sequence[Log]) -> Sums:
    """One batch, from each bot's log."""
    bots = [_bot_sums(log) for log in logs]
    sums = Sums(bots, _products(logs))
    if any(log.given_up for log in logs):
        losses = [_given_up_as_losses(log) for log in logs]
        sums = sums._replace(given_up=Sums([_bot_sums(log) for log in losses], _products(losses)))
    if any(log.luck for log in logs):
        # Of the figures that luck changes, only the net and its curve are ever read, so only they are replaced.
        logs = [_without_luck(log) for log in logs]
        bots = [bot._replace(net=sum(log.nets), curve=_curve(log)) for bot, log in zip(bots, logs, strict=True)]
        sums = sums._replace(expected=Sums(bots, _products(logs)))
    return sums


def _given_up_as_losses(log: Log) -> Log:
    nets = [-round(share * 100 * _HUGE_BET) for share in log.given_up]
    return Log(nets, [_HUGE_BET] * len(nets), log.cuts)


def _without_luck(log: Log) -> Log:
    rounds = zip(log.nets, log.luck, log.later_luck, strict=True)
    return Log([round(PARTS_OF_A_CENT * (net - now - later)) for net, now, later in rounds], log.bets, log.cuts)


def shoe_spans(log: Log) -> list[tuple[int, int]]:
    """Where each shoe starts and ends, among the rounds."""
    return list(pairwise(dict.fromkeys([0, *log.cuts, len(log.nets)])))


def _curve(log: Log) -> Curve:
    return Curve(1, array("d", list(accumulate(log.nets))))


def _bot_sums(log: Log) -> BotSums:
    nets, bets, shoes = log.nets, list(filter(None, log.bets)), shoe_spans(log)
    sizes, sat_out = set(bets), len(nets) - len(bets)
    return BotSums(
        rounds=len(nets),
        played=len(bets),
        shoes=len(shoes),
        net=sum(nets),
        squares=sum(map(mul, nets, nets)),
        staked=sum(bets),
        wins=len([net for net in nets if net > 0]),
        pushes=nets.count(0) - sat_out,
        unit=bets[0] if bets else 0,
        least_bet=min(sizes, default=0),
        most_bet=max(sizes, default=0),
        curve=_curve(log),
        by_count=_by_count(log, shoes) if log.counts else {},
    )


def _products(logs: Sequence[Log]) -> list[list[int]]:
    shoe_totals = []
    for log in logs:
        shoes = shoe_spans(log)
        shoe_totals += [
            [sum(log.nets[start:end]) for start, end in shoes],
            [end - start for start, end in shoes],
            [sum(log.bets[start:end]) for start, end in shoes],
        ]
    # A bot that reached fewer shoes has 0 for the rest, which is just what stopping at the shorter list gives.
    return [[sum(map(mul, one, other)) for other in shoe_totals] for one in shoe_totals]


def _by_count(log: Log, shoes: Sequence[tuple[int, int]]) -> dict[int, AtCount]:
    by_count: dict[int, AtCount] = {}
    for start, end in shoes:
        rounds_at: dict[int, list[int]] = {}
        for number in range(start, end):
            rounds_at.setdefault(log.counts[number], []).append(number)
        for count, numbers in rounds_at.items():
            net = round(PARTS_OF_A_CENT * sum(log.nets[number] - log.luck[number] for number in numbers))
            staked = sum(log.bets[number] for number in numbers)
            in_shoe = AtCount(len(numbers), 1 if staked else 0, net, staked, net * net, net * staked, staked * staked)
            by_count[count] = by_count.get(count, AtCount()).plus(in_shoe)
    return by_count


# The figures of rounds: means and their errors
# Rounds within a shoe are not independent, but shoes are. A bot's mean is its total net X over its total rounds N.
# Each shoe, with net x over n rounds, leaves a residual (x - mean * n) / N, and the variance of the mean is the sum of
# the squared residuals. The return on money bet is the same with stakes in place of rounds. Bots are compared by that,
# because it does not depend on the size of their bets. For two bots on the same shoes, the variance of the gap is the
# sum of the squared gaps between their residuals, in which the luck that they share cancels.


class CountResult(NamedTuple):
    """A bot's figures at one true count.

    ``expected`` is of the money bet, with the luck taken out; None at a count that was always sat out.
    """

    true_count: int
    share: float
    expected: float | None
    stderr: float | None


class BotResult(NamedTuple):
    """One bot's figures. Money is in units of its very first bet, ``unit`` dollars.

    An error needs two shoes, and is None before that.
    """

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
    trend: Sequence[float] | None = ()  # ``expected``, or minus ``given_up``, in each of some equal parts


class Trip(NamedTuple):
    """The figures for a trip of so many rounds, in dollars. A bank of less than the smallest bet is all lost."""

    rounds: int
    bank: int
    ruin: float
    interval: tuple[float, float]  # of ``ruin``
    low: float  # one trip in twenty ends at this or worse
    high: float  # and one in twenty at this or better
    rough: bool  # the simulation was too short to say much about such a trip


class Report(NamedTuple):
    """The figures of a simulation of rounds."""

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
    for index, scale in scales.items():
        bot = sums.bots[index]
        total = (bot.rounds if per == ROUNDS else bot.staked) or 1
        figure += float(scale * Fraction(bot.net, total))
        weights[3 * index + NET] = scale / total
        weights[3 * index + per] = -scale / total * Fraction(bot.net, total)
    shoes = min(sums.bots[index].shoes for index in scales)
    if shoes < 2:
        return figure, None
    variance = sum(weights[one] * weights[other] * sums.products[one][other] for one in weights for other in weights)
    return figure, sqrt(variance * shoes / (shoes - 1))


def _mean_in_units(sums: Sums, index: int, parts: int = 1) -> tuple[float, float | None]:
    """A bot's mean and its standard error, from sums that are kept in so many ``parts`` of a cent."""
    return _scaled_sum(sums, {index: Fraction(1, 100 * parts * (sums.bots[index].unit or 1))}, ROUNDS)


def widest_margin(sums: Sums) -> float | None:
    """The widest half of a 95% interval of ``expected``, in percentage points; None while it is too rough to trust."""
    assert sums.expected is not None
    if min(bot.shoes for bot in sums.bots) < 10 * ENOUGH_SAMPLES:
        return None
    errors = [_mean_in_units(sums.expected, index, PARTS_OF_A_CENT)[1] or 0 for index in range(len(sums.bots))]
    return 100 * Z95 * max(errors)


def _at_count(count: int, sums: AtCount, rounds: int) -> CountResult:
    if not sums.staked:
        return CountResult(count, sums.rounds / rounds, None, None)
    ratio, scale = Fraction(sums.net, sums.staked), 100 * PARTS_OF_A_CENT
    squares = sums.net_net - 2 * ratio * sums.net_staked + ratio**2 * sums.staked_staked
    error = sqrt(squares * sums.shoes / (sums.shoes - 1)) / sums.staked / scale if sums.shoes > 1 else None
    return CountResult(count, sums.rounds / rounds, float(ratio / scale), error)


def _trend(bot: BotSums, parts: int) -> list[float]:
    """The mean in each of some equal parts of the simulation, from sums that are in so many ``parts`` of a cent."""
    step = max(len(bot.curve.points) // TREND_PARTS, 1)
    divisor = step * bot.curve.stride * parts * 100 * (bot.unit or 1)
    return [(end - start) / divisor for start, end in pairwise([0, *bot.curve.points][::step])]


def _result(sums: Sums, index: int, name: str, bank_cents: int, least_stdev: float) -> BotResult:
    bot = sums.bots[index]
    rounds, unit, played = bot.rounds, 100 * bot.unit or 1, bot.played or 1
    mean, error = bot.net / rounds / unit, _mean_in_units(sums, index)[1]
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
        loss, error = _mean_in_units(sums.given_up, index)
        result = result._replace(given_up=abs(loss), given_up_stderr=error, trend=_trend(sums.given_up.bots[index], 1))
    if sums.expected:
        mean, error = _mean_in_units(sums.expected, index, PARTS_OF_A_CENT)
        on_bets, on_bets_error = _scaled_sum(sums.expected, {index: Fraction(1, 100 * PARTS_OF_A_CENT)}, STAKES)
        result = result._replace(
            expected=mean,
            expected_stderr=error,
            expected_on_bets=on_bets,
            expected_on_bets_stderr=on_bets_error,
            trend=_trend(sums.expected.bots[index], PARTS_OF_A_CENT),
        )
    result = result._replace(dollars_per_100=100 * mean * bot.unit)
    if mean <= 0 or not result.stdev:
        return result
    n0, score, ruin = long_run(result, mean, bank_cents)
    return result._replace(n0=n0, score=score, ruin=ruin)


def long_run(bot: BotResult, mean: float, bank_cents: int) -> tuple[float, float, float]:
    """N0, SCORE and the risk of ruin, if the bot's true mean is this, which is more than 0."""
    n0 = (bot.stdev / mean) ** 2
    return n0, 1e6 / n0, risk_of_ruin(mean, bot.stdev**2, bank_cents / (100 * bot.unit))


def risk_of_ruin(mean: float, variance: float, bank: float) -> float:
    """The chance of ever losing the bank, in rounds with this variance and a mean above 0."""
    return exp(-2 * mean * bank / variance)


def report(sums: Sums, names: Sequence[str], seed: int, bank_cents: int = 0, least_stdev: float = 0.0) -> Report:
    """``bank_cents`` is the bank whose risk of ruin is given. ``least_stdev`` is that of ``SoloTable``."""
    results = [_result(sums, index, name, bank_cents, least_stdev) for index, name in enumerate(names)]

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
        rounds=min(bot.rounds for bot in sums.bots),  # they differ only if the simulation was interrupted
        seed=seed,
        bots=results,
        pairs=compare_all(sums, [100] * len(names), STAKES),
        skill_pairs=compare_all(without_luck, [100 * parts] * len(names), STAKES) if without_luck else [],
        dollar_pairs=compare_all(sharpest, [parts] * len(names), ROUNDS),
        risk_pairs=compare_all(sharpest, spreads, ROUNDS),
    )


def without_expected(figures: Report) -> Report:
    """A raw report. The figures that usually follow from ``expected`` would be mostly noise, so they are None."""
    bots = [bot._replace(dollars_per_100=None, n0=None, score=None, ruin=None, trend=None) for bot in figures.bots]
    return figures._replace(bots=bots, skill_pairs=None, dollar_pairs=None, risk_pairs=None)
