"""Everything that the blackjack table shows at one moment."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from blackjack import words
from blackjack.cards import Card
from blackjack.draw import lettering
from blackjack.draw.canvas import Box, Canvas, Ink, Size, first_fit, short_name, width, wrap
from blackjack.draw.cards_and_chips import BIG, HUGE, cards_width, draw_cards, draw_chips, draw_labels
from blackjack.draw.graphs import Bar
from blackjack.draw.room import (
    LARGE_FIGURE,
    SMALL_FIGURE,
    Board,
    Pose,
    Room,
    circle_under_cards,
    draw_bet,
    draw_figure,
    draw_rack,
    draw_total,
    net_ink,
    net_text,
)
from blackjack.money import brief, signed
from blackjack.rules import CHARLIE_CARDS, Hand, Outcome
from blackjack.view import View, bank_of, dealer_total, net_of

RESULT_INKS = {"W": Ink.GOOD, "L": Ink.BAD, "P": Ink.PLAIN}  # for the marks of ``Scene.recent``
_SHORT_OUTCOMES = {Outcome.BLACKJACK: "BJ", Outcome.SURRENDER: "HALF", Outcome.CHARLIE: "FIVE"}


class Scene(NamedTuple):
    view: View
    names: Sequence[str]
    focus_seat: int = 0  # the seat that gets the most room
    recent: str = ""  # W, L or P for each of the last few rounds
    bars: Sequence[Bar] = ()  # the coach's tip
    dealer: Pose = Pose()
    board: Board = Board()
    celebration: str = ""  # a word to show in big letters after a notable win
    beat: int = 0  # the frame number of the celebration's animation, or 0 when it is not running
    paying: float = 1.0  # how far the chips of settled hands have moved, from 0 to 1
    says: Mapping[int, str] = {}  # what the bots say, by seat
    poses: Mapping[int, Pose] = {}  # how the players who have faces look, by seat
    button: int = -1  # the seat that plays first, in a mode where that rotates; otherwise -1

    def name(self, seat: int, room: int) -> str:
        """Return a seat's name in capitals, shortened to ``room`` columns."""
        return short_name(self.names[seat].upper(), [name.upper() for name in self.names], room)

    def hand_indexes(self, seat: int) -> list[int]:
        """Return the indexes in ``view.hands`` of a seat's hands."""
        return [index for index, hand in enumerate(self.view.hands) if hand.seat == seat]

    @property
    def dealer_cards(self) -> list[Card | None]:
        if not self.view.hands:
            return [None, None]
        return [*self.view.dealer, None] if self.view.hole else [*self.view.dealer]

    @property
    def dealer_ink(self) -> Ink:
        return Ink.BAD if dealer_total(self.view) > 21 else Ink.BRIGHT

    def insurance(self, seat: int, room: int) -> str:
        stake, net = self.view.insurances[seat]
        if net:
            return first_fit(room, f"INSURANCE {signed(net)}", f"INS. {brief(net, room - 5, signed)}")
        return first_fit(room, f"INSURED {brief(stake, 99)}", "INSURED") if stake else ""


def result_text(hand: Hand, room: int) -> str:
    """Return a settled hand's outcome and winnings, in the longest wording that fits."""
    assert hand.outcome is not None
    outcome, net = str(hand.outcome).upper(), signed(hand.net_cents)
    short = _SHORT_OUTCOMES.get(hand.outcome, outcome)
    return first_fit(room, f"{outcome} {net}", f"{short} {net}", brief(hand.net_cents, room, signed))


# ---- games/blackjack/ui/felt/seats.py: The players' side of the table: a column for each hand, with the biggest cards
# that fit.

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


def _draw_name(canvas: Canvas, box: Box, scene: Scene, seat: int, index: int | None) -> int:
    """Draw whose hand it is, highlighted if it is being played, and return the column after the name."""
    number, hands = words.hand_number(scene.view, index) if index is not None else (1, 1)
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
    end = _draw_name(canvas, box, scene, hand.seat, index)
    canvas.put(box.x, box.y + 1, words.hand_state(scene.view, index), Ink.BRIGHT)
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
    state = first_fit(box.width, words.hand_state(view, index), str(hand.total))
    one_line = box.height == 9 and box.width >= 23  # whether the total and the money share a row
    card_height = min(box.height - (2 if one_line else 3), max_card_height)
    below = box.rows(1 + card_height, box.height - 1 - card_height)
    figures = (
        bool(scene.poses)
        and below.height >= SMALL_FIGURE.height + 2
        and box.width >= SMALL_FIGURE.width + NARROWEST_BET
    )
    end = _draw_name(canvas, box, scene, hand.seat, index)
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
        chip_rows = SMALL_FIGURE.height
        chips = Box(box.x + SMALL_FIGURE.width, chips.y, min(box.width - SMALL_FIGURE.width, 14), chip_rows)
        if is_first_hand and hand.seat in scene.poses:
            draw_figure(canvas, box.x, chips.y, SMALL_FIGURE, scene.poses[hand.seat])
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
    end = _draw_name(canvas, box, scene, seat, None)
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


# ---- games/blackjack/ui/felt/grand_seats.py: The players' side of the large table: each hand over its betting circle,
# and beside that whoever plays it.

_LIST_ROWS = 9  # for a name, and four hands of two rows each


