"""A bot that sits beside people. A user's runs in a process of its own, so it cannot hang, end or deface the game."""

from __future__ import annotations

import json
import os
import pickle
import sys
import threading
from typing import Any

from blackjack.errors import IllegalMove
from blackjack.games import game_named
from blackjack.lab.loader import BotError, make, own_trace
from blackjack.lab.pipe import LONGEST_LINE, Pipe, PipeError
from blackjack.lab.stint import Bots


class Guest:
    """Once it has failed, ``fault`` says how, and it gives no more answers."""

    def __init__(self, game: str, spec: str, seed: int = 0) -> None:
        self.fault = ""
        self._game, self._spec = game, spec
        self._bots: Bots = game_named(game).bots()
        self._bot = self._bots.built_in[spec](seed) if spec in self._bots.built_in else None
        self._pipe: Pipe | None = None
        self._lock = threading.Lock()  # it is asked on one thread and closed on another
        self._closed = False

    def ask(self, question: str, view: Any = None) -> Any:
        """Its ``bet`` or ``move``, or None. Any other question only sees that it loads."""
        if self.fault:
            return None
        if self._bot is not None:
            return _answer(self._bots, self._bot, question, view)
        try:
            answer, self.fault = json.loads(self._host().ask(pickle.dumps((question, view)).hex()))
        except (PipeError, OSError) as error:
            answer, self.fault = None, "" if self._closed else f"it {error}"
        return answer

    def close(self) -> None:
        with self._lock:
            self._closed = True
        if self._pipe:
            self._pipe.close()

    def _host(self) -> Pipe:
        with self._lock:
            if self._closed:
                raise PipeError("has left")
            if self._pipe is None:
                ours = [] if getattr(sys, "frozen", False) else ["-m", __name__.partition(".")[0]]
                env = os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))}
                self._pipe = Pipe([sys.executable, *ours, "host-a-bot", self._game, self._spec], env)
            return self._pipe


def _answer(bots: Bots, bot: Any, question: str, view: Any) -> Any:
    ask = getattr(bots.seated, question, None)
    return ask(bot, view) if ask else None


def host(game: str, spec: str) -> int:
    """The other end of a Guest's pipe. The bot's own input is empty, and what it prints goes to stderr."""
    questions, answers = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w")
    empty, other_end = os.pipe()
    os.close(other_end)
    os.dup2(empty, 0)
    os.dup2(2, 1)
    bots, bot = game_named(game).bots(), None
    for line in questions:
        answer, fault = None, ""
        try:
            bot = make(spec, bots, 0) if bot is None else bot
            answer = _answer(bots, bot, *pickle.loads(bytes.fromhex(line)))
        except (BotError, IllegalMove) as error:
            fault = str(error)
        except BaseException as error:
            fault = own_trace(error)
        while len(reply := json.dumps([answer, fault])) > LONGEST_LINE:
            fault = fault[len(fault) // 4 :]
        print(reply, file=answers, flush=True)
    return 0
