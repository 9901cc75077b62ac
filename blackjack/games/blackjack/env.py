"""Blackjack as a Gymnasium environment."""

from __future__ import annotations

from typing import Any

import gymnasium
import numpy as np
from gymnasium.spaces import Discrete, Tuple

from blackjack.games.blackjack.coach.count import count_of
from blackjack.games.blackjack.engine.hand import VALUE, Action
from blackjack.games.blackjack.engine.rules import TABLES, Rules, within_limits
from blackjack.games.blackjack.engine.table import Table
from blackjack.games.blackjack.engine.view import Phase, passive_move
from blackjack.lab.stint import DEEP_POCKETS

ACTIONS = tuple(Action)
_BET = 10
_MOST_COUNT = 10

Observation = tuple[int, ...]


class BlackjackEnv(gymnasium.Env[Observation, Any]):
    """An episode is one round for one seat with money to spare, under any ``rules``. The shoe goes on between them.

    Actions are the members of ``Action`` in order: 0 hit, 1 stand, 2 double, 3 split, 4 surrender, 5 insure,
    6 decline. ``info["action_mask"]`` and ``action_masks()`` mark the legal ones. Any other is taken as stand (or
    decline), and sets ``info["illegal"]``. ``info["view"]`` is the view that a bot would get.

    An observation is (stage, total, soft, cards, upcard, may double, may split, may surrender), and with ``count``
    also the Hi-Lo true count, held within -10 to 10. Stage 0 is a play, 1 the insurance question, and 2 a round that
    is over. The ace is upcard 1.

    The reward is 0 until the last step, and then the round's net in units of the first bet. A round that ends on the
    deal is still an episode: it starts in stage 2, where only stand is legal, and that step pays. Skipping such
    rounds would leave every natural out of the mean.
    """

    def __init__(self, rules: Rules = TABLES["casino"], count: bool = False, render_mode: None = None) -> None:
        self._rules, self._count = rules, count
        self._bet: int = within_limits(rules, _BET)
        self._table: Table | None = None
        self._paid = True
        parts: list[gymnasium.Space[Any]] = [Discrete(size) for size in (3, 32, 2, 23, 11, 2, 2, 2)]
        self.observation_space = Tuple(parts + [Discrete(2 * _MOST_COUNT + 1, start=-_MOST_COUNT)] * count)
        self.action_space = Discrete(len(ACTIONS))

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        if seed is not None or self._table is None:
            self._table = Table(self._rules, seed=int(self.np_random.integers(1 << 62)))
        while (view := self._table.view()).legal:  # a round left unfinished
            self._table.act(passive_move(view))
        self._table.reseat([DEEP_POCKETS])
        self._view, self._paid = self._table.deal([self._bet]), False
        return self._observe(), self._info(False)

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if self._table is None or self._paid:
            raise gymnasium.error.ResetNeeded("call reset() to begin a round")
        if not 0 <= action < len(ACTIONS):
            raise ValueError(f"an action is 0 to {len(ACTIONS) - 1}, not {action!r}")
        legal = ACTIONS[action] in (self._view.legal or (Action.STAND,))
        if self._view.legal:
            self._view = self._table.act(ACTIONS[action] if legal else passive_move(self._view))
        self._paid = not self._view.legal
        reward = self._view.net_cents / (100 * self._bet) if self._paid else 0.0
        return self._observe(), reward, self._paid, False, self._info(not legal)

    def action_masks(self) -> np.ndarray[Any, np.dtype[np.int8]]:
        legal = self._view.legal or (Action.STAND,)
        return np.array([action in legal for action in ACTIONS], dtype=np.int8)

    def _info(self, illegal: bool) -> dict[str, Any]:
        return {"action_mask": self.action_masks(), "illegal": illegal, "view": self._view}

    def _observe(self) -> Observation:
        view = self._view
        hand = view.hand if view.legal else view.hands[-1]
        stage = {Phase.PLAY: 0, Phase.INSURANCE: 1}.get(view.phase, 2)
        may = (int(action in view.legal) for action in (Action.DOUBLE, Action.SPLIT, Action.SURRENDER))
        seen = (stage, hand.total, int(hand.soft), len(hand.cards), VALUE[view.upcard.rank], *may)
        return (*seen, min(max(count_of(view).true, -_MOST_COUNT), _MOST_COUNT)) if self._count else seen
