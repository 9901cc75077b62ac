"""The road's own bots: the tourist, and the hustler with the sums behind its moves."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import cache, cached_property, lru_cache, partial
from operator import mul
from typing import NamedTuple, TypeVar

from blackjack.cards import Card
from blackjack.coach.strategy import basic_move
from blackjack.games.road.charms import ADDS, PEEKED, is_red
from blackjack.games.road.dealers import ROAD, STOPS, house_of, road_of, setup_at, setup_for
from blackjack.games.road.house import PEEK, SWAP, WINS, House, after_a_loss, holding, swapped
from blackjack.games.road.outlook import best_pick, chance_of_target, outlook
from blackjack.rules import AFTER, DEALER_BUST, NO_HAND, VALUE, Action, Hand, Outcome, may_hit
from blackjack.view import RoadView, View

K = TypeVar("K")
V = TypeVar("V")


class Tourist:
    """A bot that plays the chart, takes the first charm offered, and plays no tricks."""

    def play(self, view: View) -> str:
        return Action.STAND if view.legal == (Action.STAND,) else basic_move(view)


class Hustler:
    """A bot that works out its picks, moves and tricks from its view alone."""

    def pick(self, view: View) -> str:
        return best_pick(view).move

    def play(self, view: View) -> str:
        return PEEK if should_peek(view) else best_move(view)


def should_peek(view: View) -> bool:
    """A peek is kept for a hand that is in doubt while a streak is at stake, unless a charm pays for it."""
    hand, road = view.hand, road_of(view)
    if PEEK not in road.legal:
        return False
    in_doubt = not hand.doubled and (hand.total <= 16 or (hand.soft and hand.total <= 18))
    to_spare = 2 * road.tricks > road.hands - road.hand
    if any(charm.when is PEEKED for _, charm in setup_at(road).charms):
        return to_spare or road.streak > 0
    return in_doubt and (to_spare or road.streak > 1)


def best_move(view: View, values_sleeve: bool = True) -> str:
    worths = worths_of_moves(view, values_sleeve)
    return max(worths, key=worths.__getitem__)


def worths_of_moves(view: View, values_sleeve: bool = True) -> dict[str, float]:
    """What each move and a swap are worth, as ``Goal`` counts it. It looks no more than one swap ahead."""
    road, hand = road_of(view), view.hand
    chances = _dealers_chances(view, leaves_next_card=False)
    others = sum(each.net_cents for each in view.hands) / (100 * road.stake)  # the split hands that have been settled
    goal = Goal(view, values_sleeve)
    plans = Plans(view, goal, chances, others)
    no_draw = plans if len(road.seen) < 2 else Plans(view, goal, _dealers_chances(view, leaves_next_card=True), others)
    plan, shape = plans.of(road), plans.shapes.of(hand)
    next_card = plans.shapes.kind_of(road.seen[1]) if len(road.seen) > 1 else None
    moves: dict[str, Callable[[], float]] = {
        Action.STAND: lambda: no_draw.of(road).stand(shape, hand.doubled),
        Action.HIT: lambda: plan.draw(shape, False, next_card),
        Action.DOUBLE: lambda: plan.draw(shape, True, next_card),
        Action.SURRENDER: plan.surrender,
        Action.SPLIT: lambda: Plans(view, goal, chances, others, hands=2).split(hand),
    }
    worths = {str(move): moves[move]() + goal.sleeve(road.sleeve) for move in view.legal}
    if SWAP in road.legal:
        after = plans.of(road._replace(sleeve=hand.cards[-1], used=(*road.used, SWAP)))
        table = after.doubled if hand.doubled else after.kept
        # Of two moves that are worth the same, the swap is the one to leave.
        worths[SWAP] = table[plans.shapes.of(swapped(hand, road.sleeve))] + goal.sleeve(hand.cards[-1]) - 1e-9
    return worths


def chance_if_stood(view: View) -> float:
    """That the hand wins as it is."""
    house, chances = house_of(view), _dealers_chances(view, leaves_next_card=True)
    at_once, hand = house.outcome_at_once(view.hand), house.finished(view.hand)
    return sum(chance for dealer, chance in chances.items() if (at_once or house.showdown(hand, dealer)) in WINS)


def _dealers_chances(view: View, leaves_next_card: bool) -> Chances:
    """A next card that has been seen is the dealer's, if the player leaves it."""
    dealer = _dealer_ends(house_of(view))
    known = [VALUE[card.rank] for card in (*view.dealer, *road_of(view).seen)]
    return dealer.showing(*known) if len(known) == 1 else dealer.holding(*known[: 2 + leaves_next_card])


