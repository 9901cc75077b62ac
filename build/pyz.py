"""Build blackjack.pyz: the whole game in one zip file, which any Python from 3.10 can run."""

from __future__ import annotations

import py_compile
import shutil
import tempfile
import zipapp
from pathlib import Path

from environment import ROOT

# Python cannot keep a cache inside a zip file, so the file carries bytecode beside the source. Only the version of
# Python that built it can use that, and bytecode for everything would take the file past 2 MB. These folders and
# modules go without, as the table does not wait for them.
WITHOUT_BYTECODE = {"charts", "lab", "match", "poker", "road", "analysis", "simulate", "workers", "drill_screens"}
WITHOUT_BYTECODE |= {"card_game", "examples", "holdem", "own", "pettingzoo_env"}
_NO_DOCSTRINGS = 2  # a level of optimisation, which also leaves out assertions


def needs_bytecode(source: Path) -> bool:
    """The opening screen reads the match's part of the save, so that file is loaded at launch."""
    return source.name == "saved.py" or WITHOUT_BYTECODE.isdisjoint(source.with_suffix("").parts)


def build_pyz(target: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        shutil.copyfile(ROOT / "LICENSE", Path(folder, "LICENSE"))
        shutil.copyfile(ROOT / "build/pyz_main.py", Path(folder, "__main__.py"))
        for source in (ROOT / "blackjack").rglob("*.py"):
            name = source.relative_to(ROOT)
            copy = folder / name
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, copy)
            if needs_bytecode(name):
                # Unchecked, because a zip file's dates are local times, which would not match in another time zone.
                unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
                shown = f"{target.name}/{name.as_posix()}"  # the file's name in a traceback
                py_compile.compile(
                    str(copy), f"{copy}c", shown, doraise=True, optimize=_NO_DOCSTRINGS, invalidation_mode=unchecked
                )
        for data in [*ROOT.glob("blackjack/cast/*.txt"), *ROOT.glob("blackjack/examples/*.js")]:
            shutil.copyfile(data, folder / data.relative_to(ROOT))
        target.parent.mkdir(exist_ok=True)
        zipapp.create_archive(folder, target, interpreter="/usr/bin/env python3", compressed=True)
    target.chmod(0o755)
