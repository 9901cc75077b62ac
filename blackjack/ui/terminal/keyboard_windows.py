"""Keys on Windows, where only PDCurses can read the console."""

from __future__ import annotations

import signal
import time
from typing import Any

from blackjack.ui.terminal import keys

# PDCurses has its own codes for the keypad, and sends some of them for the ordinary arrows.
_CODES = {
    **dict.fromkeys((259, 450), keys.UP),
    **dict.fromkeys((258, 456), keys.DOWN),
    **dict.fromkeys((260, 452), keys.LEFT),
    **dict.fromkeys((261, 454), keys.RIGHT),
    459: keys.ENTER,
    263: keys.BACKSPACE,
    546: keys.REDRAW,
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
            code = self._window.getch()
            if code in _CODES:
                return _CODES[code]
            if 0 <= code < 256 and (chr(code) in keys.CONTROLS or chr(code).isprintable()):
                return keys.CONTROLS.get(chr(code), chr(code))
            if self._woken or (timeout is not None and time.monotonic() - start >= timeout):
                self._woken = False
                return None
        return keys.INTERRUPT
