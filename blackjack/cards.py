"""Playing cards, a deck and a shoe. No game's values live here."""

from __future__ import annotations

import os
from collections.abc import Iterable
from math import floor
from random import Random
from typing import NamedTuple

SUITS = "SHDC"
SUIT_SYMBOLS = dict(zip(SUITS, "♠♥♦♣", strict=True))
RANK_NAMES = ("", "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
ACE, JACK, QUEEN, KING = 1, 11, 12, 13

_RANKS = {name: rank for rank, name in enumerate(RANK_NAMES) if name} | {"T": 10}
# Solid and hollow symbols become letters; the selectors that make them emoji are dropped.
_TYPED_SUITS = str.maketrans("♠♥♦♣♤♡♢♧", SUITS * 2, "\ufe0e\ufe0f")


class Card(NamedTuple):
    """A rank from 1 (ace) to 13 (king) and a suit, one of ``S H D C``. Prints as ``10H`` or ``AS``."""

    rank: int
    suit: str

    def __str__(self) -> str:
        return RANK_NAMES[self.rank] + self.suit

    @classmethod
    def parse(cls, text: str) -> Card:
        """Read one card as people type it: ``AS``, ``th``, ``10♥``."""
        rank, suit = _read(text)
        if not suit:
            raise ValueError(f"{text!r} needs a suit: S, H, D or C")
        return cls(rank, suit)


PACK = tuple(Card(rank, suit) for suit in SUITS for rank in range(1, 14))


def _read(text: str) -> tuple[int, str]:
    word = text.strip().translate(_TYPED_SUITS).upper()
    name, suit = (word[:-1], word[-1]) if word[-1:] in SUIT_SYMBOLS else (word, "")
    if name not in _RANKS:
        raise ValueError(f"{text[:20]!r} is not a card; write a rank (A, 2-10, J, Q, K), then S, H, D or C if you like")
    return _RANKS[name], suit


def card_words(text: str) -> list[str]:
    """The words of a list of cards, which people split by spaces or commas."""
    return text.replace(",", " ").split()


def read_cards(text: str) -> list[tuple[int, str]]:
    """The (rank, suit) of each card in a list. A bare rank has the suit ``""``."""
    return [_read(word) for word in card_words(text)]


def pick_cards(text: str, decks: int = 1) -> list[Card]:
    """Take the named cards out of so many decks. A bare rank gets a suit that the others leave free."""
    wanted = read_cards(text)
    left = dict.fromkeys(PACK, decks)
    picked = {}
    for place, (rank, suit) in sorted(enumerate(wanted), key=lambda item: not item[1][1]):
        turn = (place + rank) % 4  # so that bare ranks come in a mix of suits
        choices = [Card(rank, each) for each in suit or SUITS[turn:] + SUITS[:turn]]
        card = next((choice for choice in choices if left[choice]), None)
        if card is None:
            holds = "one deck holds" if decks == 1 else f"{decks} decks hold"
            raise ValueError(f"too many of {RANK_NAMES[rank]}{suit}: {holds} only {decks * len(choices)}")
        left[card] -= 1
        picked[place] = card
    return [picked[place] for place in range(len(wanted))]


def random_seed() -> int:
    """A seed from the operating system, small enough for any JSON reader to keep whole."""
    return int.from_bytes(os.urandom(7), "big") >> 3


class Shoe:
    """Several decks shuffled together. A dealt card stays out until the next shuffle.

    A seed gives the same cards on every Python and platform. The cards named in ``top`` come out first, in order.
    """

    def __init__(self, decks: int = 6, seed: int | None = None, top: str = "") -> None:
        if decks < 1:
            raise ValueError("a shoe needs at least one deck")
        if seed is not None and seed < 0:
            raise ValueError("a seed is a whole number from 0 up")
        self._seed = random_seed() if seed is None else seed
        self._pack = PACK * decks
        # _cards[:_next] are dealt, _cards[_next:_stacked] come next in that order, and the rest lie in no order.
        self._cards = pick_cards(top, decks)
        self._next = 0
        self._stacked = len(self._cards)
        self._shuffles = -1
        self.shuffle()

    def __len__(self) -> int:
        return self._size - self._next

    def shuffle(self) -> None:
        """Gather every card and shuffle. Cards of ``top`` that are not yet dealt stay on top."""
        top = self._cards[self._next : self._stacked]
        self._cards = list(self._pack)
        if top:
            for card in top:
                self._cards.remove(card)
            self._cards[:0] = top
        self._next, self._stacked, self._size = 0, len(top), len(self._cards)
        self._shuffles += 1
        # Each shuffle has its own stream, so its order does not depend on how far the last one was dealt.
        self._generator = Random(self._seed << 48 | self._shuffles)

    def draw(self) -> Card:
        """Deal one card. Raises IndexError if none is left."""
        cards, place = self._cards, self._next
        try:
            card = cards[place]
        except IndexError:
            raise IndexError("no cards are left") from None
        if place >= self._stacked:
            # One step of a Fisher-Yates shuffle: cards never dealt cost nothing. Only random() is used,
            # because Python promises no other method the same sequence in every version.
            other = place + floor(self._generator.random() * (self._size - place))
            cards[other], card = card, cards[other]
            cards[place] = card
        self._next = place + 1
        return card

    def deal(self, count: int) -> list[Card]:
        """Deal several cards. Raises IndexError, and deals none, if too few are left."""
        cards, start, size = self._cards, self._next, self._size
        end = start + count
        if end > size:
            raise IndexError(f"{count} cards wanted, {len(self)} left")
        if count <= 0:
            return []
        # The same steps as ``draw`` takes, without a call for each card.
        generator, stacked = self._generator, self._stacked
        for place in range(start if start > stacked else stacked, end):
            other = place + floor(generator.random() * (size - place))
            cards[place], cards[other] = cards[other], cards[place]
        self._next = end
        return cards[start:end]

    def restock(self, cards: Iterable[Card]) -> None:
        """Shuffle cards in among those left, until the next shuffle."""
        self._cards.extend(cards)
        self._size = len(self._cards)

    @property
    def dealt(self) -> tuple[Card, ...]:
        """The cards dealt since the last shuffle, in order."""
        return tuple(self._cards[: self._next])

    def lay(self, dealt: list[Card], left: list[Card]) -> None:
        """Replace the shoe's contents until the next shuffle. The cards that are ``left`` come in a random order."""
        self._cards, self._next, self._stacked, self._size = dealt + left, len(dealt), 0, len(dealt) + len(left)

    def since(self, dealt: int) -> list[Card]:
        """The cards dealt since the last shuffle, leaving out the first so many."""
        return self._cards[dealt : self._next]

    @property
    def position(self) -> tuple[int, int, int]:
        """(seed, shuffles, cards dealt): all that ``seek`` needs to bring back this very shoe."""
        return self._seed, self._shuffles, self._next

    def seek(self, seed: int, shuffles: int, dealt: int) -> None:
        """Go to a ``position``. Neither ``top`` nor ``restock`` is part of one."""
        self._seed, self._shuffles, self._stacked = seed, shuffles - 1, 0
        self.shuffle()
        self.deal(dealt)


class Deck(Shoe):
    """One shuffled deck of 52 cards."""

    def __init__(self, seed: int | None = None, top: str = "") -> None:
        super().__init__(1, seed, top)
