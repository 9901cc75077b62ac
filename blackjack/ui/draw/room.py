"""The parts that every game's table shares: the layout, the dealer, the side panels and the band of lettering."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from blackjack.money import brief, signed
from blackjack.ui.draw.canvas import Box, Canvas, Ink, Size
from blackjack.ui.draw.cardart import BIG, HUGE
from blackjack.ui.draw.chips import draw_chips
from blackjack.ui.draw.frame import is_huge, is_wide
from blackjack.ui.draw.plot import plot
from blackjack.ui.draw.portrait import LARGE, SMALL, Pose, draw_figure
from blackjack.ui.draw.short_names import short_name

NARROW_PANEL, BROAD_PANEL = 23, 30  # two choices for a side panel's minimum width
_PANEL_GAP = 3


class Board(NamedTuple):
    """A panel of names and figures."""

    heading: str = ""
    rows: Sequence[tuple[str, str]] = ()
    lit: int = -1  # the row to highlight, or -1 for none
    points_cents: Sequence[int] = ()  # the values to plot in the right panel
    needed: bool = False  # whether it replaces the dealer's speech when there is no room for a side panel


class Room(NamedTuple):
    """The layout of a table, for a felt of 78x16 or more."""

    card: Size
    portrait: Box
    cards: Box  # the dealer's cards
    speech: Box
    left: Box | None  # the side panels, where there is room for them
    right: Box | None
    band: Box  # the lettering between the dealer and the seats
    seats: Box


def plan(felt: Box, least_panel: int = NARROW_PANEL) -> Room:
    """Lay out the table. Side panels appear only where they can be ``least_panel`` columns wide."""
    wide = is_wide(felt)
    card = HUGE if is_huge(felt) else BIG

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

    # Down: the dealer's row, the band and the seats, with the spare rows shared out between them.
    seat_rows = card.height + min(max(felt.height - 21, 5), 10) if wide else 7
    seat_rows = min(seat_rows, felt.height - card.height - 2)
    free_rows = felt.height - card.height - seat_rows
    tallest_band = 7 if card == HUGE else 4
    band_rows = min(free_rows - 1, tallest_band) if wide else 1
    spare_rows = free_rows - band_rows
    top_margin = spare_rows // 3 if free_rows > 3 else 0
    gap_above_band = max(spare_rows // 3, 1)
    gap_below_band = 1 if spare_rows > top_margin + gap_above_band else 0
    y = felt.y + top_margin
    band_y = y + card.height + gap_above_band
    seats_y = band_y + band_rows + gap_below_band
    return Room(
        card=card,
        portrait=Box(x, y, portrait_width - 1, card.height),
        cards=Box(x + portrait_width, y, cards_width - 1, card.height),
        speech=Box(x + portrait_width + cards_width, y, speech_width, card.height),
        left=Box(felt.x + 2, y, panel_width, card.height) if panels else None,
        right=Box(felt.right - 2 - panel_width, y, panel_width, card.height) if panels == 2 else None,
        band=Box(felt.x, band_y, felt.width, band_rows),
        seats=Box(felt.x + 1, seats_y, felt.width - 2, min(seat_rows, felt.bottom - seats_y)),
    )


def draw_portrait(canvas: Canvas, box: Box, pose: Pose, caption: str = "", ink: Ink = Ink.BRIGHT) -> None:
    size = LARGE if box.height > LARGE.height else SMALL
    draw_figure(canvas, box.x, box.bottom - 1 - size.height, size, pose)
    parts = [(caption, ink)]
    if len(pose.name) + 1 + len(caption) <= box.width:
        parts.insert(0, (pose.name + " ", Ink.TITLE))
    indent = max((size.width - sum(len(text) for text, _ in parts)) // 2, 0)
    canvas.put_lines(box.x + indent, box.bottom - 1, [parts])


def draw_board(canvas: Canvas, box: Box, board: Board) -> None:
    heading_rows = 1 if len(board.rows) < box.height else 0
    if heading_rows:
        canvas.put(box.x, box.y, f"─ {board.heading} ".ljust(box.width, "─"), Ink.FRAME)
    for row, (name, figure) in enumerate(board.rows):
        lit = row == board.lit
        y = box.y + heading_rows + row
        start = canvas.right(box.right, y, figure, Ink.MONEY if lit or board.lit < 0 else Ink.PLAIN)
        label = short_name(name, [other for other, _ in board.rows], start - box.x - 2)
        canvas.put(box.x, y, (">" if lit else " ") + label, Ink.BRIGHT if lit else Ink.PLAIN)


def draw_panels(canvas: Canvas, room: Room, board: Board) -> None:
    if room.left and board.rows:
        draw_board(canvas, room.left, board)
    if room.right and board.points_cents:
        box = room.right
        canvas.put(box.x, box.y, "─ HAND BY HAND ".ljust(box.width, "─"), Ink.FRAME)
        lines = plot(board.points_cents, box.width, box.height - 1, lambda cents: brief(int(cents), 8))
        canvas.put_lines(box.x, box.y + 1, lines)


def draw_rack(canvas: Canvas, room: Room, y: int, spare_cents: int) -> None:
    """Draw the chips that are not at stake, beside a lone player's cards, if the layout has a left panel."""
    if room.left:
        rack = room.left._replace(y=y)
        draw_chips(canvas, rack.rows(1, rack.height - 2), spare_cents)
        canvas.put(rack.x, rack.bottom - 1, f"BANK {brief(spare_cents, rack.width - 5)}", Ink.DIM)


def draw_band(canvas: Canvas, box: Box, motto: Sequence[str], ink: Ink = Ink.FELT) -> None:
    """Draw the words printed across the felt, above a curved line if the box is tall enough."""
    curved = box.height >= 3
    room = box.width * 3 // 4 if curved else box.width
    text = "  ~  ".join(motto)
    while len(text) + 14 > room and "~" in text:
        text = text.rpartition("  ~  ")[0]
    if curved:
        for x, row, marks in _curve(box.width, box.height):
            canvas.put(box.x + x, box.y + row, marks, ink)
    canvas.centre(box, max(box.height - 3, 0), f"~ ~ ~  {text}  ~ ~ ~", ink)


@lru_cache(maxsize=1)
def _curve(width: int, height: int) -> list[tuple[int, int, str]]:
    """Return (x, row, text) for each level stretch of a curve that sags from a box's top corners to its bottom."""
    levels = 2 * height  # in half blocks
    depths = [min(int((1 - abs(2 * x / (width - 1) - 1) ** 3) * levels), levels - 1) for x in range(width)]
    stretches = []
    x = 0
    for depth, run in groupby(depths):
        length = len(list(run))
        stretches.append((x, depth // 2, "▀▄"[depth % 2] * length))
        x += length
    return stretches


def net_ink(net_cents: int) -> Ink:
    if net_cents == 0:
        return Ink.BRIGHT
    return Ink.GOOD if net_cents > 0 else Ink.BAD


def net_text(net_cents: int, room: int) -> str:
    return brief(net_cents, room, signed)
