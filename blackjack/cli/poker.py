"""``blackjack poker``"""

from __future__ import annotations

from blackjack.cli import play


def run(argv: list[str]) -> int:
    return play.run(argv, "poker")
