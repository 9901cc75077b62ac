"""The refusal that every game's engine raises, and the two ways out of a front end."""


class IllegalMove(ValueError):
    """A move or bet that the rules refuse. The message says why, and nothing has changed."""


class Quit(BaseException):
    """The player is leaving: by a key, a signal, the end of input or a closed terminal."""


class NoScreen(Exception):
    """Curses cannot work here, for the reason given."""
