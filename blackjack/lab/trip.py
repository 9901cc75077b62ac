"""What a trip of so many rounds does to a bank, worked out from trips that are pieced together from a run's shoes.

Whole shoes are drawn, because a counter's large bets come together. To keep a long trip quick, shoes are joined into
stretches of eight, those into stretches of 64, and so on. A trip crosses a stretch in one step unless it would run
short of money or of rounds there. Each stretch is used equally often in the longer ones, so the mean never drifts.
"""

from __future__ import annotations

from collections.abc import Sequence
from math import hypot, sqrt
from random import Random
from typing import NamedTuple

from blackjack.lab.shoe_sample import Shoe, ShoeSample
from blackjack.lab.solo_table import SoloTable
from blackjack.lab.stats import BotResult

LONGEST_TRIP = 10**7  # rounds
_TRIPS = 20_000
_PARTS = 8  # of a stretch
_ROUGH = 0.1  # a standard error of this much of a trip's standard deviation moves the ruin by up to five points


class Trip(NamedTuple):
    """Money is in dollars. A trip that is left with less than the smallest bet has lost the whole bank."""

    rounds: int
    bank: int
    ruin: float
    low: float  # one trip in twenty ends at this or worse
    high: float  # and one in twenty at this or better
    rough: bool  # the run was too short to say much about such a trip


class _Stretch(NamedTuple):
    """One shoe, or several stretches in a row. Money is in cents."""

    rounds: int
    net: int
    bank_needed: int  # from this bank, every round is played just as it was, and the trip goes on
    parts: Shoe | list[_Stretch]


def estimate_trip(sample: ShoeSample, bot: BotResult, table: SoloTable, rounds: int, bank: int, seed: int) -> Trip:
    """The sample gives the shape of the bot's play. Its mean is the whole run's, with the luck out if known."""
    mean, stderr = (bot.mean, bot.stderr) if bot.expected is None else (bot.expected, bot.expected_stderr)
    unit_cents, chance, least = 100 * bot.unit, Random(f"trip {seed}"), table.smallest_stake_cents()
    shoes: list[_Stretch] = []
    for shoe, copies in sample.draw(_PARTS * _TRIPS, mean * unit_cents, chance):
        shoes += [_shoe_stretch(shoe, least)] * copies
    stretches = _joined(shoes, chance)
    while min(stretch.rounds for stretch in stretches) < rounds:
        stretches = _joined(stretches * _PARTS, chance)
    banks = sorted(_play(stretch, 100 * bank, rounds, table, least)[0] for stretch in stretches)

    rough = True
    if stderr is not None and bot.stdev:
        drawn_mean = sum(shoe.net for shoe in shoes) / sum(shoe.rounds for shoe in shoes) / unit_cents
        mean_error = hypot(stderr, drawn_mean - mean) * sqrt(rounds) / bot.stdev
        rough = hypot(mean_error, 1 / sqrt(sample.counts.total())) > _ROUGH
    tail = len(banks) // 20
    low, high = ((cents - 100 * bank) / 100 for cents in (banks[tail - 1], banks[-tail]))
    return Trip(rounds, bank, banks.count(0) / len(banks), low, high, rough)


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
