import json
import re
import sys
from dataclasses import make_dataclass
from random import Random

import pytest
from failing_disk import failing_writes
from high_card import HIGH_CARD
from sittings import ROOT
from three_doors import DOORS, THREE_DOORS

from blackjack.games.catalog import GAMES
from blackjack.saves.profile import Profile, Saved


@pytest.fixture(autouse=True)
def listed():
    GAMES.extend([HIGH_CARD, THREE_DOORS])
    yield
    del GAMES[-2:]


def prizes(home):
    seed = json.loads((home / "save.json").read_text())["doors"]["seed"]
    return [Random(seed + number).choice(DOORS) for number in range(3)]


def test_it_is_played_in_line_mode_saved_resumed_and_recorded(cli, home):
    assert "find the prize" in cli("--help").out and "There is no such door" in cli("doors", typed=["north"]).out
    first, second, third = prizes(home)
    assert f"The prize was {first}.\nTry 2" in cli("doors", typed=[first]).out
    out = cli(typed=["b", second, third, "m"]).out
    assert re.search("1 doors are open.*Try 2.*You win.*3 doors are open.*THE DAILY MATCH", out, re.S)
    assert re.search(r"Doors won +1", cli("stats").out)


def test_it_is_played_in_curses_saved_and_resumed(play, home):
    start = "import three_doors; from blackjack.games.catalog import GAMES; GAMES.append(three_doors.THREE_DOORS); "
    start += "from blackjack.cli.main import main; main()"
    options = {"command": [sys.executable, "-c", start], "env": {"PYTHONPATH": f"{ROOT}:{ROOT / 'tests'}"}}
    game = play(**options).see("G games").press("b").see("D O O R S", "Try 1")
    first, second, third = prizes(home)
    game.press(first[0]).see(f"The prize was {first}", "BANK $100", "Try 2").press("q").ends()
    game = play("doors", **options).see("Try 2", "BANK $100").press("?").see("Find the prize").press(" ").see("Try 2")
    game.press(second[0] + third[0]).see("You win").press("l").see("Doors won").press(" ").see("You win")
    game.press("b").see("B L A C K J A C K", "BANK $2,000")


def test_its_part_of_the_save_outlasts_a_run_without_it(cli, home):
    cli("doors", typed=["east"])
    GAMES.remove(THREE_DOORS)
    try:
        cli(typed=["", "n", "s"])
    finally:
        GAMES.append(THREE_DOORS)
    assert "Try 2" in cli("doors").out


def test_its_rounds_reach_the_history(cli, tmp_path):
    cli("doors", "--history", tmp_path / "log", typed=["east", "west"])
    lines = map(json.loads, (tmp_path / "log").read_text().splitlines())
    assert [line["seats"][0]["outcome"] for line in lines] == ["east", "west"]


def test_a_move_that_cannot_be_saved_is_refused(cli, monkeypatch):
    cli("doors")
    with failing_writes(monkeypatch, lambda write: True):
        out = cli("doors", typed=["east"]).out
    assert "This game waits until it can be saved." in out and "The prize was" not in out


def test_a_move_that_was_saved_and_never_paid_is_paid_at_the_next_launch(cli, home):
    cli("doors")
    data = json.loads((home / "save.json").read_text())
    *first_two, last = prizes(home)
    data["doors"] |= {"picks": first_two, "moves": [last]}
    (home / "save.json").write_text(json.dumps(data))
    assert "You win." in cli("doors").out and re.search(r"Doors won +1", cli("stats").out)


def test_a_game_with_bets_is_left_in_mid_hand_in_line_mode_and_finished_in_curses(cli, play):
    card = re.search(r"You have (\w+)\.\nKeep it or swap it\? \[K\]eep \[S\]wap:", cli("highcard", typed=["50"]).out)[1]
    assert f"You have {card}." in cli("highcard").out
    start = "import high_card; from blackjack.games.catalog import GAMES; GAMES.append(high_card.HIGH_CARD); "
    start += "from blackjack.cli.main import main; main()"
    game = play("highcard", command=[sys.executable, "-c", start], env={"PYTHONPATH": f"{ROOT}:{ROOT / 'tests'}"})
    game.see("[K]eep", "BANK $1,000").press("k").see(" against ", "[Space] deal")
    game.see("BANK $1,050" if "You win $50" in game.text else "BANK $950").press("25 ").see("[K]eep").press("q").ends()


def test_a_saved_class_whose_annotations_are_postponed_is_a_fault_of_the_program_and_not_damage():
    postponed = make_dataclass("Postponed", [("bank", "int", 0)])
    with pytest.raises(TypeError, match="must not postpone"):
        Profile(Saved(parts={"game": {"bank": 5}})).read("game", postponed)


def test_no_games_shortcut_is_taken_for_something_else():
    taken = {*"hsdprynxatcolvgq/?0123456789"}
    assert [game.name for game in GAMES if game.shortcut and game.shortcut.presses[0] in taken] == []
