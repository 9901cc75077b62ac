"""Build the one-file executable, dist/blackjack, in an environment of its own."""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

from environment import EXECUTABLE, ROOT, WORK, conda, environment, run


def portable_python() -> Path:
    """conda-forge's Python, which asks for no more than glibc 2.17. A distribution's asks for its own glibc."""
    if sys.platform != "linux":
        sys.exit("--portable is for Linux; elsewhere the ordinary build is as portable as it gets")
    return conda(WORK / "conda", "python=3.11") / "bin/python"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--portable", action="store_true", help="Linux: run on glibc 2.17 and later (needs micromamba)")
    portable = parser.parse_args().portable
    name = "portable" if portable else "package"
    python = environment(name, "package", base=portable_python() if portable else sys.executable)
    places = ["--workpath", WORK / f"{name}-work", "--distpath", EXECUTABLE.parent]
    run(python, "-m", "PyInstaller", "--clean", "-y", "--log-level", "WARN", *places, ROOT / "build/blackjack.spec")
    print(f"{EXECUTABLE.relative_to(ROOT)}: {EXECUTABLE.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
