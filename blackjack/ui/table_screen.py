"""A blackjack table in curses, for any mode that is played at one. It animates the steps, and shows the moves' keys."""

from __future__ import annotations

from abc import abstractmethod
from collections import Counter
from collections.abc import Container, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from blackjack import keys, words
from blackjack.draw.canvas import Ink
from blackjack.draw.frame import Frame, Message, Painter
from blackjack.game import BET, MOVE, bets_in
from blackjack.keys import Key
from blackjack.mode import Question
from blackjack.money import dollars
from blackjack.rules import CHARLIE_CARDS, Action, Hand, Rules
from blackjack.ui import dealer
from blackjack.ui.console import Hold, Picture
from blackjack.ui.dealer import Voice, milestone_banner
from blackjack.ui.screen import Screen, ScreenFrontEnd, animate_payout
from blackjack.ui.table import TableMode, TableNarrator, move_keys
from blackjack.view import Phase, Step, StepKind, View, bank_of, hands_of, net_of
from blackjack.words import summary

if TYPE_CHECKING:  # the first frame has no cards, so the felt is imported when they are first shown
    from blackjack.ui.felt import Scene

ModeT = TypeVar("ModeT", bound=TableMode)


class TableScreen(Screen[ModeT]):
    """What the plain table and the match share. Each adds its own picture for the bets, and its own furniture."""

    narrator: TableNarrator[ModeT]
    dealers_lines: Sequence[str] = ("dealer_at_blackjack",)  # files in the cast

    def __init__(self, front: ScreenFrontEnd, mode: ModeT, narrator: TableNarrator[ModeT]) -> None:
        super().__init__(front, mode, narrator)
        self.voice = Voice(mode, *self.dealers_lines)
        self.dealer = self.voice.pose()
        self.scene: Scene | None = None  # the latest; None until cards have been shown
        self._remark_on_cards = ""  # the dealer makes one in a round, and it lasts until the next move
        self._welcome = ""  # goes before the first question
        self._recent = ""  # the person's last few results, as they stood before the steps on show
        self._pacing: Pacing | None = None
        self._caption = ""

    @property
    def view(self) -> View:
        return self.mode.game.view()

    def greet(self) -> None:
        self.scene, self.dealer = None, self.voice.greeting(self.front.person)
        question = self.mode.question()
        self._welcome = "Welcome back. " if question and question.kind == MOVE else ""
        if any(player.bot for player in self.mode.players):  # most bots play by the chart
            self.front.coach.prepare(partial(_work_out_chart, self.view.rules, upcard) for upcard in range(1, 11))
        self._begin_steps()

    def is_meant(self, move: str) -> bool:
        view = self.view
        if move not in view.legal:
            return True  # it is a bet, or else the table will say why not
        charlie_cards = 0 if view.rules.charlie == "off" else CHARLIE_CARDS
        asks = self.narrator.shows_totals and is_risky(move, view.hand, charlie_cards)  # the question has the total
        if asks and not confirm_risk(self.front, self.picture(), move, view.hand):
            return False
        if self.dealer.quip == self._remark_on_cards:
            self.dealer = self.dealer._replace(quip="")
        return True

    def before(self, move: str) -> None:
        if bets_in(move):
            self.dealer = self.voice.at_stake(self.front.person, 100 * self.betting.amount)
        self._begin_steps()

    def show(self, move: str, events: Sequence[Step]) -> None:
        self.front.forget_advice()
        if not events:
            return
        scene, last = self._new_scene(self._recent), events[-1]
        self._pacing = self._pacing or Pacing([seat for seat, player in enumerate(self.mode.seated) if player.bot])
        with self.front.console.animation() as hold:
            for step in events:
                self._caption = words.event(step, scene.names, self.narrator.shows_totals) or self._caption
                if step is not last or self.mode.question() is None:  # a question shows the last step itself
                    seconds = self._pacing.seconds(step) * self._slowness(step)
                    hold(partial(self._step_picture, scene, step, self._caption), seconds)
            self.scene = scene._replace(view=last.view)
            if last.kind in (StepKind.END, StepKind.SHUFFLE):
                self._show_result(hold, self.scene, shuffled=last.kind is StepKind.SHUFFLE)

    def on_question(self, question: Question) -> None:
        if question.kind != MOVE:
            return
        front = self.front
        front.person = question.person
        keeps_quiet = front.profile.memory.rounds % 3 == 2  # one round in three
        keeps_quiet |= not self.narrator.shows_totals  # or he would give the total away
        if not (self.dealer.quip or keeps_quiet or self._remark_on_cards):
            self._remark_on_cards = self.voice.say(front.person, dealer.at_decision(self.view))
            self.dealer = self.dealer._replace(quip=self._remark_on_cards)
        self.scene = self._new_scene(front.person.recent)
        front.say(self._welcome)  # the picture adds the question, whose words follow the options
        self._welcome = ""

    def menu(self) -> Sequence[Key]:
        chart = Key(("c",), ("[C]hart",), action=self._show_chart)
        return [chart, Key(("t", "d"), ("[T]raining",), action=self._run_drills)]

    # What a mode adds to the table

    @abstractmethod
    def _furnished(self, scene: Scene) -> Scene:
        """The scene that is about to be painted, with whatever the mode puts on the felt."""

    @abstractmethod
    def _chatter(self, view: View) -> Mapping[int, str]:
        """What the bots say of the round that has just been paid, by seat."""

    def _slowness(self, step: Step) -> float:
        """How many times longer than usual this step stays on the screen."""
        return 1.0

    # The pictures

    def _move_picture(self) -> Picture:
        """The table while a person decides on a move."""
        assert self.scene is not None
        prompt = self.prompt
        tip, message = self.front.tip(prompt.tip)
        if not self.front.tip_wanted:
            message = message._replace(text=message.text + prompt.text)
        frame, paint = self._round_picture(self.scene._replace(bars=tip.bars if tip else ()), message)
        note = self.front.coach.note_if_ready(tip) or frame.side_note
        return frame._replace(side_note=note, keys=[*prompt.keys, no_move_key(self.front)]), paint

    def _round_picture(self, scene: Scene, message: Message) -> Picture:
        """A moment of a round, with the bank as it stood then, and the moves' keys dimmed."""
        view, seat = scene.view, scene.focus_seat
        frame = self._frame(view, message)._replace(
            bank_cents=bank_of(view, seat),
            stake_cents=bank_of(view, seat) - view.spare_cents[seat],
            bet=dollars(sum(hand.bet_cents for hand in hands_of(view, seat))),
            keys=list(move_keys(view._replace(legal=())).values()),
        )
        return frame, self._painter(scene)

    def _step_picture(self, scene: Scene, step: Step, caption: str) -> Picture:
        blinks = step.kind in (StepKind.UPCARD, StepKind.REVEAL)
        dealer = scene.dealer._replace(mood="blink") if blinks else scene.dealer
        return self._round_picture(scene._replace(view=step.view, dealer=dealer, paying=0), Message(caption))

    def _betting_frame(self) -> Frame:
        """The frame while a person decides on a bet."""
        frame = self._frame(self.view, self.front.message)._replace(bet=self.betting.shown)
        return self.betting.frame(frame, self.prompt)

    def _frame(self, view: View, message: Message) -> Frame:
        count = keys.COUNT.doing(self._toggle_count)
        count = count.shown_if(self.mode.profile.settings.counts_cards or self.front.watching)
        frame = self.front.frame("BLACKJACK", keys.TIP.doing(self._give_tip), count)
        return frame._replace(
            corner=summary(view.rules),
            hi_lo=words.count(view) if self.mode.profile.settings.counting else "",
            message=message._replace(quip=self.dealer.quip),
        )

    def _painter(self, scene: Scene) -> Painter:
        from blackjack.ui.felt import paint_table

        shows_totals = self.narrator.shows_totals or scene.view.phase is Phase.BETS
        scene = scene._replace(shows_totals=shows_totals, shows_shoe=self.mode.profile.settings.counts_cards)
        return partial(paint_table, self._furnished(scene))

    def _new_scene(self, recent: str) -> Scene:
        """The table as it stands, seen from the seat of the person on show."""
        from blackjack.ui.felt import Scene

        return Scene(self.view, self.mode.names, self.mode.seated.index(self.front.person), recent, dealer=self.dealer)

    # The steps from one person's decision to the next

    def _begin_steps(self) -> None:
        self._recent, self._pacing, self._caption = self.front.person.recent, None, ""

    def _show_result(self, hold: Hold, scene: Scene, shuffled: bool) -> None:
        view, seat, person = scene.view, scene.focus_seat, self.front.person
        self._remark_on_cards = ""
        celebration = dealer.celebration(view, seat, bank_of(view, seat) - net_of(view, seat))
        if not celebration and hands_of(view, seat):
            celebration = milestone_banner(person, self.mode.goal)
        if nudge := self.voice.nudge(person):
            self.dealer = self.voice.pose("bored", nudge)
        else:
            occasions = dealer.at_result(view, seat)
            self.dealer = self.voice.at_result(person, *occasions, celebrating=bool(celebration))
        scene = scene._replace(recent=person.recent, dealer=self.dealer, celebration=celebration)
        self.scene = scene = scene._replace(says=self._chatter(view))

        def picture(paying: float, beat: int) -> Picture:
            return self._round_picture(scene._replace(paying=paying, beat=beat), Message())

        animate_payout(hold, picture, any(hand.net_cents for hand in view.hands), bool(celebration))
        self._say_verdict(scene, shuffled)

    def _say_verdict(self, scene: Scene, shuffled: bool) -> None:
        front, view, names = self.front, scene.view, scene.names
        people_in_round = [
            seat for seat, player in enumerate(self.mode.seated) if not player.bot and hands_of(view, seat)
        ]
        one_person = len(people_in_round) == 1
        verdicts = [words.verdict(view, seat, name) for seat, name in enumerate(names)]
        front.last_round = {name: (verdicts[at], words.final_cards(view, at)) for at, name in enumerate(names)}
        text = verdicts[scene.focus_seat] if one_person else words.table_verdict(view, names)
        if shuffled and view.rules.penetration:
            text += " Dealer shuffles."
        chatter = "  ".join(f'{names[seat]}: "{line}"' for seat, line in scene.says.items())
        front.say(text, Ink.GOOD if one_person and net_of(view, scene.focus_seat) > 0 else Ink.BRIGHT, chatter)
        if not one_person and (question := self.mode.question()) and question.kind == BET:
            front.person = question.person

    # The keys

    def _give_tip(self) -> None:
        if self.view.legal:
            self.front.toggle_tip()
        elif self.betting.take_typed():
            advice = self.prompt.advice or (lambda person: "There is nothing left to bet on.")
            self.front.advise(partial(advice, self.front.person))

    def _toggle_count(self) -> None:
        settings = self.mode.profile.settings
        self.mode.change_settings(replace(settings, counting=not settings.counting))

    def _show_chart(self) -> None:
        from blackjack.ui.chart_pages import show_chart

        show_chart(self.front, self.view.rules)

    def _run_drills(self) -> None:
        from blackjack.ui.drill_screens import DrillsVisit
        from blackjack.ui.drills import Exercise

        self.front.coach.mark(wait=True)
        DrillsVisit(self.mode.profile, Exercise(), self.view.rules).on_screen(self.front.console)


