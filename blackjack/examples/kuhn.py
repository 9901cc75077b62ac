# Save it as kuhn.py, and run: blackjack play kuhn.py:Kuhn --bots kuhn.py:Nash
# To measure a bot: blackjack simulate --game kuhn.py:Kuhn --bot kuhn.py:Nash --bot random
import random

from blackjack import Card

JACK, QUEEN, KING = CARDS = [Card.parse(name) for name in ("JS", "QS", "KS")]


class Kuhn:
    """Kuhn poker: one card each, from a jack, a queen and a king.

    Each player puts 1 in the pot, and may then bet 1 more. The higher card wins, unless its owner folds.
    """

    seats = 2
    moves = ("check", "bet", "call", "fold")

    def __init__(self, deck):
        self.cards = [card for card in deck.deal(52) if card in CARDS]
        self.played = []

    def turn(self):
        is_over = self.played == ["check", "check"] or "call" in self.played or "fold" in self.played
        return None if is_over else len(self.played) % 2

    def legal(self):
        return ["call", "fold"] if "bet" in self.played else ["check", "bet"]

    def play(self, move):
        self.played.append(move)

    def view(self, seat):
        is_showdown = self.turn() is None and "fold" not in self.played
        rival = self.cards[1 - seat] if is_showdown else None
        pot = 2 + self.played.count("bet") + self.played.count("call")
        return {"cards": [self.cards[seat]], "rival": [rival], "pot": pot, "played": self.played}

    def payoffs(self):
        higher = 0 if self.cards[0].rank > self.cards[1].rank else 1
        winner = len(self.played) % 2 if "fold" in self.played else higher
        prize = 2 if "call" in self.played else 1
        return [prize if seat == winner else -prize for seat in (0, 1)]

    def observe(self, seat):
        return [self.cards[seat] == card for card in CARDS] + [move in self.played for move in self.moves]


class Nash:
    """A bot that plays an equilibrium: over both seats, no other bot can expect to beat it."""

    def play(self, view):
        card = view.cards[0]
        if "call" in view.legal:
            chance = {JACK: 0, QUEEN: 2 / 3 if view.seat == 0 else 1 / 3, KING: 1}[card]
            return "call" if random.random() < chance else "fold"
        chance = {JACK: 1 / 3, QUEEN: 0, KING: 1}[card]
        return "bet" if random.random() < chance else "check"
