"""A match in curses: blackjack's table, with the bets made in turn and the standings in view."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from blackjack.core.game import Steps
from blackjack.core.mode import YES, Bet, Choice, Ending, Move, people_of
from blackjack.core.player import Player
from blackjack.games.blackjack import table_text
from blackjack.games.blackjack.engine.view import Step, StepKind, View, net_of
from blackjack.games.blackjack.ui.felt.scene import Scene
from blackjack.games.blackjack.ui.instructions import how_to_play
from blackjack.games.blackjack.ui.presenter import TableOwner, TablePresenter
from blackjack.modes.match import match_text
from blackjack.modes.match.bots import shark
from blackjack.modes.match.cast import CHARACTERS
from blackjack.modes.match.match_text import LAST_HANDS, hands_left, standing_of
from blackjack.modes.match.mode import SKIP, MatchMode
from blackjack.modes.match.ui import posters, standings
from blackjack.ui import keys
from blackjack.ui.draw.canvas import Ink
from blackjack.ui.draw.frame import Frame, felt_of
from blackjack.ui.draw.room import BROAD_PANEL, Board, plan
from blackjack.ui.draw.short_names import short_name
from blackjack.ui.keys import Entry, Key
from blackjack.ui.phrases import addressing
from blackjack.ui.screens.console import Picture
from blackjack.ui.screens.lobby import Lobby, Screen, animate_payout


class MatchScreen(Screen, TableOwner):
    marks_moves = False  # a match is not played for the best average

    def __init__(self, lobby: Lobby, mode: MatchMode) -> None:
        self._lobby, self._mode = lobby, mode
        self._table = TablePresenter(lobby, mode, self, match_text.SAYINGS)
        self._on_podium = False

    def greet(self) -> None:
        table, lobby = self._table, self._lobby
        self._on_podium = False
        table.greet()
        if not (self._mode.match.played or table.view.legal):
            table.dealer = table.voice.pose("calm", table.voice.say(lobby.person, "match"))
        lobby.say("")

    def show(self, step_lists: Iterator[Steps]) -> None:
        self._table.show(step_lists)
        question = self._mode.question()
        if isinstance(question, Bet):
            self._ask_bet(question.people[0])
        elif isinstance(question, Choice):
            self._lobby.say(f"{self._lobby.message.text} You are out.".strip(), Ink.BAD)

    def picture(self) -> Picture:
        table, question = self._table, self._mode.question()
        if self._on_podium:
            return self._podium(0)
        if isinstance(question, Move):
            frame, paint = table.move_picture()
            return frame._replace(side_note=self._sharks_other_move() or frame.side_note), paint
        if isinstance(question, Bet):
            return self._between_hands(table.betting_frame())
        label = "[Space] see the result" if isinstance(question, Ending) else "[Space] skip to the result"
        frame = table.frame(table.view, self._lobby.message)
        return self._between_hands(frame._replace(keys=[keys.GO.labelled(label).doing(self._show_result)]))

    def instructions(self) -> Sequence[Entry]:
        rules = self._mode.state.rules
        return [*match_text.instructions(rules), *how_to_play(self._table.view.rules, self._mode.aim(), plain=False)]

    def menu(self) -> Sequence[Key]:
        return self._table.menu()

    def finish_scene(self, scene: Scene) -> Scene:
        if scene.betting:  # the cards on show are the last hand's, and the board is the next one's
            return scene._replace(board=self._board(self._table.view))
        return scene._replace(board=self._board(scene.view), button=standing_of(scene.view).button)

    def finish_frame(self, frame: Frame, view: View) -> Frame:
        mode, standing, quip = self._mode, standing_of(view), self._table.dealer.quip
        has_room_for_bubble = plan(felt_of(self._lobby.console.terminal.size), BROAD_PANEL).left is not None
        if quip and not (has_room_for_bubble or frame.message.chatter):
            frame = frame._replace(message=frame.message._replace(chatter=f'"{quip}"'))
        return frame._replace(
            title=match_text.title(mode.date),
            corner=" · ".join(filter(None, [table_text.limits(view.rules).upper(), mode.date])),
            status=standings.status_lines(mode.match, standing, mode.names, self._own_seat),
            compact_status=standings.one_line(standing, mode.names),
        )

    def slowness(self, step: Step) -> float:
        """The dealer draws out the suspense in the last hands."""
        return (
            1.7
            if step.kind in (StepKind.REVEAL, StepKind.DRAW) and hands_left(standing_of(step.view)) <= LAST_HANDS
            else 1.0
        )

    def chatter(self, view: View, seated: Sequence[Player]) -> Mapping[int, str]:
        bots = {seat: player.bot for seat, player in enumerate(seated) if player.bot}
        return self._table.voice.chatter({at: (CHARACTERS.get(bot), net_of(view, at)) for at, bot in bots.items()})

    def place_bet(self) -> None:
        table, person = self._table, self._lobby.person
        table.dealer = table.voice.at_stake(person, 100 * table.betting.amount)
        if self._hands_left <= LAST_HANDS:
            table.dealer = table.dealer._replace(mood="sweating")
        self._lobby.answer({person: table.betting.amount})

    def bet_tip(self) -> str:
        if not isinstance(self._mode.question(), Bet):
            return "There is nothing left to bet on."
        return shark.advise(self._table.view, self._mode.names)[1]

    @property
    def _own_seat(self) -> int:
        return self._mode.names.index(self._lobby.person.name)

    @property
    def _hands_left(self) -> int:
        return hands_left(standing_of(self._table.view))

    def _board(self, view: View) -> Board:
        return standings.board(self._mode.match, standing_of(view), self._mode.names, self._own_seat)

    def _ask_bet(self, person: Player) -> None:
        lobby, table, people = self._lobby, self._table, len(people_of(self._mode))
        lobby.person = person
        if self._hands_left <= LAST_HANDS:
            occasion = "last hand" if self._hands_left == 1 else "last hands"
            table.dealer = table.voice.pose("sweating", table.voice.say(person, occasion))
        if people > 1 or not lobby.message.text:
            welcome = "Welcome back. " if table.scene is None and self._mode.match.played else ""
            lobby.say(f"{welcome}{addressing(person.name, people)}Your bet. Space deals.")

    def _sharks_other_move(self) -> str:
        """In the last hands, a tip also gives the shark's move, if that is not the best on average."""
        tip = self._table.tip()
        if not (self._lobby.tip_wanted and tip.done) or self._hands_left > LAST_HANDS:
            return ""
        move = shark.advise_move(self._table.view)
        return (
            "" if move is tip.result().best else f"That is best on average. To win the match, the shark would {move}."
        )

    def _between_hands(self, frame: Frame) -> Picture:
        table, mode, view = self._table, self._mode, self._table.view
        if table.scene is not None:
            return frame, table.painter(table.scene._replace(dealer=table.dealer, betting=True))
        if not mode.match.played:
            return frame, partial(posters.opening, mode, self._board(view), table.dealer)
        # A match that has been resumed has no last hand to show, so its seats show the bets that have been made.
        bets = {seat: 100 * (standing_of(view).bets[seat] or 0) for seat in mode.match.still_in}
        return frame, table.painter(table.new_scene()._replace(betting=True, bets_cents=bets))

    def _show_result(self) -> None:
        lobby, mode = self._lobby, self._mode
        if isinstance(mode.question(), Choice):
            lobby.answer(SKIP)
        self._on_podium = True
        lobby.forget_advice()
        lobby.say(match_text.winners(mode.match, mode.names), Ink.GOOD)
        with lobby.console.animation() as hold:
            animate_payout(hold, lambda paying, beat: self._podium(beat), chips_move=False, celebrate=True)

    def _podium(self, beat: int) -> Picture:
        mode = self._mode
        notes = match_text.tie_breaks(mode.match, [short_name(name, mode.names, 10) for name in mode.names])
        if mode.date:
            notes.append("Your result is printed when you quit, to paste to a friend.")
        frame = self._lobby.frame(match_text.title(mode.date))._replace(
            corner=mode.date,
            status=["FINAL STANDINGS"],
            side_note=notes[0] if notes else "",
            keys=[keys.GO.labelled("[Space] play again").doing(self._play_again)],
        )
        return frame, partial(posters.podium, mode, beat)

    def _play_again(self) -> None:
        """A daily is followed by whatever M leads to next, and a casual match by another at the same table."""
        lobby = self._lobby
        if self._mode.date:
            lobby.switcher.open_next()
        else:
            self._mode.answer(YES)
        lobby.show_new_mode()