# What the hustler plays for

# By a card's value, what holding it is worth over holding a ten, as a share of what a later win is worth over a loss.
_SLEEVE = (0, 0.25, 0.08, 0.11, 0.11, 0.11, 0.11, 0.08, 0.05, 0.015, 0)
_SUITS_CHARMS = 0.08  # the same, for a card that a charm pays for
_HEAD_START = 0.25  # what it would be worth to arrive at the next stop with its whole target
_GROWTH = 0.03  # what it is worth to make a charm grow


class Goal:
    """The worth of each way in which a round can end: the chance of beating this dealer, and a little for the next."""

    def __init__(self, view: View, values_sleeve: bool) -> None:
        road = road_of(view)
        ahead, stake_cents = outlook(road), 100 * road.stake
        house, streak, cushions = ahead.house, road.streak, road.cushions
        self._hands = hands = road.hands - road.hand
        self._bank = (view.bank_cents - view.net_cents) / stake_cents  # before this round
        self._target = road.target_cents / stake_cents
        self._leftover = hands * house.pays_leftovers
        self._next_short = ROAD[min(road.stop, STOPS - 1)].target / road.stake - self._target * (road.stop < STOPS)
        self.growth = _GROWTH * max(STOPS - road.stop, 0.3) / 2 if hands else 0.0
        self._after_win = ahead.take(hands, streak + 1, cushions)
        self._after_push = ahead.take(hands, 0 if house.only_wins_keep_streak else streak, cushions)
        self._after_loss = ahead.take(hands, *after_a_loss(streak, cushions))
        swing = self.won(ahead.pay * house.streak_pays(streak)) - self.lost(-1)
        sleeve_matters = values_sleeve and (hands or road.stop != STOPS)
        self._swing = min(swing, 0.25) if sleeve_matters else 0.0
        self._road, self._conditions = road, [charm.grows or charm.when for _, charm in setup_at(road).charms]
        self.sleeve = cache(self._sleeve)

    def won(self, pay: float) -> float:
        return self._worth(pay, self._after_win)

    def pushed(self, net: float = 0.0) -> float:
        return self._worth(net, self._after_push)

    def lost(self, net: float) -> float:
        return self._worth(net, self._after_loss)

    def _sleeve(self, card: Card) -> float:
        """The worth of holding this card in later rounds."""
        suits = self._conditions_met(card) - self._conditions_met(Card(9, "S"))
        return self._swing * (_SLEEVE[VALUE[card.rank]] + _SUITS_CHARMS * max(suits, 0))

    def _conditions_met(self, card: Card) -> int:
        """By a card that is up the sleeve, or in a hand by itself."""
        hand, road = holding(NO_HAND, (card,)), self._road._replace(sleeve=card)
        return sum(each.times_met([hand], 0, road) for each in self._conditions if each.reads or not each.in_hand)

    def _worth(self, net: float, take: float) -> float:
        bank = self._bank + net
        if bank < self._target:
            return chance_of_target(self._target - bank, bank, self._hands, take)
        extra = bank - self._target + self._leftover
        return 1 + _HEAD_START * extra / (extra + self._next_short / 2)


# What a hand is worth, if it is played as well as the hustler can

Chances = Mapping[int, float]  # of each ``dealer_result``


