import json
import re
from contextlib import closing
from datetime import date

import pytest
from matches import FLAT, figures, played, streaks

from blackjack.errors import Quit
from blackjack.games.match.lineups import SeatedMatch, daily_state
from blackjack.rules import table_name
from blackjack.saves.profile import load_save, save_file


def last_paragraph(out):
    return out.rpartition("\n\n")[2].splitlines()


@pytest.mark.parametrize(
    ("day", "table", "seats", "button", "cards"),
    [
        ("2026-12-25", "custom", ["Duke", "Edna", "You", "Vince"], 0, "2S 10H 7C 6H 7C 8C 9D 8S JD 9S 9H 8D"),
        ("2027-01-05", "double-deck", ["Edna", "Duke", "You", "Vince"], 0, "8H KS QH 9H 7S 4H 4D 5H 9C 6D 10D 3S"),
    ],
)
def test_a_date_deals_the_same_for_good(day, table, seats, button, cards):
    state = daily_state(day)
    match = SeatedMatch(state)
    shoe, found = match.table._shoe, []
    for _ in range(2):
        found += shoe.deal(6)
        shoe.shuffle()
    assert (table_name(state.rules), [player.name for player in state.players], match.button) == (
        table,
        seats,
        button,
    )
    assert " ".join(map(str, found)) == cards


def test_the_table_changes_from_day_to_day():
    tables = [daily_state(f"2027-03-0{day}").rules for day in range(1, 9)]
    assert len(set(tables)) == 8 and "loadstar" in map(table_name, tables)


def test_the_first_try_counts_and_its_result_can_be_pasted_and_seen_again(cli, calendar, home):
    shared = last_paragraph(cli("daily", typed=FLAT).out)
    assert shared[0].endswith("daily 2027-01-05") and re.fullmatch(r"\w{3} of 4 with \$[\d,.]+", shared[1])
    before = (home / "save.json").read_bytes()
    second = cli("daily", typed=["1000", "n", "s", "s"] * 30).out
    assert "(not saved)" in second and last_paragraph(second) == shared
    assert (
        "(not saved)" in cli("daily", "--date", "2027-01-04", typed=FLAT).out
        and (home / "save.json").read_bytes() == before
    )
    assert played("daily") == 1 and "\n".join(shared) in cli(typed=["l"]).out
    assert "M shows the result" in cli().out and "Final standings" in cli(typed=["m"]).out and played("daily") == 1


def test_midnight_in_mid_match_and_a_clock_set_back_lose_nothing(cli, calendar):
    cli("daily", typed=FLAT[:9])
    calendar("2027-01-06")
    assert "blackjack daily --date 2027-01-05" in cli("daily", typed=FLAT[:9]).out
    assert "daily 2027-01-05\n" in cli("daily", "--date", "2027-01-05", typed=FLAT).out
    calendar("2027-01-05")  # as after flying west
    assert "blackjack daily --date 2027-01-06" in " ".join(cli("daily").out.split())
    assert "daily 2027-01-06\n" in cli("daily", "--date", "2027-01-06", typed=FLAT).out
    assert "Only your first try counts" in cli("daily").out and streaks() == ("1 day", "1 day")
    calendar("2027-01-06")
    assert streaks() == ("2 days", "2 days")
    calendar("2027-01-08")
    assert played("daily") == 2 and streaks() == ("0 days", "2 days")


def test_a_second_copy_cannot_look_ahead_at_the_daily(cli, calendar):
    with closing(save_file()) as first:
        first.open(load_save)
        assert cli("daily").status == 2 and "needs the save" in cli(typed=["m"]).out


def test_a_streak_that_ended_yesterday_is_still_alive(cli, calendar):
    cli("daily", typed=FLAT)
    calendar("2027-01-06")
    assert streaks() == ("1 day", "1 day")


