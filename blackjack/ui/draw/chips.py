"""Chips, heaped so that more money looks like more.

A true count of chips would mislead, as $99 takes eleven of them and $100 takes one. So the size of a heap comes from
the amount alone, and only its colours come from the denominations.
"""

from __future__ import annotations

from collections import Counter
from functools import lru_cache
from math import ceil

from blackjack.ui.draw.canvas import Box, Canvas, Ink, Size

INKS = {1000: Ink.CHIP_1000, 500: Ink.CHIP_500, 100: Ink.CHIP_100, 25: Ink.CHIP_25, 5: Ink.CHIP_5, 1: Ink.CHIP_1}
_FULL_HEAP = 10_000  # the dollars that fill a box
_GROWTH = 0.4  # with this power of the amount, a heap is about a third larger for twice the money
_MOST_CHIPS = 48


def _chip_width(size: Size) -> int:
    if size.width < 12:
        return 3
    return 6 if size.height > 5 and size.width >= 27 else 4


def _change(dollars: int, count: int) -> list[int]:
    """Return the values of ``count`` chips, largest first. Large chips are changed for small until there are enough."""
    values: list[int] = []
    for value in INKS:
        values += [value] * min(dollars // value, count)
        dollars %= value
    while len(values) < count:
        large = [value for value in values if value > 1]
        changed = next((value for value in large if large.count(value) > 1), large[-1])  # this keeps many colours
        smaller = next(value for value in INKS if value < changed)
        values.remove(changed)
        values = sorted(values + [smaller] * (changed // smaller), reverse=True)
    return values[:count]


@lru_cache(maxsize=64)
def _piles(size: Size, dollars: int) -> list[list[Ink]]:
    """Return each pile's chips from the bottom up. Every heap in a box fills the same places in the same order."""
    across = (size.width + 1) // (_chip_width(size) + 1)
    places = sorted((level + pile, pile) for pile in range(across) for level in range(size.height))[:_MOST_CHIPS]
    share = (min(dollars, _FULL_HEAP) / _FULL_HEAP) ** _GROWTH
    # In a small box that would draw the small bets alike, so there each doubling of the money adds a chip.
    doublings = (min(dollars, _FULL_HEAP) // 10).bit_length()
    count = min(max(ceil(len(places) * share), doublings * min(len(places), 12) // 12), dollars)
    heights = Counter(pile for _, pile in places[:count])
    values = iter(_change(dollars, count))
    return [[INKS[next(values)] for _ in range(heights[pile])] for pile in range(len(heights))]


def heap_width(box: Box, cents: int) -> int:
    """Return how many of the box's columns ``draw_chips`` takes."""
    size = Size(box.width, box.height)
    return max(len(_piles(size, max(cents // 100, 0))) * (_chip_width(size) + 1) - 1, 0)


def draw_chips(canvas: Canvas, box: Box, cents: int, lift: float = 0.0, centred: bool = False) -> None:
    """Draw a heap on the bottom of the box. As ``lift`` goes from 0 to 1, it rises out of the top."""
    size = Size(box.width, box.height)
    chip = "▆" * _chip_width(size)
    left = box.x + ((box.width - heap_width(box, cents)) // 2 if centred else 0)
    floor = box.bottom - 1 - round(lift * box.height)
    for number, pile in enumerate(_piles(size, max(cents // 100, 0))):
        x = left + number * (len(chip) + 1)
        for level, ink in enumerate(pile[: max(floor + 1 - box.y, 0)]):
            spot = 1 + (level + number) % (len(chip) - 2)  # the white spot on the edge shifts from chip to chip
            canvas.put_lines(x, floor - level, [[(chip[:spot], ink), (chip[0], Ink.CHIP_1), (chip[spot + 1 :], ink)]])
