"""The title picture, and the large words and captions that other pictures are made of."""

from __future__ import annotations

from collections.abc import Sequence

from blackjack.cards import Card
from blackjack.draw import lettering
from blackjack.draw.canvas import Box, Canvas, Ink, wrap
from blackjack.draw.cards_and_chips import HUGE, draw_cards, draw_chips
from blackjack.draw.frame import is_compact, is_grand, is_huge
from blackjack.draw.room import Pose, draw_band, draw_bubble, draw_portrait, draw_rail

TITLE_INKS = (Ink.BRIGHT, Ink.TITLE, Ink.TITLE, Ink.FRAME, Ink.FRAME)  # for the rows of a large word
_BLACKJACK = (Card(1, "S"), Card(13, "H"))


def large_word(canvas: Canvas, box: Box, word: str, inks: Sequence[Ink], scale: int) -> None:
    for row, line in enumerate(lettering.large(word, scale)):
        canvas.centre(box, row, line, inks[row // scale])


def caption(canvas: Canvas, box: Box, lines: Sequence[str], ink: Ink) -> None:
    """Draw, centred, each of the lines that fits whole. Lines in capitals get the ink of the felt's lettering."""
    row = 0
    for line in lines:
        parts = wrap(line, box.width)
        if row + len(parts) <= box.height:
            for part in parts:
                canvas.centre(box, row, part, Ink.FELT if line.isupper() else ink)
                row += 1


def draw_title(name: str, lines: Sequence[str], dealer: Pose, canvas: Canvas, felt: Box) -> None:
    """Draw the title screen: the game's name, the dealer with two cards, and a few lines of text.

    The picture moves up to make room for the lines, though not for those in capitals, which are only decoration.
    """
    if is_compact(felt):
        canvas.centre(felt, 0, f"♠ ♥  {' '.join(name)}  ♦ ♣", Ink.MONEY)
        caption(canvas, felt.rows(1, felt.height - 1), lines, Ink.PLAIN)
        return
    if is_grand(felt):
        _grand_title(name, lines, dealer, canvas, felt)
        return
    felt = felt.rows(1, felt.height - 1)  # a clear row keeps the name apart from the meter
    portrait_width, cards_width, bubble_width = 16, 25, 35
    name_height, dealer_height = 5, 7
    text_height = sum(len(wrap(line, felt.width - 2)) for line in lines if not line.isupper())
    spare = felt.height - name_height - 1 - dealer_height - text_height
    gap = min((felt.height - name_height - dealer_height - 1) // 3, 4, max(spare - 1, 0))
    caption_gap = 1 if gap else 0
    height = name_height + dealer_height + 2 + 2 * gap + caption_gap
    box = felt.middle(portrait_width + cards_width + bubble_width, height)
    box = box._replace(y=min(box.y, felt.y + max(spare - gap - caption_gap, 0)))
    if spare >= 0 or canvas.plain:
        large_word(canvas, felt._replace(y=box.y), name, TITLE_INKS, 1)
    else:  # the one clear row is shared between the meter and the cards
        for row, (line, ink) in enumerate(zip(lettering.lowered(name), (Ink.BRIGHT, *TITLE_INKS), strict=True), -1):
            canvas.centre(felt, row, line, ink)
    y = box.y + name_height + (1 + gap if spare >= 0 else 0)
    draw_portrait(canvas, Box(box.x, y, portrait_width - 1, dealer_height), dealer)
    draw_cards(canvas, Box(box.x + portrait_width, y, cards_width - 1, dealer_height), _BLACKJACK)
    draw_bubble(canvas, Box(box.x + portrait_width + cards_width, y, bubble_width, dealer_height), dealer.quip)
    below = y + dealer_height + caption_gap
    caption(canvas, Box(felt.x + 1, below, felt.width - 2, felt.bottom - below), lines, Ink.PLAIN)


def _grand_title(name: str, lines: Sequence[str], dealer: Pose, canvas: Canvas, felt: Box) -> None:
    """The dealer waits at a whole table. Lines in capitals are printed on it, and the rest stand between chips."""
    scale = 2 if is_huge(felt) else 1
    band_rows, text_rows, rail_rows = 3, 5, 3
    gap, odd_rows = divmod(felt.height - 5 * scale - HUGE.height - band_rows - text_rows - rail_rows, 4)
    title_box = felt.rows(gap + odd_rows // 2, 5 * scale)
    large_word(canvas, title_box, name, TITLE_INKS, scale)
    cards = felt.rows(title_box.bottom + gap - felt.y, HUGE.height).middle(2 * HUGE.width + 1, HUGE.height)
    draw_portrait(canvas, cards._replace(x=cards.x - 30, width=27), dealer)
    draw_cards(canvas, cards, _BLACKJACK)
    draw_bubble(canvas, cards._replace(x=cards.right + 3), dealer.quip)
    band = felt._replace(y=cards.bottom + gap, height=band_rows)
    draw_band(canvas, band, [line for line in lines if line.isupper()])
    rail = felt.rows(felt.height - rail_rows, rail_rows)
    below = felt._replace(y=band.bottom, height=rail.y - band.bottom)
    text = below.middle(80, text_rows)
    caption(canvas, text.rows(1, text_rows), [line for line in lines if not line.isupper()], Ink.PLAIN)
    heap = Box(felt.x + 2, text.y, text.x - felt.x - 3, text_rows)
    for x, cents in ((heap.x, 463_000), (text.right + 1, 288_000)):
        draw_chips(canvas, heap._replace(x=x), cents, centred=True)
    draw_rail(canvas, rail)
