"""H on a hard 19 or 20 asks first."""

import pytest
from sittings import deal, read, sit, write

from blackjack.cards import pick_cards
from blackjack.rules import hand_of
from blackjack.ui.table_screen import is_risky

INSTANT = ("--speed", "instant")
QUESTION = "Almost any card will bust it."


@pytest.mark.parametrize(
    ("cards", "charlie_cards", "asks"),
    [
        ("10 9", 0, True),
        ("10 K", 0, True),
        ("10 8", 0, False),
        ("A 9", 0, False),
        ("A 9 10", 0, True),
        ("5 5 5 4", 0, True),
        ("5 5 5 4", 5, False),
        ("5 5 9", 5, True),
        ("5 5 9", 4, False),
    ],
)
def test_which_hands_ask(cards, charlie_cards, asks):
    assert is_risky("hit", hand_of(pick_cards(cards)), charlie_cards) is asks


def test_only_y_confirms_and_declining_changes_nothing(play):
    game = play("--cards", "10 9 9 8 5", *INSTANT).see("Press Space").press(" ").see("[H]it")
    before = game.text.partition("[H]it")[0]
    for no in "n\x1b":
        game.press("h").see("Hit a hard 19?").press("hh \r").wait_until_idle().see(QUESTION)
        game.press(no).see(before + "[H]it")
    game.press("hy").see("Bust with 24")


def test_a_second_click_on_the_same_spot_declines(play):
    game = play("--cards", "10 9 10 8 5", *INSTANT).see("Press Space").press(" ")
    spot = game.mouse_report("[H]it")
    game.click("[H]it").see("Hit a hard 20?")
    assert game.mouse_report("[N]o") == spot
    game.click("[N]o").click("[H]it").click("[Y]es").see("Bust with 25")


def test_the_coach_marks_only_the_move_that_is_made(play):
    quest = sit(seed=39)  # a hard 20 against a 6
    deal(quest)
    write(quest)
    play(*INSTANT).see("Hard 20").press("hns").see("[Space] deal").press("q").ends()
    assert (read().profile.record.choices, read().profile.record.best_choices) == (1, 1)


def test_a_card_that_could_make_a_charlie_is_dealt_at_once(play):
    play("--charlie", "--cards", "5 9 5 8 5 4 2", *INSTANT).see("Press Space").press(" hhh").see("Charlie!")


def test_it_asks_on_the_road_once_the_swap_is_spent(play):
    game = play("road", "--seed", 11, "--cards", "9 9 5 8 K 9", *INSTANT).see("Pick a charm").press("  ").see("HARD 14")
    game.press("w").see("SOFT 20").press("h").see("HARD 20").press("h").see(QUESTION)
    game.press("n").see("[H]it", "HARD 20").press("hy").see("BUST")


def test_line_mode_does_not_ask(cli):
    assert "Bust with 25" in cli("--cards", "10 9 10 8 5", typed=["", "h"]).out
