"""``simulate --game road``, and bots in Python. No figure here depends on the road's tuning."""

import json
import shlex
import statistics
from itertools import cycle
from random import Random

import pytest
from bot_games import play_run
from road_sittings import about_to_clear, at_a_deal, in_the_shop
from sittings import ROOT

from blackjack import BotError, Table, basic_move, odds, simulate
from blackjack.cards import Card
from blackjack.games.road.bots import RoadLab
from blackjack.games.road.charms import CHARMS
from blackjack.games.road.dealers import DEALERS, ROAD, STOPS
from blackjack.games.road.house import House
from blackjack.games.road.hustler import Hustler
from blackjack.games.road.rules import WON, Run
from blackjack.lab.blackjack import DealerBot, view_json
from blackjack.lab.game import rounds_by_bots

SIMULATE = ("simulate", "--game", "road", "--seed", 1)
EXAMPLES = ROOT / "blackjack/examples"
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
    report = json.loads(cli(*SIMULATE, *flags, "--json").out)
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
    alone = json.loads(cli(*SIMULATE, "--runs", 25, "--bot", "random", "--jobs", 1, "--json").out)
    both = json.loads(cli(*SIMULATE, "--runs", 25, "--bot", "dealer", "--bot", "random", "--jobs", 2, "--json").out)
    assert alone["bots"][0] == both["bots"][1]
    assert simulate(["random"], 25, game="road", seed=1).bots[0].beaten == alone["bots"][0]["beaten"]


def test_the_text_has_the_two_default_bots(cli):
    status, out, _ = cli(*SIMULATE, "--runs", 2, "--jobs", 1)
    assert status == 0 and out.startswith("The road, difficulty 1.\n2 games for each bot, with --seed 1.\n\ntourist\n")
    assert "\nhustler\n" in out and out.count("dealers beaten") == 2 and "of games won, 95% interval" in out


