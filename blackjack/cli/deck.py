"""``blackjack deck``: print a shuffled deck."""

from __future__ import annotations

from blackjack.cards import Deck
from blackjack.flags import Parser, add_seed


def run(argv: list[str]) -> int:
    parser = Parser("blackjack deck", "Print a shuffled deck, top card first.")
    add_seed(parser)
    deck = Deck(parser.parse_args(argv).seed)
    while deck:
        print(*deck.deal(13))
    return 0
