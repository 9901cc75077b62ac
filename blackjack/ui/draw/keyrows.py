"""The two rows of keys, each in the longest wording that fits."""

from __future__ import annotations

from collections.abc import Sequence

from blackjack.ui import presses
from blackjack.ui.draw.canvas import Box, Canvas, Ink, width
from blackjack.ui.keys import Key

_ARROWS = {"←": presses.LEFT, "→": presses.RIGHT, "↑": presses.UP, "↓": presses.DOWN}


def _split_label(label: str) -> tuple[str, str, str]:
    """Return the text before, inside and after the brackets."""
    before, _, rest = label.partition("[")
    inside, _, after = rest.partition("]")
    return before, inside, after


def _fit_labels(
    keys: Sequence[Key], room: int, gaps: Sequence[int], brackets: bool
) -> tuple[list[tuple[Key, str]], int]:
    """Choose the longest labels, then the widest gap, that fit. Return the keys shown with their labels, and the gap.

    All the keys move to their next label together. A key that runs out of labels keeps its last one.
    """
    omitted = 0 if brackets else len("[]")
    shown: list[tuple[Key, str]] = []
    wordings = max((len(key.labels) for key in keys), default=0)
    for wording in range(wordings):
        shown = []
        for key in keys:
            if label := key.labels[min(wording, len(key.labels) - 1)]:
                shown.append((key, label))
        labels_width = sum(width(label) - omitted for _, label in shown)
        for gap in gaps:
            if labels_width + gap * (len(shown) - 1) <= room:
                return shown, gap
    return shown, 1


def key_row(canvas: Canvas, box: Box, keys: Sequence[Key]) -> None:
    """Draw the main row of keys. A disabled key keeps its place, dimmed and without its brackets."""
    gaps = (3, 2) if box.width > 50 else (2, 1)
    shown, gap = _fit_labels(keys, box.width, gaps, brackets=True)
    x = box.x
    for key, label in shown:
        before, inside, after = _split_label(label)
        if key.enabled:
            canvas.put(x, box.y, label, Ink.BRIGHT)
            canvas.put(x + width(before), box.y, f"[{inside}]", Ink.MONEY)
        else:
            canvas.put(x + 1, box.y, (before + inside + after).lower(), Ink.DIM)
        _make_clickable(canvas, x, box.y, key, label)
        x += width(label) + gap


def _make_clickable(canvas: Canvas, x: int, y: int, key: Key, label: str) -> None:
    """Make a click on the label press its key, and a click on an arrow in the label press that arrow."""
    canvas.target(Box(x, y, width(label), 1), key.presses[0])
    for offset, char in enumerate(label):
        if char in _ARROWS:
            # An arrow also takes any bracket beside it.
            before, after = label[offset - 1] == "[", label[offset + 1 : offset + 2] == "]"
            canvas.target(Box(x + offset - before, y, 1 + before + after, 1), _ARROWS[char])


def menu(canvas: Canvas, box: Box, keys: Sequence[Key]) -> int:
    """Draw the keys in as many rows as they need, and return the number of rows."""
    x, y = box.x, box.y
    gap = 3 if box.width > 70 else 2
    for key in keys:
        if x + width(key.labels[0]) > box.right:
            x, y = box.x, y + 1
        key_row(canvas, Box(x, y, box.right - x, 1), [key])
        x += width(key.labels[0]) + gap
    return y + 1 - box.y


def footer(canvas: Canvas, box: Box, keys: Sequence[Key], note: str) -> None:
    """Draw the bottom row of keys, without brackets, and then the note if it fits."""
    note_width = len(note) + 2 if note else 0
    shown, gap = _fit_labels(keys, box.width - note_width, gaps=(2,), brackets=False)
    x = box.x
    for key, label in shown:
        _, inside, after = _split_label(label)
        _make_clickable(canvas, x, box.y, key, inside + after)
        x = canvas.put(x, box.y, inside, Ink.TITLE)
        x = canvas.put(x, box.y, after) + gap
    if x + len(note) <= box.x + box.width:
        canvas.put(x, box.y, note, Ink.BAD if note.isupper() else Ink.DIM)
