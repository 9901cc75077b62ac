"""The keyboard as data: the names of presses, and the commands that they trigger.

A *press* is a string: the character that was typed, or a name such as ``left``. A ``Key`` is a command. The rows of
keys on the screen, the help, line mode's commands and the dispatch all come from lists of those.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import NamedTuple

# Presses

UP, DOWN, RIGHT, LEFT, HOME, END = "up", "down", "right", "left", "home", "end"
PAGE_UP, PAGE_DOWN, WHEEL_UP, WHEEL_DOWN = "page up", "page down", "wheel up", "wheel down"
ENTER, TAB, BACKSPACE, DELETE, ESCAPE = "enter", "tab", "back", "delete", "esc"
OTHER = "other"  # a key that the game has no use for
PASTE = "paste"  # a whole paste, whose text is thrown away
CLICK = "click"  # a click where there is nothing to click
WAKE = "wake"  # a worker thread has finished a job

# These are dealt with in terminal/, and never reach a screen.
SUSPEND, REDRAW, INTERRUPT = "suspend", "redraw", "interrupt"
FOCUS_IN, FOCUS_OUT = "focus in", "focus out"


class Click(NamedTuple):
    """A press of the left mouse button. The top left cell of the window is (0, 0)."""

    x: int
    y: int


Input = str | Click  # what a keyboard reports: a press or a click

CONTROLS = {
    "\r": ENTER,
    "\n": ENTER,
    "\t": TAB,
    "\b": BACKSPACE,
    "\x7f": BACKSPACE,
    "\x1b": ESCAPE,
    "\x1a": SUSPEND,  # Ctrl-Z
    "\x0c": REDRAW,  # Ctrl-L
    "\x03": INTERRUPT,  # Ctrl-C
    "\x04": INTERRUPT,  # Ctrl-D
}

# The letters of the Russian, Ukrainian, Greek and Hebrew layouts, and the Latin letters on the same keys.
_LATIN_ON_SAME_KEY = str.maketrans(
    "йцукенгшщзфыівапролдячсмить" + "ςερτυθιοπασδφγηξκλζχψωβνμ" + "קראטוןםפשדגכעיחלךזסבהנמצ",
    "qwertyuiopassdfghjklzxcvbnm" + "wertyuiopasdfghjklzxcvbnm" + "ertyuiopasdfghjklzxcvbnm",
)


def for_character(char: str, controls: dict[str, str] = CONTROLS) -> str:
    """The press that a typed character stands for."""
    return controls.get(char, char if char.isprintable() else OTHER)


def in_latin(press: str) -> str:
    """The press in lower case, as the same key would type it on a QWERTY keyboard."""
    return press.lower().translate(_LATIN_ON_SAME_KEY)


# Commands

Paragraph = tuple[str, str]  # of the help: a heading and its text


class Key(NamedTuple):
    """A command: the presses that trigger it, how it is shown, and what it does."""

    presses: tuple[str, ...]
    labels: tuple[str, ...] = ("",)  # longest first, with the key in [brackets]; an empty one leaves it out of the row
    help: Paragraph | None = None
    words: tuple[str, ...] = ()  # the words that line mode accepts, as well as the presses
    action: Callable[[], object] = lambda: None
    enabled: bool = True  # a disabled key is dimmed, but its action still runs, to explain why
    risky: bool = False  # whether it can move money, in which case holding it down counts as one press
    move: str = ""  # the move that it makes, if it answers a game's question

    def making(self, move: str) -> Key:
        return self._replace(move=move)

    def doing(self, action: Callable[[], object]) -> Key:
        return self._replace(action=action)

    def labelled(self, *labels: str) -> Key:
        return self._replace(labels=labels)

    def shown_if(self, shown: bool) -> Key:
        """A key that is not shown still works, and the instructions still list it."""
        return self if shown else self.labelled("")


def find(keys: Iterable[Key], press: str | None) -> Key | None:
    """The first of these keys that a press, or a word in line mode, triggers."""
    return next((key for key in keys if press in key.presses or press in key.words), None)


def help_of(keys: Iterable[Key]) -> list[Paragraph]:
    return [key.help for key in keys if key.help]


# The commands that several screens share

GO = Key((" ", ENTER), risky=True)
BACK = Key((ESCAPE,), ("[Esc] back",))
YES = Key(("y",), ("[Y]es",), words=("yes",), risky=True)
NO = Key(("n",), ("[N]o",), words=("no",))
TIP = Key(("t",), ("[T] tip",), ("T tip", "The best move, and what each is worth. ~ marks an estimate."), ("tip",))
COUNT = Key(
    ("c",),
    ("[C] count", ""),
    ("C count", "Show the card count. A high one means that the cards to come favour you."),
    ("count",),
)
GAMES = Key(("g",), ("[G] games",), ("G games", "Go to another game. This one waits for you."), ("games",))
GIVE_UP = Key(
    ("r",),
    ("[R] give up",),
    ("R give up", "In the list of games, give up the unfinished one that is chosen. It asks first."),
    risky=True,
)
OPTIONS = Key(
    ("o",),
    ("[O] options",) * 3 + ("[O] opts", ""),
    ("O options", "Change the look and the speed, and at the table the rules and who plays."),
    ("option", "options"),
)
RECORD = Key(("l",), ("[L] record",) * 3 + ("",), ("L record", "See your record in every game."), ("record", "stats"))
HELP = Key(("?",), ("[?] more",), None, ("help", "instructions"))
QUIT = Key(("q",), ("[Q] quit",), ("Q quit", "Leave at any time, even in mid-hand."))
CREDITS = Key(("r",), ("c[R]edits",), words=("credits",))
