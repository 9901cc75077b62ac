"""The dealers, the stops and the rungs, and how the rules at a stop are put together from them and the charms."""

from __future__ import annotations

from collections.abc import Container
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from blackjack.games.road.charms import CHARMS, Change, Charm, House, unchanged, without_ranks
from blackjack.view import RoadView, View

TARGETS = (2_600, 4_000, 5_500, 7_500, 10_000)  # in dollars, by stop
STOPS = len(TARGETS)
_EASY, _MIDDLING, _HARD = (1, 2), (2, 3, 4), (4, 5)  # the stops at which a dealer may be met


class Dealer(NamedTuple):
    """A dealer's room and house rule. The face and lines are in ``cast``. A name, once released, is never dropped."""

    name: str
    stops: Container[int]
    room: str
    colour: str  # of the room, as the name of an ink
    text: str  # the house rule, in up to 60 columns
    reminder: str  # the same in up to 38, for the corner of the screen
    changes: Change


def _loadstar(house: House) -> House:
    return house._replace(rules=replace(house.rules, dealer_stands=16, charlie="both", pays="1:1"))


def _ties_lose(house: House) -> House:
    return house._replace(rules=replace(house.rules, ties="dealer"))


_CATALOGUE = (
    Dealer(
        "commodore",
        _EASY,
        "Loadstar Lounge",
        "cobalt",
        "He stands on 16. Five cards win, his too. Blackjack is 1:1.",
        "he stands on 16, and five cards win",
        _loadstar,
    ),
    Dealer(
        "paloma",
        _EASY,
        "Blue Cantina",
        "sky",
        "Her pack has no 10s. Jacks, queens and kings are still in.",
        "no 10s in the pack",
        lambda house: without_ranks(house, 10),
    ),
    Dealer(
        "pip",
        _EASY,
        "Bus Depot",
        "lime",
        "Both of his cards are face up, but ties lose.",
        "his cards show, but ties lose",
        lambda house: _ties_lose(house)._replace(face_up=True),
    ),
    Dealer(
        "rex",
        _EASY,
        "Rodeo Bar",
        "orange",
        "He hits every 17, and stands on 18.",
        "he hits 17",
        lambda house: house._replace(dealer_hits_17=True),
    ),
    Dealer("uncle", _MIDDLING, "Kitchen Table", "sand", "Ties lose. It is his house.", "ties lose", _ties_lose),
    Dealer(
        "veil",
        _MIDDLING,
        "Lantern Room",
        "violet",
        "If she busts with 22, it is a push.",
        "her 22 is a push",
        lambda house: house._replace(dealer_22_pushes=True),
    ),
    Dealer(
        "graves",
        _MIDDLING,
        "Quiet Parlour",
        "silver",
        "A bust costs you double. The rest is for the flowers.",
        "a bust costs double",
        lambda house: house._replace(bust_fee=100),
    ),
    Dealer(
        "bruno",
        _MIDDLING,
        "Back Office",
        "coral",
        "He watches your sleeves: you have one trick fewer.",
        "one trick fewer",
        lambda house: house._replace(tricks=house.tricks - 1),
    ),
    Dealer(
        "tortoise",
        _MIDDLING,
        "Slow Boat",
        "jade",
        "The largest bet starts at $200, and climbs $50 a hand.",
        "the largest bet climbs",
        lambda house: house._replace(first_limit=200),
    ),
    Dealer(
        "magpie",
        _HARD,
        "Pawn Shop",
        "pink",
        "She takes your oldest charm for this stop.",
        "she has your oldest charm",
        lambda house: house._replace(takes_a_charm=True),
    ),
    Dealer(
        "countess",
        _HARD,
        "Gold Salon",
        "gold",
        "She keeps a quarter of each win. Your charms pay in full.",
        "she keeps a quarter of each win",
        lambda house: house._replace(win_fee=25),
    ),
    Dealer(
        "scratch",
        _HARD,
        "Crossroads",
        "ruby",
        "He swaps too: once a hand, the card that busts him.",
        "he swaps his first bust",
        lambda house: house._replace(dealer_swaps=True),
    ),
)

DEALERS = {dealer.name: dealer for dealer in _CATALOGUE}


class Rung(NamedTuple):
    """A level of difficulty. A win on one opens the next."""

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
    """The rules and the charms at one stop."""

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


def house_of(view: View) -> House:
    return setup_at(road_of(view)).house


def road_of(view: View) -> RoadView:
    if view.road is None:
        raise ValueError("this view is not from the road")
    return view.road
