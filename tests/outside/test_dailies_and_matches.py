"""Dailies and matches as a player meets them: through the command line, the screen and the save file."""

import json
import os
import pickle
import re
import sys
from datetime import date, timedelta
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
FLAT = ["25", "n", "s", "s"] * 30  # whatever line mode asks, one of these answers it
TODAY = "2027-01-05"


def days_ago(days):
    return (date.fromisoformat(TODAY) - timedelta(days)).isoformat()


def read_save(home):
    return json.loads((home / "save.json").read_text())


def write_save(home, save):
    (home / "save.json").write_text(json.dumps(save))


def dailies_counted(home):
    return len(read_save(home).get("daily_results", {}).get("days", {}))


def cards_in(out):
    return re.findall(r"\b(?:10|[2-9AJQK])[SHDC]\b", out)


def test_nine_unfinished_dailies_can_all_be_finished(cli, calendar, home):
    for back in range(9, -1, -1):
        calendar(days_ago(back))
        cli("daily", typed=FLAT[:9])
    for back in (9, 8):
        assert "You left this match" in cli("daily", "--date", days_ago(back), typed=FLAT).out
    assert dailies_counted(home) == 2


def test_the_save_stays_readable_however_many_dailies_are_begun_and_names_any_that_it_lets_go(cli, calendar, home):
    cli("daily", typed=FLAT)
    save = read_save(home)
    (game,) = save["daily"]["games"]
    long_game = game | {"over": False, "state": game["state"] | {"seed": 0, "trail": game["state"]["trail"][:9] * 2}}
    save["daily"]["games"] = [long_game | {"date": days_ago(back)} for back in range(299, 0, -1)]
    save["daily_results"]["days"] = {days_ago(back): [1, 500_000] for back in range(300, 7600)}
    write_save(home, save)
    assert "given up" not in cli("daily", typed=["25"]).out
    calendar(days_ago(-1))
    assert f"that of {days_ago(299)} is given up" in cli("daily", typed=["25"]).out
    assert len(read_save(home)["daily"]["games"]) == 300 and cli("stats").status == 0


def test_finishing_earlier_dailies_leaves_todays_result_whole(cli, calendar):
    for back in range(5, 0, -1):
        calendar(days_ago(back))
        cli("daily", typed=FLAT[:9])
    calendar(TODAY)
    cli("daily", typed=FLAT)
    whole = cli("daily", "--share").out.splitlines()
    for back in range(5, 0, -1):
        cli("daily", "--date", days_ago(back), typed=FLAT)
    assert cli("daily", "--share").out.splitlines()[3:] == whole[3:] != []


@pytest.mark.parametrize(("begin", "typed"), [(["daily"], FLAT), ([], ["m", *FLAT]), ([], ["g daily", *FLAT])])
@pytest.mark.parametrize(
    "damage",
    [
        lambda game: game["state"].update(trail="x"),
        lambda game: game["state"].update(trail=[]),
        lambda game: game["state"].update(trail=[], bets={}),
        lambda game: game["state"]["trail"].pop(),
        lambda game: game["state"].update(trail=game["state"]["trail"] * 30),
        lambda game: game.update(state=None),
    ],
)
def test_a_daily_whose_hands_are_lost_is_not_dealt_again_to_count(cli, calendar, home, damage, begin, typed):
    cli("daily", typed=FLAT[:12])
    save = read_save(home)
    damage(save["daily"]["games"][0])
    write_save(home, save)
    assert "cannot count" in cli(*begin, typed=typed).out and (home / "save.json.damaged-1").exists()
    again = cli("daily", typed=FLAT).out
    assert "(not saved)" in again and "damaged" not in again and not dailies_counted(home)


def test_a_damaged_daily_is_not_given_yesterdays_result(cli, calendar, home):
    calendar(days_ago(1))
    cli("daily", typed=FLAT)
    calendar(TODAY)
    cli("daily", typed=FLAT[:12])
    save = read_save(home)
    save["daily"]["games"][-1]["state"]["trail"] = None
    write_save(home, save)
    out = cli("daily", typed=FLAT).out
    assert "(not saved)" in out and days_ago(1) not in out


def test_a_damaged_daily_that_has_shown_no_card_still_counts(cli, calendar, home):
    cli("daily")
    save = read_save(home)
    save["daily"]["games"][0]["state"]["trail"] = "x"
    write_save(home, save)
    cli("daily", typed=FLAT)
    assert dailies_counted(home) == 1


def test_a_hand_whose_chips_are_damaged_is_reported(cli, calendar, home):
    cli("daily", typed=FLAT[:12])
    save = read_save(home)
    save["daily"]["games"][0]["state"]["trail"][0] = "x"
    write_save(home, save)
    assert "Part of the save is damaged (trail)" in cli("daily", typed=FLAT).out
    assert dailies_counted(home) == 1


