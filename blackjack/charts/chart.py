"""A strategy chart: the move that it makes, its form as CSV, and its grade against ours.

The grader and the bot both get their moves from ``Chart.choose``, so they cannot differ.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from blackjack.coach.solver import FRESH_DECK, CardsLeft, Solver, deals, draws, holdings
from blackjack.coach.strategy import (
    MOVES,
    UPCARDS,
    Row,
    chart_grid,
    column,
    first_legal_move,
    row_for_total,
    row_name,
    value_name,
)
from blackjack.rules import (
    AFTER,
    VALUE,
    Action,
    Hand,
    Rules,
    is_charlie,
    legal_plays,
    may_hit,
    plays_after_split,
    total_of,
)
from blackjack.view import untally

# These codes split only where a split hand may be doubled. Elsewhere they come to the code that is given here.
_WITHOUT_DOUBLE_AFTER_SPLIT = {"Ph": "H", "Ps": "S", "Pd": "Dh", "Pn": "N"}


class HandState(NamedTuple):
    """A hand, reduced to all that a chart's move depends on apart from the upcard."""

    total: int
    soft: bool
    cards: int
    pair: int  # the value of each card of a pair, or 0
    legal: tuple[Action, ...]


def state_of(hand: Hand, legal: tuple[Action, ...]) -> HandState:
    pair = VALUE[hand.cards[0].rank] if hand.pair else 0
    return HandState(hand.total, hand.soft, len(hand.cards), pair, legal)


def total_row(row: Row) -> Row:
    """The plain row that a pair, or a hand of three or four cards, falls back on."""
    if row.kind != "pair":
        return Row(row.kind, row.total)
    total, soft = total_of((row.total, row.total))
    return Row("soft" if soft else "hard", total)


def default_code(row: Row) -> str | None:
    """The code for a row that a chart leaves out. None for the rows that every chart must have."""
    if row.kind == "pair":
        return "N"
    highest_hit, lowest_stand = (17, 19) if row.kind == "soft" else (11, 17)
    if row.total <= highest_hit:
        return "H"
    return "S" if row.total >= lowest_stand else None


@dataclass(frozen=True)
class Chart:
    """A strategy chart: a code for each row and upcard, with a row for every total.

    The codes are those of ``coach.strategy``, and five more for pairs. ``N`` plays the pair by its total's row.
    ``Ph``, ``Ps``, ``Pd`` and ``Pn`` split only where a split hand may be doubled.
    """

    rows: dict[Row, dict[int, str]]
    notes: tuple[str, ...] = ()  # how its files were understood

    def code(self, rules: Rules, row: Row, upcard: int) -> str:
        """What a cell comes to under these rules. A row that is missing or says ``N`` takes its total's code."""
        code = self._own_code(rules, row, upcard)
        return self.rows[total_row(row)][upcard] if code == "N" else code

    def _own_code(self, rules: Rules, row: Row, upcard: int) -> str:
        code = self.rows[row][upcard] if row in self.rows else "N"
        if code in _WITHOUT_DOUBLE_AFTER_SPLIT:
            return "P" if rules.double_after_split else _WITHOUT_DOUBLE_AFTER_SPLIT[code]
        return code

    def choose(self, rules: Rules, state: HandState, upcard: int) -> tuple[Action, Row]:
        """The move, and the row that it comes from."""
        plain_row = Row("soft" if state.soft else "hard", state.total)
        special_row = Row("pair", state.pair) if state.pair else plain_row._replace(cards=state.cards)
        for row in (special_row, plain_row):
            for letter in self._own_code(rules, row, upcard).upper():
                if MOVES.get(letter) in state.legal:
                    return MOVES[letter], row
                if letter == "H":  # a split ace may not draw
                    return Action.STAND, row
        return Action.STAND, plain_row


