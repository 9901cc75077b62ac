"""What the card games have in common: stakes, the result of a round, and a game's rules in action."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, Protocol

from blackjack.codec import JsonObject
from blackjack.money import read_bet, read_dollars

# What happened after one deal or one move, in order. Only the screens of the game that made them look inside.
Steps = Sequence[object]


class Stake(NamedTuple):
    """What a player puts up before a round, in dollars: a bet, or the size of a machine's coin."""

    name: str
    first: int
    least: int
    steps: tuple[int, ...]  # for the arrow keys
    refusal: Callable[[int, int], str | None]  # given an amount and a bank in cents, why it may not be played
    times: int = 1  # a round costs this many times the amount
    limit: int = 0  # the most at this table; 0 if there is no limit
    takes_words: bool = False  # it may be typed as all, half or 2k

    def read(self, text: str, last: int, bank_cents: int) -> int:
        """The amount that a player typed. Raises ValueError. ``half`` never gives less than the smallest stake."""
        if self.takes_words:
            return read_bet(text, max(last, 2 * self.least), self.most(bank_cents))
        return read_dollars(text)

    def most(self, bank_cents: int) -> int:
        return min(bank_cents // (100 * self.times), self.limit or bank_cents)

    @property
    def least_cents(self) -> int:
        """The cost of the cheapest round. A player with less is broke."""
        return 100 * self.times * self.least


class SeatResult(NamedTuple):
    """How a round ended for one seat."""

    seat: int
    net_cents: int
    hands: Sequence[int]  # the net of each hand, in cents
    counts: Mapping[str, int] = {}  # added to the game's own page of the record


class RoundResult(NamedTuple):
    seats: Sequence[SeatResult]
    history: JsonObject  # its line in the --history file


class Play(Protocol):
    """One card game being played. An open round is saved as the snapshot from before it, its stakes and its moves."""

    moves: list[str]  # of the open round

    @property
    def turn(self) -> int | None:
        """The seat that has to decide; None between rounds."""

    @property
    def stake(self) -> Stake: ...

    def follows(self, rules: Mapping[str, object]) -> bool:
        """Whether it is being played by the chosen rules, which are given by game."""
        return True

    def use_rules(self, rules: Mapping[str, object]) -> None:
        """Between rounds, change to the chosen rules."""
        return

    def seat(self, banks_cents: Sequence[int]) -> None:
        """Between rounds, seat players with these banks."""

    def deal(self, stakes: Sequence[int | None]) -> Steps:
        """Begin a round. A seat whose stake is None sits it out."""

    def act(self, move: str) -> Steps:
        """Raises ValueError, and changes nothing, if the move is not legal."""

    def view(self, seat: int | None = None) -> object:
        """What a seat may know; by default the seat whose turn it is."""

    def result(self, names: Sequence[str]) -> RoundResult:
        """How the round ended. If it is still open, all that is at stake counts as lost."""

    def abandon(self) -> None:
        """Drop any open round, and go on to cards that nobody has seen."""

    def snapshot(self) -> JsonObject:
        """Between rounds, the data from which the game can be resumed."""
