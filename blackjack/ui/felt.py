"""The picture of a blackjack table: the dealer's row, the band of lettering and the seats.

It has three layouts. A compact window has a line for each hand. The usual one has a column of cards for each. A grand
one adds a rail and betting circles, and the players sit at it.
"""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import NamedTuple

from blackjack import words
from blackjack.cards import Card
from blackjack.draw import lettering
from blackjack.draw.canvas import Box, Canvas, Ink, Line, Size, first_fit, short_name, shorten, width, wrap
from blackjack.draw.cards_and_chips import BIG, HUGE, TINY, cards_width, draw_cards, draw_chips, draw_labels
from blackjack.draw.frame import is_compact, is_grand, is_wide
from blackjack.draw.graphs import Bar, bar_lines, panel
from blackjack.draw.room import (
    BROAD_PANEL,
    LARGE_FIGURE,
    NARROW_PANEL,
    SMALL_FIGURE,
    Board,
    Pose,
    Room,
    circle_under_cards,
    draw_band,
    draw_bank,
    draw_bet,
    draw_board,
    draw_bubble,
    draw_figure,
    draw_panels,
    draw_portrait,
    draw_rack,
    draw_rail,
    draw_speech,
    net_ink,
    net_text,
    plan,
)
from blackjack.money import brief, signed
from blackjack.rules import CHARLIE_CARDS, Hand, Outcome
from blackjack.view import Phase, View, bank_of, dealer_total, net_of

_RESULT_INKS = {"W": Ink.GOOD, "L": Ink.BAD, "P": Ink.PLAIN}  # for the marks of ``Scene.recent``
_SHORT_OUTCOMES = {Outcome.BLACKJACK: "BJ", Outcome.SURRENDER: "HALF", Outcome.CHARLIE: "FIVE"}
_ROOMY_WIDTH = 56  # from this width, names and results get more columns
_NARROWEST_BET = 7  # columns for the chips beside a player's figure
_MIN_SHARED_WIDTH = 13  # the narrowest column that can list several hands
_DETAILS_WIDTH = 12  # the columns for a hand's name, total and money when they stand beside its cards
_LIST_ROWS = 9  # for a name, and four hands of two rows each
_SHOE_WIDTH = 22
_CARD_BACK = "▒▒▒"

_Column = tuple[int, list[int]]  # a seat, and the indexes in view.hands of the hands shown in the column


class Scene(NamedTuple):
    """Everything that the table shows at one moment."""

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
    shows_totals: bool = True
    shows_shoe: bool = False  # how much of it is left, which only a card counter needs

    def name(self, seat: int, room: int) -> str:
        """Return a seat's name in capitals, shortened to ``room`` columns."""
        return short_name(self.names[seat].upper(), [name.upper() for name in self.names], room)

    def hand_indexes(self, seat: int) -> list[int]:
        """Return the indexes in ``view.hands`` of a seat's hands."""
        return [index for index, hand in enumerate(self.view.hands) if hand.seat == seat]

    def is_first_hand(self, index: int) -> bool:
        """Whether a hand is its seat's first, which shows all that belongs to the seat."""
        return index == self.hand_indexes(self.view.hands[index].seat)[0]

    def total(self, hand: Hand) -> str:
        """Return a hand's total, or "" if that is hidden."""
        return str(hand.total) if self.shows_totals and hand.cards else ""

    def hand_state(self, index: int) -> str:
        return words.hand_state(self.view, index, self.shows_totals)

    @property
    def dealer_state(self) -> str:
        return words.dealer_state(self.view, self.shows_totals)

    def motto(self, band: Box) -> list[str]:
        """The phrases that are printed on the felt. A band of one row is better left clear than say what is usual."""
        rules = self.view.rules
        insurance = ["INSURANCE PAYS 2 TO 1"] if self.view.phase is Phase.INSURANCE else []
        return [*(words.motto(rules) if band.height > 1 else words.surprises(rules)), *insurance]

    def last_hands(self, label: str = "LAST HANDS") -> Line:
        """The last few results after a label, if there are any."""
        marks = [(" " + mark, _RESULT_INKS[mark]) for mark in self.recent]
        return [(label, Ink.DIM), *marks] if marks else []

    @property
    def has_lone_hand(self) -> bool:
        return len(self.names) == len(self.view.hands) == 1

    @property
    def dealer_cards(self) -> list[Card | None]:
        if not self.view.hands:
            return [None, None]
        return [*self.view.dealer, None] if self.view.hole else [*self.view.dealer]

    @property
    def dealer_ink(self) -> Ink:
        return _total_ink(dealer_total(self.view))

    def insurance(self, seat: int, room: int) -> str:
        stake, net = self.view.insurances[seat]
        if net:
            return first_fit(room, f"INSURANCE {signed(net)}", f"INS. {net_text(net, room - 5)}")
        return first_fit(room, f"INSURED {brief(stake, 99)}", "INSURED") if stake else ""


