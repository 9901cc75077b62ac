"""How the regulars look at the table, in moods that follow their cards and their results."""

from __future__ import annotations

from collections.abc import Mapping

from blackjack import cast
from blackjack.draw.canvas import Ink
from blackjack.draw.room import Pose
from blackjack.view import View, hands_of, net_of

INKS = {"basic": Ink.PINK, "counter": Ink.SKY, "perfect": Ink.VIOLET, "dealer": Ink.SAND, "random": Ink.ORANGE}


def poses(view: View, bots: Mapping[int, str]) -> dict[int, Pose]:
    """Return a pose for each seat that has one of the regulars. ``bots`` has the name of each seat's bot."""
    return {
        seat: Pose(mood(view, seat), "", cast.load(cast.REGULARS[bot]), INKS[bot])
        for seat, bot in bots.items()
        if bot in cast.REGULARS
    }


def mood(view: View, seat: int) -> str:
    hands = hands_of(view, seat)
    if not hands:
        return "bored" if view.hands else "calm"
    if all(hand.outcome for hand in hands):
        net = net_of(view, seat)
        return "smug" if net > 0 else "livid" if net < 0 else "bored"
    if len(hands) > 1 or hands[0].doubled:
        return "sweating"
    return "wary" if 12 <= hands[0].total <= 16 and not hands[0].soft else "calm"
