"""The quest's part of the save."""

from dataclasses import dataclass, field

from blackjack.codec import JsonObject
from blackjack.core.player import Player

PART = "quest"


@dataclass(repr=False, eq=False)
class OpenRound:
    """What has been done in a round that is not over."""

    stakes: list[int | None]  # by seat, in dollars
    moves: list[str]


@dataclass(repr=False, eq=False)
class SavedGame:
    """One card game as it stood before its open round, and that round if there is one."""

    state: JsonObject
    round: object = None  # an OpenRound, which is checked by playing it again


@dataclass(repr=False, eq=False)
class SavedQuest:
    """The sitting, and each of its card games by name."""

    players: list[Player] = field(default_factory=list)
    away: list[Player] = field(default_factory=list)  # they have left the table, and their banks wait for them
    rounds: int = 0
    winner: int | None = None  # a place in players + away
    games: dict[str, SavedGame] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if self.winner is not None and self.winner >= len(self.players + self.away):
            raise ValueError("the winner is not among the players")
