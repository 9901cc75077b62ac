"""``blackjack``: play."""

from __future__ import annotations

import argparse
from dataclasses import replace

from blackjack import __version__
from blackjack.cli.arguments import Parser, UsageError, add_rules, add_seed, money, one_of, rules_from
from blackjack.cli.display import add_display, present
from blackjack.cli.main import COMMANDS
from blackjack.money import GOAL, GRUBSTAKE, MIN_BET, dollars
from blackjack.sitting.settings import SPEEDS, Settings, read_names
from blackjack.sitting.state import Sitting
from blackjack.ui import words
from blackjack.ui.screens.console import Console

_ABOUT = """\
Play blackjack. Space deals; H, S, D, P and R hit, stand, double, split and
surrender; ? explains the rest.

other commands, each with its own --help:
""" + "\n".join(f"  blackjack {name:<9} {purpose}" for name, purpose in COMMANDS.items())


def build_parser() -> Parser:
    parser = Parser("blackjack", _ABOUT)
    parser.add_argument("--version", action="version", version=f"blackjack {__version__}")
    parser.add_argument("--players", metavar="Ann,Bob", help="the people who share the keyboard")
    parser.add_argument("--speed", type=one_of(*SPEEDS), metavar="|".join(SPEEDS), help="how fast cards are dealt")
    parser.add_argument("--history", metavar="FILE", help="append a line of JSON for each round")
    add_display(parser)
    practice = parser.add_argument_group("practice", "Any of these makes a game that is not saved.")
    practice.add_argument("--bank", type=money(MIN_BET), metavar="N", help=f"a grubstake other than ${GRUBSTAKE:,}")
    practice.add_argument("--goal", type=money(0), metavar="N", help=f"a house limit other than ${GOAL:,}; 0 is none")
    add_seed(practice)
    practice.add_argument("--cards", metavar='"10 A 9S"', help="these come out of the shoe first, in order")
    add_rules(parser)
    return parser


def _settings(args: argparse.Namespace, base: Settings) -> Settings:
    settings = replace(base, rules=rules_from(args, base.rules), speed=args.speed or base.speed)
    try:
        return settings if args.players is None else replace(settings, people=read_names(args.players))
    except ValueError as error:
        raise UsageError(f"--players: {error}") from error


def _sitting(args: argparse.Namespace) -> Sitting:
    settings = _settings(args, Settings())
    goal = GOAL if args.goal is None else args.goal
    try:
        sitting = Sitting(settings, grubstake=args.bank or GRUBSTAKE, goal=goal, seed=args.seed, cards=args.cards or "")
    except ValueError as error:
        raise UsageError(f"--cards: {error}") from error
    sitting.practice = any(flag is not None for flag in (args.seed, args.cards, args.bank, args.goal))
    return sitting


def _check_history(path: str) -> None:
    try:
        open(path, "a").close()
    except OSError as error:
        raise UsageError(f"--history: cannot write to {path!r}: {error.strerror}") from error


def run(argv: list[str]) -> int:
    args = build_parser().parse_args(argv)
    sitting = _sitting(args)
    if args.history is not None:
        _check_history(args.history)
        sitting.history_path = args.history

    def on_screen(console: Console) -> None:
        from blackjack.ui.screens.lobby import Lobby
        from blackjack.ui.screens.table import TableScreen

        TableScreen(Lobby(console, sitting)).run()

    def in_lines() -> None:
        from blackjack.ui.line import table

        table.run(sitting)

    present(args, on_screen, in_lines)
    for player in sitting.players:
        print(f"{words.does(player.name, 'leave')} with {dollars(player.bank_cents)}.")
    return 0
