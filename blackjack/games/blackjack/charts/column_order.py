"""Which upcard each column is for, in rows that have no header. Basic strategy is the measure of what fits."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations

from blackjack.games.blackjack.charts.user_chart import our_chart, total_row
from blackjack.games.blackjack.coach.basic_strategy import UPCARDS, Row
from blackjack.games.blackjack.engine.rules import Rules

_ACE_FIRST = tuple(range(1, 11))
_COMMON_ORDERS = (UPCARDS, _ACE_FIRST, UPCARDS[::-1], _ACE_FIRST[::-1])
_SORTED_AS_TEXT = (10, 2, 3, 4, 5, 6, 7, 8, 9, 1)  # easily mistaken for the ace first


def upcards_shown_by(rows: dict[Row, list[str]]) -> Sequence[int] | None:
    """The common order of upcards that fits these rows of codes best. None if that leaves any doubt."""
    usual = our_chart(Rules()).rows

    def fit(order: Sequence[int]) -> int:
        """How many first and second choices the rows share with basic strategy."""
        return sum(
            len(set(code.upper()) & set(usual.get(row, usual[total_row(row)])[upcard].upper()))
            for row, codes in rows.items()
            for upcard, code in zip(order, codes, strict=True)
        )

    def read_in(order: Sequence[int]) -> list[dict[int, str]]:
        return [dict(zip(order, codes, strict=True)) for codes in rows.values()]

    best = max(_COMMON_ORDERS, key=fit)
    best_fit = fit(best)
    if any(fit(order) == best_fit and read_in(order) != read_in(best) for order in (*_COMMON_ORDERS, _SORTED_AS_TEXT)):
        return None
    for first, second in combinations(best, 2):
        swap = {first: second, second: first}
        if fit([swap.get(upcard, upcard) for upcard in best]) > best_fit:
            return None  # the order is not a common one
    return best
