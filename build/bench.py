"""Measure speed and memory, on Linux. docs/measurements.md gives the method and the latest figures."""

from __future__ import annotations

import argparse
import os
import sys
import tempfile
from collections.abc import Iterable
from importlib import import_module
from pathlib import Path

from environment import ROOT, environment, run

PARTS = ("launch", "game", "coach", "lab", "trip", "poker", "match", "road", "holdem")

Row = tuple[str, str, str]  # what is measured, the figure and the target


def print_rows(rows: Iterable[Row]) -> None:
    for name, figure, target in rows:
        print(f"  {name:<62}{figure:<34}{target}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; by default all")
    parts = parser.parse_args().parts or PARTS
    if unknown := set(parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(unknown)}")
    python = environment("bench", "bench")
    if Path(sys.prefix) != python.parent.parent:  # a clean environment, so that no .pth file slows the launch
        run(python, __file__, *parts, env=os.environ | {"PYTHONPATH": str(ROOT), "PYTHONDONTWRITEBYTECODE": ""})
        return
    for part in parts:
        print(f"\n{part}")
        with tempfile.TemporaryDirectory() as cache:  # the user's own is left alone
            os.environ["XDG_CACHE_HOME"] = cache
            print_rows(import_module(f"bench_{part}").measure())


if __name__ == "__main__":
    main()
