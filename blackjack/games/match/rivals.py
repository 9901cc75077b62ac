"""The rivals who play the chart and bet in character. The daily is the same for everybody only while they are."""

from __future__ import annotations

from blackjack.games.blackjack.bots import Basic
from blackjack.games.blackjack.engine.view import View


class Cautious(Basic):
    def bet(self, view: View) -> int:
        return 50


class Wild(Basic):
    def bet(self, view: View) -> int:
        return view.bank_cents // 400
