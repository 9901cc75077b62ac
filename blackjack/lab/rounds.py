"""The runner of so many rounds for each bot, and the trips that are worked out from them.

A batch is ``batch_size`` rounds and then the rest of that shoe, because a shoe that is cut short loses the deep rounds
on which a counter wins. So its length is known only once it is played, and differs from bot to bot. Each bot stops
exactly at the simulation's size, in its last shoe.
"""

from __future__ import annotations

from array import array
from collections import Counter
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing
from functools import partial
from itertools import count
from math import ceil, exp, hypot, sqrt
from operator import mul
from random import Random
from statistics import NormalDist
from typing import NamedTuple

from blackjack.codec import JsonObject
from blackjack.draw.canvas import Line
from blackjack.lab.game import MOST_ROUNDS, BotError, PlayFailed, SoloTable, Stint
from blackjack.lab.loader import is_program, is_users_python
from blackjack.lab.reports import rounds_lines
from blackjack.lab.runner import BatchQueue, PlayedRounds, PrintingBot, Runner, Simulation, batch_size, play_stint
from blackjack.lab.stats import (
    PLOT_POINTS,
    BotResult,
    Log,
    Report,
    Sums,
    Trip,
    add_up,
    report,
    share_interval,
    shoe_spans,
    widest_margin,
    without_expected,
)
from blackjack.money import MOST_DOLLARS

_OPEN_ENDED_BATCH = 2_000  # rounds
_TRIP_BATCH = 500  # rounds


class _Batch(NamedTuple):
    """The results of one batch of rounds. The lists are by bot, and empty unless they were asked for."""

    sums: Sums
    samples: list[ShoeSample]
    histories: list[list[bytes]]


