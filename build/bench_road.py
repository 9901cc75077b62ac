"""The road's balance, what each charm and dealer does to it, and how long the hustler thinks.

``python3 build/bench_road.py PART... --runs N`` measures some parts, with N runs for each figure. A few hundred runs
are enough for tuning.
"""

from __future__ import annotations

import argparse
import gc
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from statistics import mean, median_low
from typing import NamedTuple

from bench import Row, print_rows
from environment import ROOT

sys.path.insert(0, str(ROOT))  # so that it also runs by itself, from a bare clone

from blackjack.games.road.bots import RoadLab, dealers_charts
from blackjack.games.road.charms import CHARMS
from blackjack.games.road.dealers import DEALERS, RUNGS, STOPS, road_of
from blackjack.games.road.house import SWAP, WINS, swapped
from blackjack.games.road.hustler import Hustler, Tourist
from blackjack.games.road.outlook import EDGES, USUAL_COUNTS, WIN_CHANCE, is_hopeless, picks, worth_of
from blackjack.games.road.rules import DEAL, LOST, WIN, WON, HandResult, Run, RunState
from blackjack.games.road.shop import Pick, cost_cents, read_pick
from blackjack.games.road.tips import tip
from blackjack.games.road.unlocks import FEATS, unlocked
from blackjack.lab.stats import standard_error
from blackjack.rules import Action
from blackjack.view import View, dealer_total

FIRST_SEED = 1_000_000
RUNS, FEWER_RUNS, TIMED_RUNS = 2_000, 500, 20
ALL_CHARMS, NEW_PLAYERS_CHARMS = tuple(CHARMS), tuple(unlocked(()))


# The players


class Rote(Tourist):
    """It plays the chart, and makes any swap that saves a bust or makes 19 to 21 of a lower hand."""

    def play(self, view: View) -> str:
        road, total = road_of(view), view.hand.total
        after = swapped(view.hand, road.sleeve).total
        if SWAP in road.legal and after <= 21 and (total > 21 or total < 19 <= after):
            return SWAP
        return self.move(view)

    def move(self, view: View) -> str:
        return super().play(view)


class Doubler(Rote):
    def move(self, view: View) -> str:
        return Action.DOUBLE if Action.DOUBLE in view.legal and view.hand.total < 17 else super().move(view)


class Spender(Rote):
    def pick(self, view: View) -> Sequence[str]:
        return road_of(view).offer[:2]


class RoteMoves(Rote):
    pick = Hustler.pick


class FirstCharm(Hustler):
    def pick(self, view: View) -> str:
        return road_of(view).offer[0]


class NeverBuys(Hustler):
    def pick(self, view: View) -> str:
        return max((pick for pick in picks(view) if not cost_cents(view, pick)), key=partial(worth_of, view)).move


# Playing runs


class Case(NamedTuple):
    bot: type[Tourist] | type[Hustler]
    rung: int = 1
    pool: tuple[str, ...] = ALL_CHARMS
    charms: tuple[str, ...] = ()


class Story(NamedTuple):
    """What is kept of one run."""

    state: RunState
    picks: list[
        tuple[tuple[str, ...], Pick, bool, bool]
    ]  # the offer, the pick, whether it bought, and went the hard way
    last_best: float  # the best hand at the last stop, in stakes
    feats: set[str]
    hopeless: dict[tuple[int, int], bool]  # by each stop and try that was called hopeless, whether it was won


@cache
def workers() -> ProcessPoolExecutor:
    return ProcessPoolExecutor()


def seeds(runs: int) -> range:
    return range(FIRST_SEED, FIRST_SEED + runs)


@cache
def work_out_charts(rung: int) -> None:
    for column in dealers_charts(rung):
        column()


def decisions(run: Run, bot: Tourist | Hustler) -> Iterator[tuple[View, str, HandResult | None]]:
    """Play the run, and yield each view with its move and the result of any hand that the move ended."""
    lab = RoadLab()
    while ask := run.ask():
        view = run.view()
        move = lab.unasked_moves.get(ask.kind) or lab.answer(bot, view)
        events = run.play(move)
        yield view, move, events[-1] if events and isinstance(events[-1], HandResult) else None


