"""The players' side of the large table: each hand over its betting circle, and beside that whoever plays it."""

from __future__ import annotations

from blackjack.draw import lettering
from blackjack.draw.canvas import Box, Canvas, Ink, Size, first_fit, width, wrap
from blackjack.draw.cards_and_chips import HUGE, cards_width, draw_cards
from blackjack.draw.room import LARGE, SMALL, Room, circle_under_cards, draw_bet, draw_figure, draw_total, net_ink
from blackjack.games.blackjack.ui.felt import seats
from blackjack.games.blackjack.ui.felt.scene import Scene
from blackjack.rules import Hand
from blackjack.words import table

_LIST_ROWS = 9  # for a name, and four hands of two rows each


def draw_only_hand(canvas: Canvas, room: Room, scene: Scene) -> None:
    """Draw a lone player's hand under the dealer's, with its total in big figures and its bet below it."""
    hand = scene.view.hands[0]
    details = room.portrait._replace(x=room.portrait.x + 1, y=room.seats.y, width=room.portrait.width - 1)
    seats.draw_name(canvas, details, scene, hand.seat, 0)
    canvas.put(details.x, details.y + 1, table.hand_state(scene.view, 0), Ink.BRIGHT)
    if len(hand.cards) > 1:
        total = Box(details.x, details.y + 3, 14, 5)
        draw_total(canvas, total, hand.total, _total_ink(hand))
    draw_cards(canvas, room.cards._replace(y=details.y), hand.cards)
    circle = circle_under_cards(room)
    draw_bet(canvas, circle, *seats.chips_of(scene, hand))
    canvas.centre(circle, circle.height, *seats.money_of(hand, circle.width))
    canvas.put(details.x, room.seats.bottom - 3, scene.insurance(hand.seat, details.width), Ink.MONEY)


def draw_outcome(canvas: Canvas, room: Room, scene: Scene) -> None:
    """Beside a lone hand, draw how it ended in big letters, or how near it is to a Charlie."""
    hand = scene.view.hands[0]
    start = room.cards.x + max(cards_width(room.cards, hand.cards), 2 * room.card.width + 1) + 1
    box = Box(start, room.seats.y, (room.right or room.speech).right - start, room.card.height)
    if hand.outcome:
        lettering.banner(canvas, box, seats.outcome_word(scene, hand), net_ink(hand.net_cents), scene.beat)
    else:
        canvas.centre(box, box.height // 2, seats.charlie_note(scene, 0), Ink.FELT)


def draw_seats(canvas: Canvas, box: Box, room: Room, scene: Scene) -> None:
    columns = seats.column_boxes(scene, box, room)
    column_width = columns[0][0].width
    rows = box.height - room.card.height - 2
    large = scene.poses and rows >= LARGE.height and column_width >= LARGE.width + seats.NARROWEST_BET
    figure = LARGE if large else SMALL
    for column, seat, indexes in columns:
        if len(indexes) == 1:
            _draw_hand(canvas, column, room, scene, indexes[0], figure)
            continue
        has_figure = seat in scene.poses and column.width >= SMALL.width
        seats.draw_hand_list(canvas, column.rows(0, _LIST_ROWS), scene, seat, indexes, with_face=not has_figure)
        if has_figure:
            draw_figure(canvas, column.x, column.bottom - SMALL.height, SMALL, scene.poses[seat])


def _draw_hand(canvas: Canvas, box: Box, room: Room, scene: Scene, index: int, figure: Size) -> None:
    """Draw the name, the cards and the result, and below them the player and the bet.

    A player with no figure gets the hand's total in big figures in its place, so that every bet has a box of one size.
    """
    view = scene.view
    hand = view.hands[index]
    is_first_hand = index == scene.hand_indexes(hand.seat)[0]
    has_room_for_figure = box.width >= figure.width + seats.NARROWEST_BET
    pose = scene.poses.get(hand.seat) if is_first_hand else None
    two_cards = cards_width(box.rows(0, room.card.height), [None, None])
    label = box.middle(max(two_cards, min(box.width, 23)), box.height)
    end = seats.draw_name(canvas, label, scene, hand.seat, index)
    if is_first_hand:
        seats.draw_notes(
            canvas, Box(end + 1, box.y, label.right - end - 1, 1), scene, hand.seat, not has_room_for_figure
        )
    cards = box.rows(1, room.card.height)
    draw_cards(canvas, cards.middle(max(cards_width(cards, hand.cards), two_cards), cards.height), hand.cards)

    state = first_fit(label.width, table.hand_state(view, index), str(hand.total))
    end = canvas.put(label.x, cards.bottom, state, Ink.BRIGHT)
    below = Box(box.x, cards.bottom + 1, box.width, box.bottom - cards.bottom - 1)
    if not has_room_for_figure:
        canvas.put(label.x, below.y, *seats.money_of(hand, label.width))
        draw_bet(canvas, below.rows(1, below.height - 1).middle(23, 7), *seats.chips_of(scene, hand))
        return
    canvas.right(label.right, cards.bottom, *seats.money_of(hand, label.right - end - 1))
    below = below.middle(figure.width + (24 if room.card == HUGE else 20), below.height)
    place = Box(below.x, below.bottom - figure.height, figure.width, figure.height)
    if pose:
        draw_figure(canvas, place.x, place.y, figure, pose)
    elif len(hand.cards) > 1:
        draw_total(canvas, place.middle(13, 5), hand.total, _total_ink(hand))
    bet = Box(place.right, place.y, below.right - place.right, place.height)
    draw_bet(canvas, bet.middle(bet.width, 7), *seats.chips_of(scene, hand))


def _total_ink(hand: Hand) -> Ink:
    return Ink.BAD if hand.total > 21 else Ink.BRIGHT


def draw_speech(canvas: Canvas, room: Room, scene: Scene) -> None:
    """Draw what the players say in bubbles on the rail, each pointing up at its seat, if it fits."""
    points: dict[int, int] = {}  # by seat, the column that its bubble points at
    for column, seat, _ in seats.column_boxes(scene, room.seats, room):
        if scene.says.get(seat):
            points.setdefault(seat, column.x + max(column.width // 2 - 10, min(column.width // 2, 6)))
    start, rail = room.seats.x, room.rail
    for (seat, point), following in zip(points.items(), [*points.values(), room.seats.right + 3][1:], strict=True):
        end = following - 3
        lines = wrap(scene.says[seat], end - start - 4)
        if not 0 < len(lines) <= 2:
            continue
        inner = max(map(width, lines)) + 2
        x = max(min(point - inner // 2, end - inner - 2), start)
        tail = min(max(point - x - 1, 0), inner - 1)
        rows = [f"╭{'─' * tail}^{'─' * (inner - tail - 1)}╮", *(f"│{' ' * inner}│" for _ in lines), f"╰{'─' * inner}╯"]
        canvas.clear(Box(x, rail.y, inner + 2, min(len(rows), rail.height)))
        canvas.put_art(x, rail.y, rows[: rail.height], Ink.VOICE)
        canvas.put_art(x + 2, rail.y + 1, lines, Ink.BRIGHT)
        canvas.phrases.add(scene.says[seat])
        start = x + inner + 2
