"""The match as a PettingZoo environment."""

from __future__ import annotations

from random import Random
from typing import Any, ClassVar

import numpy as np
from gymnasium.spaces import Box, Dict, Discrete
from pettingzoo import AECEnv

from blackjack.cards import random_seed
from blackjack.games.blackjack.bots import env as table
from blackjack.games.blackjack.engine.rules import Rules, rules_of
from blackjack.games.blackjack.engine.view import View, passive_move
from blackjack.games.blackjack.ui.felt.scene import Scene
from blackjack.lab.env import METADATA, Array, cards_option, checked_render_mode, rendered
from blackjack.modes.match.engine import CHIPS, Match, with_limits
from blackjack.money import dollars
from blackjack.ui.draw.room import Board

BET_STEPS = 40
_MOVES = len(table.ACTIONS)
_SHARED_NUMBERS, _NUMBERS_A_SEAT = 6, 7  # in an observation
_RICHEST = 100.0  # times the opening chips; more is seen as this


class MatchEnv(AECEnv):  # type: ignore[misc]
    """The agents are ``player_0`` and up, by seat. A seed deals what ``blackjack match --seed`` does.

    Actions 0 to 6 are the moves of ``Action``. The next 40 are bets, evenly from the smallest to the largest ($2,000 if
    there is no limit), and the last is the most that the agent may bet. An action outside the mask stands, declines or
    bets the least, and sets that agent's ``info["illegal"]`` until its next action. ``info["view"]`` is the view that
    a bot would get.

    An ``observation`` has the share of hands played, whether it is time to bet, whether to insure, the upcard over 10,
    and the total over 21 and softness of the hand in turn. Then, for each seat from the agent's own: chips before the
    hand, opening bet and money now riding, all over $2,000; whether it has the button; and the total over 21, softness
    and being settled of its last hand. The reward comes at the end: 1 for the winner, or 1/k each for k of them.
    """

    metadata: ClassVar = METADATA | {"name": "grubstake_match_v0", "is_parallelizable": False}

    def __init__(self, seats: int, rules: Rules | str, render_mode: str | None) -> None:
        super().__init__()
        self._rules, self.render_mode = with_limits(rules_of(rules)), checked_render_mode(render_mode)
        self._match, self._seeds = Match(self._rules, seats, 0), Random(random_seed())
        least, most = self._rules.min_bet, self._rules.max_bet or CHIPS
        self._bets = [least + (most - least) * step // (BET_STEPS - 1) for step in range(BET_STEPS)]
        self.possible_agents = [f"player_{seat}" for seat in range(seats)]
        self.action_spaces = {agent: Discrete(_MOVES + BET_STEPS + 1) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: Dict(
                observation=Box(0.0, _RICHEST, (_SHARED_NUMBERS + _NUMBERS_A_SEAT * seats,), np.float32),
                action_mask=Box(0, 1, (_MOVES + BET_STEPS + 1,), np.int8),
            )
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
            raise ValueError(f"an action is 0 to {_MOVES + BET_STEPS}, not {action!r}")
        view, action = match.view(), int(action)
        legal = bool(self._mask(view.seat)[action])
        if match.betting:
            match.bet([*self._bets, self._largest_bet(view)][action - _MOVES] if legal else self._rules.min_bet)
        else:
            match.act(table.ACTIONS[action] if legal else passive_move(view))
        if match.over:
            places = match.places()
            self.rewards = {
                name: (place == 1) / places.count(1) for name, place in zip(self.agents, places, strict=True)
            }
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        self._was_illegal[agent] = not legal
        self._next_turn()

    def observe(self, agent: str) -> dict[str, Array]:
        seat, seats = self.possible_agents.index(agent), len(self.possible_agents)
        view, opening_cents = self._match.view(seat), 100 * CHIPS
        assert view.match is not None
        hands, hand = view.hands if view.legal else (), view.hand
        upcard = min(view.upcard.rank, 10) if view.legal else 0
        seen = [self._match.played / view.match.hands, self._match.betting, "insure" in view.legal, upcard / 10]
        seen += [hand.total / 21, hand.soft]
        for other in ((seat + step) % seats for step in range(seats)):
            own = [hand for hand in hands if hand.seat == other]
            riding = sum(hand.bet_cents for hand in own if hand.outcome is None)
            seen += [
                view.match.banks_cents[other] / opening_cents,
                (view.match.bets[other] or 0) / CHIPS,
                riding / opening_cents,
            ]
            seen += [other == view.match.button]
            seen += [own[-1].total / 21, own[-1].soft, own[-1].outcome is not None] if own else [0, 0, 0]
        return {"observation": np.minimum(np.array(seen, dtype=np.float32), _RICHEST), "action_mask": self._mask(seat)}

    def render(self) -> str | None:
        view = self._match.view()
        assert view.match is not None
        standing = zip(self.possible_agents, view.match.banks_cents, view.match.bets, strict=True)
        rows = [(name, dollars(chips) + (f" bet ${bet:,}" if bet else "")) for name, chips, bet in standing]
        board = Board(f"HAND {view.match.hand} OF {view.match.hands}", rows, needed=True)
        return rendered(self.render_mode, table.picture(Scene(view, self.possible_agents, view.seat, board=board)))

    def close(self) -> None:
        """There is nothing to let go of."""

    def _largest_bet(self, view: View) -> int:
        return min(view.spare_cents[view.seat] // 100, self._rules.max_bet or view.spare_cents[view.seat])

    def _mask(self, seat: int) -> Array:
        mask, view = np.zeros(_MOVES + BET_STEPS + 1, dtype=np.int8), self._match.view(seat)
        if self._match.turn == seat and self._match.betting:
            mask[_MOVES:] = [bet <= self._largest_bet(view) for bet in self._bets] + [True]
        elif self._match.turn == seat:
            mask[:_MOVES] = table.action_mask(view)
        return mask

    def _next_turn(self) -> None:
        self.agent_selection = self.possible_agents[self._match.turn or 0]
        self.infos = {
            agent: {"view": self._match.view(seat), "illegal": self._was_illegal[agent]}
            for seat, agent in enumerate(self.agents)
        }
        if self.render_mode == "human":
            self.render()
