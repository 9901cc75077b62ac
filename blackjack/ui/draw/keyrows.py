"""The two rows of keys, each in the longest wording that fits."""

from __future__ import annotations

from collections.abc import Sequence

from blackjack.ui import presses
from blackjack.ui.draw.canvas import Box, Canvas, Ink, width
from blackjack.ui.keys import Key

_ARROWS = {"←": presses.LEFT, "→": presses.RIGHT, "↑": presses.UP, "↓": presses.DOWN}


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
    (shown, gap), x = _fit(keys, box.width, (3, 2) if box.width > 50 else (2, 1), 2), box.x
    for key, label in shown:
        before, inside, after = _parts(label)
        if key.enabled:
            canvas.put(x, box.y, label, Ink.BRIGHT)
            canvas.put(x + width(before), box.y, f"[{inside}]", Ink.MONEY)
        else:
            canvas.put(x + 1, box.y, (before + inside + after).lower(), Ink.DIM)
        _targets(canvas, x, box.y, key, label)
        x += width(label) + gap


def _targets(canvas: Canvas, x: int, y: int, key: Key, label: str) -> None:
    """The whole label can be clicked, and an arrow in it stands for itself."""
    canvas.target(Box(x, y, width(label), 1), key.presses[0])
    for place, char in enumerate(label):
        if char in _ARROWS:
            canvas.target(Box(x + place - (char in "←↑"), y, 2, 1), _ARROWS[char])


def menu(canvas: Canvas, box: Box, keys: Sequence[Key]) -> int:
    """Keys in as many rows as they take, which is what it returns."""
    x, y, gap = box.x, box.y, 3 if box.width > 70 else 2
    for key in keys:
        if x + width(key.labels[0]) > box.right:
            x, y = box.x, y + 1
        key_row(canvas, Box(x, y, box.right - x, 1), [key])
        x += width(key.labels[0]) + gap
    return y + 1 - box.y


def footer(canvas: Canvas, box: Box, keys: Sequence[Key], note: str) -> None:
    (shown, gap), x = _fit(keys, box.width - (len(note) + 2 if note else 0), (2,), 0), box.x
    for key, label in shown:
        _, inside, after = _parts(label)
        _targets(canvas, x, box.y, key, inside + after)
        x = canvas.put(canvas.put(x, box.y, inside, Ink.TITLE), box.y, after) + gap
    if x + len(note) <= box.x + box.width:
        canvas.put(x, box.y, note, Ink.BAD if note.isupper() else Ink.DIM)
