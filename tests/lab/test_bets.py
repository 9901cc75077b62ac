"""The spread that ``blackjack bets`` gives, and the bot ``expert``, which earns what it promises."""

import json
import math
import re
from itertools import combinations_with_replacement

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack import Action, Rules, Table, count, simulate
from blackjack.cli import bets as command
from blackjack.coach.indices import index_play
from blackjack.lab import bets
from blackjack.lab.bets import CountWorth, best_spread, forecast, usual_bets
from blackjack.lab.blackjack import Expert, decide

# Much like a six-deck shoe.
COUNTS = [
    CountWorth(*row, 1.3)
    for row in [(-1, 0.45, -0.012), (0, 0.28, -0.002), (1, 0.12, 0.004), (2, 0.07, 0.01), (3, 0.08, 0.025)]
]


@pytest.mark.parametrize("table", ["vegas", "double-deck"])
def test_expert_earns_what_bets_promises(cli, table):
    """Both figures come from simulations, with other shuffles, so the margin allows for the error of each."""
    rules, rounds = ("--table", table, "--min-bet", 10, "--max-bet", 500, "--bank", 20_000, "--json"), 400_000
    promise = json.loads(cli("bets", "--risk", 5, *rules).out)
    run = ("--bot", "expert", "--spread", promise["spread"], "--rounds", rounds, "--seed", 1, "--by-count")
    (bot,) = json.loads(cli("simulate", *run, *rules).out)["bots"]
    margin = math.hypot(promise["margin_per_100"], 1.96 * 100 * bot["unit"] * bot["expected_stderr"])
    assert abs(promise["dollars_per_100"] - bot["dollars_per_100"]) < margin < 0.15 * promise["dollars_per_100"]
    assert promise["stdev_per_100"] == pytest.approx(10 * bot["unit"] * bot["stdev"], rel=0.05)
    assert 0.045 < promise["ruin"] <= 0.05 and bot["ruin"] == pytest.approx(0.05, abs=0.015)
    assert sum(row["share"] for row in promise["counts"]) == pytest.approx(1)
    played = {row["true_count"]: row for row in bot["by_count"]}
    for row in promise["counts"][1:-1]:
        assert row["share"] == pytest.approx(played[row["true"]]["share"], abs=0.006)
        assert row["edge"] == pytest.approx(played[row["true"]]["expected"], abs=5 * played[row["true"]]["stderr"])


def test_expert_plays_the_tables_own_indices_and_the_counters_bets():
    table, bot, moves = (
        Table(Rules(decks=1, max_hands=1, hit_soft_17=True), [10**9], seed=1),
        Expert((10, 20, 40)),
        set(),
    )
    for _ in range(1000):
        view = table.view()
        assert bot.bet(view) == {1: 20}.get(count(view).true, 10 if count(view).true < 1 else 40)
        view = table.deal([10])
        while view.legal:
            moves.add(move := decide(bot, view))
            assert move is index_play(view, count(view).true).move
            view = table.act(move)
    assert moves == set(Action) - {Action.SPLIT}


def test_expert_beats_counter_where_the_published_indices_do_not_apply():
    report = simulate(["expert", "counter"], 30_000, rules=Rules(decks=1, max_hands=1, peek=False), seed=1)
    assert report.skill_pairs[0].better == "expert"


@pytest.mark.parametrize(
    "game", [("--game", "match", "--matches", 4, "--bot", "basic"), ("--game", "road", "--runs", 2)]
)
def test_expert_can_play_the_other_games(cli, game):
    status, out, _ = cli("simulate", "--bot", "expert", *game, "--seed", 1, "--jobs", 1, "--json")
    assert status == 0 and json.loads(out)["bots"][0]["name"] == "expert"


@settings(max_examples=25)
@given(st.integers(1_000, 40_000), st.sampled_from([0.01, 0.05, 0.2]), st.sampled_from([5, 10, 15]))
def test_no_safe_spread_of_usual_bets_earns_noticeably_more(bank, risk, least):
    allowed = usual_bets(Rules(min_bet=least, max_bet=200))
    every = [forecast(COUNTS, spread) for spread in combinations_with_replacement(allowed, 4)]
    best = best_spread(COUNTS, allowed, bank, risk)
    if safe := [
        each.mean for each in every if each.mean > 0 and each.ruin(bank) <= risk and 8 * each.spread[-1] <= bank
    ]:
        assert best.ruin(bank) <= risk and best.mean >= 0.99 * max(safe)
    else:
        assert best.bank_needed(risk) == min(each.bank_needed(risk) for each in every) > bank


