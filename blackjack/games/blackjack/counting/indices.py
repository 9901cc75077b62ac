"""The indices: the true count at which each play changes, for any rules. docs/counting.md gives the method.

A counter decides in steps: whether to surrender, then whether to split, then to double, and last to stand or hit. Each
step can have an index, so hard 16 against a ten has one for surrender and another for when that is not allowed.
"""

from __future__ import annotations

from collections.abc import Collection
from functools import lru_cache, partial
from typing import NamedTuple

from blackjack.cards import ACE
from blackjack.games.blackjack.coach.basic_strategy import (
    Row,
    column,
    first_legal_move,
    row_holdings,
    row_name,
    row_of,
    value_name,
)
from blackjack.games.blackjack.coach.first_hands import deals, move_values
from blackjack.games.blackjack.coach.solver import CardsLeft, Solver
from blackjack.games.blackjack.counting.tilted_shoes import TiltedShoes, Values, ValuesByCount
from blackjack.games.blackjack.engine.hand import VALUE, Action, Hand
from blackjack.games.blackjack.engine.rules import Rules, may_hit, without_limits_or_shuffle
from blackjack.games.blackjack.engine.view import Phase, View

LOWEST, HIGHEST = -6, 8  # no index outside these is given
_NEAR_TIE = 0.0005  # of the bet
INSURANCE = Row("insurance", 0)
_LOWEST_STAND = {False: 12, True: 16}  # by softness; a card cannot hurt a lower total
STEPS = (Action.INSURE, Action.DECLINE, Action.SURRENDER, Action.SPLIT, Action.DOUBLE, Action.STAND, Action.HIT)


class Index(NamedTuple):
    """Play ``above`` at a true count of ``at`` or more, and otherwise ``below``."""

    row: Row
    upcard: int
    below: Action
    above: Action
    at: int  # the crossing, rounded to the nearest whole number
    crossing: float  # the true count at which the two moves are worth the same
    ties: tuple[int, ...]  # the counts at which they are so nearly the same that either is right

    @property
    def step(self) -> Action:
        """The move that this index says yes or no to."""
        return min(self.below, self.above, key=STEPS.index)

    def move_at(self, true_count: int) -> Action:
        return self.above if true_count >= self.at else self.below


class Cell(NamedTuple):
    """One row of the chart against one upcard."""

    values: dict[Action, ValuesByCount]  # by step, over the hands that the step is judged on
    indices: dict[Action, Index]  # by step

    def earlier_move(self, step: Action, count: int, legal: Collection[Action] = STEPS) -> Action | None:
        """The move that a hand makes at this count before it comes to this step, if there is one."""
        earlier = (move for move in STEPS[: STEPS.index(step)] if move in self.values and move in legal)
        return next((move for move in earlier if gain_from(move, self.values[move][count]) > 0), None)


def moves_after(step: Action, moves: Collection[Action]) -> list[Action]:
    return [move for move in STEPS[STEPS.index(step) + 1 :] if move in moves]


def gain_from(step: Action, values: Values) -> float:
    """How much more a move is worth than the best of those that come after it."""
    return values[step] - max(values[move] for move in moves_after(step, values))


def _index_for(step: Action, row: Row, upcard: int, values: ValuesByCount) -> Index | None:
    """If the gain changes sign more than once, the change that is nearest to a count of 0 is taken."""
    for count in sorted(range(LOWEST, HIGHEST + 1), key=abs):
        before, after = gain_from(step, values[count - 1]), gain_from(step, values[count])
        if (before > 0) != (after > 0):
            where_other_wins = values[count - 1 if after > 0 else count]
            other = max(moves_after(step, where_other_wins), key=where_other_wins.__getitem__)
            below, above = (other, step) if after > 0 else (step, other)
            crossing = count - 0.5 + before / (before - after)
            ties = tuple(at for at in values if abs(gain_from(step, values[at])) < _NEAR_TIE)
            return Index(row, upcard, below, above, count, crossing, ties)
    return None


