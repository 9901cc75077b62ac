"""All that there is to a match between two hands."""

from collections.abc import Sequence
from dataclasses import dataclass

from blackjack.core.player import Player, Seat
from blackjack.games.blackjack.engine.rules import Rules
from blackjack.modes.match.engine import CHIPS, Match


@dataclass
class MatchState:
    seed: int
    rules: Rules
    players: list[Player]
    trail: list[list[int]]  # everyone's chips after each hand, in cents
    rivals_drawn: bool = False  # by the seed, so that playing again draws others

    def __post_init__(self) -> None:
        if all(player.bot for player in self.players):
            raise ValueError("a match needs a person")

    @property
    def seats(self) -> list[Seat]:
        return [Seat(player.name, player.bot) for player in self.players]

    def start(self, cards: str = "") -> Match:
        """The match at the start of its next hand. Raises ValueError if there can be no such match."""
        match = Match(self.rules, len(self.players), self.seed, cards, self.trail)
        for player, chips in zip(self.players, match.trail[-1], strict=True):
            player.bank_cents = chips
        return match


def new_state(rules: Rules, seats: Sequence[Seat], seed: int, rivals_drawn: bool = False) -> MatchState:
    return MatchState(seed, rules, [Player(name, 100 * CHIPS, bot) for name, bot in seats], [], rivals_drawn)
