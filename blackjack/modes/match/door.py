"""The way in to the matches and back, and what the table says of them. It is light, as the first frame needs it."""

from __future__ import annotations

import time
from collections.abc import Mapping
from dataclasses import replace

from blackjack.games import OPENING, game_named
from blackjack.sitting.save import Kept
from blackjack.sitting.state import Sitting
from blackjack.ui.keys import Key

_KEY = Key(("m",), words=("match",))


def today() -> str:
    """On the player's own calendar."""
    return time.strftime("%Y-%m-%d")


def unfinished(kept: Mapping[str, Kept]) -> list[str]:
    return [name for name in ("daily", "match") if name in kept and not kept[name].state.get("over")]


def _daily_waits(sitting: Sitting) -> bool:
    """A practice game or a second copy has no daily, as it would show the cards of a first go that is yet to count."""
    return not (sitting.practice or sitting.second or today() in sitting.record.games.get("daily", {}))


def key(sitting: Sitting) -> Key:
    if not sitting.banked:
        about = "Go back to the table between hands. The match waits for you."
        return _KEY._replace(labels=("[M] table",), help=("M table", about), words=("table",))
    name = "today's match" if _daily_waits(sitting) else "match"
    name = "your match" if unfinished(sitting.kept) else name
    about = "21 hands against three rivals, with chips of its own. The first each day is the daily."
    labels = ("",) if sitting.open else (f"[M] {name}", f"[M] {name}", "[M] match")
    return _KEY._replace(labels=labels, help=("M match", about))


def mention(sitting: Sitting) -> str:
    waiting = unfinished(sitting.kept)
    if waiting:
        return f"Your {' and your '.join(waiting)} {'is' if len(waiting) == 1 else 'are'} unfinished: M goes on."
    return "Today's match is waiting: M starts it." if _daily_waits(sitting) else ""


def use(sitting: Sitting) -> None:
    """Go in, or back. Raises ValueError while cards are out."""
    if sitting.banked:
        enter(sitting)
    elif sitting.play.view().legal:
        raise ValueError("You can go back to the table between hands.")
    else:
        sitting.walk(sitting.last_banked)


def enter(sitting: Sitting) -> None:
    """An unfinished match, else today's daily, else a fresh match."""
    from blackjack.modes.match import daily, play
    from blackjack.modes.match.engine import LIMITS

    if waiting := unfinished(sitting.kept):
        sitting.walk(waiting[0])
    elif _daily_waits(sitting):
        sitting.walk("daily", daily.begin(today(), counts=True))
    else:
        rules = replace(sitting.settings.rules_of(game_named(OPENING)), **LIMITS)
        sitting.walk("match", play.begin(rules, play.seats_for(sitting.settings.people), sitting.terms.seed))


def last_daily(kept: Mapping[str, Kept]) -> list[str]:
    """The latest daily's result to paste, once it is finished."""
    if "daily" not in kept or "daily" in unfinished(kept):
        return []
    from blackjack.modes.match import play
    from blackjack.modes.match.ui import match_text

    try:
        return match_text.to_share(play.MatchPlay.resume(kept["daily"].state))
    except (ValueError, LookupError):
        return []
