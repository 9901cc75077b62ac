"""The look of the game and of the commands' output: each theme's colours, and the characters that can be shown."""

import os
import sys
import unicodedata
from collections.abc import Callable
from typing import NamedTuple

from blackjack.draw.canvas import ART, Ink, cells

# Colours

BASIC = {"k": "BLACK", "r": "RED", "g": "GREEN", "y": "YELLOW", "b": "BLUE", "m": "MAGENTA", "c": "CYAN", "w": "WHITE"}


class Colour(NamedTuple):
    """A colour, as terminals with few colours and with many can each show it."""

    basic: str  # the key of the nearest colour in BASIC, in upper case for its bright form
    of_256: int | None = None  # its number among 256; never one of the first 16, which a user may have redefined


class Style(NamedTuple):
    """The look of one ink in one theme."""

    colour: Colour | None  # None means the terminal's default
    ground: Colour | None  # the background
    bold: bool = False
    reverse: bool = False


Palette = dict[Ink, Style]

# Each ink's colour in the themes c128, felt, amber and terminal. "G157" means Colour("G", 157), and "-" means the
# terminal's default. The first column is the nearest match to the Commodore 128's sixteen colours. No chip is black,
# which a dark ground would hide, and the last column's chips keep to colours that show on both black and white.
_INKS = {
    Ink.PLAIN: ("w250", "w254", "y214", "-"),
    Ink.BRIGHT: ("W231", "W231", "Y222", "-"),
    Ink.DIM: ("w245", "w108", "y136", "-"),
    Ink.FRAME: ("G157", "g179", "y172", "-"),
    Ink.TITLE: ("C116", "Y229", "Y220", "-"),
    Ink.FELT: ("g71", "g114", "y172", "g"),
    Ink.RAIL: ("y137", "y130", "y94", "y"),
    Ink.MONEY: ("Y227", "Y220", "Y220", "-"),
    Ink.GOOD: ("G157", "G157", "Y222", "g"),
    Ink.BAD: ("R210", "R216", "Y208", "r"),
    Ink.VOICE: ("C147", "C195", "y214", "m"),
    Ink.CHIP_1: ("W231", "W231", "Y222", "-"),
    Ink.CHIP_5: ("R203", "R210", "y172", "r"),
    Ink.CHIP_25: ("g71", "G83", "y214", "m"),
    Ink.CHIP_100: ("C75", "C117", "y136", "-"),
    Ink.CHIP_500: ("M177", "M213", "Y208", "r"),
    Ink.CHIP_1000: ("y179", "Y214", "Y220", "m"),
    Ink.RUBY: ("R203", "R210", "y202", "r"),
    Ink.CORAL: ("R216", "R217", "y208", "r"),
    Ink.ORANGE: ("y208", "y215", "y208", "r"),
    Ink.GOLD: ("Y220", "Y220", "Y220", "-"),
    Ink.SAND: ("y180", "y223", "y179", "-"),
    Ink.LIME: ("G149", "G191", "y178", "g"),
    Ink.JADE: ("c79", "c122", "y172", "g"),
    Ink.SKY: ("C117", "C153", "y214", "B"),
    Ink.COBALT: ("B75", "C117", "y172", "B"),
    Ink.VIOLET: ("M141", "M183", "y166", "m"),
    Ink.PINK: ("M212", "M218", "y215", "m"),
    Ink.SILVER: ("w252", "w252", "y136", "-"),
}
_CARD_INKS = {
    Ink.CARD: ("k244", "k246", "y214", "-"),
    Ink.CARD_BACK: ("b62", "r124", "y136", "-"),
    Ink.SPADES: ("k16", "k16", "Y222", "-"),
    Ink.HEARTS: ("r124", "r160", "y208", "r"),
    Ink.DIAMONDS: ("b19", "b20", "y172", "b"),
    Ink.CLUBS: ("g28", "g28", "Y220", "g"),
}
_BACKGROUND = ("k237", "k22", "k16", "-")
_CARD_BACKGROUND = ("W231", "W231", "k233", "-")
_THEMES = ("c128", "felt", "amber", "terminal")
BOLD_INKS = (Ink.BRIGHT, Ink.TITLE, Ink.MONEY, Ink.GOOD, Ink.BAD)
# Each of these inks is black text on the colour of another ink.
_FILLS = {
    Ink.LIT: Ink.MONEY,
    Ink.FILL_1: Ink.CHIP_1000,
    Ink.FILL_2: Ink.CHIP_25,
    Ink.FILL_3: Ink.VOICE,
    Ink.FILL_4: Ink.BAD,
}


