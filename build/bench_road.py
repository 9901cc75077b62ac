"""The road's balance, each charm's worth, each dealer's toll, and how long the hustler thinks.

``python3 build/bench_road.py PART [RUNS]`` measures one part, with so many runs for each figure.
"""

from __future__ import annotations

import argparse
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from statistics import median_low
from typing import NamedTuple

from bench import Row, print_rows
from environment import ROOT

sys.path.insert(0, str(ROOT))  # so that it also runs by itself, from a bare clone

from blackjack.games.road.bots import RoadLab, charts_work
from blackjack.games.road.charms import CHARMS, SWAP
from blackjack.games.road.dealers import DEALERS, road_of, setup_for
from blackjack.games.road.hustler import Choices, Hustler, Tourist, appraise, hand_worth
from blackjack.games.road.rules import LOST, WON, Run, RunState, unlocked
from blackjack.lab.game import Bot, rounds_by_bots
from blackjack.lab.stats import standard_error
from blackjack.view import View

FIRST_SEED = 1_000_000
RUNS, FEWER_RUNS, TIMED_RUNS = 2_000, 500, 20
ALL_CHARMS, NEW_PLAYERS_CHARMS = tuple(CHARMS), tuple(unlocked(()))


class Swapper(Tourist):
    """The tourist, but it swaps every bust."""

    def play(self, view: View) -> str:
        return SWAP if view.hand.total > 21 and SWAP in road_of(view).legal else super().play(view)


class FirstCharm(Hustler):
    def pick(self, view: View) -> str:
        return road_of(view).offer[0]


class WatchedHustler(Hustler):
    """It keeps the view of each pick and each move."""

    def __init__(self) -> None:
        super().__init__()
        self.picks: list[View] = []
        self.moves: list[View] = []

    def pick(self, view: View) -> str:
        self.picks.append(view)
        return super().pick(view)

    def play(self, view: View) -> str:
        self.moves.append(view)
        return super().play(view)


class Case(NamedTuple):
    bot: type[Tourist] | type[Hustler]
    rung: int = 1
    pool: tuple[str, ...] = ALL_CHARMS
    charms: tuple[str, ...] = ()


@cache
def workers() -> ProcessPoolExecutor:
    return ProcessPoolExecutor()


def seeds(runs: int) -> range:
    return range(FIRST_SEED, FIRST_SEED + runs)


@cache
def work_out_charts(rung: int) -> None:
    for column in charts_work(rung):
        column()


def play_run(
    bot: Bot, seed: int, rung: int = 1, pool: tuple[str, ...] = ALL_CHARMS, charms: tuple[str, ...] = ()
) -> RunState:
    run = Run(Run.begin(seed, rung, pool, charms))
    list(rounds_by_bots(RoadLab(), run, {0: bot}))
    return run.state


def play_one(case: Case, seed: int) -> RunState:
    if issubclass(case.bot, Tourist):
        work_out_charts(case.rung)
    return play_run(case.bot(), seed, case.rung, case.pool, case.charms)


@cache
def endings(case: Case, runs: int) -> list[RunState]:
    return list(workers().map(partial(play_one, case), seeds(runs), chunksize=10))


def wins(case: Case, runs: int) -> list[int]:
    """1 for each run that is won, and 0 for each that is lost."""
    return [int(state.stage == WON) for state in endings(case, runs)]


def mean_and_error(samples: Sequence[int]) -> tuple[float, float]:
    total, squares = sum(samples), sum(sample**2 for sample in samples)
    return total / len(samples), standard_error(total, squares, len(samples)) or 0.0


def share_won(case: Case, runs: int) -> str:
    return "{:.1%} ± {:.1%}".format(*mean_and_error(wins(case, runs)))


def lead(case: Case, other: Case, runs: int) -> str:
    """How many points more the first wins on the same seeds, with the standard error."""
    gaps = [won - also_won for won, also_won in zip(wins(case, runs), wins(other, runs), strict=True)]
    gap, error = mean_and_error(gaps)
    return f"{100 * gap:+.1f} ± {100 * error:.1f} points"


def share(part: int, whole: int) -> str:
    return f"{part / whole:.0%}" if whole else "-"


def balance(runs: int = RUNS) -> Iterator[Row]:
    begun = time.monotonic()
    endings(Case(Hustler), runs)
    yield f"time for {runs:,} of hustler's runs", f"{time.monotonic() - begun:.0f} s", f"180 s for {RUNS:,}"
    for whose, pool in (("all charms", ALL_CHARMS), ("a new player's", NEW_PLAYERS_CHARMS)):
        tourist, swapper, hustler = Case(Tourist, 1, pool), Case(Swapper, 1, pool), Case(Hustler, 1, pool)
        past_the_first = sum(state.beaten > 0 for state in endings(tourist, runs))
        lengths = [state.hands for state in endings(hustler, runs) if state.stage == WON]
        label = f"rung 1, {whose}:"
        yield f"{label} tourist wins", share_won(tourist, runs), "at most 20%"
        yield f"{label} swapper wins", share_won(swapper, runs), "between the two"
        yield f"{label} hustler wins", share_won(hustler, runs), "65 to 90%"
        yield f"{label} swapper over tourist", lead(swapper, tourist, runs), "at least 8"
        yield f"{label} hustler over swapper", lead(hustler, swapper, runs), "at least 12"
        yield f"{label} tourist beats the first dealer", f"{past_the_first / runs:.1%}", "at least 85%"
        yield f"{label} hustler's median win", f"{median_low(lengths)} hands" if lengths else "-", "25 to 50"
    yield "rung 6: tourist wins", share_won(Case(Tourist, 6), runs), "at most 2%"
    yield "rung 6: hustler wins", share_won(Case(Hustler, 6), runs), "15 to 40%"


