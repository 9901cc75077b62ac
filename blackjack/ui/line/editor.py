"""Read a line from a terminal with working arrow keys, which the terminal's own line editing does not have."""

from __future__ import annotations

import os
import signal
import sys
import termios
from contextlib import closing, suppress
from typing import NamedTuple

from blackjack.ui import presses
from blackjack.ui.draw.canvas import width
from blackjack.ui.terminal import job_control, reader
from blackjack.ui.terminal.decoder import Decoder

assert sys.platform != "win32"

_LONGEST_LINE = 200
_ERASE_TO_START = "erase to start"
_CONTROLS = presses.CONTROLS | {
    "\x01": presses.HOME,  # Ctrl-A
    "\x05": presses.END,  # Ctrl-E
    "\x15": _ERASE_TO_START,  # Ctrl-U
    "\0": presses.INTERRUPT,  # a Ctrl-D that was typed before the prompt arrives as this
}
_SIGNALS: dict[int, str] = {signal.SIGCONT: presses.REDRAW, signal.SIGTSTP: presses.SUSPEND}
_LOCAL_FLAGS, _CONTROL_CHARACTERS = 3, 6  # places in the list that tcgetattr returns


class _Line(NamedTuple):
    """The text on each side of the cursor."""

    before: str = ""
    after: str = ""


def read_line(prompt: str) -> str:
    """The line with its newline, or an empty string at the end of input."""
    job_control.wait_for_foreground()
    usual_settings = termios.tcgetattr(0)
    decoder = Decoder(sys.stdin.encoding, _CONTROLS, report_escape=False)
    line = _Line()
    # One byte is read at a time, so that lines typed ahead are left for their own prompts.
    with closing(reader.Reader(decoder, _SIGNALS, bytes_per_read=1)) as keyboard:
        to_left_edge = ""
        while True:  # once, and again after each stop
            try:
                _stop_buffering_keys()
                print(to_left_edge + prompt + _screen_update(_Line(), line), end="", flush=True)
                line, last_press = _edit(line, keyboard)
            finally:
                if not job_control.in_background():
                    with job_control.tidying_up(), suppress(termios.error):
                        termios.tcsetattr(0, termios.TCSANOW, usual_settings)
            if last_press == presses.ENTER:
                print(line.after)
                return line.before + line.after + "\n"
            if last_press == presses.INTERRUPT:
                return ""
            if last_press == presses.SUSPEND and not job_control.in_background():
                job_control.stop()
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


def _edit(line: _Line, keyboard: reader.Reader) -> tuple[_Line, str]:
    """Edit until a press that is not for editing. Returns the line and that press."""
    while True:
        press = keyboard.read(timeout=None)
        if not isinstance(press, str):
            continue
        if press in (presses.ENTER, presses.INTERRUPT, presses.SUSPEND, presses.REDRAW):
            return line, press
        edited = _edited(line, press)
        print(_screen_update(line, edited), end="", flush=True)
        line = edited


def _edited(line: _Line, press: str) -> _Line:
    before, after = line
    if press == presses.LEFT:
        return _Line(before[:-1], before[-1:] + after)
    if press == presses.RIGHT:
        return _Line(before + after[:1], after[1:])
    if press == presses.HOME:
        return _Line("", before + after)
    if press == presses.END:
        return _Line(before + after, "")
    if press == presses.BACKSPACE:
        return _Line(before[:-1], after)
    if press == presses.DELETE:
        return _Line(before, after[1:])
    if press == _ERASE_TO_START:
        return _Line("", after)
    if len(press) == 1 and len(before + after) < _LONGEST_LINE:
        return _Line(before + press, after)
    return line


def _screen_update(old: _Line, new: _Line) -> str:
    """The output that changes the old line into the new one on the screen.

    Only what has changed is written again, or a screen reader would say the whole line at every key.
    """
    unchanged = min(len(old.before), len(new.before))  # after any one edit, the shorter is the start of the longer
    blanks = " " * max(width(old.before + old.after) - width(new.before + new.after), 0)
    tail = new.after + blanks
    return "\b" * width(old.before[unchanged:]) + new.before[unchanged:] + tail + "\b" * width(tail)
