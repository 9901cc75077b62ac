"""Keys on Windows, where only PDCurses can read the console."""

from __future__ import annotations

import curses
import signal
import time
from contextlib import suppress
from typing import Any

from blackjack.ui.terminal import presses

# PDCurses has its own codes for the keypad, and sends some of them for the ordinary arrows.
_CODES = {
    **dict.fromkeys((259, 450), presses.UP),
    **dict.fromkeys((258, 456), presses.DOWN),
    **dict.fromkeys((260, 452), presses.LEFT),
    **dict.fromkeys((261, 454), presses.RIGHT),
    459: presses.ENTER,
    263: presses.BACKSPACE,
    546: presses.REDRAW,
}
_POLL_MS = 50  # PDCurses polls at this rate even when asked to block


class Keyboard:
    def __enter__(self) -> Keyboard:
        self._leaving = self._woken = False
        for name in ("SIGINT", "SIGTERM", "SIGBREAK"):
            signal.signal(getattr(signal, name), self._note)
        return self

    def __exit__(self, *error: object) -> None:
        pass

    def attach(self, window: Any) -> None:
        self._window = window
        window.keypad(True)
        window.timeout(_POLL_MS)

    def _note(self, number: int, frame: object) -> None:
        self._leaving = True

    def wake(self) -> None:
        """From any thread, make ``read`` return None."""
        self._woken = True

    def suspend(self) -> None:
        """Windows has no job control."""

    def read(self, timeout: float | None) -> str | None:
        start = time.monotonic()
        while not self._leaving:
            self._window.timeout(0 if timeout == 0 else _POLL_MS)
            with suppress(curses.error):  # no key yet
                got = self._window.get_wch()  # getch gives some letters the codes of special keys
                if got in _CODES:
                    return _CODES[got]
                if isinstance(got, str) and (got in presses.CONTROLS or got.isprintable()):
                    return presses.CONTROLS.get(got, got)
            if self._woken or (timeout is not None and time.monotonic() - start >= timeout):
                self._woken = False
                return None
        return presses.INTERRUPT
