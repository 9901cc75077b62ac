"""The pictures: the title on the felt and the two endings."""

from __future__ import annotations

from collections.abc import Sequence

from blackjack.cards import Card
from blackjack.sitting.record import Record
from blackjack.ui.draw import host, lettering
from blackjack.ui.draw.canvas import Box, Canvas, Ink, wrap
from blackjack.ui.draw.cardart import draw_cards
from blackjack.ui.draw.frame import is_compact, is_huge
from blackjack.ui.draw.room import draw_portrait
from blackjack.ui.record import bank_plot, headline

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


def _banner(canvas: Canvas, box: Box, word: str, inks: Sequence[Ink], scale: int) -> None:
    for row, line in enumerate(lettering.large(word, scale)):
        canvas.centre(box, row, line, inks[row // scale])


def caption(canvas: Canvas, box: Box, lines: Sequence[str], ink: Ink) -> None:
    """As many of the lines as fit whole, centred. Those in capitals are printed on the felt."""
    row = 0
    for line in lines:
        parts = wrap(line, box.width)
        if row + len(parts) <= box.height:
            for part in parts:
                canvas.centre(box, row, part, Ink.FELT if line.isupper() else ink)
                row += 1


def title(name: str, lines: Sequence[str], dealer: host.Host, canvas: Canvas, felt: Box) -> None:
    """The first frame: the name, the dealer with two cards, and a few lines."""
    if is_compact(felt):
        canvas.centre(felt, 0, f"♠ ♥  {' '.join(name)}  ♦ ♣", Ink.MONEY)
        caption(canvas, felt.rows(1, felt.height - 1), lines, Ink.PLAIN)
        return
    scale = 2 if is_huge(felt) else 1
    portrait, cards, high = (28, 37, 11) if scale == 2 else (16, 25, 7)
    gap = min((felt.height - 5 * scale - high - 2) // 3, 4)
    box = felt.middle(portrait + cards + 35, 5 * scale + high + 3 + 2 * gap - (gap == 0))
    _banner(canvas, felt._replace(y=box.y), name, (Ink.BRIGHT, Ink.TITLE, Ink.TITLE, Ink.FRAME, Ink.FRAME), scale)
    y = box.y + 5 * scale + 1 + gap
    draw_portrait(canvas, Box(box.x, y, portrait - 1, high), dealer.mood)
    draw_cards(canvas, Box(box.x + portrait, y, cards - 1, high), [Card(1, "S"), Card(13, "H")])
    host.draw_bubble(canvas, Box(box.x + portrait + cards, y, 35, high), dealer.quip)
    below = y + high + (1 if gap else 0)
    caption(canvas, Box(felt.x + 1, below, felt.width - 2, felt.bottom - below), lines, Ink.PLAIN)


def ending(won: bool, name: str, record: Record, lines: Sequence[str], canvas: Canvas, felt: Box) -> None:
    word, art, ink = ("WINNER", _WON, Ink.MONEY) if won else ("BROKE", _BROKE, Ink.BAD)
    if is_compact(felt):
        mark = "$ $ $" if won else "x x x"
        canvas.centre(felt, 0, f"{mark}  {' '.join(word)}  {mark}", ink)
        caption(canvas, felt.rows(1, felt.height - 1), lines, Ink.BRIGHT)
        return
    scale = 2 if is_huge(felt) else 1
    high = min(felt.height - 5 * scale - 6, 7 * scale + 2)
    box = felt.middle(min(felt.width - 2, 130), 5 * scale + high + 6)
    _banner(canvas, box, word, [ink] * 5, scale)
    y = box.y + 5 * scale + 1
    canvas.put_art(box.x + 1, y + high - 5, art.strip("\n").splitlines(), Ink.TITLE)
    if record.trace.name == name:
        canvas.put_lines(box.x + 39, y, bank_plot(record, box.width - 40, high))
    caption(canvas, Box(box.x, y + high + 1, box.width, 4), [*lines, headline(record).upper()], Ink.BRIGHT)
