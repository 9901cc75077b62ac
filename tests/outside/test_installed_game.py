"""The game as people get it: the zip file, the executable, and a Python that has no curses.

The executable is tested only if BLACKJACK_COMMAND names one.
"""

import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
HAND = ["--cards", "10 9 10 8", "--speed", "instant"]


@pytest.fixture(scope="module")
def pyz(tmp_path_factory):
    """It is built in a copy of the clone, so that dist/ is left alone."""
    clone = tmp_path_factory.mktemp("clone")
    for folder in ("blackjack", "build"):
        shutil.copytree(ROOT / folder, clone / folder, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "LICENSE", clone)
    subprocess.run([sys.executable, clone / "build/package.py", "--pyz"], check=True, capture_output=True)
    return clone / "dist/blackjack.pyz"


@pytest.fixture
def executable():
    path = os.environ.get("BLACKJACK_COMMAND")
    if not path or zipfile.is_zipfile(path):
        pytest.skip("needs the executable")
    return Path(path)


def overwrite(file):
    file.write_bytes(b"another release" * 1000 + file.read_bytes())


def replace(file):
    newer = Path(shutil.copy(file, file.with_name("newer")))
    overwrite(newer)
    newer.replace(file)


def go_to_poker(game):
    game.press("g").see("Pick a game").press("5 ").see("P O K E R").press("q").ends()


@pytest.mark.parametrize("upgrade", [overwrite, replace, Path.unlink])
def test_the_zip_file_plays_on_if_it_is_replaced(pyz, play, tmp_path, upgrade):
    file = Path(shutil.copy(pyz, tmp_path))
    game = play(command=[sys.executable, str(file)], env={"PYTHONPATH": None}).see("Space")
    upgrade(file)
    go_to_poker(game)


@pytest.mark.parametrize("upgrade", [replace, Path.unlink])
def test_the_executable_plays_on_if_it_is_replaced(executable, play, tmp_path, upgrade):
    file = Path(shutil.copy(executable, tmp_path))
    game = play(command=[str(file)]).see("Space")
    upgrade(file)
    go_to_poker(game)


def test_an_installed_game_that_loses_its_files_says_so(play, tmp_path):
    package = shutil.copytree(ROOT / "blackjack", tmp_path / "site/blackjack")
    script = "import runpy, sys; sys.path[0] = sys.argv.pop(1); runpy.run_module('blackjack', run_name='__main__')"
    game = play(command=[sys.executable, "-c", script, str(package.parent)]).see("Space")
    shutil.rmtree(package)
    game.press("g").see("upgraded")
    assert b"Traceback" not in game.raw


@pytest.mark.parametrize("flags", ["--jobs 1", "--replay 1"])
def test_breakpoint_works_in_the_executable(executable, tmp_path, flags):
    bot = tmp_path / "mine.py"
    bot.write_text("class Mine:\n    def play(self, view):\n        breakpoint()\n        return 'stand'\n")
    command = [executable, "simulate", "--bot", f"{bot}:Mine", "--rounds", "1", "--seed", "1", *flags.split()]
    typed = "p 'seat', view.seat\nhelp next\n" + "continue\n" * 9
    done = subprocess.run(command, input=typed, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0 and "(Pdb) ('seat', 0)" in done.stdout + done.stderr


@pytest.mark.parametrize(
    ("version", "build", "advice"),
    [
        (14, "[MSC v.1944 64 bit (AMD64)]", "'python -m pip install windows-curses' gets you the full table"),
        (15, "[MSC v.1944 64 bit (AMD64)]", "Python 3.14 for x64"),
        (14, "[MSC v.1944 64 bit (ARM64)]", "Python 3.14 for x64"),
        (14, "free-threading build [MSC v.1944 64 bit (AMD64)]", "Python 3.14 for x64"),
    ],
)
def test_a_python_without_curses_is_told_what_will_work(play, version, build, advice):
    script = f"""
import runpy, sys
sys.modules["_curses"] = None
sys.version = "3.{version}.0 {build}"
sys.version_info = (3, {version}, 0, "final", 0)
runpy.run_module("blackjack", run_name="__main__")
"""
    game = play(*HAND, command=[sys.executable, "-c", script], size=(200, 24)).see("Line mode", advice, "Bet [$100]")
    assert ("pip install" in game.text) == ("pip install" in advice)
    game.press("q\r").ends()
