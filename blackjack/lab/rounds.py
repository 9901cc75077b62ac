"""A run of so many rounds for each bot.

A batch is ``batch_size`` rounds and then the rest of that shoe, because a shoe that is cut short loses the deep rounds
on which a counter wins. So its length is known only once it is played, and differs from bot to bot. Each bot stops
exactly at the run's size, in its last shoe.
"""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing
from functools import partial
from itertools import count
from math import ceil
from typing import NamedTuple

from blackjack.codec import JsonObject
from blackjack.lab.batches import BatchQueue, Run, batch_size
from blackjack.lab.failures import BotError, PlayFailed
from blackjack.lab.history import PlayedRounds
from blackjack.lab.runner import Runner
from blackjack.lab.shoe_sample import ShoeSample
from blackjack.lab.solo_play import play_alone
from blackjack.lab.solo_table import BotRun, Log, SoloTable
from blackjack.lab.stats import BotResult, Report, report, widest_margin, without_expected
from blackjack.lab.sums import PLOT_POINTS, Sums, add_up
from blackjack.lab.trip import Trip, pieced_trip, play_trips, plays_real_trips, real_trip, real_trips_after

LONGEST_RUN = 10**12
_OPEN_ENDED_BATCH = 2_000  # rounds
_TRIP_BATCH = 500  # rounds


class _Batch(NamedTuple):
    sums: Sums
    samples: list[ShoeSample]
    histories: list[list[bytes]]


