"""The coach at the six-deck casino table, with nothing cached."""

from __future__ import annotations

import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from statistics import median

from blackjack import Action, Rules, Table, basic_move, count, simulate
from blackjack.coach import indices, solver, strategy
from blackjack.coach.advice import advise, exact_odds, pose
from blackjack.coach.indices import ranked_indices
from blackjack.lab.blackjack import CounterBot
from blackjack.view import Phase, View, full_shoe


def command(*argv: str) -> tuple[float, float]:
    """Seconds and peak megabytes of one run, from launch."""
    begun = time.perf_counter()
    with subprocess.Popen(
        [sys.executable, "-m", "blackjack", *argv], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    ) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"blackjack {' '.join(argv)} failed")
    return time.perf_counter() - begun, usage.ru_maxrss / 1024


def cold(work: Callable[[View], object], view: View) -> float:
    solver._plan.cache_clear()
    strategy._cached_column.cache_clear()
    indices._known_cells.cache_clear()
    begun = time.perf_counter()
    work(view)
    return 1000 * (time.perf_counter() - begun)


class ByChart:
    """It bets as ``counter`` does, and never insures."""

    bet = CounterBot().bet

    def play(self, view: View) -> Action:
        return basic_move(view)


class ByIndices(ByChart):
    def play(self, view: View) -> Action:
        return by_indices(view)

    def insure(self, view: View) -> bool:
        return by_indices(view) is Action.INSURE


def by_indices(view: View) -> Action:
    return indices.index_play(view, count(view).true).move


def worth_of_indices(rounds: int = 2_000_000) -> tuple[str, str, str]:
    estimate = sum(ranked.dollars for ranked in ranked_indices(Rules()))
    (pair,) = simulate([ByIndices, ByChart], rounds, seed=1).dollar_pairs
    played = f"${pair.difference:.2f}, give or take ${1.96 * pair.stderr:.2f}"
    return f"what the indices add in 100 rounds, over {rounds:,}", played, f"estimated ${estimate:.2f}"


def measure() -> Iterator[tuple[str, str, str]]:
    for name in ("edge", "chart"):
        seconds, megabytes = sorted(command(name) for _ in range(3))[1]
        yield f"blackjack {name}", f"{seconds:.1f} s, {megabytes:.0f} MB", "1.2 s, 200 MB"
    seconds, megabytes = sorted(command("indices") for _ in range(3))[1]
    yield "blackjack indices", f"{seconds:.1f} s, {megabytes:.0f} MB", "20 s"
    table, views = Table(banks_cents=[10**9], seed=1), []
    for _ in range(300):
        view = table.deal([100])
        while view.legal:
            views += [view] * (view.phase is Phase.PLAY)
            view = table.act(exact_odds(view).best)
    shoes = {"off the top": full_shoe(6), "a deck in": full_shoe(5)}  # only off the top do odds and cell share sums
    pairs = [(card, up) for card in (1, 2, 3) for up in (1, 2, 3, 4, 7, 10)]
    aims = {exact_odds: ("30 ms", "100 ms"), advise: ("30 ms", "100 ms"), by_indices: ("", "")}
    for name, work in (("exact odds", exact_odds), ("odds and chart cell", advise), ("one hand's indices", by_indices)):
        yield (
            f"{name}, median of {len(views)} decisions",
            f"{median(cold(work, view) for view in views):.0f} ms",
            aims[work][0],
        )
        for where, shoe in shoes.items():
            posed = {(card, up): pose(Rules(), [card, card], up, shoe) for card, up in pairs}
            worst, (card, up) = max((median(cold(work, view) for _ in range(3)), case) for case, view in posed.items())
            yield f"{name}, worst pair {where} ({card},{card} against {up})", f"{worst:.0f} ms", aims[work][1]
    yield worth_of_indices()
