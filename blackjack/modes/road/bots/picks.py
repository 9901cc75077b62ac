"""The hustler's choice of a charm, by what each would add to an average hand."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from blackjack.modes.road.bots.worth import Chances, DealerOdds, Payouts, Worth, mixed
from blackjack.modes.road.engine.charms import Moment
from blackjack.modes.road.engine.stops import STOPS, setup_for
from blackjack.rules import DEALER_NATURAL, count
from blackjack.view import RoadView

_PRICE = 0.45  # of a trick, in bets
# The hands of a usual stop, of which some follow a loss and some have a swap.
_USUAL_STOP = [Moment(hand, 1, int(hand in (2, 4, 6)), hand in (2, 3)) for hand in range(1, 7)]


class Appraisal(NamedTuple):
    """What a charm adds to an average hand, in bets."""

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
def _dealers_starts(dealer: DealerOdds, hole_known: bool) -> list[tuple[Chances, float]]:
    """How the dealer may begin, and the chance of each. To save time, beginnings that are alike are taken together."""
    groups: dict[int, list[tuple[Chances, float]]] = {}
    pairs = dealer.values.total() ** 2
    for upcard, upcards in dealer.values.items():
        for hole, holes in dealer.values.items():
            total, soft = count((upcard, hole))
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
