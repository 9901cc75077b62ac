"""The spread of bets that earns a counter most, for a bank and a risk of ruin.

The bot ``expert`` plays with a flat bet, to measure how often each true count comes and what it is worth. What any
spread earns and risks then follows by arithmetic.
"""

from __future__ import annotations

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, pairwise, product
from math import inf, log, sqrt
from typing import NamedTuple

from blackjack.coach.tasks import Task
from blackjack.lab.blackjack import BlackjackTable, Expert
from blackjack.lab.game import Stint
from blackjack.lab.stats import Z95, Log, risk_of_ruin, standard_error
from blackjack.money import MIN_BET
from blackjack.rules import Rules, without_limits
from blackjack.spread import LARGEST_BET
from blackjack.view import bet_at

# What each true count is worth

_PARTS, _ROUNDS_IN_A_PART = 32, 25_000
_FIRST_SEED = 1 << 100  # far from the seeds that people simulate with, so that their runs are a fair check
_LOWEST_COUNT, _HIGHEST_COUNT = -3, 8
_RAREST = 0.002  # of the rounds; rarer counts at either end are taken in with the next


class CountWorth(NamedTuple):
    """The rounds that begin at one true count. The lowest and the highest count take in all beyond them."""

    true: int
    share: float
    edge: float  # in bets, with the luck taken out
    square: float  # the mean of the result's square, in bets


def count_tasks(rules: Rules) -> list[Task[list[list[float]]]]:
    """The simulation that measures each true count, in parts. It is far slower unless ``expert_tasks`` are done."""
    return [Task(_play_part, (without_limits(rules), part)) for part in range(_PARTS)]


def _play_part(rules: Rules, part: int) -> list[list[float]]:
    """For each true count in a part of the rounds: the count, its rounds, their net and the sum of their squares."""
    table, played = BlackjackTable(rules, by_count=True), Log()
    stint = Stint(_FIRST_SEED + part, _ROUNDS_IN_A_PART, _ROUNDS_IN_A_PART + table.most_rounds_in_a_shoe, raw=False)
    table.play(Expert((MIN_BET,)), stint, played)
    sums, bet_cents = defaultdict[int, list[float]](lambda: [0, 0, 0]), 100 * MIN_BET
    for count, net, luck in zip(played.counts, played.nets, played.luck, strict=True):
        at_count = sums[count]
        at_count[0] += 1
        at_count[1] += (net - luck) / bet_cents
        at_count[2] += (net / bet_cents) ** 2
    return [[count, *at_count] for count, at_count in sums.items()]


def count_worths(rules: Rules) -> list[CountWorth]:
    """Each true count that comes up, from the lowest."""
    rows = sorted(row for task in count_tasks(rules) for row in task())
    rounds_so_far = list(accumulate(rounds for _, rounds, _, _ in rows))
    all_rounds = rounds_so_far[-1]
    lowest = max(rows[bisect(rounds_so_far, _RAREST * all_rounds)][0], _LOWEST_COUNT)
    highest = min(rows[bisect(rounds_so_far, (1 - _RAREST) * all_rounds)][0], _HIGHEST_COUNT)
    by_count = defaultdict(list)
    for count, *sums in rows:
        by_count[int(min(max(count, lowest), highest))].append(sums)
    totals = {count: map(sum, zip(*sums, strict=True)) for count, sums in by_count.items()}
    return [
        CountWorth(count, rounds / all_rounds, net / rounds, squares / rounds)
        for count, (rounds, net, squares) in totals.items()
    ]


def margin(rules: Rules, spread: tuple[int, ...]) -> float:
    """The 95% margin of a spread's mean, from how much the parts differ."""
    nets = [sum(net * bet_at(int(count), spread) for count, _, net, _ in task()) for task in count_tasks(rules)]
    return Z95 * (standard_error(sum(nets), sum(net**2 for net in nets), len(nets)) or 0.0) / _ROUNDS_IN_A_PART


# What a spread earns and risks

_STAKES_IN_A_ROUND = 8  # at most, with four hands that are all doubled


