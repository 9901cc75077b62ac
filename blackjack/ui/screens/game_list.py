"""The list of games in curses."""

from collections.abc import Sequence
from functools import partial

from blackjack import keys
from blackjack.draw.canvas import Box, Ink
from blackjack.draw.frame import Frame, Message, felt_of
from blackjack.errors import IllegalMove
from blackjack.keys import Key
from blackjack.ui import game_list_picture
from blackjack.ui.coaching import Coach
from blackjack.ui.game_list_picture import past_week
from blackjack.ui.screens.console import Console, Picture
from blackjack.ui.switcher import GIVEN_UP, GameList

_BACK = keys.BACK._replace(presses=(keys.ESCAPE, *keys.GAMES.presses))
_STATUS = ("Pick a game. The one that you leave waits for you.", "Pick a game.")


class GameListScreen:
    def __init__(self, console: Console, coach: Coach, games: GameList, footer: Sequence[Key]) -> None:
        self._console, self._coach, self._games, self._footer = console, coach, games, footer
        self._chosen = 1 % len(games.rows) if games.is_in_play(0) else 0
        self._news = ""  # until another row is chosen

    def take_one_key(self, note: str) -> None:
        self._games.refresh_after_midnight()
        frame, paint = self._picture(note)
        self._console.show(frame, paint)
        try:
            if self._console.obey(frame) in frame.footer:  # which can lead to a change in how things stand
                self._games.refresh()
        except IllegalMove as refusal:
            self._console.hint(str(refusal))

    @property
    def _felt(self) -> Box:
        return felt_of(self._console.terminal.size)

    def _picture(self, note: str) -> Picture:
        rows, calendar = self._games.rows, self._games.calendar
        row = rows[self._chosen]
        usual = "Go back to your game." if self._games.is_in_play(self._chosen) else f"Go to {row.title}."
        frame = Frame(
            "GAMES",
            status=_STATUS if game_list_picture.shows_about(rows, self._felt) else [row.about],
            compact_status=[past_week(calendar)]
            if calendar and not game_list_picture.shows_calendar(rows, self._felt)
            else (),
            side_note=self._news,
            message=Message(row.refusal, Ink.PLAIN) if row.refusal else Message(row.prompt or usual),
            keys=self._keys(note),
            footer=self._footer,
            note=note,
        )
        return frame, partial(game_list_picture.paint, rows, self._chosen, calendar)

    def _keys(self, note: str) -> list[Key]:
        row, places = self._games.rows[self._chosen], range(len(self._games.rows))
        arrows = "[←→↑↓]" if game_list_picture.columns(self._games.rows, self._felt) > 1 else "[↑↓]"
        # The other keys keep their places as the choice changes, so that an arrow stays under the mouse.
        padded = f"[Space] {row.verb}".ljust(max(len(f"[Space] {other.verb}") for other in self._games.rows))
        return [
            keys.GO._replace(labels=(padded, padded, padded.rstrip()), action=self._play, enabled=not row.refusal),
            Key((keys.DOWN,), (f"{arrows} choose", arrows, ""), action=partial(self._move_down, 1)),
            Key((keys.UP,), action=partial(self._move_down, -1)),
            Key((keys.RIGHT, keys.TAB, keys.WHEEL_DOWN), action=partial(self._move_on, 1)),
            Key((keys.LEFT, keys.WHEEL_UP), action=partial(self._move_on, -1)),
            Key((game_list_picture.click_on(self._chosen),), action=self._play),
            *(Key((str(at + 1), game_list_picture.click_on(at)), action=partial(self._choose, at)) for at in places),
            _BACK.doing(self._go_back),
            keys.GIVE_UP.doing(partial(self._give_up, note)).shown_if(row.give_up is not None),
        ]

    def _choose(self, place: int) -> None:
        self._chosen, self._news = place, ""

    def _move_on(self, by: int) -> None:
        self._choose((self._chosen + by) % len(self._games.rows))

    def _move_down(self, by: int) -> None:
        """From the foot of one column to the head of the next, so that these two keys alone reach every game."""
        across = game_list_picture.columns(self._games.rows, self._felt)
        order = sorted(range(len(self._games.rows)), key=lambda place: place % across)
        self._choose(order[(order.index(self._chosen) + by) % len(order)])

    def _play(self) -> None:
        if visit := self._games.rows[self._chosen].visit:
            self._coach.mark(wait=True)  # so that the record has the last hand's mistakes
            visit.on_screen(self._console)
            self._games.refresh()
        else:
            self._games.play(self._chosen)

    def _give_up(self, note: str) -> None:
        if self._games.give_up(self._chosen, partial(self._console.confirm, *self._picture(note))):
            self._news = GIVEN_UP

    def _go_back(self) -> None:
        self._games.done = True
