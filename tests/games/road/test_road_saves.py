"""A run is saved after every move, and nothing that was seen can be taken back."""

import subprocess
import sys
from contextlib import closing

import pytest
from failing_disk import cards_in, failing_writes
from road_sittings import (
    LOSES,
    SIXTEEN,
    about_to_clear,
    answers_to_the_end,
    at_a_deal,
    enter,
    from_the_file,
    in_the_shop,
    new_road,
    road_at,
    saved,
    some_answer,
    write_road,
)
from sittings import ROOT

from blackjack.games.road import mode, words
from blackjack.games.road.charms import CHARMS
from blackjack.games.road.dealers import ROAD, RUNGS, STOPS
from blackjack.games.road.entry import RoadEntry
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
        road.play(answers[-1])
    return answers


def test_a_run_resumed_at_any_point_is_the_same_game(road):
    points, wanted, runs = set(), {"pick", "price", "bet", "move", "bust", "peek", "swap", "loan"}, 0
    while not points >= wanted:
        assert runs < 10, wanted - points
        if runs:
            road.play(mode.AGAIN)
        while not road.state.over:
            again, view, answer = from_the_file(), road.game.view(), some_answer(road)
            assert (again.game.view(), again.state, again.saved.feats) == (view, road.state, road.saved.feats)
            assert again.player.bank_cents == road.player.bank_cents and not again.profile.notices
            points |= {"move" if view.legal else road.state.stage, *view.road.used, "bust" * (view.hand.total > 21)}
            points |= {"price" * bool(view.road.price)}
            assert again.play(answer) == road.play(answer)
        runs += 1
        progress = read_progress(Profile(save_file().peek(load_save)))
        assert (progress.run, progress.runs, progress.last.code) == (None, runs, words.code(road.state))


