"""A match in curses: a round of bets, then the blackjack table, hand after hand, and then the result."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from blackjack import keys
from blackjack.draw.canvas import Ink, Line
from blackjack.draw.frame import Frame, Message
from blackjack.draw.room import Pose
from blackjack.game import BET, MOVE, bets_in
from blackjack.games.match import narrator, pictures, saved, shark
from blackjack.games.match.mode import SKIP, MatchMode
from blackjack.games.match.narrator import MOODS_AFTER_A_HAND, MatchNarrator
from blackjack.games.match.pictures import BettingRound, Contender, Race
from blackjack.games.match.result import ResultPages
from blackjack.games.match.review import DailyStory
from blackjack.games.match.rules import CLOSING_HANDS, hands_left, standing_of
from blackjack.keys import Key
from blackjack.mode import END, TRY_AGAIN, Player, Question
from blackjack.ui import dealer
from blackjack.ui.console import Hold, Picture
from blackjack.ui.felt import Scene
from blackjack.ui.screen import ScreenFrontEnd, animate_payout
from blackjack.ui.table_screen import TableScreen
from blackjack.view import Phase, Standing, Step, StepKind, View
from blackjack.words import addressing, limits, surprises

# Seconds at normal speed: for a rival's bet, for one in the last hands, and for a paid hand before it is cleared.
_BET, _LAST_BET, _PAID_HAND = 0.3, 0.7, 2.2
_AGAIN = Key(("n",), ("[N] play again", "[N] play again", "[N] again"), risky=True)
_REPLAY = _AGAIN.labelled("[N] replay")
_FIRST_TRY = Key(("r",), ("[R] your result", "[R] result"), ("R result", "See the result that counted."))
_STOPS = (END, SKIP, TRY_AGAIN)  # the questions at which the last hand stays on show
_NOTABLE = list(MOODS_AFTER_A_HAND)
_OPENING_MOODS = {"hello": "calm", "hello ahead": "smug", "hello behind": "wary"}


class MatchScreen(TableScreen[MatchMode]):
    """The blackjack table, with the rivals' faces, the standings, and a round of bets before each hand."""

    narrator: MatchNarrator
    dealers_lines = ("dealer_at_blackjack", "dealer_at_match")
    pauses_on_results = True

    def __init__(self, front: ScreenFrontEnd, mode: MatchMode) -> None:
        super().__init__(front, mode, MatchNarrator(front, mode))

    def greet(self) -> None:
        mode = self.mode
        self._faces = _Faces(mode)
        self._result: ResultPages | None = None  # made as the match ends
        self._on_show: ResultPages | None = None
        self._asked = False  # whether a question has been put since the greeting
        self._stopped = False
        super().greet()
        if mode.first_try and mode.first_try.match and not mode.rounds:
            self._show_first_try(mode.first_try)
        if not (mode.rounds or self.view.legal):
            self.dealer = self.voice.pose("calm", self.voice.say(self.front.person, "match"))
            self._faces.greet()
        self.front.say("")

    def before(self, move: str) -> None:
        super().before(move)
        if bets_in(move):
            if _is_late(self.view):
                self.dealer = self.dealer._replace(mood="sweating")
            self.front.say("")

    def show(self, move: str, events: Sequence[Step]) -> None:
        """Show each bet as it is made, and pause on a paid hand."""
        if move == TRY_AGAIN:
            self.greet()
        question = self.mode.question()
        with self.front.console.animation() as hold:
            if bets_in(move) and not self.mode.skipping:
                self.front.forget_advice()
                self._show_bet(hold, events[0].view if events else self.view, deals=bool(events))
            super().show(move, events)
            paid = events and events[-1].kind in (StepKind.END, StepKind.SHUFFLE)
            if paid and self.scene and not (question and question.kind in _STOPS):
                hold(partial(self._round_picture, self.scene, self.front.message), _PAID_HAND)

    def on_question(self, question: Question) -> None:
        super().on_question(question)
        front, mode = self.front, self.mode
        self._asked, self._stopped = True, question.kind in _STOPS
        if question.kind == BET:
            self._ask_bet(question.person)
        elif question.kind == TRY_AGAIN:
            front.say(self.prompt.text, Ink.BAD)
        elif question.kind == SKIP:
            front.say(f"{front.message.text} {self.narrator.all_out()}".strip(), Ink.BAD)
        elif question.kind == END:
            again = [] if mode.date else [_AGAIN.doing(self._play_again)]
            self._result = ResultPages(front, mode.game, mode.story(), again)
            if mode.skipping:
                self._show_result_pages()
            elif self.scene is None:  # it was over already, so there is no last hand to look at
                self._on_show = self._result

    def picture(self) -> Picture:
        if self._on_show:
            return self._on_show.picture()
        kind = self.front.question.kind
        if kind == MOVE:
            frame, paint = self._move_picture()
            return frame._replace(side_note=self._sharks_other_move() or frame.side_note), paint
        if kind == BET:
            frame = self._betting_frame()
            first_try = [key.labelled("") for key in self.footer()]  # R would otherwise be a move out of turn
            return self._bets_picture(frame._replace(keys=[*first_try, *frame.keys]), self.view, self.betting.pending)
        see_result = keys.GO.labelled("[Space] see the result").doing(self._show_result_pages)
        frame = self._frame(self.view, self.front.message)._replace(keys=self.prompt.keys or [see_result])
        return (frame, self._painter(self.scene)) if self.scene else self._bets_picture(frame, self.view, None)

    def footer(self) -> Sequence[Key]:
        first_try, question = self.mode.first_try, self.mode.question()
        if first_try and first_try.match and question and question.kind == BET and not self._on_show:
            return [_FIRST_TRY.doing(partial(self._show_first_try, first_try))]
        return ()

    def move_on(self) -> Callable[[], None] | None:
        if not self._stopped or self._on_show:
            return None
        return self._show_result_pages if self._result else partial(self.front.play, SKIP)

    def page_keys(self) -> Sequence[Key]:
        return self._on_show.page_keys() if self._on_show else ()

    # What a match adds to the table

    def _furnished(self, scene: Scene) -> Scene:
        standing, mode = standing_of(scene.view), self.mode
        board = pictures.standings_board(mode.game, self._hands_paid(standing), self._own_seat)
        return scene._replace(board=board, button=standing.button, poses=self._faces.at_cards(scene.view))

    def _frame(self, view: View, message: Message) -> Frame:
        frame, mode, standing, quip = super()._frame(view, message), self.mode, standing_of(view), self.dealer.quip
        if quip and not frame.message.chatter:  # the frame leaves this out wherever he has a bubble
            frame = frame._replace(message=frame.message._replace(chatter=f'Dealer: "{quip}"'))
        return frame._replace(
            title=narrator.title(mode.date),
            corner=" · ".join(filter(None, [*surprises(view.rules), limits(view.rules).upper(), mode.date])),
            status=pictures.status_lines(mode.game, standing, self._own_seat),
            compact_status=pictures.chips_in_a_row(mode.game, self._hands_paid(standing)),
        )

    def _slowness(self, step: Step) -> float:
        """The dealer draws out the suspense in the last hands."""
        return 1.7 if step.kind in (StepKind.REVEAL, StepKind.DRAW) and _is_late(step.view) else 1.0

    def _chatter(self, view: View) -> Mapping[int, str]:
        self._faces.notice_hand()
        return self._faces.says

    @property
    def _own_seat(self) -> int:
        return self.mode.names.index(self.front.person.name)

    def _hands_paid(self, standing: Standing) -> int:
        """The hands that the standings count. The match may have run ahead of the hand on show."""
        return self.mode.rounds if self._stopped else standing.hand - 1

    def _sharks_other_move(self) -> str:
        """In the last hands, a tip also gives the shark's move, if that is not the best on average."""
        tip = self.narrator.tip()
        if not (self.front.tip_wanted and tip.done and _is_late(self.view)) or self.view.phase is Phase.INSURANCE:
            return ""
        move = shark.Shark().play(self.view)
        return "" if move is tip.result().best else f"To win the match, {move}. The tip below is only best on average."

    # The round of bets

    def _show_bet(self, hold: Hold, view: View, deals: bool) -> None:
        standing = standing_of(view)
        seat = [seat for seat in self.mode.game.order_on(standing.hand) if standing.bets[seat]][-1]
        self._faces.notice_bet(standing, seat)
        # A person who is asked next sees this bet then, and one who bets last needs no pause.
        seen_anyway = not self.mode.players[seat].bot if deals else self.mode.question() is not None
        if self._asked and not seen_anyway:
            hold(partial(self._waiting_picture, view), _LAST_BET if _is_late(view) else _BET)

    def _waiting_picture(self, view: View) -> Picture:
        frame = self._frame(view, self.front.message)
        return self._bets_picture(frame._replace(keys=[keys.GO.labelled("[Space] hurry the bets")]), view, None)

    def _bets_picture(self, frame: Frame, view: View, pending: int | None) -> Picture:
        """The round of bets. ``pending`` is what Space would bet for whoever has the turn; None if nobody has."""
        match, standing, faces = self.mode.game, standing_of(view), self._faces
        played = standing.hand - 1  # the match may have run ahead of this view
        contenders = [
            Contender(match, played, seat, faces.at_bets(standing, seat), score)
            for seat, score in enumerate(faces.scores)
        ]
        card = None if played else pictures.title_card(match, self.mode.date)
        # In a small window, the title card or the table may leave no room for some seats.
        in_a_row = pictures.bets_in_a_row(match, standing) if card or _is_late(view) else []
        if pending is not None:
            standing = standing._replace(bets=(*standing.bets[: view.seat], pending, *standing.bets[view.seat + 1 :]))

        def table(room: int) -> list[Line]:
            if pending is None or self.front.watching:
                return []
            return narrator.closing_table(view.rules, standing, view.seat, match.names, pending, room)

        turn = None if pending is None else view.seat
        bets = BettingRound(contenders, standing, turn, Race(match, played), table, card)
        said = "".join(f'{match.names[seat]}: "{line}"' for seat, line in faces.says.items())
        message = frame.message._replace(chatter=said or (self.dealer.quip and f'Dealer: "{self.dealer.quip}"'))
        return frame._replace(message=message, compact_status=in_a_row), partial(pictures.paint_bets, bets)

    def _ask_bet(self, person: Player) -> None:
        front, people, left = self.front, len(self.mode.people), hands_left(standing_of(self.view))
        front.person = person
        if left <= CLOSING_HANDS and not front.watching:
            front.remark = "Not sure what to bet? T gives a tip."
        if _is_late(self.view):
            remark = self.voice.say(person, "last hand" if left == 1 else "last hands")
            self.dealer = self.voice.pose("sweating", remark)
        if not front.watching and (people > 1 or not front.message.text):
            welcome = "Welcome back. " if self.scene is None and self.mode.rounds else ""
            front.say(f"{welcome}{addressing(person.name, people)}Your bet. Space deals.")

    # The result

    def _show_result_pages(self) -> None:
        assert self._result is not None
        self._on_show = result = self._result
        self.front.forget_advice()
        with self.front.console.animation() as hold:
            animate_payout(hold, lambda paying, beat: result.picture(beat), chips_move=False, celebrate=True)

    def _show_first_try(self, story: DailyStory) -> None:
        assert story.match is not None
        self._on_show = ResultPages(self.front, story.match, story, [_REPLAY.doing(self._close_first_try)])

    def _close_first_try(self) -> None:
        self._on_show = None

    def _play_again(self) -> None:
        self.mode.restart()
        self.front.start_over()


