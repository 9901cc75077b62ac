"""Leaving on a signal, but never between a move and its save."""

from __future__ import annotations

import signal
from collections.abc import Iterator
from contextlib import contextmanager

from blackjack.errors import Quit

LEAVING = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT") if hasattr(signal, name)]

_holds = 0
_pending = False


def _leave(number: int, frame: object) -> None:
    global _pending
    ignore()  # the executable gets each Ctrl-C twice
    if not _holds:
        raise Quit
    _pending = True


def quit_on_signals() -> None:
    for number in LEAVING:
        signal.signal(number, _leave)


def ignore() -> None:
    for number in LEAVING:
        signal.signal(number, signal.SIG_IGN)


@contextmanager
def held() -> Iterator[None]:
    """A signal that comes meanwhile raises its Quit at the end."""
    global _holds, _pending
    _holds += 1
    try:
        yield
    finally:
        _holds -= 1
        if _pending and not _holds:
            _pending = False
            raise Quit
