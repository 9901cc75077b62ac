"""``blackjack``: play."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, redirect_stdout
from dataclasses import replace
from functools import partial

from blackjack import __version__
from blackjack.cli.arguments import Parser, UsageError, add_rules, add_seed, money, one_of, rules_from
from blackjack.cli.display import add_display, present
from blackjack.cli.main import COMMANDS, Nowhere
from blackjack.games.blackjack import words
from blackjack.money import GOAL, GRUBSTAKE, MIN_BET, dollars
from blackjack.sitting import save
from blackjack.sitting.settings import SPEEDS, Settings, printable, read_names
from blackjack.sitting.state import Sitting
from blackjack.ui.options import LATER
from blackjack.ui.screens.console import Console

_ABOUT = """\
Play blackjack. Space deals; H, S, D, P and R hit, stand, double, split and
surrender; ? explains the rest. The game is saved after every move.

other commands, each with its own --help:
""" + "\n".join(f"  blackjack {name:<9} {purpose}" for name, purpose in COMMANDS.items())


_ABOUT_POKER = """\
Play Jacks or Better video poker, with the same bank and save as blackjack.
Space deals and draws, 1 to 5 hold, and V walks over to the blackjack table,
which is what --bots and the rule flags are for."""


def _parser(game: str) -> Parser:
    parser = Parser("blackjack poker", _ABOUT_POKER) if game == "poker" else Parser("blackjack", _ABOUT)
    parser.add_argument("--version", action="version", version=f"blackjack {__version__}")
    parser.add_argument("--new", action="store_true", help="start a new sitting; the options and the record stay")
    parser.add_argument("--players", metavar="Ann,Bob", help="the people who share the keyboard")
    bots = "computer players: random, dealer, basic, counter, perfect, file.py:Class, or none"
    parser.add_argument("--bots", type=_bots, metavar="basic,counter", help=bots)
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
    people = base.people if args.players is None else read_names(args.players)
    try:
        return replace(settings, people=people, bots=base.bots if args.bots is None else args.bots)
    except ValueError as error:
        flags = "--players" if args.bots is None else "--bots" if args.players is None else "--players and --bots"
        saved = "; --bots none sends away the saved bots" if args.bots is None and base.bots else ""
        raise UsageError(f"{flags}: {error}{saved}") from error


def _bots(text: str) -> tuple[str, ...]:
    from blackjack.games.blackjack.bots import BUILT_IN
    from blackjack.lab.loader import BotError, anchored, make

    specs = [] if text.strip().lower() == "none" else [part.strip() for part in text.split(",") if part.strip()]
    try:
        for spec in specs:
            make(spec, BUILT_IN, 0)
    except BotError as error:
        raise argparse.ArgumentTypeError(": ".join([error.message, *error.trace.splitlines()[-1:]])) from error
    return tuple(map(anchored, specs))


def _practice(args: argparse.Namespace, settings: Settings, game: str) -> Sitting:
    goal = GOAL if args.goal is None else args.goal
    cards = {"poker_cards" if game == "poker" else "cards": args.cards or ""}
    try:
        sitting = Sitting(settings, grubstake=args.bank or GRUBSTAKE, goal=goal, seed=args.seed, **cards)
    except ValueError as error:
        raise UsageError(f"--cards: {error}") from error
    sitting.practice = True
    return sitting


@contextmanager
def _sitting(args: argparse.Namespace, game: str) -> Iterator[Sitting]:
    fresh = _settings(args, Settings())  # so that a bad flag is refused before any file is touched
    if args.history is not None:
        _check_history(args.history)
    if any(flag is not None for flag in (args.seed, args.cards, args.bank, args.goal)):
        yield _practice(args, fresh, game)
        return
    with closing(save.store()) as file:
        sitting = file.open(save.load) or Sitting(fresh)
        sitting.change(_settings(args, sitting.settings))
        for person in sitting.people:
            person.watching = False  # one who turned down the loan is asked again
        if args.new:
            sitting.restart()
        if sitting.open and sitting.waiting:
            sitting.notices.append(LATER)
        save.keep_saved(sitting, file)
        yield sitting


def _goodbye(sitting: Sitting) -> None:
    for fault in sitting.faults:
        print(*map(printable, fault.splitlines()), sep="\n", file=sys.stderr)
    for player in sitting.people:
        print(f"{words.does(player.name, 'leave')} with {dollars(player.bank_cents)}.")
    if sitting.unsaved:
        print(f"Not saved: {sitting.unsaved}.")
    elif not sitting.practice:
        print("Saved" + (" in mid-hand" if sitting.open else "") + ". Run the game again to carry on.")


def _check_history(path: str) -> None:
    try:
        open(path, "a").close()
    except OSError as error:
        raise UsageError(f"--history: cannot write to {path!r}: {error.strerror}") from error


def _on_screen(sitting: Sitting, game: str, console: Console) -> None:
    from blackjack.games.blackjack.screen import TableScreen
    from blackjack.games.poker.screen import PokerScreen
    from blackjack.ui.screens.lobby import Lobby

    lobby = Lobby(console, sitting)
    try:
        with redirect_stdout(Nowhere()):  # a bot that prints would spoil the screen
            lobby.run({"blackjack": TableScreen(lobby), "poker": PokerScreen(lobby)}, game)
    finally:
        lobby.coach.mark(wait=True)


def _in_lines(sitting: Sitting, game: str) -> None:
    from blackjack.games.blackjack import lines as table
    from blackjack.games.poker import lines as machine
    from blackjack.ui.line.lobby import Lobby

    Lobby(sitting).run({"blackjack": table.run, "poker": machine.run}, game)


def run(argv: list[str], game: str = "blackjack") -> int:
    args = _parser(game).parse_args(argv)
    with _sitting(args, game) as sitting:
        sitting.history_path = args.history or ""
        if sitting.round and sitting.round.game != game:
            sitting.notices.append(f"Finish this {sitting.round.game} hand first; then V walks over to {game}.")
        present(args, partial(_on_screen, sitting, game), partial(_in_lines, sitting, game))
        _goodbye(sitting)
    return 0
