"""The one module that touches curses: it opens the terminal, paints canvases and reads keys."""

from __future__ import annotations

import locale
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress

from blackjack.errors import NoScreen, Quit
from blackjack.ui.draw.canvas import Canvas, Ink, Size, to_ascii
from blackjack.ui.terminal import presses

try:
    import curses
except ImportError as error:
    raise NoScreen("this Python has no curses; on Windows, pip install windows-curses") from error

if sys.platform == "win32":
    from blackjack.ui.terminal.keyboard_windows import Keyboard
else:
    from blackjack.ui.terminal.keyboard_posix import Keyboard

# For an unknown TERM. The first asks least of a terminal while still giving colour and a second screen.
FALLBACK_TERMS = ("screen-256color", "xterm-256color", "xterm", "linux", "vt100")

Draw = Callable[[Size], Canvas]


class Terminal:
    def __init__(self, window: curses.window, keyboard: Keyboard, unicode: bool, color: bool) -> None:
        self._window = window
        self._keyboard = keyboard
        self._unicode = unicode
        self._styles = _styles(color and curses.has_colors())
        self._draw: Draw = Canvas
        window.bkgd(" ", self._styles[Ink.PLAIN])
        self.wake = keyboard.wake

    @property
    def size(self) -> Size:
        height, width = self._window.getmaxyx()
        return Size(width, height)

    def show(self, draw: Draw) -> None:
        """Paint a screen, centred, and paint it again whenever the window changes."""
        self._draw = draw
        size = self.size
        canvas = draw(size)
        left, top = (size.width - canvas.size.width) // 2, (size.height - canvas.size.height) // 2
        self._window.erase()
        for x, y, text, ink in canvas.runs():
            try:  # noqa: SIM105 - this runs hundreds of times a frame
                self._window.addstr(top + y, left + x, text if self._unicode else to_ascii(text), self._styles[ink])
            except (curses.error, UnicodeError):  # the last cell, or a window that shrank meanwhile
                pass
        with suppress(curses.error):
            self._window.refresh()

    def key(self, timeout: float | None = None) -> str | None:
        """The next key; None after the timeout or a ``wake``. Raises Quit on a signal or a closed terminal."""
        while True:
            key = self._keyboard.read(timeout)
            if key == presses.INTERRUPT:
                raise Quit
            if key == presses.SUSPEND:
                with suppress(curses.error):
                    curses.endwin()
                self._keyboard.suspend()
            elif key != presses.REDRAW:
                return key
            with suppress(curses.error, OSError):
                if sys.platform == "win32":
                    curses.resize_term(0, 0)
                else:
                    width, height = os.get_terminal_size()
                    if width and height:
                        curses.resizeterm(height, width)
            self._window.clearok(True)
            self.show(self._draw)


@contextmanager
def open_terminal(ascii_only: bool, color: bool) -> Iterator[Terminal]:
    """Take over the terminal, and give it back as it was. Raises NoScreen if curses cannot work here."""
    unicode = _speaks_unicode() and not ascii_only
    for name in ("LINES", "COLUMNS"):  # exported, they would freeze the size
        os.environ.pop(name, None)
    if sys.platform != "win32":
        _find_terminfo()
    with ExitStack() as stack:
        keyboard = stack.enter_context(Keyboard())  # first, so that no signal finds the terminal half set up
        try:
            window = curses.initscr()
            stack.callback(_close)
            curses.noecho()
            curses.cbreak()
        except curses.error as error:
            raise NoScreen(f"curses could not start ({error})") from error
        keyboard.attach(window)
        curses.def_prog_mode()
        with suppress(curses.error):
            curses.curs_set(0)
        yield Terminal(window, keyboard, unicode, color)


def _close() -> None:
    with suppress(curses.error):
        curses.endwin()


