"""Changing a stake between rounds, with digits or arrows."""

from __future__ import annotations

from collections.abc import Sequence

from blackjack.ui import keys

_LONGEST = 14


class Amount:
    """An amount being typed. Signs and points are taken too, to be refused: ``12.5`` must not become 125."""

    def __init__(self, steps: Sequence[int]) -> None:
        self._steps = steps
        self.typed: str | None = None

    def press(self, key: str, current: int, most: int) -> int | None:
        """The amount after this key, or None if the key has nothing to do with it."""
        if key in (keys.UP, keys.RIGHT, keys.DOWN, keys.LEFT):
            if self.typed and self.typed.isdigit():
                current = min(max(int(self.typed), self._steps[0]), most)
            self.typed = None
            steps = [step for step in self._steps if step < most] + [most]
            if key in (keys.UP, keys.RIGHT):
                return next((step for step in steps if step > current), most)
            return next((step for step in reversed(steps) if step < current), steps[0])
        if key == keys.BACKSPACE:
            self.typed = (str(current) if self.typed is None else self.typed)[:-1]
        elif key == keys.ESCAPE:
            self.typed = None
        elif key in tuple("0123456789$,.-"):
            self.typed = ((self.typed or "") + key)[:_LONGEST].lstrip("$")
        else:
            return None
        return current

    def shown(self, current: int) -> str:
        return f"${current:,}" if self.typed is None else f"${self.typed}_"

    def take(self) -> str:
        """What was typed, if anything; typing starts afresh."""
        typed, self.typed = self.typed or "", None
        return typed
