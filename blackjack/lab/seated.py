"""A bot that sits beside people. A user's runs in a process of its own, so it cannot hang, end or deface the game."""

from __future__ import annotations

import json
import threading
from contextlib import suppress

from blackjack.errors import IllegalMove
from blackjack.lab.bot_process import BET, CLOSE, LOAD, MOVE, SETTLED, put_question, question_line
from blackjack.lab.command import own_command
from blackjack.lab.failures import BotError
from blackjack.lab.game import LabGame
from blackjack.lab.loader import is_program, load
from blackjack.lab.pipe import Pipe, PipeError
from blackjack.lab.program import ProgramError


class SeatedBot:
    """Once it has failed, ``fault`` says how, and its answers are None. A program is run only if it is ``allowed``.

    It may be asked on one thread and closed on another. With ``show_output``, what it prints goes to our stderr.
    """

    def __init__(
        self, game: LabGame, spec: str, seed: int = 0, allowed: bool = False, show_output: bool = False
    ) -> None:
        self.fault = ""
        self.bad_spec = False  # the fault is that the spec names no usable bot, and not that the bot's code failed
        self._closed = self._thinking = False
        self._bot: _DirectBot | _BotInProcess | None = None
        if is_program(spec) and not allowed:
            self.fault = "a command is run only when --bots names it, and never from a save"
        elif is_program(spec) or spec in game.built_in:
            try:
                self._bot = _DirectBot(game, spec, seed, show_output)
            except BotError as error:
                self.fault, self.bad_spec = str(error), True
        else:
            self._bot = _BotInProcess(game, spec, show_output)

    def check_loads(self, seed: int | None = None) -> None:
        """Set ``fault`` if the bot cannot be loaded. ``seed`` is for the random module of a user's Python bot."""
        self._ask(LOAD, seed)

    def bet(self, view: object) -> int | None:
        answer = self._ask(BET, view)
        return answer if isinstance(answer, int) else None

    def move(self, view: object) -> str | None:
        answer = self._ask(MOVE, view)
        return answer if isinstance(answer, str) else None

    def settled(self, view: object) -> None:
        """Tell it how a round ended, without waiting for it."""
        if self._bot and not self.fault:
            self._bot.settled(view)

    def finish(self) -> None:
        """Wait for its ``on_close``. Set ``fault`` if that fails, or if its last ``on_settle`` did."""
        self._ask(CLOSE, None)

    def close(self) -> None:
        """A bot that is idle gets time for its ``on_close``."""
        self._closed = True
        if self._bot:
            self._bot.close(politely=not (self._thinking or self.fault))

    def _ask(self, question: str, view: object) -> object:
        if self._bot is None or self.fault:
            return None
        answer, fault = None, ""
        self._thinking = True
        try:
            answer = self._bot.ask(question, view)
        except (PipeError, OSError) as error:
            fault = f"it {error}"
        except (BotError, ProgramError, IllegalMove) as error:
            fault = str(error)
            self.bad_spec = question == LOAD and isinstance(error, BotError) and not error.trace
        self._thinking = False
        if not self._closed:  # being ended in mid-thought is not the bot's fault
            self.fault = fault
        return answer


class _DirectBot:
    """A built-in bot or a program. Neither runs a user's code in this process."""

    def __init__(self, game: LabGame, spec: str, seed: int, show_output: bool) -> None:
        self._game, self._loaded = game, load(spec, game, seed, show_stderr=show_output)

    def ask(self, question: str, view: object) -> object:
        return put_question(self._game, self._loaded.bot, question, view)

    def settled(self, view: object) -> None:
        self.ask(SETTLED, view)

    def close(self, politely: bool) -> None:
        if politely:
            self._loaded.close()
        else:
            self._loaded.kill()


class _BotInProcess:
    """The game's end of the pipe to ``bot_process.serve``. The process is started at the first question."""

    def __init__(self, game: LabGame, spec: str, show_output: bool) -> None:
        self._arguments, self._show_output = ("host-a-bot", game.name, spec), show_output
        self._pipe: Pipe | None = None
        self._lock = threading.Lock()  # so that no process is started after ``close``
        self._closed = False

    def ask(self, question: str, view: object) -> object:
        with self._lock:
            if self._closed:
                raise PipeError("has left")
            self._pipe = self._pipe or Pipe(*own_command(*self._arguments), self._show_output)
        answer, fault = json.loads(self._pipe.exchange(question_line(question, view)))
        if fault:
            raise BotError(*fault.split("\n", 1))
        return answer

    def settled(self, view: object) -> None:
        if self._pipe:
            with suppress(PipeError):  # the next question will find that out
                self._pipe.exchange(question_line(SETTLED, view), answered=False)

    def close(self, politely: bool) -> None:
        with self._lock:
            self._closed = True
        if self._pipe:
            self._pipe.close(politely=politely)
