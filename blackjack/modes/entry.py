"""What a mode gives to the list of modes."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Protocol

from blackjack.ui.switcher import ListedMode

if TYPE_CHECKING:
    from argparse import Namespace, _ArgumentGroup

    from blackjack.core.mode import Mode
    from blackjack.flags import Parser
    from blackjack.lab.game import LabGame
    from blackjack.saves.profile import LaunchOptions, Profile
    from blackjack.ui.line.lobby import LineLobby, Lines
    from blackjack.ui.screens.lobby import Lobby, Screen
    from blackjack.ui.watch import Watch


class Command(Protocol):
    """A command that opens a mode, such as ``blackjack match``. The flags for the display are added for it."""

    about: str  # for its --help
    remembers_display: bool = False  # whether --speed, --theme and --mouse are saved, or hold for one run

    def add_flags(self, parser: Parser) -> None: ...

    def printout(self, args: Namespace, read_save: Callable[[], Profile]) -> str:
        """What to print in place of playing, if the flags ask for that. Raises UsageError."""
        return ""

    def launch_options(self, args: Namespace) -> LaunchOptions:
        """This is called before the save is touched. Raises UsageError."""

    def start(self, args: Namespace, profile: Profile) -> Mode:
        """Open the mode, and enter it in the profile. Raises UsageError."""


class WatchCommand(Protocol):
    """``blackjack watch`` for one game."""

    default_bot: str
    most_bots: int = 1
    # Each function adds some flags. Games that list the same function share its flags, and any other game refuses them.
    flag_groups: Sequence[Callable[[Parser], None]]

    def add_dealing(self, group: _ArgumentGroup) -> None:
        """Add ``--seed`` and ``--cards``, which every game has, and each reads in its own way."""

    def start(self, args: Namespace, specs: Sequence[str], profile: Profile) -> Watch:
        """Open the mode with a seat for each of these bots. ``args.seed`` is always set. Raises UsageError."""


class ModeEntry(ListedMode, Protocol):
    """Every entry is loaded at launch, so each method imports what it needs when it is called."""

    def commands(self) -> Mapping[str, str]:
        """The names of its commands, each with a few words for ``blackjack --help``."""

    def command(self, name: str) -> Command: ...

    def screen(self, lobby: Lobby, mode: Mode) -> Screen:
        """The curses screen for a mode that this entry has opened."""

    def lines(self, lobby: LineLobby, mode: Mode) -> Lines:
        """The same for line mode."""

    def lab_games(self) -> Mapping[str, Callable[[], LabGame]]:
        """What it adds to ``simulate --game``, by name."""
        return {}

    def watch_commands(self) -> Mapping[str, WatchCommand]:
        """What it adds to ``watch --game``, by name."""
        return {}
