"""How long each step of a round stays on the screen, in seconds at normal speed."""

from __future__ import annotations

from collections import Counter
from collections.abc import Container

from blackjack.games.blackjack.engine.view import Kind, Phase, Step

_OPENING_DEAL = 0.5  # however many seats there are
_BOT_TURN = 0.5  # however many moves it makes: each frame takes half of what is left
_DEALER = {Kind.PEEK: 0.4, Kind.NO_NATURAL: 0.2, Kind.REVEAL: 0.45, Kind.DRAW: 0.45, Kind.RESTOCK: 0.8}
_LAST_CARD = 0.35  # of a person's hand, before play moves on
_IDLE_DRAW = 0.08  # the dealer's, when only bots have a hand standing


class Pacing:
    """For one stretch between two decisions of the people."""

    def __init__(self, bots: Container[int]) -> None:
        self._bots = bots
        self._frames: Counter[int] = Counter()  # shown so far, by a bot's seat

    def seconds(self, step: Step) -> float:
        view = step.view
        if view.phase is Phase.DEAL and step.kind in (Kind.CARD, Kind.UPCARD, Kind.HOLE):
            return _OPENING_DEAL / (2 * len(view.hands) + 2)
        if step.kind in (Kind.MOVE, Kind.CARD):
            seat = view.hands[step.place].seat
            if seat not in self._bots:
                return _LAST_CARD if step.kind is Kind.CARD else 0
            self._frames[seat] += 1
            return 0.05 if view.phase is Phase.INSURANCE else _BOT_TURN * 0.5 ** self._frames[seat]
        waiting = any(hand.outcome is None and not hand.natural and hand.seat not in self._bots for hand in view.hands)
        return _IDLE_DRAW if step.kind is Kind.DRAW and not waiting else _DEALER.get(step.kind, 0)
