"""The title picture, and the large words and captions that other pictures are made of."""

from __future__ import annotations

from collections.abc import Sequence

from blackjack.cards import Card
from blackjack.ui.draw import lettering
from blackjack.ui.draw.canvas import Box, Canvas, Ink, wrap
from blackjack.ui.draw.cardart import draw_cards
from blackjack.ui.draw.frame import is_compact, is_huge
from blackjack.ui.draw.portrait import Pose, draw_bubble
from blackjack.ui.draw.room import draw_portrait


def large_word(canvas: Canvas, box: Box, word: str, inks: Sequence[Ink], scale: int) -> None:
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


def title(name: str, lines: Sequence[str], dealer: Pose, canvas: Canvas, felt: Box) -> None:
    """The first frame: the name, the dealer with two cards, and a few lines."""
    if is_compact(felt):
        canvas.centre(felt, 0, f"♠ ♥  {' '.join(name)}  ♦ ♣", Ink.MONEY)
        caption(canvas, felt.rows(1, felt.height - 1), lines, Ink.PLAIN)
        return
    scale = 2 if is_huge(felt) else 1
    portrait, cards, high = (28, 37, 11) if scale == 2 else (16, 25, 7)
    gap = min((felt.height - 5 * scale - high - 2) // 3, 4)
    box = felt.middle(portrait + cards + 35, 5 * scale + high + 3 + 2 * gap - (gap == 0))
    large_word(canvas, felt._replace(y=box.y), name, (Ink.BRIGHT, Ink.TITLE, Ink.TITLE, Ink.FRAME, Ink.FRAME), scale)
    y = box.y + 5 * scale + 1 + gap
    draw_portrait(canvas, Box(box.x, y, portrait - 1, high), dealer)
    draw_cards(canvas, Box(box.x + portrait, y, cards - 1, high), [Card(1, "S"), Card(13, "H")])
    draw_bubble(canvas, Box(box.x + portrait + cards, y, 35, high), dealer.quip)
    below = y + high + (1 if gap else 0)
    caption(canvas, Box(felt.x + 1, below, felt.width - 2, felt.bottom - below), lines, Ink.PLAIN)
