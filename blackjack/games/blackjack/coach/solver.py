"""The value of a player's hand against one upcard, by following every card that can come.

Values are in units of the bet. Where the dealer peeks, a round that his natural would have ended counts as 0, and
the caller divides by ``alive``. That one division conditions the player's draws on the peek as well as the dealer's.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache

from blackjack.games.blackjack.coach.dealer import VALUES, Dealer, Start, Worth
from blackjack.games.blackjack.engine import rules as law
from blackjack.games.blackjack.engine.hand import AFTER, Action, Hand, Outcome
from blackjack.games.blackjack.engine.rules import DEALER_NATURAL, Rules
from blackjack.games.blackjack.engine.view import TALLY, full_shoe, tally, untally

RESULTS = range(DEALER_NATURAL + 1)
FRESH_DECK = full_shoe(1)
_LOSES_TO_ALL = 15  # no dealer stands on less than 16, so all totals up to this one stand alike

# The cards to come: a tally of those unseen (the hole card is one), how many they are, and a tally of the
# reserve that play goes on with if the shoe runs dry.
Cards = tuple[int, int, int]


def cards_of(unseen: tuple[int, ...], reserve: tuple[int, ...] = FRESH_DECK) -> Cards:
    return tally(unseen), sum(unseen), tally(reserve)


def pips(counts: tuple[int, ...]) -> int:
    return sum(value * count for value, count in enumerate(counts, 1))


def draws(cards: Cards) -> Iterator[tuple[int, float, Cards]]:
    """Each value that the player can draw next, its chance, and the cards left after it."""
    pool, size, reserve = cards
    if size > 1:
        for value, count in enumerate(pool.to_bytes(10, "little"), 1):
            if count:
                yield value, count / size, (pool - TALLY[value], size - 1, reserve)
    else:  # all that is unseen is the hole card
        counts = untally(reserve)
        for value, count in enumerate(counts, 1):
            if count:
                yield value, count / sum(counts), (pool, size, reserve - TALLY[value])


class Solver:
    """It remembers every hand that it has valued, so let it go when the cards have moved on."""

    def __init__(self, rules: Rules, upcard: int) -> None:
        self.rules = rules
        self._start = Start(0, False, 0).plus(upcard)
        self._dealers: dict[Start, Dealer] = {}
        self._natural_card = {1: 10, 10: 1}.get(upcard, 0)
        self._peeks = rules.peek and self._natural_card > 0
        self._stood: dict[tuple[Cards, int], float] = {}
        self._played: dict[tuple[Cards, int, bool, int], float] = {}
        self._charlie = self.pays(Outcome.CHARLIE)
        self._worths = [tuple(self._worth(total, result) for result in RESULTS) for total in range(22)]

    def pays(self, outcome: Outcome) -> float:
        return law.payout(self.rules, outcome, 100) / 100

    def _worth(self, total: int, result: int) -> int:
        if result == DEALER_NATURAL and self._peeks:
            return 0
        return law.payout(self.rules, law.showdown(self.rules, total, False, result), 1)

    def dealer_natural(self, cards: Cards) -> float:
        """The chance that the hole card makes a natural."""
        return (cards[0] >> 8 * self._natural_card - 8 & 255) / cards[1] if self._natural_card else 0.0

    def alive(self, cards: Cards) -> float:
        """The chance that the peek lets the round go on."""
        return 1 - self.dealer_natural(cards) if self._peeks else 1.0

    def dealer_chance(self, cards: Cards, result: int) -> float:
        """The chance of one ``dealer_result`` if the player stands now, before any peek."""
        return self._expect(cards, self._start, tuple(int(each == result) for each in RESULTS))

    def _expect(self, cards: Cards, start: Start, worth: Worth) -> float:
        pool, size, reserve = cards
        if not size:
            return self._expect((reserve, sum(untally(reserve)), 0), start, worth)
        if size >= 17 or pips(untally(pool)) >= 17:  # no dealer can draw more than that
            if start not in self._dealers:
                self._dealers[start] = Dealer(self.rules, start)
            return self._dealers[start].expect(pool, size, worth)
        mean = 0.0
        for value, count in zip(VALUES, untally(pool), strict=True):
            if count:
                after = start.plus(value)
                if law.dealer_draws(self.rules, *after):
                    mean += count / size * self._expect((pool - TALLY[value], size - 1, reserve), after, worth)
                else:
                    mean += count / size * worth[law.dealer_result(self.rules, after.total, after.cards)]
        return mean

    def stand(self, cards: Cards, total: int) -> float:
        if total > 21:
            return -self.alive(cards)
        total = max(total, _LOSES_TO_ALL)
        value = self._stood.get((cards, total))
        if value is None:
            value = self._stood[cards, total] = self._expect(cards, self._start, self._worths[total])
        return value

    def natural(self, cards: Cards) -> float:
        tied = self.pays(law.showdown(self.rules, 21, True, DEALER_NATURAL))
        chance = self.dealer_natural(cards)
        return (1 - chance) * self.pays(Outcome.BLACKJACK) + (0 if self._peeks else chance * tied)

    def hit(self, cards: Cards, total: int, soft: bool, held: int) -> float:
        """Take a card, then hit or stand as is best. The hand holds ``held`` cards now."""
        after, mean, unbust = AFTER[soft][total], 0.0, 0.0
        for value, chance, rest in draws(cards):
            total, soft = after[value]
            if total > 21:  # and so would every higher card
                return mean - (self.alive(cards) - unbust)
            mean += chance * self._play(rest, total, soft, held + 1)
            unbust += chance * self.alive(rest) if self._peeks else chance
        return mean

    def double(self, cards: Cards, total: int, soft: bool) -> float:
        after = AFTER[soft][total]
        return 2 * sum(chance * self.stand(rest, after[value][0]) for value, chance, rest in draws(cards))

    def _play(self, cards: Cards, total: int, soft: bool, held: int) -> float:
        """The better of hitting and standing."""
        key = (cards, total, soft, held)
        value = self._played.get(key)
        if value is None:
            if law.is_charlie(self.rules, held):
                value = self._charlie * self.alive(cards)
            elif (total <= 11 or (soft and total < 16)) and cards[1] > 40:
                # A card cannot hurt this hand, and on average it changes nothing for the dealer.
                value = self.hit(cards, total, soft, held)
            else:
                value = self.stand(cards, total)
                if law.may_hit(self.rules, total, soft) and (soft or value < self._best_hit(cards, total)):
                    value = max(value, self.hit(cards, total, soft, held))
            self._played[key] = value
        return value

    def _best_hit(self, cards: Cards, total: int) -> float:
        """No less than hitting a hard total can be worth: as if every card that did not bust it were to win."""
        pool, size, _ = cards
        if size <= 1:
            return 1.0
        safe = sum(pool.to_bytes(10, "little")[: 21 - total])
        return self.alive(cards) * (2 * safe / (size - 1) - 1)  # the hole card may be any of the others

    def split(self, cards: Cards, card: int, most_hands: int, doubles: bool) -> float:
        """Both hands together.

        With two hands at most it is twice one hand's value, which is exact for play that does not look at the other
        hand. With more, the chances of each run of resplits are exact, but every hand is valued as if only the first
        two of its rank were gone.
        """
        rules, first = self.rules, AFTER[False][0][card]
        paired = unpaired = unpaired_chance = 0.0
        for value, chance, rest in draws(cards):
            total, soft = AFTER[first[1]][first[0]][value]
            plays = law.plays_after_split(rules, card, value)
            worth = self._play(rest, total, soft, 2) if Action.HIT in plays else self.stand(rest, total)
            if doubles and Action.DOUBLE in plays:
                worth = max(worth, self.double(rest, total, soft))
            if value == card:
                paired = worth
            else:
                unpaired += chance * worth
                unpaired_chance += chance
        if (
            most_hands == 2
            or Action.SPLIT not in law.plays_after_split(rules, card, card)
            or cards[1] <= 2 * most_hands
        ):
            return 2 * (unpaired + (1 - unpaired_chance) * paired)
        unpaired /= unpaired_chance or 1

        @cache
        def rest_of(waiting: int, hands: int, twins: int, size: int) -> float:
            """The value of the hands that wait for their second card."""
            if not waiting:
                return 0.0
            value = (1 - twins / size) * (unpaired + rest_of(waiting - 1, hands, twins, size - 1))
            if twins:
                best = paired + rest_of(waiting - 1, hands, twins - 1, size - 1)
                if hands < most_hands:
                    best = max(best, rest_of(waiting + 1, hands + 1, twins - 1, size - 1))
                value += twins / size * best
            return value

        return rest_of(2, 2, untally(cards[0])[card - 1], cards[1])

    def move(self, action: Action, cards: Cards, hand: Hand, most_hands: int, doubles: bool = True) -> float:
        """The value of any play. A split may go on to ``most_hands``, and be doubled if the bank has ``doubles``."""
        if action is Action.HIT:
            return self.hit(cards, hand.total, hand.soft, len(hand.cards))
        if action is Action.DOUBLE:
            return self.double(cards, hand.total, hand.soft)
        if action is Action.SPLIT:
            return self.split(cards, 1 if hand.soft else hand.total // 2, most_hands, doubles)
        if action is Action.SURRENDER:
            return self.pays(Outcome.SURRENDER) * self.alive(cards)
        return self.natural(cards) if hand.natural else self.stand(cards, hand.total)
