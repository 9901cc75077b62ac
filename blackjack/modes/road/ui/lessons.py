"""The first run teaches itself, a line at a time."""

from __future__ import annotations

from blackjack.modes.road.engine.house import PEEK
from blackjack.modes.road.engine.stops import road_of
from blackjack.modes.road.road_text import PAY_EXPLAINED
from blackjack.modes.road.ui.charm_list import notes
from blackjack.view import View


class Lessons:
    def __init__(self) -> None:
        self._given: set[str] = set()

    def due(self, view: View) -> str:
        """The first lesson that suits this moment and has not been given; or nothing."""
        road, hand = road_of(view), view.hand
        playing = bool(view.legal) and not hand.doubled and hand.total <= 21
        suits = {
            PAY_EXPLAINED: bool(road.offer),
            "Hands are few and charms give you the edge, so the bet starts at the most.": (
                road.stop == road.hand == 1 and not (view.legal or road.offer)
            ),
            "Not lost yet! For one trick, W throws that card back and takes the next.": hand.total > 21,
            "A double gets one card, but for a trick W swaps it for the next.": hand.doubled and hand.total < 17,
            "Keep your tricks for a bad card: W swaps the newest, even after a bust.": playing and road.tricks > 0,
            "A * marks a charm that would help this hand as it stands.": (
                playing and any(note.lit for note in notes(view))
            ),
            "For one of your tricks, K peeks at the hole card.": (
                playing and PEEK in road.legal and not road.free_peeks and 12 <= hand.total <= 16
            ),
            "Your tricks are back. Each stop has its own, so do not hoard them.": (
                road.stop == 2 and road.hand == 1 and not (view.legal or road.offer)
            ),
            "Not sure? T gives a tip, at a pick, a bet or a move.": playing and road.hand > 2,
        }
        lesson = next((text for text in suits if suits[text] and text not in self._given), "")
        self._given.add(lesson)
        return lesson
