"""The card room that every game's table shares: its layout, characters, panels and furniture, and its title."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from blackjack import cast
from blackjack.cards import Card
from blackjack.cast import Character
from blackjack.draw.canvas import (
    HALF_BLOCKS,
    Box,
    Canvas,
    Ink,
    Line,
    Size,
    drop_to_fit,
    short_name,
    stretch,
    width,
    wrap,
)
from blackjack.draw.cards_and_chips import BIG, HUGE, draw_cards, draw_chips
from blackjack.draw.frame import is_compact, is_grand, is_huge, is_wide
from blackjack.draw.graphs import draw_heading, plot
from blackjack.draw.lettering import TITLE_INKS, caption, large_word, lowered
from blackjack.money import brief, signed

SMALL_FIGURE, LARGE_FIGURE = Size(14, 5), Size(25, 10)  # the two sizes of a character's figure
NARROW_PANEL, BROAD_PANEL = 23, 30  # two choices for a side panel's minimum width
_PANEL_GAP = 3


# The layout


class Room(NamedTuple):
    """The layout of a table, for a felt of 78x17 or more."""

    card: Size
    portrait: Box
    cards: Box  # the dealer's cards
    speech: Box
    left: Box | None  # the side panels, where there is room for them
    right: Box | None
    band: Box  # the lettering between the dealer and the seats
    seats: Box
    rail: Box  # the table's edge, below the seats, which has no rows in a window under 120x40


def plan(felt: Box, least_panel: int = NARROW_PANEL) -> Room:
    """Lay out the table. Side panels appear only where they can be ``least_panel`` columns wide."""
    wide = is_wide(felt)
    card = HUGE if is_huge(felt) else BIG
    if is_grand(felt):  # which always has a panel, and so keeps the dealer in one place in every game
        least_panel = BROAD_PANEL

    # Across: a panel, the portrait, the dealer's cards, his speech and another panel.
    if card == HUGE:
        portrait_width, cards_width, speech_width = 28, 54, 38
    elif wide:
        portrait_width, cards_width, speech_width = 17, 33, 33
    else:
        portrait_width, cards_width, speech_width = 16, 29, 31
    spare_width = felt.width - 2 - portrait_width - cards_width - speech_width
    if not wide or spare_width < least_panel + _PANEL_GAP:
        panels = 0
    elif spare_width < 2 * least_panel + 10:
        panels = 1
    else:
        panels = 2
    panel_width = min(spare_width // panels, 48) - _PANEL_GAP if panels else 0
    lone_panel_width = panel_width + _PANEL_GAP if panels == 1 else 0
    x = felt.x + 1 + (spare_width + lone_panel_width) // 2
    y, band, seats, rail = _grand_rows(felt, card) if is_grand(felt) else _rows(felt, card)
    return Room(
        card=card,
        portrait=Box(x, y, portrait_width - 1, card.height),
        cards=Box(x + portrait_width, y, cards_width - 1, card.height),
        speech=Box(x + portrait_width + cards_width, y, speech_width, card.height),
        left=Box(felt.x + 2, y, panel_width, card.height) if panels else None,
        right=Box(felt.right - 2 - panel_width, y, panel_width, card.height) if panels == 2 else None,
        band=band,
        seats=seats._replace(x=felt.x + 1, width=felt.width - 2),
        rail=rail,
    )


def _rows(felt: Box, card: Size) -> tuple[int, Box, Box, Box]:
    """Return the dealer's first row, the band, the seats and an empty rail, with the spare rows shared out."""
    wide = is_wide(felt)
    seat_rows = card.height + min(max(felt.height - 21, 5), 10) if wide else 7
    seat_rows = min(seat_rows, felt.height - card.height - 2)
    free_rows = felt.height - card.height - seat_rows
    band_rows = min(free_rows - (2 if free_rows > 2 else 1), 4) if wide else 1
    spare_rows = free_rows - band_rows
    top_margin, gap_above_band = max(spare_rows // 3, 1), spare_rows // 3
    gap_below_band = 1 if spare_rows > top_margin + gap_above_band + 1 else 0
    band = felt.rows(top_margin + card.height + gap_above_band, band_rows)
    seats_y = band.bottom + gap_below_band
    seats = felt._replace(y=seats_y, height=min(seat_rows, felt.bottom - seats_y))
    return felt.y + top_margin, band, seats, felt.rows(felt.height, 0)


def _grand_rows(felt: Box, card: Size) -> tuple[int, Box, Box, Box]:
    """Return the dealer's first row, the band, the seats and the rail."""
    spare = felt.height - 2 * card.height - 16
    more_seat = min(spare, LARGE_FIGURE.height - SMALL_FIGURE.height)  # for larger circles and figures
    spare -= more_seat
    more_band, more_rail, top, above_rail, above_band, below_band = ((spare + 5 - turn) // 6 for turn in range(6))
    y = felt.y + 1 + top
    band = felt._replace(y=y + card.height + 1 + above_band, height=3 + more_band)
    seats = felt._replace(y=band.bottom + 1 + below_band, height=card.height + 7 + more_seat)
    return y, band, seats, felt._replace(y=seats.bottom + above_rail, height=3 + more_rail)


# A character's portrait and speech bubble


class Pose(NamedTuple):
    """A character at one moment: how he looks, and what he is saying."""

    mood: str = "calm"
    quip: str = ""
    character: Character = cast.load("house_dealer")
    ink: Ink = Ink.TITLE  # of all but the face

    @property
    def name(self) -> str:
        return self.character.name.upper()

    @property
    def eyes(self) -> str:
        """The eyes alone, which stand for the portrait in a small window."""
        return "({} {})".format(*self.character.faces[self.mood].eyes)


def draw_figure(canvas: Canvas, x: int, y: int, size: Size, pose: Pose, sunk: int = 0) -> None:
    """Draw the character, with the face for his mood in place of the letters that ``cast`` describes.

    If he has ``sunk`` so many rows behind the table, his lowest rows are hidden.
    """
    figure = pose.character.large if size == LARGE_FIGURE else pose.character.small
    face = pose.character.faces[pose.mood]
    art = figure.art.replace("MMM", face.mouth)
    art = art.translate(str.maketrans("ABLRX", face.brows + face.eyes + face.beside))
    face_ink = Ink.BAD if pose.mood == "livid" else Ink.BRIGHT
    for row, text in enumerate(art.splitlines()[: size.height - sunk]):
        canvas.put(x, y + sunk + row, text, face_ink if row in figure.face_rows else pose.ink)


def draw_bubble(canvas: Canvas, box: Box, quip: str) -> None:
    """Draw a speech bubble that points left and is no larger than its words. Draw nothing if it does not fit."""
    lines = wrap(quip, box.width - 4)
    if quip and len(lines) + 2 <= box.height:
        draw_speech(canvas, box.middle(box.width, len(lines) + 2), quip, lines)


def draw_speech(canvas: Canvas, box: Box, quip: str, lines: Sequence[str], up_at: int | None = None) -> None:
    """Draw a quip's lines in a bubble at a box's top left. It points left, or else up at a column of the screen."""
    length = max(map(width, lines)) + 4
    rows = [stretch(pieces, length) for pieces in ("╭─╮", *["│ │"] * len(lines), "╰─╯")][: box.height]
    row, column, tail = (1, 0, "<") if up_at is None else (0, min(max(up_at - box.x, 1), length - 2), "^")
    rows[row] = rows[row][:column] + tail + rows[row][column + 1 :]
    canvas.clear(Box(box.x, box.y, length, len(rows)))
    canvas.put_art(box.x, box.y, rows, Ink.VOICE)
    canvas.put_art(box.x + 2, box.y + 1, lines, Ink.BRIGHT)
    canvas.phrases.add(quip)


def draw_portrait(canvas: Canvas, box: Box, pose: Pose, state: str = "", ink: Ink = Ink.BRIGHT) -> None:
    """Draw the largest figure that fits in the box, over a ``state`` such as "shows 7", and his name if both fit.

    The words may take the margin to the left of the box.
    """
    size = LARGE_FIGURE if box.height > LARGE_FIGURE.height else SMALL_FIGURE
    draw_figure(canvas, box.x, box.bottom - 1 - size.height, size, pose)
    parts = [(state, ink)]
    if len(pose.name) + len(state) <= box.width or not state:
        parts.insert(0, (pose.name + " ", pose.ink))
    length = sum(len(text) for text, _ in parts)
    indent = -1 if length > box.width else max((size.width - length) // 2, 0)
    canvas.put_lines(box.x + indent, box.bottom - 1, [parts])


# The side panels


class Board(NamedTuple):
    """A panel of names and figures."""

    heading: str = ""
    rows: Sequence[tuple[str, str]] = ()
    lit: int = -1  # the row to highlight, or -1 for none
    points_cents: Sequence[int] = ()  # the values to plot in the right panel
    needed: bool = False  # whether it replaces the dealer's speech when there is no room for a side panel


def draw_board(canvas: Canvas, box: Box, board: Board) -> None:
    heading_rows = 1 if len(board.rows) < box.height else 0
    if heading_rows:
        draw_heading(canvas, box, board.heading)
    for row, (name, figure) in enumerate(board.rows):
        lit = row == board.lit
        y = box.y + heading_rows + row
        start = canvas.right(box.right, y, figure, Ink.MONEY if lit or board.lit < 0 else Ink.PLAIN)
        label = short_name(name, [other for other, _ in board.rows], start - box.x - 2)
        canvas.put(box.x, y, (">" if lit else " ") + label, Ink.BRIGHT if lit else Ink.PLAIN)


def draw_panels(canvas: Canvas, room: Room, board: Board) -> None:
    """Draw the board and the graph of its points, in whichever side panels the room has."""
    if room.left and board.rows:
        draw_board(canvas, room.left, board)
    if room.right:
        _draw_graph(canvas, room.right, board.points_cents)
    elif room.left and (spare := room.left.height - len(board.rows) - 1) >= 5:
        _draw_graph(canvas, room.left.rows(len(board.rows) + 1, spare), board.points_cents)


def _draw_graph(canvas: Canvas, box: Box, points_cents: Sequence[int]) -> None:
    if points_cents:
        points = points_cents if len(points_cents) > 1 else [*points_cents] * 2
        draw_heading(canvas, box, "HAND BY HAND")
        canvas.put_lines(box.x, box.y + 1, _graph(tuple(points), box.width, box.height - 1))


@lru_cache(maxsize=1)
def _graph(points_cents: tuple[int, ...], width: int, height: int) -> list[Line]:
    """It changes once a round, and is drawn in every frame."""
    return plot(points_cents, width, height, lambda cents: brief(int(cents), 8))


def draw_rack(canvas: Canvas, room: Room, y: int, spare_cents: int) -> None:
    """Draw the chips that are not at stake, beside a lone player's cards, if the layout has a left panel."""
    if room.left:
        rack = room.left._replace(y=y)
        draw_chips(canvas, rack.rows(1, rack.height - 2), spare_cents)
        canvas.put(rack.x, rack.bottom - 1, f"SPARE {brief(spare_cents, rack.width - 6)}", Ink.DIM)


# Words and figures on the felt


def draw_band(canvas: Canvas, box: Box, motto: Sequence[str]) -> None:
    """Draw the words printed across the felt, above a curved line if the box is tall enough."""
    curved = box.height >= 3
    room = box.width * 3 // 4 if curved else box.width
    text = drop_to_fit("  ~  ".join(motto), room - 14, "  ~  ")
    if curved:
        for x, row, marks in _curve(box.width, box.height):
            canvas.put(box.x + x, box.y + row, marks, Ink.FELT)
    canvas.centre(box, max(box.height - 3, 0), f"~ ~ ~  {text}  ~ ~ ~", Ink.FELT)
    canvas.phrases.update(text.split("  ~  "))


@lru_cache(maxsize=1)
def _curve(width: int, height: int) -> list[tuple[int, int, str]]:
    """Return the stretches of a thin line that sags from a box's top corners to its bottom."""
    return _sag(width, height, 3, lambda depth, row: HALF_BLOCKS[depth == 2 * row][depth == 2 * row + 1])


def _sag(width: int, height: int, flatness: int, mark: Callable[[int, int], str]) -> list[tuple[int, int, str]]:
    """Return (x, row, text) for each stretch of like marks in a picture of a sagging curve.

    ``mark`` gives a cell's character from its row and the curve's depth in its column. A depth is in half rows, and
    the lowest half row is left clear.
    """
    levels = 2 * height - 1
    depths = [min(int((1 - abs(2 * x / (width - 1) - 1) ** flatness) * levels), levels - 1) for x in range(width)]
    stretches = []
    for row in range(height):
        x = 0
        for kind, run in groupby(mark(depth, row) for depth in depths):
            text = "".join(run)
            if kind != " ":
                stretches.append((x, row, text))
            x += len(text)
    return stretches


def net_ink(net_cents: int) -> Ink:
    if net_cents == 0:
        return Ink.BRIGHT
    return Ink.GOOD if net_cents > 0 else Ink.BAD


def net_text(net_cents: int, room: int) -> str:
    return brief(net_cents, room, signed)


# The furniture of a large window: the rail, the betting circles and the bank

_NARROWEST_CIRCLE = 13
_PLAIN_CIRCLE = str.maketrans("▀▄█", "'.|")
_PLAIN_RAIL = str.maketrans("▀▄", "██")


def draw_rail(canvas: Canvas, box: Box, ink: Ink = Ink.RAIL) -> None:
    """Draw the table's near edge, which sags from the box's top corners to its bottom, and the floor beyond it."""
    for x, row, marks in _rail(box.width, box.height):
        if marks[0] == "░":
            canvas.put(box.x + x, box.y + row, "" if canvas.plain else marks, Ink.DIM)
        else:
            canvas.put(box.x + x, box.y + row, marks.translate(_PLAIN_RAIL) if canvas.plain else marks, ink)


@lru_cache(maxsize=2)
def _rail(width: int, height: int) -> list[tuple[int, int, str]]:
    """Return the stretches of the rail and of the floor."""

    def mark(top: int, row: int) -> str:
        wood = range(top, top + 3)
        return "░" if 2 * row >= wood.stop else HALF_BLOCKS[2 * row in wood][2 * row + 1 in wood]

    return _sag(width, height, 4, mark)


def draw_bet(canvas: Canvas, box: Box, cents: int, lift: float = 0.0) -> None:
    """Draw chips in a betting circle that fills the box. A box that is too small for a circle has only the chips."""
    if box.width >= _NARROWEST_CIRCLE and box.height >= 5:
        for row, text in enumerate(_circle(box.width, box.height)):
            canvas.put(box.x, box.y + row, text.translate(_PLAIN_CIRCLE) if canvas.plain else text, Ink.FELT)
        box = box.middle(box.width - 2 * (1 + box.width // 7), box.height - 2)
    draw_chips(canvas, box, cents, lift, centred=True)


@lru_cache(maxsize=8)
def _circle(width: int, height: int) -> list[str]:
    """Return the rows of an oval, a little squared so that it holds more."""

    def inside(x: int, level: int) -> bool:
        across, down = abs(2 * x + 1 - width) / width, abs(2 * level + 1 - 2 * height) / (2 * height)
        return bool(across**2.6 + down**2.6 <= 1)

    def on_edge(x: int, level: int) -> bool:
        neighbours = ((x - 1, level), (x + 1, level), (x, level - 1), (x, level + 1))
        return inside(x, level) and not all(inside(*neighbour) for neighbour in neighbours)

    return [
        "".join(HALF_BLOCKS[on_edge(x, 2 * row)][on_edge(x, 2 * row + 1)] for x in range(width))
        for row in range(height)
    ]


def circle_under_cards(room: Room) -> Box:
    """Return the place of a lone player's betting circle, which leaves a row under it for the amount."""
    top = room.seats.y + room.card.height + 1
    height = min(room.seats.bottom - 1 - top, 7)
    return Box(room.cards.x, top, 2 * room.card.width + 1, height).middle(4 * height + 3, height)


def draw_bank(canvas: Canvas, room: Room, points_cents: Sequence[int], spare_cents: int) -> None:
    """Draw a lone player's chips and the graph of the bank, on either side of the seat."""
    assert room.left
    left = room.left._replace(y=room.seats.y, height=room.seats.height)
    _draw_graph(canvas, room.right or left.rows(0, min(left.height - 1, 11)), points_cents)
    below_cards = room.card.height + 2
    rack = left.rows(1, left.height - 1)
    if not room.right:
        rack = Box(room.speech.x + 2, left.y + below_cards, room.speech.width - 4, left.height - below_cards)
    draw_chips(canvas, rack.rows(0, rack.height - 1), spare_cents, centred=True)
    canvas.centre(rack, rack.height - 1, f"SPARE {brief(spare_cents, rack.width - 6)}", Ink.DIM)


# The title picture

_BLACKJACK = (Card(1, "S"), Card(13, "H"))


def draw_title(name: str, lines: Sequence[str], dealer: Pose, canvas: Canvas, felt: Box) -> None:
    """Draw the title screen: the game's name, the dealer with two cards, and a few lines of text.

    The picture moves up to make room for the lines, though not for those in capitals, which are only decoration.
    """
    if is_compact(felt):
        canvas.centre(felt, 0, f"♠ ♥  {' '.join(name)}  ♦ ♣", Ink.MONEY)
        caption(canvas, felt.rows(1, felt.height - 1), lines, Ink.PLAIN)
        return
    if is_grand(felt):
        _grand_title(name, lines, dealer, canvas, felt)
        return
    felt = felt.rows(1, felt.height - 1)  # a clear row keeps the name apart from the meter
    portrait_width, cards_width, bubble_width = 16, 25, 35
    name_height, dealer_height = 5, 7
    text_height = sum(len(wrap(line, felt.width - 2)) for line in lines if not line.isupper())
    spare = felt.height - name_height - 1 - dealer_height - text_height
    gap = min((felt.height - name_height - dealer_height - 1) // 3, 4, max(spare - 1, 0))
    caption_gap = 1 if gap else 0
    height = name_height + dealer_height + 2 + 2 * gap + caption_gap
    box = felt.middle(portrait_width + cards_width + bubble_width, height)
    box = box._replace(y=min(box.y, felt.y + max(spare - gap - caption_gap, 0)))
    if spare >= 0 or canvas.plain:
        large_word(canvas, felt._replace(y=box.y), name, TITLE_INKS, 1)
    else:  # the one clear row is shared between the meter and the cards
        for row, (line, ink) in enumerate(zip(lowered(name), (Ink.BRIGHT, *TITLE_INKS), strict=True), -1):
            canvas.centre(felt, row, line, ink)
    y = box.y + name_height + (1 + gap if spare >= 0 else 0)
    draw_portrait(canvas, Box(box.x, y, portrait_width - 1, dealer_height), dealer)
    draw_cards(canvas, Box(box.x + portrait_width, y, cards_width - 1, dealer_height), _BLACKJACK)
    draw_bubble(canvas, Box(box.x + portrait_width + cards_width, y, bubble_width, dealer_height), dealer.quip)
    below = y + dealer_height + caption_gap
    caption(canvas, Box(felt.x + 1, below, felt.width - 2, felt.bottom - below), lines, Ink.PLAIN)


def _grand_title(name: str, lines: Sequence[str], dealer: Pose, canvas: Canvas, felt: Box) -> None:
    """The dealer waits at a whole table. Lines in capitals are printed on it, and the rest stand between chips."""
    scale = 2 if is_huge(felt) else 1
    band_rows, text_rows, rail_rows = 3, 5, 3
    gap, odd_rows = divmod(felt.height - 5 * scale - HUGE.height - band_rows - text_rows - rail_rows, 4)
    title_box = felt.rows(gap + odd_rows // 2, 5 * scale)
    large_word(canvas, title_box, name, TITLE_INKS, scale)
    cards = felt.rows(title_box.bottom + gap - felt.y, HUGE.height).middle(2 * HUGE.width + 1, HUGE.height)
    draw_portrait(canvas, cards._replace(x=cards.x - 30, width=27), dealer)
    draw_cards(canvas, cards, _BLACKJACK)
    draw_bubble(canvas, cards._replace(x=cards.right + 3), dealer.quip)
    band = felt._replace(y=cards.bottom + gap, height=band_rows)
    draw_band(canvas, band, [line for line in lines if line.isupper()])
    rail = felt.rows(felt.height - rail_rows, rail_rows)
    below = felt._replace(y=band.bottom, height=rail.y - band.bottom)
    text = below.middle(80, text_rows)
    caption(canvas, text.rows(1, text_rows), [line for line in lines if not line.isupper()], Ink.PLAIN)
    heap = Box(felt.x + 2, text.y, text.x - felt.x - 3, text_rows)
    for x, cents in ((heap.x, 463_000), (text.right + 1, 288_000)):
        draw_chips(canvas, heap._replace(x=x), cents, centred=True)
    draw_rail(canvas, rail)
