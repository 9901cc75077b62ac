"""No slip of a finger or a link moves money, and what the screen says is whole and true."""

import re
import shutil
import time
from pathlib import Path

import pytest

QUICK = ("--speed", "instant")


@pytest.mark.parametrize(
    ("first", "late"), [("\x1b[", "D"), ("\x1bO", "D"), ("\x1b", "[D"), ("\x1b[2", "00~d\x1b[201~"), ("\x1b[1;", "5D")]
)
def test_the_late_tail_of_a_sequence_is_no_key(play, first, late):
    game = play("--cards", "10 10 6 7 2", *QUICK).see("Press Space").press(" ").see("Hard 16").press(first)
    time.sleep(1.5)
    game.press(late).press("h").see("Hard 18")


def test_a_double_on_a_hard_19_is_asked_about(play):
    game = play("--cards", "10 10 9 7 2", *QUICK).see("Press Space").press(" ").see("Hard 19")
    game.press("d").see("Double a hard 19?").press("n").see("Hard 19 against")
    game.press("d").see("[Y]es, double").press("y").see("$2,200")


@pytest.mark.parametrize("size", [(80, 24), (100, 30), (160, 48)])
@pytest.mark.parametrize(("cards", "state"), [("9 A 9 7", "shows ace"), ("9 10 9 A", "BLACKJACK")])
def test_the_dealer_keeps_his_label(play, size, cards, state):
    play("--cards", cards, *QUICK, size=size).see("Press Space").press(" ").see(f"DEALER {state}")


def test_a_dealers_soft_total_is_called_soft(cli):
    out = cli("--cards", "10 2 9 2 A 10 4", typed=["100", "s"]).out
    assert re.findall(r"Dealer \w+ \w+: (.*)\.", out) == ["soft 15", "15", "19"]


def test_the_bank_and_the_chips_not_at_stake_have_different_names(play):
    game = play("--cards", "10 10 6 7", *QUICK, size=(160, 48)).see("Press Space").press(" ").see("Hard 16")
    assert re.findall(r"BANK (\$[\d,]+)", game.text) == ["$2,000"] and "$1,900" in game.text


def test_a_covered_ten_shows_no_half_of_its_corner(play):
    game = play("--cards", "9 10 9 2 7", *QUICK, size=(100, 30)).see("Press Space").press(" ").see("Hard 18")
    game.press("s").see("You lose")
    assert "10" in game.text and not re.search(r" 1[│|]", game.text)


def test_the_options_in_video_poker_are_its_own(play, cli):
    game = play("poker", "--seed", 1, *QUICK).see("JACKS OR BETTER").press("o").see("Theme", "People")
    assert "JACKS OR BETTER" in game.text and not re.search("DECKS|Decks|Other players|house edge", game.text)
    listed = re.findall(r"^([a-z-]+): ", cli("poker", "--seed", 1, typed=["o"]).out, re.MULTILINE)
    assert listed == ["theme", "four-colours", "speed", "mouse", "players", "remarks"]


@pytest.mark.parametrize("rows", range(14, 25, 2))
def test_a_chart_in_the_record_is_on_one_page_with_its_caption(play, home, rows):
    home.mkdir()
    shutil.copy(Path(__file__).parent.parent / "saves/3-every-mode.json", home / "save.json")
    game = play(size=(80, rows)).see("quit").press("l").see("Your record")
    while "bank at the table" not in game.text:
        page = game.text
        game.press(" ").until(lambda page=page: game.text != page, "the next page").wait_until_idle().see("quit")
    assert game.text.partition("bank at the table")[2].count("┤") == 2


def test_the_question_for_the_count_offers_neither_the_count_nor_a_tip(play):
    game = play("--cards", "10 10 9 8", "--check-count", "1", *QUICK).see("Press Space").see("C count")
    game.press(" ").see("Hard 19").press("s").see("What is the running count?").gone("C count").gone("T tip")
    game.press("c-3\r").see("C count")
    assert "RUNNING" not in game.text
