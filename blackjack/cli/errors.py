"""Reporting an error in one line."""

import sys
from contextlib import suppress

from blackjack.words.phrases import printable


class Failure(Exception):
    """The command cannot do its work, for the reason given. It ends with status 1."""


def complain(text: str) -> None:
    with suppress(OSError):
        print(f"blackjack: {printable(text)}", file=sys.stderr)