class RoundsRunner(Runner):
    """The runner of rounds at a SoloTable, where each bot plays alone.

    With ``within``, it ignores ``size`` and plays until each 95% interval is within so many percentage points.
    ``bank`` is the one, in dollars, whose risk of ruin is reported. ``trip`` is the rounds in a trip, if any.
    """

    history_labels = ("game", "bot", "round")

    def __init__(
        self, simulation: Simulation, table: SoloTable, size: int, within: float, bank: int, trip: int = 0
    ) -> None:
        batch = _OPEN_ENDED_BATCH if within else batch_size(size, 200, 5_000)
        super().__init__(simulation, table.terms(simulation.specs), MOST_ROUNDS if within else size, batch)
        self._table, self._within, self._bank, self._trip = table, within, bank, trip
        self._longest_batch = batch + table.most_rounds_in_a_shoe - 1
        self._plot_stride = batch if within else max(size // PLOT_POINTS, 1)
        self._sums: Sums | None = None
        self._samples: list[ShoeSample] = []  # each bot's, if there is a trip
        self._batches_done = 0
        # For each bot that plays real trips, by index, the cents that they ended with.
        self._trip_banks: dict[int, list[int]] = {}
        for index, spec in enumerate(simulation.specs):
            if trip and (is_users_python(spec, simulation.game) or is_program(spec)):
                self._trip_banks[index] = []

    def report(self) -> Report | None:
        if self._sums is None:
            return None
        simulation = self.simulation
        figures = report(self._sums, simulation.names, simulation.seed, 100 * self._bank, self._table.least_stdev)
        return without_expected(figures) if simulation.raw else figures

    def lines(self) -> list[Line]:
        figures = self.report()
        assert figures is not None
        return rounds_lines(figures, self._bank, list(self._trips()), self.simulation.learn)

    def json(self) -> JsonObject:
        fields = super().json()
        for index, trip in enumerate(self._trips()):
            fields["bots"][index]["trip"] = trip and trip._asdict()
        return fields

    def replay_flags(self, bot: str) -> list[object]:
        length = ["--within", self._within] if self._within else ["--rounds", self.size]
        return ["--bot", bot, *length, *self._table.terms([bot]).flags]

    def replay(self, number: int) -> None:
        """The rounds before it are played too, silently, to find its batch and to give the bot its memories."""
        with self.simulation._replace(raw=True).with_lasting_bots() as simulation:
            batch = played = 0
            if self._longest_batch == self.batch_size and not simulation.learn:  # its batch is known without playing
                batch = (number - 1) // self.batch_size
                played = batch * self.batch_size
            while played < number:
                stint = self._stint(simulation, batch, number - played)
                try:
                    log = play_alone(simulation, 0, self._table, stint, print_from=number - played - 1)
                except PlayFailed as failure:
                    raise self._bot_error(failure, played) from None
                batch, played = batch + 1, played + len(log.nets)

    def _play(self, simulation: Simulation, queue: BatchQueue) -> Iterator[tuple[int, int]]:
        """The real trips come last, so that they change no other figure. Progress counts their rounds too."""
        if self._within:
            progress = self._play_until_sharp(simulation, queue)
        else:
            progress = ((min(self._played()), self.size) for _ in self._play_up_to(self.size, simulation, queue))
        with closing(progress):
            for done, size in progress:
                trips = real_trips_after(size, self._trip)
                total = size + len(self._trip_banks) * trips * self._trip
                yield done, total
        for index, banks in self._trip_banks.items():
            play = partial(play_trips, simulation, index, self._table, self._trip, self._bank)
            step = ceil(_TRIP_BATCH / self._trip)
            for ends in queue.in_order(partial(play, range(trips)[at : at + step]) for at in range(0, trips, step)):
                banks += ends
                done += len(ends) * self._trip
                yield done, total

    def _play_until_sharp(self, simulation: Simulation, queue: BatchQueue) -> Generator[tuple[int, int], None, None]:
        while True:
            with closing(self._play_up_to(self.size, simulation, queue)) as batches:
                for sums in batches:
                    played, margin = min(self._played()), widest_margin(sums)
                    if margin is not None and margin <= self._within:
                        break
                    yield played, 10 * played if margin is None else ceil(played * (margin / self._within) ** 2)
            # The bots that are behind now catch up. If that widens an interval too far, it is undone and play goes on.
            before = self._sums, self._samples, self._history.copy(), self._batches_done
            for sums in self._play_up_to(max(self._played()), simulation, queue):
                margin = widest_margin(sums)
            if margin is not None and margin <= self._within:
                yield min(self._played()), min(self._played())
                return
            self._sums, self._samples, self._history, self._batches_done = before

    def _play_up_to(self, size: int, simulation: Simulation, queue: BatchQueue) -> Generator[Sums, None, None]:
        """Play until each bot has so many rounds, and yield the sums so far after each batch."""
        try:
            with closing(queue.in_order(self._jobs(size, simulation))) as batches:
                for sums, samples, histories in batches:
                    for index, lines in enumerate(histories):
                        labels = {"bot": simulation.names[index]}
                        self._history.append(PlayedRounds(index, labels, lines, 100 * self._bank))
                    self._samples = list(map(ShoeSample.plus, self._samples, samples)) or samples
                    self._sums = self._sums.plus(sums) if self._sums else sums.plotted_every(self._plot_stride)
                    self._batches_done += 1
                    yield self._sums
        except PlayFailed as failure:
            raise self._bot_error(failure, self._played()[failure.index]) from None

    def _jobs(self, size: int, simulation: Simulation) -> Iterator[Callable[[], _Batch] | None]:
        """A batch is sent out only when the lengths of those still being played can make no difference to it."""
        for batch in count(self._batches_done):
            while True:
                rounds_left = [size - played for played in self._played()]
                in_flight = batch - self._batches_done
                room_needed = (in_flight + 1) * self._longest_batch
                if not in_flight or all(left == 0 or left >= room_needed for left in rounds_left):
                    break
                yield None
            if not any(rounds_left):
                return
            stints = [self._stint(simulation, batch, left) for left in rounds_left]
            yield partial(_play_batch, simulation, self._table, stints, self._trip > 0)

    def _trips(self) -> Iterator[Trip | None]:
        """Each bot's, or None before its first real trip. It takes seconds, and is empty if none was asked for."""
        figures = self.report() if self._trip else None
        for index, bot in enumerate(figures.bots if figures else ()):
            if index not in self._trip_banks:
                yield pieced_trip(self._samples[index], bot, self._table, self._trip, self._bank, self.simulation.seed)
            elif banks := self._trip_banks[index]:
                yield _trip(banks, self._trip, self._bank, share_interval(_ruin(banks), len(banks)))
            else:
                yield None

    def _played(self) -> list[int]:
        """Each bot's rounds so far."""
        return [bot.rounds for bot in self._sums.bots] if self._sums else [0] * len(self.simulation.specs)

    def _stint(self, simulation: Simulation, batch: int, rounds_left: int) -> Stint:
        seed = simulation.seed_at(batch * self.batch_size)
        return Stint(seed, min(self.batch_size, rounds_left), min(self._longest_batch, rounds_left), simulation.raw)

    def _bot_error(self, failure: PlayFailed, rounds_before: int) -> BotError:
        number = rounds_before + failure.rounds_played + 1
        return failure.bot_error(self.simulation.names[failure.index], "round", number)


def _play_batch(simulation: Simulation, table: SoloTable, stints: Sequence[Stint], keeps_shoes: bool) -> _Batch:
    logs = [
        play_alone(simulation, index, table, stint) if stint.rounds else Log() for index, stint in enumerate(stints)
    ]
    samples = [ShoeSample.of(log) for log in logs] if keeps_shoes else []
    return _Batch(add_up(logs), samples, [log.history for log in logs] if simulation.keeps_history else [])


def play_alone(
    simulation: Simulation, index: int, table: SoloTable, stint: Stint, print_from: int | None = None
) -> Log:
    """Have one bot play a stint. After ``print_from`` rounds, print its calls. Raises PlayFailed or BotError."""
    log = Log()
    if simulation.keeps_history:
        stint = stint._replace(history_name=simulation.history_name(index))
    with simulation.bots([index], stint.seed, log.nets) as bots:
        bot = bots[index]
        if print_from is not None:
            bot = PrintingBot(bot, simulation.game, lambda: len(log.nets) >= print_from)
        play_stint(table, bot, stint, log, index)
    return log


# Trips
# A user's bot may bet by its bank or by its past, so it plays real trips. A built-in bot or a chart does neither, so
# its trips can be pieced together from a simulation's shoes, which is far quicker.
#
# Whole shoes are drawn, because a counter's large bets come together. To keep a long trip quick, shoes are joined into
# stretches of eight, those into stretches of 64, and so on. A trip crosses a stretch in one step unless it would run
# short of money or of rounds there. Each stretch is used equally often in the longer ones, so the mean never drifts.

_FEWEST_REAL_TRIPS, _MOST_REAL_TRIPS = 100, 20_000
_NO_GOAL_CENTS = 10**30
_TRIPS = 20_000  # that are pieced together
_OTHER_SAMPLES, _TRIPS_OF_ANOTHER = 20, 2_000
_T95 = 2.09  # Student's t for so many other samples
_PARTS = 8  # of a stretch
_ROUGH_MARGIN = 0.05
_ROUGH_ERROR = 0.1  # a standard error of this much of a trip's standard deviation moves the ruin by up to five points


def real_trips_after(size: int, rounds: int) -> int:
    """How many a bot plays: one for each 50 rounds of ``size``, or as many as take ten times ``size``."""
    return min(max(size // max(50, rounds // 10), _FEWEST_REAL_TRIPS), _MOST_REAL_TRIPS)


def play_trips(
    simulation: Simulation, index: int, table: SoloTable, rounds: int, bank: int, numbers: range
) -> list[int]:
    """The cents that each trip ends with. A trip has the cards of the sitting with its number. Raises BotError."""
    simulation, banks = simulation._replace(keeps_history=False), []
    for number in numbers:
        trip = Stint(simulation.seed_at(number), rounds, rounds, bank_cents=100 * bank, goal_cents=_NO_GOAL_CENTS)
        try:
            cents = trip.bank_cents + sum(play_alone(simulation, index, table, trip).nets)
        except PlayFailed as failure:
            error = failure.bot_error(simulation.names[index], "visit", number + 1)
            flags = f"--sittings {number + 1} --replay {number + 1} --goal {MOST_DOLLARS} --seed {simulation.seed}"
            hint = f"To replay it, give this bot alone, and in place of --trip and --rounds: {flags}"
            raise BotError(error.message, f"{error.trace.rstrip()}\n{hint}".lstrip(), error.bot) from None
        banks.append(cents if cents >= table.smallest_stake_cents else 0)
    return banks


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
    parts: PlayedShoe | list[_Stretch]


def pieced_trip(sample: ShoeSample, bot: BotResult, table: SoloTable, rounds: int, bank: int, seed: int) -> Trip:
    """The sample gives the shape of the bot's play. Its mean is the simulation's, with the luck out if known.

    The margin comes from other samples that might have been: their shoes get random weights, and their means are spread
    over the error of this one's.
    """
    mean, stderr = (bot.mean, bot.stderr) if bot.expected is None else (bot.expected, bot.expected_stderr)
    unit_cents, chance, least = 100 * bot.unit, Random(f"trip {seed}"), table.smallest_stake_cents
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
    for other in range(_OTHER_SAMPLES):
        other_mean = mean + stderr * NormalDist().inv_cdf((other + 0.5) / _OTHER_SAMPLES)
        weights = [chance.gammavariate(count, 1) for count in counts]
        gaps.append(_ruin(end_banks(draw(weights, other_mean, _TRIPS_OF_ANOTHER))) - ruin)
    margin = _T95 * hypot(*gaps) / sqrt(_OTHER_SAMPLES)
    drawn_mean = sum(shoe.net for shoe in drawn) / sum(shoe.rounds for shoe in drawn) / unit_cents
    mean_error = hypot(stderr, drawn_mean - mean) * sqrt(rounds) / bot.stdev
    rough = hypot(mean_error, 1 / sqrt(sum(counts))) > _ROUGH_ERROR
    return _trip(banks, rounds, bank, (max(ruin - margin, 0.0), min(ruin + margin, 1.0)), rough)


def _shoe_stretch(shoe: PlayedShoe, least: int) -> _Stretch:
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
    if isinstance(stretch.parts, PlayedShoe):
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


# The shoes that a bot has played, kept so that trips can be made from them

MOST_KEPT_ROUNDS = 250_000  # shoes that are exactly alike are kept once
_BYTES_A_ROUND = 16
_STRONGEST_TILT = 2.0  # the logarithm of a shoe's weight changes by at most this, for each standard deviation


class PlayedShoe(NamedTuple):
    """One shoe, as a bot played it."""

    nets: Sequence[int]  # each round's, in cents
    bets: Sequence[int]  # in dollars


class ShoeSample(NamedTuple):
    """A count of each shoe that a bot has played, packed as its nets and then its bets. It never changes."""

    counts: Counter[bytes]

    @staticmethod
    def of(log: Log) -> ShoeSample:
        shoes = (array("q", log.nets[start:end] + log.bets[start:end]) for start, end in shoe_spans(log))
        return ShoeSample(Counter(shoe.tobytes() for shoe in shoes))

    def plus(self, batch: ShoeSample) -> ShoeSample:
        """A full sample takes no more, which keeps memory flat."""
        is_full = sum(map(len, self.counts)) >= MOST_KEPT_ROUNDS * _BYTES_A_ROUND
        return self if is_full else ShoeSample(self.counts + batch.counts)

    def shoes(self) -> Iterator[tuple[PlayedShoe, int]]:
        for shoe, times in self.counts.items():
            numbers, rounds = array("q", shoe), len(shoe) // _BYTES_A_ROUND
            yield PlayedShoe(numbers[:rounds], numbers[rounds:]), times


def draw_copies(weights: Sequence[float], lucks: Sequence[float], size: int, chance: Random) -> list[int]:
    """Each shoe's share of ``size`` copies, chosen so that their luck averages zero.

    Each shoe's fraction of a copy is carried to the next, so rounding hardly moves the mean if they come in order.
    """
    weights = _tilted(weights, lucks)
    drawn, owed, scale = [], chance.random(), size / sum(weights)
    for weight in weights:
        copies, owed = divmod(owed + scale * weight, 1)
        drawn.append(int(copies))
    return drawn


def _tilted(counts: Sequence[float], lucks: Sequence[float]) -> list[float]:
    """The weights nearest to ``counts`` under which the luck averages zero: an exponential tilt, found by halving."""
    deviation = (sum(count * luck**2 for count, luck in zip(counts, lucks, strict=True)) / sum(counts)) ** 0.5 or 1
    scores = [luck / deviation for luck in lucks]
    low, high = -_STRONGEST_TILT, _STRONGEST_TILT
    for _ in range(20):
        tilt = (low + high) / 2
        weights = [count * exp(min(tilt * score, 100)) for count, score in zip(counts, scores, strict=True)]
        low, high = (low, tilt) if sum(map(mul, weights, scores)) > 0 else (tilt, high)
    return weights
