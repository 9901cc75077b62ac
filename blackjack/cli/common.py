"""What the commands share: their parser, reading the save, and the ways in which they show things."""

from __future__ import annotations

import argparse
import io
import math
import os
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import redirect_stdout, suppress
from dataclasses import replace
from functools import lru_cache
from typing import TYPE_CHECKING, TypeVar

from blackjack.draw.canvas import Line, cells
from blackjack.draw.themes import art_for, palette, prints_unicode, sgr
from blackjack.errors import Failure, NoScreen, Quit
from blackjack.flags import Parser, one_of
from blackjack.rules import Rules
from blackjack.saves.profile import THEMES, Profile, Settings, ignore_signals, load_save, quit_on_signals, save_file
from blackjack.saves.store import Damaged, TooNew
from blackjack.words import printable

if TYPE_CHECKING:
    from blackjack.coach.tasks import Task
    from blackjack.ui.console import Console


class CommandParser(Parser):
    """A parser that lets ``--table mine`` read the save, of which the games and the lab know nothing."""

    def __init__(self, prog: str, description: str) -> None:
        super().__init__(prog, description)
        self.set_defaults(saved_rules=lru_cache(_saved_rules))


def _saved_rules() -> Rules:
    profile = read_save() or Profile()
    warn_of_damage(profile)
    return profile.settings.table


def read_save() -> Profile | None:
    """The save, read with no lock, so a game may be running; None if nothing has been saved. Raises Failure."""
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


def complain(text: str, *details: str) -> None:
    """Report an error in one line, with any details, such as a bot's traceback, on the lines below."""
    with suppress(OSError):
        print(*map(printable, [f"blackjack: {text}", *details]), sep="\n", file=sys.stderr)


# Playing: on a curses screen, or in line mode


def add_display(parser: argparse.ArgumentParser) -> argparse._ArgumentGroup:
    parser.add_argument("--plain", action="store_true", help="line mode: plain text, for screen readers and scripts")
    group = parser.add_argument_group("display")
    group.add_argument("--theme", type=one_of(*THEMES), metavar="|".join(THEMES), help="the colours and the border")
    group.add_argument("--four-color", action=argparse.BooleanOptionalAction, help="a colour for each suit")
    group.add_argument("--mouse", action=argparse.BooleanOptionalAction, help="click keys and cards; on at first")
    add_look(group)
    return group


def add_look(parser: argparse._ActionsContainer) -> None:
    parser.add_argument("--ascii", action="store_true", help="draw with 7-bit characters only")
    parser.add_argument("--no-color", action="store_true", help="use no colour (as does NO_COLOR)")


def with_look(args: argparse.Namespace, settings: Settings) -> Settings:
    """The settings, with the theme, the suits' colours and the mouse that the flags ask for."""
    asked = {"theme": args.theme, "four_colours": args.four_color, "mouse": args.mouse}
    return replace(settings, **{name: value for name, value in asked.items() if value is not None})


def present(
    args: argparse.Namespace, settings: Settings, on_screen: Callable[[Console], None], in_lines: Callable[[], None]
) -> None:
    """Run the curses front end if it can work here, or else line mode, until the player leaves."""
    with suppress(Quit):
        quit_on_signals()
        if not args.plain and sys.stdin.isatty() and sys.stdout.isatty():
            try:
                if os.environ.get("TERM") == "dumb":
                    raise NoScreen("TERM is dumb")
                from blackjack.terminal.window import open_terminal
                from blackjack.ui.console import Console

                # What a user's own game prints would deface the screen.
                with open_terminal(args.ascii, _wants_color(args)) as terminal, redirect_stdout(io.StringIO()):
                    on_screen(Console(terminal, settings))
                return
            except NoScreen as reason:
                print(f"Line mode, because {reason}.")
        if args.ascii and hasattr(sys.stdout, "reconfigure"):
            sys.stdout.reconfigure(encoding="ascii", errors="replace")
        in_lines()
    ignore_signals()


