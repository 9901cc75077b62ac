"""The solver: the exact value of a player's hand against one upcard, found by following every card that can come.

Values are in units of the bet. Where the dealer peeks, a round that his natural would have ended counts as 0, and the
caller divides by ``survives_peek``. That one division conditions both the player's draws and the dealer's on what the
peek showed.

This is the coach's hot path. Cards are counted in tallies (see ``view.py``), which hold a byte for each value. The
dealer's side of the sums, and its method, are at the end of the file.
"""

from __future__ import annotations

from array import array
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property, lru_cache
from math import perm
from operator import mul
from typing import NamedTuple

from blackjack.cards import Card
from blackjack.coach.tasks import Task
from blackjack.rules import (
    AFTER,
    DEALER_NATURAL,
    Action,
    Hand,
    Outcome,
    Rules,
    dealer_draws,
    dealer_result,
    hand_of,
    is_charlie,
    legal_plays,
    may_hit,
    payout,
    plays_after_split,
    showdown,
    total_of,
    without_limits_or_shuffle,
)
from blackjack.view import TALLY, full_shoe, tally, untally

_VALUES = range(1, 11)
RESULTS = range(DEALER_NATURAL + 1)  # covers every value of ``dealer_result``
FRESH_DECK = full_shoe(1)
NATURAL_CARD = {1: 10, 10: 1}  # the hole card that gives the dealer a natural, by upcard
LOWEST_DISTINCT_TOTAL = 15  # no dealer stands on less than 16, so lower totals fare as this one does
_ENOUGH_FOR_DEALER = 17  # a shoe with this many pips, and so one with this many cards, cannot run out on him
_LARGE_SHOE = 40  # more cards than one hand and the dealer can use up
# An upper bound on the value of a hit is tried only where it usually settles the choice.
_BOUNDED_TOTALS = (14, 15, 16)
_BOUNDED_SHOE = 100

# The cards to come, as a plain tuple for speed: a tally of the unseen cards, which include the hole card; how many
# they are; and a tally of the reserve that play goes on with if the shoe runs out.
CardsLeft = tuple[int, int, int]
Payoffs = tuple[int, ...]  # what the player wins, for each value of ``dealer_result``


def cards_of(unseen: tuple[int, ...], reserve: tuple[int, ...] = FRESH_DECK) -> CardsLeft:
    """The cards to come, from counts of aces to tens."""
    return tally(unseen), sum(unseen), tally(reserve)


def pips(counts: tuple[int, ...]) -> int:
    """The total value of these cards, with aces as 1."""
    return sum(value * number for value, number in enumerate(counts, 1))


def draws(cards: CardsLeft, highest: int = 10) -> list[tuple[int, float, CardsLeft]]:
    """Each value up to ``highest`` that the player can draw next, with its chance and the cards left after it."""
    unseen, size, reserve = cards
    if size > 1:
        return [
            (value, number / size, (unseen - TALLY[value], size - 1, reserve))
            for value, number in enumerate(unseen.to_bytes(10, "little")[:highest], 1)
            if number
        ]
    counts = untally(reserve)  # the only unseen card is the hole card, so the player draws from the reserve
    return [
        (value, number / sum(counts), (unseen, size, reserve - TALLY[value]))
        for value, number in enumerate(counts[:highest], 1)
        if number
    ]


@lru_cache(maxsize=40)
def _payoffs_by_total(rules: Rules, peeks: bool) -> dict[int, Payoffs]:
    """For each total that a player can stand on, what it wins against each of the dealer's results."""

    def payoff(total: int, result: int) -> int:
        if result == DEALER_NATURAL and peeks:
            return 0
        if result < rules.dealer_stands:  # this cannot happen; a constant lets totals that fare alike share payoffs
            return 1
        return payout(rules, showdown(rules, total, False, result), 1)

    return {total: tuple(payoff(total, result) for result in RESULTS) for total in range(LOWEST_DISTINCT_TOTAL, 22)}


