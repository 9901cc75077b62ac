"""The road in curses: which screen is on show, and what it says."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from blackjack import keys
from blackjack.draw.canvas import Ink
from blackjack.draw.frame import Frame, Message, felt_of, is_compact
from blackjack.game import BET, MOVE
from blackjack.keys import Key
from blackjack.mode import Question
from blackjack.modes.road import hand_text, road_text
from blackjack.modes.road.engine.run import FOLD, HandResult, RoadStep
from blackjack.modes.road.engine.state import LOAN, LOST, PICK, WON
from blackjack.modes.road.engine.stops import road_of, setup_at
from blackjack.modes.road.mode import RoadMode
from blackjack.modes.road.tips import Tip, tip
from blackjack.modes.road.ui import ending_poster, feats_page, header
from blackjack.modes.road.ui.lessons import Lessons
from blackjack.modes.road.ui.lines import FEATS_KEY, FOLD_KEY, RoadNarrator
from blackjack.modes.road.ui.picker import Picker
from blackjack.modes.road.ui.table import RoadTable
from blackjack.ui.screen import Betting, Screen, ScreenFrontEnd, animate_payout
from blackjack.ui.screens import pages
from blackjack.ui.screens.console import Picture
from blackjack.ui.table_screen import confirm_risk, is_risky, no_move_key
from blackjack.words.phrases import gain

_TIP_KEY = keys.TIP._replace(help=("T tip", "What the hustler, the road's best bot, would do, and why."))


class RoadScreen(Screen[RoadMode]):
    """A run's screens: the pick, the table, the loan and the ending."""

    narrator: RoadNarrator

    def __init__(self, front: ScreenFrontEnd, mode: RoadMode) -> None:
        super().__init__(front, mode, RoadNarrator(front, mode))
        self._name = mode.player.name
        self._table = RoadTable(front, mode, self._frame)
        self._picker = Picker(front, mode)
        self._lessons = Lessons()
        self._has_tip = True  # for the question on show

    def greet(self) -> None:
        self._lingering = False  # a stop's last hand stays on the table until Space
        self._tip: Tip | None = None
        self._result: HandResult | None = None  # of a hand that the last move ended
        self._table.clear()
        self.front.say("")

    def is_meant(self, move: str) -> bool:
        if move == FOLD:
            after = "You can still borrow, and try again." if self.mode.game.may_borrow else "That ends the run."
            return self.front.confirm(f"Give up this stop? {after}")
        view = self.mode.game.view()
        if move in view.legal and is_risky(move, view.hand, setup_at(road_of(view)).house.charlie_at):
            return confirm_risk(self.front, self._table.picture(self._table.scene, Message()), move, view.hand)
        return True

    def show(self, move: str, events: Sequence[RoadStep]) -> None:
        self._tip = None
        self._result = events[-1] if events and isinstance(events[-1], HandResult) else None
        self.front.forget_advice()
        if events:
            self._table.show(events)

    def ask(self, question: Question) -> None:
        if self._result:
            self._tell_result(self._result)
        else:
            self._put(question.kind)

    def picture(self) -> Picture:
        mode, table, kind = self.mode, self._table, self.front.question.kind
        self._has_tip = not self._lingering and kind in (PICK, BET, MOVE)
        message = Message(self._tip.sentence, Ink.GOOD) if self._tip else self.front.message
        if self._lingering:
            label = "[Space] on to the next stop" if not mode.state.over else "[Space] see how you did"
            return _with_keys(table.picture(table.scene, message), keys.GO.labelled(label).doing(self._move_on))
        if kind == MOVE:
            scene = table.scene._replace(bars=self._tip.worths if self._tip else ())
            return _with_keys(table.picture(scene, message), *self.prompt.keys, no_move_key(self.front))
        if kind == BET:
            return self._bet_picture(message)
        if kind == PICK:
            return self._picker.picture(self._frame()._replace(message=message), self._tip)
        if kind == LOAN:
            return _with_keys(table.picture(table.scene, message), *self.prompt.keys)
        return self._ending_picture(0)

    def menu(self) -> Sequence[Key]:
        return [FEATS_KEY.doing(self._show_feats)]

    def move_on(self) -> Callable[[], None] | None:
        return self._move_on if self._lingering else None

    def point_at(self, move: str) -> None:
        if move in self.mode.state.offer:
            self._picker.choose(self.mode.state.offer.index(move))

    def _frame(self) -> Frame:
        frame = self.front.frame("THE ROAD", _TIP_KEY.doing(self._give_tip).shown_if(self._has_tip))
        return frame._replace(note=frame.note or ("(practice)" if self.mode.practice else ""))

    def _put(self, kind: str) -> None:
        """Put a question that no hand's result leads up to."""
        mode, front, table = self.mode, self.front, self._table
        state, view = mode.state, mode.game.view()
        if kind == MOVE:
            front.say(self.prompt.text, Ink.BAD if view.hand.total > 21 else Ink.BRIGHT)
        elif kind == PICK:
            self._picker.choose(0)
            front.say("A charm lasts all night." if front.watching else "Pick a charm. It lasts all night.")
            self.narrator.prepare_tip()
        elif kind == BET:
            table.clear()
            self.betting = Betting(front, mode)  # without anything that was typed at an earlier stop
            if not state.played:
                table.say_fixed("calm", "loan" if state.attempt == 2 else "welcome", turn=1)
            news = "Welcome back." if state.played else road_text.task(road_of(view), view.bank_cents)
            front.say(news if front.watching else f"{news} Space deals.")
        elif kind == LOAN:
            table.clear()
            self._offer_loan()
        else:
            self._celebrate()
        # In a small window a lesson covers the heading, which at a pick has the dealer's rule.
        small = is_compact(felt_of(front.console.terminal.size))
        if mode.is_first_run and not front.watching and (kind in (BET, MOVE) or (kind == PICK and not small)):
            front.remark = self._lessons.due(view)

    def _tell_result(self, result: HandResult) -> None:
        mode, front = self.mode, self.front
        verdict = hand_text.verdict(result, self._name)
        front.say(verdict, Ink.GOOD if result.view.net_cents > 0 else Ink.BRIGHT)
        front.remark = hand_text.fee(result)
        self._lingering = result.dealer_quits or mode.state.over
        if result.dealer_quits:
            front.say(f"{verdict} {road_text.quitting(result)}", Ink.GOOD)
        elif mode.state.stage == LOST:
            self._table.say_fixed("smug", "beats you")
            front.remark = f"{road_text.failure(mode.state, self._name)} The run is over."
        elif mode.state.stage == LOAN:
            self._offer_loan(gain(self._name, result.view.net_cents))
        elif not front.watching:
            front.remark = road_text.fold_hint(mode.game.view(), mode.game.may_borrow) or front.remark
        if mode.new_feats and mode.state.stage != LOAN:
            front.remark = road_text.feats_earned(mode.new_feats)

    def _offer_loan(self, last_hand: str = "") -> None:
        self._table.say_fixed("smug", "beats you")
        self.front.say(self.prompt.text)
        self.front.remark = f"{last_hand} {road_text.failure(self.mode.state, self._name)}".strip()

    def _move_on(self) -> None:
        self._lingering = False
        self.front.forget_advice()
        self._put(self.front.question.kind)

    def _give_tip(self) -> None:
        if not self._has_tip:
            self.front.refuse("There is a tip for a pick, a bet or a move.")
            return
        self._tip = None if self._tip else tip(self.mode.game.view())
        if self._tip:
            self.point_at(self._tip.choice)

    def _bet_picture(self, message: Message) -> Picture:
        scene = self._table.scene._replace(bet_cents=100 * self.betting.pending)
        frame, paint = self._table.picture(scene, message, self.mode.game.view())
        frame = self.betting.frame(frame._replace(keys=[FOLD_KEY]), self.prompt)
        # With so narrow a range of bets, the keys that multiply one are not worth their place in the row.
        row = [key.labelled("") if key.presses[0] in ("x", "/", "a") else key for key in frame.keys]
        return frame._replace(keys=row), paint

    def _celebrate(self) -> None:
        won = self.mode.state.stage == WON
        self.front.say(road_text.result(self.mode.state, self._name), Ink.GOOD if won else Ink.BRIGHT)
        with self.front.console.animation() as hold:
            animate_payout(hold, lambda paying, beat: self._ending_picture(beat), chips_move=False, celebrate=won)

    def _ending_picture(self, beat: int) -> Picture:
        row = [*self.prompt.keys, FEATS_KEY.doing(self._show_feats)]
        frame = header.at_the_end(self._frame(), self.mode.state)._replace(keys=row)
        return frame, partial(ending_poster.paint, self.mode, beat)

    def _show_feats(self) -> None:
        frame = self.front.page_frame("Each feat unlocks a charm for your later runs.")
        pages.show(self.front.console, frame, partial(feats_page.lines, self.mode.saved.feats))


def _with_keys(picture: Picture, *row: Key) -> Picture:
    return picture[0]._replace(keys=row), picture[1]
