"""Giving up a casual match or a run of the road, from the list of games."""

import json
from contextlib import ExitStack, closing

import pytest
from failing_disk import failing_writes
from sittings import install
from typist import screen_after, screens_of

from blackjack import keys
from blackjack.saves.profile import load_save, save_file

pytestmark = pytest.mark.usefixtures("calendar", "fixed_road")

ROAD, DAILY, MATCH = "2", "3", "4"
both = pytest.mark.parametrize("game", [ROAD, MATCH])


def state_of(home, game):
    """Whether the save holds an unfinished game, and how many have been played."""
    part, unfinished, played = ("road", "run", "runs") if game == ROAD else ("match", "game", "played")
    saved = json.loads((home / "save.json").read_text())[part]
    return bool(saved.get(unfinished)), saved.get(played, 0)


def is_offered(screen):
    return "[R] give up" in screen


@both
@pytest.mark.parametrize("between", ["", "g1 ", None], ids=["in hand", "left in this run", "only in the save"])
def test_it_is_counted_once_and_does_not_come_back(home, game, between):
    before = f"g{game} "
    if between is None:
        screen_after(before, saving=True)
    typed = ("" if between is None else before + between) + f"g{game}ry"

    def check():
        assert state_of(home, game) == (False, 1)

    screens = screens_of([*typed, check, *"ry", keys.ESCAPE, *" s", check, *f"g{game} "], saving=True)
    assert any("You have given it up." in screen and not is_offered(screen) for screen in screens)
    assert state_of(home, game) == (True, 1)


def test_a_run_in_mid_hand_gives_way_to_a_new_one():
    assert "[S]tand" in screen_after("g   ", saving=True)
    assert "Pick a charm" in screen_after("g g2ry ", saving=True)


def test_the_table_is_in_hand_afterwards_and_no_longer_tells_of_the_game():
    assert "unfinished" in screen_after("g4 g1 ", saving=True)
    screen = screen_after([*"g4ry", keys.ESCAPE, *"vv"], saving=True)
    assert "unfinished" not in screen
    assert "B L A C K J A C K" in screen_after([*"g4 g4ry", keys.ESCAPE], saving=True)


@both
@pytest.mark.parametrize("answer", ["n", [keys.ESCAPE], "rrrr", [" ", keys.ENTER], ""])
def test_only_y_gives_it_up(home, game, answer):
    screens = screens_of([*f"g{game} g{game}r", *answer], saving=True)
    assert any("It counts as played" in screen for screen in screens) and state_of(home, game) == (True, 0)


def test_the_daily_cannot_be_given_up(cli):
    screen = screen_after(f"g{DAILY} g{DAILY}r", saving=True)
    assert "not a game that you can give up" in screen and "[Space] go on" in screen and not is_offered(screen)
    assert "not a game that you can give up" in cli("daily", typed=["g", "give up daily"]).out


def test_a_finished_run_cannot_be_given_up():
    assert not is_offered(screen_after("g  fyng2", saving=True))


@both
def test_a_practice_game_is_forgotten(home, game):
    assert is_offered(screen_after(f"g{game} g1 g{game}"))
    screen = screen_after(f"g{game} g1 g{game}ry")
    assert not is_offered(screen) and "[Space] play" in screen and not home.exists()


@both
def test_a_failed_write_does_not_drop_a_saved_game_later(home, monkeypatch, game):
    screen_after(f"g{game} ", saving=True)
    with ExitStack() as disk:

        def fail():
            disk.enter_context(failing_writes(monkeypatch, lambda write: True))

        screen_after([*f"g{game}r", fail, "y", disk.close, keys.ESCAPE, *" s"], saving=True)
    assert state_of(home, game) == (True, 0)


@both
@pytest.mark.parametrize("first_failure", range(3), ids=["before the question", "on leaving it", "on removing it"])
def test_nothing_changes_if_it_cannot_be_saved(home, monkeypatch, game, first_failure):
    with ExitStack() as disk:

        def fail():
            disk.enter_context(failing_writes(monkeypatch, lambda write: write >= first_failure))

        screens = screens_of([*f"g{game} g{game}", fail, *"ry", disk.close, game, " "], saving=True)
    assert any("be saved" in screen and "given up" in screen for screen in screens)
    assert state_of(home, game) == (True, 0)


@both
def test_a_second_window_gives_up_only_its_own_practice_game(home, game):
    screen_after(f"g{game} ", saving=True)
    with closing(save_file()) as first_window:
        first_window.open(load_save)
        assert "cannot be given up" in screen_after(f"g{game}r", saving=True)
        assert "costs nothing" in screen_after(f"g{game} g{game}r", saving=True)
        assert "You have given it up." in screen_after(f"g{game} g{game}ry", saving=True)
    assert state_of(home, game) == (True, 0)


def test_line_mode_takes_it_as_an_answer_at_the_list(cli, home):
    out = cli("road", typed=["g", "give up", "give up 9", "give up road", "", "Give up 2", "yes", "", "25"]).out
    assert out.count("type: give up road") == 2 and "no such game" in out and "It waits for you." in out
    assert "You have given it up." in out and "BLACKJACK." in out and state_of(home, ROAD) == (False, 1)


def test_line_mode_asks_nothing_outside_the_list(cli, home):
    assert "Give up this" not in cli("road", typed=["give up", "g give up road", "r", "y"]).out
    assert state_of(home, ROAD) == (True, 0)


def test_a_hand_that_was_waiting_at_the_table_closes_the_list(cli, home):
    install(home, "1-mid-hand")
    after = cli("match", typed=["g", "give up match", "y"]).out.partition("You have given it up.")[2]
    assert "Welcome back" in after and "Which game" not in after
