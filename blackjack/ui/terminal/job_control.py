"""Sharing the terminal with a shell on Linux and macOS: Ctrl-Z, ``bg``, ``fg`` and ``kill``.

A job in the background is stopped by the system if it reads the terminal or changes its settings. It would then
never act on a ``kill``, so the game does neither until it is in the foreground again.
"""

from __future__ import annotations

import errno
import os
import signal
import sys
import termios
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from blackjack.errors import Quit

assert sys.platform != "win32"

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
    """Stay stopped for as long as the job is in the background. Raises Quit if it should end instead."""
    while in_background():
        time.sleep(_SETTLE_SECONDS)  # the signal from `kill` may have gone to another thread, and be noted late
        if told_to_quit():
            raise Quit
        try:
            termios.tcdrain(0)  # changes nothing, but the system stops a background job that calls it
        except termios.error as error:
            if error.args[0] != errno.EINTR:  # the shell has gone
                raise Quit from error


@contextmanager
def keeping_shell_settings() -> Iterator[None]:
    """Let a background job tidy the screen without being stopped, and undo what it does to the shell's settings."""
    if not in_background():
        yield
        return
    time.sleep(_SETTLE_SECONDS)  # the shell has just run `bg` or `kill`, and is changing the settings for its prompt
    try:
        settings = termios.tcgetattr(0)
    except termios.error:  # the terminal has closed meanwhile
        yield
        return
    handler = signal.signal(signal.SIGTTOU, signal.SIG_IGN)
    try:
        yield
    finally:
        with suppress(termios.error):
            termios.tcsetattr(0, termios.TCSANOW, settings)
        signal.signal(signal.SIGTTOU, handler)
