"""The players' side of the table: a column for each hand, with the biggest cards that fit."""

from __future__ import annotations

from collections.abc import Sequence

from blackjack.draw import lettering
from blackjack.draw.canvas import Box, Canvas, Ink, first_fit, width, wrap
from blackjack.draw.cards_and_chips import BIG, draw_cards, draw_chips, draw_labels
from blackjack.draw.room import SMALL, Room, draw_figure, draw_rack, net_ink, net_text
from blackjack.games.blackjack.ui.felt.scene import Scene, result_text
from blackjack.money import brief
from blackjack.rules import CHARLIE_CARDS, Hand, Outcome
from blackjack.view import bank_of, net_of
from blackjack.words import table

_BANNERS = {Outcome.SURRENDER: "HALF"}
NARROWEST_BET = 7  # columns for the chips beside a player's figure
_MIN_SHARED_WIDTH = 13  # the narrowest column that can list several hands
_DETAILS_WIDTH = 12  # the columns for a hand's name, total and money when they stand beside its cards

_Column = tuple[int, list[int]]  # a seat, and the indexes in view.hands of the hands shown in the column


def seat_columns(scene: Scene, room: int) -> list[_Column]:
    """Divide ``room`` into columns, and return the seat and the indexes of the hands for each.

    Every hand gets its own column if there is room. Failing that, only the hands of the seat in focus do, and failing
    that, each seat has one column.
    """
    for spread_seats, min_width in ((range(len(scene.names)), 13), ([scene.focus_seat], 9)):
        columns = _columns(scene, spread_seats)
        shared = any(len(indexes) > 1 for _, indexes in columns)
        if room // len(columns) >= (_MIN_SHARED_WIDTH if shared else min_width):
            return columns
    return _columns(scene, spread_seats=())


def _columns(scene: Scene, spread_seats: Sequence[int]) -> list[_Column]:
    """Return a column for each hand of the ``spread_seats``, and one for each other seat."""
    columns: list[_Column] = []
    for seat in range(len(scene.names)):
        indexes = scene.hand_indexes(seat)
        if indexes and seat in spread_seats:
            columns += [(seat, [index]) for index in indexes]
        else:
            columns.append((seat, indexes))
    return columns


