"""What curses, line mode and watching have in common: the loop, and going from one game to another."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from blackjack.errors import IllegalMove
from blackjack.keys import Key
from blackjack.mode import AnyMode, Events, Question
from blackjack.saves.profile import Profile
from blackjack.saves.record import today
from blackjack.session import NotSaved
from blackjack.ui import record
from blackjack.ui.coaching import Coach, Worker
from blackjack.ui.entry import AnyEntry, Listing, Offer, whole_record
from blackjack.ui.narrator import Narrator
from blackjack.ui.record import RecordPage

T = TypeVar("T")


class FrontEnd(ABC):
    """A way to play every game: it puts each question to a person, lets the bots answer theirs, and shows the moves."""

    watching = False  # whether bots play the people's seats, so that nobody may be told to press a key
    narrator: Narrator[Any]

    def __init__(self, switcher: Switcher, worker: Worker | None) -> None:
        self.switcher, self.profile = switcher, switcher.profile
        self.coach = Coach(self.profile, worker)

    @property
    def mode(self) -> AnyMode:
        return self.switcher.mode

    @property
    def question(self) -> Question:
        """What a person has to decide, once the bots have played."""
        question = self.mode.question()
        assert question is not None
        return question

    def run(self) -> None:
        """Play until Quit is raised."""
        self.start_over()
        while True:
            try:
                self.put_question()
            except IllegalMove as refusal:
                self.refuse(str(refusal))

    def answer(self, move: str) -> None:
        """Play a person's own move. Raises IllegalMove."""
        self.narrator.note_choice(move)
        self.play(move)

    def play(self, move: str) -> None:
        """Make a move and show it, and then the bots' moves up to the next question. Raises IllegalMove."""
        self.show(move, self.mode.play(move))
        self.let_bots_play()

    def let_bots_play(self) -> None:
        with suppress(NotSaved):  # the mode's next question is then whether to try again
            while self.mode.question() is None:
                move = self.mode.ask_bot(self.think)
                self.show(move, self.mode.play(move))

    def think(self, work: Callable[[], T]) -> T:
        """Do a bot's thinking."""
        return work()

    def spoken_record(self, whole: bool = False) -> list[str]:
        """The record's figures for line mode. Unless it is to be ``whole``, they are those of its first page."""
        self.coach.mark(wait=True)
        return record.in_words(self.profile.record, self.switcher.record(), whole)

    @abstractmethod
    def start_over(self) -> None:
        """Another game has come into play, so show it from the beginning."""

    @abstractmethod
    def put_question(self) -> None:
        """Put the question once, and act on what comes of it, which need not be a move. Raises IllegalMove."""

    @abstractmethod
    def show(self, move: str, events: Events) -> None:
        """Show a move that has been made and saved."""

    @abstractmethod
    def refuse(self, reason: str) -> None:
        """Say why the player's last key or answer did nothing."""

    @abstractmethod
    def confirm(self, question: str) -> bool:
        """Ask a question of the front end's own, to which the answer is yes or no."""


_Offers = dict[Key | str, tuple[Listing, Offer]]  # by the game's shortcut, or else by its mode's name


class Switcher:
    """The modes that have been opened since the launch. ``mode`` is the one in play, and ``listing`` is its game's."""

    def __init__(self, profile: Profile, games: Sequence[Listing], listing: Listing, mode: AnyMode) -> None:
        self.profile, self.games = profile, games
        self.listing, self.mode = listing, mode
        self._left: dict[str, AnyMode] = {}  # by their names, in the order in which they were left
        self._offers_on_show: tuple[tuple[int, str], _Offers] | None = None  # with their round and date
        self.began_at_home = self.at_home

    @property
    def entry(self) -> AnyEntry:
        return self.listing.entry()

    @property
    def at_home(self) -> bool:
        """Whether the mode in play is that of the first game, which the others lead back to."""
        return self.listing.mode_name == self.games[0].mode_name

    def mode_of(self, listing: Listing) -> AnyMode | None:
        """This game's mode, if that is in play or was left with something to return to."""
        if listing.mode_name == self.listing.mode_name:
            return self.mode
        mode = self._left.get(listing.mode_name)
        return mode if mode and (listing.mode_name == self.games[0].mode_name or mode.reminder()) else None

    def open(self, listing: Listing, opener: Callable[[], AnyMode] | None = None) -> None:
        """Go to the mode that ``opener`` gives, or else to this game's waiting mode, or else to a new one.

        Raises IllegalMove, and changes nothing, if the game in play cannot be left or the other cannot be played.
        """
        self.check_leaving()
        mode = opener() if opener else self.mode_of(listing) or listing.entry().open(self.profile)
        if mode is self.mode:
            return
        self._left[self.listing.mode_name] = self.mode
        self._left.pop(listing.mode_name, None)
        self.mode.close()
        mode.enter()
        self.listing, self.mode, self._offers_on_show = listing, mode, None

    def go_home(self) -> None:
        self.open(self.games[0])

    def forget(self, listing: Listing) -> None:
        """This game has been given up, so no key may lead back to it."""
        self._left.pop(listing.mode_name, None)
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
        return whole_record(self.games, self.profile, self.mode_of)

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
        listings = {listing.mode_name: listing for listing in self.games}
        left_last = {listings[name].shortcut or name: name for name in self._left}
        offers: _Offers = {}
        for way, name in left_last.items():
            if reminder := self._left[name].reminder():
                offers[way] = listings[name], Offer(f"your {way.words[0] if isinstance(way, Key) else way}", reminder)
        for listing in self.games:
            way = listing.shortcut or listing.mode_name
            if way not in offers and (offer := listing.offer(self.profile)):
                offers[way] = listing, offer
        return offers
