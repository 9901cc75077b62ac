"""The rules in force at one stop, once the rung, the dealer and the charms have each made their changes."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from blackjack import rules as plain
from blackjack.cards import PACK, Card
from blackjack.money import GRUBSTAKE
from blackjack.rules import CHARLIE_CARDS, Action, Hand, Outcome, Rules, count

LEAST_BET, MOST_BET = 50, 400
PEEK, SWAP = "peek", "swap"
WINS = (Outcome.BLACKJACK, Outcome.WIN, Outcome.CHARLIE)
DEALER_PUSHES = plain.DEALER_NATURAL + 1  # a dealer's result besides those of the plain table


class House(NamedTuple):
    """The defaults are ``casino``'s rules with one pack, no insurance and the road's limits."""

    rules: Rules = Rules(decks=1, insurance=False, penetration=0.0, min_bet=LEAST_BET, max_bet=MOST_BET)
    pack: tuple[Card, ...] = PACK
    grubstake: int = GRUBSTAKE
    lends: bool = True
    hands: int = 15
    tricks: int = 3
    first_limit: int = MOST_BET  # the largest bet in the first hand. It climbs by the smallest bet, up to MOST_BET
    face_up: bool = False  # the dealer has no hole card
    dealer_hits_17: bool = False
    dealer_22_pushes: bool = False
    dealer_swaps: bool = False  # once a hand, he throws back a card that busts him
    takes_a_charm: bool = False  # the oldest charm does nothing at this stop
    bust_fee: int = 0  # per cent of the bet, lost on top of it
    win_fee: int = 0  # per cent of the pay for a win, kept by the dealer
    ties_win: bool = False
    counts_as: tuple[tuple[int, int], ...] = ()  # a total, and what a player's finished hand of that total counts as
    charlie_cards: int = 0  # for the player, in place of the rules' own Charlie
    doubles_late: bool = False  # on any number of cards
    free_peeks: int = 0
    peek_shows_next: bool = False
    tricks_for_21: int = 0

    def rules_at(self, hand: int) -> Rules:
        """The rules with the limits of the hand with this number."""
        limit = self.first_limit + LEAST_BET * (hand - 1)
        return self.rules if limit >= MOST_BET else replace(self.rules, max_bet=limit)

    def finished(self, hand: Hand) -> Hand:
        """The hand as it counts once it takes no more cards."""
        for total, new_total in self.counts_as:
            if hand.total == total:
                return hand._replace(total=new_total)
        return hand

    def outcome_at_once(self, hand: Hand) -> Outcome | None:
        """How a hand ends without the dealer's playing, if it does."""
        if hand.total > 21 and self.finished(hand).total > 21:
            return Outcome.BUST
        charlie = len(hand.cards) >= self.charlie_at > 0
        return Outcome.CHARLIE if charlie else None

    @property
    def charlie_at(self) -> int:
        """How many cards make a Charlie for the player; 0 if none do."""
        return self.charlie_cards or (0 if self.rules.charlie == "off" else CHARLIE_CARDS)

    def plays(self, hand: Hand, hands: int, spare_cents: int) -> tuple[Action, ...]:
        """The moves to choose from. Empty for a hand that has no choice."""
        if hand.doubled or hand.total > 21 or self.outcome_at_once(hand):
            return ()
        plays = plain.legal_plays(self.rules, hand, hands, spare_cents)
        if self.doubles_late and len(hand.cards) > 2 and hand.total < 21 and spare_cents >= hand.bet_cents:
            return (*plays, Action.DOUBLE)
        return plays

    def dealer_draws(self, total: int, soft: bool, cards: int) -> bool:
        return plain.dealer_draws(self.rules, total, soft, cards) or (total == 17 and self.dealer_hits_17)

    def dealer_result(self, total: int, cards: int) -> int:
        return DEALER_PUSHES if total == 22 and self.dealer_22_pushes else plain.dealer_result(self.rules, total, cards)

    def showdown(self, hand: Hand, dealer: int) -> Outcome:
        """How a finished hand fares against a ``dealer_result``."""
        if dealer == DEALER_PUSHES and not hand.natural:
            return Outcome.PUSH
        if self.ties_win and is_tie(hand, dealer):
            return Outcome.BLACKJACK if hand.natural else Outcome.WIN
        return plain.showdown(self.rules, hand.total, hand.natural, dealer)

    def fee(self, outcome: Outcome, bet_cents: int) -> int:
        """What the dealer takes beyond the usual, in cents."""
        if outcome is Outcome.BUST:
            return bet_cents * self.bust_fee // 100
        return plain.payout(self.rules, outcome, bet_cents) * self.win_fee // 100 if outcome in WINS else 0


Change = Callable[[House], House]


def unchanged(house: House) -> House:
    return house


def holding(hand: Hand, cards: tuple[Card, ...]) -> Hand:
    """The hand with these cards in place of its own."""
    total, soft = count(card.rank for card in cards)
    return Hand(cards, total, soft, hand.bet_cents, 0, hand.from_split, hand.doubled)


def is_tie(hand: Hand, dealer: int) -> bool:
    return dealer == plain.DEALER_NATURAL if hand.natural else hand.total == dealer <= 21


def without_ranks(house: House, *ranks: int) -> House:
    return house._replace(pack=tuple(card for card in house.pack if card.rank not in ranks))
