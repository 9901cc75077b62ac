"""The daily: one match for each date, of which the first go counts."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date, timedelta
from itertools import chain

from blackjack.core import codec
from blackjack.core.codec import JsonObject
from blackjack.errors import IllegalMove
from blackjack.modes.match import daily_table
from blackjack.modes.match.daily_results import add_result, finished_state, saved_state
from blackjack.modes.match.mode import MatchMode
from blackjack.modes.match.offers import daily_due
from blackjack.modes.match.saved import DAILIES, SavedDailies, SavedMatch, streak_on, today
from blackjack.modes.match.sharing import DailyStory
from blackjack.modes.match.state import MatchState
from blackjack.saves.profile import Profile

# How many other days' games the save keeps. Every day's place and chips are kept for good.
_UNFINISHED_KEPT, _FINISHED_KEPT = 7, 3


class DailyMatch(MatchMode):
    def __init__(self, profile: Profile, day: str, counts: bool, state: MatchState | None = None) -> None:
        self.date = day
        super().__init__(profile, state or daily_table.first_state(date.fromisoformat(day)), counts)
        others = [game for game in profile.read(DAILIES, SavedDailies).games if game.date != day and game.begun]
        finished = [game for game in others if game.over][-_FINISHED_KEPT:]
        self._other_days = finished + [game for game in others if not game.over][-_UNFINISHED_KEPT:]

    def snapshot(self) -> Mapping[str, JsonObject]:
        return {DAILIES: codec.encode(SavedDailies([*self._other_days, self._saved_match()]))} if self.counts else {}

    def exit_message(self, saved: bool) -> Sequence[str]:
        if not saved or self.match.over or not (self.date == today() or self._saved_match().begun):
            return []
        return [f"Saved. To carry on, run: {command_for(self.date)}"]

    def story(self) -> DailyStory:
        place, person = self.best_place
        streak = streak_on(self.profile, self.date) if self.counts else 0
        return DailyStory(self.date, place, person.bank_cents, streak, self.state, self.counts)

    def _count_result(self) -> None:
        if self.counts:
            place, person = self.best_place
            add_result(self.profile, self.date, place, person.bank_cents)
        self.profile.exit_notes.insert(0, self.story().lines)  # a second go's result comes before the one that counted


class ReopenedDaily(DailyMatch):
    """A daily that has counted, opened again for its result. It changes nothing in the save."""

    def __init__(self, profile: Profile, day: str, state: MatchState) -> None:
        super().__init__(profile, day, counts=True, state=state)
        self._result_counted = True

    def snapshot(self) -> Mapping[str, JsonObject]:
        return {}

    def enter(self) -> None:
        super().enter()
        self.profile.exit_notes.append(self.story().lines)


def command_for(day: str) -> str:
    return "blackjack daily" + ("" if day == today() else f" --date {day}")


def open_counting(profile: Profile, day: str) -> DailyMatch:
    """That day's first go, from where it was left. Raises IllegalMove if the game cannot save."""
    if not profile.save():
        raise IllegalMove(f"The daily counts, so it needs the save: {profile.save_error}.")
    games = profile.read(DAILIES, SavedDailies).games
    game = next((game for game in games if game.date == day and not game.over), None)
    if game is None:
        return DailyMatch(profile, day, counts=True)
    try:
        daily = DailyMatch(profile, day, counts=True, state=saved_state(game))
    except ValueError:
        profile.report_damage(f"The saved daily of {day} is damaged, so it starts again.")
        return DailyMatch(profile, day, counts=True)
    daily.replay(game.moves)
    return daily


def open_result(profile: Profile, day: str) -> ReopenedDaily:
    """Raises IllegalMove if the save no longer holds that day's game."""
    if state := finished_state(profile, day):
        return ReopenedDaily(profile, day, state)
    raise IllegalMove("The save has only your place in that match. L shows it.")


def open_due(profile: Profile) -> DailyMatch:
    """What M leads to. Raises IllegalMove."""
    mend_dates(profile)
    if day := daily_due(profile):
        return open_counting(profile, day)
    raise IllegalMove("There is no daily left to play.")


def mend_dates(profile: Profile) -> None:
    """A daily's seed follows from its date, so if one of them is damaged in the save the other gives it back."""
    games = profile.read(DAILIES, SavedDailies).games
    days = [_true_date(game) for game in games]
    if days == [game.date for game in games]:
        return
    if not all(days):
        profile.report_damage("A saved daily is too damaged to go on with, so it is dropped.")
    profile.write(
        DAILIES, SavedDailies([replace(game, date=day) for game, day in zip(games, days, strict=True) if day])
    )


def _true_date(game: SavedMatch) -> str:
    """Empty if neither the seed nor the date can be believed."""
    written, now = daily_table.read_date(game.date), date.fromisoformat(today())
    last_year = (now - timedelta(days) for days in range(-1, 366))
    for day in chain([written], last_year):
        if day and daily_table.seed_of(day) == game.state.get("seed"):
            return day.isoformat()
    return game.date if written else ""
