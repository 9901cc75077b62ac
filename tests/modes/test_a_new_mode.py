import json
import re
import sys
from random import Random

import pytest
from sittings import ROOT
from three_doors import DOORS, THREE_DOORS

from blackjack.games.catalog import MODES


@pytest.fixture(autouse=True)
def listed():
    MODES.append(THREE_DOORS)
    yield
    MODES.pop()


def prizes(home):
    seed = json.loads((home / "save.json").read_text())["doors"]["seed"]
    return [Random(seed + number).choice(DOORS) for number in range(3)]


def test_it_is_played_in_line_mode_saved_resumed_and_recorded(cli, home):
    assert "find the prize" in cli("--help").out and "There is no such door" in cli("doors", typed=["north"]).out
    first, second, third = prizes(home)
    assert f"The prize was {first}.\nTry 2" in cli("doors", typed=[first]).out
    out = cli(typed=["b", second, third, "b", "m"]).out
    assert re.search("1 doors are open.*Try 2.*You win.*3 doors are open.*THE DAILY MATCH", out, re.S)
    assert re.search(r"Doors won +1", cli("stats").out) and "Try 1" in cli("doors", typed=["yes"]).out


def test_it_is_played_in_curses_saved_and_resumed(play, home):
    start = "import three_doors; from blackjack.games.catalog import MODES; MODES.append(three_doors.THREE_DOORS); "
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
    MODES.remove(THREE_DOORS)
    try:
        cli(typed=["", "n", "s"])
    finally:
        MODES.append(THREE_DOORS)
    assert "Try 2" in cli("doors").out


def test_the_shared_code_names_no_mode():
    shared = [path for part in ("core", "saves", "lab", "ui") for path in (ROOT / "blackjack" / part).rglob("*.py")]
    named = re.compile(r"""modes\.\w+\.|["'](match|daily|quest)["']|\b(Match|Daily|Quest)[A-Z(]""")
    assert len(shared) > 30 and [path.name for path in shared if named.search(path.read_text("utf-8"))] == []


def test_no_modes_key_is_taken_for_something_else():
    taken = {*"hsdprynxatcolvgq/?0123456789"}
    assert [entry.key for entry in MODES if entry.key in taken] == []
