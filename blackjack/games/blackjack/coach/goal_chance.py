"""The chance of getting from a bank to a goal with a flat bet, playing by the chart.

The chance of each bank is followed round by round, as a sitting goes. Sittings that are still going when that has
taken long enough are finished as a diffusion between broke and the goal.
"""

from __future__ import annotations

from collections import defaultdict
from math import ceil, erfc, exp, expm1, fsum, log, pi, sqrt
from typing import NamedTuple

from blackjack.games.blackjack.coach.round_results import Swings, mean_of, swings_by_spare
from blackjack.games.blackjack.engine.rules import Rules

HOPELESS = 1e-4  # a chance under this is practically none

_WORK = 20_000  # banks to play a round from, before the diffusion takes over
_RARE = 0.005  # of the sittings still going; a bank less likely than this may be rounded after going all in
_NEGLIGIBLE = 1e-12

Banks = dict[int, float]  # the chance of each bank, in cents


class GoalChance(NamedTuple):
    chance: float
    rounds: int | None  # the median of the sittings that get there; None if the chance is under HOPELESS


class _Walk(NamedTuple):
    wins: list[float]  # the chance of the goal in each round
    overshoot: float  # the cents by which a win passes the goal, on average
    going: Banks


def _rounded(bank: int, most: int) -> list[tuple[int, float]]:
    """The round banks on either side, with shares that keep the mean. ``most`` is the largest bet, in dollars."""
    grain = 5 * most
    while grain > max(bank // 8, 1):
        grain //= 2
    over = bank % grain
    return [(bank - over, 1 - over / grain), (bank - over + grain, over / grain)]


def _walk(swings: list[Swings], bet: int, bank: int, least: int, goal: int, work: int) -> _Walk:
    going, wins, overshoot = {bank: 1.0}, [], 0.0
    while going and work > 0:
        work -= len(going)
        rare = _RARE * sum(going.values())
        after: Banks = defaultdict(float)
        for bank, chance in going.items():
            stake = min(bet, bank // 100)
            nets = swings[min(bank // (100 * stake), len(swings)) - 1]
            if stake == bet or chance > rare:
                for net, often in nets.items():
                    after[bank + stake * net] += chance * often
                continue
            for net, often in nets.items():  # each new stake makes new banks, without end unless they are rounded
                end = bank + stake * net
                for near, share in _rounded(end, min(bet, ceil(goal / 100))) if end < goal else [(end, 1.0)]:
                    after[near] += chance * often * share
        wins.append(sum(chance for bank, chance in after.items() if bank >= goal))
        overshoot += sum(chance * (bank - goal) for bank, chance in after.items() if bank >= goal)
        going = {bank: chance for bank, chance in after.items() if least <= bank < goal and chance > _NEGLIGIBLE}
    return _Walk(wins, overshoot / (sum(wins) or 1), going)


def _log_normal(z: float) -> float:
    """The log of the chance that a standard normal is under z."""
    return log(erfc(-z / sqrt(2)) / 2) if z > -30 else -z * z / 2 - log(-z * sqrt(2 * pi))


class _Diffusion:
    """A bank that drifts smoothly between 0 and ``goal``. All amounts are in bets."""

    def __init__(self, swings: Swings, goal: float) -> None:
        self.goal, self._mean = goal, mean_of(swings) or 1e-9
        self.variance = 1.0
        for _ in range(5):  # find the variance under which the chance falls off as it does with the real swings
            self._pull = -2 * self._mean / self.variance
            bend = sum(often * (expm1(self._pull * n / 100) - self._pull * n / 100) for n, often in swings.items())
            self.variance = 2 * bend / self._pull**2

    def chance(self, bank: float) -> float:
        """The gambler's ruin formula, in a form that cannot overflow."""
        pull = abs(self._pull)
        return exp(-max(self._pull, 0) * (self.goal - bank)) * expm1(-pull * bank) / expm1(-pull * self.goal)

    def chance_within(self, bank: float, rounds: int) -> float:
        """The chance of the goal in so many rounds, summed over its mirror images in the two ends."""
        way, drift, spread = self.goal - bank, abs(self._mean) * rounds, sqrt(self.variance * rounds)
        total = 0.0
        for image in range(-3, 3):
            far = abs(way + 2 * image * self.goal)
            for side in (-1, 1):
                lean = (side * abs(self._pull) * far - self._pull * way) / 2
                total += (1 if image >= 0 else -1) * exp(min(lean + _log_normal((-side * drift - far) / spread), 0))
        return total


def _in_bets(going: Banks, bet_cents: int) -> list[tuple[float, float]]:
    """Banks and their chances, with those of the same number of whole bets taken together."""
    groups = defaultdict(list)
    for bank, chance in going.items():
        groups[bank // bet_cents].append((bank / bet_cents, chance))
    banks = []
    for group in groups.values():
        together = sum(chance for _, chance in group)
        banks.append((sum(bank * chance for bank, chance in group) / together, together))
    return banks


def _rounds_until(wanted: float, diffusion: _Diffusion, banks: list[tuple[float, float]]) -> int:
    """The rounds by which these banks have so much chance of the goal, to a part in a thousand."""
    low, high = 0, ceil(diffusion.goal**2 / diffusion.variance)
    while high - low > max(high // 1000, 1):
        middle = max(int(sqrt(low * high)), low + 1)
        if sum(chance * diffusion.chance_within(bank, middle) for bank, chance in banks) < wanted:
            low = middle
        else:
            high = middle
    return high


def chance_of_goal(rules: Rules, bet: int, bank_cents: int, goal_cents: int) -> GoalChance:
    """The chance of the goal, and the rounds that a win typically takes. The bet is brought within the limits."""
    least = 100 * rules.min_bet
    if bank_cents >= goal_cents:
        return GoalChance(1.0, 0)
    if bank_cents < least:
        return GoalChance(0.0, None)
    bet = max(min(bet, rules.max_bet or bet), rules.min_bet)
    swings, bet_cents = swings_by_spare(rules), 100 * bet
    walk = _walk(swings, bet, bank_cents, least, goal_cents, _WORK)

    # A smooth bank would stop on the goal. A real one passes it, as a short walk from just below shows.
    near = bank_cents + max((goal_cents - bank_cents) // bet_cents - 3, 0) * bet_cents
    overshoot = _walk(swings, bet, near, least, goal_cents, _WORK // 10).overshoot
    diffusion = _Diffusion(swings[-1], (goal_cents + overshoot) / bet_cents)
    banks = _in_bets(walk.going, bet_cents)
    chance = min(fsum(walk.wins) + sum(share * diffusion.chance(bank) for bank, share in banks), 1.0)
    if chance < HOPELESS:
        return GoalChance(chance, None)

    wanted = chance / 2
    for rounds, won in enumerate(walk.wins, 1):
        wanted -= won
        if wanted <= 0:
            return GoalChance(chance, rounds)
    return GoalChance(chance, len(walk.wins) + _rounds_until(wanted, diffusion, banks))
