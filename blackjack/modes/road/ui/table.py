"""The road's table in curses: it animates a hand, and counts up the pay."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from blackjack.draw.canvas import Ink
from blackjack.draw.frame import Frame, Message
from blackjack.draw.room import net_ink
from blackjack.modes.road import dealer_remarks, hand_text
from blackjack.modes.road.dealer_remarks import Remark
from blackjack.modes.road.engine.round import Event, EventKind
from blackjack.modes.road.engine.run import HandResult, RoadStep
from blackjack.modes.road.engine.stops import road_of
from blackjack.modes.road.mode import RoadMode
from blackjack.modes.road.ui import felt, header
from blackjack.modes.road.ui.felt import RoadScene
from blackjack.modes.road.ui.lines import hand_keys
from blackjack.ui.screen import ScreenFrontEnd, animate_payout
from blackjack.ui.screens.console import Hold, Picture
from blackjack.ui.table_screen import Pacing
from blackjack.view import Step, View

_SECONDS = {
    EventKind.PEEK: 0.0,
    EventKind.THROW: 0.3,
    EventKind.SWAP: 0.45,
    EventKind.NEW_TOTAL: 0.6,
    EventKind.DEALER_SWAP: 0.8,
}
_COUNT_UP = 0.6  # seconds, at most, for all the charms together


class RoadTable:
    """``frame`` gives the frame that every screen of the road starts from."""

    def __init__(self, front: ScreenFrontEnd, mode: RoadMode, frame: Callable[[], Frame]) -> None:
        self._front, self._mode, self._frame = front, mode, frame
        self.clear()

    def clear(self) -> None:
        """Show the run as it stands, with no finished hand."""
        state, view = self._mode.state, self._mode.game.view()
        dealer = header.pose_of(road_of(view).dealer, Remark())
        self.scene = RoadScene(
            view, dealer, state.dealers[: state.stop], [*state.trail_cents], name=self._mode.player.name
        )

    def picture(self, scene: RoadScene, message: Message, header_view: View | None = None) -> Picture:
        frame = header.at_the_table(self._frame(), header_view or scene.view)
        return frame._replace(message=message._replace(quip=scene.dealer.quip)), partial(felt.paint, scene)

    def show(self, steps: Sequence[RoadStep]) -> None:
        pacing, caption = Pacing(bots=()), ""
        if self.scene.paid is not None or not self.scene.view.hands:  # a new hand
            self._say(Remark())
        self.scene = self.scene._replace(paid=None, word="", bars=())
        with self._front.console.animation() as hold:
            for step in steps:
                if isinstance(step, HandResult):
                    self._show_result(hold, step)
                    return
                caption = hand_text.event(step, self.scene.name) or caption
                self.scene = self.scene._replace(view=step.view, paying=0)
                if isinstance(step, Event):
                    self._react(hold, step, caption)
                if step is not steps[-1]:
                    seconds = pacing.seconds(step) if isinstance(step, Step) else _SECONDS[step.kind]
                    hold(partial(self._busy_picture, self.scene, caption), seconds)
        view = self._mode.game.view()
        self.scene = self.scene._replace(view=view)
        if view.hand.total > 21:
            self.scene = self.scene._replace(word="BUST", word_ink=Ink.BAD)
            if not any(isinstance(step, Event) for step in steps):
                self._remark("gloat")

    def _react(self, hold: Hold, event: Event, caption: str) -> None:
        occasion = dealer_remarks.at_event(event)
        if occasion:
            self._remark(occasion)
        if occasion == "saved":
            self.scene = self.scene._replace(word="SAVED!", word_ink=Ink.GOOD)
            for beat in range(1, 5):
                hold(partial(self._busy_picture, self.scene._replace(beat=beat), caption), 0.08)

    def _show_result(self, hold: Hold, result: HandResult) -> None:
        """The dealer pays, and then each charm in turn."""
        view, bonuses = result.view, result.bonuses

        def counted(number: int) -> RoadScene:
            to_come = sum(bonus.cents for bonus in bonuses[number:])
            net = view.net_cents - to_come
            return self.scene._replace(
                view=view._replace(spare_cents=(view.spare_cents[0] - to_come,)),
                paid=bonuses[:number],
                paying=1.0,
                word=f"{int(net / 100):+}" if net else "EVEN",
                word_ink=net_ink(net),
            )

        def paying(progress: float, beat: int) -> Picture:
            return self._busy_picture(counted(0)._replace(paying=progress), "")

        animate_payout(hold, paying, any(hand.net_cents for hand in view.hands), celebrate=False)
        for number in range(1, len(bonuses) + 1):
            for beat in (2 * number, 2 * number + 1):
                picture = partial(self._busy_picture, counted(number)._replace(beat=beat), "")
                hold(picture, min(_COUNT_UP / len(bonuses), 0.3) / 2)
        self.scene = counted(len(bonuses))._replace(trail_cents=[*self._mode.state.trail_cents])
        if result.dealer_quits:
            self._see_dealer_off(hold, result)
        else:
            self._remark(*dealer_remarks.at_result(result))

    def _see_dealer_off(self, hold: Hold, result: HandResult) -> None:
        dealer, seed = result.road.dealer, self._mode.state.seed
        self._say(Remark("livid", dealer_remarks.fixed_line(dealer, "quits", seed)))
        verdict = hand_text.verdict(result, self.scene.name)
        for beat in range(1, 13):
            hold(partial(self._busy_picture, self.scene._replace(beat=beat), verdict), 0.1)
        self.scene = self.scene._replace(band=dealer_remarks.fixed_line(dealer, "leaves", seed))
        for step in range(1, 6):
            hold(partial(self._busy_picture, self.scene._replace(leaving=step / 6), verdict), 0.09)
        self.scene = self.scene._replace(leaving=1.0)

    def say_fixed(self, mood: str, occasion: str, turn: int = 0) -> None:
        """Each ``turn`` has another of the occasion's lines."""
        self._say(Remark(mood, dealer_remarks.fixed_line(self._dealer, occasion, self._mode.state.seed + turn)))

    @property
    def _dealer(self) -> str:
        return self.scene.met[-1]

    def _remark(self, *occasions: str) -> None:
        self._say(dealer_remarks.remark(self._front.profile.memory, self._dealer, *occasions))

    def _say(self, remark: Remark) -> None:
        self.scene = self.scene._replace(dealer=header.pose_of(self._dealer, remark))

    def _busy_picture(self, scene: RoadScene, caption: str) -> Picture:
        frame, paint = self.picture(scene, Message(caption))
        idle = scene.view._replace(legal=(), road=road_of(scene.view)._replace(legal=()))
        return frame._replace(keys=hand_keys(idle)), paint
