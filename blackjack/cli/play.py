"""The commands that open a mode, such as ``blackjack`` itself and ``blackjack match``."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from blackjack import __version__
from blackjack.cli.common import TOOLS, CommandParser, add_display, present, with_look
from blackjack.draw.themes import prints_emoji
from blackjack.flags import Parser, UsageError, one_of
from blackjack.games.catalog import GAMES
from blackjack.saves.profile import SPEEDS, LaunchOptions, Profile, Saved, load_save, save_file
from blackjack.ui.console import Console
from blackjack.ui.screen import ScreenFrontEnd
from blackjack.ui.switcher import AnyEntry, Switcher
from blackjack.words import printable

if TYPE_CHECKING:
    from blackjack.saves.history import History


def run(name: str, argv: list[str]) -> int:
    """``play`` stands for the first game."""
    listing = GAMES[0] if name == "play" else next((game for game in GAMES if game.name == name), None)
    if listing is None:
        raise UsageError(f"unknown command {name[:30]!r}; the commands are {', '.join(_other_games() | TOOLS)}")
    entry = listing.entry()
    args = _parser(listing.name, entry).parse_args(argv)
    if text := entry.printout(args, _profile_to_read):
        print(text)
        return 0
    options = entry.launch_options(args)
    with _open_history(args.history) as history, _open_profile(options._replace(history=history)) as profile:
        settings = replace(with_look(args, profile.settings), speed=args.speed or profile.settings.speed)
        if entry.remembers_display:
            profile.settings = settings
        else:
            profile.use_settings_for_this_run(settings)
        switcher = Switcher(profile, GAMES, listing, entry.start(args, profile))
        with closing(switcher):
            present(args, profile.settings, partial(_play_on_screen, switcher), partial(_play_in_lines, switcher))
    _say_goodbye(switcher, args.ascii or not prints_emoji())
    return 0


def _other_games() -> dict[str, str]:
    """What each command plays, except the one that ``blackjack`` alone runs."""
    return {game.name: game.purpose for game in GAMES[1:]}


def _listing(commands: dict[str, str]) -> str:
    return "\n".join(f"blackjack {name:<11} {purpose}" for name, purpose in commands.items())


def _parser(name: str, entry: AnyEntry) -> Parser:
    if name in _other_games():
        parser = CommandParser(f"blackjack {name}", entry.about)
    else:
        games = _listing({"": "play, or carry on from where you left off"} | _other_games()).replace("\n", "\n  ")
        tools = f"Other commands, each with its own --help:\n  {', '.join(TOOLS)}"
        parser = CommandParser("blackjack", f"{entry.about}\n\n  {games}\n\n{tools}")
        parser.usage = "%(prog)s [command] [options]"
        parser.add_argument_group("other commands", _listing(TOOLS))  # as a named group, only --help-all shows it
    entry.add_flags(parser)
    display = add_display(parser)
    display.add_argument("--speed", type=one_of(*SPEEDS), metavar="|".join(SPEEDS), help="how fast cards are dealt")
    scripts = parser.add_argument_group("scripts")
    scripts.add_argument(
        "--history", metavar="FILE", help="append a line of JSON for each round; CSV if it ends in .csv"
    )
    scripts.add_argument("--version", action="version", version=f"blackjack {__version__}", help="print the version")
    return parser


def _open_history(path: str | None) -> AbstractContextManager[History | None]:
    if path is None:
        return nullcontext()
    from blackjack.cli.output import history_at_the_table  # not needed for the first frame

    return history_at_the_table(path)


@contextmanager
def _open_profile(options: LaunchOptions) -> Iterator[Profile]:
    if options.practice:
        yield Profile(Saved(), options)
        return
    with closing(save_file()) as file:
        yield Profile(file.open(load_save) or Saved(), options, file)


def _profile_to_read() -> Profile:
    from blackjack.cli.common import read_save  # not needed for the first frame

    return read_save() or Profile(Saved())


def _play_on_screen(switcher: Switcher, console: Console) -> None:
    ScreenFrontEnd(console, switcher).run()


def _play_in_lines(switcher: Switcher) -> None:
    from blackjack.ui.lines import LineFrontEnd  # not needed for the first frame

    LineFrontEnd(switcher).run()


def _say_goodbye(switcher: Switcher, plain: bool) -> None:
    profile = switcher.profile
    for fault in profile.bot_faults:
        print(*map(printable, fault.splitlines()), sep="\n", file=sys.stderr)
    for line in switcher.mode.exit_message(saved=not (profile.practice or profile.save_error)):
        print(line)
    if profile.save_error:
        print(f"Not saved: {profile.save_error}.")
    for note in dict.fromkeys(tuple(text(plain)) for text in profile.exit_notes):  # each is printed once
        print("", *note, sep="\n")
