"""Sharing the terminal with a shell on Linux and macOS: Ctrl-Z, ``bg``, ``fg`` and ``kill``.

A job in the background is stopped by the system if it reads the terminal or changes its settings. It would then
never act on a ``kill``, so the game does neither until it is in the foreground again.
"""

from __future__ import annotations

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
