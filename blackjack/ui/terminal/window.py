"""The curses window: it opens the terminal, paints canvases and reads keys."""

from __future__ import annotations

import locale
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress

from blackjack.errors import NoScreen, Quit
from blackjack.ui.draw.art import Art, art_for
from blackjack.ui.draw.canvas import Canvas, Ink, Size
from blackjack.ui.draw.themes import palette
from blackjack.ui.terminal import presses

try:
    import curses
except ImportError as error:
    raise NoScreen("this Python has no curses; on Windows, pip install windows-curses") from error

from blackjack.ui.terminal.styles import styles

if sys.platform == "win32":
    from blackjack.ui.terminal.keyboard_windows import Keyboard
else:
    from blackjack.ui.terminal.keyboard_posix import Keyboard

# For an unknown TERM. The first asks least of a terminal while still giving colour and a second screen.
FALLBACK_TERMS = ("screen-256color", "xterm-256color", "xterm", "linux", "vt100")

Draw = Callable[[Size], Canvas]


class Terminal:
    """``art`` is how much beyond ASCII it can draw."""

    def __init__(self, window: curses.window, keyboard: Keyboard, art: Art, color: bool) -> None:
        self.art = art
        self.wake = keyboard.wake
        self._window, self._keyboard = window, keyboard
        self._color = color and curses.has_colors()
        self._styles: dict[Ink, int] = {}
        self._look: tuple[str, bool] | None = None
        self._mouse = False
        self._draw: Draw = Canvas
        self._canvas = Canvas(Size(0, 0))  # what is on the screen
        self._corner = (0, 0)

    @property
    def size(self) -> Size:
        height, width = self._window.getmaxyx()
        return Size(width, height)

    def set_up(self, theme: str, four_colours: bool, mouse: bool) -> None:
        if self._look is None or mouse != self._mouse:
            self._mouse = mouse
            self._keyboard.listen(pastes=True, mouse=mouse)
        if self._look != (theme, four_colours):
            self._look = theme, four_colours
            self._styles = styles(palette(theme, four_colours)) if self._color else styles(None)
            self._window.bkgd(" ", self._styles[Ink.PLAIN])
            self._start_over()

    def show(self, draw: Draw) -> None:
        """Paint a screen, centred, and paint it again whenever the window changes."""
        size, before = self.size, self._canvas
        canvas = draw(size)
        self._draw, self._canvas = draw, canvas
        left, top = self._corner = (size.width - canvas.size.width) // 2, (size.height - canvas.size.height) // 2
        if canvas.size != before.size:
            self._window.erase()
        for x, y, text, ink in canvas.runs(unless_in=before):
            try:  # noqa: SIM105 - this runs hundreds of times a frame
                self._window.addstr(top + y, left + x, self.art.spell(text), self._styles[ink])
            except (curses.error, UnicodeError):  # the last cell, or a window that shrank meanwhile
                pass
        with suppress(curses.error):
            self._window.refresh()

    def key(self, timeout: float | None = None) -> str | None:
        """The next press; None after the timeout. Raises Quit on a signal or a closed terminal.

        A click comes as the press that its place on the screen stands for, or as a bare CLICK.
        """
        while True:
            press = self._keyboard.read(timeout)
            if press == presses.INTERRUPT:
                raise Quit
            if press and press.startswith(presses.CLICK):
                x, y = map(int, press.split()[1:])
                if self._mouse:
                    return self._canvas.press_at(x - self._corner[0], y - self._corner[1]) or presses.CLICK
                continue
            if press == presses.SUSPEND:
                _close(self._keyboard)
                self._keyboard.suspend()
            elif press != presses.REDRAW:
                return press
            with suppress(curses.error, OSError):
                if sys.platform == "win32":
                    curses.resize_term(0, 0)
                else:
                    width, height = os.get_terminal_size()
                    if width and height:
                        curses.resizeterm(height, width)
            self._keyboard.listen(pastes=True, mouse=self._mouse)
            self._start_over()
            self.show(self._draw)

    def _start_over(self) -> None:
        self._canvas = Canvas(Size(0, 0))
        self._window.clearok(True)


@contextmanager
def open_terminal(ascii_only: bool, color: bool) -> Iterator[Terminal]:
    """Take over the terminal, and give it back as it was. Raises NoScreen if curses cannot work here."""
    old_font = sys.platform == "win32" or os.environ.get("TERM") == "linux"
    art = art_for(_speaks_unicode() and not ascii_only, old_font)
    for name in ("LINES", "COLUMNS"):  # exported, they would freeze the size
        os.environ.pop(name, None)
    if sys.platform != "win32":
        _find_terminfo()
    with ExitStack() as stack:
        keyboard = stack.enter_context(Keyboard())  # first, so that no signal finds the terminal half set up
        try:
            window = curses.initscr()
            stack.callback(_close, keyboard)
            curses.noecho()
            curses.cbreak()
        except curses.error as error:
            raise NoScreen(f"curses could not start ({error})") from error
        keyboard.attach(window)
        curses.def_prog_mode()
        with suppress(curses.error):
            curses.curs_set(0)
        yield Terminal(window, keyboard, art, color)


def _close(keyboard: Keyboard) -> None:
    with suppress(curses.error):
        keyboard.listen(pastes=False, mouse=False)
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
