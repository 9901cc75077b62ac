"""A retro blackjack for the terminal, and the deck, rules engine and test bench under it.

The names in ``__all__`` are the public API, as docs/api.md describes them. Everything else may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from blackjack.cards import Card, Deck, Shoe
from blackjack.errors import IllegalMove
from blackjack.games.blackjack.engine.hand import Action, Hand, Outcome
from blackjack.games.blackjack.engine.rules import Rules
from blackjack.games.blackjack.engine.table import Table
from blackjack.games.blackjack.engine.view import View

if TYPE_CHECKING:
    from blackjack.games.blackjack.coach.api import count, odds
    from blackjack.games.blackjack.coach.basic_strategy import basic_move
    from blackjack.lab.loader import BotError
    from blackjack.lab.simulator import simulate

__version__ = "1.1.0"
__all__ = [
    "Action",
    "BotError",
    "Card",
    "Deck",
    "Hand",
    "IllegalMove",
    "Outcome",
    "Rules",
    "Shoe",
    "Table",
    "View",
    "basic_move",
    "count",
    "odds",
    "simulate",
]

# Loaded on first use, so that the game's first frame does not wait for them.
_LATER = {
    "basic_move": "games.blackjack.coach.basic_strategy",
    "count": "games.blackjack.coach.api",
    "odds": "games.blackjack.coach.api",
    "BotError": "lab.loader",
    "simulate": "lab.simulator",
}


def __getattr__(name: str) -> object:
    if name not in _LATER:
        raise AttributeError(f"module 'blackjack' has no attribute {name!r}")
    return getattr(import_module(f"blackjack.{_LATER[name]}"), name)