class Forecast(NamedTuple):
    """A spread, and the mean and the variance of a round's result with it, in dollars."""

    spread: tuple[int, ...]
    mean: float
    variance: float

    @property
    def dollars_per_100(self) -> float:
        return 100 * self.mean

    @property
    def stdev_per_100(self) -> float:
        return sqrt(100 * self.variance)

    def ruin(self, bank: int) -> float:
        """The chance of ever losing the bank, if the spread wins."""
        return risk_of_ruin(self.mean, self.variance, bank)

    def bank_needed(self, risk: float) -> float:
        """The least bank whose ruin is no likelier than this, and which can pay for any one round."""
        if self.mean <= 0:
            return inf
        return max(-log(risk) * self.variance / (2 * self.mean), _STAKES_IN_A_ROUND * max(self.spread))


def forecast(counts: Sequence[CountWorth], spread: tuple[int, ...]) -> Forecast:
    mean = square = 0.0
    for count in counts:
        bet = bet_at(count.true, spread)
        mean += count.share * count.edge * bet
        square += count.share * count.square * bet**2
    return Forecast(spread, mean, square - mean**2)


# The search for the best spread

_CHIPS = (5, 25, 100, 500, 1_000, 5_000, 25_000, 100_000)
_TALLEST_STACK = 10


def usual_bets(rules: Rules) -> list[int]:
    """The table's two limits, and the bets between them that are one small stack of chips of one colour."""
    least, most = rules.min_bet, min(rules.max_bet or LARGEST_BET, LARGEST_BET)
    stacks = (chip * height for chip in _CHIPS for height in range(1, _TALLEST_STACK + 1))
    return sorted({least, most, *(bet for bet in stacks if least < bet < most)})


def _kelly_spreads(counts: Sequence[CountWorth], bets: Sequence[int]) -> list[tuple[int, ...]]:
    """The spreads that bet in proportion to each count's edge over its variance, from the smallest to the largest.

    If bets could be of any size, one of these would earn most for any risk.
    """
    ratios = [0.0] * (max(counts[-1].true, 0) + 1)
    for true in range(len(ratios)):
        if alike := [count for count in counts if max(count.true, 0) == true]:
            dollar_bet = forecast(alike, (1,))
            ratios[true] = dollar_bet.mean / dollar_bet.variance
    ratios = list(accumulate(ratios, max))  # a bet never falls as the count rises
    halfway = [(bet + next_bet) / 2 for bet, next_bet in pairwise(bets)]
    # Between each of these scales and the next, one bet goes up by one step.
    scales = sorted(middle / ratio * (1 + 1e-9) for middle in halfway for ratio in ratios if ratio > 0)
    return [tuple(bets[bisect(halfway, scale * ratio)] for ratio in ratios) for scale in (0, *scales)]


def best_spread(counts: Sequence[CountWorth], bets: Sequence[int], bank: int, risk: float) -> Forecast:
    """The spread that earns most, of those whose risk of ruin is at most ``risk``.

    If there is none, it is the one that needs the smallest bank.
    """

    def merit(candidate: Forecast) -> tuple[float, float]:
        """First comes how nearly the bank covers it, and then what it earns."""
        return min(bank - candidate.bank_needed(risk), 0), candidate.mean

    def best_of(spreads: Iterable[tuple[int, ...]]) -> Forecast:
        return max((forecast(counts, spread) for spread in spreads), key=merit)

    best = best_of(_kelly_spreads(counts, bets))
    while merit(better := best_of(_nearby(best.spread, bets))) > merit(best):
        best = better
    spread = best.spread
    return best._replace(spread=spread[: spread.index(spread[-1]) + 1])  # the last bet holds at any higher count


def _nearby(spread: tuple[int, ...], bets: Sequence[int]) -> Iterator[tuple[int, ...]]:
    """The spreads that never fall, and whose every bet is within a step of this one's."""
    choices = [bets[max(place - 1, 0) : place + 2] for place in map(bets.index, spread)]
    return (near for near in product(*choices) if list(near) == sorted(near))
