"""The road in curses: which screen is on show, and the keys that answer its question."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from blackjack import keys
from blackjack.core.game import Steps
from blackjack.core.mode import NO, YES, Answer
from blackjack.draw.canvas import Ink
from blackjack.draw.frame import Frame, Message, felt_of, is_compact
from blackjack.games.blackjack.ui.instructions import MOVES
from blackjack.keys import Entry, Key
from blackjack.modes.road import hand_text, road_text
from blackjack.modes.road.engine.round import Event
from blackjack.modes.road.engine.run import FOLD, HandResult
from blackjack.modes.road.engine.state import BET, LOAN, LOST, PICK, WON
from blackjack.modes.road.engine.stops import road_of
from blackjack.modes.road.mode import RoadMode
from blackjack.modes.road.tips import Tip, tip
from blackjack.modes.road.ui import ending_poster, feats_page, header
from blackjack.modes.road.ui.lessons import Lessons
from blackjack.modes.road.ui.picker import Picker
from blackjack.modes.road.ui.road_keys import FEATS_KEY, FOLD_KEY, TRICKS
from blackjack.modes.road.ui.table import RoadTable
from blackjack.ui.jobs import Job
from blackjack.ui.screens import pages
from blackjack.ui.screens.betting import Betting
from blackjack.ui.screens.console import Picture
from blackjack.ui.screens.lobby import Lobby, Screen, animate_payout
from blackjack.view import Step
from blackjack.words.phrases import gain

_TIP_KEY = keys.TIP._replace(help=("T tip", "What the hustler, the road's best bot, would do, and why."))


class RoadScreen(Screen):
    def __init__(self, lobby: Lobby, mode: RoadMode) -> None:
        self._lobby, self._mode, self._name = lobby, mode, mode.player.name
        self._table = RoadTable(lobby, mode, self._frame)
        self._picker = Picker(lobby, mode)
        self._betting = Betting(lobby, mode, self._deal)
        self._lessons = Lessons()
        self._lingering = False  # a stop's last hand stays on the table until Space
        self._tip: Tip | None = None
        self._has_tip = True  # for the question on show

    def greet(self) -> None:
        self._lingering = False
        self._table.clear()
        self._lobby.say("")

    def show(self, step_lists: Iterator[Steps]) -> None:
        steps = [step for steps in step_lists for step in steps if isinstance(step, Step | Event | HandResult)]
        self._tip = None
        self._lobby.forget_advice()
        if steps:
            self._table.show(steps)
        if steps and isinstance(steps[-1], HandResult):
            self._tell_result(steps[-1])
        else:
            self._ask()

    def picture(self) -> Picture:
        mode, table, message = self._mode, self._table, self._lobby.message
        stage = mode.state.stage
        self._has_tip = not self._lingering and stage in (PICK, BET)
        if self._tip:
            message = Message(self._tip.sentence, Ink.GOOD)
        if self._lingering:
            label = "[Space] on to the next stop" if not mode.state.over else "[Space] see how you did"
            return _with_keys(table.picture(table.scene, message), keys.GO.labelled(label).doing(self._move_on))
        if mode.run.round:
            scene = table.scene._replace(bars=self._tip.worths if self._tip else ())
            return _with_keys(table.picture(scene, message), *table.keys(scene.view))
        if stage == BET:
            return self._bet_picture(message)
        if stage == PICK:
            return self._picker.picture(self._frame()._replace(message=message), self._tip)
        if stage == LOAN:
            borrow = keys.YES.labelled("[Y]es, borrow").doing(partial(self._lobby.answer, YES))
            refuse = keys.NO.labelled("[N]o, end the run").doing(partial(self._lobby.answer, NO))
            return _with_keys(table.picture(table.scene, message), borrow, refuse)
        return self._ending_picture(0)

    def instructions(self) -> Sequence[Entry]:
        return road_text.instructions(self._mode.view(), plain=False)

    def menu(self) -> Sequence[Key]:
        return [FEATS_KEY.doing(self._show_feats)]

    def move_on(self) -> Callable[[], None] | None:
        return self._move_on if self._lingering else None

    def point_at(self, answer: Answer) -> None:
        if self._mode.state.stage == PICK:
            self._picker.choose(self._mode.state.offer.index(str(answer)))

    def _frame(self) -> Frame:
        frame = self._lobby.frame("THE ROAD", _TIP_KEY.doing(self._give_tip).shown_if(self._has_tip))
        return frame._replace(note=frame.note or ("(practice)" if self._mode.practice else ""))

    def _ask(self) -> None:
        """Put the question that no hand's result leads up to."""
        mode, lobby, table = self._mode, self._lobby, self._table
        state, view = mode.state, mode.view()
        if mode.run.round:
            lobby.say(hand_text.question(view, self._name), Ink.BAD if view.hand.total > 21 else Ink.BRIGHT)
        elif state.stage == PICK:
            self._picker.choose(0)
            lobby.say("A charm lasts all night." if lobby.watching else "Pick a charm. It lasts all night.")
            # The tip has many sums, which are begun while the player reads, and are cached.
            if not lobby.watching:
                lobby.console.worker.start(Job(partial(tip, view)))
        elif state.stage == BET:
            table.clear()
            self._betting = Betting(lobby, mode, self._deal)  # without anything that was typed at an earlier stop
            if not state.played:
                table.say_fixed("calm", "loan" if state.attempt == 2 else "welcome", turn=1)
            news = "Welcome back." if state.played else road_text.task(road_of(view), view.bank_cents)
            lobby.say(news if lobby.watching else f"{news} Space deals.")
        elif state.stage == LOAN:
            table.clear()
            self._offer_loan()
        else:
            self._celebrate()
        # In a small window a lesson covers the heading, which at a pick has the dealer's rule.
        small = is_compact(felt_of(lobby.console.terminal.size))
        if mode.is_first_run and not lobby.watching and (state.stage == BET or (state.stage == PICK and not small)):
            lobby.remark = self._lessons.due(view)

    def _tell_result(self, result: HandResult) -> None:
        mode, lobby = self._mode, self._lobby
        verdict = hand_text.verdict(result, self._name)
        lobby.say(verdict, Ink.GOOD if result.view.net_cents > 0 else Ink.BRIGHT)
        lobby.remark = hand_text.fee(result)
        self._lingering = result.dealer_quits or mode.state.over
        if result.dealer_quits:
            lobby.say(f"{verdict} {road_text.quitting(result)}", Ink.GOOD)
        elif mode.state.stage == LOST:
            self._table.say_fixed("smug", "beats you")
            lobby.remark = f"{road_text.failure(mode.state, self._name)} The run is over."
        elif mode.state.stage == LOAN:
            self._offer_loan(gain(self._name, result.view.net_cents))
        elif not lobby.watching:
            lobby.remark = road_text.fold_hint(mode.view(), mode.run.may_borrow) or lobby.remark
        if mode.new_feats and mode.state.stage != LOAN:
            lobby.remark = road_text.feats_earned(mode.new_feats)

    def _offer_loan(self, last_hand: str = "") -> None:
        self._table.say_fixed("smug", "beats you")
        self._lobby.say(road_text.loan_question(self._mode.state, self._name))
        self._lobby.remark = f"{last_hand} {road_text.failure(self._mode.state, self._name)}".strip()

    def _move_on(self) -> None:
        self._lingering = False
        self._lobby.forget_advice()
        self._ask()

    def _give_tip(self) -> None:
        if not self._has_tip:
            self._lobby.refuse("There is a tip for a pick, a bet or a move.")
            return
        view = self._mode.view()
        self._tip = None if self._tip else tip(view)
        if self._tip and self._mode.state.stage == PICK:
            self._picker.choose(road_of(view).offer.index(self._tip.choice))

    def _bet_picture(self, message: Message) -> Picture:
        scene = self._table.scene._replace(bet_cents=100 * self._betting.pending)
        frame, paint = self._table.picture(scene, message, self._mode.view())
        no_hand = partial(self._lobby.refuse, "There is no hand to play. Press Space to deal.")
        moves = [key.labelled("").doing(no_hand) for key in (*MOVES.values(), *TRICKS.values())]
        frame = self._betting.frame(frame._replace(keys=[FOLD_KEY.doing(self._fold), *moves]))
        # With so narrow a range of bets, the keys that multiply one are not worth their place in the row.
        row = [key.labelled("") if key.presses[0] in ("x", "/", "a") else key for key in frame.keys]
        return frame._replace(keys=row), paint

    def _deal(self) -> None:
        self._lobby.answer({self._mode.player: self._betting.amount})

    def _fold(self) -> None:
        after = "You can still borrow, and try again." if self._mode.run.may_borrow else "That ends the run."
        if self._lobby.console.confirm(*self.picture(), f"Give up this stop? {after}"):
            self._lobby.answer(FOLD)

    def _celebrate(self) -> None:
        won = self._mode.state.stage == WON
        self._lobby.say(road_text.result(self._mode.state, self._name), Ink.GOOD if won else Ink.BRIGHT)
        with self._lobby.console.animation() as hold:
            animate_payout(hold, lambda paying, beat: self._ending_picture(beat), chips_move=False, celebrate=won)

    def _ending_picture(self, beat: int) -> Picture:
        mode = self._mode
        label = "[Space] one more go"
        if mode.practice and mode.practice.seed is not None:
            label = "[Space] the same road again"
        elif not mode.practice and mode.saved.next_rung != mode.state.rung:
            label = f"[Space] on to rung {mode.saved.next_rung}"
        row = [keys.GO.labelled(label).doing(partial(self._lobby.answer, YES)), FEATS_KEY.doing(self._show_feats)]
        frame = header.at_the_end(self._frame(), mode.state)._replace(keys=row)
        return frame, partial(ending_poster.paint, mode, beat)

    def _show_feats(self) -> None:
        frame = self._lobby.page_frame("Each feat unlocks a charm for your later runs.")
        pages.show(self._lobby.console, frame, partial(feats_page.lines, self._mode.saved.feats))


def _with_keys(picture: Picture, *row: Key) -> Picture:
    return picture[0]._replace(keys=row), picture[1]
