"""Chips, stacked by denomination."""

from __future__ import annotations

from blackjack.ui.draw.canvas import Box, Canvas, Ink

_INKS = {1000: Ink.CHIP_1000, 500: Ink.CHIP_500, 100: Ink.CHIP_100, 25: Ink.CHIP_25, 5: Ink.CHIP_5, 1: Ink.CHIP_1}


def stacks(cents: int) -> list[tuple[Ink, int]]:
    """Return the ink and count of each denomination, largest first. A single chip is changed for smaller ones."""
    dollars_left = cents // 100
    counts: list[tuple[Ink, int]] = []
    for value, ink in _INKS.items():
        single_chip = not counts and dollars_left == value and value > 1
        if dollars_left >= value and not single_chip:
            counts.append((ink, dollars_left // value))
            dollars_left %= value
    return counts


def draw_chips(canvas: Canvas, box: Box, cents: int, lift: float = 0.0) -> None:
    """Draw as many piles as fit on the bottom of the box. As ``lift`` goes from 0 to 1, they rise out of the top."""
    chip = "▆" * (6 if box.height > 5 else 4)
    max_piles = (box.width + 1) // (len(chip) + 1)
    denominations = stacks(cents)
    piles: list[tuple[Ink, int]] = []
    for index, (ink, count) in enumerate(denominations):
        reserved = len(denominations) - index - 1  # one pile for each smaller denomination
        allowed_piles = max(max_piles - len(piles) - reserved, 1)
        for piled in range(0, min(count, allowed_piles * box.height), box.height):
            piles.append((ink, min(count - piled, box.height)))
    floor = box.bottom - round(lift * box.height)
    for index, (ink, count) in enumerate(piles[:max_piles]):
        x = box.x + index * (len(chip) + 1)
        for y in range(max(floor - count, box.y), floor):
            spot = 1 + (floor - y) % (len(chip) - 2)  # the white spot on the edge shifts from chip to chip
            canvas.put_lines(x, y, [[(chip[:spot], ink), (chip[0], Ink.CHIP_1), (chip[spot + 1 :], ink)]])
