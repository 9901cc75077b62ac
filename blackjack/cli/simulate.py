"""The command ``blackjack simulate``: its flags, its progress, its report, and the replay of a bot's failure.

A user's Python bot is always run in a worker, even for one job, so that the command can tell if it hangs or exits.
"""

from __future__ import annotations

import argparse
import io
import json
import os
import re
import shlex
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, nullcontext, redirect_stdout
from copy import deepcopy
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from blackjack.cards import random_seed
from blackjack.cli.common import CommandParser, ProgressBar, add_output, complain, print_lines, work_out
from blackjack.errors import Failure, UsageError
from blackjack.flags import Parser, add_seed, whole
from blackjack.games.catalog import OWN_GAME, find_lab_game, game_among, lab_games
from blackjack.lab.game import BotError, Contest, LabGame, SoloTable
from blackjack.lab.loader import is_users_python
from blackjack.lab.reports import learner_caution
from blackjack.lab.rounds import RoundsRunner
from blackjack.lab.runner import BatchQueue, PlayedRounds, RoundNumbering, Runner, Simulation
from blackjack.lab.whole_games import GamesRunner, Sittings
from blackjack.lab.workers import (
    MOST_JOBS,
    SLOW_SECONDS,
    WorkerDied,
    Workers,
    cores,
    interrupt_only_once,
    interrupts_put_off,
)
from blackjack.money import GOAL, GRUBSTAKE
from blackjack.saves.history import STDOUT, History, cannot_write, open_history, output_named
from blackjack.words import either

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer

_EXIT_SECONDS = 10.0  # for a worker to end by itself, in which a bot's on_close or atexit function may be saving
_LEARNER_EXIT_SECONDS = 60.0  # for its on_close after Ctrl-C, when it may have much to save
_ABOUT = """\
Test and compare bots, as in: blackjack simulate --bot basic --bot mine.py:Mine
A bot is ordinary code that runs with your rights; there is no sandbox."""


def run(argv: list[str]) -> int:
    game, args = parse(argv)
    runner, keeps_history = runner_from_flags(game, args), args.history is not None
    if args.replay and keeps_history:
        raise UsageError("--history: is not for --replay")
    if args.replay and (args.seed is None or args.replay > runner.size):
        raise UsageError("--replay: needs the simulation's --seed, and a number within its length")
    interrupt_only_once()
    try:
        if args.replay:
            return _replay(runner, args.replay)
        with _history_file(args, runner) if keeps_history else nullcontext() as history:
            return _simulate(_Driver(runner, history), args)
    except BotError as error:
        if not (error.bot or error.trace):
            raise UsageError(f"--bot: {error.message}") from error
        sys.stdout.flush()
        complain(error.message, *error.trace.splitlines())
        if error.round and not args.replay:
            print(f"To replay it: {replay_command(runner, error)}", file=sys.stderr)
    except WorkerDied as death:
        status = death.status or 0
        how = f"was ended by signal {-status}" if status < 0 else f"exited with status {status}"
        complain(f"the process running {_one_of(death.bots)} {how}" if death.bots else f"a worker process {how}")
    return 1


@contextmanager
def _history_file(args: argparse.Namespace, runner: Runner) -> Iterator[History]:
    """If the rounds go to stdout, the report goes to stderr."""
    if not runner.terms.history_columns:
        raise UsageError(f"--history: is not for --game {runner.simulation.game.name}")
    ascii_names = "".join(runner.simulation.names).isascii()
    columns = (*runner.history_labels, *runner.terms.history_columns)
    history = open_history(args.history, columns, ascii_names, "--json" if args.json else "")
    with history, redirect_stdout(sys.stderr if output_named(args.history) == STDOUT else sys.stdout):
        yield history


def _simulate(driver: _Driver, args: argparse.Namespace) -> int:
    """If Ctrl-C or a full disk ends play, the work so far is still reported."""
    status, why_stopped = 0, ""
    try:
        driver.play(1 if args.learn else min(args.jobs or cores(), len(driver.runner.batch_starts)))
    except KeyboardInterrupt:
        status, why_stopped = 130, "interrupted"
    except Failure as failure:
        status, why_stopped = 1, str(failure)
    runner = driver.runner
    report = runner.report()
    if why_stopped:
        complain(f"{why_stopped}; " + ("this is what was done" if report else "nothing was finished"))
    if report and args.json:
        print(json.dumps({**runner.json(), "game": runner.simulation.game.name, "interrupted": bool(why_stopped)}))
    elif report:
        print(runner.terms.title)
        print_lines(runner.lines() + (learner_caution() if args.learn else []), args)
    return status


# The flags: those that every game has, and those that each game brings


def _default_game() -> str:
    return next(iter(lab_games()))