class Solver:
    """A calculator of what hands are worth against one upcard.

    ``second`` is the value of the dealer's other card, if that is known. It must then not be among the unseen cards.
    The solver remembers every hand that it has valued, which takes memory. Drop it once the cards in the shoe have
    changed.
    """

    def __init__(self, rules: Rules, upcard: int, second: int = 0) -> None:
        self.rules = rules
        self._natural_card = 0 if second else NATURAL_CARD.get(upcard, 0)
        self._natural_shift = 8 * (self._natural_card - 1)  # the bit at which a tally counts that card
        self._peeks = rules.peek and self._natural_card > 0
        self._stand_values: dict[tuple[CardsLeft, int], float] = {}
        self._hand_values: dict[tuple[CardsLeft, int, bool, int], float] = {}
        # Against other upcards, 14 to 16 mostly hit.
        self._tries_bound = 2 <= upcard <= 6 and rules.charlie == "off" and not second
        self._charlie_pays = self.pays(Outcome.CHARLIE)
        self._payoffs = _payoffs_by_total(rules, self._peeks)
        self._distinct_payoffs = tuple(dict.fromkeys(self._payoffs.values()))
        self._payoff_index = {total: self._distinct_payoffs.index(each) for total, each in self._payoffs.items()}
        self._dealer_hand = DealerHand(0, False, 0).plus(upcard)
        if second:
            self._dealer_hand = self._dealer_hand.plus(second)
        self._dealer_draws = dealer_draws(rules, *self._dealer_hand)
        self._dealer = DealerOdds(rules, self._dealer_hand, self._distinct_payoffs)
        self._dealers = {self._dealer_hand: self._dealer}

    def pays(self, outcome: Outcome) -> float:
        return payout(self.rules, outcome, 100) / 100

    def dealer_natural(self, cards: CardsLeft) -> float:
        """The chance that the hole card makes a natural."""
        unseen, size, _ = cards
        return (unseen >> self._natural_shift & 255) / size if self._natural_card else 0.0

    def survives_peek(self, cards: CardsLeft) -> float:
        """The chance that the peek lets the round go on."""
        if not self._peeks:
            return 1.0
        unseen, size, _ = cards
        return 1 - (unseen >> self._natural_shift & 255) / size

    def ended_by_peek(self, cards: CardsLeft, hand: Hand) -> float:
        """The part of a first hand's value that comes from rounds which the peek ends."""
        outcome = showdown(self.rules, hand.total, hand.natural, DEALER_NATURAL)
        return (1 - self.survives_peek(cards)) * self.pays(outcome)

    def dealer_bust(self, cards: CardsLeft) -> float:
        """The chance that the dealer busts if the player stands now, before any peek."""
        # The lowest total wins only when the dealer busts, and the value of standing on it is usually known.
        return max(0.0, (self.stand(cards, LOWEST_DISTINCT_TOTAL) + self.survives_peek(cards)) / 2)

    def _mean_payoff(self, cards: CardsLeft, hand: DealerHand, total: int) -> float:
        """The mean payoff of a total as the dealer draws to this hand, from a shoe that may run out."""
        unseen, size, reserve = cards
        if not dealer_draws(self.rules, *hand):
            return self._payoffs[total][dealer_result(self.rules, hand.total, hand.cards)]
        if not size:
            return self._mean_payoff((reserve, sum(untally(reserve)), 0), hand, total)
        if size >= _ENOUGH_FOR_DEALER or pips(untally(unseen)) >= _ENOUGH_FOR_DEALER:
            if hand not in self._dealers:
                self._dealers[hand] = DealerOdds(self.rules, hand, self._distinct_payoffs)
            return self._dealers[hand].mean_payoff(unseen, size, self._payoff_index[total])
        mean = 0.0
        for value, number in zip(_VALUES, untally(unseen), strict=True):
            if number:
                rest = (unseen - TALLY[value], size - 1, reserve)
                mean += number / size * self._mean_payoff(rest, hand.plus(value), total)
        return mean

    def stand(self, cards: CardsLeft, total: int) -> float:
        if total > 21:
            return -self.survives_peek(cards)
        if total < LOWEST_DISTINCT_TOTAL:
            total = LOWEST_DISTINCT_TOTAL
        key = (cards, total)
        value = self._stand_values.get(key)
        if value is None:
            unseen, size, _ = cards
            if size >= _ENOUGH_FOR_DEALER and self._dealer_draws:
                value = self._dealer.mean_payoff(unseen, size, self._payoff_index[total])
            else:
                value = self._mean_payoff(cards, self._dealer_hand, total)
            self._stand_values[key] = value
        return value

    def natural(self, cards: CardsLeft) -> float:
        against_natural = self.pays(showdown(self.rules, 21, True, DEALER_NATURAL))
        chance = self.dealer_natural(cards)
        return (1 - chance) * self.pays(Outcome.BLACKJACK) + (0 if self._peeks else chance * against_natural)

    def charlie(self, cards: CardsLeft) -> float:
        return self._charlie_pays * self.survives_peek(cards)

    def surrender(self, cards: CardsLeft) -> float:
        return self.pays(Outcome.SURRENDER) * self.survives_peek(cards)

    def hit(self, cards: CardsLeft, total: int, soft: bool, held: int) -> float:
        """The value of taking a card, and then hitting or standing as is best. The hand has ``held`` cards now."""
        after, known = AFTER[soft][total], self._hand_values
        highest_safe = 10 if soft else 21 - total
        mean = safe_chance = 0.0
        for value, chance, rest in draws(cards, highest_safe):
            total, soft = after[value]
            worth = known.get((rest, total, soft, held + 1))
            if worth is None:
                worth = self._hit_or_stand(rest, total, soft, held + 1)
            mean += chance * worth
            safe_chance += chance * self.survives_peek(rest) if self._peeks else chance
        if highest_safe >= 10:
            return mean
        bust_chance = self.survives_peek(cards) - safe_chance
        return mean - bust_chance

    def double(self, cards: CardsLeft, total: int, soft: bool) -> float:
        after = AFTER[soft][total]
        return 2 * sum(chance * self.stand(rest, after[value][0]) for value, chance, rest in draws(cards))

    def _hit_or_stand(self, cards: CardsLeft, total: int, soft: bool, held: int) -> float:
        """The value of the better of the two. It is stored in ``_hand_values``, where callers look first."""
        if is_charlie(self.rules, held):
            value = self.charlie(cards)
        elif (total <= 11 or (soft and total < 16)) and cards[1] > _LARGE_SHOE:
            # A card cannot hurt this hand, and on average it changes nothing for the dealer.
            value = self.hit(cards, total, soft, held)
        else:
            value = self.stand(cards, total)
            if may_hit(self.rules, total, soft) and (soft or self._hit_may_beat(value, cards, total, held)):
                value = max(value, self.hit(cards, total, soft, held))
        self._hand_values[cards, total, soft, held] = value
        return value

    def _hit_may_beat(self, standing: float, cards: CardsLeft, total: int, held: int) -> bool:
        """Return False only if hitting this hard total is sure to be worth no more than ``standing``."""
        unseen, size, _ = cards
        if size <= 1:
            return True
        safe_cards = sum(unseen.to_bytes(10, "little")[: 21 - total])
        safe_chance = safe_cards / (size - 1)  # at most this, when the hole card is one of the others
        if_every_safe_card_won = self.survives_peek(cards) * (2 * safe_chance - 1)
        if standing >= if_every_safe_card_won:
            return False
        if self._tries_bound and total in _BOUNDED_TOTALS and size > _BOUNDED_SHOE:
            return standing < self._upper_bound_on_hit(cards, total, held, standing)
        return True

    def _upper_bound_on_hit(self, cards: CardsLeft, total: int, held: int, standing: float) -> float:
        """A value that hitting hard 14 to 16 cannot exceed, found without new sums for the dealer.

        A hit that makes 17 to 21 leaves a different shoe, but here those totals are valued against the present one.
        The error of that is bounded. Drawing one of n cards of a value takes at most k / n from the chance of a
        dealer's set of cards that has k of them, and it happens n times in ``size``. So over all the values, a set
        loses at most its length over ``size``; and no total falls further short against a set than this one does.

        Every safe card counts as a sure win at first. The totals 17 to 21 are then valued one by one, only for as long
        as the bound is above ``standing``.
        """
        unseen, size, _ = cards
        counts = unseen.to_bytes(10, "little")
        error_allowance = (1 - standing) * self._dealer.longest_draw / size
        bound = 2 * sum(counts[: 21 - total]) / size - 1 + error_allowance
        for value, chance, rest in draws(cards, 16 - total):
            worth = self._hand_values.get((rest, total + value, False, held + 1))
            if worth is None:
                worth = self._hit_or_stand(rest, total + value, False, held + 1)
            bound -= chance * (1 - worth)
        bound_on_another_hit = 2 * sum(counts[:4]) / (size - 2) - 1  # on 17 or more, only aces to fours are safe
        for new_total in range(17, 22):
            if bound <= standing:
                break
            worth = max(self._dealer.mean_payoff(unseen, size, self._payoff_index[new_total]), bound_on_another_hit)
            bound -= counts[new_total - total - 1] / size * (1 - worth)
        return bound

    def split(self, cards: CardsLeft, card: int, most_hands: int, can_pay_doubles: bool) -> float:
        """The value of all the hands that come of splitting a pair of this ``card``.

        With two hands at most it is twice one hand's value, which is exact for play that does not look at the other
        hand. With more, the chances of each run of resplits are exact, but every hand is valued as if only the first
        two of its rank were gone.
        """
        unseen, size, _ = cards
        paired = unpaired = unpaired_chance = 0.0  # one hand's value if it draws a matching card, and if it does not
        for value, chance, rest in draws(cards):
            total, soft = total_of((card, value))
            plays = plays_after_split(self.rules, card, value)
            worth = self._hit_or_stand(rest, total, soft, 2) if Action.HIT in plays else self.stand(rest, total)
            if can_pay_doubles and Action.DOUBLE in plays:
                worth = max(worth, self.double(rest, total, soft))
            if value == card:
                paired = worth
            else:
                unpaired += chance * worth
                unpaired_chance += chance
        may_resplit = most_hands != 2 and Action.SPLIT in plays_after_split(self.rules, card, card)
        if not may_resplit or size <= 2 * most_hands:
            return 2 * (unpaired + (1 - unpaired_chance) * paired)
        unpaired /= unpaired_chance or 1

        @cache
        def waiting_hands(waiting: int, hands: int, matching: int, size: int) -> float:
            """The value of the hands that wait for a second card, when ``matching`` of ``size`` cards make a pair."""
            if not waiting:
                return 0.0
            value = (1 - matching / size) * (unpaired + waiting_hands(waiting - 1, hands, matching, size - 1))
            if matching:
                best = paired + waiting_hands(waiting - 1, hands, matching - 1, size - 1)
                if hands < most_hands:
                    best = max(best, waiting_hands(waiting + 1, hands + 1, matching - 1, size - 1))
                value += matching / size * best
            return value

        return waiting_hands(2, 2, untally(unseen)[card - 1], size)

    def move(
        self, action: Action, cards: CardsLeft, hand: Hand, most_hands: int, can_pay_doubles: bool = True
    ) -> float:
        """The value of any play. The last two arguments limit what may follow a split."""
        if action is Action.HIT:
            return self.hit(cards, hand.total, hand.soft, len(hand.cards))
        if action is Action.DOUBLE:
            return self.double(cards, hand.total, hand.soft)
        if action is Action.SPLIT:
            card = 1 if hand.soft else hand.total // 2
            return self.split(cards, card, most_hands, can_pay_doubles)
        if action is Action.SURRENDER:
            return self.surrender(cards)
        return self.natural(cards) if hand.natural else self.stand(cards, hand.total)


