"""The five stops and the six rungs, and how the rules at a stop are put together."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from blackjack.modes.road.engine.charms import CHARMS, Charm
from blackjack.modes.road.engine.dealers import DEALERS
from blackjack.modes.road.engine.house import Change, House, unchanged
from blackjack.view import RoadView, View

TARGETS = (2_600, 4_000, 5_500, 7_500, 10_000)
STOPS = len(TARGETS)


class Rung(NamedTuple):
    text: str  # the handicap that it adds to those of the rungs below
    reminder: str  # the same in a word or three
    changes: Change


RUNGS = (
    Rung("No handicap.", "no handicap", unchanged),
    Rung(
        "Blackjack pays even money.",
        "blackjack 1:1",
        lambda house: house._replace(rules=replace(house.rules, pays="1:1")),
    ),
    Rung("Each stop has 13 hands.", "13 hands", lambda house: house._replace(hands=13)),
    Rung("You set out with $1,500.", "$1,500", lambda house: house._replace(grubstake=1_500)),
    Rung("You have one trick fewer.", "2 tricks", lambda house: house._replace(tricks=house.tricks - 1)),
    Rung("There is no loan.", "no loan", lambda house: house._replace(lends=False)),
)


class Setup(NamedTuple):
    house: House
    charms: tuple[Charm, ...]  # those that work here


@lru_cache(maxsize=64)
def setup_for(rung: int, dealer: str = "", charms: tuple[str, ...] = ()) -> Setup:
    """The rung's changes come first and the charms' last, so a charm overrules a dealer. There may be no dealer."""
    house = House()
    for below in RUNGS[:rung]:
        house = below.changes(house)
    if dealer:
        house = DEALERS[dealer].changes(house)
    working = tuple(CHARMS[name] for name in (charms[1:] if house.takes_a_charm else charms))
    for charm in working:
        house = charm.changes(house)
    return Setup(house, working)


def setup_at(road: RoadView) -> Setup:
    return setup_for(road.rung, road.dealer, road.charms)


def road_of(view: View) -> RoadView:
    if view.road is None:
        raise ValueError("this view is not from the road")
    return view.road
