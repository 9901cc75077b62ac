"""The stops, the dealers and the rungs, and how the rules at a stop are put together from them and the charms."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from blackjack.cards import KING
from blackjack.games.road.charms import CHARMS, Charm
from blackjack.games.road.house import House, without_ranks
from blackjack.rules import Rules
from blackjack.view import RoadView, View

Change = Callable[[House], House]
GENTLE, TOUGH, CRUEL = range(3)  # how hard a dealer is


class Stop(NamedTuple):
    """One stop on the road. Money is in dollars."""

    stake: int
    target: int
    price: int | None  # of a second charm
    routes: tuple[set[int], ...]  # how hard each dealer on offer may be


def _with_after_hours(*stops: Stop) -> tuple[Stop, ...]:
    """After hours each stop rises faster than the last. They end where no charms could keep up."""
    for times in range(3, 10):
        last = stops[-1]
        target = last.target * times * (times + 1) // 2
        stops += (Stop(last.stake * times, target, last.target // 2, last.routes),)
    return stops


STOPS = 5  # that win a run
ROAD = _with_after_hours(
    Stop(200, 3_000, None, ({GENTLE},)),
    Stop(500, 10_000, 1_000, ({GENTLE}, {TOUGH, CRUEL})),
    Stop(1_500, 40_000, 6_000, ({GENTLE}, {CRUEL})),
    Stop(4_000, 160_000, 16_000, ({TOUGH}, {CRUEL})),
    # The bank grows faster than the stake, so at a lower price the last purchase would be no choice.
    Stop(7_500, 1_000_000, 60_000, ({TOUGH}, {CRUEL})),
)


class Dealer(NamedTuple):
    """A dealer's room and house rule. The face and lines are in ``cast``. A name, once released, is never dropped."""

    name: str
    hardness: int
    room: str
    colour: str  # of the room, as the name of an ink
    text: str  # the house rule, in up to 54 columns
    reminder: str  # the same in up to 34, for a small window
    changes: Change
    spoils: tuple[str, ...] = ()  # charms that would be of little or no use here, and so are not offered
    overruled_by: tuple[str, str] | None = None  # a charm, and the house rule for a player who holds it
    first_stop: int = 1


def _loadstar(house: House) -> House:
    return house._replace(rules=replace(house.rules, dealer_stands=16, charlie="both"))


def _ties_lose(house: House) -> House:
    return house._replace(rules=replace(house.rules, ties="dealer"))


