"""A match or a daily that cannot be saved, or whose save is damaged."""

import copy
import errno
import json
import os

import pytest
from failing_disk import cards_in, failing_writes
from matches import FLAT, played
from sittings import install

pytestmark = pytest.mark.usefixtures("calendar")


def full_disk(monkeypatch, writes_left=0):
    return failing_writes(monkeypatch, lambda write: write >= writes_left)


def edit(home, change):
    data = json.loads((home / "save.json").read_text())
    change(data)
    (home / "save.json").write_text(json.dumps(data))


def saved_game(data, command):
    return data["match"]["game"] if command == "match" else data["daily"]["games"][0]


def test_a_game_that_cannot_save_has_no_daily(cli, home, monkeypatch):
    with full_disk(monkeypatch):
        status, out, err = cli("daily", typed=FLAT)
        assert (status, out) == (2, "") and "no space left" in err
        assert "THE DAILY" not in cli(typed=["m"]).out
    (home / "save.json.lock").unlink()
    (home / "save.json.lock").mkdir()  # so that nothing can be written, even by root
    assert cli("daily", typed=FLAT).status == 2 and "THE DAILY" not in cli(typed=["m"]).out


def test_a_game_that_cannot_save_leaves_the_saved_match_alone(cli, home, monkeypatch):
    cli("match")
    before = (home / "save.json").read_bytes()
    with full_disk(monkeypatch):
        unsaved = cli("match", typed=FLAT[:20]).out
    assert "This one is not saved" in unsaved and (home / "save.json").read_bytes() == before
    assert cards_in(unsaved)[:20] != cards_in(cli("match", typed=FLAT[:20]).out)[:20]


def test_an_unsaved_match_does_not_replace_the_saved_one_when_there_is_room_again(cli, home, monkeypatch):
    cli("match", typed=FLAT[:9])
    before = json.loads((home / "save.json").read_text())["match"]
    errors = [OSError(errno.ENOSPC, "No space left on device")]

    def full_at_first(descriptor):
        if errors:
            raise errors.pop()

    monkeypatch.setattr(os, "fsync", full_at_first)
    cli("match", typed=FLAT[:9])
    assert json.loads((home / "save.json").read_text())["match"] == before


@pytest.mark.parametrize("command", ["match", "daily"])
@pytest.mark.parametrize("writes", range(4, 16, 3))
def test_when_the_disk_fills_no_card_is_shown_that_a_player_could_take_back(cli, home, monkeypatch, command, writes):
    cli(command)
    with full_disk(monkeypatch, writes):
        shown = cli(command, typed=["25", "n", "h"] * 10).out
    assert "waits until it can be saved" in shown
    resumed = cli(command).out  # with no answers, it gets at least as far as the player had seen
    game = saved_game(json.loads((home / "save.json").read_text()), command)
    open_hand = shown.rpartition("\nHand ")[2]
    assert len(game["state"]["trail"]) >= shown.count("Dealer turns over")
    assert "Dealer turns over" in open_hand or set(cards_in(open_hand)) <= set(cards_in(resumed))


@pytest.mark.parametrize("command", ["match", "daily"])
@pytest.mark.parametrize("hands", [3, 9])
@pytest.mark.parametrize("moves", [["bet 25", "split"], ["bet 25"] * 4 + ["stand"] * 9, "x", [7]])
def test_a_hand_that_cannot_be_replayed_is_void_and_the_match_goes_on(cli, home, command, hands, moves):
    cli(command)
    chips = [[200_000, 190_000, 180_000, 170_000]] * hands
    edit(home, lambda data: saved_game(data, command).update(moves=moves, begun=True))
    edit(home, lambda data: saved_game(data, command)["state"].update(trail=chips))
    out = cli(command).out
    assert all(f"${cents // 100:,}" in out for cents in chips[0]) and "not saved" not in out.lower()
    assert "so it is void" in out and ("Hand 5 of 10" if hands == 3 else "Final standings") in out
    assert "void" not in cli(command, typed=FLAT).out and played(command) in (1, 2)


def leaves(data, path=()):
    children = data.items() if isinstance(data, dict) else enumerate(data[:1]) if isinstance(data, list) else ()
    for key, child in children:
        if key != "rules":
            yield from leaves(child, (*path, key))
        yield (*path, key)


@pytest.mark.parametrize("wrong", [None, "\x1b[2J", {}])
def test_any_wrong_value_in_a_match_costs_nothing_else(cli, home, calendar, wrong):
    calendar("2026-12-25")
    path = install(home, "2-daily-in-mid-hand")
    cli()
    good = json.loads(path.read_text())
    good["daily_results"] = {"days": {"2026-12-24": [1, 5000]}}
    for *parents, key in leaves({part: good[part] for part in ("match", "daily", "daily_results")}):
        data = place = copy.deepcopy(good)
        for parent in parents:
            place = place[parent]
        place[key] = wrong
        path.write_text(json.dumps(data))
        part = (*parents, key)[0]
        outs = [cli("match" if part == "match" else "daily"), cli(typed=["l"])]
        assert all(status == 0 and "\x1b" not in out for status, out, _ in outs), (parents, key)
        assert "Bank $2,000" in outs[1].out and (part == "daily_results" or played("daily") == 1)


def test_a_match_begun_on_a_full_disk_is_saved_and_counted_once_there_is_room(cli, monkeypatch):
    errors = [OSError(errno.ENOSPC, "No space left on device")] * 9

    def full_at_first(descriptor):
        if errors:
            raise errors.pop()

    monkeypatch.setattr(os, "fsync", full_at_first)
    assert "waits" not in cli("match", "--bots", "dealer", typed=FLAT).out and played("match") == 1


def test_an_open_hand_in_a_match_that_is_over_is_dropped(cli, home):
    cli("match", "--bots", "dealer")
    edit(home, lambda data: data["match"]["game"].update(moves=["bet 25"]))
    edit(home, lambda data: data["match"]["game"]["state"].update(trail=[[200_000, 0]]))
    assert "You win the match" in cli("match").out
