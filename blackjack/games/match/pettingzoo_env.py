"""The match as a PettingZoo environment."""

from __future__ import annotations

from functools import partial
from random import Random
from typing import Any, ClassVar

import numpy as np
from gymnasium.spaces import Box, Dict, Discrete
from pettingzoo import AECEnv

from blackjack.cards import random_seed
from blackjack.games.match.gym import (
    ACTIONS,
    mask_of_seat,
    observation_box,
    observation_of_seat,
    paint_match,
    play,
    reward,
)
from blackjack.games.match.rules import Match, with_limits
from blackjack.lab.env import METADATA, Array, cards_option, checked_render_mode, rendered
from blackjack.rules import Rules, rules_of


class MatchEnv(AECEnv):  # type: ignore[misc]
    """A match with an agent in every seat. docs/gym.md has the spaces."""

    metadata: ClassVar = METADATA | {"name": "grubstake_match_v0", "is_parallelizable": False}

    def __init__(self, seats: int, rules: Rules | str, render_mode: str | None) -> None:
        super().__init__()
        self._rules, self.render_mode = with_limits(rules_of(rules)), checked_render_mode(render_mode)
        self._match, self._seeds = Match(self._rules, seats, 0), Random(random_seed())
        self.possible_agents = [f"player_{seat}" for seat in range(seats)]
        self.action_spaces = {agent: Discrete(ACTIONS) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: Dict(observation=observation_box(seats), action_mask=Box(0, 1, (ACTIONS,), np.int8))
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Discrete[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, object] | None = None) -> None:
        if seed is not None:
            self._seeds.seed(int(seed))
        seed = self._seeds.getrandbits(53) if seed is None else int(seed)
        self._match = Match(self._rules, len(self.possible_agents), seed, cards_option(options))
        self.agents = self.possible_agents.copy()
        self.rewards, self._cumulative_rewards = dict.fromkeys(self.agents, 0.0), dict.fromkeys(self.agents, 0.0)
        self.terminations, self.truncations = dict.fromkeys(self.agents, False), dict.fromkeys(self.agents, False)
        self._was_illegal = dict.fromkeys(self.agents, False)
        self._next_turn()

    def step(self, action: int) -> None:
        agent, match = self.agent_selection, self._match
        if self.terminations[agent]:
            self._was_dead_step(action)
            return
        if not self.action_spaces[agent].contains(action):
            raise ValueError(f"an action is 0 to {ACTIONS - 1}, not {action!r}")
        legal = play(match, int(action))
        if match.over:
            self.rewards = {name: reward(match, seat) for seat, name in enumerate(self.agents)}
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        self._was_illegal[agent] = not legal
        self._next_turn()

    def observe(self, agent: str) -> dict[str, Array]:
        match, seat = self._match, self.possible_agents.index(agent)
        return {
            "observation": observation_of_seat(match, seat),
            "action_mask": mask_of_seat(match, seat),
        }

    def render(self) -> str | None:
        return rendered(self.render_mode, partial(paint_match, self._match.view(), self.possible_agents))

    def close(self) -> None:
        """There is nothing to let go of."""

    def _next_turn(self) -> None:
        self.agent_selection = self.possible_agents[self._match.turn or 0]
        self.infos = {
            agent: {"view": self._match.view(seat), "illegal": self._was_illegal[agent]}
            for seat, agent in enumerate(self.agents)
        }
        if self.render_mode == "human":
            self.render()
