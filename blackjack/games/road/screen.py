"""The first run teaches itself, a line at a time."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from blackjack import keys
from blackjack.draw.canvas import Ink
from blackjack.draw.frame import Frame, Message, felt_of, is_compact
from blackjack.draw.room import net_ink
from blackjack.game import BET, MOVE
from blackjack.games.road import pictures, words
from blackjack.games.road.charms import CHARMS, PEEK
from blackjack.games.road.dealers import RUNGS, road_of, setup_at
from blackjack.games.road.mode import RoadMode
from blackjack.games.road.narrator import FEATS_KEY, FOLD_KEY, RoadNarrator, Tip, hand_keys, tip
from blackjack.games.road.pictures import RoadScene, notes
from blackjack.games.road.round import Event, EventKind
from blackjack.games.road.rules import FOLD, LOAN, LOST, PICK, WON, HandResult, RoadStep
from blackjack.games.road.words import PAY_EXPLAINED, Remark
from blackjack.keys import Key
from blackjack.mode import Question
from blackjack.ui.console import Hold, Picture
from blackjack.ui.screen import Betting, Screen, ScreenFrontEnd, animate_payout
from blackjack.ui.table_screen import Pacing, confirm_risk, is_risky, no_move_key
from blackjack.view import Step, View
from blackjack.words import gain


class Lessons:
    def __init__(self) -> None:
        self._given: set[str] = set()

    def due(self, view: View) -> str:
        """The first lesson that suits this moment and has not been given; or nothing."""
        road, hand = road_of(view), view.hand
        playing = bool(view.legal) and not hand.doubled and hand.total <= 21
        suits = {
            PAY_EXPLAINED: bool(road.offer),
            "Hands are few and charms give you the edge, so the bet starts at the most.": (
                road.stop == road.hand == 1 and not (view.legal or road.offer)
            ),
            "Not lost yet! For one trick, W throws that card back and takes the next.": hand.total > 21,
            "A double gets one card, but for a trick W swaps it for the next.": hand.doubled and hand.total < 17,
            "Keep your tricks for a bad card: W swaps the newest, even after a bust.": playing and road.tricks > 0,
            "A * marks a charm that would help this hand as it stands.": (
                playing and any(note.lit for note in notes(view))
            ),
            "For one of your tricks, K peeks at the hole card.": (
                playing and PEEK in road.legal and not road.free_peeks and 12 <= hand.total <= 16
            ),
            "Your tricks are back. Each stop has its own, so do not hoard them.": (
                road.stop == 2 and road.hand == 1 and not (view.legal or road.offer)
            ),
            "Not sure? T gives a tip, at a pick, a bet or a move.": playing and road.hand > 2,
        }
        lesson = next((text for text in suits if suits[text] and text not in self._given), "")
        self._given.add(lesson)
        return lesson


# ---- modes/road/ui/picker.py: The keys at a pick. A digit or an arrow only chooses a charm, so that a bet typed early
# takes nothing.


class Picker:
    def __init__(self, front: ScreenFrontEnd, mode: RoadMode) -> None:
        self._front, self._mode = front, mode
        self._chosen = 0  # the place of the charm that Space would take

    def picture(self, frame: Frame, tip: Tip | None) -> Picture:
        mode = self._mode
        view = mode.game.view()
        dealer = road_of(view).dealer
        welcome = words.Remark("calm", words.fixed_line(dealer, "welcome", mode.state.seed))
        worths = {label: figure for label, figure, _ in tip.worths} if tip else {}
        pose = pictures.pose_of(dealer, welcome)
        pick = pictures.Pick(view, pose, self._chosen, mode.game.may_borrow, worths, mode.player.name)
        return pictures.at_the_pick(frame, view)._replace(keys=self._keys()), partial(pictures.paint_pick, pick)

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


# ---- modes/road/ui/table.py: The road's table in curses: it animates a hand, and counts up the pay.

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
        dealer = pictures.pose_of(road_of(view).dealer, Remark())
        self.scene = RoadScene(
            view, dealer, state.dealers[: state.stop], [*state.trail_cents], name=self._mode.player.name
        )

    def picture(self, scene: RoadScene, message: Message, header_view: View | None = None) -> Picture:
        frame = pictures.at_the_table(self._frame(), header_view or scene.view)
        return frame._replace(message=message._replace(quip=scene.dealer.quip)), partial(pictures.paint_hand, scene)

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
                caption = words.event(step, self.scene.name) or caption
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
        occasion = words.at_event(event)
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
            self._remark(*words.at_result(result))

    def _see_dealer_off(self, hold: Hold, result: HandResult) -> None:
        dealer, seed = result.road.dealer, self._mode.state.seed
        self._say(Remark("livid", words.fixed_line(dealer, "quits", seed)))
        verdict = words.verdict(result, self.scene.name)
        for beat in range(1, 13):
            hold(partial(self._busy_picture, self.scene._replace(beat=beat), verdict), 0.1)
        self.scene = self.scene._replace(band=words.fixed_line(dealer, "leaves", seed))
        for step in range(1, 6):
            hold(partial(self._busy_picture, self.scene._replace(leaving=step / 6), verdict), 0.09)
        self.scene = self.scene._replace(leaving=1.0)

    def say_fixed(self, mood: str, occasion: str, turn: int = 0) -> None:
        """Each ``turn`` has another of the occasion's lines."""
        self._say(Remark(mood, words.fixed_line(self._dealer, occasion, self._mode.state.seed + turn)))

    @property
    def _dealer(self) -> str:
        return self.scene.met[-1]

    def _remark(self, *occasions: str) -> None:
        self._say(words.remark(self._front.profile.memory, self._dealer, *occasions))

    def _say(self, remark: Remark) -> None:
        self.scene = self.scene._replace(dealer=pictures.pose_of(self._dealer, remark))

    def _busy_picture(self, scene: RoadScene, caption: str) -> Picture:
        frame, paint = self.picture(scene, Message(caption))
        idle = scene.view._replace(legal=(), road=road_of(scene.view)._replace(legal=()))
        return frame._replace(keys=hand_keys(idle)), paint


