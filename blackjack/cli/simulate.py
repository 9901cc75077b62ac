"""``blackjack simulate``

A user's Python bot is always run in a worker, even for one job, so that the command can tell if it hangs or exits.
"""

from __future__ import annotations

import argparse
import io
import json
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, nullcontext, redirect_stdout
from copy import deepcopy
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from blackjack.cards import random_seed
from blackjack.cli.errors import Failure, complain
from blackjack.cli.history_flag import cannot_write, open_history
from blackjack.cli.output import print_lines
from blackjack.cli.pool import SLOW_SECONDS, WorkerDied, Workers, cores, interrupt_only_once, interrupts_put_off
from blackjack.cli.progress import Progress
from blackjack.cli.simulate_flags import parse, replay_command
from blackjack.codec import JsonObject
from blackjack.draw.canvas import Ink
from blackjack.flags import UsageError
from blackjack.lab.batches import BatchQueue, Run
from blackjack.lab.failures import BotError
from blackjack.lab.game import LabGame
from blackjack.lab.history import PlayedRounds, RoundNumbering
from blackjack.lab.loader import is_users_python
from blackjack.lab.runner import Runner
from blackjack.saves.history import STDOUT, History, output_named
from blackjack.words.phrases import printable

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer

_EXIT_SECONDS = 10.0  # for a worker to end by itself, in which a bot's on_close or atexit function may be saving
_LEARNER_EXIT_SECONDS = 60.0  # for its on_close after Ctrl-C, when it may have much to save


class _Update(NamedTuple):
    """How things stand after a batch."""

    runner: Runner
    done: int
    size: int  # how much is expected in all
    history: Sequence[PlayedRounds]  # since the last update


def run(argv: list[str]) -> int:
    game, args = parse(argv)
    seed = random_seed() if args.seed is None else args.seed
    bots, keeps_history = tuple(args.bot or game.default_bots), args.history is not None
    runner = game.runner_from_flags(Run(game, bots, seed, args.learn, args.raw, keeps_history), args)
    if args.replay and keeps_history:
        raise UsageError("--history: is not for --replay")
    if args.replay and (args.seed is None or args.replay > runner.size):
        raise UsageError("--replay: needs the run's --seed, and a number within the run")
    interrupt_only_once()
    try:
        if args.replay:
            return _replay(runner, args.replay)
        with _history_file(args, runner) if keeps_history else nullcontext() as history:
            return _simulate(game, _Simulation(runner, history), args)
    except BotError as error:
        if not (error.bot or error.trace):
            raise UsageError(f"--bot: {error.message}") from error
        sys.stdout.flush()
        complain(error.message)
        for line in error.trace.splitlines():
            print(printable(line), file=sys.stderr)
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
    if not runner.history_columns():
        raise UsageError(f"--history: is not for --game {runner.run.game.name}")
    ascii_names = "".join(runner.run.names).isascii()
    history = open_history(args.history, runner.history_columns(), ascii_names, "--json" if args.json else "")
    with history, redirect_stdout(sys.stderr if output_named(args.history) == STDOUT else sys.stdout):
        yield history


def _simulate(game: LabGame, simulation: _Simulation, args: argparse.Namespace) -> int:
    """If Ctrl-C or a full disk ends the run, the work so far is still reported."""
    status, why_stopped = 0, ""
    try:
        simulation.play(1 if args.learn else min(args.jobs or cores(), len(simulation.runner.batch_starts)))
    except KeyboardInterrupt:
        status, why_stopped = 130, "interrupted"
    except Failure as failure:
        status, why_stopped = 1, str(failure)
    runner = simulation.runner
    report = runner.report()
    if why_stopped:
        complain(f"{why_stopped}; " + ("this is what was done" if report else "nothing was finished"))
    if report and args.json:
        print(json.dumps({**_report_json(report, runner), "game": game.name, "interrupted": bool(why_stopped)}))
    elif report:
        print(runner.title)
        print_lines(([(text, Ink(ink.value)) for text, ink in line] for line in game.report_lines(runner)), args)
    return status


class _Simulation:
    """Plays a run, and shows how it is going. ``runner`` has the figures so far, whichever process is playing.

    With a history, ``runner`` is a copy that moves on only as the file does, so the two agree however the run ends.
    """

    def __init__(self, runner: Runner, history: History | None) -> None:
        self.runner = deepcopy(runner) if history else runner
        self._playing, self._history = runner, history
        self._numbering = RoundNumbering()
        self._progress = Progress("Playing", timed=True)

    def play(self, jobs: int) -> None:
        run = self.runner.run
        with self._progress:
            if jobs == 1 and not any(is_users_python(spec, run.game) for spec in run.specs):
                run.check_bots()
                _play(self._playing, BatchQueue(), self._update)
                return
            with _workers(jobs, run, self._progress.wipe) as workers:
                forgetful = workers.submit(run.check_bots).result()
                if forgetful and len(self.runner.batch_starts) > 1:
                    self._progress.wipe()
                    names = ", ".join(dict.fromkeys(forgetful))
                    complain(
                        f"a bot with on_settle ({names}) is started afresh for each batch; a learner needs --learn"
                    )
                if run.learn:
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


def _replay(runner: Runner, number: int) -> int:
    """The lines are printed here, not in the worker, so that a closed pipe is not taken for the bot's fault."""
    with _workers(1, runner.run) as workers:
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


def _workers(count: int, run: Run, before_message: Callable[[], None] = lambda: None) -> Workers:
    named: set[str] = set()

    def name_slow_bots(bots: Sequence[str]) -> None:
        if not named.issuperset(bots):
            named.update(bots)
            before_message()
            complain(f"still waiting for {_one_of(bots)} after {SLOW_SECONDS:.0f} s; Ctrl-C stops the run")

    exit_seconds = _LEARNER_EXIT_SECONDS if run.learn else _EXIT_SECONDS
    return Workers(count, name_slow_bots, exit_seconds)


def _one_of(bots: Sequence[str]) -> str:
    return "bot " + " or ".join(dict.fromkeys(bots))


def _report_json(report: object, runner: Runner) -> JsonObject:
    fields = _json_object(report)
    for place, more in enumerate(runner.bots_json_fields()):
        fields["bots"][place] |= more
    return fields | runner.json_fields()


def _json_object(record: object) -> JsonObject:
    assert hasattr(record, "_asdict")
    return {name: _json_value(value) for name, value in record._asdict().items()}


def _json_value(value: object) -> object:
    """Named tuples become objects, at any depth."""
    if hasattr(value, "_asdict"):
        return _json_object(value)
    return [_json_value(item) for item in value] if isinstance(value, list | tuple) else value
