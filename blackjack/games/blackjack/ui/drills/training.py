"""The state of the drills: the progress, its file, and the mistakes brought over from the table."""

from __future__ import annotations

from enum import Enum
from functools import partial
from random import Random

from blackjack.cards import Card
from blackjack.core import codec
from blackjack.games.blackjack.coach import drills
from blackjack.games.blackjack.coach.drills import Progress
from blackjack.games.blackjack.engine.rules import Rules
from blackjack.games.blackjack.engine.view import View
from blackjack.saves.profile import Profile
from blackjack.saves.store import Store


class Drill(Enum):
    """The values are the names used on the command line."""

    STRATEGY = "strategy"
    COUNT = "count"


class LeaveDrills(Exception):
    """Raised when the player asks to go back to the game that the drills were opened from."""


class SwitchDrill(Exception):
    """Raised when the player asks for a drill, to abandon the current question."""

    def __init__(self, drill: Drill) -> None:
        super().__init__(drill)
        self.drill = drill


def progress_file() -> Store:
    return Store("training")


class Training:
    """Chooses the questions and records the answers.

    Progress has a file of its own, so that the drills can run while a game is open. With a seed, nothing is saved.
    """

    def __init__(self, rules: Rules, table_mistakes: dict[str, int], seed: int | None = None) -> None:
        self.rules = rules
        self.file = progress_file()
        self.practice = seed is not None
        saved = None if self.practice else self.file.open(partial(codec.decode, Progress))
        self.progress = saved or Progress()
        self.progress.take_in(table_mistakes)
        self._random = Random(seed)
        self._last_hand_name = ""

    def next_hand(self) -> View:
        view = drills.flash_hand(self.rules, self.progress, self._random, self._last_hand_name)
        self._last_hand_name = drills.hand_name(view)
        return view

    def next_count(self) -> tuple[list[Card], int]:
        return drills.count_run(self._random)

    def mark(self, view: View, right: bool) -> None:
        self.progress.mark(view, right)
        self.file.write(codec.encode(self.progress))

    def mark_count(self, right: bool, seconds: float) -> None:
        self.progress.mark_count(right, seconds)
        self.file.write(codec.encode(self.progress))

    def take_notices(self) -> str:
        notices = self.file.notices
        self.file.notices = []
        return " ".join(notices)


def training_for(profile: Profile, rules: Rules) -> Training:
    """The drills for a game that is running. They save nothing if it is a practice game."""
    return Training(rules, profile.record.mistakes, seed=profile.memory.rounds if profile.practice else None)
