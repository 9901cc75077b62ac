"""``blackjack road``: its flags, its refusals and its history file."""

import csv
import json
import re

import pytest
from road_sittings import WINS, about_to_clear, at_a_deal, edit_road, from_the_file, saved, write_road

from blackjack import cast
from blackjack.games.road import mode
from blackjack.games.road.charms import CHARMS
from blackjack.games.road.dealers import DEALERS, ROAD
from blackjack.games.road.house import House
from blackjack.games.road.rules import Run
from blackjack.games.road.unlocks import FEATS, code_of

pytestmark = pytest.mark.usefixtures("fixed_road", "calendar")
CODE = code_of(7, 3, ())


@pytest.mark.parametrize(
    ("flags", "why"),
    [
        (["--seed", CODE[:-1] + "01"[CODE[-1] == "0"]], "has a mistake"),
        (["--seed", CODE[:4] + "-" * 500 + "2" + CODE[4:]], "has a mistake"),
        (["--seed", "\x1b[2J\n"], "neither a whole number nor a code"),
        (["--seed", "-1"], "neither a whole number nor a code"),
        (["--seed", "9" * 5000], "neither a whole number nor a code"),
        (["--seed", CODE, "--rung", 2], "that code is for difficulty 3"),
        (["--charms", "rose,spoon"], "no charm 'spoon'"),
        (["--seed", "AN79-YM40-0N8"], "from an earlier release"),
        (["--charms", "rose,rose,rose,rose"], "the top level is 3"),
        (["--charms", ",".join(list(CHARMS)[:6])], "slots for 5 charms"),
        (["--new", "--charms", "spoon"], "no charm 'spoon'"),
        (["--today"], "add --new"),
        (["--today", "--new", "--seed", 1], "the same for everybody"),
        (["--today", "--new", "--rung", 2], "the same for everybody"),
        (["--today", "--new", "--charms", "rose"], "the same for everybody"),
        (["--cards", "A Z"], "'Z' is not a card"),
        (["--cards", "A " * 53], "up to 52"),
        (["--rung", 7], "--rung"),
        (["--rung", 2, "--new"], "locked until you win on difficulty 1"),
        (["--rung", 1], "add --new"),
        (["--json"], "goes with --list"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_bad_input_gets_one_line_and_status_2_and_changes_nothing(cli, home, flags, why):
    cli("road", typed=["1"])
    before = saved(home)
    status, out, err = cli("road", *flags)
    assert (status, out) == (2, "") and why in err and err[:-1].isprintable() and len(err) < 160
    assert saved(home) == before


def test_the_list_has_every_charm_feat_and_dealer(cli, home):
    out = " ".join(cli("road", "--list").out.split())
    assert all(entry.text in out for entry in (*FEATS.values(), *DEALERS.values()))
    assert all(f"{name} {charm.text()}" in out for name, charm in CHARMS.items())
    assert all(cast.load(dealer).name in out for dealer in DEALERS)
    listed = json.loads(cli("road", "--list", "--json").out)
    assert [(each["name"], each["text"], each["levels"]) for each in listed["charms"]] == [
        (name, charm.text(), [charm.text(level) for level in (1, 2, 3)]) for name, charm in CHARMS.items()
    ]
    assert listed["dealers"] == [{"name": name, "text": dealer.text} for name, dealer in DEALERS.items()]
    assert not home.exists()


def test_new_gives_up_the_unfinished_run_which_counts_as_played(cli, home):
    cli("road", "--new", typed=["1"])
    assert "Pick a charm" not in cli("road").out and saved(home)["road"]["runs"] == 0
    edit_road(home, lambda road: road.update(rungs_won=2))
    out = cli("road", "--new", "--rung", 3).out
    assert "Pick a charm" in out and "Difficulty 3:" in out
    assert (saved(home)["road"]["runs"], from_the_file().state.rung) == (1, 3)


@pytest.mark.parametrize("flags", [["--seed", 0], ["--charms", "rose"], ["--charms", ""], ["--cards", "A"]])
def test_practice_has_every_rung_and_no_save(cli, home, flags):
    status, out, _ = cli("road", *flags, "--rung", 6, typed=["1", ""])
    assert (
        status == 0
        and "Difficulty 6:" in out
        and re.search("nothing is saved|not saved", out)
        and "Saved." not in out
        and not home.exists()
    )


def test_a_number_as_the_seed_has_all_the_charms_and_a_code_has_its_own_rung(cli):
    assert code_of(7, 1, CHARMS) in cli("road", "--seed", 7, typed=["1", "fold", "no"]).out
    assert CODE in cli("road", "--seed", CODE, typed=["1", "fold", "no"]).out


def test_charms_are_held_from_the_start_with_a_level_for_each_naming(cli):
    assert "You hold: Rose II, Cat.\n" in cli("road", "--charms", " Rose,cat,,rose").out


def test_cards_top_the_first_hand_only(cli):
    out = cli("road", "--seed", 1, "--cards", "KH KH KH 9C KH KH KH KH", typed=["nothing", "", "stand", ""]).out
    assert out.count("You have KH KH") == 1 and out.count("Hand 2 of") == 1 and out.count("You have ") >= 2


def test_a_new_runs_first_dealer_is_not_the_last_runs_but_a_seed_may_say_so(cli, home):
    dealers = []
    for _ in range(4):
        cli("road", "--new", typed=["1", "fold", "no"][: len(dealers)])
        dealers.append(saved(home)["road"]["first_dealer"])
    assert dealers[0] == Run.begin(mode.short_seed()).dealer
    assert dealers[0] != dealers[1] != dealers[2] != dealers[3]
    seed = next(seed for seed in range(99) if Run.begin(seed).dealer == dealers[3])
    assert f"{cast.load(dealers[3]).name}, at the" in cli("road", "--seed", seed).out


def test_todays_road_is_a_saved_run_on_rung_1_with_every_charm_whoever_plays_it(cli, home):
    expected = Run.begin(20270105)
    write_road(rungs_won=3, next_rung=4, first_dealer=expected.dealer)
    out = cli("road", "--today").out
    assert "2027-01-05" in out and "Saved." in out
    assert vars(from_the_file().state) == vars(expected) | {"date": "2027-01-05"} and expected.pool == list(CHARMS)


def test_todays_road_is_resumed_and_counted_and_leaves_the_next_rung_alone(cli, home):
    write_road(rungs_won=3, next_rung=4)
    cli("road", "--today", typed=["1"])
    out = cli("road", "--today", typed=["fold", "no"]).out
    assert "Pick a charm" not in out and "the road of 2027-01-05: 0 dealers" in out
    assert code_of(20270105, 1, CHARMS) in out
    assert (saved(home)["road"]["runs"], from_the_file().state.rung) == (1, 4)


def test_a_second_go_at_todays_road_is_practice(cli, home):
    outs = [cli("road", "--today", typed=["1", "fold", "no"]).out for _ in range(2)]
    assert ["so this one is not saved" in out for out in outs] == [False, True] and saved(home)["road"]["runs"] == 1
    assert all(code_of(20270105, 1, CHARMS) in out for out in outs)


def test_yesterdays_road_is_an_unfinished_run_like_any_other(cli, home, calendar):
    cli("road", "--today", typed=["1"])
    calendar("2027-01-06")
    assert cli("road", "--today").status == 2 and "2027-01-05" in cli("road").out
    assert cli("road", "--today", "--new").status == 0
    assert (from_the_file().state.seed, saved(home)["road"]["runs"]) == (20270106, 1)


def test_today_takes_the_place_of_a_run_that_has_not_begun_at_no_cost(cli, home):
    cli("road")
    assert cli("road", "--today").status == 0
    assert (from_the_file().state.seed, saved(home)["road"]["runs"]) == (20270105, 0)


def history_of(cli, path, *typed):
    cli("road", "--history", path, typed=typed)
    with open(path, encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file) if path.suffix == ".csv" else map(json.loads, file))


def test_a_history_line_has_the_roads_fields(cli, home, tmp_path):
    state = at_a_deal(5, "glove", "KS KC 7H 9C", streak=2, loan_stop=5)
    write_road(state)
    (line,) = history_of(cli, tmp_path / "history", "", "peek", "swap", "stand")
    stake = 100 * state.stake
    won, glove = stake * 3 // 2, round(stake * CHARMS["glove"].amount(1))
    hand = {"cards": ["KS", "AS"], "bet_cents": stake, "outcome": "blackjack", "net_cents": won}
    money = {"insurance_net_cents": 0, "net_cents": 3 * (won + glove), "bank_cents": 10 * stake + 3 * (won + glove)}
    assert line == {
        "game": "road",
        "dealer": ["KC", "9C"],
        "seats": [{"name": "You", "hands": [hand], **money}],
        "stop": 5,
        "hand": 1,
        "try": 2,
        "target_cents": 100 * ROAD[4].target,
        "charms": ["glove"],
        "tricks": ["peek", "swap"],
        "bonuses": [{"charm": "glove", "cents": glove}, {"charm": "streak", "cents": 2 * (won + glove)}],
        "sleeve": "7H",
        "streak": 2,
        "spent_cents": 0,
        "leftover_cents": 0,
    }


def test_the_csv_has_leftovers_and_spending_in_its_last_columns_and_outside_the_net(cli, home, tmp_path):
    state = about_to_clear(1)
    write_road(state)
    history_of(cli, tmp_path / "rows.csv", "", "stand", "1 2")
    edit_road(home, lambda road: road["run"]["state"].update(top=WINS.split()))
    first, second = history_of(cli, tmp_path / "rows.csv", "", "stand")
    leftover, price = 100 * state.stake * (House().hands - 1), 100 * ROAD[1].price
    assert list(first.items())[-4:] == [
        ("sleeve", "AS"),
        ("streak", "0"),
        ("spent_cents", "0"),
        ("leftover_cents", str(leftover)),
    ]
    assert int(first["net_cents"]) == 100 * state.stake
    assert int(first["bank_cents"]) == state.bank_cents + 100 * state.stake + leftover
    assert int(second["spent_cents"]) == price
    gained = int(second["net_cents"]) + int(second["leftover_cents"])
    assert int(second["bank_cents"]) == int(first["bank_cents"]) - price + gained
