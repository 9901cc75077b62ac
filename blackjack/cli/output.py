"""Printing styled lines: in colour on a terminal that has it, and in ASCII where the encoding lacks the symbols."""

from __future__ import annotations

import argparse
import math
import os
import sys
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

from blackjack.cli.common import add_look, complain, wants_color
from blackjack.draw.canvas import Line, cells
from blackjack.draw.themes import art_for, palette, prints_unicode, sgr
from blackjack.flags import UsageError
from blackjack.saves.history import STDOUT, History, WrongFile, output_named


def add_output(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON, for programs")
    add_look(parser.add_argument_group("display"))


def _has_color(args: argparse.Namespace) -> bool:
    if not (wants_color(args) and sys.stdout.isatty()):
        return False
    if sys.platform == "win32":
        return "WT_SESSION" in os.environ  # the old console would print the codes
    term = os.environ.get("TERM", "dumb")
    return term != "dumb" and not term.startswith("vt")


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
    with ProgressBar(label) as progress:
        for done, item in enumerate(items, 1):
            yield item
            progress.show(done, len(items))


# ---- cli/history_flag.py: Opening the file of ``--history``, for the table and for the simulator.

# A player can walk from game to game, so the table's CSV has the columns of them all.
_TABLE_COLUMNS = (
    *("game", "round", "name", "dealer", "hands", "cards", "outcome"),
    *("bet_cents", "insurance_net_cents", "net_cents", "bank_cents", "seat"),
    *("dealt", "held"),  # video poker
    *("hand", "button"),  # the match
    *("stop", "try", "target_cents", "charms", "tricks", "bonuses"),  # the road
)


def open_history(path: str, columns: Sequence[str], ascii_names: bool, stdout_use: str) -> History:
    """``stdout_use`` names whatever needs the standard output for itself. Raises UsageError."""
    if stdout_use and output_named(path) == STDOUT:
        raise UsageError(f"--history: the standard output is taken by {stdout_use}; give a file or a named pipe")
    try:
        return History(path, columns, ascii_names)
    except WrongFile as why:
        raise UsageError(f"--history: {path!r} {why}") from why
    except OSError as error:
        raise UsageError(cannot_write(path, error)) from error


@contextmanager
def history_at_the_table(path: str) -> Iterator[History]:
    """Anybody may join the table later, so the names are not known."""
    with open_history(path, _TABLE_COLUMNS, ascii_names=False, stdout_use="the game") as history:
        history.never_wait()
        yield history
        if not history.finish():
            complain(f"--history: the reader of {path!r} has stopped, and did not get the last rounds")


def cannot_write(path: str, error: OSError) -> str:
    return f"--history: cannot write to {path!r}: {error.strerror}"
