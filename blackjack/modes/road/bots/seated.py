"""Asking a bot on the road for one answer, as text that can leave the bot's own process."""

from __future__ import annotations

from blackjack.games.blackjack.engine.hand import Action
from blackjack.games.blackjack.engine.rules import PLAYS
from blackjack.games.blackjack.engine.view import View
from blackjack.lab.bots import Bot, optional_method
from blackjack.modes.road.engine.stops import road_of

_LONGEST_ANSWER = 60


def ask_pick_or_move(bot: Bot, view: View) -> str:
    """The charm if some are on offer, and otherwise the move or trick. Only the engine can say whether it is legal."""
    if offer := road_of(view).offer:
        pick = optional_method(bot, "pick")
        answer = pick(view) if pick else offer[0]
    else:
        answer = bot.play(view)
        if view.legal == (Action.STAND,) and answer in PLAYS:  # a bot may not expect the pause after a bust or a double
            answer = Action.STAND
    return (str(answer) if isinstance(answer, str) else repr(answer))[:_LONGEST_ANSWER]
