"""The feats. Each unlocks a charm for later runs, and is known by that charm's name."""

from __future__ import annotations

from collections.abc import Callable, Container
from typing import NamedTuple

from blackjack.modes.road.engine.charms import CHARMS
from blackjack.modes.road.engine.house import PEEK, SWAP, WINS
from blackjack.modes.road.engine.run import HandResult
from blackjack.modes.road.engine.state import WON, RunState


class Feat(NamedTuple):
    text: str  # up to 38 columns
    is_done: Callable[[HandResult, RunState], bool]  # given a hand's result, and the run as that hand left it


def _won(result: HandResult) -> bool:
    return all(hand.outcome in WINS for hand in result.view.hands)


# A code has a bit for each, in this order.
FEATS = {
    "wishbone": Feat("Swap a bust for 21.", lambda result, run: result.swapped_bust_for_21),
    "feather": Feat(
        "Beat a dealer in two hands or fewer.",
        lambda result, run: result.dealer_quits and run.hands_by_stop[result.road.stop - 1] <= 2,
    ),
    "cat": Feat(
        "Swap twice in one hand, and win it.", lambda result, run: result.road.used.count(SWAP) >= 2 and _won(result)
    ),
    "scissors": Feat("Split, and win every hand.", lambda result, run: len(result.view.hands) > 1 and _won(result)),
    "periscope": Feat(
        "Peek, double, and win.",
        lambda result, run: PEEK in result.road.used and result.view.hands[0].doubled and _won(result),
    ),
    "clover": Feat(
        "Win a hand with five cards or more.",
        lambda result, run: any(len(hand.cards) >= 5 and hand.outcome in WINS for hand in result.view.hands),
    ),
    "parachute": Feat(
        "Beat a dealer on the last hand.",
        lambda result, run: result.dealer_quits and result.road.hand == result.road.hands,
    ),
    "boomerang": Feat(
        "Borrow, and then beat that dealer.", lambda result, run: result.dealer_quits and result.attempt == 2
    ),
    "crown": Feat("Beat all five dealers.", lambda result, run: run.stage == WON),
    "rooster": Feat("Win a run in 25 hands or fewer.", lambda result, run: run.stage == WON and run.hands <= 25),
    "aces": Feat("Win a run on rung 3 or higher.", lambda result, run: run.stage == WON and run.rung >= 3),
    "broom": Feat("Win a run with no swap.", lambda result, run: run.stage == WON and not run.swaps),
}


def unlocked(feats: Container[str]) -> list[str]:
    """The charms that may be offered to a player who has done these feats."""
    return [name for name in CHARMS if name not in FEATS or name in feats]
