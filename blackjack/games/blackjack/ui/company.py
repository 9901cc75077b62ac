"""How the regulars look at the table, in moods that follow their cards and their results."""

from __future__ import annotations

from collections.abc import Mapping

from blackjack.games.blackjack.engine.view import View, hands_of, net_of
from blackjack.games.blackjack.ui.regular_faces import INKS, WITH_FACES
from blackjack.ui.draw.portrait import Pose


def poses(view: View, bots: Mapping[int, str]) -> dict[int, Pose]:
    """Return a pose for each seat that has one of the regulars. ``bots`` has the name of each seat's bot."""
    return {
        seat: Pose(mood(view, seat), "", WITH_FACES[bot], INKS[bot]) for seat, bot in bots.items() if bot in WITH_FACES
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
