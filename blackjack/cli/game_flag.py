"""The ``--game`` flag of the commands that simulate a game or work out its odds."""

import argparse
from collections.abc import Collection
from typing import Any

from blackjack.core.flags import Parser, UsageError, one_of
from blackjack.games import GAMES, OPENING, game_named
from blackjack.games.blackjack.engine.rules import FIELDS
from blackjack.games.blackjack.flags import rules_from


def add_game(parser: Parser, games: Collection[str] = GAMES) -> None:
    kind = one_of(*games)
    parser.add_argument("--game", type=kind, default=OPENING, metavar="|".join(games), help=f"{OPENING} by default")


def game_rules(args: argparse.Namespace, *table_only: str) -> Any:
    """The rules for ``--game``. If it has none, a flag that only a table has is refused, not ignored."""
    if book := game_named(args.game).rulebook:
        return rules_from(args, book)
    for name in ("table", *(field.name for field in FIELDS), *table_only):
        if getattr(args, name) is not None:
            raise UsageError(f"--{name.replace('_', '-')}: is for blackjack only, not for --game {args.game}")
    return None
