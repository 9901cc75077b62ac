"""Blackjack's entry in the list of games."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING

from blackjack import cast
from blackjack.games.blackjack.play import BlackjackPlay, as_view
from blackjack.games.entry import GameEntry
from blackjack.rules import Rules
from blackjack.ui.record import RecordPage
from blackjack.words import table
from blackjack.words.rules import RULEBOOK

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


class BlackjackEntry(GameEntry):
    name = RULEBOOK.game
    about = (
        "Play blackjack. Space deals; H, S, D, P and R hit, stand, double, split and\n"
        "surrender; ? explains the rest. The game is saved after every move."
    )
    emblem_cards = "AS JH"
    rules_type = Rules
    regulars = cast.REGULARS

    def start(self, rules: Mapping[str, object], seed: int | None, cards: str) -> Play:
        return BlackjackPlay(RULEBOOK.chosen(rules), seed, cards)

    def resume(self, snapshot: JsonObject) -> Play:
        return BlackjackPlay.resume(snapshot)

    def screen(self, lobby: Lobby, mode: TableMode, board: Callable[[], Board]) -> Screen:
        from blackjack.games.blackjack.ui.screen import BlackjackScreen

        return BlackjackScreen(lobby, mode, board)

    def lines(self, lobby: LineLobby, mode: TableMode) -> GameLines:
        from blackjack.games.blackjack.ui.lines import BlackjackLines

        return BlackjackLines(lobby, mode)

    def record(self, counts: Mapping[str, int]) -> RecordPage:
        return RecordPage([(name.capitalize(), f"{counts.get(name, 0):,}") for name in ("naturals", "charlies")])

    def coaching(self, profile: Profile) -> RecordPage:
        from blackjack.games.blackjack.record_page import coaching_page

        return coaching_page(profile)

    def extra_rows(self, profile: Profile) -> Sequence[GameRow]:
        from blackjack.games.blackjack.practice_row import practice_row

        return [practice_row(profile)]

    def card_count(self, view: object) -> str:
        return table.count(as_view(view))

    def lab(self) -> LabGame:
        from blackjack.lab.blackjack import lab_game

        return lab_game()


BLACKJACK = BlackjackEntry()
