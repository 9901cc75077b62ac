"""The curses window: it opens the terminal, paints canvases and reads keys."""

from __future__ import annotations

import locale
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from math import inf

from blackjack import keys
from blackjack.draw.canvas import Canvas, Ink, Size
from blackjack.draw.themes import BASIC, BOLD_INKS, Art, Colour, Palette, art_for, palette
from blackjack.errors import NoScreen, Quit
from blackjack.keys import Click

try:
    import curses
except ImportError as error:
    _CURE = "On Windows, 'python -m pip install windows-curses' gets you the full table"
    if sys.version_info >= (3, 15) or "ARM64" in sys.version or "free-threading" in sys.version:  # it has no wheel
        _CURE = "On Windows, use blackjack.exe for the full table, or Python 3.14 for x64 with windows-curses"
    raise NoScreen(f"this Python has no curses.\n{_CURE}") from error


if sys.platform == "win32":
    from blackjack.terminal.keyboard_windows import WindowsKeyboard as Keyboard
else:
    from blackjack.terminal.keyboard_posix import PosixKeyboard as Keyboard

# For an unknown TERM. The first asks least of a terminal while still giving colour and a second screen.
_FALLBACK_TERMS = ("screen-256color", "xterm-256color", "xterm", "linux", "vt100")

Draw = Callable[[Size], Canvas]


class Terminal:
    """The open curses screen. ``art`` says which characters beyond ASCII it can draw."""

    def __init__(self, window: curses.window, keyboard: Keyboard, art: Art, color: bool) -> None:
        self.art = art
        self.wake = keyboard.wake
        self._window, self._keyboard = window, keyboard
        self._color = color and curses.has_colors()
        self._styles: dict[Ink, int] = {}
        self._colour_scheme: tuple[str, bool] | None = None  # the theme, and whether the deck has four colours
        self._mouse = False
        self._clicks = ClickFilter()
        self._draw: Draw = Canvas
        self._canvas = Canvas(Size(0, 0))  # what is on the screen
        self._corner = (0, 0)  # where the canvas's top left cell is in the window

    @property
    def size(self) -> Size:
        height, width = self._window.getmaxyx()
        return Size(width, height)

    def set_up(self, theme: str, four_colours: bool, mouse: bool) -> None:
        if self._colour_scheme is None or mouse != self._mouse:
            self._mouse = mouse
            self._keyboard.listen(mouse)
        if self._colour_scheme != (theme, four_colours):
            self._colour_scheme = theme, four_colours
            self._styles = _attributes(palette(theme, four_colours)) if self._color else _attributes(None)
            self._window.bkgd(" ", self._styles[Ink.PLAIN])
            self._forget_screen()

    def show(self, draw: Draw) -> None:
        """Paint a screen, centred, and paint it again whenever the window changes."""
        size, before = self.size, self._canvas
        canvas = draw(size)
        self._draw, self._canvas = draw, canvas
        left = (size.width - canvas.size.width) // 2
        top = (size.height - canvas.size.height) // 2
        self._corner = left, top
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
        """The next press, or None after the timeout. Raises Quit on a signal or a closed terminal.

        A click is returned as the press of the key that was clicked, or as CLICK if there is none in that place.
        """
        start = time.monotonic()
        self._clicks.ready_for_input(start)
        while True:
            time_left = None if timeout is None else max(start + timeout - time.monotonic(), 0)
            event = self._keyboard.read(time_left)
            if isinstance(event, Click):
                if self._mouse and self._clicks.accepts(event, time.monotonic()):
                    left, top = self._corner
                    return self._canvas.press_at(event.x - left, event.y - top) or keys.CLICK
            elif event in (keys.FOCUS_IN, keys.FOCUS_OUT):
                self._clicks.focus_changed(event == keys.FOCUS_IN, time.monotonic())
            elif event == keys.INTERRUPT:
                raise Quit
            elif event == keys.SUSPEND:
                self._keyboard.suspend()
                self._repaint()
            elif event == keys.REDRAW:
                self._repaint()
            else:
                return event

    def copy(self, text: str) -> None:
        """Ask the terminal to put text on the clipboard (OSC 52). It may ignore that, and gives no answer."""
        from binascii import b2a_base64  # not needed for the first frame

        if sys.platform != "win32" or "WT_SESSION" in os.environ:  # the old console would print the codes
            with suppress(OSError):
                os.write(1, b"\x1b]52;c;" + b2a_base64(text.encode(), newline=False) + b"\x07")

    def _repaint(self) -> None:
        self._keyboard.reclaim()
        self._keyboard.listen(self._mouse)
        self._forget_screen()
        self.show(self._draw)

    def _forget_screen(self) -> None:
        """Make the next ``show`` paint every cell."""
        self._canvas = Canvas(Size(0, 0))
        self._window.clearok(True)