def test_a_finished_daily_that_has_lost_its_mark_does_not_count_again(cli, calendar, home):
    cli("daily", typed=FLAT)
    save = read_save(home)
    save["daily"]["games"][0]["over"] = None
    write_save(home, save)
    cli("daily", typed=FLAT)
    assert read_save(home)["rivals"] == save["rivals"]


@pytest.mark.parametrize(
    "entry", [{"2026-12-2x": [2, 100]}, {"2026-12-32": [2, 100]}, {"20261215": [2, 100]}, {"2026-12-01": "x"}]
)
@pytest.mark.parametrize("command", [[], ["daily"]])
def test_a_bad_entry_among_the_results_is_set_aside(cli, calendar, home, entry, command):
    results = {days_ago(back): [2, 100] for back in range(29)}
    home.mkdir()
    write_save(home, {"version": 3, "record": {}, "daily_results": {"days": results | entry}})
    stats = cli("stats")
    assert "0 of 29" in stats.out and "is damaged" in stats.err
    assert "Streak: 29 days" in cli("daily", "--share").out
    out = cli(*command).out
    assert "Streak: 29 days" in out and "Part of the save is damaged" in out
    assert json.loads((home / "save.json.damaged-1").read_text())["daily_results"]["days"] == results | entry
    assert read_save(home)["daily_results"]["days"] == results and "damaged" not in cli(*command).out


@pytest.fixture
def cli_with_room(cli):
    """Like ``cli``, on a disk that has room for a file of only so many bytes."""
    resource = pytest.importorskip("resource")

    def run(room, *argv, typed=()):
        usual = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.setrlimit(resource.RLIMIT_FSIZE, (room, usual[1]))
        try:
            return cli(*argv, typed=typed)
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, usual)

    return run


def test_a_daily_that_does_not_fit_on_the_disk_shows_no_card(cli, cli_with_room, calendar, home):
    cli()
    out = cli_with_room((home / "save.json").stat().st_size + 100, "daily", typed=FLAT).out
    assert "waits until it can be saved" in out and not cards_in(out)


def test_when_the_disk_fills_a_rivals_move_shows_no_card_that_is_not_saved(cli, cli_with_room, calendar, home):
    cli("daily")  # on this date Vince bets last, after the player
    out = cli_with_room((home / "save.json").stat().st_size + len(', "bet 25"'), "daily", typed=FLAT).out
    assert read_save(home)["daily"]["games"][0]["moves"][-1:] == ["bet 25"]
    assert "waits until it can be saved" in out and not cards_in(out)
    assert cards_in(cli("daily").out)


FILLS_THE_DISK = """
import os, resource

class Bot:
    filled = False

    def bet(self, view):
        if not self.filled:
            self.filled = True
            resource.prlimit(os.getppid(), resource.RLIMIT_FSIZE, (0, resource.RLIM_INFINITY))
        return 25

    def play(self, view):
        return "stand"
"""


@pytest.mark.skipif(sys.platform != "linux", reason="changes the limits of a running game")
@pytest.mark.parametrize("speed", ["instant", "fast"])
def test_on_the_screen_a_bots_move_waits_for_room_on_the_disk_and_then_goes_on(play, home, tmp_path, speed):
    import resource

    (tmp_path / "bot.py").write_text(FILLS_THE_DISK)
    game = play("match", "--speed", speed, "--bots", f"{tmp_path / 'bot.py'}:Bot")
    game.until(lambda: "[Space] deal" in game.text or "[Space] try again" in game.text, "the first question")
    if "[Space] deal" in game.text:  # the player has the button
        game.press(" ")
    game.see("[Space] try again", "NOT SAVING")
    assert not read_save(home)["match"]["game"]["begun"] and not re.search("[♠♥♦♣]", game.text)
    resource.prlimit(game.child.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY, resource.RLIM_INFINITY))
    game.press("\r").gone("NOT SAVING").gone("try again").press("q").ends()
    assert b"Saved. To carry on" in game.raw


@pytest.fixture
def clock(tmp_path):
    """A function that sets today's date for games on a pty, and returns the environment to start them in."""
    folder = tmp_path / "clock"
    folder.mkdir()
    (folder / "sitecustomize.py").write_text(
        "import pathlib, time\ntime.strftime = lambda form: pathlib.Path(__file__).with_name('day').read_text()\n"
    )

    def set_to(day):
        (folder / "next").write_text(day)
        (folder / "next").replace(folder / "day")
        return {"PYTHONPATH": f"{folder}{os.pathsep}{ROOT}"}

    return set_to


