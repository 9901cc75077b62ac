"""Draws the discard tray, for the true count drill. It has a mark for each deck, and room for the whole shoe."""

from __future__ import annotations

from blackjack.coach.drills import Tray
from blackjack.draw.canvas import Box, Canvas, Ink
from blackjack.draw.frame import is_compact
from blackjack.games.blackjack.ui.drills.drill_text import decks
from blackjack.words.table import signed_count

_CARD_WIDTH = 15
_MOST_ROWS_A_DECK = 8
_COMPACT_LENGTH = 32  # columns


def paint_tray(tray: Tray, answered: bool, canvas: Canvas, felt: Box) -> None:
    """Once the question is ``answered``, the marks are numbered."""
    if is_compact(felt):
        _paint_on_its_side(tray, answered, canvas, felt)
        return
    rows_a_deck = min((felt.height - 2) // tray.decks, _MOST_ROWS_A_DECK)
    if rows_a_deck > 1:  # so that each half or quarter of a deck is a whole row, where there is room
        rows_a_deck -= rows_a_deck % (4 if tray.decks <= 2 else 2)
    height = rows_a_deck * tray.decks
    box = felt.middle(56, height + 2)
    floor, filled = box.y + height, tray.discarded * rows_a_deck
    for row in range(height):
        y, is_mark = floor - 1 - row, (row + 1) % rows_a_deck == 0
        canvas.put(box.x + 2, y, "║" + " " * (_CARD_WIDTH + 2) + "║", Ink.RAIL)
        if row < filled:
            canvas.put(box.x + 4, y, ("█" if row + 1 <= filled else "▄") * _CARD_WIDTH, Ink.BRIGHT)
        if is_mark:
            number = (row + 1) // rows_a_deck
            label = f" {decks(number)}" if answered or number == tray.decks else ""
            canvas.put(box.x + _CARD_WIDTH + 6, y, "▀▀" + label, Ink.FELT)
    canvas.put(box.x + 2, floor, "╚" + "═" * (_CARD_WIDTH + 2) + "╝", Ink.RAIL)
    canvas.centre(Box(box.x + 2, floor + 1, _CARD_WIDTH + 4, 1), 0, "DISCARD TRAY", Ink.FRAME)
    x, y = box.x + 35, box.y + height // 2 - 2
    for row, (name, figure) in enumerate(_figures(tray, answered)):
        canvas.put_lines(x, y + 2 * row, [[(f"{name:<15}", Ink.PLAIN), (figure, Ink.MONEY)]])


def _figures(tray: Tray, answered: bool) -> list[tuple[str, str]]:
    left, true = (f"{tray.left:g}", signed_count(tray.true)) if answered else ("?", "?")
    return [("RUNNING COUNT", signed_count(tray.running)), ("DECKS LEFT", left), ("TRUE COUNT", true)]


def _paint_on_its_side(tray: Tray, answered: bool, canvas: Canvas, felt: Box) -> None:
    columns_a_deck = _COMPACT_LENGTH // tray.decks // 4 * 4
    length, filled = columns_a_deck * tray.decks, round(tray.discarded * columns_a_deck)
    box = felt.middle(_COMPACT_LENGTH + 2, 6)
    x = box.x + (_COMPACT_LENGTH - length) // 2
    canvas.centre(box, 0, f"DISCARD TRAY FOR {decks(tray.decks).upper()}", Ink.FRAME)
    row = [("║", Ink.RAIL), ("█" * filled, Ink.BRIGHT), (" " * (length - filled) + "║", Ink.RAIL)]
    canvas.put_lines(x, box.y + 1, [row, row])
    for number in range(1, tray.decks + 1):
        canvas.put(x + number * columns_a_deck, box.y + 3, str(number) if answered else "↑", Ink.FELT)
    canvas.centre(box, 5, f"RUNNING COUNT {signed_count(tray.running)}", Ink.MONEY)