# Opening the terminal


@contextmanager
def open_terminal(ascii_only: bool, color: bool) -> Iterator[Terminal]:
    """Take over the terminal, and give it back as it was. Raises NoScreen if curses cannot work here."""
    old_font = sys.platform == "win32" or os.environ.get("TERM") == "linux"
    has_unicode = _set_locale()
    art = art_for(has_unicode and not ascii_only, old_font)
    for name in ("LINES", "COLUMNS"):  # exported, they would freeze the size
        os.environ.pop(name, None)
    if sys.platform != "win32":
        _find_terminfo()
    with ExitStack() as stack:
        keyboard = stack.enter_context(Keyboard())  # first, so that no signal finds the terminal half set up
        try:
            window = curses.initscr()
            stack.callback(keyboard.release)
            curses.noecho()
            curses.cbreak()
        except curses.error as error:
            raise NoScreen(f"curses could not start ({error})") from error
        keyboard.attach(window)
        curses.def_prog_mode()
        with suppress(curses.error):
            curses.curs_set(0)
        yield Terminal(window, keyboard, art, color)


def _set_locale() -> bool:
    """Set the locale for curses, and say whether it can draw beyond ASCII."""
    if sys.platform == "win32":
        return True
    everything, ctype, language = (os.environ.get(name, "") for name in ("LC_ALL", "LC_CTYPE", "LANG"))
    if sys.flags.utf8_mode and ctype == "C.UTF-8" and language:
        ctype = ""  # Python's own stand-in for a C or missing locale, which says nothing of the terminal
    asked = everything or ctype or language
    candidates = [asked]
    if "utf" in asked.lower():  # if that locale is not installed, any other with UTF-8 will do
        candidates += ["C.UTF-8", "en_US.UTF-8"]
    for name in candidates:
        with suppress(locale.Error):
            locale.setlocale(locale.LC_CTYPE, name)
            return locale.nl_langinfo(locale.CODESET).upper() == "UTF-8"
    return False


def _find_terminfo() -> None:
    """Settle on a TERM before initscr, which would end the process on a bad one."""
    if bundle := getattr(sys, "_MEIPASS", ""):  # the folder into which the executable has unpacked itself
        folders = ["/etc/terminfo", "/lib/terminfo", "/usr/share/terminfo", os.path.join(bundle, "terminfo")]
        os.environ["TERMINFO_DIRS"] = ":".join(filter(None, [os.environ.get("TERMINFO_DIRS"), *folders]))
    asked = os.environ.get("TERM", "")
    candidates = [asked, *_FALLBACK_TERMS] if asked else [*_FALLBACK_TERMS]
    # Before 6.1, as on macOS, ncurses garbles a run of box characters if terminfo offers to repeat one.
    old_ncurses = getattr(curses, "ncurses_version", (0, 0))[:2] < (6, 1)
    if old_ncurses and not asked.startswith(("vt", "linux", "screen")):
        candidates.insert(0, _FALLBACK_TERMS[0])
    for term in candidates:
        try:
            curses.setupterm(term, sys.stdout.fileno())
        except curses.error:
            continue
        if not curses.tigetstr("cup"):
            raise NoScreen(f"the terminal {term!r} cannot move its cursor")
        os.environ["TERM"] = term
        return
    raise NoScreen("no terminfo database was found")


