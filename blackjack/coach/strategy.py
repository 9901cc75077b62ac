"""Basic strategy, computed for any rules: one move for each total and upcard, off the top of a full shoe.

A cell's move is the best on average over the hands that make its total, each weighted by its chance. Doubling and
surrender are judged on the two-card hands. Hitting against standing is judged on two and three cards together,
or, where a Charlie makes the number of cards matter, on each number of cards separately.

A cell holds a *code*: ``H``, ``S`` or ``P``, or a first choice and the move to fall back on where that is not allowed,
which gives ``Dh``, ``Ds``, ``Rh``, ``Rs`` and ``Rp``.
"""

from collections import defaultdict
from collections.abc import Collection
from functools import cache, lru_cache
from typing import NamedTuple

from blackjack.coach.solver import Deal, Holding, Solver, deals, holdings, move_values
from blackjack.coach.tasks import Task, known
from blackjack.errors import IllegalMove
from blackjack.rules import CHARLIE_CARDS, VALUE, Action, Hand, Rules, may_hit, total_of, without_limits_or_shuffle
from blackjack.view import DEAL_FIRST, Phase, View

UPCARDS = (2, 3, 4, 5, 6, 7, 8, 9, 10, 1)  # in the order of a chart's columns
MOVES = {"H": Action.HIT, "S": Action.STAND, "D": Action.DOUBLE, "P": Action.SPLIT, "R": Action.SURRENDER}
_LETTERS = {move: letter for letter, move in MOVES.items()}


class Row(NamedTuple):
    """A row of the chart: the hands that are played alike."""

    kind: str  # hard, soft or pair
    total: int  # for a pair, the value of one card
    cards: int = 2  # more only under a Charlie


TOTALS = {"hard": range(4, 22), "soft": range(12, 22), "pair": range(1, 11)}
TWO_CARD_ROWS = (
    *(Row(kind, total) for kind in ("hard", "soft") for total in TOTALS[kind]),
    *(Row("pair", value) for value in UPCARDS),
)
Grid = dict[Row, list[str]]  # each row's codes, in the order of UPCARDS


def value_name(value: int) -> str:
    """A card's value as a chart writes it."""
    return "A" if value == 1 else str(value)


def row_name(row: Row) -> str:
    """Such as ``hard 16``, ``pair A`` or ``soft 17 with 3 cards``."""
    name = f"{row.kind} {value_name(row.total)}"
    return name if row.cards == 2 else f"{name} with {row.cards} cards"


def row_for_total(rules: Rules, total: int, soft: bool, cards: int) -> Row:
    """The row for a hand that is not played as a pair."""
    return Row("soft" if soft else "hard", total, 2 if rules.charlie == "off" else cards)


def row_of(rules: Rules, hand: Hand, legal: Collection[Action]) -> Row:
    """The row that a hand is played by. A pair has its own only while it may be split."""
    if Action.SPLIT in legal:
        return Row("pair", VALUE[hand.cards[0].rank])
    return row_for_total(rules, hand.total, hand.soft, len(hand.cards))


def first_legal_move(code: str, legal: Collection[Action]) -> Action:
    """The first of a code's moves that is legal. If none is, the hand stands."""
    for letter in code.upper():
        if MOVES[letter] in legal:
            return MOVES[letter]
    return Action.STAND


@cache
def _holdings_by_row(charlie: bool) -> dict[Row, list[Holding]]:
    rows: dict[Row, list[Holding]] = {Row("pair", value): [(value, value)] for value in UPCARDS}
    sizes = range(2, CHARLIE_CARDS) if charlie else (2, 3)
    for size in sizes:
        for held in holdings(size):
            total, soft = total_of(held)
            row = Row("soft" if soft else "hard", total, size if charlie else 2)
            rows.setdefault(row, []).append(held)
    return rows


def row_holdings(rules: Rules) -> dict[Row, list[Holding]]:
    """Every row of the chart, with the hands that its cells are judged on."""
    return _holdings_by_row(rules.charlie != "off")


class ChartColumn:
    """The cells of the chart under one upcard. Each is worked out when it is first asked for."""

    def __init__(self, rules: Rules, upcard: int) -> None:
        self._rules, self._upcard = rules, upcard
        self._holdings = row_holdings(rules)
        self._codes: dict[Row, str] = {}
        self.task = Task(_whole_column, (rules, upcard))

    def code(self, row: Row, solver: Solver | None = None) -> str:
        """One cell. Pass a solver for the same rules and upcard to reuse the sums that it has made."""
        if row not in self._codes and self.task in known:
            self._codes.update(self.codes())
        if row not in self._codes:
            row_deals = list(deals(self._rules, self._upcard, self._holdings.get(row, ())))
            self._codes[row] = _best_code(solver or Solver(self._rules, self._upcard), row, row_deals)
        return self._codes[row]

    def codes(self) -> dict[Row, str]:
        """Every cell."""
        return dict(zip(self._holdings, self.task(), strict=True))


def _whole_column(rules: Rules, upcard: int) -> list[str]:
    """This is far quicker than asking for each cell, because they share their sums."""
    solver = Solver(rules, upcard)
    return [column(rules, upcard).code(row, solver) for row in row_holdings(rules)]


