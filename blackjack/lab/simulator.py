"""Running batches, here or on any executor, and adding them up in order."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Executor, Future
from functools import partial
from math import ceil
from typing import Any, TypeVar

from blackjack.core.game import MOST_SEATS
from blackjack.lab.arena import Arena, ArenaReport, play_matches
from blackjack.lab.batches import Run, play_rounds, play_sittings, with_lasting_bots
from blackjack.lab.loader import BotError, make, name_of
from blackjack.lab.sittings import Sittings, SittingsReport
from blackjack.lab.stats import Report, margin, report
from blackjack.lab.sums import Sums

_MOST_POINTS = 256
_IN_FLIGHT = 256  # batches; enough for a cluster, and it keeps memory flat however long the run

T = TypeVar("T")


def _attempt(job: Callable[[], T]) -> T | BotError:
    """A failure comes back as a value, because a cluster logs every exception that a worker raises."""
    try:
        return job()
    except BotError as error:
        return BotError(*error.args)


class Simulation:
    """A run that can be asked for its figures so far. Making one checks that every bot loads."""

    def __init__(self, run: Run) -> None:
        if run.bots.contest and not 2 <= len(run.specs) <= MOST_SEATS:
            raise ValueError(f"a {run.game} takes 2 to {MOST_SEATS} bots")
        for spec in () if run.learn else run.specs:  # a learner is made only once
            make(spec, run.bots, 0)
        if (run.within or run.by_count or run.company) and not run.bots.weighs_luck:
            raise ValueError(f"within, by_count and company are not for {run.game}")
        self.run = run
        self.size = run.size  # for a run of no set length, a guess that gets better
        self._stride = 1
        self.waiting: deque[Future[Any]] = deque()
        self._names = [name_of(spec) for spec in run.specs]
        self._arena = Arena(self._names, run.size)
        self._sums: Sums | None = None
        self._sittings = Sittings(self._names, run.bots.smallest_stake_cents(run.rules), run.goal_cents)

    def _in_order(self, jobs: Iterable[Callable[[], T]], executor: Executor | None) -> Iterator[T]:
        if executor is None:
            yield from (job() for job in jobs)
            return
        for number, job in enumerate(jobs):
            self.waiting.append(executor.submit(_attempt, job))
            if len(self.waiting) >= min(16 + number // 2, _IN_FLIGHT):  # few at first, in case a bot fails
                yield self._next_result()
        while self.waiting:
            yield self._next_result()

    def _next_result(self) -> Any:
        result = self.waiting.popleft().result()
        if isinstance(result, BotError):
            raise result
        return result

    def steps(self, executor: Executor | None) -> Generator[int, None, None]:
        """Play, yielding the rounds or sittings done after each batch."""
        with with_lasting_bots(self.run) as run:
            yield from self._steps(run, None if run.lasting else executor)

    def _steps(self, run: Run, executor: Executor | None) -> Iterator[int]:
        homework = run.bots.homework(run.rules, run.specs + (run.bots.usual if run.company else ()))
        run = run._replace(homework=tuple(self._in_order(homework, executor)))
        if run.bots.contest:
            for matches in self._in_order((partial(play_matches, run, start) for start in run.batches()), executor):
                for wins in matches:
                    self._arena.add(wins)
                yield self._arena.played
        elif run.bank_cents:
            for batch in self._in_order((partial(play_sittings, run, start) for start in run.batches()), executor):
                for sitting in batch:
                    self._sittings.add(sitting)
                yield self._sittings.played
        else:
            jobs = (partial(play_rounds, run, start) for start in run.batches())
            for number, sums in enumerate(self._in_order(jobs, executor), 1):
                self._sums = sums if self._sums is None else self._sums.plus(sums)
                if run.within and self._sharp_enough(self._sums, number):
                    return
                yield self._sums.rounds

    def _sharp_enough(self, sums: Sums, batches: int) -> bool:
        """For a run of no set length, whose curves get a point from each batch, and so must be kept short."""
        if batches % self._stride:
            self._sums = sums.thinned(slice(-1))
        elif len(sums.bots[0].curve) >= _MOST_POINTS:
            self._sums, self._stride = sums.thinned(slice(1, None, 2)), 2 * self._stride
        reached = margin(sums)
        self.size = sums.rounds * 10 if reached is None else ceil(sums.rounds * (reached / self.run.within) ** 2)
        return reached is not None and reached <= self.run.within

    def report(self) -> Report | SittingsReport | ArenaReport | None:
        """None if no batch is done."""
        if self._arena.played:
            return self._arena.report(self.run.seed)
        if self._sums is not None:
            return report(
                self._sums, self._names, self.run.seed, self.run.ruin_bank_cents, self.run.stride * self._stride
            )
        return self._sittings.report(self.run.seed) if self._sittings.played else None
