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
from sittings import (
    ROOT,
    SAVES,
    SEED,
    answer,
    deal,
    install,
    open_quest,
    play_on,
    read,
    reloaded,
    sit,
    write,
)
from typist import switcher_at

from blackjack import Action, Rules, codec, words
from blackjack.saves.profile import Settings, load_save, save_file
from blackjack.saves.record import MOST_POINTS, BankHistory
from blackjack.saves.store import Store, data_folder
from blackjack.saves.upgrades import UPGRADES

# Written by the game, and never to be edited. With each, the cards of the hand that it was left on.
REAL_SAVES = {"1-two-people": "JC 9H AC", "1-poker-holds": "9C 6S QH 5S 9S"}


@pytest.fixture
def saved(home):
    """A save in mid-hand: hard 13 against a 10, which loses if it stands."""
    quest = sit(seed=SEED)
    deal(quest)
    write(quest)
    return home / "save.json"


@pytest.mark.parametrize("rules", [Rules(), Rules(decks=1, penetration=0.9), Rules(penetration=0)])
def test_a_game_reloaded_at_every_step_goes_as_one_that_never_stopped(rules):
    steady, resumed = (sit(rules, ("Ann", "Zoë", "Cy"), seed=1) for _ in range(2))
    for _ in range(400):
        play_on(steady)
        play_on(resumed)
        resumed = reloaded(resumed)
        assert resumed.table_view().unseen == steady.table_view().unseen
        assert not steady.in_round or resumed.game.view() == steady.game.view()
    assert resumed.profile.dump() == steady.profile.dump()


def test_quitting_does_not_undo_a_hand(cli, saved):
    assert "Hard 13 against a 10" in cli().out
    assert "You lose $100" in cli(typed=["s"]).out
    assert "Bank $1,900" in cli().out


def test_flags_wait_for_the_open_round_and_are_remembered(cli, saved):
    out = cli("--table", "loadstar", "--players", "Ann", "--speed", "fast", typed=["r"]).out
    assert "after this hand" in out and "You lose $50" in out and "Ann leaves with $2,000" in out
    assert read().profile.settings == Settings({"blackjack": Rules.table("loadstar")}, ("Ann",), speed="fast")
    assert "YOU leaves with $1,950" in cli("--players", "YOU", "--decks", 2).out
    assert read().game.rules == Rules.table("loadstar", decks=2)


def test_new_keeps_the_record(cli, saved):
    cli(typed=["s"])
    assert "Bank $2,000" in cli("--new").out
    assert (read().profile.record.hands, read().sitting.rounds) == (1, 0)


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


def upgrade(data):
    for step in UPGRADES:
        data = step(data)
    return data


def leaves(data, path=()):
    children = data.items() if isinstance(data, dict) else enumerate(data[:2]) if isinstance(data, list) else ()
    for key, child in children:
        yield (*path, key)
        yield from leaves(child, (*path, key))


@pytest.mark.parametrize("name", REAL_SAVES)
@pytest.mark.parametrize("upgraded", [False, True])
def test_any_wrong_value_costs_only_its_own_part(name, upgraded):
    first = json.loads((SAVES / f"{name}.json").read_text())
    good = open_quest(load_save(upgrade(first), [])).profile.dump() if upgraded else first
    for *parents, key in leaves(good):
        for wrong in (None, -1, 0, 7, 10**30, 0.5, float("nan"), True, "", "\x1b[2J", [], {}):
            data = place = copy.deepcopy(good)
            for parent in parents:
                place = place[parent]
            place[key] = wrong
            saved, path = load_save(data if upgraded else upgrade(data), []), (*parents, key)
            quest = open_quest(saved, seed=1)
            if path not in (("record",), ("record", "peak_bank_cents")):
                assert quest.profile.record.peak_bank_cents == first["record"]["peak_bank_cents"]
            if "players" not in path and path != ("quest",):
                banks = {player.name: player.bank_cents for player in quest.sitting.players + quest.sitting.away}
                assert abs(banks["Ann"] - first["players"][0]["bank_cents"]) <= 5000
            for _ in range(4):
                play_on(quest)
            quest._session_of("poker")  # a game's part is checked when it is first needed
            again, once = (json.dumps(each.profile.dump(), sort_keys=True) for each in (reloaded(quest), quest))
            assert again == once


