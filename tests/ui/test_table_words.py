"""What the table and the dealer say agrees with what happened."""

import re

import pytest
from sittings import sit

from blackjack import Action, Rules, Table, cast, words
from blackjack.ui import dealer, tips

SURELY_WRONG = ("doubled 20", "wild double", "split tens")


def finished(cards, moves):
    table = Table(cards=cards)
    view = table.deal([100])
    for move in moves.split():
        view = table.act(Action(move))
    assert not view.legal
    return view


def test_the_dealer_judges_a_move_only_when_it_is_surely_wrong():
    sayings = {**cast.load("dealer_at_blackjack").lines, **cast.load("house_dealer").lines}
    lines = [line for occasion in sayings.keys() - SURELY_WRONG for line in sayings[occasion]]
    judging = re.compile(r"\bWrong\b|\bwise\b|mistake|well played|shouldn't", re.I)
    assert [line for line in lines if judging.search(line)] == ["You can hardly go wrong. Yet."]
    assert dealer.at_result(finished("6 6 5 10 2 4", "double"), 0) == ["double lost"]


def test_he_speaks_of_a_double_only_if_it_went_the_way_of_the_round():
    # The doubled hand loses with 13, and the other three win with 19 against 17.
    view = finished("9 10 9 7 2 2 9 9 10 10 10", "split double split split stand stand stand")
    assert [hand.net_cents for hand in view.hands] == [-20_000, 10_000, 10_000, 10_000]
    assert dealer.at_result(view, 0) == []


def test_lines_that_are_said_at_any_length_of_streak_name_no_number():
    assert not re.search(
        "four", "".join(cast.load("house_dealer").lines["streak"] + cast.load("house_dealer").lines["slump"]), re.I
    )


def test_a_milestone_is_marked_with_the_bank_that_passed_it(cli):
    out = cli("--cards", "10 9 10 8", typed=["2000", "s"]).out
    assert '"$4,000. ' in out and "$3,000" not in out


@pytest.mark.parametrize(
    ("cards", "rules", "question", "label"),
    [
        ("A 9 A 8", Rules(), "A pair of aces against a 9.", "PAIR OF ACES"),
        ("8 9 8 8", Rules(), "Hard 16 against a 9. A pair of 8s.", "PAIR OF 8S"),
        ("K 9 Q 8", Rules(), "Hard 20 against a 9. A pair of 10s.", "HARD 20"),
        ("A 9 A 8", Rules(max_hands=1), "Soft 12 against a 9.", "SOFT 12"),
        ("8 9 8 8", Rules(max_hands=1), "Hard 16 against a 9.", "HARD 16"),
    ],
)
def test_a_pair_is_called_a_pair_where_it_may_be_split(cards, rules, question, label):
    view = Table(rules, cards=cards).deal([100])
    assert (words.question(view, ["You"]), words.hand_state(view, 0)) == (question, label)


def test_a_pair_of_aces_in_line_mode(cli):
    out = cli("--cards", "AS 9 AH 8", typed=[""]).out
    assert "AS AH: a pair of aces, for $100" in out and "soft" not in out.lower()


def test_the_time_to_the_goal_allows_for_the_company():
    def minutes(**seats):
        quest = sit(Rules.table("loadstar"), **seats)
        quest.players[0].set_stake(quest.stake, 200)
        return int(re.search(r"\((\d+) min\)", tips.goal_tip(quest, quest.players[0]))[1])

    alone = minutes()
    assert minutes(bots=("dealer",) * 3) == pytest.approx(alone * 5.8 / 4, abs=1.5)  # three bots add 1.8 s to a round
    assert minutes(people=("Ann", "Bob")) > 1.5 * alone


def test_the_banks_on_the_board_have_one_style(play):
    flags = ("--bots", "dealer", "--cards", "A 10 9 K 9 8", "--speed", "instant")
    play(*flags, size=(120, 40)).see("Press Space").press("25 ").see("$2,037.50", "$2,100.00")
