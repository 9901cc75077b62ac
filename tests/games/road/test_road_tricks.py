"""The fine points of the sleeve and the peek."""

import pytest
from stacked_road import BUST, LOSS, NATURAL, WIN, at_a_bet, midway, names, nearly_there, net, play, steps_of

from blackjack.cards import PACK
from blackjack.errors import IllegalMove
from blackjack.games.road.rules import Run


def held(run):
    return [names(hand.cards) for hand in run.view().hands]


def sleeve(run):
    return names([run.view().road.sleeve])


def test_a_run_starts_with_an_ace_up_the_sleeve_and_two_peeks():
    road = Run(Run.begin(1)).view().road
    assert (road.sleeve.rank, road.tricks) == (1, 2)


@pytest.mark.parametrize(
    ("hand", "becomes", "kept"),
    [
        ("10 2 / 10 9 / / swap", "10 4", "2"),
        ("10 2 / 10 9 / 3 / hit swap", "10 2 4", "3"),
        ("10 2 / 10 9 / KH / hit swap", "10 2 4", "KH"),
        ("8 8 / 10 9 / 3 / split swap", "8 4", "3"),
    ],
)
def test_a_swap_exchanges_the_newest_card_with_the_sleeves_and_costs_nothing(hand, becomes, kept):
    run = midway(hand, sleeve="4S")
    assert (held(run)[0], sleeve(run)) == (becomes, kept)
    assert (run.view().road.tricks, run.view().bank_cents) == (2, run.state.bank_cents)


def test_the_card_given_up_is_held_into_later_hands_the_loan_and_later_stops():
    run = at_a_bet()
    play(run, "9 5H / 10 9 / / swap stand")
    play(run, LOSS)
    run.play("fold")
    run.play("yes")
    play(nearly_there(run), WIN)
    run.play("nothing")
    steps_of(run, "10 2 / 10 9 / / swap")
    assert (held(run), sleeve(run), run.state.stop) == (["10 5H"], "2", 2)


def test_there_is_one_swap_in_a_round_split_or_not_and_another_in_the_next():
    run = midway("8 8 / 10 9 / 3 4 / split swap stand")
    assert run.view().turn == 1 and "swap" not in run.view().road.legal
    with pytest.raises(IllegalMove, match="no swap left"):
        run.play("swap")
    run.play("stand")
    assert play(run, "10 2 / 10 9 / / swap stand").road.used == ("swap",)


def test_the_sleeves_card_is_on_top_of_the_packs_own_and_a_swap_draws_nothing():
    assert sorted(at_a_bet(sleeve="AS")._cards()) == sorted(PACK)
    assert held(midway("2 3 / 10 9 / 4 5 / swap hit")) == ["2 A 4"]
    assert midway("2 3 / 10 9 / / swap").view().unseen == midway("2 3 / 10 9").view().unseen


def test_play_goes_on_after_a_swapped_bust():
    assert net("10 2 / 10 9 / K 7 / hit swap hit stand") == 100


def test_a_swap_may_make_a_pair_and_leaves_the_first_moves_open():
    assert set(midway("8 2 / 10 9 / / swap", sleeve="8S").view().legal) == {
        *("hit", "stand", "double", "split", "surrender")
    }


def test_a_swap_that_makes_the_first_two_cards_21_is_a_blackjack():
    assert net("K 2 / 10 9 / / swap") == net("A 2 / 10 6 / 5 / swap", sleeve="QS") == 150
    assert net("5 5 / 10 9 / 2 / hit swap") == 100
    assert net("K K / 10 9 / 2 9 / split swap stand") == 100


def test_a_swapped_double_stays_doubled_and_takes_no_more_cards():
    assert net("6 5 / 10 9 / 2 / double swap", sleeve="9S") == 200
    assert net("6 5 / 10 9 / 2 / double swap", sleeve="3S") == -200


