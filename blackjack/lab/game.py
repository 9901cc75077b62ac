"""All that the lab knows of a game or a mode."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from enum import Enum
from typing import TYPE_CHECKING, NamedTuple

from blackjack.lab.bots import Bot, BotInterface

if TYPE_CHECKING:  # a bot at a table needs none of the simulator
    from argparse import Namespace

    from blackjack.flags import Parser
    from blackjack.lab.batches import Run
    from blackjack.lab.runner import Runner

# Pieces of text, each with the ink in which the front end prints it.
StyledLine = Sequence[tuple[str, Enum]]


class Keywords(NamedTuple):
    """The arguments of the public ``simulate`` whose meaning depends on the game."""

    size: int
    rules: object
    within: float
    company: int
    by_count: bool
    bank: int
    rung: int

    def refuse_table_options(self, game: str) -> None:
        if self.within or self.by_count or self.company:
            raise ValueError(f"within, by_count and company are not for {game}")


class LabGame(BotInterface, ABC):
    """A subclass keeps no state, and is defined at the top of a module, so that it can be sent to a worker."""

    default_bots: tuple[str, ...]
    # Each function adds some flags to ``blackjack simulate``. Games that list the same function share its flags,
    # and every other game refuses them.
    flag_groups: Sequence[Callable[[Parser], None]]

    @abstractmethod
    def runner_from_flags(self, run: Run, flags: Namespace) -> Runner:
        """Raises UsageError."""

    @abstractmethod
    def runner_from_keywords(self, run: Run, keywords: Keywords) -> Runner:
        """Raises ValueError."""

    @abstractmethod
    def report_lines(self, runner: Runner) -> Sequence[StyledLine]:
        """The report of one of this game's runners, for the terminal."""

    # The rest is needed only by a game in which bots sit beside people.

    def seated_bet(self, bot: Bot, view: object) -> int:
        """Ask a bot for its bet. Raises IllegalMove if the answer is not allowed."""
        raise NotImplementedError(f"{self.name} seats no bots")

    def seated_move(self, bot: Bot, view: object) -> str:
        """Ask a bot for its move. Raises IllegalMove if the answer is not allowed."""
        raise NotImplementedError(f"{self.name} seats no bots")

    def passive_move(self, view: object) -> str:
        """The move that is made for a bot that has failed."""
        raise NotImplementedError(f"{self.name} seats no bots")
