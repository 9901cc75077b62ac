"""A rough model of how a run will go, by which the hustler shops and values a hand, and a stop is called hopeless.

Money is in stakes. The counts and the edges below are based on ``build/bench_road.py estimates``, which measures the
hustler's play with one charm or dealer at a time. What one charm does to another's condition is mostly a guess. A charm
or a dealer that a table leaves out makes no difference there.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, islice
from math import log, prod
from random import Random
from typing import NamedTuple

from blackjack.games.road import charms as catalogue
from blackjack.games.road.charms import ADDS, DOUBLED, MOST_GROWTH, Condition
from blackjack.games.road.dealers import ROAD, STOPS, road_of, setup_at
from blackjack.games.road.house import House, after_a_loss
from blackjack.games.road.shop import Pick, after_pick, slots_lacking, why_not_take
from blackjack.view import RoadView, View

WIN_CHANCE = 0.61  # of a round, with no charms and no house rule
_PUSH_CHANCE = 0.1  # with surrenders
_USUAL_WIN, _USUAL_LOSS = 1.08, 1.2  # a win's net is before any double
# How many times each condition holds in an average win, for a player who plays for it. One that goes with a high or a
# low streak is weighted by that.
USUAL_COUNTS = {
    catalogue.ANY_WIN: 1.0,
    catalogue.LONG: 0.23,
    catalogue.NO_TENS: 0.33,
    catalogue.ALL_RED: 0.18,
    catalogue.EACH_RED: 1.32,
    catalogue.EACH_SEVEN: 0.22,
    catalogue.A_SEVEN: 0.2,
    catalogue.SPLIT: 0.6,
    catalogue.TWENTY_ONE: 0.46,
    catalogue.THIRTEEN: 0.26,
    catalogue.SOFT: 0.38,
    catalogue.DOUBLED: 0.5,
    catalogue.LOW: 0.16,
    catalogue.BUSTS: 0.4,
    catalogue.TIE: 0.16,
    catalogue.SWAPPED: 0.67,
    catalogue.NOT_SWAPPED: 0.49,
    catalogue.PEEKED: 0.35,
    catalogue.ACE_HELD: 0.19,
    catalogue.TEN_HELD: 0.25,
    catalogue.THIRD_HAND: 0.3,
    catalogue.EARLY: 0.25,
    catalogue.COMEBACK: 0.2,
    catalogue.HOT: 0.55,
}
_BY_THE_CARD = (catalogue.EACH_RED, catalogue.EACH_SEVEN)
_USUAL_DOUBLES = 0.35  # for a player whose charms do not pay for them
# What a charm or a dealer adds to the chance of winning a round.
EDGES = {
    "elastic": 0.06,
    "crown": 0.08,
    "horseshoe": 0.08,
    "clover": 0.07,
    "candle": 0.04,
    "cat": 0.03,
    "periscope": 0.02,
    "spectacles": 0.02,
    "rabbit": 0.01,
    "aces": -0.01,
    "magnet": -0.02,
    "scissors": -0.03,
    "commodore": 0.02,
    "pip": 0.01,
    "paloma": -0.02,
    "graves": -0.02,
    "uncle": -0.04,
    "veil": -0.05,
    "skull": -0.06,
    "scratch": -0.07,
    "bruno": -0.1,
}
# By a charm or a dealer, how many times as often a condition holds.
_FAVOURS: dict[str, dict[Condition, float]] = {
    "clover": {catalogue.LONG: 1.5, catalogue.NO_TENS: 1.2, catalogue.LOW: 1.3, catalogue.BUSTS: 0.7},
    "broom": {catalogue.LONG: 1.5, catalogue.NO_TENS: 1.5, catalogue.TEN_HELD: 0.7},
    "paloma": {catalogue.LONG: 1.2, catalogue.NO_TENS: 1.2},
    "lipstick": {catalogue.ALL_RED: 2.3, catalogue.EACH_RED: 1.4},
    "aces": {catalogue.TWENTY_ONE: 1.1, catalogue.SOFT: 1.4, catalogue.ACE_HELD: 1.4},
    "elastic": {catalogue.TWENTY_ONE: 1.25, DOUBLED: 1.1},
    "spurs": {DOUBLED: 1.1},
    "flask": {catalogue.BUSTS: 1.3, catalogue.LOW: 1.3},
    "rex": {catalogue.BUSTS: 1.3, catalogue.LOW: 1.3},
    "veil": {catalogue.BUSTS: 0.8, catalogue.LOW: 0.7},
    "scratch": {catalogue.BUSTS: 0.45, catalogue.LOW: 0.3},
    "magnet": {catalogue.A_SEVEN: 1.6, catalogue.EACH_SEVEN: 1.7},
    "spectacles": {catalogue.PEEKED: 2.0},
    "pip": {catalogue.PEEKED: 0.0},
    "bruno": {catalogue.SWAPPED: 0.6, catalogue.NOT_SWAPPED: 1.3},
    "candle": {catalogue.ACE_HELD: 1.5, catalogue.TEN_HELD: 0.5},
    "wand": {catalogue.ACE_HELD: 1.2},
    "rooster": {catalogue.HOT: 1.25},
    "cushion": {catalogue.HOT: 1.15},
    "parachute": {catalogue.COMEBACK: 1.3},
}


class Payer(NamedTuple):
    """All that the charms pay on one condition."""

    often: float  # how many times it holds in an average win
    adds: float
    multiplies: float
    most: int = 1  # times that it can hold


class Outlook(NamedTuple):
    """What an average round is like."""

    house: House
    win_chance: float
    payers: tuple[Payer, ...]
    pay: float  # for an average win, before the streak

    def take(self, hands: int, streak: int, cushions: int) -> float:
        """What so many hands are likely to win."""
        pays = tuple(map(self.house.streak_pays, range(min(self.house.streak_top + 1, 15))))
        pushes = 0.0 if self.house.only_wins_keep_streak else _PUSH_CHANCE
        wins = _streak_total(self.win_chance, pushes, pays, hands, min(streak, len(pays) - 1), cushions)
        return max(wins * self.pay - hands * (1 - self.win_chance - _PUSH_CHANCE) * _USUAL_LOSS, 0.01)


@lru_cache(maxsize=20_000)
def _streak_total(wins: float, pushes: float, pays: tuple[int, ...], hands: int, streak: int, cushions: int) -> float:
    """The sum of the streak's multipliers over the wins that are to be expected. ``pays`` has them by the streak."""
    if not hands:
        return 0.0

    def later(streak: int, cushions: int) -> float:
        return _streak_total(wins, pushes, pays, hands - 1, min(streak, len(pays) - 1), cushions)

    if_won, if_lost = pays[streak] + later(streak + 1, cushions), later(*after_a_loss(streak, cushions))
    return wins * if_won + pushes * later(streak, cushions) + (1 - wins - pushes) * if_lost


