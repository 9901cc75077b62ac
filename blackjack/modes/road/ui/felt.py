"""Draws the road's table: the dealer in his room, the cards, and the charms beside them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from blackjack import cast
from blackjack.draw import lettering
from blackjack.draw.canvas import Box, Canvas, Ink, shorten
from blackjack.draw.cards_and_chips import HUGE, draw_cards, draw_chips, label
from blackjack.draw.frame import is_compact, is_grand, is_wide
from blackjack.draw.graphs import Bar, panel
from blackjack.draw.room import (
    LARGE,
    SMALL,
    Board,
    Pose,
    Room,
    circle_under_cards,
    draw_band,
    draw_bank,
    draw_bet,
    draw_bubble,
    draw_caption,
    draw_figure,
    draw_panels,
    draw_rack,
    plan,
)
from blackjack.games.blackjack.ui.felt import compact, grand, grand_seats
from blackjack.games.blackjack.ui.felt.scene import Scene
from blackjack.games.blackjack.ui.felt.seats import draw_hand_details, draw_seats
from blackjack.modes.road.engine.dealers import DEALERS
from blackjack.modes.road.engine.round import Bonus
from blackjack.modes.road.engine.stops import TARGETS, road_of
from blackjack.modes.road.road_text import house_rule
from blackjack.modes.road.ui import charm_list
from blackjack.view import View, with_peeked_card
from blackjack.words.phrases import YOU
from blackjack.words.table import dealer_state

_SIGN = ("   .-o-.   ", " .'     '. ", "┌─────────┐", "│ CLOSED! │", "└─────────┘")


class RoadScene(NamedTuple):
    """Everything that the table shows at one moment."""

    view: View
    dealer: Pose
    met: Sequence[str]  # the dealers so far, this one included
    trail_cents: Sequence[int]
    paid: Sequence[Bonus] | None = None  # once the round is over, the bonuses that have been counted up
    paying: float = 1.0  # how far the chips have moved, from 0 to 1
    word: str = ""  # in big letters
    word_ink: Ink = Ink.MONEY
    beat: int = 0  # the frame number of the word's animation, or 0 when it is still
    bars: Sequence[Bar] = ()  # the tip
    leaving: float = 0.0  # how far the dealer has sunk behind the table, from 0 to 1
    band: str = ""  # printed across the felt, in place of the house rule
    bet_cents: int = 0  # before any cards are dealt
    name: str = YOU  # the player's


def paint(scene: RoadScene, canvas: Canvas, felt: Box) -> None:
    table = Scene(with_peeked_card(scene.view), [scene.name], dealer=scene.dealer, bars=scene.bars, paying=scene.paying)
    charms = charm_list.notes(scene.view, scene.paid)
    if is_compact(felt):
        _paint_compact(canvas, felt, scene, table, charms)
        return
    room, road, ink = plan(felt), road_of(scene.view), scene.dealer.ink
    if is_grand(felt):
        _paint_grand(canvas, room, scene, table, charms)
        return
    seats = room.seats
    if len(scene.view.hands) > 1 and not is_wide(felt):  # split hands take the band's row
        seats = seats._replace(y=seats.y - 1, height=seats.height + 1)
    else:
        draw_band(canvas, room.band, [scene.band or house_rule(road)], ink)
    _draw_dealer(canvas, room, scene, table)
    _draw_beside_dealer(canvas, room.speech._replace(height=room.speech.height + 1), scene)
    draw_panels(canvas, room, _board(scene))

    row = seats.middle(seats.width, room.card.height)
    right = room.right.right if room.right else room.speech.right
    list_box = Box(room.speech.x, row.y, min(right - room.speech.x, 48), room.card.height)
    charm_list.draw_list(canvas, list_box, charms, ink)
    if len(scene.view.hands) > 1:
        draw_seats(canvas, seats._replace(width=list_box.x - 1 - seats.x), room, table)
        return
    details, cards = room.portrait._replace(y=row.y), room.cards._replace(y=row.y)
    draw_rack(canvas, room, row.y, scene.view.spare_cents[0])
    if scene.view.hands:
        draw_hand_details(canvas, details, table, 0)
        draw_cards(canvas, cards, scene.view.hands[0].cards)
    else:
        canvas.put(details.x, details.y, shorten(scene.name.upper(), details.width), Ink.TITLE)
        draw_chips(canvas, details.rows(2, details.height - 3), scene.bet_cents)
        lettering.banner(canvas, cards, f"STOP {road.stop}", ink)


def _paint_grand(
    canvas: Canvas, room: Room, scene: RoadScene, table: Scene, charms: Sequence[charm_list.CharmNote]
) -> None:
    view, road, ink, seats = scene.view, road_of(scene.view), scene.dealer.ink, room.seats
    grand.draw_fittings(canvas, room, view, f"THE {DEALERS[road.dealer].room.upper()}", ink)
    draw_band(canvas, room.band, [scene.band or house_rule(road)], ink)
    _draw_dealer(canvas, room, scene, table)
    _draw_beside_dealer(canvas, room.speech._replace(height=room.speech.height + 1), scene)
    right = (room.right or room.speech).right
    list_box = Box(room.speech.x, seats.y, min(right - room.speech.x, 48), room.card.height + 1)
    if room.right or len(view.hands) > 1:  # the bank's chips are not under the charms
        list_box = list_box._replace(height=seats.height)
    charm_list.draw_list(canvas, list_box, charms, ink)
    if len(view.hands) > 1:
        draw_panels(canvas, room, _board(scene))
        grand_seats.draw_seats(canvas, seats._replace(width=list_box.x - 1 - seats.x), room, table)
        return
    draw_panels(canvas, room, _board(scene)._replace(points_cents=()))
    draw_bank(canvas, room, scene.trail_cents, view.spare_cents[0])
    if view.hands:
        grand_seats.draw_only_hand(canvas, room, table)
    else:
        cards = room.cards._replace(y=seats.y)
        lettering.banner(canvas, cards.middle(cards.width, 7), f"STOP {road.stop}", ink)
        draw_bet(canvas, circle_under_cards(room), scene.bet_cents)


def _paint_compact(
    canvas: Canvas, felt: Box, scene: RoadScene, table: Scene, charms: Sequence[charm_list.CharmNote]
) -> None:
    if not scene.view.hands:
        charm_list.draw_list(canvas, felt._replace(width=min(felt.width, 48)), charms, scene.dealer.ink)
        return
    if not scene.bars and felt.height > len(scene.view.hands) + 1:
        charm_list.draw_line(canvas, felt.rows(felt.height - 1), charms)
        felt = felt.rows(0, felt.height - 1)
    dealer = scene.dealer._replace(character=scene.dealer.character._replace(name="Dealer"))  # his own would be cut
    compact.paint(table._replace(dealer=dealer), canvas, felt)


def _draw_dealer(canvas: Canvas, room: Room, scene: RoadScene, table: Scene) -> None:
    box, state = room.portrait, dealer_state(table.view)
    state_by_name = bool(room.name.height) and scene.leaving < 1  # under the cards, it would crowd the big letters
    if scene.leaving < 1:
        size = LARGE if box.height > LARGE.height else SMALL
        top = box.bottom - 1 - size.height
        draw_figure(canvas, box.x, top, size, scene.dealer, sunk=round(scene.leaving * size.height))
        draw_caption(canvas, box, size, scene.dealer, state if state_by_name else "", table.dealer_ink)
    else:
        sign = box.middle(len(_SIGN[0]), len(_SIGN))
        canvas.put_art(sign.x, sign.y, _SIGN, scene.dealer.ink)
    draw_cards(canvas, room.cards, table.dealer_cards)
    x = canvas.put(room.cards.x + 1, room.cards.bottom, "" if state_by_name else state.upper(), table.dealer_ink)
    if table.view is not scene.view:
        x = canvas.put(x + 1, room.cards.bottom, " PEEKED ", Ink.LIT)
    if scene.bars and len(seen := road_of(scene.view).seen) > 1:  # the tip has taken the next card's place
        canvas.put(x + 1, room.cards.bottom, f"NEXT {label(seen[1])}", Ink.MONEY)


def _draw_beside_dealer(canvas: Canvas, box: Box, scene: RoadScene) -> None:
    """The tip; or else what he says, and under it a big word or the next card."""
    if scene.bars:
        panel(canvas, box, "WORTH ON AVERAGE", scene.bars)
        return
    word_rows = 7 if box.height > HUGE.height else 3
    draw_bubble(canvas, box.rows(0, box.height - word_rows), scene.dealer.quip)
    below, seen = box.rows(box.height - word_rows, word_rows), road_of(scene.view).seen
    if len(seen) > 1:
        x = canvas.put(below.x + 2, below.y + 1, "THE NEXT CARD IS ", Ink.MONEY)
        draw_cards(canvas, Box(x, below.y, below.right - x, below.height), seen[1:])
    else:
        lettering.banner(canvas, below, scene.word, scene.word_ink, scene.beat)


def _board(scene: RoadScene) -> Board:
    names = [*(cast.load(dealer).name for dealer in scene.met), *("?" * len(TARGETS))]
    rows = [(f"{stop} {names[stop - 1]}", f"${target:,}") for stop, target in enumerate(TARGETS, 1)]
    return Board("THE ROAD", rows, len(scene.met) - 1, scene.trail_cents)