def paint_table(scene: Scene, canvas: Canvas, felt: Box) -> None:
    """Draw the scene in the layout that suits the felt."""
    if is_compact(felt):
        paint_compact(scene, canvas, felt)
        return
    room = plan(felt, BROAD_PANEL if scene.board.needed else NARROW_PANEL)
    if is_grand(felt):
        _paint_grand(scene, canvas, room)
    else:
        _paint_usual(scene, canvas, room if is_wide(felt) else _with_taller_seats(room, scene))


def _draw_dealer(canvas: Canvas, room: Room, scene: Scene, side: Box) -> bool:
    """Draw the dealer and his cards, and any tip or celebration at his ``side``. Return whether the side is taken."""
    celebrates = bool(scene.beat) and not scene.has_lone_hand  # a lone hand has the word beside it
    draw_portrait(canvas, room.portrait, scene.dealer, scene.dealer_state, scene.dealer_ink)
    draw_cards(canvas, room.cards, scene.dealer_cards)
    if scene.bars:
        panel(canvas, side, "WORTH ON AVERAGE", scene.bars)
    elif celebrates:
        lettering.banner(canvas, side, scene.celebration, Ink.MONEY, scene.beat)
    return bool(scene.bars) or celebrates


# The usual table


def _paint_usual(scene: Scene, canvas: Canvas, room: Room) -> None:
    if (motto := scene.motto(room.band)) and room.band.y >= room.cards.bottom:
        draw_band(canvas, room.band, motto)
    side = room.speech
    # A tip or a celebration takes any columns that two cards do not need.
    spare = room.cards.width - 2 * room.card.width - 2 if len(scene.dealer_cards) <= 2 else 0
    if not _draw_dealer(canvas, room, scene, side.from_column(side.x - spare)):
        if scene.board.needed and not room.left:
            draw_board(canvas, side, scene.board)
        else:
            draw_bubble(canvas, side.rows(0, side.height - 1), scene.dealer.quip)
            _draw_shoe(canvas, side.x, side.bottom - 1, scene)
    draw_panels(canvas, room, scene.board)
    _draw_seats(canvas, room.seats, room, scene)


def _with_taller_seats(room: Room, scene: Scene) -> Room:
    """Return the room with rows of the band given to the seats, if they are crowded."""
    columns = _seat_columns(scene, room.seats.width + 1)
    if len(columns) <= 2 and not _any_shared(columns):
        return room
    rows = _LIST_ROWS if _any_shared(columns) or len(columns) == 3 else 8
    seats = room.seats._replace(y=min(room.seats.y, room.rail.y - rows), height=rows)
    return room._replace(seats=seats, band=room.band._replace(y=seats.y - 1))


def _draw_shoe(canvas: Canvas, x: int, y: int, scene: Scene) -> None:
    """Draw the last few results. A counter first gets a gauge of the cards left, with a mark at the shuffle."""
    if not scene.shows_shoe:
        canvas.put_lines(x, y, [scene.last_hands()])
        return
    length = 13
    left, cut = _shoe_marks(scene.view, length)
    marks = [("■", Ink.PLAIN)] * left + [("·", Ink.DIM)] * (length - left)
    gauge = [("SHOE ", Ink.FRAME), *marks[:cut], ("│", Ink.BAD), *marks[cut:], (" ", Ink.PLAIN)]
    canvas.put_lines(x, y, [[*gauge, *scene.last_hands(label="")]])


