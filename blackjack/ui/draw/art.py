"""Replacement characters for terminals that cannot show all the boxes, blocks and suits."""

import os
import sys
import unicodedata
from collections.abc import Callable
from typing import NamedTuple

from blackjack.ui.draw.canvas import ART, cells

_TO_ASCII = str.maketrans(ART, '-|++++++++=|+++++++|#%."o][++++==*-.SHDC<>^v')
_TO_OLD_FONT = str.maketrans("╭╮╰╯▛▜▙▟▆◆◇", "┌┐└┘████▄■·")  # code page 437, which any console font has
_WIDE_LOCALES = ("ja", "zh", "ko")  # locales in which boxes and suits may be drawn two cells wide


class Art(NamedTuple):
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