# A palette as curses attributes, for 256, 16 or 8 colours, or none


def _attributes(palette: Palette | None) -> dict[Ink, int]:
    """The curses attributes of each ink: in colour if there is a palette and the terminal can show it."""
    if palette is not None:
        try:
            return _coloured(palette)
        except (curses.error, ValueError):  # too few pairs
            pass
    attributes = {ink: curses.A_BOLD if ink in BOLD_INKS else 0 for ink in Ink}
    attributes[Ink.LIT] = curses.A_REVERSE
    return attributes


def _coloured(palette: Palette) -> dict[Ink, int]:
    """No colour is ever redefined, so the terminal has its own again when the game ends."""
    curses.start_color()
    if palette[Ink.PLAIN].ground is None:
        curses.use_default_colors()
    colours = _usable_colours()
    attributes = {}
    for pair, (ink, style) in enumerate(palette.items(), 1):
        curses.init_pair(pair, _colour_number(style.colour, colours), _colour_number(style.ground, colours))
        bold = style.bold
        if colours < 16 and style.ground is not None:  # with 8 colours, bold is the only way to a bright one
            bold = style.colour is not None and style.colour.basic.isupper()
        attributes[ink] = curses.color_pair(pair)
        if bold:
            attributes[ink] |= curses.A_BOLD
        if style.reverse:
            attributes[ink] |= curses.A_REVERSE
    return attributes


def _usable_colours() -> int:
    if curses.COLORS >= 1 << 24:  # such a terminal reads any number above 7 as amounts of red, green and blue
        return 8
    return min(curses.COLORS, 16) if sys.platform == "win32" else curses.COLORS


def _colour_number(colour: Colour | None, colours: int) -> int:
    if colour is None:
        return -1  # the terminal's own colour
    if colours >= 256 and colour.of_256 is not None:
        return colour.of_256
    number: int = getattr(curses, f"COLOR_{BASIC[colour.basic.lower()]}")  # Windows has its own numbers
    return number + 8 if colours >= 16 and colour.basic.isupper() else number


# Telling the clicks that were meant for the game from those that were not

_DOUBLE_CLICK_SECONDS = 0.4
_DOUBLE_CLICK_CELLS = 1  # how far the pointer may slip between the two clicks
_FOCUS_CLICK_SECONDS = 0.25  # between the report of the focus and the report of the click that brought it


class ClickFilter:
    """A filter that refuses the second half of a double click, and the click that brings the window into focus."""

    def __init__(self) -> None:
        self._last_click = Click(0, 0)
        self._last_click_time = -inf
        self._acting_on_click = False
        self._focused = True
        self._focus_time = -inf

    def focus_changed(self, focused: bool, now: float) -> None:
        self._focused, self._focus_time = focused, now

    def ready_for_input(self, now: float) -> None:
        """The time spent acting on a click does not count, or a slow deal would make two clicks of a double click."""
        if self._acting_on_click:
            self._acting_on_click = False
            self._last_click_time = now

    def accepts(self, click: Click, now: float) -> bool:
        distance = max(abs(click.x - self._last_click.x), abs(click.y - self._last_click.y))
        is_double = distance <= _DOUBLE_CLICK_CELLS and now - self._last_click_time <= _DOUBLE_CLICK_SECONDS
        # The click may be reported before the focus or after it.
        brings_focus = not self._focused or now - self._focus_time <= _FOCUS_CLICK_SECONDS
        self._last_click, self._last_click_time = click, now
        self._focused = True  # even if the terminal never says so
        self._acting_on_click = not (is_double or brings_focus)
        return self._acting_on_click
