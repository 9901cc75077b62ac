"""The road in curses: which screen is on show, what it says, and the animation of a hand."""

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
from blackjack.games.road.dealers import RUNGS, house_of, road_of
from blackjack.games.road.mode import RoadMode
from blackjack.games.road.narrator import FEATS_KEY, FOLD_KEY, RoadNarrator, RoadTip, hand_keys, tip
from blackjack.games.road.pictures import RoadScene
from blackjack.games.road.round import RoadStep, RoadStepKind
from blackjack.games.road.rules import FOLD, LOAN, LOST, PICK, WON, HandResult, RoadEvent
from blackjack.keys import Key
from blackjack.mode import Question
from blackjack.ui.console import Hold, Picture
from blackjack.ui.screen import Betting, Screen, ScreenFrontEnd, animate_payout
from blackjack.ui.table_screen import Pacing, confirm_risk, is_risky, no_move_key
from blackjack.view import Step, View
from blackjack.words import gain

_TIP_KEY = keys.TIP._replace(help=("T tip", "What the hustler, the road's best bot, would do, and why."))
_SECONDS = {
    RoadStepKind.PEEK: 0.0,
    RoadStepKind.THROW: 0.3,
    RoadStepKind.SWAP: 0.45,
    RoadStepKind.NEW_TOTAL: 0.6,
    RoadStepKind.DEALER_SWAP: 0.8,
}
_COUNT_UP = 0.6  # seconds, at most, for all the charms together
_MOODS = {  # the dealer's, by occasion
    "gloat": "smug",
    "saved": "livid",
    "still bust": "smug",
    "swap": "wary",
    "peek": "wary",
    "rule": "smug",
    "last hand": "smug",
    "close": "sweating",
    "blackjack": "livid",
    "charm": "livid",
    "dealer bust": "sweating",
    "dealer blackjack": "smug",
    "bust": "smug",
    "win": "wary",
    "lose": "smug",
    "push": "bored",
}


