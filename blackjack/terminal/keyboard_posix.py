"""The keyboard under curses on Linux and macOS: the terminal's modes, and handing it to the shell and back."""

from __future__ import annotations

import curses
import os
import signal
import sys
import termios
from contextlib import suppress

from blackjack import keys
from blackjack.terminal import reader
from blackjack.terminal.decoder import Decoder

assert sys.platform != "win32"

_SIGNALS: dict[int, str] = {
    signal.SIGINT: keys.INTERRUPT,
    signal.SIGTERM: keys.INTERRUPT,
    signal.SIGHUP: keys.INTERRUPT,
    signal.SIGQUIT: keys.INTERRUPT,
    signal.SIGWINCH: keys.REDRAW,
    signal.SIGCONT: keys.REDRAW,
    signal.SIGTSTP: keys.SUSPEND,
}
_MARK_PASTES = 2004
_REPORT_CLICKS, _REPORT_FOCUS, _CLICKS_AT_ANY_WIDTH = 1000, 1004, 1006


class PosixKeyboard:
    """The keyboard of an open curses screen. ``keyboard_windows`` has a class with the same methods."""

    def __enter__(self) -> PosixKeyboard:
        reader.wait_for_foreground()  # the game may have been started with `&`
        self._reader = reader.Reader(Decoder(), _SIGNALS)
        self._modes: set[int] = set()
        self.read, self.wake = self._reader.read, self._reader.wake
        return self

    def __exit__(self, *error: object) -> None:
        # The reader stays open: a worker may yet wake it, and the executable gets each Ctrl-C twice, perhaps this late.
        signal.set_wakeup_fd(-1)
        signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        if not reader.in_background():
            with suppress(termios.error):
                termios.tcflush(0, termios.TCIFLUSH)  # keys meant for the table must not reach the shell

    def attach(self, window: curses.window) -> None:
        with suppress(termios.error):
            input_flags, *others, control_characters = termios.tcgetattr(0)
            input_flags &= ~termios.IXON  # Ctrl-S would freeze the screen, and S is our key
            # Ctrl-Z arrives as a key, so the screen is restored before the executable's launcher stops.
            control_characters[termios.VSUSP] = os.fpathconf(0, "PC_VDISABLE")
            termios.tcsetattr(0, termios.TCSANOW, [input_flags, *others, control_characters])

    def listen(self, mouse: bool) -> None:
        """Have the terminal mark pastes and, if ``mouse`` is true, report clicks and the focus."""
        mouse_modes = (_REPORT_CLICKS, _REPORT_FOCUS, _CLICKS_AT_ANY_WIDTH) if mouse else ()
        self._set_modes({_MARK_PASTES, *mouse_modes})

    def release(self) -> None:
        """Give the terminal back to the shell, unless that has been done."""
        if not curses.isendwin():
            with reader.tidying_up(), suppress(curses.error):
                self._set_modes(set())
                curses.endwin()

    def suspend(self) -> None:
        shell_has_taken_over = reader.in_background()  # the same signal has stopped the executable's launcher
        self.release()
        self._reader.drop_unread()  # what was typed after Ctrl-Z was meant for the shell
        if not shell_has_taken_over:
            reader.stop()

    def reclaim(self) -> None:
        """Make the terminal ready for a repaint, after a stop or a resize. Raises Quit if the game was killed."""
        if reader.in_background():
            self.release()  # SIGSTOP gave no chance to do this
        self._reader.wait_for_foreground()
        with suppress(curses.error, OSError):
            curses.reset_prog_mode()  # a shell puts its own settings back whenever a job stops
            width, height = os.get_terminal_size()
            if width and height:
                curses.resizeterm(height, width)

    def _set_modes(self, wanted: set[int]) -> None:
        switches = [f"\x1b[?{mode}{'h' if mode in wanted else 'l'}" for mode in sorted(wanted | self._modes)]
        self._modes = wanted
        with suppress(OSError):
            os.write(1, "".join(switches).encode())
