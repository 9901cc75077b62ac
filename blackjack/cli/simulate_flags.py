"""The flags of ``blackjack simulate``: those that every game has, and those that each game brings."""

from __future__ import annotations

import argparse
import os
import re
import shlex
import subprocess
import sys

from blackjack.catalog import lab_games
from blackjack.cli.output import add_output
from blackjack.cli.parser import CommandParser
from blackjack.cli.pool import MOST_JOBS
from blackjack.flags import Parser, UsageError, add_seed, one_of, whole
from blackjack.lab.failures import BotError
from blackjack.lab.game import LabGame
from blackjack.lab.runner import Runner

_ABOUT = """\
Test and compare bots, as in: blackjack simulate --bot basic --bot mine.py:Mine
A bot is ordinary code that runs with your rights; there is no sandbox."""


def _default_game() -> str:
    return next(iter(lab_games()))


def parse(argv: list[str]) -> tuple[LabGame, argparse.Namespace]:
    """A flag that only another game has is refused, not ignored."""
    games = {name: lab_game() for name, lab_game in lab_games().items()}
    parser = CommandParser("blackjack simulate", _ABOUT)
    bots = "once for each: a built-in bot such as basic or counter, chart.csv, file.py:Class or exec:COMMAND"
    parser.add_argument("--bot", action="append", metavar="NAME", help=bots)
    default = _default_game()
    about_games = ", ".join([f"{default} (the default)", *list(games)[1:]])
    parser.add_argument("--game", type=one_of(*games), default=default, metavar="NAME", help=about_games)
    parser.add_argument("--raw", action="store_true", help="do not take the luck out; each round is quicker")
    parser.add_argument("--learn", action="store_true", help="each bot lives through the whole run, in one process")
    parser.add_argument("--jobs", type=whole(1, MOST_JOBS), metavar="N", help="processes; one a core by default")
    parser.add_argument("--replay", type=whole(1, 10**12), metavar="N", help="show just this round, or sitting")
    history = "append a line of JSON for each round; CSV if it ends in .csv"
    parser.add_argument("--history", metavar="FILE", help=history)
    add_seed(parser)
    add_output(parser)
    flag_groups = dict.fromkeys(add_flags for game in games.values() for add_flags in game.flag_groups)
    for add_flags in flag_groups:
        add_flags(parser)
    args = parser.parse_args(_with_negative_values_joined(argv))

    game = games[args.game]
    others = Parser("", "")
    for add_flags in flag_groups:
        if add_flags not in game.flag_groups:
            add_flags(others)
    for name, unset in vars(others.parse_args([])).items():
        if vars(args)[name] != unset:
            raise UsageError(f"--{name.replace('_', '-')}: is not for --game {game.name}")
    return game, args


def _with_negative_values_joined(argv: list[str]) -> list[str]:
    """argparse would take a value like ``-25,50`` for a flag, and say only that the value is missing."""
    words: list[str] = []
    for word in argv:
        if re.match(r"-\$?\d", word) and words and re.fullmatch(r"--[a-z-]+", words[-1]):
            words[-1] += f"={word}"
        else:
            words.append(word)
    return words


def _program() -> list[str]:
    """The words that start the game in the way that it was started this time."""
    script = sys.argv[0]
    if os.path.basename(script) == "__main__.py":
        return [sys.executable, "-m", "blackjack"]
    is_zip_file = os.path.abspath(script) in map(os.path.abspath, sys.path)  # Python imports from the one that it runs
    return [sys.executable, script] if is_zip_file else [script]


def replay_command(runner: Runner, error: BotError) -> str:
    """The command that shows the round in which a bot failed."""
    run = runner.run
    flags = [*runner.replay_flags(error.bot), "--seed", run.seed]
    if run.learn:
        flags.append("--learn")
    if run.game.name != _default_game():
        flags += ["--game", run.game.name]
    command = [*_program(), "simulate", *map(str, flags), "--replay", str(error.round)]
    return subprocess.list2cmdline(command) if sys.platform == "win32" else shlex.join(command)
