"""The process in which a user's Python bot sits at a table."""

from __future__ import annotations

import json
import os
import pickle
from typing import Any

from blackjack.errors import IllegalMove
from blackjack.lab.game import LabGame
from blackjack.lab.loader import BotError, make, own_trace
from blackjack.lab.pipe import LONGEST_LINE

HELLO, SETTLED = "hello", "settled"


def answer_to(bots: LabGame, bot: Any, question: str, view: Any) -> Any:
    if question == SETTLED and hasattr(bot, "on_settle"):
        bot.on_settle(view)
    ask = getattr(bots.seated, question, None)
    return ask(bot, view) if ask else None


def serve(game: LabGame, spec: str) -> int:
    """The other end of a SeatedBot's pipe. The bot's own input is empty, and what it prints goes to stderr."""
    questions, answers = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w")
    empty, other_end = os.pipe()
    os.close(other_end)
    os.dup2(empty, 0)
    os.dup2(2, 1)
    bots, fault, question = game, "", HELLO
    bot: Any = None
    for line in questions:
        answer, (question, view) = None, pickle.loads(bytes.fromhex(line))
        try:
            bot = make(spec, bots, 0) if bot is None else bot
            answer = None if fault else answer_to(bots, bot, question, view)
        except (BotError, IllegalMove) as error:
            fault = str(error)
        except BaseException as error:
            fault = own_trace(error)
        while len(reply := json.dumps([answer, fault])) > LONGEST_LINE:
            fault = fault[len(fault) // 4 :]
        if question != SETTLED:
            print(reply, file=answers, flush=True)
    if hasattr(bot, "on_close") and question != HELLO:
        bot.on_close()
    return 0