class RoadScreen(Screen[RoadMode]):
    """A run's screens: the pick, the table, the loan and the ending."""

    narrator: RoadNarrator

    def __init__(self, front: ScreenFrontEnd, mode: RoadMode) -> None:
        super().__init__(front, mode, RoadNarrator(front, mode))
        self._name = mode.player.name
        self._picker = _Picker(front, mode)
        self._lessons_given: set[str] = set()
        self._has_tip = True  # for the question on show

    def greet(self) -> None:
        self._lingering = False  # a stop's last hand stays on the table until Space
        self._tip: RoadTip | None = None
        self._result: HandResult | None = None  # of a hand that the last move ended
        self._clear_table()
        self.front.say("")

    def is_meant(self, move: str) -> bool:
        if move == FOLD:
            after = "You can still borrow, and try again." if self.mode.game.may_borrow else "That ends the run."
            return self.front.confirm(f"Give up this stop? {after}")
        view = self.mode.game.view()
        if move in view.legal and is_risky(move, view.hand, house_of(view).charlie_at):
            return confirm_risk(self.front, self._table_picture(self._scene, Message()), move, view.hand)
        return True

    def show(self, move: str, events: Sequence[RoadEvent]) -> None:
        self._tip = None
        self._result = events[-1] if events and isinstance(events[-1], HandResult) else None
        self.front.forget_advice()
        if events:
            with self.front.console.animation() as hold:
                self._animate(hold, events)

    def on_question(self, question: Question) -> None:
        if self._result:
            self._tell_result(self._result)
        else:
            self._put(question.kind)

    def picture(self) -> Picture:
        kind = self.front.question.kind
        self._has_tip = not self._lingering and kind in (PICK, BET, MOVE)
        message = Message(self._tip.sentence, Ink.GOOD) if self._tip else self.front.message
        if self._lingering:
            label = "[Space] see how you did" if self.mode.state.over else "[Space] on to the next stop"
            return self._table_picture(self._scene, message, keys.GO.labelled(label).doing(self._move_on))
        if kind == MOVE:
            scene = self._scene._replace(bars=self._tip.bars if self._tip else ())
            return self._table_picture(scene, message, *self.prompt.keys, no_move_key(self.front))
        if kind == BET:
            return self._bet_picture(message)
        if kind == PICK:
            return self._picker.picture(self._frame()._replace(message=message), self._tip)
        if kind == LOAN:
            return self._table_picture(self._scene, message, *self.prompt.keys)
        return self._ending_picture(0)

    def menu(self) -> Sequence[Key]:
        return [FEATS_KEY.doing(self._show_feats)]

    def move_on(self) -> Callable[[], None] | None:
        return self._move_on if self._lingering else None

    def point_at(self, move: str) -> None:
        if move in self.mode.state.offer:
            self._picker.choose(self.mode.state.offer.index(move))

    # The questions

    def _put(self, kind: str) -> None:
        """Put a question that no hand's result leads up to."""
        mode, front = self.mode, self.front
        state, view = mode.state, mode.game.view()
        if kind == MOVE:
            front.say(self.prompt.text, Ink.BAD if view.hand.total > 21 else Ink.BRIGHT)
        elif kind == PICK:
            self._picker.choose(0)
            front.say("A charm lasts all night." if front.watching else "Pick a charm. It lasts all night.")
            self.narrator.prepare_tip()
        elif kind == BET:
            self._clear_table()
            self.betting = Betting(front, mode)  # without anything that was typed at an earlier stop
            if not state.played:
                self._speak("calm", self._fixed_line("loan" if state.attempt == 2 else "welcome", turn=1))
            news = "Welcome back." if state.played else words.task(road_of(view), view.bank_cents)
            front.say(news if front.watching else f"{news} Space deals.")
        elif kind == LOAN:
            self._clear_table()
            self._offer_loan()
        else:
            self._celebrate()
        # In a small window a lesson covers the heading, which at a pick has the dealer's rule.
        small = is_compact(felt_of(front.console.terminal.size))
        if mode.is_first_run and not front.watching and (kind in (BET, MOVE) or (kind == PICK and not small)):
            front.remark = next((lesson for lesson in _lessons_for(view) if lesson not in self._lessons_given), "")
            self._lessons_given.add(front.remark)

    def _tell_result(self, result: HandResult) -> None:
        mode, front = self.mode, self.front
        verdict = words.verdict(result, self._name)
        front.say(verdict, Ink.GOOD if result.view.net_cents > 0 else Ink.BRIGHT)
        front.remark = words.fee(result)
        self._lingering = result.dealer_quits or mode.state.over
        if result.dealer_quits:
            front.say(f"{verdict} {words.quitting(result)}", Ink.GOOD)
        elif mode.state.stage == LOST:
            self._speak("smug", self._fixed_line("beats you"))
            front.remark = f"{words.failure(mode.state, self._name)} The run is over."
        elif mode.state.stage == LOAN:
            self._offer_loan(gain(self._name, result.view.net_cents))
        elif not front.watching:
            front.remark = words.fold_hint(mode.game.view(), mode.game.may_borrow) or front.remark
        if mode.new_feats and mode.state.stage != LOAN:
            front.remark = words.feats_earned(mode.new_feats)

    def _offer_loan(self, last_hand: str = "") -> None:
        self._speak("smug", self._fixed_line("beats you"))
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

    def _celebrate(self) -> None:
        won = self.mode.state.stage == WON
        self.front.say(words.result(self.mode.state, self._name), Ink.GOOD if won else Ink.BRIGHT)
        with self.front.console.animation() as hold:
            animate_payout(hold, lambda paying, beat: self._ending_picture(beat), chips_move=False, celebrate=won)

    def _show_feats(self) -> None:
        frame = self.front.page_frame("Each feat unlocks a charm for your later runs.")
        self.front.console.show_pages(frame, partial(pictures.feats_lines, self.mode.saved.feats))

    # The pictures

    def _frame(self) -> Frame:
        frame = self.front.frame("THE ROAD", _TIP_KEY.doing(self._give_tip).shown_if(self._has_tip))
        return frame._replace(note=frame.note or ("(practice)" if self.mode.practice else ""))

    def _table_picture(self, scene: RoadScene, message: Message, *row: Key) -> Picture:
        frame = pictures.table_frame(self._frame(), scene.view)
        frame = frame._replace(message=message._replace(quip=scene.dealer.quip), keys=row)
        return frame, partial(pictures.paint_road_table, scene)

    def _busy_picture(self, scene: RoadScene, caption: str = "") -> Picture:
        """The table during an animation, with the moves' keys dimmed."""
        idle = scene.view._replace(legal=(), road=road_of(scene.view)._replace(legal=()))
        return self._table_picture(scene, Message(caption), *hand_keys(idle))

    def _bet_picture(self, message: Message) -> Picture:
        """The last hand stays on the felt, but the header is the next one's."""
        scene = self._scene._replace(bet_cents=100 * self.betting.pending)
        frame, paint = self._table_picture(scene, message, FOLD_KEY)
        frame = self.betting.frame(pictures.table_frame(frame, self.mode.game.view()), self.prompt)
        # With so narrow a range of bets, the keys that multiply one are not worth their place in the row.
        row = [key.labelled("") if key.presses[0] in ("x", "/", "a") else key for key in frame.keys]
        return frame._replace(keys=row), paint

    def _ending_picture(self, beat: int) -> Picture:
        row = [*self.prompt.keys, FEATS_KEY.doing(self._show_feats)]
        frame = pictures.ending_frame(self._frame(), self.mode.state)._replace(keys=row)
        return frame, partial(pictures.paint_ending, self.mode, beat)

    # The table

    def _clear_table(self) -> None:
        """Show the run as it stands, with no finished hand."""
        state, view = self.mode.state, self.mode.game.view()
        dealer = pictures.pose_of(state.dealer)
        self._scene = RoadScene(view, dealer, state.dealers[: state.stop], [*state.trail_cents], name=self._name)

    def _animate(self, hold: Hold, events: Sequence[RoadEvent]) -> None:
        pacing, caption = Pacing(bots=()), ""
        if self._scene.paid is not None or not self._scene.view.hands:  # a new hand
            self._speak("calm", "")
        self._scene = self._scene._replace(paid=None, word="", bars=())
        for event in events:
            if isinstance(event, HandResult):
                self._count_up(hold, event)
                return
            caption = words.caption(event, self._name) or caption
            self._scene = self._scene._replace(view=event.view, paying=0)
            if isinstance(event, RoadStep):
                self._react(hold, event, caption)
            if event is not events[-1]:
                seconds = pacing.seconds(event) if isinstance(event, Step) else _SECONDS[event.kind]
                hold(partial(self._busy_picture, self._scene, caption), seconds)
        self._scene = self._scene._replace(view=self.mode.game.view())
        if self._scene.view.hand.total > 21:
            self._scene = self._scene._replace(word="BUST", word_ink=Ink.BAD)
            if not any(isinstance(event, RoadStep) for event in events):
                self._remark("gloat")

    def _react(self, hold: Hold, step: RoadStep, caption: str) -> None:
        occasion = words.at_step(step)
        if occasion:
            self._remark(occasion)
        if occasion == "saved":
            self._scene = self._scene._replace(word="SAVED!", word_ink=Ink.GOOD)
            for beat in range(1, 5):
                hold(partial(self._busy_picture, self._scene._replace(beat=beat), caption), 0.08)

    def _count_up(self, hold: Hold, result: HandResult) -> None:
        """The dealer pays, and then each charm in turn."""
        view, bonuses = result.view, result.bonuses

        def counted(number: int) -> RoadScene:
            to_come = sum(bonus.cents for bonus in bonuses[number:])
            net = view.net_cents - to_come
            return self._scene._replace(
                view=view._replace(spare_cents=(view.spare_cents[0] - to_come,)),
                paid=bonuses[:number],
                paying=1.0,
                word=f"{int(net / 100):+}" if net else "EVEN",
                word_ink=net_ink(net),
            )

        def paying(progress: float, beat: int) -> Picture:
            return self._busy_picture(counted(0)._replace(paying=progress))

        animate_payout(hold, paying, any(hand.net_cents for hand in view.hands), celebrate=False)
        for number in range(1, len(bonuses) + 1):
            for beat in (2 * number, 2 * number + 1):
                picture = partial(self._busy_picture, counted(number)._replace(beat=beat))
                hold(picture, min(_COUNT_UP / len(bonuses), 0.3) / 2)
        self._scene = counted(len(bonuses))._replace(trail_cents=[*self.mode.state.trail_cents])
        if result.dealer_quits:
            self._see_dealer_off(hold, words.verdict(result, self._name))
        else:
            self._remark(*words.at_result(result))

    def _see_dealer_off(self, hold: Hold, verdict: str) -> None:
        self._speak("livid", self._fixed_line("quits"))
        for beat in range(1, 13):
            hold(partial(self._busy_picture, self._scene._replace(beat=beat), verdict), 0.1)
        self._scene = self._scene._replace(band=self._fixed_line("leaves"))
        for step in range(1, 6):
            hold(partial(self._busy_picture, self._scene._replace(leaving=step / 6), verdict), 0.09)
        self._scene = self._scene._replace(leaving=1.0)

    def _fixed_line(self, occasion: str, turn: int = 0) -> str:
        """A line of the dealer on show. Each ``turn`` has another of the occasion's lines."""
        return words.fixed_line(self._scene.met[-1], occasion, self.mode.state.seed + turn)

    def _remark(self, *occasions: str) -> None:
        """The first occasion sets the dealer's mood, whichever he has a fresh line for."""
        self._speak(_MOODS[occasions[0]], words.remark(self.front.profile.memory, self._scene.met[-1], *occasions))

    def _speak(self, mood: str, quip: str) -> None:
        self._scene = self._scene._replace(dealer=self._scene.dealer._replace(mood=mood, quip=quip))


