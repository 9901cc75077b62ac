"""Turn what a terminal sends into presses: a character, or a name such as ``left``.

Sequences are read here and not by terminfo, so that they come out right whatever TERM claims.
"""

from __future__ import annotations

import re
from itertools import groupby

UP, DOWN, RIGHT, LEFT, HOME, END = "up", "down", "right", "left", "home", "end"
PAGE_UP, PAGE_DOWN, WHEEL_UP, WHEEL_DOWN = "page up", "page down", "wheel up", "wheel down"
ENTER, TAB, BACKSPACE, DELETE, ESCAPE = "enter", "tab", "back", "delete", "esc"
OTHER = "other"  # a key that the game has no use for
PASTE = "paste"
CLICK = "click"  # followed by its column and row, from 0
SUSPEND, REDRAW, INTERRUPT, WAKE = "suspend", "redraw", "intr", "wake"  # these are no keys at all

PASTE_BEGINS = "\x1b[200~"
CONTROLS = {
    "\r": ENTER,
    "\n": ENTER,
    "\t": TAB,
    "\b": BACKSPACE,
    "\x7f": BACKSPACE,
    "\x1b": ESCAPE,
    "\x1a": SUSPEND,
    "\x0c": REDRAW,
    "\x03": INTERRUPT,
    "\x04": INTERRUPT,
}
_BY_LAST_LETTER = {"A": UP, "B": DOWN, "C": RIGHT, "D": LEFT, "H": HOME, "F": END}
_NAMED = {"[1~": HOME, "[3~": DELETE, "[4~": END, "[5~": PAGE_UP, "[6~": PAGE_DOWN, "OM": ENTER}
_NAMED |= {"O" + letter: char for letter, char in zip("jklmnopqrstuvwxy", "*+,-./0123456789", strict=True)}  # keypad
_WHEEL = {64: WHEEL_UP, 65: WHEEL_DOWN}
_MODIFIERS = 4 | 8 | 16  # in a mouse report: Shift, Alt and Ctrl
_NOTCH = 3  # arrows that a terminal sends for one notch of the wheel, when it is not reporting the mouse
_WHOLE = re.compile(
    r"""\x1b+(?:
        (?P<paste>\[200~.*?\x1b\[201~)
      | \[<(?P<button>\d{1,3});(?P<x>\d{1,5});(?P<y>\d{1,5})M
      | \[M...                       # a click, in a form that cannot be read in a wide window
      | (?P<function>\[\[.)          # on the Linux console
      | (?!\[M|\[\[|\[200~) (?P<key>\[[0-?]*[ -/]*[@-~] | O[0-9;]*[^0-9;])
      | [\]P^_X].*?(?:\x07|\x1b\\)   # a terminal's answer to some other program's question
      | [ -/]+[0-~]
      | (?P<alt>[^\[O\]P^_X\x1b -/])
    )""",
    re.VERBOSE | re.DOTALL,
)

# The letters of the Russian, Ukrainian, Greek and Hebrew layouts, and the Latin ones in the same places.
_IN_PLACE = str.maketrans(
    "йцукенгшщзфыівапролдячсмить" + "ςερτυθιοπασδφγηξκλζχψωβνμ" + "קראטוןםפשדגכעיחלךזסבהנמצ",
    "qwertyuiopassdfghjklzxcvbnm" + "wertyuiopasdfghjklzxcvbnm" + "ertyuiopasdfghjklzxcvbnm",
)


def in_latin(press: str) -> str:
    return press.lower().translate(_IN_PLACE)


def decode(text: str) -> tuple[list[str], str]:
    """The presses in the text, and the unfinished escape sequence at its end, if there is one."""
    found, place = [], 0
    while place < len(text):
        char = text[place]
        if char != "\x1b":
            found.append(CONTROLS.get(char, char if char.isprintable() else OTHER))
            place += 2 if text.startswith("\r\n", place) else 1
        elif sequence := _WHOLE.match(text, place):
            found += filter(None, [_meaning(sequence)])
            place = sequence.end()
        else:
            break
    return _with_wheel(found), text[place:]


def _meaning(sequence: re.Match[str]) -> str | None:
    if sequence["paste"]:
        return PASTE
    if sequence["button"]:
        button = int(sequence["button"]) & ~_MODIFIERS
        return _WHEEL.get(button) if button else f"{CLICK} {int(sequence['x']) - 1} {int(sequence['y']) - 1}"
    body = sequence["key"] or ""
    if sequence["function"] or sequence["alt"] or body.endswith("~") or body.startswith("O"):
        return _NAMED.get(body) or _BY_LAST_LETTER.get(body[-1:], OTHER)
    return _BY_LAST_LETTER.get(body[-1:])


def _with_wheel(found: list[str]) -> list[str]:
    """No finger presses an arrow several times in one instant."""
    presses = []
    for press, run in groupby(found):
        times = len(list(run))
        if press in (UP, DOWN) and times >= _NOTCH:
            press = WHEEL_UP if press == UP else WHEEL_DOWN
        presses += [press] * times
    return presses
