"""The road's own bots: the tourist, and the hustler with the sums behind its moves and picks."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import cached_property, lru_cache, partial
from itertools import compress
from math import exp
from operator import mul
from typing import NamedTuple

from blackjack.cards import Card
from blackjack.coach.strategy import basic_move
from blackjack.games.road.charms import LEAST_BET, MOST_BET, PEEK, SWAP, WINS, House, Moment, holding
from blackjack.games.road.dealers import STOPS, Setup, road_of, setup_at, setup_for
from blackjack.rules import (
    AFTER,
    DEALER_BUST,
    DEALER_NATURAL,
    NO_HAND,
    VALUE,
    Action,
    Hand,
    Outcome,
    may_hit,
    nearest_bet,
    payout,
    total_of,
)
from blackjack.view import RoadView, View


class Tourist:
    """A bot that plays the chart, bets the most, takes the first charm offered, and plays no tricks."""

    def bet(self, view: View) -> int:
        return MOST_BET

    def play(self, view: View) -> str:
        return Action.STAND if view.legal == (Action.STAND,) else basic_move(view)


class Hustler:
    """A bot that works out its picks, moves and tricks from its view alone."""

    def pick(self, view: View) -> str:
        return appraise(road_of(view))[0].charm

    def bet(self, view: View) -> int:
        return best_bet(view)

    def play(self, view: View) -> str:
        return Choices(view).best()


# The choice of a move or a trick

# These were tuned by simulation. All are in bets.
_DEAREST_TRICK = 0.85  # what a trick is worth when there is a long way to go
_PRICE_DECAY = 1.1  # how fast that falls as the tricks for each hand still to come grow
_GAIN_PER_HAND = 0.4  # for guessing how many hands the stop will still take
_PEEK_GAIN = 0.1  # what a peek gains on a doubtful hand


@lru_cache(maxsize=4)
def _payouts(rung: int, dealer: str, charms: tuple[str, ...]) -> Payouts:
    return Payouts(setup_for(rung, dealer, charms))


def best_bet(view: View) -> int:
    """In dollars. It is the most, unless the last target is in hand already."""
    road = road_of(view)
    if road.stop == STOPS and view.bank_cents >= road.target_cents + 100 * LEAST_BET:
        return LEAST_BET
    return nearest_bet(view.rules, MOST_BET, view.bank_cents)


def hands_to_come(view: View) -> float:
    """About how many hands this stop will take after this one."""
    road = road_of(view)
    short = (road.target_cents - view.bank_cents) / (100 * MOST_BET)
    return min(road.hands - road.hand, max(short / _GAIN_PER_HAND - 1, 0.7))


def trick_price(view: View) -> float:
    """What a trick would gain if it were kept for a later hand."""
    to_come = hands_to_come(view)
    return _DEAREST_TRICK * exp(-_PRICE_DECAY * road_of(view).tricks / to_come) if to_come else 0.0


class Choices:
    """The choices at one moment of a hand."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._road = road = road_of(view)
        self._payouts = _payouts(road.rung, road.dealer, road.charms)
        self._shape = self._payouts.shapes.of(view.hand)
        bet_cents = view.hand.bet_cents // 2 if view.hand.doubled else view.hand.bet_cents
        self.bet_cents, self.price = bet_cents, trick_price(view) * 100 * MOST_BET / bet_cents
        # In the last hand, nothing matters but reaching the target.
        self.all_or_nothing = road.hand == road.hands and len(view.hands) == 1
        self._needed = (road.target_cents - view.bank_cents) / bet_cents

    def best(self) -> str:
        if self.should_peek():
            return PEEK
        worths = self.worths()
        return max(worths, key=worths.__getitem__)

    def worths(self) -> dict[str, float]:
        """What each move and a swap are worth, in bets. A swap's worth has the price of the trick taken off."""
        view, road, dealer = self._view, self._road, self._payouts.dealer
        known = [VALUE[card.rank] for card in (*view.dealer, *road.seen)]
        if len(known) == 1:
            return self._worths(dealer.showing(*known), dealer.showing(*known))
        return self._worths(dealer.holding(*known[:2]), dealer.holding(*known))

    def should_peek(self) -> bool:
        hand, road = self._view.hand, self._road
        if PEEK not in road.legal or (hand.doubled and not road.free_peeks):
            return False
        in_doubt = hand.total <= 16 or (hand.soft and hand.total <= 18)
        if road.free_peeks:
            return in_doubt or road.free_peeks > hands_to_come(self._view)
        return in_doubt and self.price < _PEEK_GAIN and road.tricks > 1  # the last trick is worth more as a swap

    def _worths(self, dealer: Chances, dealer_if_stood: Chances) -> dict[str, float]:
        """The dealer's chances differ if the next card is known, and is left for him."""
        view, shape, hand = self._view, self._shape, self._view.hand
        tricks = self._road.tricks
        swapped = SWAP in self._road.used
        worth = self._worth(dealer, tricks, swapped)
        stood = worth if dealer_if_stood is dealer else self._worth(dealer_if_stood, tricks, swapped)
        moves: dict[str, Callable[[], float]] = {
            Action.STAND: lambda: stood.stand(shape, hand.doubled),
            Action.HIT: lambda: self._draw(worth, shape, False, tricks),
            Action.DOUBLE: lambda: self._draw(worth, shape, True, tricks),
            Action.SURRENDER: lambda: worth.surrender(shape),
            Action.SPLIT: lambda: self._split(self._worth(dealer, tricks, swapped, hands=2)),
        }
        worths = {str(move): moves[move]() for move in view.legal}
        if SWAP in self._road.legal:
            without_card = self._payouts.shapes.of(holding(hand, hand.cards[:-1]))
            after = worth if tricks > 1 and not self._swap_pays() else self._worth(dealer, tricks - 1, swapped=True)
            worths[SWAP] = self._draw(after, without_card, hand.doubled, tricks - 1) - self.price
        return worths

    def _draw(self, worth: Worth, shape: Shape, doubled: bool, tricks: int) -> float:
        seen = self._road.seen
        if len(seen) < 2:
            return worth.draw(shape, doubled, min(tricks, 2))
        kept = (worth.doubled if doubled else worth.kept)[shape.after(seen[1])]
        return max(kept, worth.draw(shape, doubled, min(tricks - 1, 2)) - worth.price) if tricks else kept

    def _split(self, both: Worth) -> float:
        """The two hands are taken to fare alike."""
        return both.split_half(self._payouts.shapes.split_half(self._view.hand.cards[0]))

    def _worth(self, dealer: Chances, tricks: int, swapped: bool, hands: int = 1) -> Worth:
        view, needed = self._view, self._needed

        def utility(net: float) -> float:
            return (hands * net >= needed) + hands * net / 100 if self.all_or_nothing else hands * net

        # A swap that has yet to be made may earn a bonus too, about half of the time. That makes it cheaper.
        price = self.price if swapped or self.all_or_nothing else self.price - self._swap_pays() / 2
        may_double = view.spare_cents[0] >= hands * self.bet_cents
        linear = hands == 1 and not self.all_or_nothing
        return Worth(
            self._payouts,
            dealer,
            min(tricks, 2) // hands,
            hands * max(price, 0.0),
            self._win_extra(swapped),
            None if linear else utility,
            may_double,
        )

    def _swap_pays(self) -> float:
        return self._win_extra(swapped=True) - self._win_extra(SWAP in self._road.used)

    def _win_extra(self, swapped: bool) -> float:
        road = self._road
        moment = Moment(road.hand, self.bet_cents // 100, road.lost_bet, swapped)
        return sum(charm.pays_any_win(moment) for charm in setup_at(road).charms) / 100


# The choice of a charm, by what each would add to an average hand

_PRICE = 0.45  # of a trick, in bets
# The hands of a usual stop, of which some follow a loss and some have a swap.
_USUAL_STOP = [Moment(hand, 1, int(hand in (2, 4, 6)), hand in (2, 3)) for hand in range(1, 7)]


class Appraisal(NamedTuple):
    """The worth that a charm adds to an average hand, in bets."""

    charm: str
    here: float
    later: float
    with_held: dict[str, float]  # by each charm that is held, what the two together add besides

    def over_the_run(self, stop: int) -> float:
        later_stops = STOPS - stop
        return (self.here + later_stops * self.later) / (1 + later_stops) + sum(self.with_held.values())


def appraise(road: RoadView) -> list[Appraisal]:
    """The charms on offer, the best first."""

    def adds(charm: str, dealer: str = "", held: tuple[str, ...] = ()) -> float:
        return hand_worth(dealer, tuple(sorted((*held, charm)))) - hand_worth(dealer, held)

    # The dealer who takes the oldest charm does nothing to a new one.
    takes_a_charm = setup_for(1, road.dealer).house.takes_a_charm
    dealer, held = ("", road.charms[1:]) if takes_a_charm else (road.dealer, road.charms)
    appraisals = [
        Appraisal(
            charm,
            adds(charm, dealer),
            adds(charm),
            {other: adds(charm, held=(other,)) - adds(charm) for other in held[-STOPS:]},
        )
        for charm in road.offer
    ]
    return sorted(appraisals, key=lambda appraisal: -appraisal.over_the_run(road.stop))


@lru_cache(maxsize=2048)
def hand_worth(dealer: str, charms: tuple[str, ...]) -> float:
    """An average hand's worth on the first rung, with its share of the stop's tricks."""
    setup = setup_for(1, dealer, charms)
    house, payouts = setup.house, Payouts(setup)
    hands = len(_USUAL_STOP)
    win_extra = sum(charm.pays_any_win(moment) for charm in setup.charms for moment in _USUAL_STOP) / 100 / hands
    peeking = 1.0 if house.face_up else min(house.free_peeks / hands, 1.0)
    worth = house.tricks * _PRICE / hands
    for hole_known, share in ((False, 1 - peeking), (True, peeking)):
        sees_next = hole_known and house.peek_shows_next and not house.face_up
        for chances, chance in _dealers_starts(payouts.dealer, hole_known) if share else ():
            worth += share * chance * _opening(payouts, chances, win_extra, sees_next)
    return worth


@lru_cache(maxsize=128)
def _dealers_starts(dealer: DealerEnds, hole_known: bool) -> list[tuple[Chances, float]]:
    """How the dealer may begin, and the chance of each. To save time, beginnings that are alike are taken together."""
    groups: dict[int, list[tuple[Chances, float]]] = {}
    pairs = dealer.values.total() ** 2
    for upcard, upcards in dealer.values.items():
        for hole, holes in dealer.values.items():
            total, soft = total_of((upcard, hole))
            if total == 21 or (hole_known and total >= 17):
                group = total
            elif hole_known:
                group = 0 if 12 <= total <= 16 and not soft else 1
            else:
                group = 0 if 2 <= upcard <= 6 else 1 if upcard in (7, 8) else 2
            groups.setdefault(group, []).append((dealer.holding(upcard, hole), upcards * holes / pairs))
    return [(mixed(group), sum(chance for _, chance in group)) for group in groups.values()]


def _opening(payouts: Payouts, dealer: Chances, win_extra: float, sees_next: bool) -> float:
    """The average worth of the player's first two cards."""
    worth = Worth(payouts, dealer, 1, _PRICE, win_extra)
    average = 0.0
    for first, first_chance in payouts.shapes.first_cards.items():
        if DEALER_NATURAL in dealer:
            average += first_chance * sum(chance * worth.stand(shape) for shape, chance in first.draws.items())
            continue
        (card,) = first.hand.cards
        pair, swapped = first.after(card), worth.draw(first, swaps=0) - _PRICE
        for shape, chance in first.draws.items():
            best = max(worth.kept[shape], swapped)
            if sees_next and shape.may_hit:
                no_card = max(worth.stand(shape), worth.surrender(shape), swapped)
                best = sum(
                    next_chance * max(no_card, worth.kept[after], worth.doubled[after])
                    for after, next_chance in shape.draws.items()
                )
            if shape is pair:
                best = max(best, 2 * worth.split_half(payouts.shapes.split_half(card), swaps=0))
            average += first_chance * chance * best
    return average


# What a hand is worth, in bets, if it is played as well as the hustler can

Chances = Mapping[int, float]  # of each ``dealer_result``
_BET = 10_000  # in cents; any round sum would do


def mixed(parts: Iterable[tuple[Chances, float]]) -> Chances:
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
        self.values = Counter(VALUE[card.rank] for card in house.pack)
        self._from = lru_cache(maxsize=None)(self._work_out)
        self.showing = lru_cache(maxsize=None)(self._showing)

    def holding(self, upcard: int, hole: int, next_card: int = 0) -> Chances:
        """The arguments are cards' values. ``next_card`` is his first draw, if that is known."""
        total, soft = AFTER[False][0][upcard]
        total, soft = AFTER[soft][total][hole]
        if next_card and self._house.dealer_draws(total, soft, 2):
            return self._after(total, soft, 2, self._house.dealer_swaps, next_card)
        return self._from(total, soft, 2, self._house.dealer_swaps)

    def holes(self, upcard: int) -> dict[int, int]:
        """How many there are of each value that may be in the hole, now that he has no blackjack."""
        return {value: number for value, number in self.values.items() if {upcard, value} != {1, 10}}

    def _showing(self, upcard: int) -> Chances:
        return mixed((self.holding(upcard, hole), number) for hole, number in self.holes(upcard).items())

    def _work_out(self, total: int, soft: bool, cards: int, may_swap: bool) -> Chances:
        if not self._house.dealer_draws(total, soft, cards):
            return {self._house.dealer_result(total, cards): 1.0}
        return mixed(
            (self._after(total, soft, cards, may_swap, value), number) for value, number in self.values.items()
        )

    def _after(self, total: int, soft: bool, cards: int, may_swap: bool, value: int) -> Chances:
        new_total, new_soft = AFTER[soft][total][value]
        if new_total > 21 and may_swap:
            return self._from(total, soft, cards, False)
        counts_cards = self._house.rules.charlie == "both"
        return self._from(new_total, new_soft, cards + 1 if counts_cards else 3, may_swap)


_shared_odds = lru_cache(maxsize=64)(DealerEnds)


class _Cases(NamedTuple):
    """The few ways in which a hand may end, against the dealer's many results."""

    different: list[tuple[Outcome, int]]
    indexes: list[int]  # by the dealer's result, which of those it leads to
    wins: list[bool]  # by the dealer's result


class Payouts:
    """The pay for each shape of hand at one stop, in bets, from the dealer and the charms that read the cards."""

    def __init__(self, setup: Setup) -> None:
        self.house, self._charms = setup
        self.shapes = shapes_for(setup)
        house = self.house
        self.dealer = _shared_odds(
            House(
                house.rules,
                house.pack,
                dealer_hits_17=house.dealer_hits_17,
                dealer_22_pushes=house.dealer_22_pushes,
                dealer_swaps=house.dealer_swaps,
            )
        )
        # Every way in which the dealer's hand can end here.
        self.results = sorted({result for upcard in self.dealer.values for result in self.dealer.showing(upcard)})
        self.results.append(DEALER_NATURAL)
        self._ends: dict[tuple[Shape, bool], tuple[list[float], list[bool]]] = {}
        self._cases: dict[tuple[int, bool, Outcome | None], _Cases] = {}
        self._paid = {
            outcome: (payout(house.rules, outcome, _BET) - house.fee(outcome, _BET)) / _BET for outcome in Outcome
        }

    def ends(self, shape: Shape, doubled: bool) -> tuple[list[float], list[bool]]:
        """If the hand stands, its net against each of ``results``, and whether that is a win."""
        ends = self._ends.get((shape, doubled))
        if ends is None:
            hand = self.house.finished(shape.hand)
            cases = self._cases_of(hand, self.house.outcome_at_once(shape.hand))
            nets = [self.net(hand, doubled, outcome, dealer) for outcome, dealer in cases.different]
            ends = self._ends[shape, doubled] = [nets[index] for index in cases.indexes], cases.wins
        return ends

    def net(self, hand: Hand, doubled: bool, outcome: Outcome, dealer: int = 0) -> float:
        net = 2 * self._paid[outcome] if doubled else self._paid[outcome]
        settled = Hand(hand.cards, hand.total, hand.soft, _BET, 0, hand.from_split, doubled, outcome)
        for charm in self._charms:
            net += charm.pays(settled, dealer) / 100
        return net

    def _cases_of(self, hand: Hand, at_once: Outcome | None) -> _Cases:
        key = hand.total, hand.natural, at_once
        if key not in self._cases:
            # No charm reads more of the dealer's hand than whether it is bust.
            cases = [
                (at_once, 0) if at_once else (self.house.showdown(hand, result), result if result == DEALER_BUST else 0)
                for result in self.results
            ]
            different = list(dict.fromkeys(cases))
            indexes = [different.index(case) for case in cases]
            self._cases[key] = _Cases(different, indexes, [outcome in WINS for outcome, _ in cases])
        return self._cases[key]


class Worth:
    """The worth of hands against one dealer's hand.

    A swap is allowed on any card, up to ``swaps`` times over, and costs ``price``: what the trick would be worth later.
    ``win_extra`` is what the charms add to any win. ``utility`` says what a net is worth, if not its face value.
    """

    def __init__(
        self,
        payouts: Payouts,
        dealer: Chances,
        swaps: int,
        price: float,
        win_extra: float = 0.0,
        utility: Callable[[float], float] | None = None,
        may_double: bool = True,
    ) -> None:
        self._payouts, self._chances = payouts, [dealer.get(result, 0.0) for result in payouts.results]
        self._swaps, self.price, self._win_extra, self._utility = swaps, price, win_extra, utility
        self._may_double, self._doubles_late = may_double, payouts.house.doubles_late
        self._worth_of_21 = payouts.house.tricks_for_21 * price
        # The best that can be done with a hand without swapping its newest card. Splitting is left out.
        self.kept = _Worths(self._best_move)
        self.doubled = _Worths(partial(self.stand, doubled=True))

    def stand(self, shape: Shape, doubled: bool = False) -> float:
        nets, wins = self._payouts.ends(shape, doubled)
        if self._utility:
            nets = [self._utility(net + self._win_extra * won) for net, won in zip(nets, wins, strict=True)]
        worth: float = sum(map(mul, self._chances, nets))
        if self._win_extra and not self._utility:
            worth += self._win_extra * sum(compress(self._chances, wins))
        return worth + self._worth_of_21 if shape.hand.total == 21 else worth

    def surrender(self, shape: Shape) -> float:
        net = self._payouts.net(shape.hand, False, Outcome.SURRENDER)
        return self._utility(net) if self._utility else net

    def draw(self, shape: Shape, doubled: bool = False, swaps: int | None = None) -> float:
        """The worth of taking a card, with the choice of swapping it."""
        worths = list(map((self.doubled if doubled else self.kept).__getitem__, shape.draws))
        chances = shape.draws.values()
        worth: float = sum(map(mul, worths, chances))
        for _ in range(self._swaps if swaps is None else swaps):
            swapped = worth - self.price
            worth = sum(map(mul, [kept if kept > swapped else swapped for kept in worths], chances))
        return worth

    def split_half(self, half: Shape, swaps: int | None = None) -> float:
        """The worth of one card of a pair that has been split. An ace gets one card, and no choice."""
        if half.hand.soft:
            return sum(chance * self.stand(after) for after, chance in half.draws.items())
        return self.draw(half, swaps=swaps)

    def _best_move(self, shape: Shape) -> float:
        worth, hand = self.stand(shape), shape.hand
        if not shape.may_hit:
            return worth
        worth = max(worth, self.draw(shape))
        two_cards = len(hand.cards) == 2
        if self._may_double and (two_cards or self._doubles_late):
            worth = max(worth, self.draw(shape, doubled=True))
        return max(worth, self.surrender(shape)) if two_cards and not hand.from_split else worth


# Hands reduced to what matters at one stop, so that there are a few hundred to think about and not millions

_Reader = Callable[[Hand], Hashable]


class Shape:
    """A group of all the hands that play and pay alike. ``hand`` is one of them."""

    def __init__(self, shapes: Shapes, hand: Hand) -> None:
        house = shapes.house
        self.hand, self._shapes = hand, shapes
        self.may_hit = not (house.outcome_at_once(hand) or hand.natural) and may_hit(house.rules, hand.total, hand.soft)

    def after(self, card: Card) -> Shape:
        hand = self.hand
        total, soft = AFTER[hand.soft][hand.total][card.rank]
        return self._shapes.of(Hand((*hand.cards, card), total, soft, 0, 0, hand.from_split))

    @cached_property
    def draws(self) -> dict[Shape, float]:
        """What one more card may make of it, and with what chance."""
        chances: dict[Shape, float] = {}
        for card, chance in self._shapes.cards:
            shape = self.after(card)
            chances[shape] = chances.get(shape, 0.0) + chance
        return chances


class Shapes:
    """All the shapes at one stop. The chances are those of a whole pack: cards that have been dealt stay in it."""

    def __init__(self, house: House, readers: Sequence[_Reader]) -> None:
        self.house, self._readers = house, readers
        self._most_cards = max(house.charlie_at, 3)
        self._known: dict[Hashable, Shape] = {}
        # No charm tells a ten from a king, or a heart from a diamond, and few tell red from black.
        red, black = (holding(NO_HAND, (Card(2, suit),)) for suit in "HS")
        reds = "HD" if any(read(red) != read(black) for read in readers) else ""
        kinds = Counter(Card(VALUE[card.rank], "H" if card.suit in reds else "S") for card in house.pack)
        self.cards = [(card, number / len(house.pack)) for card, number in kinds.items()]

    @cached_property
    def first_cards(self) -> dict[Shape, float]:
        return Shape(self, NO_HAND).draws

    def split_half(self, card: Card) -> Shape:
        return self.of(holding(NO_HAND._replace(from_split=True), (card,)))

    def of(self, hand: Hand) -> Shape:
        size = len(hand.cards)
        key = (
            min(hand.total, 23),
            hand.soft,
            min(size, self._most_cards),
            hand.from_split and size <= 2,
            *[read(hand) for read in self._readers],
        )
        if key not in self._known:
            self._known[key] = Shape(self, hand._replace(doubled=False))
        return self._known[key]


def shapes_for(setup: Setup) -> Shapes:
    """Stops that differ only in what hands are paid share their shapes."""
    house = setup.house
    rules = House().rules if house.rules.charlie == "off" else house.rules
    readers = tuple(charm.reads for charm in sorted(setup.charms, key=lambda charm: charm.name) if charm.reads)
    return _shared(House(rules, house.pack, charlie_cards=house.charlie_cards), readers)


_shared = lru_cache(maxsize=256)(Shapes)


class _Worths(dict[Shape, float]):
    """The worth of each shape, which is worked out when it is first looked up."""

    def __init__(self, work_out: Callable[[Shape], float]) -> None:
        self._work_out = work_out

    def __missing__(self, shape: Shape) -> float:
        worth = self[shape] = self._work_out(shape)
        return worth
