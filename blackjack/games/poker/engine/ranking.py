"""What five cards make, and what the 9/6 pay table gives for it."""

from __future__ import annotations

from collections.abc import Sequence

from blackjack.cards import ACE, JACK, KING, QUEEN, Card

# Coins paid back for each coin of a five-coin bet, best first.
PAYS = {
    "royal flush": 800,
    "straight flush": 50,
    "four of a kind": 25,
    "full house": 9,
    "flush": 6,
    "straight": 4,
    "three of a kind": 3,
    "two pair": 2,
    "jacks or better": 1,
    "nothing": 0,
}
HIGH = frozenset((JACK, QUEEN, KING, ACE))
ROYAL = HIGH | {10}


def rank_pattern(ranks: Sequence[int], suited: bool) -> str:
    """The row of the pay table for five ranks, of one suit or not."""
    distinct = set(ranks)
    if len(distinct) == 5:
        if distinct == ROYAL:
            return "royal flush" if suited else "straight"
        if max(distinct) - min(distinct) == 4:
            return "straight flush" if suited else "straight"
        return "flush" if suited else "nothing"
    if len(distinct) == 4:
        return "jacks or better" if sum(ranks) - sum(distinct) in HIGH else "nothing"
    most = max(map(ranks.count, distinct))
    if len(distinct) == 3:
        return "three of a kind" if most == 3 else "two pair"
    return "four of a kind" if most == 4 else "full house"


def rank(cards: Sequence[Card]) -> str:
    ranks, suits = zip(*cards, strict=True)
    return rank_pattern(ranks, suits.count(suits[0]) == 5)
