"""What a game gives to the table of games: its command, its row in the list, its record, and its words and screen."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from argparse import ArgumentTypeError
from collections.abc import Callable, Sequence
from contextlib import closing
from functools import partial
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from blackjack.flags import Parser, add_seed
from blackjack.keys import Key
from blackjack.mode import AnyMode
from blackjack.saves.profile import LaunchOptions, Profile
from blackjack.ui.game_row import GameRow
from blackjack.ui.record import RecordPage

if TYPE_CHECKING:
    from argparse import Namespace, _ArgumentGroup

    from blackjack.lab.game import LabGame
    from blackjack.ui.front_end import FrontEnd, Narrator
    from blackjack.ui.options import OptionsMenu
    from blackjack.ui.screen import Screen, ScreenFrontEnd

ModeT = TypeVar("ModeT", bound=AnyMode)


class Offer(NamedTuple):
    """What a game has waiting for the player."""

    label: str  # for the instructions, such as "today's match"
    status: str = ""  # a line for the opening screen


class Listing(NamedTuple):
    """One row of the table of games. It has what every launch needs, and loads the rest when the game is chosen."""

    name: str  # also its command
    purpose: str  # a few words for --help
    bank: str  # games that name the same bank are played in one mode
    entry: Callable[[], GameEntry[Any]]
    lab_game: Callable[[], LabGame] | None = None  # if bots can play it in the simulator
    offer: Callable[[Profile], Offer | None] = lambda profile: None  # the first frame asks, so it must be quick
    # A key that leads here from the first game, and back. Of games that share one, the first with an offer gets it.
    shortcut: Key | None = None


class GameEntry(ABC, Generic[ModeT]):
    """The ways into one game. A ``mode`` that is passed in may be None if the game is neither in play nor waiting."""

    about: str  # for its --help
    remembers_display = False  # whether --speed, --theme and --mouse are saved, or hold for one launch

    @abstractmethod
    def open(self, profile: Profile) -> ModeT:
        """The saved game, or else a new one. Raises IllegalMove if it cannot be played."""

    @abstractmethod
    def narrator(self, front: FrontEnd, mode: ModeT) -> Narrator[Any]: ...

    @abstractmethod
    def screen(self, front: ScreenFrontEnd, mode: ModeT) -> Screen[Any]: ...

    @abstractmethod
    def rows(self, profile: Profile, mode: ModeT | None) -> Sequence[GameRow]:
        """Its rows in the list of games."""

    @abstractmethod
    def options(self, mode: ModeT) -> OptionsMenu:
        """What the options screen holds while it is in play."""

    def record(self, profile: Profile, mode: ModeT | None) -> RecordPage:
        """Its part of the lifetime record."""
        return RecordPage()

    # Its command, such as ``blackjack match``. Each of these may raise UsageError.

    def add_flags(self, parser: Parser) -> None:
        """Add any flags besides those for the display."""
        return

    def printout(self, args: Namespace, read_save: Callable[[], Profile]) -> str:
        """What to print in place of playing, if the flags ask for that."""
        return ""

    def launch_options(self, args: Namespace) -> LaunchOptions:
        """What the flags say of the whole launch. This is called before the save is touched."""
        return LaunchOptions()

    def start(self, args: Namespace, profile: Profile) -> ModeT:
        """Open the game as the flags ask, and enter it."""
        mode = self.open(profile)
        mode.enter()
        return mode

    # ``blackjack watch``, for a game that has a ``default_bot``

    default_bot = ""
    most_bots = 1
    # Each function adds some flags. Games that list the same function share its flags, and any other game refuses them.
    watch_flags: Sequence[Callable[[Parser], None]] = ()

    def add_dealing(self, group: _ArgumentGroup) -> None:
        """Add ``--seed`` and ``--cards``, which every game has, and may read in its own way."""
        add_stacked_cards(group)

    def start_watching(self, args: Namespace, specs: Sequence[str], profile: Profile) -> ModeT:
        """Open and enter a practice game, with a person's seat for each of these bots. ``args.seed`` is always set."""
        raise NotImplementedError


_ONE_BOT = r"""(?:"[^"]*"|'[^']*'|[^,])+"""  # a comma within quotes belongs to a command


def add_seats(parser: Parser, lab_game: Callable[[], LabGame], example: str, about_bots: str) -> None:
    parser.add_argument("--players", metavar="Ann,Bob", help="the people who share the keyboard")
    parser.add_argument("--bots", type=partial(_read_bots, lab_game), metavar=example, help=about_bots)


def add_stacked_cards(group: _ArgumentGroup) -> None:
    add_seed(group)
    group.add_argument("--cards", metavar='"10 A 9S"', help="these come out of the shoe first, in order")


def _read_bots(lab_game: Callable[[], LabGame], text: str) -> tuple[str, ...]:
    """The bots in a list split by commas. Each is loaded once, so that a bad one is refused before the game starts."""
    from blackjack.lab.loader import anchored
    from blackjack.lab.seated import SeatedBot

    if text.strip().lower() == "none":
        return ()
    specs = [part.strip() for part in re.findall(_ONE_BOT, text) if part.strip()]
    for spec in specs:
        with closing(SeatedBot(lab_game(), spec, allowed=True)) as bot:
            bot.check_loads()
        if lines := bot.fault.splitlines():
            first_and_last = dict.fromkeys([lines[0], lines[-1]])
            raise ArgumentTypeError(": ".join(first_and_last))
    return tuple(map(anchored, specs))
