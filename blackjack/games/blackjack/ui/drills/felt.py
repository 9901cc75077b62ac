"""Draws the felt during the counting drill, and while the indices are worked out."""

from __future__ import annotations

from collections.abc import Sequence

from blackjack.cards import Card
from blackjack.coach.drills import COUNT_CARDS, hi_lo
from blackjack.draw.canvas import Box, Canvas, Ink
from blackjack.draw.cards_and_chips import BIG, HUGE, draw_cards, draw_labels
from blackjack.draw.frame import is_compact, is_huge
from blackjack.words import table

_PAIR_WIDTHS = {11: 35, 7: 23, 6: 19, 5: 19}  # the width of two cards side by side, by the rows available


def counting(cards: Sequence[Card | None], seen: int, seconds: float, canvas: Canvas, felt: Box) -> None:
    """Draw the cards to be counted now, and the clock."""
    card_height = min(felt.height - 2, HUGE.height if is_huge(felt) else BIG.height)
    gap = 0 if is_compact(felt) else 1
    box = felt.middle(felt.width, card_height + 2 + 2 * gap)
    pair_width = _PAIR_WIDTHS.get(card_height, 11)
    draw_cards(canvas, box.rows(0, card_height).middle(pair_width, card_height), cards)
    canvas.centre(box, card_height + gap, f"CARD {seen} OF {COUNT_CARDS}   {int(seconds)} s", Ink.BRIGHT)
    canvas.centre(box, card_height + 1 + 2 * gap, "2-6: +1    7-9: 0    10-A: -1", Ink.FELT)


def recount(cards: Sequence[Card], canvas: Canvas, felt: Box) -> None:
    """Draw all the cards again, each with the running count under it."""
    per_row = min(13, (felt.width - 1) // 4)
    running = 0
    box = felt.middle(4 * per_row, felt.height) if is_compact(felt) else felt.middle(5 * per_row, 12)
    for index, card in enumerate(cards):
        running += hi_lo(card)
        row, column = divmod(index, per_row)
        if is_compact(felt):
            x, y = box.x + 4 * column, box.y + 2 * row
            draw_labels(canvas, Box(x, y, 3, 1), [card])
            canvas.put(x, y + 1, table.signed_count(running), Ink.MONEY)
        else:
            x, y = box.x + 5 * column, box.y + 7 * row
            draw_cards(canvas, Box(x, y, 5, 4), [card])
            canvas.centre(Box(x, y, 5, 5), 4, table.signed_count(running), Ink.MONEY)


def working(share_done: float, canvas: Canvas, felt: Box) -> None:
    box, filled = felt.middle(30, 3), round(30 * share_done)
    canvas.centre(box, 0, "Working out the indices...", Ink.FELT)
    canvas.put_lines(box.x, box.y + 2, [[("█" * filled, Ink.MONEY), ("░" * (30 - filled), Ink.DIM)]])
