"""The keyboard on Windows, where only PDCurses can read the console. The numbers are those of its ``curses.h``."""

from __future__ import annotations

import curses
import signal
import time
from contextlib import suppress

from blackjack import keys
from blackjack.keys import Click, Input

_KEYS = {
    0x102: keys.DOWN,
    0x103: keys.UP,
    0x104: keys.LEFT,
    0x105: keys.RIGHT,
    0x106: keys.HOME,
    0x107: keys.BACKSPACE,
    0x14A: keys.DELETE,
    0x152: keys.PAGE_DOWN,
    0x153: keys.PAGE_UP,
    0x166: keys.END,
    0x222: keys.REDRAW,  # KEY_RESIZE
    # The keypad. Some consoles send these codes for the ordinary arrows too.
    0x1C1: keys.HOME,
    0x1C2: keys.UP,
    0x1C3: keys.PAGE_UP,
    0x1C4: keys.LEFT,
    0x1C6: keys.RIGHT,
    0x1C7: keys.END,
    0x1C8: keys.DOWN,
    0x1C9: keys.PAGE_DOWN,
    0x1CA: "/",
    0x1CB: keys.ENTER,
    0x1CE: keys.DELETE,
    0x1CF: "*",
    0x1D0: "-",
    0x1D1: "+",
}
_KEY_MOUSE = 0x21B

# Pressed, clicked and double-clicked. The last is how Windows reports any second press that it thinks is quick.
_LEFT_BUTTON = 0x2 | 0x4 | 0x8
_WHEEL_UP, _WHEEL_DOWN = 0x10000, 0x200000  # BUTTON4_PRESSED and BUTTON5_PRESSED
_MOUSE_WHEEL_SCROLL = 0x2000000  # without this in the mask, PDCurses drops the wheel's events
MOUSE_MASK = _LEFT_BUTTON | _WHEEL_UP | _WHEEL_DOWN | _MOUSE_WHEEL_SCROLL

_POLL_MS = 50  # PDCurses polls at this rate even when asked to block


class WindowsKeyboard:
    """The keyboard of an open curses screen. ``keyboard_posix`` has a class with the same methods."""

    def __enter__(self) -> WindowsKeyboard:
        self._told_to_quit = self._woken = False
        for name in ("SIGINT", "SIGTERM", "SIGBREAK"):
            signal.signal(getattr(signal, name), self._note_signal)
        return self

    def __exit__(self, *error: object) -> None:
        pass

    def attach(self, window: curses.window) -> None:
        self._window = window
        window.keypad(True)

    def listen(self, mouse: bool) -> None:
        """Turn the mouse on or off. PDCurses reports neither pastes nor the focus."""
        curses.mouseinterval(0)  # a press counts at once, and is not held back to see if it is a click
        curses.mousemask(MOUSE_MASK if mouse else 0)

    def release(self) -> None:
        """Give the console back to the shell."""
        with suppress(curses.error):
            self.listen(mouse=False)
            curses.endwin()

    def suspend(self) -> None:
        """Windows has no job control."""

    def reclaim(self) -> None:
        """Make the console ready for a repaint after a resize."""
        with suppress(curses.error):
            curses.resize_term(0, 0)

    def wake(self) -> None:
        """From any thread, make ``read`` return WAKE."""
        self._woken = True

    def read(self, timeout: float | None) -> Input | None:
        """The next event, or None after the timeout."""
        start = time.monotonic()
        self._window.timeout(0 if timeout == 0 else _POLL_MS)
        while not self._told_to_quit:
            if event := self._poll():
                return event
            if self._woken:
                self._woken = False
                return keys.WAKE
            if timeout is not None and time.monotonic() - start >= timeout:
                return None
        return keys.INTERRUPT

    def _note_signal(self, number: int, frame: object) -> None:
        self._told_to_quit = True

    def _poll(self) -> Input | None:
        try:
            key = self._window.get_wch()  # getch gives some letters the codes of special keys
            if key != _KEY_MOUSE:
                return key_press(key)
            _, x, y, _, buttons = curses.getmouse()
        except curses.error:  # no key yet
            return None
        return mouse_event(x, y, buttons)


def key_press(key: int | str) -> str:
    return keys.for_character(key) if isinstance(key, str) else _KEYS.get(key, keys.OTHER)


def mouse_event(x: int, y: int, buttons: int) -> Input | None:
    if buttons & _WHEEL_UP:
        return keys.WHEEL_UP
    if buttons & _WHEEL_DOWN:
        return keys.WHEEL_DOWN
    return Click(x, y) if buttons & _LEFT_BUTTON else None
