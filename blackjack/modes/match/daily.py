"""The daily: the match that follows from a date. All that is here is frozen, so that every release deals it alike."""

from __future__ import annotations

from collections.abc import Mapping
from datetime import date, timedelta
from random import Random
from typing import Any

from blackjack.core.names import YOU
from blackjack.games.blackjack.engine.rules import Rules
from blackjack.modes.match import play
from blackjack.modes.match.door import today
from blackjack.modes.match.ui import match_text
from blackjack.money import dollars
from blackjack.ui.phrases import plural

_TABLES: tuple[tuple[str, dict[str, Any]], ...] = (
    ("casino", {}),
    ("loadstar", {}),
    ("casino", {"decks": 2, "hit_soft_17": True, "surrender": False}),
    ("casino", {"charlie": "player"}),
    ("home", {}),
    ("casino", {"decks": 1, "double": "10-11", "double_after_split": False}),
    ("casino", {"decks": 8, "peek": False, "surrender": False}),
    ("casino", {"decks": 4, "charlie": "both", "resplit_aces": True}),
)
_MIXER = 0x9E3779B97F4A7C15  # so that no short --seed deals a daily


def begin(day: str, counts: bool) -> play.MatchPlay:
    number = date.fromisoformat(day).toordinal()
    seed = number * _MIXER >> 11 & (1 << 53) - 1
    name, changes = _TABLES[number % len(_TABLES)]
    chance = Random(seed).random
    seats = sorted(play.seats_for((YOU,), ("cautious", "wild", "shark")), key=lambda seat: chance())
    return play.begin(Rules.table(name, min_bet=25, max_bet=1_000, **changes), seats, seed, "", day, counts)


def _days(page: Mapping[str, int]) -> dict[date, int]:
    """The place on each day that was played."""
    days = {}
    for key, place in page.items():
        try:
            days[date.fromisoformat(key)] = place
        except ValueError:  # the chips of a day
            continue
    return days


def streaks(page: Mapping[str, int]) -> tuple[int, int]:
    """The streak that is alive, and the longest. Only a day that has gone by unplayed ends one."""
    runs: dict[date, int] = {}
    for day in sorted(_days(page)):
        runs[day] = runs.get(day - timedelta(1), 0) + 1 if day > date.min else 1
    yesterday = date.fromisoformat(today()) - timedelta(1)
    return max((run for day, run in runs.items() if day >= yesterday), default=0), max(runs.values(), default=0)


def _record(page: Mapping[str, int]) -> list[tuple[str, str]]:
    days = _days(page)
    if not days:
        return []
    chips = {day: page.get(f"{day} chips", 0) for day in days}
    best = sorted(days, key=lambda day: (days[day], -chips[day]))[:3]
    finishes = "; ".join(f"{match_text.ordinal(days[day])} with {dollars(chips[day])} ({day})" for day in best)
    streak, longest = streaks(page)
    wins = plural(list(days.values()).count(1), "win")
    return [
        ("Daily", f"{len(days):,} played, {wins}, streak {streak:,} (longest {longest:,})"),
        ("Best finishes", finishes),
    ]


GAME = play.GAME._replace(
    name="daily",
    about="The daily match: the same cards, rivals and table for everybody today.\n"
    "The first go counts for the record and the streak; any other is practice.",
    start=lambda rules, seed, cards: begin(today(), counts=False),
    record=_record,
)
