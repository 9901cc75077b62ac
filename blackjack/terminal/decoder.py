"""The decoder, which turns the bytes from a terminal into presses and clicks, however a slow link splits them.

Escape sequences are read here and not through terminfo, so that they come out right whatever TERM claims. Their
patterns are left to ``re`` to compile on first use, which keeps them out of the time to the first frame.
"""

from __future__ import annotations

import codecs
import re
import sys
from itertools import groupby

from blackjack import keys
from blackjack.keys import Click, Input

_ESC = b"\x1b"
_PASTE_BEGINS, _PASTE_ENDS = b"\x1b[200~", b"\x1b[201~"

# Seconds of silence after which...
_ESCAPE_WAIT = 0.04  # an Esc is taken for the Esc key
_SEQUENCE_WAIT = 0.7  # the start of a sequence is taken for keys: half a second, and a margin
_TAIL_WAIT = 5.0  # the rest of a sequence or of a paste is no longer expected

_LONGEST_SEQUENCE = 64  # bytes that are kept; none that has a meaning is longer
_ARROWS_PER_NOTCH = 3  # what a terminal sends for one notch of the wheel, when it is not reporting the mouse
_WHEEL_FOR_ARROW = {keys.UP: keys.WHEEL_UP, keys.DOWN: keys.WHEEL_DOWN}


class Decoder:
    """A decoder of one terminal's bytes.

    Call ``feed`` with bytes as they come, and ``time_out`` if ``deadline`` passes with none waiting.

    Left is the three bytes Esc, ``[`` and ``D``, and D doubles. The Esc key must act at once, so an Esc that is
    followed by silence is reported, but it is also remembered. If the rest of a sequence then comes, that is dropped:
    the Esc may have closed the screen for which it was meant. Where the Esc key does nothing, pass
    ``report_escape=False``, and a late sequence keeps its meaning. A sequence that stalls for longer is remembered in
    the same way, so that its tail is never a key.
    """

    def __init__(
        self, encoding: str = "utf-8", controls: dict[str, str] = keys.CONTROLS, report_escape: bool = True
    ) -> None:
        self.deadline: float | None = None
        self._text = codecs.getincrementaldecoder(encoding)("replace")
        self._controls = controls
        self._escape = [keys.ESCAPE] if report_escape else []
        self._unfinished = b""  # the start of a sequence, or the last few bytes of a paste
        self._paused_after_escape = False
        self._stalled = False  # the unfinished bytes have been taken for keys already
        self._in_paste = False
        self._maybe_alt = False  # the next character came straight after an Esc

    def feed(self, data: bytes, now: float) -> list[Input]:
        events: list[Input] = []
        for byte in data.replace(b"\r\n", b"\r"):
            events += self._take(bytes([byte]))
        if self._in_paste or self._stalled:
            self.deadline = now + _TAIL_WAIT
        elif self._unfinished == _ESC:
            self.deadline = now + _ESCAPE_WAIT
        elif self._unfinished:
            self.deadline = now + _SEQUENCE_WAIT
        else:
            self.deadline = None
        return _arrows_as_wheel(events)

    def time_out(self, now: float) -> list[Input]:
        self.deadline = None
        if self._in_paste or self._stalled:
            self._start_afresh()
            return []
        if self._unfinished == _ESC and not self._paused_after_escape:
            self._paused_after_escape = True
            self.deadline = now + _SEQUENCE_WAIT
            return [*self._escape]
        typed = self._as_keys()
        self._stalled, self.deadline = True, now + _TAIL_WAIT
        return typed

    def _take(self, byte: bytes) -> list[Input]:
        if self._in_paste:
            return self._take_pasted(byte)
        if self._stalled and self._unfinished == _ESC and byte != b"[":  # an O so long after the Esc key was typed
            self._start_afresh()
        if byte != _ESC and not self._unfinished:
            return self._take_text(byte)
        sequence = self._unfinished + byte
        if sequence == _PASTE_BEGINS:
            self._in_paste = True
            return []
        if sequence != _ESC and _is_whole(sequence):
            return self._finish(sequence)
        if sequence == _ESC or _is_beginning(sequence):
            self._unfinished = sequence[:_LONGEST_SEQUENCE]
            return []
        self._maybe_alt = self._unfinished == _ESC and byte != _ESC and not self._paused_after_escape
        typed = self._as_keys()
        self._start_afresh()
        return typed + self._take(byte)

    def _take_pasted(self, byte: bytes) -> list[Input]:
        self._unfinished = (self._unfinished + byte)[-len(_PASTE_ENDS) :]
        if self._unfinished != _PASTE_ENDS:
            return []
        self._start_afresh()
        return [keys.PASTE]

    def _take_text(self, byte: bytes) -> list[Input]:
        """Esc and a key in one instant are either two keys that tmux held back, or Alt with that key.

        A letter is dropped, so that Alt-D cannot double. Any other key counts, so that a bet does not lose a digit.
        """
        text = self._text.decode(byte)
        if text and self._maybe_alt:
            self._maybe_alt = False
            if text.isalpha():
                return []
        return [keys.for_character(char, self._controls) for char in text]

    def _finish(self, sequence: bytes) -> list[Input]:
        is_late = self._stalled or (self._paused_after_escape and bool(self._escape))
        self._start_afresh()
        event = _meaning(sequence)
        if event is None or (is_late and event not in (keys.FOCUS_IN, keys.FOCUS_OUT)):
            return []
        if isinstance(event, str) and len(event) == 1:
            return [keys.for_character(event, self._controls)]
        return [event]

    def _as_keys(self) -> list[Input]:
        """The keys that the unfinished bytes were if they are no sequence, without any that have been reported."""
        after_escape = self._unfinished[1:]
        if self._stalled or len(after_escape) > 1:  # the second is too much like a sequence to have been typed
            return []
        if self._paused_after_escape:  # the Esc has been reported, and a key such as O was typed after it
            return [*after_escape.decode()]
        return [*self._escape]

    def _start_afresh(self) -> None:
        self._unfinished = b""
        self._paused_after_escape = self._stalled = self._in_paste = False


