"""Someone with a bank: a person or a bot."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from blackjack import cast
from blackjack.codec import SignedInt
from blackjack.errors import IllegalMove
from blackjack.game import Stake
from blackjack.money import milestones
from blackjack.rules import MOST_SEATS
from blackjack.words.phrases import LONGEST_NAME, read_names

_RECENT = 5


@dataclass(repr=False, eq=False)
class Player:
    """While a round is open, ``bank_cents`` stays as it was when the round began."""

    name: str
    bank_cents: int
    bot: str = ""
    stakes: dict[str, int] = field(default_factory=dict)  # the last of each kind, in dollars
    loans: int = 0
    recent: str = ""  # W, L or P for each of the last few rounds
    last_net_cents: SignedInt = 0
    watching: bool = False  # broke, and turned down the loan
    peak_cents: int = 0  # the most in this sitting, before the last round

    def __post_init__(self) -> None:
        if read_names(self.name) != (self.name,) or self.recent.strip("WLP"):
            raise ValueError("a player's name or results are wrong")

    def next_stake(self, stake: Stake) -> int:
        """The player's last stake, or the nearest that the table and the bank allow."""
        return min(max(self.stakes.get(stake.name, stake.first), stake.least), stake.most(self.bank_cents))

    def set_stake(self, stake: Stake, amount: int) -> None:
        """Raises IllegalMove with the reason, if the amount may not be played."""
        if reason := stake.refusal(amount, self.bank_cents):
            raise IllegalMove(reason)
        self.stakes[stake.name] = amount

    def milestone(self, goal: int) -> int:
        """The milestone, in dollars, that the last round took this bank to for the first time; or 0."""
        passed = [mark for mark in milestones(goal) if self.peak_cents < 100 * mark <= self.bank_cents]
        return passed[-1] if passed and self.peak_cents else 0

    def is_broke(self, stake: Stake) -> bool:
        return self.bank_cents < stake.least_cents

    def settle(self, net_cents: int) -> None:
        self.peak_cents = max(self.peak_cents, self.bank_cents)
        self.bank_cents += net_cents
        self.last_net_cents = net_cents
        mark = "W" if net_cents > 0 else "L"
        self.recent = (self.recent + (mark if net_cents else "P"))[-_RECENT:]

    def borrow(self, dollars: int) -> None:
        self.bank_cents += dollars * 100
        self.stakes.clear()
        self.loans += 1


class Seat(NamedTuple):
    name: str
    bot: str  # empty for a person


def name_seats(people: Sequence[str], bots: Sequence[str], characters: Mapping[str, str]) -> list[Seat]:
    """A seat for each person and then each bot, with no two names alike.

    A built-in bot takes its character's name. ``characters`` has the name in the cast for each such bot.
    """
    seats = [Seat(name, "") for name in people]
    for bot in bots:
        name = cast.load(characters[bot]).name if bot in characters else _name_from_spec(bot)
        taken = {seat.name.casefold() for seat in seats}
        numbered = (name, *(f"{name} {number}" for number in range(2, MOST_SEATS + 1)))
        seats.append(Seat(next(free for free in numbered if free.casefold() not in taken), bot))
    return seats


def _name_from_spec(bot: str) -> str:
    """A user's bot is named after its class, its file or the last word of its command."""
    last_word = bot.rpartition(" " if bot.startswith("exec:") else ":")[2].removeprefix("exec:")
    stem = os.path.splitext(os.path.basename(last_word.strip("\"'")))[0]
    return ("".join(read_names(stem)) or "Bot")[:LONGEST_NAME]


def seats_for_bots(specs: Sequence[str], characters: Mapping[str, str]) -> list[Seat]:
    """Each name begins with a capital, as it begins many sentences."""
    seats = name_seats((), specs, characters)
    return [Seat(name[0].upper()[0] + name[1:].rstrip(), spec) for name, spec in seats]