class RoundsRunner(Runner):
    """With ``within``, it ignores ``size`` and plays until each 95% interval is within so many percentage points.

    ``bank`` is the one, in dollars, whose risk of ruin is reported. ``trip`` is the rounds in a trip, if any.
    """

    def __init__(self, run: Run, table: SoloTable, size: int, within: float, bank: int, trip: int = 0) -> None:
        batch = _OPEN_ENDED_BATCH if within else batch_size(size, 200, 5_000)
        super().__init__(run, table.title(), LONGEST_RUN if within else size, batch, table.shared_work(run.names))
        self.bank = bank
        self._table, self._within, self._trip = table, within, trip
        self._longest_batch = batch + table.most_rounds_in_a_shoe() - 1
        self._plot_stride = batch if within else max(size // PLOT_POINTS, 1)
        self._sums: Sums | None = None
        self._samples: list[ShoeSample] = []  # each bot's, if there is a trip
        self._batches_done = 0
        places = range(len(run.specs)) if trip else ()
        # For each bot that plays real trips, by place, the cents that they ended with.
        self._trip_banks: dict[int, list[int]] = {place: [] for place in places if plays_real_trips(run, place)}

    def report(self) -> Report | None:
        if self._sums is None:
            return None
        figures = report(self._sums, self.run.names, self.run.seed, 100 * self.bank, self._table.least_stdev)
        return without_expected(figures) if self.run.raw else figures

    def trips(self) -> list[Trip | None]:
        """Each bot's, or None before its first real trip. It takes seconds, and is empty if none was asked for."""
        figures = self.report() if self._trip else None
        return [self._trip_of(place, bot) for place, bot in enumerate(figures.bots if figures else ())]

    def _trip_of(self, place: int, bot: BotResult) -> Trip | None:
        if place not in self._trip_banks:
            return pieced_trip(self._samples[place], bot, self._table, self._trip, self.bank, self.run.seed)
        return real_trip(self._trip_banks[place], self._trip, self.bank) if self._trip_banks[place] else None

    def bots_json_fields(self) -> list[JsonObject]:
        return [{"trip": trip and trip._asdict()} for trip in self.trips()]

    def history_columns(self) -> Sequence[str]:
        return self._table.history_columns and ("game", "bot", "round", *self._table.history_columns)

    def json_fields(self) -> JsonObject:
        return self._table.json_fields()

    def replay_flags(self, bot: str) -> list[object]:
        length = ["--within", self._within] if self._within else ["--rounds", self.size]
        return [*self._table.bot_flags(bot), *length, *self._table.flags()]

    def replay(self, number: int) -> None:
        """The rounds before it are played too, silently, to find its batch and to give the bot its memories."""
        with self.run._replace(raw=True).with_lasting_bots() as run:
            batch = played = 0
            if self._longest_batch == self.batch_size and not run.learn:  # its batch is known without playing
                batch = (number - 1) // self.batch_size
                played = batch * self.batch_size
            while played < number:
                bot_run = self._bot_run(run, batch, number - played)
                try:
                    log = play_alone(run, 0, self._table, bot_run, print_from=number - played - 1)
                except PlayFailed as failure:
                    raise self._bot_error(failure, played) from None
                batch, played = batch + 1, played + len(log.nets)

    def _play(self, run: Run, queue: BatchQueue) -> Iterator[tuple[int, int]]:
        """The real trips come last, so that they change no other figure. Progress counts their rounds too."""
        if self._within:
            progress = self._play_until_sharp(run, queue)
        else:
            progress = ((min(self._played()), self.size) for _ in self._play_up_to(self.size, run, queue))
        with closing(progress):
            for done, size in progress:
                trips = real_trips_after(size, self._trip)
                total = size + len(self._trip_banks) * trips * self._trip
                yield done, total
        for place, banks in self._trip_banks.items():
            play = partial(play_trips, run, place, self._table, self._trip, self.bank)
            step = ceil(_TRIP_BATCH / self._trip)
            for ends in queue.in_order(partial(play, range(trips)[at : at + step]) for at in range(0, trips, step)):
                banks += ends
                done += len(ends) * self._trip
                yield done, total

    def _play_until_sharp(self, run: Run, queue: BatchQueue) -> Generator[tuple[int, int], None, None]:
        while True:
            with closing(self._play_up_to(self.size, run, queue)) as batches:
                for sums in batches:
                    played, margin = min(self._played()), widest_margin(sums)
                    if margin is not None and margin <= self._within:
                        break
                    yield played, 10 * played if margin is None else ceil(played * (margin / self._within) ** 2)
            # The bots that are behind now catch up. If that widens an interval too far, it is undone and play goes on.
            before = self._sums, self._samples, self._history.copy(), self._batches_done
            for sums in self._play_up_to(max(self._played()), run, queue):
                margin = widest_margin(sums)
            if margin is not None and margin <= self._within:
                yield min(self._played()), min(self._played())
                return
            self._sums, self._samples, self._history, self._batches_done = before

    def _play_up_to(self, size: int, run: Run, queue: BatchQueue) -> Generator[Sums, None, None]:
        """Play until each bot has so many rounds, and yield the sums so far after each batch."""
        try:
            with closing(queue.in_order(self._jobs(size, run))) as batches:
                for sums, samples, histories in batches:
                    for place, lines in enumerate(histories):
                        self._history.append(PlayedRounds(place, {"bot": run.names[place]}, lines, 100 * self.bank))
                    self._samples = list(map(ShoeSample.plus, self._samples, samples)) or samples
                    self._sums = self._sums.plus(sums) if self._sums else sums.plotted_every(self._plot_stride)
                    self._batches_done += 1
                    yield self._sums
        except PlayFailed as failure:
            raise self._bot_error(failure, self._played()[failure.place]) from None

    def _jobs(self, size: int, run: Run) -> Iterator[Callable[[], _Batch] | None]:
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
            bot_runs = [self._bot_run(run, batch, left) for left in rounds_left]
            yield partial(_play_batch, run, self._table, bot_runs, self._trip > 0)

    def _played(self) -> list[int]:
        """Each bot's rounds so far."""
        return [bot.rounds for bot in self._sums.bots] if self._sums else [0] * len(self.run.specs)

    def _bot_run(self, run: Run, batch: int, rounds_left: int) -> BotRun:
        seed = run.seed_at(batch * self.batch_size)
        return BotRun(seed, min(self.batch_size, rounds_left), min(self._longest_batch, rounds_left), run.raw)

    def _bot_error(self, failure: PlayFailed, rounds_before: int) -> BotError:
        return failure.bot_error(self.run.names[failure.place], "round", rounds_before + failure.rounds_played + 1)


def _play_batch(run: Run, table: SoloTable, bot_runs: Sequence[BotRun], keeps_shoes: bool) -> _Batch:
    run.store_shared_answers()
    logs = [
        play_alone(run, place, table, bot_run) if bot_run.rounds else Log() for place, bot_run in enumerate(bot_runs)
    ]
    samples = [ShoeSample.of(log) for log in logs] if keeps_shoes else []
    return _Batch(add_up(logs), samples, [log.history for log in logs] if run.keeps_history else [])
