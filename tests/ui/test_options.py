"""The options screen, and the same options in line mode."""

import json
import re

import pytest
from typist import SMALL, screen_after

from blackjack.coach import solver
from blackjack.keys import DOWN, ENTER, ESCAPE, RIGHT, UP
from blackjack.rules import TABLES
from blackjack.ui.options import full_menu

NAMES = [option.name for option in full_menu().options]


@pytest.fixture(autouse=True)
def no_house_edge(monkeypatch):
    monkeypatch.setattr(solver, "edge_tasks", lambda rules: [])


def go_to(name):
    return ["o", *[DOWN] * NAMES.index(name)]


def settings(home):
    return json.loads((home / "save.json").read_text())["settings"]


def test_the_first_page_has_all_but_the_house_rules_and_shows_no_bare_zero():
    screen = screen_after("o")
    for row in ("Other players ·+ none", "Quiz me on the count ·+ never", "Four-colour suits ·+ no", "Hide totals"):
        assert re.search(row, screen)
    assert "Mabel" not in screen


def test_each_table_has_a_sentence_of_its_own():
    sentences = [screen_after(["o", *[RIGHT] * number]).splitlines()[-4] for number in range(len(TABLES))]
    custom = screen_after([*go_to("charlie"), RIGHT, ESCAPE, "o"]).splitlines()[-4]
    assert len({*sentences, custom}) == len(TABLES) + 1 and "Commodore 128" in sentences[1]


def test_one_row_opens_the_list_of_computer_players(home):
    typed = [*go_to("company"), ENTER, DOWN, DOWN, RIGHT]
    assert "Doc counts cards." in screen_after(typed)
    assert re.search(r">Other players +1", screen_after([*typed, ESCAPE], saving=True))
    assert settings(home)["bots"] == ["counter"]


def test_line_mode_seats_them_by_number_or_by_name(cli, home):
    cli(typed=["o company 2", "o vera yes", "o mabel no"])
    assert settings(home)["bots"] == ["random", "perfect"]
    cli(typed=["o company none"])
    assert settings(home)["bots"] == []


def test_choosing_how_moves_are_judged_turns_the_coachs_remarks_on(cli, home):
    cli(typed=["o mark-by exact"])
    assert settings(home)["remarks"]


def test_hiding_the_totals_in_mid_hand_hides_them_in_the_question_too():
    screen = screen_after([" ", *go_to("hide-totals"), RIGHT, ESCAPE])
    assert "against a 10" in screen and "13" not in screen


def test_the_flag_for_four_colours_is_remembered(cli, home):
    cli("--four-color")
    assert "four-colours: yes." in cli(typed=["o"]).out
    assert "four-colours: no." in cli("--no-four-color", typed=["o"]).out


def test_a_bot_that_is_no_regular_can_be_sent_away_from_the_list(cli, home):
    cli("--bots", "expert")
    assert re.search(r"expert ·+ yes", screen_after([*go_to("company"), ENTER], saving=True))
    screen_after([*go_to("company"), ENTER, UP, RIGHT, ESCAPE, ESCAPE], saving=True)
    assert settings(home)["bots"] == []


def test_the_smallest_window_shows_that_the_list_goes_on():
    rows = screen_after([*go_to("company"), ENTER], SMALL).splitlines()
    assert rows[7].endswith("↓") and "Vera" not in "".join(rows)


def test_a_bot_does_not_hide_an_option_of_the_same_name():
    assert full_menu(["mine.py:Charlie"]).find("charlie").label == "Five-card Charlie"
