"""The commands that open no mode. Each is imported only when it is run, so that the game starts at once."""

from __future__ import annotations

import errno
import gc
import io
import os
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress

from blackjack.cli.common import TOOLS, Failure, complain


def load_tool(name: str) -> Callable[[list[str]], int]:
    """The function that runs the command on its arguments, and returns the exit status."""
    if name == "simulate":
        from blackjack.cli import simulate

        return simulate.run
    if name in ("stats", "train", "watch", "deck"):
        from blackjack.cli import tools

        return tools.COMMANDS[name]
    from blackjack.cli import analysis

    return analysis.COMMANDS[name]


# ---- cli/main.py: Pick the command, and turn every way that it can end into an exit status.

# The reader of a pipe, or the terminal, has gone.
_GONE = (errno.EPIPE, errno.EINVAL if sys.platform == "win32" else errno.EIO)


class Nowhere(io.StringIO):
    """A stream that is empty and keeps nothing. Unlike /dev/null, it exists in a bare chroot too."""

    def write(self, text: str) -> int:
        return len(text)


def _run(words: list[str]) -> int:
    command = words.pop(0) if words and not words[0].startswith("-") else "play"
    if command == "help":
        command, words = words[0] if words else "play", ["--help"]
    if command == "host-a-bot":  # how the game starts the process in which a user's bot sits at the table
        from blackjack.games.catalog import lab_games
        from blackjack.lab.seated import serve

        return serve(lab_games()[words[0]](), words[1])
    if command in TOOLS:
        return load_tool(command)(words)
    from blackjack.cli.play import run

    return run(command, words)


def main(argv: Sequence[str] | None = None) -> int:
    gc.set_threshold(50_000)  # or the modules would be searched for garbage again and again as they load
    from blackjack.flags import UsageError

    words = list(sys.argv[1:] if argv is None else argv)
    for name in ("stdin", "stdout", "stderr"):
        if (stream := getattr(sys, name)) is None:  # closed by whoever started us
            setattr(sys, name, Nowhere())
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        status = _run(words)
        sys.stdout.flush()
        return status
    except UsageError as error:
        complain(str(error))
        return 2
    except Failure as error:
        complain(str(error))
        return 1
    except ImportError as error:
        complain(f"{error}. If the game was upgraded while it ran, start it again to go on from your save")
        return 1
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
