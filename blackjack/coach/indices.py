"""A counter's indices: the true count at which each play changes, for any rules, and what each index is worth.

A counter decides in *steps*: whether to surrender, then whether to split, then to double, and last to stand or hit.
Each step can have an index, so hard 16 against a ten has one for surrender and another for when that is not allowed.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache, partial
from itertools import pairwise, product
from math import erf, prod, sqrt
from typing import NamedTuple

from blackjack.cards import ACE, Card
from blackjack.coach.advice import Odds, best_first, exact_odds, insurance_value
from blackjack.coach.solver import FRESH_DECK, CardsLeft, Deal, Holding, Solver, cards_of, deals, holdings, move_values
from blackjack.coach.strategy import UPCARDS, Row, column, first_legal_move, row_holdings, row_name, row_of, value_name
from blackjack.coach.tasks import Task, known
from blackjack.codec import JsonObject
from blackjack.rules import (
    VALUE,
    Action,
    Hand,
    Rules,
    hand_of,
    is_charlie,
    legal_plays,
    may_hit,
    without_limits,
)
from blackjack.view import HI_LO, Phase, View, bet_at, running_count, tally

# A true count is rounded down, so the shoes that are called +2 lie around +2.5. Each count is valued at its middle.
_COUNTS = range(-8, 11)

_Values = dict[Action, float]  # in units of the bet
_ValuesByCount = dict[int, _Values]  # for each of _COUNTS

_LOWEST_INDEX, _HIGHEST_INDEX = -6, 8  # no index outside these is given
_NEAR_TIE = 0.0005  # of the bet
INSURANCE_ROW = Row("insurance", 0)
_LOWEST_STAND = {False: 12, True: 16}  # by softness; a card cannot hurt a lower total
_STEPS = (Action.INSURE, Action.DECLINE, Action.SURRENDER, Action.SPLIT, Action.DOUBLE, Action.STAND, Action.HIT)


class Index(NamedTuple):
    """A change of play: ``above`` at a true count of ``at`` or more, and otherwise ``below``."""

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
        return min(self.below, self.above, key=_STEPS.index)

    def move_at(self, true_count: int) -> Action:
        return self.above if true_count >= self.at else self.below


def cell_name(row: Row, upcard: int) -> str:
    """Such as ``hard 16 v 10``."""
    return "insurance" if row == INSURANCE_ROW else f"{row_name(row)} v {value_name(upcard)}"


def index_name(index: Index) -> str:
    """A name that no other index of the table has."""
    return f"{cell_name(index.row, index.upcard)}: {index.step}"


class _CellIndices(NamedTuple):
    """The indices of one row of the chart against one upcard, and the values that they come from."""

    values: dict[Action, _ValuesByCount]  # by step, over the hands that the step is judged on
    indices: dict[Action, Index]  # by step

    def earlier_move(self, step: Action, count: int, legal: Collection[Action] = _STEPS) -> Action | None:
        """The move that a hand makes at this count before it comes to this step, if there is one."""
        earlier = (move for move in _STEPS[: _STEPS.index(step)] if move in self.values and move in legal)
        return next((move for move in earlier if _gain_from(move, self.values[move][count]) > 0), None)


def _moves_after(step: Action, moves: Collection[Action]) -> list[Action]:
    return [move for move in _STEPS[_STEPS.index(step) + 1 :] if move in moves]


def _gain_from(step: Action, values: _Values) -> float:
    """How much more a move is worth than the best of those that come after it."""
    return values[step] - max(values[move] for move in _moves_after(step, values))


def _index_for(step: Action, row: Row, upcard: int, values: _ValuesByCount) -> Index | None:
    """The index of one step, if it has one. Of several changes of sign in the gain, the nearest to 0 is taken."""
    for count in sorted(range(_LOWEST_INDEX, _HIGHEST_INDEX + 1), key=abs):
        before, after = _gain_from(step, values[count - 1]), _gain_from(step, values[count])
        if (before > 0) != (after > 0):
            where_other_wins = values[count - 1 if after > 0 else count]
            other = max(_moves_after(step, where_other_wins), key=where_other_wins.__getitem__)
            below, above = (other, step) if after > 0 else (step, other)
            crossing = count - 0.5 + before / (before - after)
            ties = tuple(at for at in values if abs(_gain_from(step, values[at])) < _NEAR_TIE)
            return Index(row, upcard, below, above, count, crossing, ties)
    return None


def _work_out(rules: Rules, row: Row, upcard: int, shoes: _TiltedShoes) -> _CellIndices:
    """One cell's indices. As in the chart, standing is judged on all the row's hands, and other steps on two cards."""
    if row == INSURANCE_ROW:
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


def _with_one_split(solver: Solver, hand: Hand, cards: CardsLeft) -> _Values:
    """Value a split as if the pair could not be split again.

    Splitting again only pays at the counts where splitting does, so the index is the same. Without it, the value is a
    smooth curve, which a few shoes are enough to draw.
    """
    return move_values(solver, hand, cards) | {Action.SPLIT: solver.move(Action.SPLIT, cards, hand, most_hands=2)}


def _hit_and_stand(solver: Solver, hand: Hand, cards: CardsLeft) -> _Values:
    return {move: solver.move(move, cards, hand, 1) for move in (Action.STAND, Action.HIT)}


def _cell_of(row: Row, upcard: int, values: dict[Action, _ValuesByCount]) -> _CellIndices:
    found = (_index_for(step, row, upcard, by_count) for step, by_count in values.items())
    return _CellIndices(values, {index.step: index for index in found if index})


@lru_cache(maxsize=4000)
def cell(rules: Rules, row: Row, upcard: int) -> dict[Action, Index]:
    """One cell's indices, by step. Unless all those under its upcard are known, it is worked out alone."""
    if _task(rules, upcard) in known:
        return {index.step: index for index, _, _ in _indices_against(rules, upcard) if index.row == row}
    return _work_out(rules, row, upcard, _TiltedShoes(rules, upcard)).indices


