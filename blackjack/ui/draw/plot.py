"""A line plot in half-block characters."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from blackjack.ui.draw.canvas import Ink, Line


def plot(points: Sequence[float], width: int, height: int, label: Callable[[float], str]) -> list[Line]:
    """The points from left to right, with the highest and lowest labelled down the side."""
    if len(points) < 2:
        return []
    low, high = min(points), max(points)
    labels = {0: label(high), height - 1: label(low)} if high > low else {height - 1: label(low)}
    margin = max(map(len, labels.values()))
    columns = max(width - margin - 2, 2)
    scale = (2 * height - 1) / (high - low or 1)

    def at(place: float) -> float:
        index = min(int(place), len(points) - 2)
        return points[index] + (points[index + 1] - points[index]) * (place - index)

    spans = []
    for column in range(columns):
        start, end = ((column + edge) * (len(points) - 1) / columns for edge in (0, 1))
        levels = [
            round((value - low) * scale) for value in (at(start), at(end), *points[int(start) + 1 : int(end) + 1])
        ]
        spans.append(range(min(levels), max(levels) + 1))
    lines: list[Line] = []
    for row in range(height):
        lower = 2 * (height - 1 - row)
        marks = "".join(" ▄▀█"[(lower in span) + 2 * (lower + 1 in span)] for span in spans)
        axis = labels.get(row, "").rjust(margin) + (" ┤" if row in labels else " │")
        lines.append([(axis, Ink.FRAME), (marks.rstrip(), Ink.MONEY)])
    return lines