def _speaks_unicode() -> bool:
    """Set the locale for curses, and say whether it can draw beyond ASCII."""
    if sys.platform == "win32":
        return True
    everything, ctype, language = (os.environ.get(name, "") for name in ("LC_ALL", "LC_CTYPE", "LANG"))
    if sys.flags.utf8_mode and ctype == "C.UTF-8" and language:
        ctype = ""  # Python's own stand-in for a C or missing locale, which says nothing of the terminal
    asked = everything or ctype or language
    for name in (asked, "C.UTF-8", "en_US.UTF-8") if "utf" in asked.lower() else (asked,):
        with suppress(locale.Error):
            locale.setlocale(locale.LC_CTYPE, name)
            return locale.nl_langinfo(locale.CODESET).upper() == "UTF-8"
    return False


def _find_terminfo() -> None:
    """Settle on a TERM before initscr, which would end the process on a bad one."""
    if bundle := getattr(sys, "_MEIPASS", ""):
        folders = ["/etc/terminfo", "/lib/terminfo", "/usr/share/terminfo", os.path.join(bundle, "terminfo")]
        os.environ["TERMINFO_DIRS"] = ":".join(filter(None, [os.environ.get("TERMINFO_DIRS"), *folders]))
    asked = os.environ.get("TERM", "")
    # Before 6.1, as on macOS, ncurses garbles a run of box characters if terminfo offers to repeat one.
    old = getattr(curses, "ncurses_version", (0, 0))[:2] < (6, 1) and not asked.startswith(("vt", "linux", "screen"))
    for term in filter(None, (FALLBACK_TERMS[0] if old else "", asked, *FALLBACK_TERMS)):
        try:
            curses.setupterm(term, sys.stdout.fileno())
        except curses.error:
            continue
        if not curses.tigetstr("cup"):
            raise NoScreen(f"the terminal {term!r} cannot move its cursor")
        os.environ["TERM"] = term
        return
    raise NoScreen("no terminfo database was found")


def _styles(color: bool) -> dict[Ink, int]:
    bold = curses.A_BOLD
    if not color:
        strong = (Ink.BRIGHT, Ink.TITLE, Ink.MONEY, Ink.GOOD, Ink.BAD)
        return dict.fromkeys(Ink, 0) | dict.fromkeys(strong, bold) | {Ink.LIT: curses.A_REVERSE}
    curses.start_color()
    black, white, red = curses.COLOR_BLACK, curses.COLOR_WHITE, curses.COLOR_RED
    cyan, green, yellow = curses.COLOR_CYAN, curses.COLOR_GREEN, curses.COLOR_YELLOW
    # Every ink names its ground, so a light terminal gets the same table. Of 256 colours the fixed ones are
    # used, since a theme may redefine the first 16. Each row: the ink of 8 colours, of 256, and its weight.
    rich = 256 <= curses.COLORS < 1 << 24 and sys.platform != "win32"
    ground, paper = (16, 231) if rich else (black, white)
    table = {
        Ink.PLAIN: (white, 251, ground, 0),
        Ink.BRIGHT: (white, 231, ground, bold),
        Ink.DIM: (white, 244, ground, 0 if rich else curses.A_DIM),
        Ink.FRAME: (cyan, 44, ground, 0),
        Ink.TITLE: (cyan, 123, ground, bold),
        Ink.FELT: (green, 35, ground, 0),
        Ink.MONEY: (yellow, 227, ground, bold),
        Ink.GOOD: (green, 83, ground, bold),
        Ink.BAD: (red, 203, ground, bold),
        Ink.VOICE: (curses.COLOR_MAGENTA, 183, ground, 0 if rich else bold),
        Ink.LIT: (black, 16, 227 if rich else cyan, 0),
        Ink.CARD: (black, 16, paper, 0),
        Ink.CARD_RED: (red, 160, paper, 0),
        Ink.CARD_BACK: (curses.COLOR_BLUE, 20, paper, 0),
    }
    styles = {}
    try:
        for pair, (ink, (of_8, of_256, back, weight)) in enumerate(table.items(), 1):
            curses.init_pair(pair, of_256 if rich else of_8, back)
            styles[ink] = curses.color_pair(pair) | weight
    except (curses.error, ValueError):  # too few pairs
        return _styles(color=False)
    return styles
