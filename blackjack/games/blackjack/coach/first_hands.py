"""The hands that can be dealt off the top of a full shoe, and the chance of each."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from blackjack.cards import Card
from blackjack.games.blackjack.coach.solver import CardsLeft, Solver, cards_of
from blackjack.games.blackjack.engine.hand import Action, Hand, hand_of
from blackjack.games.blackjack.engine.rules import Rules, legal_plays
from blackjack.games.blackjack.engine.view import full_shoe

Holding = tuple[int, ...]  # the values of a hand's cards, in rising order


class Deal(NamedTuple):
    hand: Hand
    cards_left: CardsLeft
    chance: float


@cache
def holdings(size: int) -> dict[Holding, int]:
    """Each holding of ``size`` cards that is not bust, with the number of orders in which hitting can lead to it."""
    if size == 0:
        return {(): 1}
    orders: dict[Holding, int] = defaultdict(int)
    for held, ways in holdings(size - 1).items():
        if held == (1, 10):  # a natural does not draw
            continue
        for value in range(1, min(21 - sum(held), 10) + 1):
            orders[tuple(sorted((*held, value)))] += ways
    return orders


def deals(rules: Rules, upcard: int, wanted: Iterable[Holding]) -> Iterator[Deal]:
    """A deal against this upcard for each of the ``wanted`` holdings that the shoe can supply."""
    for held in wanted:
        shoe = list(full_shoe(rules.decks))
        shoe[upcard - 1] -= 1
        chance = float(holdings(len(held))[held])
        for value in held:
            chance *= shoe[value - 1] / sum(shoe)
            shoe[value - 1] -= 1
        if chance:
            yield Deal(hand_of(Card(value, "S") for value in held), cards_of(tuple(shoe)), chance)


def move_values(solver: Solver, hand: Hand, cards: CardsLeft, with_split: bool = True) -> dict[Action, float]:
    """The value of each legal play on a first hand, for a player with money to spare."""
    plays = legal_plays(solver.rules, hand, 1, 0) or (Action.STAND,)
    return {
        play: solver.move(play, cards, hand, solver.rules.max_hands)
        for play in plays
        if with_split or play is not Action.SPLIT
    }
