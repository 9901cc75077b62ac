"""The match as a Gymnasium environment, for one agent against bots. It does not need PettingZoo."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.spaces import Box, Discrete

from blackjack import cast
from blackjack.core.player import name_seats
from blackjack.draw.room import Board
from blackjack.games.blackjack.bots import env as table
from blackjack.games.blackjack.ui.felt.scene import Scene
from blackjack.lab.env import METADATA, Array, cards_option, checked_render_mode, rendered
from blackjack.lab.failures import BotError, PlayFailed
from blackjack.lab.loader import LoadedBot, Spec, load, name_of
from blackjack.modes.match.bots import encoding
from blackjack.modes.match.bots.contest import SeatFailed, let_bots_play
from blackjack.modes.match.bots.lab import lab_game
from blackjack.modes.match.engine import Match, with_limits
from blackjack.modes.match.lineup import PRACTICE_RIVALS
from blackjack.modes.match.match_text import standing_of
from blackjack.money import dollars
from blackjack.rules import MOST_SEATS, Action, Rules, rules_of
from blackjack.view import View
from blackjack.words.phrases import YOU

_SEAT = 0  # the agent's


class OneSeatEnv(gymnasium.Env[object, np.int64]):
    """An episode is one match, and ends early if the agent goes out. docs/gym.md has the spaces."""

    metadata = METADATA

    def __init__(
        self, rivals: Sequence[Spec] = PRACTICE_RIVALS, rules: Rules | str = "casino", render_mode: str | None = None
    ) -> None:
        if isinstance(rivals, str) or not isinstance(rivals, Sequence) or not 0 < len(rivals) < MOST_SEATS:
            raise ValueError(f"rivals is a list of 1 to {MOST_SEATS - 1} bots, like {PRACTICE_RIVALS}, not {rivals!r}")
        self._specs, self._rules = tuple(rivals), with_limits(rules_of(rules))
        self.render_mode = checked_render_mode(render_mode)
        self._match = Match(self._rules, 1 + len(rivals), 0)
        self._load_rivals(seed=0)  # only so that a bad one is refused now
        self._rivals: list[LoadedBot] = []
        self._names = [seat.name for seat in name_seats([YOU], [name_of(spec) for spec in rivals], cast.BOTS)]
        self._in_play = False
        self.observation_space = observation_box(1 + len(rivals))
        self.action_space = Discrete(encoding.ACTIONS)

    def reset(
        self, *, seed: int | None = None, options: dict[str, object] | None = None
    ) -> tuple[Array, dict[str, object]]:
        """A seed deals what ``blackjack match --seed`` does, and makes the rivals afresh."""
        super().reset(seed=seed)
        match_seed = int(self.np_random.integers(1 << 53)) if seed is None else seed
        if seed is not None or not self._rivals:
            self.close()
            self._rivals = self._load_rivals(match_seed)
        self._match = Match(self._rules, len(self._names), match_seed, cards_option(options))
        self._let_rivals_play(hands_told=0)
        return self._observe(), self._info(illegal=False)

    def step(self, action: int | np.int64) -> tuple[Array, float, bool, bool, dict[str, object]]:
        if not self._in_play:
            raise gymnasium.error.ResetNeeded("call reset() to begin a match")
        if not self.action_space.contains(action):
            raise ValueError(f"an action is 0 to {encoding.ACTIONS - 1}, not {action!r}")
        hands_told = self._match.played
        legal = encoding.play(self._match, int(action))
        self._let_rivals_play(hands_told)
        reward = encoding.reward(self._match, _SEAT)
        return self._observe(), reward, not self._in_play, False, self._info(illegal=not legal)

    def action_masks(self) -> Array:
        return mask_array(encoding.mask_of_seat(self._match, _SEAT))

    def render(self) -> Any:
        return rendered(self.render_mode, picture(self._match.view(_SEAT), self._names) if self.render_mode else [])

    def close(self) -> None:
        while self._rivals:
            self._rivals.pop().close()
        self._in_play = False

    def _load_rivals(self, seed: int) -> list[LoadedBot]:
        """A program is not started until its first question."""
        try:
            seated = enumerate(self._specs, 1)
            return [load(spec, lab_game(), MOST_SEATS * seed + seat, show_stderr=True) for seat, spec in seated]
        except BotError as error:
            raise ValueError(f"rivals: {error}") from None

    def _let_rivals_play(self, hands_told: int) -> None:
        """Up to the agent's next turn, if it has one. Raises BotError."""
        self._in_play, bots = False, {seat: rival.bot for seat, rival in enumerate(self._rivals, 1)}
        try:
            let_bots_play(self._match, bots, hands_told, while_in=_SEAT)
        except SeatFailed as failure:
            blamed = PlayFailed.from_error(failure.error, failure.seat)
            raise blamed.bot_error(self._rivals[failure.seat - 1].name, "hand", self._match.played + 1) from None
        self._in_play = self._match.turn == _SEAT

    def _observe(self) -> Array:
        if self.render_mode == "human":
            self.render()
        return observation_array(encoding.observation_of_seat(self._match, _SEAT))

    def _info(self, illegal: bool) -> dict[str, object]:
        place = {} if self._in_play else {"place": self._match.places()[_SEAT]}
        return {"action_mask": self.action_masks(), "illegal": illegal, "view": self._match.view(_SEAT), **place}


class MatchBot(ABC):
    """A match bot that plays by a policy from either of the match's environments. A subclass supplies ``act``."""

    @abstractmethod
    def act(self, observation: Array, mask: Array) -> int | np.int64:
        """The action to take. One outside the mask is treated as in the environment."""

    def bet(self, view: View) -> int:
        return encoding.bet_of(view, self._action(view))

    def play(self, view: View) -> Action:
        return encoding.move_of(view, self._action(view))

    def insure(self, view: View) -> bool:
        return self.play(view) is Action.INSURE

    def _action(self, view: View) -> int:
        if view.match is None:
            raise ValueError("a MatchBot can play only in a match")
        action = int(self.act(observe(view), action_mask(view)))
        if not 0 <= action < encoding.ACTIONS:
            raise ValueError(f"an action is 0 to {encoding.ACTIONS - 1}, not {action!r}")
        return action


def observe(view: View) -> Array:
    return observation_array(encoding.observation(view))


def action_mask(view: View) -> Array:
    return mask_array(encoding.mask(view))


def observation_box(seats: int) -> Box:
    return Box(0.0, encoding.RICHEST, (encoding.observation_size(seats),), np.float32)


def observation_array(numbers: Sequence[float]) -> Array:
    return np.array(numbers, dtype=np.float32)


def mask_array(mask: Sequence[bool]) -> Array:
    return np.array(mask, dtype=np.int8)


def picture(view: View, names: Sequence[str]) -> list[str]:
    standing = standing_of(view)
    seats = zip(names, standing.banks_cents, standing.bets, strict=True)
    rows = [(name, dollars(chips) + (f" bet ${bet:,}" if bet else "")) for name, chips, bet in seats]
    board = Board(f"HAND {standing.hand} OF {standing.hands}", rows, needed=True)
    return table.picture(Scene(view, names, view.seat, board=board))
