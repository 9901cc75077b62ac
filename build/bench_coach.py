"""The coach at the six-deck casino table, with nothing cached."""

from __future__ import annotations

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from statistics import median

from bench_game import RELEASE, release_source

from blackjack import Action, Rules, Table, basic_move, count, simulate
from blackjack.coach import indices, solver, strategy, tasks
from blackjack.coach.advice import advise, exact_odds, pose
from blackjack.coach.indices import ranked_indices
from blackjack.lab.blackjack import CounterBot
from blackjack.view import Phase, View, full_shoe

QUIET = subprocess.DEVNULL
BETS = ["bets", "--bank", "10000"]
# Linux counts a parent's memory in the peak of each child that it starts, so a small Python starts the command.
LAUNCHER = """
import os, sys, time
begun = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ), 0)
print("", time.perf_counter() - begun, usage.ru_maxrss / 1024, status)
"""


def command(*argv: str, cache: str = "", source: str = ".") -> tuple[float, float]:
    """Seconds and peak megabytes of one run, from launch. The cache is empty unless its folder is given."""
    with tempfile.TemporaryDirectory() as empty:
        words = [sys.executable, "-S", "-c", LAUNCHER, sys.executable, "-m", "blackjack", *argv]
        env = os.environ | {"XDG_CACHE_HOME": cache or empty}
        *_, seconds, megabytes, status = subprocess.check_output(words, stderr=QUIET, env=env, cwd=source).split()
    if int(status):
        sys.exit(f"blackjack {' '.join(argv)} failed")
    return float(seconds), float(megabytes)


def cold(work: Callable[[View], object], view: View) -> float:
    solver._plan.cache_clear()
    strategy._cached_column.cache_clear()
    indices.cell.cache_clear()
    tasks.known.clear()
    begun = time.perf_counter()
    work(view)
    return 1000 * (time.perf_counter() - begun)


class ByChart:
    """It bets as ``counter`` does, and never insures."""

    bet = CounterBot().bet

    def play(self, view: View) -> Action:
        return basic_move(view)


def by_indices(view: View) -> Action:
    return indices.index_play(view, count(view).true).move


def worth_of_indices(rounds: int = 2_000_000) -> tuple[str, str, str]:
    estimate = sum(ranked.dollars for ranked in ranked_indices(Rules()))
    (pair,) = simulate(["expert", ByChart], rounds, seed=1).dollar_pairs
    played = f"${pair.difference:.2f}, give or take ${1.96 * pair.stderr:.2f}"
    return f"what the indices add in 100 rounds, over {rounds:,}", played, f"estimated ${estimate:.2f}"


def slow_answers() -> Iterator[tuple[str, str, str]]:
    """Each the first time, in turns with an earlier release; and then again, in turns with a plain ``odds``."""
    with release_source() as release, tempfile.TemporaryDirectory() as cache:
        for words in (["edge"], ["chart"], ["indices"], ["edge", "--game", "poker"]):
            runs = [(command(*words), command(*words, source=release)) for _ in range(5)]
            (now, megabytes), (then, _) = (sorted(side)[2] for side in zip(*runs, strict=True))
            figures = f"{now:.1f} s, {megabytes:.0f} MB; {then:.1f} s; {now / then:.2f}"
            yield f"{' '.join(words)}, the first time; {RELEASE}; ratio", figures, "0.6" * (words == ["indices"])
        seconds, megabytes = sorted(command(*BETS) for _ in range(3))[1]
        yield "bets, the first time", f"{seconds:.1f} s, {megabytes:.0f} MB", "30 s"
        for words in (["edge"], ["chart"], ["indices"], ["edge", "--game", "poker"], BETS):
            command(*words, cache=cache)
            pairs = [(command(*words, cache=cache)[0], command("odds", "10", "6", "--vs", "10")[0]) for _ in range(11)]
            again, odds = map(median, zip(*pairs, strict=True))
            figures = f"{again:.2f} s; {odds:.2f} s; {again / odds:.2f}"
            yield f"{' '.join(words)}, again; a plain odds; ratio", figures, "2" * (words in (["edge"], ["indices"]))


def promises(rounds: int = 5_000_000) -> Iterator[tuple[str, str, str]]:
    """What ``bets`` promises, and what ``expert`` earns with its spread from other shuffles."""

    def answer(*argv: str) -> dict:
        return json.loads(subprocess.check_output([sys.executable, "-m", "blackjack", *argv, "--json"], stderr=QUIET))

    for table in ("vegas", "double-deck"):
        rules = ("--table", table, "--min-bet", "10")
        promise = answer("bets", "--bank", "20000", *rules)
        run = ("--bot", "expert", "--spread", promise["spread"], "--rounds", str(rounds), "--seed", "1")
        (bot,) = answer("simulate", *run, *rules)["bots"]
        margin, swing = 196 * bot["unit"] * bot["expected_stderr"], 10 * bot["unit"] * bot["stdev"]
        earned = f"${bot['dollars_per_100']:.2f} +-{margin:.2f}, ${swing:.0f}"
        promised = f"promised ${promise['dollars_per_100']:.2f}, ${promise['stdev_per_100']:.0f}"
        yield f"{table}: expert's win and swing, {rounds:,} rounds", earned, promised


def measure() -> Iterator[tuple[str, str, str]]:
    yield from slow_answers()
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
    yield from promises()
