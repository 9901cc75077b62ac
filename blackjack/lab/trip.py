"""What a trip of so many rounds does to a bank.

A user's bot may bet by its bank or by its past, so it plays real trips. A built-in bot or a chart does neither, so its
trips can be pieced together from a run's shoes, which is far quicker.

Whole shoes are drawn, because a counter's large bets come together. To keep a long trip quick, shoes are joined into
stretches of eight, those into stretches of 64, and so on. A trip crosses a stretch in one step unless it would run
short of money or of rounds there. Each stretch is used equally often in the longer ones, so the mean never drifts.
"""

from __future__ import annotations

from collections.abc import Sequence
from math import hypot, sqrt
from random import Random
from statistics import NormalDist
from typing import NamedTuple

from blackjack.lab.batches import Run
from blackjack.lab.failures import BotError, PlayFailed
from blackjack.lab.intervals import share_interval
from blackjack.lab.loader import is_program, is_users_python
from blackjack.lab.shoe_sample import Shoe, ShoeSample, draw_copies
from blackjack.lab.solo_play import play_alone
from blackjack.lab.solo_table import BotRun, SoloTable
from blackjack.lab.stats import BotResult
from blackjack.money import MOST_DOLLARS

LONGEST_TRIP = 10**7  # rounds
_FEWEST_REAL_TRIPS, _MOST_REAL_TRIPS = 100, 20_000
_NO_GOAL_CENTS = 10**30
_TRIPS = 20_000  # that are pieced together
_OTHER_RUNS, _TRIPS_OF_ANOTHER_RUN = 20, 2_000
_T95 = 2.09  # Student's t for so many other runs
_PARTS = 8  # of a stretch
_ROUGH_MARGIN = 0.05
_ROUGH_ERROR = 0.1  # a standard error of this much of a trip's standard deviation moves the ruin by up to five points


class Trip(NamedTuple):
    """Money is in dollars. A trip that is left with less than the smallest bet has lost the whole bank."""

    rounds: int
    bank: int
    ruin: float
    interval: tuple[float, float]  # of ``ruin``
    low: float  # one trip in twenty ends at this or worse
    high: float  # and one in twenty at this or better
    rough: bool  # the run was too short to say much about such a trip


def plays_real_trips(run: Run, place: int) -> bool:
    return is_users_python(run.specs[place], run.game) or is_program(run.specs[place])


