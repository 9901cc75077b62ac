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
_PLACE = tuple(value - 1 for value in VALUE)  # by rank, a card's place in a list of ten, which runs from aces to tens
_NOTHING = -1  # in place of a card that the peek has ruled out

Splits = Sequence[tuple[int, int]]  # for each, the seat and how many of the round's cards had come
PlayedRound = tuple[int, View, tuple[Sequence[Card], Splits]]  # the bet, the last view, and ``Table.last_round``


class _Estimates(Endless):
    """The worths of an endless shoe, with those that every round needs laid out to be looked up without a call."""

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        values = range(1, 11)
        # By the places of the upcard and the first card: the worth after each upcard, first card and second card.
        self.opening = [
            [(self.upcard(), self.first_card(up), self.second_card(up, first)) for first in values] for up in values
        ]


class Luck:
    """The first seat's luck, followed through one shoe after another.

    It runs once a round, so it is written for speed, and counts cards in floats. The last card of a shoe, and any
    after it, are not weighed, as they may come from the discards.
    """

    def __init__(self, rules: Rules, seats: int) -> None:
        self._full_play, self._hit_or_stand = _estimates(rules)
        self._simple_rounds = 0  # since the bot last did more than hit or stand
        self._effects = value_effects(without_limits_or_shuffle(rules))
        # By the upcard's place, that of the hole card which the peek looks for.
        self._peeked = [_NOTHING] * 10
        for upcard, hole_card in NATURAL_CARD.items() if rules.peek else ():
            self._peeked[_PLACE[upcard]] = _PLACE[hole_card]
        self._peeks, self._full_shoe = rules.peek, full_shoe(rules.decks)
        self._left_at_cut = 52 * rules.decks * (1 - rules.penetration)
        self._cards_a_round = _MEAN_CARDS_IN_A_HAND * (seats + 1)
        self._unseen: list[float] = []  # aces to tens, in the shoe that is being weighed
        self._size = 0.0
        self._most_cards_a_round = float(_cards_holding(self._full_shoe, _MOST_PIPS * (seats * rules.max_hands + 1)))

    def of_shoe(self, rounds: Sequence[PlayedRound], rounds_left: int) -> tuple[list[float], list[float]]:
        """For each round since a shuffle: the luck within it, and in what it did to the rest of the shoe, in cents.

        ``rounds_left`` is the most that could have been played, from the first of these. Doing a shoe's rounds together
        is far quicker than doing each as it ends, because the processor stays with one short loop at a time.
        """
        self._unseen = unseen = [float(count) for count in self._full_shoe]
        self._size = sum(unseen)
        edge = _weighted_sum(self._effects, unseen) / self._size
        within, later = [], []
        for bet, view, (cards, splits) in rounds:
            size, bet_cents, rounds_left = self._size, 100.0 * bet, rounds_left - 1
            within.append(bet_cents * self._within_round(view, cards, splits))
            rounds_to_come = (size - self._left_at_cut) / self._cards_a_round - 0.5
            if rounds_to_come > rounds_left:
                rounds_to_come = rounds_left
            if rounds_to_come > 0.0 and size > self._most_cards_a_round:
                edge_before, edge = edge, _weighted_sum(self._effects, unseen) / self._size
                later.append(bet_cents * (edge - edge_before) * rounds_to_come)
            else:
                later.append(0.0)
        return within, later

    def _within_round(self, view: View, cards: Sequence[Card], splits: Splits) -> float:
        mine, dealer, unseen, size = view.bare_hands, view.dealer, self._unseen, self._size
        seats = len(mine) - len(splits)
        dealt = 2 * seats + 2
        if mine[0][_SEAT] or size < dealt:  # the first seat sat out, or the shoe ran out
            self._skip(cards)
            return 0.0
        worths = self._full_play if self._simple_rounds < _SIMPLE_AFTER else self._hit_or_stand

        # Nobody chooses anything during the deal, so its cards may be taken in any order.
        up, one, two = _PLACE[dealer[0].rank], _PLACE[cards[0].rank], _PLACE[cards[seats + 1].rank]
        by_upcard, by_first, by_second = worths.opening[up][one]
        luck = by_upcard[up] - _weighted_sum(by_upcard, unseen) / size
        unseen[up] -= 1.0
        luck += by_first[one] - _weighted_sum(by_first, unseen) / (size - 1.0)
        unseen[one] -= 1.0
        luck += by_second[two] - _weighted_sum(by_second, unseen) / (size - 2.0)
        unseen[two] -= 1.0
        self._size = size - 3.0
        if seats > 1:
            self._skip([*cards[1:seats], *cards[seats + 2 : dealt - 1]])
            mine = tuple([hand for hand in mine if hand[_SEAT] == 0])

        ruled_out, insured = self._peeked[up], up == 0 and view.insurances[0].stake_cents > 0
        if ruled_out != _NOTHING:
            if_played, if_natural = worths.two_cards(up + 1, one + 1, two + 1)
            swing = if_natural - if_played + (_INSURANCE_SWING if insured else 0.0)
            chance = unseen[ruled_out] / self._size
            if _PLACE[dealer[1].rank] == ruled_out:
                self._skip(dealer[1:])
                return luck + (1.0 - chance) * swing
            luck -= chance * swing

        held, _, _, _, _, from_split, doubled, outcome, _ = mine[0]
        self._simple_rounds = 0 if from_split or doubled or outcome is _SURRENDER else self._simple_rounds + 1
        if from_split or len(held) > 2:
            its_luck, dealt = self._players_draws(worths, up + 1, ruled_out, mine, cards, dealt, splits)
            luck += its_luck
        if seats > 1:
            self._skip(cards[dealt : len(cards) - len(dealer) + 2])
        if insured and not self._peeks and self._size > 1.0:
            luck += ((VALUE[dealer[1].rank] == 10) - unseen[9] / self._size) * _INSURANCE_SWING
        return luck + self._dealers_draws(worths, ruled_out, mine, dealer)

    def _players_draws(
        self,
        worths: _Estimates,
        upcard: int,
        ruled_out: int,
        mine: Sequence[BareHand],
        cards: Sequence[Card],
        index: int,
        splits: Splits,
    ) -> tuple[float, int]:
        """The luck in the seat's draws, which begin at this index among the round's cards; and the index after them."""
        luck = 0.0
        for held, _, _, _, _, from_split, doubled, _, _ in mine:
            first = held[0].rank
            while from_split:  # its second card, and another each time that it is split again
                luck += self._weigh_draw(cards[index].rank, worths.after_split(upcard, VALUE[first]), ruled_out)
                index += 1
                from_split = (0, index) in splits
            total, soft = _ONE_CARD[first]
            rank, size = held[1].rank, 2
            for card in held[2:]:
                total, soft = AFTER[soft][total][rank]
                worth = worths.double(upcard, total, soft) if doubled else worths.hit(upcard, total, soft, size)
                rank = card.rank
                luck += self._weigh_draw(rank, worth, ruled_out)
                size += 1
            index += size - 2
        return luck, index

    def _weigh_draw(self, rank: int, worth: Sequence[float], ruled_out: int) -> float:
        """The luck in a card that is drawn while the hole card is face down."""
        unseen, size, place = self._unseen, self._size, _PLACE[rank]
        if size < 2.0:
            return 0.0
        total = _weighted_sum(worth, unseen)
        if ruled_out == _NOTHING:
            mean = total / size
        else:  # none of these is in the hole, so each is a little more likely to be drawn
            count, its_worth = unseen[ruled_out], worth[ruled_out]
            chance = count / (size - 1.0)
            mean = chance * its_worth + (1.0 - chance) * (total - count * its_worth) / (size - count)
        unseen[place] -= 1.0
        self._size = size - 1.0
        return worth[place] - mean

    def _dealers_draws(
        self, worths: _Estimates, ruled_out: int, mine: Sequence[BareHand], dealer: Sequence[Card]
    ) -> float:
        """The luck in the hole card, and in those that he draws after it."""
        standing = []  # each hand that waits for the dealer: its total, and how many bets are on it
        for held, total, _, _, _, from_split, doubled, outcome, _ in mine:
            if outcome not in _SETTLED_BEFORE_THE_DEALER:
                if total == 21 and len(held) == 2 and not from_split:
                    total = NATURAL
                elif total < 15:  # these all fare alike
                    total = 15
                standing.append((total, 2.0 if doubled else 1.0))
        unseen, size, dealer_draw = self._unseen, self._size, worths.dealer_draw
        total, soft = _ONE_CARD[dealer[0].rank]
        luck, dealers_cards = 0.0, 1
        for card in dealer[1:]:
            if size < 2.0:
                break
            place = _PLACE[card.rank]
            for players_total, bets in standing:
                worth = dealer_draw(players_total, total, soft, dealers_cards)
                if ruled_out == _NOTHING:
                    mean = _weighted_sum(worth, unseen) / size
                else:
                    count = unseen[ruled_out]
                    mean = (_weighted_sum(worth, unseen) - count * worth[ruled_out]) / (size - count)
                luck += bets * (worth[place] - mean)
            ruled_out = _NOTHING  # the peek says nothing of the cards after the hole card
            unseen[place] -= 1.0
            size -= 1.0
            total, soft = AFTER[soft][total][card.rank]
            dealers_cards += 1
        self._size = size
        return luck

    def _skip(self, cards: Sequence[Card]) -> None:
        """Cards whose luck is not weighed."""
        for card in cards:
            self._unseen[_PLACE[card.rank]] -= 1.0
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
