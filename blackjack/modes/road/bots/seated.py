"""Asking a bot on the road for one answer, as text that can leave the bot's own process."""

from __future__ import annotations

from blackjack.lab.bots import Bot
from blackjack.lab.failures import clipped
from blackjack.modes.road.bots.play import ask_move, ask_pick
from blackjack.modes.road.engine.stops import road_of
from blackjack.view import View


def ask_pick_or_move(bot: Bot, view: View) -> str:
    """The charm if some are on offer, and otherwise the move or trick. Only the engine can say whether it is legal."""
    answer = ask_pick(bot, view) if road_of(view).offer else ask_move(bot, view)
    return clipped(str(answer) if isinstance(answer, str) else repr(answer), 60)
