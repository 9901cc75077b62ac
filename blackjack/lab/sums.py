"""What batches of rounds add up to. The sums are whole numbers, so that no rounding builds up in a long run."""

from __future__ import annotations

from array import array
from collections.abc import Sequence
from itertools import accumulate, pairwise
from operator import add, mul
from typing import NamedTuple

from blackjack.lab.solo_table import Log

NET, ROUNDS, STAKES = range(3)  # the three totals that a bot has for each shoe
PARTS_OF_A_CENT = 1000  # a net with the luck taken out is kept in these
PLOT_POINTS = 150  # a curve has at most twice as many
_HUGE_BET = 10**10  # dollars; so large that the value given up can be kept in whole cents


def product_index(place: int, total: int) -> int:
    """The row or column of ``Sums.products`` for one bot's NET, ROUNDS or STAKES."""
    return 3 * place + total


class Curve(NamedTuple):
    """The running net after every ``stride`` rounds. A batch's own curve has every round."""

    stride: int
    points: Sequence[float] = ()

    def extended(self, batch: Curve, rounds_before: int, net_before: int) -> Curve:
        first = -(rounds_before + 1) % self.stride
        points = [*self.points, *(net_before + point for point in batch.points[first :: self.stride])]
        if len(points) > 2 * PLOT_POINTS:  # only a run of no set length gets here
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
    """Never changed in place: an executor may hand the same result to several runs."""

    bots: list[BotSums]
    products: list[list[int]]  # of every two totals of a shoe, summed over shoes; see ``product_index``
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
        """A run's first batch, with its curves cut down to a point for every so many rounds."""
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
