"""The bot that knows the game: it bets for the best chance of finishing first."""

from __future__ import annotations

from blackjack.games.blackjack.bots import Basic
from blackjack.games.blackjack.engine.view import View


class Shark(Basic):
    def bet(self, view: View) -> int:
        return view.rules.min_bet
