"""How long each step of a round stays on the screen, in seconds at normal speed."""

from __future__ import annotations

from collections import Counter
from collections.abc import Container

from blackjack.games.blackjack.engine.view import Phase, Step, StepKind

_OPENING_DEAL = 0.5  # however many seats there are
_BOT_TURN = 0.5  # however many moves it makes: each frame takes half of what is left
_DEALER = {
    StepKind.PEEK: 0.4,
    StepKind.NO_NATURAL: 0.2,
    StepKind.REVEAL: 0.45,
    StepKind.DRAW: 0.45,
    StepKind.RESTOCK: 0.8,
}
_LAST_CARD = 0.35  # of a person's hand, before play moves on
_IDLE_DRAW = 0.08  # the dealer's, when only bots have a hand standing


class Pacing:
    """For one stretch between two decisions of the people."""

    def __init__(self, bots: Container[int]) -> None:
        self._bots = bots
        self._frames: Counter[int] = Counter()  # shown so far, by a bot's seat

    def seconds(self, step: Step) -> float:
        view = step.view
        if view.phase is Phase.DEAL and step.kind in (StepKind.CARD, StepKind.UPCARD, StepKind.HOLE):
            return _OPENING_DEAL / (2 * len(view.hands) + 2)
        if step.kind in (StepKind.MOVE, StepKind.CARD):
            seat = view.hands[step.place].seat
            if seat not in self._bots:
                return _LAST_CARD if step.kind is StepKind.CARD else 0
            self._frames[seat] += 1
            return 0.05 if view.phase is Phase.INSURANCE else _BOT_TURN * 0.5 ** self._frames[seat]
        waiting = any(hand.outcome is None and not hand.natural and hand.seat not in self._bots for hand in view.hands)
        return _IDLE_DRAW if step.kind is StepKind.DRAW and not waiting else _DEALER.get(step.kind, 0)