def parse(argv: list[str]) -> tuple[LabGame, argparse.Namespace]:
    """A flag that only another game has is refused, not ignored."""
    games = {name: lab_game() for name, lab_game in lab_games().items()}
    parser = CommandParser("blackjack simulate", _ABOUT)
    bots = "once for each: a built-in bot such as basic or counter, chart.csv, file.py:Class or exec:COMMAND"
    parser.add_argument("--bot", action="append", metavar="NAME", help=bots)
    default, about_games = _default_game(), either([*games, OWN_GAME])
    parser.add_argument("--game", type=game_among(games), default=default, metavar="NAME", help=about_games)
    parser.add_argument("--learn", action="store_true", help="keep each bot from start to end, so that it can learn")
    parser.add_argument("--raw", action="store_true", help="do not correct for luck; each round is quicker")
    parser.add_argument("--jobs", type=whole(1, MOST_JOBS), metavar="N", help="processes; one a core by default")
    add_seed(parser)
    add_output(parser)
    group = parser.add_argument_group("debugging")
    replay = "show what a bot saw and did in round or game N"
    group.add_argument("--replay", type=whole(1, 10**12), metavar="N", help=replay)
    history = "append a line of JSON for each round; CSV if it ends in .csv"
    group.add_argument("--history", metavar="FILE", help=history)
    flag_groups = dict.fromkeys(add_flags for game in games.values() for add_flags in game.flag_groups)
    for add_flags in flag_groups:
        add_flags(parser)
    # Otherwise argparse would take a value like -25,50 for a flag, and say only that the value is missing.
    parser._negative_number_matcher = re.compile(r"-\$?\.?\d")
    args = parser.parse_args(argv)

    game = find_lab_game(args.game)
    others = Parser("", "")
    for add_flags in flag_groups:
        if add_flags not in game.flag_groups:
            add_flags(others)
    for name, unset in vars(others.parse_args([])).items():
        if vars(args)[name] != unset:
            raise UsageError(f"--{name.replace('_', '-')}: is not for --game {game.name}")
    return game, args


def runner_from_flags(game: LabGame, args: argparse.Namespace) -> Runner:
    """Raises UsageError."""
    bots = game.with_spare_seats(game.bots_from_flags(args))
    seed = random_seed() if args.seed is None else args.seed
    simulation = Simulation(game, bots, seed, args.learn, args.raw, keeps_history=args.history is not None)
    played = game.from_flags(args, bots)
    if args.replay and len(bots) > 1 and not (isinstance(played, Contest) and played.together):
        raise UsageError("--replay: needs one --bot")
    if isinstance(played, Contest):
        return GamesRunner(simulation, played)
    return _solo_runner(simulation, played, args)


def _solo_runner(simulation: Simulation, table: SoloTable, args: argparse.Namespace) -> Runner:
    bank, goal = args.bank or GRUBSTAKE, args.goal or GOAL
    if len(lengths := [f"--{name}" for name in ("rounds", "sittings", "within") if vars(args)[name]]) > 1:
        raise UsageError(f"{lengths[1]}: not allowed with argument {lengths[0]}")
    if (args.sittings or args.trip) and 100 * bank < table.smallest_stake_cents:
        raise UsageError("--bank: is less than the smallest bet")
    if args.sittings:
        if args.trip:
            raise UsageError("--trip: is not for --sittings, which have no set length")
        if goal <= bank:
            raise UsageError("--goal: must be more than the bank")
        return GamesRunner(simulation, Sittings(args.sittings, table, bank, goal))
    if args.goal:
        raise UsageError("--goal: needs --sittings")
    if args.within and not table.weighs_luck:
        raise UsageError(f"--within: is not for --game {simulation.game.name}")
    if args.within and args.raw:
        raise UsageError("--within: needs results corrected for luck, which --raw skips")
    return RoundsRunner(simulation, table, args.rounds or 100_000, args.within or 0.0, bank, args.trip or 0)


# Playing


class _Update(NamedTuple):
    """The state of a simulation after a batch."""

    runner: Runner
    done: int
    size: int  # how much is expected in all
    history: Sequence[PlayedRounds]  # since the last update


