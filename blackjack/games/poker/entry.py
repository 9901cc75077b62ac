"""Video poker's entry in the list of games."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from blackjack.games.entry import GameEntry
from blackjack.ui.record import RecordPage

if TYPE_CHECKING:
    from blackjack.codec import JsonObject
    from blackjack.core.game import Play
    from blackjack.core.mode import TableMode
    from blackjack.draw.room import Board
    from blackjack.lab.game import LabGame
    from blackjack.ui.line.lobby import GameLines, LineLobby
    from blackjack.ui.screens.lobby import Lobby, Screen


class PokerEntry(GameEntry):
    name = "poker"
    title, summary = "VIDEO POKER", "Jacks or Better."
    emblem_cards = "10H JH QH KH AH"
    about = (
        "Play Jacks or Better video poker, with the same bank as at blackjack.\n"
        "Space deals and draws, 1 to 5 hold cards, and V walks over to the blackjack\n"
        "table. The options for bots and rules apply only to that table."
    )

    def start(self, rules: Mapping[str, object], seed: int | None, cards: str) -> Play:
        from blackjack.games.poker.play import PokerPlay

        return PokerPlay(seed, cards)

    def resume(self, snapshot: JsonObject) -> Play:
        from blackjack.games.poker.play import PokerPlay

        return PokerPlay.resume(snapshot)

    def screen(self, lobby: Lobby, mode: TableMode, board: Callable[[], Board]) -> Screen:
        from blackjack.games.poker.ui.screen import PokerScreen

        return PokerScreen(lobby, mode, board)

    def lines(self, lobby: LineLobby, mode: TableMode) -> GameLines:
        from blackjack.games.poker.ui.lines import PokerLines

        return PokerLines(lobby, mode)

    def record(self, counts: Mapping[str, int]) -> RecordPage:
        from blackjack.games.poker.engine.ranking import PAYS

        if not counts.get("hands"):
            return RecordPage()
        best = next((f"; the best was {name}" for name, pays in PAYS.items() if pays and counts.get(name)), "")
        return RecordPage(remarks=[("Video poker", f"{counts['hands']:,} of those hands{best}")])

    def lab(self) -> LabGame:
        from blackjack.games.poker.bots import lab_game

        return lab_game()


POKER = PokerEntry()
