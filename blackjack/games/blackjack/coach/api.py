"""The coach's part of the public API: ``blackjack.odds`` and ``blackjack.count``."""

from __future__ import annotations

from blackjack.errors import IllegalMove
from blackjack.games.blackjack.coach import odds as exact
from blackjack.games.blackjack.coach.count import Count, count_of
from blackjack.games.blackjack.engine.view import View


def odds(view: View) -> exact.Odds:
    """At a decision: the ``best`` action for the cards left, and each one's ``ev`` in units of this hand's bet."""
    if not view.legal:
        raise IllegalMove("There is no hand to play. Deal first.")
    return exact.odds(view)


def count(view: View) -> Count:
    """The Hi-Lo count of the cards shown since the shuffle: ``running``, and ``true``, which is rounded down."""
    return count_of(view)
