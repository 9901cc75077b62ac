"""The contract that every game's rules meet. Rules know nothing of the disk, the clock, bots or the screen.

Whoever runs a game, whether at the table or in the lab, does so with one loop::

    while ask := game.ask():
        events = game.play(answer(ask, game.view(ask.seat)))

A move is text, such as ``bet 100``, ``hit`` or ``hold AS KS``, so a list of moves can be saved and played again.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol, TypeVar

from blackjack.codec import JsonObject

ViewT = TypeVar("ViewT", covariant=True)
EventT = TypeVar("EventT", covariant=True)

BET, MOVE = "bet", "move"  # the kinds of question that most games ask
YES, NO = "yes", "no"


class Ask(NamedTuple):
    """A decision that the game is waiting for."""

    seat: int
    kind: str  # BET, MOVE, or a kind of the game's own, such as "pick"


class Game(Protocol[ViewT, EventT]):
    """The rules of one game, and how it stands. A round runs from the bets to the payout."""

    @property
    def rounds(self) -> int:
        """How many rounds have ended."""

    def ask(self) -> Ask | None:
        """Who must decide what. It is None once the game is over."""

    def view(self, seat: int | None = None) -> ViewT:
        """What a seat may know; by default the seat whose turn it is. A view never changes."""

    def refusal(self, move: str) -> str | None:
        """Why the move may not be made now, as a sentence for the player; None if it may."""

    def play(self, move: str) -> Sequence[EventT]:
        """Make a move, and return what happened, in order. Each event carries its view.

        Raises IllegalMove, and changes nothing, if the move is refused.
        """

    def final_views(self) -> Mapping[int, ViewT]:
        """How the last round ended, for each seat that had a part in it."""

    def history_line(self, names: Sequence[str]) -> JsonObject:
        """The last round as a line of the history file. The names are by seat."""

    def checkpoint(self) -> JsonObject | None:
        """The data from which the game can be resumed, with its ``seed``. It is None while a round is open."""

    def void(self) -> None:
        """Let a round pass unplayed, and go on to cards that nobody has seen."""


def bet_in(move: str) -> int | None:
    """The dollars in a move like ``bet 100``; None for any other move."""
    verb, _, amount = str(move).partition(" ")
    return int(amount) if verb == BET and amount.removeprefix("-").isdecimal() else None