class IndexPlay(NamedTuple):
    """A counter's move, and the index that had most to do with it."""

    move: Action
    decided_by: Index | None  # one that overrules the chart, or else the nearest; None if the hand has none


def index_play(view: View, true_count: int) -> IndexPlay:
    """The move by the indices, and by the chart at any step that has no index."""
    rules, upcard = view.rules, VALUE[view.upcard.rank]
    if view.phase is Phase.INSURANCE:
        index = cell(rules, INSURANCE_ROW, upcard).get(Action.INSURE)
        return IndexPlay(index.move_at(true_count) if index else Action.DECLINE, index)
    chart, moves = column(rules, upcard), [move for move in _STEPS if move in view.legal]
    consulted: list[tuple[bool, float, Index]] = []  # each with whether it agrees with the chart, and its distance
    code = chart.code(row_of(rules, view.hand, moves))
    while len(moves) > 1:
        step, row = moves[0], row_of(rules, view.hand, moves)
        index = cell(rules, row, upcard).get(step)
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


# What each move is worth at each true count, found from shoes that are tilted evenly towards high or low cards.
#
# A tilted shoe is a full one with as many more of each rank from ten to ace as it has fewer of each from two to six.
# The hand and the upcard are taken out of it, and what remains has a true count of its own. The solver values the moves
# exactly in three or four such shoes, and a curve through those values gives the counts between.
#
# The shoe is full because, for a player who knows only the count, the cards on the table tell no more about the rest
# late in a shoe than early. A shoe that is partly dealt would make too much of them.

_TILTS = (-6, -1.5, 3.5, 8)  # the true counts to aim for, as nearly as whole cards allow


class _TiltedShoes:
    """The tilted shoes for one upcard. Hands share their sums, so use it for many, then drop it to free the memory."""

    def __init__(self, rules: Rules, upcard: int) -> None:
        self._upcard = upcard
        each_rank = 4 * rules.decks
        shifts = {round(true_count * each_rank / 40) for true_count in _TILTS}
        self._solvers = {_tilted(each_rank, shift): Solver(rules, upcard) for shift in sorted(shifts)}

    def insurance(self) -> _ValuesByCount:
        shoes = [_without(shoe, [self._upcard]) for shoe in self._solvers]
        values = {_true_count(shoe): {Action.INSURE: insurance_value(shoe), Action.DECLINE: 0.0} for shoe in shoes}
        return _by_count(values)

    def hands(
        self, row_deals: Sequence[Deal], values_of: Callable[[Solver, Hand, CardsLeft], _Values]
    ) -> _ValuesByCount:
        """The mean over these hands, each weighted by its chance. Each must have values for the same moves."""
        means: _ValuesByCount = {count: {} for count in _COUNTS}
        all_chances = sum(deal.chance for deal in row_deals)
        for hand, _, chance in row_deals:
            by_true_count = {}
            for shoe, solver in self._solvers.items():
                unseen = _without(shoe, [self._upcard, *(VALUE[card.rank] for card in hand.cards)])
                if min(unseen) >= 0:  # a single deck that is tilted may lack the cards for a hand of three or four
                    by_true_count[_true_count(unseen)] = values_of(solver, hand, cards_of(unseen))
            for count, values in _by_count(by_true_count).items():
                for move, value in values.items():
                    means[count][move] = means[count].get(move, 0.0) + value * chance / all_chances
        return means


