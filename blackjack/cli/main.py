"""The program's entry point, which picks the command and turns every way that it can end into an exit status.

A command's module is imported only when it is run, so that each starts at once.
"""

from __future__ import annotations

import errno
import gc
import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress

from blackjack.errors import Failure, GameError, UsageError

# The commands that open no game, each with a few words for --help.
TOOLS = {
    "stats": "the lifetime record, with a plot of the bank",
    "odds": "the value of each move, as in: odds 8 8 --vs 10",
    "chart": "basic strategy for any rules",
    "indices": "the true counts at which a counter leaves the chart",
    "bets": "a counter's bets for a bank, as in: bets --bank 10000",
    "grade": "what your own chart returns, as in: grade mine.csv",
    "edge": "the house edge for any rules",
    "train": "strategy and counting drills",
    "simulate": "test and compare bots",
    "watch": "see a bot play at the table",
    "deck": "print a shuffled deck",
    "example": "print a bot or a card game to start from",
}
_EXAMPLES = {"bot": "mine.py", "bot.js": "bot.js", "learner": "learner.py", "kuhn": "kuhn.py"}

# The reader of a pipe, or the terminal, has gone.
_GONE = (errno.EPIPE, errno.EINVAL if sys.platform == "win32" else errno.EIO)


def main(argv: Sequence[str] | None = None) -> int:
    gc.set_threshold(50_000)  # or the modules would be searched for garbage again and again as they load
    for name in ("stdin", "stdout", "stderr"):
        if (stream := getattr(sys, name)) is None:  # closed by whoever started us
            setattr(sys, name, _Nowhere())
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        status = _run(list(sys.argv[1:] if argv is None else argv))
        sys.stdout.flush()
        return status
    except UsageError as error:
        return _fail(str(error), status=2)
    except Failure as error:
        return _fail(str(error))
    except GameError as error:
        return _fail(error.message, details=error.trace.splitlines())
    except ImportError as error:
        return _fail(f"{error}. If the game was upgraded while it ran, start it again to go on from your save")
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        # What is still buffered has nowhere to go, and Python would report that on the way out.
        with suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        return 0 if error.errno in _GONE else _fail(str(error))


def _run(words: list[str]) -> int:
    command = words.pop(0) if words and not words[0].startswith("-") else "play"
    if command == "help":
        command, words = words[0] if words else "play", ["--help"]
    if command == "host-a-bot":  # how the game starts the process in which a user's bot sits at the table
        from blackjack.games.catalog import find_lab_game
        from blackjack.lab.seated import serve

        return serve(find_lab_game(words[0]), *words[1:])
    if command == "deck":
        return _print_deck(words)
    if command == "example":
        return _print_example(words)
    if command == "simulate":
        from blackjack.cli import simulate

        return simulate.run(words)
    if command == "bets":
        from blackjack.cli import bets

        return bets.run(words)
    if command in ("stats", "train", "watch"):
        from blackjack.cli import tools

        return tools.COMMANDS[command](words)
    if command in TOOLS:
        from blackjack.cli import analysis

        analysis.COMMANDS[command](words)
        return 0
    from blackjack.cli import play

    return play.run(command, words, TOOLS)


def _print_deck(argv: list[str]) -> int:
    """``blackjack deck``, which needs next to nothing of what the other commands load."""
    from blackjack.cards import Deck
    from blackjack.flags import Parser, add_seed

    parser = Parser("blackjack deck", "Print a shuffled deck, top card first.")
    add_seed(parser)
    deck = Deck(parser.parse_args(argv).seed)
    while deck:
        print(*deck.deal(13))
    return 0


def _print_example(argv: list[str]) -> int:
    import pkgutil

    from blackjack.flags import Parser, one_of

    parser = Parser("blackjack example", "Print a working file to start from, as in: blackjack example kuhn > kuhn.py")
    parser.usage = f"%(prog)s {'|'.join(_EXAMPLES)}"
    about = "a blackjack bot, the same in JavaScript, a bot that learns, or a card game with a bot for it"
    parser.add_argument("name", type=one_of(*_EXAMPLES), metavar="NAME", help=about)
    text = pkgutil.get_data("blackjack", f"examples/{_EXAMPLES[parser.parse_args(argv).name]}") or b""
    print(*text.decode().splitlines(), sep="\n")
    return 0


def _fail(reason: str, status: int = 1, details: Sequence[str] = ()) -> int:
    from blackjack.cli.common import complain

    with suppress(OSError):
        sys.stdout.flush()
    complain(reason, *details)
    return status


class _Nowhere(io.StringIO):
    """A stream that is empty and keeps nothing. Unlike /dev/null, it exists in a bare chroot too."""

    def write(self, text: str) -> int:
        return len(text)
