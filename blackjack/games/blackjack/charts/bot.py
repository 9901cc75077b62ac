"""A bot that plays the chart in a file."""

from __future__ import annotations

import os
from functools import lru_cache

from blackjack.games.blackjack.charts.reader import read_chart
from blackjack.games.blackjack.charts.user_chart import Chart, spot_of
from blackjack.games.blackjack.engine.hand import VALUE, Action
from blackjack.games.blackjack.engine.rules import Rules
from blackjack.games.blackjack.engine.view import Phase, View

Moves = dict[object, Action]


class ChartBot:
    """The moves looked up so far are kept by table, and outlive the bot: the simulator makes one for every batch."""

    def __init__(self, chart: Chart, tables: dict[Rules, Moves]) -> None:
        self._chart, self._tables = chart, tables
        self._rules: Rules | None = None
        self._known: Moves = {}

    def play(self, view: View) -> Action:
        if view.rules is not self._rules:
            self._rules, self._known = view.rules, self._tables.setdefault(view.rules, {})
        hand = view.hand
        cards = hand.cards
        # The first of two cards tells a pair from another hand of its total, even where it may not be split.
        case = (hand.total, hand.soft, len(cards), cards and cards[0].rank, view.dealer[0].rank, view.legal)
        move = self._known.get(case)
        if move is None:
            move = self._known[case] = self._look_up(view)
        return move

    def _look_up(self, view: View) -> Action:
        if view.phase is Phase.INSURANCE:
            return Action.DECLINE
        return self._chart.choose(view.rules, spot_of(view.hand, view.legal), VALUE[view.upcard.rank])[0]


@lru_cache(maxsize=16)
def _learnt(path: str, version: object) -> tuple[Chart, dict[Rules, Moves]]:
    return read_chart([path]), {}


def chart_bot(path: str) -> ChartBot:
    """The file is read again only if it has changed. ValueError says in one line what is wrong with it."""
    try:
        found = os.stat(path)
    except (OSError, ValueError):
        return ChartBot(read_chart([path]), {})  # which says why not
    return ChartBot(*_learnt(path, (os.path.abspath(path), found.st_size, found.st_mtime_ns)))
