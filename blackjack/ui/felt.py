"""Draws the whole table: the dealer's row, the band of lettering and the seats."""

from __future__ import annotations

from math import ceil

from blackjack import words
from blackjack.draw import lettering
from blackjack.draw.canvas import Box, Canvas, Ink, shorten
from blackjack.draw.cards_and_chips import BIG, HUGE, TINY, cards_width, draw_cards, draw_labels
from blackjack.draw.frame import is_compact, is_grand, is_wide
from blackjack.draw.graphs import bar_lines, panel
from blackjack.draw.room import (
    BROAD_PANEL,
    NARROW_PANEL,
    TRAY_HEIGHT,
    Room,
    draw_band,
    draw_bank,
    draw_board,
    draw_bubble,
    draw_chip_tray,
    draw_name,
    draw_panels,
    draw_portrait,
    draw_rail,
    draw_total,
    draw_tray,
    plan,
)
from blackjack.ui import seats
from blackjack.ui.seats import RESULT_INKS, Scene, draw_seats, money_of, seat_columns
from blackjack.view import View, dealer_total
from blackjack.words import pays


def paint_table(scene: Scene, canvas: Canvas, felt: Box) -> None:
    if is_compact(felt):
        paint_compact(scene, canvas, felt)
        return
    view = scene.view
    room = plan(felt, BROAD_PANEL if scene.board.needed else NARROW_PANEL)
    if is_grand(felt):
        _paint_grand(scene, canvas, room)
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
        draw_band(canvas, room.band, words.motto(view.rules))
    draw_portrait(canvas, room.portrait, scene.dealer, words.dealer_state(view), scene.dealer_ink)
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


# ---- games/blackjack/ui/felt/compact.py: The table in a small window: pictures for the dealer and one hand if there is
# room, and a line for each hand.

_ROOMY_WIDTH = 56  # from this width, names and results get more columns


