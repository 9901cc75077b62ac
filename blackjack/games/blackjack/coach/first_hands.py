"""The hands that can be dealt off the top of a full shoe, and the chance of each."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache

from blackjack.cards import Card
from blackjack.games.blackjack.coach.solver import Cards, Solver, cards_of
from blackjack.games.blackjack.engine import rules as law
from blackjack.games.blackjack.engine.hand import Action, Hand, hand_of
from blackjack.games.blackjack.engine.rules import Rules
from blackjack.games.blackjack.engine.view import full_shoe

Deal = tuple[Hand, Cards, float]  # a hand, the cards left, and its chance


@cache
def holdings(size: int) -> dict[tuple[int, ...], int]:
    """Each set of so many values that is not bust, and the orders in which one who always hits can come by it."""
    if size == 0:
        return {(): 1}
    orders: dict[tuple[int, ...], int] = defaultdict(int)
    for held, ways in holdings(size - 1).items():
        for value in range(1, min(21 - sum(held), 10) + 1):
            if held != (1, 10):  # a natural does not draw
                orders[tuple(sorted((*held, value)))] += ways
    return orders


def deals(rules: Rules, upcard: int, hands: Iterable[tuple[int, ...]]) -> Iterator[Deal]:
    """Those of these ``holdings`` that the shoe can supply."""
    for held in hands:
        shoe, chance = list(full_shoe(rules.decks)), float(holdings(len(held))[held])
        shoe[upcard - 1] -= 1
        for value in held:
            chance *= shoe[value - 1] / sum(shoe)
            shoe[value - 1] -= 1
        if chance:
            yield hand_of(Card(value, "S") for value in held), cards_of(tuple(shoe)), chance


def move_values(solver: Solver, hand: Hand, cards: Cards, splits: bool = True) -> dict[Action, float]:
    """Each legal play's value for a first hand with money to spare."""
    plays = law.legal_plays(solver.rules, hand, 1, 0) or (Action.STAND,)
    return {
        play: solver.move(play, cards, hand, solver.rules.max_hands)
        for play in plays
        if splits or play is not Action.SPLIT
    }
