"""The exceptions that cross the layers: a refused move, and the ways in which a command or a front end ends."""


class IllegalMove(ValueError):
    """A move or bet that the rules refuse. The message says why, and nothing has changed."""


class UsageError(Exception):
    """A bad argument, which ends the command with status 2. The message names it and says what is allowed."""


class Failure(Exception):
    """The reason why a command cannot do its work. It ends with status 1."""


class Quit(BaseException):
    """The sign that the player is leaving: by a key, a signal, the end of input or a closed terminal."""


class NoScreen(Exception):
    """The reason why curses cannot work here."""
