"""The keys at a pick. A digit or an arrow only chooses a charm, so that a bet typed early takes nothing."""

from __future__ import annotations

from functools import partial

from blackjack import keys
from blackjack.draw.frame import Frame
from blackjack.keys import Key
from blackjack.modes.road import dealer_remarks
from blackjack.modes.road.engine.charms import CHARMS
from blackjack.modes.road.engine.stops import RUNGS, road_of
from blackjack.modes.road.mode import RoadMode
from blackjack.modes.road.tips import Tip
from blackjack.modes.road.ui import header, pick_poster
from blackjack.ui.screen import ScreenFrontEnd
from blackjack.ui.screens.console import Picture


class Picker:
    def __init__(self, front: ScreenFrontEnd, mode: RoadMode) -> None:
        self._front, self._mode = front, mode
        self._chosen = 0  # the place of the charm that Space would take

    def picture(self, frame: Frame, tip: Tip | None) -> Picture:
        mode = self._mode
        view = mode.game.view()
        dealer = road_of(view).dealer
        welcome = dealer_remarks.Remark("calm", dealer_remarks.fixed_line(dealer, "welcome", mode.state.seed))
        worths = {label: figure for label, figure, _ in tip.worths} if tip else {}
        pose = header.pose_of(dealer, welcome)
        pick = pick_poster.Pick(view, pose, self._chosen, mode.game.may_borrow, worths, mode.player.name)
        return header.at_the_pick(frame, view)._replace(keys=self._keys()), partial(pick_poster.paint, pick)

    def choose(self, place: int) -> None:
        self._chosen = place % len(self._mode.state.offer)

    def _keys(self) -> list[Key]:
        """Up and Down change the rung while that is allowed, and otherwise choose a charm."""
        offer, rung = self._mode.state.offer, self._mode.state.rung
        title = CHARMS[offer[self._chosen]].title
        take = keys.GO.labelled(f"[Space] take the {title}", f"[Space] take {title}", "[Space] take")
        forward, back = partial(self.choose, self._chosen + 1), partial(self.choose, self._chosen - 1)
        rung_keys = [
            Key((keys.UP,), ("[↑↓] rung",), action=partial(self._change_rung, rung + 1)),
            Key((keys.DOWN,), action=partial(self._change_rung, rung - 1)),
        ]
        return [
            take.making(offer[self._chosen]),
            Key(("digits",), (f"[1-{len(offer)}]",), action=forward),
            *(Key((str(place + 1),), action=partial(self.choose, place)) for place in range(len(offer))),
            Key((keys.RIGHT, keys.TAB), ("[←→] choose", "[←→]"), action=forward),
            *(rung_keys if len(self._mode.rungs_on_offer) > 1 else ()),
            Key((keys.DOWN,), action=forward),
            Key((keys.LEFT, keys.UP), action=back),
        ]

    def _change_rung(self, rung: int) -> None:
        self._mode.change_rung(rung)
        below = " The handicaps of the rungs below stay too." if rung > 2 else ""
        self._front.say(f"Rung {rung}: {RUNGS[rung - 1].text}{below}")