def _work_out(rules: Rules, row: Row, upcard: int, shoes: TiltedShoes) -> Cell:
    """As in the chart, standing is judged on all the row's hands, and the earlier steps on its two-card hands."""
    if row == INSURANCE:
        return _cell_of(row, upcard, {Action.INSURE: shoes.insurance()})
    row_deals = [deal for deal in deals(rules, upcard, row_holdings(rules).get(row, ())) if not deal.hand.natural]
    is_pair = row.kind == "pair"
    first_deals = [deal for deal in row_deals if len(deal.hand.cards) == 2]
    if rules.max_hands > 1:
        first_deals = [deal for deal in first_deals if deal.hand.pair == is_pair]
    first_values = shoes.hands(first_deals, partial(move_values, with_split=is_pair))
    # A pair that is neither given up nor split takes the indices of its total.
    steps = (Action.SURRENDER, Action.SPLIT if is_pair else Action.DOUBLE)
    values = {step: first_values for step in steps if step in first_values[0]}
    if Action.SPLIT in values and row.total != ACE:
        values[Action.SPLIT] = shoes.hands(first_deals, _with_one_split)
    soft = row.kind == "soft"
    if row_deals and not is_pair and row.total >= _LOWEST_STAND[soft] and may_hit(rules, row.total, soft):
        values[Action.STAND] = shoes.hands(row_deals, _hit_and_stand)
    return _cell_of(row, upcard, values)


def _with_one_split(solver: Solver, hand: Hand, cards: CardsLeft) -> Values:
    """Value a split as if the pair could not be split again.

    Splitting again only pays at the counts where splitting does, so the index is the same. Without it, the value is a
    smooth curve, which a few shoes are enough to draw.
    """
    return move_values(solver, hand, cards) | {Action.SPLIT: solver.move(Action.SPLIT, cards, hand, most_hands=2)}


def _hit_and_stand(solver: Solver, hand: Hand, cards: CardsLeft) -> Values:
    return {move: solver.move(move, cards, hand, 1) for move in (Action.STAND, Action.HIT)}


def _cell_of(row: Row, upcard: int, values: dict[Action, ValuesByCount]) -> Cell:
    found = (_index_for(step, row, upcard, by_count) for step, by_count in values.items())
    return Cell(values, {index.step: index for index in found if index})


@lru_cache(maxsize=8)
def _known_cells(rules: Rules) -> dict[tuple[Row, int], Cell]:
    return {}


def cell(rules: Rules, row: Row, upcard: int, shoes: TiltedShoes | None = None) -> Cell:
    """Each is worked out when it is first asked for. Pass ``shoes`` to share the sums between one upcard's cells."""
    known = _known_cells(without_limits_or_shuffle(rules))
    if (row, upcard) not in known:
        known[row, upcard] = _work_out(rules, row, upcard, shoes or TiltedShoes(rules, upcard))
    return known[row, upcard]


class IndexPlay(NamedTuple):
    move: Action
    decided_by: Index | None  # one that overrules the chart, or else the nearest; None if the hand has none


def index_play(view: View, true_count: int) -> IndexPlay:
    """The move by the indices, and by the chart at any step that has no index."""
    rules, upcard = view.rules, VALUE[view.upcard.rank]
    if view.phase is Phase.INSURANCE:
        index = cell(rules, INSURANCE, upcard).indices.get(Action.INSURE)
        return IndexPlay(index.move_at(true_count) if index else Action.DECLINE, index)
    chart, moves = column(rules, upcard), [move for move in STEPS if move in view.legal]
    consulted: list[tuple[bool, float, Index]] = []  # each with whether it agrees with the chart, and its distance
    code = chart.code(row_of(rules, view.hand, moves))
    while len(moves) > 1:
        step, row = moves[0], row_of(rules, view.hand, moves)
        index = cell(rules, row, upcard).indices.get(step)
        by_chart = makes_step = first_legal_move(code, moves) is step
        if index:
            makes_step = index.move_at(true_count) is step
            consulted.append((makes_step == by_chart, abs(true_count + 0.5 - index.at), index))
        if makes_step:
            break
        moves.pop(0)
        if step is Action.SPLIT and "p" in code.lower():  # the pair's own cell has nothing more to say
            code = chart.code(row_of(rules, view.hand, moves))
    return IndexPlay(moves[0], min(consulted)[-1] if consulted else None)


def cell_name(row: Row, upcard: int) -> str:
    """Such as ``hard 16 v 10``."""
    return "insurance" if row == INSURANCE else f"{row_name(row)} v {value_name(upcard)}"


def index_name(index: Index) -> str:
    """A name that no other index of the table has."""
    return f"{cell_name(index.row, index.upcard)}: {index.step}"
