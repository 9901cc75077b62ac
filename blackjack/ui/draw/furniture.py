"""What a card table has on it in a large window: the rail, the printed name, the trays and the betting circles."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

from blackjack.money import brief
from blackjack.ui.draw import chips, lettering
from blackjack.ui.draw.canvas import Box, Canvas, Ink, Line
from blackjack.ui.draw.room import Room, draw_graph

TRAY_HEIGHT = 3
_NARROWEST_CIRCLE = 13
_BLOCKS = (" ▄", "▀█")  # indexed by whether the upper half is filled, then by whether the lower half is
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
    """Return (x, row, text) for each stretch of the rail or of the floor."""
    levels = 2 * height - 1  # in half blocks
    tops = [min(int((1 - abs(2 * x / (width - 1) - 1) ** 4) * levels), levels - 1) for x in range(width)]

    def mark(top: int, row: int) -> str:
        wood = range(top, top + 3)
        return "░" if 2 * row >= wood.stop else _BLOCKS[2 * row in wood][2 * row + 1 in wood]

    stretches = []
    for row in range(height):
        x = 0
        for kind, run in groupby(mark(top, row) for top in tops):
            text = "".join(run)
            if kind != " ":
                stretches.append((x, row, text))
            x += len(text)
    return stretches


def draw_name(canvas: Canvas, room: Room, name: str, ink: Ink = Ink.FELT) -> None:
    """Print the game's name in big letters between the trays, or spaced out where big letters do not fit."""
    box = room.name
    rows = lettering.small(name, box.width, box.height + 2 if box.height >= 5 else box.height, canvas.plain)
    if len(rows) > 1:
        place = box.middle(len(rows[0]), len(rows))
        canvas.put_art(place.x, place.y, rows, ink)
    else:
        canvas.centre(box, box.height // 2, " ".join(name), ink)
    canvas.phrases.add(name)


def draw_tray(canvas: Canvas, box: Box, label: str, contents: Line) -> None:
    """Draw an open tray with a label on its front. The contents fill each of its rows, and are two columns narrower."""
    wall = ("│", Ink.RAIL)
    canvas.put_lines(box.x, box.y, [[wall, *contents, wall]] * (box.height - 1))
    before, _, after = f" {label} ".center(box.width - 2, "─").partition(label)
    canvas.put_lines(box.x, box.bottom - 1, [[("╰" + before, Ink.RAIL), (label, Ink.DIM), (after + "╯", Ink.RAIL)]])


def draw_chip_tray(canvas: Canvas, box: Box) -> None:
    """Draw the house's chips, a pile for each denomination, or for as many as fit."""
    chip = "▆▆▆" if box.width > 24 else "▆▆"
    inks = list(chips.INKS.values())[: (box.width - 1) // (len(chip) + 1)]
    contents = [(chip + " ", ink) for ink in inks[:-1]] + [(chip, inks[-1])]
    draw_tray(canvas, box.middle(len(inks) * (len(chip) + 1) + 1, box.height), "HOUSE", contents)


def draw_bet(canvas: Canvas, box: Box, cents: int, lift: float = 0.0, ink: Ink = Ink.FELT) -> None:
    """Draw chips in a betting circle that fills the box. A box that is too small for a circle has only the chips."""
    if box.width >= _NARROWEST_CIRCLE and box.height >= 5:
        for row, text in enumerate(_circle(box.width, box.height)):
            canvas.put(box.x, box.y + row, text.translate(_PLAIN_CIRCLE) if canvas.plain else text, ink)
        box = box.middle(box.width - 2 * (1 + box.width // 7), box.height - 2)
    chips.draw_chips(canvas, box, cents, lift, centred=True)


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
        "".join(_BLOCKS[on_edge(x, 2 * row)][on_edge(x, 2 * row + 1)] for x in range(width)) for row in range(height)
    ]


def draw_total(canvas: Canvas, box: Box, total: int, ink: Ink) -> None:
    """Draw a number in big figures in the middle of the box. Draw nothing if they do not fit."""
    rows = lettering.small(str(total), box.width, box.height + 2 if box.height >= 5 else box.height, canvas.plain)
    if len(rows) > 1:
        place = box.middle(len(rows[0]), len(rows))
        canvas.put_art(place.x, place.y, rows, ink)


def circle_under_cards(room: Room) -> Box:
    """Return the place of a lone player's betting circle, which leaves a row under it for the amount."""
    top = room.seats.y + room.card.height + 1
    height = min(room.seats.bottom - 1 - top, 7)
    return Box(room.cards.x, top, 2 * room.card.width + 1, height).middle(4 * height + 3, height)


def draw_bank(canvas: Canvas, room: Room, points_cents: Sequence[int], spare_cents: int) -> None:
    """Draw a lone player's chips and the graph of the bank, on either side of the seat."""
    assert room.left
    left = room.left._replace(y=room.seats.y, height=room.seats.height)
    draw_graph(canvas, room.right or left.rows(0, min(left.height - 1, 11)), points_cents)
    below_cards = room.card.height + 2
    rack = left.rows(1, left.height - 1)
    if not room.right:
        rack = Box(room.speech.x + 2, left.y + below_cards, room.speech.width - 4, left.height - below_cards)
    chips.draw_chips(canvas, rack.rows(0, rack.height - 1), spare_cents, centred=True)
    canvas.centre(rack, rack.height - 1, f"SPARE {brief(spare_cents, rack.width - 6)}", Ink.DIM)
