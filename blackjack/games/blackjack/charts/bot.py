"""A bot that plays the chart in a file."""

from __future__ import annotations

import os
from functools import lru_cache

from blackjack.games.blackjack.charts.reader import read_chart
from blackjack.games.blackjack.charts.user_chart import Chart, decision_of
from blackjack.games.blackjack.engine.hand import VALUE, Action
from blackjack.games.blackjack.engine.rules import Rules
from blackjack.games.blackjack.engine.view import Phase, View

_KnownMoves = dict[object, Action]  # by everything in a view that a chart's move depends on


class ChartBot:
    """Plays a chart. The simulator makes a new bot for every batch, so bots share the moves already looked up."""

    def __init__(self, chart: Chart, moves_by_rules: dict[Rules, _KnownMoves]) -> None:
        self._chart, self._moves_by_rules = chart, moves_by_rules
        self._rules: Rules | None = None
        self._known: _KnownMoves = {}

    def play(self, view: View) -> Action:
        if view.rules is not self._rules:
            self._rules, self._known = view.rules, self._moves_by_rules.setdefault(view.rules, {})
        hand = view.hand
        cards = hand.cards
        # This runs for every move of a simulation. The first card's rank tells a pair from another hand of its total.
        key = (hand.total, hand.soft, len(cards), cards and cards[0].rank, view.dealer[0].rank, view.legal)
        move = self._known.get(key)
        if move is None:
            move = self._known[key] = self._look_up(view)
        return move

    def _look_up(self, view: View) -> Action:
        if view.phase is Phase.INSURANCE:
            return Action.DECLINE
        move, _ = self._chart.choose(view.rules, decision_of(view.hand, view.legal), VALUE[view.upcard.rank])
        return move


@lru_cache(maxsize=16)
def _cached_chart(path: str, version: object) -> tuple[Chart, dict[Rules, _KnownMoves]]:
    """``version`` is only a part of the cache's key, so that a file which has changed is read again."""
    return read_chart([path]), {}


def chart_bot(path: str) -> ChartBot:
    """The file is read again only if it has changed. ValueError says in one line what is wrong with it."""
    try:
        status = os.stat(path)
    except (OSError, ValueError):
        return ChartBot(read_chart([path]), {})  # the reader raises an error that gives the cause
    return ChartBot(*_cached_chart(path, (os.path.abspath(path), status.st_size, status.st_mtime_ns)))
