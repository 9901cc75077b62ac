"""What a card game gives to the list of games."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Protocol

from blackjack.ui.record import RecordPage

if TYPE_CHECKING:
    from blackjack.codec import JsonObject
    from blackjack.core.game import Play
    from blackjack.core.mode import TableMode
    from blackjack.draw.room import Board
    from blackjack.lab.game import LabGame
    from blackjack.saves.profile import Profile
    from blackjack.ui.game_row import GameRow
    from blackjack.ui.line.lobby import GameLines, LineLobby
    from blackjack.ui.screens.lobby import Lobby, Screen


class GameEntry(Protocol):
    """Every entry is loaded at launch, so each method imports what it needs when it is called."""

    name: str  # also its command
    about: str  # for --help
    title: str = ""  # for the list of games that G opens, if the name in capitals will not do
    summary: str = ""  # a few words for that list
    emblem_cards: str = ""  # the cards that picture it there, such as "AS KH"
    rules_type: type | None = None  # the dataclass of its rules, if players may choose any
    regulars: Mapping[str, str] = {}  # its built-in bots' names in the cast; empty if bots cannot sit beside people

    def start(self, rules: Mapping[str, object], seed: int | None, cards: str) -> Play:
        """A new game under the chosen rules, with these cards on top. Raises ValueError if there are no such cards."""

    def resume(self, snapshot: JsonObject) -> Play:
        """Raises ValueError if the snapshot is damaged."""

    def screen(self, lobby: Lobby, mode: TableMode, board: Callable[[], Board]) -> Screen:
        """The game in curses. ``board`` gives the panel of figures that a wide window has room for."""

    def lines(self, lobby: LineLobby, mode: TableMode) -> GameLines: ...

    def record(self, counts: Mapping[str, int]) -> RecordPage:
        """Its part of the lifetime record, from the counts that its rounds have added up."""

    def coaching(self, profile: Profile) -> RecordPage:
        """What its coach adds to the record, such as things to practise."""
        return RecordPage()

    def extra_rows(self, profile: Profile) -> Sequence[GameRow]:
        """What else it puts in the list of games, after all the games themselves."""
        return ()

    def card_count(self, view: object) -> str:
        """What a card counter would say of a view; empty if counting means nothing in this game."""
        return ""

    def lab(self) -> LabGame: ...
