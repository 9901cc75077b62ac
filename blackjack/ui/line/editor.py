"""Reading a line from a terminal with the arrow keys at work, which the terminal's own editing does not offer."""

from __future__ import annotations

import codecs
import os
import select
import signal
import sys
import termios
from collections.abc import Iterator
from contextlib import suppress

from blackjack.ui.draw.canvas import width
from blackjack.ui.terminal import presses

assert sys.platform != "win32"

_LONGEST = 200
_END_OF_INPUT = (b"", b"\x04", b"\0")  # a Ctrl-D that was typed ahead comes as the last of these
_CONTROLS = {b"\x01": presses.HOME, b"\x05": presses.END, b"\x15": "wipe"}


def read_line(prompt: str) -> str:
    """The line with its newline, or nothing at the end of input."""
    usual = termios.tcgetattr(0)
    raw = termios.tcgetattr(0)
    raw[3] &= ~(termios.ICANON | termios.ECHO)
    raw[6][termios.VMIN], raw[6][termios.VTIME] = 1, 0
    resumed = signal.signal(signal.SIGCONT, lambda *_: termios.tcsetattr(0, termios.TCSANOW, raw))  # after Ctrl-Z
    try:
        termios.tcsetattr(0, termios.TCSANOW, raw)
        print(prompt, end="", flush=True)
        return _edit()
    finally:
        signal.signal(signal.SIGCONT, resumed)
        with suppress(termios.error):
            termios.tcsetattr(0, termios.TCSANOW, usual)


def _edit() -> str:
    before, after = "", ""  # the cursor
    for press in _presses():
        old, old_after = before, after
        if press == presses.ENTER:
            print(after)
            return before + after + "\n"
        if press == presses.LEFT:
            before, after = before[:-1], before[-1:] + after
        elif press == presses.RIGHT:
            before, after = before + after[:1], after[1:]
        elif press == presses.HOME:
            before, after = "", before + after
        elif press == presses.END:
            before, after = before + after, ""
        elif press in (presses.BACKSPACE, "wipe"):
            before = before[:-1] if press == presses.BACKSPACE else ""
        elif press == presses.DELETE:
            after = after[1:]
        elif len(press) == 1 and len(before + after) < _LONGEST:
            before += press
        # Only what has changed is written again, or a screen reader would say the whole line at every key.
        same = min(len(old), len(before))  # one of the two begins the other
        tail = after + " " * max(width(old + old_after) - width(before + after), 0)
        print("\b" * width(old[same:]) + before[same:] + tail + "\b" * width(tail), end="", flush=True)
    return ""


def _presses() -> Iterator[str]:
    """A byte at a time, so that lines typed ahead stay for their own prompts."""
    decoder, unfinished = codecs.getincrementaldecoder(sys.stdin.encoding)("replace"), ""
    while True:
        if unfinished and not select.select([0], [], [], 0.1)[0]:
            unfinished = ""
        if (byte := os.read(0, 1)) in _END_OF_INPUT:
            return
        found, unfinished = presses.decode(unfinished + decoder.decode(byte))
        yield from [_CONTROLS[byte]] if byte in _CONTROLS else found
