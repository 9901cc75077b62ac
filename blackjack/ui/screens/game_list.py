"""The list of games in curses."""

from collections.abc import Sequence
from functools import partial

from blackjack.errors import IllegalMove
from blackjack.ui import keys, presses
from blackjack.ui.draw.canvas import Ink
from blackjack.ui.draw.frame import Frame, Message, felt_of
from blackjack.ui.draw.game_list import click_on, paint, shows_about
from blackjack.ui.game_list import GameList
from blackjack.ui.keys import Key
from blackjack.ui.screens.console import Console
from blackjack.ui.switcher import ListedMode, ModeSwitcher

_BACK = keys.BACK._replace(presses=(presses.ESCAPE, *keys.GAMES.presses))


class GameListScreen:
    def __init__(self, console: Console, switcher: ModeSwitcher[ListedMode], footer: Sequence[Key], note: str) -> None:
        self._console, self._switcher = console, switcher
        self._frame = Frame("GAMES", status=["Pick a game."], footer=footer, note=note)
        self._games = GameList(switcher)
        self._chosen = 1 % len(self._games.rows) if self._games.is_in_hand(0) else 0
        self._switched: bool | None = None  # None until the player leaves the list

    def run(self) -> bool:
        """True if another game is now in hand."""
        while self._switched is None:
            frame = self._frame._replace(message=self._message(), keys=self._keys())
            self._console.show(frame, partial(paint, self._games.rows, self._chosen))
            try:
                if self._console.obey(frame) in frame.footer:  # which can lead to a change in how things stand
                    self._games = GameList(self._switcher)
            except IllegalMove as refusal:
                self._console.hint(str(refusal))
        return self._switched

    def _message(self) -> Message:
        row = self._games.rows[self._chosen]
        about = "" if shows_about(self._games.rows, felt_of(self._console.terminal.size)) else f"{row.about} "
        if self._games.is_in_hand(self._chosen):
            return Message(f"{about}Go back to your game.")
        if row.refusal:
            return Message(row.refusal, Ink.PLAIN)
        return Message(f"{about}The game that you leave waits for you.")

    def _keys(self) -> list[Key]:
        places = range(len(self._games.rows))
        playable = not self._games.rows[self._chosen].refusal
        return [
            keys.GO._replace(labels=("[Space] play",), action=self._play, enabled=playable),
            Key((presses.DOWN, presses.TAB, presses.WHEEL_DOWN), ("[↑↓] choose",), action=partial(self._move, 1)),
            Key((presses.UP, presses.WHEEL_UP), action=partial(self._move, -1)),
            *(Key((str(place + 1), click_on(place)), action=partial(self._choose, place)) for place in places),
            _BACK.doing(self._go_back),
        ]

    def _choose(self, place: int) -> None:
        self._chosen = place

    def _move(self, by: int) -> None:
        self._chosen = (self._chosen + by) % len(self._games.rows)

    def _play(self) -> None:
        self._switched = self._games.play(self._chosen)

    def _go_back(self) -> None:
        self._switched = False
