"""How long each step of a round stays on the screen, in seconds at normal speed."""

from __future__ import annotations

from collections import Counter
from collections.abc import Container

from blackjack.view import Phase, Step, StepKind

_OPENING_DEAL = 0.5  # for the whole deal, however many seats there are
_BOT_TURN = 0.5  # for a bot's whole turn: each step takes half of the time that is left
_BOT_INSURANCE = 0.05
_DEALER_STEPS = {
    StepKind.PEEK: 0.4,
    StepKind.NO_NATURAL: 0.2,
    StepKind.REVEAL: 0.45,
    StepKind.DRAW: 0.45,
    StepKind.RESTOCK: 0.8,
}
_PERSON_CARD = 0.35  # for a card dealt to a person, before play moves on
_QUICK_DRAW = 0.08  # for a card that the dealer draws when no person's hand depends on it


class Pacing:
    """Times the steps between one decision by a person and the next."""

    def __init__(self, bots: Container[int]) -> None:
        self._bots = bots
        self._steps_shown: Counter[int] = Counter()  # counted for each bot's seat

    def seconds(self, step: Step) -> float:
        view = step.view
        if view.phase is Phase.DEAL and step.kind in (StepKind.CARD, StepKind.UPCARD, StepKind.HOLE):
            return _OPENING_DEAL / (2 * len(view.hands) + 2)
        if step.kind in (StepKind.MOVE, StepKind.CARD):
            seat = view.hands[step.place].seat
            if seat not in self._bots:
                return _PERSON_CARD if step.kind is StepKind.CARD else 0
            self._steps_shown[seat] += 1
            if view.phase is Phase.INSURANCE:
                return _BOT_INSURANCE
            return _BOT_TURN * 0.5 ** self._steps_shown[seat]
        person_waiting = any(
            hand.outcome is None and not hand.natural and hand.seat not in self._bots for hand in view.hands
        )
        if step.kind is StepKind.DRAW and not person_waiting:
            return _QUICK_DRAW
        return _DEALER_STEPS.get(step.kind, 0)