# The hands that can be dealt off the top of a full shoe, and the chance of each

Holding = tuple[int, ...]  # the values of a hand's cards, in rising order


class Deal(NamedTuple):
    """A player's hand off the top of a full shoe, the cards that it leaves, and its chance."""

    hand: Hand
    cards_left: CardsLeft
    chance: float


@cache
def holdings(size: int) -> dict[Holding, int]:
    """Each holding of ``size`` cards that is not bust, with the number of orders in which hitting can lead to it."""
    if size == 0:
        return {(): 1}
    orders: dict[Holding, int] = defaultdict(int)
    for held, ways in holdings(size - 1).items():
        if held == (1, 10):  # a natural does not draw
            continue
        for value in range(1, min(21 - sum(held), 10) + 1):
            orders[tuple(sorted((*held, value)))] += ways
    return orders


def deals(rules: Rules, upcard: int, wanted: Iterable[Holding]) -> Iterator[Deal]:
    """A deal against this upcard for each of the ``wanted`` holdings that the shoe can supply."""
    for held in wanted:
        shoe = list(full_shoe(rules.decks))
        shoe[upcard - 1] -= 1
        chance = float(holdings(len(held))[held])
        for value in held:
            chance *= shoe[value - 1] / sum(shoe)
            shoe[value - 1] -= 1
        if chance:
            yield Deal(hand_of(Card(value, "S") for value in held), cards_of(tuple(shoe)), chance)


