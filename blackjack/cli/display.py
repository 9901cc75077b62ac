"""The display flags, and the choice between curses and line mode."""

from __future__ import annotations

import argparse
import os
import sys
from collections.abc import Callable
from contextlib import suppress

from blackjack.errors import NoScreen, Quit
from blackjack.sitting import signals
from blackjack.ui.screens.console import Console


def add_look(parser: argparse._ActionsContainer) -> None:
    parser.add_argument("--ascii", action="store_true", help="draw with 7-bit characters only")
    parser.add_argument("--no-color", action="store_true", help="use no colour (as does NO_COLOR)")


def add_display(parser: argparse._ActionsContainer) -> None:
    add_look(parser)
    parser.add_argument("--plain", action="store_true", help="line mode: one answer a line, for screen readers too")


def wants_color(args: argparse.Namespace) -> bool:
    return not (args.no_color or os.environ.get("NO_COLOR"))


def present(args: argparse.Namespace, on_screen: Callable[[Console], None], in_lines: Callable[[], None]) -> None:
    """Run the curses front end if it can work here, or else line mode, until the player leaves."""
    with suppress(Quit):
        signals.quit_on_signals()
        if not args.plain and sys.stdin.isatty() and sys.stdout.isatty():
            try:
                if os.environ.get("TERM") == "dumb":
                    raise NoScreen("TERM is dumb")
                from blackjack.ui.terminal.window import open_terminal

                with open_terminal(args.ascii, wants_color(args)) as terminal:
                    on_screen(Console(terminal))
                return
            except NoScreen as reason:
                print(f"Line mode, because {reason}.")
        if args.ascii and hasattr(sys.stdout, "reconfigure"):
            sys.stdout.reconfigure(encoding="ascii", errors="replace")
        in_lines()
    signals.ignore()
