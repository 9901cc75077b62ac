"""The ranking of poker hands, against the known counts of five-card hands and against PokerKit."""

from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from blackjack import Card, Deck, poker_hand
from blackjack.cards import PACK
from blackjack.games.poker.rules import SHAPES, distinct_deals


def hand(text):
    return poker_hand([Card.parse(word) for word in text.split()])


def test_the_five_card_hands_come_as_often_as_combinatorics_says():
    counts, values = Counter(), set()
    for cards, deals in (deal for shape in SHAPES for deal in distinct_deals(shape)):
        counts[poker_hand(cards).name] += deals
        values.add(poker_hand(cards))
    assert counts == {
        "straight flush": 40,
        "four of a kind": 624,
        "full house": 3_744,
        "flush": 5_108,
        "straight": 10_200,
        "three of a kind": 54_912,
        "two pair": 123_552,
        "pair": 1_098_240,
        "high card": 1_302_540,
    }
    assert len(values) == 7_462


@pytest.mark.parametrize(
    "cards, name, ranks",
    [
        ("AS 2H 3D 4C 5S KH KD", "straight", (5, 4, 3, 2, 1)),
        ("QS KH AD 2C 3S", "high card", (14, 13, 12, 3, 2)),
        ("9S 9H 5D 5C 3S 3H 2D", "two pair", (9, 9, 5, 5, 3)),
        ("9S 9H 5D 5C 3S 3H KD", "two pair", (9, 9, 5, 5, 13)),
        ("9S 9H 9D 5C 5S 5H KD", "full house", (9, 9, 9, 5, 5)),
        ("2S 2H 2D 2C 5S 5H KD", "four of a kind", (2, 2, 2, 2, 13)),
        ("2S 3S 4S 5S 6H 9S 7D", "flush", (9, 5, 4, 3, 2)),
        ("2S 3S 4S 5S 6S AS 7D", "straight flush", (6, 5, 4, 3, 2)),
        ("AS AH", "pair", (14, 14)),
        ("7S", "high card", (7,)),
    ],
)
def test_the_awkward_hands(cards, name, ranks):
    assert (hand(cards).name, hand(cards).ranks) == (name, ranks)


@given(st.lists(st.sampled_from([card for card in PACK if card.rank < 8]), min_size=5, max_size=10, unique=True))
def test_many_cards_are_worth_their_best_five(cards):
    assert poker_hand(cards) == max(map(poker_hand, combinations(cards, 5)))


def test_pokerkit_puts_hands_in_the_same_order():
    pokerkit = pytest.importorskip("pokerkit")
    hands = sorted((Deck(seed).deal(7) for seed in range(1500)), key=poker_hand)
    theirs = [
        pokerkit.StandardHighHand.from_game("".join(map(str, cards)).replace("10", "T").translate(SMALL))
        for cards in hands
    ]
    for at in range(len(hands) - 1):
        assert theirs[at] <= theirs[at + 1]
        assert (theirs[at] == theirs[at + 1]) == (poker_hand(hands[at]) == poker_hand(hands[at + 1]))


SMALL = str.maketrans("SHDC", "shdc")