def test_the_usual_bets_are_small_stacks_and_the_limits():
    assert usual_bets(Rules(min_bet=37, max_bet=420)) == [37, 40, 45, 50, *range(75, 251, 25), 300, 400, 420]


def test_rare_counts_are_taken_in_with_the_next(monkeypatch):
    rows = [[-9, 1, -1.0, 1.0], [-1, 399, -4.0, 399.0], [0, 500, 0.0, 500.0], [2, 99, 1.0, 99.0], [3, 1, 1.0, 4.0]]
    monkeypatch.setattr(bets, "count_tasks", lambda rules: [lambda: rows] * 2)
    assert bets.count_worths(Rules()) == [(-1, 0.4, -0.0125, 1), (0, 0.5, 0, 1), (2, 0.1, 0.02, 1.03)]


@pytest.fixture
def ask(cli, monkeypatch):
    """The command, with COUNTS in place of its slow measurement."""
    monkeypatch.setattr(command, "work_out", lambda label, tasks: None)
    monkeypatch.setattr(command, "count_worths", lambda rules: COUNTS)
    monkeypatch.setattr(command, "margin", lambda rules, spread: 0.02)
    return lambda flags: cli("bets", *flags.split())


def test_the_answer_shows_each_count_and_what_to_expect(ask):
    lines = [
        " ".join(line.split()) for line in ask("--bank $20,000 --risk 6% --min-bet 10 --max-bet 100").out.split("\n")
    ]
    assert lines[-12:-6] == [
        "TRUE COUNT BET YOUR EDGE SHARE OF HANDS",
        "-1 or less $10 -1.2% 45.0%",
        "0 $10 -0.2% 28.0%",
        "+1 $100 +0.4% 12.0%",
        "+2 $100 +1.0% 7.0%",
        "+3 or more $100 +2.5% 8.0%",
    ]
    assert lines[-5:-1] == [  # 100 * (-0.0596 + 0.318), and 10 * sqrt(1.3 * (73 + 2700))
        "With no mistakes you win about $26 in 100 hands. The usual swing is $600.",
        "The chance of ever losing all $20,000 is 5.7%.",
        "To play this table and have your bets checked:",
        "blackjack --check-bets 10,100 --table casino --min-bet 10 --max-bet 100",
    ]


def test_a_bank_that_is_too_small_is_told_the_least_that_will_do(ask):
    status, out, err = ask("--bank 1000 --min-bet 25")
    needed = int(re.search(r"needs \$([\d,]+)$", err)[1].replace(",", ""))
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert (ask(f"--bank {needed} --min-bet 25").status, ask(f"--bank {needed - 100} --min-bet 25").status) == (0, 2)


def test_a_win_that_is_mostly_noise_is_called_rough(ask):
    assert "the win may be out by 39%" in ask("--bank 900000 --min-bet 10 --max-bet 35").out  # 0.02 of 0.0517


def test_a_great_risk_still_leaves_enough_for_one_round(ask):
    assert 500 < int(json.loads(ask("--bank 8000 --risk 99 --json").out)["spread"].split(",")[-1]) <= 1000


@pytest.mark.parametrize(
    ("flags", "named"),
    [
        ("", "--bank: give"),
        *((f"--bank {bank}", "--bank: must be") for bank in ("0", "-5", "lots", "1e400")),
        *((f"--bank 9000 --risk {risk}", "--risk: must be") for risk in ("0", "100", "-1", "nan", "some")),
        ("--bank 9000 --min-bet 50 --max-bet 25", "--min-bet and --max-bet"),
        ("--bank 9000 --min-bet 2000000", "--min-bet"),
        ("--bank 9000 --penetration 0", "shuffles after every hand"),
        ("--bank 9000 --min-bet 25 --max-bet 25", "no spread wins"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(ask, flags, named):
    status, out, err = ask(flags)
    assert (status, out, err.count("\n")) == (2, "", 1) and named in err