def _tilted(each_rank: int, shift: int) -> tuple[int, ...]:
    return tuple(in_a_deck // 4 * (each_rank - shift * tag) for in_a_deck, tag in zip(FRESH_DECK, HI_LO, strict=True))


def _without(shoe: tuple[int, ...], values: Sequence[int]) -> tuple[int, ...]:
    return tuple(number - values.count(value) for value, number in enumerate(shoe, 1))


def _true_count(unseen: tuple[int, ...]) -> float:
    return running_count(unseen) * 52 / sum(unseen)


def _by_count(points: Mapping[float, _Values]) -> _ValuesByCount:
    """The values at each of ``_COUNTS``, from those at a few true counts."""
    moves = next(iter(points.values()))
    by_count = {}
    for count in _COUNTS:
        weights = _weights(tuple(points), count)
        by_count[count] = {move: sum(weights[at] * points[at][move] for at in points) for move in moves}
    return by_count


@lru_cache(maxsize=2000)
def _weights(points: tuple[float, ...], count: int) -> dict[float, float]:
    """Each point's weight, at the middle of this count, in the polynomial through them all (Lagrange's formula)."""
    return {at: prod((count + 0.5 - other) / (at - other) for other in points if other != at) for at in points}


MOST_TILT = 15  # the true count, either way; beyond it a single deck runs out of some rank


def odds_at_count(view: View, count: int) -> tuple[Odds, float]:
    """The odds of a hand that was dealt off the top, and the value of insurance, had the shoe this true count.

    Raises ValueError if shoes that are tilted so far do not hold the hand's cards.
    """
    each_rank, dealt = 4 * view.rules.decks, [VALUE[card.rank] for card in (view.upcard, *view.hand.cards)]
    nearest = round((count + 0.5 - _true_count(view.unseen)) * sum(view.unseen) / 520)
    shoes = [_without(_tilted(each_rank, nearest + step), dealt) for step in (-1, 0, 1)]
    by_true_count = {_true_count(shoe): shoe for shoe in shoes if min(shoe) >= 0}
    if len(by_true_count) < 2:
        raise ValueError("a shoe with that true count has too few of these cards")
    weights = _weights(tuple(by_true_count), count).values()
    found = [exact_odds(view._replace(tally=tally(shoe)), FRESH_DECK) for shoe in by_true_count.values()]

    def blend(figures: Iterable[float]) -> float:
        return sum(weight * figure for weight, figure in zip(weights, figures, strict=True))

    values = best_first({move: blend(odds.values[move] for odds in found) for move in view.legal})
    bust, dealer_bust = blend(odds.bust for odds in found), blend(odds.dealer_bust for odds in found)
    return Odds(values, bust, dealer_bust, found[0].estimate), blend(map(insurance_value, by_true_count.values()))


# What each index is worth
#
# An index gains only at the counts where it leaves the chart. Its worth is that gain, times the bet at each count,
# times how often the count and the hand come up.

_TAG_VARIANCE = 40 / 52  # of one card's Hi-Lo tag


class RankedIndex(NamedTuple):
    """An index, with what it is worth."""

    play: Index
    dollars: float  # in 100 rounds, with the usual spread of bets
    unless: Action | None  # a move that comes first at the index's count, wherever it is allowed


class _Case(NamedTuple):
    """One way of coming to a row of the chart."""

    legal: tuple[Action, ...]
    tags: int  # the Hi-Lo sum of the cards that have come since the bet


def ranked_indices(rules: Rules) -> list[RankedIndex]:
    """All of a table's indices, the most valuable first. It takes some seconds, unless ``index_tasks`` are done."""
    found = [ranked for upcard in UPCARDS for ranked in _indices_against(rules, upcard)]
    return sorted(found, key=lambda ranked: -ranked.dollars)


def index_tasks(rules: Rules) -> list[Task[object]]:
    return [_task(rules, upcard) for upcard in sorted(UPCARDS)]  # the slowest first, so that the cores end together


def _task(rules: Rules, upcard: int) -> Task[list[JsonObject]]:
    return Task(_work_out_column, (without_limits(rules), upcard))


def _indices_against(rules: Rules, upcard: int) -> Iterator[RankedIndex]:
    for found in _task(rules, upcard)():
        row, _, below, above, at, crossing, ties = found["index"]
        index = Index(Row(*row), upcard, Action(below), Action(above), at, crossing, tuple(ties))
        yield RankedIndex(index, found["dollars"], found["unless"] and Action(found["unless"]))


def _work_out_column(rules: Rules, upcard: int) -> list[JsonObject]:
    """The indices against one upcard, each with its worth."""
    rows = [row for row in row_holdings(rules) if row.kind != "pair" or rules.max_hands > 1]
    if upcard == 1 and rules.insurance:
        rows.append(INSURANCE_ROW)
    shoes, codes = _TiltedShoes(rules, upcard), column(rules, upcard).codes()
    cases, upcard_chance = _cases(rules, upcard), FRESH_DECK[upcard - 1] / 52
    found = []
    for row in rows:
        row_cell = _work_out(rules, row, upcard, shoes)
        for index in row_cell.indices.values():
            dollars = 100 * upcard_chance * _mean_gain(rules, index, row_cell, codes.get(row, ""), cases[row])
            found.append({"index": index, "dollars": dollars, "unless": row_cell.earlier_move(index.step, index.at)})
    return found


def _mean_gain(rules: Rules, index: Index, row_cell: _CellIndices, code: str, cases: dict[_Case, float]) -> float:
    """In dollars, over the rounds with this upcard."""
    step, mean = index.step, 0.0
    chart_makes_step = first_legal_move(code, [step, *_moves_after(step, row_cell.values[step][0])]) is step
    for count in _COUNTS:
        change = (index.move_at(count) is step) - chart_makes_step  # 1, -1, or 0 where the two agree
        for (legal, tags), chance in cases.items():
            if change and step in legal and not row_cell.earlier_move(step, count, legal):
                gain = _gain_from(step, row_cell.values[step][count])
                mean += chance * _bets_by_count(rules, tags)[count] * change * gain
    return mean * _splits_of_a_pair(rules, index.row.total) if step is Action.SPLIT else mean


def _splits_of_a_pair(rules: Rules, card: int) -> float:
    """About how many splits one leads to, with itself. An index for a split is worked out as if there were no more."""
    if card == ACE:
        return 1.0
    return sum((2 * FRESH_DECK[card - 1] / 52) ** more for more in range(rules.max_hands - 1))


@lru_cache(maxsize=80)
def _bets_by_count(rules: Rules, tags: int) -> dict[int, float]:
    """For each true count, how often it comes up once cards with these tags are out, times the bet made before them.

    The count is taken to be normal at each depth of the shoe. The first and last counts take in all beyond them.
    """
    cards, bets = 52 * rules.decks, dict.fromkeys(_COUNTS, 0.0)
    depths = range(1, min(int(cards * rules.penetration), cards - 1) + 1)
    for dealt in depths:
        mean, deviation = 52 * tags / cards, 52 * sqrt(_TAG_VARIANCE * dealt / (cards - 1) / (cards - dealt))
        # This is NormalDist's cdf, but importing ``statistics`` would add a megabyte to every game.
        below = [0.0, *(0.5 * (1 + erf((count - mean) / (deviation * sqrt(2)))) for count in _COUNTS[1:]), 1.0]
        steps_back, part = divmod(52 * tags / (cards - dealt), 1)  # to the count at the time of the bet
        for count, (low, high) in zip(_COUNTS, pairwise(below), strict=True):
            before = count - int(steps_back)
            bets[count] += (high - low) * ((1 - part) * bet_at(before) + part * bet_at(before - 1)) / len(depths)
    return bets


@lru_cache(maxsize=5000)
def _decision(rules: Rules, held: Holding, from_split: bool) -> tuple[Row, tuple[Action, ...]]:
    """A hand's row, and its legal moves. It has none if it is over."""
    hand = hand_of((Card(value, "S") for value in held), from_split=from_split)
    is_over = hand.total > 21 or is_charlie(rules, len(held))
    legal = () if is_over else legal_plays(rules, hand, rules.max_hands if from_split else 1, 0)
    return row_of(rules, hand, legal), legal


def _cases(rules: Rules, upcard: int) -> dict[Row, dict[_Case, float]]:
    """For each row, the chance of each way of coming to it. After the deal, the shoe is taken to be endless."""
    chart, cases = column(rules, upcard), defaultdict[Row, dict[_Case, float]](lambda: defaultdict(float))
    hands: dict[tuple[Holding, bool, int], float] = defaultdict(float)  # by cards, whether from a split, and tags
    for hand, _, chance in deals(rules, upcard, holdings(2)):
        held = tuple(card.rank for card in hand.cards)
        tags = sum(HI_LO[value - 1] for value in (upcard, *held))
        hands[held, False, tags] = chance
        cases[INSURANCE_ROW][_Case((Action.INSURE,), tags)] += chance
    while hands:
        before, hands = hands, defaultdict(float)
        for (held, from_split, tags), chance in before.items():
            row, legal = _decision(rules, held, from_split)
            if not legal:
                continue
            cases[row][_Case(legal, tags)] += chance
            move = first_legal_move(chart.code(row), legal)
            drawing = {Action.HIT: [held], Action.SPLIT: [held[:1], held[1:]]}.get(move, [])
            for cards, (value, in_a_deck) in product(drawing, enumerate(FRESH_DECK, 1)):
                after = tuple(sorted((*cards, value))), from_split or move is Action.SPLIT, tags + HI_LO[value - 1]
                hands[after] += chance * in_a_deck / 52
    return cases