def no_move_key(front: ScreenFrontEnd) -> Key:
    return keys.GO.doing(partial(front.refuse, "Space is never a move. Pick a key below."))


def is_risky(move: str, hand: Hand, charlie_cards: int) -> bool:
    """Whether it draws to a hard 19 or 20, and cannot make a Charlie. ``charlie_cards`` is 0 if nothing can."""
    is_high = hand.total in (19, 20) and not hand.soft
    return move in (Action.HIT, Action.DOUBLE) and is_high and not 0 < charlie_cards <= len(hand.cards) + 1


def confirm_risk(front: ScreenFrontEnd, picture: Picture, move: str, hand: Hand) -> bool:
    """Ask before a hit or a double that is almost surely a slip of the finger."""
    question = f"{move.capitalize()} a hard {hand.total}? Almost any card will bust it."
    # No comes first, where the key row had Hit, so that a second click on the same spot declines.
    answers = [keys.NO.labelled("[N]o, go back"), keys.YES.labelled(f"[Y]es, {move}")]
    return front.console.confirm(*picture, question, Ink.BAD, answers)


def _work_out_chart(rules: Rules, upcard: int) -> None:
    from blackjack import cache
    from blackjack.coach.strategy import column

    cache.answer(column(rules, upcard).task)


_OPENING_DEAL = 0.5  # for the whole deal, however many seats there are
_BOT_TURN = 0.5  # for a bot's whole turn: each step takes half of the time that is left
_BOT_INSURANCE = 0.05
_DEALER_STEPS = {
    StepKind.PEEK: 0.4,
    StepKind.NO_NATURAL: 0.2,
    StepKind.REVEAL: 0.45,
    StepKind.DRAW: 0.45,
    StepKind.RESTOCK: 0.8,
}
_PERSON_CARD = 0.35  # for a card dealt to a person, before play moves on
_QUICK_DRAW = 0.08  # for a card that the dealer draws when no person's hand depends on it


class Pacing:
    """Times the steps between one decision by a person and the next."""

    def __init__(self, bots: Container[int]) -> None:
        self._bots = bots
        self._steps_shown: Counter[int] = Counter()  # counted for each bot's seat

    def seconds(self, step: Step) -> float:
        view = step.view
        if view.phase is Phase.DEAL and step.kind in (StepKind.CARD, StepKind.UPCARD, StepKind.HOLE):
            return _OPENING_DEAL / (2 * len(view.hands) + 2)
        if step.kind in (StepKind.MOVE, StepKind.CARD):
            seat = view.hands[step.hand_index].seat
            if seat not in self._bots:
                return _PERSON_CARD if step.kind is StepKind.CARD else 0
            self._steps_shown[seat] += 1
            if view.phase is Phase.INSURANCE:
                return _BOT_INSURANCE
            return _BOT_TURN * 0.5 ** self._steps_shown[seat]
        person_waiting = any(
            hand.outcome is None and not hand.natural and hand.seat not in self._bots for hand in view.hands
        )
        if step.kind is StepKind.DRAW and not person_waiting:
            return _QUICK_DRAW
        return _DEALER_STEPS.get(step.kind, 0)
