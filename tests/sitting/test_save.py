import copy
import errno
import json
import os
import random
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest
from sittings import ROOT, SAVES, SEED, advance, deal, install, read, reloaded, sit, write

from blackjack import Action, Rules
from blackjack.core import codec
from blackjack.games.upgrades import UPGRADES
from blackjack.sitting import save
from blackjack.sitting.record import MOST_POINTS, Trace
from blackjack.sitting.settings import Settings
from blackjack.sitting.state import Sitting, Terms
from blackjack.sitting.store import Store, data_folder
from blackjack.ui import phrases

# Written by the game, and never to be edited. With each, the cards of the hand that it was left on.
REAL_SAVES = {"1-two-people": "JC 9H AC", "1-poker-holds": "9C 6S QH 5S 9S"}


@pytest.fixture
def saved(home):
    """A save in mid-hand: hard 13 against a 10, which loses if it stands."""
    sitting = sit(seed=SEED)
    deal(sitting)
    write(sitting)
    return home / "save.json"


@pytest.mark.parametrize("rules", [Rules(), Rules(decks=1, penetration=0.9), Rules(penetration=0)])
def test_a_game_reloaded_at_every_step_goes_as_one_that_never_stopped(rules):
    steady, resumed = (sit(rules, ("Ann", "Zoë", "Cy"), seed=1) for _ in range(2))
    for _ in range(400):
        advance(steady)
        advance(resumed)
        resumed = reloaded(resumed)
        assert resumed.view_of("blackjack").unseen == steady.view_of("blackjack").unseen
        assert not steady.open or resumed.play.view() == steady.play.view()
    assert resumed.dump() == steady.dump()


def test_quitting_does_not_undo_a_hand(cli, saved):
    assert "Hard 13 against a 10" in cli().out
    assert "You lose $100" in cli(typed=["s"]).out
    assert "Bank $1,900" in cli().out


def test_flags_wait_for_the_open_round_and_are_remembered(cli, saved):
    out = cli("--table", "loadstar", "--players", "Ann", "--speed", "fast", typed=["r"]).out
    assert "after this round" in out and "You lose $50" in out and "Ann leaves with $2,000" in out
    assert read().settings == Settings({"blackjack": Rules.table("loadstar")}, ("Ann",), speed="fast")
    assert "YOU leaves with $1,950" in cli("--players", "YOU", "--decks", 2).out
    assert read().play.rules == Rules.table("loadstar", decks=2)


def test_new_keeps_the_record(cli, saved):
    cli(typed=["s"])
    assert "Bank $2,000" in cli("--new").out
    assert (read().record.hands, read().rounds) == (1, 0)


@pytest.mark.parametrize("flags", ["--seed 1", "--cards 5", "--bank 50", "--goal 0", "--seed 1 --new", "--decks 0"])
def test_practice_and_bad_flags_leave_the_save_alone(cli, saved, flags):
    before = saved.read_bytes()
    assert "Welcome back" not in cli(*flags.split(), typed=["", "n", "s"]).out
    assert saved.read_bytes() == before


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_save_that_an_editor_has_saved_opens(cli, saved, encoding):
    saved.write_bytes(json.dumps(json.loads(saved.read_text()), indent=2).replace("\n", "\r\n").encode(encoding))
    assert "Hard 13 against a 10" in cli().out


DAMAGE = {
    "empty": b"",
    "cut short": b'{"version": 1, "sett',
    "binary": bytes(range(256)),
    "a list": b"[]",
    "hollow": b'{"version": 1}',
    "deep": b"[" * 200_000,
    "large": b" " * 3_000_000,
    "long number": b'{"version": 1, "rounds": ' + b"9" * 100_000 + b"}",
}


@pytest.mark.parametrize("kind", DAMAGE)
def test_a_damaged_save_is_set_aside(cli, saved, kind):
    for number in (1, 2):
        saved.write_bytes(DAMAGE[kind])
        assert cli("stats").status == 1
        out = cli().out
        aside = Path(f"{saved}.damaged-{number}")
        assert str(aside) in out and "Bank $2,000" in out
        assert aside.read_bytes() == DAMAGE[kind]


def leaves(data, path=()):
    children = data.items() if isinstance(data, dict) else enumerate(data[:2]) if isinstance(data, list) else ()
    for key, child in children:
        yield (*path, key)
        yield from leaves(child, (*path, key))


