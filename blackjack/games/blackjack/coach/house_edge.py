"""The player's return under best play, off the top of a full shoe. The house edge is its opposite."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache, partial

from blackjack.games.blackjack.coach.first_hands import deals, holdings, move_values
from blackjack.games.blackjack.coach.solver import Solver
from blackjack.games.blackjack.engine.rules import Rules
from blackjack.games.blackjack.engine.view import full_shoe


@lru_cache(maxsize=500)
def edge_share(rules: Rules, upcard: int) -> float:
    """The part of the player's return under best play that comes from rounds with this upcard."""
    solver, mean = Solver(rules, upcard), 0.0
    for hand, cards, chance in deals(rules, upcard, holdings(2)):
        mean += chance * (solver.ended_by_peek(cards, hand) + max(move_values(solver, hand, cards).values()))
    return mean * full_shoe(1)[upcard - 1] / 52


def edge_parts(rules: Rules) -> list[Callable[[], float]]:
    """Ten short jobs whose results add up to the return, so that a caller can stop between them."""
    return [partial(edge_share, rules, upcard) for upcard in range(1, 11)]
