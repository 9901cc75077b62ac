"""Turn what a terminal sends into keys: a character, or a name such as ``left``.

Sequences are read here and not by terminfo, so that they come out right whatever TERM claims.
"""

from __future__ import annotations

import re

UP, DOWN, RIGHT, LEFT = "up", "down", "right", "left"
ENTER, TAB, BACKSPACE, ESCAPE, SUSPEND, REDRAW, INTERRUPT = "enter", "tab", "back", "esc", "suspend", "redraw", "intr"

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
_ARROWS = {"A": UP, "B": DOWN, "C": RIGHT, "D": LEFT}
_WHOLE = re.compile(
    r"""\x1b+(?:
        \[200~.*?\x1b\[201~          # pasted text
      | \[M...                       # a mouse click
      | \[\[.                        # a function key on the Linux console
      | (?!\[M|\[\[|\[200~) (?P<key>\[[0-?]*[ -/]*[@-~] | O[0-9;]*[^0-9;])
      | [\]P^_X].*?(?:\x07|\x1b\\)   # a terminal's answer to some other program's question
      | [ -/]+[0-~]
      | [^\[O\]P^_X\x1b -/]          # Alt with a key
    )""",
    re.VERBOSE | re.DOTALL,
)


def decode(text: str) -> tuple[list[str], str]:
    """The keys in the text, and the unfinished escape sequence at its end, if there is one."""
    keys, place = [], 0
    while place < len(text):
        char = text[place]
        if char != "\x1b":
            if char in CONTROLS or char.isprintable():
                keys.append(CONTROLS.get(char, char))
            place += 2 if text.startswith("\r\n", place) else 1
            continue
        sequence = _WHOLE.match(text, place)
        if sequence is None:
            break
        body = sequence["key"] or ""
        if body == "OM":  # on the keypad
            keys.append(ENTER)
        elif body[-1:] in _ARROWS:
            keys.append(_ARROWS[body[-1]])
        place = sequence.end()
    return keys, text[place:]
