"""A progress line on stderr, for someone who is watching."""

from __future__ import annotations

import sys
import time
from collections.abc import Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")

_LOG_EVERY = 5.0  # seconds, when stderr is no terminal


class Progress:
    """On a terminal, a bar that is wiped at the end. Elsewhere a plain line now and then, if the work is long."""

    def __init__(self, label: str) -> None:
        self._label = label
        self._live = sys.stderr.isatty()
        self._said = time.monotonic()
        self._width = 0

    def __enter__(self) -> Progress:
        self.show(0, 1)
        return self

    def __exit__(self, *error: object) -> None:
        if self._live:
            print("\r" + " " * (self._width + 2) + "\r", end="", file=sys.stderr, flush=True)

    def show(self, done: int, total: int) -> None:
        if self._live:
            text = f"{self._label} [{'#' * (20 * done // total):.<20}] {done / total:.0%}"
            self._width = len(text)
            print("\r" + text, end="", file=sys.stderr, flush=True)
        elif time.monotonic() - self._said > _LOG_EVERY:
            self._said = time.monotonic()
            print(f"{self._label}: {done / total:.0%}", file=sys.stderr, flush=True)


def tracked(label: str, items: Sequence[T]) -> Iterator[T]:
    with Progress(label) as progress:
        for done, item in enumerate(items, 1):
            yield item
            progress.show(done, len(items))
