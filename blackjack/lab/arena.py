"""Bots against each other at one table, each taking every seat in turn."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from itertools import combinations
from math import sqrt
from typing import Any, NamedTuple

from blackjack.lab.batches import Run, blame, seeded_random
from blackjack.lab.loader import name_of
from blackjack.lab.stats import TREND_PARTS, Comparison, compare
from blackjack.lab.stint import SeatFailed

_WHOLE = 60  # a win, in parts that any number of equal winners can share


class Contestant(NamedTuple):
    name: str
    win_share: float
    stderr: float | None
    trend: Sequence[float] = ()  # its share in each of some equal parts of the run


class ArenaReport(NamedTuple):
    matches: int
    seed: int
    bots: list[Contestant]
    pairs: list[Comparison]


def play_matches(
    run: Run, start: int, watch: Callable[[int, int, Any], Any] = lambda number, place, bot: bot
) -> list[list[int]]:
    """For each match of a batch, each bot's part of the win. ``watch`` may put something in a bot's place."""
    kit, size, wins = run.bots, len(run.specs), []
    assert kit.contest is not None
    kit.learn(run.rules, run.homework)
    with seeded_random(run.seed << 48 | start), ExitStack() as lives:
        bots = [lives.enter_context(run.bot(place)) for place in range(size)]
        for number in run.span(start):
            seated = [(seat - number) % size for seat in range(size)]  # by seat, the bot's place in the run
            try:
                players = [watch(number, place, bots[place]) for place in seated]
                places = kit.contest(players, run.rules, run.seed << 48 | number)
            except SeatFailed as failure:
                assert failure.__cause__ is not None
                raise blame(
                    name_of(run.specs[seated[failure.args[0]]]), failure.__cause__, "match", number + 1
                ) from None
            shares = [_WHOLE // places.count(1) if place == 1 else 0 for place in places]
            wins.append([shares[seated.index(place)] for place in range(size)])
    return wins


class Arena:
    """The sums are whole numbers, so they do not depend on how the matches were shared out."""

    def __init__(self, names: Sequence[str], size: int) -> None:
        self.played = 0
        self._part = max(-(-size // TREND_PARTS), 1)  # in matches
        self._parts: list[list[int]] = []  # each bot's wins in each
        self._names = names
        self._wins = [0] * len(names)
        self._products = [[0] * len(names) for _ in names]

    def add(self, wins: Sequence[int]) -> None:
        if not self.played % self._part:
            self._parts.append([0] * len(wins))
        self.played += 1
        for one, share in enumerate(wins):
            self._parts[-1][one] += share
            self._wins[one] += share
            for other in range(len(wins)) if share else ():
                self._products[one][other] += share * wins[other]

    def report(self, seed: int) -> ArenaReport:
        whole = self._parts[: self.played // self._part]
        bots = [
            Contestant(name, *self._mean({place: 1}), [part[place] / self._part / _WHOLE for part in whole])
            for place, name in enumerate(self._names)
        ]
        pairs = [
            compare(bots[one].name, bots[other].name, *self._mean({one: 1, other: -1}), self.played)
            for one, other in combinations(range(len(bots)), 2)
        ]
        return ArenaReport(self.played, seed, bots, pairs)

    def _mean(self, signs: dict[int, int]) -> tuple[float, float | None]:
        """Of the sum of these bots' wins in a match, each with its sign; and its standard error."""
        played, total = self.played, sum(sign * self._wins[place] for place, sign in signs.items())
        squares = sum(signs[one] * signs[other] * self._products[one][other] for one in signs for other in signs)
        error = sqrt((squares * played - total**2) / (played - 1)) / played / _WHOLE if played > 1 else None
        return total / played / _WHOLE, error