@pytest.mark.parametrize(
    ("hand", "up_the_sleeve", "charms", "pauses"),
    [
        ("10 6 / 10 9 / K / hit", "5", "", True),
        ("10 6 / 10 9 / K / hit", "6", "", False),
        ("10 6 / 10 9 / K / swap hit", "5", "", False),
        ("10 2 / 10 9 / K / swap hit", "6", "rabbit", True),
        ("6 5 / 10 9 / 4 / double", "5", "", True),
        ("6 5 / 10 9 / 4 / double", "4", "", False),
        ("6 5 / 10 9 / 4 / double", "3", "", False),
        ("6 4 / 10 9 / K / double", "A", "", True),
        ("10 2 / 10 9 / 4 / double", "K", "", False),
        ("10 2 / 10 9 / K / double", "2", "", True),
        ("6 5 / 10 9 / 6 / double", "7", "crown", False),
        ("6 5 / 10 9 / 7 / double", "6", "crown", True),
        ("A A / 10 9 / 5 K / split", "6", "", True),
        ("A A / 10 9 / K 5 / split", "6", "", True),
        ("A A / 10 9 / 5 5 / split", "4", "", False),
        ("10 6 / 10 9 / 5 / hit", "2", "", False),
        ("2 2 / 10 9 / 2 2 / hit hit", "K", "clover", False),
        (NATURAL, "2", "", False),
        ("10 6 / A K", "5", "", False),
    ],
)
def test_a_closed_hand_waits_only_for_a_swap_that_would_better_it(hand, up_the_sleeve, charms, pauses):
    run = at_a_bet(charms, sleeve=f"{up_the_sleeve}S")
    steps_of(run, hand)
    assert bool(run.round) == pauses
    if pauses:
        assert run.view().legal == ("stand",) and "swap" in run.view().road.legal and run.view().hole
        for move in ("hit", "double", "split", "surrender"):
            with pytest.raises(IllegalMove, match="no more cards"):
                run.play(move)


def test_standing_at_a_pause_takes_the_loss_and_keeps_the_sleeve():
    run = at_a_bet()
    assert (play(run, BUST).mark, sleeve(run)) == ("L", "A")


@pytest.mark.parametrize(("move", "card"), [("hit", "K"), ("double", "2")])
def test_the_pause_comes_before_the_next_split_hand_gets_its_card(move, card):
    run = midway(f"8 8 / 10 9 / 7 {card} 4 / split {move}", sleeve="6S")
    assert held(run) == [f"8 7 {card}", "8"] and run.view().turn == 0
    run.play("swap")
    assert held(run) == ["8 7 6", "8 4"] and run.view().turn == 1


def test_a_peek_shows_the_hole_card_once_a_round_and_uses_up_a_peek():
    run = midway("8 8 / 10 9H / 2 3 / peek")
    assert (names(run.view().road.seen), run.view().road.tricks, names(run.view().dealer)) == ("9H", 1, "10")
    run.play("split")
    run.play("stand")
    assert names(run.view().road.seen) == "9H" and run.view().road.legal == ("swap",)
    with pytest.raises(IllegalMove, match="already"):
        run.play("peek")
    assert run.play("stand")[-1].road.seen == ()
    assert play(run, "10 9 / 10 9 / / peek stand").road.tricks == 0


def test_a_peek_may_follow_a_double_or_a_swapped_bust():
    for hand in ("6 5 / 10 9 / 2 / double", "10 6 / 10 9 / K / hit swap"):
        assert "peek" in midway(hand, sleeve="3S").view().road.legal


@pytest.mark.parametrize(
    ("hand", "fields", "why"),
    [
        (BUST.removesuffix("stand"), {}, "too late"),
        ("10 6 / 10 9", {"dealer": "pip"}, "no card face down"),
        ("10 6 / 10 9", {"peeks": 0}, "no peeks left"),
    ],
)
def test_a_peek_that_may_not_be_taken_says_why(hand, fields, why):
    run = midway(hand, **fields)
    assert "peek" not in run.view().road.legal
    with pytest.raises(IllegalMove, match=why):
        run.play("peek")


@pytest.mark.parametrize("used", [0, 1])
def test_each_stop_has_two_peeks_whatever_was_left_of_the_last(used):
    run = nearly_there(at_a_bet())
    play(run, f"10 10 / 10 9 / / {'peek ' * used} stand")
    run.play("nothing")
    assert (run.state.stop, run.view().road.tricks) == (2, 2)
