"""The results of the dailies that counted: places, streaks, and the text to share."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from blackjack import codec
from blackjack.modes.match import daily_table
from blackjack.modes.match.engine import CHIPS
from blackjack.modes.match.saved import (
    DAILIES,
    DAILY_RESULTS,
    SavedDailies,
    SavedMatch,
    SavedResults,
    read_results,
    streak_on,
)
from blackjack.modes.match.sharing import DailyStory
from blackjack.modes.match.state import MatchState
from blackjack.money import dollars
from blackjack.saves.profile import Profile
from blackjack.saves.record import today
from blackjack.ui.record import RecordPage
from blackjack.words.phrases import ordinal, plural


class DailyResult(NamedTuple):
    day: date
    place: int
    chips_cents: int


def add_result(profile: Profile, day: str, place: int, chips_cents: int) -> None:
    profile.write(DAILY_RESULTS, SavedResults(read_results(profile) | {day: [place, chips_cents]}))


def results_so_far(profile: Profile) -> list[DailyResult]:
    """In order of date. A date in the future, as after a wrong clock or a flight west, does not count yet."""
    days, now = read_results(profile), today()
    return [DailyResult(date.fromisoformat(day), *days[day]) for day in sorted(days) if day <= now]


def _longest_streak(results: Sequence[DailyResult]) -> int:
    ending_on: dict[int, int] = {}  # the length of a streak, by the number of its last day
    for result in results:
        number = result.day.toordinal()
        ending_on[number] = ending_on.get(number - 1, 0) + 1
    return max(ending_on.values())


def saved_state(game: SavedMatch) -> MatchState:
    """A saved daily's state. Only the chips cannot be had from its date, so this raises ValueError if they are lost."""
    state = daily_table.first_state(date.fromisoformat(game.date))
    with suppress(ValueError):
        saved = codec.decode(MatchState, codec.encode(state) | {"players": game.state.get("players")})
        if saved.seats == state.seats:
            state = saved
    state.bets = codec.as_object(game.state.get("bets"))
    trail = game.state.get("trail")
    hands_seen = max(sum(map(str.isdigit, state.bets)), min(len(player.recent) for player in state.players))
    if not isinstance(trail, list) or len(trail) < hands_seen:
        raise ValueError("the chips are missing")
    chips = [100 * CHIPS] * len(state.players)
    for row in trail:  # a hand whose chips cannot be read is void
        if isinstance(row, list) and [type(cents) is int and cents >= 0 for cents in row] == [True] * len(chips):
            chips = row
        state.trail.append(chips)
    return state


def finished_state(profile: Profile, day: str) -> MatchState | None:
    """That day's finished game, if the save still holds it whole."""
    for game in profile.read(DAILIES, SavedDailies).games:
        if game.over and game.date == day:
            with suppress(ValueError):
                state = saved_state(game)
                return state if state.start().over else None
    return None


def latest_story(profile: Profile, up_to: str) -> DailyStory | None:
    """The last daily that counted, on this date or before it."""
    results = [result for result in results_so_far(profile) if result.day.isoformat() <= up_to]
    if not results:
        return None
    day = results[-1].day.isoformat()
    return DailyStory(
        day, results[-1].place, results[-1].chips_cents, streak_on(profile, day), finished_state(profile, day)
    )


def record_page(profile: Profile) -> RecordPage:
    results = results_so_far(profile)
    if not results:
        return RecordPage()
    best = sorted(results, key=lambda result: (result.place, -result.chips_cents))[:3]
    finishes = "; ".join(f"{ordinal(place)} with {dollars(chips)} ({day})" for day, place, chips in best)
    streak, longest = streak_on(profile, today()), _longest_streak(results)
    wins = plural(len([result for result in results if result.place == 1]), "win")
    summary = f"{len(results):,} played, {wins}, streak {streak:,} (longest {longest:,})"
    story = latest_story(profile, today())
    remarks = [("Daily", summary), ("Best finishes", finishes)]
    return RecordPage(remarks=remarks, to_share=[story.lines] if story else [])
