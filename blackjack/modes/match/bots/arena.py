"""A run of matches between bots, in which each takes every seat in turn."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from functools import partial
from itertools import combinations
from math import ceil
from typing import NamedTuple

from blackjack.codec import JsonObject, encode
from blackjack.flags import flags_for
from blackjack.games.blackjack.bots.shared_chart import chart_work
from blackjack.lab.batches import BatchQueue, Run, batch_size, seeded_random
from blackjack.lab.failures import PlayFailed
from blackjack.lab.history import PlayedRounds, packed
from blackjack.lab.intervals import Comparison, compare_shares, share_interval, standard_error
from blackjack.lab.replay import PrintingBot
from blackjack.lab.runner import Runner
from blackjack.lab.stats import TREND_PARTS
from blackjack.modes.match.bots.contest import SeatFailed, played_match
from blackjack.modes.match.engine import MATCH_RULEBOOK, Match
from blackjack.modes.match.history import history_line
from blackjack.rules import Rules
from blackjack.view import HISTORY_COLUMNS

_POINTS_FOR_A_WIN = 60  # any number of equal winners can share these, so the sums stay whole numbers


class Contestant(NamedTuple):
    name: str
    win_share: float
    stderr: float | None
    trend: Sequence[float]  # its share in each of some equal parts of the run
    interval: tuple[float, float]


class ArenaReport(NamedTuple):
    matches: int
    seed: int
    bots: list[Contestant]
    pairs: list[Comparison]


class _Ending(NamedTuple):
    points: list[int]  # each bot's
    history: list[bytes]


class ArenaRunner(Runner):
    def __init__(self, run: Run, rules: Rules, size: int) -> None:
        super().__init__(run, MATCH_RULEBOOK.describe(rules), size, batch_size(size, 20, 200), chart_work(rules))
        self._rules = rules
        self._played = 0
        self._part_size = ceil(size / TREND_PARTS)  # in matches
        self._parts: list[list[int]] = []  # each bot's points in each part of the run
        # For every two bots, the product of their points in a match, summed over the matches.
        self._products = [[0] * len(run.specs) for _ in run.specs]

    def report(self) -> ArenaReport | None:
        if not self._played:
            return None
        places = range(len(self.run.specs))
        pairs = [self._compare(one, other) for one, other in combinations(places, 2)]
        return ArenaReport(self._played, self.run.seed, [self._contestant(place) for place in places], pairs)

    def history_columns(self) -> Sequence[str]:
        return ("game", "bot", "match", "round", "hand", "button", "seat", *HISTORY_COLUMNS)

    def json_fields(self) -> JsonObject:
        return {"rules": encode(self._rules)}

    def replay_flags(self, bot: str) -> list[object]:
        bots = [word for name in self.run.names for word in ("--bot", name)]
        return [*bots, "--matches", self.size, *flags_for(self._rules, MATCH_RULEBOOK)]

    def replay(self, number: int) -> None:
        wanted = number - 1
        its_batch = wanted - wanted % self.batch_size
        with self.run.with_lasting_bots() as run:
            if run.learn:
                for start in range(0, its_batch, self.batch_size):
                    _play_batch(run, self._rules, self.batch_at(start))
            _play_batch(run, self._rules, range(its_batch, number), printed=wanted)

    def _play(self, run: Run, queue: BatchQueue) -> Iterator[tuple[int, int]]:
        jobs = (partial(_play_batch, run, self._rules, self.batch_at(start)) for start in self.batch_starts)
        for matches in queue.in_order(jobs):
            for points, history in matches:
                if history:
                    bots = [run.names[place] for place in _seating(self._played, len(points))]
                    self._history.append(PlayedRounds(0, {"bot": bots, "match": self._played + 1}, history))
                self._add(points)
            yield self._played, self.size

    def _add(self, points: Sequence[int]) -> None:
        if self._played % self._part_size == 0:
            self._parts.append([0] * len(points))
        self._played += 1
        for one, won in enumerate(points):
            self._parts[-1][one] += won
            for other, also_won in enumerate(points):
                self._products[one][other] += won * also_won

    def _wins(self, place: int) -> float:
        return sum(part[place] for part in self._parts) / _POINTS_FOR_A_WIN

    def _contestant(self, place: int) -> Contestant:
        wins, played = self._wins(place), self._played
        full_parts = self._parts[: played // self._part_size]
        return Contestant(
            name=self.run.names[place],
            win_share=wins / played,
            stderr=standard_error(wins, self._products[place][place] / _POINTS_FOR_A_WIN**2, played),
            trend=[part[place] / self._part_size / _POINTS_FOR_A_WIN for part in full_parts],
            interval=share_interval(wins / played, played),
        )

    def _compare(self, one: int, other: int) -> Comparison:
        names, products = self.run.names, self._products
        squares = (products[one][one] - 2 * products[one][other] + products[other][other]) / _POINTS_FOR_A_WIN**2
        return compare_shares(names[one], names[other], self._wins(one) - self._wins(other), squares, self._played)


def _seating(number: int, seats: int) -> list[int]:
    """In the match with this number, the place in the run of each seat's bot."""
    return [(seat - number) % seats for seat in range(seats)]


def _write_down(history: list[bytes], names: Sequence[str], match: Match) -> None:
    history.append(packed(history_line(match, names)))


def _play_batch(run: Run, rules: Rules, numbers: range, printed: int | None = None) -> list[_Ending]:
    """Each match's ending. In the match numbered ``printed``, the bots' calls are printed."""
    run.store_shared_answers()
    seats = len(run.specs)
    results: list[_Ending] = []
    run.announce(range(seats), results)
    with seeded_random(run.seed_at(numbers.start)), ExitStack() as stack:
        bots = [stack.enter_context(run.bot(place)) for place in range(seats)]
        for number in numbers:
            seating = _seating(number, seats)
            players = [bots[place] for place in seating]
            if number == printed:
                players = [PrintingBot(bot, run.game) for bot in players]
            history: list[bytes] = []
            names = [run.history_name(place) for place in seating]
            after_hand = partial(_write_down, history, names) if run.keeps_history else None
            try:
                finishes = played_match(players, rules, run.seed_at(number), after_hand).places()
            except SeatFailed as failure:
                place = seating[failure.seat]
                blamed = PlayFailed.from_error(failure.error, place)
                raise blamed.bot_error(run.names[place], "match", number + 1) from None
            points = [_POINTS_FOR_A_WIN // finishes.count(1) if finish == 1 else 0 for finish in finishes]
            results.append(_Ending([points[seating.index(place)] for place in range(seats)], history))
    return results
