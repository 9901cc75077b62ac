"""What the real games say of themselves in the list: standings, pictures, the calendar and the drills."""

import json
import re
from datetime import date, timedelta

import pytest
from strict_canvas import be_strict
from typist import FULL, SMALL, screen_after

from blackjack import keys
from blackjack.draw.canvas import Size
from blackjack.games.match.lineups import daily_table
from blackjack.ui.game_list import click_on

pytestmark = pytest.mark.usefixtures("calendar", "fixed_road")

LARGE = Size(120, 40)
TODAY = date(2027, 1, 5)  # a Tuesday
WHOLE_MATCH = ["25", "n", "s"] * 21


def add_to_save(home, **parts):
    screen_after("", saving=True)
    (home / "save.json").write_text(json.dumps(json.loads((home / "save.json").read_text()) | parts))


def add_places(home, places):
    """``places`` is by how many days ago."""
    days = {(TODAY - timedelta(back)).isoformat(): [place, 100] for back, place in places.items()}
    add_to_save(home, daily_results={"days": days})


def row(screen, title):
    return next(line for line in screen.splitlines() if re.search(rf"\d {title}", line))


def chosen(screen):
    return int(re.search(r"> (\d) [A-Z]", screen)[1])


def test_a_new_player_is_told_of_every_game():
    screen = screen_after("g", saving=True)
    assert all(
        re.search(r"\. +▐$", row(screen, title)) for title in ("THE TABLE", "THE ROAD", "A MATCH", "VIDEO", "TRAIN")
    )
    assert daily_table(TODAY.isoformat()).teaser in row(screen, "TODAY'S MATCH")
    assert not any(re.search("YOUR|not played  ", screen_after(f"g{number}", saving=True)) for number in range(1, 8))


@pytest.mark.parametrize("size", [FULL, LARGE])
def test_the_list_shows_the_record_of_the_chosen_game_and_no_other(home, size):
    add_places(home, {1: 1})
    table, daily, poker = (screen_after(f" nsg{number}", size, saving=True) for number in "135")
    assert "YOUR RECORD" in table and "Best bank" in table and "Mon  Tue" not in table
    assert "Mon  Tue" in daily and "Best bank" not in daily
    assert "YOUR" not in poker


def test_a_seasoned_player_sees_how_they_stand(home):
    road = {"runs": 9, "rungs_won": 1, "next_rung": 2}
    add_to_save(home, match={"played": 11, "places": [4, 7]}, road=road)
    (home / "training.json").write_text('{"version": 1, "answered": 999, "right": 995, "counts": 1}')
    screen = screen_after("g", saving=True)
    assert "0 won of 9" in screen and "4 won of 11" in screen and "99% right" in screen
    assert "Start a game on difficulty 2" in screen


def test_unfinished_games_read_the_same_from_memory_and_from_the_save(cli):
    typed = ["g road", "1", "50", "s", "g match", *WHOLE_MATCH[:6], "g daily", *WHOLE_MATCH[:3], "g"]
    playing, resumed = (re.findall(r"^[234]\. .*\((.*?)[;)]", cli(typed=keys).out, re.M) for keys in (typed, ["g"]))
    assert playing == resumed
    assert re.fullmatch(r"stop 1 of 5, \$[\d,]+ hand \d of 10, \d\w\w hand \d of 10, \d\w\w", " ".join(resumed))


@pytest.mark.parametrize(
    "typed, prompt, verb",
    [
        ("g1", "Go back to your seat.", "go back"),
        ("vg1", "Sit down at the table.", "play"),
        ("g", "Start a game, with a bank of its own.", "play"),
        ("g g2", "Go on with your game.", "go on"),
        ("g  fyng2", "Go back to the end of your game.", "go back"),
        ("g4 g4", "Go on with your match.", "go on"),
    ],
)
def test_the_message_and_the_key_say_what_space_will_do(typed, prompt, verb):
    screen = screen_after(typed, saving=True)
    assert prompt in screen and f"[Space] {verb}  " in screen


def test_poker_waits_for_the_answer_at_the_tables_ending():
    broke = {"grubstake": 100, "cards": "10 10 6 10"}
    assert "Go back to the offer of a loan." in screen_after(" sg1", **broke)
    assert "Answer the question at blackjack first" in screen_after(" sg5", **broke)


def test_todays_result_opens_again_and_is_not_counted_again(cli, home):
    cli("daily", typed=WHOLE_MATCH)
    results = json.loads((home / "save.json").read_text())["daily_results"]
    assert "[Space] see the result" in screen_after("g3", saving=True)
    for typed in ("g3 ", "g3 g3 ", "g3 g1 g3 "):
        screen = screen_after(typed, saving=True)
        assert "Pick a game" not in screen and "2027-01-05" in screen and "L record" in screen
    assert json.loads((home / "save.json").read_text())["daily_results"] == results != {}


