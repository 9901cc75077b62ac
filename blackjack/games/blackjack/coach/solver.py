"""The value of a player's hand against one upcard, by following every card that can come.

Values are in units of the bet. Where the dealer peeks, a round that his natural would have ended counts as 0, and
the caller divides by ``alive``. That one division conditions the player's draws on the peek as well as the dealer's.
"""

from __future__ import annotations

from functools import cache, lru_cache

from blackjack.games.blackjack.coach.dealer import VALUES, Dealer, Start, Worth
from blackjack.games.blackjack.engine import rules as law
from blackjack.games.blackjack.engine.hand import AFTER, Action, Hand, Outcome
from blackjack.games.blackjack.engine.rules import DEALER_BUST, DEALER_NATURAL, Rules
from blackjack.games.blackjack.engine.view import TALLY, full_shoe, tally, untally

RESULTS = range(DEALER_NATURAL + 1)
FRESH_DECK = full_shoe(1)
_LOSES_TO_ALL = 15  # no dealer stands on less than 16, so all totals up to this one stand alike
_LASTS = 17  # no dealer can draw more pips than this, let alone cards
_STIFFS, _STIFFS_SHOE = (14, 15, 16), 100  # with a lower total or fewer cards, a bound seldom settles whether to hit

# The cards to come: a tally of those unseen (the hole card is one), how many they are, and a tally of the
# reserve that play goes on with if the shoe runs dry.
Cards = tuple[int, int, int]


def cards_of(unseen: tuple[int, ...], reserve: tuple[int, ...] = FRESH_DECK) -> Cards:
    return tally(unseen), sum(unseen), tally(reserve)


def pips(counts: tuple[int, ...]) -> int:
    return sum(value * count for value, count in enumerate(counts, 1))


def draws(cards: Cards, highest: int = 10) -> list[tuple[int, float, Cards]]:
    """Each value that the player can draw next, up to the ``highest``, its chance, and the cards left after it."""
    pool, size, reserve = cards
    if size > 1:
        return [
            (value, count / size, (pool - TALLY[value], size - 1, reserve))
            for value, count in enumerate(pool.to_bytes(10, "little")[:highest], 1)
            if count
        ]
    counts = untally(reserve)  # all that is unseen is the hole card
    return [
        (value, count / sum(counts), (pool, size, reserve - TALLY[value]))
        for value, count in enumerate(counts[:highest], 1)
        if count
    ]


@lru_cache(maxsize=40)
def _worths(rules: Rules, peeks: bool) -> dict[int, Worth]:
    """The worth of standing on each total."""

    def worth(total: int, result: int) -> int:
        if result == DEALER_NATURAL and peeks:
            return 0
        if result < rules.dealer_stands:  # he never ends so; this gives totals that stand alike one worth
            return 1
        return law.payout(rules, law.showdown(rules, total, False, result), 1)

    return {total: tuple(worth(total, result) for result in RESULTS) for total in range(_LOSES_TO_ALL, 22)}


