"""The command-line flags that several modes share."""

from __future__ import annotations

import argparse
import re
from collections.abc import Callable
from contextlib import closing
from functools import partial
from typing import TYPE_CHECKING

from blackjack.flags import Parser, add_seed

if TYPE_CHECKING:
    from blackjack.lab.game import LabGame

_ONE_BOT = r"""(?:"[^"]*"|'[^']*'|[^,])+"""  # a comma within quotes belongs to a command


def add_seats(parser: Parser, lab_game: Callable[[], LabGame], example: str, about_bots: str) -> None:
    parser.add_argument("--players", metavar="Ann,Bob", help="the people who share the keyboard")
    parser.add_argument("--bots", type=partial(_read_bots, lab_game), metavar=example, help=about_bots)


def add_stacked_cards(group: argparse._ArgumentGroup) -> None:
    add_seed(group)
    group.add_argument("--cards", metavar='"10 A 9S"', help="these come out of the shoe first, in order")


def _read_bots(lab_game: Callable[[], LabGame], text: str) -> tuple[str, ...]:
    """The bots in a list split by commas. Each is loaded once, so that a bad one is refused before the game starts."""
    from blackjack.lab.loader import anchored
    from blackjack.lab.seated import SeatedBot

    if text.strip().lower() == "none":
        return ()
    specs = [part.strip() for part in re.findall(_ONE_BOT, text) if part.strip()]
    for spec in specs:
        with closing(SeatedBot(lab_game(), spec, allowed=True)) as bot:
            bot.check_loads()
        if lines := bot.fault.splitlines():
            first_and_last = dict.fromkeys([lines[0], lines[-1]])
            raise argparse.ArgumentTypeError(": ".join(first_and_last))
    return tuple(map(anchored, specs))
