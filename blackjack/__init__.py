"""A retro blackjack for the terminal, and the deck, rules engine and test bench under it.

The names in ``__all__`` are the public API, as docs/reference.md describes them. Everything else may change.
"""

TYPE_CHECKING = False  # true for a type checker; importing typing here would delay every launch

if TYPE_CHECKING:
    from blackjack.api import simulate
    from blackjack.cards import Card, Deck, Shoe
    from blackjack.coach.advice import odds
    from blackjack.coach.strategy import basic_move
    from blackjack.errors import GameError, IllegalMove
    from blackjack.lab.game import BotError
    from blackjack.poker_hands import poker_hand
    from blackjack.rules import Action, Hand, Outcome, Rules
    from blackjack.table import Table
    from blackjack.view import View
    from blackjack.view import count_of as count

__version__ = "2.0.0"
__all__ = [
    "Action",
    "BotError",
    "Card",
    "Deck",
    "GameError",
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
    "poker_hand",
    "simulate",
]


def __getattr__(name: str) -> object:
    """Import each part on first use. Every command starts here, and should load only what it needs.

    The imports are written out, as the tools that build the executable find modules by reading them.
    """
    if name in ("basic_move", "odds"):
        from blackjack.coach.advice import odds
        from blackjack.coach.strategy import basic_move

        globals().update(basic_move=basic_move, odds=odds)
    elif name in ("BotError", "simulate"):
        from blackjack.api import simulate
        from blackjack.lab.game import BotError

        globals().update(BotError=BotError, simulate=simulate)
    elif name in __all__:
        from blackjack.cards import Card, Deck, Shoe
        from blackjack.errors import GameError, IllegalMove
        from blackjack.poker_hands import poker_hand
        from blackjack.rules import Action, Hand, Outcome, Rules
        from blackjack.table import Table
        from blackjack.view import View, count_of

        globals().update(Card=Card, Deck=Deck, Shoe=Shoe, IllegalMove=IllegalMove, Action=Action, Hand=Hand)
        globals().update(Outcome=Outcome, Rules=Rules, Table=Table, View=View, count=count_of)
        globals().update(GameError=GameError, poker_hand=poker_hand)
    else:
        raise AttributeError(f"module 'blackjack' has no attribute {name!r}")
    return globals()[name]


def __dir__() -> "list[str]":  # quoted, so that Python 3.8 gets as far as being told that it is too old
    return sorted({*globals(), *__all__})
