"""The catalogue of dealers. Their faces and their lines are in ``cast``. A name, once released, is never dropped."""

from __future__ import annotations

from collections.abc import Container
from dataclasses import replace
from typing import NamedTuple

from blackjack.modes.road.engine.house import Change, House, without_ranks

EASY, MIDDLING, HARD = (1, 2), (2, 3, 4), (4, 5)  # the stops at which a dealer may be met


class Dealer(NamedTuple):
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
        EASY,
        "Loadstar Lounge",
        "cobalt",
        "He stands on 16. Five cards win, his too. Blackjack is 1:1.",
        "he stands on 16, and five cards win",
        _loadstar,
    ),
    Dealer(
        "paloma",
        EASY,
        "Blue Cantina",
        "sky",
        "Her pack has no 10s. Jacks, queens and kings are still in.",
        "no 10s in the pack",
        lambda house: without_ranks(house, 10),
    ),
    Dealer(
        "pip",
        EASY,
        "Bus Depot",
        "lime",
        "Both of his cards are face up, but ties lose.",
        "his cards show, but ties lose",
        lambda house: _ties_lose(house)._replace(face_up=True),
    ),
    Dealer(
        "rex",
        EASY,
        "Rodeo Bar",
        "orange",
        "He hits every 17, and stands on 18.",
        "he hits 17",
        lambda house: house._replace(dealer_hits_17=True),
    ),
    Dealer("uncle", MIDDLING, "Kitchen Table", "sand", "Ties lose. It is his house.", "ties lose", _ties_lose),
    Dealer(
        "veil",
        MIDDLING,
        "Lantern Room",
        "violet",
        "If she busts with 22, it is a push.",
        "her 22 is a push",
        lambda house: house._replace(dealer_22_pushes=True),
    ),
    Dealer(
        "graves",
        MIDDLING,
        "Quiet Parlour",
        "silver",
        "A bust costs you double. The rest is for the flowers.",
        "a bust costs double",
        lambda house: house._replace(bust_fee=100),
    ),
    Dealer(
        "bruno",
        MIDDLING,
        "Back Office",
        "coral",
        "He watches your sleeves: you have one trick fewer.",
        "one trick fewer",
        lambda house: house._replace(tricks=house.tricks - 1),
    ),
    Dealer(
        "tortoise",
        MIDDLING,
        "Slow Boat",
        "jade",
        "The largest bet starts at $200, and climbs $50 a hand.",
        "the largest bet climbs",
        lambda house: house._replace(first_limit=200),
    ),
    Dealer(
        "magpie",
        HARD,
        "Pawn Shop",
        "pink",
        "She takes your oldest charm for this stop.",
        "she has your oldest charm",
        lambda house: house._replace(takes_a_charm=True),
    ),
    Dealer(
        "countess",
        HARD,
        "Gold Salon",
        "gold",
        "She keeps a quarter of each win. Your charms pay in full.",
        "she keeps a quarter of each win",
        lambda house: house._replace(win_fee=25),
    ),
    Dealer(
        "scratch",
        HARD,
        "Crossroads",
        "ruby",
        "He swaps too: once a hand, the card that busts him.",
        "he swaps his first bust",
        lambda house: house._replace(dealer_swaps=True),
    ),
)

DEALERS = {dealer.name: dealer for dealer in _CATALOGUE}