_cached_column = lru_cache(maxsize=100)(ChartColumn)


def column(rules: Rules, upcard: int) -> ChartColumn:
    """The column for these rules and this upcard, shared by all who ask for it."""
    return _cached_column(without_limits_or_shuffle(rules), upcard)


def chart_tasks(rules: Rules) -> list[Task[object]]:
    return [column(rules, upcard).task for upcard in UPCARDS]


def chart_grid(rules: Rules) -> Grid:
    """The rows for two cards, then those for three and four where a Charlie changes the choice to hit or stand."""
    columns = [column(rules, upcard).codes() for upcard in UPCARDS]
    grid = {row: [codes.get(row, "S") for codes in columns] for row in TWO_CARD_ROWS}
    for row in sorted(columns[0], key=lambda row: (row.cards, row)):
        if row.cards > 2:
            cells = [codes[row] for codes in columns]
            if cells != [code[-1].upper() for code in grid[row._replace(cards=2)]]:
                grid[row] = cells
    return grid


def _hit_or_stand(solver: Solver, row: Row, row_deals: list[Deal]) -> Action:
    if row_deals:
        gain_from_hit = sum(
            chance * (solver.hit(cards, hand.total, hand.soft, len(hand.cards)) - solver.stand(cards, hand.total))
            for hand, cards, chance in row_deals
        )
        hits = gain_from_hit > 0
    else:  # a single deck cannot make every row; hit if no card can bust the hand
        hits = row.kind == "soft" or row.total < 12
    return Action.HIT if hits else Action.STAND


def _first_moves_ranked(solver: Solver, row: Row, row_deals: list[Deal]) -> list[Action]:
    """The moves on the row's two-card hands, best first. Pairs count only if the row has no other such hand."""
    two_card_deals = [deal for deal in row_deals if len(deal.hand.cards) == 2 and not deal.hand.natural]
    unpaired_deals = [deal for deal in two_card_deals if not deal.hand.pair]
    worth: dict[Action, float] = defaultdict(float)
    for hand, cards, chance in unpaired_deals or two_card_deals:
        for move, value in move_values(solver, hand, cards, with_split=row.kind == "pair").items():
            worth[move] += chance * value
    return sorted(worth, key=lambda move: worth[move], reverse=True)


def _best_code(solver: Solver, row: Row, row_deals: list[Deal]) -> str:
    if not may_hit(solver.rules, row.total, row.kind == "soft"):
        return "S"
    hit_or_stand = _hit_or_stand(solver, row, row_deals)
    ranked = _first_moves_ranked(solver, row, row_deals)
    if not ranked or ranked[0] in (Action.HIT, Action.STAND):
        return _LETTERS[hit_or_stand]
    if ranked[0] is Action.SPLIT:
        return "P"
    if ranked[:2] == [Action.SURRENDER, Action.SPLIT]:
        return "Rp"
    return _LETTERS[ranked[0]] + _LETTERS[hit_or_stand].lower()


def basic_move(view: View) -> Action:
    """What the chart says at this decision, falling back to what is legal. It never insures."""
    return chart_move(view, None)


def chart_move(view: View, solver: Solver | None) -> Action:
    """The same as ``basic_move``. If the cell is not yet known, this solver works it out."""
    if view.phase is Phase.INSURANCE:
        return Action.DECLINE
    if not view.legal:
        raise IllegalMove(DEAL_FIRST)
    row = row_of(view.rules, view.hand, view.legal)
    return first_legal_move(column(view.rules, VALUE[view.upcard.rank]).code(row, solver), view.legal)


# The kinds of hand that the chart is learned by. Each is a skill in the record, and a drill can be narrowed to it.

KINDS = HARD, SOFT, PAIRS, SURRENDER, INSURANCE = "hard", "soft", "pairs", "surrender", "insurance"


def why_no_such_hands(rules: Rules, kind: str) -> str:
    """Why this table has no hands of this kind, as a clause in lower case. Empty if it has some."""
    lacking = {PAIRS: rules.max_hands == 1, SURRENDER: not rules.surrender, INSURANCE: not rules.insurance}
    return f"this table has no {'splitting' if kind == PAIRS else kind}" if lacking.get(kind) else ""


def _tempts_surrender(view: View) -> bool:
    """Whether the chart gives up this hand, or one much like it."""
    upcard, hand = VALUE[view.upcard.rank], view.hand
    if Action.SURRENDER not in view.legal or hand.soft or 2 <= upcard <= 7:
        return False
    return (14 <= hand.total <= 17 and upcard != 8) or basic_move(view) is Action.SURRENDER


def _plain_kind(view: View) -> str:
    if view.phase is Phase.INSURANCE:
        return INSURANCE
    if Action.SPLIT in view.legal:
        return PAIRS
    return SOFT if view.hand.soft else HARD


def kind_of(view: View) -> str:
    """The one kind that a decision counts as in the record."""
    return SURRENDER if _tempts_surrender(view) else _plain_kind(view)


def is_of_kind(view: View, kind: str) -> bool:
    """Whether a drill of this kind may ask this hand.

    A hand that tempts surrender is also a hard total or a pair. Every hand is of the kind "".
    """
    return _tempts_surrender(view) if kind == SURRENDER else kind in ("", _plain_kind(view))
