"""The count of wins when each bot, by itself, has a try at the same trials."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from itertools import combinations

from blackjack.lab.intervals import Comparison, compare_shares


class Wins:
    def __init__(self, names: Sequence[str]) -> None:
        self.trials = 0
        self.by_length = [Counter[int]() for _ in names]  # each bot's wins, by the rounds that they took
        self._names = names
        # For each pair of bots, the trials that just one of the two won.
        self._one_winner = dict.fromkeys(combinations(range(len(names)), 2), 0)

    def add(self, won: Sequence[bool], rounds: Sequence[int]) -> None:
        """One trial: for each bot, whether it won, and how many rounds it played."""
        self.trials += 1
        for place, wins in enumerate(self.by_length):
            if won[place]:
                wins[rounds[place]] += 1
        for one, other in self._one_winner:
            if won[one] != won[other]:
                self._one_winner[one, other] += 1

    def total(self, place: int) -> int:
        return self.by_length[place].total()

    def median_length(self, place: int) -> int | None:
        """None for a bot that has no win."""
        seen, wins = 0, self.by_length[place]
        for length in sorted(wins):
            seen += wins[length]
            if 2 * seen >= self.total(place):
                return length
        return None

    def pairs(self) -> list[Comparison]:
        names = self._names
        return [
            compare_shares(names[one], names[other], self.total(one) - self.total(other), one_winner, self.trials)
            for (one, other), one_winner in self._one_winner.items()
        ]
