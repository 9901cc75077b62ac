"""All that the lab knows of a game."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from blackjack.core.rulebook import Rulebook
from blackjack.lab.stint import Log, Seated, Stint, Wire


class LabGame(NamedTuple):
    """A game has ``play`` if a bot plays it alone, or ``contest`` if bots play each other."""

    name: str
    about: str  # one line
    rulebook: Rulebook[Any] | None
    smallest_stake_cents: Callable[[Any], int]  # under given rules
    built_in: Mapping[str, Callable[[int], Any]]  # each takes a seed
    usual: tuple[str, ...]
    describe: Callable[[str, Any], str]  # for a replay: the view that one of a bot's methods was given
    play: Callable[[Any, Stint, Log], None] | None = None
    contest: Callable[[Sequence[Any], Any, int], list[int]] | None = None  # from bots, rules and a seed, their places
    seated: Seated | None = None
    wire: Wire | None = None
    weighs_luck: bool = False  # and its ``play`` knows of company and counts
    from_file: Mapping[str, Callable[[str], Any]] = {}  # by the end of a file's name; each raises ValueError
    # Sums that every worker would otherwise do again: the parts, for some rules and bots; and how to take them in.
    homework: Callable[[Any, Sequence[Any]], Sequence[Callable[[], Any]]] = lambda rules, specs: ()
    learn: Callable[[Any, Sequence[Any]], None] = lambda rules, answers: None

    def passive_move(self, view: object) -> str:
        """The move that is made for a seated bot that has failed."""
        assert self.seated is not None
        return self.seated.passive(view)
