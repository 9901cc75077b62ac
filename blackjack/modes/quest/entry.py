"""The quest's entry in the list of modes."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING

from blackjack.games.catalog import GAMES
from blackjack.modes.entry import Command, ModeEntry, WatchCommand
from blackjack.ui.switcher import Offer

if TYPE_CHECKING:
    from blackjack.core.mode import Mode
    from blackjack.lab.game import LabGame
    from blackjack.saves.profile import Profile
    from blackjack.ui.game_row import GameRow
    from blackjack.ui.line.lobby import LineLobby, Lines
    from blackjack.ui.options import OptionsMenu
    from blackjack.ui.record import RecordPage
    from blackjack.ui.screens.lobby import Lobby, Screen


class QuestEntry(ModeEntry):
    name = "table"  # which is what players call it
    key = ""
    about = "Run a grubstake up to the goal, and the dealer quits."

    def commands(self) -> Mapping[str, str]:
        return {game.name: f"play {game.name} with the same bank" for game in GAMES}

    def command(self, name: str) -> Command:
        from blackjack.modes.quest.command import QuestCommand

        return QuestCommand(next(game for game in GAMES if game.name == name))

    def offer(self, profile: Profile) -> Offer:
        return Offer(self.name)

    def open(self, profile: Profile) -> Mode:
        from blackjack.modes.quest.mode import Quest

        return profile.opened(Quest) or Quest(profile, GAMES[0])

    def rows(self, profile: Profile, mode: Mode | None) -> Sequence[GameRow]:
        from blackjack.modes.quest.rows import quest_rows

        return quest_rows(profile, in_hand=mode is not None)

    def screen(self, lobby: Lobby, mode: Mode) -> Screen:
        from blackjack.modes.quest.mode import Quest
        from blackjack.modes.quest.ui.screen import QuestScreen

        assert isinstance(mode, Quest)
        return QuestScreen(lobby, mode)

    def lines(self, lobby: LineLobby, mode: Mode) -> Lines:
        from blackjack.modes.quest.mode import Quest
        from blackjack.modes.quest.ui.lines import QuestLines

        assert isinstance(mode, Quest)
        return QuestLines(lobby, mode)

    def options(self, mode: Mode) -> OptionsMenu:
        from blackjack.cast import COMPANY, REGULARS
        from blackjack.modes.quest.mode import Quest
        from blackjack.ui.options import full_menu, people_menu
        from blackjack.words.rules import RULEBOOK

        assert isinstance(mode, Quest)
        if not mode.game.rules_type:
            return people_menu("The house rules and the computer players are at the blackjack table.")
        return full_menu(RULEBOOK, REGULARS, COMPANY)

    def record(self, profile: Profile) -> RecordPage:
        from blackjack.modes.quest.ui.record_page import record_page

        return record_page(profile)

    def lab_games(self) -> Mapping[str, Callable[[], LabGame]]:
        return {game.name: game.lab for game in GAMES}

    def watch_commands(self) -> Mapping[str, WatchCommand]:
        from blackjack.modes.quest.watch import WatchSitting

        return {"blackjack": WatchSitting()}


QUEST = QuestEntry()