class Plans:
    """The plans for one hand against one dealer's hand: one for each thing that may come to be up the sleeve.

    ``others`` is the net of the round's other hands. With two ``hands``, both are taken to fare alike.
    """

    def __init__(self, view: View, goal: Goal, dealer: Chances, others: float, hands: int = 1) -> None:
        self._road = road = road_of(view)
        self.house, self._charms = setup_at(road)
        self.goal, self.dealer, self.others, self.hands = goal, dealer, others, hands
        self.payouts = _payouts(road.rung, road.dealer, road.charms, road.levels)
        self.shapes = self.payouts.shapes
        self.may_double = view.spare_cents[0] >= (2 * hands - 1) * 100 * road.stake
        self._plans: dict[Hashable, Plan] = {}

    def of(self, road: RoadView, may_swap: bool = True) -> Plan:
        """The plan from here on, when the round stands like this."""
        adds, times, grows = 0.0, float(self.house.streak_pays(road.streak)), 0
        for slot, charm in self._charms:
            if charm.pays and not charm.when.in_hand and charm.when.in_round(road):
                amount = charm.amount(road.levels[slot], road.growth[slot])
                adds, times = (adds + amount, times) if charm.pays == ADDS else (adds, times * amount)
            grows += bool(charm.grows and not charm.grows.in_hand and charm.grows.in_round(road))
        may_swap = may_swap and self.house.swaps_left(road) > 0
        key = adds, times, grows, may_swap and road.sleeve
        if key not in self._plans:
            self._plans[key] = plan = Plan(self, adds, times, grows)
            if may_swap:
                used, held = (*road.used, SWAP), self.goal.sleeve(road.sleeve)
                plan.sleeve = self.shapes.kind_of(road.sleeve)
                plan.swaps = [
                    (self.of(road._replace(sleeve=card, used=used), may_swap=False), self.goal.sleeve(card) - held)
                    for card in self.shapes.kinds
                ]
        return self._plans[key]

    def split(self, hand: Hand) -> float:
        """One half has the use of the swap. An ace gets one card, and no choice."""
        worth = 0.0
        for card, may_swap in zip(hand.cards, (True, False), strict=True):
            half = self.shapes.of(holding(NO_HAND._replace(from_split=True), (card,)))
            worth += self.of(self._road, may_swap).draw(half) / 2
        return worth


class Plan:
    """The worth of every hand, while the charms that look at the round add and multiply by these amounts."""

    def __init__(self, plans: Plans, adds: float, times: float, grows: int) -> None:
        self._plans, self._adds, self._times, self._grows = plans, adds, times, grows
        self.sleeve = 0  # the kind of card up the sleeve
        self.swaps: list[tuple[Plan, float]] = []  # by the kind given up: the plan after, and the sleeve's gain
        # The best that can be done with a hand without swapping its newest card. Splitting is left out.
        self.kept = _Lazy(self._best_move)
        self.doubled = _Lazy(partial(self.stand, doubled=True))
        self._worth_of = _Lazy(self._worth_of_ending)

    def stand(self, shape: Shape, doubled: bool = False) -> float:
        endings, worth_of = self._plans.payouts.endings[shape, doubled], self._worth_of
        return sum([chance * worth_of[endings[result]] for result, chance in self._plans.dealer.items()])

    def surrender(self) -> float:
        return self._plans.goal.pushed(self._plans.house.net(Outcome.SURRENDER, _STAKE) / _STAKE)

    def draw(self, shape: Shape, doubled: bool = False, kind: int | None = None) -> float:
        """The worth of taking a card, with the choice of swapping it. ``kind`` is that of the card, if it is known."""
        table = self.doubled if doubled else self.kept
        worths = [table[drawn] for drawn in shape.draws]
        if self.swaps:
            other, waits_for = shape.draws[self.sleeve], self._plans.house.waits_for
            for index, (drawn, (plan, gain)) in enumerate(zip(shape.draws, self.swaps, strict=True)):
                if (drawn.may_hit and not doubled) or waits_for(drawn.strength, other.strength):
                    worths[index] = max(worths[index], (plan.doubled if doubled else plan.kept)[other] + gain)
        return sum(map(mul, worths, self._plans.shapes.chances)) if kind is None else worths[kind]

    def _best_move(self, shape: Shape) -> float:
        worth, hand, plans = self.stand(shape), shape.hand, self._plans
        if not shape.may_hit:
            return worth
        worth = max(worth, self.draw(shape))
        two_cards = len(hand.cards) == 2
        if plans.may_double and (two_cards or plans.house.doubles_late):
            worth = max(worth, self.draw(shape, doubled=True))
        return max(worth, self.surrender()) if two_cards and not hand.from_split else worth

    def _worth_of_ending(self, ending: Ending) -> float:
        plans, goal = self._plans, self._plans.goal
        net = plans.hands * ending.net + plans.others
        if net <= 0:
            return goal.lost(net) if net else goal.pushed()
        pay = (net + ending.adds + self._adds) * ending.times * self._times
        return goal.won(pay) + goal.growth * (ending.grows + self._grows)


