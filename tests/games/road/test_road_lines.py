"""The road in line mode."""

import re

import pytest
from road_sittings import answers_to_the_end, edit_road, nearly, new_road, saved

from blackjack.games.road.charms import CHARMS
from blackjack.games.road.rules import FEATS, Run

pytestmark = pytest.mark.usefixtures("fixed_road")


@pytest.fixture
def hand(cli):
    """A function that plays a first hand on these cards, with no house rule or charm to get in the way."""

    def is_plain(run):
        return run.dealers[0] == "paloma" and "rabbit" in run.offer

    seed = next(seed for seed in range(999) if is_plain(Run.begin(seed)))
    return lambda cards, *typed, charms="": (
        cli("road", "--seed", seed, "--cards", cards, "--charms", charms, typed=["rabbit", "100", *typed]).out
    )


def test_a_whole_run_asks_nothing_else_and_ends_with_status_0(cli):
    road = new_road()
    status, out, err = cli("road", typed=[*answers_to_the_end(road), "left over"])
    assert (status, err) == (0, "") and "left over" not in out and "Saved." not in out
    assert out.count(" quits! ") == road.state.beaten and road.code in out and "Answer " not in out
    assert ("You are out of" in out.rpartition("Dealer shows")[2]) == (road.state.stage == "lost")


def test_a_win_tells_what_it_earned_and_the_next_run_is_a_rung_up(cli, home):
    cli("road", typed=["1"])
    edit_road(home, lambda road: road["run"]["state"].update(nearly(5), bank_cents=2_000_000))
    out = cli("road", typed=["", "stand"]).out
    assert "You beat all five on rung 1" in out and out.count("FEAT! ") > 1 and "Earned: Rung 2" in out
    assert "Rung 2:" in cli("road").out


def test_t_gives_a_tip_at_a_pick_a_bet_a_move_and_a_loan(cli):
    out = cli("road", "--seed", 1, "--cards", "K 9 K 9", typed=["t", "1", "t", "", "t", "s", "fold", "t"]).out
    assert re.findall(r": t\n(\w+)", out) == ["Take", "Bet", "Stand", "Borrow"]


@pytest.mark.parametrize(("peek", "swap"), [("peek", "swap"), ("K", "W")])
def test_a_peek_and_a_swapped_bust_are_told(hand, peek, swap):
    out = hand("KS KC 6S 9H QD 4C", peek, "hit", swap, "stand")
    assert re.search(
        r"(?s)hole card is 9H.*Bust with 26[^\n]*take the loss, or s\[W\]ap:.*QD goes up.*4C.*You win \$100", out
    )
    assert "9H" not in out.partition("You peek")[0]


def test_a_split_lists_its_hands_and_what_the_charms_paid(hand):
    out = hand("9S KC 9H 8H KS QS", "split", "stand", "stand", charms="scissors")
    assert "Hand 2, 9H QS: win" in out and "Scissors: +$" in out


def test_a_wrong_answer_is_told_what_would_do_and_changes_nothing(cli, home):
    cli("road")
    for wrong, told, right in [
        (["", "4", "swap"], "Answer 1, 2 or 3.", ["1"]),
        (["swap", "k", "hit"], "There is no hand to play.", []),
        (["49"], "The smallest bet is $50.", [""]),
        (["x", "", "50"], "That is not a move. Answer hit, stand", []),
        (["fold"], "You can fold only at a bet.", ["surrender", "fold"]),
        (["", "1", "stand"], "Answer yes or no.", []),
    ]:
        before = saved(home)["road"]
        assert cli("road", typed=wrong).out.count(told) == len(wrong) and saved(home)["road"] == before
        cli("road", typed=right)


def test_the_bet_starts_at_the_most_and_then_stays_as_chosen(hand):
    out = hand("K K K 9", "stand")
    assert re.findall(r"Bet \[\$(\d+)\]", out) == ["400", "100"]


def test_whoever_bets_the_most_follows_a_climbing_limit(cli, home):
    cli("road", typed=["1"])
    edit_road(home, lambda road: road["run"]["state"].update(dealers=["tortoise"] * 5))
    first, second = re.findall(r"Bet \[\$(\d+)\]", cli("road", typed=["all", "surrender"]).out)
    assert int(first) < int(second)


def test_g_leads_away_in_mid_hand_and_back_to_the_same_hand(cli, home):
    out = cli("road", typed=["1", "", "peek", "g", "1", "g", "road"]).out
    before, _, after = out.partition("BLACKJACK.")
    assert "Your run on the road is unfinished" in after and out.endswith("Saved. To carry on, run: blackjack road\n")
    assert re.search(r"\n(.*): g\n", before)[1] in after and saved(home)["road"]["run"]["moves"] == ["bet 400", "peek"]


def test_a_practice_run_waits_too(hand):
    assert hand("KS KC 6S 9H", "g 1", "g road").count("You have KS 6S") == 2


def test_coming_back_in_mid_hand_tells_the_hands_number_the_tricks_and_the_peek(cli):
    hole = re.search(r"hole card is \w+", cli("road", typed=["1", "", "peek"]).out)[0]
    out = cli("road").out
    assert hole in out and re.search(r"Hand 1 of \d+\..* You have \d tricks", out)


def test_the_run_that_was_reached_from_the_table_ends_there(cli):
    out = cli(typed=["g road", "1", "fold", "no"]).out
    assert out.count("BLACKJACK.") == 2 and "stopped you" in out


def test_folding_with_no_loan_left_says_so(cli):
    assert cli("road", typed=["1", "fold", "yes", "fold"]).out.count("You gave up this stop.") == 2


def test_the_instructions_and_the_feats_can_be_asked_for(hand):
    out = " ".join(hand("K K K 9", "?", "feats").split())
    assert out.count(CHARMS["rabbit"].text) == 2 and all(feat.text in out for feat in FEATS.values())