def draw_only_hand(canvas: Canvas, room: Room, scene: Scene) -> None:
    """Draw a lone player's hand under the dealer's, with its total in big figures and its bet below it."""
    hand = scene.view.hands[0]
    details = room.portrait._replace(x=room.portrait.x + 1, y=room.seats.y, width=room.portrait.width - 1)
    _draw_name(canvas, details, scene, hand.seat, 0)
    canvas.put(details.x, details.y + 1, words.hand_state(scene.view, 0), Ink.BRIGHT)
    if len(hand.cards) > 1:
        total = Box(details.x, details.y + 3, 14, 5)
        draw_total(canvas, total, hand.total, _total_ink(hand))
    draw_cards(canvas, room.cards._replace(y=details.y), hand.cards)
    circle = circle_under_cards(room)
    draw_bet(canvas, circle, *chips_of(scene, hand))
    canvas.centre(circle, circle.height, *money_of(hand, circle.width))
    canvas.put(details.x, room.seats.bottom - 3, scene.insurance(hand.seat, details.width), Ink.MONEY)


def draw_outcome(canvas: Canvas, room: Room, scene: Scene) -> None:
    """Beside a lone hand, draw how it ended in big letters, or how near it is to a Charlie."""
    hand = scene.view.hands[0]
    start = room.cards.x + max(cards_width(room.cards, hand.cards), 2 * room.card.width + 1) + 1
    box = Box(start, room.seats.y, (room.right or room.speech).right - start, room.card.height)
    if hand.outcome:
        lettering.banner(canvas, box, outcome_word(scene, hand), net_ink(hand.net_cents), scene.beat)
    else:
        canvas.centre(box, box.height // 2, charlie_note(scene, 0), Ink.FELT)


def draw_grand_seats(canvas: Canvas, box: Box, room: Room, scene: Scene) -> None:
    columns = column_boxes(scene, box, room)
    column_width = columns[0][0].width
    rows = box.height - room.card.height - 2
    large = scene.poses and rows >= LARGE_FIGURE.height and column_width >= LARGE_FIGURE.width + NARROWEST_BET
    figure = LARGE_FIGURE if large else SMALL_FIGURE
    for column, seat, indexes in columns:
        if len(indexes) == 1:
            _draw_hand(canvas, column, room, scene, indexes[0], figure)
            continue
        has_figure = seat in scene.poses and column.width >= SMALL_FIGURE.width
        draw_hand_list(canvas, column.rows(0, _LIST_ROWS), scene, seat, indexes, with_face=not has_figure)
        if has_figure:
            draw_figure(canvas, column.x, column.bottom - SMALL_FIGURE.height, SMALL_FIGURE, scene.poses[seat])


def _draw_hand(canvas: Canvas, box: Box, room: Room, scene: Scene, index: int, figure: Size) -> None:
    """Draw the name, the cards and the result, and below them the player and the bet.

    A player with no figure gets the hand's total in big figures in its place, so that every bet has a box of one size.
    """
    view = scene.view
    hand = view.hands[index]
    is_first_hand = index == scene.hand_indexes(hand.seat)[0]
    has_room_for_figure = box.width >= figure.width + NARROWEST_BET
    pose = scene.poses.get(hand.seat) if is_first_hand else None
    two_cards = cards_width(box.rows(0, room.card.height), [None, None])
    label = box.middle(max(two_cards, min(box.width, 23)), box.height)
    end = _draw_name(canvas, label, scene, hand.seat, index)
    if is_first_hand:
        draw_notes(canvas, Box(end + 1, box.y, label.right - end - 1, 1), scene, hand.seat, not has_room_for_figure)
    cards = box.rows(1, room.card.height)
    draw_cards(canvas, cards.middle(max(cards_width(cards, hand.cards), two_cards), cards.height), hand.cards)

    state = first_fit(label.width, words.hand_state(view, index), str(hand.total))
    end = canvas.put(label.x, cards.bottom, state, Ink.BRIGHT)
    below = Box(box.x, cards.bottom + 1, box.width, box.bottom - cards.bottom - 1)
    if not has_room_for_figure:
        canvas.put(label.x, below.y, *money_of(hand, label.width))
        draw_bet(canvas, below.rows(1, below.height - 1).middle(23, 7), *chips_of(scene, hand))
        return
    canvas.right(label.right, cards.bottom, *money_of(hand, label.right - end - 1))
    below = below.middle(figure.width + (24 if room.card == HUGE else 20), below.height)
    place = Box(below.x, below.bottom - figure.height, figure.width, figure.height)
    if pose:
        draw_figure(canvas, place.x, place.y, figure, pose)
    elif len(hand.cards) > 1:
        draw_total(canvas, place.middle(13, 5), hand.total, _total_ink(hand))
    bet = Box(place.right, place.y, below.right - place.right, place.height)
    draw_bet(canvas, bet.middle(bet.width, 7), *chips_of(scene, hand))


def _total_ink(hand: Hand) -> Ink:
    return Ink.BAD if hand.total > 21 else Ink.BRIGHT


def draw_speech(canvas: Canvas, room: Room, scene: Scene) -> None:
    """Draw what the players say in bubbles on the rail, each pointing up at its seat, if it fits."""
    points: dict[int, int] = {}  # by seat, the column that its bubble points at
    for column, seat, _ in column_boxes(scene, room.seats, room):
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
