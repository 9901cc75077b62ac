"""The list of games. Each names a module that has a ``GAME``, and is loaded when first asked for."""

from __future__ import annotations

from importlib import import_module
from typing import Any

from blackjack.core.game import Game

GAMES = {
    "blackjack": "blackjack.games.blackjack.play",
    "poker": "blackjack.games.poker.play",
    "match": "blackjack.modes.match.play",
    "daily": "blackjack.modes.match.daily",
}
OPENING = next(iter(GAMES))
OWN_CHIPS = ("match", "daily")  # these seat their own players, and never touch the sitting's banks
DOOR = "blackjack.modes.match.door"  # the way in to them, and what the lobbies say of them


def banked() -> list[str]:
    """The games that are played from the sitting's banks, in the order of a walk."""
    return [name for name in GAMES if name not in OWN_CHIPS]


def door() -> Any:
    return import_module(DOOR)


def game_named(name: str) -> Game:
    game: Game = import_module(GAMES[name]).GAME
    return game
