"""Under wine on Linux, run the tests, build dist/blackjack.exe, and play that and dist/blackjack.pyz in a console.

Needs wine (on Debian: wine and wine64), micromamba and pip. On Windows itself, use check.py and package.py.
"""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
from pathlib import Path

from environment import PYZ, ROOT, WORK, conda, requirements, run
from ptys import Session
from pyz import build_pyz
from smoke import HAND, RESULT, try_commands

PYTHON = WORK / "wine-python"
EXE = "dist\\blackjack.exe"
ZIP_FILE = "dist\\blackjack.pyz"
HOME = WORK / "wine-home"
ONE_HAND = subprocess.list2cmdline(HAND)


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


ENV = os.environ | {
    "WINEPREFIX": str(WORK / "wine-prefix"),
    "WINEDEBUG": "-all",
    "WINEDLLOVERRIDES": "mscoree,mshtml=;winedbg.exe=d",
    "WINEPATH": f"{windows_path(PYTHON)};{windows_path(PYTHON / 'Library/bin')}",
    "BLACKJACK_HOME": windows_path(HOME),
    "PDC_RESTORE_SCREEN": "0",  # wine's console cannot switch back from PDCurses' second screen
    "DISPLAY": "",
    "LANG": "C.UTF-8",
    "TERM": "xterm",
}


def wine(*command: str) -> None:
    """Python under wine fails if one of its streams is a file, so each is a pipe."""
    print("+ wine", *command, flush=True)
    pipes = {"input": b"", "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    done = subprocess.run(["wine", *command], cwd=ROOT, env=ENV, **pipes)
    print(done.stdout.decode(errors="replace"), end="", flush=True)
    if done.returncode:
        sys.exit(done.returncode)


def set_up() -> None:
    conda(PYTHON, "python=3.11", "--platform", "win-64")  # PyInstaller on 3.12 crashes wine 8
    packages = PYTHON / "Lib/site-packages"
    # pip judges markers by this machine, so what only Windows needs is named outright.
    wanted = [line.partition(";")[0] for line in requirements("package")]
    wanted += ["pefile", "pywin32-ctypes", "hypothesis", "pytest", "pytest-timeout", "colorama"]
    target = ["--target", packages, "--platform", "win_amd64", "--python-version", "3.11", "--only-binary=:all:"]
    run(sys.executable, "-m", "pip", "install", "--quiet", "--upgrade", *target, *wanted)
    wine("winecfg", "-v", "win10")


def play_in_console(script: list[tuple[str, str]]) -> None:
    """Press each lot of keys, and wait for its text. Keys reach a program only if an interactive cmd has started it."""
    os.chdir(ROOT)
    console = Session(["wine", "cmd"], ENV)
    for keys, wanted in [("", ">"), *script]:
        console.send(keys)
        console.expect(wanted, timeout=120)
        console.settle(1)
    console.send("exit\r")
    console.finish()


def play_every_game(program: str) -> None:
    shutil.rmtree(HOME, ignore_errors=True)
    a_hand = [
        (f"{program} {ONE_HAND} --speed instant\r", "Press Space to deal"),
        ("\x1b[C", "5"),  # $100 becomes $150, and only what changes is sent
        ("\x1b[D ", "HARD 20"),
        ("s", "+$100"),
        ("q", RESULT),
    ]
    the_road = [
        (f'{program} road --seed 11 --cards "10 6 6 10 K 10" --speed instant\r', "charm"),
        (" ", "deal"),
        (" ", "HARD 16"),
        ("h", "BUST"),
        ("w", "17"),
        ("s", "beats"),
        ("q", ">"),
    ]
    the_list_and_the_save = [
        (f"{program} --no-peek --speed instant\r", "Press Space to deal"),
        ("g", "VIDEO POKER"),
        ("2 ", "charm"),
        ("g", "VIDEO POKER"),
        ("1 ", "deal"),
        (" ", "YOU"),
        ("q", "Saved"),
        (f"{program}\r", "BANK"),
        ("q", "Saved"),
    ]
    play_in_console(a_hand + the_road + the_list_and_the_save)
    print(f"{program}: played a hand and the road in the console, used the list of games, and saved")


def play_without_curses() -> None:
    """With -S, Python does not look in site-packages, where windows-curses is."""
    play_in_console([(f"python -S {ZIP_FILE} {ONE_HAND}\r", "pip install windows-curses"), ("\rs\rq\r", RESULT)])
    print(f"{ZIP_FILE}: played a hand in line mode, without curses")


def main() -> None:
    set_up()
    python = windows_path(PYTHON / "python.exe")
    wine(python, "-m", "pytest", "-q", "-p", "no:cacheprovider")
    places = ["--workpath", windows_path(WORK / "wine-work"), "--distpath", "dist"]
    wine(python, "-m", "PyInstaller", "--clean", "-y", "--log-level", "WARN", *places, "build\\blackjack.spec")
    try_commands(["wine", str(ROOT / "dist/blackjack.exe")], ENV, python)
    play_every_game(EXE)
    build_pyz(PYZ)  # on Linux, as a release's is
    try_commands(["wine", python, ZIP_FILE], ENV, python)
    play_every_game(f"python {ZIP_FILE}")
    play_without_curses()
    print(f"dist/blackjack.exe: {(ROOT / 'dist/blackjack.exe').stat().st_size / 1e6:.2f} MB")


if __name__ == "__main__":
    main()
