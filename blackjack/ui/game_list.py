"""The list of games, for curses and line mode alike."""

from collections.abc import Callable

from blackjack.errors import IllegalMove
from blackjack.saves.record import today
from blackjack.ui.switcher import ListedMode, ModeSwitcher

GIVEN_UP = "You have given it up."


class GameList:
    """Every mode's rows. ``switched`` is called whenever another game has come into hand."""

    def __init__(self, switcher: ModeSwitcher[ListedMode], switched: Callable[[], None]) -> None:
        self._switcher, self._switched = switcher, switched
        self.done = False  # whether the list should now close
        self.refresh()

    def refresh(self) -> None:
        """Ask the modes how things stand."""
        switcher, self._day = self._switcher, today()
        listed = [
            (row, entry) for entry in switcher.entries for row in entry.rows(switcher.profile, switcher.game_of(entry))
        ]
        listed.sort(key=lambda pair: pair[0].order)
        self.rows = [row for row, _ in listed]
        self.calendar = next((row.calendar for row in self.rows if row.calendar), None)
        self._entries = [entry for _, entry in listed]

    def refresh_after_midnight(self) -> None:
        if self._day != today():
            self.refresh()

    def is_in_hand(self, place: int) -> bool:
        row = self.rows[place]
        return self._entries[place] is self._switcher.entry and row.open is None and row.visit is None

    def play(self, place: int) -> None:
        """Go to this row's game. Raises IllegalMove."""
        self.refresh_after_midnight()
        row = self.rows[place]
        if not self.is_in_hand(place):
            if row.refusal:
                raise IllegalMove(row.refusal)
            self._switcher.open(self._entries[place], row.open)
            self._switched()
        self.done = True

    def give_up(self, place: int, confirm: Callable[[str], bool]) -> bool:
        """Ask whether to give up this row's game, and return whether that was done. Raises IllegalMove."""
        switcher, entry, way = self._switcher, self._entries[place], self.rows[place].give_up
        if way is None:
            raise IllegalMove("That is not a game that you can give up now.")
        if way.remove and not switcher.profile.save():
            raise IllegalMove("It cannot be given up until the game can be saved.")
        if not confirm(way.question):
            return False
        if entry is switcher.entry:  # first, because each save writes the game in hand back into the file
            switcher.go_home()
            self._switched()
            self.done = not switcher.may_leave()  # a hand was waiting there
        removed = way.remove is None or way.remove()
        if removed:
            switcher.forget(entry)
        self.refresh()
        if not removed:
            raise IllegalMove("That could not be saved, so the game is not given up.")
        return True
