"""The state of the drills: the progress, its file, and the mistakes brought over from the table."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from enum import Enum
from functools import partial
from random import Random
from typing import NamedTuple

from blackjack import codec
from blackjack.cards import Card
from blackjack.coach import drills, strategy
from blackjack.coach.count import why_not_count
from blackjack.coach.drills import INDICES, TRUE_COUNT, HandQuestion, Progress, Tray
from blackjack.coach.indices import Index, index_name, index_play
from blackjack.coach.skills import Leak, dearest
from blackjack.rules import Rules
from blackjack.saves.record import Record
from blackjack.saves.store import Damaged, Store, TooNew

LEAKS = "leaks"
ONLY = (*strategy.KINDS, LEAKS)


class Drill(Enum):
    """The values are the names used on the command line."""

    STRATEGY = "strategy"
    COUNT = "count"
    TRUE = "true"
    INDICES = "indices"


class Exercise(NamedTuple):
    """A drill, which may be narrowed to one of ``ONLY``."""

    drill: Drill = Drill.STRATEGY
    only: str = ""

    @property
    def needs_indices(self) -> bool:
        return self.drill is Drill.INDICES and self.only != LEAKS


class LeaveDrills(Exception):
    """Raised when the player asks to go back to the game that the drills were opened from."""


class SwitchDrill(Exception):
    """Raised to abandon the current question for another exercise. There is a ``reason`` if the player did not ask."""

    def __init__(self, exercise: Exercise, reason: str = "") -> None:
        super().__init__(exercise, reason)
        self.exercise, self.reason = exercise, reason


def progress_file() -> Store:
    return Store("training")


def saved_progress() -> Progress:
    """For showing. It takes no lock, and a file that cannot be read is left for the drills to deal with."""
    with suppress(Damaged, TooNew, OSError):
        return progress_file().peek(partial(codec.decode, Progress)) or Progress()
    return Progress()


class Training:
    """Chooses the questions and records the answers.

    Progress has a file of its own, so that the drills can run while a game is open. With a seed, nothing is saved.
    """

    def __init__(self, rules: Rules, record: Record, seed: int | None = None) -> None:
        self.rules, self.record = rules, record
        self.file = progress_file()
        self.practice = seed is not None
        saved = None if self.practice else self.file.open(partial(codec.decode, Progress))
        self.progress = saved or Progress()
        self.progress.take_in(record.mistakes)
        self.indices: Sequence[Index] | None = None  # by worth; the front end works them out before they are needed
        self._random = Random(seed)
        self._last_name = ""
        self._hands_asked = 0
        self._leak_drill = Drill.STRATEGY

    def why_not(self, exercise: Exercise) -> str:
        """Why this cannot be drilled, as a clause in lower case; empty if it can."""
        if exercise.drill in (Drill.TRUE, Drill.INDICES) and (reason := why_not_count(self.rules)):
            return reason
        if exercise.only == LEAKS and not self._leaks():
            return "your record has no leaks to drill; they come from your next mistakes at the table"
        return strategy.why_no_such_hands(self.rules, exercise.only)

    def next_hand(self, exercise: Exercise) -> HandQuestion:
        """Raises SwitchDrill if there turns out to be nothing to ask."""
        self._hands_asked += 1
        if exercise.only == LEAKS:
            leaks = self._leaks()
            question = self._leak_question(leaks[(self._hands_asked - 1) % len(leaks)])
            self._leak_drill = Drill.INDICES if question.tests else Drill.STRATEGY
            return question
        if exercise.drill is Drill.INDICES:
            return self._index_question(exercise.only)
        progress, last = self.progress, self._last_name
        return HandQuestion(
            drills.flash_hand(self.rules, progress, self._random, last, exercise.only, self._hands_asked)
        )

    def scored_as(self, exercise: Exercise) -> Drill:
        """The drill whose score the latest question goes to. A leak may be one of strategy or of an index."""
        return self._leak_drill if exercise.only == LEAKS else exercise.drill

    def next_count(self) -> tuple[list[Card], int]:
        return drills.count_run(self._random)

    def next_tray(self) -> Tray:
        return drills.random_tray(self.rules, self._random)

    def mark_hand(self, question: HandQuestion, exercise: Exercise, right: bool) -> None:
        if question.tests:
            self._last_name = index_name(question.tests)
            self.progress.mark_index(self._last_name, right)
        else:
            self._last_name = drills.hand_name(question.view)
            kind = exercise.only if exercise.only in strategy.KINDS else strategy.kind_of(question.view)
            self.progress.mark_hand(self._last_name, kind, right)
        self._save()

    def mark_count(self, right: bool, seconds: float) -> None:
        self.progress.mark_count(right, seconds)
        self._save()

    def mark_tray(self, right: bool) -> None:
        self.progress.mark_skill(TRUE_COUNT, right)
        self._save()

    def take_notices(self) -> str:
        notices = self.file.notices
        self.file.notices = []
        return " ".join(notices)

    def _save(self) -> None:
        self.file.write(codec.encode(self.progress))

    def _index_question(self, kind: str) -> HandQuestion:
        wanted = [index for index in self.indices or () if drills.index_is_of_kind(index, kind)]
        question = drills.index_question(self.rules, wanted, self.progress, self._random, self._last_name)
        if question is None:
            raise SwitchDrill(Exercise(only=kind), "These hands have no index at this table, so play the chart.")
        return question

    def _leaks(self) -> list[Leak]:
        """Those of the dearest that can come up under these rules."""
        leaks = dearest(self.record.leaks).values()
        return [leak for leak in leaks if drills.named_hand(self.rules, leak.hand, Random(0))]

    def _leak_question(self, leak: Leak) -> HandQuestion:
        view = drills.named_hand(self.rules, leak.hand, self._random)
        assert view is not None
        by_index = leak.skill == INDICES and not why_not_count(self.rules)
        index = index_play(view, leak.true_count).decided_by if by_index else None
        return (index and drills.at_a_count(view, index, self._random)) or HandQuestion(view)
