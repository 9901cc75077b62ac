"""The ranking of poker hands, for video poker, hold'em and any other game that wants it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from blackjack.cards import ACE, SUITS, Card

HIGH_ACE = 14
HIGH_CARD, PAIR, TWO_PAIR, THREE_OF_A_KIND, STRAIGHT, FLUSH, FULL_HOUSE, FOUR_OF_A_KIND, STRAIGHT_FLUSH = range(9)
_NAMES = "high card, pair, two pair, three of a kind, straight, flush, full house, four of a kind, straight flush"


class PokerHand(NamedTuple):
    """The value of five cards. The better of two hands is the greater."""

    level: int  # from HIGH_CARD up to STRAIGHT_FLUSH
    ranks: tuple[int, ...]  # in the order in which they count; an ace is 14, except in the lowest straight

    @property
    def name(self) -> str:
        return _NAMES.split(", ")[self.level]


def poker_hand(cards: Sequence[Card]) -> PokerHand:
    """The best hand that any five of these cards make. Fewer than five make no straight or flush."""
    ranks, suits = zip(*sorted(cards), strict=True)
    best = hand_of_ranks(ranks, False)
    for suit in SUITS:
        if suits.count(suit) >= 5:
            best = max(best, hand_of_ranks(tuple(sorted(card.rank for card in cards if card.suit == suit)), True))
    return best


@lru_cache(maxsize=4096)
def hand_of_ranks(ranks: tuple[int, ...], suited: bool) -> PokerHand:
    """The best hand among cards of these ranks. If ``suited``, they are five or more of one suit."""
    high_first = sorted((HIGH_ACE if rank == ACE else rank for rank in ranks), reverse=True)
    straight = _straight(high_first)
    if suited:
        return PokerHand(STRAIGHT_FLUSH, straight) if straight else PokerHand(FLUSH, tuple(high_first[:5]))
    grouped = sorted(high_first, key=high_first.count, reverse=True)
    most = grouped.count(grouped[0])
    has_second_pair = most < len(grouped) and grouped.count(grouped[most]) > 1
    if most >= 4:
        level, matched = FOUR_OF_A_KIND, 4
    elif most == 3 and has_second_pair:
        level, matched = FULL_HOUSE, 5
    elif straight:
        return PokerHand(STRAIGHT, straight)
    elif most == 3:
        level, matched = THREE_OF_A_KIND, 3
    elif most == 2:
        level, matched = (TWO_PAIR, 4) if has_second_pair else (PAIR, 2)
    else:
        level, matched = HIGH_CARD, 0
    kickers = sorted(grouped[matched:], reverse=True)
    return PokerHand(level, (*grouped[:matched], *kickers[: 5 - matched]))


def _straight(high_first: list[int]) -> tuple[int, ...]:
    """The highest five ranks in a row; none if there are no such five."""
    ranks = [*dict.fromkeys(high_first), ACE] if HIGH_ACE in high_first else [*dict.fromkeys(high_first)]
    return next((tuple(ranks[at : at + 5]) for at in range(len(ranks) - 4) if ranks[at] - ranks[at + 4] == 4), ())
