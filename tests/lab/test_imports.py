"""What a table loads of the lab."""

import subprocess
import sys

import pytest
from sittings import ROOT

SIMULATOR = {"multiprocessing", "subprocess", "gymnasium"} | {
    f"blackjack.lab.{name}" for name in ("runner", "rounds", "whole_games", "stats", "reports", "luck", "programs")
}


@pytest.fixture
def loaded_by(tmp_path, monkeypatch):
    """Play a little in line mode, and return the modules that were loaded."""
    monkeypatch.setenv("BLACKJACK_HOME", str(tmp_path))

    def play(*argv):
        script = "import sys; from blackjack.cli.main import main; main(); print(*sys.modules, file=sys.stderr)"
        command = [sys.executable, "-c", script, *argv, "--plain", "--seed", "1"]
        done = subprocess.run(command, cwd=ROOT, input="25\nn\ns\n", capture_output=True, text=True, check=True)
        return set(done.stderr.split())

    return play


def test_a_table_with_no_bots_loads_none_of_the_lab(loaded_by):
    loaded = loaded_by()
    assert "blackjack.table" in loaded and "blackjack.lab" not in loaded


@pytest.mark.parametrize("argv", [("--bots", "basic,counter"), ("match",)])
def test_built_in_bots_need_none_of_the_simulator(loaded_by, argv):
    loaded = loaded_by(*argv)
    assert "blackjack.lab.seated" in loaded and not loaded & SIMULATOR
