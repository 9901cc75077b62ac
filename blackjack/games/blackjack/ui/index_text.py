"""The indices in words."""

from __future__ import annotations

from collections.abc import Sequence

from blackjack.coach.indices import Index, RankedIndex
from blackjack.words.phrases import either
from blackjack.words.table import signed_count

HOW_TO_READ = "Round the true count down. Below the index make the first move; at the index or above, the second."


def rule(index: Index) -> str:
    """Such as ``stand at +4 or more, else hit``."""
    return f"{index.above} at {signed_count(index.at)} or more, else {index.below}"


def unless_note(ranked: Sequence[RankedIndex]) -> str:
    """The footnote for the indices that are marked with a star; empty if none is."""
    moves = list(dict.fromkeys(entry.unless for entry in ranked if entry.unless))
    return f"* Only when you cannot {either(moves)}." if moves else ""
