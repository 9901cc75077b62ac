"""The game on a real pty, seen through a terminal emulator. BLACKJACK_COMMAND names an executable to test instead."""

import os
import re
import sys
import termios
import time
from pathlib import Path

import pexpect
import pyte

ROOT = Path(__file__).parent.parent
COMMAND = (
    [os.environ["BLACKJACK_COMMAND"]] if "BLACKJACK_COMMAND" in os.environ else [sys.executable, "-m", "blackjack"]
)
PATIENCE = int(os.environ.get("BLACKJACK_PATIENCE", 30))  # seconds
DOUBLE_CLICK = 0.45  # seconds after which a click on the same spot counts again


def _report(x, y):
    """The left button goes down and comes up."""
    return f"\x1b[<0;{x + 1};{y + 1}M\x1b[<0;{x + 1};{y + 1}m"


class Game:
    def __init__(self, argv, size=(80, 24), env=None, command=COMMAND):
        # TERM=linux is the one that pyte draws faithfully.
        chosen = {"TERM": "linux", "LANG": "C.UTF-8", "LC_ALL": None, "LC_CTYPE": None, "PYTHONPATH": str(ROOT)}
        full = {name: value for name, value in (os.environ | chosen | (env or {})).items() if value is not None}
        self.screen = pyte.Screen(*size)
        self.stream = pyte.ByteStream(self.screen)
        self.raw = b""
        self.last_click = (-9, -9)
        self.child = pexpect.spawn(command[0], [*command[1:], *map(str, argv)], env=full, dimensions=size[::-1])
        self.child.delaybeforesend = None

    @property
    def text(self):
        rows = (self.screen.buffer[y] for y in range(self.screen.lines))
        return "\n".join("".join(row[x].data for x in range(self.screen.columns)) for row in rows)

    def _read(self, timeout):
        try:
            data = self.child.read_nonblocking(65536, timeout)
        except pexpect.TIMEOUT:
            return False
        self.raw += data
        self.stream.feed(data)
        return True

    def until(self, condition, what):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, f"never saw {what}:\n{self.text}"
            try:
                while self._read(0.02):
                    if condition():
                        break
            except pexpect.EOF:
                assert condition(), f"the game ended before {what}:\n{self.text}"
        return self

    def see(self, *texts):
        return self.until(lambda: all(text in self.text for text in texts), texts)

    def gone(self, text):
        return self.until(lambda: text not in self.text, f"the end of {text!r}")

    def press(self, keys):
        self.child.send(keys)
        return self

    def mouse_report(self, text):
        """What a click sends, on the first letter of the last place where the text stands."""
        return _report(*self._find(text))

    def click(self, text):
        """Click on the text, after a pause if this would otherwise be a double click."""
        x, y = self._find(text)
        if abs(x - self.last_click[0]) <= 1 and abs(y - self.last_click[1]) <= 1:
            time.sleep(DOUBLE_CLICK)
        self.last_click = x, y
        return self.press(_report(x, y))

    def _find(self, text):
        """It looks at a fresh repaint, as a frame that is half read still has rows of the one before."""
        rows = self.see(text).wait_until_idle().see(text).text.splitlines()
        y, row = [(y, row) for y, row in enumerate(rows) if text in row][-1]
        return row.index(text), y

    def wait_until_idle(self):
        """Ctrl-L is answered with a repaint only once the game has acted on everything before it."""
        start = len(self.raw)
        self.press("\x0c").until(lambda: b"\x1b[H\x1b[J" in self.raw[start:], "a cleared screen")
        return self.until(lambda: self.text.splitlines()[-1].strip(), "a repaint down to the last row")

    @property
    def modes_on(self):
        """Which of the terminal's modes for the mouse, the focus and pastes are on."""
        switched = dict(re.findall(rb"\x1b\[\?(1000|1004|1006|2004)([hl])", self.raw))
        return {int(mode) for mode, state in switched.items() if state == b"h"}

    def resize(self, width, height):
        self.screen.resize(height, width)
        self.child.setwinsize(height, width)
        return self

    def ends(self):
        """Wait for a clean end: status 0, no traceback, and the terminal as a shell needs it."""
        try:
            while self._read(PATIENCE):
                pass
            raise AssertionError(f"the game did not end:\n{self.text}")
        except pexpect.EOF:
            pass
        assert b"Traceback" not in self.raw, self.raw[-2000:]
        assert not self.modes_on
        if sys.platform == "linux":
            input_modes, _, _, local_modes, *_ = termios.tcgetattr(self.child.child_fd)
            assert local_modes & termios.ECHO and local_modes & termios.ICANON and input_modes & termios.IXON
        self.child.wait()
        assert self.child.exitstatus == 0
        return self

    def close(self):
        self.child.close(force=True)
