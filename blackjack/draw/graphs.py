"""Figures on the screen: a line plot, a bar chart of what each choice is worth, and a list of names and values."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from blackjack.draw.canvas import HALF_BLOCKS, Box, Canvas, Ink, Line, shorten, width
from blackjack.draw.cards_and_chips import with_suits

Bar = tuple[str, str, float]  # a label, the value as text, and the value
Figures = Sequence[tuple[str, str]]  # each a name and a value, such as ("Best bank", "$3,250")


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
        marks = "".join(HALF_BLOCKS[lower_level + 1 in span][lower_level in span] for span in spans)
        axis = labels.get(row, "").rjust(margin) + (" ┤" if row in labels else " │")
        lines.append([(axis, Ink.FRAME), (marks.rstrip(), Ink.MONEY)])
    return lines


def _interpolate(points: Sequence[float], position: float) -> float:
    index = min(int(position), len(points) - 2)
    return points[index] + (points[index + 1] - points[index]) * (position - index)


def bar_lines(bars: Sequence[Bar], room: int, symbols: bool = True, best: bool = True) -> list[Line]:
    """Return a line of ``room`` columns for each bar, with losses to the left of zero and gains to the right.

    With ``symbols``, cards in the labels get suit symbols. With ``best``, the first bar is marked as the best choice.
    """
    label_width = max(width(label) for label, _, _ in bars)
    figure_width = max(width(figure) for _, figure, _ in bars)
    chart_width = max(room - label_width - figure_width - 4, 2)
    values = [value for _, _, value in bars]
    low, high = min(0, *values), max(0, *values)
    scale = chart_width / (high - low or 1)
    zero_column = round(-low * scale)
    lines: list[Line] = []
    for index, (label, figure, value) in enumerate(bars):
        blocks, half_blocks = divmod(max(round(abs(value) * scale * 2), 1), 2)
        loss = gain = ""
        if value < 0 and zero_column:
            loss = ("▐" * half_blocks + "█" * blocks)[-zero_column:]
        elif value > 0:
            gain = ("█" * blocks + "▌" * half_blocks)[: chart_width - zero_column]
        name = with_suits(label) if symbols else label
        marked = best and index == 0
        text = f"{'>' if marked else ' '}{name.ljust(label_width)} {figure.rjust(figure_width)} "
        ink = Ink.MONEY if marked else Ink.PLAIN
        lines.append([(text, ink), (loss.rjust(zero_column), Ink.BAD), ("│", Ink.DIM), (gain, Ink.GOOD)])
    return lines


def panel(canvas: Canvas, box: Box, heading: str, bars: Sequence[Bar]) -> None:
    """Draw a heading, and under it as many of the bars as fit."""
    draw_heading(canvas, box, with_suits(heading))
    canvas.put_lines(box.x, box.y + 1, bar_lines(bars[: box.height - 1], box.width))


def figure_lines(heading: str, figures: Figures, room: int) -> list[Line]:
    """Return a heading, and under it a line of ``room`` columns for each figure."""
    lines: list[Line] = [[(_heading(heading, room), Ink.TITLE)]]
    for name, value in figures:
        name_room = room - width(value)
        lines.append([(shorten(f" {name}", name_room - 1).ljust(name_room), Ink.PLAIN), (value, Ink.MONEY)])
    return lines


def draw_heading(canvas: Canvas, box: Box, heading: str) -> None:
    """Draw a panel's heading, set in a rule across the top of its box."""
    canvas.put(box.x, box.y, _heading(heading, box.width), Ink.FRAME)


def _heading(text: str, room: int) -> str:
    return f"─ {text} ".ljust(room, "─")
