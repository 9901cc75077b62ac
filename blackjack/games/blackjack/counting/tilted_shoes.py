"""What each move is worth at each true count, found from shoes that are tilted evenly towards high or low cards.

A tilted shoe is a full one with as many more of each rank from ten to ace as it has fewer of each from two to six. The
hand and the upcard are taken out of it, and what remains has a true count of its own. The solver values the moves
exactly in three or four such shoes, and a curve through those values gives the counts between.

The shoe is full because, for a player who knows only the count, the cards on the table tell no more about the rest late
in a shoe than early. A shoe that is partly dealt would make too much of them.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from math import prod

from blackjack.games.blackjack.coach.count import HI_LO, running_count
from blackjack.games.blackjack.coach.first_hands import Deal
from blackjack.games.blackjack.coach.odds import worth_of_insuring
from blackjack.games.blackjack.coach.solver import FRESH_DECK, CardsLeft, Solver, cards_of
from blackjack.games.blackjack.engine.hand import VALUE, Action, Hand
from blackjack.games.blackjack.engine.rules import Rules

# A true count is rounded down, so the shoes that are called +2 lie around +2.5. Each count is valued at its middle.
COUNTS = range(-8, 11)
_TILTS = (-6, -1.5, 3.5, 8)  # the true counts to aim for, as nearly as whole cards allow

Values = dict[Action, float]  # in units of the bet
ValuesByCount = dict[int, Values]  # for each of COUNTS


class TiltedShoes:
    """For one upcard. Hands share their sums, so use one for many hands, and then drop it to free the memory."""

    def __init__(self, rules: Rules, upcard: int) -> None:
        self._upcard = upcard
        each_rank = 4 * rules.decks
        shifts = {round(true_count * each_rank / 40) for true_count in _TILTS}
        self._solvers = {_tilted(each_rank, shift): Solver(rules, upcard) for shift in sorted(shifts)}

    def insurance(self) -> ValuesByCount:
        shoes = [_without(shoe, [self._upcard]) for shoe in self._solvers]
        return _by_count({_true_count(shoe): _insurance_values(shoe) for shoe in shoes})

    def hands(self, row_deals: Sequence[Deal], values_of: Callable[[Solver, Hand, CardsLeft], Values]) -> ValuesByCount:
        """The mean over these hands, each weighted by its chance. Each must have values for the same moves."""
        means: ValuesByCount = {count: {} for count in COUNTS}
        all_chances = sum(deal.chance for deal in row_deals)
        for hand, _, chance in row_deals:
            known = {}
            for shoe, solver in self._solvers.items():
                unseen = _without(shoe, [self._upcard, *(VALUE[card.rank] for card in hand.cards)])
                if min(unseen) >= 0:  # a single deck that is tilted may lack the cards for a hand of three or four
                    known[_true_count(unseen)] = values_of(solver, hand, cards_of(unseen))
            for count, values in _by_count(known).items():
                for move, value in values.items():
                    means[count][move] = means[count].get(move, 0.0) + value * chance / all_chances
        return means


def _tilted(each_rank: int, shift: int) -> tuple[int, ...]:
    return tuple(in_a_deck // 4 * (each_rank - shift * tag) for in_a_deck, tag in zip(FRESH_DECK, HI_LO, strict=True))


def _without(shoe: tuple[int, ...], values: Sequence[int]) -> tuple[int, ...]:
    return tuple(number - values.count(value) for value, number in enumerate(shoe, 1))


def _true_count(unseen: tuple[int, ...]) -> float:
    return running_count(unseen) * 52 / sum(unseen)


def _insurance_values(unseen: tuple[int, ...]) -> Values:
    return {Action.INSURE: worth_of_insuring(unseen), Action.DECLINE: 0.0}


def _by_count(known: Mapping[float, Values]) -> ValuesByCount:
    """The values along the polynomial that passes through those that are known (Lagrange's formula)."""
    moves = next(iter(known.values()))
    by_count = {}
    for count in COUNTS:
        weights = {at: prod((count + 0.5 - other) / (at - other) for other in known if other != at) for at in known}
        by_count[count] = {move: sum(weights[at] * known[at][move] for at in known) for move in moves}
    return by_count
