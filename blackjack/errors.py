"""The exceptions that cross the layers, and the way in which an error in a user's own code is shown."""

_NOT_THE_USERS = (__name__.partition(".")[0] + ".", "importlib", "pyimod")  # how such modules' names begin


class IllegalMove(ValueError):
    """A move or bet that the rules refuse. The message says why, and nothing has changed."""


class UsageError(Exception):
    """A bad argument, which ends the command with status 2. The message names it and says what is allowed."""


class Failure(Exception):
    """The reason why a command cannot do its work. It ends with status 1."""


class GameError(Exception):
    """A mistake in a user's own game. ``trace`` has the file and line, and the seed and moves of any round."""

    def __init__(self, message: str, trace: str) -> None:
        super().__init__(message, trace)
        self.message, self.trace = message, trace

    def __str__(self) -> str:
        return f"{self.message}\n{self.trace}".strip()


class Quit(BaseException):
    """The sign that the player is leaving: by a key, a signal, the end of input or a closed terminal."""


class NoScreen(Exception):
    """The reason why curses cannot work here."""


def users_traceback(error: BaseException) -> str:
    """The traceback from the first frame that is neither ours nor the import machinery's."""
    import traceback

    frames = error.__traceback__
    while frames and frames.tb_frame.f_globals.get("__name__", "").startswith(_NOT_THE_USERS):
        frames = frames.tb_next
    return clipped("".join(traceback.format_exception(type(error), error, frames)), most=8000)


def clipped(text: str, most: int = 400) -> str:
    """Text that holds a user's words, without its middle if it has more than so many characters."""
    return text if len(text) <= most else f"{text[: most // 2]} ... {text[-most // 2 :]}"
