"""The road in curses: which screen is on show, what it says, and the animation of a hand."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from blackjack import keys
from blackjack.draw.canvas import Ink, wrap
from blackjack.draw.frame import Frame, Message, felt_of, is_compact
from blackjack.game import BET, MOVE
from blackjack.games.road import ending, pictures, words
from blackjack.games.road.charms import CHARMS
from blackjack.games.road.dealers import RUNGS, STOPS, house_of, road_of
from blackjack.games.road.house import PEEK, SWAP, swapped
from blackjack.games.road.mode import AGAIN, GO_ON, RoadMode
from blackjack.games.road.narrator import FEATS_KEY, FOLD_KEY, TIP_KEY, TRICKS, RoadNarrator, hand_keys
from blackjack.games.road.pictures import RoadScene
from blackjack.games.road.round import STREAK, Pay, RoadStep, RoadStepKind
from blackjack.games.road.rules import FOLD, LOAN, LOST, PICK, WON, HandResult, RoadEvent, RunState
from blackjack.games.road.shop import read_pick
from blackjack.games.road.shop_screen import TODAY_KEY, ShopScreen, go_to_todays_road
from blackjack.games.road.tips import tip
from blackjack.keys import Key
from blackjack.mode import Question
from blackjack.money import dollars
from blackjack.rules import Action
from blackjack.ui.console import Hold, Picture
from blackjack.ui.screen import Screen, ScreenFrontEnd, animate_payout
from blackjack.ui.table import MOVES
from blackjack.ui.table_screen import Pacing, confirm_risk, is_risky, no_move_key
from blackjack.view import Step, View, dealer_total, with_peeked_card
from blackjack.words import all_of, gain

_SECONDS = {
    RoadStepKind.PEEK: 0.0,
    RoadStepKind.SWAP: 0.45,
    RoadStepKind.NEW_TOTAL: 0.6,
    RoadStepKind.DEALER_SWAP: 0.8,
}
_COUNT_UP, _LONGEST_STEP = 1.0, 0.3  # seconds, for all the steps of a win together, and for one
_CHEERS = ((200, "WOW!!!", 16), (50, "HUGE!", 10), (15, "BIG!", 5))  # for so many stakes: a word, and its frames
_HANDS_BEFORE_FOLD = 5  # its key works before then, but is not shown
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
    """A run's screens: the shop, the table, the loan and the ending."""

    narrator: RoadNarrator

    def __init__(self, front: ScreenFrontEnd, mode: RoadMode) -> None:
        super().__init__(front, mode, RoadNarrator(front, mode))
        self._name = mode.player.name
        self._lessons_given: set[str] = set()
        self._has_tip = True  # for the question on show
        self._last_finished: RunState | None = None

    def greet(self) -> None:
        self._lingering = False  # a hand stays on the table until Space, if another screen comes next
        self._unlocks: list[str] = []  # the charms whose cards are shown after it
        self._tip = ""
        self._result: HandResult | None = None  # of a hand that the last move ended
        self._clear_table()
        self.front.say("")

    def is_meant(self, move: str) -> bool:
        if move == FOLD:
            after = "A free loan lets you start it again, once." if self.mode.game.may_borrow else "That ends the game."
            return self.front.confirm(f"Give up this stop? {after}")
        view = self.mode.game.view()
        road, house = road_of(view), house_of(view)
        if move == SWAP and move in road.legal and words.is_bust(view, swapped(view.hand, road.sleeve)):
            return self.front.confirm("That swap would bust your hand. Swap anyway?")
        # A player may well draw to a high hand with a swap to fall back on, or knowing that the dealer's is higher,
        # or when the last hand would not win enough as it is.
        bank_if_won = self.mode.state.bank_cents + pictures.pay_for_a_win(view).cents
        has_a_reason = (
            words.safety_net(view)
            or dealer_total(with_peeked_card(view)) >= view.hand.total
            or (road.hand == road.hands and bank_if_won < road.target_cents)
        )
        if move in view.legal and not has_a_reason and is_risky(move, view.hand, house.charlie_at):
            return confirm_risk(self.front, self._table_picture(self._scene, Message()), move, view.hand)
        return True

    def show(self, move: str, events: Sequence[RoadEvent]) -> None:
        self._tip = ""
        self._result = events[-1] if events and isinstance(events[-1], HandResult) else None
        self.front.forget_advice()
        if events:
            with self.front.console.animation() as hold:
                self._animate(hold, events)

    def on_question(self, question: Question) -> None:
        if self.mode.state.over and not self.front.watching:
            self._last_finished = self.mode.state
            self.front.profile.exit_notes.append(self._result_to_share)
        if self._result:
            self._tell_result(self._result)
        else:
            self._put(question.kind)

    def picture(self) -> Picture:
        kind = self.front.question.kind
        self._has_tip = not (self._lingering or self._unlocks) and kind in (PICK, BET, MOVE)
        message = Message(self._tip, Ink.GOOD) if self._tip else self.front.message
        if self._lingering:
            label = "see how you did" if self.mode.state.over else "on to the next stop"
            label = "see what you have unlocked" if self._unlocks else label
            return self._table_picture(self._scene, message, keys.GO.labelled(f"[Space] {label}").doing(self._move_on))
        if self._unlocks:
            return self._unlock_picture(self._unlocks_on_show)
        if kind == MOVE:
            return self._table_picture(self._scene, message, *self.prompt.keys, no_move_key(self.front))
        if kind == BET:
            return self._deal_picture(message)
        if kind == PICK:
            return self._shop.picture(self._frame()._replace(message=message))
        if kind == LOAN:
            return self._table_picture(self._scene, message, *self.prompt.keys)
        return self._ending_picture(0)

    def menu(self) -> Sequence[Key]:
        return [FEATS_KEY.doing(self._show_feats)]

    def move_on(self) -> Callable[[], None] | None:
        return self._move_on if self._lingering else None

    def point_at(self, move: str) -> None:
        if self.front.question.kind == PICK:
            self._shop.show_pick(read_pick(self.mode.game.view(), move))

    @property
    def _is_compact(self) -> bool:
        return is_compact(felt_of(self.front.console.terminal.size))

    @property
    def _unlocks_on_show(self) -> list[str]:
        return self._unlocks[: 1 if self._is_compact else 3]

    # The questions

    def _put(self, kind: str) -> None:
        """Put a question that no hand's result leads up to."""
        mode, front = self.mode, self.front
        state, view = mode.state, mode.game.view()
        if kind == MOVE:
            front.say(self.prompt.text, Ink.BAD if words.is_bust(view, view.hand) else Ink.BRIGHT)
            if (road := road_of(view)).hand == road.hands and (short := road.target_cents - state.bank_cents) > 0:
                front.remark = f"This last hand must win {dollars(short)}."
        elif kind == PICK:
            self._shop = ShopScreen(front, mode)
            if mode.has_not_begun and state.rung > 1:
                front.remark = f"New at difficulty {state.rung}: {RUNGS[state.rung - 1].text}"
        elif kind == BET:
            self._clear_table()
            if not state.played:
                self._speak("calm", self._fixed_line("loan" if state.attempt == 2 else "welcome", turn=1))
            front.say(words.task(road_of(view), view.bank_cents))
        elif kind == LOAN:
            self._clear_table()
            self._offer_loan()
        else:
            self._celebrate()
        self._teach(_lessons_for(view) if kind != LOAN and not state.over else [])

    def _teach(self, lessons: Sequence[str]) -> None:
        """The first run teaches itself a line at a time. In a small window that would cover the dealer's rule."""
        front = self.front
        if front.question.kind == PICK and self._is_compact:
            return
        if self.mode.is_first_run and not (front.watching or front.remark):
            front.remark = next((lesson for lesson in lessons if lesson not in self._lessons_given), "")
            self._lessons_given.add(front.remark)

    def _tell_result(self, result: HandResult) -> None:
        mode, front = self.mode, self.front
        verdict = words.verdict(result, self._name)
        front.say(verdict, Ink.GOOD if result.view.net_cents > 0 else Ink.BRIGHT)
        self._unlocks = list(mode.unlocked_now)
        self._lingering = result.dealer_quits or mode.state.over or bool(self._unlocks)
        if result.dealer_quits:
            front.say(f"{verdict} {words.quitting(result)}", Ink.GOOD)
        elif mode.state.stage == LOST:
            self._speak("smug", self._fixed_line("beats you"))
            front.remark = f"{words.failure(mode.state, self._name)} The game is over."
        elif self._unlocks:
            front.remark = "That was a feat!"
        elif mode.state.stage == LOAN:
            self._offer_loan(gain(self._name, result.view.net_cents))
        elif self.narrator.is_newly_hopeless():
            way_out = "F takes the loan now." if mode.game.may_borrow else "F ends the game."
            front.remark = f"{words.HOPELESS} {way_out}"
        elif result.streak == 1 and result.road.rung == 1:
            self._teach(["Wins in a row multiply your pay. The next one pays double."])

    def _offer_loan(self, last_hand: str = "") -> None:
        self._speak("smug", self._fixed_line("beats you"))
        self.front.say(self.prompt.text)
        self.front.remark = f"{last_hand} {words.failure(self.mode.state, self._name)}".strip()

    def _move_on(self) -> None:
        """From a finished hand to the cards of the charms that it has unlocked, and then to the next question."""
        self._unlocks = self._unlocks if self._lingering else self._unlocks[len(self._unlocks_on_show) :]
        self._lingering = False
        self.front.forget_advice()
        if not self._unlocks:
            self._put(self.front.question.kind)

    def _give_tip(self) -> None:
        if not self._has_tip:
            self.front.refuse("There is a tip in the shop, and for each move.")
        elif self.front.question.kind == PICK:  # it goes above the shop's own question, which changes with each step
            self._shop.give_tip()
        else:
            self._tip = "" if self._tip else tip(self.mode.game.view())

    def _celebrate(self) -> None:
        state, front = self.mode.state, self.front
        front.say(words.result(state, self._name), Ink.GOOD if state.stage == WON else Ink.BRIGHT)
        if self.mode.game.may_go_on and not front.watching:
            front.remark = "Your win stands. After hours, you play on until you lose."
        with front.console.animation() as hold:
            animate_payout(hold, lambda paying, beat: self._ending_picture(beat), False, state.stage == WON)

    def _result_to_share(self, plain: bool) -> list[str]:
        return words.result_to_share(self._last_finished, plain) if self._last_finished else []

    def _share(self) -> None:
        console = self.front.console
        console.terminal.copy("\n".join(self._result_to_share(console.terminal.art.plain)))
        frame = self.front.page_frame("Copied, if your terminal allows it. It is also printed when you quit.")
        lines = self._result_to_share(not console.terminal.art.emoji)
        console.show_pages(
            frame, lambda room, height: [[(part, Ink.BRIGHT)] for line in lines for part in wrap(line, room)]
        )

    def _show_feats(self) -> None:
        feats = words.feats(self.mode.saved.pool, self.mode.saved.top_rung)
        self.front.console.show_text(self.front.page_frame("Each feat unlocks a charm for later games."), feats)

    # The pictures

    def _frame(self) -> Frame:
        mode, rung = self.mode, self.mode.state.rung
        title = "TODAY'S ROAD" if mode.state.date else "THE ROAD"
        frame = self.front.frame(title, TIP_KEY.doing(self._give_tip).shown_if(self._has_tip))
        difficulty = f"DIFFICULTY {rung}" if max(rung, mode.saved.top_rung) > 1 else ""
        return frame._replace(corner=difficulty, note=frame.note or ("(not saved)" if mode.practice else ""))

    def _table_picture(self, scene: RoadScene, message: Message, *row: Key) -> Picture:
        frame = pictures.table_frame(self._frame(), scene.view)
        frame = frame._replace(message=message._replace(quip=scene.dealer.quip), keys=row)
        return frame, partial(pictures.paint_road_table, scene)

    def _busy_picture(self, scene: RoadScene, caption: str = "") -> Picture:
        """The table during an animation, with the moves' keys dimmed."""
        idle = scene.view._replace(legal=(), road=road_of(scene.view)._replace(legal=()))
        return self._table_picture(scene, Message(caption), *hand_keys(idle))

    def _deal_picture(self, message: Message) -> Picture:
        """The last hand stays on the felt."""
        no_hand = partial(self.front.refuse, "There is no hand to play. Press Space to deal.")
        moves = [Key(key.presses, action=no_hand) for key in (*MOVES.values(), *TRICKS.values())]
        fold = FOLD_KEY.shown_if(self.mode.state.hands >= _HANDS_BEFORE_FOLD)
        frame, paint = self._table_picture(self._scene, message, *self.prompt.keys, fold, *moves)
        return frame._replace(ready=True), paint

    def _unlock_picture(self, names: Sequence[str]) -> Picture:
        message = Message(f"Later games offer {all_of([f'the {CHARMS[name].title}' for name in names])}.", Ink.GOOD)
        go_on = keys.GO.labelled("[Space] go on").doing(self._move_on)
        frame = pictures.table_frame(self._frame(), self._scene.view)
        return frame._replace(message=message, keys=[go_on]), partial(ending.paint_unlocks, names)

    def _ending_picture(self, beat: int) -> Picture:
        mode = self.mode
        if mode.practice and mode.practice.seed is not None:
            again = "the same road again"
        else:
            again = f"difficulty {mode.saved.next_rung}" if mode.saved.next_rung > mode.state.rung else "new game"
        row = [keys.GO.labelled(f"[Space] {again}", "[Space] again").making(AGAIN), Key(("n",), risky=True, move=AGAIN)]
        if mode.game.may_go_on:  # Space would throw the choice away
            row = [
                Key(("a",), ("[A]fter hours",), risky=True, move=GO_ON),
                Key(("n",), ("[N]ew game", "[N]ew"), risky=True, move=AGAIN),
                keys.GO.doing(partial(self.front.refuse, "Press A to go on after hours, or N for a new game.")),
            ]
        row += [Key(("c",), ("[C]opy the result", "[C]opy"), action=self._share), FEATS_KEY.doing(self._show_feats)]
        if mode.may_play_today and not mode.game.may_go_on:
            row.append(TODAY_KEY.doing(partial(go_to_todays_road, self.front, mode)))
        frame, state = self._frame(), mode.state
        ink = Ink.GOLD if state.beaten >= STOPS else pictures.room_ink(state.dealer)
        frame = frame._replace(corner=state.date or frame.corner, ink=ink, keys=row)
        return frame, partial(ending.paint_ending, mode, beat)

    # The table

    def _clear_table(self) -> None:
        """Show the run as it stands, with no finished hand."""
        self._scene = RoadScene(self.mode.game.view(), pictures.pose_of(self.mode.state.dealer), name=self._name)

    def _animate(self, hold: Hold, events: Sequence[RoadEvent]) -> None:
        pacing, caption = Pacing(bots=()), ""
        if self._scene.paid or not self._scene.view.hands:  # a new hand
            self._speak("calm", "")
        self._scene = self._scene._replace(paid=None, word="")
        for event in events:
            if isinstance(event, HandResult):
                self._count_up(hold, event)
                return
            caption = words.caption(event, self._name) or caption
            self._scene = self._scene._replace(view=event.view)
            if isinstance(event, RoadStep) and (occasion := words.at_step(event)):
                self._remark(occasion)
            if event is not events[-1]:
                seconds = pacing.seconds(event) if isinstance(event, Step) else _SECONDS[event.kind]
                hold(partial(self._busy_picture, self._scene, caption), seconds)
        self._scene = self._scene._replace(view=self.mode.game.view())
        if words.is_bust(self._scene.view, self._scene.view.hand):
            self._remark("gloat")

    def _count_up(self, hold: Hold, result: HandResult) -> None:
        """The dealer pays, and then each charm and the streak in turn. A big win is cheered in proportion."""
        view, road, bonuses = result.view, result.road, result.bonuses
        net_cents = view.net_cents - road.bonus_cents

        def counted(number: int, beat: int) -> RoadScene:
            to_come = result.leftover_cents + sum(bonus.cents for bonus in bonuses[number:])
            so_far = view._replace(spare_cents=(view.bank_cents - to_come,))
            return self._scene._replace(view=so_far, paid=Pay(net_cents, bonuses[:number]), beat=beat)

        for number in range(len(bonuses) + 1) if bonuses else ():
            seconds = min(_COUNT_UP / (len(bonuses) + 1), _LONGEST_STEP)
            hold(partial(self._busy_picture, counted(number, beat=number)), seconds)
        cheers = [cheer for cheer in _CHEERS if view.net_cents >= 100 * road.stake * cheer[0]]
        _, word, frames = cheers[0] if cheers else (0, "", 0)
        for beat in range(1, frames + 1):
            hold(partial(self._busy_picture, counted(len(bonuses), beat)._replace(word=word)), 0.09)
        after = road._replace(streak=result.streak, sleeve=result.sleeve, cushions=result.cushions)
        self._scene = self._scene._replace(view=view._replace(road=after), paid=Pay(net_cents, bonuses))
        self.front.remark = " ".join(words.aftermath(result, self._name))
        if result.dealer_quits:
            self._see_dealer_off(hold, words.verdict(result, self._name))
        else:
            self._remark(*words.at_result(result))

    def _see_dealer_off(self, hold: Hold, verdict: str) -> None:
        self._speak("livid", self._fixed_line("quits"))
        hold(partial(self._busy_picture, self._scene, verdict), 1.0)
        self._scene = self._scene._replace(band=self._fixed_line("leaves"))
        for step in range(1, 6):
            hold(partial(self._busy_picture, self._scene._replace(leaving=step / 6), verdict), 0.09)
        self._scene = self._scene._replace(leaving=1.0)

    def _fixed_line(self, occasion: str, turn: int = 0) -> str:
        """A line of the dealer on show. Each ``turn`` has another of the occasion's lines."""
        return words.fixed_line(road_of(self._scene.view).dealer, occasion, self.mode.state.seed + turn)

    def _remark(self, *occasions: str) -> None:
        """The first occasion sets the dealer's mood, whichever he has a fresh line for."""
        dealer = road_of(self._scene.view).dealer
        self._speak(_MOODS[occasions[0]], words.remark(self.front.profile.memory, dealer, *occasions))

    def _speak(self, mood: str, quip: str) -> None:
        self._scene = self._scene._replace(dealer=self._scene.dealer._replace(mood=mood, quip=quip))


