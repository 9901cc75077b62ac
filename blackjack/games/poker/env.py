"""Jacks or Better as a Gymnasium environment."""

from __future__ import annotations

from typing import Any

import gymnasium
import numpy as np
from gymnasium.spaces import Discrete, Tuple

from blackjack.cards import PACK
from blackjack.games.poker.bots import given_up
from blackjack.games.poker.engine.machine import Machine, cards_at
from blackjack.games.poker.engine.odds import HOLDS
from blackjack.lab.stint import DEEP_POCKETS

Observation = tuple[int, ...]


class PokerEnv(gymnasium.Env[Observation, Any]):
    """An episode is one hand from a fresh deck, and one step.

    An observation is five cards, each 13 * suit + rank - 1, with suits in the order S H D C and the ace as rank 1.
    An action is a hold from 0 to 31, with bit 0 for the first card; all are always legal. The reward is the net in
    bets, from -1 to 799. ``info["given_up"]`` after the step is what the hold was worth less than the best, which
    has none of the reward's noise. ``info["view"]`` is the view that a bot would get.
    """

    def __init__(self, render_mode: None = None) -> None:
        self._machine = Machine()
        cards: list[gymnasium.Space[Any]] = [Discrete(len(PACK)) for _ in range(5)]
        self.observation_space = Tuple(cards)
        self.action_space = Discrete(len(HOLDS))

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        self._machine = Machine(int(self.np_random.integers(1 << 62)))
        self._machine.deal(1, DEEP_POCKETS)
        return self._observe()

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if not self._machine.view.open:
            raise gymnasium.error.ResetNeeded("call reset() to begin a hand")
        if action not in HOLDS:
            raise ValueError(f"an action is 0 to 31, not {action!r}")
        self._machine.hold(cards_at(self._machine.view.cards, int(action)))
        view = self._machine.draw()
        seen, info = self._observe()
        return seen, view.net_cents / view.bet_cents, True, False, info | {"given_up": given_up(view)}

    def action_masks(self) -> np.ndarray[Any, np.dtype[np.int8]]:
        return np.ones(len(HOLDS), dtype=np.int8)

    def _observe(self) -> tuple[Observation, dict[str, Any]]:
        view = self._machine.view
        return tuple(map(PACK.index, view.cards)), {"action_mask": self.action_masks(), "view": view}
