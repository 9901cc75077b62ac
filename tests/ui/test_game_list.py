"""The list of games, with a mode that has no key of its own in second place."""

import json
import re
import subprocess
import sys
from functools import partial

import pytest
from sittings import ROOT, install
from strict_canvas import be_strict
from three_doors import THREE_DOORS, TRIES, DoorsEntry, DoorsMode
from typist import FULL, SMALL, screen_after

from blackjack import keys
from blackjack.draw import frame, room
from blackjack.draw.canvas import Size
from blackjack.draw.room import Pose
from blackjack.games.catalog import GAMES
from blackjack.ui import game_list
from blackjack.ui.entry import GameRow

NEWS = "New: the doors, three tries in one night. G lists the games."


class WaitingDoors(DoorsMode):
    def reminder(self):
        return "The doors are waiting." if self.rounds < TRIES else ""

    def snapshot(self):
        return {}  # so that only the switcher can bring it back


class WaitingEntry(DoorsEntry):
    def open(self, profile):
        return WaitingDoors(profile)


KEYLESS = THREE_DOORS._replace(entry=WaitingEntry, news=lambda profile: NEWS, shortcut=None)


@pytest.fixture(autouse=True)
def listed(monkeypatch, calendar):
    be_strict(monkeypatch)
    usual = list(GAMES)
    GAMES[:] = [KEYLESS if game.name == "road" else game for game in usual]
    yield
    GAMES[:] = usual


def chosen(screen):
    return re.search(r"> \d ([A-Z' ]+?)  ", screen)[1]


def test_the_rows_are_in_order_and_the_cursor_starts_on_the_likeliest():
    screen = screen_after("g")
    assert re.search("1 THE TABLE.*2 DOORS.*3 TODAY'S MATCH.*4 A MATCH.*5 VIDEO POKER", screen, re.S)
    assert chosen(screen) == "DOORS" and "D O O R S" in screen_after("g ")
    assert chosen(screen_after("g g")) == chosen(screen_after("vg")) == "THE TABLE"


@pytest.mark.parametrize(
    "typed, title",
    [
        ([keys.DOWN], "TODAY'S MATCH"),
        ([keys.WHEEL_DOWN] * 2, "A MATCH"),
        ([keys.UP] * 2, "HOLD'EM"),
        (["4"], "A MATCH"),
        (["9"], "DOORS"),
    ],
)
def test_choosing(typed, title):
    assert chosen(screen_after(["g", *typed])) == title


@pytest.mark.parametrize("back", [[keys.ESCAPE], "g", "1 "])
def test_going_back_leaves_the_last_hand_on_show(back):
    assert screen_after([*" sg", *back]) == screen_after(" s")


def test_a_refused_row_says_why_and_the_list_stays():
    assert "needs the save" in screen_after("g")
    screen = screen_after("g3 ")
    assert chosen(screen) == "TODAY'S MATCH" and screen.count("For the daily, quit and run") == 2


def test_the_list_does_not_open_in_mid_hand():
    screen = screen_after(" g")
    assert "Finish this hand first" in screen and "Hard 13" in screen and "G games" not in screen


def test_a_new_sitting_begun_from_the_list_shows_in_it():
    assert "$1,900, 1 hand in" in screen_after(" sg") and "hand in" not in screen_after(" sg?ny")


def test_a_mode_with_no_key_is_left_by_the_list_even_at_its_ending():
    assert screen_after("g ").splitlines()[-1].startswith(" G games")
    ending = screen_after("g eee")
    assert re.search("You (win|lose)", ending) and "G games" in ending and "O options" not in ending


def test_the_opening_screen_has_room_for_every_modes_news():
    screen = screen_after("", saving=True)
    assert "Turn a $2,000 grubstake" in screen and NEWS in screen and "Today's match is waiting" in screen
    small = screen_after("", SMALL, saving=True)
    assert "the dealer quits." in small and "the games." in small and "Today's match is waiting" in small


def test_the_title_keeps_three_lines_at_any_height():
    lines = ["First.", "Second.", "Third.", "THE MOTTO"]
    paint = partial(room.draw_title, "BLACKJACK", lines, Pose())
    for height in range(24, 50):
        assert "Third." in "".join(frame.draw(frame.Frame(), paint, Size(160, height)).lines())


@pytest.mark.parametrize("size", [SMALL, Size(60, 18), FULL, Size(80, 30), Size(120, 40), Size(160, 48)])
@pytest.mark.parametrize("count", [1, 5, 9])
def test_the_chosen_row_is_marked_and_can_be_clicked_at_any_size(size, count):
    rows = [GameRow("game", "TODAY'S MATCH", "x" * 30, "$123,456.50, 12,345 hands in and more")] * count
    for place in range(count):
        canvas = frame.draw(frame.Frame(), partial(game_list.paint_games, rows, place), size)
        ((y, line),) = [(y, line) for y, line in enumerate(canvas.lines()) if ">" in line]
        assert f"> {place + 1} TODAY'S MATCH" in line
        assert re.search(r"\$123,456.50( |$|, 12,345 hands in and)", "\n".join(canvas.lines()), re.M)
        assert canvas.press_at(line.index(">"), y) == game_list.click_on(place)


