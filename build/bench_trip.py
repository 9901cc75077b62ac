"""``simulate --trip`` beside trips that are really played. docs/measurements.md gives some of the figures.

    python3 build/bench_trip.py [CASE ...]
    python3 build/bench_trip.py seeds

A real trip is a sitting with no goal: it has a new shoe and a real bank, and stops when that cannot cover a bet.
"""

from __future__ import annotations

import json
import subprocess
import sys
from collections.abc import Iterable, Iterator, Sequence
from math import sqrt
from statistics import mean
from typing import Any, NamedTuple

from environment import ROOT

sys.path.insert(0, str(ROOT))  # so that it also runs by itself, from a bare clone

from blackjack.cli.simulate import parse, runner_from_flags
from blackjack.lab.game import SoloTable, Stint
from blackjack.lab.rounds import play_alone

RUN_SEED, TRIPS_SEED = 1, 2


class Case(NamedTuple):
    flags: tuple[str, ...]
    bank: int
    lengths: tuple[int, ...]
    trips: int


CASES = {
    "one-bet": Case(("--bot", "basic"), 100, (1, 10), 20_000),
    "small": Case(("--bot", "basic"), 500, (10, 100), 10_000),
    "basic": Case(("--bot", "basic"), 2_000, (100, 1_000), 4_000),
    "raw": Case(("--bot", "basic", "--raw"), 2_000, (1_000,), 4_000),
    "dealer": Case(("--bot", "dealer"), 2_000, (100, 1_000), 4_000),
    "small-counter": Case(("--bot", "counter"), 300, (10, 100), 10_000),
    "short-counter": Case(("--bot", "counter"), 2_000, (100,), 20_000),
    "counter": Case(("--bot", "counter"), 2_000, (1_000, 5_000), 3_000),
    "example": Case(("--bot", "counter", "--rounds", "20000"), 5_000, (1_000,), 6_000),
    "rich-counter": Case(("--bot", "counter"), 10_000, (3_000,), 2_000),
    "sits-out": Case(("--spread", "0,0,100,200", "--company", "1"), 2_000, (500,), 3_000),
    "poker": Case(("--game", "poker", "--raw"), 2_000, (10, 100, 1_000), 4_000),
}


def estimated(case: Case, length: int, seed: int = RUN_SEED) -> dict[str, Any]:
    flags = [*case.flags, "--bank", str(case.bank), "--trip", str(length), "--seed", str(seed)]
    command = [sys.executable, "-m", "blackjack", "simulate", *flags, "--jobs", "1", "--json"]
    out = subprocess.run(command, cwd=ROOT, capture_output=True, check=True).stdout
    trip: dict[str, Any] = json.loads(out)["bots"][0]["trip"]
    return trip


def played(case: Case) -> list[list[float]]:
    """For each length, the trips' results in dollars, in order. A short trip is the beginning of a long one."""
    game, flags = parse([*case.flags, "--seed", str(TRIPS_SEED)])
    simulation = runner_from_flags(game, flags).simulation
    table = game.from_flags(flags, simulation.specs)
    assert isinstance(table, SoloTable)
    longest, bank = max(case.lengths), 100 * case.bank
    results: list[list[float]] = [[] for _ in case.lengths]
    for number in range(case.trips):
        sitting = Stint(simulation.seed_at(number), longest, longest, bank_cents=bank, goal_cents=10**15)
        nets = play_alone(simulation, 0, table, sitting).nets
        for ends, length in zip(results, case.lengths, strict=True):
            net = sum(nets[:length])
            ends.append(-case.bank if bank + net < table.smallest_stake_cents else net / 100)
    return [sorted(ends) for ends in results]


def percentile(results: Sequence[float], share: float) -> str:
    """With the wider side of its 95% interval, from the ranks around it."""
    rank, ranks = int(share * len(results)), round(1.96 * sqrt(len(results) * share * (1 - share)))
    margin = max(results[rank + ranks] - results[rank], results[rank] - results[rank - ranks])
    return f"{results[rank]:+,.0f} ± {margin:,.0f}"


def margin_of(trip: dict[str, Any]) -> float:
    return float(max(abs(end - trip["ruin"]) for end in trip["interval"]))


def measure(names: Iterable[str] = CASES) -> Iterator[tuple[str, str, str]]:
    """For each trip: what it is, the estimate, and the real trips with their 95% margins."""
    for name in names:
        case = CASES[name]
        for length, results in zip(case.lengths, played(case), strict=True):
            trip, ruin = estimated(case, length), results.count(-case.bank) / case.trips
            margin = 1.96 * sqrt(ruin * (1 - ruin) / case.trips)
            yield (
                f"{name}, ${case.bank:,}, {length:,} rounds, {case.trips:,} trips",
                f"{trip['ruin']:.1%} ± {100 * margin_of(trip):.1f}, "
                f"{trip['low']:+,.0f}, {trip['high']:+,.0f}{', rough' if trip['rough'] else ''}",
                f"{ruin:.1%} ± {100 * margin:.1f}, {percentile(results, 0.05)}, {percentile(results, 0.95)}",
            )


def over_seeds() -> Iterator[tuple[str, str, str]]:
    """Over twenty runs: the mean ruin and margin, and how often the interval holds the real trips' ruin."""
    for name in ("small", "short-counter", "example"):
        case, length = CASES[name], CASES[name].lengths[0]
        real = played(case)[0].count(-case.bank) / case.trips
        trips = [estimated(case, length, seed) for seed in range(1, 21)]
        held = sum(trip["interval"][0] <= real <= trip["interval"][1] for trip in trips)
        figures = f"{mean(trip['ruin'] for trip in trips):.1%} ± {100 * mean(map(margin_of, trips)):.1f}"
        yield f"{name}, ${case.bank:,}, {length:,} rounds", f"{figures}, held in {held} of 20", f"{real:.1%}"


if __name__ == "__main__":
    from bench import print_rows

    if unknown := set(sys.argv[1:]) - {*CASES, "seeds"}:
        sys.exit(f"no such case: {', '.join(unknown)}; give seeds, or any of {', '.join(CASES)}")
    print_rows(over_seeds() if "seeds" in sys.argv else measure(sys.argv[1:] or CASES))
