"""Going from game to game: what each gives to the table of games, which is in play, and the list that G opens."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from argparse import ArgumentTypeError
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from functools import partial
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from blackjack.errors import IllegalMove
from blackjack.flags import Parser, add_seed
from blackjack.keys import Key
from blackjack.mode import AnyMode
from blackjack.saves.profile import LaunchOptions, Profile
from blackjack.saves.record import today
from blackjack.ui.record import RecordPage, Visit, joined

if TYPE_CHECKING:
    from argparse import Namespace, _ArgumentGroup
    from datetime import date

    from blackjack.cards import Card
    from blackjack.lab.game import LabGame
    from blackjack.ui.front_end import FrontEnd, Narrator
    from blackjack.ui.options import OptionsMenu
    from blackjack.ui.screen import Screen, ScreenFrontEnd


ModeT = TypeVar("ModeT", bound=AnyMode)
GIVEN_UP = "You have given it up."
WON = "WON"  # the mark that stands out in a calendar
MOST_WEEKS = 9  # that a calendar shows


class Offer(NamedTuple):
    """What a game has waiting for the player."""

    label: str  # for the instructions, such as "today's match"
    status: str = ""  # a line for the opening screen


class Listing(NamedTuple):
    """One row of the table of games. It has what every launch needs, and loads the rest when the game is chosen."""

    name: str  # also its command
    purpose: str  # a few words for --help
    bank: str  # games that name the same bank are played in one mode
    entry: Callable[[], AnyEntry]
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


AnyEntry = GameEntry[Any]
_Offers = dict[Key | str, tuple[Listing, Offer]]  # by the game's shortcut, or else by its bank


class Switcher:
    """The modes that have been opened since the launch. ``mode`` is the one in play, and ``listing`` is its game's."""

    def __init__(self, profile: Profile, games: Sequence[Listing], listing: Listing, mode: AnyMode) -> None:
        self.profile, self.games = profile, games
        self.listing, self.mode = listing, mode
        self._left: dict[str, AnyMode] = {}  # by bank, in the order in which they were left
        self._offers_on_show: tuple[tuple[int, str], _Offers] | None = None  # with their round and date
        self.began_at_home = self.at_home

    @property
    def entry(self) -> AnyEntry:
        return self.listing.entry()

    @property
    def at_home(self) -> bool:
        """Whether the mode in play is that of the first game, which the others lead back to."""
        return self.listing.bank == self.games[0].bank

    def mode_of(self, listing: Listing) -> AnyMode | None:
        """This game's mode, if that is in play or was left with something to return to."""
        if listing.bank == self.listing.bank:
            return self.mode
        mode = self._left.get(listing.bank)
        return mode if mode and (listing.bank == self.games[0].bank or mode.reminder()) else None

    def open(self, listing: Listing, opener: Callable[[], AnyMode] | None = None) -> None:
        """Go to the mode that ``opener`` gives, or else to this game's waiting mode, or else to a new one.

        Raises IllegalMove, and changes nothing, if the game in play cannot be left or the other cannot be played.
        """
        self.check_leaving()
        mode = opener() if opener else self.mode_of(listing) or listing.entry().open(self.profile)
        if mode is self.mode:
            return
        self._left[self.listing.bank] = self.mode
        self._left.pop(listing.bank, None)
        self.mode.close()
        mode.enter()
        self.listing, self.mode, self._offers_on_show = listing, mode, None

    def go_home(self) -> None:
        self.open(self.games[0])

    def forget(self, listing: Listing) -> None:
        """This game has been given up, so no key may lead back to it."""
        self._left.pop(listing.bank, None)
        self._offers_on_show = None

    def check_leaving(self) -> None:
        if reason := self.mode.leaving_refusal():
            raise IllegalMove(reason)

    def close(self) -> None:
        """The program is ending. Stop any bots, and have a last try at a save that has failed."""
        self.mode.close()
        if self.profile.save_error:
            self.profile.save()

    def record(self) -> RecordPage:
        return joined([listing.entry().record(self.profile, self.mode_of(listing)) for listing in self.games])

    def statuses(self) -> list[str]:
        """What the other games have waiting, for the opening screen of the first."""
        return [offer.status for _, offer in self._offers().values() if offer.status] if self.at_home else []

    def shortcuts(self, switched: Callable[[], None]) -> list[Key]:
        """The keys that lead straight to other games. Each calls ``switched`` if it works, or raises IllegalMove."""

        def follow(shortcut: Key) -> None:
            if not self.at_home:
                self.go_home()
            elif offered := self._offers_now().get(shortcut):
                self.open(offered[0])
            switched()

        def key(shortcut: Key, word: str, about: str) -> Key:
            heading = f"{shortcut.presses[0].upper()} {word}"
            return shortcut._replace(help=(heading, about), words=(word,), action=partial(follow, shortcut))

        if not self.at_home:
            back = self.listing.shortcut
            about = "Go back to the table between hands. The {} waits for you."
            return [key(back, "table", about.format(back.words[0]))] if back else []
        return [
            key(shortcut, shortcut.words[0], f"{shortcut.help[1]} Up next: {offer.label}.")
            for listing, offer in self._offers().values()
            if (shortcut := listing.shortcut) and shortcut.help
        ]

    def _offers(self) -> _Offers:
        """For the screen. They are worked out once a round and at midnight, since that reads the save."""
        when = self.profile.memory.rounds, today()
        if self._offers_on_show is None or self._offers_on_show[0] != when:
            self._offers_on_show = when, self._offers_now()
        return self._offers_on_show[1]

    def _offers_now(self) -> _Offers:
        """Of the games that share a shortcut, the one that was left last comes first, if it is unfinished."""
        listings = {listing.bank: listing for listing in self.games}
        left_last = {listings[bank].shortcut or bank: bank for bank in self._left}
        offers: _Offers = {}
        for way, bank in left_last.items():
            if reminder := self._left[bank].reminder():
                offers[way] = listings[bank], Offer(f"your {way.words[0] if isinstance(way, Key) else way}", reminder)
        for listing in self.games:
            way = listing.shortcut or listing.bank
            if way not in offers and (offer := listing.offer(self.profile)):
                offers[way] = listing, offer
        return offers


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
    calendar: Calendar | None = None  # the list shows the first that it is given
    order: int = 0  # a higher one is further down; equal ones keep the order of the list of modes


