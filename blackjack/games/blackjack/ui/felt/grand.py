"""The table in a large window, where it has a rail, trays and betting circles, and the players sit at it."""

from __future__ import annotations

from math import ceil

from blackjack.draw import lettering
from blackjack.draw.canvas import Box, Canvas, Ink
from blackjack.draw.cards_and_chips import HUGE, cards_width, draw_cards
from blackjack.draw.graphs import panel
from blackjack.draw.room import (
    TRAY_HEIGHT,
    Room,
    draw_band,
    draw_bank,
    draw_bubble,
    draw_chip_tray,
    draw_name,
    draw_panels,
    draw_portrait,
    draw_rail,
    draw_total,
    draw_tray,
)
from blackjack.games.blackjack.ui.felt import grand_seats
from blackjack.games.blackjack.ui.felt.scene import RESULT_INKS, Scene
from blackjack.view import View, dealer_total
from blackjack.words import table
from blackjack.words.rules import pays

_SHOE_WIDTH = 22
_CARD_BACK = "▒▒▒"


def paint(scene: Scene, canvas: Canvas, room: Room) -> None:
    view = scene.view
    only_hand = len(scene.names) == len(view.hands) == 1
    draw_fittings(canvas, room, view, "BLACKJACK PAYS " + view.rules.pays.replace(":", " TO "))
    canvas.phrases.add("PAYS " + pays(view.rules).upper())
    draw_band(canvas, room.band, table.motto(view.rules))
    draw_portrait(canvas, room.portrait, scene.dealer, table.dealer_state(view), scene.dealer_ink)
    draw_cards(canvas, room.cards, scene.dealer_cards)
    if scene.bars:
        panel(canvas, room.speech, "WORTH ON AVERAGE", scene.bars)
    elif scene.beat and not only_hand:
        lettering.banner(canvas, room.speech, scene.celebration, Ink.MONEY, scene.beat)
    else:
        _draw_beside_dealer(canvas, room, scene)
    if only_hand:
        draw_panels(canvas, room, scene.board._replace(points_cents=()))
        draw_bank(canvas, room, scene.board.points_cents, view.spare_cents[0])
        grand_seats.draw_only_hand(canvas, room, scene)
        grand_seats.draw_outcome(canvas, room, scene)
    else:
        draw_panels(canvas, room, scene.board)
        grand_seats.draw_seats(canvas, room.seats, room, scene)
        grand_seats.draw_speech(canvas, room, scene)


def draw_fittings(canvas: Canvas, room: Room, view: View, name: str, ink: Ink = Ink.FELT) -> None:
    """Draw the rail, and the name between the house's chips and the discards."""
    house, discards = room.trays
    draw_rail(canvas, room.rail)
    draw_name(canvas, room, name, ink)
    draw_chip_tray(canvas, house)
    if not view.rules.penetration:  # the cards are shuffled after every round
        draw_chip_tray(canvas, discards)
        return
    on_table = len(view.dealer) + sum(len(hand.cards) for hand in view.hands)
    length, cards = discards.width - 2, 52 * view.rules.decks
    used = ceil(max(cards - sum(view.unseen) - on_table, 0) * length / cards)
    draw_tray(canvas, discards, "DISCARDS", [("║" * used, Ink.PLAIN), (" " * (length - used), Ink.PLAIN)])


def _draw_beside_dealer(canvas: Canvas, room: Room, scene: Scene) -> None:
    """Draw what he says, and under it his total and the shoe."""
    side, view = room.speech, scene.view
    total_width, rows = (14, 5) if room.card == HUGE else (7, 3)
    draw_bubble(canvas, side.rows(0, side.height - rows), scene.dealer.quip)
    if view.dealer and not view.hole:
        x = room.cards.x + cards_width(room.cards, scene.dealer_cards) + 2
        draw_total(canvas, Box(x, side.bottom - rows, total_width, rows), dealer_total(view), scene.dealer_ink)
    height = TRAY_HEIGHT
    _draw_shoe(canvas, Box(side.right - _SHOE_WIDTH, side.bottom - height, _SHOE_WIDTH, height), view)
    if scene.recent and len(scene.names) == len(view.hands) == 1:
        marks = [(" " + mark, RESULT_INKS[mark]) for mark in scene.recent]
        canvas.put_lines(room.portrait.x + 1, room.seats.bottom - 1, [[("LAST", Ink.DIM), *marks]])


def _draw_shoe(canvas: Canvas, box: Box, view: View) -> None:
    """Draw the cards that are left, edge on, with the cut card where the shuffle comes."""
    length = box.width - 3 - len(_CARD_BACK)
    left = min(length, ceil(sum(view.unseen) * length / (52 * view.rules.decks)))
    before_cut = max(left - round((1 - view.rules.penetration) * length), 0)
    cards = [
        ("║" * before_cut, Ink.PLAIN),
        ("█", Ink.BAD),
        (("║" * (left - before_cut)).ljust(length - before_cut), Ink.PLAIN),
    ]
    draw_tray(canvas, box, "SHOE", [(_CARD_BACK, Ink.CARD_BACK), *cards])