def outlook(road: RoadView, stops_of_growth: float = 0.0) -> Outlook:
    """With this dealer and these charms, once those that grow have had so many stops to do it."""
    house, charms = setup_at(road)
    names = [road.dealer, *(charm.name for _, charm in charms)]
    favours = [_FAVOURS[name] for name in names if name in _FAVOURS]

    def count_of(condition: Condition) -> float:
        usual = USUAL_COUNTS[condition]
        return min(usual * prod(each.get(condition, 1) for each in favours), max(0.8, 2 * usual))

    keeps = 1 - house.win_fee / 100
    payers = {DOUBLED: Payer(_USUAL_DOUBLES, keeps, 1), catalogue.ANY_WIN: Payer(1, _USUAL_WIN * keeps, 1)}
    for slot, charm in charms:
        if charm.pays:
            grown = stops_of_growth * min(3.5 * count_of(charm.grows), 0.85 * MOST_GROWTH) if charm.grows else 0
            amount = charm.amount(road.levels[slot], road.growth[slot] + grown)
            _, adds, multiplies, _ = payers.get(charm.when, Payer(0, 0, 1))
            adds, multiplies = (adds + amount, multiplies) if charm.pays == ADDS else (adds, multiplies * amount)
            payers[charm.when] = Payer(count_of(charm.when), adds, multiplies, 4 if charm.when in _BY_THE_CARD else 1)
    means = [1 + payer.often * (payer.multiplies - 1) for payer in payers.values()]
    added = sum(
        payer.often * payer.adds * payer.multiplies / mean for payer, mean in zip(payers.values(), means, strict=True)
    )
    levels = {charm.name: road.levels[slot] for slot, charm in charms if not charm.pays}
    edge = sum(EDGES.get(name, 0) * (0.35 + 0.65 * levels.get(name, 1)) for name in names)
    return Outlook(house, round(min(WIN_CHANCE + edge, 0.85), 2), tuple(payers.values()), added * prod(means))


