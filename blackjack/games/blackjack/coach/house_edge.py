"""The player's return under best play, off the top of a full shoe. The house edge is its opposite."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache, partial

from blackjack.games.blackjack.coach.first_hands import deals, holdings, move_values
from blackjack.games.blackjack.coach.solver import Solver
from blackjack.games.blackjack.engine import rules as law
from blackjack.games.blackjack.engine.rules import DEALER_NATURAL, Rules
from blackjack.games.blackjack.engine.view import full_shoe


@lru_cache(maxsize=500)
def edge_share(rules: Rules, upcard: int) -> float:
    """The part of the player's return under best play that comes from rounds with this upcard."""
    solver, mean = Solver(rules, upcard), 0.0
    for hand, cards, chance in deals(rules, upcard, holdings(2)):
        peeked = (1 - solver.alive(cards)) * solver.pays(law.showdown(rules, hand.total, hand.natural, DEALER_NATURAL))
        mean += chance * (peeked + max(move_values(solver, hand, cards).values()))
    return mean * full_shoe(1)[upcard - 1] / 52


def edge_parts(rules: Rules) -> list[Callable[[], float]]:
    return [partial(edge_share, rules, upcard) for upcard in range(1, 11)]
