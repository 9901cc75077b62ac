"""A bot that searches: blackjack simulate --bot docs/examples/rollouts.py:Rollouts --rounds 200"""

from blackjack import Table, basic_move


class Rollouts:
    """Tries each move in many imagined futures, and goes on from there by the chart."""

    tries = 200

    def play(self, view):
        return max(view.legal, key=lambda move: sum(self.result(view, move, seed) for seed in range(self.tries)))

    def result(self, view, move, seed):
        table = Table.imagine(view, seed)  # the same seeds for every move, so that luck cancels
        after = table.act(move)
        while after.legal:
            after = table.act(basic_move(after))
        return table.view(view.seat).net_cents
