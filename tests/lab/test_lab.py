import json
import os
import random
import shlex
import statistics
import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import pytest
from sittings import SEED, answer, deal, read, sit, write

from blackjack import Action, BotError, Rules, Table, simulate
from blackjack.coach.advice import pose
from blackjack.lab import stats
from blackjack.lab.blackjack import CounterBot, DealerBot
from blackjack.lab.stats import Log
from blackjack.view import tally

BOTS = """
from __future__ import annotations
import dataclasses, random
import neighbour
from blackjack import Action

@dataclasses.dataclass
class Moody:
    seen: int = 0
    def bet(self, view):
        return 10.0 + random.randrange(3)
    def play(self, view):
        print("chatter")
        self.seen += 1
        return neighbour.MOVE if self.seen % 2 else random.choice(view.legal)

class Tired(Moody):
    def play(self, view):
        return super().play(view) if self.seen < 70 else 1 / 0

class Cheat:
    def play(self, view):
        return Action.SPLIT

class Silent:
    def play(self, view):
        pass

class Miser(Moody):
    def bet(self, view):
        return 1

class Mute:
    pass
"""


@pytest.fixture
def bots(tmp_path):
    (tmp_path / "neighbour.py").write_text("MOVE = 'stand'")
    (tmp_path / "bots.py").write_text(BOTS)
    return f"{tmp_path / 'bots.py'}"


class Stander:
    def play(self, view):
        return Action.STAND


def test_basic_meets_the_exact_value_of_the_chart():
    (basic,) = simulate(["basic"], 100_000, rules=Rules(penetration=0), seed=1).bots
    assert basic.interval[0] < -0.00333 < basic.interval[1]
    assert basic.shoes == 100_000
    assert basic.stderr == pytest.approx(basic.stdev / 100_000**0.5, rel=1e-4)
    assert basic.win_rate + basic.push_rate + basic.loss_rate == pytest.approx(1)


def test_bots_are_compared_on_the_same_shoes():
    report = simulate(["basic", "dealer", "random", "basic"], 10_000, seed=1)
    assert report.bots[0] == report.bots[3]
    assert [pair.verdict for pair in report.pairs[:3]] == [
        "basic beats dealer",
        "basic beats random",
        stats.TOO_CLOSE,
    ]


def test_the_error_of_a_mean_and_of_a_gap_is_what_repeated_runs_show():
    runs = [simulate([Stander, "dealer"], 1000, seed=seed) for seed in range(60)]
    for figures in ([(run.bots[1].mean, run.bots[1].stderr) for run in runs], [run.pairs[0][2:4] for run in runs]):
        means, errors = zip(*figures, strict=True)
        assert statistics.stdev(means) == pytest.approx(statistics.mean(errors), rel=0.25)


def test_errors_are_taken_by_shoe():
    """Ten like rounds in each of four shoes are four samples, not forty."""
    log = Log(nets=[500] * 10 + [-500] * 10 + [500] * 10 + [-500] * 10, bets=[5] * 40, cuts=[10, 20, 30, 40])
    (bot,) = stats.report(stats.add_up([log]), ["x"], 0).bots
    assert (bot.mean, bot.stdev, bot.shoes) == (0, 1, 4)
    assert bot.stderr == pytest.approx(statistics.stdev([1, -1, 1, -1]) / 2)


def test_the_figures_for_a_seed_do_not_depend_on_the_executor(bots):
    before = random.getstate()
    specs = [f"{bots}:Moody", "random", Stander]
    alone = simulate(specs, 1500, seed=4)
    assert random.getstate() == before
    with ProcessPoolExecutor(2) as processes, ThreadPoolExecutor(2) as threads:
        assert simulate(specs, 1500, seed=4, executor=processes) == alone
        assert simulate(specs, 1500, seed=4, executor=threads) == alone


@pytest.mark.skipif(sys.version_info < (3, 14), reason="new in Python 3.14")
def test_a_pool_of_interpreters_gives_the_same_figures():
    from concurrent.futures import InterpreterPoolExecutor

    # A new interpreter does not inherit sys.path.
    with InterpreterPoolExecutor(2, initializer=exec, initargs=(f"import sys; sys.path[:] = {sys.path!r}", {})) as pool:
        assert simulate(["dealer", "random"], 900, seed=4, executor=pool) == simulate(["dealer", "random"], 900, seed=4)


