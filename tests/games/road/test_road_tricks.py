"""The fine points of the swap and the peek."""

import pytest
from stacked_road import BUST, NATURAL, at_a_bet, midway, names, net, play

from blackjack.errors import IllegalMove


def held(run):
    return [names(hand.cards) for hand in run.view().hands]


@pytest.mark.parametrize(
    ("hand", "becomes"),
    [
        ("10 2 / 10 9 / 8 / swap", "10 8"),
        ("10 2 / 10 9 / 3 8 / hit swap", "10 2 8"),
        ("10 2 / 10 9 / 3 4 8 / swap swap swap", "10 8"),
        ("10 2 / 10 9 / K 8 / hit swap", "10 2 8"),
        ("10 2 / 10 9 / K Q 8 / hit swap swap", "10 2 8"),
        ("6 5 / 10 9 / 2 9 / double swap", "6 5 9"),
    ],
)
def test_a_swap_replaces_the_newest_card_and_costs_a_trick(hand, becomes):
    run = midway(hand, tricks=3)
    assert held(run) == [becomes] and run.view().road.tricks == 3 - hand.count("swap")


def test_play_goes_on_after_a_swapped_bust():
    assert net("10 2 / 10 9 / K 2 6 / hit swap hit stand") == 100


def test_a_swap_may_make_a_pair_or_a_natural():
    assert "split" in midway("8 2 / 10 9 / 8 / swap").view().legal
    assert net("A 2 / 10 9 / K / swap") == 150


def test_a_swapped_double_stays_doubled_and_takes_no_more_cards():
    assert midway("6 5 / 10 9 / 2 3 / double swap").view().legal == ("stand",)
    assert net("6 5 / 10 9 / 2 9 / double swap stand") == 200


@pytest.mark.parametrize(("hand", "why"), [("10 6 / 10 9 / K / hit", "bust"), ("6 5 / 10 9 / 2 / double", "doubled")])
def test_a_bust_or_a_double_pauses_only_while_a_trick_is_left(hand, why):
    run = midway(hand, tricks=1)
    assert run.view().legal == ("stand",) and "swap" in run.view().road.legal and run.view().hole
    for move in ("hit", "double", "split", "surrender"):
        with pytest.raises(IllegalMove, match=f"You have {why}"):
            run.play(move)
    assert net(hand, tricks=0) == net(f"{hand} stand", tricks=1) < 0


def test_the_last_trick_spent_on_another_bust_ends_the_hand():
    assert net("10 6 / 10 9 / K Q / hit swap", tricks=1) == -100


@pytest.mark.parametrize(("move", "card"), [("hit", "K"), ("double", "2")])
def test_the_pause_comes_before_the_next_split_hand_gets_its_card(move, card):
    run = midway(f"8 8 / 10 9 / 7 {card} 3 4 / split {move}")
    assert held(run) == [f"8 7 {card}", "8"] and run.view().turn == 0
    run.play("swap")
    run.play("stand")
    assert held(run) == ["8 7 3", "8 4"] and run.view().turn == 1


@pytest.mark.parametrize(
    ("hand", "charms"),
    [
        (NATURAL, ""),
        ("10 6 / A K", ""),
        ("10 6 / 10 9 / 5 / hit", ""),
        ("6 5 / 10 9 / K / double", ""),
        ("A A / 10 9 / 2 3 / split", ""),
        ("2 2 / 10 9 / 2 2 / hit hit", "clover"),
        ("2 2 / 10 9 / 2 2 / hit double", "clover spurs"),
    ],
)
def test_naturals_charlies_21_and_split_aces_never_pause(hand, charms):
    assert play(at_a_bet(charms, tricks=3), hand).road.tricks == 3


def test_a_peek_shows_the_hole_card_once_a_round_and_costs_a_trick():
    run = midway("8 8 / 10 9H / 2 3 / peek", tricks=3)
    assert (names(run.view().road.seen), run.view().road.tricks, names(run.view().dealer)) == ("9H", 2, "10")
    run.play("split")
    run.play("stand")
    assert names(run.view().road.seen) == "9H" and run.view().road.legal == ("swap",)
    with pytest.raises(IllegalMove, match="already"):
        run.play("peek")
    assert run.play("stand")[-1].road.seen == ()
    assert play(run, "10 9 / 10 9 / / peek stand").road.tricks == 1


def test_a_peek_may_follow_a_double_or_a_swapped_bust():
    for hand in ("6 5 / 10 9 / 2 / double", "10 6 / 10 9 / K 2 / hit swap"):
        assert "peek" in midway(hand).view().road.legal


@pytest.mark.parametrize(
    ("trick", "hand", "fields", "why"),
    [
        ("peek", BUST.removesuffix("stand"), {}, "too late"),
        ("peek", "10 6 / 10 9", {"dealer": "pip"}, "no card face down"),
        ("peek", "10 6 / 10 9", {"tricks": 0}, "no tricks left"),
        ("swap", "10 6 / 10 9", {"tricks": 0, "charms": "spectacles"}, "no tricks left"),
    ],
)
def test_a_trick_that_may_not_be_played_says_why(trick, hand, fields, why):
    run = midway(hand, **fields)
    assert trick not in run.view().road.legal
    with pytest.raises(IllegalMove, match=why):
        run.play(trick)


def test_tricks_carry_from_hand_to_hand_and_expire_with_the_stop():
    run = at_a_bet("periscope", bank_cents=255_000)
    fresh = run.view().road
    play(run, "10 2 / 10 9 / 9 / peek swap stand")
    assert (run.view().road.tricks, run.view().road.free_peeks) == (fresh.tricks - 1, fresh.free_peeks - 1)
    play(run, NATURAL)
    assert (run.state.stop, run.view().road.tricks, run.view().road.free_peeks) == (2, fresh.tricks, fresh.free_peeks)


def test_the_last_trick_is_not_wasted_on_a_peek_after_a_double():
    offered = [midway("6 5 / 10 9 / 2 / double", tricks=tricks).view().road.legal for tricks in (1, 2)]
    assert offered == [("swap",), ("peek", "swap")]