def _draw_seats(canvas: Canvas, box: Box, room: Room, scene: Scene) -> None:
    """Draw a column for each hand, with the biggest cards that fit."""
    columns = _column_boxes(scene, box, room)
    _, _, first_indexes = columns[0]
    if len(columns) == 1 and first_indexes:
        _draw_lone_hand(canvas, box, room, scene, first_indexes[0])
        return
    for column, seat, indexes in columns:
        if len(indexes) != 1:
            _draw_shared_column(canvas, column, scene, seat, indexes)
        elif box.height == BIG.height:  # the cards take every row, so the details go beside them
            _draw_hand_details(canvas, column._replace(width=_DETAILS_WIDTH), scene, indexes[0])
            draw_cards(canvas, column.from_column(column.x + _DETAILS_WIDTH + 1), scene.view.hands[indexes[0]].cards)
        else:
            _draw_hand_column(canvas, column, scene, indexes[0], room.card.height)


def _draw_lone_hand(canvas: Canvas, box: Box, room: Room, scene: Scene, index: int) -> None:
    """Draw the only hand at the table under the dealer's, with its total or outcome in big letters."""
    view = scene.view
    hand = view.hands[index]
    box = box.middle(box.width, room.card.height)
    _draw_hand_details(canvas, room.portrait._replace(y=box.y), scene, index)
    word = scene.total(hand) if len(hand.cards) > 1 else ""
    if hand.outcome is not None:
        word = _outcome_word(scene, hand)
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
    if note := _charlie_note(scene, index):
        canvas.centre(word_box, word_box.height - 1, note, Ink.FELT)
        word_box = word_box.rows(0, word_box.height - 1)
    lettering.banner(canvas, word_box, word, net_ink(hand.net_cents) if hand.outcome else Ink.DIM, scene.beat)
    draw_rack(canvas, room, box.y, view.spare_cents[hand.seat])


def _draw_hand_details(canvas: Canvas, box: Box, scene: Scene, index: int) -> None:
    """Draw the name, total, chips and money one above another, in a box beside the cards."""
    hand = scene.view.hands[index]
    _draw_face(canvas, _draw_name(canvas, box, scene, hand.seat, index), scene, hand.seat)
    canvas.put(box.x, box.y + 1, scene.hand_state(index), Ink.BRIGHT)
    insured = scene.insurance(hand.seat, box.width) if scene.is_first_hand(index) else ""
    canvas.put(box.x, box.y + 2, insured, Ink.MONEY)
    chips_row = 3 if insured else 2
    draw_chips(canvas, box.rows(chips_row, box.height - chips_row - 1), *_chips_of(scene, hand))
    canvas.put(box.x, box.bottom - 1, *_money_of(hand, box.width))


def _draw_hand_column(canvas: Canvas, box: Box, scene: Scene, index: int, max_card_height: int) -> None:
    """Draw a name, the cards and the money. The chips, the player and speech are added if there are rows for them."""
    hand, is_first_hand = scene.view.hands[index], scene.is_first_hand(index)
    one_line = box.height == 9 and box.width >= 23  # whether the total and the money share a row
    card_height = min(box.height - (2 if one_line else 3), max_card_height)
    below = box.rows(1 + card_height, box.height - 1 - card_height)
    figures = (
        bool(scene.poses)
        and below.height >= SMALL_FIGURE.height + 2
        and box.width >= SMALL_FIGURE.width + _NARROWEST_BET
    )
    _draw_label(canvas, box, scene, index, with_face=not figures)
    draw_cards(canvas, box.rows(1, card_height), hand.cards)
    x = _draw_state(canvas, below, scene, index)
    if one_line:
        canvas.put(x + 2, below.y, *_money_of(hand, box.right - x - 2))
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
    draw_chips(canvas, chips, *_chips_of(scene, hand))
    canvas.put(box.x, chips.bottom, *_money_of(hand, box.width))
    speech = wrap(f'"{scene.says[hand.seat]}"', box.width) if is_first_hand and hand.seat in scene.says else []
    if 0 < len(speech) <= below.height - 2 - chip_rows:
        canvas.phrases.add(scene.says[hand.seat])
        canvas.put_art(box.x, below.y + 2 + chip_rows, speech, Ink.VOICE)


# The grand table