@pytest.mark.parametrize("name", REAL_SAVES)
@pytest.mark.parametrize("upgraded", [False, True])
def test_any_wrong_value_costs_only_its_own_part(name, upgraded):
    first = json.loads((SAVES / f"{name}.json").read_text())
    good = Sitting(save.load(UPGRADES[0](first), [])).dump() if upgraded else first
    for *parents, key in leaves(good):
        for wrong in (None, -1, 0, 7, 10**30, 0.5, float("nan"), True, "", "\x1b[2J", [], {}):
            data = place = copy.deepcopy(good)
            for parent in parents:
                place = place[parent]
            place[key] = wrong
            saved, path = save.load(data if upgraded else UPGRADES[0](data), []), (*parents, key)
            sitting = Sitting(saved, terms=Terms(seed=1))
            if path not in (("record",), ("record", "peak_bank_cents")):
                assert sitting.record.peak_bank_cents == first["record"]["peak_bank_cents"]
            if path[0] != "players":
                banks = {player.name: player.bank_cents for player in sitting.players + sitting.away}
                assert abs(banks["Ann"] - first["players"][0]["bank_cents"]) <= 5000
            for _ in range(4):
                advance(sitting)
            sitting.view_of("poker")  # a game's part is checked when it is first needed
            assert reloaded(sitting).dump() == sitting.dump()


@pytest.mark.parametrize("name", REAL_SAVES)
def test_a_save_of_format_1_opens_whole(home, name):
    old = json.loads(install(home, name).read_text())
    sitting = read()
    new, view = sitting.dump(), sitting.play.view()
    assert phrases.listed(view.cards if "poker" in name else view.hand.cards) == REAL_SAVES[name]
    for group in ("players", "away"):
        assert [player.pop("stakes") | player for player in new[group]] == [
            player | {"peak_cents": 0} for player in old[group]
        ]
    pages = new["record"].pop("games")
    best = {"poker_hands": pages["poker"].pop("hands"), "best_poker_hand": "".join(pages["poker"])}
    assert new["record"] | pages["blackjack"] | best == old["record"]
    assert {name: new["settings"][name] for name in old["settings"]} == old["settings"] | {
        "rules": {"blackjack": old["settings"]["rules"] | {"min_bet": 5, "max_bet": 0}}
    }


def test_a_field_that_a_save_lacks_takes_its_default(cli, home):
    path = install(home, "1-mid-hand")
    data = json.loads(path.read_text())
    del data["rules"]["surrender"], data["settings"]["rules"]["peek"], data["settings"]["speed"]
    path.write_text(json.dumps(data))
    out = cli().out
    assert "AS 2D QC" in out and "damaged" not in out


def test_upgrades_run_in_a_chain_from_the_files_own_version(home):
    home.mkdir()
    file = Store("trail", [lambda data, step=step: {"trail": data["trail"] + step} for step in "abc"])
    for version, trail in ((1, "abc"), (3, "c"), (4, "")):
        (home / "trail.json").write_text(json.dumps({"version": version, "trail": ""}))
        assert file.peek(lambda data, lost: data["trail"]) == trail


def test_a_round_that_cannot_be_replayed_is_void_and_the_rest_stands(cli, home):
    path = install(home, "1-mid-hand")
    data = json.loads(path.read_text())
    data["round"]["moves"].append("split")
    path.write_text(text := json.dumps(data))
    out = cli(typed=[""]).out
    assert "void" in out and "Bank $1,962.50" in out and "AS 2D:" not in out
    assert read().record.hands >= data["record"]["hands"] > 0
    assert Path(f"{path}.damaged-1").read_text() == text and "void" not in cli().out


def test_strict_decoding_names_the_field():
    with pytest.raises(ValueError, match="decks"):
        codec.decode(Rules, {"decks": "six"})


def test_a_newer_save_is_left_alone(cli, saved):
    saved.write_text('{"version": 99}')
    assert "newer version" in cli("--new", typed=["", "n", "s"]).out
    assert saved.read_text() == '{"version": 99}'


def test_a_second_game_has_its_own_shoe_and_leaves_the_open_hand_alone(cli, saved):
    before = saved.read_bytes()
    with closing(save.store()) as first:
        first.open(save.load)
        outs = [cli(*game, typed=["", "n", "s"] * 3).out for game in ([], [], ["poker"], ["poker"])]
    assert all(f"another game is running (process {os.getpid()})" in out for out in outs)
    assert len(set(outs)) == 4 and not any("Welcome back" in out for out in outs)
    assert saved.read_bytes() == before


def test_a_folder_that_cannot_be_made(cli, home):
    home.write_text("in the way")
    result = cli(typed=["", "n", "s"])
    assert result.status == 0 and "Not saving" in result.out and "Dealer turns over" in result.out


