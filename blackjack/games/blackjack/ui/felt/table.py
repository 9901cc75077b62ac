"""The whole table: the dealer's end, the band and the seats."""

from __future__ import annotations

from blackjack.games.blackjack import table_text
from blackjack.games.blackjack.engine.view import View
from blackjack.games.blackjack.ui.felt import compact
from blackjack.games.blackjack.ui.felt.scene import Scene
from blackjack.games.blackjack.ui.felt.seats import draw_seats, spots
from blackjack.ui.draw import lettering
from blackjack.ui.draw.bars import panel
from blackjack.ui.draw.canvas import Box, Canvas, Ink
from blackjack.ui.draw.cardart import draw_cards
from blackjack.ui.draw.frame import is_compact, is_wide
from blackjack.ui.draw.portrait import draw_bubble
from blackjack.ui.draw.room import (
    BROAD_PANEL,
    NARROW_PANEL,
    Room,
    draw_band,
    draw_board,
    draw_panels,
    draw_portrait,
    plan,
)

_MARKS = {"W": Ink.GOOD, "L": Ink.BAD, "P": Ink.PLAIN}


def paint(scene: Scene, canvas: Canvas, felt: Box) -> None:
    if is_compact(felt):
        compact.paint(scene, canvas, felt)
        return
    room, view = plan(felt, BROAD_PANEL if scene.board.needed else NARROW_PANEL), scene.view
    columns = spots(scene, room.seats.width + 1)
    alone = len(columns) == 1
    motto = [*filter(None, [table_text.limits(view.rules).upper()]), *table_text.motto(view.rules)]
    seats, shared = room.seats, any(len(places) > 1 for _, places in columns)
    if not is_wide(felt) and (len(columns) > 2 or shared):  # they need more rows, at the band's expense
        rows = 9 if shared or len(columns) == 3 else 8
        seats = seats._replace(y=seats.bottom - rows, height=rows)
        room = room._replace(band=room.band._replace(y=seats.y - 1))
    if room.band.y >= room.cards.bottom:
        draw_band(canvas, room.band, motto)
    draw_portrait(canvas, room.portrait, scene.dealer, table_text.dealer_state(view), scene.dealer_ink)
    draw_panels(canvas, room, scene.board)
    _dealers_side(canvas, room, scene, alone)
    draw_seats(canvas, seats, room, scene)


def _dealers_side(canvas: Canvas, room: Room, scene: Scene, alone: bool) -> None:
    """His cards, and beside them the first of: a tip, a celebration, a board with nowhere else to go, and his words."""
    cards, side = room.cards, room.speech
    if scene.bars or (scene.beat and not alone):  # he has two cards while there is a move to make
        spare = cards.width - 2 * room.card.width - 2 if len(scene.dealer_cards) <= 2 else 0
        cards, side = (
            cards._replace(width=cards.width - spare),
            Box(side.x - spare, side.y, side.width + spare, side.height),
        )
    draw_cards(canvas, cards, scene.dealer_cards)
    if scene.bars:
        panel(canvas, side, "WORTH ON AVERAGE", scene.bars)
    elif scene.beat and not alone:
        lettering.banner(canvas, side, scene.celebration, Ink.MONEY, scene.beat)
    elif scene.board.needed and not room.left:
        draw_board(canvas, side, scene.board)
    else:
        draw_bubble(canvas, side.rows(0, side.height - 1), scene.dealer.quip)
        x = _shoe(canvas, side.x, side.bottom - 1, scene.view) + 2
        canvas.put_lines(x, side.bottom - 1, [[(mark + " ", _MARKS[mark]) for mark in scene.recent]])


def _shoe(canvas: Canvas, x: int, y: int, view: View) -> int:
    """The cards left, with a mark where the shuffle comes."""
    length = 13
    left = min(length, -(-sum(view.unseen) * length // (52 * view.rules.decks)))
    cut = round((1 - view.rules.penetration) * length)
    marks = [("■", Ink.PLAIN)] * left + [("·", Ink.DIM)] * (length - left)
    canvas.put_lines(x, y, [[("SHOE ", Ink.FRAME), *marks[:cut], ("│", Ink.BAD), *marks[cut:]]])
    return x + length + 6
