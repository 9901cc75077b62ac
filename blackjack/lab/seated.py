"""Bots that sit beside people. A user's runs in a process of its own, so it cannot hang, end or deface the game."""

from __future__ import annotations

import json
import os
import pickle
import random
import sys
import threading
from contextlib import suppress
from typing import TYPE_CHECKING, Generic

from blackjack.errors import IllegalMove, clipped, users_traceback
from blackjack.game import bet_in
from blackjack.lab.game import Bot, BotError, LabGame, ProgramError, ViewT, optional_method
from blackjack.lab.loader import LoadedBot, is_program, load, users_path

if TYPE_CHECKING:  # a built-in bot needs no subprocess
    from blackjack.lab.programs import Pipe

# The questions. SETTLED gets no reply.
LOAD, ANSWER, SETTLED, CLOSE = "load", "answer", "settled", "close"


class SeatedBot(Generic[ViewT]):
    """A bot at a table. Once it has failed, ``fault`` says how, and its answers are None.

    It may be asked on one thread and closed on another. A program is run only if it is ``allowed``.
    With ``show_output``, what the bot prints goes to our stderr.
    """

    def __init__(
        self, game: LabGame[ViewT], spec: str, seed: int = 0, allowed: bool = False, show_output: bool = False
    ) -> None:
        self.fault = ""
        self.bad_spec = False  # the fault is that the spec names no usable bot, and not that the bot's code failed
        self._closed = self._thinking = False
        self._bot: _DirectBot | _HostedBot | None = None
        if is_program(spec) and not allowed:
            self.fault = "a command is run only when --bots names it, and never from a save"
        elif is_program(spec) or spec in game.built_in:
            try:
                self._bot = _DirectBot(game, spec, seed, show_output)
            except BotError as error:
                self.fault, self.bad_spec = str(error), True
        else:
            self._bot = _HostedBot(game, spec, seed, show_output)

    def check_loads(self) -> None:
        """Set ``fault`` if the bot cannot be loaded."""
        self._ask(LOAD, None)

    def bet(self, view: ViewT) -> int | None:
        """Its bet in dollars, for a view in which a bet is due."""
        return bet_in(self._ask(ANSWER, view) or "")

    def move(self, view: ViewT) -> str | None:
        """The move that the view calls for. At a bet it is one like ``bet 100``."""
        return self._ask(ANSWER, view)

    def settled(self, view: ViewT) -> None:
        """Tell it how a round ended, without waiting for it."""
        if self._bot and not self.fault:
            with suppress(ProgramError, OSError):  # the next question will find that out
                self._bot.ask(SETTLED, view)

    def finish(self) -> None:
        """Wait for its ``on_close``. Set ``fault`` if that fails, or if its last ``on_settle`` did."""
        self._ask(CLOSE, None)

    def close(self) -> None:
        """A bot that is idle gets time for its ``on_close``."""
        self._closed = True
        if self._bot:
            self._bot.close(politely=not (self._thinking or self.fault))

    def _ask(self, question: str, view: object) -> str | None:
        if self._bot is None or self.fault:
            return None
        answer, fault = None, ""
        self._thinking = True
        try:
            answer = self._bot.ask(question, view)
        except OSError as error:
            fault = f"it {error}"
        except (BotError, ProgramError, IllegalMove) as error:
            fault = str(error)
            self.bad_spec = question == LOAD and isinstance(error, BotError) and not error.trace
        self._thinking = False
        if not self._closed:  # being ended in mid-thought is not the bot's fault
            self.fault = fault
        return answer


def _put_question(game: LabGame, bot: Bot, question: str, view: object) -> str | None:
    if question == ANSWER:
        return game.as_text(view, game.answer(bot, view))
    if question == SETTLED and (on_settle := optional_method(bot, "on_settle")):
        on_settle(view)
    if question == CLOSE and (on_close := optional_method(bot, "on_close")):
        on_close()
    return None


class _DirectBot:
    """A built-in bot or a program. Neither runs a user's code in this process."""

    def __init__(self, game: LabGame, spec: str, seed: int, show_output: bool) -> None:
        self._game, self._loaded = game, load(spec, game, seed, show_stderr=show_output)

    def ask(self, question: str, view: object) -> str | None:
        return _put_question(self._game, self._loaded.bot, question, view)

    def close(self, politely: bool) -> None:
        if politely:
            self._loaded.close()
        else:
            self._loaded.kill()


# A user's Python bot, in a process of its own
# A question is a line of hex, holding its name and a view, pickled. A reply is a line of JSON: the move and the fault.


class _HostedBot:
    """The game's end of the pipe to ``serve``. The process is started at the first question."""

    def __init__(self, game: LabGame, spec: str, seed: int, show_output: bool) -> None:
        self._arguments, self._show_output = ("host-a-bot", game.spec, spec, str(seed)), show_output
        self._pipe: Pipe | None = None
        self._lock = threading.Lock()  # so that no process is started after ``close``
        self._closed = False

    def ask(self, question: str, view: object) -> str | None:
        from blackjack.lab.programs import Pipe, own_command

        line = pickle.dumps((question, view)).hex() + "\n"
        with self._lock:
            if self._closed:
                raise ProgramError("it has left")
            if self._pipe is None:
                self._pipe = Pipe(*own_command(*self._arguments), users_path(os.curdir), self._show_output)
        if question == SETTLED:
            return self._pipe.exchange(line, answered=False)
        reply: tuple[str | None, str] = json.loads(self._pipe.exchange(line))
        move, fault = reply
        if fault:
            message, _, trace = fault.partition("\n")
            raise BotError(message, trace)
        return move

    def close(self, politely: bool) -> None:
        with self._lock:
            self._closed = True
        if self._pipe:
            self._pipe.close(politely=politely)


def serve(game: LabGame, spec: str, seed: str) -> int:
    """Answer questions until the end of input. The bot's own input is empty, and what it prints goes to stderr."""
    questions, replies = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w")
    empty, other_end = os.pipe()
    os.close(other_end)
    os.dup2(empty, 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr  # which is flushed after each line
    random.seed(f"bot {seed}")
    loaded: LoadedBot | None = None
    fault, question = "", LOAD
    for line in questions:
        question, view = pickle.loads(bytes.fromhex(line))
        answer = None
        try:
            loaded = loaded or load(spec, game, 0)
            if not fault:
                answer = _put_question(game, loaded.bot, question, view)
        except (BotError, IllegalMove) as error:
            fault = str(error)
        except BaseException as error:
            fault = users_traceback(error)
        if question != SETTLED:
            print(_reply_line(answer, fault), file=replies, flush=True)
    if loaded and question not in (LOAD, CLOSE):
        loaded.close()
    return 0


def _reply_line(answer: str | None, fault: str) -> str:
    """A fault that is too long for a line loses its middle."""
    from blackjack.lab.programs import LONGEST_LINE

    while len(line := json.dumps([answer, fault])) > LONGEST_LINE:
        fault = clipped(fault, 3 * len(fault) // 4)
    return line
