"""The check on ``--history`` that the table and the simulator share."""

import os

from blackjack.core.flags import UsageError
from blackjack.saves.store import Store


def refuse_saved_files(path: str) -> None:
    """Raises UsageError if the path is that of the save or of the drills' progress, which added lines would damage."""
    if any(_real(path) == _real(Store(name).path) for name in ("save", "training")):
        raise UsageError(f"--history: {path!r} is where the game saves; give another file")


def _real(path: str) -> str:
    return os.path.normcase(os.path.realpath(path))
