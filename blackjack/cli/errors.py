"""Reporting an error in one line."""

import sys
from contextlib import suppress

from blackjack.core.names import printable


def complain(text: str) -> None:
    with suppress(OSError):
        print(f"blackjack: {printable(text)}", file=sys.stderr)
