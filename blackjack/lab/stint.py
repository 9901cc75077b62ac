"""What the lab needs of a game's bots, and what it gets back from a stint of their play."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from numbers import Real
from typing import Any, NamedTuple

DEEP_POCKETS = 10**11  # cents; topped up whenever half is gone


class Stint(NamedTuple):
    """So many rounds from one seed; with a ``bank_cents``, fewer if it reaches the goal or runs out."""

    rules: Any
    seed: int
    rounds: int
    bank_cents: int = 0
    goal_cents: int = 0
    company: int = 0  # others at the table
    by_count: bool = False


@dataclass
class Log:
    """What happened, filled in as it does, so that a failure can be placed."""

    nets: list[int] = field(default_factory=list)  # cents, by round
    bets: list[int] = field(default_factory=list)  # first bets in dollars, by round
    cuts: list[int] = field(default_factory=list)  # the rounds played when each shuffle came
    given_up: list[float] = field(default_factory=list)  # by decision, in bets, where the game can afford to say
    luck: list[float] = field(default_factory=list)  # cents, by round, likewise; its mean is exactly zero
    later_luck: list[float] = field(default_factory=list)  # the same, for what a round did to those after it
    counts: list[int] = field(default_factory=list)  # the true count before each round, if it was asked for


def read_amount(answer: str) -> int:
    """A program's bet. Raises ValueError."""
    if not re.fullmatch(r"-?[0-9]{1,15}(\.0*)?", answer):
        raise ValueError("A bet is a whole number of dollars.")
    return int(answer.partition(".")[0])


def as_int(bet: Any) -> Any:
    """25.0 and NumPy's 25 as a plain 25. Anything odd is left for the table to refuse."""
    whole = type(bet) is not bool and isinstance(bet, Real) and float(bet).is_integer()
    return int(bet) if whole else bet


def within(bet: Any, bank_cents: int) -> Any:
    """A bet, or the bank if that is less, as for a person."""
    bet = as_int(bet)
    return min(bet, bank_cents // 100) if type(bet) is int else bet


class Seated(NamedTuple):
    """How a bot is asked when it sits beside people. The first two raise IllegalMove for a bad answer."""

    bet: Callable[[Any, Any], int]
    move: Callable[[Any, Any], str]
    passive: Callable[[Any], str]  # the move of one that has failed


class Wire(NamedTuple):
    """How a game speaks to a program."""

    game: str
    show: Callable[[Any], str]  # a view, as JSON
    read: Callable[[str, str, Any], Any]  # from the question, the answer and the view; raises ValueError


class SeatFailed(Exception):
    """In a contest, the bot in the seat that it names raised the exception that is its cause, or broke the rules."""
