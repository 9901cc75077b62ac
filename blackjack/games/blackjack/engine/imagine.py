"""The cards that a view hides, dealt afresh."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from itertools import cycle, islice
from random import Random

from blackjack.cards import PACK, Card
from blackjack.games.blackjack.engine.hand import VALUE
from blackjack.games.blackjack.engine.view import Phase, View


@lru_cache(maxsize=8)
def _by_value(decks: int) -> list[list[Card]]:
    return [[card for card in PACK if VALUE[card.rank] == value] * decks for value in range(1, 11)]


def hidden_cards(view: View, on_table: Sequence[Card], chance: Random) -> tuple[list[Card], Card | None, list[Card]]:
    """The discards, the hole card and the rest of the shoe. A view counts them only by value, so any suits will do."""
    discards, unseen = [], []
    for value, (cards, count) in enumerate(zip(_by_value(view.rules.decks), view.unseen, strict=True), 1):
        free = cards.copy()
        for card in on_table:
            if VALUE[card.rank] == value and card in free:
                free.remove(card)
        unseen += free[:count]
        if count > len(free):  # the shoe ran dry, and a fresh deck was added
            unseen += islice(cycle(cards), count - len(free))
        discards += free[count:]
    if not view.hole:
        return discards, None, unseen
    peeked = view.rules.peek and view.phase is Phase.PLAY
    up = VALUE[view.upcard.rank]
    ruled_out = 11 - up if peeked and up in (1, 10) else 0  # the value that would have made a natural
    if ruled_out and view.unseen[ruled_out - 1] == len(unseen):
        raise ValueError("no card that is unseen could be the hole card")
    while True:
        place = int(chance.random() * len(unseen))
        if VALUE[unseen[place].rank] != ruled_out:
            return discards, unseen.pop(place), unseen
