"""The list of games, for curses and line mode alike."""

from blackjack.errors import IllegalMove
from blackjack.ui.switcher import ListedMode, ModeSwitcher


class GameList:
    """Every mode's rows, as they stand now."""

    def __init__(self, switcher: ModeSwitcher[ListedMode]) -> None:
        self._switcher = switcher
        listed = [
            (row, entry) for entry in switcher.entries for row in entry.rows(switcher.profile, switcher.game_of(entry))
        ]
        listed.sort(key=lambda pair: pair[0].order)
        self.rows = [row for row, _ in listed]
        self._entries = [entry for _, entry in listed]

    def is_in_hand(self, place: int) -> bool:
        return self._entries[place] is self._switcher.entry and self.rows[place].open is None

    def play(self, place: int) -> bool:
        """Go to this row's game. False if that is the game in hand, so that nothing changed. Raises IllegalMove."""
        row = self.rows[place]
        if self.is_in_hand(place):
            return False
        if row.refusal:
            raise IllegalMove(row.refusal)
        self._switcher.open(self._entries[place], row.open)
        return True
