"""The ``--history`` file: one line of JSON for each settled round."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable

from blackjack.core.codec import JsonObject


def json_line(entry: JsonObject) -> bytes:
    return (json.dumps(entry) + os.linesep).encode()


def size_of(path: str) -> int | None:
    """None for a pipe, a device or a file that is not there."""
    return os.path.getsize(path) if os.path.isfile(path) else None


def is_named_csv(path: str) -> bool:
    return path.lower().endswith(".csv")


def begins_with_a_round(path: str) -> bool:
    """Raises OSError."""
    with open(path, encoding="utf-8-sig", errors="replace") as file:
        return file.read(100).lstrip().startswith('{"game":')


def append(path: str, entry: JsonObject) -> None:
    """Add a whole line or nothing. Raises OSError."""
    append_lines(path, [json_line(entry)])


def append_lines(path: str, pieces: Iterable[bytes]) -> None:
    """Add all the pieces or none. Each is one whole line or more. Raises OSError."""
    size = size_of(path)
    missing_end = os.linesep.encode() if size and not _ends_a_line(path) else b""
    try:
        with open(path, "ab") as file:
            file.write(missing_end)
            file.writelines(pieces)
    except OSError:
        if size is not None:
            os.truncate(path, size)
        raise


def _ends_a_line(path: str) -> bool:
    with open(path, "rb") as file:
        file.seek(-1, os.SEEK_END)
        return file.read() == b"\n"
