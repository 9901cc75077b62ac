"""simulate --trip. build/bench_trip.py makes the same comparison with real trips, at length."""

import json
from collections import Counter

import pytest

from blackjack import Rules, simulate
from blackjack.games.poker.bots import PokerTable
from blackjack.lab import rounds, stats
from blackjack.lab.blackjack import BlackjackTable, CounterBot, DealerBot
from blackjack.lab.game import Stint
from blackjack.lab.rounds import ShoeSample, pieced_trip
from blackjack.lab.stats import Log

TABLE = BlackjackTable(Rules())


@pytest.fixture(autouse=True)
def fewer_trips(monkeypatch):
    monkeypatch.setattr(rounds, "_TRIPS", 4000)


def trips(cli, flags, jobs=1):
    status, out, err = cli("simulate", *flags.split(), "--seed", 1, "--jobs", jobs, "--json")
    assert status == 0, err
    return [bot["trip"] for bot in json.loads(out)["bots"]]


def trip_from(shoes, length, bank, **known):
    """The trip of a bot that bets $10, and whose shoes had these results in dollars."""
    log = Log()
    for shoe in shoes:
        log.nets += [100 * net for net in shoe]
        log.cuts.append(len(log.nets))
    log.bets = [10] * len(log.nets)
    bot = stats.report(stats.add_up([log]), ["bot"], 1).bots[0]._replace(**known)
    return rounds.pieced_trip(ShoeSample.of(log), bot, TABLE, length, bank, 1)


@pytest.mark.parametrize(
    ("name", "bot", "bank", "length"),
    [("dealer", DealerBot, 500, 30), ("counter", CounterBot, 400, 60)],
)
def test_it_agrees_with_trips_that_are_really_played(cli, name, bot, bank, length):
    results = []
    for seed in range(1500):
        log = Log()
        TABLE.play(bot(), Stint(seed, length, length, bank_cents=100 * bank, goal_cents=10**12), log)
        results.append(sum(log.nets) / 100)
    (estimate,) = trips(cli, f"--bot {name} --bank {bank} --trip {length} --rounds 50000")
    assert estimate["ruin"] == pytest.approx(sum(bank + result < 5 for result in results) / 1500, abs=0.05)
    assert sum(result > estimate["high"] for result in results) / 1500 == pytest.approx(0.05, abs=0.02)
    assert estimate["low"] == -bank and not estimate["rough"]


@pytest.mark.parametrize(("length", "steps"), [(1, 1), (3, 2), (100, 7), (5000, 60)])
def test_tossing_a_coin_has_the_ruin_that_can_be_counted(length, steps):
    alive = Counter({steps: 1.0})
    for _ in range(length):
        alive = {at: (alive.get(at - 1, 0) + alive.get(at + 1, 0)) / 2 for at in range(1, min(max(alive) + 2, 500))}
    estimate = trip_from([[10], [-10]] * 50, length, 10 * steps)
    assert estimate.ruin == pytest.approx(1 - sum(alive.values()), abs=0.03)


def test_a_dip_within_a_shoe_ends_the_trip_and_a_trip_may_end_within_a_shoe():
    shoes = [[-10, -10, 10, 10, 10]] * 2
    assert trip_from(shoes, 1000, 20)[2:6] == (1, (1, 1), -20, -20)
    assert trip_from(shoes, 1000, 24)[2:6] == (1, (1, 1), -24, -24)  # $4 is less than the smallest bet
    assert trip_from(shoes, 1002, 30)[2:6] == (0, (0, 0), 1980, 1980)


def test_the_luck_of_the_run_is_taken_out():
    lucky = [[10]] * 60 + [[-10]] * 40
    assert trip_from(lucky, 400, 10_000).low > 400
    fair = trip_from(lucky, 400, 10_000, expected=0.0, expected_stderr=0.0)
    assert (fair.low, fair.high) == pytest.approx((-329, 329), abs=35)


@pytest.mark.parametrize(
    ("table", "net", "bank", "result"),
    [
        (TABLE, 150, 40, 60),
        (TABLE, 200, 150, 100),
        (TABLE, -300, 250, -200),
        (TABLE, -150, 120, -120),
        (PokerTable(), 2400, 42, 960),
    ],
)
def test_a_short_bank_stakes_only_what_it_has(table, net, bank, result):
    assert table.net_from_bank(100 * net, 100, 100 * bank) == 100 * result


def test_the_sample_stops_growing(monkeypatch):
    monkeypatch.setattr(rounds, "MOST_KEPT_ROUNDS", 50)
    sample = ShoeSample(Counter())
    for net in range(100):
        sample = sample.plus(ShoeSample.of(Log([net] * 10, [5] * 10)))
    assert len(list(sample.shoes())) == 5


def test_the_figures_depend_on_neither_the_jobs_nor_the_other_bots(cli):
    flags = "--rounds 3000 --trip 50 --bank 500 --bot dealer"
    assert trips(cli, f"--bot random {flags}", jobs=2)[1] == trips(cli, flags)[0]


def test_rounds_that_within_undoes_are_not_in_the_sample(cli, monkeypatch):
    margins, shoes = [0.9, 1.1, 0.9, 0.9], []
    monkeypatch.setattr(rounds, "widest_margin", lambda sums: margins.pop(0))

    def estimate(sample, bot, *rest):
        shoes.append((sample.counts.total(), bot.shoes))
        return pieced_trip(sample, bot, *rest)

    monkeypatch.setattr(rounds, "pieced_trip", estimate)
    trips(cli, "--bot dealer --bot random --within 1 --trip 5")
    assert len(shoes) == 2 and all(kept == played for kept, played in shoes)


@pytest.mark.parametrize("flags", ["--raw --bot dealer", "--game poker --raw", "--bot dealer --learn"])
def test_other_kinds_of_run_have_a_trip(cli, flags):
    (estimate,) = trips(cli, f"{flags} --rounds 2000 --trip 20 --bank 500")
    assert 0.1 < estimate["ruin"] < 0.7 and estimate["low"] == -500 < 0 < estimate["high"]


@pytest.mark.parametrize("flags", ["--rounds 1", "--rounds 10000 --raw", "--rounds 1 --spread 0,25 --company 1"])
def test_a_run_that_is_short_for_its_trip_says_so(cli, flags):
    out = cli("simulate", *flags.split(), "--trip", 5000, "--seed", 1, "--jobs", 1).out
    assert "visits of 5,000 rounds, each with $2,000\n    lose it all " in out and "These are rough" in out
    assert max(map(len, out.splitlines())) < 80


@pytest.mark.parametrize(
    "flags", ["--sittings 5", "--game match", "--game road", "--trip 0", "--bank 20 --min-bet 25", "--trip 1.5"]
)
def test_a_trip_with_no_meaning_is_refused_in_one_line(cli, flags):
    status, out, err = cli("simulate", "--trip", 10, *flags.split())
    assert (status, out, err.count("\n")) == (2, "", 1) and ("--trip" in err or "--bank" in err)


def test_the_public_report_gains_no_field():
    report = simulate(["dealer"], 10, seed=1)
    assert (len(report), len(report.bots[0])) == (7, 26)
