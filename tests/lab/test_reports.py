"""Intervals, and how the figures are written."""

import json
import re
from math import comb

import pytest

from blackjack.lab.stats import compare_shares, share_interval

ARENA = ("simulate", "--game", "match", "--table", "loadstar", "--bot", "dealer", "--bot", "random", "--jobs", 1)


@pytest.mark.parametrize("trials", [3, 10, 40])
@pytest.mark.parametrize("chance", [0.05, 0.3, 0.5, 0.95])
def test_the_interval_of_a_gap_between_shares_holds_the_truth(trials, chance):
    covered = 0
    for wins in range(trials + 1):
        low, high = compare_shares("a", "b", 2 * wins - trials, trials, trials).interval
        assert -1 <= low < high <= 1
        if low <= 2 * chance - 1 <= high:
            covered += comb(trials, wins) * chance**wins * (1 - chance) ** (trials - wins)
    assert covered >= 0.95


def test_a_verdict_on_shares_agrees_with_the_sign_test():
    records = ((3, 0), (5, 0), (8, 2), (10, 0), (0, 10))
    verdicts = [compare_shares("a", "b", won - lost, won + lost, won + lost).better for won, lost in records]
    assert verdicts == [None, None, None, "a", "b"]
    assert share_interval(1, 10) == pytest.approx((0.7225, 1), abs=1e-4)


@pytest.mark.parametrize("matches", [1, 3, 10])
def test_a_few_matches_get_whole_percentages_within_bounds(cli, matches):
    out = cli(*ARENA, "--matches", matches, "--seed", 1).out
    figures = re.findall(r"([\d.]+)%", out)
    assert len(figures) == 12 and all(figure.isdigit() and int(figure) <= 100 for figure in figures)
    for bot in json.loads(cli(*ARENA, "--matches", matches, "--seed", 1, "--json").out)["bots"]:
        assert bot["interval"] == pytest.approx(share_interval(bot["win_share"], matches))


def test_a_few_sittings_get_whole_percentages(cli):
    out = cli("simulate", "--bot", "dealer", "--bot", "random", "--sittings", 10, "--seed", 1, "--jobs", 1).out
    assert "0%, 95% interval 0% to 28%" in out and not re.search(r"\.\d+%", out)


def test_a_rough_figure_has_few_digits_and_a_sharp_one_more(cli):
    for size, decimals in ((150, r"\d?"), (10_000, r"\d\d")):
        out = cli("simulate", "--bot", "dealer", "--rounds", size, "--seed", 1, "--jobs", 1).out
        assert re.search(rf"-\d+\.?{decimals}% of money bet, give or take \d\.?{decimals}%", out)


def test_the_risk_of_ruin_is_for_ever(cli):
    out = cli("simulate", "--bot", "counter", "--rounds", 6000, "--seed", 1, "--jobs", 1).out
    assert re.search(r"risk of ruin .* from \$2,000, playing for ever", out)


@pytest.mark.parametrize(("bet", "decimals"), [(5, 2), (100, 0)])
def test_both_results_are_for_100_rounds_and_have_cents_only_where_they_matter(cli, bet, decimals):
    argv = ("simulate", "--spread", bet, "--rounds", 6000, "--seed", 1, "--jobs", 1)
    out, (bot,) = cli(*argv).out, json.loads(cli(*argv, "--json").out)["bots"]
    corrected, as_they_fell = re.findall(r"(\S+) in 100 rounds", out.replace("$", ""))
    assert corrected == f"{bot['dollars_per_100']:+.{decimals}f}"
    assert as_they_fell == f"{100 * bet * bot['mean']:+.0f}"


def test_poker_bots_get_one_verdict_which_goes_by_their_mistakes(cli):
    bots = ("--bot", "simple", "--bot", "perfect")
    out = cli("simulate", "--game", "poker", *bots, "--rounds", 300, "--seed", 1, "--jobs", 1).out
    assert "perfect beats simple." in out and "too close to call" not in out