def chance_of_target(short: float, bank: float, hands: int, take: float) -> float:
    """Of winning what a bank is ``short`` of the target, in hands that are likely to win ``take``."""
    if bank < 1 or not hands:
        return 0.0
    some_win, no_ruin = 1 - (1 - WIN_CHANCE) ** hands, 1 - 0.4**bank
    return float(some_win * no_ruin / (1 + (short / (0.85 * take)) ** (1.4 + hands / 10)))


def is_hopeless(view: View) -> bool:
    """Whether the chance of the target is under 1%, between hands, even for someone who could double every win."""
    road, chance = road_of(view), Random(0).random
    house, win_chance, payers, _ = outlook(road, stops_of_growth=0.5)
    short = (road.target_cents - view.bank_cents) / (100 * road.stake)

    def reaches_target() -> bool:
        won, streak, cushions = 0.0, road.streak, road.cushions
        for _ in range(road.hands - road.hand + 1):
            if (luck := chance()) < win_chance:
                counts = [
                    (each, sum(chance() * each.most < each.often for _ in range(each.most))) for each in payers[1:]
                ]
                added = payers[0].adds + sum(count * payer.adds for payer, count in counts)
                times = payers[0].multiplies * prod(payer.multiplies for payer, count in counts if count)
                won, streak = won + added * times * house.streak_pays(streak), streak + 1
                if won >= short:
                    return True
            elif luck > win_chance + _PUSH_CHANCE:
                won -= 1
                streak, cushions = after_a_loss(streak, cushions)
        return False

    return len(list(islice((trial for trial in range(300) if reaches_target()), 3))) < 3


# The shop

_GAIN_PER_SHOP = 1.7  # by which later picks will multiply the pay


def picks(view: View) -> Iterator[Pick]:
    """Every pick that takes a charm, and drops no more than it must."""
    road = road_of(view)
    for dealer in road.routes:
        for taken in (*combinations(road.offer, 1), *combinations(road.offer, 2)):
            if not why_not_take(view, Pick(dealer, taken[:-1]), taken[-1]):
                others = [name for name in road.charms if name not in taken]
                for dropped in combinations(others, slots_lacking(view, Pick(dealer, taken))):
                    yield Pick(dealer, taken, dropped)


def worth_of(view: View, pick: Pick) -> float:
    """The logarithm of the chance of winning the run after this pick."""
    view = after_pick(view, pick)
    road = road_of(view)
    bank, target = view.bank_cents / (100 * road.stake), road.target_cents / (100 * road.stake)
    take = outlook(road, 0.4).take(road.hands, road.streak, road.cushions)
    worth = log(chance_of_target(max(target - bank, 0.5), bank, road.hands, take))
    if road.stop < STOPS:
        later = outlook(road._replace(dealer=""), 1 + (STOPS - road.stop) / 2)
        house = later.house
        take = later.take(house.hands, house.first_streak, house.cushions)
        for before, stop in zip(ROAD[road.stop - 1 :], ROAD[road.stop : STOPS], strict=False):
            take *= _GAIN_PER_SHOP
            worth += log(chance_of_target((stop.target - before.target) / stop.stake, 99, house.hands, take))
    return worth


def gain_from(view: View, pick: Pick) -> float:
    """The share by which a pick's charms raise a stop's winnings, whoever the dealer."""

    def take(road: RoadView) -> float:
        ahead = outlook(road._replace(dealer=""), stops_of_growth=1)
        return ahead.take(ahead.house.hands, ahead.house.first_streak, ahead.house.cushions)

    return take(road_of(after_pick(view, pick))) / take(road_of(view)) - 1


def best_pick(view: View, begun: Pick | None = None) -> Pick:
    """Of all picks, or of those that follow from one that has been ``begun``."""

    def follows(pick: Pick) -> bool:
        return not begun or (
            pick.dealer == begun.dealer and {*begun.taken} <= {*pick.taken} and {*begun.dropped} <= {*pick.dropped}
        )

    return max(filter(follows, picks(view)), key=lambda pick: worth_of(view, pick))
