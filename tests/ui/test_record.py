"""The record: one page with the best of each game, and then the detail."""

import json
import re

import pytest
from sittings import install
from typist import screen_after

from blackjack.draw.graphs import figure_lines
from blackjack.saves.record import Record
from blackjack.ui.record import luck_and_skill

pytestmark = pytest.mark.usefixtures("calendar", "fixed_road")


@pytest.mark.parametrize(
    "given_up_cents, net_cents, sentence",
    [
        (4953, 50_000, "Your mistakes cost $50. The cards gave you $550."),
        (4249, -10_000, "Your mistakes cost $42. The cards cost you $58."),
        (30, 0, "Your mistakes cost under $1. The cards were even."),
        (0, -123_400, "You have made no mistakes. The cards cost you $1,234."),
    ],
)
def test_mistakes_and_luck_are_whole_dollars_that_add_up_to_the_net(given_up_cents, net_cents, sentence):
    assert luck_and_skill(Record(choices=9, given_up_cents=given_up_cents, net_cents=net_cents)) == sentence


def test_the_first_page_has_every_game_and_the_whole_plot_and_the_detail_waits(home):
    save = install(home, "1-between-rounds")
    screen_after("", saving=True)
    saved = json.loads(save.read_text())
    saved["record"]["games"]["poker"] = {"hands": 3, "flush": 1}
    saved["record"]["skills"] = {"hard": {"asked": 1, "right": 1, "recent": "1"}}
    saved |= {
        "road": {"runs": 9, "wins": 1, "rungs_won": 1},
        "match": {"played": 11, "places": [4, 7]},
        "daily_results": {"days": {"2027-01-04": [1, 100]}},
        "holdem": {"played": {"loose": 2}, "won": {"loose": 1}},
    }
    save.write_text(json.dumps(saved))
    first, second = (screen_after(typed, saving=True) for typed in ("l", "l "))
    titles = ["THE TABLE", "THE ROAD", "TODAY'S MATCH", "A MATCH", "VIDEO POKER", "HOLD'EM"]
    assert re.findall(r"─ ([A-Z][A-Z' ]+) ─", first) == titles and "The cards" in first and first.count("┤") == 2
    assert "SKILLS" not in first and "Right moves" not in first and "Right moves" in second and "┤" not in second


def test_a_game_that_was_never_played_is_left_out(cli):
    assert "Nothing has been played yet." in screen_after("l")
    cli("holdem", typed=["call"] * 200)
    assert re.findall(r"─ ([A-Z][A-Z' ]+) ─", cli("stats").out) == ["HOLD'EM"]


def test_a_hand_of_video_poker_is_not_counted_at_the_table_too():
    assert len(re.findall(r"Hands +1\b", screen_after("v 1 l"))) == 1


def test_a_long_figure_keeps_clear_of_its_name():
    (_, row) = figure_lines("HOLD'EM", [("Beat Barney", "700 of 1,200")], 23)
    assert "".join(text for text, _ in row) == " Beat Bar. 700 of 1,200"
