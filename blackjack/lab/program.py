"""A bot in any language: a program that reads a JSON object a line, and answers in plain text."""

from __future__ import annotations

import os
import shlex
import shutil
import sys
from typing import Any

from blackjack.lab.pipe import PATIENCE, Pipe, PipeError
from blackjack.lab.stint import Wire


class ProgramError(Exception):
    """What a program did wrong, and then the end of its stderr."""


def split(command: str) -> list[str]:
    """As a shell would, with the program found. Raises ValueError."""
    words = shlex.split(command, posix=os.name == "posix")
    if os.name != "posix":  # where a backslash is no escape, shlex leaves the quotes on
        words = [word[1:-1] if len(word) > 1 and word[0] == word[-1] in "\"'" else word for word in words]
    if not words:
        raise ValueError("there is no command")
    words = [os.path.expanduser(word) for word in words]
    found = shutil.which(words[0])
    if found is None:
        raise ValueError(f"there is no program {words[0]!r} that can be run")
    return [found, *words[1:]]


def _environment() -> dict[str, str]:
    """The user's own, without what the executable sets in order to find its bundled libraries."""
    env = {name: value for name, value in os.environ.items() if not name.startswith("_PYI_")}
    if getattr(sys, "frozen", False):
        env.pop("LD_LIBRARY_PATH", None)
        if "LD_LIBRARY_PATH_ORIG" in env:
            env["LD_LIBRARY_PATH"] = env.pop("LD_LIBRARY_PATH_ORIG")
    return env


class Program:
    """It has the methods of a Python bot, and starts at the first question. A ``lasting`` one gets longer to end."""

    def __init__(self, command: str, wire: Wire, lasting: bool = False) -> None:
        self._command, self._wire, self._lasting = split(command), wire, lasting
        self._pipe: Pipe | None = None
        self._news = ""  # goes out with the next question, which saves the program a waking
        self._ended = False
        self._shown: tuple[Any, str] = (None, "")  # a round's last view is often the next bet's too

    def bet(self, view: Any) -> Any:
        return self._ask("bet", view)

    def insure(self, view: Any) -> Any:
        return self._ask("insure", view)

    def play(self, view: Any) -> Any:
        return self._ask("play", view)

    def on_settle(self, view: Any) -> None:
        self._news += self._line('"news": "settled"', view) + "\n"

    def on_close(self) -> None:
        if self._pipe:
            self._pipe.close(self._news, PATIENCE if self._lasting else 1.0)

    def kill(self) -> None:
        """From any thread."""
        self._ended = True
        if self._pipe:
            self._pipe.close()

    def _line(self, kind: str, view: Any) -> str:
        if view is not self._shown[0]:
            self._shown = view, self._wire.show(view)
        return f'{{{kind}, "game": "{self._wire.game}", "view": {self._shown[1]}}}'

    def _ask(self, question: str, view: Any) -> Any:
        lines, self._news = self._news + self._line(f'"ask": "{question}"', view), ""
        try:
            if self._pipe is None:
                self._pipe = Pipe(self._command, _environment())
                if self._ended:
                    self._pipe.kill()
            answer = self._pipe.ask(lines)
            return self._wire.read(question, answer, view)
        except PipeError as error:
            fault = str(error)
        except OSError as error:
            fault = f"could not be started: {error.strerror}"
        except ValueError as error:
            fault = f"answered {answer[:60]!r} when asked to {question}. {error}".rstrip(".")
        self.kill()
        errors = self._pipe.errors.strip() if self._pipe else ""
        raise ProgramError(f"it {fault}", f"The end of its stderr:\n{errors}\n" if errors else "")
