import copy
import errno
import json
import os
import random
import shutil
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

from blackjack import Action, Rules
from blackjack.games.blackjack import words
from blackjack.sitting import poker, save
from blackjack.sitting.record import MOST_POINTS, Trace
from blackjack.sitting.settings import Settings
from blackjack.sitting.state import Sitting
from blackjack.sitting.store import data_folder

SEED = 18
SAVES = Path(__file__).parent / "saves"
# Written by the game, and never to be edited. With each, the cards of the hand that it was left on.
REAL_SAVES = {"version-1.json": "JC 9H AC", "version-1-poker.json": "9C 6S QH 5S 9S"}


def advance(sitting):
    """One step of a fixed way of playing."""
    if sitting.winner:
        sitting.restart()
    elif sitting.beggar:
        sitting.answer_loan(sitting.beggar, True)
    elif sitting.machine.view.open:
        view = sitting.machine.view
        poker.draw(sitting) if view.held else poker.hold(sitting, view.cards[:2])
    elif not sitting.open and sitting.rounds % 3 == 2:
        poker.deal(sitting, sitting.bettors[-1])
    elif sitting.open:
        view = sitting.view
        sitting.act(view.legal[sum(view.unseen) % len(view.legal)])
    else:
        sitting.deal()


def write(sitting):
    with closing(save.store()) as file:
        file.open(save.load)
        save.keep_saved(sitting, file)


def read():
    return save.store().peek(save.load)


@pytest.fixture
def saved(home):
    """A save in mid-hand: hard 13 against a 10, which loses if it stands."""
    sitting = Sitting(Settings(), seed=SEED)
    sitting.deal()
    write(sitting)
    return home / "save.json"


@pytest.mark.parametrize("rules", [Rules(), Rules(decks=1, penetration=0.9), Rules(penetration=0)])
def test_a_game_reloaded_at_every_step_goes_as_one_that_never_stopped(rules):
    settings = Settings(rules, ("Ann", "Zoë", "Cy"))
    steady, reloaded = Sitting(settings, seed=1), Sitting(settings, seed=1)
    for _ in range(400):
        advance(steady)
        advance(reloaded)
        reloaded = save.load(json.loads(json.dumps(save.dump(reloaded))))
        assert reloaded.view == steady.view if steady.view.legal else reloaded.view.unseen == steady.view.unseen
    assert save.dump(reloaded) == save.dump(steady)


def test_quitting_does_not_undo_a_hand(cli, saved):
    assert "Hard 13 against a 10" in cli().out
    assert "You lose $100" in cli(typed=["s"]).out
    assert "Bank $1,900" in cli().out


def test_flags_wait_for_the_open_round_and_are_remembered(cli, saved):
    out = cli("--table", "loadstar", "--players", "Ann", "--speed", "fast", typed=["r"]).out
    assert "after this round" in out and "You lose $50" in out and "Ann leaves with $2,000" in out
    assert read().settings == Settings(Rules.table("loadstar"), ("Ann",), speed="fast")
    assert "YOU leaves with $1,950" in cli("--players", "YOU", "--decks", 2).out
    assert read().view.rules == Rules.table("loadstar", decks=2)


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
def test_any_wrong_value_is_either_refused_or_playable(name):
    good = json.loads((SAVES / name).read_text())
    for *parents, key in leaves(good):
        for wrong in (None, -1, 0, 7, 10**30, 0.5, float("nan"), True, "", "\x1b[2J", [], {}):
            data = place = copy.deepcopy(good)
            for parent in parents:
                place = place[parent]
            place[key] = wrong
            try:
                sitting = save.load(data)
            except (ValueError, LookupError):
                continue
            for _ in range(10):
                advance(sitting)
            assert save.dump(save.load(save.dump(sitting))) == save.dump(sitting)


