"""A retro blackjack for the terminal, and the deck and rules engine under it.

The names in ``__all__`` are the public API. Everything else may change between releases.
"""

from blackjack.cards import Card, Deck, Shoe
from blackjack.engine.hand import Action, Hand, Outcome
from blackjack.engine.rules import Rules
from blackjack.engine.table import IllegalMove, Table
from blackjack.engine.view import View

__version__ = "1.0.0"
__all__ = ["Action", "Card", "Deck", "Hand", "IllegalMove", "Outcome", "Rules", "Shoe", "Table", "View"]
