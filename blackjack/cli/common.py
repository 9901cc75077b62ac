"""Reporting an error in one line."""

from __future__ import annotations

import argparse
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import cache

from blackjack.errors import NoScreen, Quit
from blackjack.flags import Parser, one_of
from blackjack.rules import Rules
from blackjack.saves import profile
from blackjack.saves.profile import THEMES, Profile, Settings, load_save, save_file
from blackjack.saves.store import Damaged, TooNew
from blackjack.ui.console import Console
from blackjack.words import printable


class Failure(Exception):
    """The command cannot do its work, for the reason given. It ends with status 1."""


def complain(text: str) -> None:
    with suppress(OSError):
        print(f"blackjack: {printable(text)}", file=sys.stderr)


# ---- cli/read_save.py: Reading the save for a command that only prints. It takes no lock and writes nothing, so a game
# may be running.


def read_save() -> Profile | None:
    """None if nothing has been saved yet. The names of any damaged values are in ``lost``. Raises Failure."""
    file = save_file()
    lost: list[str] = []
    try:
        saved = file.peek(load_save, lost)
    except (Damaged, TooNew, OSError) as error:
        raise Failure(f"cannot read {file.path}: {error.strerror if isinstance(error, OSError) else error}") from error
    if saved is None:
        return None
    profile = Profile(saved)
    profile.lost += lost
    return profile


def warn_of_damage(profile: Profile) -> None:
    if profile.lost:
        complain(f"part of {save_file().path} is damaged ({', '.join(dict.fromkeys(profile.lost))}), and is left out")


# ---- cli/parser.py: The parser of a command that takes rule flags.


class CommandParser(Parser):
    """Its arguments include ``saved_rules``, the function that ``--table mine`` calls to read the save."""

    def __init__(self, prog: str, description: str) -> None:
        super().__init__(prog, description)
        self.set_defaults(saved_rules=cache(_saved_rules))


def _saved_rules() -> Rules:
    """The rules of the player's own table. Raises Failure."""

    profile = read_save()
    if profile is None:
        return Settings().table
    warn_of_damage(profile)
    return profile.settings.table


# ---- cli/display.py: The display flags, and the choice between curses and line mode.


def add_look(parser: argparse._ActionsContainer) -> None:
    parser.add_argument("--ascii", action="store_true", help="draw with 7-bit characters only")
    parser.add_argument("--no-color", action="store_true", help="use no colour (as does NO_COLOR)")


def add_display(parser: argparse.ArgumentParser) -> argparse._ArgumentGroup:
    parser.add_argument("--plain", action="store_true", help="line mode: plain text, for screen readers and scripts")
    group = parser.add_argument_group("display")
    group.add_argument("--theme", type=one_of(*THEMES), metavar="|".join(THEMES), help="the colours and the border")
    group.add_argument("--mouse", action=argparse.BooleanOptionalAction, help="click keys and cards; on at first")
    add_look(group)
    return group


def with_look(args: argparse.Namespace, settings: Settings) -> Settings:
    """The settings, with the theme and the mouse that the flags ask for."""
    mouse = settings.mouse if args.mouse is None else args.mouse
    return replace(settings, theme=args.theme or settings.theme, mouse=mouse)


def wants_color(args: argparse.Namespace) -> bool:
    return not (args.no_color or os.environ.get("NO_COLOR"))


def present(
    args: argparse.Namespace, settings: Settings, on_screen: Callable[[Console], None], in_lines: Callable[[], None]
) -> None:
    """Run the curses front end if it can work here, or else line mode, until the player leaves."""
    with suppress(Quit):
        profile.quit_on_signals()
        if not args.plain and sys.stdin.isatty() and sys.stdout.isatty():
            try:
                if os.environ.get("TERM") == "dumb":
                    raise NoScreen("TERM is dumb")
                from blackjack.terminal.window import open_terminal

                with open_terminal(args.ascii, wants_color(args)) as terminal:
                    on_screen(Console(terminal, settings))
                return
            except NoScreen as reason:
                print(f"Line mode, because {reason}.")
        if args.ascii and hasattr(sys.stdout, "reconfigure"):
            sys.stdout.reconfigure(encoding="ascii", errors="replace")
        in_lines()
    profile.ignore()


# The commands that open no game, each with a few words for --help.
TOOLS = {
    "stats": "the lifetime record, with a plot of the bank",
    "odds": "the value of each move, as in: odds 8 8 --vs 10",
    "chart": "basic strategy for any rules",
    "indices": "the true counts at which a counter leaves the chart",
    "grade": "what your own chart returns, as in: grade mine.csv",
    "edge": "the house edge for any rules",
    "train": "strategy and counting drills",
    "simulate": "test and compare bots",
    "watch": "see a bot play at the table",
    "deck": "print a shuffled deck",
}
