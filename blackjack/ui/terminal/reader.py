"""Wait for keys, signals and worker threads in one ``select``, so that nothing is polled and no signal is missed."""

from __future__ import annotations

import os
import select
import signal
import sys
import time
from collections import deque
from contextlib import suppress

from blackjack.ui import presses
from blackjack.ui.presses import Event
from blackjack.ui.terminal import job_control
from blackjack.ui.terminal.decoder import Decoder

assert sys.platform != "win32"


class Reader:
    """Reads the terminal on Linux and macOS. ``signals`` gives the press to report for each signal that it handles.

    The handlers only take note, so a signal never lands in the middle of a move or a save.
    """

    def __init__(self, decoder: Decoder, signals: dict[int, str], bytes_per_read: int = 4096) -> None:
        self._decoder = decoder
        self._signals = signals
        self._bytes_per_read = bytes_per_read
        self._events: deque[Event] = deque()
        self._noted: set[str] = set()  # presses from signals and other threads
        self._wakeup_read, self._wakeup_write = os.pipe()
        os.set_blocking(self._wakeup_write, False)
        signal.set_wakeup_fd(self._wakeup_write, warn_on_full_buffer=False)
        self._old_handlers = {number: signal.signal(number, self._note_signal) for number in signals}

    def close(self) -> None:
        """Put the signal handlers back. No thread may call ``wake`` after this."""
        for number, handler in self._old_handlers.items():
            signal.signal(number, handler)
        signal.set_wakeup_fd(-1)
        os.close(self._wakeup_read)
        os.close(self._wakeup_write)

    def wait_for_foreground(self) -> None:
        """Call this before a repaint. Raises Quit if the job is killed while it is in the background."""
        job_control.wait_for_foreground(self._told_to_quit)
        self._noted.discard(presses.REDRAW)  # from the signal that continued the job

    def wake(self) -> None:
        """From any thread, make ``read`` return WAKE."""
        self._noted.add(presses.WAKE)
        with suppress(OSError):
            os.write(self._wakeup_write, b".")

    def drop_unread(self) -> None:
        self._events.clear()

    def read(self, timeout: float | None) -> Event | None:
        """The next event, or None after the timeout. After a signal to quit, it is always INTERRUPT."""
        end = None if timeout is None else time.monotonic() + timeout
        while (event := self._next_waiting()) is None:
            deadline = min((when for when in (end, self._decoder.deadline) if when is not None), default=None)
            wait = None if deadline is None else max(deadline - time.monotonic(), 0)
            ready = select.select([0, self._wakeup_read], [], [], wait)[0]
            if self._wakeup_read in ready:
                os.read(self._wakeup_read, 4096)
            elif self._noted:  # a signal came with the input, which may therefore be the shell's
                continue
            elif ready:
                self._read_terminal()
            elif deadline == self._decoder.deadline:
                self._events += self._decoder.time_out(time.monotonic())
            else:
                return None
        return event

    def _told_to_quit(self) -> bool:
        return presses.INTERRUPT in self._noted

    def _note_signal(self, number: int, frame: object) -> None:
        self._noted.add(self._signals[number])

    def _next_waiting(self) -> Event | None:
        if self._told_to_quit():
            return presses.INTERRUPT
        # In the other order, a repaint would wait for `fg`, and the old request to stop would then be obeyed.
        for press in (presses.SUSPEND, presses.REDRAW):
            if press in self._noted:
                self._noted.remove(press)
                return press
        if self._events:
            return self._events.popleft()
        if presses.WAKE in self._noted:
            self._noted.remove(presses.WAKE)
            return presses.WAKE
        return None

    def _read_terminal(self) -> None:
        try:
            data = os.read(0, self._bytes_per_read)
        except BlockingIOError:
            return
        except OSError:
            data = b""
        if data:
            self._events += self._decoder.feed(data, time.monotonic())
        else:  # the terminal has closed
            self._noted.add(presses.INTERRUPT)
