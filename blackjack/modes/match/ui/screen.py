"""A match in curses: a round of bets, then blackjack's table, hand after hand, and then the result."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial

from blackjack import cast, keys
from blackjack.core.game import Steps
from blackjack.core.mode import YES, Bet, Choice, Ending, Move, people_of
from blackjack.core.player import Player
from blackjack.draw.canvas import Ink
from blackjack.draw.frame import Frame
from blackjack.games.blackjack.ui.felt.scene import Scene
from blackjack.games.blackjack.ui.instructions import how_to_play
from blackjack.games.blackjack.ui.presenter import TableOwner, TablePresenter
from blackjack.keys import Entry, Key
from blackjack.modes.match import match_text, shark
from blackjack.modes.match.match_text import CLOSING_HANDS, LAST_HANDS, hands_left, standing_of
from blackjack.modes.match.mode import SKIP, TRY_AGAIN, WAITING, MatchMode
from blackjack.modes.match.sharing import DailyStory
from blackjack.modes.match.ui import betting_round, standings
from blackjack.modes.match.ui.bettors import bets_on_show
from blackjack.modes.match.ui.faces import Faces
from blackjack.modes.match.ui.result import ResultPages
from blackjack.ui.screens.console import Hold, Picture
from blackjack.ui.screens.lobby import Lobby, Screen, animate_payout
from blackjack.view import Phase, Step, StepKind, View
from blackjack.words.phrases import YOU, addressing
from blackjack.words.rules import limits

# Seconds at normal speed: for a rival's bet, for one in the last hands, and for a paid hand before it is cleared.
_BET, _LAST_BET, _PAID_HAND = 0.3, 0.7, 1.3
_AGAIN = Key(("n",), ("[N] play again", "[N] play again", "[N] again"), risky=True)
_PRACTISE = _AGAIN.labelled("[N] practise", "[N] practise", "[N] again")
_FIRST_GO = Key(("r",), ("[R] your result", "[R] result"), ("R result", "See the result that counted."))


class MatchScreen(Screen, TableOwner):
    marks_moves = False  # a match is not played for the best average

    def __init__(self, lobby: Lobby, mode: MatchMode) -> None:
        self._lobby, self._mode = lobby, mode
        self._table = TablePresenter(lobby, mode, self, cast.load("dealer_at_match").lines)
        self._faces = Faces(mode)
        self._result: ResultPages | None = None  # made as the match ends
        self._on_show: ResultPages | None = None
        self._asked = False  # whether a question has been put since the greeting
        self._stopped = False  # the last hand stays on show, as the match is over or every person is out

    def greet(self) -> None:
        table, lobby, mode = self._table, self._lobby, self._mode
        self._faces, self._result, self._on_show = Faces(mode), None, None
        self._asked = self._stopped = False
        table.greet()
        if mode.first_go and mode.first_go.state and not mode.match.played:
            self._show_first_go(mode.first_go)
        if not (mode.match.played or table.view.legal):
            table.dealer = table.voice.pose("calm", table.voice.say(lobby.person, "match"))
            self._faces.greet()
        lobby.say("")

    def show(self, step_lists: Iterator[Steps]) -> None:
        with self._lobby.console.animation() as hold:
            self._table.show(self._with_pauses(step_lists, hold))
        question = self._mode.question()
        self._asked, self._stopped = True, isinstance(question, Choice | Ending)
        if isinstance(question, Bet):
            self._ask_bet(question.people[0])
        elif isinstance(question, Choice) and TRY_AGAIN in question.options:
            self._lobby.say(WAITING, Ink.BAD)
        elif isinstance(question, Choice):
            out = match_text.all_out(self._mode.peoples_names if self._lobby.watching else [YOU])
            self._lobby.say(f"{self._lobby.message.text} {out}".strip(), Ink.BAD)
        elif isinstance(question, Ending):
            again = [] if self._mode.date else [_AGAIN.doing(self._play_again)]
            self._result = ResultPages(self._lobby, self._mode.state, self._mode.story(), again)
            if self._table.scene is None:  # it was over already, so there is no last hand to look at
                self._on_show = self._result

    def picture(self) -> Picture:
        table, question = self._table, self._mode.question()
        if self._on_show:
            return self._on_show.picture()
        if isinstance(question, Move):
            frame, paint = table.move_picture()
            return frame._replace(side_note=self._sharks_other_move() or frame.side_note), paint
        if isinstance(question, Bet):
            frame = table.betting_frame()
            first_go = [key.labelled("") for key in self.footer()]  # R would otherwise be a move out of turn
            return self._bets_picture(frame._replace(keys=[*first_go, *frame.keys]), table.view, table.betting.pending)
        label = "[Space] see the result" if isinstance(question, Ending) else "[Space] skip to the result"
        go = keys.GO.labelled(label).doing(self._show_result)
        if isinstance(question, Choice) and TRY_AGAIN in question.options:
            go = keys.GO.labelled("[Space] try again").doing(self._lobby.greet)
        frame = table.frame(table.view, self._lobby.message)._replace(keys=[go])
        if table.scene is None:
            return self._bets_picture(frame, table.view, None)
        return frame, table.painter(table.scene)

    def instructions(self) -> Sequence[Entry]:
        own = match_text.instructions(self._mode.state.rules, self._mode.date)
        return [*own, *how_to_play(self._table.view.rules, self._mode.aim(), plain=False)]

    def footer(self) -> Sequence[Key]:
        first_go = self._mode.first_go
        if first_go and first_go.state and isinstance(self._mode.question(), Bet) and not self._on_show:
            return [_FIRST_GO.doing(partial(self._show_first_go, first_go))]
        return ()

    def menu(self) -> Sequence[Key]:
        return self._table.menu()

    def move_on(self) -> Callable[[], None] | None:
        return self._show_result if self._stopped and not self._on_show else None

    def page_keys(self) -> Sequence[Key]:
        return self._on_show.page_keys() if self._on_show else ()

    def finish_scene(self, scene: Scene) -> Scene:
        standing, mode = standing_of(scene.view), self._mode
        counted = standing_of(self._table.view)._replace(button=-1) if self._stopped else standing
        board = standings.board(mode.match, counted, mode.names, self._own_seat)
        return scene._replace(board=board, button=standing.button, poses=self._faces.at_cards(scene.view))

    def finish_frame(self, frame: Frame, view: View) -> Frame:
        mode, standing, quip = self._mode, standing_of(view), self._table.dealer.quip
        if quip and not frame.message.chatter:  # the frame leaves this out wherever he has a bubble
            frame = frame._replace(message=frame.message._replace(chatter=f'"{quip}"'))
        return frame._replace(
            title=match_text.title(mode.date),
            corner=" · ".join(filter(None, [limits(view.rules).upper(), mode.date])),
            status=standings.status_lines(mode.match, standing, mode.names, self._own_seat),
            compact_status=standings.one_line(standing, mode.names),
        )

    def slowness(self, step: Step) -> float:
        """The dealer draws out the suspense in the last hands."""
        return 1.7 if step.kind in (StepKind.REVEAL, StepKind.DRAW) and _is_late(step.view) else 1.0

    def chatter(self, view: View, seated: Sequence[Player]) -> Mapping[int, str]:
        self._faces.notice_hand()
        return self._faces.says

    def place_bet(self) -> None:
        table, person = self._table, self._lobby.person
        table.dealer = table.voice.at_stake(person, 100 * table.betting.amount)
        if _is_late(table.view):
            table.dealer = table.dealer._replace(mood="sweating")
        self._lobby.say("")
        self._lobby.answer({person: table.betting.amount})

    def bet_tip(self) -> str:
        if not isinstance(self._mode.question(), Bet):
            return "There is nothing left to bet on."
        return shark.advise(self._table.view, self._mode.names)[1]

    @property
    def _own_seat(self) -> int:
        return self._mode.names.index(self._lobby.person.name)

    def _with_pauses(self, step_lists: Iterator[Steps], hold: Hold) -> Iterator[Steps]:
        """Pass the steps on to the table. In between, show each bet as it is made, and pause on a paid hand."""
        table, mode = self._table, self._mode
        mover = mode.match.turn
        for step_list in step_lists:
            steps = [step for step in step_list if isinstance(step, Step)]
            if mover is not None and (not steps or steps[0].view.phase is Phase.DEAL):  # the last bet deals
                view = steps[0].view if steps else table.view
                self._faces.notice_bet(standing_of(view), mover)
                # A person who is asked next sees this bet then, and one who bets last needs no pause.
                seen_anyway = not mode.players[mover].bot if steps else mode.question() is not None
                if self._asked and not seen_anyway:
                    hold(partial(self._waiting_picture, view), _LAST_BET if _is_late(view) else _BET)
            yield step_list
            paid = steps and steps[-1].kind in (StepKind.END, StepKind.SHUFFLE)
            if paid and table.scene and not isinstance(mode.question(), Choice | Ending):
                hold(partial(table.round_picture, table.scene, self._lobby.message, busy=True), _PAID_HAND)
            mover = mode.match.turn

    def _waiting_picture(self, view: View) -> Picture:
        frame = self._table.frame(view, self._lobby.message)
        return self._bets_picture(frame._replace(keys=[keys.GO.labelled("[Space] hurry the bets")]), view, None)

    def _bets_picture(self, frame: Frame, view: View, pending: int | None) -> Picture:
        """``pending`` is what Space would bet for the person whose turn it is, and None if it is nobody's."""
        bets = bets_on_show(self._mode, view, self._faces, pending, self._lobby.watching)
        quip = "" if self._faces.says else self._table.dealer.quip
        said = [f'{self._mode.names[seat]}: "{line}"' for seat, line in self._faces.says.items()]
        message = frame.message._replace(quip="", chatter="".join(said) or (quip and f'"{quip}"'))
        # In a small window the title card leaves no room for the seats.
        in_a_row = standings.bets_so_far(standing_of(view), self._mode.names) if bets.card else []
        if bets.notes.in_brief:
            in_a_row = [f"Against the best rival: {bets.notes.in_brief}", f"If {bets.notes.in_brief}"]
        frame = frame._replace(message=message, compact_status=in_a_row)
        return frame, partial(betting_round.paint, bets._replace(dealer_says=quip))

    def _ask_bet(self, person: Player) -> None:
        lobby, table, people = self._lobby, self._table, len(people_of(self._mode))
        lobby.person = person
        if hands_left(standing_of(table.view)) == CLOSING_HANDS and not lobby.watching:
            lobby.remark = "These are the closing hands, where the bets decide it. T gives a tip."
        if _is_late(table.view):
            occasion = "last hand" if hands_left(standing_of(table.view)) == 1 else "last hands"
            table.dealer = table.voice.pose("sweating", table.voice.say(person, occasion))
        if not lobby.watching and (people > 1 or not lobby.message.text):
            welcome = "Welcome back. " if table.scene is None and self._mode.match.played else ""
            lobby.say(f"{welcome}{addressing(person.name, people)}Your bet. Space deals.")

    def _sharks_other_move(self) -> str:
        """In the last hands, a tip also gives the shark's move, if that is not the best on average."""
        tip = self._table.tip()
        if not (self._lobby.tip_wanted and tip.done and _is_late(self._table.view)):
            return ""
        move = shark.advise_move(self._table.view)
        return (
            "" if move is tip.result().best else f"That is best on average. To win the match, the shark would {move}."
        )

    def _show_result(self) -> None:
        lobby = self._lobby
        if isinstance(self._mode.question(), Choice):
            lobby.answer(SKIP)
        assert self._result is not None
        self._on_show = result = self._result
        lobby.forget_advice()
        with lobby.console.animation() as hold:
            animate_payout(hold, lambda paying, beat: result.picture(beat), chips_move=False, celebrate=True)

    def _show_first_go(self, story: DailyStory) -> None:
        assert story.state is not None
        self._on_show = ResultPages(self._lobby, story.state, story, [_PRACTISE.doing(self._close_first_go)])

    def _close_first_go(self) -> None:
        self._on_show = None

    def _play_again(self) -> None:
        self._mode.answer(YES)
        self._lobby.show_new_mode()


def _is_late(view: View) -> bool:
    return hands_left(standing_of(view)) <= LAST_HANDS
