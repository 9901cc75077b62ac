"""Typing a count, in the drills and at the table."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import partial

from blackjack import keys
from blackjack.errors import IllegalMove
from blackjack.keys import Key
from blackjack.words.table import signed_count


def read_count(text: str) -> int:
    text = text.replace("−", "-").replace(" ", "")
    if not re.fullmatch(r"[-+]?[0-9]{1,3}", text):
        raise IllegalMove("Type the count as a whole number, like 3, 0 or -2.")
    return int(text)


def count_verdict(answer: int, count: int, name: str = "count") -> str:
    opening = "Right:" if answer == count else f"Not {signed_count(answer)}:"
    return f"{opening} the {name} is {signed_count(count)}."


class CountEntry:
    """Holds what has been typed. On Enter it calls ``answered`` with the count, or ``refuse`` with what is wrong."""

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

    def clear(self) -> None:
        self._typed = ""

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
