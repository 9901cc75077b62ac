"""A retro blackjack for the terminal, and the deck, rules engine and test bench under it.

The names in ``__all__`` are the public API, as docs/api.md describes them. Everything else may change.
"""

from typing import TYPE_CHECKING

from blackjack.cards import Card, Deck, Shoe
from blackjack.errors import IllegalMove
from blackjack.games.blackjack.engine.hand import Action, Hand, Outcome
from blackjack.games.blackjack.engine.rules import Rules
from blackjack.games.blackjack.engine.table import Table
from blackjack.games.blackjack.engine.view import View

if TYPE_CHECKING:
    from blackjack.api import simulate
    from blackjack.games.blackjack.coach.api import count, odds
    from blackjack.games.blackjack.coach.basic_strategy import basic_move
    from blackjack.lab.failures import BotError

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


def __getattr__(name: str) -> object:
    """Import the coach and the lab on first use, so that the game's first frame does not wait for them."""
    if name == "basic_move":
        from blackjack.games.blackjack.coach.basic_strategy import basic_move

        return basic_move
    if name in ("count", "odds"):
        from blackjack.games.blackjack.coach.api import count, odds

        return count if name == "count" else odds
    if name == "BotError":
        from blackjack.lab.failures import BotError

        return BotError
    if name == "simulate":
        from blackjack.api import simulate

        return simulate
    raise AttributeError(f"module 'blackjack' has no attribute {name!r}")
