"""The unit of a simulation: a batch of play that depends on nothing but its own description.

How a run is cut into batches depends on its length alone, and each batch has fresh bots and its own seed. So the
figures are the same on one core, on many, and on a cluster.
"""

import random
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from typing import Any, NamedTuple

from blackjack.errors import IllegalMove
from blackjack.lab.game import LabGame
from blackjack.lab.loader import BotError, Spec, is_instance, living, make, name_of, own_trace
from blackjack.lab.program import ProgramError
from blackjack.lab.stint import Log, Stint
from blackjack.lab.sums import Sums, add_up
from blackjack.money import GRUBSTAKE

LONGEST_RUN = 10**12
LONGEST_SITTING = 100_000  # rounds; a bot that bets little might otherwise never finish
_PLOT_POINTS = 150
_RANDOM_LOCK = threading.RLock()


class Enough(BaseException):
    """Whoever is watching a stint has seen what they came for."""


class Run(NamedTuple):
    """``size`` counts rounds; or whole sittings if there is a bank; or matches, in a game that bots play together."""

    specs: tuple[Spec, ...]
    load_game: Callable[[], LabGame]  # workers get this, as it can be pickled
    rules: Any
    seed: int
    size: int
    bank_cents: int = 0
    goal_cents: int = 0
    company: int = 0
    by_count: bool = False
    within: float = 0.0  # it ends once every 95% interval of ``expected`` is within so many percentage points
    ruin_bank_cents: int = 100 * GRUBSTAKE
    learn: bool = False  # each bot lives through the whole run, as one that is given as an instance always does
    lasting: Mapping[int, Any] = {}  # those bots, by their places among the specs
    homework: tuple[Any, ...] = ()  # the answers, so that no worker has to compute them again

    @property
    def bots(self) -> LabGame:
        return self.load_game()

    @property
    def game(self) -> str:
        return self.bots.name

    def batches(self) -> range:
        """Where each begins. About 200 of them: enough to share out and show progress, but each of many shoes."""
        least, most = (1, 20) if self.bank_cents else (200, 5_000)
        if self.bots.contest:
            least, most = 20, 200
        if self.within:
            least = most = 2_000
        return range(0, self.size, min(max(self.size // 200, least), most))

    def bot(self, place: int) -> AbstractContextManager[Any]:
        """The one for a batch. Call it with the random module seeded."""
        seed, spec = random.getrandbits(64), self.specs[place]
        if place in self.lasting:
            return nullcontext(self.lasting[place])
        return living(make(spec, self.bots, seed), name_of(spec))

    @property
    def stride(self) -> int:
        """Rounds between two points of a plot."""
        return self.batches().step if self.within else max(self.size // _PLOT_POINTS, 1)

    def span(self, start: int) -> range:
        return range(start, min(start + self.batches().step, self.size))

    def stint(self, start: int) -> Stint:
        """The batch of rounds, or the one sitting, that begins here."""
        length = LONGEST_SITTING if self.bank_cents else len(self.span(start))
        return Stint(
            self.rules, self.seed << 48 | start, length, self.bank_cents, self.goal_cents, self.company, self.by_count
        )


@contextmanager
def seeded_random(seed: int) -> Iterator[None]:
    """Lend the random module to one bot, on a stream unrelated to the shoe's. Threads take turns with it."""
    with _RANDOM_LOCK:
        outside = random.getstate()
        random.seed(f"bot {seed}")
        try:
            yield
        finally:
            random.setstate(outside)


@contextmanager
def with_lasting_bots(run: Run) -> Iterator[Run]:
    with ExitStack() as lives:
        lasting = {}
        for place, spec in enumerate(run.specs):
            if run.learn or is_instance(spec):
                with seeded_random(run.seed):
                    bot = make(spec, run.bots, random.getrandbits(64), lasting=True)
                lasting[place] = lives.enter_context(living(bot, name_of(spec)))
        yield run._replace(lasting=lasting)


def blame(name: str, error: BaseException, unit: str, number: int) -> BotError:
    if isinstance(error, ProgramError):
        return BotError(f"bot {name} failed in {unit} {number:,}: {error.args[0]}", error.args[1], name, number)
    if isinstance(error, IllegalMove) and not own_trace(error).startswith("Traceback"):  # the table raised it
        return BotError(f"bot {name} broke the rules in {unit} {number:,}: {error}", "", name, number)
    return BotError(f"bot {name} failed in {unit} {number:,}", own_trace(error), name, number)


def play_stint(run: Run, place: int, start: int, watch: Callable[[Any, Log], Any] = lambda bot, log: bot) -> Log:
    """``watch`` may put something in the bot's place, to follow what it does."""
    bots, stint, log, name = run.bots, run.stint(start), Log(), name_of(run.specs[place])
    try:
        with seeded_random(stint.seed), run.bot(place) as bot:
            assert bots.play is not None
            bots.play(watch(bot, log), stint, log)
    except (BotError, KeyboardInterrupt, Enough):
        raise
    except BaseException as error:
        number = start + 1 + (0 if run.bank_cents else len(log.nets))
        raise blame(name, error, "sitting" if run.bank_cents else "round", number) from None
    return log


def play_rounds(run: Run, start: int) -> Sums:
    run.bots.learn(run.rules, run.homework)
    stride = run.stride
    return add_up([play_stint(run, place, start) for place in range(len(run.specs))], -(start + 1) % stride, stride)


def play_sittings(run: Run, start: int) -> list[list[tuple[int, int]]]:
    """For each sitting, for each bot: its final bank in cents, and its rounds."""
    run.bots.learn(run.rules, run.homework)

    def sitting(number: int) -> Iterator[tuple[int, int]]:
        for place in range(len(run.specs)):
            log = play_stint(run, place, number)
            yield run.bank_cents + sum(log.nets), len(log.nets)

    return [list(sitting(number)) for number in run.span(start)]
