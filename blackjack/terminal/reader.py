"""The reader of the terminal on Linux and macOS, for curses and line mode alike, and the shell's job control.

It waits for keys, signals and worker threads in one ``select``, so that nothing is polled and no signal is missed.
"""

from __future__ import annotations

import os
import select
import signal
import sys
import termios
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from blackjack import keys
from blackjack.errors import Quit
from blackjack.keys import Input
from blackjack.terminal.decoder import Decoder

assert sys.platform != "win32"


class Reader:
    """A source of presses and clicks. ``signals`` gives the press to report for each signal that it handles.

    The handlers only take note, so a signal never lands in the middle of a move or a save.
    """

    def __init__(self, decoder: Decoder, signals: dict[int, str], bytes_per_read: int = 4096) -> None:
        self._decoder = decoder
        self._signals = signals
        self._bytes_per_read = bytes_per_read
        self._events: deque[Input] = deque()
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
        wait_for_foreground(self._told_to_quit)
        self._noted.discard(keys.REDRAW)  # from the signal that continued the job

    def wake(self) -> None:
        """From any thread, make ``read`` return WAKE."""
        self._noted.add(keys.WAKE)
        with suppress(OSError):
            os.write(self._wakeup_write, b".")

    def drop_unread(self) -> None:
        self._events.clear()

    def read(self, timeout: float | None) -> Input | None:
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
        return keys.INTERRUPT in self._noted

    def _note_signal(self, number: int, frame: object) -> None:
        self._noted.add(self._signals[number])

    def _next_waiting(self) -> Input | None:
        if self._told_to_quit():
            return keys.INTERRUPT
        # In the other order, a repaint would wait for `fg`, and the old request to stop would then be obeyed.
        for press in (keys.SUSPEND, keys.REDRAW):
            if press in self._noted:
                self._noted.remove(press)
                return press
        if self._events:
            return self._events.popleft()
        if keys.WAKE in self._noted:
            self._noted.remove(keys.WAKE)
            return keys.WAKE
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
            self._noted.add(keys.INTERRUPT)


# Job control, or sharing the terminal with a shell: Ctrl-Z, ``bg``, ``fg`` and ``kill``.
#
# A job in the background is stopped by the system if it reads the terminal or changes its settings. It would then never
# act on a ``kill``, so the game does neither until it is in the foreground again.

_SETTLE_SECONDS = 0.1


def in_background() -> bool:
    try:
        return os.tcgetpgrp(0) != os.getpgrp()
    except OSError:  # the terminal has closed, or it is not the one that controls this process
        return False


def stop() -> None:
    """Stop the whole job, as the terminal would for Ctrl-Z. Returns when the job is continued."""
    handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
    try:
        os.kill(0, signal.SIGTSTP)
    finally:
        signal.signal(signal.SIGTSTP, handler)


def wait_for_foreground(told_to_quit: Callable[[], bool] = lambda: False) -> None:
    """Stay stopped for as long as the job is in the background. Raises Quit if it should end instead.

    The system's own stop, SIGTTOU, would not do. The executable's launcher catches that signal, so the shell would
    think that the job was still running, and `fg` would not continue it.
    """
    while in_background():
        time.sleep(_SETTLE_SECONDS)  # the signal from `kill` may have gone to another thread, and be noted late
        if told_to_quit():
            raise Quit
        if in_background():
            stop()


@contextmanager
def tidying_up() -> Iterator[None]:
    """Let the job put the terminal back without being stopped, even if the shell has taken over or does so meanwhile.

    A job that is in the background already leaves the shell's settings as it found them.
    """
    shell_settings = None
    if in_background():
        time.sleep(_SETTLE_SECONDS)  # the shell has just taken over, and is changing the settings for its prompt
        with suppress(termios.error):
            shell_settings = termios.tcgetattr(0)
    handler = signal.signal(signal.SIGTTOU, signal.SIG_IGN)
    try:
        yield
    finally:
        if shell_settings and in_background():
            with suppress(termios.error):
                termios.tcsetattr(0, termios.TCSANOW, shell_settings)
        signal.signal(signal.SIGTTOU, handler)
