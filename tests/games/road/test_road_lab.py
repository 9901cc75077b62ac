"""``simulate --game road``, and bots in Python. No figure here depends on the road's tuning."""

import json
import shlex
import statistics

import pytest
from bot_games import play_run
from sittings import ROOT

from blackjack import BotError, simulate
from blackjack.games.road.charms import CHARMS
from blackjack.games.road.hustler import Hustler
from blackjack.games.road.rules import WON
from blackjack.lab.blackjack import DealerBot

ROAD = ("simulate", "--game", "road", "--seed", 1)
EXAMPLES = ROOT / "docs/examples"
FAILS_LATE = """
import random

class Bot:
    hands = 0

    def bet(self, view):
        return 0

    def on_settle(self, view):
        self.hands += 1

    def play(self, view):
        if self.hands > %d:
            raise KeyError(f"{view.hand.cards} {view.road} {random.random()}")
        return random.choice(view.legal)
"""


class Watcher(DealerBot):
    def __init__(self, bet=10**6):
        self.dollars, self.bets, self.settled = bet, [], []

    def bet(self, view):
        self.bets.append(view)
        return self.dollars

    def on_settle(self, view):
        self.settled.append(view)


def test_the_figures_are_those_of_the_same_seeds_for_every_bot(cli):
    flags = ("--runs", 6, "--rung", 2, "--charms", "Rabbit, mask", "--bot", "dealer", "--bot", "hustler")
    report = json.loads(cli(*ROAD, *flags, "--json").out)
    assert (report["runs"], report["seed"], report["rung"], report["charms"]) == (6, 1, 2, ["rabbit", "mask"])
    for figures, bot in zip(report["bots"], (DealerBot, Hustler), strict=True):
        runs = [play_run(bot(), 1 << 48 | number, 2, CHARMS, ("rabbit", "mask")) for number in range(6)]
        wins = [run.hands for run in runs if run.stage == WON]
        assert figures["beaten"] == [[run.beaten for run in runs].count(dealers) / 6 for dealers in range(6)]
        assert figures["win_share"] == len(wins) / 6
        assert figures["interval"][0] <= figures["win_share"] <= figures["interval"][1]
        assert figures["stderr"] == pytest.approx(statistics.stdev(int(run.stage == WON) for run in runs) / 6**0.5)
        assert figures["median_hands"] == (statistics.median_low(wins) if wins else None)
    first, second = (bot["win_share"] for bot in report["bots"])
    assert report["pairs"][0]["difference"] == pytest.approx(first - second)


def test_the_figures_depend_on_neither_the_jobs_nor_the_other_bots(cli):
    alone = json.loads(cli(*ROAD, "--runs", 25, "--bot", "random", "--jobs", 1, "--json").out)
    both = json.loads(cli(*ROAD, "--runs", 25, "--bot", "dealer", "--bot", "random", "--jobs", 2, "--json").out)
    assert alone["bots"][0] == both["bots"][1]
    assert simulate(["random"], 25, game="road", seed=1).bots[0].beaten == alone["bots"][0]["beaten"]


def test_the_text_has_the_two_default_bots(cli):
    status, out, _ = cli(*ROAD, "--runs", 2, "--jobs", 1)
    assert status == 0 and out.startswith("The road, rung 1.\n2 runs for each bot, with --seed 1.\n\ntourist\n")
    assert "\nhustler\n" in out and out.count("dealers beaten") == 2 and "of runs won, 95% interval" in out


@pytest.mark.parametrize(
    ("flags", "reason"),
    [
        ((*ROAD, "--charms", "mask,wand"), "no charm 'wand'"),
        ((*ROAD, "--rung", 7), "from 1 to 6"),
        ((*ROAD, "--decks", 2), "is not for --game road"),
        ((*ROAD, "--replay", 1), "needs one --bot"),
        (("simulate", "--runs", 5), "is not for --game blackjack"),
        (("simulate", "--bot", "hustler", "--jobs", 1), "no bot 'hustler'"),
    ],
)
def test_a_bad_flag_gets_one_line(cli, flags, reason):
    status, out, err = cli(*flags)
    assert (status, out, err.count("\n")) == (2, "", 1) and reason in err


