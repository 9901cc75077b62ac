# Save it as learner.py, and run: blackjack simulate --bot learner.py:Learner --learn
import random
from collections import Counter

from blackjack import Action


class Learner:
    """Hits or stands, whichever has done better with this hand. It experiments less as it goes."""

    def __init__(self):
        self.won, self.tried, self.moves = Counter(), Counter(), []

    def play(self, view):
        hand = (view.hand.total, view.hand.soft, min(view.upcard.rank, 10))
        if random.random() < 20 / (20 + self.tried[hand, Action.HIT] + self.tried[hand, Action.STAND]):
            move, self.moves = random.choice([Action.HIT, Action.STAND]), []  # earlier moves are not to blame
        else:
            move = max(
                [Action.HIT, Action.STAND], key=lambda move: self.won[hand, move] / (self.tried[hand, move] or 1)
            )
        self.moves.append((hand, move))
        return move

    def on_settle(self, view):
        for step in self.moves:
            self.won[step] += view.net_cents
            self.tried[step] += 1
        self.moves = []