class _Picker:
    """The screen at a pick. A digit or an arrow only chooses a charm, so that a bet typed early takes nothing."""

    def __init__(self, front: ScreenFrontEnd, mode: RoadMode) -> None:
        self._front, self._mode = front, mode
        self._chosen = 0  # the index of the charm that Space would take

    def picture(self, frame: Frame, tip: RoadTip | None) -> Picture:
        mode = self._mode
        view = mode.game.view()
        welcome = words.fixed_line(mode.state.dealer, "welcome", mode.state.seed)
        worths = {label: figure for label, figure, _ in tip.bars} if tip else {}
        pose = pictures.pose_of(mode.state.dealer, quip=welcome)
        pick = pictures.Pick(view, pose, self._chosen, mode.game.may_borrow, worths, mode.player.name)
        return pictures.pick_frame(frame, view)._replace(keys=self._keys()), partial(pictures.paint_pick, pick)

    def choose(self, index: int) -> None:
        self._chosen = index % len(self._mode.state.offer)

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
            *(Key((str(index + 1),), action=partial(self.choose, index)) for index in range(len(offer))),
            Key((keys.RIGHT, keys.TAB), ("[←→] choose", "[←→]"), action=forward),
            *(rung_keys if len(self._mode.rungs_on_offer) > 1 else ()),
            Key((keys.DOWN,), action=forward),
            Key((keys.LEFT, keys.UP), action=back),
        ]

    def _change_rung(self, rung: int) -> None:
        self._mode.change_rung(rung)
        below = " The handicaps of the rungs below stay too." if rung > 2 else ""
        self._front.say(f"Rung {rung}: {RUNGS[rung - 1].text}{below}")


