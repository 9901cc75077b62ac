"""Where M leads. Today's daily comes first, unless the player has been in the middle of another match today."""

from blackjack.modes.match.saved import CASUAL, DAILIES, SavedCasual, SavedDailies, has_played, streak_on
from blackjack.saves.profile import Profile
from blackjack.saves.record import today
from blackjack.ui.entry import Offer
from blackjack.words.phrases import plural


def daily_due(profile: Profile) -> str:
    """The date of the daily to play next: today's, or else the latest that was left unfinished. Empty if neither."""
    if not has_played(profile, today()):
        return today()
    return max(profile.read(DAILIES, SavedDailies).unfinished(), default="")


def match_reminder(profile: Profile, date: str) -> str:
    """The line for the opening screen when M leads back to an unfinished game: the daily of this date, or a match."""
    if date == today():
        both = profile.read(CASUAL, SavedCasual).unfinished
        text = f"Your daily {'and your match are' if both else 'is'} unfinished: M goes on."
    elif can_play_daily(profile) and not has_played(profile, today()):
        text = "Your match is unfinished: M goes on. G leads to today's."
    else:
        text = f"Your daily of {date} is unfinished: M goes on." if date else "Your match is unfinished: M goes on."
    return _with_streak(profile, text)


def daily_offer(profile: Profile) -> Offer | None:
    day = daily_due(profile) if can_play_daily(profile) else ""
    if not day:
        return None
    if any(game.date == day for game in profile.read(DAILIES, SavedDailies).games):
        return Offer("your match", match_reminder(profile, day))
    return Offer("today's match", _with_streak(profile, "Today's match is waiting: M starts it."))


def casual_offer(profile: Profile) -> Offer | None:
    """None if the daily comes first."""
    saved = profile.read(CASUAL, SavedCasual)
    unfinished = saved.unfinished and not profile.save_error
    if can_play_daily(profile) and daily_due(profile):
        daily_begun = today() in profile.read(DAILIES, SavedDailies).unfinished()
        if daily_begun or not (unfinished and saved.last_played == today()):
            return None
    if unfinished:
        return Offer("your match", match_reminder(profile, ""))
    if has_played(profile, today()):
        return Offer("a match", _with_streak(profile, "You have played today's match: G has the result."))
    return Offer("a match")


def can_play_daily(profile: Profile) -> bool:
    """A game that cannot save has no daily, as it would show the cards of a first go that has yet to count."""
    return not (profile.practice or profile.save_error)


def _with_streak(profile: Profile, text: str) -> str:
    streak = streak_on(profile, today())
    return f"{text} {streak_line(streak)}." if streak else text


def streak_line(days: int) -> str:
    return f"Streak: {plural(days, 'day')}"
