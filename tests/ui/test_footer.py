"""The footer shows the keys that matter just now. The others work, and the instructions list them."""

import pytest
from typist import SMALL, screen_after, screens_of

from blackjack import keys
from blackjack.draw.canvas import Size

pytestmark = pytest.mark.usefixtures("calendar", "fixed_road")

BROKE = {"grubstake": 100, "cards": "10 10 6 10"}  # after standing on the first hand


def footer_after(typed, *size, **choices):
    return screen_after(typed, *size, **choices).splitlines()[-1].strip()


@pytest.mark.parametrize("size", [Size(80, 24), Size(160, 48)])
@pytest.mark.parametrize(
    "typed, shown",
    [
        ("", "T tip  G games  O options"),
        (" ", "T tip"),
        (" c", "T tip  C count"),
        (" ns", "T tip  G games  O options  L record"),
        ("v", "T tip  G games  O options"),
        ("v ", "T tip"),
        ("g2 ", "T tip  G games"),
        ("g4 ", "T tip  G games"),
        ("g", "O options  L record"),
    ],
)
def test_what_is_shown_depends_on_the_moment_and_not_on_the_width(typed, shown, size):
    assert footer_after(typed, size, saving=True) == f"{shown}  ? more  Q save and quit"


def test_the_smallest_window_has_room_for_the_way_to_the_games_and_for_the_note():
    assert footer_after("", SMALL, saving=True) == "T tip  G games  O opts  ? more  Q quit"
    assert footer_after("", SMALL) == "T tip G games ? more Q quit (not saved)"


def test_an_ending_leads_to_the_other_games_and_waits():
    assert footer_after(" s", **BROKE) == "G games  L record  ? more  Q quit  (not saved)"
    assert "Pick a charm" in screen_after(" sg ", **BROKE)
    assert screen_after(" sg g ", **BROKE).splitlines()[-3:] == screen_after(" s", **BROKE).splitlines()[-3:]
    assert "Answer yes or no first." in screen_after(" sv", **BROKE)


def test_the_end_of_the_road_has_no_tip():
    assert "T tip" not in footer_after("g2  fy")
    assert footer_after("g2  fyn").startswith("G games  L record")


def test_the_footer_does_not_give_an_ending_away_while_the_cards_fall():
    screens = screens_of(" s", speed="normal", **BROKE)
    assert len(screens) > 5 and ["L record" in screen for screen in screens[-3:]] == [False, False, True]


def test_the_instructions_list_the_keys_that_are_not_shown():
    page = screen_after([" ", "?", keys.END], saving=True)
    assert all(key in page for key in ("G games", "M match", "V poker", "O options", "L record"))