@pytest.mark.parametrize(
    ("flags", "reason"),
    [
        ((*SIMULATE, "--charms", "mask,spoon"), "no charm 'spoon'"),
        ((*SIMULATE, "--rung", 7), "from 1 to 6"),
        ((*SIMULATE, "--decks", 2), "is not for --game road"),
        ((*SIMULATE, "--replay", 1), "needs one --bot"),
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


@pytest.mark.parametrize("bet", [-5, 0, 120, 70.5, 10**9, "all", None])
def test_any_answer_to_a_bet_is_the_stake(bet):
    bot = Watcher(bet)
    for seed in range(3):
        play_run(bot, seed)
    for before, after in zip(bot.bets, bot.settled, strict=True):
        stake = ROAD[before.road.stop - 1].stake
        assert before.rules.min_bet == before.rules.max_bet == before.road.stake == stake
        assert after.hands[0].bet_cents == 100 * stake


def test_a_bot_borrows_and_hears_how_each_round_ended():
    bot = Watcher(0)
    bot.play = lambda view: "hit"
    run = play_run(bot, 1)
    assert run.loan_stop and len(bot.settled) == run.hands and bot.settled[-1].bank_cents == run.bank_cents
    assert all(hand.outcome for view in bot.settled for hand in view.hands)


def test_a_bot_with_no_pick_takes_the_first_charm_and_the_first_dealer():
    bot = Watcher()
    list(rounds_by_bots(RoadLab(), Run(in_the_shop()), {0: bot}))
    assert (bot.bets[0].road.charms, bot.bets[0].road.dealer) == (("rose", "mask"), "uncle")


def test_a_bot_does_not_go_on_after_hours():
    run = Run(about_to_clear(STOPS))
    list(rounds_by_bots(RoadLab(), run, {0: DealerBot()}))
    assert (run.state.stage, run.state.stop, run.may_go_on) == (WON, STOPS, True)


def road_in(view):
    """In Python, and then in JSON."""
    return view.road, json.loads(view_json(view))["road"]


def test_the_view_at_the_first_pick_has_one_route_and_no_price():
    road, as_json = road_in(Run(Run.begin(1)).view())
    assert (road.routes, road.price, road.sleeve.rank, road.levels) == ((road.dealer,), None, 1, ())
    assert (as_json["routes"], as_json["price"], as_json["stake"]) == ([road.dealer], None, ROAD[0].stake)


def test_the_view_at_a_fork_has_the_routes_and_the_price_and_describes_the_first_dealer():
    view = Run(in_the_shop(3, "rose cat rose", sleeve="10D")).view()
    road, as_json = road_in(view)
    numbers = {"stake": ROAD[2].stake, "price": ROAD[2].price, "streak": 0, "dealer": "uncle"}
    lists = {"routes": ("uncle", "bruno"), "charms": ("rose", "cat"), "levels": (2, 1)}
    assert road._asdict().items() >= (numbers | lists | {"sleeve": Card(10, "D")}).items()
    assert as_json.items() >= (numbers | {name: list(lists[name]) for name in lists} | {"sleeve": "10D"}).items()
    assert (view.rules.ties, view.rules.min_bet, view.rules.max_bet) == ("dealer", road.stake, road.stake)


def test_the_view_in_a_hand_has_the_peeks_the_free_swap_and_the_streaks_pay():
    run = Run(at_a_deal(5, cards="KS KC 5H 9C", streak=2))
    run.play("deal")
    road, stake = run.view().road, run.state.stake
    assert (road.legal, road.tricks, road.routes, road.price) == (("peek", "swap"), House().peeks, (), None)
    run.play("peek")
    assert (run.view().road.legal, run.view().road.tricks) == (("swap",), House().peeks - 1)
    run.play("swap")
    road, as_json = road_in(run.last_hand.view)
    assert (road.used, road.tricks, road.streak) == (("peek", "swap"), House().peeks - 1, 2)
    assert (as_json["sleeve"], as_json["bonus_cents"], run.view().road.streak) == ("5H", 2 * 150 * stake, 3)
    assert run.view().road.lost_bet == 0


def test_the_lost_bet_is_the_stake_even_after_a_double():
    run = Run(at_a_deal(cards="KS KC 2S QH 2D", sleeve="KD"))
    run.play("deal")
    run.play("double")
    assert run.last_hand.view.net_cents == -200 * run.state.stake and run.view().road.lost_bet == run.state.stake


def test_the_bank_in_a_history_follows_from_line_to_line(cli, tmp_path):
    cli(*SIMULATE, "--runs", 6, "--jobs", 1, "--bot", "hustler", "--bot", "random", "--history", tmp_path / "history")
    lines = [json.loads(line) for line in (tmp_path / "history").read_text().splitlines()]
    lines.sort(key=lambda line: (line["bot"], line["run"]))
    bank = brought = 0
    for line in lines:
        (seat,), begins = line["seats"], line["hand"] == 1
        if begins and line["try"] == 1:
            bank = brought = (200_000 if line["stop"] == 1 else bank) - line["spent_cents"]
        elif begins:
            bank = brought
        parts = [hand["net_cents"] for hand in seat["hands"]] + [bonus["cents"] for bonus in line["bonuses"]]
        bank += seat["net_cents"] + line["leftover_cents"]
        assert (seat["net_cents"], seat["bank_cents"]) == (sum(parts), bank)
        assert begins or not line["spent_cents"]
    assert all(any(line[name] for line in lines) for name in ("spent_cents", "leftover_cents", "streak"))
    assert max(line["stop"] for line in lines) == STOPS and any(line["try"] == 2 for line in lines)


def test_a_simulations_csv_has_the_new_columns_last(cli, tmp_path):
    cli(*SIMULATE, "--runs", 1, "--jobs", 1, "--bot", "dealer", "--history", tmp_path / "rows.csv")
    assert (tmp_path / "rows.csv").read_text().splitlines()[0].endswith(",sleeve,streak,spent_cents,leftover_cents")


def views_at_moves():
    """With every dealer, and every charm that changes a rule, from play that takes in splits, swaps and pauses."""
    chooser, dealers = Random(1), cycle(DEALERS)
    for seed, charm in enumerate(name for name in CHARMS if CHARMS[name].rule):
        run = Run(at_a_deal(4, f"rose {charm}", dealer=next(dealers), seed=seed))
        while run.state.stage == "bet" and run.state.played < 3:
            run.play("deal")
            while (view := run.view()).legal:
                yield view
                run.play(chooser.choice([*view.legal, *view.road.legal, *["hit"] * ("hit" in view.legal)]))


def test_the_odds_and_an_imagined_table_work_on_any_view_of_a_move():
    views = list(views_at_moves())
    assert any(view.hand.total > 21 for view in views) and any(len(view.hands) > 1 for view in views)
    for view in views:
        assert odds(view).best in view.legal and basic_move(view) in view.legal
        table = Table.imagine(view, seed=1)
        while table.view().legal:
            table.act("stand")


@pytest.mark.parametrize("name", RoadLab.built_in)
def test_a_built_in_bot_has_an_answer_for_any_view_of_a_move(name):
    lab = RoadLab()
    bot = lab.built_in[name](1)
    assert all(lab.answer(bot, view) in (*view.legal, *view.road.legal) for view in views_at_moves())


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
        ("pick", "spoon", "it picked 'spoon'. The charms on offer are"),
        ("pick", ["nothing", "rsoe"], "The charms on offer are"),
        ("pick", "-rose", "no 'rose' to drop"),
        ("pick", None, "A pick is a name or a list of names"),
        ("pick", [1], "A pick is a name or a list of names"),
        ("play", "peek", "it chose peek. "),
        ("play", None, "it chose None. "),
    ],
)
def test_a_bot_that_breaks_the_rules_is_told_how(method, answer, reason):
    bot = type("Bad", (DealerBot,), {method: lambda self, view: answer})
    with pytest.raises(BotError, match="bot Bad broke the rules in game 1: ") as failure:
        simulate([bot], 1, game="road", seed=1)
    assert reason in str(failure.value)


