"""Blackjack as a Gymnasium environment."""

from __future__ import annotations

from typing import Any

import gymnasium
import numpy as np
from gymnasium.spaces import Discrete, Tuple

from blackjack.coach.count import count_of
from blackjack.draw.canvas import Box, Canvas, Size
from blackjack.games.blackjack.ui.felt.scene import Scene
from blackjack.games.blackjack.ui.felt.table import paint
from blackjack.lab.bots import AMPLE_BANK_CENTS
from blackjack.lab.env import METADATA, Array, cards_option, checked_render_mode, flat_space, one_hot, rendered
from blackjack.rules import VALUE, Action, Rules, rules_of, within_limits
from blackjack.table import Table
from blackjack.view import Phase, View, hands_of, passive_move

ACTIONS = tuple(Action)
_BET = 10
_MOST_COUNT = 10
_COUNTS = 2 * _MOST_COUNT + 1
_SIZES = (3, 32, 2, 23, 11, 2, 2, 2)  # how many values each part of an observation has


class BlackjackEnv(gymnasium.Env[object, np.int64]):
    """An episode is one round for one seat with money to spare. docs/gym.md has the spaces.

    A round that ends on the deal is still an episode. Skipping such rounds would leave every natural out of the mean.
    """

    metadata = METADATA

    def __init__(
        self, rules: Rules | str = "casino", count: bool = False, render_mode: str | None = None, flat: bool = False
    ) -> None:
        self._rules, self._count, self._flat = rules_of(rules), count, flat
        self._bet = within_limits(self._rules, _BET)
        self._table: Table | None = None
        self._paid = True
        self.render_mode = checked_render_mode(render_mode)
        parts: list[gymnasium.Space[Any]] = [Discrete(size) for size in _SIZES]
        if count:
            parts.append(Discrete(_COUNTS, start=-_MOST_COUNT))
        sizes = (*_SIZES, _COUNTS) if count else _SIZES
        self.observation_space = flat_space(sizes) if flat else Tuple(parts)
        self.action_space = Discrete(len(ACTIONS))

    def reset(
        self, *, seed: int | None = None, options: dict[str, object] | None = None
    ) -> tuple[object, dict[str, object]]:
        """``options={"cards": "8 6 8"}`` begins a fresh shoe with those cards on top."""
        super().reset(seed=seed)
        cards = cards_option(options)
        if seed is not None or self._table is None or cards:
            self._table = Table(self._rules, seed=int(self.np_random.integers(1 << 62)), cards=cards)
        while (view := self._table.view()).legal:  # a round left unfinished
            self._table.act(passive_move(view))
        self._table.reseat([max(AMPLE_BANK_CENTS, 1000 * self._bet)])
        self._view, self._paid = self._table.deal([self._bet]), False
        return self._observe(), self._info(False)

    def step(self, action: int | np.int64) -> tuple[object, float, bool, bool, dict[str, object]]:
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

    def action_masks(self) -> Array:
        return action_mask(self._view)

    def render(self) -> Any:
        return rendered(self.render_mode, picture(Scene(self._view, ["You"])) if self.render_mode else [])

    def _info(self, illegal: bool) -> dict[str, object]:
        return {"action_mask": self.action_masks(), "illegal": illegal, "view": self._view}

    def _observe(self) -> object:
        if self.render_mode == "human":
            self.render()
        return observe(self._view, self._count, self._flat)


def observe(view: View, count: bool = False, flat: bool = False) -> tuple[int, ...] | Array:
    hands = [view.hand] if view.legal else hands_of(view, view.seat)
    if not hands:
        raise ValueError("there is nothing to observe before the cards are dealt")
    hand, stage = hands[-1], {Phase.PLAY: 0, Phase.INSURANCE: 1}.get(view.phase, 2)
    allowed = (int(action in view.legal) for action in (Action.DOUBLE, Action.SPLIT, Action.SURRENDER))
    seen = (stage, hand.total, int(hand.soft), len(hand.cards), VALUE[view.upcard.rank], *allowed)
    if not count:
        return one_hot(seen, _SIZES) if flat else seen
    true_count = min(max(count_of(view).true, -_MOST_COUNT), _MOST_COUNT)
    return one_hot((*seen, true_count + _MOST_COUNT), (*_SIZES, _COUNTS)) if flat else (*seen, true_count)


def action_mask(view: View) -> Array:
    return np.array([action in (view.legal or (Action.STAND,)) for action in ACTIONS], dtype=np.int8)


def picture(scene: Scene) -> list[str]:
    canvas = Canvas(Size(80, 16))
    paint(scene, canvas, Box(1, 0, 78, 16))
    return canvas.lines()