@pytest.mark.parametrize("typed", [[], FLAT[:8]])
def test_m_leads_from_a_casual_match_to_the_table_and_from_there_to_the_daily(cli, calendar, typed):
    out = cli("match", typed=[*typed, "m", "m", "m", "g match"]).out
    assert re.findall("THE MATCH|BLACKJACK|THE DAILY", out) == [
        *("THE MATCH", "BLACKJACK", "THE DAILY", "BLACKJACK", "THE MATCH")
    ]
    assert "Your match is unfinished: G leads back." in cli().out and "THE DAILY" in cli(typed=["m"]).out


def test_a_game_that_is_not_saved_says_how_to_reach_the_daily_and_keeps_its_match(cli, calendar):
    out = cli("match", "--seed", 1, typed=[*FLAT[:4], "m", "m", "g match"]).out
    assert "quit and run: blackjack daily" in out and "THE DAILY" not in out and "You left this match after" in out


@pytest.mark.parametrize("command", [["daily"], []])
@pytest.mark.parametrize("begun", [False, True])
def test_yesterdays_daily_is_reached_only_by_its_date(cli, calendar, command, begun):
    cli("daily", typed=FLAT[: 9 * begun])
    calendar("2027-01-06")
    enter = [] if command else ["m"]
    out = cli(*command, typed=enter).out
    assert "THE DAILY MATCH 2027-01-06" in out and ("blackjack daily --date 2027-01-05" in out) == begun
    cli("daily", typed=FLAT)
    assert "THE DAILY MATCH 2027-01-06" in cli(*command, typed=enter).out
    assert ("run: blackjack daily --date 2027-01-05" in " ".join(cli("daily").out.split())) == begun
    cli("daily", "--date", "2027-01-05", typed=FLAT)
    assert played("daily") == 1 + begun


def test_the_figures_of_both_kinds_of_match(cli, calendar, home):
    cli()
    assert figures("daily") == figures("match") == {}
    days = {"2026-12-30": [1, 310_000], "2026-12-31": [1, 12_345_650], "2027-01-01": [3, 0], "2027-01-04": [2, 10**8]}
    parts = {"daily_results": {"days": days}, "match": {"played": 9, "places": [2, 1, 0, 5, 0]}}
    (home / "save.json").write_text(json.dumps(json.loads((home / "save.json").read_text()) | parts))
    assert figures("daily") == {"Won": "2 of 4", "Streak": "1 day", "Best streak": "3 days"}
    assert figures("match") == {"Won": "2 of 9", "Came 2nd": "1 time", "Came 4th": "5 times"}


def test_each_day_has_its_own_text_to_share(cli, calendar):
    later = last_paragraph(cli("daily", typed=FLAT).out)
    calendar("2027-01-04")
    earlier = last_paragraph(cli("daily", typed=FLAT).out)
    assert earlier[0].endswith("2027-01-04") and last_paragraph(cli("daily").out) == earlier
    calendar("2027-01-05")
    again = last_paragraph(cli("daily").out)
    assert again == cli("daily", "--share").out.splitlines() == [*later[:2], "Streak: 2 days", *later[3:]]


def test_a_date_in_the_future_does_not_count_yet(cli, calendar):
    calendar("2031-01-01")
    cli("daily", typed=FLAT)
    calendar("2027-01-05")
    assert not figures("daily") and "2031" not in cli(typed=["l"]).out
    cli("daily", typed=FLAT)
    calendar("2027-01-07")
    assert played("daily") == 1 and streaks() == ("0 days", "1 day")


def test_the_options_show_the_dailys_rules_and_refuse_to_change_them(cli, calendar, play):
    calendar("2026-12-19")  # the loadstar table
    out = cli("daily", typed=["o", "o decks 2", "o players Ann", "o theme felt"]).out
    assert "table: loadstar" in out and "max-bet: $1,000" in out and "with best play: 1.86%" in out
    assert out.count("The daily's rules and seats cannot be changed.") == 3 and "Theme: felt" in out
    assert "6 decks" in cli().out
    game = play("match", "--table", "loadstar").see("Your bet").press("o").see("loadstar", "cannot be changed")
    game.press("\x1b[6~").see(">Table").press("\x1b[Co").see("Your bet").press("o").see("loadstar")


