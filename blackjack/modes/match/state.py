"""All that there is to a match between two hands."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from blackjack.codec import JsonObject
from blackjack.core.player import Player, Seat
from blackjack.modes.match.engine import CHIPS, Match
from blackjack.rules import Rules


@dataclass(repr=False, eq=False)
class WatchedPlayer(Player):
    """A seat that the match treats as a person's, while a bot gives the answers. It is never saved."""

    spec: str = ""  # the bot's


@dataclass
class MatchState:
    seed: int
    rules: Rules
    players: list[Player]
    trail: list[list[int]]  # everyone's chips after each hand, in cents
    rivals_drawn: bool = False  # by the seed, so that playing again draws others
    bets: JsonObject = field(default_factory=dict)  # by the hand's number; read these through ``bets_on``

    def __post_init__(self) -> None:
        if all(player.bot for player in self.players):
            raise ValueError("a match needs a person")

    @property
    def seats(self) -> list[Seat]:
        return [Seat(player.name, player.bot) for player in self.players]

    def bets_on(self, hand: int) -> list[int]:
        """By seat, in dollars, with 0 for a seat that was out.

        It is empty for a hand that was void, that an earlier release played, or whose bets are damaged in the save.
        """
        bets = self.bets.get(str(hand))
        if isinstance(bets, list) and len(bets) == len(self.players) and 0 < hand <= len(self.trail):
            before = self.trail[hand - 2] if hand > 1 else [100 * CHIPS] * len(bets)
            if all(type(bet) is int and 0 <= 100 * bet <= chips for bet, chips in zip(bets, before, strict=True)):
                return bets
        return []

    def best_person(self, match: Match) -> int:
        """The seat of the person who is doing best in this match."""
        return next(seat for seat in match.ranking() if not self.players[seat].bot)

    def start(self, cards: str = "", tells_steps: bool = False) -> Match:
        """The match at the start of its next hand. Raises ValueError if there can be no such match."""
        match = Match(self.rules, len(self.players), self.seed, cards, self.trail, tells_steps)
        match.bets = {**self.bets}
        for player, chips in zip(self.players, match.trail[-1], strict=True):
            player.bank_cents = chips
        return match


def new_state(rules: Rules, seats: Sequence[Seat], seed: int, rivals_drawn: bool = False) -> MatchState:
    return MatchState(seed, rules, [Player(name, 100 * CHIPS, bot) for name, bot in seats], [], rivals_drawn)
