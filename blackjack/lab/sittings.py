"""A run of whole sittings: how often a grubstake reaches the goal, and how soon."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from blackjack.codec import JsonObject
from blackjack.lab.batches import BatchQueue, Run, batch_size
from blackjack.lab.failures import PlayFailed
from blackjack.lab.history import PlayedRounds
from blackjack.lab.intervals import Comparison, share_interval
from blackjack.lab.runner import Runner
from blackjack.lab.solo_play import play_alone
from blackjack.lab.solo_table import BotRun, SoloTable
from blackjack.lab.wins import Wins

_LONGEST_SITTING = 100_000  # rounds; a bot that bets little might otherwise never finish


class SittingsResult(NamedTuple):
    name: str
    reached: float  # the share of sittings that got to the goal
    interval: tuple[float, float]
    broke: float
    unfinished: float
    median_rounds_to_goal: int | None
    fewest_rounds_to_goal: int | None


class SittingsReport(NamedTuple):
    sittings: int
    seed: int
    bots: list[SittingsResult]
    pairs: list[Comparison]


class _Ending(NamedTuple):
    bank_cents: int
    rounds: int
    history: list[bytes]


class SittingsRunner(Runner):
    """``bank`` and ``goal`` are in dollars."""

    def __init__(self, run: Run, table: SoloTable, size: int, bank: int, goal: int) -> None:
        # Each sitting has its own seed and bot, so the batches can be small when their results are large.
        batch = 1 if run.keeps_history else batch_size(size, 1, 20)
        super().__init__(run, table.title(), size, batch, table.shared_work(run.names))
        self.bank, self.goal = bank, goal
        self._table = table
        self._sitting = BotRun(0, _LONGEST_SITTING, _LONGEST_SITTING, bank_cents=100 * bank, goal_cents=100 * goal)
        self._wins = Wins(run.names)
        self._broke = [0] * len(run.specs)

    def report(self) -> SittingsReport | None:
        if not self._wins.trials:
            return None
        bots = [self._result(place) for place in range(len(self.run.specs))]
        return SittingsReport(self._wins.trials, self.run.seed, bots, self._wins.pairs())

    def history_columns(self) -> Sequence[str]:
        return self._table.history_columns and ("game", "bot", "sitting", "round", *self._table.history_columns)

    def json_fields(self) -> JsonObject:
        return self._table.json_fields()

    def replay_flags(self, bot: str) -> list[object]:
        sittings = ["--sittings", self.size, "--bank", self.bank, "--goal", self.goal]
        return [*self._table.bot_flags(bot), *sittings, *self._table.flags()]

    def replay(self, number: int) -> None:
        with self.run.with_lasting_bots() as run:
            if run.learn:
                _play_batch(run, self._table, self._sitting, range(number - 1))
            _play_sitting(run, 0, self._table, self._sitting, number - 1, print_from=0)

    def _play(self, run: Run, queue: BatchQueue) -> Iterator[tuple[int, int]]:
        play = partial(_play_batch, run, self._table, self._sitting)
        for batch in queue.in_order(partial(play, self.batch_at(start)) for start in self.batch_starts):
            for endings in batch:
                self._add(endings)
            yield self._wins.trials, self.size

    def _add(self, endings: Sequence[_Ending]) -> None:
        won = [ending.bank_cents >= self._sitting.goal_cents for ending in endings]
        self._wins.add(won, [ending.rounds for ending in endings])
        for place, ending in enumerate(endings):
            if ending.history:
                labels = {"bot": self.run.names[place], "sitting": self._wins.trials}
                self._history.append(PlayedRounds(place, labels, ending.history, self._sitting.bank_cents))
            if not won[place] and ending.bank_cents < self._table.smallest_stake_cents():
                self._broke[place] += 1

    def _result(self, place: int) -> SittingsResult:
        won, broke, played = self._wins.total(place), self._broke[place], self._wins.trials
        return SittingsResult(
            name=self.run.names[place],
            reached=won / played,
            interval=share_interval(won / played, played),
            broke=broke / played,
            unfinished=(played - won - broke) / played,
            median_rounds_to_goal=self._wins.median_length(place),
            fewest_rounds_to_goal=min(self._wins.by_length[place], default=None),
        )


def _play_batch(run: Run, table: SoloTable, sitting: BotRun, numbers: range) -> list[list[_Ending]]:
    """For each sitting, each bot's ending."""
    run.store_shared_answers()
    places = range(len(run.specs))
    return [[_play_sitting(run, place, table, sitting, number) for place in places] for number in numbers]


def _play_sitting(
    run: Run, place: int, table: SoloTable, sitting: BotRun, number: int, print_from: int | None = None
) -> _Ending:
    try:
        log = play_alone(run, place, table, sitting._replace(seed=run.seed_at(number)), print_from)
    except PlayFailed as failure:
        raise failure.bot_error(run.names[place], "sitting", number + 1) from None
    return _Ending(sitting.bank_cents + sum(log.nets), len(log.nets), log.history)
