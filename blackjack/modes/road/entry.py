"""The road's entry in the list of modes."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING

from blackjack.modes.entry import Command, ModeEntry, WatchCommand
from blackjack.modes.road import PART, UNFINISHED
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


class RoadEntry(ModeEntry):
    name = "road"
    key = ""
    about = "Five dealers in one night."

    def commands(self) -> Mapping[str, str]:
        return {"road": "five dealers in one night, with charms and tricks"}

    def command(self, name: str) -> Command:
        from blackjack.modes.road.command import RoadCommand

        return RoadCommand()

    def offer(self, profile: Profile) -> Offer:
        unfinished = profile.peek(PART).get("run")
        return Offer(self.name, UNFINISHED if unfinished else "The road has five dealers in one night: G leads there.")

    def open(self, profile: Profile) -> Mode:
        from blackjack.modes.road.opening import resume, start

        return resume(profile) or start(profile)

    def rows(self, profile: Profile, mode: Mode | None) -> Sequence[GameRow]:
        from blackjack.modes.road.rows import road_row

        return [road_row(profile, mode)]

    def screen(self, lobby: Lobby, mode: Mode) -> Screen:
        from blackjack.modes.road.mode import RoadMode
        from blackjack.modes.road.ui.screen import RoadScreen

        assert isinstance(mode, RoadMode)
        return RoadScreen(lobby, mode)

    def lines(self, lobby: LineLobby, mode: Mode) -> Lines:
        from blackjack.modes.road.mode import RoadMode
        from blackjack.modes.road.ui.lines import RoadLines

        assert isinstance(mode, RoadMode)
        return RoadLines(lobby, mode)

    def options(self, mode: Mode) -> OptionsMenu:
        from blackjack.ui.options import comforts_menu

        return comforts_menu("On the road, the dealers and your charms make the rules.")

    def record(self, profile: Profile) -> RecordPage:
        from blackjack.modes.road.record import record_page

        return record_page(profile)

    def lab_games(self) -> Mapping[str, Callable[[], LabGame]]:
        return {"road": _lab_game}

    def watch_commands(self) -> Mapping[str, WatchCommand]:
        from blackjack.modes.road.watch import WatchRoad

        return {"road": WatchRoad()}


def _lab_game() -> LabGame:
    from blackjack.modes.road.lab import lab_game

    return lab_game()


ROAD = RoadEntry()
