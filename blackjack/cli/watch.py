"""``blackjack watch``"""

from __future__ import annotations

import sys
from argparse import Namespace, _ArgumentGroup
from collections.abc import Callable, Iterable, Mapping
from contextlib import closing
from dataclasses import replace
from functools import partial
from typing import Any

from blackjack.cards import random_seed
from blackjack.cli.display import add_display, present, with_look
from blackjack.cli.errors import complain
from blackjack.cli.parser import CommandParser
from blackjack.flags import Parser, UsageError, one_of
from blackjack.lab.game import BotError
from blackjack.modes.catalog import GAMES
from blackjack.saves.profile import LaunchOptions, Profile
from blackjack.saves.save import Saved
from blackjack.saves.settings import SPEEDS, Settings
from blackjack.ui.entry import GameEntry
from blackjack.ui.line.prompt import say
from blackjack.ui.screens.console import Console
from blackjack.ui.switcher import Switcher
from blackjack.ui.watch import Watch, WatchInLines, WatchOnScreen
from blackjack.words.phrases import printable

_ABOUT = """\
See a bot play at the table, as in: blackjack watch --bot mine.py:Mine
Space pauses, the right arrow steps and Q quits. Nothing is saved.
A bot is ordinary code that runs with your rights; there is no sandbox."""
_SEEDS = 1_000_000  # a seed that is drawn here is short enough to type


def run(argv: list[str]) -> int:
    listings = {game.name: game for game in GAMES if game.entry().default_bot}
    seed = str(random_seed() % _SEEDS)
    args = _parse({name: game.entry() for name, game in listings.items()}, argv, seed)
    listing = listings[args.game]
    specs = args.bot or [listing.entry().default_bot]
    settings = with_look(args, replace(Settings(), speed=args.speed))
    profile = Profile(Saved(settings), LaunchOptions(practice=True))
    watch = Watch(listing.entry().start_watching(args, specs, profile), specs, vars(args).get("rounds"))
    switcher = Switcher(profile, [listing], listing, watch.mode)
    lines = WatchInLines(switcher, watch)
    again = f"For the same cards again, add --seed {seed}" if args.seed_is_drawn else ""
    try:
        with closing(watch):
            watch.seat_bots(show_output=args.plain or not (sys.stdout.isatty() and sys.stderr.isatty()))
            on_screen = partial(_watch_on_screen, switcher, watch, args.paused)
            present(args, profile.settings, on_screen, lines.run)
    except BotError as error:
        sys.stdout.flush()
        complain(error.message)
        for line in filter(None, [*error.trace.splitlines(), again]):
            print(printable(line), file=sys.stderr)
        return 1
    say(*filter(None, ["" if lines.told_ending else watch.mode.outcome(), again]))
    return 0


def _watch_on_screen(switcher: Switcher, watch: Watch, paused: bool, console: Console) -> None:
    WatchOnScreen(console, switcher, watch, paused).run()


def _parse(games: Mapping[str, GameEntry[Any]], argv: list[str], drawn_seed: str) -> Namespace:
    """The flags are read twice: among those of all the games, and then by the chosen game, which refuses the rest."""
    all_groups = dict.fromkeys(add_flags for game in games.values() for add_flags in game.watch_flags)
    first = _parser(games, _add_dealing_as_text, all_groups).parse_args(argv)
    game = games[first.game]
    parser = _parser(games, game.add_dealing, game.watch_flags)
    parser.set_defaults(seed=drawn_seed, seed_is_drawn=first.seed is None)
    args, others = parser.parse_known_args(argv)
    if others:
        raise UsageError(f"{others[0].partition('=')[0]}: is not for --game {args.game}")
    if len(args.bot or ()) > game.most_bots:
        seats = "one bot" if game.most_bots == 1 else f"up to {game.most_bots} bots"
        raise UsageError(f"--bot: --game {args.game} seats {seats}")
    return args


def _parser(
    games: Mapping[str, GameEntry[Any]],
    add_dealing: Callable[[_ArgumentGroup], None],
    flag_groups: Iterable[Callable[[Parser], None]],
) -> Parser:
    parser = CommandParser("blackjack watch", _ABOUT)
    bots = "a built-in bot, chart.csv, file.py:Class or exec:COMMAND; a match takes several"
    parser.add_argument("--bot", action="append", metavar="NAME", help=bots)
    defaults = ", ".join(f"{name} ({game.default_bot})" for name, game in games.items())
    about_games = f"with its default bot: {defaults}"
    parser.add_argument("--game", type=one_of(*games), default=next(iter(games)), metavar="NAME", help=about_games)
    parser.add_argument("--speed", type=one_of(*SPEEDS), default="normal", metavar="NAME", help=", ".join(SPEEDS))
    parser.add_argument("--paused", action="store_true", help="wait at the first decision")
    add_display(parser)
    add_dealing(parser.add_argument_group("the cards"))
    for add_flags in flag_groups:
        add_flags(parser)
    return parser


def _add_dealing_as_text(group: _ArgumentGroup) -> None:
    group.add_argument("--seed", metavar="N", help="the same cards every time; on the road it may be a run's code")
    group.add_argument("--cards", metavar='"10 A 9S"', help="these come out of the shoe first, in order")