class Solver:
    """It remembers every hand that it has valued, so let it go when the cards have moved on."""

    def __init__(self, rules: Rules, upcard: int) -> None:
        self.rules = rules
        self._start = Start(0, False, 0).plus(upcard)
        self._dealers: dict[Start, Dealer] = {}
        self._natural_card = {1: 10, 10: 1}.get(upcard, 0)
        self._natural_shift = 8 * (self._natural_card - 1)  # where a tally counts that card
        self._peeks = rules.peek and self._natural_card > 0
        self._stood: dict[tuple[Cards, int], float] = {}
        self._played: dict[tuple[Cards, int, bool, int], float] = {}
        self._bounds_stiffs = 2 <= upcard <= 6 and rules.charlie == "off"  # against the rest, a stiff mostly hits
        self._charlie = self.pays(Outcome.CHARLIE)
        self._worths = _worths(rules, self._peeks)
        self._distinct = tuple(dict.fromkeys(self._worths.values()))
        self._places = {total: self._distinct.index(worth) for total, worth in self._worths.items()}
        self._dealer = self._dealers[self._start] = Dealer(rules, self._start, self._distinct)

    def pays(self, outcome: Outcome) -> float:
        return law.payout(self.rules, outcome, 100) / 100

    def dealer_natural(self, cards: Cards) -> float:
        """The chance that the hole card makes a natural."""
        return (cards[0] >> self._natural_shift & 255) / cards[1] if self._natural_card else 0.0

    def alive(self, cards: Cards) -> float:
        """The chance that the peek lets the round go on."""
        return 1 - (cards[0] >> self._natural_shift & 255) / cards[1] if self._peeks else 1.0

    def dealer_chance(self, cards: Cards, result: int) -> float:
        """The chance of one ``dealer_result`` if the player stands now, before any peek."""
        if result == DEALER_BUST:  # the one result that the lowest total beats, and its sums are made already
            return max(0.0, (self.stand(cards, _LOSES_TO_ALL) + self.alive(cards)) / 2)
        return self._expect(cards, self._start, tuple(int(each == result) for each in RESULTS))

    def _expect(self, cards: Cards, start: Start, worth: Worth) -> float:
        pool, size, reserve = cards
        if not size:
            return self._expect((reserve, sum(untally(reserve)), 0), start, worth)
        if size >= _LASTS or pips(untally(pool)) >= _LASTS:
            if start not in self._dealers:
                self._dealers[start] = Dealer(self.rules, start, self._distinct)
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
        key = (cards, total if total > _LOSES_TO_ALL else _LOSES_TO_ALL)
        value = self._stood.get(key)
        if value is None:
            if cards[1] >= _LASTS:
                value = self._dealer.mean(cards[0], cards[1], self._places[key[1]])
            else:
                value = self._expect(cards, self._start, self._worths[key[1]])
            self._stood[key] = value
        return value

    def natural(self, cards: Cards) -> float:
        tied = self.pays(law.showdown(self.rules, 21, True, DEALER_NATURAL))
        chance = self.dealer_natural(cards)
        return (1 - chance) * self.pays(Outcome.BLACKJACK) + (0 if self._peeks else chance * tied)

    def hit(self, cards: Cards, total: int, soft: bool, held: int) -> float:
        """Take a card, then hit or stand as is best. The hand holds ``held`` cards now."""
        after, played, mean, unbust = AFTER[soft][total], self._played, 0.0, 0.0
        room = 10 if soft else 21 - total
        for value, chance, rest in draws(cards, room):
            total, soft = after[value]
            worth = played.get((rest, total, soft, held + 1))
            mean += chance * (self._play(rest, total, soft, held + 1) if worth is None else worth)
            unbust += chance * self.alive(rest) if self._peeks else chance
        return mean if room >= 10 else mean - (self.alive(cards) - unbust)

    def double(self, cards: Cards, total: int, soft: bool) -> float:
        after = AFTER[soft][total]
        return 2 * sum(chance * self.stand(rest, after[value][0]) for value, chance, rest in draws(cards))

    def _play(self, cards: Cards, total: int, soft: bool, held: int) -> float:
        """The better of hitting and standing. It is noted in ``_played``, where ``hit`` looks first."""
        if law.is_charlie(self.rules, held):
            value = self._charlie * self.alive(cards)
        elif (total <= 11 or (soft and total < 16)) and cards[1] > 40:
            # A card cannot hurt this hand, and on average it changes nothing for the dealer.
            value = self.hit(cards, total, soft, held)
        else:
            value = self.stand(cards, total)
            if law.may_hit(self.rules, total, soft) and (soft or self._hit_may_beat(value, cards, total, held)):
                value = max(value, self.hit(cards, total, soft, held))
        self._played[cards, total, soft, held] = value
        return value

    def _hit_may_beat(self, stood: float, cards: Cards, total: int, held: int) -> bool:
        """False only if hitting this hard total is sure to be worth no more than ``stood``."""
        pool, size, _ = cards
        if size <= 1:
            return True
        safe = sum(pool.to_bytes(10, "little")[: 21 - total]) / (size - 1)  # the hole card may be any of the others
        if stood >= self.alive(cards) * (2 * safe - 1):  # even if every card that did not bust the hand were to win
            return False
        if self._bounds_stiffs and total in _STIFFS and size > _STIFFS_SHOE:
            return stood < self._best_stiff_hit(cards, total, held, stood)
        return True

    def _best_stiff_hit(self, cards: Cards, total: int, held: int, stood: float) -> float:
        """No less than a hit is worth, found without asking the dealer about the shoes that 17 to 21 would leave.

        Those totals are valued against this shoe instead. Drawing one of n cards of a value takes at most k / n from
        the chance of a dealer's set that has k of them, and it happens n times in ``size``. So over all the values, a
        set loses at most its length over ``size``, and no total falls further short against it than this one.
        Each of the five counts as a sure win at first, and is valued only while the bound is above ``stood``.
        """
        pool, size, _ = cards
        counts = pool.to_bytes(10, "little")
        bound = 2 * sum(counts[: 21 - total]) / size - 1 + (1 - stood) * self._dealer.longest / size
        for value, chance, rest in draws(cards, 16 - total):
            worth = self._played.get((rest, total + value, False, held + 1))
            bound -= chance * (1 - (self._play(rest, total + value, False, held + 1) if worth is None else worth))
        again = 2 * sum(counts[:4]) / (size - 2) - 1  # no less than hitting any of the five can be worth
        for made in range(17, 22):
            if bound <= stood:
                break
            worth = max(self._dealer.mean(pool, size, self._places[made]), again)
            bound -= counts[made - total - 1] / size * (1 - worth)
        return bound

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
