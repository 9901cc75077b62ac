"""The daily and the casual match in the list of games. ``match`` is the one that is in hand or waiting, if any."""

from functools import partial

from blackjack.core.mode import Mode
from blackjack.modes.match.daily import open_due
from blackjack.modes.match.daily_results import results_so_far, streaks
from blackjack.modes.match.engine import HANDS
from blackjack.modes.match.match_text import ordinal
from blackjack.modes.match.mode import MatchMode
from blackjack.modes.match.offers import can_play_daily, daily_due
from blackjack.modes.match.saved import CASUAL, DAILIES, SavedCasual, SavedDailies, has_played, today
from blackjack.saves.profile import Profile
from blackjack.ui.game_row import GameRow

_DAILY = GameRow("daily", "TODAY'S MATCH", "The same cards for everybody.", order=1)
_CASUAL = GameRow("match", "A MATCH", f"{HANDS} hands against rivals.", order=2)


def daily_row(profile: Profile, match: Mode | None) -> GameRow:
    if isinstance(match, MatchMode):
        if match.date != today() and can_play_daily(profile) and not has_played(profile, today()):
            return _DAILY._replace(standing=_todays_standing(profile), open=partial(open_due, profile))
        if not match.match.over:
            return _DAILY._replace(standing=_unfinished(match.date))
        return _DAILY._replace(standing=_todays_standing(profile) if match.counts else "finished")
    if not can_play_daily(profile):
        if profile.practice:
            standing, refusal = "not in practice", "A practice game has no daily. Quit, and run: blackjack daily"
        else:
            standing, refusal = "needs the save", "The daily counts, so it waits until the game can be saved."
        return _DAILY._replace(standing=standing, refusal=refusal)
    day = daily_due(profile)
    if day not in ("", today()):
        return _DAILY._replace(standing=_unfinished(day))
    refusal = "" if day else "You have played today's match. There is a new one tomorrow."
    return _DAILY._replace(standing=_todays_standing(profile), refusal=refusal)


def casual_row(profile: Profile, match: Mode | None) -> GameRow:
    saved = profile.read(CASUAL, SavedCasual)
    if saved.unfinished or (isinstance(match, MatchMode) and not match.match.over):
        return _CASUAL._replace(standing="unfinished")
    return _CASUAL._replace(standing=f"{sum(saved.places[:1]):,} won of {saved.played:,}" if saved.played else "")


def _unfinished(day: str) -> str:
    return "unfinished" if day == today() else f"{day} unfinished"


def _todays_standing(profile: Profile) -> str:
    results = results_so_far(profile)
    if has_played(profile, today()):
        place = next((result.place for result in results if result.day.isoformat() == today()), None)
        return f"played, came {ordinal(place)}" if place else "played"
    if today() in profile.read(DAILIES, SavedDailies).unfinished():
        return "unfinished"
    streak, _ = streaks(results)
    return f"not played, streak {streak:,}" if streak else "not played yet"