@pytest.mark.parametrize("name", REAL_SAVES)
def test_a_save_of_format_version_1_opens_whole(home, name):
    home.mkdir()
    shutil.copy(SAVES / name, home / "save.json")
    assert {"version": 1, **save.dump(read())} == json.loads((SAVES / name).read_text())
    assert words.listed(read().view.hand.cards or read().machine.view.cards) == REAL_SAVES[name]


def test_a_newer_save_is_left_alone(cli, saved):
    saved.write_text('{"version": 99}')
    assert "newer version" in cli("--new", typed=["", "n", "s"]).out
    assert saved.read_text() == '{"version": 99}'


def test_a_second_game_plays_on_without_saving(cli, saved):
    before = saved.read_bytes()
    with closing(save.store()) as first:
        first.open(save.load)
        out = cli(typed=["s"]).out
    assert "Not saving: another game is running" in out and "You lose $100" in out
    assert saved.read_bytes() == before


def test_a_folder_that_cannot_be_made(cli, home):
    home.write_text("in the way")
    result = cli(typed=["", "n", "s"])
    assert result.status == 0 and "Not saving" in result.out and "Dealer turns over" in result.out


def test_a_full_disk_keeps_the_last_good_save_and_saving_resumes(saved, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    with closing(save.store()) as file:
        sitting = file.open(save.load)
        save.keep_saved(sitting, file)
        before = saved.read_bytes()
        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", full)
            sitting.act(Action.STAND)
            sitting.deal()
        assert sitting.notices == ["Not saving: no space left on device."]
        assert saved.read_bytes() == before and not Path(f"{saved}.new").exists()
        advance(sitting)
        assert not sitting.unsaved and save.dump(read()) == save.dump(sitting)


def test_kills_at_random_moments_lose_nothing(home):
    """Whatever a killed game had shown is in its save, which holds a state that an unbroken game also reaches."""
    steady = Sitting(Settings(Rules(insurance=False)), seed=2)
    write(steady)
    steady.save = lambda: None
    chooser = random.Random(0)
    for _ in range(int(os.environ.get("BLACKJACK_KILLS", 8))):
        command = (
            [os.environ["BLACKJACK_COMMAND"]]
            if "BLACKJACK_COMMAND" in os.environ
            else [sys.executable, "-um", "blackjack"]
        )
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        rounds = steady.rounds
        with subprocess.Popen(command, cwd=SAVES.parent.parent, start_new_session=True, **pipes) as game:
            game.stdin.write(b"5\ns\ny\n" * 400)
            game.stdin.flush()
            shown = game.stdout.readline()
            time.sleep(chooser.uniform(0, 0.05))
            os.killpg(game.pid, 9) if os.name == "posix" else game.kill()
            shown += game.stdout.read()
        found = read()
        assert found.rounds - rounds >= shown.count(b"Dealer turns over")
        while (steady.rounds, steady.open) < (found.rounds, found.open):
            steady.players[0].bet = 5
            steady.act(Action.STAND) if steady.open else steady.deal()
        for mark in ("choices", "best_choices", "given_up_cents", "mistakes"):  # the unbroken game has no coach
            setattr(steady.record, mark, getattr(found.record, mark))
        assert save.dump(found) == save.dump(steady)
    assert steady.rounds


def test_the_record_counts_hands_and_runs():
    cards = "A 9 K 9  2 10 2 9 2 2 2  10 10 10 10  9 10 9 7 10 10"
    sitting = Sitting(Settings(Rules(charlie="both")), goal=2400, cards=cards)
    for moves in ("", "hit hit hit", "stand", "split stand stand"):
        sitting.deal()
        for move in moves.split():
            sitting.act(Action(move))
    record = sitting.record
    assert (record.hands, record.wins, record.pushes, record.naturals, record.charlies) == (5, 4, 1, 1, 1)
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
    sitting = Sitting(Settings(people=("Ann", "Bob")))
    for player in sitting.players:
        player.bank_cents, player.watching = 0, True
    write(sitting)
    assert "Bob leaves with $2,000" in cli(typed=["n", "y"]).out
