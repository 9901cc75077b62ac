"""The chance of the goal, against simulated sittings.

The simulated figures are from ``blackjack simulate --bot flat.py:Flat --seed 1 --json`` with each case's rules,
``--bank``, ``--goal`` and ``--sittings``. Flat is ``bots.Basic`` with a ``bet`` method that returns the bet.
"""

import json
from dataclasses import replace

import pytest

from blackjack.coach import goal_chance as module
from blackjack.coach.goal_chance import chance_of_goal, mean_of, results_by_spare_bets
from blackjack.rules import Rules

LOADSTAR, HOME = Rules.table("loadstar"), Rules.table("home")


@pytest.mark.parametrize(
    ("rules", "bet", "bank", "goal", "sittings", "reached", "rounds"),
    [
        (Rules(), 2000, 2000, 10_000, 10_000, 0.1768, 6),
        (Rules(), 1000, 2000, 10_000, 6_000, 0.1835, 21),
        (HOME, 730, 2000, 10_000, 5_000, 0.0866, 41),
        (LOADSTAR, 500, 2000, 10_000, 4_000, 0.1465, 114),
        (replace(LOADSTAR, min_bet=500), 730, 1200, 2000, 20_000, 0.3163, 2),
    ],
)
def test_it_agrees_with_simulated_sittings(rules, bet, bank, goal, sittings, reached, rounds):
    found = chance_of_goal(rules, bet, 100 * bank, 100 * goal)
    assert found.chance == pytest.approx(reached, abs=1.96 * (reached * (1 - reached) / sittings) ** 0.5)
    assert found.rounds == pytest.approx(rounds, rel=0.1)


def test_the_diffusion_ends_where_playing_every_round_would(monkeypatch):
    monkeypatch.setattr(module, "_WORK", 10**9)
    walked = chance_of_goal(LOADSTAR, 100, 200_000, 305_000)
    monkeypatch.setattr(module, "_WORK", 200)
    diffused = chance_of_goal(LOADSTAR, 100, 200_000, 305_000)
    assert diffused.chance == pytest.approx(walked.chance, abs=0.001)
    assert diffused.rounds == pytest.approx(walked.rounds, rel=0.02)


def test_a_cut_card_costs_the_player_at_one_deck():
    cut, fresh = (mean_of(results_by_spare_bets(replace(HOME, penetration=share))[-1]) for share in (0.5, 0.0))
    assert 0.001 < fresh - cut < 0.002


def test_a_round_cannot_lose_more_than_the_bank_can_put_up():
    assert [min(results) for results in results_by_spare_bets(HOME)] == [-100, -200, -300, -400]


def test_a_bet_over_the_bank_or_the_limit_comes_down_to_it():
    assert chance_of_goal(LOADSTAR, 10**12, 200_000, 400_000) == chance_of_goal(LOADSTAR, 4000, 200_000, 400_000)
    assert chance_of_goal(replace(LOADSTAR, max_bet=500), 2000, 200_000, 400_000) == chance_of_goal(
        LOADSTAR, 500, 200_000, 400_000
    )


def test_a_goal_very_many_bets_away():
    assert chance_of_goal(LOADSTAR, 5, 200_000, 10**14) == (0.0, None)
    # A bank of 1,000 bets is as good as an endless one.
    assert chance_of_goal(LOADSTAR, 5, 10**14 - 50_000, 10**14) == pytest.approx(
        chance_of_goal(LOADSTAR, 5, 500_000, 550_000), rel=0.01
    )


def test_the_json_gains_two_fields(cli):
    plain, answer = (
        json.loads(cli("edge", "--table", "loadstar", "--json", *more).out) for more in ((), ("--bet", 730))
    )
    found = chance_of_goal(LOADSTAR, 730, 200_000, 1_000_000)
    assert answer == plain | {"reach": found.chance, "rounds": found.rounds}


def test_the_text_gives_the_chance_and_the_rounds(cli):
    assert cli("edge", "--table", "loadstar", "--bet", 500).out.splitlines()[-2:] == [
        "Chance of getting from $2,000 to $10,000, betting $500 by the chart: 14.1%.",
        "A win typically takes 115 hands.",
    ]
    assert cli("edge", "--table", "loadstar", "--bet", 5).out.endswith(": under 0.01%.\n")


@pytest.mark.parametrize(
    ("flags", "reason"),
    [
        ("--bet 10 --min-bet 25", "smallest bet is $25"),
        ("--bet 600 --max-bet 500", "largest bet is $500"),
        ("--bet 100 --goal 2000", "more than the bank"),
        ("--bet 100 --bank 50 --min-bet 100", "less than the smallest bet"),
        ("--bank 500", "need --bet"),
        ("--goal 5000", "need --bet"),
        ("--bet 100 --game poker", "blackjack only"),
    ],
)
def test_what_makes_no_sense_is_refused_in_one_line(cli, flags, reason):
    status, out, err = cli("edge", *flags.split())
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert reason in err
