"""Each date's daily is what release 1.1.0 dealt. These figures come from that release, and are never to be edited."""

import json
import zlib

import pytest

from blackjack import Rules
from blackjack.games.match.lineups import daily_state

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
MATCHES = {
    "2026-12-17": ("Vince Duke You Edna", [212250, 35000, 185000, 163000], 1892362262),
    "2026-12-18": ("Edna Vince You Duke", [218500, 390250, 172500, 375000], 2806697892),
    "2026-12-19": ("Vince Duke Edna You", [188000, 145000, 178500, 182500], 1164390734),
    "2026-12-20": ("You Edna Duke Vince", [196250, 202500, 0, 205500], 3019288072),
    "2026-12-21": ("Vince You Edna Duke", [216750, 167500, 198000, 0], 3730816680),
    "2026-12-22": ("You Vince Edna Duke", [173750, 194500, 172750, 45000], 31281094),
    "2026-12-23": ("Edna Duke Vince You", [197500, 545000, 359250, 225000], 2831387938),
    "2026-12-24": ("Duke Vince You Edna", [320000, 320250, 197500, 225250], 4155727302),
}


@pytest.mark.parametrize("day", TABLES)
def test_the_table(day):
    assert daily_state(day).rules == Rules(min_bet=25, max_bet=1000, **TABLES[day])


@pytest.mark.parametrize("day", MATCHES)
def test_the_seats_the_cards_and_the_rivals_bets(cli, tmp_path, calendar, day):
    calendar(day)
    cli("daily", "--history", tmp_path / "log", typed=["25", "n", "s", "s"] * 30)
    hands = [json.loads(line) for line in (tmp_path / "log").read_text().splitlines()]
    played = [
        [hand["dealer"], [[(each["cards"], each["bet_cents"]) for each in seat["hands"]] for seat in hand["seats"]]]
        for hand in hands
    ]
    names = " ".join(seat["name"] for seat in hands[0]["seats"])
    chips = [seat["bank_cents"] for seat in hands[-1]["seats"]]
    assert (names, chips, zlib.crc32(json.dumps(played).encode())) == MATCHES[day]
