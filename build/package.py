"""Build the game as one file: the executable dist/blackjack, or with --pyz dist/blackjack.pyz."""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

from environment import EXECUTABLE, PYZ, ROOT, WORK, conda, environment, run
from pyz import build_pyz


def portable_python() -> Path:
    """conda-forge's Python, which asks for no more than glibc 2.17. A distribution's asks for its own glibc."""
    if sys.platform != "linux":
        sys.exit("--portable is for Linux; elsewhere the ordinary build is as portable as it gets")
    return conda(WORK / "conda", "python=3.11") / "bin/python"


def freeze(folder: Path, *spec_arguments: str, portable: bool = False) -> None:
    """Run PyInstaller in an environment of its own, and leave the executable in ``folder``."""
    name = "portable" if portable else "package"
    python = environment(name, "package", base=portable_python() if portable else sys.executable)
    flags = ["--clean", "-y", "--log-level", "WARN", "--workpath", WORK / f"{name}-work", "--distpath", folder]
    run(python, "-m", "PyInstaller", *flags, ROOT / "build/blackjack.spec", "--", *spec_arguments)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    kind = parser.add_mutually_exclusive_group()
    kind.add_argument("--pyz", action="store_true", help="a file for Python 3.10 or later, on any system")
    kind.add_argument("--portable", action="store_true", help="Linux: run on glibc 2.17 and later (needs micromamba)")
    args = parser.parse_args()
    if args.pyz:
        build_pyz(PYZ)
    else:
        freeze(EXECUTABLE.parent, portable=args.portable)
    built = PYZ if args.pyz else EXECUTABLE
    print(f"{built.relative_to(ROOT)}: {built.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
