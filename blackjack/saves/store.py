"""A versioned JSON file in the data folder: locked, written atomically, and never thrown away."""

from __future__ import annotations

import errno
import itertools
import json
import os
import stat
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TypeVar

from blackjack.codec import JsonObject

_LARGEST = 1 << 20  # bytes; a real save is a few thousand, and ten years of dailies add 100,000

T = TypeVar("T")
_Decode = Callable[[JsonObject, list[str]], T]  # puts the names of the parts that it could not read in the list


class Damaged(ValueError):
    """The error for a file that is not what this game wrote."""


class TooNew(Exception):
    """The error for a file that comes from a later version of the game."""


class Store:
    """One file of saved data.

    ``trouble`` says why nothing is being saved, or is empty. ``notices`` collects what the player must be told.
    """

    def __init__(self, name: str, upgrades: Sequence[Callable[[JsonObject], JsonObject]] = ()) -> None:
        self.path = os.path.realpath(os.path.join(data_folder(), name + ".json"))  # a link is followed, and kept
        self.version = len(upgrades) + 1
        self._upgrades = upgrades  # from version 1 to 2, then from 2 to 3, and so on
        self.trouble = ""
        self.notices: list[str] = []
        self._lock: int | None = None  # held only while this process may write
        self._written: dict[str, tuple[object, str]] = {}  # each member of the last write, and its JSON text

    @property
    def writable(self) -> bool:
        """Whether this process has the file. If it does, a write that has failed may work the next time."""
        return self._lock is not None

    def peek(self, decode: _Decode[T], lost: list[str] | None = None) -> T | None:
        """Read without locking or changing anything; None if there is no file. Raises Damaged, TooNew or OSError."""
        try:
            status = os.stat(self.path)
        except (FileNotFoundError, NotADirectoryError):
            return None
        if not stat.S_ISREG(status.st_mode) or status.st_size > _LARGEST:
            raise Damaged("it is far too large" if status.st_size > _LARGEST else "it is not a file")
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
            for upgrade in self._upgrades[version - 1 :]:
                data = upgrade(data)
            return decode(data, [] if lost is None else lost)
        except (ValueError, LookupError) as error:
            raise Damaged(str(error)[:80].rstrip(".")) from error

    def open(self, decode: _Decode[T]) -> T | None:
        """Take the file for this process and read it. None if there is nothing to go on from."""
        try:
            os.makedirs(os.path.dirname(self.path), 0o700, exist_ok=True)
            if not os.access(os.path.dirname(self.path), os.W_OK):  # an old lock file would open even so
                raise PermissionError(errno.EACCES, "it is read-only")
            self._lock = os.open(self.path + ".lock", os.O_RDWR | os.O_CREAT, 0o666)
            if _try_lock(self._lock):
                _write_holder(self._lock)
            else:
                self._give_up(f"another game is running{_read_holder(self._lock)}")
        except OSError as error:
            self._give_up(f"cannot write to the data folder ({error.strerror})")
        lost: list[str] = []
        try:
            found = _with_retries(lambda: self.peek(decode, lost))
            if lost:
                self.keep_copy(damage_notice(lost))
            return found
        except TooNew as error:
            self._give_up(f"{error}, and is left alone")
        except OSError as error:
            self._give_up(f"the save cannot be read ({error.strerror})")
        except Damaged as error:
            self._set_aside(error)
        return None

    def write(self, data: JsonObject) -> None:
        """Replace the file whole or not at all. After a failure the next call tries again.

        A member of ``data`` must not be changed in place: if it is the same object as last time, its text is reused.
        """
        if self._lock is None:
            return
        draft = self.path + ".new"
        try:
            with open(draft, "wb") as file:
                file.write(self._as_text({"version": self.version, **data}).encode() + b"\n")
                file.flush()
                os.fsync(file.fileno())  # or a power cut could leave the new name on an empty file
            _with_retries(lambda: os.replace(draft, self.path))
            self.trouble = ""
        except OSError as error:
            with suppress(OSError):
                os.remove(draft)
            self._report(str(error.strerror).lower())

    def keep_copy(self, notice: str) -> None:
        """Tell of some damage, and keep the file as it is now, before a write loses the damaged part."""
        with suppress(OSError):
            if self._lock is not None:
                with open(self.path, "rb") as file, open(kept_as := self._free_name(), "wb") as copy:
                    copy.write(file.read())
                notice += f" The damaged save is kept as {kept_as}"
        self.notices.append(notice)

    def close(self) -> None:
        if self._lock is not None:
            os.close(self._lock)
            self._lock = None

    def _as_text(self, data: JsonObject) -> str:
        """The save is written after every move, so its large and quiet members are not turned into JSON each time."""
        for name, member in data.items():
            if name not in self._written or self._written[name][0] is not member:
                self._written[name] = member, f"{json.dumps(name)}: {json.dumps(member)}"
        return "{" + ", ".join(self._written[name][1] for name in data) + "}"

    def _free_name(self) -> str:
        names = (f"{self.path}.damaged-{number}" for number in itertools.count(1))
        return next(name for name in names if not os.path.lexists(name))

    def _report(self, trouble: str) -> None:
        if not self.trouble:
            self.trouble = trouble
            self.notices.append(f"Not saving: {trouble}.")

    def _give_up(self, trouble: str) -> None:
        self.close()
        self._report(trouble)

    def _set_aside(self, damage: Damaged) -> None:
        kept_as = self.path
        if self._lock is not None:
            try:
                os.rename(self.path, free := self._free_name())
                kept_as = free
            except OSError as error:
                self._give_up(f"the damaged save cannot be moved ({error.strerror})")
        self.notices.append(f"The save is damaged ({damage}), so this is a fresh start. It is kept as {kept_as}")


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


def damage_notice(lost: Sequence[str]) -> str:
    return f"Part of the save is damaged ({', '.join(dict.fromkeys(lost))}). The rest stands."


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


def _write_holder(lock: int) -> None:
    """Say who holds the lock, after the one byte that Windows keeps others from reading."""
    with suppress(OSError):
        os.write(lock, f" {os.getpid():<20}".encode())


def _read_holder(lock: int) -> str:
    os.lseek(lock, 1, os.SEEK_SET)
    number = os.read(lock, 20).strip()
    return f" (process {number.decode()})" if number.isdigit() else ""


def _with_retries(work: Callable[[], T]) -> T:
    """On Windows a file cannot be replaced while a backup or a virus scanner has it open, which is never long."""
    for pause in (0.01, 0.03, 0.06, 0.1):
        try:
            return work()
        except PermissionError:
            time.sleep(pause)
    return work()
