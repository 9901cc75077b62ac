"""Virtual environments under .build/, filled from the extras in setup.cfg."""

from __future__ import annotations

import configparser
import os
import subprocess
import sys
from pathlib import Path

if sys.version_info < (3, 10):  # noqa: UP036
    sys.exit("the scripts in build/ need Python 3.10 or later, as the game does")

ROOT = Path(__file__).resolve().parent.parent
WORK = ROOT / ".build"
EXECUTABLE = ROOT / "dist" / ("blackjack.exe" if os.name == "nt" else "blackjack")
PYZ = ROOT / "dist/blackjack.pyz"


def run(*command: str | Path, env: dict[str, str] | None = None) -> None:
    """Run a command in the checkout, and stop with its status if it fails."""
    print("+", *command, flush=True)
    try:
        status = subprocess.run(list(map(str, command)), cwd=ROOT, env=env).returncode
    except FileNotFoundError:
        sys.exit(f"{command[0]} is needed here, and is not installed")
    if status:
        sys.exit(status)


def requirements(*extras: str) -> list[str]:
    """What the game needs, and what these extras add."""
    config = configparser.ConfigParser()
    config.read(ROOT / "setup.cfg", encoding="utf-8")
    lists = [config["options"]["install_requires"], *(config["options.extras_require"][extra] for extra in extras)]
    return [line for text in lists for line in text.splitlines() if line]


def environment(name: str, *extras: str, base: str | Path = sys.executable) -> Path:
    """The Python of an environment that has these extras. It is made again only when they or ``base`` change."""
    folder = WORK / name
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    wanted = requirements(*extras)
    stamp, recipe = folder / "recipe.txt", "\n".join([str(folder), os.path.realpath(base), *wanted])
    if not (python.exists() and stamp.exists() and stamp.read_text(encoding="utf-8") == recipe):
        run(base, "-m", "venv", "--clear", folder)
        run(python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", *wanted)
        stamp.write_text(recipe, encoding="utf-8")
    return python


def conda(prefix: Path, *arguments: str) -> Path:
    """A folder of conda-forge packages, fetched once."""
    if not any(prefix.glob("conda-meta/*.json")):
        run("micromamba", "create", "-q", "-y", "-p", prefix, "--override-channels", "-c", "conda-forge", *arguments)
    return prefix