def test_a_long_standing_gives_way_to_what_the_game_is():
    rows = [GameRow("game", "TODAY'S MATCH", "x" * 30, "$123,456.50, 12,345 hands in")] * 5
    assert "x" * 30 + "  $123,456.50 " in "".join(
        frame.draw(frame.Frame(), partial(game_list.paint_games, rows, 0), FULL).lines()
    )


def test_a_small_window_says_what_the_chosen_game_is():
    assert "Jacks or Better." in screen_after("g5", SMALL) and screen_after("g5").count("Jacks or Better.") == 1


def test_on_a_real_terminal_with_the_mouse(play):
    game = play("--speed", "instant").see("G games").press("g").see("Pick a game.")
    game.click("VIDEO POKER").until(lambda: re.search(r"> \d VIDEO POKER", game.text), "the cursor on poker")
    game.click("[Space] play").see("V I D E O   P O K E R").press("q").ends()


def test_the_first_frame_does_not_load_the_list():
    check = "import sys, blackjack.cli.play, blackjack.games.quest.entry; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", check], cwd=ROOT, capture_output=True, text=True, check=True).stdout
    assert not re.search(r"game_list|(match|road)\.(entry|mode|rules)|poker|blackjack\.(lab|coach\.solver)", loaded)


def test_line_mode_lists_the_games_and_asks_until_it_has_an_answer(cli):
    out = cli(typed=["games", "9", "", "g", "Video Poker"]).out
    assert NEWS in out and "Type g for the list of games." in out
    assert "1. THE TABLE: Turn $2,000 into $10,000. (you are here)\n2. DOORS: Pick a door.\n" in out
    assert re.search(r"no such game.*\nWhich game.*\n+Bank \$2,000. Bet.*Which game.*VIDEO POKER\.", out, re.S)


@pytest.mark.parametrize("answer", ["g 2", "g doors", "GAMES Doors"])
def test_line_mode_goes_straight_to_a_game(cli, answer):
    out = cli(typed=[answer, "", "g table"]).out
    assert "Which game" not in out and "o for options, g for the games, q to quit." in out
    assert out.count("Try 1") == 2 and out.count("BLACKJACK.") == 2


def test_every_unfinished_practice_game_comes_back(cli):
    typed = ["g doors", "east", "g match", "100", "s", "g poker", "g table", "g doors", "g match"]
    doors, match = cli("--seed", 1, typed=typed).out.split(": g doors\n")[-1].split(" g match\n")
    assert "Try 2" in doors and "You left this match after 1 hand." in match


def test_the_quest_opens_at_the_chosen_game_unless_the_other_has_a_hand_open(cli, home):
    assert "VIDEO POKER." in cli("match", typed=["g poker"]).out
    install(home, "1-poker-hand")
    out = cli("match", typed=["g", "table", "poker"]).out
    assert re.search(r"\(a hand is open\).*Finish your poker hand first.*VIDEO POKER\..*Welcome back", out, re.S)


def save_with_results(cli, home, days):
    cli()
    saved = json.loads((home / "save.json").read_text())
    (home / "save.json").write_text(json.dumps(saved | {"daily_results": {"days": {day: [2, 100] for day in days}}}))


def test_the_daily_shows_its_streak_and_can_be_passed_over_for_a_match(cli, home):
    save_with_results(cli, home, ["2027-01-03", "2027-01-04"])
    _, listing, match, daily = cli(typed=["g", "", "g match", "g daily"]).out.split(": g")
    assert "2 days running" in listing
    assert "DAILY" not in match and "MATCH" in match and "THE DAILY MATCH 2027-01-05" in daily


def test_a_daily_whose_game_is_no_longer_saved_says_so(cli, home):
    save_with_results(cli, home, ["2027-01-04", "2027-01-05"])
    out = cli(typed=["g", "daily"]).out
    assert "(2nd today)" in out and "does not hold today's match" in out


def test_the_dailys_row_leads_to_todays_from_an_earlier_one(cli, calendar):
    cli("daily", typed=["100", "n", "s"])
    calendar("2027-01-06")
    assert "2027-01-06" in cli("daily", "--date", "2027-01-05", typed=["g daily"]).out


def test_m_leads_to_the_daily_whichever_match_was_left_last(cli):
    assert "DAILY" in cli(typed=["g match", "g daily", "g doors", "g table", "m"]).out.rpartition(": m\n")[2]
    assert "DAILY" in cli(typed=["g daily", "g match", "g doors", "g table", "m"]).out.rpartition(": m\n")[2]
