import pickle

import pytest

from blackjack import Action, IllegalMove, Outcome, Rules, Table
from blackjack.view import StepKind


def test_seats_are_dealt_and_play_in_order():
    table = Table(banks_cents=[10000] * 3, cards="2S 3S 9S 4S 5S KS")
    view = table.deal([5, None, 10])
    assert [(hand.seat, [str(card) for card in hand.cards]) for hand in view.hands] == [
        (0, ["2S", "4S"]),
        (2, ["3S", "5S"]),
    ]
    assert (view.seat, table.act(Action.STAND).seat) == (0, 2)


def test_a_natural_beats_a_drawn_21_and_the_dealers_charlie():
    for rules, draws in ((Rules(), "2 10 7"), (Rules(charlie="both"), "2 2 2 2")):
        table = Table(rules, [10000] * 2, cards=f"A 10 2 K 10 {draws}")
        table.deal([10, 10])
        assert [hand.outcome for hand in table.act(Action.STAND).hands] == [Outcome.BLACKJACK, Outcome.LOSE]


def test_the_dealer_turns_his_card_but_does_not_draw_after_a_bust():
    table = Table(cards="10 2 10 3 10")
    table.deal([10])
    assert len(table.act(Action.HIT).dealer) == 2


@pytest.mark.parametrize("bets", [[4], [2001], [10.0], [True], ["10"], [None], [], [10, 10]])
def test_a_bad_bet_changes_nothing(bets):
    table = Table()
    before = table.view()
    with pytest.raises(IllegalMove):
        table.deal(bets)
    assert table.view() == before


@pytest.mark.parametrize("move", [Action.SPLIT, Action.INSURE, None, "fold", 3, [Action.HIT]])
def test_a_bad_move_says_why_and_changes_nothing(move):
    table = Table(cards="10 9 6 8")
    before = table.deal([10])
    with pytest.raises(IllegalMove, match=r"\w+ .*\."):
        table.act(move)
    assert table.view() == before


def test_views_do_not_depend_on_the_hole_card():
    views = [Table(cards=f"10S 9S 6S {hole}", seed=seed).deal([10]) for seed, hole in enumerate(("2H", "KD"))]
    assert pickle.dumps(views[0]) == pickle.dumps(views[1])
    assert sum(views[0].unseen) == 312 - 3


@pytest.mark.parametrize(("penetration", "left"), [(0, 52), (0.07, 52), (0.08, 48)])
def test_the_shuffle_comes_once_the_penetration_is_reached(penetration, left):
    table = Table(Rules(decks=1, penetration=penetration), cards="10 10 10 10")
    table.deal([10])
    assert sum(table.act(Action.STAND).unseen) == left


def test_a_dry_shoe_goes_on_with_the_discards():
    table = Table(Rules(decks=1, penetration=0.9, insurance=False), [10**6] * 5)
    table.seek(1, 0, 46)
    table.take_steps()
    view = table.deal([5] * 5)
    assert StepKind.RESTOCK in [step.kind for step in table.take_steps()]
    shown = [card for hand in view.hands for card in hand.cards] + list(view.dealer)
    assert len(set(shown)) == len(shown)
    assert sum(view.unseen) == 52 - len(shown)


def test_a_dry_shoe_with_no_discards_goes_on_with_a_fresh_deck():
    cards = "2 3 4 5 6 7 " * 2 + "2 2 K K K K Q Q Q Q 3 3 J J J J 10 10 10 10 4 4"
    table = Table(Rules(decks=1, insurance=False), [10**6] * 5, seed=0, cards=cards)
    table.take_steps()
    view = table.deal([5] * 5)
    while view.legal:
        view = table.act(Action.SPLIT if Action.SPLIT in view.legal else Action.HIT)
    assert StepKind.RESTOCK in [step.kind for step in table.take_steps()]
    assert all(hand.outcome for hand in view.hands)
    assert sum(view.unseen) == 52


@pytest.mark.parametrize(
    "changes",
    [
        {"decks": 9},
        {"decks": True},
        {"pays": "2:1"},
        {"penetration": float("nan")},
        {"peek": 1},
        {"dealer_stands": 16, "hit_soft_17": True},
    ],
)
def test_rules_are_validated(changes):
    with pytest.raises(ValueError):
        Rules(**changes)


@pytest.mark.parametrize("rules", [Rules(), Rules(decks=1, penetration=0.9, pays="6:5"), Rules.table("loadstar")])
def test_a_table_plays_the_same_whether_or_not_it_records_steps(rules):
    quick, recording = (Table(rules, [10**7], seed=1) for _ in range(2))
    recording.take_steps()
    for number in range(2000):
        view = quick.deal([7])
        assert view == recording.deal([7])
        while view.legal:
            move = view.legal[number % len(view.legal)]
            view = quick.act(move)
            assert view == recording.act(move)