def _wants_color(args: argparse.Namespace) -> bool:
    return not (args.no_color or os.environ.get("NO_COLOR"))


# Printing: in colour on a terminal that has it, and in ASCII where the encoding lacks the symbols


def add_output(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON, for programs")
    add_look(parser.add_argument_group("display"))


def print_lines(lines: Iterable[Line], args: argparse.Namespace) -> None:
    """Print styled lines. They use the ``terminal`` theme, which is made for the terminal's own background."""
    color_codes = {ink: sgr(style) for ink, style in palette("terminal").items()} if _has_color(args) else {}
    art = art_for(prints_unicode() and not args.ascii)
    for line in lines:
        parts = []
        for text, ink in line:
            spelled = "".join(cells(art.spell(text)))
            code = color_codes.get(ink)
            parts.append(f"\x1b[{code}m{spelled}\x1b[0m" if code else spelled)
        print("".join(parts).rstrip())


def _has_color(args: argparse.Namespace) -> bool:
    if not (_wants_color(args) and sys.stdout.isatty()):
        return False
    if sys.platform == "win32":
        return "WT_SESSION" in os.environ  # the old console would print the codes
    term = os.environ.get("TERM", "dumb")
    return term != "dumb" and not term.startswith("vt")


# Progress, on stderr

T = TypeVar("T")

_LOG_EVERY = 5.0  # seconds, when stderr is no terminal


class ProgressBar:
    """A bar that is wiped at the end. Without a terminal it is a plain line now and then, if the work is long."""

    def __init__(self, label: str, timed: bool = False) -> None:
        self._label, self._timed = label, timed
        self._first: tuple[float, int] | None = None  # when some work was first done, and how much
        self._live = sys.stderr.isatty()
        self._last_logged = time.monotonic()
        self._width = 0

    def __enter__(self) -> ProgressBar:
        self.show(0, 1)
        return self

    def __exit__(self, *error: object) -> None:
        self.wipe()

    def wipe(self) -> None:
        """Clear the bar, so that a message can take its line."""
        if self._live:
            print("\r" + " " * (self._width + 2) + "\r", end="", file=sys.stderr, flush=True)

    def _time_left(self, done: int, total: int) -> str:
        if not self._timed or self._first is None or done == self._first[1]:
            return ""
        seconds = (time.monotonic() - self._first[0]) * (total - done) / (done - self._first[1])
        for unit, size in (("h", 3600), ("min", 60)):
            if seconds >= 2 * size:
                return f", about {math.ceil(seconds / size):,} {unit} left"
        return f", about {math.ceil(seconds)} s left"

    def show(self, done: int, total: int) -> None:
        if done and self._first is None:
            self._first = time.monotonic(), done
        if self._live:
            text = f"{self._label} [{'#' * (20 * done // total):.<20}] {done / total:.0%}{self._time_left(done, total)}"
            self._width = max(self._width, len(text))
            print("\r" + text.ljust(self._width), end="", file=sys.stderr, flush=True)
        elif time.monotonic() - self._last_logged > _LOG_EVERY:
            self._last_logged = time.monotonic()
            print(f"{self._label}: {done / total:.0%}{self._time_left(done, total)}", file=sys.stderr, flush=True)


def tracked(label: str, items: Sequence[T]) -> Iterator[T]:
    """The items, with a progress bar that moves as each is taken."""
    with ProgressBar(label) as progress:
        for done, item in enumerate(items, 1):
            yield item
            progress.show(done, len(items))


def work_out(label: str, tasks: Iterable[Task[object]], most_jobs: int = 0) -> None:
    """Do those of the coach's tasks that the cache lacks, on every core and with a progress bar."""
    from blackjack import cache  # not needed for the first frame

    if missing := cache.missing(tasks):
        from blackjack.lab.workers import interrupt_only_once, on_every_core  # nor for an answer that was kept

        interrupt_only_once()
        with ProgressBar(label) as progress, on_every_core(min(most_jobs or len(missing), len(missing))) as run:
            for done in cache.do_tasks(missing, run):
                progress.show(done, len(missing))