def real_trips_after(run_rounds: int, rounds: int) -> int:
    """How many a bot plays: one for each 50 rounds of the run, or as many as take ten times the run's rounds."""
    return min(max(run_rounds // max(50, rounds // 10), _FEWEST_REAL_TRIPS), _MOST_REAL_TRIPS)


def play_trips(run: Run, place: int, table: SoloTable, rounds: int, bank: int, numbers: range) -> list[int]:
    """The cents that each trip ends with. A trip has the cards of the sitting with its number. Raises BotError."""
    run.store_shared_answers()
    run, banks = run._replace(keeps_history=False), []
    for number in numbers:
        trip = BotRun(run.seed_at(number), rounds, rounds, bank_cents=100 * bank, goal_cents=_NO_GOAL_CENTS)
        try:
            cents = trip.bank_cents + sum(play_alone(run, place, table, trip).nets)
        except PlayFailed as failure:
            error = failure.bot_error(run.names[place], "trip", number + 1)
            flags = f"--sittings {number + 1} --replay {number + 1} --goal {MOST_DOLLARS} --seed {run.seed}"
            hint = f"To replay it, give this bot alone, and in place of --trip and --rounds: {flags}"
            raise BotError(error.message, f"{error.trace.rstrip()}\n{hint}".lstrip(), error.bot) from None
        banks.append(cents if cents >= table.smallest_stake_cents() else 0)
    return banks


def real_trip(banks: Sequence[int], rounds: int, bank: int) -> Trip:
    return _trip(banks, rounds, bank, share_interval(_ruin(banks), len(banks)))


def _ruin(banks: Sequence[int]) -> float:
    return banks.count(0) / len(banks)


def _trip(banks: Sequence[int], rounds: int, bank: int, interval: tuple[float, float], rough: bool = False) -> Trip:
    in_order, tail, ruin = sorted(banks), max(len(banks) // 20, 1), _ruin(banks)
    low, high = ((cents - 100 * bank) / 100 for cents in (in_order[tail - 1], in_order[-tail]))
    rough = rough or max(ruin - interval[0], interval[1] - ruin) > _ROUGH_MARGIN
    return Trip(rounds, bank, ruin, interval, low, high, rough)


class _Stretch(NamedTuple):
    """One shoe, or several stretches in a row. Money is in cents."""

    rounds: int
    net: int
    bank_needed: int  # from this bank, every round is played just as it was, and the trip goes on
    parts: Shoe | list[_Stretch]


def pieced_trip(sample: ShoeSample, bot: BotResult, table: SoloTable, rounds: int, bank: int, seed: int) -> Trip:
    """The sample gives the shape of the bot's play. Its mean is the whole run's, with the luck out if known.

    The margin comes from other runs that might have been: their shoes get random weights, and their means are spread
    over the error of this one's.
    """
    mean, stderr = (bot.mean, bot.stderr) if bot.expected is None else (bot.expected, bot.expected_stderr)
    unit_cents, chance, least = 100 * bot.unit, Random(f"trip {seed}"), table.smallest_stake_cents()
    counted = sorted(sample.shoes(), key=lambda it: sum(it[0].nets) - mean * unit_cents * len(it[0].nets))
    shoes, counts = [_shoe_stretch(shoe, least) for shoe, _ in counted], [count for _, count in counted]

    def draw(weights: Sequence[float], mean: float, trips: int) -> list[_Stretch]:
        lucks = [shoe.net - mean * unit_cents * shoe.rounds for shoe in shoes]
        copies = draw_copies(weights, lucks, _PARTS * trips, chance)
        return [shoe for shoe, times in zip(shoes, copies, strict=True) for _ in range(times)]

    def end_banks(drawn: Sequence[_Stretch]) -> list[int]:
        stretches = _joined(drawn, chance)
        while min(stretch.rounds for stretch in stretches) < rounds:
            stretches = _joined(stretches * _PARTS, chance)
        return [_play(stretch, 100 * bank, rounds, table, least)[0] for stretch in stretches]

    drawn = draw(counts, mean, _TRIPS)
    banks = end_banks(drawn)
    if stderr is None or not bot.stdev:
        return _trip(banks, rounds, bank, (0.0, 1.0))
    ruin, gaps = _ruin(banks), []
    for other in range(_OTHER_RUNS):
        other_mean = mean + stderr * NormalDist().inv_cdf((other + 0.5) / _OTHER_RUNS)
        weights = [chance.gammavariate(count, 1) for count in counts]
        gaps.append(_ruin(end_banks(draw(weights, other_mean, _TRIPS_OF_ANOTHER_RUN))) - ruin)
    margin = _T95 * hypot(*gaps) / sqrt(_OTHER_RUNS)
    drawn_mean = sum(shoe.net for shoe in drawn) / sum(shoe.rounds for shoe in drawn) / unit_cents
    mean_error = hypot(stderr, drawn_mean - mean) * sqrt(rounds) / bot.stdev
    rough = hypot(mean_error, 1 / sqrt(sum(counts))) > _ROUGH_ERROR
    return _trip(banks, rounds, bank, (max(ruin - margin, 0.0), min(ruin + margin, 1.0)), rough)


def _shoe_stretch(shoe: Shoe, least: int) -> _Stretch:
    total = needed = 0
    for net, bet in zip(*shoe, strict=True):
        needed = max(needed, max(100 * bet, net, least - net) - total)  # a large win may have taken a raised stake
        total += net
    return _Stretch(len(shoe.nets), total, needed, shoe)


def _joined(stretches: Sequence[_Stretch], chance: Random) -> list[_Stretch]:
    """Longer stretches, which use up these in a random order."""
    shuffled, joined = list(stretches), []
    chance.shuffle(shuffled)
    for start in range(0, len(shuffled), _PARTS):
        parts = shuffled[start : start + _PARTS]
        rounds = total = needed = 0
        for length, net, bank_needed, _ in parts:
            needed = max(needed, bank_needed - total)
            rounds, total = rounds + length, total + net
        joined.append(_Stretch(rounds, total, needed, parts))
    return joined


def _play(stretch: _Stretch, bank: int, rounds_left: int, table: SoloTable, least: int) -> tuple[int, int]:
    """The bank and the rounds that are left after a stretch. Both are 0 once the bank is less than ``least``."""
    if isinstance(stretch.parts, Shoe):
        for net, bet in zip(stretch.parts.nets[:rounds_left], stretch.parts.bets, strict=False):
            is_covered = bank >= 100 * bet and -bank <= net <= bank
            bank += net if is_covered else table.net_from_bank(net, bet, bank)
            if bank < least:
                return 0, 0
        return bank, max(rounds_left - stretch.rounds, 0)
    for part in stretch.parts:
        if part.rounds <= rounds_left and part.bank_needed <= bank:
            bank, rounds_left = bank + part.net, rounds_left - part.rounds
        else:
            bank, rounds_left = _play(part, bank, rounds_left, table, least)
        if not rounds_left:
            break
    return bank, rounds_left
