"""A hand, what it counts, what can be done with it and how it can end."""

from collections.abc import Iterable
from enum import Enum
from typing import NamedTuple

from blackjack.cards import Card

VALUE = (0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10)  # by rank, with the ace as 1
CHARLIE_CARDS = 5


class Action(str, Enum):
    """A player's move. INSURE and DECLINE answer the insurance question."""

    HIT = "hit"
    STAND = "stand"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"
    INSURE = "insure"
    DECLINE = "decline"

    def __str__(self) -> str:
        return self.value


class Outcome(str, Enum):
    """How a hand ended."""

    BLACKJACK = "blackjack"
    WIN = "win"
    CHARLIE = "charlie"
    PUSH = "push"
    LOSE = "lose"
    BUST = "bust"
    SURRENDER = "surrender"

    def __str__(self) -> str:
        return self.value


def _add(total: int, soft: bool, value: int) -> tuple[int, bool]:
    hard = total - 10 * soft + value
    return (hard + 10, True) if (soft or value == 1) and hard <= 11 else (hard, False)


# AFTER[soft][total][rank] is the (total, soft) once a card of that rank is added.
AFTER = [[[_add(total, soft, value) for value in VALUE] for total in range(32)] for soft in (False, True)]


def count(ranks: Iterable[int]) -> tuple[int, bool]:
    """The best total of these ranks, and whether an ace counts 11 in it."""
    total, soft = 0, False
    for rank in ranks:
        total, soft = _add(total, soft, VALUE[rank])
    return total, soft


class Hand(NamedTuple):
    """One hand at one moment. ``outcome`` is None until it is settled, and ``bet_cents`` includes a double."""

    cards: tuple[Card, ...]
    total: int
    soft: bool
    bet_cents: int
    seat: int = 0
    from_split: bool = False
    doubled: bool = False
    outcome: Outcome | None = None
    net_cents: int = 0

    @property
    def natural(self) -> bool:
        """21 on the first two cards, and not after a split."""
        return self.total == 21 and len(self.cards) == 2 and not self.from_split

    @property
    def pair(self) -> bool:
        """Two cards of equal value."""
        return len(self.cards) == 2 and VALUE[self.cards[0].rank] == VALUE[self.cards[1].rank]


# A Hand's fields as a bare tuple, which is several times quicker to make and to take apart.
BareHand = tuple[tuple[Card, ...], int, bool, int, int, bool, bool, Outcome | None, int]


def hand_of(cards: Iterable[Card], bet_cents: int = 0, from_split: bool = False) -> Hand:
    """An unsettled hand holding these cards."""
    held = tuple(cards)
    total, soft = count(card.rank for card in held)
    return Hand(held, total, soft, bet_cents, from_split=from_split)


NO_HAND = hand_of(())
