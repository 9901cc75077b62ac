"""The ``--game`` flag of ``odds`` and ``edge``, which work out figures for blackjack and for video poker."""

import argparse

from blackjack.flags import Parser, UsageError, one_of
from blackjack.rules import FIELDS


def add_game(parser: Parser) -> None:
    games = ("blackjack", "poker")
    parser.add_argument(
        "--game", type=one_of(*games), default="blackjack", metavar="|".join(games), help="blackjack by default"
    )


def refuse_blackjack_flags(args: argparse.Namespace, *own_flags: str) -> None:
    """For poker, the rule flags and the command's ``own_flags`` for blackjack are refused rather than ignored."""
    for name in ("table", *(field.name for field in FIELDS), *own_flags):
        if getattr(args, name) is not None:
            raise UsageError(f"--{name.replace('_', '-')}: is for blackjack only, not for --game {args.game}")