def move_values(solver: Solver, hand: Hand, cards: CardsLeft, with_split: bool = True) -> dict[Action, float]:
    """The value of each legal play on a first hand, for a player with money to spare."""
    plays = legal_plays(solver.rules, hand, 1, 0) or (Action.STAND,)
    return {
        play: solver.move(play, cards, hand, solver.rules.max_hands)
        for play in plays
        if with_split or play is not Action.SPLIT
    }


# The player's return under best play, off the top of a full shoe. The house edge is its opposite.


def _edge_share(rules: Rules, upcard: int) -> float:
    """The part of the player's return under best play that comes from rounds with this upcard."""
    solver, mean = Solver(rules, upcard), 0.0
    for hand, cards, chance in deals(rules, upcard, holdings(2)):
        mean += chance * (solver.ended_by_peek(cards, hand) + max(move_values(solver, hand, cards).values()))
    return mean * FRESH_DECK[upcard - 1] / 52


def edge_tasks(rules: Rules) -> list[Task[float]]:
    """A task for each upcard. Their answers add up to the return."""
    return [Task(_edge_share, (without_limits_or_shuffle(rules), upcard)) for upcard in _VALUES]


# The dealer's exact chances from any cards, fast enough to ask of thousands of shoes.
#
# The chance of drawing some cards does not depend on their order. So the sets of cards that the dealer can end with are
# listed once, each with the number of orders that lead to it. From a shoe of N cards with n[v] of each value, a set
# with k[v] of each, K in all, then has the chance
#
#     orders * product(perm(n[v], k[v])) / perm(N, K)
#
# The list is summed over one value at a time, tens first, and each partial sum is kept. A player's hands mostly differ
# in their low cards, so their shoes share nearly all of that work.
#
# Two more things make it quick:
#
# - A set is weighted by its *shortfall*: how much less it pays the player than the best result does. The many sets that
#   bust have no shortfall, and drop out.
# - Until the aces and the division come in, the sums are whole numbers. So they lie side by side in the *lanes* of one
#   long integer, and a single multiplication serves them all. There is a lane for each table of payoffs and each
#   *shape* of set, which is its number of aces and its number of cards.
#
# Shoes and sets are tallies (see ``view.py``), with a byte for each value and the aces lowest. So ``& 255`` gives the
# count of the lowest value, and ``>> 8`` gives the tally of the values above it.

