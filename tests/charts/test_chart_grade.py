import json
import re

import pytest

from blackjack import Action, Rules, simulate
from blackjack.charts.chart import grade
from blackjack.charts.reader import chart_bot, read_chart
from blackjack.coach.advice import pose
from blackjack.coach.solver import Solver, deals

# The usual chart for a shoe game, without surrender.
USUAL = """
9 H D D D D H H H H H
10 D D D D D D D D H H
11 D D D D D D D D D H
12 H H S S S H H H H H
13-16 S S S S S H H H H H
A2-A3 H H H D D H H H H H
A4-A5 H H D D D H H H H H
A6 H D D D D H H H H H
A7 S D D D D S S H H H
22-33 P P P P P P H H H H
44 H H H P P H H H H H
66 P P P P P H H H H H
77 P P P P P P H H H H
88 P P P P P P P P P P
99 P P P P P S P P S S
AA P P P P P P P P P P
"""
TIMID = "hand 2 3 4 5 6 7 8 9 10 A\n12-16" + " S" * 10 + "\nA7" + " S" * 10 + "\n"


@pytest.fixture
def save(tmp_path):
    def write(text):
        (tmp_path / "chart.csv").write_text(text)
        return str(tmp_path / "chart.csv")

    return write


# From an independent solver, for public charts that play as this one does at these tables.
@pytest.mark.parametrize(
    ("flags", "ev"),
    [
        ("--table loadstar", -0.040079905),
        ("--max-hands 2 --decks 2 --hit-soft-17 --no-peek --no-surrender --no-double-after-split", -0.007485518),
    ],
)
def test_the_exact_return(cli, save, flags, ev):
    answer = json.loads(cli("grade", save(USUAL), "--json", *flags.split()).out)
    assert answer["ev"] == pytest.approx(ev, abs=1e-8)
    costs = [cell["cost"] for cell in answer["cells"]]
    assert costs == sorted(costs, reverse=True) and costs[-1] > 0
    assert answer["cost"] == pytest.approx(sum(costs) + sum(cell["cost"] for cell in answer["gains"]))
    assert not answer["estimated"]


@pytest.mark.parametrize("flags", ["--table loadstar", "--table home --charlie --resplit-aces"])
def test_our_own_chart_costs_nothing(cli, save, flags):
    written = cli("chart", "--csv", *flags.split()).out
    assert all(re.match("(hand,|hard |soft |pair )", line) for line in written.splitlines())
    assert "with 4 cards" in written
    answer = json.loads(cli("grade", save(written), "--json", *flags.split()).out)
    assert (answer["cost"], answer["cells"], answer["gains"]) == (0, [], [])


def test_one_wrong_cell_is_marked_and_bears_the_whole_cost(cli, save):
    flags = ("--table", "loadstar")
    written = cli("chart", "--csv", *flags).out
    ours = json.loads(cli("grade", save(written), "--json", *flags).out)["ev"]
    path = save(written.replace("hard 19,S,S", "hard 19,S,H"))
    answer = json.loads(cli("grade", path, "--json", *flags).out)
    cost = pytest.approx(ours - answer["ev"])
    assert answer["cells"] == [{"hand": "hard 19", "upcard": "3", "played": "hit", "best": "stand", "cost": cost}]
    out = cli("grade", path, *flags).out
    assert "   19   S  H* S " in out and re.search("hard 19 against 3 +hit +stand", out)
    verdict = f"your chart {answer['ev']:+.4%} basic strategy {ours:+.4%} your mistakes cost {answer['cost']:.4%}"
    assert out.split()[-10:] == verdict.split()
    assert "estimate" not in out and "How it was read" in out
    assert max(map(len, out.splitlines())) <= 80


def test_a_starred_code_of_two_letters_does_not_touch_its_neighbours(cli, save):
    out = cli("grade", save(TIMID + "8" + " Dh" * 10), "--table", "loadstar", "--double", "any").out
    lines = [line.split() for line in out.splitlines()]
    assert ["8", "Dh*", "Dh*", "Dh*"] in [words[:4] for words in lines]
    assert max(map(len, out.splitlines())) <= 80


def test_a_missing_row_is_blamed_and_not_the_total(save):
    found = grade(Rules(decks=1), read_chart([save(USUAL.replace("88 P P P P P P P P P P", ""))]), [6])
    assert [cell.row for cell in found.cells if cell.best is Action.SPLIT] == [("pair", 8, 2)]
    assert found.estimated


def test_resplits_are_the_coach_s_estimate(save):
    rules = Rules(decks=2, resplit_aces=True)
    split, stood = (grade(rules, read_chart([save(TIMID + "AA" + move * 10)]), [6]).ev for move in (" P", " S"))
    [(hand, cards, chance)] = deals(rules, 6, [(1, 1)])
    solver = Solver(rules, 6)
    gain = solver.move(Action.SPLIT, cards, hand, 4) - solver.stand(cards, 12)
    assert split - stood == pytest.approx(gain * chance / 13, abs=1e-12)


@pytest.mark.parametrize(
    ("row", "changes", "hand", "move"),
    [
        ("88 P", {}, [8, 8], "split"),
        ("88 P", {"max_hands": 1}, [8, 8], "stand"),
        ("88 N", {}, [8, 8], "stand"),
        ("88 H", {"max_hands": 1}, [8, 8], "hit"),
        ("88 Rp", {}, [8, 8], "surrender"),
        ("88 Rp", {"surrender": False}, [8, 8], "split"),
        ("88 Ph", {}, [8, 8], "split"),
        ("88 Ph", {"double_after_split": False}, [8, 8], "hit"),
        ("17 D", {}, [5, 5, 7], "stand"),
        ("16 with 3 cards H", {}, [5, 5, 6], "hit"),
    ],
)
def test_the_bot_s_moves(save, row, changes, hand, move):
    bot = chart_bot(save(TIMID + row + f" {row.split()[-1]}" * 9))
    rules = Rules(**changes)
    assert bot.play(pose(rules, [10, 6], 7)) == "stand"
    assert bot.play(pose(rules, hand, 7)) == move


def test_the_bot_follows_its_file(save):
    view = pose(Rules(), [10, 6], 7)
    assert chart_bot(save(TIMID)).play(view) == "stand"
    assert chart_bot(save(USUAL)).play(view) == "hit"
    with pytest.raises(ValueError, match="row 2, cell 2: 'X'"):
        chart_bot(save(TIMID.replace("S", "X")))


def test_the_bot_meets_its_grade_with_legal_moves(save):
    path = save(TIMID + "9-11" + " D R" * 5 + "\n22-1010" + " P" * 10 + "\nAA" + " P H" * 5)
    rules = Rules.table("home", max_hands=2, penetration=0, charlie="both")

    class Charted:
        def __init__(self):
            self.play = chart_bot(path).play

    [played] = simulate([Charted], 60_000, rules=rules, seed=1).bots
    assert played.mean == pytest.approx(grade(rules, read_chart([path])).ev, abs=3 * played.stderr)


def test_csv_and_json_do_not_go_together(cli):
    assert cli("chart", "--csv", "--json").status == 2
