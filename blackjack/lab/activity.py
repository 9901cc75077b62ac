"""Which of the user's Python bots this process is running, so that one that hangs or ends the process can be named."""

from __future__ import annotations

from collections.abc import Callable, Sequence, Sized

# Each is called with the bots' names, and with something that grows for as long as play goes on.
listeners: list[Callable[[Sequence[str], Sized], None]] = []


def announce(bots: Sequence[str], progress: Sized = ()) -> None:
    for listener in listeners:
        listener(bots, progress)
