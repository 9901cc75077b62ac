# Save it as mine.py, and run: blackjack simulate --bot mine.py:Mine --bot basic
from blackjack import Action


class Mine:
    def play(self, view):
        limit = 12 if 2 <= view.upcard.rank <= 6 else 17
        return Action.HIT if view.hand.total < limit and Action.HIT in view.legal else Action.STAND
