"""What a game gives to the catalog: its command, its narrator and screen, its row in the list of games, its record."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from argparse import ArgumentTypeError
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from functools import partial
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from blackjack.draw.graphs import Figures
from blackjack.flags import Parser, add_seed, whole
from blackjack.keys import Key
from blackjack.mode import AnyMode
from blackjack.saves.profile import LaunchOptions, Profile
from blackjack.ui.record import RecordPage, Visit, joined

if TYPE_CHECKING:
    from argparse import Namespace, _ArgumentGroup
    from datetime import date

    from blackjack.cards import Card
    from blackjack.lab.game import LabGame
    from blackjack.ui.front_end import FrontEnd
    from blackjack.ui.narrator import Narrator
    from blackjack.ui.options import OptionsMenu
    from blackjack.ui.screen import Screen, ScreenFrontEnd


ModeT = TypeVar("ModeT", bound=AnyMode)
WON = "WON"  # the mark that stands out in a calendar
MOST_WEEKS = 9  # that a calendar shows


class Listing(NamedTuple):
    """One row of the catalog. It has what every launch needs, and loads the rest when the game is chosen."""

    name: str  # also its command
    purpose: str  # a few words for --help
    mode_name: str  # games that give the same name are played in one mode, as the table and video poker are
    entry: Callable[[], AnyEntry]
    lab_game: Callable[[], LabGame] | None = None  # if bots can play it in the simulator
    news: Callable[[Profile], str] = lambda profile: ""  # a line for the opening screen, so it must be quick
    # A key that leads here from the first game, and back. Of games that share one, it leads to the last.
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

    def options(self, mode: ModeT) -> OptionsMenu:
        """What the options screen holds while it is in play."""
        from blackjack.ui.options import look_menu  # not needed for the first frame

        return look_menu("This game has no rules to choose.")

    def record(self, profile: Profile, mode: ModeT | None) -> RecordPage:
        """What it adds to the lifetime record, besides the figures of its rows."""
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

    def add_watch_dealing(self, group: _ArgumentGroup) -> None:
        """Add its ``--seed`` and ``--cards``, which each game may read in its own way."""
        add_stacked_cards(group)

    def start_watching(self, args: Namespace, specs: Sequence[str], profile: Profile) -> ModeT:
        """Open and enter an unsaved game, with a person's seat for each of these bots. ``args.seed`` is always set."""
        raise NotImplementedError


AnyEntry = GameEntry[Any]
ModeOf = Callable[[Listing], AnyMode | None]  # gives a game's mode, if that is in play or waiting


# The list of games


class Emblem(NamedTuple):
    """A game's picture: either a few cards, or a drawing of up to 30 columns and 7 rows."""

    cards: Sequence[Card | None] = ()
    drawing: Sequence[str] = ()
    colour: str = "gold"  # of the drawing's blocks and lines; the name of an Ink


class Calendar(NamedTuple):
    """The results of a game that is played once a day."""

    heading: str  # in capitals
    today: date
    marks: Mapping[date, str]  # for each recent day that was played, three letters such as "2nd" or WON
    streak: str  # such as "6 days running"
    first: date  # the first day that was ever played, or else today; no day before it was missed


class GiveUp(NamedTuple):
    """The way in which an unfinished game is given up."""

    question: str  # which says what it costs, in up to 76 columns
    # Takes the game out of the save and counts it, or returns False and changes nothing. None if it is not saved.
    remove: Callable[[], bool] | None = None


class GameRow(NamedTuple):
    """One game in the list. Choosing it leads to its mode that is in play or waiting, or else to a new one."""

    name: str  # one word, for line mode
    title: str  # in capitals
    about: str  # what it is, in up to 30 columns
    standing: str = ""  # how the player stands, in up to 25 columns; a narrow window drops parts after a comma
    prompt: str = ""  # what Space will do, in one line
    verb: str = "play"  # the same, for the key's label
    refusal: str = ""  # why it cannot be played now, in one line
    open: Callable[[], AnyMode] | None = None  # for a row that leads to some other game; it may raise IllegalMove
    visit: Visit | None = None  # for a row that leads to no mode
    give_up: GiveUp | None = None
    emblem: Emblem = Emblem(cards=(None, None))
    # The player's record in this game, if it has been played. A name and its value fit in 22 columns.
    figures: Figures = ()  # the most pleasing come first, and open the lifetime record
    calendar: Calendar | None = None  # which the list shows in place of the figures
    order: int = 0  # a higher one is further down; equal ones keep the order of the list of modes


def listed_rows(games: Sequence[Listing], profile: Profile, mode_of: ModeOf) -> list[tuple[GameRow, Listing]]:
    """Every row in the list of games, in order, each with its game."""
    rows = [(row, game) for game in games for row in game.entry().rows(profile, mode_of(game))]
    return sorted(rows, key=lambda pair: pair[0].order)


def whole_record(games: Sequence[Listing], profile: Profile, mode_of: ModeOf = lambda game: None) -> RecordPage:
    """The lifetime record. The drills are no game, and have their place among the detail."""
    rows = [row for row, _ in listed_rows(games, profile, mode_of) if row.figures and not row.visit]
    figures = RecordPage(games=[(row.title, row.figures) for row in rows])
    return joined([figures, *(game.entry().record(profile, mode_of(game)) for game in games)])


# Flags that several games share

_ONE_BOT = r"""(?:"[^"]*"|'[^']*'|[^,])+"""  # a comma within quotes belongs to a command


def add_seats(parser: Parser, lab_game: Callable[[], LabGame], example: str, about_bots: str) -> None:
    parser.add_argument("--players", metavar="Ann,Bob", help="the people who share the keyboard")
    parser.add_argument("--bots", type=partial(read_bots, lab_game), metavar=example, help=about_bots)


def add_stacked_cards(group: _ArgumentGroup) -> None:
    add_seed(group)
    group.add_argument("--cards", metavar='"10 A 9S"', help="these come out of the shoe first, in order")


def add_rounds_watched(parser: Parser) -> None:
    parser.add_argument("--rounds", type=whole(1, 10**9), metavar="N", help="stop after so many")


def read_bots(lab_game: Callable[[], LabGame], text: str) -> tuple[str, ...]:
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
