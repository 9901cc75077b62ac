"""The PettingZoo environments, of the match and of any one-class card game. docs/gym.md has their spaces."""

from __future__ import annotations

from abc import ABC, abstractmethod
from functools import partial
from random import Random
from typing import Any, ClassVar

import numpy as np
from gymnasium.spaces import Box, Dict, Discrete
from pettingzoo import AECEnv

from blackjack.card_game import CardRules, Round, check_class
from blackjack.cards import random_seed
from blackjack.games.match import gym as match_gym
from blackjack.games.match.rules import Match, with_limits
from blackjack.games.own import paint_view
from blackjack.lab.env import METADATA, Array, cards_option, checked_render_mode, rendered
from blackjack.rules import Rules, rules_of


class _SeatsEnv(AECEnv, ABC):  # type: ignore[misc]
    """A game with an agent in every seat, whose rewards all come at the end."""

    def __init__(self, seats: int, actions: int, observations: Box, render_mode: str | None) -> None:
        super().__init__()
        self.render_mode, self._seeds = checked_render_mode(render_mode), Random(random_seed())
        self.possible_agents = [f"player_{seat}" for seat in range(seats)]
        self.action_spaces = {agent: Discrete(actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: Dict(observation=observations, action_mask=Box(0, 1, (actions,), np.int8))
            for agent in self.possible_agents
        }

    @abstractmethod
    def _begin(self, seed: int, cards: str) -> None: ...

    @abstractmethod
    def _play(self, action: int) -> tuple[bool, list[float]]:
        """Return whether the action was legal, and each seat's reward if the game is now over."""

    @abstractmethod
    def _turn_and_views(self) -> tuple[int | None, list[object]]: ...

    def observation_space(self, agent: str) -> Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Discrete[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, object] | None = None) -> None:
        if seed is not None:
            self._seeds.seed(int(seed))
        self._begin(self._seeds.getrandbits(53) if seed is None else int(seed), cards_option(options))
        self.agents = self.possible_agents.copy()
        self.rewards, self._cumulative_rewards = dict.fromkeys(self.agents, 0.0), dict.fromkeys(self.agents, 0.0)
        self.terminations, self.truncations = dict.fromkeys(self.agents, False), dict.fromkeys(self.agents, False)
        self._was_illegal = dict.fromkeys(self.agents, False)
        self._next_turn()

    def step(self, action: int) -> None:
        agent = self.agent_selection
        if self.terminations[agent]:
            self._was_dead_step(action)
            return
        if not self.action_spaces[agent].contains(action):
            raise ValueError(f"an action is 0 to {self.action_spaces[agent].n - 1}, not {action!r}")
        legal, rewards = self._play(int(action))
        if rewards:
            self.rewards = dict(zip(self.agents, map(float, rewards), strict=True))
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        self._was_illegal[agent] = not legal
        self._next_turn()

    def close(self) -> None:
        """There is nothing to let go of."""

    def _next_turn(self) -> None:
        turn, views = self._turn_and_views()
        self.agent_selection = self.possible_agents[turn or 0]
        self.infos = {
            agent: {"view": view, "illegal": self._was_illegal[agent]}
            for agent, view in zip(self.agents, views, strict=True)
        }
        if self.render_mode == "human":
            self.render()


class MatchEnv(_SeatsEnv):
    """A match, of which an episode is all the hands."""

    metadata: ClassVar = METADATA | {"name": "grubstake_match_v0", "is_parallelizable": False}

    def __init__(self, seats: int, rules: Rules | str, render_mode: str | None, hands: int) -> None:
        self._rules, self._seats, self._hands = with_limits(rules_of(rules)), seats, hands
        self._begin(0, "")
        super().__init__(seats, match_gym.ACTIONS, match_gym.observation_box(seats), render_mode)

    def _begin(self, seed: int, cards: str) -> None:
        self._match = Match(self._rules, self._seats, seed, cards, hands=self._hands)

    def _play(self, action: int) -> tuple[bool, list[float]]:
        legal = match_gym.play(self._match, action)
        return legal, [match_gym.reward(self._match, seat) for seat in range(self._seats) if self._match.over]

    def _turn_and_views(self) -> tuple[int | None, list[object]]:
        return self._match.turn, [self._match.view(seat) for seat in range(self._seats)]

    def observe(self, agent: str) -> dict[str, Array]:
        match, seat = self._match, self.possible_agents.index(agent)
        observation = match_gym.observation_of_seat(match, seat)
        return {"observation": observation, "action_mask": match_gym.mask_of_seat(match, seat)}

    def render(self) -> str | None:
        return rendered(self.render_mode, partial(match_gym.paint_match, self._match.view(), self.possible_agents))


class CardGameEnv(_SeatsEnv):
    """A one-class card game, of which an episode is one round. An action is a place in the class's ``moves``.

    A round that ends on the deal still takes one step, by seat 0, as an episode must not be over when it begins.
    """

    metadata: ClassVar = METADATA | {"name": "grubstake_card_game_v0", "is_parallelizable": False}

    def __init__(self, rules: type[CardRules], render_mode: str | None) -> None:
        check_class(rules, "observe")
        self._round = Round(rules, 0, 0)
        self._length, most = len(self._round.observe(0)), float(np.finfo(np.float32).max)
        super().__init__(rules.seats, len(rules.moves), Box(-most, most, (self._length,), np.float32), render_mode)

    def _begin(self, seed: int, cards: str) -> None:
        self._round = Round(self._round.rules, seed, 0, cards)

    def _play(self, action: int) -> tuple[bool, list[float]]:
        legal, move = self._round.legal, self._round.rules.moves[action]
        if legal:
            self._round.play(move if move in legal else legal[0])
        return move in legal or not legal, self._round.payoffs

    def _turn_and_views(self) -> tuple[int | None, list[object]]:
        return self._round.turn, [self._round.view(seat) for seat in range(self._round.rules.seats)]

    def observe(self, agent: str) -> dict[str, Array]:
        seat, moves = self.possible_agents.index(agent), self._round.rules.moves
        has_turn = agent == self.agent_selection and not self.terminations.get(agent, True)
        mask = [has_turn and move in (self._round.legal or moves[:1]) for move in moves]
        observation = np.array(self._round.observe(seat, self._length), np.float32)
        return {"observation": observation, "action_mask": np.array(mask, np.int8)}

    def render(self) -> str | None:
        return rendered(self.render_mode, partial(paint_view, self._round.entries(self._round.turn or 0), (), (), ()))
