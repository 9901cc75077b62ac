"""The shop and the fork before a stop: what they offer, how a pick is read, and what it leads to."""

from __future__ import annotations

from collections.abc import Container, Iterable, Mapping, Sequence
from random import Random
from typing import NamedTuple

from blackjack.errors import IllegalMove
from blackjack.games.road.charms import CHARMS, TOP_LEVEL, partner_of
from blackjack.games.road.dealers import DEALERS, ROAD, STOPS, road_of, setup_at, setup_for, with_stake
from blackjack.money import dollars
from blackjack.view import RoadView, View, tally_of
from blackjack.words import either

NOTHING = "nothing"  # a word of a pick that takes no charm
OFFERED = 3


def _shuffled(names: Iterable[str], seed: str) -> list[str]:
    """It uses only ``random()``, whose sequence is the same in every version of Python."""
    generator = Random(seed)
    return sorted(names, key=lambda name: generator.random())


def routes_for(seed: int, met: Sequence[str]) -> list[str]:
    """The dealers to choose from after these, the easier first. Only after hours can one be met again."""
    stop = len(met) + 1
    barred = [*(met if stop <= STOPS else met[-3:]), *(name for name in DEALERS if stop < DEALERS[name].first_stop)]
    in_order = sorted(_shuffled(DEALERS, f"{seed} dealers {stop}"), key=barred.__contains__)
    return [next(name for name in in_order if DEALERS[name].hardness in wanted) for wanted in ROAD[stop - 1].routes]


def offer_for(
    seed: int, stop: int, pool: Container[str], held: Mapping[str, int], routes: Sequence[str], rung: int = 1
) -> list[str]:
    """After the first stop, one offer raises a held charm's level, and one is of the same build as a held charm.

    With full slots two offers are upgrades, as a second new charm would be of little use.
    """
    spoilt = {name for dealer in routes for name in DEALERS[dealer].spoils}
    in_order = [name for name in _shuffled(CHARMS, f"{seed} offer {stop}") if name not in spoilt]
    new = [name for name in in_order if name in pool and name not in held]
    upgrades = [name for name in in_order if held.get(name, TOP_LEVEL) < TOP_LEVEL]
    if any(setup_for(1, dealer).house.takes_a_charm for dealer in routes):
        upgrades.sort(key=list(held)[:1].__contains__)  # the one that she would take comes last
    partners = [name for name in new if partner_of(name, held)]
    upgrades = upgrades[: 2 if len(held) >= setup_for(rung).house.slots else 1]
    offer = list(dict.fromkeys([*upgrades, *partners[:1], *new] if stop > 1 else new))[:OFFERED]
    return _shuffled(offer, f"{seed} shelf {stop}")


class Pick(NamedTuple):
    """All that is chosen before a stop."""

    dealer: str
    taken: tuple[str, ...] = ()
    dropped: tuple[str, ...] = ()

    @property
    def move(self) -> str:
        return " ".join([*(f"-{name}" for name in self.dropped), *(self.taken or [NOTHING]), self.dealer])


def read_pick(view: View, move: str, passes_over: bool = False) -> Pick:
    """The pick that some words stand for, with the oldest charms dropped if it needs their slots. Raises IllegalMove.

    A charm that is too many or too dear is refused, unless it ``passes_over`` those.
    """
    road, words = road_of(view), move.lower().split()
    for word in words:
        if word.startswith("-") and word[1:] not in road.charms:
            raise IllegalMove(f"There is no {word[1:30]!r} to drop among your charms.")
        if not word.startswith("-") and word not in (*road.offer, *road.routes, NOTHING):
            routes = f" The dealer may be {either(road.routes)}." if len(road.routes) > 1 else ""
            raise IllegalMove(f"The charms on offer are {', '.join(road.offer)}.{routes}")
    dealers = {word for word in words if word in road.routes}
    if len(dealers) > 1:
        raise IllegalMove(f"Choose one dealer: {either(road.routes)}.")
    dropped = tuple(dict.fromkeys(word[1:] for word in words if word.startswith("-")))
    pick = Pick(dealers.pop() if dealers else road.routes[0], (), dropped)
    for name in (word for word in words if word in road.offer):
        reason = why_not_take(view, pick, name)
        if reason and not passes_over:
            raise IllegalMove(reason)
        if not reason:
            pick = pick._replace(taken=(*pick.taken, name))
    oldest = [name for name in road.charms if name not in (*pick.taken, *pick.dropped)]
    return pick._replace(dropped=(*pick.dropped, *oldest[: slots_lacking(view, pick)]))


def most_charms(road: RoadView) -> int:
    """That one pick may take."""
    return 1 if road.price is None else 2


def why_not_take(view: View, pick: Pick, name: str) -> str | None:
    """Why this charm may not be added to the pick; None if it may."""
    road = road_of(view)
    if name in pick.taken:
        return f"The shop has only one {CHARMS[name].title}."
    if len(pick.taken) >= most_charms(road):
        return "You may take only one charm here." if road.price is None else "You may take two charms at most."
    cost = cost_cents(view, pick._replace(taken=(*pick.taken, name)))
    if cost and view.bank_cents - cost < 100 * road.stake:
        return f"A second charm costs {dollars(cost)}, which would leave you less than the ${road.stake:,} stake."
    return None


def cost_cents(view: View, pick: Pick) -> int:
    """The first charm is free, and with the harder dealer so is the second."""
    road = road_of(view)
    return 100 * (road.price or 0) if len(pick.taken) > 1 and pick.dealer == road.routes[0] else 0


def slots_lacking(view: View, pick: Pick) -> int:
    """How many more charms the pick must drop. Whoever set out with more charms than slots may keep that many."""
    road = road_of(view)
    held = {*road.charms} - {*pick.dropped} | {*pick.taken}
    return max(len(held) - max(setup_for(road.rung).house.slots, len(road.charms)), 0)


def after_pick(view: View, pick: Pick) -> View:
    """The view at the stop's first deal."""
    road = road_of(view)
    levels = {name: level for name, level in zip(road.charms, road.levels, strict=True) if name not in pick.dropped}
    growth = {name: grown for name, grown in zip(road.charms, road.growth, strict=True) if name in levels}
    for name in pick.taken:
        levels[name] = levels.get(name, 0) + 1
    road = road._replace(
        dealer=pick.dealer,
        charms=tuple(levels),
        levels=tuple(levels.values()),
        growth=tuple(growth.get(name, 0) for name in levels),
        offer=(),
        routes=(),
        price=None,
    )
    house = setup_at(road).house
    return view._replace(
        rules=with_stake(house.rules, road.stake),
        spare_cents=(view.bank_cents - cost_cents(view, pick),),
        tally=tally_of(house.pack),
        road=road._replace(hands=house.hands, tricks=house.peeks, streak=house.first_streak, cushions=house.cushions),
    )
