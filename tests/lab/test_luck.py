import json
import math
import re
import statistics
from itertools import permutations

import pytest

import blackjack
from blackjack import Action, BotError, IllegalMove, Rules, Table, count, odds, simulate
from blackjack.cards import read_cards
from blackjack.lab.blackjack import Basic
from blackjack.lab.luck import Luck
from blackjack.rules import VALUE

TINY = [
    (Rules(), 1, "A A T T 5 5 8 8"),
    (Rules(peek=False, ties="dealer", resplit_aces=True), 1, "A A A T T 6 6 T"),
    (Rules(charlie="both", dealer_stands=16, hit_soft_17=False), 1, "A 2 2 2 3 3 3 T"),
    (Rules(), 1, "8 8 8 8 T T A 3 3"),
    (Rules(), 2, "A A T T T 8 8 8 8"),
]


@pytest.mark.parametrize(("rules", "seats", "shoe"), TINY)
@pytest.mark.parametrize("last", [False, True])
def test_luck_sums_to_exactly_nothing_over_every_order_of_a_tiny_shoe(rules, seats, shoe, last):
    """The player splits and insures whenever it can, and otherwise makes an odd choice from what it sees."""
    values, lucks = [VALUE[rank] for rank, _ in read_cards(shoe)], []
    for order in set(permutations(shoe.split())):
        table = Table(rules, [10**7] * seats, cards=" ".join(order) + " K" * 16)
        view = table.deal([100] * seats)
        while view.legal:
            keen = [move for move in view.legal if move in (Action.SPLIT, Action.INSURE)]
            view = table.act(keen[0] if keen else view.legal[(view.hand.total + last) % len(view.legal)])
        luck = Luck(rules, seats)
        luck._full_shoe = [values.count(value) for value in range(1, 11)]
        (cents,), _ = luck.of_shoe([(1, view, table.last_round())], 1)
        lucks.append(cents / 100)
    assert statistics.pstdev(lucks) > 0.3 and math.fsum(lucks) == pytest.approx(0, abs=1e-8)


@pytest.fixture(scope="module")
def report():
    return simulate(["basic", "counter", "dealer"], 40_000, seed=1, by_count=True, bank=20_000)


def test_the_same_error_takes_far_fewer_rounds(report):
    basic, counter, dealer = ((bot.stderr / bot.expected_stderr) ** 2 for bot in report.bots)
    assert basic > 300 and counter > 40 and dealer > 40
    assert [pair.better for pair in report.skill_pairs] == ["counter", "basic", "counter"]


def test_a_run_of_one_batch_keeps_the_released_figures():
    (bot,) = simulate(["counter"], 200, seed=1).bots
    assert (bot.mean, bot.stderr, bot.expected) == pytest.approx(
        (0.0975, 0.1125282, 0.0106164), abs=1e-6
    )  # from release 1.1.0


def test_a_counters_figures_follow_their_definitions(report):
    basic, counter, _ = report.bots
    mean, spread = counter.expected * counter.unit, counter.stdev * counter.unit
    assert (counter.dollars_per_100, counter.n0) == pytest.approx((100 * mean, (spread / mean) ** 2))
    assert (counter.score, counter.ruin) == pytest.approx((1e6 / counter.n0, math.exp(-2 * mean * 20_000 / spread**2)))
    assert (basic.n0, basic.score, basic.ruin) == (None, None, 1)


def test_the_edge_rises_about_half_a_point_with_each_true_count(report):
    counts = {count.true_count: count for count in report.bots[0].by_count}
    assert sum(count.share for count in counts.values()) == pytest.approx(1)
    assert counts[2].expected - counts[-2].expected == pytest.approx(0.021, abs=0.005) and counts[0].stderr < 0.001


def test_within_runs_until_the_answer_is_sharp_for_any_jobs(cli):
    one, two = (
        json.loads(cli("simulate", "--bot", "dealer", "--within", 0.2, "--seed", 1, "--json", "--jobs", n).out)
        for n in (1, 2)
    )
    assert one == two and 0.0015 < 1.96 * one["bots"][0]["expected_stderr"] <= 0.002


class Wonger(Basic):
    def bet(self, view):
        return 50 if count(view).true >= 2 else 0


def test_a_bet_of_0_sits_a_round_out_in_company():
    (bot,) = simulate([Wonger], 6000, seed=1, company=2, by_count=True).bots
    assert (bot.unit, bot.least_bet) == (50, 50) and bot.expected > 0 and bot.shoes > 6000 / 33
    assert {count.true_count >= 2 for count in bot.by_count if count.expected is not None} == {True}
    assert bot.win_rate + bot.push_rate + bot.loss_rate == pytest.approx(1) and bot.push_rate < 0.15
    with pytest.raises(BotError, match="needs --company"):
        simulate([Wonger], 10, seed=1)


def test_a_bot_that_never_bets_gets_a_report(cli, tmp_path):
    (tmp_path / "shy.py").write_text("class Shy:\n    def bet(self, view): return 0\n    def play(self, view): ...\n")
    bots = ["--bot", f"{tmp_path / 'shy.py'}:Shy", "--bot", "dealer", "--company", 1, "--table", "loadstar"]
    assert "never bets" in cli("simulate", *bots, "--rounds", 400, "--jobs", 1, "--by-count").out


def test_a_verdict_says_where_dollars_and_return_differ(cli, tmp_path):
    (tmp_path / "spike.py").write_text(
        "from blackjack import basic_move, count\n"
        "class Spike:\n"
        "    def bet(self, view): return 500 if count(view).true >= 5 else 5\n"
        "    def play(self, view): return basic_move(view)\n"
    )
    out = cli(
        "simulate",
        "--bot",
        "counter",
        "--bot",
        f"{tmp_path / 'spike.py'}:Spike",
        "--rounds",
        40_000,
        "--seed",
        1,
        "--jobs",
        1,
    ).out
    assert re.search(r"more for each dollar +\S+Spike\n +by [\d.]+% of money bet", out)
    assert "beats" not in out and "unit" not in out
    assert all(measure in out for measure in ("dollars", "for the risk"))


def test_odds_and_count_are_public():
    view = Table(cards="10 10 6 9").deal([100])
    assert (odds(view).best, odds(view).ev["surrender"], count(view).running, count(view).true) == (
        "surrender",
        -0.5,
        -1,
        -1,
    )
    assert {"odds", "count"} <= set(blackjack.__all__)
    with pytest.raises(IllegalMove):
        odds(Table().view())


def test_early_surrender_is_called_that_and_europe_has_none(cli):
    assert (
        "early surrender" in cli("--no-peek").out
        and "early surrender" in cli("odds", 10, 6, "--vs", "A", "--no-peek").out
    )
    assert "early" not in cli("--table", "europe", typed=["?"]).out
    assert Rules.table("europe") == Rules(peek=False, surrender=False)
