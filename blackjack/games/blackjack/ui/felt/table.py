"""Draws the whole table: the dealer's row, the band of lettering and the seats."""

from __future__ import annotations

from math import ceil

from blackjack.draw import lettering
from blackjack.draw.canvas import Box, Canvas, Ink
from blackjack.draw.cards_and_chips import draw_cards
from blackjack.draw.frame import is_compact, is_grand, is_wide
from blackjack.draw.graphs import panel
from blackjack.draw.room import (
    BROAD_PANEL,
    NARROW_PANEL,
    Room,
    draw_band,
    draw_board,
    draw_bubble,
    draw_panels,
    draw_portrait,
    plan,
)
from blackjack.games.blackjack.ui.felt import compact, grand
from blackjack.games.blackjack.ui.felt.scene import RESULT_INKS, Scene
from blackjack.games.blackjack.ui.felt.seats import draw_seats, seat_columns
from blackjack.view import View
from blackjack.words import table


def paint(scene: Scene, canvas: Canvas, felt: Box) -> None:
    if is_compact(felt):
        compact.paint(scene, canvas, felt)
        return
    view = scene.view
    room = plan(felt, BROAD_PANEL if scene.board.needed else NARROW_PANEL)
    if is_grand(felt):
        grand.paint(scene, canvas, room)
        return
    columns = seat_columns(scene, room.seats.width + 1)
    one_column = len(columns) == 1
    seats = room.seats
    shared = any(len(indexes) > 1 for _, indexes in columns)
    if not is_wide(felt) and (len(columns) > 2 or shared):  # the seats take rows from the band
        rows = 9 if shared or len(columns) == 3 else 8
        seats = seats._replace(y=seats.bottom - rows, height=rows)
        room = room._replace(band=room.band._replace(y=seats.y - 1))
    if room.band.y >= room.cards.bottom:
        draw_band(canvas, room.band, table.motto(view.rules))
    draw_portrait(canvas, room.portrait, scene.dealer, table.dealer_state(view), scene.dealer_ink)
    draw_panels(canvas, room, scene.board)
    _draw_dealers_side(canvas, room, scene, one_column)
    draw_seats(canvas, seats, room, scene)


def _draw_dealers_side(canvas: Canvas, room: Room, scene: Scene, one_column: bool) -> None:
    """Draw the dealer's cards and one thing beside them: a tip, a celebration, the board or his speech."""
    cards = room.cards
    side = room.speech
    if scene.bars or (scene.beat and not one_column):  # these take any columns that two cards do not need
        spare = cards.width - 2 * room.card.width - 2 if len(scene.dealer_cards) <= 2 else 0
        cards = cards._replace(width=cards.width - spare)
        side = Box(side.x - spare, side.y, side.width + spare, side.height)
    draw_cards(canvas, cards, scene.dealer_cards)
    if scene.bars:
        panel(canvas, side, "WORTH ON AVERAGE", scene.bars)
    elif scene.beat and not one_column:
        lettering.banner(canvas, side, scene.celebration, Ink.MONEY, scene.beat)
    elif scene.board.needed and not room.left:
        draw_board(canvas, side, scene.board)
    else:
        draw_bubble(canvas, side.rows(0, side.height - 1), scene.dealer.quip)
        x = _draw_shoe(canvas, side.x, side.bottom - 1, scene.view) + 2
        canvas.put_lines(x, side.bottom - 1, [[(mark + " ", RESULT_INKS[mark]) for mark in scene.recent]])


def _draw_shoe(canvas: Canvas, x: int, y: int, view: View) -> int:
    """Draw a gauge of the cards left, with a mark where the shuffle comes. Return the column after it."""
    length = 13
    remaining = min(length, ceil(sum(view.unseen) * length / (52 * view.rules.decks)))
    cut = round((1 - view.rules.penetration) * length)
    marks = [("■", Ink.PLAIN)] * remaining + [("·", Ink.DIM)] * (length - remaining)
    canvas.put_lines(x, y, [[("SHOE ", Ink.FRAME), *marks[:cut], ("│", Ink.BAD), *marks[cut:]]])
    return x + len("SHOE │") + length