class GameList:
    """The list of games that G opens, in either front end. ``switched`` is called when another game comes into play."""

    def __init__(self, switcher: Switcher, switched: Callable[[], None]) -> None:
        """Raises IllegalMove if the game in play may not be left just now."""
        switcher.check_leaving()
        self._switcher, self._switched = switcher, switched
        self.done = False  # whether the list should now close
        self.refresh()

    def refresh(self) -> None:
        """Ask the games how things stand."""
        switcher, self._day = self._switcher, today()
        listed = [
            (row, listing)
            for listing in switcher.games
            for row in listing.entry().rows(switcher.profile, switcher.mode_of(listing))
        ]
        listed.sort(key=lambda pair: pair[0].order)
        self.rows = [row for row, _ in listed]
        self.calendar = next((row.calendar for row in self.rows if row.calendar), None)
        self._listings = [listing for _, listing in listed]

    def refresh_after_midnight(self) -> None:
        if self._day != today():
            self.refresh()

    def is_in_play(self, index: int) -> bool:
        row = self.rows[index]
        return self._listings[index].bank == self._switcher.listing.bank and row.open is None and row.visit is None

    def play(self, index: int) -> None:
        """Go to this row's game. Raises IllegalMove."""
        self.refresh_after_midnight()
        row = self.rows[index]
        if not self.is_in_play(index):
            if row.refusal:
                raise IllegalMove(row.refusal)
            self._switcher.open(self._listings[index], row.open)
            self._switched()
        self.done = True

    def give_up(self, index: int, confirm: Callable[[str], bool]) -> bool:
        """Ask whether to give up this row's game, and return whether that was done. Raises IllegalMove."""
        switcher, listing, way = self._switcher, self._listings[index], self.rows[index].give_up
        if way is None:
            raise IllegalMove("That is not a game that you can give up now.")
        if way.remove and not switcher.profile.save():
            raise IllegalMove("It cannot be given up until the game can be saved.")
        if not confirm(way.question):
            return False
        if listing is switcher.listing:  # first, because each save writes the game in play back into the file
            switcher.go_home()
            self._switched()
            self.done = switcher.mode.leaving_refusal() is not None  # a hand was waiting there
        removed = way.remove is None or way.remove()
        if removed:
            switcher.forget(listing)
        self.refresh()
        if not removed:
            raise IllegalMove("That could not be saved, so the game is not given up.")
        return True


# Flags that several games share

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
