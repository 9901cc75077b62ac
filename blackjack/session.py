"""Saving a game in progress. This is the only code that saves moves, plays them again, voids them or gives a game up.

A game is saved as its last checkpoint and the moves made since. Each move is written before it is made, so nobody can
see a card, quit, and take the move back.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Generic, Protocol, TypeVar

from blackjack.codec import JsonObject
from blackjack.errors import IllegalMove
from blackjack.game import Game
from blackjack.saves.profile import Profile

GameT = TypeVar("GameT", bound=Game[object, object], covariant=True)
SavedT = TypeVar("SavedT", covariant=True)
T = TypeVar("T")


class NotSaved(IllegalMove):
    """The refusal of a move that could not be saved."""


class Session(Generic[GameT]):
    """One game, with what is needed to save it at any moment.

    Its cards are ``repeatable`` if they could be dealt again after a restart, as when they follow from a date. Any
    other game's become so once the save has been written. ``noun`` is what a refusal calls the game.
    """

    def __init__(self, profile: Profile, game: GameT, noun: str, repeatable: bool = False) -> None:
        self.game = game
        self.moves: list[str] = []  # since the checkpoint
        self.result_counted = False  # the game is over, and its mode has entered it in the record
        self.if_unsaved = f"This {noun} waits until it can be saved."
        self._profile = profile
        self._writes_at_start = -1 if repeatable else profile.writes
        self._checkpoint: JsonObject = {}
        self._rounds_at_checkpoint = 0

    @classmethod
    def resume(
        cls, profile: Profile, restore: Callable[[], GameT], moves: object, noun: str, if_void: str
    ) -> Session[GameT]:
        """The game as it was left. ``restore`` makes it from its checkpoint, and raises ValueError if that is damaged.

        If the moves cannot be played again, their round is void, since its cards may have been seen. The player is
        then told ``if_void``.
        """
        session = cls(profile, restore(), noun, repeatable=True)
        try:
            session._replay(moves)
        except (ValueError, LookupError):
            session = cls(profile, restore(), noun, repeatable=True)
            session.void()
            profile.report_damage(if_void)
        return session

    @property
    def checkpoint(self) -> JsonObject:
        """The game as it stood before ``moves``."""
        return self._checkpoint if self.moves else self.game.checkpoint() or {}

    @property
    def is_unpaid(self) -> bool:
        """Whether the moves have come to an end, and the mode has yet to act on it."""
        return bool(self.moves) and self.game.checkpoint() is not None

    def play(self, move: str, must_be_saved: bool, may_wait: bool) -> Sequence[object]:
        """Check a move, save it, and make it. Raises IllegalMove, and changes nothing, if it is refused.

        If it ``must_be_saved``, a failed write refuses it, unless the cards could never be dealt again. If it
        ``may_wait``, it can share a write with the moves that follow it unseen.
        """
        if reason := self.game.refusal(move):
            raise IllegalMove(reason)
        self._add(move)
        saved = self._profile.save_soon() if may_wait else self._profile.save()
        if not saved and must_be_saved and self._profile.writes > self._writes_at_start:
            self.moves.pop()
            raise NotSaved(self.if_unsaved)
        return self.game.play(move)

    def save_or_refuse(self) -> None:
        """Raises NotSaved unless the game, as it stands, is on the disk."""
        if not self._profile.save():
            raise NotSaved(self.if_unsaved)

    def take_checkpoint(self) -> bool:
        """Save the game from here on without the moves so far. Returns whether they ended a round."""
        self.moves = []
        return self.game.rounds > self._rounds_at_checkpoint

    def void(self) -> None:
        """Drop any open round, and go on to cards that nobody has seen."""
        self.moves = []
        self.game.void()

    def _add(self, move: str) -> None:
        if not self.moves:
            self._checkpoint, self._rounds_at_checkpoint = self.checkpoint, self.game.rounds
        self.moves.append(str(move))

    def _replay(self, moves: object) -> None:
        if not isinstance(moves, list):
            raise ValueError("these are not moves")
        for move in map(str, moves):
            if self.is_unpaid:
                raise ValueError("the round has ended already")
            self._add(move)
            self.game.play(move)


class SavedPart(Protocol[SavedT]):
    """A mode's part of the save, where that holds one unfinished game at most."""

    @property
    def unfinished(self) -> SavedT | None:
        """The game; None if there is none."""

    def without_game(self, given_up: bool) -> object:
        """This part with the game dropped. One that is given up counts as played."""


def reopen(
    profile: Profile, name: str, part: SavedPart[SavedT], open_game: Callable[[SavedT], T], if_damaged: str
) -> T | None:
    """The unfinished game in the part of this name, if there is one. ``open_game`` raises ValueError if it is damaged.

    A program that cannot save must not show the game's cards, so it leaves the game alone.
    """
    if part.unfinished is None or not profile.save():
        return None
    try:
        return open_game(part.unfinished)
    except ValueError:
        profile.report_damage(if_damaged)
        profile.write(name, part.without_game(given_up=False))
        return None


def give_up(profile: Profile, name: str, part: SavedPart[object]) -> bool:
    """Drop the unfinished game in the part of this name. False, with nothing changed, if that cannot be saved."""
    return part.unfinished is None or profile.write_and_save(name, part.without_game(given_up=True))
