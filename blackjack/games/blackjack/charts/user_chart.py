"""A chart, and the move that it makes. The grader and the bot both ask here, so they cannot differ."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from blackjack.games.blackjack.coach.basic_strategy import UPCARDS, Row, column
from blackjack.games.blackjack.engine.hand import VALUE, Action, Hand, count
from blackjack.games.blackjack.engine.rules import Rules

TOTALS = {"hard": range(4, 22), "soft": range(12, 22), "pair": range(1, 11)}
MOVES = {"H": Action.HIT, "S": Action.STAND, "D": Action.DOUBLE, "P": Action.SPLIT, "R": Action.SURRENDER}


class Spot(NamedTuple):
    """All that a chart knows of a decision, but for the upcard."""

    total: int
    soft: bool
    cards: int
    pair: int  # the value of each card, or 0
    legal: tuple[Action, ...]


def spot_of(hand: Hand, legal: tuple[Action, ...]) -> Spot:
    return Spot(hand.total, hand.soft, len(hand.cards), VALUE[hand.cards[0].rank] if hand.pair else 0, legal)


def total_row(row: Row) -> Row:
    """The plain row that a pair, or a hand of more cards, falls back on."""
    total, soft = count((row.total, row.total)) if row.kind == "pair" else (row.total, row.kind == "soft")
    return Row("soft" if soft else "hard", total)


def usual_code(row: Row) -> str | None:
    """What a total's row says if it is left out. None for the rows that every chart needs."""
    hit_to, stand_from = (17, 19) if row.kind == "soft" else (11, 17)
    return "H" if row.total <= hit_to else "S" if row.total >= stand_from else None


def row_name(row: Row) -> str:
    name = f"{row.kind} {'A' if row.total == 1 else row.total}"
    return name if row.cards == 2 else f"{name} with {row.cards} cards"


@dataclass(frozen=True)
class Chart:
    """The codes by row and upcard, with a row for every total.

    They are the coach's codes, and for a pair ``N``, to go by its total. ``Ph``, ``Ps``, ``Pd`` and ``Pn`` split
    only where a split hand may be doubled.
    """

    rows: dict[Row, dict[int, str]]
    notes: tuple[str, ...] = ()  # how its files were understood

    def code(self, rules: Rules, row: Row, upcard: int) -> str:
        """What a cell comes to at this table, by the total's row where it has nothing of its own to say."""
        code = self._own_code(rules, row, upcard)
        return self.rows[total_row(row)][upcard] if code == "N" else code

    def _own_code(self, rules: Rules, row: Row, upcard: int) -> str:
        code = self.rows[row][upcard] if row in self.rows else "N"
        if code in ("Ph", "Ps", "Pd", "Pn"):
            return "P" if rules.double_after_split else {"h": "H", "s": "S", "d": "Dh", "n": "N"}[code[1]]
        return code

    def choose(self, rules: Rules, spot: Spot, upcard: int) -> tuple[Action, Row]:
        """The move, and the row that it comes from."""
        plain = Row("soft" if spot.soft else "hard", spot.total)
        for row in (Row("pair", spot.pair) if spot.pair else plain._replace(cards=spot.cards), plain):
            for letter in self._own_code(rules, row, upcard).upper():
                if MOVES.get(letter) in spot.legal:
                    return MOVES[letter], row
                if letter == "H":  # a split ace may not draw
                    return Action.STAND, row
        return Action.STAND, plain


def our_chart(rules: Rules) -> Chart:
    """The chart that ``basic_move`` plays."""
    columns = {upcard: column(rules, upcard).codes() for upcard in UPCARDS}

    def cells(row: Row) -> dict[int, str]:
        return {upcard: codes.get(row, "S") for upcard, codes in columns.items()}

    rows = {Row(kind, total): cells(Row(kind, total)) for kind in ("hard", "soft") for total in TOTALS[kind]}
    if rules.max_hands > 1:
        rows |= {Row("pair", value): cells(Row("pair", value)) for value in UPCARDS}
    for row in sorted(columns[1], key=lambda row: (row.cards, row)):
        if row.cards > 2 and cells(row) != {up: code[-1].upper() for up, code in rows[total_row(row)].items()}:
            rows[row] = cells(row)
    return Chart(rows)
