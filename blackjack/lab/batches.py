"""The unit of a simulation: a batch of play that depends on nothing but its own description.

How a run is cut into batches depends on its length alone, and each batch has fresh bots and its own seed. So the
figures are the same on one core, on many, and on a cluster.
"""

from __future__ import annotations

import random
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from blackjack.errors import IllegalMove
from blackjack.games.blackjack import bots, rounds
from blackjack.games.blackjack.coach.chart import Row, column
from blackjack.games.blackjack.engine.rules import Rules
from blackjack.games.blackjack.rounds import Log, Stint
from blackjack.games.poker import bots as poker
from blackjack.lab.loader import BotError, BuiltIns, Spec, make, name_of, own_trace
from blackjack.lab.stats import Sums, add_up

LONGEST_SITTING = 100_000  # rounds; a bot that bets little might otherwise never finish
_PLOT_POINTS = 150
_RANDOM_LOCK = threading.RLock()


class Game(NamedTuple):
    built_ins: BuiltIns
    play: Callable[[Any, Stint, Log], None]


GAMES = {"blackjack": Game(bots.BUILT_IN, rounds.play), "poker": Game(poker.BUILT_IN, poker.play)}


class Run(NamedTuple):
    """``size`` counts rounds, or whole sittings if there is a bank."""

    specs: tuple[Spec, ...]
    game: str
    rules: Rules
    seed: int
    size: int
    bank_cents: int = 0
    goal_cents: int = 0
    chart: tuple[tuple[int, dict[Row, str]], ...] = ()  # by upcard, so that no worker has to compute it again

    def batches(self) -> range:
        """Where each begins. About 200 of them: enough to share out and show progress, but each of many shoes."""
        least, most = (1, 20) if self.bank_cents else (200, 5_000)
        return range(0, self.size, min(max(self.size // 200, least), most))

    def span(self, start: int) -> range:
        return range(start, min(start + self.batches().step, self.size))

    def stint(self, start: int) -> Stint:
        """The batch of rounds, or the one sitting, that begins here."""
        length = LONGEST_SITTING if self.bank_cents else len(self.span(start))
        return Stint(self.rules, self.seed << 48 | start, length, self.bank_cents, self.goal_cents)


@contextmanager
def _seeded_random(seed: int) -> Iterator[None]:
    """Lend the random module to one bot, on a stream unrelated to the shoe's. Threads take turns with it."""
    with _RANDOM_LOCK:
        outside = random.getstate()
        random.seed(f"bot {seed}")
        try:
            yield
        finally:
            random.setstate(outside)


def play_stint(run: Run, spec: Spec, start: int, watch: Callable[[Any, Log], Any] = lambda bot, log: bot) -> Log:
    """``watch`` may put something in the bot's place, to follow what it does."""
    game, stint, log, name = GAMES[run.game], run.stint(start), Log(), name_of(spec)
    try:
        with _seeded_random(stint.seed):
            bot = make(spec, game.built_ins, random.getrandbits(64))
            game.play(watch(bot, log), stint, log)
    except BotError:
        raise
    except (Exception, SystemExit) as error:
        number = start + 1 + (0 if run.bank_cents else len(log.nets))
        where = f"{'sitting' if run.bank_cents else 'round'} {number:,}"
        if isinstance(error, IllegalMove) and not own_trace(error).startswith("Traceback"):  # the table raised it
            raise BotError(f"bot {name} broke the rules in {where}: {error}", "", name, number) from None
        raise BotError(f"bot {name} failed in {where}", own_trace(error), name, number) from None
    return log


def chart_column(rules: Rules, upcard: int) -> tuple[int, dict[Row, str]]:
    return upcard, column(rules, upcard).codes()


def _learn_chart(run: Run) -> None:
    for upcard, codes in run.chart:
        column(run.rules, upcard).learn(codes)


def play_rounds(run: Run, start: int) -> Sums:
    _learn_chart(run)
    stride = max(run.size // _PLOT_POINTS, 1)
    return add_up([play_stint(run, spec, start) for spec in run.specs], -(start + 1) % stride, stride)


def play_sittings(run: Run, start: int) -> list[list[tuple[int, int]]]:
    """For each sitting, for each bot: its final bank in cents, and its rounds."""
    _learn_chart(run)

    def sitting(number: int) -> Iterator[tuple[int, int]]:
        for spec in run.specs:
            log = play_stint(run, spec, number)
            yield run.bank_cents + sum(log.nets), len(log.nets)

    return [list(sitting(number)) for number in run.span(start)]
