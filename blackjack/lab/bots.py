"""What a bot is, and what a game must tell the lab so that its bots can be loaded and spoken to."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from numbers import Real
from typing import Any, Protocol

# The bank of a bot that is never to run out of money.
AMPLE_BANK_CENTS = 10**11


class Bot(Protocol):
    """A bot may also have ``bet``, ``on_settle`` and other methods, which ``optional_method`` finds."""

    def play(self, view: Any, /) -> Any: ...


def optional_method(bot: Bot, name: str) -> Callable[..., Any] | None:
    return getattr(bot, name, None)


class BotInterface:
    """How one game's bots are found, and how its views are shown. A view is of the game's own type."""

    name: str
    built_in: Mapping[str, Callable[[int], Bot]]  # each makes a bot from a seed
    # By a file name's extension, the function that reads such a file as a bot. It raises ValueError.
    file_readers: Mapping[str, Callable[[str], Bot]] = {}

    def __repr__(self) -> str:
        return f"<the game {self.name}>"

    def describe(self, method: str, view: object) -> str:
        """For a replay, a line about the view that one of a bot's methods was given."""
        return str(view)

    def view_json(self, view: object) -> str:
        """The view as an ``exec:`` bot gets it."""
        raise NotImplementedError(f"{self.name} cannot be played by an exec: bot")

    def read_answer(self, question: str, answer: str, view: object) -> object:
        """An ``exec:`` bot's line, as a Python bot would have returned it. Raises ValueError."""
        raise NotImplementedError(f"{self.name} cannot be played by an exec: bot")

    def adapt_program(self, program: Bot) -> Bot:
        """A game that has more to do than put each question in turn returns a bot that stands in for the Program."""
        return program


def is_bet(answer: str) -> bool:
    return re.fullmatch(r"-?[0-9]{1,15}(\.0*)?", answer) is not None


def read_bet(answer: str) -> int:
    """An ``exec:`` bot's bet. Raises ValueError."""
    if not is_bet(answer):
        raise ValueError("A bet is a whole number of dollars.")
    return int(answer.partition(".")[0])


def whole_number(bet: object) -> int | None:
    """25, 25.0 and NumPy's 25 as a plain 25. None for anything that is not a whole number."""
    if type(bet) is int:
        return bet
    if isinstance(bet, Real) and not isinstance(bet, bool) and float(bet).is_integer():
        return int(float(bet))
    return None
