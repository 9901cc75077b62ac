"""The video poker machine: the pay table over five cards."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from blackjack.cards import Card
from blackjack.games.poker.engine.ranking import PAYS
from blackjack.money import dollars
from blackjack.ui.draw.bars import Bar, panel
from blackjack.ui.draw.canvas import Box, Canvas, Ink, first_fit
from blackjack.ui.draw.cardart import draw_cards
from blackjack.ui.draw.frame import FELT

_ROWS = [name for name, pays in PAYS.items() if pays]
_SHORT = ("Royal", "Str.flush", "Quads", "Full house", "Flush", "Straight", "Trips", "Two pair", "Jacks+")


class Display(NamedTuple):
    bet_cents: int
    cards: Sequence[Card | None] = (None,) * 5
    held: Sequence[Card] = ()
    lit: str = ""  # a row of the pay table
    bars: Sequence[Bar] = ()  # the coach's tip, in place of the pay table
    advised: Sequence[Card] = ()


def paint(display: Display, canvas: Canvas, felt: Box) -> None:
    full = felt == FELT
    if display.bars:
        box = Box(10, felt.y, 60, 6) if full else felt._replace(height=3)
        panel(canvas, box, "WORTH ON AVERAGE; T AGAIN FOR ALL 32", display.bars)
    elif full:
        _pay_table(canvas, display)
    else:
        _short_pay_table(canvas, felt, display.lit)
    step, wide = (14, 11) if full else (felt.width // 5, min(felt.width // 5 - 1, 11))
    top, high = (felt.y + 7, 7) if full else (felt.y + 3, min(felt.height - 3, 7))
    for place, card in enumerate(display.cards):
        x = felt.x + 5 * full + place * step
        held, advised = card in display.held, card in display.advised
        if full:
            draw_cards(canvas, Box(x, top, wide, high), [card])
            canvas.centre(
                Box(x, top, wide, 1), -1, "  HELD  " if held else "tip: hold" * advised, Ink.LIT if held else Ink.GOOD
            )
            canvas.centre(Box(x, top, wide, 1), high, f"[{place + 1}]", Ink.MONEY if held else Ink.PLAIN)
        else:
            canvas.put(x, top + 1, str(place + 1), Ink.MONEY)
            draw_cards(canvas, Box(x + 1, top, wide, high), [card])
            canvas.put(x + 1, top, "HELD" if held else "tip" * advised, Ink.LIT if held else Ink.GOOD)


def _pay_table(canvas: Canvas, display: Display) -> None:
    for place, name in enumerate(_ROWS):
        x, y = 3 + 38 * (place // 5), FELT.y + place % 5
        lit, pays = name == display.lit, dollars(PAYS[name] * display.bet_cents)
        canvas.put(
            x, y, f"{'>' if lit else ' '}{name.upper()} ".ljust(36, " " if lit else "·"), Ink.LIT if lit else Ink.DIM
        )
        canvas.put(x + 1, y, name.upper(), Ink.LIT if lit else Ink.TITLE)
        figures = first_fit(19, f" {PAYS[name]}x {pays:>9} ", f" {PAYS[name]}x ")
        canvas.right(x + 36, y, figures, Ink.LIT if lit else Ink.MONEY)


def _short_pay_table(canvas: Canvas, felt: Box, lit: str) -> None:
    room = felt.width // 3
    for place, (name, short) in enumerate(zip(_ROWS, _SHORT, strict=True)):
        text = f"{'>' if name == lit else ' '}{short} {PAYS[name]}"
        canvas.put(place // 3 * room, felt.y + place % 3, text, Ink.LIT if name == lit else Ink.TITLE)