@pytest.mark.parametrize("name", REAL_SAVES)
def test_a_save_of_format_1_opens_whole(home, name):
    old = json.loads(install(home, name).read_text())
    quest = read()
    new, view = quest.profile.dump(), quest.game.view()
    assert words.listed(view.cards if "poker" in name else view.hand.cards) == REAL_SAVES[name]
    for group in ("players", "away"):
        assert [player.pop("stakes") | player for player in new["quest"][group]] == [
            player | {"peak_cents": 0} for player in old[group]
        ]
    assert new["record"].pop("leaks") == new["record"].pop("skills") == {}
    assert new["record"].pop("wrong_bets_cents") == 0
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
    assert read().profile.record.hands >= data["record"]["hands"] > 0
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
    with closing(save_file()) as first:
        first.open(load_save)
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

    with closing(save_file()) as file:
        quest = open_quest(file.open(load_save), file=file)
        answer(quest, Action.STAND)
        before, coming = saved.read_bytes(), deal(read())[-1].view
        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", full)
            assert deal(quest)[-1].view != coming
        assert quest.profile.notices == ["Not saving: no space left on device."]
        assert saved.read_bytes() == before and not Path(f"{saved}.new").exists()
        switcher_at("blackjack", quest).close()
        assert not quest.profile.save_error and read().profile.dump() == quest.profile.dump()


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
        rounds = steady.sitting.rounds
        with subprocess.Popen(command, cwd=ROOT, start_new_session=True, **pipes) as game:
            game.stdin.write(b"5\ns\ny\n" * 400)
            game.stdin.flush()
            shown = game.stdout.readline()
            time.sleep(chooser.uniform(0, 0.05))
            os.killpg(game.pid, 9) if os.name == "posix" else game.kill()
            shown += game.stdout.read()
        found = read()
        assert found.sitting.rounds - rounds >= shown.count(b"Dealer turns over")
        while (steady.sitting.rounds, steady.in_round) < (found.sitting.rounds, found.in_round):
            steady.players[0].set_stake(steady.stake, 5)
            answer(steady, Action.STAND) if steady.in_round else deal(steady)
        coachs_marks = ("choices", "best_choices", "given_up_cents", "mistakes", "leaks", "skills")
        for mark in coachs_marks:  # the unbroken game has no coach
            setattr(steady.profile.record, mark, getattr(found.profile.record, mark))
        steady.profile.memory = found.profile.memory  # nor has it a dealer who talks
        assert found.profile.dump() == steady.profile.dump()
    assert steady.sitting.rounds


def test_the_record_counts_hands_and_runs():
    cards = "A 9 K 9  2 10 2 9 2 2 2  10 10 10 10  9 10 9 7 10 10"
    quest = sit(Rules(charlie="both"), goal=2400, cards=cards)
    for moves in ("", "hit hit hit", "stand", "split stand stand"):
        deal(quest)
        for move in moves.split():
            answer(quest, Action(move))
    record = quest.profile.record
    assert (record.hands, record.wins, record.pushes) == (5, 4, 1)
    assert record.games == {"blackjack": {"naturals": 1, "charlies": 1}}
    assert (record.biggest_win_cents, record.peak_bank_cents, record.fastest[0].hands) == (20000, 245000, 4)
    assert record.trace.points_cents == [200000, 215000, 225000, 225000, 245000]


def test_the_plot_keeps_evenly_spaced_points_in_bounded_room():
    trace = BankHistory(points_cents=[0])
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
    quest = sit(people=("Ann", "Bob"))
    for player in quest.players:
        player.bank_cents, player.watching = 0, True
    write(quest)
    assert "Bob leaves with $2,000" in cli(typed=["n", "y"]).out


@pytest.mark.skipif(sys.platform == "win32", reason="a link needs special rights there")
def test_a_save_that_is_a_link_stays_one(cli, saved, tmp_path):
    target = saved.rename(tmp_path / "synced.json")
    saved.symlink_to(target)
    cli(typed=["s"])
    assert saved.is_symlink() and json.loads(target.read_text())["record"]["hands"] == 1
    target.write_text("{")
    assert "damaged" in cli().out and saved.is_symlink() and json.loads(target.read_text())["record"]["hands"] == 0


def test_the_saved_hand_is_not_played_on_a_full_disk(cli, saved, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    out = cli(typed=["h", "s"]).out
    assert out.count("This hand waits until it can be saved") == 2 and "draw" not in out
    assert "Dealer turns over" in cli("--new", typed=["", "n", "s"]).out


def test_a_read_only_folder_leaves_the_open_hand_alone(cli, saved, monkeypatch):
    monkeypatch.setattr(os, "access", lambda path, mode: False)  # no folder is read-only for root
    before, out = saved.read_bytes(), cli(typed=["", "n", "s"]).out
    assert "read-only" in out and "Welcome back" not in out and saved.read_bytes() == before


def test_players_missing_from_the_save_are_reported(cli, saved):
    cli(typed=["s"])
    data = json.loads(saved.read_text())
    del data["quest"]["players"]
    saved.write_text(json.dumps(data))
    assert "damaged (players)" in cli().out and Path(f"{saved}.damaged-1").exists()
