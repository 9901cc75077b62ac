"""The question before a hit or a double that is almost surely a slip of the finger."""

from __future__ import annotations

from blackjack import keys
from blackjack.draw.canvas import Ink
from blackjack.draw.frame import Message
from blackjack.rules import Action, Hand
from blackjack.ui.screens.console import Console, Picture

# No comes first, where the key row had Hit, so that a second click on the same spot declines.
_NO = keys.NO._replace(presses=("n", *keys.BACK.presses)).labelled("[N]o, go back")


def is_risky(move: str, hand: Hand, charlie_cards: int) -> bool:
    """Whether it draws to a hard 19 or 20, and cannot make a Charlie. ``charlie_cards`` is 0 if nothing can."""
    is_high = hand.total in (19, 20) and not hand.soft
    return move in (Action.HIT, Action.DOUBLE) and is_high and not 0 < charlie_cards <= len(hand.cards) + 1


def confirm(console: Console, picture: Picture, move: str, hand: Hand) -> bool:
    frame, paint = picture
    question = Message(f"{move.capitalize()} a hard {hand.total}? Almost any card will bust it.", Ink.BAD)
    yes = keys.YES.labelled(f"[Y]es, {move}")
    frame = frame._replace(message=question, keys=[_NO, yes], footer=[keys.QUIT])
    while True:
        console.show(frame, paint)
        if key := console.obey(frame):
            return key is yes
