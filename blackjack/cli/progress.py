"""A progress line on stderr, for someone who is watching."""

from __future__ import annotations

import math
import sys
import time
from collections.abc import Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")

_LOG_EVERY = 5.0  # seconds, when stderr is no terminal


class Progress:
    """On a terminal, a bar that is wiped at the end. Elsewhere a plain line now and then, if the work is long."""

    def __init__(self, label: str, timed: bool = False) -> None:
        self._label, self._timed = label, timed
        self._first: tuple[float, int] | None = None  # when some work was first done, and how much
        self._live = sys.stderr.isatty()
        self._last_logged = time.monotonic()
        self._width = 0

    def __enter__(self) -> Progress:
        self.show(0, 1)
        return self

    def __exit__(self, *error: object) -> None:
        self.wipe()

    def wipe(self) -> None:
        """Clear the bar, so that a message can take its line."""
        if self._live:
            print("\r" + " " * (self._width + 2) + "\r", end="", file=sys.stderr, flush=True)

    def _time_left(self, done: int, total: int) -> str:
        if not self._timed or self._first is None or done == self._first[1]:
            return ""
        seconds = (time.monotonic() - self._first[0]) * (total - done) / (done - self._first[1])
        for unit, size in (("h", 3600), ("min", 60)):
            if seconds >= 2 * size:
                return f", about {math.ceil(seconds / size):,} {unit} left"
        return f", about {math.ceil(seconds)} s left"

    def show(self, done: int, total: int) -> None:
        if done and self._first is None:
            self._first = time.monotonic(), done
        if self._live:
            text = f"{self._label} [{'#' * (20 * done // total):.<20}] {done / total:.0%}{self._time_left(done, total)}"
            self._width = max(self._width, len(text))
            print("\r" + text.ljust(self._width), end="", file=sys.stderr, flush=True)
        elif time.monotonic() - self._last_logged > _LOG_EVERY:
            self._last_logged = time.monotonic()
            print(f"{self._label}: {done / total:.0%}{self._time_left(done, total)}", file=sys.stderr, flush=True)


def tracked(label: str, items: Sequence[T]) -> Iterator[T]:
    with Progress(label) as progress:
        for done, item in enumerate(items, 1):
            yield item
            progress.show(done, len(items))
