"""The two ways out of a front end."""


class Quit(BaseException):
    """The player is leaving: by a key, a signal, the end of input or a closed terminal."""


class NoScreen(Exception):
    """Curses cannot work here, for the reason given."""
