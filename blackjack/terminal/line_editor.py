"""The line editor, which gives line mode the arrow keys that a terminal's own line editing does not have."""

from __future__ import annotations

import os
import signal
import sys
import termios
from contextlib import closing, suppress
from typing import NamedTuple

from blackjack import keys
from blackjack.draw.canvas import width
from blackjack.terminal import reader
from blackjack.terminal.decoder import Decoder

assert sys.platform != "win32"

_LONGEST_LINE = 200
_ERASE_TO_START = "erase to start"
_CONTROLS = keys.CONTROLS | {
    "\x01": keys.HOME,  # Ctrl-A
    "\x05": keys.END,  # Ctrl-E
    "\x15": _ERASE_TO_START,  # Ctrl-U
    "\0": keys.INTERRUPT,  # a Ctrl-D that was typed before the prompt arrives as this
}
_SIGNALS: dict[int, str] = {signal.SIGCONT: keys.REDRAW, signal.SIGTSTP: keys.SUSPEND}
_LOCAL_FLAGS, _CONTROL_CHARACTERS = 3, 6  # indexes in the list that tcgetattr returns


class _Draft(NamedTuple):
    """The line that is being typed, as the text on each side of the cursor."""

    before: str = ""
    after: str = ""


def read_line(prompt: str) -> str:
    """The line with its newline, or an empty string at the end of input."""
    reader.wait_for_foreground()
    usual_settings = termios.tcgetattr(0)
    decoder = Decoder(sys.stdin.encoding, _CONTROLS, report_escape=False)
    line = _Draft()
    # One byte is read at a time, so that lines typed ahead are left for their own prompts.
    with closing(reader.Reader(decoder, _SIGNALS, bytes_per_read=1)) as keyboard:
        to_left_edge = ""
        while True:  # once, and again after each stop
            try:
                _stop_buffering_keys()
                print(to_left_edge + prompt + _screen_update(_Draft(), line), end="", flush=True)
                line, last_press = _edit(line, keyboard)
            finally:
                if not reader.in_background():
                    with reader.tidying_up(), suppress(termios.error):
                        termios.tcsetattr(0, termios.TCSANOW, usual_settings)
            if last_press == keys.ENTER:
                print(line.after)
                return line.before + line.after + "\n"
            if last_press == keys.INTERRUPT:
                return ""
            if last_press == keys.SUSPEND and not reader.in_background():
                reader.stop()
            keyboard.wait_for_foreground()
            to_left_edge = "\r"


def _stop_buffering_keys() -> None:
    """Have the terminal pass on each key at once, Ctrl-Z included, without showing it."""
    settings = termios.tcgetattr(0)
    settings[_LOCAL_FLAGS] &= ~(termios.ICANON | termios.ECHO)
    characters = settings[_CONTROL_CHARACTERS]
    characters[termios.VMIN], characters[termios.VTIME] = 1, 0
    characters[termios.VSUSP] = os.fpathconf(0, "PC_VDISABLE")
    termios.tcsetattr(0, termios.TCSANOW, settings)


def _edit(line: _Draft, keyboard: reader.Reader) -> tuple[_Draft, str]:
    """Edit until a press that is not for editing. Returns the line and that press."""
    while True:
        press = keyboard.read(timeout=None)
        if not isinstance(press, str):
            continue
        if press in (keys.ENTER, keys.INTERRUPT, keys.SUSPEND, keys.REDRAW):
            return line, press
        edited = _edited(line, press)
        print(_screen_update(line, edited), end="", flush=True)
        line = edited


def _edited(line: _Draft, press: str) -> _Draft:
    before, after = line
    if press == keys.LEFT:
        return _Draft(before[:-1], before[-1:] + after)
    if press == keys.RIGHT:
        return _Draft(before + after[:1], after[1:])
    if press == keys.HOME:
        return _Draft("", before + after)
    if press == keys.END:
        return _Draft(before + after, "")
    if press == keys.BACKSPACE:
        return _Draft(before[:-1], after)
    if press == keys.DELETE:
        return _Draft(before, after[1:])
    if press == _ERASE_TO_START:
        return _Draft("", after)
    if len(press) == 1 and len(before + after) < _LONGEST_LINE:
        return _Draft(before + press, after)
    return line


def _screen_update(old: _Draft, new: _Draft) -> str:
    """The output that changes the old line into the new one on the screen.

    Only what has changed is written again, or a screen reader would say the whole line at every key.
    """
    unchanged = min(len(old.before), len(new.before))  # after any one edit, the shorter is the start of the longer
    blanks = " " * max(width(old.before + old.after) - width(new.before + new.after), 0)
    tail = new.after + blanks
    return "\b" * width(old.before[unchanged:]) + new.before[unchanged:] + tail + "\b" * width(tail)
