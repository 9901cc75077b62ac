"""On Linux, build dist/blackjack.exe under wine, run the tests there, and play the .exe in its console.

Needs wine (on Debian: wine and wine64), micromamba and pip. On Windows itself, use check.py and package.py.
"""

from __future__ import annotations

import os
import subprocess
import sys
from pathlib import Path

from environment import ROOT, WORK, conda, requirements, run
from ptys import Session
from smoke import HAND, RESULT, try_commands

PYTHON = WORK / "wine-python"
EXE = "dist\\blackjack.exe"


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


ENV = os.environ | {
    "WINEPREFIX": str(WORK / "wine-prefix"),
    "WINEDEBUG": "-all",
    "WINEDLLOVERRIDES": "mscoree,mshtml=;winedbg.exe=d",
    "WINEPATH": f"{windows_path(PYTHON)};{windows_path(PYTHON / 'Library/bin')}",
    "BLACKJACK_HOME": windows_path(WORK / "wine-home"),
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
    if not (packages / "PyInstaller").exists():
        # pip judges markers by this machine, so what only Windows needs is named outright.
        wanted = [line.partition(";")[0] for line in requirements("package")]
        wanted += ["pefile", "pywin32-ctypes", "pytest", "pytest-timeout", "colorama"]
        target = ["--target", packages, "--platform", "win_amd64", "--python-version", "3.11", "--only-binary=:all:"]
        run(sys.executable, "-m", "pip", "install", "--quiet", *target, *wanted)
    wine("winecfg", "-v", "win10")


def play_in_console() -> None:
    """Keys reach a program only when it is started from an interactive cmd."""
    os.chdir(ROOT)
    console = Session(["wine", "cmd"], ENV)
    script = [
        ("", ">"),
        (f'{EXE} {HAND[0]} "{HAND[1]}" --speed instant\r', "Press Space to deal"),
        ("\x1b[C", "5"),  # $100 becomes $150, and only what changes is sent
        ("\x1b[D ", "HARD 20"),
        ("s", "+$100"),
        ("q", RESULT),
        (f"{EXE} --new --no-peek --speed instant\r", "Press Space to deal"),
        (" ", "SHOE"),
        ("q", "Saved"),
        (f"{EXE}\r", "BANK"),
        ("q", "Saved"),
    ]
    for keys, wanted in script:
        console.send(keys)
        console.expect(wanted, timeout=120)
        console.settle(1)
    console.send("exit\r")
    console.finish()
    print("played a hand in the console, and saved one")


def main() -> None:
    set_up()
    python = windows_path(PYTHON / "python.exe")
    wine(python, "-m", "pytest", "-q", "-p", "no:cacheprovider")
    places = ["--workpath", windows_path(WORK / "wine-work"), "--distpath", "dist"]
    wine(python, "-m", "PyInstaller", "--clean", "-y", "--log-level", "WARN", *places, "build\\blackjack.spec")
    try_commands(["wine", str(ROOT / "dist/blackjack.exe")], ENV, python)
    play_in_console()
    print(f"dist/blackjack.exe: {(ROOT / 'dist/blackjack.exe').stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