@pytest.mark.parametrize(("hands", "learn"), [(30, ()), (300, ("--learn",))])
def test_the_replay_comes_to_the_same_failure(cli, tmp_path, hands, learn):
    (tmp_path / "late.py").write_text(FAILS_LATE % hands)
    flags = ("--runs", 60, "--rung", 2, "--charms", "mask", "--bot", "dealer", "--bot", f"{tmp_path}/late.py:Bot")
    status, _, err = cli(*SIMULATE, *flags, *learn)
    *_, error, advice = err.splitlines()
    assert status == 1 and error.startswith("KeyError") and int(advice.split()[-1]) > (10 if learn else 1)
    words = [word.strip("'\"") for word in shlex.split(advice, posix=False)]
    status, out, err = cli(*words[words.index("simulate") :])
    assert status == 1 and err.splitlines()[-1] == error
    assert out.count("stop 1, hand 1 of") in (1, 2) and out.splitlines()[-1].startswith("play(view)")


def test_a_learner_gets_its_trend(cli):
    flags = (*SIMULATE, "--runs", 8, "--learn", "--bot", "hustler")
    assert "hustler, from first to last: its share of games won" in cli(*flags).out
    (bot,) = simulate([Hustler()], 8, game="road", seed=1).bots
    assert statistics.mean(bot.trend) == bot.win_share > 0


@pytest.mark.parametrize("bot", ["basic", "counter", "perfect", "mine.py:Mine", "learner.py:Learner"])
def test_a_plain_tables_bot_plays_unchanged(bot):
    assert simulate([f"{EXAMPLES}/{bot}" if ":" in bot else bot], 1, game="road", seed=1).runs == 1


def test_a_chart_plays_unchanged(cli, tmp_path):
    (tmp_path / "chart.csv").write_text(cli("chart", "--csv", "--decks", 1).out)
    assert simulate([str(tmp_path / "chart.csv")], 5, game="road", seed=1).runs == 5
