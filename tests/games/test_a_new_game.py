import json
import re
import sys

import high_card
import pytest
from sittings import ROOT, read

from blackjack import simulate
from blackjack.games.catalog import GAMES


@pytest.fixture(autouse=True)
def listed():
    GAMES.append(high_card.HIGH_CARD)
    yield
    GAMES.pop()


def test_it_is_played_in_line_mode_saved_resumed_and_recorded(cli, tmp_path):
    card = re.search(r"^(\w+)\nKeep or swap", cli("highcard", typed=["50"]).out, re.M)[1]
    out = cli("--history", tmp_path / "log", typed=["keep"]).out
    net = 5000 if "+$50" in out else -5000
    assert f"{card} v " in out and "Finish this highcard hand" in out
    assert (read().players[0].bank_cents, read().profile.record.net_cents) == (200_000 + net, net)
    assert re.search(r"Cuts +1", cli("stats").out) and json.loads((tmp_path / "log").read_text())["game"] == "highcard"


def test_it_is_played_in_curses_and_reached_by_walking(play):
    start = "import high_card; from blackjack.games.catalog import GAMES; GAMES.append(high_card.HIGH_CARD); "
    start += "from blackjack.cli.main import main; main()"
    options = {"command": [sys.executable, "-c", start], "env": {"PYTHONPATH": f"{ROOT}:{ROOT / 'tests'}"}}
    game = play("poker", **options).see("G games").press("v").see("Cut the cards")
    game.press("25 ").see("[K]eep").press("q").ends()
    game = play(**options).see("[K]eep").press("?").see("higher card wins", "[Space] back").press("\x1b").see("[K]eep")
    game.press("s").see("$25", "[Space] deal").press("l").see("Cuts")


def test_it_is_simulated(cli):
    (bot,) = simulate(["sensible"], 4000, game="highcard", seed=1).bots
    assert bot.mean == pytest.approx(0.17, abs=4 * bot.stderr)
    argv = ["simulate", "--game", "highcard", "--rounds", 4000, "--seed", 1, "--jobs", 1, "--json"]
    assert json.loads(cli(*argv).out)["bots"][0]["mean"] == bot.mean


def test_the_shared_code_names_no_game():
    shared = [path for part in ("core", "saves", "lab", "ui") for path in (ROOT / "blackjack" / part).rglob("*.py")]
    shared.remove(ROOT / "blackjack/lab/blackjack.py")  # blackjack's own part of the lab
    named = re.compile(r"""poker|games\.\w+\.|["']blackjack["']""", re.I)
    assert len(shared) > 30 and [path.name for path in shared if named.search(path.read_text("utf-8"))] == []
