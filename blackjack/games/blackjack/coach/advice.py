"""The odds at a decision, set beside what basic strategy would do."""

from typing import NamedTuple

from blackjack.games.blackjack.coach.basic_strategy import chart_move
from blackjack.games.blackjack.coach.odds import Odds, odds
from blackjack.games.blackjack.coach.solver import Solver
from blackjack.games.blackjack.engine.hand import VALUE, Action
from blackjack.games.blackjack.engine.view import View


class Advice(NamedTuple):
    view: View
    odds: Odds
    basic: Action  # basic strategy's move

    def cents(self, move: Action) -> int:
        """What a move is worth on average."""
        return round(self.odds.values[move] * self.view.hand.bet_cents)

    def cost_cents(self, move: Action, against: Action | None = None) -> int:
        """What a move gives up against another, by default the best. Any loss is at least a cent."""
        gap = self.odds.values[against or self.odds.best] - self.odds.values[move]
        return max(round(gap * self.view.hand.bet_cents), 1) if gap > 1e-9 else 0

    @property
    def overruled(self) -> bool:
        """Whether these cards call for something other than the chart's move."""
        return self.cost_cents(self.basic) > 0


def advise(view: View) -> Advice:
    # Off the top of a shoe, the odds and the chart's cell need the same sums, so they share a solver.
    solver = Solver(view.rules, VALUE[view.upcard.rank])
    return Advice(view, odds(view, solver=solver), chart_move(view, solver))
