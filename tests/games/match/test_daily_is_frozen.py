"""Each date's daily is the same for good, and an old save's matches end as they would have. Never edit these figures.

Those for 21 hands come from the releases that dealt so many.
"""

import json
import re
import zlib

import pytest
from matches import FLAT, figures
from sittings import install
from typist import FULL, Typist, screens_in

from blackjack import Rules, simulate
from blackjack.cli.common import read_save
from blackjack.games.match.lineups import daily_seed, daily_state
from blackjack.games.match.mode import open_today

LOADSTAR = {"decks": 1, "dealer_stands": 16, "pays": "1:1", "double": "none", "max_hands": 1, "penetration": 0.5}
LOADSTAR |= {"surrender": False, "insurance": False, "charlie": "both"}
HOME = {"decks": 1, "insurance": False, "peek": False, "ties": "dealer", "natural_always_wins": True}

# The eight tables, as changes to casino.
TABLES = {
    "2026-12-17": {"decks": 4, "resplit_aces": True, "charlie": "both"},
    "2026-12-18": {},
    "2026-12-19": LOADSTAR,
    "2026-12-20": {"decks": 2, "hit_soft_17": True, "surrender": False},
    "2026-12-21": {"charlie": "player"},
    "2026-12-22": HOME | {"penetration": 0.5},
    "2026-12-23": {"decks": 1, "double": "10-11", "double_after_split": False},
    "2026-12-24": {"decks": 8, "surrender": False, "peek": False},
}
# For a player who bets $25 and stands: the seats, everyone's last chips, and a checksum of every card and bet.
LONG_MATCHES = {
    "2026-12-17": ("Vince Duke You Edna", [212250, 35000, 185000, 163000], 1892362262),
    "2026-12-18": ("Edna Vince You Duke", [218500, 390250, 172500, 375000], 2806697892),
    "2026-12-19": ("Vince Duke Edna You", [188000, 145000, 178500, 182500], 1164390734),
    "2026-12-20": ("You Edna Duke Vince", [196250, 202500, 0, 205500], 3019288072),
    "2026-12-21": ("Vince You Edna Duke", [216750, 167500, 198000, 0], 3730816680),
    "2026-12-22": ("You Vince Edna Duke", [173750, 194500, 172750, 45000], 31281094),
    "2026-12-23": ("Edna Duke Vince You", [197500, 545000, 359250, 225000], 2831387938),
    "2026-12-24": ("Duke Vince You Edna", [320000, 320250, 197500, 225250], 4155727302),
}
MATCHES = {
    "2026-12-17": ("Vince Duke You Edna", [362000, 185000, 196250, 168000], 4037425296),
    "2026-12-18": ("Edna Vince You Duke", [206500, 0, 185000, 480000], 207079273),
    "2026-12-19": ("Vince Duke Edna You", [190500, 205000, 191000, 195000], 3227353501),
    "2026-12-20": ("You Edna Duke Vince", [185000, 183750, 0, 194000], 4065314046),
    "2026-12-21": ("Vince You Edna Duke", [198000, 190000, 180250, 0], 4274781438),
    "2026-12-22": ("You Vince Edna Duke", [186250, 193750, 170750, 0], 2348705701),
    "2026-12-23": ("Edna Duke Vince You", [194000, 297500, 350000, 210000], 1461485412),
    "2026-12-24": ("Duke Vince You Edna", [280000, 300250, 200000, 200500], 3739191399),
}


@pytest.mark.parametrize("day", TABLES)
def test_the_table(day):
    assert daily_state(day).rules == Rules(min_bet=25, max_bet=1000, **TABLES[day])


@pytest.mark.parametrize("day", MATCHES)
def test_the_seats_the_cards_and_the_rivals_bets(cli, tmp_path, calendar, day):
    calendar(day)
    assert finish(cli, tmp_path, "daily") == (10, *MATCHES[day])


@pytest.mark.parametrize("begun", [True, False])
@pytest.mark.parametrize("day", LONG_MATCHES)
def test_a_daily_from_release_1_is_long_if_its_cards_were_dealt(cli, tmp_path, home, calendar, day, begun):
    calendar(day)
    home.mkdir()
    game = {"state": {"seed": daily_seed(day), "trail": []}, "date": day, "begun": begun}
    (home / "save.json").write_text(json.dumps({"version": 3, "record": {}, "daily": {"games": [game]}}))
    assert finish(cli, tmp_path, "daily") == ((21, *LONG_MATCHES[day]) if begun else (10, *MATCHES[day]))


@pytest.mark.parametrize(
    ("save", "command", "chips", "checksum"),
    [
        ("2-daily-in-mid-hand", "daily", [205000, 168500, 155000, 188000], 1238367615),
        ("2-match-and-daily", "match", [180000, 208250, 175000, 248500], 2559506789),
        ("3-every-mode", "match", [180000, 208250, 175000, 248500], 2559506789),
    ],
)
def test_a_match_in_an_old_save_ends_as_it_would_have(cli, tmp_path, home, calendar, save, command, chips, checksum):
    calendar("2026-12-25")
    install(home, save)
    cli(command)  # so that this release saves it again
    hands, _, *ending = finish(cli, tmp_path, command)
    assert (hands, *ending) == (21, chips, checksum) and figures(command)["Won"].endswith("of 1")


@pytest.mark.parametrize("save", ["2-match-and-daily", "3-every-mode"])
def test_an_old_result_stays_whole_and_its_streak_goes_on(cli, home, calendar, save):
    calendar("2026-12-25")
    install(home, save)
    result = screens_in("daily", open_today(read_save()), Typist("  ", FULL))
    assert "1st DUKE" in result[0] and re.search(r" 1 +5 +10 +15 +21 HAND", result[-1])
    calendar("2026-12-26")
    assert "Streak: 2 days" in cli("daily", typed=FLAT).out
    assert cli("daily", "--share", "--ascii", "--date", "2026-12-25").out.splitlines()[1:] == [
        "4th of 4 with $500",
        "Streak: 1 day",
        "VVVVVVV VVVVVVV VVVVVVD",
        "In the lead: V Vince, D Duke",
        "1 lead change. Duke passed Vince on the last hand.",
    ]


@pytest.mark.parametrize(
    ("bots", "wins"),
    [("shark cautious wild climber", [21, 5, 7, 27]), ("chaser sprinter sniper presser shadow", [10, 8, 15, 14, 13])],
)
def test_a_seeded_simulation_has_21_hands(bots, wins):
    report = simulate(bots.split(), 60, game="match", seed=1)
    assert [60 * bot.win_share for bot in report.bots] == pytest.approx(wins)


def finish(cli, tmp_path, command):
    """The last hand's number, and then the figures as above."""
    cli(command, "--history", tmp_path / "log", typed=FLAT)
    hands = [json.loads(line) for line in (tmp_path / "log").read_text().splitlines()]
    played = [
        [hand["dealer"], [[(each["cards"], each["bet_cents"]) for each in seat["hands"]] for seat in hand["seats"]]]
        for hand in hands
    ]
    names = " ".join(seat["name"] for seat in hands[0]["seats"])
    chips = [seat["bank_cents"] for seat in hands[-1]["seats"]]
    return hands[-1]["hand"], names, chips, zlib.crc32(json.dumps(played).encode())
