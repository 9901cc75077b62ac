"""The pictures: the title on the felt and the two endings."""

from __future__ import annotations

from collections.abc import Sequence

from blackjack.cards import Card
from blackjack.sitting.record import Record
from blackjack.ui.draw.canvas import Box, Canvas, Ink, wrap
from blackjack.ui.draw.cardart import draw_cards
from blackjack.ui.draw.frame import FELT
from blackjack.ui.record import bank_plot, headline

_FONT = {
    "A": " #### |##  ##|######|##  ##|##  ##",
    "B": "##### |##  ##|##### |##  ##|##### ",
    "C": " #####|##    |##    |##    | #####",
    "E": "######|##    |##### |##    |######",
    "I": "######|  ##  |  ##  |  ##  |######",
    "J": "    ##|    ##|    ##|##  ##| #### ",
    "K": "##  ##|## ## |####  |## ## |##  ##",
    "L": "##    |##    |##    |##    |######",
    "N": "##   ##|###  ##|## # ##|##  ###|##   ##",
    "O": " #### |##  ##|##  ##|##  ##| #### ",
    "R": "##### |##  ##|##### |## ## |##  ##",
    "W": "##   ##|##   ##|## # ##|#######| ## ## ",
}

_WON = r"""
    _|=|_      ______________
    (> <)     |              |  ___
  __/ ~ \__   | TABLE CLOSED | (_$_)
 / /|>o<|\ \  |______________| (_$_)
(_/ |___| \_)    ||      ||    (_$_)
"""
_BROKE = r"""
     ___       ______________
    (; ;)     |   WILL HIT   |
  __/ n \__   | 16 FOR FOOD  |   .
 / /|   |\ \  |______________| \   /
<_/ |___| \_>        ||         \_/
"""


def _banner(canvas: Canvas, felt: Box, word: str, inks: Sequence[Ink]) -> None:
    for row, ink in enumerate(inks):
        line = "  ".join(_FONT[letter].split("|")[row] for letter in word)
        canvas.centre(felt, 1 + row, line.replace("#", "█"), ink)


def _caption(canvas: Canvas, felt: Box, row: int, lines: Sequence[str], ink: Ink) -> None:
    wrapped = [part for line in lines for part in wrap(line, felt.width - 2)]
    for number, line in enumerate(wrapped[: felt.height - row], row):
        canvas.centre(felt, number, line, ink)


def title(name: str, lines: Sequence[str], canvas: Canvas, felt: Box) -> None:
    """The first frame: a few lines beside two cards."""
    if felt != FELT:
        canvas.centre(felt, 0, f"♠ ♥  {' '.join(name)}  ♦ ♣", Ink.MONEY)
        _caption(canvas, felt, 1, lines, Ink.PLAIN)
        return
    _banner(canvas, felt, name, (Ink.BRIGHT, Ink.TITLE, Ink.TITLE, Ink.FRAME, Ink.FRAME))
    draw_cards(canvas, Box(6, 10, 23, 7), [Card(1, "S"), Card(13, "H")])
    wrapped = [part for line in lines for part in wrap(line, 44)][:7]
    for y, line in enumerate(wrapped, 10 + (7 - len(wrapped)) // 2):
        canvas.put(33, y, line, Ink.FELT if line.isupper() else Ink.PLAIN)


def ending(won: bool, name: str, record: Record, lines: Sequence[str], canvas: Canvas, felt: Box) -> None:
    word, art, ink = ("WINNER", _WON, Ink.MONEY) if won else ("BROKE", _BROKE, Ink.BAD)
    if felt != FELT:
        mark = "$ $ $" if won else "x x x"
        canvas.centre(felt, 0, f"{mark}  {' '.join(word)}  {mark}", ink)
        _caption(canvas, felt, 1, lines, Ink.BRIGHT)
        return
    _banner(canvas, felt._replace(y=felt.y - 1), word, [ink] * 5)
    for y, line in enumerate(art.strip("\n").splitlines(), felt.y + 6):
        canvas.put(3, y, line, Ink.TITLE)
    if record.trace.name == name:
        canvas.put_lines(41, felt.y + 6, bank_plot(record, 36, 5))
    _caption(canvas, felt, 12, lines, Ink.BRIGHT)
    canvas.centre(felt, 14, headline(record), Ink.FELT)
