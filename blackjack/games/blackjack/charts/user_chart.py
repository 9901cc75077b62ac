"""A strategy chart, and the move that it makes. The grader and the bot both ask here, so they cannot differ."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from blackjack.games.blackjack.coach.basic_strategy import MOVES, UPCARDS, Row, column
from blackjack.games.blackjack.engine.hand import VALUE, Action, Hand, count
from blackjack.games.blackjack.engine.rules import Rules

TOTALS = {"hard": range(4, 22), "soft": range(12, 22), "pair": range(1, 11)}
# These codes split only where a split hand may be doubled. Elsewhere they come to the code that is given here.
_WITHOUT_DOUBLE_AFTER_SPLIT = {"Ph": "H", "Ps": "S", "Pd": "Dh", "Pn": "N"}


class Decision(NamedTuple):
    """Everything that a chart's move depends on, apart from the upcard."""

    total: int
    soft: bool
    cards: int
    pair: int  # the value of each card of a pair, or 0
    legal: tuple[Action, ...]


def decision_of(hand: Hand, legal: tuple[Action, ...]) -> Decision:
    pair = VALUE[hand.cards[0].rank] if hand.pair else 0
    return Decision(hand.total, hand.soft, len(hand.cards), pair, legal)


def total_row(row: Row) -> Row:
    """The plain row that a pair, or a hand of three or four cards, falls back on."""
    if row.kind != "pair":
        return Row(row.kind, row.total)
    total, soft = count((row.total, row.total))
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
    """The codes by row and upcard, with a row for every total.

    The codes are those of ``basic_strategy``, and five more for pairs. ``N`` plays the pair by its total's row.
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

    def choose(self, rules: Rules, decision: Decision, upcard: int) -> tuple[Action, Row]:
        """The move, and the row that it comes from."""
        plain_row = Row("soft" if decision.soft else "hard", decision.total)
        special_row = Row("pair", decision.pair) if decision.pair else plain_row._replace(cards=decision.cards)
        for row in (special_row, plain_row):
            for letter in self._own_code(rules, row, upcard).upper():
                if MOVES.get(letter) in decision.legal:
                    return MOVES[letter], row
                if letter == "H":  # a split ace may not draw
                    return Action.STAND, row
        return Action.STAND, plain_row


def our_chart(rules: Rules) -> Chart:
    """The chart that ``basic_move`` plays."""
    columns = {upcard: column(rules, upcard).codes() for upcard in UPCARDS}

    def cells(row: Row) -> dict[int, str]:
        return {upcard: codes.get(row, "S") for upcard, codes in columns.items()}

    rows = {Row(kind, total): cells(Row(kind, total)) for kind in ("hard", "soft") for total in TOTALS[kind]}
    if rules.max_hands > 1:
        rows |= {Row("pair", value): cells(Row("pair", value)) for value in UPCARDS}
    # A row for three or four cards is needed only if it differs from what the plain row falls back on.
    for row in sorted(columns[1], key=lambda row: (row.cards, row)):
        if row.cards > 2:
            fallbacks = {upcard: code[-1].upper() for upcard, code in rows[total_row(row)].items()}
            if cells(row) != fallbacks:
                rows[row] = cells(row)
    return Chart(rows)
