"""Line mode's output and input: print lines, and ask for an answer."""

from __future__ import annotations

import os
import sys

from blackjack import keys
from blackjack.errors import Quit
from blackjack.words.phrases import printable

_LONGEST_LINE = 10_000


def say(*lines: str) -> None:
    for line in lines:
        print(printable(line))


def ask(question: str) -> str:
    """The answer, trimmed. Raises Quit at the end of input, or on ``q``."""
    try:
        line = _read_line(printable(question) + " ")
    except BrokenPipeError:
        raise
    except OSError:
        line = ""
    answer = " ".join(line.lstrip("\ufeff").split())
    if not line or not _on_a_terminal():
        say(answer[:40])  # nothing echoed it, and the transcript should read as a conversation
    if not line or answer.lower() in ("q", "quit", "exit"):
        raise Quit
    return answer


def confirm(question: str) -> bool:
    return keys.find([keys.YES], ask(f"{question} [Y]es [N]o:").lower()) is not None


def _on_a_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def _read_line(prompt: str) -> str:
    if sys.platform != "win32" and _on_a_terminal() and os.environ.get("TERM") != "dumb":
        from blackjack.ui.line.editor import read_line

        return read_line(prompt)
    print(prompt, end="", flush=True)
    line = rest = sys.stdin.readline(_LONGEST_LINE)
    while len(rest) == _LONGEST_LINE and not rest.endswith("\n"):  # throw away the rest of an overlong line
        rest = sys.stdin.readline(_LONGEST_LINE)
    return line