_TOO_MANY_CARDS = 18  # more than a dealer can draw
_NARROW_LANE, _WIDE_LANE = 8, 16  # in bytes
_NEEDS_WIDE_LANES = tally((0, *[0b11000000] * 8, 0))  # a mask that finds 64 or more of any value from two to nine
_LITTLE_ENDIAN = array("H", b"\1\0")[0] == 1
# Partial sums over the low values take most of the memory and are cheap to make again, so only a few are kept.
_HIGHEST_LOW_VALUE = 5
_MOST_LOW_SUMS = 200
_ROUNDING_ERROR = 1e-14

_SetShape = tuple[int, int]  # the aces in a set, and all its cards


class DealerHand(NamedTuple):
    """The dealer's hand, as far as his drawing depends on it."""

    total: int
    soft: bool
    cards: int

    def plus(self, value: int) -> DealerHand:
        return DealerHand(*AFTER[self.soft][self.total][value], self.cards + 1)


class _Stage(NamedTuple):
    """The plan for summing the list over one value. Entries without it come first, and the rest are added to them."""

    kept: int  # how many entries have none of the value
    merges: list[tuple[int, int, int]]  # each other entry's index, the index it is added to, and its count of the value


class _Plan(NamedTuple):
    """The part of the sum that does not depend on the shoe."""

    lane_bytes: int
    shapes: list[_SetShape]
    entries: list[int]  # the packed lanes of each set of twos to tens
    stages: dict[int, _Stage]  # by value