class _Lazy(dict[K, V]):
    """A table whose values are worked out when they are first looked up."""

    def __init__(self, work_out: Callable[[K], V]) -> None:
        self._work_out = work_out

    def __missing__(self, key: K) -> V:
        value = self[key] = self._work_out(key)
        return value


# The pay for each hand

_STAKE = 10_000  # in cents; any round sum would do


class Ending(NamedTuple):
    """A hand's net in stakes, and what the charms that look at the hand do if that is a win."""

    net: float
    adds: float = 0.0
    times: float = 1.0
    grows: int = 0


class Payouts:
    """How hands end at one stop. ``endings`` is by the shape and whether it is doubled, then by the dealer's result."""

    def __init__(self, rung: int, dealer: str, names: tuple[str, ...], levels: tuple[int, ...]) -> None:
        self._levels = levels
        self._house, charms = setup_for(rung, dealer, names, levels)
        self._charms = [(slot, charm) for slot, charm in charms if (charm.grows or charm.when).in_hand]
        conditions = sorted({charm.grows or charm.when for _, charm in self._charms}, key=lambda each: each.words)
        house = self._house
        plays_like = House(house.rules, house.pack, counts_as=house.counts_as, charlie_cards=house.charlie_cards)
        self.shapes = _shapes(plays_like, tuple(each.reads for each in conditions if each.reads))
        self.endings = _Lazy(self._endings)

    def _endings(self, case: tuple[Shape, bool]) -> Mapping[int, Ending]:
        shape, doubled = case
        house, hand = self._house, self._house.finished(shape.hand)._replace(doubled=doubled)
        at_once = house.outcome_at_once(shape.hand)
        by_case: Mapping[tuple[Outcome, int], Ending] = _Lazy(lambda case: self._ending(hand, *case))

        def ending(dealer: int) -> Ending:
            """No charm reads more of the dealer's hand than whether it is a bust or a tie."""
            if at_once or hand.natural:
                return by_case[at_once or Outcome.BLACKJACK, 0]
            return by_case[house.showdown(hand, dealer), dealer if dealer in (DEALER_BUST, hand.total) else 0]

        return _Lazy(ending)

    def _ending(self, hand: Hand, outcome: Outcome, dealer: int) -> Ending:
        net = self._house.net(outcome, _STAKE * (1 + hand.doubled)) / _STAKE
        if outcome not in WINS:
            return Ending(net)
        hand, adds, times, grows = hand._replace(outcome=outcome), 0.0, 1.0, 0
        for slot, charm in self._charms:
            in_hand = (charm.grows or charm.when).in_hand
            count = in_hand(hand, dealer) if in_hand else 0
            if charm.grows:
                grows += count
            elif count:
                amount = count * charm.amount(self._levels[slot])
                adds, times = (adds + amount, times) if charm.pays == ADDS else (adds, times * amount)
        return Ending(net, adds, times, grows)


_payouts = lru_cache(maxsize=8)(Payouts)


# The dealer's hand


def _mixed(parts: Iterable[tuple[Chances, float]]) -> Chances:
    """The chances when one of several cases holds, each with a weight."""
    total: dict[int, float] = {}
    weights = 0.0
    for chances, weight in parts:
        weights += weight
        for result, chance in chances.items():
            total[result] = total.get(result, 0.0) + chance * weight
    return {result: chance / weights for result, chance in total.items()}


