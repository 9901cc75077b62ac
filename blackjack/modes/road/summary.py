"""What a finished run came to, for curses and line mode alike."""

from __future__ import annotations

from blackjack.modes.road.cast import CAST
from blackjack.modes.road.engine.charms import CHARMS
from blackjack.modes.road.engine.feats import FEATS
from blackjack.modes.road.mode import RoadMode
from blackjack.money import signed
from blackjack.ui.keys import Entry


def summary(mode: RoadMode) -> list[Entry]:
    """Up to five headings, each with a line. A line that is too long may be cut at a comma."""
    state, best = mode.state, mode.state.best
    rows = [("Charms", ", ".join(CHARMS[name].title for name in state.charms))]
    if best.net_cents:
        rows.append(("Best hand", f"{signed(best.net_cents)} from {CAST[best.dealer].name}, with {best.cards}"))
    earned = [*mode.news, *(f"the {CHARMS[name].title}" for name in mode.unlocked_in_this_run)]
    if earned:
        text = ", ".join(earned)
        rows.append(("Earned", text[0].upper() + text[1:]))
    locked = [name for name in FEATS if name not in mode.saved.feats]
    if locked and not mode.practice:
        rows.append(("Try next", f"{FEATS[locked[0]].text.rstrip('.')}, to unlock the {CHARMS[locked[0]].title}"))
    return [
        *rows,
        ("Code", f"{mode.code}, for a friend: blackjack road --seed CODE" if mode.code else "None for this run"),
    ]