@pytest.mark.parametrize("bust", [False, True], ids=["pick", "bust"])
def test_killing_the_game_undoes_no_bust_and_offers_no_second_pick(cli, home, bust):
    answers = ["", "hit"] if bust else ["1 2"]
    write_road(at_a_deal(1, "rose", SIXTEEN) if bust else in_the_shop())
    command = [sys.executable, "-u", "-m", "blackjack", "road"]
    with subprocess.Popen(command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as game:
        game.stdin.write("".join(answer + "\n" for answer in answers))
        game.stdin.write("?\n" * 999 + "q\n")  # it fills the pipe and waits, or else ends by itself
        game.stdin.flush()
        assert any(("bust with" if bust else "Hand 1 of") in line for line in game.stdout)
        game.kill()
    out = cli("road").out
    assert "Pick a charm" not in out and "You hold" in out and ("Bust with" in out) == bust
    assert bust or from_the_file().state.bank_cents == 100 * ROAD[1].stake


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
    assert all("Your unfinished game waits" in out and cards_in(out)[:4] != real[:4] for out in outs)


@pytest.mark.parametrize("flags", [[], ["--new"]])
def test_one_failed_write_neither_replaces_the_saved_run_nor_passes_it_off_as_new(cli, home, monkeypatch, flags):
    write_road(at_a_deal(cards=SIXTEEN), ["deal"], first_dealer="paloma")
    before = saved(home)["road"]
    with failing_writes(monkeypatch, lambda write: write == 0):
        out = cli("road", *flags, typed=["2"]).out
    assert saved(home)["road"] == before and "This game cannot be saved" in out


@pytest.mark.parametrize("writes", range(3, 12))
def test_when_the_disk_fills_no_card_is_shown_that_a_player_could_take_back(cli, monkeypatch, writes):
    answers = answers_until(lambda road: road.state.hands == 5)
    with failing_writes(monkeypatch, lambda write: write >= writes):
        shown = cli("road", typed=answers).out
    assert "waits until it can be saved" in shown and "Saved." not in shown
    road = from_the_file()
    assert road.state.hands == shown.count("Dealer turns over")
    if road.game.round:
        view = road.game.view()
        assert cards_in(shown)[-1] in map(str, (*view.road.seen, *view.hand.cards, *view.dealer))
    else:
        assert shown.count("Dealer shows") == road.state.hands


def test_a_run_that_cannot_be_saved_cannot_be_ended_for_its_code(cli, monkeypatch):
    cli("road", typed=["1"])
    with failing_writes(monkeypatch, lambda write: write >= 2):
        shown = cli("road", typed=["fold", "no"]).out
    assert "waits until it can be saved" in shown and "Code" not in shown and "--seed" not in shown


@pytest.mark.parametrize(
    ("state", "moves", "answer"), [(in_the_shop(), [], "1 2"), (at_a_deal(cards=SIXTEEN), ["deal"], "swap")]
)
def test_nothing_is_bought_or_swapped_while_the_disk_is_full(cli, home, monkeypatch, state, moves, answer):
    write_road(state, moves)
    before = from_the_file().game.view()
    with failing_writes(monkeypatch, lambda write: write >= 1):
        shown = cli("road", typed=[answer]).out
    assert "waits until it can be saved" in shown and "You take" not in shown and "Out comes" not in shown
    assert from_the_file().game.view() == before


def test_a_run_that_is_given_up_unplayed_does_not_end_the_teaching(cli):
    cli("road")
    assert "a card up your sleeve" in cli("road", "--new").out


def test_a_run_leaves_the_quest_and_the_luck_and_skill_record_alone(cli, home):
    cli(typed=["", "n", "s", "s"])
    before = saved(home)
    assert cli("road", typed=["t", *answers_to_the_end(new_road())]).status == 0
    after = saved(home)
    assert after["road"]["runs"] == 1 and before["record"]["hands"] > 0
    assert all(after[part] == before[part] for part in ("quest", "record", "settings"))
    (row,) = RoadEntry().rows(Profile(save_file().peek(load_save)), None)
    assert row.figures[0] == ("Games won", "0 of 1")


def record_in(home):
    road = saved(home)["road"]
    return road["runs"], road["wins"], road["rungs_won"], road["last"]["beaten"], road["furthest"]


@pytest.fixture
def after_hours(cli, home):
    write_road(about_to_clear(STOPS))
    assert "Go on after hours" in cli("road", typed=["", "stand", "yes"]).out


@pytest.mark.parametrize("answer", [[], ["no"]])
def test_a_win_is_in_the_record_before_after_hours_is_offered(cli, home, answer):
    write_road(about_to_clear(STOPS))
    cli("road", typed=["", "stand", *answer])
    assert record_in(home) == (1, 1, 1, STOPS, 0) and saved(home)["road"]["run"] is None


@pytest.mark.parametrize(
    "sittings",
    [
        [([], []), ([], ["1"])],
        [(["--new"], [])],
        [([], ["1"]), (["--new"], [])],
        [([], ["1", "g", "give up road", "yes"])],
        [([], ["1"]), ([], ["fold", "no"])],
        [([], ["1", "fold", "yes"]), ([], ["fold"])],
    ],
    ids=["resumed", "given up at once", "given up later", "given up in the list", "lost", "lost after the loan"],
)
def test_a_win_is_counted_once_whatever_happens_after_hours(cli, home, after_hours, sittings):
    for flags, typed in sittings:
        assert cli("road", *flags, typed=typed).status == 0
        assert record_in(home) == (1, 1, 1, STOPS, STOPS + 1)
    assert (from_the_file().state.stop > STOPS) == (sittings[-1] == ([], ["1"]))


def test_after_hours_go_on_with_the_bank_and_the_charms_at_a_higher_stake(cli, home):
    state = about_to_clear(STOPS, charms="rose rose", sleeve="5D")
    write_road(state)
    cli("road", typed=["", "stand", "yes"])
    now = from_the_file().state
    assert (now.stop, now.stage, now.charms, now.sleeve) == (STOPS + 1, "pick", {"rose": 2}, "5D")
    assert now.bank_cents > state.target_cents and now.stake > state.stake and len(now.routes) == 2


@pytest.mark.parametrize(("before", "after"), [(0, STOPS + 2), (STOPS + 3, STOPS + 3)])
def test_the_furthest_stop_is_recorded_and_never_falls(cli, home, before, after):
    write_road(about_to_clear(STOPS + 1), runs=1, furthest=before)
    assert "Go on after hours" not in cli("road", typed=["", "stand"]).out
    assert saved(home)["road"]["furthest"] == after and f"stop {after}" in cli("stats").out


def test_the_last_stop_after_hours_ends_the_run_and_counts_no_second_win(cli, home):
    write_road(about_to_clear(len(ROAD)), runs=1, wins=1)
    status, out, _ = cli("road", typed=["", "stand", "yes"])
    road = saved(home)["road"]
    assert status == 0 and f"beat {len(ROAD)} dealers" in out and "Go on after hours" not in out
    assert (road["run"], road["runs"], road["wins"], road["furthest"]) == (None, 1, 1, len(ROAD))


def test_the_next_run_opens_with_the_latest_unlock_on_offer():
    road = road_at(at_a_deal(cards="2S KC 3S 7H 4S 5S 6S"))
    for move in ("deal", "hit", "hit", "hit", "stand"):
        road.play(move)
    road.restart()
    assert "clover" in road.state.offer
    road.play("nothing")
    assert not road.saved.to_offer


def test_todays_road_leaves_the_latest_unlock_for_the_next_run(cli, home):
    write_road(runs=1, feats=["clover"], to_offer="clover")
    assert "the road of" in cli("road", "--today", typed=["1", "fold", "no"]).out
    assert saved(home)["road"]["to_offer"] == "clover"
    assert "Clover: " in cli("road").out


def test_a_feat_unlocks_its_charm_for_later_runs_even_if_this_one_is_given_up(cli, home):
    cli("road")
    pool = from_the_file().state.pool
    write_road(at_a_deal(cards="2S KC 3S 9H 4S 5S 6S", pool=pool))
    out = cli("road", typed=["", "hit", "hit", "hit", "stand"]).out
    assert out.count("UNLOCKED!") == 1 and CHARMS["clover"].text() in " ".join(out.split())
    assert "clover" not in from_the_file().state.pool and "UNLOCKED!" not in cli("road").out
    cli("road", "--new")
    assert set(from_the_file().state.pool) == {*pool, "clover"}


@pytest.mark.parametrize("rung", range(1, len(RUNGS) + 1))
def test_a_rung_that_is_won_unlocks_its_charm_the_first_time(cli, home, rung):
    charm = RUNGS[rung - 1].unlocks
    for rungs_won in (rung - 1, rung):
        write_road(about_to_clear(STOPS, rung=rung), rungs_won=rungs_won)
        out = " ".join(cli("road", typed=["", "stand"]).out.split())
        assert (CHARMS[charm].text() in out) == (rungs_won < rung)
        pool = from_the_file().state.pool
        assert [each.unlocks in pool for each in RUNGS] == [number < rung for number in range(len(RUNGS))]


def test_a_lost_run_unlocks_no_rung(cli, home):
    write_road(at_a_deal(STOPS, cards=LOSES, bank_cents=100 * ROAD[STOPS - 1].stake, loan_stop=1))
    assert "UNLOCKED" not in cli("road", typed=["", "stand"]).out and record_in(home) == (1, 0, 0, STOPS - 1, 0)