def _final_sets(rules: Rules, start: DealerHand, results: set[int]) -> dict[tuple[int, int, int], int]:
    """The number of orders of each set that ends in one of these results, keyed by its tally, size and result."""

    @cache
    def next_cards(total: int, soft: bool, cards: int) -> tuple[list[tuple[int, int, bool]], list[tuple[int, int]]]:
        """The cards after which he draws again, each with his new hand; and those that end it, with the result."""
        continuing, ending = [], []
        for value in _VALUES:
            after = DealerHand(total, soft, cards).plus(value)
            if dealer_draws(rules, *after):
                continuing.append((TALLY[value], after.total, after.soft))
            elif (result := dealer_result(rules, after.total, after.cards)) in results:
                ending.append((TALLY[value], result))
        return continuing, ending

    finished: dict[tuple[int, int, int], int] = defaultdict(int)
    drawing, size = {(0, start.total, start.soft): 1}, 0
    while drawing:
        before, drawing = drawing, defaultdict(int)
        for (drawn, total, soft), orders in before.items():
            continuing, ending = next_cards(total, soft, start.cards + size)
            for card, new_total, new_soft in continuing:
                drawing[drawn + card, new_total, new_soft] += orders
            for card, result in ending:
                finished[drawn + card, size + 1, result] += orders
        size += 1
    return finished


