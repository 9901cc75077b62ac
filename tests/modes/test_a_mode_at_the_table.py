"""A mode from outside the package can hold blackjack's table, with a dealer and a question of its own."""

from functools import partial

import pytest
from blackjack.core.mode import Bet, Choice, Move, TableMode
from blackjack.games.blackjack.play import BlackjackPlay
from blackjack.games.blackjack.ui.lines import BlackjackLines
from blackjack.games.blackjack.ui.presenter import TableOwner, TablePresenter
from blackjack.ui.line import lobby as line_lobby
from blackjack.ui.screens.lobby import Lobby, Screen
from three_doors import DoorsEntry

from blackjack import Rules, cast
from blackjack.draw.canvas import Size
from blackjack.draw.frame import Message
from blackjack.draw.themes import art_for
from blackjack.errors import Quit
from blackjack.games.catalog import MODES
from blackjack.keys import Key
from blackjack.mode import Player
from blackjack.saves.profile import Profile, Saved, Settings
from blackjack.ui.console import Console
from blackjack.ui.switcher import ModeSwitcher


class Breather(TableMode):
    """Blackjack with a pause after each card that the player draws."""

    dealer = cast.load("house_dealer")._replace(name="Veil", lines={"win": ("Bravo, my dear.",)})
    names = ("You",)

    def __init__(self):
        self.player, self.paused = Player("You", 200_000), False
        self.play = BlackjackPlay(Rules(), 1, "10 9 2 8 7")

    @property
    def players(self):
        return [self.player]

    @property
    def stake(self):
        return self.play.stake

    def view(self):
        return self.play.view()

    def question(self):
        if self.paused:
            return Choice(self.player, ["k"])
        return Bet(self.players) if self.play.turn is None else Move(self.player)

    def answer(self, answer):
        if self.paused:
            self.paused = False
            return []
        self.paused = answer == "hit"
        steps = self.play.act(answer) if isinstance(answer, str) else self.play.deal([answer[self.player]])
        if self.play.turn is None:
            self.player.settle(self.view().net_cents)
        return steps

    def snapshot(self):
        return {}


class BreatherScreen(Screen, TableOwner):
    marks_moves = False

    def __init__(self, lobby, mode):
        self.lobby, self.mode = lobby, mode
        self.table = TablePresenter(lobby, mode, self)

    def greet(self):
        self.table.greet()

    def show(self, step_lists):
        self.table.show(step_lists)

    def picture(self):
        if isinstance(self.mode.question(), Choice):
            frame, paint = self.table.round_picture(self.table.scene, Message("Breathe."))
            return frame._replace(keys=[Key(("k",), action=partial(self.lobby.answer, "k"))]), paint
        if isinstance(self.mode.question(), Move):
            return self.table.move_picture()
        return self.table.betting_frame(), self.table.painter(self.table.scene or self.table.new_scene())

    def finish_scene(self, scene):
        return scene

    def place_bet(self):
        self.lobby.answer(self.table.betting.everyones_bets())


class BreatherLines(BlackjackLines):
    def ask(self, question):
        if isinstance(question, Choice):
            self._lobby.answer(self._lobby.ask("Breathe."))
        else:
            super().ask(question)


class BreatherEntry(DoorsEntry):
    def screen(self, lobby, mode):
        return BreatherScreen(lobby, mode)

    def lines(self, lobby, mode):
        return BreatherLines(lobby, mode, marks_moves=False)


class Typist:
    """Stands where the terminal would, and keeps what was on the screen before each key."""

    size, art = Size(80, 24), art_for(unicode=True)

    def __init__(self, presses):
        self.presses, self.seen = list(presses), []

    def set_up(self, *look): ...
    def wake(self): ...

    def show(self, draw):
        self.screen = "\n".join(draw(self.size).lines())

    def key(self, timeout=None):
        self.seen.append(self.screen)
        return self.presses.pop(0)


@pytest.fixture
def switcher():
    entry, profile = BreatherEntry(), Profile(Saved(Settings(speed="instant")))
    profile.enter(mode := Breather())
    return ModeSwitcher(profile, [*MODES, entry], entry, mode)


def test_in_curses(switcher):
    typist = Typist(" hksq")
    with pytest.raises(Quit):
        Lobby(Console(typist, switcher.profile.settings), switcher).run()
    _, dealt, paused, _, paid = typist.seen
    assert "VEIL shows 9" in dealt and "Hard 12" in dealt
    assert "Breathe." in paused and "HARD 19" in paused
    assert "You win $100" in paid and "Bravo, my dear." in paid


def test_in_line_mode(switcher, monkeypatch, capsys):
    answers = ["", "h", "k", "s"]

    def ask(question):
        print(question)
        if not answers:
            raise Quit
        return answers.pop(0)

    monkeypatch.setattr(line_lobby, "ask", ask)
    with pytest.raises(Quit):
        line_lobby.LineLobby(switcher).run()
    out = capsys.readouterr().out
    assert "hard 19.\nBreathe." in out and 'You win $100.\n"Bravo, my dear."' in out