def test_the_api_refuses_rules():
    with pytest.raises(ValueError, match="takes no rules"):
        simulate(["dealer"], 1, game="road", rules="casino")


@pytest.mark.parametrize("bet", [-5, 0, 1, 120, 10**6])
def test_a_bet_becomes_the_nearest_allowed(bet):
    bot = Watcher(bet)
    for seed in range(5):
        play_run(bot, seed)
    for before, after in zip(bot.bets, bot.settled, strict=True):
        allowed = range(before.rules.min_bet, min(before.rules.max_bet, before.bank_cents // 100) + 1)
        assert after.hands[0].bet_cents == 100 * min(allowed, key=lambda dollars: abs(dollars - bet))


def test_a_bot_borrows_and_hears_how_each_round_ended():
    bot = Watcher(0)
    run = play_run(bot, 1)
    assert run.loan_stop and len(bot.settled) == run.hands and bot.settled[-1].bank_cents == run.bank_cents
    assert all(hand.outcome for view in bot.settled for hand in view.hands)


def test_a_bot_picks_or_takes_the_first_charm():
    class Picker(DealerBot):
        def pick(self, view):
            offers.append(view.road.offer)
            return view.road.offer[-1]

    offers = []
    assert play_run(Picker(), 1).charms == [offer[-1] for offer in offers]
    assert play_run(DealerBot(), 1).charms[0] == offers[0][0]


def test_any_ordinary_move_stands_in_the_pause():
    class Hitter:
        def play(self, view):
            legal.append(view.legal)
            return "hit"

    legal = []
    assert play_run(Hitter(), 1).over and ("stand",) in legal


@pytest.mark.parametrize(
    ("method", "answer", "reason"),
    [
        ("pick", "wand", "it picked 'wand'. The charms on offer are"),
        ("play", "peek", "it chose peek. "),
        ("play", None, "it chose None. "),
        ("bet", 70.5, "whole"),
    ],
)
def test_a_bot_that_breaks_the_rules_is_told_how(method, answer, reason):
    bot = type("Bad", (DealerBot,), {method: lambda self, view: answer})
    with pytest.raises(BotError, match="bot Bad broke the rules in run 1: ") as failure:
        simulate([bot], 1, game="road", seed=1)
    assert reason in str(failure.value)


@pytest.mark.parametrize(("hands", "learn"), [(100, ()), (500, ("--learn",))])
def test_the_replay_comes_to_the_same_failure(cli, tmp_path, hands, learn):
    (tmp_path / "late.py").write_text(FAILS_LATE % hands)
    flags = ("--runs", 60, "--rung", 2, "--charms", "mask", "--bot", "dealer", "--bot", f"{tmp_path}/late.py:Bot")
    status, _, err = cli(*ROAD, *flags, *learn)
    *_, error, advice = err.splitlines()
    assert status == 1 and error.startswith("KeyError") and int(advice.split()[-1]) > (10 if learn else 1)
    words = [word.strip("'\"") for word in shlex.split(advice, posix=False)]
    status, out, err = cli(*words[words.index("simulate") :])
    assert status == 1 and err.splitlines()[-1] == error
    assert out.count("stop 1, hand 1 of") in (1, 2) and out.splitlines()[-1].startswith("play(view)")


def test_a_learner_gets_its_trend(cli):
    flags = (*ROAD, "--runs", 8, "--learn", "--bot", "hustler")
    assert "hustler, from first to last: its share of runs won" in cli(*flags).out
    (bot,) = simulate([Hustler()], 8, game="road", seed=1).bots
    assert statistics.mean(bot.trend) == bot.win_share > 0


@pytest.mark.parametrize("bot", ["basic", "counter", "perfect", "mine.py:Mine", "learner.py:Learner"])
def test_a_plain_tables_bot_plays_unchanged(bot):
    assert simulate([f"{EXAMPLES}/{bot}" if ":" in bot else bot], 1, game="road", seed=1).runs == 1


def test_a_chart_plays_unchanged(cli, tmp_path):
    (tmp_path / "chart.csv").write_text(cli("chart", "--csv", "--decks", 1).out)
    assert simulate([str(tmp_path / "chart.csv")], 5, game="road", seed=1).runs == 5
