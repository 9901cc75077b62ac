"""Chips, stacked by denomination."""

from __future__ import annotations

from blackjack.ui.draw.canvas import Box, Canvas, Ink

_INKS = {1000: Ink.CHIP_1000, 500: Ink.CHIP_500, 100: Ink.CHIP_100, 25: Ink.CHIP_25, 5: Ink.CHIP_5, 1: Ink.CHIP_1}


def stacks(cents: int) -> list[tuple[Ink, int]]:
    """How many of each, dearest first. What would be a lone chip is changed for smaller ones."""
    left, found = cents // 100, list[tuple[Ink, int]]()
    for value, ink in _INKS.items():
        if left >= value and (found or left > value or value == 1):
            found.append((ink, left // value))
            left %= value
    return found


def draw_chips(canvas: Canvas, box: Box, cents: int, lift: float = 0.0) -> None:
    """As many stacks as fit, standing on the floor of the box. ``lift`` raises them out of it, wholly at 1."""
    chip = "▆" * (6 if box.height > 5 else 4)
    room = (box.width + 1) // (len(chip) + 1)
    kinds, piles = stacks(cents), list[tuple[Ink, int]]()
    for order, (ink, count) in enumerate(kinds):
        spare = max(room - len(piles) - (len(kinds) - order - 1), 1)  # each later kind is left a stack
        piles += [(ink, min(count - done, box.height)) for done in range(0, min(count, spare * box.height), box.height)]
    for place, (ink, count) in enumerate(piles[:room]):
        x, floor = box.x + place * (len(chip) + 1), box.bottom - round(lift * box.height)
        for y in range(max(floor - count, box.y), floor):
            spot = 1 + (floor - y) % (len(chip) - 2)  # the white one on its edge, which never line up
            canvas.put_lines(x, y, [[(chip[:spot], ink), (chip[0], Ink.CHIP_1), (chip[spot + 1 :], ink)]])
