"""Basic strategy's chart, worked out once for all of a simulation's workers, a column at a time."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from blackjack.coach.strategy import UPCARDS, Row, column
from blackjack.rules import Rules

if TYPE_CHECKING:
    from blackjack.lab.batches import SharedWork


def chart_work(rules: Rules) -> list[SharedWork]:
    return [partial(_work_out, rules, upcard) for upcard in UPCARDS]


def _work_out(rules: Rules, upcard: int) -> Callable[[], None]:
    return partial(_store, rules, upcard, column(rules, upcard).codes())


def _store(rules: Rules, upcard: int, codes: dict[Row, str]) -> None:
    column(rules, upcard).learn(codes)