@pytest.mark.parametrize(
    "damage",
    [
        lambda game: game["state"].update(seed="x"),
        lambda game: game["state"].update(seed=7),
        lambda game: game["state"].update(rules=None),
        lambda game: game["state"]["players"][0].update(recent="x"),
        lambda game: game["state"]["trail"][0].clear(),
        lambda game: game.update(date="x"),
        lambda game: game.update(date="2027-01-02"),
    ],
)
def test_a_daily_with_a_damaged_seed_or_date_goes_on(cli, calendar, home, damage):
    cli("daily", typed=FLAT[:9])
    good = (home / "save.json").read_text()
    whole = last_paragraph(cli("daily", typed=FLAT).out)
    data = json.loads(good)
    damage(data["daily"]["games"][0])
    (home / "save.json").write_text(json.dumps(data))
    out = cli("daily", typed=FLAT).out
    assert last_paragraph(out)[:2] == whole[:2] and "Hand 1 of" not in out and played("daily") == 1


@pytest.mark.parametrize(
    ("damage", "notice"),
    [
        (lambda game: game["state"].update(trail="x"), "so it cannot count"),
        (lambda game: game.update(date="x", state={}), "too damaged to go on with"),
    ],
)
def test_a_daily_that_cannot_go_on_says_so_at_once(cli, calendar, home, damage, notice):
    cli("daily", typed=FLAT[:9])
    data = json.loads((home / "save.json").read_text())
    damage(data["daily"]["games"][0])
    (home / "save.json").write_text(json.dumps(data))
    out = cli("daily").out
    assert out.index(notice) < out.index("Bet [$100]") and (home / "save.json.damaged-1").exists()


def test_years_of_results_are_not_turned_into_json_at_every_move(cli, calendar, home, monkeypatch):
    cli()
    data = json.loads((home / "save.json").read_text())
    first = date(2027, 1, 4).toordinal()
    data["daily_results"] = {"days": {date.fromordinal(first - back).isoformat(): [2, 5000] for back in range(3650)}}
    (home / "save.json").write_text(json.dumps(data))
    sizes, dumps = [], json.dumps
    monkeypatch.setattr(json, "dumps", lambda data, **how: sizes.append(len(text := dumps(data, **how))) or text)
    cli(typed=[*FLAT[:20], "m", *FLAT[:20]])
    assert len(sizes) > 50 and len([size for size in sizes if size > 10_000]) == 1
    assert streaks() == ("3,650 days", "3,650 days")


def test_a_finished_daily_is_not_dealt_again_when_the_results_are_lost(cli, calendar, home):
    cli("daily", typed=FLAT)
    data = json.loads((home / "save.json").read_text())
    (home / "save.json").write_text(json.dumps(data | {"daily_results": None}))
    assert "(not saved)" in cli("daily", typed=FLAT).out


def test_a_daily_left_on_the_screen_overnight_does_not_hide_the_new_one(cli, calendar, monkeypatch):
    answers = iter("mmq")

    def ask(question, moves):
        calendar("2027-01-06")
        if (answer := next(answers)) == "q":
            raise Quit
        return answer

    monkeypatch.setattr("blackjack.ui.lines.read_answer", ask)
    assert "THE DAILY MATCH 2027-01-06" in cli("daily").out


def test_m_and_m_again_lead_back_to_a_replay(cli, calendar):
    out = cli("daily", "--date", "2027-01-04", typed=[*FLAT[:4], "m", "m"]).out
    assert re.search(
        r"BLACKJACK\..*replay is waiting: M goes on.*THE DAILY MATCH 2027-01-04.*left this match", out, re.S
    )


def test_the_table_mentions_both_an_unfinished_daily_and_a_match(cli, calendar):
    cli("daily", typed=FLAT[:4])
    cli("match")
    assert "Your match is unfinished: G leads back.\nToday's match is unfinished: M goes on." in cli().out