def our_chart(rules: Rules) -> Chart:
    """The chart that ``basic_move`` plays."""
    rows = {row: dict(zip(UPCARDS, codes, strict=True)) for row, codes in chart_grid(rules).items()}
    return Chart({row: codes for row, codes in rows.items() if row.kind != "pair" or rules.max_hands > 1})


def csv_lines(chart: Chart) -> list[str]:
    """A chart as CSV. Every label begins with a word, so a spreadsheet takes none for a date, number or formula."""
    header = ["hand", *map(value_name, UPCARDS)]
    rows = [[row_name(row), *(codes[upcard] for upcard in UPCARDS)] for row, codes in chart.rows.items()]
    return [",".join(cells) for cells in (header, *rows)]


# Grading: a chart's exact return off the top of a full shoe, and the cells in which it loses to ours
#
# A cell's cost is how often the chart comes to it, times what its move gives up there against ours, with our chart
# played from then on. Counted in this way, the cells add up to the whole difference between the two charts.

# Looking up a member of an enum is slow, and the loops below do it millions of times.
_HIT, _STAND, _DOUBLE, _SPLIT, _SURRENDER = Action.HIT, Action.STAND, Action.DOUBLE, Action.SPLIT, Action.SURRENDER
_ROUNDING_ERROR = 1e-13

_Branch = tuple[float, CardsLeft, HandState]  # how many such hands to expect, the cards left, and the hand
_Hands = dict[tuple[CardsLeft, HandState], float]  # how many of each hand to expect in a round


class GradedCell(NamedTuple):
    """A cell in which a chart differs from ours, and what that costs."""

    row: Row
    upcard: int
    played: Action
    best: Action  # our chart's move
    cost: float  # in bets for each round


class Grade(NamedTuple):
    """A chart's return, and where it differs from ours."""

    ev: float
    cost: float  # against our chart: above 0 if this one is worse
    cells: list[GradedCell]  # those that lose to ours, the most costly first
    gains: list[GradedCell]  # those that do better than ours, whose costs are below 0
    estimated: bool  # whether pairs may be split again, which is the one thing that is not exact


@cache
def _after_hit(rules: Rules, total: int, soft: bool, cards: int) -> list[HandState]:
    """The hand that each value makes, indexed by the value drawn. ``cards`` includes the new card."""
    states = []
    for new_total, new_soft in AFTER[soft][total]:
        has_choice = may_hit(rules, new_total, new_soft) and not is_charlie(rules, cards)
        states.append(HandState(new_total, new_soft, cards, 0, (_HIT, _STAND) if has_choice else ()))
    return states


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
    return tuple(play for play in plays if play is not _SPLIT)


def _after_split(rules: Rules, cards: CardsLeft, card: int) -> Iterator[_Branch]:
    """As in ``Solver.split``, each hand is valued as if only the first two of its rank were gone."""
    unseen, size, _ = cards
    matching = untally(unseen)[card - 1]
    resplits = rules.max_hands - 2 if _SPLIT in plays_after_split(rules, card, card) else 0
    unpaired, paired = _hands_from_split(2, resplits, matching, size)
    for value, chance, rest in draws(cards):
        total, soft = total_of((card, value))
        legal = _without_split(plays_after_split(rules, card, value))
        if value == card:
            yield paired, rest, HandState(total, soft, 2, card, legal)
        else:
            yield unpaired * chance / (1 - matching / size), rest, HandState(total, soft, 2, 0, legal)


