"""``blackjack simulate``"""

from __future__ import annotations

import argparse
import json
import os
import shlex
import subprocess
import sys
from concurrent.futures import BrokenExecutor
from contextlib import closing, redirect_stdout
from functools import partial
from typing import Any

from blackjack.cards import random_seed
from blackjack.catalog import lab_games
from blackjack.cli.errors import complain
from blackjack.cli.game_flag import add_game, game_rules
from blackjack.cli.output import add_output, print_lines
from blackjack.cli.pool import MOST_JOBS, cores, workers
from blackjack.cli.progress import Progress
from blackjack.core.flags import Parser, UsageError, add_seed, checked, money, whole
from blackjack.core.game import MOST_SEATS
from blackjack.core.names import printable
from blackjack.games.blackjack.flags import add_rules, flags_for
from blackjack.lab.arena import ArenaReport
from blackjack.lab.batches import LONGEST_RUN, Run
from blackjack.lab.loader import BotError
from blackjack.lab.replay import replay
from blackjack.lab.simulator import Simulation
from blackjack.lab.stats import Report
from blackjack.money import GOAL, GRUBSTAKE, MIN_BET
from blackjack.ui import reports

_ABOUT = """\
Test and compare bots, as in: blackjack simulate --bot basic --bot mine.py:Mine
A bot is ordinary code that runs with your rights; there is no sandbox."""


def _parse(argv: list[str]) -> argparse.Namespace:
    parser = Parser("blackjack simulate", _ABOUT)
    bots = "once for each: a built-in bot such as basic or counter, chart.csv, file.py:Class or exec:COMMAND"
    parser.add_argument("--bot", action="append", metavar="NAME", help=bots)
    length = parser.add_mutually_exclusive_group()
    length.add_argument("--rounds", type=whole(1, LONGEST_RUN), metavar="N", help="for each bot; 100,000 by default")
    length.add_argument("--sittings", type=whole(1, 10**9), metavar="N", help="play whole sittings instead")
    length.add_argument("--matches", type=whole(1, 10**9), metavar="N", help="for --game match; 2,000 by default")
    points = checked(lambda text: float(text.rstrip("%")), lambda points: 1e-4 <= points <= 100, "from 0.0001 to 100")
    length.add_argument("--within", type=points, metavar="P", help="go on until each answer is within P points")
    parser.add_argument("--learn", action="store_true", help="each bot lives through the whole run, in one process")
    parser.add_argument("--company", type=whole(0, MOST_SEATS - 1), metavar="N", help="others, who play the chart")
    parser.add_argument("--by-count", action="store_true", help="the share of rounds and the edge at each true count")
    bank = f"a sitting's grubstake, or the bank for the risk of ruin; ${GRUBSTAKE:,}"
    parser.add_argument("--bank", type=money(MIN_BET), metavar="N", help=bank)
    parser.add_argument("--goal", type=money(MIN_BET), metavar="N", help=f"a sitting's goal; ${GOAL:,}")
    parser.add_argument("--jobs", type=whole(1, MOST_JOBS), metavar="N", help="processes; one a core by default")
    parser.add_argument("--replay", type=whole(1, 10**12), metavar="N", help="show just this round, or sitting")
    add_game(parser, lab_games())
    add_seed(parser)
    add_output(parser)
    add_rules(parser)
    return parser.parse_args(argv)


def _describe(args: argparse.Namespace) -> Run:
    seed = random_seed() if args.seed is None else args.seed
    kit = lab_games()[args.game]()
    size = args.sittings or args.rounds or args.matches or (2_000 if kit.contest else 100_000)
    plan = Run(tuple(args.bot or kit.usual), lab_games()[args.game], game_rules(args), seed, size)
    if kit.contest and (args.sittings or args.rounds or not 2 <= len(plan.specs) <= MOST_SEATS):
        raise UsageError(f"--game {args.game}: takes --matches, and --bot for each of 2 to {MOST_SEATS} seats")
    if kit.contest and plan.rules.min_bet > GRUBSTAKE:
        raise UsageError(f"--min-bet: is more than the ${GRUBSTAKE:,} that each player has")
    if args.matches and not kit.contest:
        raise UsageError("--matches: needs --game match")
    if args.sittings:
        plan = plan._replace(bank_cents=100 * (args.bank or GRUBSTAKE), goal_cents=100 * (args.goal or GOAL))
        if plan.goal_cents <= plan.bank_cents:
            raise UsageError("--goal: must be more than the bank")
        if plan.bank_cents < kit.smallest_stake_cents(plan.rules):
            raise UsageError("--bank: is less than the smallest bet")
    elif args.goal or (args.bank and kit.contest):
        raise UsageError("--goal: needs --sittings" if args.goal else f"--bank: is not for --game {args.game}")
    for flag in ("within", "by_count", "company"):
        if getattr(args, flag) and not (kit.weighs_luck and (flag == "company" or not args.sittings)):
            raise UsageError(f"--{flag.replace('_', '-')}: is not for {'--sittings' if kit.weighs_luck else args.game}")
    plan = plan._replace(
        company=args.company or 0,
        by_count=args.by_count,
        learn=args.learn,
        ruin_bank_cents=100 * (args.bank or GRUBSTAKE),
    )
    if args.within:
        plan = plan._replace(within=args.within, size=LONGEST_RUN)
    if args.replay and (args.seed is None or (len(plan.specs) > 1 and not kit.contest) or args.replay > plan.size):
        raise UsageError("--replay: needs the run's --seed, one --bot, and a number within the run")
    return plan


