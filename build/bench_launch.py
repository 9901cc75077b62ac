"""The size of each form of the game, and its time to the first frame. It builds them all afresh."""

from __future__ import annotations

import os
import sys
import tempfile
import zipfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from bench_game import SOURCE, Row, launch
from environment import EXECUTABLE, PYZ, WORK
from package import freeze
from pyz import build_pyz

LAUNCHES = 101


def without_bytecode(target: Path) -> Path:
    """The zip file as another version of Python finds it."""
    with zipfile.ZipFile(PYZ) as whole, zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED) as copy:
        for name in whole.namelist():
            if not name.endswith(".pyc"):
                copy.writestr(name, whole.read(name))
    return target


def measure() -> Iterator[Row]:
    with tempfile.TemporaryDirectory(dir=WORK) as folder:
        build_pyz(PYZ)
        freeze(EXECUTABLE.parent)
        freeze(Path(folder), "--empty")
        os.environ["BLACKJACK_HOME"] = folder
        commands = [
            SOURCE,
            [sys.executable, str(PYZ)],
            [sys.executable, str(without_bytecode(Path(folder, "other.pyz")))],
            [*SOURCE, "road", "--seed", "1"],
            [sys.executable, str(PYZ), "road", "--seed", "1"],
            [str(EXECUTABLE)],
            [str(Path(folder, "empty"))],
        ]
        in_turns = [[1000 * launch(command) for command in commands] for _ in range(LAUNCHES)]
    source, pyz, other_python, road, pyz_road, executable, empty = map(median, zip(*in_turns, strict=True))
    yield "size of the zip file", f"{PYZ.stat().st_size / 1e6:.2f} MB", "1.5 MB"
    yield "size of the executable", f"{EXECUTABLE.stat().st_size / 1e6:.2f} MB", "7.5 MB"
    yield "first frame, from source", f"{source:.0f} ms", "100 ms"
    yield "first frame, zip file, against source", f"{pyz:.0f} ms, {pyz / source:.2f} times", "1.5 times"
    yield "the same without its bytecode", f"{other_python:.0f} ms, {other_python / source:.2f} times", ""
    yield "first frame of the road, from source and from the zip file", f"{road:.0f} ms, {pyz_road:.0f} ms", ""
    yield "first frame, an empty frozen curses program", f"{empty:.0f} ms", ""
    yield "first frame, executable, against that", f"{executable:.0f} ms, {executable / empty:.2f} times", "1.5 times"
