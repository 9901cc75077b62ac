"""``blackjack watch``"""

from __future__ import annotations

from blackjack.cli.errors import Failure
from blackjack.cli.parser import CommandParser


def run(argv: list[str]) -> int:
    CommandParser("blackjack watch", "See a bot play at the table.").parse_args(argv)
    raise Failure("no game can be watched yet")
