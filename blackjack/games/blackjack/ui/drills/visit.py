"""The drills, opened from a game that is running."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING

from blackjack.games.blackjack.ui.drills.training import Exercise, Training
from blackjack.rules import Rules
from blackjack.saves.profile import Profile
from blackjack.ui.record import Visit

if TYPE_CHECKING:
    from blackjack.ui.screens.console import Console


class DrillsVisit(Visit):
    """Under these ``rules``, or else those of the player's own table. A practice game saves no progress."""

    def __init__(self, profile: Profile, exercise: Exercise, rules: Rules | None = None) -> None:
        self._profile, self._exercise, self._rules = profile, exercise, rules

    def on_screen(self, console: Console) -> None:
        from blackjack.games.blackjack.ui.drills.screen import TrainScreen

        with self._training() as training:
            TrainScreen(console, training, self._exercise, can_go_back=True).run()

    def in_lines(self) -> None:
        from blackjack.games.blackjack.ui.drills.lines import TrainLines

        with self._training() as training:
            TrainLines(training, self._exercise, can_go_back=True).run()

    @contextmanager
    def _training(self) -> Iterator[Training]:
        profile = self._profile
        rules = self._rules or profile.settings.table
        training = Training(rules, profile.record, seed=profile.memory.rounds if profile.practice else None)
        with closing(training.file):
            yield training
