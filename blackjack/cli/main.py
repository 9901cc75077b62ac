"""Pick the command, and turn every way that it can end into an exit status."""

from __future__ import annotations

import errno
import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from typing import Any

from blackjack.cli.errors import complain
from blackjack.core.flags import UsageError
from blackjack.games import GAMES, OPENING, banked

# Each is a module here with a ``run(argv)``, imported only when called so that the game starts at once.
COMMANDS = {
    "match": "21 hands against three rivals; the most chips wins",
    "daily": "today's match, the same for everybody",
    "stats": "the lifetime record, with a plot of the bank",
    "odds": "the value of each move, as in: odds 8 8 --vs 10",
    "chart": "basic strategy for any rules",
    "grade": "what your own chart returns, as in: grade mine.csv",
    "edge": "the house edge for any rules",
    "train": "strategy and counting drills",
    "simulate": "test and compare bots",
    "deck": "print a shuffled deck",
}

# The reader of a pipe, or the terminal, has gone.
_GONE = (errno.EPIPE, errno.EINVAL if sys.platform == "win32" else errno.EIO)


class Nowhere(io.StringIO):
    """A stream that is empty and keeps nothing. Unlike /dev/null, it exists in a bare chroot too."""

    def write(self, text: str) -> int:
        return len(text)


def _run(words: list[str]) -> Any:
    command = words.pop(0) if words and not words[0].startswith("-") else "play"
    if command == "help":
        command, words = (*words, "play")[0], ["--help"]
    if command == "host-a-bot":  # how the game starts the process in which a user's bot sits at the table
        from blackjack.catalog import lab_games
        from blackjack.lab.bot_process import serve

        return serve(lab_games()[words[0]](), words[1])
    if command in COMMANDS:
        return import_module(f"blackjack.cli.{command}").run(words)
    if command == "play" or command in GAMES:
        return import_module("blackjack.cli.play").run(words, OPENING if command == "play" else command)
    raise UsageError(f"unknown command {command[:30]!r}; the commands are {', '.join([*banked()[1:], *COMMANDS])}")


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    for name in ("stdin", "stdout", "stderr"):
        if (stream := getattr(sys, name)) is None:  # closed by whoever started us
            setattr(sys, name, Nowhere())
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        status: int = _run(words)
        sys.stdout.flush()
        return status
    except UsageError as error:
        complain(str(error))
        return 2
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        # What is still buffered has nowhere to go, and Python would report that on the way out.
        with suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        if error.errno in _GONE:
            return 0
        complain(str(error))
        return 1
