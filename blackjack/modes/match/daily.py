"""The daily: one match for each date, of which the first go counts."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date, timedelta
from itertools import chain

from blackjack import codec
from blackjack.codec import JsonObject
from blackjack.errors import IllegalMove
from blackjack.modes.match import daily_table
from blackjack.modes.match.daily_results import add_result, finished_state, saved_state
from blackjack.modes.match.mode import MatchMode
from blackjack.modes.match.offers import daily_due
from blackjack.modes.match.saved import DAILIES, SavedDailies, SavedMatch, is_a_date, read_results, streak_on
from blackjack.modes.match.sharing import DailyStory
from blackjack.modes.match.state import MatchState
from blackjack.saves.profile import Profile
from blackjack.saves.record import today
from blackjack.saves.store import damage_notice

# A game takes up to 2.5 kB, and the save must stay under 1 MiB. Every day's place and chips are kept for good.
_MOST_UNFINISHED, _FINISHED_KEPT = 300, 3


class DailyMatch(MatchMode):
    """The match of one date. It goes on from ``state`` and the open hand of ``saved``, if they are given."""

    def __init__(
        self, profile: Profile, day: str, counts: bool, state: MatchState | None = None, saved: SavedMatch | None = None
    ) -> None:
        self.date = day
        super().__init__(profile, state or daily_table.first_state(date.fromisoformat(day)), counts, saved=saved)
        others = [game for game in profile.read(DAILIES, SavedDailies).games if game.date != day and game.begun]
        finished = sorted((game for game in others if game.over), key=lambda game: game.date)[-_FINISHED_KEPT:]
        self._other_days = [codec.encode(game) for game in others if game in finished or not game.over]

    def snapshot(self) -> Mapping[str, JsonObject]:
        return {DAILIES: {"games": [*self._other_days, codec.encode(self._saved_match())]}} if self.counts else {}

    def exit_message(self, saved: bool) -> Sequence[str]:
        if not saved or self.game.over or not (self.date == today() or self._saved_match().begun):
            return []
        return [f"Saved. To carry on, run: {command_for(self.date)}"]

    def story(self) -> DailyStory:
        streak = streak_on(self.profile, self.date) if self.counts else 0
        return DailyStory(self.date, self.best_place, self.leader.bank_cents, streak, self.state, self.counts)

    def _count_result(self) -> None:
        if self.counts:
            add_result(self.profile, self.date, self.best_place, self.leader.bank_cents)
        self.profile.exit_notes.insert(0, self.story().lines)  # a second go's result comes before the one that counted


class ReopenedDaily(DailyMatch):
    """A daily that has counted, opened again for its result. It changes nothing in the save."""

    def __init__(self, profile: Profile, day: str, state: MatchState) -> None:
        super().__init__(profile, day, counts=True, state=state)
        self._result_counted = True

    def snapshot(self) -> Mapping[str, JsonObject]:
        return {}

    def _arrive(self) -> None:
        super()._arrive()
        self.profile.exit_notes.append(self.story().lines)


def command_for(day: str) -> str:
    return "blackjack daily" + ("" if day == today() else f" --date {day}")


def open_counting(profile: Profile, day: str) -> DailyMatch:
    """That day's first go, from where it was left. Raises IllegalMove if it cannot be saved or cannot count."""
    if not profile.save():
        raise IllegalMove(f"The daily counts, so it needs the save: {profile.save_error}.")
    saved = profile.read(DAILIES, SavedDailies)
    game = next((game for game in saved.games if game.date == day and not game.over), None)
    if game is None:
        if len(unfinished := list(saved.unfinished().values())) >= _MOST_UNFINISHED:
            profile.notify(f"The save is full of unfinished dailies, so that of {unfinished[0].date} is given up.")
            saved.games.remove(unfinished[0])
            profile.write(DAILIES, saved)
        return DailyMatch(profile, day, counts=True)
    try:
        state = saved_state(game)
        state.start()
    except ValueError:
        profile.report_damage(f"The saved daily of {day} is damaged.")
        if not game.begun:
            return DailyMatch(profile, day, counts=True)
        game.over = True
        profile.write_and_save(DAILIES, saved)
        raise IllegalMove("That daily is damaged and its cards have been seen, so it cannot count.") from None
    if state.trail != game.state["trail"]:
        profile.report_damage(damage_notice(["trail"]))
    return DailyMatch(profile, day, counts=True, state=state, saved=game)


def open_result(profile: Profile, day: str) -> ReopenedDaily:
    """Raises IllegalMove if the save no longer holds that day's game."""
    if state := finished_state(profile, day):
        return ReopenedDaily(profile, day, state)
    raise IllegalMove("The save does not hold that match. L shows your record.")


def open_due(profile: Profile) -> DailyMatch:
    """What M leads to. Raises IllegalMove."""
    mend_dailies(profile)
    if day := daily_due(profile):
        return open_counting(profile, day)
    raise IllegalMove("There is no daily left to play.")


def mend_dailies(profile: Profile) -> None:
    """If a daily's seed or date is damaged in the save, the other gives it back. One that has a result is over."""
    games, results = profile.read(DAILIES, SavedDailies).games, read_results(profile)
    mended = [replace(game, date=day, over=game.over or day in results) for game in games if (day := _true_date(game))]
    if len(mended) < len(games):
        profile.report_damage("A saved daily is too damaged to go on with, so it is dropped.")
    profile.write(DAILIES, SavedDailies(mended))


def _true_date(game: SavedMatch) -> str:
    """Empty if neither the seed nor the date can be believed."""
    written = date.fromisoformat(game.date) if is_a_date(game.date) else None
    now = date.fromisoformat(today())
    last_year = (now - timedelta(days) for days in range(-1, 366))
    for day in chain([written], last_year):
        if day and daily_table.seed_of(day) == game.state.get("seed"):
            return day.isoformat()
    return game.date if written else ""