@pytest.mark.parametrize("key", [" ", "3"])
def test_the_list_of_games_has_the_new_daily_from_the_first_key_after_midnight(cli, calendar, clock, play, key):
    cli("daily", typed=FLAT)
    game = play(env=clock(TODAY)).see("M shows the result").press("g3").see("see the result").wait_until_idle()
    clock(days_ago(-1))
    game.press(key).see(days_ago(-1) if key == " " else "Your first try counts")


def test_the_list_in_line_mode_has_the_new_daily_after_midnight(cli, calendar, clock, play):
    cli("daily", typed=FLAT)
    game = play("--plain", env=clock(TODAY)).see("Bet [").press("g\r").see("Which game?")
    clock(days_ago(-1))
    game.press("daily\r").see(f"THE DAILY MATCH {days_ago(-1)}")


def test_after_midnight_m_leads_to_the_new_daily(cli, calendar, clock, play):
    cli("daily", typed=FLAT)
    game = play("--plain", env=clock(TODAY)).see("M shows the result", "Bet [")
    clock(days_ago(-1))
    game.press("m\r").see(f"THE DAILY MATCH {days_ago(-1)}")


@pytest.mark.parametrize("rivals", [["cautious", "wild", "shark"], ["random", "sprinter"]])
def test_the_match_environment_can_be_pickled_in_mid_match(rivals):
    gymnasium = pytest.importorskip("gymnasium")

    def play_out(env, info):
        seen, over = [], False
        while not over:
            observation, reward, over, _, info = env.step(info["action_mask"].argmax())
            seen.append((observation.tolist(), reward))
        return seen

    env = gymnasium.make("blackjack.gym:Grubstake/Match-v0", rivals=rivals)
    env.reset(seed=1)
    *_, info = env.step(7)
    assert play_out(pickle.loads(pickle.dumps(env)), info) == play_out(env, info)


def test_a_daily_left_just_after_its_first_deal_still_counts_on_a_later_day(cli, calendar, home):
    calendar("2026-12-23")
    cli("daily", typed=["25"])
    assert len(read_save(home)["daily"]["games"][0]["moves"]) == 4  # the four bets, and nothing more
    calendar(TODAY)
    cli("daily", "--date", "2026-12-23", typed=FLAT)
    assert dailies_counted(home) == 1


@pytest.mark.parametrize("bets", [3, 4])
def test_a_daily_that_an_earlier_release_left_in_its_first_hand_counts_if_it_was_dealt(cli, calendar, home, bets):
    save = json.loads((ROOT / "tests" / "saves" / "2-daily-in-mid-hand.json").read_text())
    daily = save["games"]["daily"]
    players = [{"name": player["name"], "bot": player["bot"]} for player in daily["state"]["players"]]
    daily["state"].update(trail=[], players=[player | {"bank_cents": 200_000} for player in players])
    daily["round"]["moves"] = ["bet 25"] * bets
    home.mkdir()
    write_save(home, save)
    cli("daily", "--date", "2026-12-25", typed=FLAT)
    assert dailies_counted(home) == (bets == 4)


def test_only_the_last_bet_of_a_daily_is_marked(cli, calendar):
    out = cli("daily", typed=FLAT).out
    assert re.search(r"\nLast bet: [✅❌]\n$", cli("daily", "--share").out)
    assert re.search(r"\nLast bet: (good|poor)\n$", cli("daily", "--share", "--ascii").out)
    assert len(re.findall("bet was (good|poor)", out)) == bool(re.search(r"^10 .* (won|lost|broke)", out, re.M))


@pytest.mark.parametrize(
    ("flags", "marked"),
    [
        ([], True),
        (["--bots", "chaser,sprinter,sniper"], False),
        (["--bots", "shark"], False),
        (["--max-bet", 500], False),
    ],
)
def test_a_bet_is_marked_only_where_the_sharks_estimate_comes_true(cli, flags, marked):
    out = " ".join(" ".join(cli("match", "--seed", seed, *flags, typed=FLAT).out.split()) for seed in range(1, 5))
    assert re.search(r" 10 \$[\d,.]+ (ahead|behind)", out) and bool(re.search("bet was (good|poor)", out)) == marked


@pytest.mark.parametrize(
    "damage", [lambda state: state["bets"].update(junk=[]), lambda state: state["players"][0].update(recent="W" * 9)]
)
def test_a_daily_whose_chips_are_whole_still_counts(cli, calendar, home, damage):
    cli("daily", typed=FLAT[:12])
    save = json.loads((home / "save.json").read_text())
    damage(save["daily"]["games"][0]["state"])
    (home / "save.json").write_text(json.dumps(save))
    assert "cannot count" not in cli("daily", typed=FLAT).out
    assert "Streak: 1 day" in cli("daily", "--share").out
