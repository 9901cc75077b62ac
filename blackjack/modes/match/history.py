"""A hand of a match as a line of the history file."""

from __future__ import annotations

from collections.abc import Sequence

from blackjack.codec import JsonObject
from blackjack.modes.match.engine import Match
from blackjack.view import history


def history_line(match: Match, names: Sequence[str]) -> JsonObject:
    """The hand that has just ended."""
    view = match.settled
    assert view.match is not None
    return history(view, dict(enumerate(names))) | {"game": "match", "hand": match.played, "button": view.match.button}
