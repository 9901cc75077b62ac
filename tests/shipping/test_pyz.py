"""blackjack.pyz is built afresh, and run away from the source."""

import ast
import json
import os
import shlex
import shutil
import subprocess
import sys
import zipfile

import pytest
from sittings import ROOT

HAND = ["--cards", "10 9 10 8"]
BOTS = """
class Stander:
    def play(self, view): return "stand"

class Broken:
    def play(self, view): raise RuntimeError("no idea")
"""


@pytest.fixture(scope="module")
def pyz(tmp_path_factory):
    """-S hides every installed package, as the build must need none."""
    target = tmp_path_factory.mktemp("a folder with spaces") / "blackjack.pyz"
    script = "import pathlib, pyz, sys; pyz.build_pyz(pathlib.Path(sys.argv[1]))"
    subprocess.run([sys.executable, "-S", "-c", script, target], cwd=ROOT / "build", check=True)
    return target


@pytest.fixture
def python(tmp_path, monkeypatch):
    """Run Python in a folder that holds only a user's bots."""
    monkeypatch.delenv("PYTHONPATH", raising=False)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.py").write_text(BOTS)

    def run(*argv, typed=""):
        return subprocess.run([sys.executable, *argv], input=typed, capture_output=True, text=True)

    return run


def test_it_is_small_and_carries_the_licence(pyz):
    assert pyz.stat().st_size < 1_500_000
    with zipfile.ZipFile(pyz) as archive:
        assert archive.read("LICENSE") == (ROOT / "LICENSE").read_bytes()


def test_another_version_of_python_falls_back_on_the_source(pyz, python):
    with zipfile.ZipFile(pyz) as built, zipfile.ZipFile("foreign.pyz", "w") as foreign:
        for name in built.namelist():
            data = built.read(name)
            foreign.writestr(name, b"\0\0" + data[2:] if name.endswith(".pyc") else data)  # the version's number
    assert "You leave with $2,100." in python("foreign.pyz", *HAND, typed="\ns\n").stdout


def test_the_table_loads_each_module_once_and_compiles_almost_nothing(pyz, play):
    script = f"""
import runpy, sys
seen = []
sys.addaudithook(lambda event, args: event in ("compile", "marshal.loads") and seen.append((event, args)))
try:
    runpy.run_path({str(pyz)!r}, run_name="__main__")
finally:
    ours = [module for name, module in sys.modules.items() if name.startswith("blackjack")]
    assert all(".pyz" in module.__file__ for module in ours)
    loads = [args[0] for event, args in seen if event == "marshal.loads"]
    compiled = sum(len(args[0]) for event, args in seen if event == "compile" and ".pyz" in str(args[1]))
    print("loaded twice:", len(loads) - len(set(loads)), "compiled little:", compiled < 15_000)
"""
    game = play(*HAND, "--speed", "instant", command=[sys.executable, "-I", "-c", script])
    game.see("Press Space to deal").press(" ").see("HARD 20").press("q").see("loaded twice: 0 compiled little: True")


def test_a_users_bot_plays_in_workers_and_at_the_table(pyz, python):
    shutil.copy(pyz, "game.pyz")  # so that it can be named by a relative path
    done = python("game.pyz", "simulate", "--bot", "mine.py:Stander", "--rounds", "1000", "--jobs", "2", "--json")
    assert json.loads(done.stdout)["rounds"] == 1000
    done = python("game.pyz", "--bots", "mine.py:Stander", "--cards", "10 10 9 10 2 8", typed="\ns\n")
    assert "Stander stands on 12.\nDealer" in done.stdout and not done.stderr


@pytest.mark.skipif(os.name == "nt", reason="splits the command as a POSIX shell would")
def test_the_command_that_replays_a_bots_failure_can_be_run(pyz, python):
    shutil.copy(pyz, "renamed")
    complaint = python("renamed", "simulate", "--bot", "mine.py:Broken", "--rounds", "100").stderr
    command = shlex.split(complaint[complaint.rindex(sys.executable) :])
    assert command[1] == "renamed"
    replay = python(*command[1:])
    assert "play(view): " in replay.stdout and "no idea" in replay.stderr


@pytest.mark.parametrize("first_file", ["build/pyz_main.py", "blackjack/__main__.py"])
def test_an_old_python_is_told_in_one_line(python, first_file):
    ast.parse((ROOT / first_file).read_text(), feature_version=(3, 4))
    script = "import runpy, sys; sys.version_info = (3, 9, 6); runpy.run_path(sys.argv[1], run_name='__main__')"
    done = python("-c", script, ROOT / first_file)
    assert (done.returncode, done.stderr) == (1, "blackjack: needs Python 3.10 or later, and this is Python 3.9\n")
