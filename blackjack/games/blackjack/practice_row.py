"""The drills in the list of games."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from typing import TYPE_CHECKING

from blackjack.cards import Card
from blackjack.core import codec
from blackjack.games.blackjack.coach.drills import Progress
from blackjack.games.blackjack.rulebook import RULEBOOK
from blackjack.games.blackjack.ui.drills.training import Drill, Training, progress_file, training_for
from blackjack.saves.profile import Profile
from blackjack.saves.store import Damaged, TooNew
from blackjack.ui.game_row import Emblem, GameRow, Visit

if TYPE_CHECKING:
    from blackjack.ui.screens.console import Console


def practice_row(profile: Profile) -> GameRow:
    return GameRow(
        "practice",
        "PRACTICE",
        "Strategy and counting drills.",
        "no score is kept" if profile.practice else _standing(),
        prompt="Drill for as long as you like, with nothing at stake.",
        verb="practise",
        visit=_Drills(profile),
        emblem=Emblem(cards=(Card(10, "S"), Card(6, "D"), None)),
    )


def _standing() -> str:
    progress = None
    with suppress(Damaged, TooNew, OSError):  # the drills themselves deal with those
        progress = progress_file().peek(partial(codec.decode, Progress))
    if not (progress and (asked := progress.answered + progress.counts)):
        return "not tried yet"
    share = f"{100 * (progress.right + progress.counts_right) // asked}% right"
    return f"{share}, {len(progress.due)} to review" if progress.due else share


class _Drills(Visit):
    """Under the rules of the player's own table."""

    def __init__(self, profile: Profile) -> None:
        self._profile = profile

    def on_screen(self, console: Console) -> None:
        from blackjack.games.blackjack.ui.drills.screen import TrainScreen

        with self._training() as training:
            TrainScreen(console, training, Drill.STRATEGY, can_go_back=True).run()

    def in_lines(self) -> None:
        from blackjack.games.blackjack.ui.drills import lines

        with self._training() as training:
            lines.run(training, Drill.STRATEGY, can_go_back=True)

    @contextmanager
    def _training(self) -> Iterator[Training]:
        training = training_for(self._profile, RULEBOOK.chosen(self._profile.settings.rules))
        with closing(training.file):
            yield training