def test_json_is_clean_and_the_same_for_any_jobs(cli, bots):
    one, two = (
        cli("simulate", "--bot", f"{bots}:Moody", "--rounds", 777, "--seed", 1, "--json", "--jobs", n) for n in (1, 2)
    )
    assert json.loads(one.out) == json.loads(two.out)
    assert json.loads(one.out)["rounds"] == 777
    assert {"name", "mean", "stderr"} <= set(json.loads(one.out)["bots"][0])


def test_one_round_has_no_interval(cli):
    assert "too few" in cli("simulate", "--bot", "dealer", "--bot", "perfect", "--rounds", 1).out


@pytest.mark.parametrize(
    ("name", "fault"),
    [
        ("Tired", "ZeroDivisionError"),
        ("Cheat", "equal value"),
        ("Silent", "None is not a move"),
        ("Miser", "smallest bet"),
    ],
)
@pytest.mark.parametrize("length", ["--rounds", "--sittings"])
def test_a_failing_bot_stops_the_run_and_can_be_replayed(cli, bots, name, fault, length):
    status, out, err = cli("simulate", "--bot", f"{bots}:{name}", length, 1000, "--no-peek", "--jobs", 2, "--seed", 3)
    assert (status, out) == (1, "")
    assert name in err and fault in err and "lab" + os.sep not in err.replace(bots, "")
    words = shlex.split(err.partition("To replay it: ")[2], posix=os.name == "posix")
    again = cli(*words[words.index("simulate") :])
    assert again.status == 1 and "(view)" in again.out
    assert again.err in err


def test_from_python_a_failing_bot_raises(bots):
    with pytest.raises(BotError, match=r"(?s)Tired failed in round \d+.*1 / 0"):
        simulate([f"{bots}:Tired"], 1000, seed=1)


@pytest.mark.parametrize("spec", ["wizard", "no_file.py:X", "no_module:X", "{}:Nobody", "{}:Mute", "{}"])
def test_a_bot_that_cannot_be_found_is_a_bad_argument(cli, bots, spec):
    for argv in (["simulate", "--bot"], ["--bots"]):
        status, _, err = cli(*argv, spec.format(bots))
        assert (status, err.count("\n")) == (2, 1) and "--bot" in err


def test_sittings(cli):
    argv = ["--bot", "dealer", "--bot", "random", "--sittings", 300, "--bank", 300, "--goal", 600, "--seed", 1]
    report = json.loads(cli("simulate", *argv, "--json", "--jobs", 1).out)
    dealer = report["bots"][0]
    assert 0.3 < dealer["interval"][0] < dealer["reached"] < dealer["interval"][1] < 0.5
    assert dealer["reached"] + dealer["broke"] == pytest.approx(1)
    assert 2 <= dealer["fewest_rounds_to_goal"] < dealer["median_rounds_to_goal"]
    assert report["pairs"][0]["better"] == "dealer"


def test_ctrl_c_reports_what_is_done(play):
    game = play("simulate", "--bot", "dealer", "--rounds", 3_000_000, "--jobs", 2).see("Playing")
    game.until(lambda: "%" in game.text and " 0%" not in game.text, "some progress").press("\x03")
    game.see("interrupted", "as the cards fell")
    assert game.child.wait() == 130 and b"Traceback" not in game.raw


def at_count(true, hand, upcard, table="casino"):
    """A view with one deck unseen and this true count."""
    return pose(Rules.table(table), hand, upcard)._replace(tally=tally((4, 4, 4, 4, 4, 4, 0, 0, 12 - true, 16 + true)))