# ---- modes/road/ui/screen.py: The road in curses: which screen is on show, and what it says.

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
            news = "Welcome back." if state.played else words.task(road_of(view), view.bank_cents)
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
        verdict = words.verdict(result, self._name)
        front.say(verdict, Ink.GOOD if result.view.net_cents > 0 else Ink.BRIGHT)
        front.remark = words.fee(result)
        self._lingering = result.dealer_quits or mode.state.over
        if result.dealer_quits:
            front.say(f"{verdict} {words.quitting(result)}", Ink.GOOD)
        elif mode.state.stage == LOST:
            self._table.say_fixed("smug", "beats you")
            front.remark = f"{words.failure(mode.state, self._name)} The run is over."
        elif mode.state.stage == LOAN:
            self._offer_loan(gain(self._name, result.view.net_cents))
        elif not front.watching:
            front.remark = words.fold_hint(mode.game.view(), mode.game.may_borrow) or front.remark
        if mode.new_feats and mode.state.stage != LOAN:
            front.remark = words.feats_earned(mode.new_feats)

    def _offer_loan(self, last_hand: str = "") -> None:
        self._table.say_fixed("smug", "beats you")
        self.front.say(self.prompt.text)
        self.front.remark = f"{last_hand} {words.failure(self.mode.state, self._name)}".strip()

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
        self.front.say(words.result(self.mode.state, self._name), Ink.GOOD if won else Ink.BRIGHT)
        with self.front.console.animation() as hold:
            animate_payout(hold, lambda paying, beat: self._ending_picture(beat), chips_move=False, celebrate=won)

    def _ending_picture(self, beat: int) -> Picture:
        row = [*self.prompt.keys, FEATS_KEY.doing(self._show_feats)]
        frame = pictures.at_the_end(self._frame(), self.mode.state)._replace(keys=row)
        return frame, partial(pictures.paint_run_ending, self.mode, beat)

    def _show_feats(self) -> None:
        frame = self.front.page_frame("Each feat unlocks a charm for your later runs.")
        self.front.console.show_pages(frame, partial(pictures.feats_lines, self.mode.saved.feats))


def _with_keys(picture: Picture, *row: Key) -> Picture:
    return picture[0]._replace(keys=row), picture[1]
