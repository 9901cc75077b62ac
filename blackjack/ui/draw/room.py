"""What every table has: the dealer's end of it, with his panels, and the band across the felt."""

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

NARROW_PANEL, BROAD_PANEL = 23, 30  # the least columns for a panel


class Board(NamedTuple):
    """A panel of names and figures."""

    heading: str = ""
    rows: Sequence[tuple[str, str]] = ()
    lit: int = -1  # the row to mark
    points_cents: Sequence[int] = ()  # for a plot
    needed: bool = False  # if there is no other room for it, it takes the place of the dealer's words


class Room(NamedTuple):
    """Where things go, in a felt of 78x16 or more."""

    card: Size
    portrait: Box
    cards: Box
    speech: Box
    left: Box | None
    right: Box | None
    band: Box
    seats: Box


def plan(felt: Box, least_panel: int = NARROW_PANEL) -> Room:
    wide, card = is_wide(felt), HUGE if is_huge(felt) else BIG
    portrait, cards, speech = (28, 54, 38) if card == HUGE else (17, 33, 33) if wide else (16, 29, 31)
    middle = portrait + cards + speech
    spare = felt.width - 2 - middle
    sides = 2 if spare >= 2 * least_panel + 10 else 1
    panel = min(spare // sides, 48) - 3 if wide and spare >= least_panel + 3 else 0
    x = felt.x + 1 + (spare + (panel + 3 if panel and sides == 1 else 0)) // 2

    seat_rows = card.height + min(max(felt.height - 21, 5), 10) if wide else 7
    seat_rows = min(seat_rows, felt.height - card.height - 2)
    free = felt.height - card.height - seat_rows
    band = min(free - 1, 7 if card == HUGE else 4) if wide else 1
    above, over_band = (free - band) // 3 if free > 3 else 0, max((free - band) // 3, 1)
    y = felt.y + above
    band_y = y + card.height + over_band
    below = band_y + band + (1 if free - band - above - over_band > 0 else 0)
    return Room(
        card,
        Box(x, y, portrait - 1, card.height),
        Box(x + portrait, y, cards - 1, card.height),
        Box(x + portrait + cards, y, speech, card.height),
        Box(felt.x + 2, y, panel, card.height) if panel else None,
        Box(felt.right - 2 - panel, y, panel, card.height) if panel and sides == 2 else None,
        Box(felt.x, band_y, felt.width, band),
        Box(felt.x + 1, below, felt.width - 2, min(seat_rows, felt.bottom - below)),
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
    first = 1 if len(board.rows) < box.height else 0
    if first:
        canvas.put(box.x, box.y, f"─ {board.heading} ".ljust(box.width, "─"), Ink.FRAME)
    for row, (name, figure) in enumerate(board.rows):
        lit, y = row == board.lit, box.y + first + row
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
    """The chips that are not at stake, beside a lone player's cards."""
    if room.left:
        rack = room.left._replace(y=y)
        draw_chips(canvas, rack.rows(1, rack.height - 2), spare_cents)
        canvas.put(rack.x, rack.bottom - 1, f"BANK {brief(spare_cents, rack.width - 5)}", Ink.DIM)


def draw_band(canvas: Canvas, box: Box, motto: Sequence[str]) -> None:
    """The words printed on the felt; where there is room, in the hollow of a curved line."""
    curved = box.height >= 3
    room, text = box.width * 3 // 4 if curved else box.width, "  ~  ".join(motto)
    while len(text) + 14 > room and "~" in text:
        text = text.rpartition("  ~  ")[0]
    for x, row, marks in _curve(box.width, box.height) if curved else ():
        canvas.put(box.x + x, box.y + row, marks, Ink.FELT)
    canvas.centre(box, max(box.height - 3, 0), f"~ ~ ~  {text}  ~ ~ ~", Ink.FELT)


@lru_cache(maxsize=1)
def _curve(width: int, height: int) -> list[tuple[int, int, str]]:
    """The stretches of a line that sags from the top corners of a box to its floor."""
    levels = 2 * height  # in half blocks
    depths = [min(int((1 - abs(2 * x / (width - 1) - 1) ** 3) * levels), levels - 1) for x in range(width)]
    stretches, x = [], 0
    for depth, run in groupby(depths):
        stretches.append((x, depth // 2, "▀▄"[depth % 2] * len(list(run))))
        x += len(stretches[-1][2])
    return stretches


def net_ink(net_cents: int) -> Ink:
    if net_cents == 0:
        return Ink.BRIGHT
    return Ink.GOOD if net_cents > 0 else Ink.BAD


def net_text(net_cents: int, room: int) -> str:
    return brief(net_cents, room, signed)
