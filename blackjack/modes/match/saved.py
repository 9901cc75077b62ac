"""The match's and the daily's parts of the save. The first frame reads them, so this module loads no engine."""

import time
from bisect import bisect_left
from dataclasses import dataclass, field

from blackjack.core.codec import JsonObject
from blackjack.saves.profile import Profile

CASUAL, DAILIES, DAILY_RESULTS = "match", "daily", "daily_results"


@dataclass(repr=False, eq=False)
class SavedMatch:
    """One casual match or daily."""

    state: JsonObject  # a MatchState, as it stood before the open hand
    moves: object = field(default_factory=list)  # of the open hand, bets first; checked by playing them again
    date: str = ""  # of a daily
    begun: bool = True  # cards have been dealt
    over: bool = False


@dataclass(repr=False, eq=False)
class SavedCasual:
    """The matches that are not dailies."""

    game: SavedMatch | None = None
    last_played: str = ""  # the date on which that game was last opened
    played: int = 0  # with those that were given up
    places: list[int] = field(default_factory=list)  # how often a person came first, second and so on

    @property
    def unfinished(self) -> SavedMatch | None:
        return self.game if self.game and not self.game.over else None


@dataclass(repr=False, eq=False)
class SavedDailies:
    """The dailies that are unfinished, and the last few that were finished."""

    games: list[SavedMatch] = field(default_factory=list)  # the one that was played last comes last

    def unfinished(self) -> dict[str, SavedMatch]:
        """Those in which cards have been dealt, by date."""
        return {game.date: game for game in self.games if game.begun and not game.over}


@dataclass(repr=False, eq=False)
class SavedResults:
    """Every daily that has counted."""

    days: JsonObject = field(default_factory=dict)  # by date: the place, and the chips in cents


def today() -> str:
    """On the player's own calendar."""
    return time.strftime("%Y-%m-%d")


def has_played(profile: Profile, day: str) -> bool:
    """Whether that day's daily has been finished and counted."""
    if day in profile.read(DAILY_RESULTS, SavedResults).days:
        return True
    return any(game.over and game.date == day for game in profile.read(DAILIES, SavedDailies).games)


def streak_on(profile: Profile, day: str) -> int:
    """How many dailies in a row were played up to this date. If that day's is still to play, up to the day before."""
    played = sorted(other for other in profile.read(DAILY_RESULTS, SavedResults).days if other <= day)
    if not played:
        return 0
    from datetime import date  # a new player's first frame does without it

    last = date.fromisoformat(day).toordinal() - (played[-1] != day)

    def is_past_a_gap(back: int) -> bool:
        return played[-1 - back] != date.fromordinal(last - back).isoformat()

    return bisect_left(range(len(played)), True, key=is_past_a_gap)  # quick even after years, as each round asks
