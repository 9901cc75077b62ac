"""Basic strategy, computed for any rules: one move for each total and upcard, off the top of a full shoe.

A cell's move is the best on average over the hands that make its total, each weighted by its chance. Doubling and
surrender are judged on the two-card hands. Hitting against standing is judged on two and three cards together,
or, where a Charlie makes the number of cards matter, on each number apart.
"""

from collections import defaultdict
from functools import cache, lru_cache
from typing import NamedTuple

from blackjack.errors import IllegalMove
from blackjack.games.blackjack.coach.first_hands import Deal, deals, holdings, move_values
from blackjack.games.blackjack.coach.solver import Solver
from blackjack.games.blackjack.engine import rules as law
from blackjack.games.blackjack.engine.hand import CHARLIE_CARDS, VALUE, Action, count
from blackjack.games.blackjack.engine.rules import Rules
from blackjack.games.blackjack.engine.view import Phase, View

UPCARDS = (2, 3, 4, 5, 6, 7, 8, 9, 10, 1)
_LETTERS = {"H": Action.HIT, "S": Action.STAND, "D": Action.DOUBLE, "P": Action.SPLIT, "R": Action.SURRENDER}
_CODES = {action: letter for letter, action in _LETTERS.items()}


class Row(NamedTuple):
    kind: str  # hard, soft or pair
    total: int  # for a pair, the value of one card
    cards: int = 2  # more only under a Charlie


def _row(charlie: bool, total: int, soft: bool, cards: int) -> Row:
    return Row("soft" if soft else "hard", total, cards if charlie else 2)


@cache
def _rows(charlie: bool) -> dict[Row, list[tuple[int, ...]]]:
    """The holdings that each row stands for."""
    rows: dict[Row, list[tuple[int, ...]]] = {Row("pair", value): [(value, value)] for value in UPCARDS}
    for size in range(2, CHARLIE_CARDS) if charlie else (2, 3):
        for held in holdings(size):
            rows.setdefault(_row(charlie, *count(held), size), []).append(held)
    return rows


class Column:
    """The cells under one upcard, each worked out when first asked for."""

    def __init__(self, rules: Rules, upcard: int) -> None:
        self._rules, self._upcard = rules, upcard
        self._rows = _rows(rules.charlie != "off")
        self._codes: dict[Row, str] = {}

    def code(self, row: Row, solver: Solver | None = None) -> str:
        """``H``, ``S``, ``P``, or a first choice and its fall-back: ``Dh``, ``Ds``, ``Rh``, ``Rs``, ``Rp``."""
        if row not in self._codes:
            hands = list(deals(self._rules, self._upcard, self._rows.get(row, ())))
            self._codes[row] = _code(solver or Solver(self._rules, self._upcard), row, hands)
        return self._codes[row]

    def learn(self, codes: dict[Row, str]) -> None:
        """Take cells that another process has worked out."""
        self._codes.update(codes)

    def codes(self) -> dict[Row, str]:
        """Every cell; far quicker than asking for each, as they share their sums."""
        solver = Solver(self._rules, self._upcard)
        return {row: self.code(row, solver) for row in self._rows}


_column = lru_cache(maxsize=100)(Column)


def column(rules: Rules, upcard: int) -> Column:
    return _column(law.of_play(rules), upcard)


def _code(solver: Solver, row: Row, hands: list[Deal]) -> str:
    if not law.may_hit(solver.rules, row.total, row.kind == "soft"):
        return "S"
    gain = sum(
        chance * (solver.hit(cards, hand.total, hand.soft, len(hand.cards)) - solver.stand(cards, hand.total))
        for hand, cards, chance in hands
    )
    hits = gain > 0 if hands else row.kind == "soft" or row.total < 12  # one deck cannot make every row
    plain = Action.HIT if hits else Action.STAND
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
    return chart_move(view, None)


def chart_move(view: View, solver: Solver | None) -> Action:
    """``basic_move``. A cell that is not yet known is worked out by this solver, of the view's rules and upcard."""
    if view.phase is Phase.INSURANCE:
        return Action.DECLINE
    if not view.legal:
        raise IllegalMove("There is no hand to play. Deal first.")
    hand = view.hand
    if Action.SPLIT in view.legal:
        row = Row("pair", VALUE[hand.cards[0].rank])
    else:
        row = _row(view.rules.charlie != "off", hand.total, hand.soft, len(hand.cards))
    code = column(view.rules, VALUE[view.upcard.rank]).code(row, solver)
    return next((_LETTERS[letter] for letter in code.upper() if _LETTERS[letter] in view.legal), Action.STAND)