def _colour(code: str) -> Colour | None:
    if code == "-":
        return None
    letter, number = code[0], code[1:]
    return Colour(letter, int(number) if number else None)


def palette(theme: str, four_colours: bool = False) -> Palette:
    column = _THEMES.index(theme)
    background, card_background = _colour(_BACKGROUND[column]), _colour(_CARD_BACKGROUND[column])
    styles = {ink: Style(_colour(row[column]), background, ink in BOLD_INKS) for ink, row in _INKS.items()}
    styles |= {ink: Style(_colour(row[column]), card_background) for ink, row in _CARD_INKS.items()}
    if not four_colours:
        styles |= {Ink.DIAMONDS: styles[Ink.HEARTS], Ink.CLUBS: styles[Ink.SPADES]}
    styles |= {fill: Style(Colour("k", 16), styles[ink].colour) for fill, ink in _FILLS.items()}
    if background is None:
        styles[Ink.LIT] = Style(None, None, reverse=True)
        for fill, ground in ((Ink.FILL_1, "y"), (Ink.FILL_2, "g"), (Ink.FILL_3, "c")):
            styles[fill] = Style(Colour("k"), Colour(ground))
        # Bold makes many terminals brighten a colour, which makes it unreadable on a light background.
        styles |= {ink: styles[ink]._replace(bold=False) for ink in (Ink.GOOD, Ink.BAD)}
    return styles


def sgr(style: Style) -> str:
    """Return the style's ANSI codes for a command's output, using only the eight colours that every terminal has."""
    codes = ["1"] if style.bold else []
    for prefix, colour in (("3", style.colour), ("4", style.ground)):
        if colour:
            codes.append(prefix + str(list(BASIC).index(colour.basic.lower())))
    return ";".join(codes)


# Replacement characters, for terminals that cannot show all the boxes, blocks and suits

_TO_ASCII = str.maketrans(ART, '-|++++++++=|+++++++|#%."o][++++==*-.SHDC<>^v')
_TO_OLD_FONT = str.maketrans("╭╮╰╯▛▜▙▟▆◆◇", "┌┐└┘████▄■·")  # code page 437, which any console font has
_WIDE_LOCALES = ("ja", "zh", "ko")  # locales in which boxes and suits may be drawn two cells wide


class Art(NamedTuple):
    """The characters that a terminal can show, and the way to convert text to them."""

    spell: Callable[[str], str]  # converts text to characters that can be shown, at the same width
    plain: bool  # whether blocks and boxes are replaced by ASCII
    emoji: bool = False  # whether the font may be expected to have them


def art_for(unicode: bool, old_font: bool = False) -> Art:
    """Choose the replacements that suit the terminal and the locale."""
    if not unicode:
        return Art(to_ascii, plain=True)
    variables = ("LC_ALL",) if os.environ.get("LC_ALL") else ("LC_CTYPE", "LANG")
    if any(os.environ.get(name, "").startswith(_WIDE_LOCALES) for name in variables):
        return Art(lambda text: text.translate(_TO_ASCII), plain=True)
    if old_font:
        return Art(lambda text: text.translate(_TO_OLD_FONT), plain=False)
    return Art(str, plain=False, emoji=True)


def prints_unicode() -> bool:
    """Whether text that is printed, outside curses, may go beyond ASCII."""
    # Under LC_ALL=C Python writes UTF-8 of its own accord, whatever the terminal can show.
    return "utf" in (sys.stdout.encoding or "").lower() and os.environ.get("LC_ALL") != "C"


def prints_emoji() -> bool:
    """The Linux console has Unicode, but its fonts have no emoji."""
    return prints_unicode() and not (sys.stdout.isatty() and os.environ.get("TERM") == "linux")


def to_ascii(text: str) -> str:
    """Convert text to ASCII of the same width. Accents are dropped, and other characters become ``?``."""
    text = text.translate(_TO_ASCII)
    if text.isascii():
        return text
    unaccented = (unicodedata.normalize("NFKD", cell)[:1] for cell in cells(text))
    return "".join(char if char and char.isascii() else "?" for char in unaccented)
