"""A palette as curses attributes, for 256, 16 or 8 colours, or none."""

from __future__ import annotations

import curses
import sys

from blackjack.ui.draw.canvas import Ink
from blackjack.ui.draw.themes import BASIC, Colour, Palette

_STRONG = (Ink.BRIGHT, Ink.TITLE, Ink.MONEY, Ink.GOOD, Ink.BAD)


def styles(palette: Palette | None) -> dict[Ink, int]:
    if palette is not None:
        try:
            return _coloured(palette)
        except (curses.error, ValueError):  # too few pairs
            pass
    return dict.fromkeys(Ink, 0) | dict.fromkeys(_STRONG, curses.A_BOLD) | {Ink.LIT: curses.A_REVERSE}


def _coloured(palette: Palette) -> dict[Ink, int]:
    """No colour is ever redefined, so the terminal has its own again when the game ends."""
    curses.start_color()
    if palette[Ink.PLAIN].ground is None:
        curses.use_default_colors()
    colours = curses.COLORS if curses.COLORS < 1 << 24 else 8  # beyond that, a number is red, green and blue
    colours = min(colours, 16) if sys.platform == "win32" else colours
    found = {}
    for pair, (ink, style) in enumerate(palette.items(), 1):
        curses.init_pair(pair, _number(style.colour, colours), _number(style.ground, colours))
        bright = style.colour is not None and style.colour.basic.isupper()
        # Of 8 colours, bold is the only way to a bright one.
        bold = bright if colours < 16 and style.ground is not None else style.bold
        found[ink] = (
            curses.color_pair(pair) | (curses.A_BOLD if bold else 0) | (curses.A_REVERSE if style.reverse else 0)
        )
    return found


def _number(colour: Colour | None, colours: int) -> int:
    if colour is None:
        return -1
    if colours >= 256 and colour.of_256 is not None:
        return colour.of_256
    number: int = getattr(curses, f"COLOR_{BASIC[colour.basic.lower()]}")  # Windows has its own numbers
    return number + 8 if colours >= 16 and colour.basic.isupper() else number
