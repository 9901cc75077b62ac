"""``blackjack``: play."""

from __future__ import annotations

import argparse
import gc
import re
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace

from blackjack import __version__
from blackjack.cli.display import add_display, present, with_look
from blackjack.cli.main import COMMANDS
from blackjack.core.flags import Parser, UsageError, add_seed, money, one_of
from blackjack.core.game import later
from blackjack.core.names import printable, read_names
from blackjack.games import OPENING, banked, door, game_named
from blackjack.games.blackjack.flags import add_rules, rules_from
from blackjack.money import GOAL, GRUBSTAKE, MIN_BET, dollars
from blackjack.sitting import save
from blackjack.sitting.save import Saved
from blackjack.sitting.settings import SPEEDS, Settings
from blackjack.sitting.state import Sitting, Terms
from blackjack.ui import phrases

_ONE_BOT = re.compile(r"""(?:"[^"]*"|'[^']*'|[^,])+""")  # a comma within quotes belongs to a command
_ON_SCREEN, _IN_LINES = later("blackjack.ui.screens.lobby", "Lobby"), later("blackjack.ui.line.lobby", "Lobby")


def _about(game: str) -> str:
    if game != OPENING:
        return game_named(game).about
    commands = {name: f"play {name}" for name in banked()[1:]} | COMMANDS
    listing = "".join(f"\n  blackjack {name:<9} {purpose}" for name, purpose in commands.items())
    return f"{game_named(game).about}\n\nother commands, each with its own --help:{listing}"


def add_play(parser: Parser) -> None:
    """The flags of every game."""
    parser.add_argument("--speed", type=one_of(*SPEEDS), metavar="|".join(SPEEDS), help="how fast cards are dealt")
    parser.add_argument("--history", metavar="FILE", help="append a line of JSON for each round")
    add_display(parser)


def _parser(game: str) -> Parser:
    parser = Parser("blackjack" if game == OPENING else f"blackjack {game}", _about(game))
    parser.add_argument("--version", action="version", version=f"blackjack {__version__}")
    parser.add_argument("--new", action="store_true", help="start a new sitting; the options and the record stay")
    parser.add_argument("--players", metavar="Ann,Bob", help="the people who share the keyboard")
    bots = "computer players: random, dealer, basic, counter, perfect, chart.csv, file.py:Class, exec:COMMAND, or none"
    parser.add_argument("--bots", type=read_bots, metavar="basic,counter", help=bots)
    add_play(parser)
    practice = parser.add_argument_group("practice", "Any of these makes a game that is not saved.")
    practice.add_argument("--bank", type=money(MIN_BET), metavar="N", help=f"a grubstake other than ${GRUBSTAKE:,}")
    practice.add_argument("--goal", type=money(0), metavar="N", help=f"a house limit other than ${GOAL:,}; 0 is none")
    add_seed(practice)
    practice.add_argument("--cards", metavar='"10 A 9S"', help="these come out of the shoe first, in order")
    add_rules(parser)
    return parser


def _settings(args: argparse.Namespace, base: Settings) -> Settings:
    table = game_named(OPENING)  # the rule flags are its, whichever game is asked for
    settings = replace(
        base.with_rules(table, rules_from(args, base=base.rules_of(table))), speed=args.speed or base.speed
    )
    settings = with_look(args, settings)
    people = base.people if args.players is None else read_names(args.players)
    try:
        return replace(settings, people=people, bots=_without_commands(base.bots) if args.bots is None else args.bots)
    except ValueError as error:
        flags = "--players" if args.bots is None else "--bots" if args.players is None else "--players and --bots"
        saved = "; --bots none sends away the saved bots" if args.bots is None and base.bots else ""
        raise UsageError(f"{flags}: {error}{saved}") from error


def _without_commands(bots: tuple[str, ...]) -> tuple[str, ...]:
    """A command that only the save names is not run: its hand stands, and it leaves."""
    is_program = later("blackjack.lab.loader", "is_program")
    return tuple(bot for bot in bots if not (bot.startswith("exec:") and is_program(bot)))