def test_a_full_disk_keeps_the_last_good_save_and_saving_resumes(saved, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    with closing(save.store()) as file:
        sitting = Sitting(file.open(save.load), file=file)
        sitting.act(Action.STAND)
        before, coming = saved.read_bytes(), deal(read())[-1].view
        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", full)
            assert deal(sitting)[-1].view != coming
        assert sitting.notices == ["Not saving: no space left on device."]
        assert saved.read_bytes() == before and not Path(f"{saved}.new").exists()
        sitting.close()
        assert not sitting.unsaved and read().dump() == sitting.dump()


def test_a_save_that_is_busy_for_a_moment_is_tried_again(cli, saved, monkeypatch):
    replace, refusals = os.replace, [PermissionError(errno.EACCES, "Access is denied")] * 2

    def busy(*paths):
        if refusals:
            raise refusals.pop()
        replace(*paths)

    monkeypatch.setattr(os, "replace", busy)
    assert "Not sav" not in cli(typed=["s"]).out and not refusals


def test_kills_at_random_moments_lose_nothing(home):
    """Whatever a killed game had shown is in its save, which holds a state that an unbroken game also reaches."""
    steady = sit(Rules(insurance=False), seed=2)
    write(steady)
    chooser = random.Random(0)
    for _ in range(int(os.environ.get("BLACKJACK_KILLS", 8))):
        command = (
            [os.environ["BLACKJACK_COMMAND"]]
            if "BLACKJACK_COMMAND" in os.environ
            else [sys.executable, "-um", "blackjack"]
        )
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        rounds = steady.rounds
        with subprocess.Popen(command, cwd=ROOT, start_new_session=True, **pipes) as game:
            game.stdin.write(b"5\ns\ny\n" * 400)
            game.stdin.flush()
            shown = game.stdout.readline()
            time.sleep(chooser.uniform(0, 0.05))
            os.killpg(game.pid, 9) if os.name == "posix" else game.kill()
            shown += game.stdout.read()
        found = read()
        assert found.rounds - rounds >= shown.count(b"Dealer turns over")
        while (steady.rounds, steady.open) < (found.rounds, found.open):
            steady.players[0].set_stake(steady.stake, 5)
            steady.act(Action.STAND) if steady.open else deal(steady)
        for mark in ("choices", "best_choices", "given_up_cents", "mistakes"):  # the unbroken game has no coach
            setattr(steady.record, mark, getattr(found.record, mark))
        steady.memory = found.memory  # nor has it a dealer who talks
        assert found.dump() == steady.dump()
    assert steady.rounds


def test_the_record_counts_hands_and_runs():
    cards = "A 9 K 9  2 10 2 9 2 2 2  10 10 10 10  9 10 9 7 10 10"
    sitting = sit(Rules(charlie="both"), goal=2400, cards=cards)
    for moves in ("", "hit hit hit", "stand", "split stand stand"):
        deal(sitting)
        for move in moves.split():
            sitting.act(Action(move))
    record = sitting.record
    assert (record.hands, record.wins, record.pushes) == (5, 4, 1)
    assert record.games == {"blackjack": {"naturals": 1, "charlies": 1}}
    assert (record.biggest_win_cents, record.peak_bank_cents, record.fastest[0].hands) == (20000, 245000, 4)
    assert record.trace.points_cents == [200000, 215000, 225000, 225000, 245000]


def test_the_plot_keeps_evenly_spaced_points_in_bounded_room():
    trace = Trace(points_cents=[0])
    for hand in range(1, 100_001):
        trace.add(hand)
    assert len(trace.points_cents) <= MOST_POINTS + 1
    assert trace.points_cents == [*range(0, 100_000, trace.stride), 100_000]


def test_stats(cli, saved):
    cli(typed=["s"])
    out = cli("stats", "--ascii").out
    assert all(part in out for part in ("Hands", "$2,000 |", "$1,900 |", "#")) and out.isascii()


@pytest.mark.skipif(sys.platform != "linux", reason="XDG folders")
def test_the_data_folder_follows_the_platform(monkeypatch):
    monkeypatch.delenv("BLACKJACK_HOME")
    monkeypatch.setenv("XDG_DATA_HOME", "/data")
    assert data_folder() == "/data/grubstake-blackjack"


def test_everyone_who_turned_down_a_loan_is_asked_again_next_time(cli):
    sitting = sit(people=("Ann", "Bob"))
    for player in sitting.players:
        player.bank_cents, player.watching = 0, True
    write(sitting)
    assert "Bob leaves with $2,000" in cli(typed=["n", "y"]).out
