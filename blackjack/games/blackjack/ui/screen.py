"""The plain blackjack table in curses, where everyone bets at once."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING

from blackjack import cast
from blackjack.core.game import Steps
from blackjack.core.mode import Bet, TableMode
from blackjack.core.player import Player
from blackjack.draw import posters
from blackjack.draw.room import Board
from blackjack.games.blackjack.ui.instructions import how_to_play
from blackjack.games.blackjack.ui.presenter import TableOwner, TablePresenter
from blackjack.keys import Entry, Key
from blackjack.ui.screens.console import Picture
from blackjack.ui.screens.lobby import Lobby, Screen
from blackjack.view import View, net_of
from blackjack.words import table
from blackjack.words.phrases import PRACTICE

if TYPE_CHECKING:
    from blackjack.games.blackjack.ui.count_question import CountQuestion
    from blackjack.games.blackjack.ui.felt.scene import Scene


class BlackjackScreen(Screen, TableOwner):
    marks_moves = True

    def __init__(self, lobby: Lobby, mode: TableMode, board: Callable[[], Board]) -> None:
        self._lobby, self._mode, self._new_board = lobby, mode, board
        self._table = TablePresenter(lobby, mode, self)
        self._board = Board()
        self._count_question: CountQuestion | None = None

    def greet(self) -> None:
        self._table.greet()
        self._lobby.say("Press Space to deal.")

    def show(self, step_lists: Iterator[Steps]) -> None:
        self._board = self._new_board()  # taken now, so that it does not give the result away before the cards do
        self._table.show(step_lists)

    def picture(self) -> Picture:
        table = self._table
        self._board = self._new_board()
        question = self._count_question_if_wanted()
        if table.view.legal:
            return table.move_picture()
        frame, bets = table.betting_frame(), table.betting.everyones_bets()
        if len(bets) > 1 and not frame.side_note:
            frame = frame._replace(
                side_note="Next bets: " + ", ".join(f"{who.name} ${bet:,}" for who, bet in bets.items())
            )
        if question and isinstance(self._mode.question(), Bet) and question.is_due():
            frame = question.frame()
        if table.scene is None:
            return frame, partial(posters.title, frame.title, self._title_lines(), table.dealer)
        scene, name = table.scene, self._lobby.person.name
        focus_seat = scene.names.index(name) if name in scene.names else scene.focus_seat
        return frame, table.painter(scene._replace(focus_seat=focus_seat))

    def instructions(self) -> Sequence[Entry]:
        return how_to_play(self._table.view.rules, self._mode.aim(), plain=False)

    def menu(self) -> Sequence[Key]:
        return self._table.menu()

    def finish_scene(self, scene: Scene) -> Scene:
        bots = {player.name: player.bot for player in self._mode.players if player.bot}
        if bots:
            from blackjack.games.blackjack.ui.company import poses  # not needed for the first frame

            seated = {seat: bots[name] for seat, name in enumerate(scene.names) if name in bots}
            scene = scene._replace(poses=poses(scene.view, seated))
        return scene._replace(board=self._board)

    def chatter(self, view: View, seated: Sequence[Player]) -> Mapping[int, str]:
        bots = {seat: player.bot for seat, player in enumerate(seated) if player.bot}
        return self._table.voice.chatter(
            {seat: (cast.REGULARS.get(bot), net_of(view, seat)) for seat, bot in bots.items()}
        )

    def place_bet(self) -> None:
        table = self._table
        table.dealer = table.voice.at_stake(self._lobby.person, 100 * table.betting.amount)
        self._lobby.answer(table.betting.everyones_bets())

    def bet_tip(self) -> str:
        from blackjack.games.blackjack.ui.tips import goal_tip  # the first frame does not need the solver

        return goal_tip(self._mode, self._lobby.person)

    def _count_question_if_wanted(self) -> CountQuestion | None:
        if self._count_question is None and self._lobby.profile.settings.counts_cards:
            from blackjack.games.blackjack.ui.count_question import CountQuestion  # not needed for the first frame

            self._count_question = CountQuestion(self._lobby, self._table)
        if self._count_question:
            self._count_question.give_news()
        return self._count_question

    def _title_lines(self) -> list[str]:
        news = [PRACTICE] if self._lobby.profile.practice else self._lobby.switcher.statuses()
        return [self._mode.status(), *news, "  ~  ".join(table.motto(self._table.view.rules))]