def play_one(case: Case, seed: int) -> Story:
    if issubclass(case.bot, Tourist):
        work_out_charts(case.rung)
    run = Run(Run.begin(seed, case.rung, case.pool, case.charms))
    made, last_best, feats, hopeless = [], 0.0, set[str](), {}
    for view, move, result in decisions(run, case.bot()):
        road = road_of(view)
        if road.offer:
            pick = read_pick(view, move)
            made.append((road.offer, pick, cost_cents(view, pick) > 0, pick.dealer != road.dealer))
        if move == DEAL and (road.stop, run.state.attempt) not in hopeless and is_hopeless(view):
            hopeless[road.stop, run.state.attempt] = False
        if result and (road.stop, result.attempt) in hopeless:
            hopeless[road.stop, result.attempt] = result.dealer_quits
        if result:
            feats.update(name for name, feat in FEATS.items() if feat.is_done(result, run.state))
            if road.stop == STOPS:
                last_best = max(last_best, result.view.net_cents / (100 * road.stake))
    return Story(run.state, made, last_best, feats, hopeless)


@cache
def stories(case: Case, runs: int) -> list[Story]:
    return list(workers().map(partial(play_one, case), seeds(runs), chunksize=10))


def wins(case: Case, runs: int) -> list[int]:
    """1 for each run that is won, and 0 for each that is lost."""
    return [int(story.state.stage == WON) for story in stories(case, runs)]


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


# The parts


def balance(runs: int = RUNS) -> Iterator[Row]:
    begun = time.monotonic()
    stories(Case(Hustler), runs)
    yield f"time for {runs:,} of hustler's runs", f"{time.monotonic() - begun:.0f} s", f"300 s for {RUNS:,}"
    for whose, pool in (("all charms", ALL_CHARMS), ("a new player's", NEW_PLAYERS_CHARMS)):
        label, rote, hustler = f"rung 1, {whose}:", Case(Rote, 1, pool), Case(Hustler, 1, pool)
        past_the_first = sum(story.state.beaten > 0 for story in stories(rote, runs))
        lengths = [story.state.hands for story in stories(hustler, runs) if story.state.stage == WON]
        yield f"{label} tourist wins", share_won(Case(Tourist, 1, pool), runs), "at most 5%"
        yield f"{label} rote wins", share_won(rote, runs), "5 to 25%"
        yield f"{label} rote beats the first dealer", f"{past_the_first / runs:.1%}", "at least 90%"
        yield f"{label} rote, doubling under 17, wins", share_won(Case(Doubler, 1, pool), runs), "at most 35%"
        yield f"{label} rote, taking two charms, wins", share_won(Case(Spender, 1, pool), runs), "at most 35%"
        yield f"{label} hustler wins", share_won(hustler, runs), "70 to 90%"
        yield f"{label} hustler's median win", f"{median_low(lengths)} hands" if lengths else "-", "20 to 40"
    yield "rung 6: rote wins", share_won(Case(Rote, 6), runs), "at most 2%"
    yield "rung 6: hustler wins", share_won(Case(Hustler, 6), runs), "15 to 40%"
    first_runs = stories(Case(Hustler, 1, NEW_PLAYERS_CHARMS), runs)
    feats = [len(set().union(*(story.feats for story in first_runs[at : at + 3]))) for at in range(0, runs, 3)]
    yield "feats that three of hustler's runs earn, on average", f"{mean(feats):.1f} of {len(FEATS)}", "at most a third"


def rungs(runs: int = FEWER_RUNS) -> Iterator[Row]:
    for rung in range(2, len(RUNGS)):
        yield f"rung {rung}: hustler wins", share_won(Case(Hustler, rung), runs), "none"


def choices(runs: int = RUNS) -> Iterator[Row]:
    hustler = Case(Hustler, 3)
    yield "rung 3: hustler wins", share_won(hustler, runs), "none"
    yield (
        "rung 3: lead over taking the first charm and no more",
        lead(hustler, Case(FirstCharm, 3), runs),
        "at least 15",
    )
    yield "rung 3: lead over playing rote", lead(hustler, Case(RoteMoves, 3), runs), "at least 15"
    yield "rung 3: lead over never buying", lead(hustler, Case(NeverBuys, 3), runs), "at least 4"
    forks = [pick for story in stories(hustler, runs) for pick in story.picks[1:]]
    yield "rung 3: stops at which hustler buys", share(sum(pick[2] for pick in forks), len(forks)), "some, not all"
    yield (
        "rung 3: forks at which it takes the harder dealer",
        share(sum(pick[3] for pick in forks), len(forks)),
        "25 to 75%",
    )
    calls = [won for story in stories(hustler, runs) for won in story.hopeless.values()]
    yield "rung 3: stops called hopeless that it still won", f"{sum(calls)} of {len(calls)}", "under 1%"
    best = [story.last_best for story in stories(hustler, runs) if story.state.stop == STOPS]
    yield "rung 3: its median best hand at stop 5", f"{median_low(best):.0f} stakes" if best else "-", "at least 25"


