"""Keys and signals on Linux and macOS, through one ``select``: no polling, and no signal is missed."""

from __future__ import annotations

import codecs
import os
import select
import signal
import sys
import termios
from collections import deque
from contextlib import suppress
from typing import Any

from blackjack.ui.terminal import presses

assert sys.platform != "win32"

_LEAVING = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT)
_ESCAPE_WAIT = 0.04  # for what follows a lone Esc
_SEQUENCE_WAIT = 0.5  # for the end of a sequence that has clearly begun
_PASTE_WAIT = 5.0  # for the rest of a paste, over a slow link
_PASTE_MODE, _MOUSE_MODES = (2004,), (1000, 1006)  # clicks, reported in the form that any width can use


class Keyboard:
    """Signal handlers only take note, so a signal never lands in the middle of a move or a save."""

    def __enter__(self) -> Keyboard:
        self._keys: deque[str] = deque()
        self._modes: set[int] = set()
        self._partial = ""
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")
        self._leaving = self._stale = self._woken = False
        self._bell, self._ringer = os.pipe()
        os.set_blocking(self._ringer, False)
        signal.set_wakeup_fd(self._ringer, warn_on_full_buffer=False)
        for number in (*_LEAVING, signal.SIGWINCH, signal.SIGCONT, signal.SIGTSTP):
            signal.signal(number, self._note)
        return self

    def __exit__(self, *error: object) -> None:
        # The handlers stay: the executable gets each Ctrl-C twice, and the second may come this late.
        signal.set_wakeup_fd(-1)
        signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        with suppress(termios.error):
            termios.tcflush(0, termios.TCIFLUSH)  # keys meant for the table must not reach the shell

    def attach(self, window: Any) -> None:
        with suppress(termios.error):
            modes = termios.tcgetattr(0)
            modes[0] &= ~termios.IXON  # Ctrl-S would freeze the screen, and S is our key
            # Ctrl-Z arrives as a key, so the screen is restored before the executable's launcher stops.
            modes[6][termios.VSUSP] = os.fpathconf(0, "PC_VDISABLE")
            termios.tcsetattr(0, termios.TCSANOW, modes)

    def listen(self, pastes: bool, mouse: bool) -> None:
        """Have the terminal mark pastes and report the mouse, or stop doing so."""
        wanted = {*(_PASTE_MODE if pastes else ()), *(_MOUSE_MODES if mouse else ())}
        switches = [f"\x1b[?{mode}{'h' if mode in wanted else 'l'}" for mode in sorted(wanted | self._modes)]
        self._modes = wanted
        with suppress(OSError):
            os.write(1, "".join(switches).encode())

    def _note(self, number: int, frame: object) -> None:
        if number in _LEAVING:
            self._leaving = True
        elif number == signal.SIGTSTP:
            self._keys.appendleft(presses.SUSPEND)
        else:
            self._stale = True

    def wake(self) -> None:
        """From any thread, make ``read`` return WAKE."""
        self._woken = True
        with suppress(OSError):
            os.write(self._ringer, b".")

    def suspend(self) -> None:
        before = signal.getsignal(signal.SIGTSTP)
        signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        os.kill(0, signal.SIGTSTP)  # the whole job, as the terminal would
        if before is not None:
            signal.signal(signal.SIGTSTP, before)

    def read(self, timeout: float | None) -> str | None:
        while True:
            if self._leaving:
                return presses.INTERRUPT
            if self._stale:
                self._stale = False
                return presses.REDRAW
            if self._keys:
                return self._keys.popleft()
            if self._woken:
                self._woken = False
                return presses.WAKE
            lone = not self._partial.strip("\x1b")
            wait = self._patience(lone) if self._partial else timeout
            ready = select.select([0, self._bell], [], [], wait)[0]
            if self._bell in ready:
                os.read(self._bell, 4096)
            if 0 in ready:
                self._take_input()
            if not ready:
                if not self._partial:
                    return None
                self._partial = ""
                if lone:
                    return presses.ESCAPE

    def _patience(self, lone_escape: bool) -> float:
        if lone_escape:
            return _ESCAPE_WAIT
        return _PASTE_WAIT if presses.PASTE_BEGINS in self._partial else _SEQUENCE_WAIT

    def _take_input(self) -> None:
        try:
            data = os.read(0, 4096)
        except BlockingIOError:
            return
        except OSError:
            data = b""
        self._leaving |= not data  # the terminal has closed
        found, self._partial = presses.decode(self._partial + self._decoder.decode(data))
        self._keys += found
        if self._partial.lstrip("\x1b").startswith(presses.PASTE_BEGINS[1:]) and len(self._partial) > 100:
            self._partial = presses.PASTE_BEGINS + self._partial[-20:]  # only its end matters
