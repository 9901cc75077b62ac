"""The ``--history`` file: one line of JSON for each settled round."""

from __future__ import annotations

import json
import os

from blackjack.core.codec import JsonObject


def append(path: str, entry: JsonObject) -> None:
    """Add a whole line or nothing. Raises OSError."""
    line = (json.dumps(entry) + os.linesep).encode()
    size = os.path.getsize(path) if os.path.isfile(path) else None  # None for a pipe
    if size and not _ends_a_line(path):
        line = os.linesep.encode() + line
    try:
        with open(path, "ab") as file:
            file.write(line)
    except OSError:
        if size is not None:
            os.truncate(path, size)
        raise


def _ends_a_line(path: str) -> bool:
    with open(path, "rb") as file:
        file.seek(-1, os.SEEK_END)
        return file.read() == b"\n"
