"""The match's and the daily's entries in the list of modes."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING

from blackjack.modes.entry import Command, ModeEntry, WatchCommand
from blackjack.modes.match.offers import casual_offer, daily_offer
from blackjack.modes.match.saved import CASUAL, SavedCasual
from blackjack.ui.record import RecordPage
from blackjack.words.phrases import plural

if TYPE_CHECKING:
    from blackjack.core.mode import Mode
    from blackjack.lab.game import LabGame
    from blackjack.saves.profile import Profile
    from blackjack.ui.game_row import GameRow
    from blackjack.ui.line.lobby import LineLobby, Lines
    from blackjack.ui.options import OptionsMenu
    from blackjack.ui.screens.lobby import Lobby, Screen
    from blackjack.ui.switcher import Offer


class _AnyMatchEntry(ModeEntry):
    """The two share a key and their front ends."""

    name = "match"
    key = "m"
    about = "21 hands against three rivals, with chips of its own. The first each day is the daily."

    def screen(self, lobby: Lobby, mode: Mode) -> Screen:
        from blackjack.modes.match.mode import MatchMode
        from blackjack.modes.match.ui.screen import MatchScreen

        assert isinstance(mode, MatchMode)
        return MatchScreen(lobby, mode)

    def lines(self, lobby: LineLobby, mode: Mode) -> Lines:
        from blackjack.modes.match.mode import MatchMode
        from blackjack.modes.match.ui.lines import MatchLines

        assert isinstance(mode, MatchMode)
        return MatchLines(lobby, mode)

    def options(self, mode: Mode) -> OptionsMenu:
        from blackjack.modes.match.mode import MatchMode
        from blackjack.ui.options import fixed_menu
        from blackjack.words.rules import RULEBOOK

        assert isinstance(mode, MatchMode)
        whose = "The daily's" if mode.date else "This match's"
        return fixed_menu(RULEBOOK, mode.state.rules, f"{whose} rules and seats cannot be changed.")


class CasualEntry(_AnyMatchEntry):
    def commands(self) -> Mapping[str, str]:
        return {"match": "21 hands against three rivals; the most chips wins"}

    def command(self, name: str) -> Command:
        from blackjack.modes.match.commands import MatchCommand

        return MatchCommand()

    def offer(self, profile: Profile) -> Offer | None:
        return casual_offer(profile)

    def open(self, profile: Profile) -> Mode:
        from blackjack.modes.match.casual import open_usual

        return open_usual(profile)

    def rows(self, profile: Profile, mode: Mode | None) -> Sequence[GameRow]:
        from blackjack.modes.match.rows import casual_row

        return [casual_row(profile, mode)]

    def record(self, profile: Profile) -> RecordPage:
        from blackjack.modes.match.match_text import ordinal

        saved = profile.read(CASUAL, SavedCasual)
        if not saved.played:
            return RecordPage()
        places = [f"{ordinal(place)} {plural(times, 'time')}" for place, times in enumerate(saved.places, 1) if times]
        return RecordPage(remarks=[("Matches", f"{saved.played:,} played; {', '.join(places) or 'none finished'}")])

    def lab_games(self) -> Mapping[str, Callable[[], LabGame]]:
        return {"match": _lab_game}

    def watch_commands(self) -> Mapping[str, WatchCommand]:
        from blackjack.modes.match.watch import WatchMatch

        return {"match": WatchMatch()}


class DailyEntry(_AnyMatchEntry):
    def commands(self) -> Mapping[str, str]:
        return {"daily": "today's match, the same for everybody"}

    def command(self, name: str) -> Command:
        from blackjack.modes.match.commands import DailyCommand

        return DailyCommand()

    def offer(self, profile: Profile) -> Offer | None:
        return daily_offer(profile)

    def open(self, profile: Profile) -> Mode:
        from blackjack.modes.match.daily import open_due

        return open_due(profile)

    def rows(self, profile: Profile, mode: Mode | None) -> Sequence[GameRow]:
        from blackjack.modes.match.rows import daily_row

        return [daily_row(profile, mode)]

    def record(self, profile: Profile) -> RecordPage:
        from blackjack.modes.match.daily_results import record_page

        return record_page(profile)


def _lab_game() -> LabGame:
    from blackjack.modes.match.lab import lab_game

    return lab_game()


MATCH, DAILY = CasualEntry(), DailyEntry()