_CATALOGUE = (
    Dealer(
        "commodore",
        GENTLE,
        "Loadstar Lounge",
        "cobalt",
        "He stands on 16. Five cards win, for either of you.",
        "he stands on 16; five cards win",
        _loadstar,
        overruled_by=("flask", "Five cards win, for either of you."),
    ),
    Dealer(
        "paloma",
        GENTLE,
        "Blue Cantina",
        "sky",
        "Her deck has no 10s. The picture cards are still in.",
        "no 10s in the deck",
        lambda house: without_ranks(house, 10),
    ),
    Dealer(
        "pip",
        GENTLE,
        "Bus Depot",
        "lime",
        "Both of his cards are face up, but ties lose.",
        "his cards show, but ties lose",
        lambda house: _ties_lose(house)._replace(face_up=True),
        spoils=("spectacles", "periscope"),
        overruled_by=("horseshoe", "Both of his cards are face up."),
    ),
    Dealer(
        "rex",
        GENTLE,
        "Rodeo Bar",
        "orange",
        "He hits every 17, and stands on 18.",
        "he hits 17",
        lambda house: house._replace(dealer_draws_to_18=True),
    ),
    Dealer(
        "uncle",
        TOUGH,
        "Kitchen Table",
        "sand",
        "Ties lose. It is his house.",
        "ties lose",
        _ties_lose,
        overruled_by=("horseshoe", "Ties lose, but not with your Horseshoe."),
    ),
    Dealer(
        "veil",
        TOUGH,
        "Lantern Room",
        "violet",
        "Her 22 is no bust. It is a push.",
        "her 22 is a push",
        lambda house: house._replace(dealer_22_pushes=True),
    ),
    Dealer(
        "graves",
        TOUGH,
        "Quiet Parlour",
        "silver",
        "Lose, and you are stuck with a king up your sleeve.",
        "a loss puts a king up your sleeve",
        lambda house: house._replace(sleeve_after_loss=KING),
        overruled_by=("wand", "He would bury your sleeve card, but for your Wand."),
    ),
    Dealer(
        "tortoise",
        TOUGH,
        "Slow Boat",
        "jade",
        "What is the hurry? Your streak pays x3 at most.",
        "the streak pays x3 at most",
        lambda house: house._replace(streak_top=3),
        overruled_by=("kite", "Your streak would stop at x3, but for your Kite."),
    ),
    Dealer(
        "bruno",
        CRUEL,
        "Back Office",
        "coral",
        "He stitches your sleeve shut on every second hand.",
        "no swap on every second hand",
        lambda house: house._replace(shuts_sleeve=True),
    ),
    Dealer(
        "magpie",
        CRUEL,
        "Pawn Shop",
        "pink",
        "She takes your oldest charm for this stop.",
        "she has your oldest charm",
        lambda house: house._replace(takes_a_charm=True),
        first_stop=4,  # by when a player has charms to spare
    ),
    Dealer(
        "countess",
        CRUEL,
        "Gold Salon",
        "gold",
        "She keeps half of a win, before your charms count.",
        "she keeps half of a plain win",
        lambda house: house._replace(win_fee=50),
    ),
    Dealer(
        "scratch",
        CRUEL,
        "Crossroads",
        "ruby",
        "Once a hand, he throws back a card that busts him.",
        "he undoes his first bust",
        lambda house: house._replace(dealer_swaps=True),
    ),
)

DEALERS = {dealer.name: dealer for dealer in _CATALOGUE}


class Rung(NamedTuple):
    """A difficulty, as the screens call it. A win on one opens the next, and unlocks a charm."""

    text: str  # the handicap that it adds to those of the rungs below
    changes: Change
    unlocks: str


RUNGS = (
    Rung("No handicap.", lambda house: house, "skull"),
    Rung("The streak takes one more win to get going.", lambda house: house._replace(streak_lag=1), "wand"),
    Rung(
        "You have one peek, and no pay for hands left over.",
        lambda house: house._replace(peeks=1, pays_leftovers=False),
        "halo",
    ),
    Rung("You have four slots for charms.", lambda house: house._replace(slots=4), "candle"),
    Rung("Each stop has nine hands.", lambda house: house._replace(hands=9), "mouse"),
    Rung("There is no loan.", lambda house: house._replace(lends=False), "tightrope"),
)


class Setup(NamedTuple):
    """The rules and the charms at one stop."""

    house: House
    charms: tuple[tuple[int, Charm], ...]  # those that work here, each after the number of its slot, from 0


@lru_cache(maxsize=256)
def setup_for(rung: int, dealer: str = "", charms: tuple[str, ...] = (), levels: tuple[int, ...] = ()) -> Setup:
    """The rung's changes come first and the charms' last, so a charm overrules a dealer. There may be no dealer."""
    house = House()
    for below in RUNGS[:rung]:
        house = below.changes(house)
    if dealer:
        house = DEALERS[dealer].changes(house)
    working = tuple(enumerate(CHARMS[name] for name in charms))[house.takes_a_charm :]
    for slot, charm in working:
        house = charm.changes(house, int(charm.amount(levels[slot])))
    return Setup(house, working)


@lru_cache(maxsize=64)
def with_stake(rules: Rules, stake: int) -> Rules:
    return replace(rules, min_bet=stake, max_bet=stake)


def setup_at(road: RoadView) -> Setup:
    return setup_for(road.rung, road.dealer, road.charms, road.levels)


def house_of(view: View) -> House:
    return setup_at(road_of(view)).house


def road_of(view: View) -> RoadView:
    if view.road is None:
        raise ValueError("this view is not from the road")
    return view.road
