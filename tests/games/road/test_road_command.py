"""``blackjack road``: its flags, its refusals and its history file."""

import json

import pytest
from road_sittings import edit_road, from_the_file, saved

from blackjack import cast
from blackjack.games.road.charms import CHARMS
from blackjack.games.road.dealers import DEALERS
from blackjack.games.road.rules import FEATS, Run, code_of

pytestmark = pytest.mark.usefixtures("fixed_road")
CODE = code_of(7, 3, ())


@pytest.mark.parametrize(
    ("flags", "why"),
    [
        (["--seed", CODE[:-1] + "01"[CODE[-1] == "0"]], "has a mistake"),
        (["--seed", CODE[:4] + "-" * 500 + "2" + CODE[4:]], "has a mistake"),
        (["--seed", "\x1b[2J\n"], "neither a whole number nor a code"),
        (["--seed", "-1"], "neither a whole number nor a code"),
        (["--seed", "9" * 5000], "neither a whole number nor a code"),
        (["--seed", CODE, "--rung", 2], "that code is for rung 3"),
        (["--charms", "rose,spoon"], "no charm 'spoon'"),
        (["--cards", "A Z"], "'Z' is not a card"),
        (["--cards", "A " * 53], "up to 52"),
        (["--rung", 7], "--rung"),
        (["--rung", 2, "--new"], "locked until you win on rung 1"),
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
    out = cli("road", "--list").out
    assert all(entry.text in out for entry in (*CHARMS.values(), *FEATS.values(), *DEALERS.values()))
    assert all(name in out for name in CHARMS) and all(cast.load(dealer).name in out for dealer in DEALERS)
    assert json.loads(cli("road", "--list", "--json").out) == {
        "charms": [{"name": name, "text": charm.text} for name, charm in CHARMS.items()],
        "dealers": [{"name": name, "text": dealer.text} for name, dealer in DEALERS.items()],
    }
    assert not home.exists()


def test_new_gives_up_the_unfinished_run_which_counts_as_played(cli, home):
    cli("road", "--new", typed=["1"])
    assert "Pick a charm" not in cli("road").out and saved(home)["road"]["runs"] == 0
    edit_road(home, lambda road: road.update(top_rung=3))
    out = cli("road", "--new", "--rung", 3).out
    assert "Pick a charm" in out and "Rung 3:" in out
    assert (saved(home)["road"]["runs"], from_the_file().state.rung) == (1, 3)


@pytest.mark.parametrize("flags", [["--seed", 0], ["--charms", "rose"], ["--charms", ""], ["--cards", "A"]])
def test_practice_has_every_rung_and_no_save(cli, home, flags):
    status, out, _ = cli("road", *flags, "--rung", 6, typed=["1", ""])
    assert status == 0 and "Rung 6:" in out and "Practice" in out and "Saved" not in out and not home.exists()


def test_a_number_as_the_seed_has_all_the_charms_and_a_code_has_its_own_rung(cli):
    assert code_of(7, 1, CHARMS) in cli("road", "--seed", 7, typed=["1", "fold", "no"]).out
    assert CODE in cli("road", "--seed", CODE, typed=["1", "fold", "no"]).out


def test_charms_are_held_from_the_start_each_once(cli):
    assert "You hold: Rose, Cat.\n" in cli("road", "--charms", " Rose,cat,,rose").out


def test_cards_top_the_first_hand_only(cli):
    out = cli("road", "--seed", 1, "--cards", "KH KH KH 9C KH KH KH KH", typed=["1", "", "stand", ""]).out
    assert out.count("You have KH KH") == 1 and out.count("Dealer shows") == 2


def test_a_history_line_has_the_roads_fields(cli, tmp_path):
    seed = next(seed for seed in range(99) if Run.begin(seed).dealers[0] == "rex")
    held, path = [name for name in CHARMS if name != "horseshoe"], tmp_path / "history"
    flags = ["--seed", seed, "--charms", ",".join(held), "--cards", "10S 10C 7H 9C 8S", "--history", path]
    cli("road", *flags, typed=["1", "fold", "yes", "100", "peek", "swap", "surrender"])
    (line,) = map(json.loads, path.read_text().splitlines())
    (bonus,) = line.pop("bonuses")
    hand = {"cards": ["10S", "8S"], "bet_cents": 10_000, "outcome": "surrender", "net_cents": -5000}
    money = {"insurance_net_cents": 0, "net_cents": bonus["cents"] - 5000, "bank_cents": 195_000 + bonus["cents"]}
    assert bonus["charm"] == "parachute" and bonus["cents"] > 0
    assert line == {
        "game": "road",
        "dealer": ["10C", "9C"],
        "seats": [{"name": "You", "hands": [hand], **money}],
        "stop": 1,
        "hand": 1,
        "try": 2,
        "target_cents": 260_000,
        "charms": [*held, "horseshoe"],
        "tricks": ["peek", "swap"],
    }
