"""One bot playing round after round by itself: what a game is asked to do, and what it writes down."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from blackjack.codec import JsonObject
from blackjack.lab.bots import Bot

if TYPE_CHECKING:
    from blackjack.lab.batches import SharedWork


class BotRun(NamedTuple):
    """Play ``rounds`` from the seed and go on to the end of that shoe, but never past ``most_rounds``.

    With a ``bank_cents`` it is a sitting, which also ends at the goal or when the money runs out.
    """

    seed: int
    rounds: int
    most_rounds: int
    raw: bool = True  # the luck and the value given up are not to be worked out
    bank_cents: int = 0
    goal_cents: int = 0
    history_name: str = ""  # if the rounds are to be written down, the name of the bot's seat


@dataclass
class Log:
    """Each list but ``cuts`` gains an item as each round ends, or stays empty if the game has no such figure."""

    nets: list[int] = field(default_factory=list)  # in cents
    bets: list[int] = field(default_factory=list)  # the opening bets, in dollars
    cuts: list[int] = field(default_factory=list)  # how many rounds had been played at each shuffle
    given_up: list[float] = field(default_factory=list)  # what the bot's choice was worth less than the best, in bets
    luck: list[float] = field(default_factory=list)  # the luck within the round, in cents; its mean is exactly zero
    later_luck: list[float] = field(default_factory=list)  # the same, for what the round did to those after it
    counts: list[int] = field(default_factory=list)  # the true count before the round
    history: list[bytes] = field(default_factory=list)  # the history's line, ``packed``, with the bot's seat first


class SoloTable(ABC):
    """A game with its rules chosen. It is sent to the workers, so it must be possible to pickle it."""

    weighs_luck = False  # whether ``play`` fills in ``Log.luck``
    least_stdev = 0.0  # of a round, in bets, if it comes from a prize so rare that a run may not see it
    history_columns: Sequence[str] = ()  # of a round's own fields as CSV; none if ``play`` leaves ``Log.history`` empty

    @abstractmethod
    def title(self) -> str:
        """One line that says what is played."""

    @abstractmethod
    def smallest_stake_cents(self) -> int: ...

    @abstractmethod
    def play(self, bot: Bot, run: BotRun, log: Log) -> None: ...

    def most_rounds_in_a_shoe(self) -> int:
        return 1

    def net_from_bank(self, net_cents: int, bet: int, bank_cents: int) -> int:
        """What a round that was played with ample money would have won from this bank, which may not cover the bet."""
        step = self.smallest_stake_cents()
        return net_cents * min(100 * bet, bank_cents // step * step) // (100 * bet)

    def flags(self) -> list[str]:
        """The game's own flags that give this table."""
        return []

    def bot_flags(self, bot: str) -> list[str]:
        """The flags that give the bot of this name."""
        return ["--bot", bot]

    def json_fields(self) -> JsonObject:
        """What the report's JSON says about the table, such as its ``rules``."""
        return {}

    def shared_work(self, bots: Sequence[str]) -> Sequence[SharedWork]:
        return ()
