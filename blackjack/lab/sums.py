"""What a batch of rounds adds up to. The sums are whole numbers, so the order in which they are added cannot matter."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate, pairwise
from operator import add, mul
from typing import NamedTuple

from blackjack.lab.stint import Log

ROUNDS, STAKES = 1, 2  # where each follows a bot's net in Sums.products
FINE = 1000  # a net with the luck taken out is kept in this part of a cent
_HUGE_BET = 10**10  # so large that the value given up can be kept in whole cents


class AtCount(NamedTuple):
    """The rounds at one true count. The last three are summed over shoes, for the error."""

    rounds: int = 0
    shoes: int = 0
    net: int = 0  # with the luck taken out
    staked: int = 0
    net_net: int = 0
    net_staked: int = 0
    staked_staked: int = 0


class BotSums(NamedTuple):
    unit: int  # the first bet of all that is above 0, in dollars
    net: int
    squares: int
    staked: int
    played: int  # rounds, less those sat out
    wins: int
    pushes: int
    shoes: int
    least_bet: int
    most_bet: int
    curve: list[int]  # the running net, at intervals
    by_count: dict[int, AtCount]

    def plus(self, other: BotSums) -> BotSums:
        counts = ("net", "squares", "staked", "played", "wins", "pushes", "shoes")
        return self._replace(
            **{name: getattr(self, name) + getattr(other, name) for name in counts},
            unit=self.unit or other.unit,
            least_bet=min(self.least_bet or other.least_bet, other.least_bet or self.least_bet),
            most_bet=max(self.most_bet, other.most_bet),
            curve=self.curve + [self.net + point for point in other.curve],
            by_count=self.by_count
            | {count: _plus(self.by_count, count, sums) for count, sums in other.by_count.items()},
        )


class Sums(NamedTuple):
    """Never changed in place: an executor may hand the same result to several runs."""

    rounds: int
    bots: list[BotSums]
    products: list[list[int]]  # summed over shoes, of every two of: bot 0's net, rounds and stakes, bot 1's...
    given_up: Sums | None = None  # the same sums for the value given up, taken as a loss
    expected: Sums | None = None  # and for the nets with the luck taken out, in FINE parts of a cent

    def plus(self, other: Sums) -> Sums:
        return Sums(
            self.rounds + other.rounds,
            list(map(BotSums.plus, self.bots, other.bots)),
            [list(map(add, mine, theirs)) for mine, theirs in zip(self.products, other.products, strict=True)],
            self.given_up.plus(other.given_up) if self.given_up and other.given_up else None,
            self.expected.plus(other.expected) if self.expected and other.expected else None,
        )

    def thinned(self, keep: slice) -> Sums:
        """With only some of the points of its curves."""
        bots = [bot._replace(curve=bot.curve[keep]) for bot in self.bots]
        return self._replace(bots=bots, expected=self.expected and self.expected.thinned(keep))


def _plus(by_count: dict[int, AtCount], count: int, sums: Sequence[int]) -> AtCount:
    return AtCount(*map(add, by_count.get(count, AtCount()), sums))


def add_up(logs: Sequence[Log], first_point: int, stride: int) -> Sums:
    sums = _add_up(logs, first_point, stride)
    if logs[0].given_up:
        losses = [[-round(share * 100 * _HUGE_BET) for share in log.given_up] for log in logs]
        skill = [Log(nets, [_HUGE_BET] * len(nets), log.cuts) for nets, log in zip(losses, logs, strict=True)]
        sums = sums._replace(given_up=_add_up(skill, first_point, stride))
    if logs[0].luck:
        sums = sums._replace(expected=_add_up([_without_luck(log) for log in logs], first_point, stride))
    return sums


def _without_luck(log: Log) -> Log:
    nets = [
        round(FINE * (net - now - later)) for net, now, later in zip(log.nets, log.luck, log.later_luck, strict=True)
    ]
    return Log(nets, log.bets, log.cuts)


def _add_up(logs: Sequence[Log], first_point: int, stride: int) -> Sums:
    bots, by_shoe = [], []
    for log in logs:
        nets, running, bets = log.nets, [0, *accumulate(log.nets)], list(filter(None, log.bets))
        shoes = list(pairwise(dict.fromkeys([0, *log.cuts, len(nets)])))
        for totals in (running, range(len(running)), [0, *accumulate(log.bets)]):
            by_shoe.append([totals[end] - totals[start] for start, end in shoes])
        bots.append(
            BotSums(
                unit=bets[0] if bets else 0,
                net=running[-1],
                squares=sum(map(mul, nets, nets)),
                staked=sum(bets),
                played=len(bets),
                wins=len([net for net in nets if net > 0]),
                pushes=nets.count(0) - (len(nets) - len(bets)),
                shoes=len(shoes),
                least_bet=min(bets, default=0),
                most_bet=max(bets, default=0),
                curve=running[1 + first_point :: stride],
                by_count=_by_count(log, shoes) if log.counts else {},
            )
        )
    # A bot that reached fewer shoes has 0 for the rest, which is just what stopping at the shorter list gives.
    return Sums(len(logs[0].nets), bots, [[sum(map(mul, one, other)) for other in by_shoe] for one in by_shoe])


def _by_count(log: Log, shoes: Sequence[tuple[int, int]]) -> dict[int, AtCount]:
    by_count: dict[int, AtCount] = {}
    for start, end in shoes:
        rounds: dict[int, list[int]] = {}
        for place in range(start, end):
            rounds.setdefault(log.counts[place], []).append(place)
        for count, places in rounds.items():
            net = round(FINE * sum(log.nets[place] - log.luck[place] for place in places))
            staked = sum(log.bets[place] for place in places)
            sums = (len(places), 1 if staked else 0, net, staked, net * net, net * staked, staked * staked)
            by_count[count] = _plus(by_count, count, sums)
    return by_count
