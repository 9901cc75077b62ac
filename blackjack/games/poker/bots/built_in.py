"""The built-in poker bots. Like a user's, they see only a view."""

from __future__ import annotations

from itertools import combinations

from blackjack.cards import ACE, Card
from blackjack.games.poker.engine.machine import PokerView, cards_at
from blackjack.games.poker.engine.odds import best_first, hold_values
from blackjack.games.poker.engine.ranking import HIGH, PAYS, ROYAL, rank


class Simple:
    """Rules of thumb: a made hand, a good pair or better, four to a flush, a low pair, an open straight, high cards."""

    def play(self, view: PokerView) -> list[Card]:
        cards, pays = list(view.cards), PAYS[rank(view.cards)]
        ranks = [card.rank for card in cards]
        matched = [card for card in cards if ranks.count(card.rank) > 1]
        fours = [list(four) for four in combinations(sorted(cards), 4)]
        flush_draws = [four for four in fours if len({card.suit for card in four}) == 1]
        royal_draws = [four for four in flush_draws if all(card.rank in ROYAL for card in four)]
        if royal_draws and pays < PAYS["straight flush"]:
            return royal_draws[0]
        if pays:
            return cards if pays >= PAYS["straight"] else matched
        if flush_draws:
            return flush_draws[0]
        if matched:
            return matched
        straight_draws = [four for four in fours if four[0].rank != ACE and four[3].rank - four[0].rank == 3]
        if straight_draws:
            return straight_draws[0]
        return [card for card in cards if card.rank in HIGH][-2:]


class Perfect:
    """The hold that is worth the most."""

    def play(self, view: PokerView) -> tuple[Card, ...]:
        return cards_at(view.cards, best_first(hold_values(view.cards))[0])
