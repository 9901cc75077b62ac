"""The felt during the drills."""

from __future__ import annotations

from collections.abc import Sequence

from blackjack.cards import Card
from blackjack.games.blackjack import words
from blackjack.games.blackjack.coach.drills import COUNT_CARDS, hi_lo
from blackjack.ui.draw.canvas import Box, Canvas, Ink
from blackjack.ui.draw.cardart import draw_cards, draw_labels
from blackjack.ui.draw.frame import FELT


def counting(cards: Sequence[Card | None], seen: int, seconds: float, canvas: Canvas, felt: Box) -> None:
    """The cards to count now, and the clock."""
    full = felt == FELT
    high = min(felt.height - 2, 7)
    wide = 23 if high == 7 else 19 if high >= 5 else 11
    draw_cards(canvas, Box(felt.x + (felt.width - wide) // 2, felt.y + 3 * full, wide, high), cards)
    canvas.centre(felt, high + 4 * full, f"CARD {seen} OF {COUNT_CARDS}   {int(seconds)} s", Ink.BRIGHT)
    canvas.centre(felt, high + 1 + 5 * full, "2-6: +1    7-9: 0    10-A: -1", Ink.FELT)


def recount(cards: Sequence[Card], canvas: Canvas, felt: Box) -> None:
    """Every card again, with the running count under it."""
    across, running = min(13, (felt.width - 1) // 4), 0
    left = felt.x + (felt.width - across * (5 if felt == FELT else 4)) // 2
    for place, card in enumerate(cards):
        running += hi_lo(card)
        row, column = divmod(place, across)
        if felt == FELT:
            x, y = left + 5 * column, felt.y + 1 + 7 * row
            draw_cards(canvas, Box(x, y, 5, 4), [card])
            canvas.centre(Box(x, y, 5, 5), 4, words.signed_count(running), Ink.MONEY)
        else:
            x, y = left + 4 * column, felt.y + 2 * row
            draw_labels(canvas, Box(x, y, 3, 1), [card])
            canvas.put(x, y + 1, words.signed_count(running), Ink.MONEY)