@pytest.mark.parametrize("then", ["", "g1 "], ids=["still in hand", "left"])
def test_the_result_opens_for_a_daily_that_was_finished_in_this_run(then):
    result = screen_after("g3 " + "25 ns" * 21 + then + "g3 ", saving=True)
    assert "Pick a game" not in result and "2027-01-05" in result and "L record" in result


def test_the_calendar_has_each_place_under_its_weekday(home):
    add_places(home, {1: 1, 2: 3, 4: 2, -1: 4})
    lines = screen_after("g3", saving=True).splitlines()
    heads, last_week, this_week = (next(line for line in lines if word in line) for word in ("Mon", "Dec 28", "Jan  4"))

    def under(week, day):
        return week[heads.index(day) - 1 : heads.index(day) + 4].strip()

    assert [under(last_week, day) for day in ("Thu", "Fri", "Sat", "Sun")] == ["", "2nd", "·", "3rd"]
    assert "Dec 21" not in "".join(lines)  # nothing was missed before the first daily
    assert [under(this_week, day) for day in ("Mon", "Tue", "Wed")] == ["WON", "[   ]", ""]
    assert "\n".join(lines).count("2 days running") == 1


def test_a_small_window_and_line_mode_have_the_past_week(cli, home):
    add_places(home, {0: 4, 1: 1, 2: 3, 4: 2})
    assert "Past week: 2nd · 3rd WON [4th]" in screen_after("g3", SMALL, saving=True)
    said = " ".join(cli(typed=["g"]).out.split())
    assert "places: Fri 2nd, Sat missed, Sun 3rd, Mon won, today 4th. 3 days running." in said


def test_damaged_results_leave_gaps_in_the_calendar(home):
    sound = {"2027-01-02": [2, 100]}
    add_to_save(home, daily_results={"days": {"2027-01-04": [10**9, 1], "2027-01-03": "x", "soon": [1, 1]} | sound})
    assert "Past week: 2nd · · [ ]" in screen_after("g3", SMALL, saving=True)


@pytest.mark.parametrize("saving", [True, False])
def test_nothing_overlaps_or_falls_off_at_any_size(home, monkeypatch, saving):
    add_places(home, {back: 1 + back % 4 for back in range(3650)})
    be_strict(monkeypatch)
    sizes = [(40, 12), (40, 20), (41, 30), (60, 18), (79, 23), (80, 24), (80, 29), (100, 33), (110, 38), (200, 60)]
    for size in [*sizes, (120, 40), (160, 48)]:
        screen = screen_after(" nsg1245673", Size(*size), saving=saving)
        assert chosen(screen) == 3 and bool(re.search("Mon  Tue|Past week", screen)) == saving, screen


@pytest.mark.parametrize(
    "typed, place",
    [([keys.RIGHT], 3), ([keys.LEFT], 1), ([keys.DOWN], 5), ([keys.DOWN] * 2, 3), ([keys.UP], 7)],
)
def test_the_arrows_follow_the_panels_of_a_large_window(typed, place):
    assert chosen(screen_after(["g", *typed], LARGE)) == place


def test_a_click_chooses_and_a_click_on_the_chosen_game_plays_it():
    assert chosen(screen_after(["g", click_on(4)])) == 5
    assert "V I D E O" in screen_after(["g", click_on(4), click_on(4)])


def test_each_of_the_four_arrows_can_be_clicked(play):
    game = play("--speed", "instant", size=LARGE).see("G games").press("g").see("> 2 THE ROAD")
    game.click("→↑").see("> 3 TODAY").click("↓]").see("> 6 TRAINING").click("↑↓").see("> 3 TODAY")
    game.click("←→").see("> 2 THE ROAD")


def test_the_drills_come_back_to_the_list_with_the_new_score():
    assert "What is the play?" in screen_after("g6 ", saving=True)
    assert "Pick a game" in screen_after("g6 g", saving=True)
    screen = screen_after([*"g6 s", keys.ESCAPE], saving=True)
    assert chosen(screen) == 6 and re.search(r"(100|0)% right", row(screen, "TRAINING"))


def test_the_drills_keep_nothing_of_a_practice_game(home):
    assert "% right" not in screen_after([*"g6 s", keys.ESCAPE]) and not home.exists()


def test_damaged_drills_do_not_stop_the_list(home):
    home.mkdir()
    (home / "training.json").write_text("{")
    assert "% right" not in row(screen_after("g", saving=True), "TRAINING")


def test_line_mode_goes_to_the_drills_and_back(cli):
    out = cli(typed=["g", "practice", "s", "g", "", "g practice", "back"]).out
    assert re.search(
        r"counting drills.\n.*g to go back.*of 1 right.*% right.*Which game.*Bet.*TRAINING.*Bet", out, re.S
    )
