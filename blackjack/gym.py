"""The Gymnasium environments, which importing this registers. docs/gym.md has their spaces.

It needs the extra: pip install ".[gym]" in a clone.
"""

from __future__ import annotations

from functools import partial
from typing import Any

import gymnasium
import numpy as np
from gymnasium.spaces import Discrete, Tuple

from blackjack.card_game import CardRules
from blackjack.cards import PACK, SUITS
from blackjack.games.catalog import find_lab_game
from blackjack.games.match import gym as match_gym
from blackjack.games.match.gym import MatchBot
from blackjack.games.match.rules import LONG_MATCH
from blackjack.games.poker.bots import given_up
from blackjack.games.poker.rules import HOLDS, PokerView, VideoPoker, cards_at
from blackjack.games.poker.screen import display_of, paint_machine
from blackjack.lab.card_game import CardLab
from blackjack.lab.env import METADATA, Array, cards_option, checked_render_mode, flat_space, one_hot, rendered
from blackjack.lab.game import AMPLE_BANK_CENTS
from blackjack.rules import VALUE, Action, Rules, rules_of, within_limits
from blackjack.table import Table
from blackjack.ui.felt import Scene, paint_table
from blackjack.view import Phase, View, count_of, hands_of, passive_move

__all__ = ["MatchBot", "action_mask", "game_env", "match_env", "observe"]

_ACTIONS = tuple(Action)
_BET = 10
_MOST_COUNT = 10
_COUNTS = 2 * _MOST_COUNT + 1
_BLACKJACK_SIZES = (3, 32, 2, 23, 11, 2, 2, 2)  # how many values each part of an observation has
_POKER_SIZES = (13, 4) * 5

for _name, _entry in (("Blackjack", f"{__name__}:BlackjackEnv"), ("JacksOrBetter", f"{__name__}:PokerEnv")):
    gymnasium.register(f"Grubstake/{_name}-v0", _entry)
    gymnasium.register(f"Grubstake/{_name}Flat-v0", _entry, kwargs={"flat": True})
gymnasium.register("Grubstake/Match-v0", f"{match_gym.__name__}:OneSeatEnv")


def observe(view: View | PokerView, *, count: bool = False, flat: bool = False, match: bool = False) -> Any:
    """The observation that an environment with these options would give for a bot's view, of blackjack or of poker.

    With ``match`` it is that of the match's environments, for a view in which a bot is asked to bet or to move.
    """
    if match:
        return match_gym.observe(_in_a_match(view))
    return _blackjack_observation(view, count, flat) if isinstance(view, View) else _poker_observation(view, flat)


def action_mask(view: View | PokerView, *, match: bool = False) -> Array:
    """Which of the environment's actions are legal in a bot's view."""
    if match:
        return match_gym.action_mask(_in_a_match(view))
    return _blackjack_mask(view) if isinstance(view, View) else np.ones(len(HOLDS), dtype=np.int8)


def _in_a_match(view: View | PokerView) -> View:
    if not isinstance(view, View) or view.match is None:
        raise ValueError("match=True takes the view of a bot in a match")
    return view


def match_env(
    seats: int = 4, rules: Rules | str = "casino", render_mode: str | None = None, hands: int = LONG_MATCH
) -> Any:
    """The match as a PettingZoo AEC environment. A table with no limits set gets a match's own."""
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper

    from blackjack.pettingzoo_env import MatchEnv

    return OrderEnforcingWrapper(MatchEnv(seats, rules, render_mode, hands))


def game_env(game: type[CardRules] | str, render_mode: str | None = None) -> Any:
    """A one-class card game as a PettingZoo AEC environment. It is a class, ``FILE.py:Class`` or ``holdem``."""
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper

    from blackjack.pettingzoo_env import CardGameEnv

    lab_game = find_lab_game(game) if isinstance(game, str | type) else None
    if not isinstance(lab_game, CardLab):
        raise ValueError(f"the game is a class, FILE.py:Class or holdem, not {game!r}")
    return OrderEnforcingWrapper(CardGameEnv(lab_game.rules, render_mode))


# Blackjack


