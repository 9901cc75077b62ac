"""The chance of getting from a bank to a goal with a flat bet, playing basic strategy.

The chance of each possible bank is followed round by round, for a fixed amount of work. Sittings that are still going
after that are finished as a diffusion between going broke and the goal.
"""

from __future__ import annotations

from collections import defaultdict
from math import ceil, erfc, exp, expm1, fsum, log, pi, sqrt
from typing import NamedTuple

from blackjack.games.blackjack.coach.round_results import Results, mean_of, results_by_spare_bets
from blackjack.games.blackjack.engine.rules import Rules

HOPELESS = 1e-4  # a chance under this is practically none

_WORK = 20_000  # how many banks to play a round from, before the diffusion takes over
_RARE = 0.005  # as a share of the sittings still going; a rarer bank may be rounded after going all in
_NEGLIGIBLE = 1e-12

Banks = dict[int, float]  # the chance of each bank, in cents


class GoalChance(NamedTuple):
    chance: float
    rounds: int | None  # the median length of a win; None if the chance is under HOPELESS


class _Stakes(NamedTuple):
    bet: int  # in dollars
    least_cents: int  # a smaller bank is broke
    goal_cents: int


class _FirstRounds(NamedTuple):
    wins: list[float]  # the chance of reaching the goal in each round
    overshoot_cents: float  # how far a win passes the goal, on average
    unfinished: Banks


