"""A chart's exact return off the top of a full shoe, and the cells in which it loses to ours.

A cell's cost is how often the chart comes to it, times what its move gives up there against ours, with our chart
played from then on. Counted in this way, the cells add up to the whole difference between the two charts.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from blackjack.games.blackjack.charts.user_chart import Chart, Decision, decision_of
from blackjack.games.blackjack.coach.basic_strategy import UPCARDS, Row, column, first_legal_move, row_for_total
from blackjack.games.blackjack.coach.first_hands import deals, holdings
from blackjack.games.blackjack.coach.solver import CardsLeft, Solver, draws
from blackjack.games.blackjack.engine.hand import AFTER, Action, count
from blackjack.games.blackjack.engine.rules import Rules, is_charlie, legal_plays, may_hit, plays_after_split
from blackjack.games.blackjack.engine.view import full_shoe, untally

# Looking up a member of an enum is slow, and the loops below do it millions of times.
HIT, STAND, DOUBLE, SPLIT, SURRENDER = Action.HIT, Action.STAND, Action.DOUBLE, Action.SPLIT, Action.SURRENDER
_ROUNDING_ERROR = 1e-13

_Branch = tuple[float, CardsLeft, Decision]  # how many such hands to expect, the cards left, and the hand
_Hands = dict[tuple[CardsLeft, Decision], float]  # how many of each hand to expect in a round


class GradedCell(NamedTuple):
    row: Row
    upcard: int
    played: Action
    best: Action  # our chart's move
    cost: float  # in bets for each round


class Grade(NamedTuple):
    ev: float
    cost: float  # against our chart: above 0 if this one is worse
    cells: list[GradedCell]  # those that lose to ours, the most costly first
    gains: list[GradedCell]  # those that do better than ours, whose costs are below 0
    estimated: bool  # whether pairs may be split again, which is the one thing that is not exact


@cache
def _after_hit(rules: Rules, total: int, soft: bool, cards: int) -> list[Decision]:
    """The hand that each value makes, indexed by the value drawn. ``cards`` includes the new card."""
    decisions = []
    for new_total, new_soft in AFTER[soft][total]:
        has_choice = may_hit(rules, new_total, new_soft) and not is_charlie(rules, cards)
        decisions.append(Decision(new_total, new_soft, cards, 0, (HIT, STAND) if has_choice else ()))
    return decisions


@cache
def _hands_from_split(waiting: int, resplits: int, matching: int, size: int) -> tuple[float, float]:
    """How many unpaired hands to expect, and how many paired, from the hands ``waiting`` for a second card.

    Of the ``size`` cards left, ``matching`` make a pair. A pair is split again while there are ``resplits`` left.
    """
    if not waiting:
        return 0.0, 0.0
    chance = matching / size
    unpaired, paired = _hands_from_split(waiting - 1, resplits, matching, size - 1)
    unpaired, paired = (1 - chance) * (unpaired + 1), (1 - chance) * paired
    if matching:
        if resplits:
            more_unpaired, more_paired = _hands_from_split(waiting + 1, resplits - 1, matching - 1, size - 1)
        else:
            more_unpaired, more_paired = _hands_from_split(waiting - 1, 0, matching - 1, size - 1)
            more_paired += 1
        unpaired += chance * more_unpaired
        paired += chance * more_paired
    return unpaired, paired


def _without_split(plays: tuple[Action, ...]) -> tuple[Action, ...]:
    return tuple(play for play in plays if play is not SPLIT)


def _after_split(rules: Rules, cards: CardsLeft, card: int) -> Iterator[_Branch]:
    """As in ``Solver.split``, each hand is valued as if only the first two of its rank were gone."""
    unseen, size, _ = cards
    matching = untally(unseen)[card - 1]
    resplits = rules.max_hands - 2 if SPLIT in plays_after_split(rules, card, card) else 0
    unpaired, paired = _hands_from_split(2, resplits, matching, size)
    for value, chance, rest in draws(cards):
        total, soft = count((card, value))
        legal = _without_split(plays_after_split(rules, card, value))
        if value == card:
            yield paired, rest, Decision(total, soft, 2, card, legal)
        else:
            yield unpaired * chance / (1 - matching / size), rest, Decision(total, soft, 2, 0, legal)


class _ColumnGrader:
    """Compares a chart with ours under one upcard."""

    def __init__(self, rules: Rules, chart: Chart, upcard: int) -> None:
        self._rules, self._upcard = rules, upcard
        self._solver = Solver(rules, upcard)
        self._their_choice = cache(lambda decision: chart.choose(rules, decision, upcard))
        self._our_choice = cache(self._choose_by_our_chart)
        self._values: dict[tuple[CardsLeft, Decision], float] = {}
        # By row, and then by their move and ours: one cell can give several moves, as not all are always legal.
        self._costs: dict[Row, dict[tuple[Action, Action], float]] = defaultdict(lambda: defaultdict(float))

    def _choose_by_our_chart(self, decision: Decision) -> tuple[Action, Row]:
        """Choose as ``basic_move`` does. This grader's solver works out the cells, so that the sums are shared."""
        if SPLIT in decision.legal:
            row = Row("pair", decision.pair)
        else:
            row = row_for_total(self._rules, decision.total, decision.soft, decision.cards)
        code = column(self._rules, self._upcard).code(row, self._solver)
        return first_legal_move(code, decision.legal), row

    def _branches(self, move: Action, cards: CardsLeft, decision: Decision) -> Iterable[_Branch]:
        """The hands that a hit or a split can lead to."""
        if move is SPLIT:
            return _after_split(self._rules, cards, decision.pair)
        after = _after_hit(self._rules, decision.total, decision.soft, decision.cards + 1)
        return [(chance, rest, after[value]) for value, chance, rest in draws(cards)]

    def _hand_value(self, cards: CardsLeft, decision: Decision) -> float:
        """What a hand is worth when our chart plays it."""
        if not decision.legal:
            if decision.total <= 21 and is_charlie(self._rules, decision.cards):
                return self._solver.charlie(cards)
            return self._solver.stand(cards, decision.total)
        value = self._values.get((cards, decision))
        if value is None:
            move, _ = self._our_choice(decision)
            value = self._values[cards, decision] = self._move_value(move, cards, decision)
        return value

    def _move_value(self, move: Action, cards: CardsLeft, decision: Decision) -> float:
        """What a move is worth when our chart plays the rest of the hand."""
        if move is STAND:
            return self._solver.stand(cards, decision.total)
        if move is DOUBLE:
            return self._solver.double(cards, decision.total, decision.soft)
        if move is SURRENDER:
            return self._solver.surrender(cards)
        branches = self._branches(move, cards, decision)
        return sum(chance * self._hand_value(rest, after) for chance, rest, after in branches)

    def _row_to_blame(self, decision: Decision) -> Row:
        """The row that their move came from, as a rule.

        If our move comes from a special row, for a pair or for the number of cards, and our plain row for the total
        would have played otherwise, then it is the special row that their chart lacks or has wrong.
        """
        our_move, our_row = self._our_choice(decision)
        our_plain_move, _ = self._our_choice(decision._replace(cards=2, legal=_without_split(decision.legal)))
        _, their_row = self._their_choice(decision)
        return their_row if our_plain_move is our_move else our_row

    def _charge_differences(self, hands: _Hands) -> None:
        """Play their chart from these hands, a move at a time, and charge its cells wherever it differs from ours."""
        while hands:
            next_hands: _Hands = defaultdict(float)
            for (cards, decision), frequency in hands.items():
                played, _ = self._their_choice(decision)
                best, _ = self._our_choice(decision)
                if played is not best:
                    lost = self._hand_value(cards, decision) - self._move_value(played, cards, decision)
                    self._costs[self._row_to_blame(decision)][played, best] += frequency * lost
                if played is HIT or played is SPLIT:
                    for chance, rest, after in self._branches(played, cards, decision):
                        if after.legal:
                            next_hands[rest, after] += frequency * chance
            hands = next_hands

    def grade(self) -> tuple[float, list[GradedCell]]:
        """This upcard's part of our chart's return, and the cells in which their chart differs."""
        our_return = 0.0
        first_hands: _Hands = {}
        for hand, cards, chance in deals(self._rules, self._upcard, holdings(2)):
            frequency = chance * full_shoe(1)[self._upcard - 1] / 52
            our_return += frequency * self._solver.ended_by_peek(cards, hand)
            if hand.natural:
                our_return += frequency * self._solver.natural(cards)
            else:
                decision = decision_of(hand, legal_plays(self._rules, hand, 1, 0))
                our_return += frequency * self._hand_value(cards, decision)
                first_hands[cards, decision] = frequency
        self._charge_differences(first_hands)
        cells = []
        for row, costs in self._costs.items():
            (played, best), _ = max(costs.items(), key=lambda item: abs(item[1]))  # the moves that matter most
            cells.append(GradedCell(row, self._upcard, played, best, sum(costs.values())))
        return our_return, cells


def grade(rules: Rules, chart: Chart, upcards: Iterable[int] = UPCARDS) -> Grade:
    """Grade a chart for a player who never insures. A caller can pass ``upcards`` through a progress bar."""
    our_return = 0.0
    cells: list[GradedCell] = []
    for upcard in upcards:
        share, differing = _ColumnGrader(rules, chart, upcard).grade()
        our_return += share
        cells += differing
    cells.sort(key=lambda cell: -cell.cost)
    losses = [cell for cell in cells if cell.cost > _ROUNDING_ERROR]
    gains = [cell for cell in reversed(cells) if cell.cost < -_ROUNDING_ERROR]
    cost = sum((cell.cost for cell in losses + gains), 0.0)
    return Grade(our_return - cost, cost, losses, gains, rules.max_hands > 2)
