"""The ``House``: the rules in force at one stop, which the rung, the dealer and the charms each may change."""

from __future__ import annotations

from typing import NamedTuple

from blackjack import rules as plain
from blackjack.cards import ACE, PACK, Card
from blackjack.rules import CHARLIE_CARDS, VALUE, Action, Hand, Outcome, Rules, total_of
from blackjack.view import RoadView

PEEK, SWAP = "peek", "swap"  # the two tricks
WINS = (Outcome.BLACKJACK, Outcome.WIN, Outcome.CHARLIE)
DEALER_PUSHES = plain.DEALER_NATURAL + 1  # a dealer's result besides those of the plain table
SLOTS = 5
NO_TOP = 999  # for the streak


class House(NamedTuple):
    """The rules at one stop. The defaults are ``casino``'s, with one pack and no insurance."""

    rules: Rules = Rules(decks=1, insurance=False, penetration=0.0)
    pack: tuple[Card, ...] = PACK
    # The stop
    hands: int = 10
    lends: bool = True
    pays_leftovers: bool = True  # a stake for each hand that is left when the dealer quits
    slots: int = SLOTS
    takes_a_charm: bool = False  # the oldest charm does nothing at this stop
    # The tricks
    peeks: int = 2
    peek_shows_next: bool = False
    swaps: int = 1  # in a round
    saves_busts: bool = True  # a swap may follow a bust
    shuts_sleeve: bool = False  # on even hands
    sleeve_after_loss: int = 0  # the rank that the sleeve's card turns into; 0 if it stays
    sleeve_melts: int = 0  # after each round, by so much of its value
    # The streak
    first_streak: int = 0
    streak_lag: int = 0  # the wins at its start that do not raise it
    streak_top: int = 5  # the most that it multiplies by
    cushions: int = 0  # how many losses it survives at a stop
    only_wins_keep_streak: bool = False
    # The dealer's hand
    face_up: bool = False  # he has no hole card
    dealer_draws_to_18: bool = False
    dealer_22_pushes: bool = False
    dealer_swaps: bool = False  # once a hand, he throws back a card that busts him
    # The player's hand
    counts_as: tuple[tuple[int, int], ...] = ()  # a total, and what a finished hand of that total counts as
    charlie_cards: int = 0  # in place of the rules' own Charlie
    doubles_late: bool = False  # on any number of cards
    splits_anything: bool = False
    ties_win: bool = False
    free_surrender: bool = False
    win_fee: int = 0  # per cent of a winning hand's own pay, kept by the dealer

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
        return Outcome.CHARLIE if len(hand.cards) >= self.charlie_at > 0 else None

    def strength(self, hand: Hand) -> int:
        """What the hand would count as if it stood. A bust is the weakest, and a Charlie the strongest."""
        outcome = self.outcome_at_once(hand)
        return self.finished(hand).total if outcome is None else 0 if outcome is Outcome.BUST else 22

    @property
    def charlie_at(self) -> int:
        """How many cards make a Charlie for the player; 0 if none do."""
        return self.charlie_cards or (0 if self.rules.charlie == "off" else CHARLIE_CARDS)

    def plays(self, hand: Hand, hands: int, spare_cents: int) -> tuple[Action, ...]:
        """The moves to choose from. Empty for a hand that has no choice."""
        if hand.doubled or hand.total > 21 or self.outcome_at_once(hand):
            return ()
        plays = plain.legal_plays(self.rules, hand, hands, spare_cents)
        if not plays or spare_cents < hand.bet_cents or hand.total == 21:
            return plays
        if len(hand.cards) > 2:
            return (*plays, Action.DOUBLE) if self.doubles_late else plays
        return (*plays, Action.SPLIT) if self.splits_anything and hands == 1 and not hand.pair else plays

    def waits_for(self, strength: int, after_a_swap: int) -> bool:
        """Whether a hand that has no more moves may still be swapped, given its ``strength`` before and after."""
        return after_a_swap > strength and (strength > 0 or self.saves_busts)

    def swaps_left(self, road: RoadView) -> int:
        """In this round."""
        return 0 if self.shuts_sleeve and road.hand % 2 == 0 else self.swaps - road.used.count(SWAP)

    def next_sleeve(self, card: Card, lost: bool) -> Card:
        """What becomes of the sleeve's card when a round is over."""
        if lost and self.sleeve_after_loss:
            return card._replace(rank=self.sleeve_after_loss)
        return card._replace(rank=max(VALUE[card.rank] - self.sleeve_melts, ACE)) if self.sleeve_melts else card

    def streak_pays(self, streak: int) -> int:
        """What a win is multiplied by, after so many wins in a row."""
        return min(max(streak + 1 - self.streak_lag, 1), self.streak_top)

    def dealer_draws(self, total: int, soft: bool, cards: int) -> bool:
        counts_as = min(total, self.rules.dealer_stands - 1) if self.dealer_draws_to_18 and total < 18 else total
        return plain.dealer_draws(self.rules, counts_as, soft, cards)

    def dealer_result(self, total: int, cards: int) -> int:
        return DEALER_PUSHES if total == 22 and self.dealer_22_pushes else plain.dealer_result(self.rules, total, cards)

    def showdown(self, hand: Hand, dealer: int) -> Outcome:
        """How a finished hand fares against a ``dealer_result``."""
        if dealer == DEALER_PUSHES and not hand.natural:
            return Outcome.PUSH
        if self.ties_win and is_tie(hand, dealer):
            return Outcome.BLACKJACK if hand.natural else Outcome.WIN
        return plain.showdown(self.rules, hand.total, hand.natural, dealer)

    def net(self, outcome: Outcome, bet_cents: int) -> int:
        """What a hand wins or loses by itself, with the dealer's fee taken off."""
        if outcome is Outcome.SURRENDER and self.free_surrender:
            return 0
        net = plain.payout(self.rules, outcome, bet_cents)
        return net - net * self.win_fee // 100 if outcome in WINS else net


def holding(hand: Hand, cards: tuple[Card, ...]) -> Hand:
    """The hand with these cards in place of its own."""
    total, soft = total_of(card.rank for card in cards)
    return Hand(cards, total, soft, hand.bet_cents, 0, hand.from_split, hand.doubled)


def swapped(hand: Hand, sleeve: Card) -> Hand:
    """The hand with the sleeve's card in place of its newest."""
    return holding(hand, (*hand.cards[:-1], sleeve))


def after_a_loss(streak: int, cushions: int) -> tuple[int, int]:
    """The streak and the cushions that are left. A cushion is spent only on a streak."""
    return (streak, cushions - 1) if streak and cushions else (0, cushions)


def is_tie(hand: Hand, dealer: int) -> bool:
    return dealer == plain.DEALER_NATURAL if hand.natural else hand.total == dealer <= 21


def without_ranks(house: House, *ranks: int) -> House:
    return house._replace(pack=tuple(card for card in house.pack if card.rank not in ranks))
