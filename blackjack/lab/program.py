"""A bot in any language: a program that reads a JSON object a line, and answers in plain text."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from blackjack.lab.bots import BotInterface
from blackjack.lab.command import split_command, users_environment
from blackjack.lab.pipe import NoAnswer, Pipe, PipeError


class ProgramError(Exception):
    def __init__(self, fault: str, stderr: str, too_slow: bool = False) -> None:
        super().__init__(fault, stderr, too_slow)
        self.fault = fault
        self.stderr = stderr  # the end of it, under a heading
        self.too_slow = too_slow

    def __str__(self) -> str:
        return f"{self.fault}\n{self.stderr}".strip()


class Program:
    """It has the methods of a Python bot, and is started at the first question. Raises ValueError for a bad command."""

    def __init__(self, command: str, game: BotInterface, show_stderr: bool) -> None:
        self._command, self._game = split_command(command), game
        self._show_stderr = show_stderr
        self._pipe: Pipe | None = None
        self._unsent = ""  # lines wait until an answer is needed, so that the program is woken only once
        self._killed = False
        # A round's last view is often the next bet's too, so its JSON is kept.
        self._last_view: object = None
        self._last_json = ""

    def __getattr__(self, question: str) -> Callable[[object], object]:
        """Every other method that a game looks for, such as ``bet``, is a question to the program."""
        if question.startswith("_"):
            raise AttributeError(question)
        return partial(self.ask, question)

    def play(self, view: object) -> object:
        return self.ask("play", view)

    def on_settle(self, view: object) -> None:
        self._unsent += self._line('"news": "settled"', view) + "\n"

    def on_close(self) -> None:
        if self._pipe:
            self._pipe.close(self._unsent, politely=True)

    def kill(self) -> None:
        """It may be called from any thread."""
        self._killed = True
        if self._pipe:
            self._pipe.close()

    def ask(self, question: str, view: object) -> object:
        """The answer, as a Python bot would have returned it. Raises ProgramError."""
        self.queue(question, view)
        return self.read(question, self.next_line(), view)

    def queue(self, question: str, view: object) -> None:
        self._unsent += self._line(f'"ask": "{question}"', view) + "\n"

    def next_line(self) -> str:
        """Send all that is queued, and wait for one line. Raises ProgramError."""
        lines, self._unsent = self._unsent, ""
        try:
            return self._started().exchange(lines)
        except NoAnswer as error:
            raise self._failure(f"{error}. Does it flush its output after each line?", too_slow=True) from None
        except PipeError as error:
            raise self._failure(str(error)) from None
        except OSError as error:
            raise self._failure(f"could not be started: {error.strerror}") from None

    def read(self, question: str, answer: str, view: object) -> object:
        """Raises ProgramError if the line is no answer to the question."""
        try:
            return self._game.read_answer(question, answer, view)
        except ValueError as error:
            raise self._failure(f"answered {answer[:60]!r} when asked to {question}. {error}".rstrip(".")) from None

    def restart(self) -> None:
        """After a failure, have the next question start the program afresh."""
        self._pipe = None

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

    def _failure(self, fault: str, too_slow: bool = False) -> ProgramError:
        """End the program, and return the error to raise."""
        if self._pipe:
            self._pipe.close()
        stderr = self._pipe.stderr_tail.strip() if self._pipe else ""
        return ProgramError(f"it {fault}", f"The end of its stderr:\n{stderr}\n" if stderr else "", too_slow)
