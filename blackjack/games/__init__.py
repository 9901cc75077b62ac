"""The list of games. Each names a module that has a ``GAME``, and is loaded when first asked for."""

from __future__ import annotations

from importlib import import_module

from blackjack.game import Game

GAMES = {
    "blackjack": "blackjack.games.blackjack.play",
    "poker": "blackjack.games.poker.play",
    "match": "blackjack.games.match.play",
}
OPENING = next(iter(GAMES))


def game_named(name: str) -> Game:
    game: Game = import_module(GAMES[name]).GAME
    return game
