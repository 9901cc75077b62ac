"""The exact value of each of the 32 holds, without dealing out a single draw.

Let T(cards) be the total paid over every five-card hand that contains those cards. It depends only on their ranks
and on whether they share a suit, so there are few to work out. A hold draws from the hands that contain the held
cards and none of the discards, and inclusion-exclusion over the discards gives their total from the 32 values of T.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, combinations_with_replacement, product
from math import comb, factorial, prod
from operator import truediv

from blackjack.cards import SUITS, Card
from blackjack.games.poker.engine.ranking import PAYS, rank_pattern

RANKS = range(1, 14)
HOLDS = range(32)
DEALS = comb(52, 5)

# A pattern counts each rank in three bits of one int.
_ONE_OF_RANK = [1 << 3 * rank for rank in range(14)]
_DRAWS = [comb(47, 5 - mask.bit_count()) for mask in HOLDS]
_WITH_AND_WITHOUT = [(mask | bit, mask) for bit in (1, 2, 4, 8, 16) for mask in HOLDS if not mask & bit]

_by_rank: dict[int, int] = {}
_by_flush: dict[int, int] = {}


def _rank_total(pattern: int, ranks: tuple[int, ...]) -> int:
    """T for cards of these ranks, if flushes counted for nothing."""
    if len(ranks) == 5:
        total = PAYS[rank_pattern(ranks, False)]
    else:
        total = 0
        for rank in RANKS:
            if left := 4 - (pattern >> 3 * rank & 7):
                known = _by_rank.get(pattern + _ONE_OF_RANK[rank])
                total += left * (_rank_total(pattern + _ONE_OF_RANK[rank], (*ranks, rank)) if known is None else known)
        total //= 5 - len(ranks)  # each hand was reached once by each of its other cards
    _by_rank[pattern] = total
    return total


def _flush_total(pattern: int, ranks: tuple[int, ...]) -> int:
    """What flushes in one suit add to T, for cards of that suit."""
    if pattern not in _by_flush:
        if len(ranks) == 5:
            _by_flush[pattern] = PAYS[rank_pattern(ranks, True)] - PAYS[rank_pattern(ranks, False)]
        else:
            others = (_flush_total(pattern + _ONE_OF_RANK[rank], (*ranks, rank)) for rank in RANKS if rank not in ranks)
            _by_flush[pattern] = sum(others) // (5 - len(ranks))
    return _by_flush[pattern]


def hold_values(cards: Sequence[Card]) -> list[float]:
    """The coins paid back for each coin, for each hold. A hold is a mask, with bit 0 for the first card."""
    if 0 not in _by_flush:  # the last to be filled
        _rank_total(0, ())
        _flush_total(0, ())
    patterns, suits = [0], [0]
    for rank, suit in cards:
        one, mark = _ONE_OF_RANK[rank], 1 << SUITS.index(suit)
        patterns += [pattern + one for pattern in patterns]
        suits += [marks | mark for marks in suits]
    totals = [  # ``marks`` has a bit for each suit held, and with two or more there can be no flush
        _by_rank[pattern] + (0 if marks & (marks - 1) else _by_flush[pattern])
        for pattern, marks in zip(patterns, suits, strict=True)
    ]
    totals[0] += 3 * _by_flush[0]  # with nothing held, a flush may come in any suit
    for larger, smaller in _WITH_AND_WITHOUT:
        totals[smaller] -= totals[larger]
    return list(map(truediv, totals, _DRAWS))


def best_first(values: Sequence[float]) -> list[int]:
    """The holds in order of value. Of equals, the one that keeps more comes first."""
    return sorted(HOLDS, key=lambda mask: (-values[mask], -mask.bit_count(), mask))


def distinct_deals() -> Iterator[tuple[list[Card], int]]:
    """One of each deal that differs by more than the names of its suits, and how many deals it stands for."""
    for shape in ((5,), (4, 1), (3, 2), (3, 1, 1), (2, 2, 1), (2, 1, 1, 1)):
        choices = [
            combinations_with_replacement(combinations(RANKS, size), suits) for size, suits in Counter(shape).items()
        ]
        for groups in product(*choices):
            held = [ranks for group in groups for ranks in group]
            alike = prod(factorial(held.count(ranks)) for ranks in set(held)) * factorial(4 - len(held))
            yield [Card(rank, suit) for suit, ranks in zip(SUITS, held, strict=False) for rank in ranks], 24 // alike


DISTINCT_DEALS = 134_459


def best_return() -> Iterator[float]:
    """The return under best play, summed deal by deal: the last of its DISTINCT_DEALS values is the answer."""
    total = 0.0
    for cards, deals in distinct_deals():
        total += deals * max(hold_values(cards))
        yield total / DEALS
