"""A palette as curses attributes, for 256, 16 or 8 colours, or none."""

from __future__ import annotations

import curses
import sys

from blackjack.ui.draw.canvas import Ink
from blackjack.ui.draw.themes import BASIC, Colour, Palette

_BOLD_WITHOUT_COLOUR = (Ink.BRIGHT, Ink.TITLE, Ink.MONEY, Ink.GOOD, Ink.BAD)


def styles(palette: Palette | None) -> dict[Ink, int]:
    if palette is not None:
        try:
            return _coloured(palette)
        except (curses.error, ValueError):  # too few pairs
            pass
    attributes = {ink: curses.A_BOLD if ink in _BOLD_WITHOUT_COLOUR else 0 for ink in Ink}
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
