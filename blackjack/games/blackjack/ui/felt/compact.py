"""The table in a small window: pictures for the dealer and one hand if there is room, and a line for each hand."""

from __future__ import annotations

from blackjack.draw.canvas import Box, Canvas, Ink, shorten
from blackjack.draw.cards_and_chips import BIG, TINY, draw_cards, draw_labels
from blackjack.draw.graphs import bar_lines
from blackjack.draw.room import draw_board
from blackjack.games.blackjack.ui.felt.scene import Scene
from blackjack.games.blackjack.ui.felt.seats import money_of
from blackjack.words import table

_ROOMY_WIDTH = 56  # from this width, names and results get more columns


def paint(scene: Scene, canvas: Canvas, felt: Box) -> None:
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
    state = f"{table.dealer_state(scene.view)} {scene.dealer.eyes}"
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
    canvas.put(0, box.y + 1, table.dealer_state(view), scene.dealer_ink)
    draw_cards(canvas, cards, scene.dealer_cards)
    canvas.put(0, y, scene.name(hand.seat, 14), Ink.TITLE)
    canvas.put(0, y + 1, table.hand_state(view, index), Ink.BRIGHT)
    canvas.put(0, y + 2, *money_of(hand, 14))
    draw_cards(canvas, cards._replace(y=y), hand.cards)


def _draw_hand_line(canvas: Canvas, box: Box, scene: Scene, index: int) -> None:
    view = scene.view
    hand = view.hands[index]
    roomy = box.width >= _ROOMY_WIDTH
    name_width = 12 if roomy else 6
    number, hands = table.hand_number(view, index)
    suffix = f" {number}" if hands > 1 else ""
    canvas.put(1, box.y, scene.name(hand.seat, name_width - len(suffix)) + suffix, Ink.TITLE)
    start = canvas.right(box.width, box.y, *money_of(hand, 20 if roomy else 12))
    state = str(hand.total or "") if hand.outcome else table.hand_state(view, index)
    start = canvas.right(start - 1, box.y, state, Ink.BRIGHT)
    draw_labels(canvas, Box(name_width + 2, box.y, start - name_width - 3, 1), hand.cards)