def rungs(runs: int = FEWER_RUNS) -> Iterator[Row]:
    for rung in range(2, 6):
        yield f"rung {rung}: hustler wins", share_won(Case(Hustler, rung), runs), "none"


def picks(runs: int = RUNS) -> Iterator[Row]:
    hustler, first_charm = Case(Hustler, 3), Case(FirstCharm, 3)
    yield "rung 3: hustler wins, taking the first charm offered", share_won(first_charm, runs), "none"
    yield "rung 3: hustler's own picks add", lead(hustler, first_charm, runs), "at least 8"


def offers_and_picks(seed: int) -> tuple[list[str], list[str]]:
    hustler = WatchedHustler()
    state = play_run(hustler, seed, 3)
    return [charm for view in hustler.picks for charm in road_of(view).offer], state.charms


def charms(runs: int = FEWER_RUNS) -> Iterator[Row]:
    offered, picked = Counter[str](), Counter[str]()
    for offers, choices in workers().map(offers_and_picks, seeds(runs), chunksize=10):
        offered.update(offers)
        picked.update(choices)
    yield "rung 3: hustler wins, with no charm given", share_won(Case(Hustler, 3), runs), "none"
    for charm in CHARMS:
        gain = hand_worth("", (charm,)) - hand_worth("", ())
        label = f"{charm:<11}{gain:+.3f} bets a hand, picked {share(picked[charm], offered[charm]):>4}; given, adds"
        yield label, lead(Case(Hustler, 3, charms=(charm,)), Case(Hustler, 3), runs), "over -2 errors"


def first_tries_failed(case: Case, runs: int, dealer: str) -> str:
    met = failed = 0
    for state in endings(case, runs):
        if dealer in state.dealers[: state.stop]:
            stop = state.dealers.index(dealer) + 1
            met += 1
            failed += stop == state.loan_stop or (stop == state.stop and state.stage == LOST)
    return share(failed, met)


def best_pick(dealer: str) -> str:
    """A dealer who takes the oldest charm does nothing to a new one, so there it is judged with no dealer."""
    judged_at = "" if setup_for(1, dealer).house.takes_a_charm else dealer
    return max(CHARMS, key=lambda charm: hand_worth(judged_at, (charm,)))


def dealers(runs: int = RUNS) -> Iterator[Row]:
    best = {dealer: best_pick(dealer) for dealer in DEALERS}
    yield "dealer, toll and best pick", "fail a 1st try: tourist, hustler", ""
    for dealer in DEALERS:
        toll = hand_worth(dealer, ()) - hand_worth("", ())
        tourist, hustler = (first_tries_failed(case, runs, dealer) for case in (Case(Tourist), Case(Hustler)))
        label = f"{dealer:<11}{toll:+.3f} bets a hand, best pick {best[dealer]}"
        yield label, f"{tourist:>4}, {hustler:>4}", "none"
    charm, times = Counter(best.values()).most_common(1)[0]
    yield "the best pick against the most dealers", f"{charm}, {times} of {len(DEALERS)}", "not all"


def seconds_from_cold(think: Callable[[View], object], view: View) -> float:
    for name, module in list(sys.modules.items()):
        for value in vars(module).values() if name.startswith("blackjack.") else ():
            if hasattr(value, "cache_clear") and not isinstance(value, type):
                value.cache_clear()
    begun = time.process_time()
    think(view)
    return time.process_time() - begun


def slowest_thoughts(seed: int) -> tuple[float, float]:
    """In one run, the most seconds over a pick and over a move."""
    hustler = WatchedHustler()
    play_run(hustler, seed)
    return (
        max(seconds_from_cold(lambda view: appraise(road_of(view)), view) for view in hustler.picks),
        max((seconds_from_cold(lambda view: Choices(view).best(), view) for view in hustler.moves), default=0.0),
    )


def thinking(runs: int = TIMED_RUNS) -> Iterator[Row]:
    by_kind = zip(*workers().map(slowest_thoughts, seeds(runs)), strict=True)
    for kind, seconds in zip(("pick", "move"), by_kind, strict=True):
        yield f"hustler's slowest {kind}, from cold caches", f"{1000 * max(seconds):.0f} ms", "200 ms"


PARTS = {part.__name__: part for part in (balance, rungs, picks, charms, dealers, thinking)}


def measure() -> Iterator[Row]:
    for part in PARTS.values():
        yield from part()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=PARTS)
    parser.add_argument("runs", type=int, nargs="?", help="for each figure; by default as in the whole benchmark")
    args = parser.parse_args()
    if args.runs is not None and args.runs < 1:
        parser.error("runs is 1 or more")
    print_rows(PARTS[args.part](args.runs) if args.runs else PARTS[args.part]())


if __name__ == "__main__":
    main()
