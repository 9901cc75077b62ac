"""The process in which a user's Python bot sits at a table, and the messages that it exchanges with the game.

A question is a line of hex, holding its name and a view, pickled. A reply is a line of JSON: the answer and the fault.
"""

from __future__ import annotations

import json
import os
import pickle
import random
import sys

from blackjack.errors import IllegalMove
from blackjack.lab.bots import Bot, optional_method
from blackjack.lab.failures import BotError, bots_traceback, clipped
from blackjack.lab.game import LabGame
from blackjack.lab.loader import LoadedBot, load
from blackjack.lab.pipe import LONGEST_LINE

# The questions. LOAD may have a seed for the random module in place of a view, and SETTLED gets no reply.
LOAD, BET, MOVE, SETTLED, CLOSE = "load", "bet", "move", "settled", "close"


def question_line(question: str, view: object) -> str:
    return pickle.dumps((question, view)).hex() + "\n"


def put_question(game: LabGame, bot: Bot, question: str, view: object) -> int | str | None:
    if question == BET:
        return game.seated_bet(bot, view)
    if question == MOVE:
        return game.seated_move(bot, view)
    if question == SETTLED and (on_settle := optional_method(bot, "on_settle")):
        on_settle(view)
    if question == CLOSE and (on_close := optional_method(bot, "on_close")):
        on_close()
    return None


def serve(game: LabGame, spec: str) -> int:
    """Answer questions until the end of input. The bot's own input is empty, and what it prints goes to stderr."""
    questions, replies = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w")
    empty, other_end = os.pipe()
    os.close(other_end)
    os.dup2(empty, 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr  # which is flushed after each line
    loaded: LoadedBot | None = None
    fault, question = "", LOAD
    for line in questions:
        question, view = pickle.loads(bytes.fromhex(line))
        answer = None
        if question == LOAD and view is not None:
            random.seed(f"bot {view}")
        try:
            loaded = loaded or load(spec, game, 0)
            if not fault:
                answer = put_question(game, loaded.bot, question, view)
        except (BotError, IllegalMove) as error:
            fault = str(error)
        except BaseException as error:
            fault = bots_traceback(error)
        if question != SETTLED:
            print(_reply_line(answer, fault), file=replies, flush=True)
    if loaded and question not in (LOAD, CLOSE):
        loaded.close()
    return 0


def _reply_line(answer: int | str | None, fault: str) -> str:
    """A fault that is too long for a line loses its middle."""
    while len(line := json.dumps([answer, fault])) > LONGEST_LINE:
        fault = clipped(fault, 3 * len(fault) // 4)
    return line
