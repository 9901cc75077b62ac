"""Means and their errors. The sums are whole numbers, so the order in which batches are added cannot matter.

Rounds within a shoe are not independent, but shoes are. A bot's mean is its total net X over its total rounds N.
Each shoe, with net x over n rounds, leaves a residual (x - mean * n) / N, and the variance of the mean is the sum of
the squared residuals. The return on money bet is the same with stakes in place of rounds. Bots are compared by that,
because it does not depend on the size of their bets. For two bots on the same shoes, the variance of the gap is the
sum of the squared gaps between their residuals, in which the luck that they share cancels.
"""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate, combinations, pairwise
from math import sqrt
from operator import add, mul
from typing import NamedTuple

from blackjack.lab.stint import Log

Z95 = 1.959964
ENOUGH = 30  # shoes or sittings, below which an interval is too rough to give a verdict
_FINE = 10**10  # a bet so large that the value given up can be kept in whole cents
_ROUNDS, _STAKES = 1, 2  # where each follows a bot's net in Sums.products
TOO_CLOSE = "too close to call"


class BotSums(NamedTuple):
    unit: int  # the first bet of all, in dollars
    net: int
    squares: int
    staked: int
    wins: int
    pushes: int
    shoes: int
    least_bet: int
    most_bet: int
    curve: list[int]  # the running net, at intervals

    def plus(self, other: BotSums) -> BotSums:
        counts = ("net", "squares", "staked", "wins", "pushes", "shoes")
        return self._replace(
            **{name: getattr(self, name) + getattr(other, name) for name in counts},
            least_bet=min(self.least_bet, other.least_bet),
            most_bet=max(self.most_bet, other.most_bet),
            curve=self.curve + [self.net + point for point in other.curve],
        )


class Sums(NamedTuple):
    """Never changed in place: an executor may hand the same result to several runs."""

    rounds: int
    bots: list[BotSums]
    products: list[list[int]]  # summed over shoes, of every two of: bot 0's net, rounds and stakes, bot 1's...
    skill: Sums | None = None  # the same sums for the value given up, taken as a loss

    def plus(self, other: Sums) -> Sums:
        return Sums(
            self.rounds + other.rounds,
            list(map(BotSums.plus, self.bots, other.bots)),
            [list(map(add, mine, theirs)) for mine, theirs in zip(self.products, other.products, strict=True)],
            self.skill.plus(other.skill) if self.skill and other.skill else None,
        )


def add_up(logs: Sequence[Log], first_point: int, stride: int) -> Sums:
    bots, by_shoe = [], []
    for log in logs:
        nets, running = log.nets, [0, *accumulate(log.nets)]
        shoes = list(pairwise(dict.fromkeys([0, *log.cuts, len(nets)])))
        for totals in (running, range(len(running)), [0, *accumulate(log.bets)]):
            by_shoe.append([totals[end] - totals[start] for start, end in shoes])
        wins, squares = len([net for net in nets if net > 0]), sum(map(mul, nets, nets))
        bets, curve = log.bets, running[1 + first_point :: stride]
        bots.append(
            BotSums(
                bets[0], running[-1], squares, sum(bets), wins, nets.count(0), len(shoes), min(bets), max(bets), curve
            )
        )
    # A bot that reached fewer shoes has 0 for the rest, which is just what stopping at the shorter list gives.
    sums = Sums(len(logs[0].nets), bots, [[sum(map(mul, one, other)) for other in by_shoe] for one in by_shoe])
    if logs[0].given_up:
        losses = [[-round(share * 100 * _FINE) for share in log.given_up] for log in logs]
        skill = [Log(nets, [_FINE] * len(nets), log.cuts) for nets, log in zip(losses, logs, strict=True)]
        return sums._replace(skill=add_up(skill, sums.rounds, 1))
    return sums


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
    skill_pairs: list[Comparison]  # the same pairs, by the value of their decisions


def compare(first: str, second: str, difference: float, stderr: float | None, samples: int) -> Comparison:
    if stderr is None or samples < ENOUGH or abs(difference) <= Z95 * stderr:
        return Comparison(first, second, difference, stderr, None, TOO_CLOSE)
    better, worse = (first, second) if difference > 0 else (second, first)
    return Comparison(first, second, difference, stderr, better, f"{better} beats {worse}")


def _error(sums: Sums, signs: dict[int, int], per: int) -> float | None:
    """The standard error of the sum of these bots' means, or of their returns on money bet, each with its sign."""
    shoes = min(sums.bots[place].shoes for place in signs)
    if shoes < 2:
        return None
    weights = {}
    for place, sign in signs.items():
        bot = sums.bots[place]
        total, unit = (sums.rounds, bot.unit) if per == _ROUNDS else (bot.staked, 1)
        weights[3 * place] = scale = Fraction(sign, 100 * unit * total)
        weights[3 * place + per] = -scale * Fraction(bot.net, total)
    variance = sum(weights[one] * weights[other] * sums.products[one][other] for one in weights for other in weights)
    return sqrt(variance * shoes / (shoes - 1))


def report(sums: Sums, names: Sequence[str], seed: int) -> Report:
    results, rounds = [], sums.rounds
    for place, (name, bot) in enumerate(zip(names, sums.bots, strict=True)):
        unit = 100 * bot.unit
        mean, error = bot.net / rounds / unit, _error(sums, {place: 1}, _ROUNDS)
        results.append(
            BotResult(
                name=name,
                mean=mean,
                stderr=error,
                interval=None if error is None else (mean - Z95 * error, mean + Z95 * error),
                return_on_bets=bot.net / (100 * bot.staked),
                stdev=sqrt(bot.squares * rounds - bot.net**2) / rounds / unit,
                win_rate=bot.wins / rounds,
                push_rate=bot.pushes / rounds,
                loss_rate=(rounds - bot.wins - bot.pushes) / rounds,
                unit=bot.unit,
                least_bet=bot.least_bet,
                most_bet=bot.most_bet,
                shoes=bot.shoes,
                bank=[point / unit for point in (0, *bot.curve)],
            )
        )
    pairs = [
        compare(
            one.name,
            other.name,
            one.return_on_bets - other.return_on_bets,
            _error(sums, {a: 1, b: -1}, _STAKES),
            min(one.shoes, other.shoes),
        )
        for (a, one), (b, other) in combinations(enumerate(results), 2)
    ]
    if sums.skill is None:
        return Report(rounds, seed, results, pairs, [])
    skill = report(sums.skill, names, seed)
    results = [
        bot._replace(given_up=abs(loss.mean), given_up_stderr=loss.stderr)
        for bot, loss in zip(results, skill.bots, strict=True)
    ]
    return Report(rounds, seed, results, pairs, skill.pairs)
