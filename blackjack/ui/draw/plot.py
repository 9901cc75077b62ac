"""A line plot in half-block characters."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from blackjack.ui.draw.canvas import Ink, Line

_BLOCKS = (" ▄", "▀█")  # indexed by whether the upper half is filled, then by whether the lower half is


def plot(points: Sequence[float], width: int, height: int, label: Callable[[float], str]) -> list[Line]:
    """Plot the points from left to right, with the highest and lowest values labelled on the axis."""
    if len(points) < 2:
        return []
    low, high = min(points), max(points)
    labels = {0: label(high), height - 1: label(low)} if high > low else {height - 1: label(low)}
    margin = max(map(len, labels.values()))
    columns = max(width - margin - 2, 2)
    scale = (2 * height - 1) / (high - low or 1)

    spans = []  # for each column, the levels that the line passes through, counted in half rows from the bottom
    for column in range(columns):
        start = column * (len(points) - 1) / columns
        end = (column + 1) * (len(points) - 1) / columns
        values = (_interpolate(points, start), _interpolate(points, end), *points[int(start) + 1 : int(end) + 1])
        levels = [round((value - low) * scale) for value in values]
        spans.append(range(min(levels), max(levels) + 1))
    lines: list[Line] = []
    for row in range(height):
        lower_level = 2 * (height - 1 - row)
        marks = "".join(_BLOCKS[lower_level + 1 in span][lower_level in span] for span in spans)
        axis = labels.get(row, "").rjust(margin) + (" ┤" if row in labels else " │")
        lines.append([(axis, Ink.FRAME), (marks.rstrip(), Ink.MONEY)])
    return lines


def _interpolate(points: Sequence[float], position: float) -> float:
    index = min(int(position), len(points) - 2)
    return points[index] + (points[index + 1] - points[index]) * (position - index)