def read_bots(text: str, game: str = OPENING) -> tuple[str, ...]:
    from blackjack.lab.loader import anchored
    from blackjack.lab.seated import SeatedBot

    specs = [] if text.strip().lower() == "none" else [part.strip() for part in _ONE_BOT.findall(text) if part.strip()]
    for spec in specs:
        with closing(SeatedBot(game_named(game).bots(), spec, allowed=True)) as guest:
            guest.check_loads()
        if lines := guest.fault.splitlines():
            raise argparse.ArgumentTypeError(": ".join(dict.fromkeys([lines[0], lines[-1]])))
    return tuple(map(anchored, specs))


@contextmanager
def _sitting(args: argparse.Namespace, game: str) -> Iterator[Sitting]:
    fresh = Saved(_settings(args, Settings()))  # so that a bad flag is refused before any file is touched
    check_history(args.history)
    if (args.min_bet or 0) > (args.bank or GRUBSTAKE):
        raise UsageError(f"--min-bet: is more than the grubstake of ${args.bank or GRUBSTAKE:,}")
    goal = GOAL if args.goal is None else args.goal
    terms = Terms(args.bank or GRUBSTAKE, goal, args.seed, args.cards or "", args.history or "", args.bots or ())
    if any(flag is not None for flag in (args.seed, args.cards, args.bank, args.goal)):
        try:
            sitting = Sitting(fresh, game, terms)
        except ValueError as error:
            raise UsageError(f"--cards: {error}") from error
        yield sitting
        return
    with closing(save.store()) as file:
        saved = file.open(save.load) or fresh
        sitting = Sitting(replace(saved, settings=_settings(args, saved.settings)), game, terms, file)
        if args.new:
            sitting.restart()
            sitting.walk(game)
        if sitting.pit.game.name != game:
            sitting.notify(f"Finish this {sitting.pit.game.name} hand first; then V walks over to {game}.")
        if args.bots is None and _without_commands(saved.settings.bots) != saved.settings.bots:
            sitting.notify("An exec: bot leaves, as only --bots may start one.")
        elif sitting.open and sitting.waiting:
            sitting.notify(phrases.LATER)
        yield sitting


def _goodbye(sitting: Sitting) -> None:
    for fault in sitting.company.faults:
        print(*map(printable, fault.splitlines()), sep="\n", file=sys.stderr)
    for player in sitting.people if sitting.banked else ():
        print(f"{phrases.does(player.name, 'leave')} with {dollars(player.bank_cents)}.")
    if sitting.unsaved:
        print(f"Not saved: {sitting.unsaved}.")
    elif not sitting.practice and sitting.banked:
        print("Saved" + (" in mid-hand" if sitting.open else "") + ". Run the game again to carry on.")
    elif not sitting.practice and sitting.pit.game.name in door().unfinished(sitting.kept):
        print(f"Saved. To carry on, run: blackjack {sitting.pit.game.name}")
    if sitting.parting:
        print("", *sitting.parting, sep="\n")


def check_history(path: str | None) -> None:
    try:
        if path is not None:
            open(path, "a").close()
    except OSError as error:
        raise UsageError(f"--history: cannot write to {path!r}: {error.strerror}") from error


def run(argv: list[str], game: str) -> int:
    gc.set_threshold(50_000)  # or the modules that the first frame needs would be searched for garbage again and again
    args = _parser(game).parse_args(argv)
    with _sitting(args, game) as sitting:
        sit_down(args, sitting)
    return 0


def sit_down(args: argparse.Namespace, sitting: Sitting) -> None:
    """Play until the player leaves, and say goodbye."""
    with closing(sitting):
        present(
            args, sitting.settings, lambda console: _ON_SCREEN(console, sitting).run(), lambda: _IN_LINES(sitting).run()
        )
    _goodbye(sitting)
