"""The escape sequences that terminals send: where each one ends, and what it means.

They are read here and not through terminfo, so that they come out right whatever TERM claims.
The patterns are left to ``re`` to compile on first use, which keeps them out of the time to the first frame.
"""

from __future__ import annotations

import re
import sys

from blackjack.ui import presses
from blackjack.ui.presses import Click, Event

ESC = b"\x1b"
PASTE_BEGINS, PASTE_ENDS = b"\x1b[200~", b"\x1b[201~"

# A terminal's answer to some other program's question. It ends with Ctrl-G, or with Esc and a backslash.
_ANSWER = rb"(?: \]\d | _G | P[0-9>!+$=] ) [^\x00-\x1f]*"
_WHOLE = (
    rb"""(?xs) \x1b (?:
    \[M...                                  # an old-style mouse report
  | \[\[[A-Z]                               # a function key on the Linux console
  | \[\d+\$                                 # a key with Shift in rxvt
  | \[ (?![M\[]) [0-?]* [ -/]* [@-~]        # the standard form: parameters, then one final character
  | O [0-9;]* [A-Za-z]                      # an arrow, F1 to F4, or a key of the keypad
  | %b \x07
  | \\
)"""
    % _ANSWER
)
_BEGINNING = (
    rb"""(?xs) \x1b (?:
    [\]_P]?
  | \[M .{0,2}
  | \[\[
  | \[ (?: [0-?]+ [ -/]* )?
  | O [0-9;]*
  | %b
)"""
    % _ANSWER
)
_MOUSE_REPORT = r"\[<(\d+);(\d+);(\d+)M"  # button, column and row; a release ends in "m"
# The key's number, its number with Shift, its modifiers and its action. Only kitty's protocol has the second and last.
_KEY = r"[\[O](\d*)(?::(\d*)[:\d]*)?(?:;(\d*)(?::(\d+))?[;:\d]*)?(.)"

_FOCUS = {"[I": presses.FOCUS_IN, "[O": presses.FOCUS_OUT}
_BY_LETTER = {
    "A": presses.UP,
    "B": presses.DOWN,
    "C": presses.RIGHT,
    "D": presses.LEFT,
    "H": presses.HOME,
    "F": presses.END,
}
_BY_NUMBER = {
    "1": presses.HOME,
    "3": presses.DELETE,
    "4": presses.END,
    "5": presses.PAGE_UP,
    "6": presses.PAGE_DOWN,
    "7": presses.HOME,  # in rxvt
    "8": presses.END,  # in rxvt
}
_KEYPAD = dict(zip("Mjklmnopqrstuvwxy", "\r*+,-./0123456789", strict=True))

_LEFT_BUTTON = 0
_WHEEL = {64: presses.WHEEL_UP, 65: presses.WHEEL_DOWN}
_MOUSE_MODIFIERS = 4 | 8 | 16  # Shift, Alt and Ctrl
_OLD_MOUSE_OFFSET = 32  # added to each number, to make it a printable byte

_KITTY_SHIFT, _KITTY_CTRL, _KITTY_LOCKS = 1, 4, 64 | 128
_KITTY_RELEASE = "3"
_KITTY_KEYPAD = dict(enumerate("0123456789./*-+\r", 57399))
_KITTY_MODIFIER_KEYS = range(57441, 57455)


def is_whole(data: bytes) -> bool:
    return re.fullmatch(_WHOLE, data) is not None


def is_beginning(data: bytes) -> bool:
    """Whether more bytes could make a whole sequence of these."""
    return re.fullmatch(_BEGINNING, data) is not None


def meaning(sequence: bytes) -> Event | None:
    """What a whole sequence stands for: a character, the name of a press, a click, or nothing to act on."""
    if sequence.startswith(b"\x1b[M"):
        button, column, row = (byte - _OLD_MOUSE_OFFSET for byte in sequence[3:])
        return _mouse(button, column, row)
    body = sequence[1:].decode("latin-1")
    if report := re.fullmatch(_MOUSE_REPORT, body):
        return _mouse(*map(int, report.groups()))
    if body in _FOCUS:
        return _FOCUS[body]
    if body.startswith("[["):
        return presses.OTHER
    return _key(body)


def _mouse(button: int, column: int, row: int) -> Event | None:
    button &= ~_MOUSE_MODIFIERS
    return Click(column - 1, row - 1) if button == _LEFT_BUTTON else _WHEEL.get(button)


def _key(body: str) -> str | None:
    parts = re.fullmatch(_KEY, body)
    if parts is None:
        return None
    number, shifted, modifiers, action, final = parts.groups()
    if action == _KITTY_RELEASE:
        return None
    if body.startswith("O"):
        return _KEYPAD.get(final) or _BY_LETTER.get(final, presses.OTHER)
    if final in "~$^@":  # rxvt has the last three for Shift, Ctrl and both
        return _BY_NUMBER.get(number, presses.OTHER)
    if final == "u" and number:
        held = (int(modifiers or 1) - 1) & ~_KITTY_LOCKS
        return _kitty_key(int(number), int(shifted or 0), held)
    return _BY_LETTER.get(final)


def _kitty_key(code: int, shifted_code: int, modifiers: int) -> str | None:
    """The game never asks for kitty's protocol, but another program may have left it on."""
    if code in _KITTY_MODIFIER_KEYS or max(code, shifted_code) > sys.maxunicode:
        return None
    char = _KITTY_KEYPAD.get(code, chr(code))
    if not modifiers:
        return char
    if modifiers == _KITTY_SHIFT and shifted_code:
        return chr(shifted_code)
    if modifiers == _KITTY_SHIFT and "a" <= char <= "z":
        return char.upper()
    if modifiers == _KITTY_CTRL and "a" <= char <= "z":
        return chr(code - ord("a") + 1)
    return presses.OTHER