def charms(runs: int = RUNS) -> Iterator[Row]:
    offered, taken = Counter[str](), Counter[str]()
    for story in stories(Case(Hustler, 3), runs):
        for offer, pick, _, _ in story.picks:
            offered.update(offer)
            taken.update(pick.taken)
    for name in CHARMS:
        held = [story.state.stage == WON for story in stories(Case(Hustler, 3), runs) if name in story.state.charms]
        figure = f"taken {share(taken[name], offered[name]):>4}, won with {share(sum(held), len(held)):>4}"
        yield f"rung 3: {name}", figure, "taken 10 to 75%"


def dealers(runs: int = RUNS) -> Iterator[Row]:
    for dealer in DEALERS:
        met = failed = 0
        for state in (story.state for story in stories(Case(Hustler, 3), runs) if dealer in story.state.met):
            stop = state.met.index(dealer) + 1
            met += 1
            failed += stop == state.loan_stop or (stop == state.stop and state.stage == LOST)
        yield f"rung 3: {dealer}", f"met in {share(met, runs):>4}, first try failed {share(failed, met):>4}", "none"


def rounds_with(name: str, stops: int) -> tuple[float, float]:
    """With one charm or dealer alone, the share of rounds won and the count of the charm's condition in a win."""
    charm, won, counts = CHARMS.get(name), [], []
    for seed in seeds(stops):
        run = Run(Run.begin(seed, charms=[name] if charm else []))
        run.play("")
        run.go_to_next_stop()
        run.play("")
        run.state.visits[-1].dealer = name if name in DEALERS else ""
        run.state.bank_cents = 100 * 8 * run.state.stake
        run._begin_try()
        for _, _, result in decisions(run, Hustler()):
            if result:
                won.append(result.mark == WIN)
                if charm and result.mark == WIN:
                    hands = [hand for hand in result.view.hands if hand.outcome in WINS]
                    dealer = min(dealer_total(result.view), 22)
                    counts.append((charm.grows or charm.when).times_met(hands, dealer, result.road))
                if result.dealer_quits or run.ask() is None or run.state.stage != "bet":
                    break
    return mean(won), mean(counts or [0])


def estimates(stops: int = FEWER_RUNS) -> Iterator[Row]:
    """The figures for the tables in outlook.py, each beside the one that the table has."""
    names = ["", *CHARMS, *DEALERS]
    for name, (won, count) in zip(names, workers().map(partial(rounds_with, stops=stops), names), strict=True):
        charm = CHARMS.get(name)
        usual = USUAL_COUNTS[charm.grows or charm.when] if charm else 0
        figure = f"{won:.3f}, {count:.2f}"
        yield (
            f"{name or 'nothing'}: rounds won, and condition",
            figure,
            f"{WIN_CHANCE + EDGES.get(name, 0):.3f}, {usual}",
        )


def seconds_from_cold(think: Callable[[View], object], view: View) -> float:
    for name, module in list(sys.modules.items()):
        for value in vars(module).values() if name.startswith("blackjack.games.") else ():
            if hasattr(value, "cache_clear") and not isinstance(value, type):
                value.cache_clear()
    gc.collect()  # or what the caches held, after thousands of runs, could be freed during the timing
    begun = time.process_time()
    think(view)
    return time.process_time() - begun


def slowest_tips(seed: int) -> tuple[float, float]:
    """In one run, the most seconds over a tip in the shop and over one on a move."""
    views = [view for view, _, _ in decisions(Run(Run.begin(seed)), Hustler())]
    return (
        max(seconds_from_cold(tip, view) for view in views if road_of(view).offer),
        max((seconds_from_cold(tip, view) for view in views if view.legal), default=0.0),
    )


def thinking(runs: int = TIMED_RUNS) -> Iterator[Row]:
    in_shop, on_move = map(max, zip(*workers().map(slowest_tips, seeds(runs)), strict=True))
    yield "the slowest tip in the shop, from cold caches", f"{1000 * in_shop:.0f} ms", "1,000 ms"
    yield "the slowest tip on a move, from cold caches", f"{1000 * on_move:.0f} ms", "100 ms"


PARTS = {part.__name__: part for part in (balance, rungs, choices, charms, dealers, thinking)}


def measure() -> Iterator[Row]:
    for part in PARTS.values():
        yield from part()


def main() -> None:
    parts = PARTS | {"estimates": estimates}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="+", choices=parts)
    parser.add_argument("--runs", type=int, help="for each figure; by default as in the whole benchmark")
    args = parser.parse_args()
    if args.runs is not None and args.runs < 1:
        parser.error("runs is 1 or more")
    for name in args.parts:
        print_rows(parts[name](args.runs) if args.runs else parts[name]())


if __name__ == "__main__":
    main()