class _Driver:
    """The part of the command that has a simulation played, in this process or in workers, and shows how it is going.

    ``runner`` has the figures so far, whichever process is playing. With a history, it is a copy that moves on only
    as the file does, so the two agree however play ends.
    """

    def __init__(self, runner: Runner, history: History | None) -> None:
        self.runner = deepcopy(runner) if history else runner
        self._playing, self._history = runner, history
        self._numbering = RoundNumbering()
        self._progress = ProgressBar("Playing", timed=True)

    def play(self, jobs: int) -> None:
        simulation = self.runner.simulation
        prepare = partial(work_out, "Preparing the bots", self.runner.terms.tasks, jobs)
        with self._progress, redirect_stdout(sys.stderr):  # what a game prints must not get into the report
            if jobs == 1 and not any(is_users_python(spec, simulation.game) for spec in simulation.specs):
                simulation.check_bots()
                prepare()
                _play(self._playing, BatchQueue(), self._update)
                return
            with _workers(jobs, simulation, self._progress.wipe) as workers:
                forgetful = workers.submit(simulation.check_bots).result()
                if forgetful and len(self.runner.batch_starts) > 1:
                    self._progress.wipe()
                    names = ", ".join(dict.fromkeys(forgetful))
                    complain(
                        f"a bot with on_settle ({names}) is started afresh for each batch; a learner needs --learn"
                    )
                prepare()
                if simulation.learn:
                    workers.call(partial(_play, self._playing, BatchQueue()), self._update)
                else:
                    few = 2 * jobs if self._history else 0  # or batches would pile up in front of a slow disk
                    _play(self._playing, BatchQueue(workers, cancels=True, most_in_flight=few), self._update)

    def _update(self, update: _Update) -> None:
        if self._history:
            self._progress.wipe()  # the rounds may be going to the same terminal
            runner = deepcopy(update.runner)
            # A write to a pipe may never end, so Ctrl-C has to be able to break it.
            with interrupts_put_off() if self._history.is_file else nullcontext():
                try:
                    self._history.add(line for played in update.history for line in self._numbering.lines(played))
                except OSError as error:
                    raise Failure(cannot_write(self._history.path, error)) from error
                self.runner = runner
        else:
            self.runner = update.runner
        self._progress.show(update.done, max(update.size, update.done))


def _play(runner: Runner, queue: BatchQueue, send_update: Callable[[_Update], None]) -> None:
    with closing(runner.play(queue)) as batches:
        for done, size in batches:
            send_update(_Update(runner, done, size, runner.take_history()))


def _workers(count: int, simulation: Simulation, before_message: Callable[[], None] = lambda: None) -> Workers:
    named: set[str] = set()

    def name_slow_bots(bots: Sequence[str]) -> None:
        if not named.issuperset(bots):
            named.update(bots)
            before_message()
            complain(f"still waiting for {_one_of(bots)} after {SLOW_SECONDS:.0f} s; Ctrl-C stops the simulation")

    exit_seconds = _LEARNER_EXIT_SECONDS if simulation.learn else _EXIT_SECONDS
    return Workers(count, name_slow_bots, exit_seconds)


def _one_of(bots: Sequence[str]) -> str:
    return "bot " + " or ".join(dict.fromkeys(bots))


# Replays


def _replay(runner: Runner, number: int) -> int:
    """The lines are printed here, not in the worker, so that a closed pipe is not taken for the bot's fault."""
    with _workers(1, runner.simulation) as workers:
        workers.call(partial(_replay_in_worker, runner, number), partial(print, end="", flush=True))
    print("That went by without a fault.")
    return 0


class _SentOutput(io.RawIOBase):
    """The bytes under a worker's ``sys.stdout`` in a replay."""

    name = "<stdout>"

    def __init__(self, send: Callable[[str], None]) -> None:
        self._send = send

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1  # for a program that the bot starts; in a worker it leads to stderr

    def write(self, data: ReadableBuffer) -> int:
        written = bytes(data)
        self._send(written.decode(errors="replace"))
        return len(written)


def _replay_in_worker(runner: Runner, number: int, send_text: Callable[[str], None]) -> None:
    stdout = io.TextIOWrapper(_SentOutput(send_text), "utf-8", errors="replace", newline="\n", write_through=True)
    with redirect_stdout(stdout):
        runner.replay(number)


def _program() -> list[str]:
    """The words that start the game in the way that it was started this time."""
    script = sys.argv[0]
    if os.path.basename(script) == "__main__.py":
        return [sys.executable, "-m", "blackjack"]
    is_zip_file = os.path.abspath(script) in map(os.path.abspath, sys.path)  # Python imports from the one that it runs
    return [sys.executable, script] if is_zip_file else [script]


def replay_command(runner: Runner, error: BotError) -> str:
    """The command that shows the round in which a bot failed."""
    simulation = runner.simulation
    flags = [*runner.replay_flags(error.bot), "--seed", simulation.seed]
    if simulation.learn:
        flags.append("--learn")
    if simulation.game.spec != _default_game():
        flags += ["--game", simulation.game.spec]
    command = [*_program(), "simulate", *map(str, flags), "--replay", str(error.round)]
    return subprocess.list2cmdline(command) if sys.platform == "win32" else shlex.join(command)
