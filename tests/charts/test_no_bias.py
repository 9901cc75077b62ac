"""Charts that play badly, at odd tables, meet their exact returns: with no cut card, and no estimate of resplits."""

import json

import pytest

from blackjack import Rules, simulate
from blackjack.charts.chart import grade
from blackjack.charts.reader import read_chart

ROWS = {
    **{
        f"hard {total}": "D" if total in (8, 12) else "R" if total == 14 else "H" if total < 15 else "S"
        for total in range(5, 21)
    },
    **{f"soft {total}": "D" if total % 2 else "H" for total in range(13, 21)},
    **{f"pair {card}": "P" for card in "A23456789"},
    "pair 10": "P",
}


@pytest.fixture
def chart(tmp_path):
    lines = ["Hand,2,3,4,5,6,7,8,9,10,A", *(f"{row},{','.join([move] * 10)}" for row, move in ROWS.items())]
    (tmp_path / "awful.csv").write_text("\n".join(lines))
    return str(tmp_path / "awful.csv")


def off_the_top(**changes):
    return Rules(decks=1, penetration=0, max_hands=2, **changes)


@pytest.mark.parametrize(
    ("rules", "company"),
    [
        (off_the_top(), 0),
        (off_the_top(peek=False, ties="dealer", natural_always_wins=True), 0),
        (off_the_top(charlie="both", dealer_stands=16, pays="6:5"), 0),
        (off_the_top(hit_soft_17=True, double="9-11"), 1),
    ],
)
def test_expected_meets_the_exact_return(chart, rules, company):
    (bot,) = simulate([chart], 30_000, rules=rules, company=company, seed=1).bots
    assert bot.expected == pytest.approx(grade(rules, read_chart([chart])).ev, abs=3 * bot.expected_stderr)
    assert bot.expected_stderr < bot.stderr / 2


def test_the_interval_holds_the_truth_about_95_times_in_100(chart):
    rules = off_the_top()
    truth = grade(rules, read_chart([chart])).ev
    bots = [simulate([chart], 400, rules=rules, seed=seed).bots[0] for seed in range(200)]
    assert 181 <= len([bot for bot in bots if abs(bot.expected - truth) <= 1.96 * bot.expected_stderr]) <= 198


def test_a_chart_plays_in_the_lab_and_at_the_table(cli, chart):
    assert json.loads(cli("simulate", "--bot", chart, "--rounds", 50, "--json").out)["bots"][0]["expected"] < 0
    assert "awful doubles" in cli("--bots", chart, "--cards", "10 10 9 10 2 8", typed=["", "s"]).out
    status, _, err = cli("simulate", "--bot", chart.replace("awful", "missing"))
    assert (status, err.count("\n")) == (2, 1) and "missing" in err