def _paint_grand(scene: Scene, canvas: Canvas, room: Room) -> None:
    view = scene.view
    draw_rail(canvas, room.rail)
    draw_band(canvas, room.band, scene.motto(room.band))
    if not _draw_dealer(canvas, room, scene, room.speech):
        _draw_beside_dealer(canvas, room, scene)
    if scene.has_lone_hand:
        draw_panels(canvas, room, scene.board._replace(points_cents=()))
        draw_bank(canvas, room, scene.board.points_cents, view.spare_cents[0])
        _draw_only_hand(canvas, room, scene)
        _draw_outcome(canvas, room, scene)
    else:
        draw_panels(canvas, room, scene.board)
        _draw_grand_seats(canvas, room.seats, room, scene)
        _draw_players_speech(canvas, room, scene)


def _draw_beside_dealer(canvas: Canvas, room: Room, scene: Scene) -> None:
    """Draw what he says, and under it his total and the shoe."""
    side, view = room.speech, scene.view
    total_width, rows = (14, 5) if room.card == HUGE else (7, 3)
    draw_bubble(canvas, side.rows(0, side.height - rows), scene.dealer.quip)
    if view.dealer and not view.hole and scene.shows_totals:
        x = room.cards.x + cards_width(room.cards, scene.dealer_cards) + 2
        _draw_total(canvas, Box(x, side.bottom - rows, total_width, rows), dealer_total(view))
    if scene.shows_shoe:
        _draw_grand_shoe(canvas, side.right - _SHOE_WIDTH, side.bottom - 3, view)
    if scene.has_lone_hand:
        canvas.put_lines(room.portrait.x + 1, room.seats.bottom - 1, [scene.last_hands()])


def _draw_grand_shoe(canvas: Canvas, x: int, y: int, view: View) -> None:
    """Draw the cards that are left, edge on, with the cut card where the shuffle comes."""
    length = _SHOE_WIDTH - 3 - len(_CARD_BACK)
    left, cut = _shoe_marks(view, length)
    before_cut = max(left - cut, 0)
    cards = [
        ("║" * before_cut, Ink.PLAIN),
        ("█", Ink.BAD),
        (("║" * (left - before_cut)).ljust(length - before_cut), Ink.PLAIN),
    ]
    inside = [("│", Ink.RAIL), (_CARD_BACK, Ink.CARD_BACK), *cards, ("│", Ink.RAIL)]
    canvas.put_lines(x, y, [inside, inside, [(f"╰{' SHOE '.center(_SHOE_WIDTH - 2, '─')}╯", Ink.RAIL)]])


def _draw_only_hand(canvas: Canvas, room: Room, scene: Scene) -> None:
    """Draw a lone player's hand under the dealer's, with its total in big figures and its bet below it."""
    hand = scene.view.hands[0]
    details = room.portrait.from_column(room.portrait.x + 1)._replace(y=room.seats.y)
    _draw_name(canvas, details, scene, hand.seat, 0)
    canvas.put(details.x, details.y + 1, scene.hand_state(0), Ink.BRIGHT)
    if len(hand.cards) > 1 and scene.shows_totals:
        _draw_total(canvas, Box(details.x, details.y + 3, 14, 5), hand.total)
    draw_cards(canvas, room.cards._replace(y=details.y), hand.cards)
    circle = circle_under_cards(room)
    draw_bet(canvas, circle, *_chips_of(scene, hand))
    canvas.centre(circle, circle.height, *_money_of(hand, circle.width))
    canvas.put(details.x, room.seats.bottom - 3, scene.insurance(hand.seat, details.width), Ink.MONEY)


