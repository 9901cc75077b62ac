"""Tasks: the parts that a slow calculation is cut into, so that it can use every core and be kept on disk.

An answer is remembered in ``known``. Whoever has one from another process, or from the cache, puts it there too.
"""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Generic, TypeVar, cast

T = TypeVar("T", covariant=True)


@dataclass(frozen=True)
class Task(Generic[T]):
    """A call of a module's function. Its answer is JSON data, and depends only on the arguments and the release."""

    work: Callable[..., T]
    arguments: tuple[Hashable, ...]

    def __call__(self) -> T:
        if self not in known:
            known[self] = self.work(*self.arguments)
        return cast(T, known[self])


Answers = dict[Task[object], object]
known: Answers = {}
