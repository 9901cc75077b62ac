"""The question for the running count that is put between rounds, for a player who has asked for it."""

from __future__ import annotations

from random import Random

from blackjack.coach.count import count_of, why_not_count
from blackjack.coach.drills import COUNT_AT_TABLE
from blackjack.games.blackjack.ui.count_entry import count_verdict
from blackjack.saves.profile import Profile
from blackjack.view import View
from blackjack.words.table import signed_count


class CountCheck:
    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self._random = Random(profile.options.seed)
        self._every = 0  # the option, as it was when last looked at
        self._due_round = 0
        self._said_why_not = False

    def news(self, view: View) -> str:
        """Take up any change to the option, and return what the player must be told of it, or else nothing.

        That is the count so far, or why there is none at this table. Call it before every bet and move.
        """
        settings = self._profile.settings
        if reason := why_not_count(view.rules):
            is_new = not self._said_why_not and (settings.check_count or settings.mark_by == "indices")
            self._said_why_not |= bool(is_new)
            return f"{reason.capitalize()}." if is_new else ""
        was_on, changed = bool(self._every), self._every != settings.check_count
        if changed:
            self._every = settings.check_count
            self._plan_next()
        if not changed or was_on or _is_shuffled(view):
            return ""
        return f"The running count is {signed_count(count_of(view).running)}. Carry it on from here."

    def is_due(self, view: View) -> bool:
        """Between rounds. Just after a shuffle there is nothing to count, so the question waits for a round."""
        return bool(self._every) and self._profile.memory.rounds >= self._due_round and not _is_shuffled(view)

    def answer(self, view: View, answer: int) -> tuple[bool, str]:
        """Mark the answer. Returns whether it is right, and a sentence that says so."""
        count = count_of(view).running
        with self._profile.saving():
            self._profile.record.add_answer(COUNT_AT_TABLE, answer == count)
        self._plan_next()
        return answer == count, count_verdict(answer, count, "running count")

    def skip(self, view: View) -> str:
        self._plan_next()
        return f"The running count is {signed_count(count_of(view).running)}."

    def _plan_next(self) -> None:
        """The gap varies by up to half, so that a player cannot tell which round to count."""
        half = self._every // 2
        self._due_round = self._profile.memory.rounds + self._every - half + int(self._random.random() * (2 * half + 1))


def _is_shuffled(view: View) -> bool:
    return sum(view.unseen) == 52 * view.rules.decks
