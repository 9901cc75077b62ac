"""The parts that every simulation has: its bots and seed, its batches in order, its history and its replays.

A batch depends on nothing but its own description, and has fresh bots and a seed of its own. So the figures are the
same on one core, on many, and on a cluster.
"""

from __future__ import annotations

import copyreg
import pickle
import random
import threading
from abc import ABC, abstractmethod
from collections import Counter, deque
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence, Sized
from concurrent.futures import Executor, Future
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import count
from typing import Any, NamedTuple, TypeVar

from blackjack import cache
from blackjack.card_game import DEALS_IN_A_SEED
from blackjack.coach.tasks import Task, known
from blackjack.codec import JsonObject
from blackjack.draw.canvas import Line
from blackjack.errors import GameError, clipped
from blackjack.lab.game import Bot, BotError, LabGame, PlayFailed, SoloTable, Spec, Stint, Terms, optional_method
from blackjack.lab.loader import LoadedBot, is_instance, is_users_python, load, name_of
from blackjack.lab.stats import Log
from blackjack.words import printable

T = TypeVar("T")

_USUAL_BATCHES = 200  # enough to share out, and to show progress
_MOST_IN_FLIGHT = 256  # enough for a cluster, and it keeps memory flat however long the simulation
_RANDOM_LOCK = threading.RLock()
_GENERATOR: random.Random = vars(random)["_inst"]  # the random module's functions are its methods

# Each is told which of the user's Python bots this process is about to run, so that one that hangs or ends the process
# can be named. It is also given something that grows for as long as play goes on.
bot_listeners: list[Callable[[Sequence[str], Sized], None]] = []


class Simulation(NamedTuple):
    """The bots of one simulation, its game and its seed. A bot is given by its index in ``specs``."""

    game: LabGame
    specs: tuple[Spec, ...]
    seed: int
    learn: bool = False  # each bot lasts from start to end, as one that is given as an instance always does
    raw: bool = False  # the luck is not worked out
    keeps_history: bool = False  # every round is written down
    variants: Mapping[str, Callable[[], Bot]] = {}  # those of its ``Terms``
    lasting: Mapping[int, Bot] = {}  # the bots that last, by index
    shared_answers: Mapping[Task[object], object] = {}  # to the tasks of its ``Terms``

    @property
    def names(self) -> list[str]:
        return [name_of(spec) for spec in self.specs]

    def history_name(self, index: int) -> str:
        """The name of a bot's seat in the history. A bot that is named again is ``basic 2``, ``basic 3`` and so on."""
        name = self.names[index]
        earlier = self.names[:index].count(name)
        return f"{name} {earlier + 1}" if earlier else name

    def seed_at(self, number: int) -> int:
        """The seed of the part of the simulation that begins at this number."""
        return self.seed * DEALS_IN_A_SEED + number

    def check_bots(self) -> list[str]:
        """Raise BotError if a bot cannot be loaded. Return the Python bots that seem to learn, but will not last."""
        forgetful = []
        for index, spec in enumerate(self.specs):
            if self.learn or is_instance(spec):  # such a bot is made only once
                continue
            self._announce([index])
            bot = self._load(index, 0).bot
            if is_users_python(spec, self.game) and optional_method(bot, "on_settle"):
                forgetful.append(name_of(spec))
        return forgetful

    @contextmanager
    def with_lasting_bots(self) -> Iterator[Simulation]:
        with ExitStack() as stack:
            lasting = {}
            for index, spec in enumerate(self.specs):
                if self.learn or is_instance(spec):
                    self._announce([index])
                    with seeded_random(self.seed):
                        loaded = self._load(index, random.getrandbits(64))
                    lasting[index] = stack.enter_context(loaded)
                    stack.callback(self._announce, [index])  # just before its on_close
            yield self._replace(lasting=lasting)

    @contextmanager
    def bots(self, indexes: Sequence[int], seed: int, progress: Sized) -> Iterator[dict[int, Bot]]:
        """These bots, fresh unless they last, with the random module seeded. ``progress`` must grow as they play."""
        known.update(self.shared_answers)
        self._announce(indexes, progress)
        with seeded_random(seed), ExitStack() as stack:
            bots = {}
            for index in indexes:
                its_seed = random.getrandbits(64)  # drawn for a lasting bot too
                if index in self.lasting:
                    bots[index] = self.lasting[index]
                else:
                    bots[index] = stack.enter_context(self._load(index, its_seed))
            yield bots

    def _load(self, index: int, seed: int) -> LoadedBot:
        spec = self.variants.get(name_of(self.specs[index]), self.specs[index])
        # Each worker imports a bot's file in a different batch, so the import has a seed of its own.
        return load(spec, self.game, seed, show_stderr=True, importing=seeded_random(self.seed))

    def _announce(self, indexes: Iterable[int], progress: Sized = ()) -> None:
        specs = [self.specs[index] for index in indexes]
        names = [name_of(spec) for spec in specs if is_users_python(spec, self.game)]
        for listener in bot_listeners:
            listener(names, progress)


