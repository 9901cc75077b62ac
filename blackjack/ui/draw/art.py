"""What stands in for the art on a terminal that cannot draw it all."""

import os
import unicodedata
from collections.abc import Callable
from typing import NamedTuple

from blackjack.ui.draw.canvas import ART, cells

_TO_ASCII = str.maketrans(ART, '-|++++++++=|+++++++|#%."o][++++==.SHDC<>^v')
_TO_OLD_FONT = str.maketrans("╭╮╰╯▛▜▙▟▆", "┌┐└┘████▄")  # code page 437, which every console font has
_WIDE_ART = ("ja", "zh", "ko")  # locales in which boxes and suits may be drawn two cells wide


class Art(NamedTuple):
    spell: Callable[[str], str]  # text as it can be shown, at the same width
    plain: bool  # there are no blocks or boxes


def art_for(unicode: bool, old_font: bool = False) -> Art:
    if not unicode:
        return Art(to_ascii, plain=True)
    names = ("LC_ALL",) if os.environ.get("LC_ALL") else ("LC_CTYPE", "LANG")
    if any(os.environ.get(name, "").startswith(_WIDE_ART) for name in names):
        return Art(lambda text: text.translate(_TO_ASCII), plain=True)
    return Art((lambda text: text.translate(_TO_OLD_FONT)) if old_font else str, plain=False)


def to_ascii(text: str) -> str:
    """The text in 7-bit characters, at the same width."""
    text = text.translate(_TO_ASCII)
    if text.isascii():
        return text
    bases = (unicodedata.normalize("NFKD", cell)[:1] for cell in cells(text))
    return "".join(base if base and base.isascii() else "?" for base in bases)