def _rounded(bank: int, stakes: _Stakes) -> list[tuple[int, float]]:
    """The two round amounts on either side of a bank, with shares that keep the mean. A win is not rounded."""
    if bank >= stakes.goal_cents:
        return [(bank, 1.0)]
    largest_bet = min(stakes.bet, ceil(stakes.goal_cents / 100))
    step = 5 * largest_bet  # in cents, so a twentieth of that bet
    while step > max(bank // 8, 1):
        step //= 2
    excess = bank % step
    return [(bank - excess, 1 - excess / step), (bank - excess + step, excess / step)]


def _play_one_round(results_by_spare: list[Results], stakes: _Stakes, banks: Banks) -> Banks:
    rare = _RARE * sum(banks.values())
    after: Banks = defaultdict(float)
    for bank, bank_chance in banks.items():
        bet = min(stakes.bet, bank // 100)
        spare_bets = min(bank // (100 * bet), len(results_by_spare)) - 1
        results = results_by_spare[spare_bets]
        if bet == stakes.bet or bank_chance > rare:
            for net, chance in results.items():
                after[bank + bet * net] += bank_chance * chance
        else:  # each new size of bet makes new banks, and there would be no end of them without rounding
            for net, chance in results.items():
                for rounded, share in _rounded(bank + bet * net, stakes):
                    after[rounded] += bank_chance * chance * share
    return after


def _play_first_rounds(results_by_spare: list[Results], stakes: _Stakes, bank_cents: int, work: int) -> _FirstRounds:
    least, goal = stakes.least_cents, stakes.goal_cents
    banks, wins, overshoot = {bank_cents: 1.0}, [], 0.0
    while banks and work > 0:
        work -= len(banks)
        after = _play_one_round(results_by_spare, stakes, banks)
        wins.append(sum(chance for bank, chance in after.items() if bank >= goal))
        overshoot += sum(chance * (bank - goal) for bank, chance in after.items() if bank >= goal)
        banks = {bank: chance for bank, chance in after.items() if least <= bank < goal and chance > _NEGLIGIBLE}
    return _FirstRounds(wins, overshoot / (sum(wins) or 1), banks)


def _log_normal_below(z: float) -> float:
    """The logarithm of the chance that a standard normal variable is under z."""
    if z > -30:
        return log(erfc(-z / sqrt(2)) / 2)
    return -z * z / 2 - log(-z * sqrt(2 * pi))  # erfc would underflow, so use its asymptote


class _Diffusion:
    """A bank that drifts smoothly between 0 and ``goal``. All amounts are in bets."""

    def __init__(self, results: Results, goal: float) -> None:
        self.goal, self._mean = goal, mean_of(results) or 1e-9
        # The chance of the goal falls off exponentially with its distance, at the rate ``_decay``. A few steps of
        # iteration find the variance for which that rate is the same as with the real results.
        self.variance = 1.0
        for _ in range(5):
            decay = self._decay = -2 * self._mean / self.variance
            curvature = sum(chance * (expm1(decay * net / 100) - decay * net / 100) for net, chance in results.items())
            self.variance = 2 * curvature / decay**2

    def chance(self, bank: float) -> float:
        """The chance of ever reaching the goal: the gambler's ruin formula, in a form that cannot overflow."""
        rate = abs(self._decay)
        return exp(-max(self._decay, 0) * (self.goal - bank)) * expm1(-rate * bank) / expm1(-rate * self.goal)

    def chance_within(self, bank: float, rounds: int) -> float:
        """The chance of reaching the goal within this many rounds, by the method of images."""
        distance, drift, spread = self.goal - bank, abs(self._mean) * rounds, sqrt(self.variance * rounds)
        total = 0.0
        for image in range(-3, 3):
            image_distance = abs(distance + 2 * image * self.goal)
            sign = 1 if image >= 0 else -1
            for side in (-1, 1):
                log_weight = (side * abs(self._decay) * image_distance - self._decay * distance) / 2
                log_tail = _log_normal_below((-side * drift - image_distance) / spread)
                total += sign * exp(min(log_weight + log_tail, 0))
        return total


def _in_bets(banks: Banks, bet_cents: int) -> list[tuple[float, float]]:
    """Each bank in bets, with its chance. Banks with the same number of whole bets are merged at their mean."""
    groups = defaultdict(list)
    for bank, chance in banks.items():
        groups[bank // bet_cents].append((bank / bet_cents, chance))
    merged = []
    for group in groups.values():
        group_chance = sum(chance for _, chance in group)
        merged.append((sum(bank * chance for bank, chance in group) / group_chance, group_chance))
    return merged


def _rounds_until(wanted: float, diffusion: _Diffusion, banks: list[tuple[float, float]]) -> int:
    """How many rounds these banks need for the ``wanted`` chance of the goal, to a part in a thousand."""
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
    if bank_cents >= goal_cents:
        return GoalChance(1.0, 0)
    if bank_cents < 100 * rules.min_bet:
        return GoalChance(0.0, None)
    bet = max(min(bet, rules.max_bet or bet), rules.min_bet)
    stakes, bet_cents = _Stakes(bet, 100 * rules.min_bet, goal_cents), 100 * bet
    results_by_spare = results_by_spare_bets(rules)
    first_rounds = _play_first_rounds(results_by_spare, stakes, bank_cents, _WORK)

    # A smooth bank would stop exactly on the goal, but a real one passes it. To see by how much, play from three bets
    # below the goal, and then move the diffusion's goal out by that amount.
    near_goal = bank_cents + max((goal_cents - bank_cents) // bet_cents - 3, 0) * bet_cents
    overshoot_cents = _play_first_rounds(results_by_spare, stakes, near_goal, _WORK // 10).overshoot_cents
    diffusion = _Diffusion(results_by_spare[-1], (goal_cents + overshoot_cents) / bet_cents)
    banks = _in_bets(first_rounds.unfinished, bet_cents)
    chance = min(fsum(first_rounds.wins) + sum(share * diffusion.chance(bank) for bank, share in banks), 1.0)
    if chance < HOPELESS:
        return GoalChance(chance, None)

    to_median = chance / 2
    for rounds, won in enumerate(first_rounds.wins, 1):
        to_median -= won
        if to_median <= 0:
            return GoalChance(chance, rounds)
    return GoalChance(chance, len(first_rounds.wins) + _rounds_until(to_median, diffusion, banks))