class Runner(ABC):
    """The keeper of one simulation, which cuts the play into batches and adds up their results.

    It can be pickled at any point. ``size`` and ``batch_size`` are in its own unit, which is rounds or whole games.
    """

    history_labels: tuple[str, ...]  # the columns that come before a round's own, in the history as CSV

    def __init__(self, simulation: Simulation, terms: Terms, size: int, batch_size: int) -> None:
        self.simulation = simulation._replace(variants=terms.variants)
        self.terms, self.size, self.batch_size = terms, size, batch_size
        self._history: list[PlayedRounds] = []

    @property
    def batch_starts(self) -> range:
        return range(0, self.size, self.batch_size)

    def play(self, queue: BatchQueue) -> Generator[tuple[int, int], None, None]:
        """After each batch, yield how much is done and how much is expected in all. Raises BotError."""
        with self.simulation.with_lasting_bots() as simulation:
            if simulation.lasting:  # they live in this process
                queue = BatchQueue()
            cache.prepare(self.terms.tasks, queue.in_order)
            answers = {task: task() for task in self.terms.tasks}
            yield from self._play(simulation._replace(shared_answers=answers), queue)

    @abstractmethod
    def _play(self, simulation: Simulation, queue: BatchQueue) -> Iterator[tuple[int, int]]:
        """As ``play``, with the simulation made ready."""

    @abstractmethod
    def report(self) -> tuple[object, ...] | None:
        """The figures so far, as a named tuple. None before the first batch."""

    @abstractmethod
    def lines(self) -> list[Line]:
        """The report for the terminal. There must be one."""

    def json(self) -> JsonObject:
        """The report as JSON, with more fields, such as ``rules``. The report's tuple is public, and gains none."""
        return {**_as_json(self.report()), **self.terms.json_fields}

    def take_history(self) -> list[PlayedRounds]:
        """The rounds counted since the last call, if the simulation keeps them. Call it when ``play`` yields."""
        history, self._history = self._history, []
        return history

    @abstractmethod
    def replay(self, number: int) -> None:
        """Play one round, or whole game, again, and print what the bots saw and answered. It is counted from 1."""

    @abstractmethod
    def replay_flags(self, bot: str) -> list[object]:
        """The ``--bot`` flags and the game's own that bring back this simulation, for the bot that failed."""


