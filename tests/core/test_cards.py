from collections import Counter

import pytest

from blackjack import Card, Deck, Shoe
from blackjack.cards import PACK, pick_cards
from blackjack.money import dollars, read_dollars, signed


def test_a_dealt_card_leaves_the_deck():
    deck = Deck()
    hands = [deck.deal(13) for _ in range(4)]
    assert len(deck) == 0
    assert sorted(card for hand in hands for card in hand) == sorted(PACK)
    with pytest.raises(IndexError):
        deck.draw()
    deck.shuffle()
    assert len(deck) == 52


def test_dealing_too_many_deals_none():
    deck = Deck()
    with pytest.raises(IndexError):
        deck.deal(53)
    assert len(deck) == 52


def test_a_shoe_holds_whole_decks_with_a_stacked_top():
    cards = Shoe(3, top="AS as A♠ 10").deal(156)
    assert [str(card) for card in cards[:3]] == ["AS"] * 3
    assert cards[3].rank == 10
    assert set(Counter(cards).values()) == {3}


def test_a_seed_means_the_same_everywhere():
    assert " ".join(map(str, Deck(1).deal(8))) == "9S 7S 6H 5H 2D 9D KS KC"


def test_a_shuffle_does_not_depend_on_how_far_the_last_was_dealt():
    one, other = Shoe(2, seed=5), Shoe(2, seed=5)
    one.deal(70)
    one.shuffle()
    other.shuffle()
    assert one.deal(104) == other.deal(104)


def test_every_card_is_as_likely_in_every_place():
    deck, tops, bottoms = Deck(3), Counter(), Counter()
    for _ in range(5200):
        cards = deck.deal(52)
        tops[cards[0]] += 1
        bottoms[cards[-1]] += 1
        deck.shuffle()
    for seen in (tops, bottoms):
        assert sum((seen[card] - 100) ** 2 / 100 for card in PACK) < 88  # chi-squared, 51 degrees, p = 0.001


def test_stacked_cards_outlast_a_shuffle():
    deck = Deck(top="2S 3S 4S")
    deck.draw()
    deck.shuffle()
    assert [str(card) for card in deck.deal(2)] == ["3S", "4S"]


@pytest.mark.parametrize("text", ["10H", "th", "T♥", " 10h ", "10♡", "10♥\ufe0f"])
def test_cards_are_read_as_people_type_them(text):
    assert str(Card.parse(text)) == "10H"


@pytest.mark.parametrize("text", ["", "1H", "11S", "H", "AX", "A"])
def test_what_is_no_card_is_refused(text):
    with pytest.raises(ValueError):
        Card.parse(text)


def test_a_bare_rank_leaves_named_suits_alone():
    assert str(pick_cards("A, AS,AH AD")[0]) == "AC"
    with pytest.raises(ValueError, match="too many of A"):
        pick_cards("A A A A A")


def test_money_is_written_exactly():
    assert [dollars(3750), dollars(100000), dollars(-1250), signed(500)] == ["$37.50", "$1,000", "-$12.50", "+$5"]


@pytest.mark.parametrize("text", ["1000", "$1,000", " $ 1000 ", "1,000.00", "01000", "1000$"])
def test_money_is_read_as_people_type_it(text):
    assert read_dollars(text) == 1000


@pytest.mark.parametrize("text", ["nan", "-5", "1e3", "12.5", "1,00", "1.000", "1_000", "²", "9" * 5000, ""])
def test_what_is_not_whole_dollars_is_refused(text):
    with pytest.raises(ValueError, match=r"whole number|that much"):
        read_dollars(text)


def test_dealing_several_cards_is_drawing_each():
    together, singly = (Deck(1, "AS KS 2H") for _ in range(2))
    for count in (2, 0, 4, -1, 46):
        assert together.deal(count) == [singly.draw() for _ in range(count)]
