"""A damaged save costs as little as it can, and never ends in a traceback."""

import copy
import json

import pytest
from road_sittings import edit_road, from_the_file, saved
from sittings import install

from blackjack.games.road.charms import House

pytestmark = pytest.mark.usefixtures("fixed_road")


@pytest.fixture
def good(home):
    install(home, "3-road-in-mid-hand")
    return saved(home)["road"]


@pytest.mark.parametrize(
    "moves", ["x", [7], ["hit"], ["bet 1"], ["bet x"], ["bet 50", "insure"], ["bet 50", "surrender", "bet 50"]]
)
def test_a_hand_that_cannot_be_replayed_is_void_and_the_run_goes_on(cli, home, good, moves):
    edit_road(home, lambda road: road["run"].update(moves=moves))
    assert "so it is void" in cli("road").out and list(home.glob("*.damaged-1"))
    state, before = from_the_file().state, good["run"]["state"]
    assert (state.played - 1, state.bank_cents, state.charms) == tuple(
        map(before.get, ("played", "bank_cents", "charms"))
    )
    assert "void" not in cli("road").out


def test_a_void_last_hand_ends_the_stop(cli, home, good):
    edit_road(home, lambda road: road["run"].update(moves="x"))
    edit_road(home, lambda road: road["run"]["state"].update(played=House().hands - 1, loan_stop=0))
    assert "Take your one loan" in cli("road").out


@pytest.mark.parametrize(
    "fields",
    [
        {"seed": None},
        {"rung": 7},
        {"stop": 0},
        {"stage": "nap"},
        {"stage": "pick"},
        {"stage": "won"},
        {"stage": "loan", "loan_stop": 1},
        {"loan_stop": 5},
        {"dealers": ["nobody"] * 5},
        {"hands_by_stop": [1]},
        {"charms": ["spoon"]},
        {"charms": ["rabbit", "rabbit"]},
        {"stage": "pick", "charms": ["rose"], "offer": ["rose"]},
        {"stage": "pick", "charms": [], "offer": ["rose", "mask", "cat", "clock"]},
        {"bank_cents": 0},
        {"brought_cents": 0},
        {"bank_cents": 2**62},
        {"tricks": 2**62},
        {"best": {"net_cents": 5, "cards": "AS KS", "dealer": "nobody"}},
        {"best": {"net_cents": 5, "cards": "\x1b[2J", "dealer": "rex"}},
        {"paid_cents": {"spoon": 5}},
    ],
    ids=str,
)
def test_a_damaged_run_is_dropped_and_leaves_the_feats_and_rungs(cli, home, good, fields):
    edit_road(home, lambda road: road["run"]["state"].update(fields))
    out = cli("road").out
    assert "The saved run is damaged" in out and "Stop 1 of 5" in out and list(home.glob("*.damaged-1"))
    assert saved(home)["road"] | {"run": None} == good | {"run": None} and good["feats"] and good["top_rung"] > 1


@pytest.mark.parametrize(("wrong", "rung"), [(0, 1), (99, 6)])
def test_a_rung_that_does_not_exist_becomes_the_nearest(cli, home, good, wrong, rung):
    edit_road(home, lambda road: road.update(run=None, top_rung=wrong, next_rung=wrong))
    assert cli("road").status == 0 and from_the_file().state.rung == rung


def leaves(data, path=()):
    children = data.items() if isinstance(data, dict) else enumerate(data[:1]) if isinstance(data, list) else ()
    for key, child in children:
        yield from leaves(child, (*path, key))
        yield (*path, key), child


def wrong_values(value):
    return {int: [None, 0, 99, 2**63 - 1], str: [7, "\x1b[2J"]}.get(type(value), [-1, type(value)()])


def test_no_wrong_value_ends_in_a_traceback(cli, home, good):
    whole = saved(home)
    to_the_end = ["l", "stand", "stand", "1", "", "stand", "stand", "1", "fold", "yes", "fold"]
    for (*parents, key), value in leaves({"road": good}):
        for wrong in wrong_values(value):
            data = place = copy.deepcopy(whole)
            for parent in parents:
                place = place[parent]
            place[key] = wrong
            (home / "save.json").write_text(json.dumps(data))
            # The list of games is seen once before the run is opened, and once after.
            for status, out, err in (cli("stats"), cli(typed=["g", "road", "g", "", *to_the_end])):
                assert (status, "\x1b" in out + err) == (0, False), (parents, key, wrong)