def _draw_outcome(canvas: Canvas, room: Room, scene: Scene) -> None:
    """Beside a lone hand, draw how it ended in big letters, or how near it is to a Charlie."""
    hand = scene.view.hands[0]
    start = room.cards.x + max(cards_width(room.cards, hand.cards), 2 * room.card.width + 1) + 1
    box = Box(start, room.seats.y, (room.right or room.speech).right - start, room.card.height)
    if hand.outcome:
        lettering.banner(canvas, box, _outcome_word(scene, hand), net_ink(hand.net_cents), scene.beat)
    else:
        canvas.centre(box, box.height // 2, _charlie_note(scene, 0), Ink.FELT)


def _draw_grand_seats(canvas: Canvas, box: Box, room: Room, scene: Scene) -> None:
    """Draw each hand over its betting circle, and beside that whoever plays it."""
    columns = _column_boxes(scene, box, room)
    column_width = columns[0][0].width
    rows = box.height - room.card.height - 2
    large = scene.poses and rows >= LARGE_FIGURE.height and column_width >= LARGE_FIGURE.width + _NARROWEST_BET
    figure = LARGE_FIGURE if large else SMALL_FIGURE
    for column, seat, indexes in columns:
        if len(indexes) == 1:
            _draw_grand_hand(canvas, column, room, scene, indexes[0], figure)
            continue
        has_figure = seat in scene.poses and column.width >= SMALL_FIGURE.width
        _draw_shared_column(canvas, column.rows(0, _LIST_ROWS), scene, seat, indexes, with_face=not has_figure)
        if has_figure:
            draw_figure(canvas, column.x, column.bottom - SMALL_FIGURE.height, SMALL_FIGURE, scene.poses[seat])


def _draw_grand_hand(canvas: Canvas, box: Box, room: Room, scene: Scene, index: int, figure: Size) -> None:
    """Draw the name, the cards and the result, and below them the player and the bet.

    A player with no figure gets the hand's total in big figures in its place, so that every bet has a box of one size.
    """
    hand = scene.view.hands[index]
    has_room_for_figure = box.width >= figure.width + _NARROWEST_BET
    pose = scene.poses.get(hand.seat) if scene.is_first_hand(index) else None
    two_cards = cards_width(box.rows(0, room.card.height), [None, None])
    label = box.middle(max(two_cards, min(box.width, 23)), box.height)
    _draw_label(canvas, label, scene, index, with_face=not has_room_for_figure)
    cards = box.rows(1, room.card.height)
    draw_cards(canvas, cards.middle(max(cards_width(cards, hand.cards), two_cards), cards.height), hand.cards)

    end = _draw_state(canvas, label._replace(y=cards.bottom), scene, index)
    below = Box(box.x, cards.bottom + 1, box.width, box.bottom - cards.bottom - 1)
    if not has_room_for_figure:
        canvas.put(label.x, below.y, *_money_of(hand, label.width))
        draw_bet(canvas, below.rows(1, below.height - 1).middle(23, 7), *_chips_of(scene, hand))
        return
    canvas.right(label.right, cards.bottom, *_money_of(hand, label.right - end - 1))
    below = below.middle(figure.width + (24 if room.card == HUGE else 20), below.height)
    place = Box(below.x, below.bottom - figure.height, figure.width, figure.height)
    if pose:
        draw_figure(canvas, place.x, place.y, figure, pose)
    elif len(hand.cards) > 1 and scene.shows_totals:
        _draw_total(canvas, place.middle(13, 5), hand.total)
    bet = Box(place.right, place.y, below.right - place.right, place.height)
    draw_bet(canvas, bet.middle(bet.width, 7), *_chips_of(scene, hand))


def _draw_players_speech(canvas: Canvas, room: Room, scene: Scene) -> None:
    """Draw what the players say in bubbles on the rail, each pointing up at its seat, if it fits."""
    points: dict[int, int] = {}  # by seat, the column that its bubble points at
    for column, seat, _ in _column_boxes(scene, room.seats, room):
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
        draw_speech(canvas, rail.from_column(x), scene.says[seat], lines, up_at=point)
        start = x + inner + 2


# The compact table


def paint_compact(scene: Scene, canvas: Canvas, felt: Box) -> None:
    """Draw pictures of the dealer's cards and of one hand if there is room, and a line for each hand."""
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
    state = f"{scene.dealer_state} {scene.dealer.eyes}"
    state_x = canvas.right(box.width, box.y, state, scene.dealer_ink)
    cards_x = 14 if box.width >= _ROOMY_WIDTH else 8
    draw_labels(canvas, Box(cards_x, box.y, state_x - cards_x - 1, 1), scene.dealer_cards)


def _draw_pictures(canvas: Canvas, box: Box, scene: Scene, index: int) -> None:
    """Draw the dealer's cards in the box, and one hand in a box of the same size below it."""
    view = scene.view
    hand = view.hands[index]
    y = box.bottom + 1
    cards = box.from_column(15)
    canvas.put(0, box.y, f"{shorten(scene.dealer.name, 8)} {scene.dealer.eyes}", Ink.TITLE)
    canvas.put(0, box.y + 1, scene.dealer_state, scene.dealer_ink)
    draw_cards(canvas, cards, scene.dealer_cards)
    canvas.put(0, y, scene.name(hand.seat, 14), Ink.TITLE)
    canvas.put(0, y + 1, scene.hand_state(index), Ink.BRIGHT)
    canvas.put(0, y + 2, *_money_of(hand, 14))
    draw_cards(canvas, cards._replace(y=y), hand.cards)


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


def _draw_hand_line(canvas: Canvas, box: Box, scene: Scene, index: int) -> None:
    view = scene.view
    hand = view.hands[index]
    roomy = box.width >= _ROOMY_WIDTH
    name_width = 12 if roomy else 6
    number, hands = words.hand_number(view, index)
    suffix = f" {number}" if hands > 1 else ""
    canvas.put(1, box.y, scene.name(hand.seat, name_width - len(suffix)) + suffix, Ink.TITLE)
    start = canvas.right(box.width, box.y, *_money_of(hand, 20 if roomy else 12))
    state = scene.total(hand) if hand.outcome else scene.hand_state(index)
    start = canvas.right(start - 1, box.y, state, Ink.BRIGHT)
    draw_labels(canvas, Box(name_width + 2, box.y, start - name_width - 3, 1), hand.cards)


# The columns of the seats


def _column_boxes(scene: Scene, box: Box, room: Room) -> list[tuple[Box, int, list[int]]]:
    """Return each column's place, with its seat and the indexes of its hands."""
    columns = _seat_columns(scene, box.width + 1)
    spacing = min((box.width + 1) // len(columns), 5 * room.card.width)
    left = box.x + (box.width + 1 - spacing * len(columns)) // 2
    column_width = spacing - (2 if spacing > 16 else 1)
    return [(Box(left + at * spacing, box.y, column_width, box.height), *column) for at, column in enumerate(columns)]


def _seat_columns(scene: Scene, room: int) -> list[_Column]:
    """Divide ``room`` into columns, and return the seat and the indexes of the hands for each.

    Every hand gets its own column if there is room. Failing that, only the hands of the seat in focus do, and failing
    that, each seat has one column.
    """
    for spread_seats, min_width in ((range(len(scene.names)), 13), ([scene.focus_seat], 9)):
        columns = _columns(scene, spread_seats)
        if room // len(columns) >= (_MIN_SHARED_WIDTH if _any_shared(columns) else min_width):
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


def _any_shared(columns: Sequence[_Column]) -> bool:
    return any(len(indexes) > 1 for _, indexes in columns)


def _draw_shared_column(
    canvas: Canvas, box: Box, scene: Scene, seat: int, indexes: list[int], with_face: bool = True
) -> None:
    """Draw a seat that has no hand, or several hands that share one column."""
    view = scene.view
    rest = _draw_name(canvas, box, scene, seat, None)
    if with_face and not (indexes and view.insurances[seat].net_cents):
        _draw_face(canvas, rest, scene, seat)
    if not indexes:
        if view.hands:  # otherwise nothing has been dealt, and nobody is out
            canvas.put(box.x, box.y + 2, "out", Ink.DIM)
        return
    if view.insurances[seat].net_cents and rest.width > 5:
        canvas.right(box.right, box.y, net_text(net_of(view, seat), rest.width), Ink.MONEY)
    for number, index in enumerate(indexes):
        hand = view.hands[index]
        y = box.y + 1 + 2 * number
        total = f"{'>' if index == view.turn else ''}{scene.total(hand)}"
        draw_labels(canvas, Box(box.x, y, box.width - len(total) - 1, 1), hand.cards)
        canvas.right(box.right, y, total, Ink.BRIGHT)
        canvas.put(box.x, y + 1, *_money_of(hand, box.width))


# The parts that the layouts share


def _draw_label(canvas: Canvas, box: Box, scene: Scene, index: int, with_face: bool) -> None:
    """Draw the name over a hand. A seat's first also has the face, and the insurance or, among several, the bank."""
    seat = scene.view.hands[index].seat
    box = _draw_name(canvas, box, scene, seat, index)
    if not scene.is_first_hand(index):
        return
    if with_face and (box.width > 9 or not scene.insurance(seat, 12)):  # the insurance matters more
        box = _draw_face(canvas, box, scene, seat)
    insured = scene.insurance(seat, max(box.width, 12))
    notes = [insured, "INS."] if insured else []
    if len(scene.names) > 1 and not scene.board.needed:  # such a board has everybody's chips
        notes.append(brief(bank_of(scene.view, seat), 10))
    for note in notes:
        if width(note) <= box.width:
            canvas.put(box.x, box.y, note, Ink.MONEY if insured else Ink.DIM)
            return


def _draw_name(canvas: Canvas, box: Box, scene: Scene, seat: int, index: int | None) -> Box:
    """Draw whose hand it is, highlighted if it is being played, and return the box that is left after it."""
    number, hands = words.hand_number(scene.view, index) if index is not None else (1, 1)
    suffix = f" {number}" if hands > 1 else ""
    button = "(B) " if seat == scene.button and box.width > 12 else ""

    def label(room: int) -> str:
        if suffix and len(scene.names) == 1:
            return "HAND" + suffix
        return button + scene.name(seat, room - len(button) - len(suffix)) + suffix

    indexes = scene.hand_indexes(seat) if index is None else [index]
    if scene.view.turn in indexes:
        text, ink = first_fit(box.width, f">> {label(99)} <<", ">" + label(box.width - 1)), Ink.LIT
    else:
        text, ink = label(box.width), Ink.TITLE
    return box.from_column(canvas.put(box.x, box.y, text, ink) + 1)


def _draw_face(canvas: Canvas, box: Box, scene: Scene, seat: int) -> Box:
    """Draw the player's little face, if there is one and it fits, and return the rest of the box."""
    pose = scene.poses.get(seat)
    if pose is None or width(pose.eyes) > box.width:
        return box
    return box.from_column(canvas.put(box.x, box.y, pose.eyes, Ink.BAD if pose.mood == "livid" else pose.ink) + 1)


def _draw_state(canvas: Canvas, box: Box, scene: Scene, index: int) -> int:
    """Draw how a hand stands, or only its total if that is too long. Return the column after it."""
    state = first_fit(box.width, scene.hand_state(index), scene.total(scene.view.hands[index]))
    return canvas.put(box.x, box.y, state, Ink.BRIGHT)


def _draw_total(canvas: Canvas, box: Box, total: int) -> None:
    lettering.draw_big(canvas, box, str(total), _total_ink(total))


def _total_ink(total: int) -> Ink:
    return Ink.BAD if total > 21 else Ink.BRIGHT


def _money_of(hand: Hand, room: int) -> tuple[str, Ink]:
    """Return the bet or, once the hand is settled, its outcome and winnings in the longest wording that fits."""
    if hand.outcome is None:
        return brief(hand.bet_cents, room), Ink.MONEY
    outcome, net = str(hand.outcome).upper(), signed(hand.net_cents)
    short = _SHORT_OUTCOMES.get(hand.outcome, outcome)
    text = first_fit(room, f"{outcome} {net}", f"{short} {net}", net_text(hand.net_cents, room))
    return text, net_ink(hand.net_cents)


def _chips_of(scene: Scene, hand: Hand) -> tuple[int, float]:
    """Return the cents in a hand's heap, and its lift. In the payout, a heap grows or else rises to the dealer."""
    if hand.net_cents < 0 and scene.paying < 1:
        return hand.bet_cents, scene.paying
    return hand.bet_cents + round(hand.net_cents * scene.paying), 0.0


def _outcome_word(scene: Scene, hand: Hand) -> str:
    return scene.celebration or ("HALF" if hand.outcome is Outcome.SURRENDER else str(hand.outcome).upper())


def _charlie_note(scene: Scene, index: int) -> str:
    """Say how many more cards the hand in play needs for a Charlie, once it has drawn one."""
    view = scene.view
    cards = len(view.hands[index].cards)
    in_reach = view.rules.charlie != "off" and index == view.turn and cards > 2
    return f"{CHARLIE_CARDS - cards} more for a Charlie" if in_reach else ""


def _shoe_marks(view: View, length: int) -> tuple[int, int]:
    """Return how much of a gauge of this length the cards left take, and how much they take at the shuffle."""
    left = min(length, ceil(sum(view.unseen) * length / (52 * view.rules.decks)))
    return left, round((1 - view.rules.penetration) * length)
