"""A run is saved after every move, and nothing that was seen can be taken back."""

import re
import subprocess
import sys
from contextlib import closing

import pytest
from failing_disk import cards_in, failing_writes
from road_sittings import (
    answers_to_the_end,
    enter,
    from_the_file,
    give,
    new_road,
    saved,
    some_answer,
)
from sittings import ROOT, install

from blackjack.games.road import mode
from blackjack.games.road.mode import read_progress
from blackjack.saves.profile import Profile, Saved, load_save, save_file

pytestmark = pytest.mark.usefixtures("fixed_road")


@pytest.fixture
def road(fixed_road):
    with closing(save_file()) as file:
        yield enter(Profile(file.open(load_save) or Saved(), file=file))


def answers_until(point):
    road, answers = new_road(), []
    while not point(road):
        answers.append(some_answer(road))
        give(road, answers[-1])
    return answers


def test_a_run_resumed_at_any_point_is_the_same_game(road):
    points = set()
    while not road.state.over:
        again, view, answer = from_the_file(), road.game.view(), some_answer(road)
        assert (again.game.view(), again.state, again.saved.feats) == (view, road.state, road.saved.feats)
        assert again.player.bank_cents == road.player.bank_cents and not again.profile.notices
        points |= {"move" if view.legal else road.state.stage, *view.road.used, "bust" * (view.hand.total > 21)}
        assert give(again, answer) == give(road, answer)
    assert points >= {"pick", "bet", "move", "bust", "peek", "swap", "loan"}
    progress = read_progress(Profile(save_file().peek(load_save)))
    assert (progress.run, progress.runs, progress.last.code) == (None, 1, road.code)


@pytest.mark.parametrize("bust", [False, True], ids=["pick", "bust"])
def test_killing_the_game_undoes_no_bust_and_offers_no_second_pick(cli, bust):
    answers = answers_until(lambda road: road.game.view().hand.total > 21) if bust else ["1"]
    cli("road")
    command = [sys.executable, "-u", "-m", "blackjack", "road"]
    with subprocess.Popen(command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as game:
        game.stdin.write("".join(answer + "\n" for answer in answers))
        game.stdin.flush()
        assert any(("bust with" if bust else "Hand 1 of") in line for line in game.stdout)
        game.kill()
    out = cli("road").out
    assert "Pick a charm" not in out and "You hold" in out and ("Bust with" in out) == bust


def test_a_crash_between_saving_the_last_move_and_paying_it_pays_once(road, cli, monkeypatch, tmp_path):
    def crash():
        raise SystemExit

    monkeypatch.setattr(road, "_pay_round", crash)
    with pytest.raises(SystemExit):
        answers_to_the_end(road)
    road.profile.become_practice()  # which lets go of the file
    for restart in range(2):
        out = cli("road", "--history", tmp_path / "history").out
        assert from_the_file().state == road.state and ("last hand" in out) == (restart == 0)
    assert len((tmp_path / "history").read_text().splitlines()) == road.state.hands == 1


def test_a_game_that_cannot_save_shows_none_of_the_saved_runs_cards(cli, home, monkeypatch):
    cli("road", typed=["1"])
    before = (home / "save.json").read_bytes()
    monkeypatch.setattr(mode, "short_seed", lambda: 99)
    with failing_writes(monkeypatch, lambda write: True):
        outs = [cli("road", *flags, typed=["1", ""]).out for flags in ([], ["--new"])]
    assert (home / "save.json").read_bytes() == before
    real = cards_in(cli("road", typed=[""]).out)
    assert all("Your unfinished run waits" in out and cards_in(out)[:3] != real[:3] for out in outs)


@pytest.mark.parametrize("flags", [[], ["--new"]])
def test_one_failed_write_neither_replaces_the_saved_run_nor_passes_it_off_as_new(cli, home, monkeypatch, flags):
    cli("road", typed=["1", ""])
    before = saved(home)["road"]
    with failing_writes(monkeypatch, lambda write: write == 0):
        out = cli("road", *flags, typed=["2"]).out
    assert saved(home)["road"] == before and "so it is practice" in out


@pytest.mark.parametrize("writes", range(3, 12))
def test_when_the_disk_fills_no_card_is_shown_that_a_player_could_take_back(cli, monkeypatch, writes):
    answers = answers_until(lambda road: road.state.hands == 5)
    with failing_writes(monkeypatch, lambda write: write >= writes):
        shown = cli("road", typed=answers).out
    assert "waits until it can be saved" in shown and "Saved." not in shown
    road = from_the_file()
    assert road.state.hands == shown.count("Dealer turns over")
    if road.game.round:
        assert cards_in(shown)[-1] in map(str, (*road.game.view().road.seen, *road.game.view().hand.cards))
    else:
        assert shown.count("Dealer shows") == road.state.hands


def test_a_run_that_cannot_be_saved_cannot_be_ended_for_its_code(cli, monkeypatch):
    cli("road", typed=["1"])
    with failing_writes(monkeypatch, lambda write: write >= 2):
        shown = cli("road", typed=["fold", "no"]).out
    assert "waits until it can be saved" in shown and "Code" not in shown and "--seed" not in shown


def test_a_lowered_bet_is_still_the_bet_after_a_restart(cli):
    cli("road", typed=["1", "100", "stand"])
    assert "Bet [$100]" in cli("road").out


def test_a_run_that_is_given_up_unplayed_does_not_end_the_teaching(cli):
    cli("road")
    assert "Extra pay is a share of your bet" in cli("road", "--new").out


def test_a_run_leaves_the_quest_and_the_luck_and_skill_record_alone(cli, home):
    cli(typed=["", "n", "s", "s"])
    before = saved(home)
    assert cli("road", typed=["t", *answers_to_the_end(new_road())]).status == 0
    after = saved(home)
    assert after["road"]["runs"] == 1 and before["record"]["hands"] > 0
    assert all(after[part] == before[part] for part in ("quest", "record", "settings"))
    assert "The road: 1 run" in re.sub(" +", " ", cli("stats").out)


def test_a_real_save_of_a_run_in_mid_hand_opens(cli, home):
    install(home, "3-road-in-mid-hand")  # written by the first release with the road, and never to be edited
    out = cli("road", typed=["l"]).out
    assert "damaged" not in out and "void" not in out
    assert "Stop 2 of 5: Madame Veil" in out and "Horseshoe, Clock" in out and "5D 7H 10H: bust with 22" in out
    assert "8 runs, 3 won. Rung 4 of" in out and "Feats: 10 of" in out and from_the_file().game.view().road.seen
