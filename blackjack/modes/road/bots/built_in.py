"""The road's own bots."""

from __future__ import annotations

from blackjack.coach.strategy import basic_move
from blackjack.modes.road.bots.moves import Decision, best_bet
from blackjack.modes.road.bots.picks import appraise
from blackjack.modes.road.engine.house import MOST_BET
from blackjack.modes.road.engine.stops import road_of
from blackjack.rules import Action
from blackjack.view import View


class Tourist:
    """The chart, the biggest bet, the first charm offered, and no tricks."""

    def bet(self, view: View) -> int:
        return MOST_BET

    def play(self, view: View) -> str:
        return Action.STAND if view.legal == (Action.STAND,) else basic_move(view)


class Hustler:
    """It works out its picks, moves and tricks from its view alone."""

    def pick(self, view: View) -> str:
        return appraise(road_of(view))[0].charm

    def bet(self, view: View) -> int:
        return best_bet(view)

    def play(self, view: View) -> str:
        return Decision(view).best()
