"""The question before a hit that is almost surely a slip of the finger."""

from __future__ import annotations

from blackjack.games.blackjack.engine.hand import Hand
from blackjack.ui import keys
from blackjack.ui.draw.canvas import Ink
from blackjack.ui.draw.frame import Message
from blackjack.ui.screens.console import Console, Picture

# No comes first, where the key row had Hit, so that a second click on the same spot declines.
_NO = keys.NO._replace(presses=("n", *keys.BACK.presses)).labelled("[N]o, go back")
_YES = keys.YES.labelled("[Y]es, hit")


def is_risky(hand: Hand, charlie_cards: int) -> bool:
    """Whether it is a hard 19 or 20 that the next card cannot make a Charlie. ``charlie_cards`` is 0 if none can."""
    return hand.total in (19, 20) and not hand.soft and not 0 < charlie_cards <= len(hand.cards) + 1


def confirm(console: Console, picture: Picture, hand: Hand) -> bool:
    frame, paint = picture
    question = Message(f"Hit a hard {hand.total}? Almost any card will bust it.", Ink.BAD)
    frame = frame._replace(message=question, keys=[_NO, _YES], footer=[keys.QUIT])
    while True:
        console.show(frame, paint)
        if key := console.obey(frame):
            return key is _YES
