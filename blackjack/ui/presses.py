"""The names of key presses. A press is a string: the character that was typed, or a name such as ``left``."""

from __future__ import annotations

from typing import NamedTuple

UP, DOWN, RIGHT, LEFT, HOME, END = "up", "down", "right", "left", "home", "end"
PAGE_UP, PAGE_DOWN, WHEEL_UP, WHEEL_DOWN = "page up", "page down", "wheel up", "wheel down"
ENTER, TAB, BACKSPACE, DELETE, ESCAPE = "enter", "tab", "back", "delete", "esc"
OTHER = "other"  # a key that the game has no use for
PASTE = "paste"  # a whole paste, whose text is thrown away
CLICK = "click"  # a click where there is nothing to click
WAKE = "wake"  # a worker thread has finished a job

# These are dealt with in this package, and never reach a screen.
SUSPEND, REDRAW, INTERRUPT = "suspend", "redraw", "interrupt"
FOCUS_IN, FOCUS_OUT = "focus in", "focus out"


class Click(NamedTuple):
    """A press of the left mouse button. The top left cell of the window is (0, 0)."""

    x: int
    y: int


Event = str | Click

CONTROLS = {
    "\r": ENTER,
    "\n": ENTER,
    "\t": TAB,
    "\b": BACKSPACE,
    "\x7f": BACKSPACE,
    "\x1b": ESCAPE,
    "\x1a": SUSPEND,  # Ctrl-Z
    "\x0c": REDRAW,  # Ctrl-L
    "\x03": INTERRUPT,  # Ctrl-C
    "\x04": INTERRUPT,  # Ctrl-D
}

# The letters of the Russian, Ukrainian, Greek and Hebrew layouts, and the Latin letters on the same keys.
_LATIN_ON_SAME_KEY = str.maketrans(
    "йцукенгшщзфыівапролдячсмить" + "ςερτυθιοπασδφγηξκλζχψωβνμ" + "קראטוןםפשדגכעיחלךזסבהנמצ",
    "qwertyuiopassdfghjklzxcvbnm" + "wertyuiopasdfghjklzxcvbnm" + "ertyuiopasdfghjklzxcvbnm",
)


def for_character(char: str, controls: dict[str, str] = CONTROLS) -> str:
    return controls.get(char, char if char.isprintable() else OTHER)


def in_latin(press: str) -> str:
    """The press in lower case, as the same key would type it on a QWERTY keyboard."""
    return press.lower().translate(_LATIN_ON_SAME_KEY)
