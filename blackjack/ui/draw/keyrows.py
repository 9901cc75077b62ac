"""The two rows of keys, each in the longest wording that fits."""

from __future__ import annotations

from collections.abc import Sequence

from blackjack.ui.draw.canvas import Box, Canvas, Ink, width
from blackjack.ui.keys import Key


def _parts(label: str) -> tuple[str, str, str]:
    """What stands before the brackets, within them and after them."""
    before, _, rest = label.partition("[")
    inside, _, after = rest.partition("]")
    return before, inside, after


def _fit(keys: Sequence[Key], room: int, gaps: Sequence[int], brackets: int) -> tuple[list[tuple[Key, str]], int]:
    """The keys that are shown, with their labels, and the gap between them."""
    shown: list[tuple[Key, str]] = []
    for brevity in range(max((len(key.labels) for key in keys), default=0)):
        shown = [(key, label) for key in keys if (label := key.labels[min(brevity, len(key.labels) - 1)])]
        for gap in gaps:
            if sum(width(label) - 2 + brackets + gap for _, label in shown) - gap <= room:
                return shown, gap
    return shown, 1


def key_row(canvas: Canvas, box: Box, keys: Sequence[Key]) -> None:
    """A key that is not live keeps its place, dimmed and without its brackets."""
    (shown, gap), x = _fit(keys, box.width, (3, 2), 2), box.x
    for key, label in shown:
        before, inside, after = _parts(label)
        if key.live:
            canvas.put(x, box.y, label, Ink.BRIGHT)
            canvas.put(x + width(before), box.y, f"[{inside}]", Ink.MONEY)
        else:
            canvas.put(x + 1, box.y, (before + inside + after).lower(), Ink.DIM)
        x += width(label) + gap


def footer(canvas: Canvas, box: Box, keys: Sequence[Key], note: str) -> None:
    (shown, gap), x = _fit(keys, box.width - (len(note) + 2 if note else 0), (2,), 0), box.x
    for _, label in shown:
        _, inside, after = _parts(label)
        x = canvas.put(canvas.put(x, box.y, inside, Ink.TITLE), box.y, after) + gap
    if x + len(note) <= box.x + box.width:
        canvas.put(x, box.y, note, Ink.BAD if note.isupper() else Ink.DIM)
