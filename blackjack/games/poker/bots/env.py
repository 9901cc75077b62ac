"""Jacks or Better as a Gymnasium environment."""

from __future__ import annotations

from typing import Any

import gymnasium
import numpy as np
from gymnasium.spaces import Discrete, Tuple

from blackjack.cards import PACK, SUITS
from blackjack.draw.canvas import Box, Canvas, Size
from blackjack.games.poker.bots.rounds import given_up
from blackjack.games.poker.engine.machine import Machine, PokerView, cards_at
from blackjack.games.poker.engine.odds import HOLDS
from blackjack.games.poker.engine.ranking import rank
from blackjack.games.poker.ui.felt import Display, paint
from blackjack.lab.bots import AMPLE_BANK_CENTS
from blackjack.lab.env import METADATA, Array, cards_option, checked_render_mode, flat_space, one_hot, rendered

_SIZES = (13, 4) * 5


class PokerEnv(gymnasium.Env[object, np.int64]):
    """An episode is one hand from a fresh deck, and one step. docs/gym.md has the spaces."""

    metadata = METADATA

    def __init__(self, render_mode: str | None = None, flat: bool = False) -> None:
        self._machine, self._flat = Machine(), flat
        self.render_mode = checked_render_mode(render_mode)
        cards: list[gymnasium.Space[Any]] = [Discrete(len(PACK)) for _ in range(5)]
        self.observation_space = flat_space(_SIZES) if flat else Tuple(cards)
        self.action_space = Discrete(len(HOLDS))

    def reset(
        self, *, seed: int | None = None, options: dict[str, object] | None = None
    ) -> tuple[object, dict[str, object]]:
        """``options={"cards": "AS KS"}`` puts those cards on top of the deck."""
        super().reset(seed=seed)
        self._machine = Machine(int(self.np_random.integers(1 << 62)), cards_option(options))
        self._machine.deal(1, AMPLE_BANK_CENTS)
        return self._observe()

    def step(self, action: int | np.int64) -> tuple[object, float, bool, bool, dict[str, object]]:
        if not self._machine.view.open:
            raise gymnasium.error.ResetNeeded("call reset() to begin a hand")
        if action not in HOLDS:
            raise ValueError(f"an action is 0 to 31, not {action!r}")
        self._machine.hold(cards_at(self._machine.view.cards, int(action)))
        view = self._machine.draw()
        seen, info = self._observe()
        return seen, view.net_cents / view.bet_cents, True, False, info | {"given_up": given_up(view)}

    def action_masks(self) -> Array:
        return action_mask(self._machine.view)

    def render(self) -> Any:
        view, canvas = self._machine.view, Canvas(Size(80, 16))
        net = None if view.open else view.net_cents
        display = Display(view.bet_cents, view.cards, view.held, rank(view.cards), open=view.open, net_cents=net)
        paint(display, canvas, Box(1, 0, 78, 16))
        return rendered(self.render_mode, canvas.lines())

    def _observe(self) -> tuple[object, dict[str, object]]:
        if self.render_mode == "human":
            self.render()
        view = self._machine.view
        return observe(view, self._flat), {"action_mask": self.action_masks(), "view": view}


def observe(view: PokerView, flat: bool = False) -> tuple[int, ...] | Array:
    if flat:
        return one_hot([part for card in view.cards for part in (card.rank - 1, SUITS.index(card.suit))], _SIZES)
    return tuple(map(PACK.index, view.cards))


def action_mask(view: PokerView) -> Array:
    return np.ones(len(HOLDS), dtype=np.int8)