def batch_size(size: int, least: int, most: int) -> int:
    return min(max(size // _USUAL_BATCHES, least), most)


def play_stint(table: SoloTable, bot: Bot, stint: Stint, log: Log, index: int) -> None:
    """Raises PlayFailed, with this index, if the bot fails."""
    try:
        table.play(bot, stint, log)
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        raise PlayFailed.from_error(error, index, len(log.nets)) from None


def _as_json(value: object) -> Any:
    """Named tuples become objects, at any depth."""
    if hasattr(value, "_asdict"):
        return {name: _as_json(field) for name, field in value._asdict().items()}
    return [_as_json(item) for item in value] if isinstance(value, list | tuple) else value


# Batches, in order, on any executor


class BatchQueue:
    """A queue that runs jobs on an executor, or in this process if there is none.

    Jobs that turn out not to be needed are cancelled at once if ``cancels``, or else by ``cancel_leftovers``.
    ``most_in_flight`` limits the jobs whose results have yet to be taken.
    """

    def __init__(self, executor: Executor | None = None, cancels: bool = False, most_in_flight: int = 0) -> None:
        self._executor, self._cancels = executor, cancels
        self._most_in_flight = most_in_flight or _MOST_IN_FLIGHT
        self.leftovers: list[Future[object]] = []  # the jobs that were sent out, and whose results are not needed

    def in_order(self, jobs: Iterable[Callable[[], T] | None]) -> Generator[T, None, None]:
        """The jobs' results. None in place of a job means that the next job depends on a result still to come."""
        if self._executor is None:
            yield from (job() for job in jobs if job)
            return
        # Dask would send a bot's ``from random import choice`` with a copy of the generator, which nothing seeds.
        copyreg.pickle(random.Random, lambda each: "_inst" if each is _GENERATOR else each.__reduce__())
        waiting: deque[Future[T | Exception]] = deque()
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
            self.leftovers += waiting  # type: ignore[arg-type]
            if self._cancels:
                self.cancel_leftovers()

    def cancel_leftovers(self) -> None:
        while self.leftovers:
            self.leftovers.pop().cancel()


def _failure_as_result(job: Callable[[], T]) -> T | Exception:
    """A cluster logs every exception that a worker raises, so a failure in a user's code is returned instead."""
    try:
        return job()
    except (BotError, GameError, PlayFailed) as error:
        return type(error)(*error.args)


def _result(future: Future[T | Exception]) -> T:
    result = future.result()
    if isinstance(result, Exception):
        raise result
    return result


# The random module, as bots find it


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


# Rounds on their way to the history file
# A game writes down each round as the table would. A batch cannot know how many rounds came before it or what they won,
# so a round gets its number and its bank later, when the batches are taken in order.


class PlayedRounds(NamedTuple):
    """Rounds in a row. They go on from the last that had the same ``lineup`` and ``labels``."""

    lineup: int  # the index of the bot, or of the group of bots, that played them
    labels: JsonObject  # ``bot``, and the number of any sitting or other trial
    lines: Sequence[bytes]
    first_bank_cents: int | None = None  # if given, each seat's bank is this plus its results so far


class RoundNumbering:
    """The count that gives each line its round and bank. It must be given all of a simulation's lines, in order."""

    def __init__(self) -> None:
        # By lineup: the labels of its latest rounds, their numbers, and each seat's net in cents.
        self._series: dict[int, tuple[JsonObject, Iterator[int], Counter[int]]] = {}

    def lines(self, played: PlayedRounds) -> Iterator[JsonObject]:
        if played.lineup not in self._series or self._series[played.lineup][0] != played.labels:
            self._series[played.lineup] = played.labels, count(1), Counter()
        labels, numbers, nets_cents = self._series[played.lineup]
        for line in map(pickle.loads, played.lines):
            if played.first_bank_cents is not None:
                for place, seat in enumerate(line["seats"]):
                    nets_cents[place] += seat["net_cents"]
                    seat["bank_cents"] = played.first_bank_cents + nets_cents[place]
            yield {"game": line["game"], **labels, "round": labels.get("round", next(numbers)), **line}


# Replays


class PrintingBot:
    """A stand-in for a bot, with the same methods. It prints each call that is made while ``is_wanted()``."""

    def __init__(self, bot: Bot, game: LabGame, is_wanted: Callable[[], bool] = lambda: True) -> None:
        self._bot, self._game, self._is_wanted = bot, game, is_wanted

    def play(self, view: object) -> object:
        return self._call("play", self._bot.play, view)

    def __getattr__(self, name: str) -> Callable[[object], object]:
        return partial(self._call, name, getattr(self._bot, name))

    def _call(self, name: str, method: Callable[[object], object], view: object) -> object:
        if not self._is_wanted():
            return method(view)
        seen = self._game.describe(name, view)
        print(f"{name}(view): {seen}" if seen else f"{name}(view)")
        answer = method(view)
        if name != "on_settle":
            print(printable(clipped(f"  returned {answer}")))
        return answer