def _lessons_for(view: View) -> list[str]:
    """The lines that suit this moment, the best first."""
    road, hand = road_of(view), view.hand
    playing = bool(view.legal) and not words.is_pause(view)
    may_swap, has_swapped = SWAP in road.legal, SWAP in road.used
    lit = playing and any(bonus.name != STREAK for bonus in pictures.pay_for_a_win(view).bonuses)
    suits = {
        "Beat five dealers, and turn $2,000 into a million.": road.offer and road.stop == 1,
        "Charms that go together pay on the same hands, for far bigger wins.": road.offer and road.stop == 2,
        "Not lost yet! W swaps that card for the one up your sleeve.": may_swap and words.is_bust(view, hand),
        "Once a hand, W swaps your newest card for the one up your sleeve.": may_swap and playing,
        "You can hit or double, and swap the new card if it is bad.": hand.total > 11 and words.safety_net(view),
        "The card that you gave up is now up your sleeve, for a later hand.": playing and has_swapped,
        "After a split, charms pay once, and only if your hands together make money.": playing and len(view.hands) > 1,
        "A charm lights up when it would pay on this hand.": lit,
        "K peeks at the dealer's face-down card.": PEEK in road.legal and road.streak and 12 <= hand.total <= 16,
        "A push or a surrender keeps your streak.": Action.SURRENDER in view.legal and road.streak > 1,
        "Not sure? T gives a tip, in the shop or on any move.": playing and road.hand > 2,
    }
    return [lesson for lesson in suits if suits[lesson]]
