"""The match for learners: its observations, actions and rewards, and the Gymnasium environment for one agent.

docs/gym.md explains the numbers. This does not need PettingZoo.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cache, partial
from typing import Any

import gymnasium
import numpy as np
from gymnasium.spaces import Box, Discrete

from blackjack import cast
from blackjack.draw import canvas
from blackjack.draw.room import Board
from blackjack.games.match.bots import lab_game
from blackjack.games.match.lineups import DAILY_RIVALS
from blackjack.games.match.rules import CHIPS, LONG_MATCH, Match, biggest_bet, standing_of, with_limits
from blackjack.lab.env import METADATA, Array, cards_option, checked_render_mode, rendered
from blackjack.lab.game import BotError, PlayFailed, Spec, rounds_by_bots
from blackjack.lab.loader import LoadedBot, load, name_of
from blackjack.mode import name_seats
from blackjack.money import dollars
from blackjack.rules import MOST_SEATS, Action, Rules, rules_of
from blackjack.ui.felt import Scene, paint_table
from blackjack.view import View, passive_move
from blackjack.words import YOU

_MOVES = tuple(Action)
_BET_STEPS = 40
ACTIONS = len(_MOVES) + _BET_STEPS + 1  # the last is the largest bet that the seat may make
_RICHEST = 100.0  # times the opening chips; more is seen as this
_SHARED_NUMBERS, _NUMBERS_A_SEAT = 6, 7


# The match as numbers


def observation_box(seats: int) -> Box:
    return Box(0.0, _RICHEST, (_SHARED_NUMBERS + _NUMBERS_A_SEAT * seats,), np.float32)


def observe(view: View) -> Array:
    """For the seat whose turn it is."""
    return _observation(view, standing_of(view).hand - 1, betting=not view.legal)


def observation_of_seat(match: Match, seat: int) -> Array:
    """For any seat, even once the match is over."""
    return _observation(match.view(seat), match.rounds, match.betting)


def action_mask(view: View) -> Array:
    """For the seat whose turn it is."""
    return np.array(_allowed(view), dtype=np.int8)


def mask_of_seat(match: Match, seat: int) -> Array:
    return action_mask(match.view(seat)) if match.turn == seat else np.zeros(ACTIONS, dtype=np.int8)


def bet_of(view: View, action: int) -> int:
    """In dollars. An action outside the mask bets the least."""
    if not _allowed(view)[action]:
        return view.rules.min_bet
    return (*_bet_steps(view.rules), _largest_bet(view))[action - len(_MOVES)]


def move_of(view: View, action: int) -> Action:
    """An action outside the mask stands or declines."""
    return _MOVES[action] if _allowed(view)[action] else passive_move(view)


def play(match: Match, action: int) -> bool:
    """Bet or move for the seat whose turn it is. Returns whether the action was within the mask."""
    view = match.view()
    if match.betting:
        match.bet(bet_of(view, action))
    else:
        match.act(move_of(view, action))
    return _allowed(view)[action]


def reward(match: Match, seat: int) -> float:
    """The winners of a match that is over share 1."""
    places = match.places()
    return 1 / places.count(1) if match.over and places[seat] == 1 else 0.0


def _observation(view: View, played: int, betting: bool) -> Array:
    standing, opening_cents = standing_of(view), 100 * CHIPS
    seats, hands = len(standing.bets), view.hands if view.legal else ()
    upcard = min(view.upcard.rank, 10) if view.legal else 0
    seen = [played / standing.hands, betting, Action.INSURE in view.legal, upcard / 10]
    seen += [view.hand.total / 21, view.hand.soft]
    for seat in ((view.seat + step) % seats for step in range(seats)):
        own = [hand for hand in hands if hand.seat == seat]
        riding = sum(hand.bet_cents for hand in own if hand.outcome is None)
        seen += [standing.banks_cents[seat] / opening_cents, (standing.bets[seat] or 0) / CHIPS, riding / opening_cents]
        seen += [seat == standing.button]
        seen += [own[-1].total / 21, own[-1].soft, own[-1].outcome is not None] if own else [0, 0, 0]
    return np.array([min(number, _RICHEST) for number in seen], dtype=np.float32)


def _allowed(view: View) -> list[bool]:
    moves = [move in view.legal for move in _MOVES]
    if view.legal:
        return moves + [False] * (_BET_STEPS + 1)
    largest = _largest_bet(view)
    return moves + [bet <= largest for bet in _bet_steps(view.rules)] + [True]


@cache
def _bet_steps(rules: Rules) -> tuple[int, ...]:
    least, most = rules.min_bet, rules.max_bet or CHIPS
    return tuple(least + (most - least) * step // (_BET_STEPS - 1) for step in range(_BET_STEPS))


def _largest_bet(view: View) -> int:
    return biggest_bet(view.rules, view.spare_cents[view.seat])


# One agent against bots

_SEAT = 0  # the agent's


class OneSeatEnv(gymnasium.Env[object, np.int64]):
    """A match between one agent and some bots. An episode is one match, and ends early if the agent goes out."""

    metadata = METADATA

    def __init__(
        self,
        rivals: Sequence[Spec] = DAILY_RIVALS,
        rules: Rules | str = "casino",
        render_mode: str | None = None,
        hands: int = LONG_MATCH,
    ) -> None:
        if isinstance(rivals, str) or not isinstance(rivals, Sequence) or not 0 < len(rivals) < MOST_SEATS:
            raise ValueError(f"rivals is a list of 1 to {MOST_SEATS - 1} bots, like {DAILY_RIVALS}, not {rivals!r}")
        self._specs, self._rules = tuple(rivals), with_limits(rules_of(rules))
        self.render_mode = checked_render_mode(render_mode)
        self._match = Match(self._rules, 1 + len(rivals), 0, hands=hands)
        self._load_rivals(seed=0)  # only so that a bad one is refused now
        self._rivals: list[LoadedBot] = []
        self._names = [seat.name for seat in name_seats([YOU], [name_of(spec) for spec in rivals], cast.BOTS)]
        self._in_play = False
        self.observation_space = observation_box(1 + len(rivals))
        self.action_space = Discrete(ACTIONS)

    def reset(
        self, *, seed: int | None = None, options: dict[str, object] | None = None
    ) -> tuple[Array, dict[str, object]]:
        """A seed deals what ``blackjack match --seed`` does, and makes the rivals afresh."""
        super().reset(seed=seed)
        match_seed = int(self.np_random.integers(1 << 53)) if seed is None else seed
        if seed is not None or not self._rivals:
            self.close()
            self._rivals = self._load_rivals(match_seed)
        self._match = Match(self._rules, len(self._names), match_seed, cards_option(options), hands=self._match.hands)
        self._let_rivals_play(hands_told=0)
        return self._observe(), self._info(illegal=False)

    def step(self, action: int | np.int64) -> tuple[Array, float, bool, bool, dict[str, object]]:
        if not self._in_play:
            raise gymnasium.error.ResetNeeded("call reset() to begin a match")
        if not self.action_space.contains(action):
            raise ValueError(f"an action is 0 to {ACTIONS - 1}, not {action!r}")
        hands_told = self._match.rounds
        legal = play(self._match, int(action))
        self._let_rivals_play(hands_told)
        return self._observe(), reward(self._match, _SEAT), not self._in_play, False, self._info(illegal=not legal)

    def action_masks(self) -> Array:
        return mask_of_seat(self._match, _SEAT)

    def render(self) -> Any:
        return rendered(self.render_mode, partial(paint_match, self._match.view(_SEAT), self._names))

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
            for _ in rounds_by_bots(lab_game(), self._match, bots, hands_told):
                if _SEAT not in self._match.still_in:
                    break
        except PlayFailed as failure:
            raise failure.bot_error(self._rivals[failure.index - 1].name, "hand", self._match.rounds + 1) from None
        self._in_play = self._match.turn == _SEAT

    def _observe(self) -> Array:
        if self.render_mode == "human":
            self.render()
        return observation_of_seat(self._match, _SEAT)

    def _info(self, illegal: bool) -> dict[str, object]:
        place = {} if self._in_play else {"place": self._match.places()[_SEAT]}
        return {"action_mask": self.action_masks(), "illegal": illegal, "view": self._match.view(_SEAT), **place}


class MatchBot(ABC):
    """A match bot that plays by a policy from either of the match's environments. A subclass supplies ``act``."""

    @abstractmethod
    def act(self, observation: Array, mask: Array) -> int | np.int64:
        """The action to take. One outside the mask is treated as in the environment."""

    def bet(self, view: View) -> int:
        return bet_of(view, self._action(view))

    def play(self, view: View) -> Action:
        return move_of(view, self._action(view))

    def insure(self, view: View) -> bool:
        return self.play(view) is Action.INSURE

    def _action(self, view: View) -> int:
        if view.match is None:
            raise ValueError("a MatchBot can play only in a match")
        action = int(self.act(observe(view), action_mask(view)))
        if not 0 <= action < ACTIONS:
            raise ValueError(f"an action is 0 to {ACTIONS - 1}, not {action!r}")
        return action


def paint_match(view: View, names: Sequence[str], picture: canvas.Canvas, box: canvas.Box) -> None:
    standing = standing_of(view)
    seats = zip(names, standing.banks_cents, standing.bets, strict=True)
    rows = [(name, dollars(chips) + (f" bet ${bet:,}" if bet else "")) for name, chips, bet in seats]
    board = Board(f"HAND {standing.hand} OF {standing.hands}", rows, needed=True)
    paint_table(Scene(view, names, view.seat, board=board), picture, box)
