"""Running batches, here or on any executor, and adding them up in order."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from concurrent.futures import Executor, Future, wait
from functools import partial
from math import ceil
from typing import Any, TypeVar

from blackjack.cards import random_seed
from blackjack.core.game import MOST_SEATS
from blackjack.games import GAMES, OPENING, game_named
from blackjack.lab.arena import Arena, ArenaReport, play_matches
from blackjack.lab.batches import LONGEST_RUN, Run, play_rounds, play_sittings, with_lasting_bots
from blackjack.lab.loader import BotError, Spec, is_instance, make, name_of
from blackjack.lab.sittings import Sittings, SittingsReport
from blackjack.lab.stats import Report, margin, report
from blackjack.lab.sums import Sums
from blackjack.money import GRUBSTAKE

_MOST_POINTS = 256
_IN_FLIGHT = 256  # batches; enough for a cluster, and it keeps memory flat however long the run

T = TypeVar("T")


def _attempt(job: Callable[[], T]) -> T | BotError:
    """A failure comes back as a value, because a cluster logs every exception that a worker raises."""
    try:
        return job()
    except BotError as error:
        return BotError(*error.args)


def _rules(name: str, rules: Any) -> Any:
    """The rules themselves, a table's by its name, or by default the game's own."""
    game = game_named(name)
    if rules is None or game.rulebook is None:
        return game.default_rules
    if isinstance(rules, type(game.default_rules)):
        return rules
    if not isinstance(rules, str) or rules not in game.rulebook.tables:
        raise ValueError(f"rules is a Rules or one of {', '.join(game.rulebook.tables)}, not {rules!r}")
    return game.rulebook.tables[rules]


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
        self._sittings = Sittings(self._names, game_named(run.game).stake(run.rules).least_cents, run.goal_cents)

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


def simulate(
    bots: Sequence[Spec],
    rounds: int = 100_000,
    *,
    rules: Any = None,
    game: str = OPENING,
    seed: int | None = None,
    executor: Executor | None = None,
    within: float | None = None,
    company: int = 0,
    by_count: bool = False,
    bank: int = GRUBSTAKE,
    learn: bool = False,
) -> Any:
    """Have each bot play so many rounds from the same shuffles, and compare them; or so many matches together.

    A bot is a class, a name as for ``--bot``, or an instance, which lives through the run and is left as it ends.
    Play is in this process if there is no executor, or if any bot lives through the run.
    The figures for a seed do not depend on the executor. Raises BotError if a bot fails.
    """
    if isinstance(bots, str | type) or is_instance(bots) or not bots:
        raise ValueError("bots is a list of one bot or more, like ['basic']")
    if type(rounds) is not int or rounds < 1:
        raise ValueError("rounds is a whole number from 1 up")
    if seed is not None and (type(seed) is not int or seed < 0):
        raise ValueError("a seed is a whole number from 0 up")
    if game not in GAMES:
        raise ValueError(f"the game is one of {', '.join(GAMES)}")
    seed = random_seed() if seed is None else seed
    if within is not None and not (isinstance(within, int | float) and within > 0):
        raise ValueError("within is a number of percentage points, above 0")
    if type(company) is not int or not 0 <= company < MOST_SEATS or type(bank) is not int or bank < 1:
        raise ValueError(f"company is 0 to {MOST_SEATS - 1}, and bank is whole dollars")
    run = Run(tuple(bots), game, _rules(game, rules), seed, LONGEST_RUN if within else rounds, within=within or 0.0)
    simulation = Simulation(run._replace(company=company, by_count=by_count, learn=learn, ruin_bank_cents=100 * bank))
    try:
        for _ in simulation.steps(executor):
            pass
        wait(simulation.waiting)  # Dask logs a traceback for each batch that is cancelled as it finishes
    except BotError:
        wait(simulation.waiting)
        raise
    finally:
        for future in simulation.waiting:  # the executor is the caller's, and lives on
            future.cancel()
    return simulation.report()
