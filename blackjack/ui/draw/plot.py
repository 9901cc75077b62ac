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

    spans = []
    for column in range(columns):
        start, end = ((column + edge) * (len(points) - 1) / columns for edge in (0, 1))
        levels = [
            round((value - low) * scale)
            for value in (_between(points, start), _between(points, end), *points[int(start) + 1 : int(end) + 1])
        ]
        spans.append(range(min(levels), max(levels) + 1))
    lines: list[Line] = []
    for row in range(height):
        lower = 2 * (height - 1 - row)
        marks = "".join(" ▄▀█"[(lower in span) + 2 * (lower + 1 in span)] for span in spans)
        axis = labels.get(row, "").rjust(margin) + (" ┤" if row in labels else " │")
        lines.append([(axis, Ink.FRAME), (marks.rstrip(), Ink.MONEY)])
    return lines


def plot_many(
    series: Sequence[tuple[Sequence[int], str, Ink]], width: int, height: int, label: Callable[[int], str]
) -> list[Line]:
    """Several runs of points, each drawn in a letter and an ink of its own. A later one lies over an earlier."""
    low, high = (pick(point for points, _, _ in series for point in points) for pick in (min, max))
    labels = {0: label(high), height - 1: label(low)}
    margin = max(map(len, labels.values()))
    columns = width - margin - 2
    grid = [[(" ", Ink.PLAIN)] * columns for _ in range(height)]
    for points, letter, ink in series:
        for column in range(columns):
            value = _between(points, column * (len(points) - 1) / (columns - 1))
            grid[round((high - value) * (height - 1) / (high - low or 1))][column] = (letter, ink)
    axis = [labels.get(row, "").rjust(margin) + (" ┤" if row in labels else " │") for row in range(height)]
    return [[(start, Ink.FRAME), *marks] for start, marks in zip(axis, grid, strict=True)]


def _between(points: Sequence[float], place: float) -> float:
    index = min(int(place), len(points) - 2)
    return points[index] + (points[index + 1] - points[index]) * (place - index)
