"""A bot in any language: a program that reads a JSON object a line, and answers in plain text."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from blackjack.lab.bots import BotInterface
from blackjack.lab.command import split_command, users_environment
from blackjack.lab.pipe import NoAnswer, Pipe, PipeError


class ProgramError(Exception):
    def __init__(self, fault: str, stderr: str) -> None:
        super().__init__(fault, stderr)
        self.fault = fault
        self.stderr = stderr  # the end of it, under a heading

    def __str__(self) -> str:
        return f"{self.fault}\n{self.stderr}".strip()


class Program:
    """It has the methods of a Python bot, and is started at the first question.

    After the end of its input it has ``exit_seconds`` in which to finish. Raises ValueError for a bad command.
    """

    def __init__(self, command: str, game: BotInterface, exit_seconds: float, show_stderr: bool) -> None:
        self._command, self._game = split_command(command), game
        self._exit_seconds, self._show_stderr = exit_seconds, show_stderr
        self._pipe: Pipe | None = None
        self._news = ""  # it is sent with the next question, so that the program is woken only once
        self._killed = False
        # A round's last view is often the next bet's too, so its JSON is kept.
        self._last_view: object = None
        self._last_json = ""

    def __getattr__(self, question: str) -> Callable[[object], object]:
        """Every other method that a game looks for, such as ``bet``, is a question to the program."""
        if question.startswith("_"):
            raise AttributeError(question)
        return partial(self._ask, question)

    def play(self, view: object) -> object:
        return self._ask("play", view)

    def on_settle(self, view: object) -> None:
        self._news += self._line('"news": "settled"', view) + "\n"

    def on_close(self) -> None:
        if self._pipe:
            self._pipe.close(self._news, self._exit_seconds)

    def kill(self) -> None:
        """It may be called from any thread."""
        self._killed = True
        if self._pipe:
            self._pipe.close()

    def _line(self, kind: str, view: object) -> str:
        if view is not self._last_view:
            self._last_view, self._last_json = view, self._game.view_json(view)
        return f'{{{kind}, "game": "{self._game.name}", "view": {self._last_json}}}'

    def _started(self) -> Pipe:
        if self._pipe is None:
            with users_environment() as env:
                self._pipe = Pipe(self._command, env, self._show_stderr)
            if self._killed:  # by another thread, while it was starting
                self._pipe.kill()
        return self._pipe

    def _ask(self, question: str, view: object) -> object:
        lines = self._news + self._line(f'"ask": "{question}"', view)
        self._news = answer = ""
        try:
            answer = self._started().ask(lines)
            return self._game.read_answer(question, answer, view)
        except NoAnswer as error:
            fault = f"{error}. Does it flush its output after each line?"
        except PipeError as error:
            fault = str(error)
        except OSError as error:
            fault = f"could not be started: {error.strerror}"
        except ValueError as error:
            fault = f"answered {answer[:60]!r} when asked to {question}. {error}".rstrip(".")
        self.kill()
        stderr = self._pipe.stderr_tail.strip() if self._pipe else ""
        raise ProgramError(f"it {fault}", f"The end of its stderr:\n{stderr}\n" if stderr else "")