def paint_compact(scene: Scene, canvas: Canvas, felt: Box) -> None:
    felt = _draw_tip_or_board(canvas, felt, scene)
    view = scene.view
    hand_count = len(view.hands)
    if felt.height < 2 or not hand_count:
        return
    focus = _hand_in_focus(scene)
    # Under the pictures, several hands are also listed, after a blank row.
    list_rows = hand_count + 1 if hand_count > 1 else 0
    picture_height = min((felt.height - list_rows - 1) // 2, BIG.height)
    if picture_height >= TINY.height:
        _draw_pictures(canvas, felt.rows(0, picture_height), scene, focus)
        if hand_count > 1:
            _draw_hand_list(canvas, felt.rows(2 * picture_height + 2, hand_count), scene, focus)
        return
    _draw_dealer_line(canvas, felt.rows(0), scene)
    first_row = 2 if felt.height > hand_count + 1 else 1
    _draw_hand_list(canvas, felt.rows(first_row, min(hand_count, felt.height - first_row)), scene, focus)
    if scene.celebration and hand_count == 1 and first_row + 2 < felt.height:
        canvas.centre(felt, first_row + 2, f"* {scene.celebration} *", Ink.MONEY if scene.beat % 2 else Ink.GOOD)


def _draw_tip_or_board(canvas: Canvas, felt: Box, scene: Scene) -> Box:
    """Draw the coach's tip or the board, if either is wanted, at the bottom. Return the rest of the felt."""
    panel_width = min(felt.width, 50)
    rows = 0
    if scene.bars:
        bars = scene.bars[: felt.height - 2]  # the worst moves are left out to keep two rows for the cards
        rows = len(bars)
        canvas.put_lines(0, felt.bottom - rows, bar_lines(bars, panel_width))
    elif scene.board.needed and felt.height > len(scene.view.hands) + len(scene.board.rows) + 1:
        rows = len(scene.board.rows) + 1
        draw_board(canvas, Box(0, felt.bottom - rows, panel_width, rows), scene.board)
    return felt.rows(0, felt.height - rows)


def _hand_in_focus(scene: Scene) -> int:
    """Return the index of the hand being played, or else of the first hand of the seat in focus."""
    if scene.view.turn >= 0:
        return scene.view.turn
    indexes = scene.hand_indexes(scene.focus_seat)
    return indexes[0] if indexes else 0


def _draw_dealer_line(canvas: Canvas, box: Box, scene: Scene) -> None:
    canvas.put(1, box.y, shorten(scene.dealer.name, 6), Ink.TITLE)
    state = f"{words.dealer_state(scene.view)} {scene.dealer.eyes}"
    state_x = canvas.right(box.width, box.y, state, scene.dealer_ink)
    cards_x = 14 if box.width >= _ROOMY_WIDTH else 8
    draw_labels(canvas, Box(cards_x, box.y, state_x - cards_x - 1, 1), scene.dealer_cards)


def _draw_hand_list(canvas: Canvas, box: Box, scene: Scene, focus: int) -> None:
    """Draw a line for each hand, scrolled so that the hand in focus shows. Arrows mark where more are hidden."""
    hand_count = len(scene.view.hands)
    first = max(0, min(focus - box.height // 2, hand_count - box.height))
    for row in range(box.height):
        index = first + row
        if index == scene.view.turn:
            mark = ">"
        elif row == 0 and index > 0:
            mark = "↑"
        elif row == box.height - 1 and index < hand_count - 1:
            mark = "↓"
        else:
            mark = ""
        canvas.put(0, box.y + row, mark, Ink.MONEY)
        _draw_hand_line(canvas, box.rows(row), scene, index)


def _draw_pictures(canvas: Canvas, box: Box, scene: Scene, index: int) -> None:
    """Draw the dealer's cards in the box, and one hand in a box of the same size below it."""
    view = scene.view
    hand = view.hands[index]
    y = box.bottom + 1
    cards = box._replace(x=15, width=box.width - 15)
    canvas.put(0, box.y, f"{shorten(scene.dealer.name, 8)} {scene.dealer.eyes}", Ink.TITLE)
    canvas.put(0, box.y + 1, words.dealer_state(view), scene.dealer_ink)
    draw_cards(canvas, cards, scene.dealer_cards)
    canvas.put(0, y, scene.name(hand.seat, 14), Ink.TITLE)
    canvas.put(0, y + 1, words.hand_state(view, index), Ink.BRIGHT)
    canvas.put(0, y + 2, *money_of(hand, 14))
    draw_cards(canvas, cards._replace(y=y), hand.cards)


def _draw_hand_line(canvas: Canvas, box: Box, scene: Scene, index: int) -> None:
    view = scene.view
    hand = view.hands[index]
    roomy = box.width >= _ROOMY_WIDTH
    name_width = 12 if roomy else 6
    number, hands = words.hand_number(view, index)
    suffix = f" {number}" if hands > 1 else ""
    canvas.put(1, box.y, scene.name(hand.seat, name_width - len(suffix)) + suffix, Ink.TITLE)
    start = canvas.right(box.width, box.y, *money_of(hand, 20 if roomy else 12))
    state = str(hand.total or "") if hand.outcome else words.hand_state(view, index)
    start = canvas.right(start - 1, box.y, state, Ink.BRIGHT)
    draw_labels(canvas, Box(name_width + 2, box.y, start - name_width - 3, 1), hand.cards)


# ---- games/blackjack/ui/felt/grand.py: The table in a large window, where it has a rail, trays and betting circles,
# and the players sit at it.

_SHOE_WIDTH = 22
_CARD_BACK = "▒▒▒"


def _paint_grand(scene: Scene, canvas: Canvas, room: Room) -> None:
    view = scene.view
    only_hand = len(scene.names) == len(view.hands) == 1
    draw_fittings(canvas, room, view, "BLACKJACK PAYS " + view.rules.pays.replace(":", " TO "))
    canvas.phrases.add("PAYS " + pays(view.rules).upper())
    draw_band(canvas, room.band, words.motto(view.rules))
    draw_portrait(canvas, room.portrait, scene.dealer, words.dealer_state(view), scene.dealer_ink)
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
        seats.draw_only_hand(canvas, room, scene)
        seats.draw_outcome(canvas, room, scene)
    else:
        draw_panels(canvas, room, scene.board)
        seats.draw_grand_seats(canvas, room.seats, room, scene)
        seats.draw_speech(canvas, room, scene)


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
    _draw_grand_shoe(canvas, Box(side.right - _SHOE_WIDTH, side.bottom - height, _SHOE_WIDTH, height), view)
    if scene.recent and len(scene.names) == len(view.hands) == 1:
        marks = [(" " + mark, RESULT_INKS[mark]) for mark in scene.recent]
        canvas.put_lines(room.portrait.x + 1, room.seats.bottom - 1, [[("LAST", Ink.DIM), *marks]])


def _draw_grand_shoe(canvas: Canvas, box: Box, view: View) -> None:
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
