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
from operator import mul
from typing import Final

from blackjack.cards import Card
from blackjack.games.blackjack.coach.endless_shoe import NATURAL, NATURAL_CARD, endless, value_effects
from blackjack.games.blackjack.engine.hand import AFTER, VALUE, BareHand, Outcome
from blackjack.games.blackjack.engine.rules import INSURANCE_PAYS, Rules, of_play
from blackjack.games.blackjack.engine.view import View, full_shoe

_SEAT: Final = 4  # its place in a bare hand
_CARDS_A_HAND = 2.7
_PLAIN_AFTER = 50  # rounds of only hitting and standing, after which a bot is taken to do nothing else
_MOST_PIPS = 30  # that one hand can take from the shoe
_SETTLED_FIRST = (Outcome.BUST, Outcome.SURRENDER, Outcome.CHARLIE)  # before the dealer plays
_FIRST = AFTER[False][0]

Splits = Sequence[tuple[int, int]]  # for each, the seat and how many of the round's cards had come


class _Dry(Exception):
    """The shoe may run out, and then the odds of a card are not those of the unseen."""


class Luck:
    """Follows one shoe after another, for the first seat. It runs once a round, so it is written for speed."""

    def __init__(self, rules: Rules, seats: int) -> None:
        self._bold = endless(of_play(rules))
        self._plain = endless(replace(of_play(rules), double="none", max_hands=1, surrender=False))
        self._plain_rounds = 0  # since the bot last did more than hit or stand
        self._richness = value_effects(of_play(rules))
        self._peeks = rules.peek
        self._full = full_shoe(rules.decks)
        self._last_card = 52 * rules.decks * (1 - rules.penetration)  # how many are left at the shuffle
        self._cards_a_round = _CARDS_A_HAND * (seats + 1)
        self._ample = _cards_worth(self._full, _MOST_PIPS * (seats * rules.max_hands + 1))
        self.shuffle()

    def shuffle(self) -> None:
        self._unseen = list(self._full)
        self._size = sum(self._full)
        self._edge = sum(map(mul, self._richness, self._unseen)) / self._size
        self._ruled_out = 0  # the value that the peek did not find

    def of_round(self, view: View, cards: Sequence[Card], splits: Splits, rounds_left: int) -> tuple[float, float]:
        """In first bets: the luck within the round that has just ended, and in what it did to the rest of the shoe.

        ``cards`` are the round's in the order dealt.
        """
        size, edge = self._size, self._edge
        self._luck = 0.0
        self._values = self._bold if self._plain_rounds < _PLAIN_AFTER else self._plain
        try:
            self._follow(view, cards, splits)
        except _Dry:
            return self._luck, 0.0  # a shuffle follows
        to_come = min((size - self._last_card) / self._cards_a_round - 0.5, rounds_left)
        if to_come <= 0:
            return self._luck, 0.0
        self._edge = sum(map(mul, self._richness, self._unseen)) / self._size
        return self._luck, (self._edge - edge) * to_come if size > self._ample else 0.0

    def _show(self, value: int, worth: Sequence[float]) -> None:
        """A card that is not the hole card."""
        unseen, size, barred = self._unseen, self._size, self._ruled_out
        if size < 2:
            raise _Dry
        total = sum(map(mul, worth, unseen))
        if barred:  # none of these is in the hole, so each is a little more likely to be drawn
            count, own = unseen[barred - 1], worth[barred - 1]
            chance = count / (size - 1)
            mean = chance * own + (1 - chance) * (total - count * own) / (size - count)
        else:
            mean = total / size
        self._luck += worth[value - 1] - mean
        unseen[value - 1] -= 1
        self._size = size - 1

    def _pass(self, cards: Sequence[Card]) -> None:
        """Cards that are not weighed."""
        if self._size <= len(cards):
            raise _Dry
        for card in cards:
            self._unseen[VALUE[card.rank] - 1] -= 1
        self._size -= len(cards)

    def _follow(self, view: View, cards: Sequence[Card], splits: Splits) -> None:
        values, hands, dealer = self._values, view.bare_hands, view.dealer
        seats = len(hands) - len(splits)
        if hands[0][_SEAT]:  # the first seat sat out
            self._pass(cards)
            return
        if self._size < 2 * seats + 2:
            raise _Dry
        # Nobody chooses anything during the deal, so its cards may be taken in any order.
        upcard, one, other = VALUE[dealer[0].rank], VALUE[cards[0].rank], VALUE[cards[seats + 1].rank]
        self._ruled_out = 0
        self._show(upcard, values.upcard())
        self._show(one, values.first_card(upcard))
        self._show(other, values.second_card(upcard, one))
        if seats > 1:
            self._pass([*cards[1:seats], *cards[seats + 2 : 2 * seats + 1]])
        insured = view.insurances[0].stake_cents > 0
        if self._peeks and upcard in NATURAL_CARD and self._peek(upcard, one, other, insured, VALUE[dealer[1].rank]):
            self._pass(dealer[1:])
            return
        mine = hands if seats == 1 else [hand for hand in hands if hand[_SEAT] == 0]
        _, _, _, _, _, from_split, doubled, outcome, _ = mine[0]
        self._plain_rounds = 0 if from_split or doubled or outcome is Outcome.SURRENDER else self._plain_rounds + 1
        place = self._play(upcard, mine, cards, 2 * seats + 2, splits)
        if seats > 1:
            self._pass(cards[place : len(cards) - len(dealer) + 2])
        self._dealers_turn(mine, dealer, insured and not self._peeks)

    def _peek(self, upcard: int, one: int, other: int, insured: bool, hole: int) -> bool:
        going_on, ended = self._values.two_cards(upcard, one, other)
        wanted, swing = NATURAL_CARD[upcard], ended - going_on + ((INSURANCE_PAYS + 1) / 2 if insured else 0)
        self._luck += ((hole == wanted) - self._unseen[wanted - 1] / self._size) * swing
        self._ruled_out = wanted
        return hole == wanted

    def _play(self, upcard: int, mine: Sequence[BareHand], cards: Sequence[Card], place: int, splits: Splits) -> int:
        """Follow the seat's draws from this place among the round's cards, and return the place after them."""
        values = self._values
        for held, _, _, _, _, from_split, doubled, _, _ in mine:
            first = VALUE[held[0].rank]
            while from_split:  # its second card, and another each time that it is split again
                self._show(VALUE[cards[place].rank], values.after_split(upcard, first))
                place += 1
                from_split = (0, place) in splits
            if len(held) > 2:
                total, soft = _FIRST[first]
                total, soft = AFTER[soft][total][held[1].rank]
                for size, card in enumerate(held[2:], 2):
                    worth = values.double(upcard, total, soft) if doubled else values.hit(upcard, total, soft, size)
                    self._show(VALUE[card.rank], worth)
                    total, soft = AFTER[soft][total][card.rank]
                place += len(held) - 2
        return place

    def _dealers_turn(self, mine: Sequence[BareHand], dealer: Sequence[Card], insured: bool) -> None:
        draw = self._values.dealer_draw
        standing = [
            (NATURAL if total == 21 and len(held) == 2 and not from_split else max(total, 15), 2 if doubled else 1)
            for held, total, _, _, _, from_split, doubled, outcome, _ in mine
            if outcome not in _SETTLED_FIRST
        ]
        if insured and self._size > 1:
            self._luck += ((VALUE[dealer[1].rank] == 10) - self._unseen[9] / self._size) * (INSURANCE_PAYS + 1) / 2
        if not standing:
            self._pass(dealer[1:])
            return
        unseen, barred = self._unseen, self._ruled_out
        total, soft = _FIRST[dealer[0].rank]
        for size, card in enumerate(dealer[1:], 1):
            if self._size < 2:
                raise _Dry
            value, left_out = VALUE[card.rank], unseen[barred - 1] if barred else 0  # of those that the hole may be
            for end, bets in standing:
                worth = draw(end, total, soft, size)
                mean = (sum(map(mul, worth, unseen)) - left_out * worth[barred - 1]) / (self._size - left_out)
                self._luck += bets * (worth[value - 1] - mean)
            barred = 0
            unseen[value - 1] -= 1
            self._size -= 1
            total, soft = AFTER[soft][total][value]


def _cards_worth(counts: Sequence[int], pips: int) -> int:
    """How many cards are sure to hold so many pips, even if they are the lowest."""
    cards = 0
    for value, count in enumerate(counts, 1):
        taken = max(min(count, -(-pips // value)), 0)
        cards, pips = cards + taken, pips - taken * value
    return cards + 1