def _lessons_for(view: View) -> list[str]:
    """The first run teaches itself a line at a time. These are the lines that suit this moment, the best first."""
    road, hand = road_of(view), view.hand
    playing = bool(view.legal) and not hand.doubled and hand.total <= 21
    first_bet = road.hand == 1 and not (view.legal or road.offer)
    suits = {
        words.PAY_EXPLAINED: bool(road.offer),
        "Hands are few and charms give you the edge, so the bet starts at the most.": first_bet and road.stop == 1,
        "Not lost yet! For one trick, W throws that card back and takes the next.": hand.total > 21,
        "A double gets one card, but for a trick W swaps it for the next.": hand.doubled and hand.total < 17,
        "Keep your tricks for a bad card: W swaps the newest, even after a bust.": playing and road.tricks > 0,
        "A * marks a charm that would help this hand as it stands.": (
            playing and any(note.lit for note in pictures.charm_notes(view))
        ),
        "For one of your tricks, K peeks at the hole card.": (
            playing and PEEK in road.legal and not road.free_peeks and 12 <= hand.total <= 16
        ),
        "Your tricks are back. Each stop has its own, so do not hoard them.": first_bet and road.stop == 2,
        "Not sure? T gives a tip, at a pick, a bet or a move.": playing and road.hand > 2,
    }
    return [lesson for lesson in suits if suits[lesson]]