class BlackjackEnv(gymnasium.Env[object, np.int64]):
    """Blackjack for a learner. An episode is one round for one seat with money to spare.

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
        parts: list[gymnasium.Space[Any]] = [Discrete(size) for size in _BLACKJACK_SIZES]
        if count:
            parts.append(Discrete(_COUNTS, start=-_MOST_COUNT))
        sizes = (*_BLACKJACK_SIZES, _COUNTS) if count else _BLACKJACK_SIZES
        self.observation_space = flat_space(sizes) if flat else Tuple(parts)
        self.action_space = Discrete(len(_ACTIONS))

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
        if not 0 <= action < len(_ACTIONS):
            raise ValueError(f"an action is 0 to {len(_ACTIONS) - 1}, not {action!r}")
        legal = _ACTIONS[action] in (self._view.legal or (Action.STAND,))
        if self._view.legal:
            self._view = self._table.act(_ACTIONS[action] if legal else passive_move(self._view))
        self._paid = not self._view.legal
        reward = self._view.net_cents / (100 * self._bet) if self._paid else 0.0
        return self._observe(), reward, self._paid, False, self._info(not legal)

    def action_masks(self) -> Array:
        return _blackjack_mask(self._view)

    def render(self) -> Any:
        return rendered(self.render_mode, lambda *where: paint_table(Scene(self._view, ["You"]), *where))

    def _info(self, illegal: bool) -> dict[str, object]:
        return {"action_mask": self.action_masks(), "illegal": illegal, "view": self._view}

    def _observe(self) -> object:
        if self.render_mode == "human":
            self.render()
        return _blackjack_observation(self._view, self._count, self._flat)


def _blackjack_observation(view: View, count: bool = False, flat: bool = False) -> tuple[int, ...] | Array:
    hands = [view.hand] if view.legal else hands_of(view, view.seat)
    if not hands:
        raise ValueError("there is nothing to observe before the cards are dealt")
    hand, stage = hands[-1], {Phase.PLAY: 0, Phase.INSURANCE: 1}.get(view.phase, 2)
    allowed = (int(action in view.legal) for action in (Action.DOUBLE, Action.SPLIT, Action.SURRENDER))
    seen = (stage, hand.total, int(hand.soft), len(hand.cards), VALUE[view.upcard.rank], *allowed)
    if not count:
        return one_hot(seen, _BLACKJACK_SIZES) if flat else seen
    true_count = min(max(count_of(view).true, -_MOST_COUNT), _MOST_COUNT)
    return one_hot((*seen, true_count + _MOST_COUNT), (*_BLACKJACK_SIZES, _COUNTS)) if flat else (*seen, true_count)


def _blackjack_mask(view: View) -> Array:
    return np.array([action in (view.legal or (Action.STAND,)) for action in _ACTIONS], dtype=np.int8)


# Video poker


class PokerEnv(gymnasium.Env[object, np.int64]):
    """Jacks or Better for a learner. An episode is one hand from a fresh deck, and one step."""

    metadata = METADATA

    def __init__(self, render_mode: str | None = None, flat: bool = False) -> None:
        self._machine, self._flat = VideoPoker(), flat
        self.render_mode = checked_render_mode(render_mode)
        cards: list[gymnasium.Space[Any]] = [Discrete(len(PACK)) for _ in range(5)]
        self.observation_space = flat_space(_POKER_SIZES) if flat else Tuple(cards)
        self.action_space = Discrete(len(HOLDS))

    def reset(
        self, *, seed: int | None = None, options: dict[str, object] | None = None
    ) -> tuple[object, dict[str, object]]:
        """``options={"cards": "AS KS"}`` puts those cards on top of the deck."""
        super().reset(seed=seed)
        self._machine = VideoPoker(int(self.np_random.integers(1 << 62)), cards_option(options))
        self._machine.deal(1, AMPLE_BANK_CENTS)
        return self._observe()

    def step(self, action: int | np.int64) -> tuple[object, float, bool, bool, dict[str, object]]:
        if not self._machine.view().open:
            raise gymnasium.error.ResetNeeded("call reset() to begin a hand")
        if action not in HOLDS:
            raise ValueError(f"an action is 0 to 31, not {action!r}")
        self._machine.hold(cards_at(self._machine.view().cards, int(action)))
        view = self._machine.draw()
        seen, info = self._observe()
        return seen, view.net_cents / view.bet_cents, True, False, info | {"given_up": given_up(view)}

    def action_masks(self) -> Array:
        return np.ones(len(HOLDS), dtype=np.int8)

    def render(self) -> Any:
        return rendered(self.render_mode, partial(paint_machine, display_of(self._machine.view())))

    def _observe(self) -> tuple[object, dict[str, object]]:
        if self.render_mode == "human":
            self.render()
        view = self._machine.view()
        return _poker_observation(view, self._flat), {"action_mask": self.action_masks(), "view": view}


def _poker_observation(view: PokerView, flat: bool = False) -> tuple[int, ...] | Array:
    if flat:
        return one_hot([part for card in view.cards for part in (card.rank - 1, SUITS.index(card.suit))], _POKER_SIZES)
    return tuple(map(PACK.index, view.cards))
