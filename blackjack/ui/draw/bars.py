"""The worth of each choice, as bars either side of zero."""

from __future__ import annotations

from collections.abc import Sequence

from blackjack.ui.draw.canvas import Box, Canvas, Ink, Line, width
from blackjack.ui.draw.cardart import with_suits

Bar = tuple[str, str, float]  # label, figure, value; the first is marked as the best, by default


def bar_lines(bars: Sequence[Bar], room: int, symbols: bool = True, best: bool = True) -> list[Line]:
    labels, figures = max(width(bar[0]) for bar in bars), max(width(bar[1]) for bar in bars)
    length = max(room - labels - figures - 4, 2)
    low, high = min(0, *(bar[2] for bar in bars)), max(0, *(bar[2] for bar in bars))
    scale = length / (high - low or 1)
    zero = round(-low * scale)
    lines: list[Line] = []
    for place, (label, figure, value) in enumerate(bars):
        halves = max(round(abs(value) * scale * 2), value != 0)
        loss = ("▐" * (halves % 2) + "█" * (halves // 2))[-zero:] if value < 0 and zero else ""
        gain = ("█" * (halves // 2) + "▌" * (halves % 2))[: length - zero] if value > 0 else ""
        name = with_suits(label) if symbols else label
        text = f"{'>' if best and place == 0 else ' '}{name.ljust(labels)} {figure.rjust(figures)} "
        ink = Ink.MONEY if best and place == 0 else Ink.PLAIN
        lines.append([(text, ink), (loss.rjust(zero), Ink.BAD), ("│", Ink.DIM), (gain, Ink.GOOD)])
    return lines


def panel(canvas: Canvas, box: Box, heading: str, bars: Sequence[Bar]) -> None:
    """Bars under a heading."""
    canvas.put(box.x, box.y, f"─ {with_suits(heading)} ".ljust(box.width, "─"), Ink.FRAME)
    canvas.put_lines(box.x, box.y + 1, bar_lines(bars[: box.height - 1], box.width))
