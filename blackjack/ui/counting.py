"""Asking a player for the count: reading and marking the answer, and the check that is made between rounds."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import partial
from random import Random
from typing import NamedTuple

from blackjack import keys
from blackjack.coach.drills import COUNT_AT_TABLE
from blackjack.errors import IllegalMove
from blackjack.keys import Key
from blackjack.saves.profile import Profile
from blackjack.view import View, count_of, why_not_count
from blackjack.words import sentence, signed_count


class Verdict(NamedTuple):
    """Whether an answer is right, and a sentence that says why."""

    right: bool
    text: str


def read_count(text: str) -> int:
    text = text.replace("−", "-").replace(" ", "")
    if not re.fullmatch(r"[-+]?[0-9]{1,3}", text):
        raise IllegalMove("Type the count as a whole number, like 3, 0 or -2.")
    return int(text)


def count_verdict(answer: int, count: int, name: str = "count") -> Verdict:
    opening = "Right:" if answer == count else f"Not {signed_count(answer)}:"
    return Verdict(answer == count, f"{opening} the {name} is {signed_count(count)}.")


class CountEntry:
    """A count that is being typed. Enter calls ``answered`` with it, or ``refuse`` with what is wrong."""

    def __init__(self, answered: Callable[[int], None], refuse: Callable[[str], None]) -> None:
        self._answered, self._refuse = answered, refuse
        self._typed = ""

    @property
    def shown(self) -> str:
        return f"{self._typed}_"

    def keys(self) -> list[Key]:
        labels = {"-": "[-]", "0": "[0-9] type it"}
        return [
            *(Key((char,), (labels.get(char, ""),), action=partial(self._type, char)) for char in "-+0123456789"),
            Key((keys.BACKSPACE,), action=self._backspace),
            Key((keys.ENTER, " "), ("[Enter] answer", "[Enter]"), action=self._enter),
        ]

    def _type(self, char: str) -> None:
        self._typed = (self._typed + char)[:4]

    def _backspace(self) -> None:
        self._typed = self._typed[:-1]

    def _enter(self) -> None:
        typed, self._typed = self._typed, ""
        try:
            count = read_count(typed)
        except ValueError as error:
            self._refuse(str(error))
        else:
            self._answered(count)


class CountCheck:
    """The question for the running count that is put between rounds, to a player who has asked for it."""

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
            return sentence(reason) if is_new else ""
        was_on, changed = bool(self._every), self._every != settings.check_count
        if changed:
            self._every = settings.check_count
            self._plan_next()
        if not changed or was_on or _is_shuffled(view):
            return ""
        return f"The running count is {signed_count(count_of(view).running)}. Carry it on from here."

    def is_due(self, view: View) -> bool:
        """Whether to ask before the next bet. Just after a shuffle there is nothing to count, so it waits a round."""
        return bool(self._every) and self._profile.memory.rounds >= self._due_round and not _is_shuffled(view)

    def answer(self, view: View, answer: int) -> Verdict:
        verdict = count_verdict(answer, count_of(view).running, "running count")
        with self._profile.saving():
            self._profile.record.add_answer(COUNT_AT_TABLE, verdict.right)
        self._plan_next()
        return verdict

    def skip(self, view: View) -> str:
        self._plan_next()
        return f"The running count is {signed_count(count_of(view).running)}."

    def _plan_next(self) -> None:
        """The gap varies by up to half, so that a player cannot tell which round to count."""
        half = self._every // 2
        self._due_round = self._profile.memory.rounds + self._every - half + int(self._random.random() * (2 * half + 1))


def _is_shuffled(view: View) -> bool:
    return sum(view.unseen) == 52 * view.rules.decks
