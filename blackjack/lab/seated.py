"""A bot that sits beside people. A user's runs in a process of its own, so it cannot hang, end or deface the game."""

from __future__ import annotations

import json
import os
import pickle
import sys
import threading
from contextlib import suppress
from typing import Any

from blackjack.errors import IllegalMove
from blackjack.lab.bot_process import HELLO, SETTLED, answer_to
from blackjack.lab.game import LabGame
from blackjack.lab.loader import BotError, is_program, make
from blackjack.lab.pipe import Pipe, PipeError
from blackjack.lab.program import Program, ProgramError


class SeatedBot:
    """Once it has failed, ``fault`` says how, and it gives no more answers. A program runs only if ``allowed``."""

    def __init__(self, game: LabGame, spec: str, seed: int = 0, allowed: bool = False) -> None:
        self.fault = ""
        self._game, self._spec = game.name, spec
        self._bots = game
        self._bot: Any = None  # unless it is hosted
        self._pipe: Pipe | None = None
        self._lock = threading.Lock()  # it is asked on one thread and closed on another
        self._closed = self._thinking = False
        if is_program(spec) and not allowed:
            self.fault = "a command is run only when --bots names it, and never from a save"
        elif is_program(spec) or spec in self._bots.built_in:
            try:
                self._bot = make(spec, self._bots, seed)
            except BotError as error:
                self.fault = str(error)

    def check_loads(self) -> None:
        self._ask(HELLO)

    def bet(self, view: object) -> int | None:
        bet: int | None = self._ask("bet", view)
        return bet

    def move(self, view: object) -> str | None:
        move: str | None = self._ask("move", view)
        return move

    def _ask(self, question: str, view: Any = None) -> Any:
        """Its ``bet`` or ``move``, or None. HELLO only sees that it loads."""
        if self.fault:
            return None
        self._thinking = True
        try:
            if self._bot is not None:
                answer = answer_to(self._bots, self._bot, question, view)
            else:
                answer, self.fault = json.loads(self._host().ask(pickle.dumps((question, view)).hex()))
        except (PipeError, OSError) as error:
            answer, self.fault = None, "" if self._closed else f"it {error}"
        except (ProgramError, IllegalMove) as error:
            answer, self.fault = None, "" if self._closed else "\n".join(error.args).strip()
        self._thinking = False
        return answer

    def settled(self, view: object) -> None:
        """Tell it how a round ended, without waiting for it."""
        if isinstance(self._bot, Program):
            self._bot.on_settle(view)
        elif self._pipe and not self.fault:
            with suppress(PipeError):  # the next question will find that out
                self._pipe.ask(pickle.dumps((SETTLED, view)).hex(), answered=False)

    def close(self) -> None:
        """One that is idle has a moment for its ``on_close``."""
        with self._lock:
            self._closed = True
        idle = not (self._thinking or self.fault)
        if self._pipe:
            self._pipe.close(grace=1.0 if idle else 0.0)
        elif isinstance(self._bot, Program):
            self._bot.on_close() if idle else self._bot.kill()

    def _host(self) -> Pipe:
        with self._lock:
            if self._closed:
                raise PipeError("has left")
            if self._pipe is None:
                ours = [] if getattr(sys, "frozen", False) else ["-m", __name__.partition(".")[0]]
                env = os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))}
                self._pipe = Pipe([sys.executable, *ours, "host-a-bot", self._game, self._spec], env)
            return self._pipe
