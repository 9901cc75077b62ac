"""The luck in each round of a simulation, so that it can be taken out of the result.

A card's luck is what the round is worth once it is shown, less the mean of that over the cards it could have been.
The worth is only an estimate, but the mean is over the true unseen cards. So luck averages exactly zero, whatever a bot
does, as long as each estimate is chosen from what came before the card. The peek is a chance event of its own, and
changes the odds of every card after it, up to the hole card.

The cards of a round also change what the rest of the shoe is worth. The share of each value among the unseen cards
stays the same on average, so that change averages zero too, times any number that is fixed before the round.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from math import ceil
from typing import Final

from blackjack.cards import Card
from blackjack.coach.endless_shoe import NATURAL, Endless, value_effects
from blackjack.coach.solver import NATURAL_CARD
from blackjack.rules import AFTER, INSURANCE_PAYS, VALUE, BareHand, Outcome, Rules, without_limits_or_shuffle
from blackjack.view import View, full_shoe

_SEAT: Final = 4  # its index in a bare hand
_MEAN_CARDS_IN_A_HAND = 2.7
_SIMPLE_AFTER = 50  # rounds of only hitting and standing, after which a bot is taken to do nothing else
_MOST_PIPS = 30  # that one hand can take from the shoe
_SURRENDER = Outcome.SURRENDER
_SETTLED_BEFORE_THE_DEALER = frozenset((Outcome.BUST, Outcome.SURRENDER, Outcome.CHARLIE))
_INSURANCE_SWING = (INSURANCE_PAYS + 1) / 2  # in bets, between winning the insurance and losing it
_ONE_CARD = AFTER[False][0]  # by rank, the total and softness of that card alone

Splits = Sequence[tuple[int, int]]  # for each, the seat and how many of the round's cards had come


class _ShoeMayRunOut(Exception):
    """The shoe may run out in this round, and then the odds of a card are not those of the unseen cards."""


class _Estimates(Endless):
    """The worths of an endless shoe, with those that every round needs laid out to be looked up without a call."""

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        values = range(1, 11)
        # By upcard and first card: the worth after each upcard, each first card and each second card.
        self.opening = {
            up: {first: (self.upcard(), self.first_card(up), self.second_card(up, first)) for first in values}
            for up in values
        }


class Luck:
    """The first seat's luck, followed through one shoe after another.

    It runs once a round, so it is written for speed. Lists of ten are by a card's value, from the ace at 0.
    """

    def __init__(self, rules: Rules, seats: int) -> None:
        self._full_play, self._hit_or_stand = _estimates(rules)
        self._simple_rounds = 0  # since the bot last did more than hit or stand
        self._effects = value_effects(without_limits_or_shuffle(rules))
        self._peeks = rules.peek
        self._full_shoe = full_shoe(rules.decks)
        self._left_at_cut = 52 * rules.decks * (1 - rules.penetration)
        self._cards_a_round = _MEAN_CARDS_IN_A_HAND * (seats + 1)
        self._most_cards_a_round = _cards_holding(self._full_shoe, _MOST_PIPS * (seats * rules.max_hands + 1))
        self.shuffle()

    def shuffle(self) -> None:
        self._unseen = [float(count) for count in self._full_shoe]  # floats multiply with floats more quickly
        self._size = sum(self._full_shoe)
        self._edge = _weighted_sum(self._effects, self._unseen) / self._size

    def of_round(self, view: View, cards: Sequence[Card], splits: Splits, rounds_left: int) -> tuple[float, float]:
        """In first bets: the luck within the round that has just ended, and in what it did to the rest of the shoe.

        ``cards`` are the round's in the order dealt.
        """
        size, edge = self._size, self._edge
        self._luck = 0.0
        try:
            self._follow(view, cards, splits)
        except _ShoeMayRunOut:
            return self._luck, 0.0  # a shuffle follows
        rounds_to_come = (size - self._left_at_cut) / self._cards_a_round - 0.5
        if rounds_to_come > rounds_left:
            rounds_to_come = rounds_left
        if rounds_to_come <= 0:
            return self._luck, 0.0
        self._edge = _weighted_sum(self._effects, self._unseen) / self._size
        return self._luck, (self._edge - edge) * rounds_to_come if size > self._most_cards_a_round else 0.0

    def _follow(self, view: View, cards: Sequence[Card], splits: Splits) -> None:
        hands, dealer = view.bare_hands, view.dealer
        if hands[0][_SEAT]:  # the first seat sat out
            self._skip(cards)
            return
        seats = len(hands) - len(splits)
        unseen, size = self._unseen, self._size
        if size < 2 * seats + 2:
            raise _ShoeMayRunOut
        worths = self._full_play if self._simple_rounds < _SIMPLE_AFTER else self._hit_or_stand

        # Nobody chooses anything during the deal, so its cards may be taken in any order.
        upcard, first, second = VALUE[dealer[0].rank], VALUE[cards[0].rank], VALUE[cards[seats + 1].rank]
        up, one, two = upcard - 1, first - 1, second - 1
        by_upcard, by_first, by_second = worths.opening[upcard][first]
        luck = by_upcard[up] - _weighted_sum(by_upcard, unseen) / size
        unseen[up] -= 1.0
        luck += by_first[one] - _weighted_sum(by_first, unseen) / (size - 1)
        unseen[one] -= 1.0
        luck += by_second[two] - _weighted_sum(by_second, unseen) / (size - 2)
        unseen[two] -= 1.0
        self._luck, self._size = luck, size - 3
        if seats > 1:
            self._skip([*cards[1:seats], *cards[seats + 2 : 2 * seats + 1]])

        insured = view.insurances[0].stake_cents > 0
        ruled_out = 0  # the value that the peek did not find
        if upcard in NATURAL_CARD and self._peeks:
            ruled_out = NATURAL_CARD[upcard]
            if_played, if_natural = worths.two_cards(upcard, first, second)
            swing = if_natural - if_played + (_INSURANCE_SWING if insured else 0.0)
            found = VALUE[dealer[1].rank] == ruled_out
            self._luck += (found - unseen[ruled_out - 1] / self._size) * swing
            if found:
                self._skip(dealer[1:])
                return

        mine = hands if seats == 1 else [hand for hand in hands if hand[_SEAT] == 0]
        held, _, _, _, _, from_split, doubled, outcome, _ = mine[0]
        self._simple_rounds = 0 if from_split or doubled or outcome is _SURRENDER else self._simple_rounds + 1
        index = 2 * seats + 2
        if from_split or len(held) > 2:
            index = self._players_draws(worths, upcard, ruled_out, mine, cards, index, splits)
        if seats > 1:
            self._skip(cards[index : len(cards) - len(dealer) + 2])
        if insured and not self._peeks and self._size > 1:
            self._luck += ((VALUE[dealer[1].rank] == 10) - unseen[9] / self._size) * _INSURANCE_SWING
        self._dealers_draws(worths, ruled_out, mine, dealer)

    def _players_draws(
        self,
        worths: _Estimates,
        upcard: int,
        ruled_out: int,
        mine: Sequence[BareHand],
        cards: Sequence[Card],
        index: int,
        splits: Splits,
    ) -> int:
        """Follow the seat's draws from this index among the round's cards, and return the index after them."""
        for held, _, _, _, _, from_split, doubled, _, _ in mine:
            first = VALUE[held[0].rank]
            while from_split:  # its second card, and another each time that it is split again
                self._weigh_draw(VALUE[cards[index].rank], worths.after_split(upcard, first), ruled_out)
                index += 1
                from_split = (0, index) in splits
            total, soft = _ONE_CARD[first]
            total, soft = AFTER[soft][total][held[1].rank]
            size = 2
            for card in held[2:]:
                rank = card.rank
                worth = worths.double(upcard, total, soft) if doubled else worths.hit(upcard, total, soft, size)
                self._weigh_draw(VALUE[rank], worth, ruled_out)
                total, soft = AFTER[soft][total][rank]
                size += 1
            index += size - 2
        return index

    def _weigh_draw(self, value: int, worth: Sequence[float], ruled_out: int) -> None:
        """A card drawn while the hole card is face down."""
        unseen, size = self._unseen, self._size
        if size < 2:
            raise _ShoeMayRunOut
        total = _weighted_sum(worth, unseen)
        if ruled_out:  # none of these is in the hole, so each is a little more likely to be drawn
            count, its_worth = unseen[ruled_out - 1], worth[ruled_out - 1]
            chance = count / (size - 1)
            mean = chance * its_worth + (1.0 - chance) * (total - count * its_worth) / (size - count)
        else:
            mean = total / size
        self._luck += worth[value - 1] - mean
        unseen[value - 1] -= 1.0
        self._size = size - 1

    def _dealers_draws(
        self, worths: _Estimates, ruled_out: int, mine: Sequence[BareHand], dealer: Sequence[Card]
    ) -> None:
        """The hole card, and those that he draws after it."""
        standing = []  # each hand that waits for the dealer: its total, and how many bets are on it
        for held, total, _, _, _, from_split, doubled, outcome, _ in mine:
            if outcome not in _SETTLED_BEFORE_THE_DEALER:
                if total == 21 and len(held) == 2 and not from_split:
                    total = NATURAL
                elif total < 15:  # these all fare alike
                    total = 15
                standing.append((total, 2.0 if doubled else 1.0))
        unseen, dealer_draw = self._unseen, worths.dealer_draw
        if not standing:
            self._skip(dealer[1:])
            return
        total, soft = _ONE_CARD[dealer[0].rank]
        dealers_cards = 1
        for card in dealer[1:]:
            size, value = self._size, VALUE[card.rank]
            if size < 2:
                raise _ShoeMayRunOut
            for players_total, bets in standing:
                worth = dealer_draw(players_total, total, soft, dealers_cards)
                if ruled_out:
                    count = unseen[ruled_out - 1]
                    mean = (_weighted_sum(worth, unseen) - count * worth[ruled_out - 1]) / (size - count)
                else:
                    mean = _weighted_sum(worth, unseen) / size
                self._luck += bets * (worth[value - 1] - mean)
            ruled_out = 0  # the peek says nothing of the cards after the hole card
            unseen[value - 1] -= 1.0
            self._size = size - 1
            total, soft = AFTER[soft][total][value]
            dealers_cards += 1

    def _skip(self, cards: Sequence[Card]) -> None:
        """Cards whose luck is not weighed."""
        if self._size <= len(cards):
            raise _ShoeMayRunOut
        for card in cards:
            self._unseen[VALUE[card.rank] - 1] -= 1.0
        self._size -= len(cards)


def _weighted_sum(worth: Sequence[float], unseen: Sequence[float]) -> float:
    """Written out, it takes half the time of ``sum(map(mul, worth, unseen))``."""
    w1, w2, w3, w4, w5, w6, w7, w8, w9, w10 = worth
    n1, n2, n3, n4, n5, n6, n7, n8, n9, n10 = unseen
    return w1 * n1 + w2 * n2 + w3 * n3 + w4 * n4 + w5 * n5 + w6 * n6 + w7 * n7 + w8 * n8 + w9 * n9 + w10 * n10


@lru_cache(maxsize=8)
def _estimates(rules: Rules) -> tuple[_Estimates, _Estimates]:
    """What a round is worth to a bot that uses every move, and to one that only hits and stands."""
    rules = without_limits_or_shuffle(rules)
    return _Estimates(rules), _Estimates(replace(rules, double="none", max_hands=1, surrender=False))


def _cards_holding(counts: Sequence[int], pips: int) -> int:
    """How many cards are sure to hold so many pips, even if they are the lowest."""
    cards = 0
    for value, count in enumerate(counts, 1):
        taken = max(min(count, ceil(pips / value)), 0)
        cards, pips = cards + taken, pips - taken * value
    return cards + 1
