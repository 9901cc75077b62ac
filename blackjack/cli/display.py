"""The display flags, and the choice between curses and line mode."""

from __future__ import annotations

import argparse
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from blackjack.errors import NoScreen, Quit
from blackjack.flags import one_of
from blackjack.saves import signals
from blackjack.saves.settings import THEMES, Settings
from blackjack.ui.screens.console import Console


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
        signals.quit_on_signals()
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
    signals.ignore()