def column_boxes(scene: Scene, box: Box, room: Room) -> list[tuple[Box, int, list[int]]]:
    """Return each column's place, with its seat and the indexes of its hands."""
    columns = seat_columns(scene, box.width + 1)
    spacing = min((box.width + 1) // len(columns), 5 * room.card.width)
    left = box.x + (box.width + 1 - spacing * len(columns)) // 2
    column_width = spacing - (2 if spacing > 16 else 1)
    return [(Box(left + at * spacing, box.y, column_width, box.height), *column) for at, column in enumerate(columns)]


def draw_seats(canvas: Canvas, box: Box, room: Room, scene: Scene) -> None:
    columns = column_boxes(scene, box, room)
    _, _, first_indexes = columns[0]
    if len(columns) == 1 and first_indexes:
        _draw_only_hand(canvas, box, room, scene, first_indexes[0])
        return
    for column, seat, indexes in columns:
        if len(indexes) != 1:
            draw_hand_list(canvas, column, scene, seat, indexes)
        elif box.height == BIG.height:  # the cards take every row, so the details go beside them
            draw_hand_details(canvas, column._replace(width=_DETAILS_WIDTH), scene, indexes[0])
            cards_box = column._replace(x=column.x + _DETAILS_WIDTH + 1, width=column.width - _DETAILS_WIDTH - 1)
            draw_cards(canvas, cards_box, scene.view.hands[indexes[0]].cards)
        else:
            _draw_hand_column(canvas, column, scene, indexes[0], room.card.height)


def draw_name(canvas: Canvas, box: Box, scene: Scene, seat: int, index: int | None) -> int:
    """Draw whose hand it is, highlighted if it is being played, and return the column after the name."""
    number, hands = table.hand_number(scene.view, index) if index is not None else (1, 1)
    suffix = f" {number}" if hands > 1 else ""
    button = "(B) " if seat == scene.button and box.width > 12 else ""

    def label(room: int) -> str:
        if suffix and len(scene.names) == 1:
            return "HAND" + suffix
        return button + scene.name(seat, room - len(button) - len(suffix)) + suffix

    indexes = scene.hand_indexes(seat) if index is None else [index]
    if scene.view.turn not in indexes:
        return canvas.put(box.x, box.y, label(box.width), Ink.TITLE)
    marked = first_fit(box.width, f">> {label(99)} <<", ">" + label(box.width - 1))
    return canvas.put(box.x, box.y, marked, Ink.LIT)


def money_of(hand: Hand, room: int) -> tuple[str, Ink]:
    """Return the amount of the bet or, once the hand is settled, its result."""
    if hand.outcome is None:
        return brief(hand.bet_cents, room), Ink.MONEY
    return result_text(hand, room), net_ink(hand.net_cents)


def _draw_money(canvas: Canvas, box: Box, hand: Hand) -> None:
    canvas.put(box.x, box.y, *money_of(hand, box.width))


def chips_of(scene: Scene, hand: Hand) -> tuple[int, float]:
    """Return the cents in a hand's heap, and its lift. In the payout, a heap grows or else rises to the dealer."""
    if hand.net_cents < 0 and scene.paying < 1:
        return hand.bet_cents, scene.paying
    return hand.bet_cents + round(hand.net_cents * scene.paying), 0.0


def outcome_word(scene: Scene, hand: Hand) -> str:
    assert hand.outcome is not None
    return scene.celebration or _BANNERS.get(hand.outcome, str(hand.outcome).upper())


def charlie_note(scene: Scene, index: int) -> str:
    """Say how many more cards the hand in play needs for a Charlie, once it has drawn one."""
    view = scene.view
    cards = len(view.hands[index].cards)
    in_reach = view.rules.charlie != "off" and index == view.turn and cards > 2
    return f"{CHARLIE_CARDS - cards} more for a Charlie" if in_reach else ""


def draw_hand_details(canvas: Canvas, box: Box, scene: Scene, index: int) -> None:
    """Draw the name, total, chips and money one above another, in a box beside the cards."""
    hand = scene.view.hands[index]
    end = draw_name(canvas, box, scene, hand.seat, index)
    canvas.put(box.x, box.y + 1, table.hand_state(scene.view, index), Ink.BRIGHT)
    _draw_face(canvas, Box(end + 1, box.y, box.right - end - 1, 1), scene, hand.seat)
    insured = scene.insurance(hand.seat, box.width) if index == scene.hand_indexes(hand.seat)[0] else ""
    canvas.put(box.x, box.y + 2, insured, Ink.MONEY)
    chips_row = 3 if insured else 2
    draw_chips(canvas, box.rows(chips_row, box.height - chips_row - 1), *chips_of(scene, hand))
    _draw_money(canvas, box.rows(box.height - 1), hand)


def _draw_only_hand(canvas: Canvas, box: Box, room: Room, scene: Scene, index: int) -> None:
    """Draw the only hand at the table under the dealer's, with its total or outcome in big letters."""
    view = scene.view
    hand = view.hands[index]
    box = box.middle(box.width, room.card.height)
    draw_hand_details(canvas, room.portrait._replace(y=box.y), scene, index)
    word = str(hand.total) if len(hand.cards) > 1 else ""
    if hand.outcome is not None:
        word = outcome_word(scene, hand)
    end = room.right.right if room.right else room.speech.right
    word_width = 35 if len(word) > 7 else 27
    cards_end = end - word_width - 1
    cards_end = min(cards_end, room.cards.x + len(hand.cards) * (room.card.width + 1))
    if len(hand.cards) > 7:  # so many cards leave no room for the word
        cards_end = end
        word = ""
    draw_cards(canvas, Box(room.cards.x, box.y, cards_end - room.cards.x, box.height), hand.cards)
    start = max(cards_end + 1, min(room.speech.x, end - word_width))
    word_box = Box(start, box.y, max(end - start, 0), box.height)
    if note := charlie_note(scene, index):
        canvas.centre(word_box, word_box.height - 1, note, Ink.FELT)
        word_box = word_box.rows(0, word_box.height - 1)
    lettering.banner(canvas, word_box, word, net_ink(hand.net_cents) if hand.outcome else Ink.DIM, scene.beat)
    draw_rack(canvas, room, box.y, view.spare_cents[hand.seat])


def _draw_hand_column(canvas: Canvas, box: Box, scene: Scene, index: int, max_card_height: int) -> None:
    """Draw a name, the cards and the money. The chips, the player and speech are added if there are rows for them."""
    view = scene.view
    hand = view.hands[index]
    is_first_hand = index == scene.hand_indexes(hand.seat)[0]
    state = first_fit(box.width, table.hand_state(view, index), str(hand.total))
    one_line = box.height == 9 and box.width >= 23  # whether the total and the money share a row
    card_height = min(box.height - (2 if one_line else 3), max_card_height)
    below = box.rows(1 + card_height, box.height - 1 - card_height)
    figures = bool(scene.poses) and below.height >= SMALL.height + 2 and box.width >= SMALL.width + NARROWEST_BET
    end = draw_name(canvas, box, scene, hand.seat, index)
    if is_first_hand:
        draw_notes(canvas, Box(end + 1, box.y, box.right - end - 1, 1), scene, hand.seat, with_face=not figures)
    draw_cards(canvas, box.rows(1, card_height), hand.cards)
    x = canvas.put(box.x, below.y, state, Ink.BRIGHT)
    if one_line:
        _draw_money(canvas, Box(x + 2, below.y, box.right - x - 2, 1), hand)
        return
    chip_rows = min(below.height - 2 if below.height < 6 else below.height - 4, 4)
    chips = Box(box.x, below.y + 1, min(box.width, 23), chip_rows)
    if figures:
        chip_rows = SMALL.height
        chips = Box(box.x + SMALL.width, chips.y, min(box.width - SMALL.width, 14), chip_rows)
        if is_first_hand and hand.seat in scene.poses:
            draw_figure(canvas, box.x, chips.y, SMALL, scene.poses[hand.seat])
        else:
            chips = chips._replace(x=box.x)
    draw_chips(canvas, chips, *chips_of(scene, hand))
    _draw_money(canvas, below.rows(1 + chip_rows), hand)
    speech = wrap(f'"{scene.says[hand.seat]}"', box.width) if is_first_hand and hand.seat in scene.says else []
    if 0 < len(speech) <= below.height - 2 - chip_rows:
        canvas.phrases.add(scene.says[hand.seat])
        canvas.put_art(box.x, below.y + 2 + chip_rows, speech, Ink.VOICE)


def _draw_face(canvas: Canvas, box: Box, scene: Scene, seat: int) -> Box:
    """Draw the player's little face, if there is one and it fits, and return the rest of the box."""
    pose = scene.poses.get(seat)
    if pose is None or width(pose.eyes) > box.width:
        return box
    end = canvas.put(box.x, box.y, pose.eyes, Ink.BAD if pose.mood == "livid" else pose.ink)
    return Box(end + 1, box.y, box.right - end - 1, 1)


def draw_notes(canvas: Canvas, box: Box, scene: Scene, seat: int, with_face: bool) -> None:
    """After a name, draw the face, and the seat's insurance or, at a table of several players, its bank."""
    if with_face and (box.width > 9 or not scene.insurance(seat, 12)):  # the insurance matters more
        box = _draw_face(canvas, box, scene, seat)
    insured = scene.insurance(seat, max(box.width, 12))
    notes = [insured, "INS."] if insured else []
    if len(scene.names) > 1:
        notes.append(brief(bank_of(scene.view, seat), 10))
    for note in notes:
        if width(note) <= box.width:
            canvas.put(box.x, box.y, note, Ink.MONEY if insured else Ink.DIM)
            return


def draw_hand_list(
    canvas: Canvas, box: Box, scene: Scene, seat: int, indexes: list[int], with_face: bool = True
) -> None:
    """Draw a seat that has no hand, or several hands that share one column."""
    view = scene.view
    end = draw_name(canvas, box, scene, seat, None)
    if with_face and not (indexes and view.insurances[seat].net_cents):
        _draw_face(canvas, Box(end + 1, box.y, box.right - end - 1, 1), scene, seat)
    if not indexes:
        if view.hands:  # otherwise nothing has been dealt, and nobody is out
            canvas.put(box.x, box.y + 2, "out", Ink.DIM)
        return
    if view.insurances[seat].net_cents and box.right - end > 6:
        canvas.right(box.right, box.y, net_text(net_of(view, seat), box.right - end - 1), Ink.MONEY)
    for number, index in enumerate(indexes):
        hand = view.hands[index]
        y = box.y + 1 + 2 * number
        total = f"{'>' if index == view.turn else ''}{hand.total}"
        draw_labels(canvas, Box(box.x, y, box.width - len(total) - 1, 1), hand.cards)
        canvas.right(box.right, y, total, Ink.BRIGHT)
        _draw_money(canvas, Box(box.x, y + 1, box.width, 1), hand)
