"""The cards, table and seats that follow from a date. This is frozen, so that every release deals a daily alike."""

from collections.abc import Mapping
from datetime import date
from random import Random

from blackjack.core.player import Seat
from blackjack.modes.match.state import MatchState, new_state
from blackjack.rules import Rules
from blackjack.words.phrases import YOU

_TABLES: tuple[tuple[str, Mapping[str, object]], ...] = (
    ("casino", {}),
    ("loadstar", {}),
    ("casino", {"decks": 2, "hit_soft_17": True, "surrender": False}),
    ("casino", {"charlie": "player"}),
    ("home", {}),
    ("casino", {"decks": 1, "double": "10-11", "double_after_split": False}),
    ("casino", {"decks": 8, "peek": False, "surrender": False}),
    ("casino", {"decks": 4, "charlie": "both", "resplit_aces": True}),
)
_RULES = [Rules.table(name, min_bet=25, max_bet=1_000, **changes) for name, changes in _TABLES]
_SEATS = (Seat(YOU, ""), Seat("Edna", "cautious"), Seat("Duke", "wild"), Seat("Vince", "shark"))
_MIXER = 0x9E3779B97F4A7C15  # so that no short --seed deals a daily


def seed_of(day: date) -> int:
    return ((day.toordinal() * _MIXER) >> 11) % 2**53


def first_state(day: date) -> MatchState:
    chance = Random(seed_of(day)).random
    seats = sorted(_SEATS, key=lambda seat: chance())
    return new_state(_RULES[day.toordinal() % len(_RULES)], seats, seed_of(day))


def is_like_a_daily(state: MatchState) -> bool:
    """Whether it is one person against the daily's rivals, at one of the daily's tables."""
    return state.rules in _RULES and sorted(seat.bot for seat in state.seats) == sorted(seat.bot for seat in _SEATS)