def _arrows_as_wheel(events: list[Input]) -> list[Input]:
    """No finger presses an arrow several times in one instant, so such a run comes from the wheel."""
    result: list[Input] = []
    for event, run in groupby(events):
        times = len(list(run))
        if isinstance(event, str) and times >= _ARROWS_PER_NOTCH:
            event = _WHEEL_FOR_ARROW.get(event, event)
        result += [event] * times
    return result


# The escape sequences that terminals send: where each one ends, and what it means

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

_FOCUS = {"[I": keys.FOCUS_IN, "[O": keys.FOCUS_OUT}
_BY_LETTER = {
    "A": keys.UP,
    "B": keys.DOWN,
    "C": keys.RIGHT,
    "D": keys.LEFT,
    "H": keys.HOME,
    "F": keys.END,
}
_BY_NUMBER = {
    "1": keys.HOME,
    "3": keys.DELETE,
    "4": keys.END,
    "5": keys.PAGE_UP,
    "6": keys.PAGE_DOWN,
    "7": keys.HOME,  # in rxvt
    "8": keys.END,  # in rxvt
}
_KEYPAD = dict(zip("Mjklmnopqrstuvwxy", "\r*+,-./0123456789", strict=True))

_LEFT_BUTTON = 0
_WHEEL = {64: keys.WHEEL_UP, 65: keys.WHEEL_DOWN}
_MOUSE_MODIFIERS = 4 | 8 | 16  # Shift, Alt and Ctrl
_OLD_MOUSE_OFFSET = 32  # added to each number, to make it a printable byte

_KITTY_SHIFT, _KITTY_CTRL, _KITTY_LOCKS = 1, 4, 64 | 128
_KITTY_RELEASE = "3"
_KITTY_KEYPAD = dict(enumerate("0123456789./*-+\r", 57399))
_KITTY_MODIFIER_KEYS = range(57441, 57455)


def _is_whole(data: bytes) -> bool:
    return re.fullmatch(_WHOLE, data) is not None


def _is_beginning(data: bytes) -> bool:
    """Whether more bytes could make a whole sequence of these."""
    return re.fullmatch(_BEGINNING, data) is not None


def _meaning(sequence: bytes) -> Input | None:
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
        return keys.OTHER
    return _key(body)


def _mouse(button: int, column: int, row: int) -> Input | None:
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
        return _KEYPAD.get(final) or _BY_LETTER.get(final, keys.OTHER)
    if final in "~$^@":  # rxvt has the last three for Shift, Ctrl and both
        return _BY_NUMBER.get(number, keys.OTHER)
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
    return keys.OTHER
