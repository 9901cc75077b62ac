"""The cache, which keeps the answers of the coach's slow tasks in the user's cache folder, a small file for each.

A file holds its own question, and is compressed with a checksum. One that is damaged, or is for other rules or another
release, is therefore never believed. A file that cannot be read or written only means that the work is done again.
"""

import json
import os
import sys
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from typing import TypeVar

from blackjack import __version__
from blackjack.coach.tasks import Answers, Task, known

MOST_FILES = 1_000
LARGEST_FILE = 8_192  # bytes; most have under 1,000
_PREFIX = "answer-"

T = TypeVar("T")
_Answered = tuple[Task[object], object]
Run = Callable[[Iterable[Callable[[], _Answered]]], Iterable[_Answered]]  # does some jobs, and gives each one's result


def in_this_process(jobs: Iterable[Callable[[], T]]) -> Iterator[T]:
    return (job() for job in jobs)


def missing(tasks: Iterable[Task[object]]) -> list[Task[object]]:
    """Load the answers that the cache has, and return the tasks that are still to be done."""
    return [task for task in tasks if task not in known and not _load(task)]


def do_tasks(tasks: Iterable[Task[object]], run: Run) -> Iterator[int]:
    """Have these tasks done, and keep each answer as it comes. After each, yield how many are done.

    Every task is sent with the answers that are known already, since it may build on them.
    """
    so_far = dict(known)
    for done, (task, found) in enumerate(run(partial(_do, each, so_far) for each in tasks), 1):
        known[task] = found
        _keep(task)
        yield done


def prepare(tasks: Iterable[Task[object]], run: Run = in_this_process) -> None:
    """Make sure that these tasks' answers are known."""
    for _ in do_tasks(missing(tasks), run):
        pass


def answer(task: Task[T]) -> T:
    prepare([task])
    return task()


def _do(task: Task[object], so_far: Answers) -> _Answered:
    known.update(so_far)
    return task, task()


# The files


def folder() -> str:
    base = os.environ.get("XDG_CACHE_HOME", "")
    if not os.path.isabs(base):
        if sys.platform == "win32":
            base = os.environ.get("LOCALAPPDATA") or "~/AppData/Local"
        else:
            base = "~/Library/Caches" if sys.platform == "darwin" else "~/.cache"
    return os.path.join(os.path.expanduser(base), "grubstake-blackjack")


def _question(task: Task[object]) -> str:
    return f"{__version__} {task.work.__module__}.{task.work.__name__}{task.arguments}"


def _path(task: Task[object]) -> str:
    return os.path.join(folder(), f"{_PREFIX}{zlib.crc32(_question(task).encode()):08x}")


def _load(task: Task[object]) -> bool:
    if os.path.isfile(_path(task)):  # opening a named pipe would wait for ever
        with suppress(OSError, ValueError, zlib.error), open(_path(task), "rb") as file:
            question, _, text = zlib.decompress(file.read(LARGEST_FILE)).decode().partition("\n")
            if question == _question(task):
                known[task] = json.loads(text)
    return task in known


def _keep(task: Task[object]) -> None:
    """The file is replaced whole, so that a link in its place is never followed."""
    draft = f"{_path(task)}.{os.urandom(4).hex()}"
    with suppress(OSError):
        os.makedirs(folder(), 0o700, exist_ok=True)
        _make_room()
        with open(draft, "xb") as file:
            file.write(zlib.compress(f"{_question(task)}\n{json.dumps(known[task])}".encode()))
        os.replace(draft, _path(task))


def _make_room() -> None:
    """A full cache loses the older half of its files."""
    paths = [os.path.join(folder(), name) for name in os.listdir(folder()) if name.startswith(_PREFIX)]
    if len(paths) >= MOST_FILES:
        for path in sorted(paths, key=lambda path: os.lstat(path).st_mtime)[: len(paths) - MOST_FILES // 2]:
            os.remove(path)
