"""What a finished run came to, for curses and line mode alike."""

from __future__ import annotations

from blackjack import cast
from blackjack.draw.canvas import first_fit
from blackjack.keys import Entry
from blackjack.modes.road.engine.charms import CHARMS
from blackjack.modes.road.engine.feats import FEATS
from blackjack.modes.road.engine.state import RunState
from blackjack.modes.road.mode import RoadMode
from blackjack.money import signed
from blackjack.words.phrases import as_many_as_fit


def summary(mode: RoadMode, room: int = 999) -> list[Entry]:
    """Up to five headings, each with a line of at most ``room`` columns. The code comes last."""
    state, best = mode.state, mode.state.best
    rows = [("Charms", _charms(state, room))]
    if best.net_cents:
        won = f"{signed(best.net_cents)} from {cast.load(best.dealer).name}"
        rows.append(("Best hand", first_fit(room, f"{won}, with {best.cards}", won)))
    if earned := [*mode.news, *(CHARMS[name].title for name in mode.unlocked_in_this_run)]:
        rows.append(("Earned", as_many_as_fit(earned, room)))
    locked = [name for name in FEATS if name not in mode.saved.feats]
    if locked and not mode.practice:
        feat, charm = FEATS[locked[0]].text.rstrip("."), CHARMS[locked[0]].title
        rows.append(("Try next", first_fit(room, f"{feat}, to unlock the {charm}", feat, "F lists the feats")))
    code = first_fit(room, f"{mode.code}, which gives a friend the same road", mode.code)
    return [*rows, ("Code", code if mode.code else "None for this run")]


def _charms(state: RunState, room: int) -> str:
    """As many as there is room for say what they paid, beginning with the one that paid most."""
    labels = {name: CHARMS[name].title for name in state.charms}
    for name, cents in sorted(state.paid_cents.items(), key=lambda paid: -paid[1]):
        longer = labels | {name: f"{CHARMS[name].title} {signed(cents)}"}
        if len(", ".join(longer.values())) > room:
            break
        labels = longer
    return as_many_as_fit(list(labels.values()), room)