def _replay_command(plan: Run, error: BotError) -> str:
    program = [sys.argv[0]] if os.path.basename(sys.argv[0]) != "__main__.py" else [sys.executable, "-m", "blackjack"]
    size = ["--sittings", plan.size, "--bank", plan.bank_cents // 100, "--goal", plan.goal_cents // 100]
    length = ["--within", plan.within] if plan.within else ["--rounds", plan.size]
    flags = ["--bot", error.bot, *(size if plan.bank_cents else length), "--seed", plan.seed]
    flags += ["--company", plan.company] if plan.company else []
    if plan.bots.contest:
        flags = [
            *(word for spec in plan.specs for word in ("--bot", spec)),
            "--matches",
            plan.size,
            "--seed",
            plan.seed,
        ]
    flags += ["--learn"] if plan.learn else []
    book = plan.bots.rulebook
    where = ([] if plan.game == next(iter(lab_games())) else ["--game", plan.game]) + (
        flags_for(plan.rules, book) if book else []
    )
    command = [*program, "simulate", *map(str, flags), *where, "--replay", str(error.round)]
    return subprocess.list2cmdline(command) if sys.platform == "win32" else shlex.join(command)


def _tell(plan: Run, method: str, seen: Any) -> None:
    if method == "answer":
        print(printable(f"  returned {seen}"))
    else:
        print(": ".join(filter(None, [f"{method}(view)", plan.bots.describe(method, seen)])))


def _plain(value: Any) -> Any:
    """Named tuples as JSON objects."""
    if hasattr(value, "_asdict"):
        return {name: _plain(item) for name, item in value._asdict().items()}
    return [_plain(item) for item in value] if isinstance(value, list | tuple) else value


def _simulate(plan: Run, args: argparse.Namespace) -> int:
    interrupted, jobs = False, 1 if plan.learn else min(args.jobs or cores(), len(plan.batches()))
    with redirect_stdout(sys.stderr):  # what a bot prints must not get into the report
        simulation = Simulation(plan)
        try:
            with (
                workers(jobs) as pool,
                Progress("Playing", timed=True) as progress,
                closing(simulation.steps(pool)) as steps,
            ):
                for done in steps:
                    progress.show(done, max(simulation.size, done))
        except KeyboardInterrupt:
            interrupted = True
    report = simulation.report()
    if interrupted:
        complain("interrupted; " + ("this is what was done" if report else "nothing was finished"))
    if report and args.json:
        print(json.dumps({**_plain(report), "game": plan.game, "interrupted": interrupted}))
    elif report:
        game = plan.bots
        print(game.rulebook.describe(plan.rules) if game.rulebook else game.about)
        if isinstance(report, Report):
            print_lines(reports.rounds_lines(report, plan.ruin_bank_cents // 100), args)
        elif isinstance(report, ArenaReport):
            print_lines(reports.arena_lines(report), args)
        else:
            print_lines(reports.sittings_lines(report, plan.bank_cents // 100, plan.goal_cents // 100), args)
        if plan.learn:
            print_lines(reports.learning_lines(report), args)
    return 130 if interrupted else 0


def run(argv: list[str]) -> int:
    args = _parse(argv)
    plan = _describe(args)
    try:
        if not args.replay:
            return _simulate(plan, args)
        replay(plan, args.replay, partial(_tell, plan))
        print("That went by without a fault.")
        return 0
    except BotError as error:
        if not (error.round or error.trace):
            raise UsageError(f"--bot: {error.message}") from error
        sys.stdout.flush()
        complain(error.message)
        for line in error.trace.splitlines():
            print(printable(line), file=sys.stderr)
        if error.round and not args.replay:
            print(f"To replay it: {_replay_command(plan, error)}", file=sys.stderr)
    except BrokenExecutor:
        complain("a worker process died; --jobs 1 may show why")
    return 1
