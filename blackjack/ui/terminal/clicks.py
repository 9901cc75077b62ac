"""Tell the clicks that were meant for the game from those that were not."""

from __future__ import annotations

from math import inf

from blackjack.ui.presses import Click

_DOUBLE_CLICK_SECONDS = 0.4
_DOUBLE_CLICK_CELLS = 1  # how far the pointer may slip between the two clicks
_FOCUS_CLICK_SECONDS = 0.25  # between the report of the focus and the report of the click that brought it


class ClickFilter:
    """Refuses the second half of a double click, and the click that brings the window into focus."""

    def __init__(self) -> None:
        self._last_click = Click(0, 0)
        self._last_click_time = -inf
        self._acting_on_click = False
        self._focused = True
        self._focus_time = -inf

    def focus_changed(self, focused: bool, now: float) -> None:
        self._focused, self._focus_time = focused, now

    def ready_for_input(self, now: float) -> None:
        """The time spent acting on a click does not count, or a slow deal would make two clicks of a double click."""
        if self._acting_on_click:
            self._acting_on_click = False
            self._last_click_time = now

    def accepts(self, click: Click, now: float) -> bool:
        distance = max(abs(click.x - self._last_click.x), abs(click.y - self._last_click.y))
        is_double = distance <= _DOUBLE_CLICK_CELLS and now - self._last_click_time <= _DOUBLE_CLICK_SECONDS
        # The click may be reported before the focus or after it.
        brings_focus = not self._focused or now - self._focus_time <= _FOCUS_CLICK_SECONDS
        self._last_click, self._last_click_time = click, now
        self._focused = True  # even if the terminal never says so
        self._acting_on_click = not (is_double or brings_focus)
        return self._acting_on_click
