"""What every kind of run shares: its bots and seed, and the playing of its batches in order on any executor.

A batch depends on nothing but its own description, and has fresh bots and a seed of its own. So the figures are the
same on one core, on many, and on a cluster.
"""

from __future__ import annotations

import copyreg
import random
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sized
from concurrent.futures import Executor, Future, wait
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from functools import partial
from typing import NamedTuple, TypeVar

from blackjack.lab import activity
from blackjack.lab.bots import Bot, BotInterface, optional_method
from blackjack.lab.failures import BotError, PlayFailed
from blackjack.lab.history import seat_names
from blackjack.lab.loader import LoadedBot, Spec, is_instance, is_users_python, load, name_of

T = TypeVar("T")

# A slow sum that every worker would otherwise do again. It returns a function that stores the answer in a worker.
SharedWork = Callable[[], Callable[[], None]]

_USUAL_BATCHES = 200  # enough to share out, and to show progress
_MOST_IN_FLIGHT = 256  # enough for a cluster, and it keeps memory flat however long the run
_RANDOM_LOCK = threading.RLock()
_GENERATOR: random.Random = vars(random)["_inst"]  # the random module's functions are its methods


def batch_size(run_size: int, least: int, most: int) -> int:
    return min(max(run_size // _USUAL_BATCHES, least), most)


@contextmanager
def seeded_random(seed: int) -> Iterator[None]:
    """Seed the random module for bots, unlike any shoe, and restore it afterwards. Threads take turns with it."""
    with _RANDOM_LOCK:
        # An executor's own threads may draw numbers too, as Dask's do. Every draw goes through one of two methods.
        names = () if threading.current_thread() is threading.main_thread() else ("random", "getrandbits")
        usual = {name: getattr(random, name) for name in names}
        _draw_with({name: partial(_guarded_draw, name) for name in names})
        outside = random.getstate()
        random.seed(f"bot {seed}")
        try:
            yield
        finally:
            random.setstate(outside)
            _draw_with(usual)


def _draw_with(methods: Mapping[str, object]) -> None:
    vars(random).update(methods)
    vars(_GENERATOR).update(methods)


def _guarded_draw(method: str, *arguments: int) -> object:
    """Only the thread that has its turn draws from the seeded generator."""
    if _RANDOM_LOCK._is_owned():  # type: ignore[attr-defined]
        return getattr(random.Random, method)(_GENERATOR, *arguments)
    return getattr(random.SystemRandom(), method)(*arguments)


class Run(NamedTuple):
    """Who plays, and from which seed. A bot's *place* is its index in ``specs``."""

    game: BotInterface
    specs: tuple[Spec, ...]
    seed: int
    learn: bool = False  # each bot lives through the whole run, as one that is given as an instance always does
    raw: bool = False  # the luck is not worked out
    keeps_history: bool = False  # every round is written down
    variants: Mapping[int, Callable[[], Bot]] = {}  # by place, what makes a built-in bot that a flag has changed
    lasting: Mapping[int, Bot] = {}  # the bots that live through the run, by place
    shared_answers: tuple[Callable[[], None], ...] = ()  # what each SharedWork returned

    @property
    def names(self) -> list[str]:
        return [name_of(spec) for spec in self.specs]

    def history_name(self, place: int) -> str:
        """The name of a bot's seat in the history. It is empty if no history is kept."""
        return seat_names(self.names)[place] if self.keeps_history else ""

    def seed_at(self, number: int) -> int:
        """The seed of the part of the run that begins at this number."""
        return self.seed << 48 | number

    def store_shared_answers(self) -> None:
        for store in self.shared_answers:
            store()

    def announce(self, places: Iterable[int], progress: Sized = ()) -> None:
        """Say that these bots are about to be run. ``progress`` grows as they play."""
        specs = [self.specs[place] for place in places]
        activity.announce([name_of(spec) for spec in specs if is_users_python(spec, self.game)], progress)

    def bot(self, place: int) -> AbstractContextManager[Bot]:
        """The bot for one batch. Call it within ``seeded_random``."""
        seed = random.getrandbits(64)
        if place in self.lasting:
            return nullcontext(self.lasting[place])
        return self._load(place, seed)

    def _load(self, place: int, seed: int) -> LoadedBot:
        spec = self.variants.get(place, self.specs[place])
        # Each worker imports a bot's file in a different batch, so the import has a seed of its own.
        return load(spec, self.game, seed, show_stderr=True, importing=seeded_random(self.seed))

    def check_bots(self) -> list[str]:
        """Raise BotError if a bot cannot be loaded. Return the Python bots that seem to learn, but will not last."""
        forgetful = []
        for place, spec in enumerate(self.specs):
            if self.learn or is_instance(spec):  # such a bot is made only once
                continue
            self.announce([place])
            bot = self._load(place, 0).bot
            if is_users_python(spec, self.game) and optional_method(bot, "on_settle"):
                forgetful.append(name_of(spec))
        return forgetful

    @contextmanager
    def with_lasting_bots(self) -> Iterator[Run]:
        with ExitStack() as stack:
            lasting = {}
            for place, spec in enumerate(self.specs):
                if self.learn or is_instance(spec):
                    self.announce([place])
                    with seeded_random(self.seed):
                        loaded = self._load(place, random.getrandbits(64))
                    lasting[place] = stack.enter_context(loaded)
                    stack.callback(self.announce, [place])  # just before its on_close
            yield self._replace(lasting=lasting)


class BatchQueue:
    """Runs jobs on an executor, or in this process if there is none.

    Jobs that turn out not to be needed are cancelled at once if ``cancels``, or else by ``cancel_leftovers``.
    ``most_in_flight`` limits the jobs whose results have yet to be taken.
    """

    def __init__(self, executor: Executor | None = None, cancels: bool = False, most_in_flight: int = 0) -> None:
        self._executor, self._cancels = executor, cancels
        self._most_in_flight = most_in_flight or _MOST_IN_FLIGHT
        self._leftovers: list[Future[object]] = []

    def in_order(self, jobs: Iterable[Callable[[], T] | None]) -> Generator[T, None, None]:
        """The jobs' results. None in place of a job means that the next job depends on a result still to come."""
        if self._executor is None:
            yield from (job() for job in jobs if job)
            return
        # Dask would send a bot's ``from random import choice`` with a copy of the generator, which nothing seeds.
        copyreg.pickle(random.Random, lambda each: "_inst" if each is _GENERATOR else each.__reduce__())
        waiting: deque[Future[T | BotError | PlayFailed]] = deque()
        try:
            for number, job in enumerate(jobs):
                if job:
                    waiting.append(self._executor.submit(_failure_as_result, job))
                room = min(16 + number // 2, self._most_in_flight)  # few at first, in case a bot fails
                if job is None or len(waiting) >= room:
                    yield _result(waiting.popleft())
            while waiting:
                yield _result(waiting.popleft())
        finally:
            self._leftovers += waiting  # type: ignore[arg-type]
            if self._cancels:
                self.cancel_leftovers()

    def wait_for_leftovers(self) -> None:
        wait(self._leftovers)

    def cancel_leftovers(self) -> None:
        while self._leftovers:
            self._leftovers.pop().cancel()


def _failure_as_result(job: Callable[[], T]) -> T | BotError | PlayFailed:
    """A cluster logs every exception that a worker raises, so a bot's failure is returned instead."""
    try:
        return job()
    except (BotError, PlayFailed) as error:
        return type(error)(*error.args)


def _result(future: Future[T | BotError | PlayFailed]) -> T:
    result = future.result()
    if isinstance(result, BotError | PlayFailed):
        raise result
    return result
