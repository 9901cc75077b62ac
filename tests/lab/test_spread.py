"""simulate --spread, and the rules in simulate's JSON."""

import json
import shlex

import pytest

from blackjack import BotError, Rules, Table, count, simulate
from blackjack.cli.simulate import parse, replay_command, runner_from_flags
from blackjack.games.road.dealers import ROAD
from blackjack.lab.blackjack import CounterBot
from blackjack.view import why_not_count

SHORT = ("--seed", 1, "--jobs", 1, "--json")


def figures(cli, *flags):
    status, out, err = cli("simulate", *SHORT, *flags)
    assert status == 0, err
    return json.loads(out)


def test_the_counter_bets_by_the_true_count_and_the_last_bet_holds_above():
    table, bot, bets = Table(banks_cents=[10**9], seed=1), CounterBot((10, 20, 70)), {}
    view = table.view()
    for _ in range(400):
        bets[count(view).true] = bot.bet(view)
        view = table.deal([10])
        while view.legal:
            view = table.act("stand" if "stand" in view.legal else "decline")
    assert [bets[true] for true in range(-2, 5)] == [10, 10, 10, 20, 70, 70, 70]


@pytest.mark.parametrize("typed", ["25,50,100,200,300", "$25, $50, $100, $200, $300.00", "25 50 100 200 300 300"])
def test_the_usual_spread_alone_is_the_counter_as_it_always_was(cli, typed):
    plain = figures(cli, "--rounds", 600, "--raw", "--bot", "counter")
    assert figures(cli, "--rounds", 600, "--raw", "--spread", typed)["bots"] == plain["bots"]


@pytest.mark.parametrize("flags", [[], ["--jobs", 2], ["--learn"]])
def test_only_the_counter_takes_the_spread_in_any_process(cli, flags):
    report = figures(cli, "--rounds", 600, "--raw", "--bot", "dealer", "--bot", "counter", "--spread", "10,70", *flags)
    assert [(bot["least_bet"], bot["most_bet"]) for bot in report["bots"]] == [(100, 100), (10, 70)]
    assert report["spread"] == [10, 70]


def test_a_zero_sits_out_in_company(cli):
    (bot,) = figures(cli, "--rounds", 600, "--spread", "0,0,50", "--company", 1, "--by-count")["bots"]
    assert {row["true_count"] >= 2 for row in bot["by_count"] if row["expected"] is not None} == {True}


def test_sittings_and_replays_use_the_spread(cli):
    (bot,) = figures(cli, "--sittings", 20, "--spread", 2000, "--goal", 4000)["bots"]
    assert bot["fewest_rounds_to_goal"] == 1
    assert "returned 15\n" in cli("simulate", "--spread", "15,30", "--seed", 1, "--replay", 1).out


@pytest.mark.parametrize("length", ["--rounds", "--sittings"])
@pytest.mark.parametrize("bot", ["counter", "dealer"])
def test_the_replay_command_has_the_spread_only_for_the_counter(length, bot):
    game, flags = parse(["--bot", "counter", "--bot", "dealer", "--spread", "10,70", length, "5", "--seed", "1"])
    runner = runner_from_flags(game, flags)
    words = shlex.split(replay_command(runner, BotError("", bot=bot, round=1)).replace("\\", "/"))
    assert parse(words[words.index("simulate") + 1 :])[1].spread == ((10, 70) if bot == "counter" else None)


@pytest.mark.parametrize(
    ("flags", "why"),
    [
        (["lots"], "whole dollars"),
        ([""], "whole dollars"),
        (["25,,50"], "whole dollars"),
        (["-25,50"], "0 or more"),
        (["25,37.5"], "whole dollars"),
        (["1-12"], "for each count"),
        (["1 to 8"], "for each count"),
        (["500,1,000"], "write 1000"),
        (["5,0,00"], "$ signs"),
        (["0,0", "--company", 1], "no hand would be played"),
        ([",".join(["25"] * 21)], "at most 20"),
        (["25,2000000"], "up to $1,000,000"),
        (["1,2,4"], "smallest bet is $5"),
        (["25,50", "--min-bet", 50], "smallest bet is $50"),
        (["25,600", "--max-bet", 500], "largest bet is $500"),
        (["0,25"], "--company"),
        (["25,50", "--bot", "basic"], "--bot counter"),
        (["25,50", "--game", "match"], "not for --game match"),
        (["25,50", "--penetration", 0], "this table shuffles after every hand"),
        (["25,50", "--penetration", 0.01], "this table shuffles after every hand"),
        (["25,50", "--penetration", 0.2, "--decks", 1, "--company", 4], "players bring a shuffle"),
    ],
)
def test_a_bad_spread_gets_one_line_that_says_why(cli, flags, why):
    status, out, err = cli("simulate", "--spread", *flags)
    assert (status, out, err.count("\n")) == (2, "", 1) and "--spread" in err and why in err


def test_the_counter_still_plays_without_a_spread_where_counting_means_nothing(cli):
    assert figures(cli, "--bot", "counter", "--penetration", 0, "--rounds", 50)["bots"][0]["most_bet"] == 25


@pytest.mark.parametrize("penetration", [0, 4 / 52, 4.1 / 52, 0.5])
def test_counting_means_nothing_just_where_every_round_has_a_new_shoe(penetration):
    rules = Rules(decks=1, penetration=penetration)
    assert bool(why_not_count(rules)) == (simulate(["dealer"], 300, rules=rules, seed=1, raw=True).bots[0].shoes == 300)


@pytest.mark.parametrize(
    ("flags", "rules"),
    [
        ("--rounds 5 --table europe --decks 2", Rules.table("europe", decks=2)),
        ("--sittings 1 --bank 100 --goal 200 --pays 6:5", Rules(pays="6:5")),
        ("--game match --matches 1 --bot dealer", Rules(min_bet=25, max_bet=1000)),
        (
            "--game road --runs 1 --rung 2",
            Rules(decks=1, insurance=False, penetration=0, min_bet=ROAD[0].stake, max_bet=ROAD[0].stake),
        ),
    ],
)
def test_the_json_has_the_rules(cli, flags, rules):
    assert Rules(**figures(cli, "--bot", "dealer", *flags.split())["rules"]) == rules


def test_pokers_rules_are_its_pay_table(cli):
    assert figures(cli, "--game", "poker", "--rounds", 5, "--raw")["rules"]["pays"]["full house"] == 9
