"""The commands that open a mode, such as ``blackjack`` itself and ``blackjack match``."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from blackjack import __version__
from blackjack.cli.common import CommandParser, add_display, complain, present, read_save, with_look
from blackjack.draw.canvas import wrap
from blackjack.draw.themes import prints_emoji
from blackjack.errors import UsageError
from blackjack.flags import Parser, one_of
from blackjack.games.catalog import GAMES, OWN_GAME, is_own_game, own_game
from blackjack.saves.profile import SPEEDS, LaunchOptions, Profile, load_save, save_file
from blackjack.ui.entry import AnyEntry
from blackjack.ui.front_end import Switcher
from blackjack.ui.screen import ScreenFrontEnd
from blackjack.words import printable

if TYPE_CHECKING:
    from blackjack.saves.history import History


def run(name: str, argv: list[str], tools: dict[str, str]) -> int:
    """Open the game of this name, where ``play`` is the first. The help also lists the ``tools`` and their purposes."""
    if name == "play":
        name = _take_games_name(argv)
    listing = own_game(name) if is_own_game(name) else next((game for game in GAMES if game.name == name), None)
    if listing is None:
        raise UsageError(f"unknown command {name[:30]!r}; the commands are {', '.join(_other_games() | tools)}")
    entry = listing.entry()
    args = _parser(listing.name, entry, tools).parse_args(argv)
    if text := entry.printout(args, lambda: read_save() or Profile()):
        print(text)
        return 0
    options = entry.launch_options(args)
    with _open_history(args.history) as history, _open_profile(options._replace(history=history)) as profile:
        settings = replace(with_look(args, profile.settings), speed=args.speed or profile.settings.speed)
        if entry.remembers_display:
            profile.settings = settings
        else:
            profile.use_settings_for_this_run(settings)
        switcher = Switcher(profile, GAMES if listing in GAMES else [listing], listing, entry.start(args, profile))
        with closing(switcher):
            in_lines = partial(_play_in_lines, switcher)
            present(args, profile.settings, lambda console: ScreenFrontEnd(console, switcher).run(), in_lines)
    _say_goodbye(switcher, args.ascii or not prints_emoji())
    return 0


def _take_games_name(argv: list[str]) -> str:
    """Remove the game that ``blackjack play`` names from its arguments. If it names none, it is the first game."""
    for index, word in enumerate(argv):
        if not word.startswith("-") and (index == 0 or (".py:" in word and argv[index - 1] != "--bots")):
            return argv.pop(index)
    return GAMES[0].name


def _parser(name: str, entry: AnyEntry, tools: dict[str, str]) -> Parser:
    if name != GAMES[0].name:
        command = name if name in _other_games() else f"play {OWN_GAME}"
        parser = CommandParser(f"blackjack {command}", entry.about)
    else:
        games = _command_list({"": "play, or carry on from where you left off"} | _other_games()).replace("\n", "\n  ")
        others = ", ".join([*tools, f"play {OWN_GAME}"])
        others = "\n  ".join(wrap(f"Other commands, each with its own --help: {others}", 77))
        parser = CommandParser("blackjack", f"{entry.about}\n\n  {games}\n{others}")
        parser.usage = "%(prog)s [command] [options]"
        parser.add_argument_group("other commands", _command_list(tools))  # as a named group, only --help-all shows it
    entry.add_flags(parser)
    display = add_display(parser)
    display.add_argument("--speed", type=one_of(*SPEEDS), metavar="|".join(SPEEDS), help="how fast cards are dealt")
    scripts = parser.add_argument_group("scripts")
    scripts.add_argument(
        "--history", metavar="FILE", help="append a line of JSON for each round; CSV if it ends in .csv"
    )
    scripts.add_argument("--version", action="version", version=f"blackjack {__version__}", help="print the version")
    return parser


def _other_games() -> dict[str, str]:
    """What each command plays, except the one that ``blackjack`` alone runs."""
    return {game.name: game.purpose for game in GAMES[1:]}


def _command_list(commands: dict[str, str]) -> str:
    return "\n".join(f"blackjack {name:<11} {purpose}" for name, purpose in commands.items())


@contextmanager
def _open_history(path: str | None) -> Iterator[History | None]:
    if path is None:
        yield None
        return
    from blackjack.saves.history import TABLE_COLUMNS, open_history  # not needed for the first frame

    # Anybody may join the table later, so the names are not known.
    with open_history(path, TABLE_COLUMNS, ascii_names=False, stdout_use="the game") as history:
        history.never_wait()
        yield history
        if not history.finish():
            complain(f"--history: the reader of {path!r} has stopped, and did not get the last rounds")


@contextmanager
def _open_profile(options: LaunchOptions) -> Iterator[Profile]:
    if options.practice:
        yield Profile(options=options)
        return
    with closing(save_file()) as file:
        yield Profile(file.open(load_save), options, file)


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
