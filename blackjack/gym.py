"""Importing this registers the Gymnasium environments. It needs the extra: pip install ".[gym]" in a clone."""

from __future__ import annotations

from typing import Any

import gymnasium

from blackjack.games.blackjack.bots import env as table
from blackjack.games.poker.bots import env as machine
from blackjack.games.poker.engine.machine import PokerView
from blackjack.lab.env import Array
from blackjack.modes.match.bots import gym as one_seat
from blackjack.modes.match.bots.gym import MatchBot
from blackjack.rules import Rules
from blackjack.view import View

__all__ = ["MatchBot", "action_mask", "match_env", "observe"]

for _name, _entry in (
    ("Blackjack", f"{table.__name__}:BlackjackEnv"),
    ("JacksOrBetter", f"{machine.__name__}:PokerEnv"),
):
    gymnasium.register(f"Grubstake/{_name}-v0", _entry)
    gymnasium.register(f"Grubstake/{_name}Flat-v0", _entry, kwargs={"flat": True})
gymnasium.register("Grubstake/Match-v0", f"{one_seat.__name__}:OneSeatEnv")


def observe(view: View | PokerView, *, count: bool = False, flat: bool = False, match: bool = False) -> Any:
    """The observation that an environment with these options would give for a bot's view, of blackjack or of poker.

    With ``match`` it is that of the match's environments, for a view in which a bot is asked to bet or to move.
    """
    if match:
        return one_seat.observe(_in_a_match(view))
    return table.observe(view, count, flat) if isinstance(view, View) else machine.observe(view, flat)


def action_mask(view: View | PokerView, *, match: bool = False) -> Array:
    """Which of the environment's actions are legal in a bot's view."""
    if match:
        return one_seat.action_mask(_in_a_match(view))
    return table.action_mask(view) if isinstance(view, View) else machine.action_mask(view)


def _in_a_match(view: View | PokerView) -> View:
    if not isinstance(view, View) or view.match is None:
        raise ValueError("match=True takes the view of a bot in a match")
    return view


def match_env(seats: int = 4, rules: Rules | str = "casino", render_mode: str | None = None) -> Any:
    """The match as a PettingZoo AEC environment. A table with no limits set gets a match's own."""
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper

    from blackjack.modes.match.bots.env import MatchEnv

    return OrderEnforcingWrapper(MatchEnv(seats, rules, render_mode))