@pytest.mark.parametrize(
    ("hand", "upcard", "index", "below", "from_there"),
    [
        ([10, 4, 2], 10, 0, "hit", "stand"),
        ([10, 2], 3, 2, "hit", "stand"),
        ([10, 3], 2, -1, "hit", "stand"),
        ([6, 5], 1, 1, "hit", "double"),
        ([10, 10], 5, 5, "stand", "split"),
        ([10, 5], 10, 0, "hit", "surrender"),
        ([10, 4], 10, 3, "hit", "surrender"),
        ([10, 6], 10, 0, "surrender", "surrender"),
        ([8, 8], 10, 0, "split", "split"),
    ],
)
def test_the_counter_leaves_the_chart_at_its_indices(hand, upcard, index, below, from_there):
    assert [CounterBot().play(at_count(true, hand, upcard)) for true in (index - 1, index)] == [below, from_there]


def test_the_counter_spreads_insures_and_keeps_to_the_chart_at_other_tables():
    views = [at_count(true, [10, 2], 1) for true in (-3, 0, 1, 2, 3, 4, 7)]
    assert [CounterBot().bet(view) // 25 for view in views] == [1, 1, 2, 4, 8, 12, 12]
    assert [CounterBot().insure(view) for view in views] == [False] * 4 + [True] * 3
    assert CounterBot().play(at_count(7, [10, 2], 3, "loadstar")) == "hit"


def test_company_is_saved_and_stays_out_of_the_record(cli):
    write(sit(seed=SEED))
    out = cli("--bots", "basic,basic,counter", typed=["", "n", "s"]).out
    assert "Mabel 2 has" in out and "Doc has" in out
    quest = read()
    assert quest.names == ["You", "Mabel", "Mabel 2", "Doc"] and quest.profile.record.hands == quest.sitting.rounds == 1
    assert sum(quest.game.view().unseen) <= 312 - 10
    assert cli("--players", "a,b,c").status == 2
    cli("--bots", "none")
    assert read().names == ["You"]


def test_bots_never_end_a_sitting():
    for cards, bank in (("10 A 10 10 K 10", 250), ("10 10 10 10 8 10", 100)):
        quest = sit(bots=("dealer",), grubstake=100, goal=200, cards=cards)
        deal(quest)
        while quest.in_round:
            answer(quest, Action.STAND)
        assert (quest.players[1].bank_cents, quest.ending) == (bank * 100, None)


def test_a_bot_that_fails_at_the_table_leaves_and_the_game_goes_on(cli, bots):
    status, out, err = cli("--bots", f"{bots}:Cheat", "--cards", "10 10 9 10 9 8", typed=["", "s", ""])
    assert status == 0 and "Cheat failed" in out and "You win $100" in out and "equal value" in err
    assert out.count("Cheat has") == 1


def test_a_view_leads_nowhere_that_a_bot_should_not_go():
    def plain(value):
        return isinstance(value, int | str | Rules | None | type(Table().view().phase)) or (
            isinstance(value, tuple) and all(map(plain, value))
        )

    assert plain(Table(cards="10 9 6 8").deal([10]))


def test_a_bot_loads_from_a_module(cli):
    assert cli("simulate", "--bot", "test_lab:Stander", "--rounds", 10).status == 0


def test_one_odd_bet_does_not_decide_a_comparison():
    class Big(DealerBot):
        def bet(self, view):
            return 100 if view.hands else 200

    (pair,) = simulate(["dealer", Big], 10_000, seed=1).pairs
    assert pair.better is None and abs(pair.difference) < 0.005


def test_insurance_can_be_declined_by_name():
    class Wordy(Stander):
        def insure(self, view):
            return "decline"

    assert simulate([Stander, Wordy], 1000, seed=1).pairs[0].difference == 0


def test_a_seated_bot_bets_with_the_last_round_in_view(cli, tmp_path, monkeypatch):
    (tmp_path / "doubler.py").write_text(
        "class Doubler:\n"
        "    def bet(self, view): return 20 if view.net_cents < 0 else 10\n"
        "    def play(self, view): return 'stand'\n"
    )
    monkeypatch.chdir(tmp_path)
    out = cli("--bots", "doubler:Doubler", "--cards", "10 10 10 10 8 9 " * 2, typed=["", "s", "", "s"]).out
    assert "Doubler loses $10." in out and "Doubler loses $20." in out
    cli("--bots", "doubler:Doubler")
    assert read().profile.settings.bots == (f"{tmp_path / 'doubler.py'}:Doubler",)