class DealerEnds:
    """The chance of each way in which the dealer's hand may end."""

    def __init__(self, house: House) -> None:
        self._house = house
        self._values = Counter(VALUE[card.rank] for card in house.pack)
        self._from = cache(self._work_out)
        self.showing = cache(self._showing)

    def holding(self, upcard: int, hole: int, next_card: int = 0) -> Chances:
        """The arguments are cards' values. ``next_card`` is his first draw, if that is known."""
        total, soft = AFTER[False][0][upcard]
        total, soft = AFTER[soft][total][hole]
        if next_card and self._house.dealer_draws(total, soft, 2):
            return self._after(total, soft, 2, self._house.dealer_swaps, next_card)
        return self._from(total, soft, 2, self._house.dealer_swaps)

    def _showing(self, upcard: int) -> Chances:
        """He has no blackjack, or the round would be over."""
        holes = [(hole, number) for hole, number in self._values.items() if {upcard, hole} != {1, 10}]
        return _mixed((self.holding(upcard, hole), number) for hole, number in holes)

    def _work_out(self, total: int, soft: bool, cards: int, may_swap: bool) -> Chances:
        if not self._house.dealer_draws(total, soft, cards):
            return {self._house.dealer_result(total, cards): 1.0}
        return _mixed(
            (self._after(total, soft, cards, may_swap, value), number) for value, number in self._values.items()
        )

    def _after(self, total: int, soft: bool, cards: int, may_swap: bool, value: int) -> Chances:
        new_total, new_soft = AFTER[soft][total][value]
        if new_total > 21 and may_swap:
            return self._from(total, soft, cards, False)
        counts_cards = self._house.rules.charlie == "both"
        return self._from(new_total, new_soft, cards + 1 if counts_cards else 3, may_swap)


_shared_ends = lru_cache(maxsize=128)(DealerEnds)


def _dealer_ends(house: House) -> DealerEnds:
    """Stops at which the dealer plays alike share their sums."""
    return _shared_ends(
        House(
            house.rules,
            house.pack,
            dealer_draws_to_18=house.dealer_draws_to_18,
            dealer_22_pushes=house.dealer_22_pushes,
            dealer_swaps=house.dealer_swaps,
        )
    )


# Hands reduced to what matters at one stop, so that there are a few hundred to think about and not millions

_Reader = Callable[[Hand], Hashable]


class Shape:
    """A group of all the hands that play and pay alike. ``hand`` is one of them."""

    def __init__(self, shapes: Shapes, hand: Hand) -> None:
        house = shapes.house
        self.hand, self._shapes, self.strength = hand, shapes, house.strength(hand)
        is_closed = house.outcome_at_once(hand) or hand.natural or _is_split_ace(hand)
        self.may_hit = not is_closed and may_hit(house.rules, hand.total, hand.soft)

    @cached_property
    def draws(self) -> list[Shape]:
        """What each kind of card would make of it."""
        hand, shapes, drawn = self.hand, self._shapes, []
        for card in shapes.kinds:
            total, soft = AFTER[hand.soft][hand.total][card.rank]
            is_bust = total > shapes.most_total
            drawn.append(
                shapes.bust if is_bust else shapes.of(Hand((*hand.cards, card), total, soft, 0, 0, hand.from_split))
            )
        return drawn


def _is_split_ace(hand: Hand) -> bool:
    return hand.from_split and hand.cards[0].rank == 1


class Shapes:
    """All the shapes at one stop. The chances are those of a whole pack: cards that have been dealt stay in it."""

    def __init__(self, house: House, readers: Sequence[_Reader]) -> None:
        self.house, self._readers = house, readers
        self._most_cards = max(house.charlie_at, 3)
        self.most_total = max([21, *(total for total, _ in house.counts_as)])  # that is no bust
        self.bust = Shape(self, holding(NO_HAND, (Card(10, "S"),) * 3))
        self._known: dict[Hashable, Shape] = {}
        # No charm tells a ten from a king, or a heart from a diamond, and few tell red from black.
        red, black = (holding(NO_HAND, (Card(2, suit),)) for suit in "HS")
        self._suits = "SH" if any(read(red) != read(black) for read in readers) else "S"
        self.kinds = [Card(value, suit) for suit in self._suits for value in range(1, 11)]
        numbers = Counter(map(self.kind_of, house.pack))
        self.chances = [numbers[kind] / len(house.pack) for kind in range(len(self.kinds))]

    def kind_of(self, card: Card) -> int:
        """An index in ``kinds``."""
        return VALUE[card.rank] - 1 + 10 * (is_red(card) and "H" in self._suits)

    def of(self, hand: Hand) -> Shape:
        if hand.total > self.most_total:
            return self.bust
        size = len(hand.cards)
        split = hand.from_split and size <= 2 and 1 + _is_split_ace(hand)
        key = hand.total, hand.soft, min(size, self._most_cards), split, *[read(hand) for read in self._readers]
        if key not in self._known:
            self._known[key] = Shape(self, hand._replace(doubled=False))
        return self._known[key]


_shapes = lru_cache(maxsize=256)(Shapes)
