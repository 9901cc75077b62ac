"""Basic strategy, computed for any rules: one move for each total and upcard, off the top of a full shoe.

A cell's move is the best on average over the hands that make its total, each weighted by its chance. Doubling and
surrender are judged on the two-card hands. Hitting against standing is judged on hands of up to four cards together,
or, where a Charlie makes the number of cards matter, on each number apart.
"""

from __future__ import annotations

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from blackjack.coach.solver import Solver
from blackjack.coach.top import Deal, deals, move_values
from blackjack.engine import rules as law
from blackjack.engine.hand import CHARLIE_CARDS, VALUE, Action, Hand
from blackjack.engine.rules import Rules
from blackjack.engine.view import Phase, View

UPCARDS = (2, 3, 4, 5, 6, 7, 8, 9, 10, 1)
_LETTERS = {"H": Action.HIT, "S": Action.STAND, "D": Action.DOUBLE, "P": Action.SPLIT, "R": Action.SURRENDER}
_CODES = {action: letter for letter, action in _LETTERS.items()}


class Row(NamedTuple):
    kind: str  # hard, soft or pair
    total: int  # for a pair, the value of one card
    cards: int = 2  # more only under a Charlie


def row_of(rules: Rules, hand: Hand, as_pair: bool) -> Row:
    if as_pair:
        return Row("pair", VALUE[hand.cards[0].rank])
    return Row("soft" if hand.soft else "hard", hand.total, 2 if rules.charlie == "off" else len(hand.cards))


class Column:
    """The cells under one upcard, each worked out when first asked for."""

    def __init__(self, rules: Rules, upcard: int) -> None:
        self._rules, self._upcard = rules, upcard
        self._codes: dict[Row, str] = {}

    def _deals(self) -> dict[Row, list[Deal]]:
        rows = defaultdict(list)
        for deal in deals(self._rules, self._upcard, CHARLIE_CARDS - 1):
            rows[row_of(self._rules, deal[0], False)].append(deal)
            if deal[0].pair:
                rows[row_of(self._rules, deal[0], True)].append(deal)
        return rows

    def code(self, row: Row) -> str:
        """``H``, ``S``, ``P``, or a first choice and its fall-back: ``Dh``, ``Ds``, ``Rh``, ``Rs``, ``Rp``."""
        if row not in self._codes:
            self._codes[row] = _code(Solver(self._rules, self._upcard), row, self._deals()[row])
        return self._codes[row]

    def codes(self) -> dict[Row, str]:
        """Every cell; far quicker than asking for each, as they share their sums."""
        solver = Solver(self._rules, self._upcard)
        for row, hands in self._deals().items():
            if row not in self._codes:
                self._codes[row] = _code(solver, row, hands)
        return self._codes


@lru_cache(maxsize=100)
def column(rules: Rules, upcard: int) -> Column:
    return Column(rules, upcard)


def _code(solver: Solver, row: Row, hands: list[Deal]) -> str:
    if not law.may_hit(solver.rules, row.total, row.kind == "soft"):
        return "S"
    gain = sum(
        chance * (solver.hit(cards, hand.total, hand.soft, len(hand.cards)) - solver.stand(cards, hand.total))
        for hand, cards, chance in hands
    )
    plain = Action.HIT if gain > 0 else Action.STAND
    firsts = [deal for deal in hands if len(deal[0].cards) == 2 and not deal[0].natural]
    worth: dict[Action, float] = defaultdict(float)
    for hand, cards, chance in [deal for deal in firsts if not deal[0].pair] or firsts:
        for move, value in move_values(solver, hand, cards, splits=row.kind == "pair").items():
            worth[move] += chance * value
    best, *others = sorted(worth, key=worth.__getitem__, reverse=True) or [plain]
    if best in (Action.HIT, Action.STAND, Action.SPLIT):
        return _CODES[best if best is Action.SPLIT else plain]
    splits_next = best is Action.SURRENDER and others[0] is Action.SPLIT
    return _CODES[best] + _CODES[Action.SPLIT if splits_next else plain].lower()


def basic_move(view: View) -> Action:
    """What the chart says at this decision, falling back to what is legal. It never insures."""
    if view.phase is Phase.INSURANCE:
        return Action.DECLINE
    code = column(view.rules, VALUE[view.upcard.rank]).code(row_of(view.rules, view.hand, Action.SPLIT in view.legal))
    return next((_LETTERS[letter] for letter in code.upper() if _LETTERS[letter] in view.legal), Action.STAND)
