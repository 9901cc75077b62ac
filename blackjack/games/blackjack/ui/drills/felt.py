"""The felt during the drills."""

from __future__ import annotations

from collections.abc import Sequence

from blackjack.cards import Card
from blackjack.games.blackjack import table_text
from blackjack.games.blackjack.coach.drills import COUNT_CARDS, hi_lo
from blackjack.ui.draw.canvas import Box, Canvas, Ink
from blackjack.ui.draw.cardart import draw_cards, draw_labels
from blackjack.ui.draw.frame import is_compact, is_huge


def counting(cards: Sequence[Card | None], seen: int, seconds: float, canvas: Canvas, felt: Box) -> None:
    """The cards to count now, and the clock."""
    high = min(felt.height - 2, 11 if is_huge(felt) else 7)
    gap = 0 if is_compact(felt) else 1
    box = felt.middle(felt.width, high + 2 + 2 * gap)
    draw_cards(canvas, box.rows(0, high).middle({11: 35, 7: 23, 6: 19, 5: 19}.get(high, 11), high), cards)
    canvas.centre(box, high + gap, f"CARD {seen} OF {COUNT_CARDS}   {int(seconds)} s", Ink.BRIGHT)
    canvas.centre(box, high + 1 + 2 * gap, "2-6: +1    7-9: 0    10-A: -1", Ink.FELT)


def recount(cards: Sequence[Card], canvas: Canvas, felt: Box) -> None:
    """Every card again, with the running count under it."""
    across, running = min(13, (felt.width - 1) // 4), 0
    box = felt.middle(4 * across, felt.height) if is_compact(felt) else felt.middle(5 * across, 12)
    for place, card in enumerate(cards):
        running += hi_lo(card)
        row, column = divmod(place, across)
        if is_compact(felt):
            x, y = box.x + 4 * column, box.y + 2 * row
            draw_labels(canvas, Box(x, y, 3, 1), [card])
            canvas.put(x, y + 1, table_text.signed_count(running), Ink.MONEY)
        else:
            x, y = box.x + 5 * column, box.y + 7 * row
            draw_cards(canvas, Box(x, y, 5, 4), [card])
            canvas.centre(Box(x, y, 5, 5), 4, table_text.signed_count(running), Ink.MONEY)