def _is_late(view: View) -> bool:
    return hands_left(standing_of(view)) <= CLOSING_HANDS


class _Faces:
    """The players' moods as a match is shown. At most one rival speaks at a time, and the line is in ``says``."""

    def __init__(self, mode: MatchMode) -> None:
        self._mode = mode
        self._bots = [seat for seat, player in enumerate(mode.players) if player.bot]
        self.scores = [saved.score_of(mode.profile, player.bot) for player in mode.players]
        self.says: dict[int, str] = {}
        self._moods: dict[int, str] = {}  # after the last hand, by seat
        self._paid_hand = 0  # the number of that hand
        self._spoke_at_bets = False

    def greet(self) -> None:
        """One rival says hello: the one with the longest history against the player, or else as the seed picks."""
        mode, scores = self._mode, self.scores
        turn = {seat: (seat + mode.game.seed) % len(mode.players) for seat in self._bots}
        self._moods = {seat: _OPENING_MOODS[narrator.at_start(scores[seat])] for seat in self._bots}
        by_history = sorted(self._bots, key=lambda seat: (-scores[seat].you - scores[seat].rival, turn[seat]))
        self._spoke_at_bets = self._say([(seat, narrator.at_start(scores[seat])) for seat in by_history])

    def notice_bet(self, standing: Standing, seat: int) -> None:
        if seat in self._bots and not self._spoke_at_bets:
            self._spoke_at_bets = self._say([(seat, occasion) for occasion in narrator.at_bet(standing, seat)])

    def notice_hand(self) -> None:
        """React to the hand that has just been paid. An everyday result gets a word on every other hand only."""
        match, seats = self._mode.game, range(len(self._mode.players))
        noticed = {seat: narrator.after_hand(match, seat) for seat in seats}
        self._moods = {seat: MOODS_AFTER_A_HAND[occasions[0]] for seat, occasions in noticed.items() if occasions}
        self.says, self._paid_hand, self._spoke_at_bets = {}, match.rounds, False
        choices = [
            (seat, occasion)
            for seat in self._bots
            for occasion in noticed[seat]
            if match.rounds % 2 or occasion not in narrator.EVERYDAY
        ]
        choices.sort(key=lambda choice: (_NOTABLE.index(choice[1]), (choice[0] + match.rounds) % len(seats)))
        self._say(choices)

    def at_cards(self, view: View) -> dict[int, Pose]:
        """The bots' poses while cards are on the table."""
        paid = standing_of(view).hand == self._paid_hand
        return {
            seat: self._pose(seat, self._moods.get(seat, "bored") if paid else dealer.mood(view, seat))
            for seat in self._bots
        }

    def at_bets(self, standing: Standing, seat: int) -> Pose:
        chips = standing.banks_cents
        if chips[seat] < self._mode.stake.least_cents:
            return self._pose(seat, "glum")
        if hands_left(standing) <= CLOSING_HANDS and seat not in self.says:
            return self._pose(seat, "wary" if chips[seat] == max(chips) else "sweating")
        return self._pose(seat, self._moods.get(seat, "calm"))

    def _pose(self, seat: int, mood: str) -> Pose:
        return pictures.pose_of(self._mode.game, seat, mood, self.says.get(seat, ""))

    def _say(self, choices: list[tuple[int, str]]) -> bool:
        """The first seat that has a fresh line for its occasion says it. False if none has."""
        for seat, occasion in choices:
            lines = self._pose(seat, "calm").character.lines.get(occasion, ())
            if line := self._mode.profile.memory.pick(lines):
                self.says = {seat: line}
                return True
        return False
