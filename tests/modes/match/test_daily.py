import re
from contextlib import closing

import pytest

from blackjack.games.blackjack.engine.rules import table_name
from blackjack.modes.match import daily, door
from blackjack.sitting import save

FLAT = ["25", "n", "s", "s"] * 30


@pytest.fixture
def calendar(monkeypatch):
    def set_to(day):
        monkeypatch.setattr(door.time, "strftime", lambda form: day)

    set_to("2027-01-05")
    return set_to


@pytest.mark.parametrize(
    ("day", "table", "seats", "button", "cards"),
    [
        ("2026-12-25", "custom", ["Duke", "Edna", "You", "Vince"], 0, "2S 10H 7C 6H 7C 8C 9D 8S JD 9S 9H 8D"),
        ("2027-01-05", "custom", ["Edna", "Duke", "You", "Vince"], 0, "8H KS QH 9H 7S 4H 4D 5H 9C 6D 10D 3S"),
    ],
)
def test_a_date_deals_the_same_for_good(day, table, seats, button, cards):
    play = daily.begin(day, counts=True)
    shoe, found = play.match.table._shoe, []
    for _ in range(2):
        found += shoe.deal(6)
        shoe.shuffle()
    assert (table_name(play.rules), [player.name for player in play.players], play.match.button) == (
        table,
        seats,
        button,
    )
    assert " ".join(map(str, found)) == cards


def test_the_table_changes_from_day_to_day():
    tables = [daily.begin(f"2027-03-{day:02}", counts=True).rules for day in range(1, 9)]
    assert len(set(tables)) == 8 and "loadstar" in map(table_name, tables)


def test_the_first_go_counts_and_its_result_can_be_pasted_and_seen_again(cli, calendar, home):
    shared = cli("daily", typed=FLAT).out.splitlines()[-3:]
    assert shared[0].endswith("daily 2027-01-05") and re.fullmatch(r"\w{3} of 4 with \$[\d,.]+", shared[1])
    assert re.fullmatch(r"([WLP]{7} ?){3}", shared[2])
    before = (home / "save.json").read_bytes()
    second = cli("daily", typed=["1000", "n", "s", "s"] * 30).out
    assert "(practice)" in second and second.splitlines()[-3:] == shared
    assert (
        "practice" in cli("daily", "--date", "2027-01-04", typed=FLAT).out.lower()
        and (home / "save.json").read_bytes() == before
    )
    stats = cli("stats").out
    assert "Daily: 1 played" in stats and "streak 1" in stats and stats.splitlines()[-3:] == shared
    assert "Today's match" not in cli().out and "THE MATCH." in cli(typed=["m"]).out


def test_midnight_in_mid_match_and_a_clock_set_back_lose_nothing(cli, calendar):
    cli("daily", typed=FLAT[:9])
    calendar("2027-01-06")
    assert "daily 2027-01-05\n" in cli("daily", typed=FLAT).out
    cli("daily", typed=FLAT[:9])
    calendar("2027-01-05")  # as after flying west
    assert "daily 2027-01-06\n" in cli("daily", typed=FLAT).out
    assert "practice" in cli("daily").out and "streak 2 (longest 2)" in cli("stats").out
    calendar("2027-01-08")
    assert "2 played" in cli("stats").out and "streak 0 (longest 2)" in cli("stats").out


def test_a_second_copy_cannot_look_ahead_at_the_daily(cli, calendar):
    with closing(save.store()) as first:
        first.open(save.load)
        assert cli("daily").status == 2 and "THE MATCH." in cli(typed=["m"]).out


def test_a_streak_that_ended_yesterday_is_still_alive(cli, calendar):
    cli("daily", typed=FLAT)
    calendar("2027-01-06")
    assert "streak 1 (longest 1)" in cli("stats").out