class _ColumnGrader:
    """The comparison of a chart with ours under one upcard."""

    def __init__(self, rules: Rules, chart: Chart, upcard: int) -> None:
        self._rules, self._upcard = rules, upcard
        self._solver = Solver(rules, upcard)
        self._their_choice = cache(lambda state: chart.choose(rules, state, upcard))
        self._our_choice = cache(self._choose_by_our_chart)
        self._values: dict[tuple[CardsLeft, HandState], float] = {}
        # By row, and then by their move and ours: one cell can give several moves, as not all are always legal.
        self._costs: dict[Row, dict[tuple[Action, Action], float]] = defaultdict(lambda: defaultdict(float))

    def _choose_by_our_chart(self, state: HandState) -> tuple[Action, Row]:
        """Choose as ``basic_move`` does. This grader's solver works out the cells, so that the sums are shared."""
        if _SPLIT in state.legal:
            row = Row("pair", state.pair)
        else:
            row = row_for_total(self._rules, state.total, state.soft, state.cards)
        code = column(self._rules, self._upcard).code(row, self._solver)
        return first_legal_move(code, state.legal), row

    def _branches(self, move: Action, cards: CardsLeft, state: HandState) -> Iterable[_Branch]:
        """The hands that a hit or a split can lead to."""
        if move is _SPLIT:
            return _after_split(self._rules, cards, state.pair)
        after = _after_hit(self._rules, state.total, state.soft, state.cards + 1)
        return [(chance, rest, after[value]) for value, chance, rest in draws(cards)]

    def _hand_value(self, cards: CardsLeft, state: HandState) -> float:
        """What a hand is worth when our chart plays it."""
        if not state.legal:
            if state.total <= 21 and is_charlie(self._rules, state.cards):
                return self._solver.charlie(cards)
            return self._solver.stand(cards, state.total)
        value = self._values.get((cards, state))
        if value is None:
            move, _ = self._our_choice(state)
            value = self._values[cards, state] = self._move_value(move, cards, state)
        return value

    def _move_value(self, move: Action, cards: CardsLeft, state: HandState) -> float:
        """What a move is worth when our chart plays the rest of the hand."""
        if move is _STAND:
            return self._solver.stand(cards, state.total)
        if move is _DOUBLE:
            return self._solver.double(cards, state.total, state.soft)
        if move is _SURRENDER:
            return self._solver.surrender(cards)
        branches = self._branches(move, cards, state)
        return sum(chance * self._hand_value(rest, after) for chance, rest, after in branches)

    def _row_to_blame(self, state: HandState) -> Row:
        """The row that their move came from, as a rule.

        If our move comes from a special row, for a pair or for the number of cards, and our plain row for the total
        would have played otherwise, then it is the special row that their chart lacks or has wrong.
        """
        our_move, our_row = self._our_choice(state)
        our_plain_move, _ = self._our_choice(state._replace(cards=2, legal=_without_split(state.legal)))
        _, their_row = self._their_choice(state)
        return their_row if our_plain_move is our_move else our_row

    def _charge_differences(self, hands: _Hands) -> None:
        """Play their chart from these hands, a move at a time, and charge its cells wherever it differs from ours."""
        while hands:
            next_hands: _Hands = defaultdict(float)
            for (cards, state), frequency in hands.items():
                played, _ = self._their_choice(state)
                best, _ = self._our_choice(state)
                if played is not best:
                    lost = self._hand_value(cards, state) - self._move_value(played, cards, state)
                    self._costs[self._row_to_blame(state)][played, best] += frequency * lost
                if played is _HIT or played is _SPLIT:
                    for chance, rest, after in self._branches(played, cards, state):
                        if after.legal:
                            next_hands[rest, after] += frequency * chance
            hands = next_hands

    def grade(self) -> tuple[float, list[GradedCell]]:
        """This upcard's part of our chart's return, and the cells in which their chart differs."""
        our_return = 0.0
        first_hands: _Hands = {}
        for hand, cards, chance in deals(self._rules, self._upcard, holdings(2)):
            frequency = chance * FRESH_DECK[self._upcard - 1] / 52
            our_return += frequency * self._solver.ended_by_peek(cards, hand)
            if hand.natural:
                our_return += frequency * self._solver.natural(cards)
            else:
                state = state_of(hand, legal_plays(self._rules, hand, 1, 0))
                our_return += frequency * self._hand_value(cards, state)
                first_hands[cards, state] = frequency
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
