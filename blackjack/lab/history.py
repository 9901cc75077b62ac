"""The rounds of a simulation on their way to the ``--history`` file.

A game writes down each round as the table would. A batch cannot know how many rounds came before it or what they won,
so a round gets its number and its bank later, when the batches are taken in order.
"""

from __future__ import annotations

import pickle
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from blackjack.codec import JsonObject


def packed(line: JsonObject) -> bytes:
    """A line in a fifth of the memory, for as long as it has to wait."""
    return pickle.dumps(line)


def seat_names(bots: Sequence[str]) -> list[str]:
    """A name for each bot's seat. A bot that is named again is ``basic 2``, ``basic 3`` and so on."""
    repeats = [bots[:place].count(bot) for place, bot in enumerate(bots)]
    return [f"{bot} {earlier + 1}" if earlier else bot for bot, earlier in zip(bots, repeats, strict=True)]


class PlayedRounds(NamedTuple):
    """Rounds in a row. They go on from the last that had the same ``place`` and ``labels``."""

    place: int
    labels: JsonObject  # ``bot``, and the number of any sitting or other trial
    lines: Sequence[bytes]
    first_bank_cents: int | None = None  # if given, each seat's bank is this plus its results so far


class _Tally:
    def __init__(self, labels: JsonObject) -> None:
        self.labels = labels
        self.rounds = 0
        self.nets_cents = Counter[int]()  # by seat


class RoundNumbering:
    """Finishes the lines of one run. It must be given all of them, in order."""

    def __init__(self) -> None:
        self._tallies: dict[int, _Tally] = {}  # by place

    def lines(self, played: PlayedRounds) -> Iterator[JsonObject]:
        tally = self._tallies.get(played.place)
        if tally is None or tally.labels != played.labels:
            tally = self._tallies[played.place] = _Tally(played.labels)
        for line in map(pickle.loads, played.lines):
            tally.rounds += 1
            if played.first_bank_cents is not None:
                for number, seat in enumerate(line["seats"]):
                    tally.nets_cents[number] += seat["net_cents"]
                    seat["bank_cents"] = played.first_bank_cents + tally.nets_cents[number]
            yield {"game": line["game"], **played.labels, "round": tally.rounds, **line}
