"""A game's small picture in the list of games."""

import re

from blackjack.ui.draw.canvas import Box, Canvas, Ink
from blackjack.ui.draw.cardart import BIG, draw_cards
from blackjack.ui.game_row import Emblem

WIDTH, HEIGHT = 30, BIG.height
_CARD_STEPS = (BIG.width + 1, 7, 5, 4)  # columns from one card to the next
_PARTS = re.compile(r"(?P<light>[▒*]+)|(?P<words>[A-Z0-9]+)|[^▒*A-Z0-9]+")
_INKS: dict[str | None, Ink] = {"light": Ink.MONEY, "words": Ink.BRIGHT}


def paint(emblem: Emblem, canvas: Canvas, box: Box) -> None:
    """Draw it in the middle of a box that is at least ``WIDTH`` by ``HEIGHT``."""
    if emblem.cards:
        spans = [BIG.width + step * (len(emblem.cards) - 1) for step in _CARD_STEPS]
        span = next((span for span in spans if span <= box.width), box.width)
        draw_cards(canvas, box.middle(span, HEIGHT), emblem.cards)
        return
    place = box.middle(max(map(len, emblem.drawing)), len(emblem.drawing))
    ink = Ink[emblem.colour.upper()]
    lines = [[(part[0], _INKS.get(part.lastgroup, ink)) for part in _PARTS.finditer(row)] for row in emblem.drawing]
    canvas.put_lines(place.x, place.y, lines)
