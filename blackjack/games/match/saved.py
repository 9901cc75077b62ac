"""The match's and the daily's parts of the save, and their news for the opening screen.

The first frame reads them, so this module loads no engine.
"""

from bisect import bisect_left
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache

from blackjack.codec import JsonObject
from blackjack.rules import MOST_SEATS
from blackjack.saves.profile import Profile
from blackjack.saves.record import today
from blackjack.saves.store import damage_notice
from blackjack.words import plural

CASUAL, DAILIES, DAILY_RESULTS, SCORES = "match", "daily", "daily_results", "rivals"  # the names of the parts


@dataclass(repr=False, eq=False)
class SavedMatch:
    """One casual match or daily."""

    state: JsonObject = field(default_factory=dict)  # a MatchState, as it stood before the open hand
    moves: object = field(default_factory=list)  # of the open hand, bets first; checked by playing them again
    date: str = ""  # of a daily
    begun: bool = True  # cards have been dealt
    over: bool = False


@dataclass(repr=False, eq=False)
class SavedCasual:
    """The matches that are not dailies."""

    game: SavedMatch | None = None
    played: int = 0  # with those that were given up
    places: list[int] = field(default_factory=list)  # how often a person came first, second and so on

    @property
    def unfinished(self) -> SavedMatch | None:
        return self.game if self.game and not self.game.over else None

    def without_game(self, given_up: bool) -> "SavedCasual":
        return replace(self, game=None, played=self.played + given_up)


@dataclass(repr=False, eq=False)
class SavedDailies:
    """The dailies that are unfinished, and the last few that were finished."""

    games: list[SavedMatch] = field(default_factory=list)  # the one that was played last comes last

    def unfinished(self) -> dict[str, SavedMatch]:
        """The unfinished dailies in which cards have been dealt, by date."""
        return {game.date: game for game in self.games if game.begun and not game.over}


@dataclass(repr=False, eq=False)
class SavedResults:
    """Every daily that has counted."""

    days: JsonObject = field(default_factory=dict)  # by date: the place, and the chips in cents


@dataclass
class HeadToHead:
    """A rival's score against the player: how often either has finished above the other."""

    you: int = 0
    rival: int = 0

    def in_words(self, brief: bool = False) -> str:
        """Such as ``leads you 3-1``, to follow the rival's name. It is empty before the first match."""
        if self.you == self.rival:
            return f"level{'' if brief else ' at'} {self.you}-{self.you}" if self.you else ""
        return f"{'leads' if self.rival > self.you else 'trails'}{'' if brief else ' you'} {self.rival}-{self.you}"


@dataclass(repr=False, eq=False)
class SavedScores:
    """Every built-in rival's score against the player."""

    rivals: dict[str, HeadToHead] = field(default_factory=dict)  # by the name of the bot


def score_of(profile: Profile, bot: str) -> HeadToHead:
    return profile.read(SCORES, SavedScores).rivals.get(bot, HeadToHead())


def add_scores(profile: Profile, persons_place: int, rivals_places: Mapping[str, int]) -> None:
    """Score a finished match. ``rivals_places`` are by the name of the bot. An equal place scores for neither."""
    saved = profile.read(SCORES, SavedScores)
    for bot, place in rivals_places.items():
        score = saved.rivals.setdefault(bot, HeadToHead())
        score.you += persons_place < place
        score.rival += place < persons_place
    profile.write(SCORES, saved)


# The results of the dailies


def read_results(profile: Profile) -> JsonObject:
    """The dailies that have counted, by date: the place, and the chips in cents."""
    _set_aside_bad_results(profile)
    return profile.read(DAILY_RESULTS, SavedResults).days


def results_up_to(profile: Profile, last_day: str) -> JsonObject:
    """The results up to this date. One in the future, as after a wrong clock or a flight west, does not count yet."""
    return {day: figures for day, figures in read_results(profile).items() if day <= last_day}


def add_result(profile: Profile, day: str, place: int, chips_cents: int) -> None:
    profile.write(DAILY_RESULTS, SavedResults(read_results(profile) | {day: [place, chips_cents]}))


def has_played(profile: Profile, day: str) -> bool:
    """Whether that day's first try is over."""
    if day in read_results(profile):
        return True
    return any(game.over and game.date == day for game in profile.read(DAILIES, SavedDailies).games)


def streak_on(profile: Profile, day: str) -> int:
    """How many dailies in a row were played up to this date. If that day's is still to play, up to the day before."""
    played = sorted(results_up_to(profile, day))
    if not played:
        return 0
    from datetime import date  # a new player's first frame does without it

    last = date.fromisoformat(day).toordinal() - (played[-1] != day)

    def is_past_a_gap(back: int) -> bool:
        return played[-1 - back] != date.fromordinal(last - back).isoformat()

    return bisect_left(range(len(played)), True, key=is_past_a_gap)  # quick even after years, as each round asks


def streak_line(days: int) -> str:
    return f"Streak: {plural(days, 'day')}"


def is_a_date(text: str) -> bool:
    """Whether it is a date of the calendar, written as YYYY-MM-DD."""
    import datetime  # a new player's first frame does without it

    try:
        return datetime.date.fromisoformat(text).isoformat() == text
    except ValueError:
        return False


@lru_cache(maxsize=1)  # so that it is done once for a save, which may hold years of them
def _set_aside_bad_results(profile: Profile) -> None:
    days = profile.read(DAILY_RESULTS, SavedResults).days
    good = {day: figures for day, figures in days.items() if is_a_date(day) and _is_a_result(figures)}
    if len(good) < len(days):
        profile.lost.append(DAILY_RESULTS)
        profile.report_damage(damage_notice([DAILY_RESULTS]))
        profile.write(DAILY_RESULTS, SavedResults(good))
        profile.save()


def _is_a_result(figures: object) -> bool:
    if not isinstance(figures, list) or len(figures) != 2:
        return False
    return type(figures[0]) is type(figures[1]) is int and 1 <= figures[0] <= MOST_SEATS


# What the opening screen says

MATCH_UNFINISHED = "Your match is unfinished: G leads back."


def casual_news(profile: Profile) -> str:
    return MATCH_UNFINISHED if profile.read(CASUAL, SavedCasual).unfinished else ""


def daily_news(profile: Profile) -> str:
    if profile.practice or profile.save_error:
        return ""
    if has_played(profile, today()):
        news = "You have played today's match: M shows the result."
    elif today() in profile.read(DAILIES, SavedDailies).unfinished():
        news = "Today's match is unfinished: M goes on."
    else:
        news = "Today's match is waiting: M starts it."
    streak = streak_on(profile, today())
    return f"{news} {streak_line(streak)}." if streak else news
