"""The hustler's choice of a move or a trick."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from math import exp

from blackjack.modes.road.bots.shapes import Shape
from blackjack.modes.road.bots.worth import Chances, Payouts, Worth
from blackjack.modes.road.engine.charms import Moment
from blackjack.modes.road.engine.house import LEAST_BET, MOST_BET, PEEK, SWAP, holding
from blackjack.modes.road.engine.stops import STOPS, road_of, setup_at, setup_for
from blackjack.rules import VALUE, Action, nearest_bet
from blackjack.view import View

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


class Decision:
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
