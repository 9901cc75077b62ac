"""A damaged save costs as little as it can, and never ends in a traceback."""

import copy
import json

import pytest
from road_sittings import SIXTEEN, at_a_deal, edit_road, from_the_file, saved, write_road

from blackjack.games.road.dealers import ROAD
from blackjack.games.road.house import House
from blackjack.games.road.mode import FinishedRun
from blackjack.games.road.rules import BestHand

pytestmark = pytest.mark.usefixtures("fixed_road")


@pytest.fixture
def good(home):
    """A seasoned player's save, in mid-hand."""
    best, run = BestHand(80_000, "9H 3D 5D", "rex"), FinishedRun(1, 5, 28, "a code")
    state = at_a_deal(2, "ember clock", SIXTEEN, rung=2, played=1, loan_stop=2, growth={"ember": 1}, best=best)
    state.visits[-1].marks, state.visits[-1].grown = "W", {"ember": 1}
    record = {"runs": 8, "wins": 3, "rungs_won": 3, "next_rung": 2, "feats": ["cat"], "first_dealer": state.met[0]}
    write_road(state, ["deal", "peek", "hit"], best=[run], last=run, old_best=[run], furthest=6, **record)
    return saved(home)["road"]


def test_the_undamaged_save_opens(cli, home, good):
    assert "Bust with 26" in cli("road").out and saved(home)["road"] == good and not list(home.glob("*.damaged-*"))


@pytest.mark.parametrize(
    "moves", ["x", [7], ["hit"], ["bet 500"], ["rose"], ["deal", "insure"], ["deal", "surrender", "deal"]]
)
def test_a_hand_that_cannot_be_replayed_is_void_and_the_run_goes_on(cli, home, good, moves):
    edit_road(home, lambda road: road["run"].update(moves=moves))
    assert "so it is void" in cli("road").out and list(home.glob("*.damaged-1"))
    state, before = from_the_file().state, good["run"]["state"]
    assert (state.played - 1, state.bank_cents, state.charms, state.sleeve) == tuple(
        map(before.get, ("played", "bank_cents", "charms", "sleeve"))
    )
    assert "void" not in cli("road").out


def test_a_run_with_too_many_hands_played_has_one_left(cli, home, good):
    edit_road(home, lambda road: road["run"]["state"].update(played=13))
    out = cli("road", typed=["tip"]).out
    assert "Hand 10 of 10" in out and "tip\nNo move looks able" in out


def test_a_void_last_hand_ends_the_stop(cli, home, good):
    edit_road(home, lambda road: road["run"].update(moves="x"))
    edit_road(home, lambda road: road["run"]["state"].update(played=House().hands - 1, loan_stop=0))
    assert "Take your one loan" in cli("road").out


@pytest.mark.parametrize(
    "fields",
    [
        {"seed": None},
        {"rung": 7},
        {"visits": []},
        {"visits": [{"dealer": "nobody"}] * 2},
        {"visits": [{"dealer": "rex", "marks": "W\x1bW"}] * 2},
        {"visits": [{"dealer": "rex"}] * (len(ROAD) + 1)},
        {"stage": "nap"},
        {"stage": "pick"},
        {"stage": "won"},
        {"stage": "loan", "loan_stop": 1},
        {"loan_stop": 5},
        {"charms": {"spoon": 1}},
        {"charms": {"rabbit": 0}},
        {"charms": {"rabbit": 4}},
        {"charms": dict.fromkeys(["rose", "mask", "cat", "clock", "dice", "glove"], 1)},
        {"stage": "pick", "charms": {"rose": 3}, "offer": ["rose"], "routes": ["rex"]},
        {"stage": "pick", "offer": ["rose", "mask", "cat", "dice"], "routes": ["rex"]},
        {"stage": "pick", "offer": ["rose"], "routes": []},
        {"stage": "pick", "offer": ["rose"], "routes": ["rex", "rex"]},
        {"sleeve": "ZZ"},
        {"sleeve": ""},
        {"top": ["1X"]},
        {"streak": 2**62},
        {"growth": {"ember": 2**62}},
        {"date": "\x1b[2J"},
        {"bank_cents": 0},
        {"brought_cents": 0},
        {"bank_cents": 2**62},
        {"peeks": 2**62},
        {"best": {"net_cents": 5, "cards": "AS KS", "dealer": "nobody"}},
        {"best": {"net_cents": 5, "cards": "\x1b[2J", "dealer": "rex"}},
    ],
    ids=str,
)
def test_a_damaged_run_is_dropped_and_leaves_the_feats_and_rungs(cli, home, good, fields):
    edit_road(home, lambda road: road["run"]["state"].update(fields))
    out = cli("road").out
    assert "The saved game is damaged" in out and "Stop 1 of 5" in out and list(home.glob("*.damaged-1"))
    of_the_run = {"run": None, "first_dealer": None}
    assert saved(home)["road"] | of_the_run == good | of_the_run


@pytest.mark.parametrize(("wrong", "rung"), [(0, 1), (99, 6)])
def test_a_rung_that_does_not_exist_becomes_the_nearest(cli, home, good, wrong, rung):
    edit_road(home, lambda road: road.update(run=None, rungs_won=wrong, next_rung=wrong))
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
    to_the_end = ["l", "swap", "stand", "1", "", "stand", "stand", "1", "fold", "yes", "fold"]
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
