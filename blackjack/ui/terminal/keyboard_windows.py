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
    **dict.fromkeys((339, 451), presses.PAGE_UP),
    **dict.fromkeys((338, 457), presses.PAGE_DOWN),
    458: "/",
    459: presses.ENTER,
    263: presses.BACKSPACE,
    546: presses.REDRAW,
}
_MOUSE = 539
_WHEEL_UP, _WHEEL_DOWN = 0x10000, 0x200000  # buttons 4 and 5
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

    def listen(self, pastes: bool, mouse: bool) -> None:
        """The console cannot mark a paste. Without the mouse, PDCurses gives the wheel as arrows."""
        curses.mouseinterval(0)  # a press counts at once, and is not held back to see if it is a click
        curses.mousemask(curses.BUTTON1_PRESSED | curses.BUTTON1_CLICKED | _WHEEL_UP | _WHEEL_DOWN if mouse else 0)

    def _note(self, number: int, frame: object) -> None:
        self._leaving = True

    def wake(self) -> None:
        """From any thread, make ``read`` return WAKE."""
        self._woken = True

    def suspend(self) -> None:
        """Windows has no job control."""

    def read(self, timeout: float | None) -> str | None:
        start = time.monotonic()
        while not self._leaving:
            self._window.timeout(_POLL_MS if timeout != 0 else 0)
            with suppress(curses.error):  # no key yet
                got = self._window.get_wch()  # getch gives some letters the codes of special keys
                if press := _press(got):
                    return press
            if self._woken:
                self._woken = False
                return presses.WAKE
            if timeout is not None and time.monotonic() - start >= timeout:
                return None
        return presses.INTERRUPT


def _press(got: int | str) -> str | None:
    if isinstance(got, str):
        return presses.CONTROLS.get(got, got if got.isprintable() else presses.OTHER)
    if got != _MOUSE:
        return _CODES.get(got, presses.OTHER)
    _, x, y, _, buttons = curses.getmouse()
    if buttons & (_WHEEL_UP | _WHEEL_DOWN):
        return presses.WHEEL_UP if buttons & _WHEEL_UP else presses.WHEEL_DOWN
    return f"{presses.CLICK} {x} {y}" if buttons & (curses.BUTTON1_PRESSED | curses.BUTTON1_CLICKED) else None
