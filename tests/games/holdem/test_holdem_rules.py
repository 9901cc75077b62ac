"""Hold'em's rules, with PokerKit as the referee, and its bots."""

from collections import Counter
from random import Random

import pytest

from blackjack import Card, Deck, simulate
from blackjack.card_game import Round
from blackjack.games.holdem.bots import Rock, Sharp, chance_to_win
from blackjack.games.holdem.rules import Holdem

STACK = 100


def for_pokerkit(cards):
    return "".join(str(card)[:-1].replace("10", "T") + card.suit.lower() for card in cards)


def test_pokerkit_referees_random_hands():
    """PokerKit's player 1 has the button. Its cap leaves out the big blind, so it allows a fifth bet at first."""
    pokerkit = pytest.importorskip("pokerkit")
    by_hand = (pokerkit.Automation.HOLE_DEALING, pokerkit.Automation.BOARD_DEALING, pokerkit.Automation.CARD_BURNING)
    automations = tuple(each for each in pokerkit.Automation if each not in by_hand)
    table, chooser, seen = pokerkit.FixedLimitTexasHoldem(automations, True, 0, (1, 2), 2, 4), Random(1), Counter()
    for seed in range(1000):
        ours, theirs = Holdem(Deck(seed)), table(STACK, 2)
        for seat in (1, 0):
            theirs.deal_hole(for_pokerkit(ours.view(seat)["cards"]))
        while (seat := ours.turn()) is not None:
            view = ours.view(seat)
            if theirs.can_burn_card("??"):
                theirs.burn_card("??")
                theirs.deal_board(for_pokerkit(view["board"][len(theirs.board_cards) :]))
            assert (seat, view["to_call"], view["pot"]) == (
                1 - theirs.actor_index,
                theirs.checking_or_calling_amount,
                theirs.total_pot_amount,
            )
            has_four_bets = not view["board"] and max(theirs.bets) == 8
            allowed = {
                "fold": theirs.can_fold(),
                "call": True,
                "raise": theirs.can_complete_bet_or_raise_to() and not has_four_bets,
            }
            assert ours.legal() == [move for move in allowed if allowed[move]]
            if "raise" not in ours.legal():
                seen[f"capped with {len(view['board'])}"] += 1
            move = chooser.choices(ours.legal(), [1 if move == "fold" else 12 for move in ours.legal()])[0]
            ours.play(move)
            {"fold": theirs.fold, "call": theirs.check_or_call, "raise": theirs.complete_bet_or_raise_to}[move]()
        assert not theirs.status and ours.payoffs() == theirs.payoffs[::-1]
        seen["fold" if move == "fold" else "split" if ours.payoffs() == [0, 0] else "showdown"] += 1
    assert len(seen) == 7 and min(seen.values()) > 15, seen


def played(moves, cards=""):
    hand = Round(Holdem, 1, 0, cards)
    for move in moves.split():
        hand.play(move)
    return hand


def test_the_rivals_cards_are_seen_only_at_a_showdown():
    assert played("call " * 7, "AS AH KS KH").view(0).rival == [None, None]
    assert played("raise fold", "AS AH KS KH").view(0).rival == [None, None]
    assert played("call " * 8, "AS AH KS KH").view(0).rival == [Card(13, "S"), Card(13, "H")]


def test_neither_the_view_nor_the_observation_depends_on_hidden_cards():
    one, other = (
        played("raise call call", f"AS AH {rest}") for rest in ("KS KH 2C 3C 4C 9D 9H", "7D 2D 2C 3C 4C JS JD")
    )
    assert one.view(0) == other.view(0) and one.observe(0) == other.observe(0) and one.observe(1) != other.observe(1)
    assert one.view(0).betting == [["raise", "call"], ["call"]]


# The figures are the well-known ones for a showdown against one random hand, as any equity calculator gives them.
@pytest.mark.parametrize(
    "cards, board, chance", [("AS AH", "", 0.852), ("7S 2H", "", 0.346), ("2C 3D", "AS KS QS JS 10S", 0.5)]
)
def test_the_chance_against_a_random_hand(cards, board, chance):
    cards, board = (frozenset(map(Card.parse, text.split())) for text in (cards, board))
    assert chance_to_win(cards, board, 10_000) == pytest.approx(chance, abs=0.01)


@pytest.mark.parametrize("rival", ["random", "caller", "rock"])
def test_the_sharp_wins_beyond_the_margin(rival):
    assert simulate(["sharp", rival], 1500, game="holdem", seed=2).pairs[0].better == "sharp"


def test_the_sharp_bluffs_sometimes_and_the_rock_never():
    hopeless = played("call call", "AS AH 2C 3D 9H JS KD").view(1)
    assert 20 < sum(Sharp(seed).play(hopeless) == "raise" for seed in range(100)) < 60
    assert {Rock(seed).play(hopeless) for seed in range(100)} == {"call"}


@pytest.mark.parametrize(
    "cards, moves, move",
    [
        ("JC 3D", "call call", "raise"),
        ("JC 3D", "raise raise raise call raise raise", "call"),
        ("2C 3D", "call call call raise", "fold"),
    ],
)
def test_the_sharp_bets_a_pair_respects_raises_and_folds_a_hopeless_hand(cards, moves, move):
    assert Sharp(0).play(played(moves, f"AS AH {cards} 9H JS KD").view(1)) == move
