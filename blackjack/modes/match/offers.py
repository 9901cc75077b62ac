"""Where M leads. Today's daily comes first, unless the player has been in the middle of another match today."""

from blackjack.modes.match.saved import CASUAL, DAILIES, SavedCasual, SavedDailies, has_played, today
from blackjack.saves.profile import Profile
from blackjack.ui.switcher import Offer


def daily_due(profile: Profile) -> str:
    """The date of the daily to play next: today's, or else the latest that was left unfinished. Empty if neither."""
    if not has_played(profile, today()):
        return today()
    return max(profile.read(DAILIES, SavedDailies).unfinished(), default="")


def daily_offer(profile: Profile) -> Offer | None:
    """A game that cannot save has no daily, as it would show the cards of a first go that has yet to count."""
    day = "" if profile.practice or profile.save_error else daily_due(profile)
    if not day:
        return None
    if day != today():
        return Offer("your match", f"Your daily of {day} is unfinished: M goes on.")
    if any(game.date == day for game in profile.read(DAILIES, SavedDailies).games):
        return Offer("your match", "Your daily is unfinished: M goes on.")
    return Offer("today's match", "Today's match is waiting: M starts it.")


def casual_offer(profile: Profile) -> Offer | None:
    """None if the daily comes first."""
    saved, daily = profile.read(CASUAL, SavedCasual), daily_offer(profile)
    unfinished = saved.unfinished and not profile.save_error
    if daily is None:
        return Offer("your match", "Your match is unfinished: M goes on.") if unfinished else Offer("match")
    dailies = profile.read(DAILIES, SavedDailies)
    if not unfinished or saved.last_played != today() or today() in dailies.unfinished():
        return None
    return Offer("your match", "Your match is unfinished: M goes on. For the daily, run: blackjack daily")
