"""One game within a sitting: its play, and what the save keeps of it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from blackjack.core import codec
from blackjack.core.game import Game, Play, Step
from blackjack.sitting.player import Player
from blackjack.sitting.save import Kept


@dataclass
class _Round:
    stakes: list[int | None]  # by seat, in dollars
    moves: list[str]


class Pit:
    """It goes on from what was ``kept``, or else starts afresh. ``trouble`` says what of that could not be used."""

    def __init__(self, game: Game, kept: Kept | None, banks_cents: Sequence[int], start: Callable[[], Play]) -> None:
        self.game = game
        self.trouble = ""
        self.replayed = False  # the kept round has come to its end, and has yet to be paid
        self._banks = banks_cents
        self._stakes: Sequence[int | None] | None = None  # of the open round
        self._own_cards = False  # the save does not know them
        self.play = self._resume(kept) or start()
        if self._stakes is None:
            self.state = self.play.snapshot()

    @property
    def kept(self) -> Kept:
        if self._stakes is None:
            return Kept(self.state)
        return Kept(
            self.state, {"stakes": self._stakes, "moves": self.play.moves if self.play.turn is not None else []}
        )

    @property
    def own_players(self) -> list[Player]:
        """Of a game with chips of its own."""
        players: list[Player] = self.play.players  # type: ignore[attr-defined]
        return players

    def arrange(self, banks_cents: Sequence[int], rules: Any) -> None:
        self.play.arrange(banks_cents, rules)
        self.replayed = False
        self._banks, self._stakes, self.state = banks_cents, None, self.play.snapshot()

    def deal(self, stakes: Sequence[int | None], save: Callable[[], bool]) -> list[Step]:
        """The stakes are saved first. If they cannot be, the cards that the save has coming are left for it."""
        self._stakes = stakes
        if save():
            self._own_cards = False
        elif not self._own_cards:
            self.play = self.game.start(self.play.rules, None, "")
            self.arrange(self._banks, self.play.rules)
            self._own_cards, self._stakes = True, stakes
        return self.play.deal(stakes)

    def _resume(self, kept: Kept | None) -> Play | None:
        if kept is None:
            return None
        try:
            play = self.game.resume(kept.state)
        except (ValueError, LookupError):
            void = ", so its open round is void" if kept.round else ""
            self.trouble = f"The saved {self.game.name} game is damaged{void}. The banks and the record stand."
            return None
        try:
            if kept.round is not None:
                self._replay(play, codec.decode(_Round, kept.round))
                self.state = kept.state
        except (ValueError, LookupError):
            self.trouble = "The open round cannot be played again, so it is void. The banks and the record stand."
            return None  # and its cards have been seen
        return play

    def _replay(self, play: Play, left: _Round) -> None:
        play.arrange(self._banks, play.rules)
        play.deal(left.stakes)
        for move in left.moves:
            play.act(move)
        self._stakes, self.replayed = left.stakes, play.turn is None
