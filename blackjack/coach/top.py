"""Play off the top of a full shoe: the hands that can come, and the house edge."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from blackjack.cards import Card
from blackjack.coach.dealer import VALUES
from blackjack.coach.solver import Cards, Solver, cards_of, draws
from blackjack.engine import rules as law
from blackjack.engine.hand import Action, Hand, count, hand_of
from blackjack.engine.rules import DEALER_NATURAL, Rules
from blackjack.engine.view import full_shoe

Deal = tuple[Hand, Cards, float]  # a hand, the cards left, and its chance


def deals(rules: Rules, upcard: int, most_cards: int = 2) -> Iterator[Deal]:
    """Every hand of two to ``most_cards`` cards that is not bust, with its chance of coming to one who always hits."""
    shoe = tuple(count - (value == upcard) for value, count in zip(VALUES, full_shoe(rules.decks), strict=True))
    level: dict[tuple[tuple[int, ...], Cards], float] = {((), cards_of(shoe)): 1.0}
    for size in range(1, most_cards + 1):
        before, level = level, defaultdict(float)
        for (held, cards), chance in before.items():
            if count(held)[0] < 21 + (size > 3):
                for value, step, rest in draws(cards):
                    if count((*held, value))[0] <= 21:
                        level[tuple(sorted((*held, value))), rest] += chance * step
        if size > 1:
            for (held, cards), chance in level.items():
                yield hand_of(Card(value, "S") for value in held), cards, chance


def move_values(solver: Solver, hand: Hand, cards: Cards, splits: bool = True) -> dict[Action, float]:
    """Each legal play's value for a first hand with money to spare."""
    plays = law.legal_plays(solver.rules, hand, 1, 0) or (Action.STAND,)
    return {
        play: solver.move(play, cards, hand, solver.rules.max_hands)
        for play in plays
        if splits or play is not Action.SPLIT
    }


@lru_cache(maxsize=500)
def edge_share(rules: Rules, upcard: int) -> float:
    """The part of the player's return under best play that comes from rounds with this upcard."""
    solver, mean = Solver(rules, upcard), 0.0
    for hand, cards, chance in deals(rules, upcard):
        peeked = (1 - solver.alive(cards)) * solver.pays(law.showdown(rules, hand.total, hand.natural, DEALER_NATURAL))
        mean += chance * (peeked + max(move_values(solver, hand, cards).values()))
    return mean * full_shoe(1)[upcard - 1] / 52
