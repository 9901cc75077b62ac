"""A spell of drills: the progress, its file, and the mistakes brought over from the table."""

from __future__ import annotations

from functools import partial
from random import Random

from blackjack.cards import Card
from blackjack.core import codec
from blackjack.games.blackjack.coach import drills
from blackjack.games.blackjack.coach.drills import Progress
from blackjack.games.blackjack.engine.rules import Rules
from blackjack.games.blackjack.engine.view import View
from blackjack.saves.store import Store


class Training:
    """It has a file of its own, so that one can drill while a game is open. A seeded spell keeps nothing."""

    def __init__(self, rules: Rules, table_mistakes: dict[str, int], seed: int | None = None) -> None:
        self.rules = rules
        self.file = Store("training")
        self.practice = seed is not None
        self.progress = (None if self.practice else self.file.open(partial(codec.decode, Progress))) or Progress()
        self.progress.take_in(table_mistakes)
        self._chooser = Random(seed)
        self._last = ""

    def next_hand(self) -> View:
        view = drills.flash_hand(self.rules, self.progress, self._chooser, self._last)
        self._last = drills.hand_name(view)
        return view

    def next_count(self) -> tuple[list[Card], int]:
        return drills.count_run(self._chooser)

    def mark(self, view: View, right: bool) -> None:
        self.progress.mark(view, right)
        self.file.write(codec.encode(self.progress))

    def mark_count(self, right: bool, seconds: float) -> None:
        self.progress.mark_count(right, seconds)
        self.file.write(codec.encode(self.progress))

    def take_notices(self) -> str:
        notices, self.file.notices = self.file.notices, []
        return " ".join(notices)
