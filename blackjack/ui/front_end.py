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
from blackjack.session import NotSaved
from blackjack.ui import record
from blackjack.ui.coaching import Coach, Worker
from blackjack.ui.entry import AnyEntry, Listing, whole_record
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

    def spoken_record(self) -> list[str]:
        """The figures of the record's first page, for line mode."""
        self.coach.mark(wait=True)
        return record.in_words(self.profile.record, self.switcher.record(), whole=False)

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


class Switcher:
    """The modes that have been opened since the launch. ``mode`` is the one in play, and ``listing`` is its game's."""

    def __init__(self, profile: Profile, games: Sequence[Listing], listing: Listing, mode: AnyMode) -> None:
        self.profile, self.games = profile, games
        self.listing, self.mode = listing, mode
        self._left: dict[str, AnyMode] = {}  # by their names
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
        self.listing, self.mode = listing, mode

    def go_home(self) -> None:
        self.open(self.games[0])

    def forget(self, listing: Listing) -> None:
        """This game has been given up, so no key may lead back to it."""
        self._left.pop(listing.mode_name, None)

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

    def news(self) -> list[str]:
        """What the other games have waiting, for the opening screen of the first."""
        left = {name: mode.reminder() for name, mode in self._left.items()}
        lines = (left.get(game.mode_name) or game.news(self.profile) for game in self.games if self.at_home)
        return list(filter(None, lines))

    def shortcuts(self, switched: Callable[[], None]) -> list[Key]:
        """The keys that lead straight to other games. Each calls ``switched`` if it works, or raises IllegalMove."""

        def go_to(listing: Listing) -> None:
            self.open(listing)
            switched()

        if self.at_home:
            games = {game.shortcut: game for game in self.games if game.shortcut}
            return [key.doing(partial(go_to, game)) for key, game in games.items()]
        if (key := self.listing.shortcut) is None:
            return []
        about = (f"{key.presses[0].upper()} table", f"Go back to the table. The {key.words[0]} waits for you.")
        return [key._replace(help=about, words=("table",), action=partial(go_to, self.games[0]))]