def _stages(sets: list[int]) -> dict[int, _Stage]:
    """The stages for these sorted tallies. With each set, the list must hold that set without its highest value."""
    index_of = {drawn: index for index, drawn in enumerate(sets)}
    stages = {}
    for value in _VALUES[1:]:
        one_card, next_value = TALLY[value], TALLY[value] << 8
        merges = [
            (index_of[drawn], index_of[drawn % one_card], drawn // one_card)
            for drawn in sets
            if one_card <= drawn < next_value  # this value is the set's highest
        ]
        stages[value] = _Stage(sum(drawn < one_card for drawn in sets), merges)
    return stages


@lru_cache(maxsize=40)
def _plan(rules: Rules, start: DealerHand, payoff_tables: tuple[Payoffs, ...], lane_bytes: int) -> _Plan:
    lane_bits = 8 * lane_bytes
    shortfalls: dict[int, int] = defaultdict(int)  # by result, with a lane for each table of payoffs
    for lane, payoffs in enumerate(payoff_tables):
        best = max(payoffs)
        for result, payoff in enumerate(payoffs):
            shortfalls[result] += (best - payoff) << lane_bits * lane
    final_sets = _final_sets(rules, start, {result for result, lanes in shortfalls.items() if lanes})
    shapes = sorted({(drawn & 255, size) for drawn, size, _ in final_sets})
    first_bit = {shape: lane_bits * len(payoff_tables) * index for index, shape in enumerate(shapes)}
    entries: dict[int, int] = defaultdict(int, {0: 0})
    for (drawn, size, result), orders in final_sets.items():
        aces = drawn & 255
        entries[drawn - aces] += orders * shortfalls[result] << first_bit[aces, size]
    for value in reversed(_VALUES):  # every set needs an entry to be added to at each stage
        for lower_cards in {drawn % TALLY[value] for drawn in entries}:
            entries.setdefault(lower_cards, 0)
    sets = sorted(entries)
    return _Plan(lane_bytes, shapes, [entries[drawn] for drawn in sets], _stages(sets))


@cache
def _permutations(cards: int) -> list[int]:
    """The number of ways to draw 0, 1, 2 and more from this many cards, in order."""
    return [perm(cards, drawn) for drawn in range(_TOO_MANY_CARDS)]


def _unpack_lanes(packed: int, lanes: int, lane_bytes: int) -> Sequence[int]:
    data = packed.to_bytes(lanes * lane_bytes, "little")
    if lane_bytes == _NARROW_LANE and _LITTLE_ENDIAN:
        return array("Q", data)
    return [int.from_bytes(data[start : start + lane_bytes], "little") for start in range(0, len(data), lane_bytes)]


class DealerOdds:
    """The chances of a dealer who has yet to draw to the hand ``start``.

    Partial sums are kept, so use one for related shoes only. The ``payoff_tables`` are summed together, for little
    more than the cost of one.
    """

    def __init__(self, rules: Rules, start: DealerHand, payoff_tables: tuple[Payoffs, ...]) -> None:
        self._rules, self._start, self._payoff_tables = without_limits_or_shuffle(rules), start, payoff_tables
        self._best_payoffs = [max(payoffs) for payoffs in payoff_tables]
        self._plans: dict[int, _Plan] = {}
        self._high_sums: dict[tuple[int, int, int], list[int]] = {}
        self._low_sums: dict[tuple[int, int, int], list[int]] = {}
        self._lanes: dict[int, Sequence[int]] = {}
        self._weights: dict[tuple[int, int], list[float]] = {}

    @cached_property
    def longest_draw(self) -> int:
        """The most cards that he can draw to a result that has a shortfall."""
        return max((cards for _, cards in self._plan(_NARROW_LANE).shapes), default=0)

    def mean_payoff(self, unseen: int, size: int, index: int) -> float:
        """The mean of ``payoff_tables[index]``. He draws from a tally of ``size`` cards, which must be enough."""
        aces, twos_to_tens = unseen & 255, unseen >> 8
        weights = self._weights.get((aces, size)) or self._weigh_shapes(aces, size)
        lanes = self._lanes.get(twos_to_tens) or self._sum_lanes(unseen)
        shortfall: float = sum(map(mul, weights, lanes[index :: len(self._best_payoffs)]))
        mean = self._best_payoffs[index] - shortfall
        return 0.0 if abs(mean) < _ROUNDING_ERROR else mean

    def _plan(self, lane_bytes: int) -> _Plan:
        if lane_bytes not in self._plans:
            self._plans[lane_bytes] = _plan(self._rules, self._start, self._payoff_tables, lane_bytes)
        return self._plans[lane_bytes]

    def _weigh_shapes(self, aces: int, size: int) -> list[float]:
        """The factor that each shape's lanes still lack: the ways to draw its aces, over the ways to draw any cards."""
        ace_ways, all_ways = _permutations(aces), _permutations(size)
        shapes = self._plan(_NARROW_LANE).shapes
        weights = [ace_ways[aces_drawn] / (all_ways[cards_drawn] or 1) for aces_drawn, cards_drawn in shapes]
        self._weights[aces, size] = weights
        return weights

    def _sum_lanes(self, unseen: int) -> Sequence[int]:
        plan = self._plan(_WIDE_LANE if unseen & _NEEDS_WIDE_LANES else _NARROW_LANE)
        if len(self._low_sums) > _MOST_LOW_SUMS:
            self._low_sums.clear()
        twos_to_tens = unseen >> 8
        (packed,) = self._sum_from(plan, 2, twos_to_tens)
        lanes = _unpack_lanes(packed, len(self._payoff_tables) * len(plan.shapes), plan.lane_bytes)
        self._lanes[twos_to_tens] = lanes
        return lanes

    def _sum_from(self, plan: _Plan, value: int, counts: int) -> list[int]:
        """The entries summed over this value and all above it. ``counts`` is the shoe's tally of just those values."""
        own_count, higher_counts = counts & 255, counts >> 8
        key = (plan.lane_bytes, value + 1, higher_counts)
        known = self._high_sums if value > _HIGHEST_LOW_VALUE else self._low_sums
        above = plan.entries if value == 10 else known.get(key)
        if above is None:
            above = known[key] = self._sum_from(plan, value + 1, higher_counts)
        kept, merges = plan.stages[value]
        sums, ways = above[:kept], _permutations(own_count)
        for source, target, drawn in merges:
            sums[target] += ways[drawn] * above[source]
        return sums
