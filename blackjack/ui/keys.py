"""Keys as data. The key rows, the help, line mode's commands and the dispatch all come from lists of these."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import NamedTuple

from blackjack.ui import presses

Entry = tuple[str, str]  # a heading and its text


class Key(NamedTuple):
    """A command: the presses that trigger it, how it is shown, and what it does."""

    presses: tuple[str, ...]
    labels: tuple[str, ...] = ("",)  # longest first, with the key in [brackets]; an empty one leaves it out of the row
    help: Entry | None = None
    words: tuple[str, ...] = ()  # the words that line mode accepts, as well as the presses
    action: Callable[[], object] = lambda: None
    enabled: bool = True  # a disabled key is dimmed, but its action still runs, to explain why
    risky: bool = False  # whether it can move money, in which case holding it down counts as one press

    def doing(self, action: Callable[[], object]) -> Key:
        return self._replace(action=action)

    def labelled(self, *labels: str) -> Key:
        return self._replace(labels=labels)

    def shown_if(self, shown: bool) -> Key:
        """A key that is not shown still works, and the instructions still list it."""
        return self if shown else self.labelled("")


def find(keys: Iterable[Key], press: str | None) -> Key | None:
    return next((key for key in keys if press in key.presses or press in key.words), None)


def help_of(keys: Iterable[Key]) -> list[Entry]:
    return [key.help for key in keys if key.help]


GO = Key((" ", presses.ENTER), risky=True)
BACK = Key((presses.ESCAPE,), ("[Esc] back",))
YES = Key(("y",), ("[Y]es",), words=("yes",), risky=True)
NO = Key(("n",), ("[N]o",), words=("no",))
TIP = Key(("t",), ("[T] tip",), ("T tip", "The best play, and what each is worth. ~ marks an estimate."), ("tip",))
COUNT = Key(
    ("c",),
    ("[C] count", ""),
    ("C count", "The Hi-Lo count: 2 to 6 are +1, tens and aces -1. True is per deck left; high is good."),
    ("count",),
)
GAMES = Key(
    ("g",), ("[G] games",), ("G games", "List the games, to go to another. This one waits for you."), ("games",)
)
GIVE_UP = Key(
    ("r",),
    ("[R] give up",),
    ("R give up", "In the list of games, give up the unfinished one that is chosen. It asks first."),
    risky=True,
)
OPTIONS = Key(
    ("o",),
    ("[O] options",) * 3 + ("[O] opts", ""),
    ("O options", "Change the table, the rules and who plays."),
    ("option", "options"),
)
RECORD = Key(("l",), ("[L] record",) * 4 + ("",), ("L record", "See the lifetime record."), ("record", "stats"))
HELP = Key(("?",), ("[?] more",), None, ("help", "instructions"))
QUIT = Key(("q",), ("[Q] quit",), ("Q quit", "Leave at any time, even in mid-hand. All but practice games are saved."))
CREDITS = Key(("r",), ("c[R]edits",), words=("credits",))
