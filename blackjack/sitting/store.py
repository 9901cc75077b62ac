"""A versioned JSON file in the data folder: locked, written atomically, and never thrown away."""

from __future__ import annotations

import itertools
import json
import os
import stat
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

LARGEST = 1 << 20  # bytes; a real save is a few thousand

T = TypeVar("T")


class Damaged(ValueError):
    """The file is not what this game wrote."""


class TooNew(Exception):
    """The file comes from a later version of the game."""


def data_folder() -> str:
    if chosen := os.environ.get("BLACKJACK_HOME"):
        return os.path.abspath(os.path.expanduser(chosen))
    if sys.platform == "win32":
        base = os.environ.get("APPDATA") or os.path.expanduser("~/AppData/Roaming")
    elif sys.platform == "darwin":
        base = os.path.expanduser("~/Library/Application Support")
    else:
        base = os.environ.get("XDG_DATA_HOME", "")
        if not os.path.isabs(base):
            base = os.path.expanduser("~/.local/share")
    return os.path.join(base, "grubstake-blackjack")


def _try_lock(descriptor: int) -> bool:
    """False if another process holds the lock. The system frees it when its holder ends, however that happens."""
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        # Any other error on POSIX is a file system without locks, where saving matters more than the guard.
        return sys.platform != "win32" and not isinstance(error, BlockingIOError | PermissionError)
    return True


class Store:
    """``trouble`` says why nothing is being saved, or is empty. ``notices`` collects what the player must be told."""

    def __init__(self, name: str, version: int) -> None:
        self.path = os.path.join(data_folder(), name + ".json")
        self.version = version
        self.trouble = ""
        self.notices: list[str] = []
        self._lock: int | None = None  # held only while this process may write

    def peek(self, decode: Callable[[dict[str, Any]], T]) -> T | None:
        """Read without locking or changing anything; None if there is no file. Raises Damaged, TooNew or OSError."""
        try:
            status = os.stat(self.path)
        except (FileNotFoundError, NotADirectoryError):
            return None
        if not stat.S_ISREG(status.st_mode) or status.st_size > LARGEST:
            raise Damaged("it is far too large" if status.st_size > LARGEST else "it is not a file")
        with open(self.path, "rb") as file:
            try:
                data = json.loads(file.read())  # from bytes, so that a BOM or UTF-16 is understood
            except (ValueError, RecursionError) as error:
                raise Damaged("it is not readable JSON") from error
        version = data.get("version") if isinstance(data, dict) else None
        if type(version) is not int or version < 1:
            raise Damaged("it has no version")
        if version > self.version:
            raise TooNew("the save is from a newer version of the game")
        try:
            return decode(data)
        except (ValueError, LookupError) as error:
            raise Damaged(str(error)[:80].rstrip(".")) from error

    def open(self, decode: Callable[[dict[str, Any]], T]) -> T | None:
        """Take the file for this process and read it. None if there is nothing to go on from."""
        try:
            os.makedirs(os.path.dirname(self.path), exist_ok=True)
            self._lock = os.open(self.path + ".lock", os.O_RDWR | os.O_CREAT, 0o666)
            if not _try_lock(self._lock):
                self._give_up("another game is running")
        except OSError as error:
            self._give_up(f"cannot write to the data folder ({error.strerror})")
        try:
            return self.peek(decode)
        except TooNew as error:
            self._give_up(f"{error}, and is left alone")
        except OSError as error:
            self._give_up(f"the save cannot be read ({error.strerror})")
        except Damaged as error:
            self._set_aside(error)
        return None

    def write(self, data: dict[str, Any]) -> None:
        """Replace the file whole or not at all. After a failure the next call tries again."""
        if self._lock is None:
            return
        draft = self.path + ".new"
        try:
            with open(draft, "wb") as file:
                file.write(json.dumps({"version": self.version, **data}).encode() + b"\n")
                file.flush()
                os.fsync(file.fileno())  # or a power cut could leave the new name on an empty file
            os.replace(draft, self.path)
            self.trouble = ""
        except OSError as error:
            with suppress(OSError):
                os.remove(draft)
            self._report(str(error.strerror).lower())

    def close(self) -> None:
        if self._lock is not None:
            os.close(self._lock)
            self._lock = None

    def _report(self, trouble: str) -> None:
        if not self.trouble:
            self.trouble = trouble
            self.notices.append(f"Not saving: {trouble}.")

    def _give_up(self, trouble: str) -> None:
        self.close()
        self._report(trouble)

    def _set_aside(self, damage: Damaged) -> None:
        names = (f"{self.path}.damaged-{number}" for number in itertools.count(1))
        place = self.path
        if self._lock is not None:
            try:
                os.rename(self.path, free := next(name for name in names if not os.path.lexists(name)))
                place = free
            except OSError as error:
                self._give_up(f"the damaged save cannot be moved ({error.strerror})")
        self.notices.append(f"The save is damaged ({damage}), so this is a fresh start. It is kept as {place}")
