"""The rules that players may choose, described once for the flags, the options screen and validation."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar, cast

from blackjack.games.blackjack.engine.rules import Field, RuleValue

RulesT = TypeVar("RulesT")


@dataclass(repr=False, eq=False)
class Rulebook(Generic[RulesT]):
    """All of one game's rules. One choice of them, a ``RulesT``, is a frozen dataclass that has these ``fields``."""

    game: str
    fields: tuple[Field, ...]
    tables: Mapping[str, RulesT]  # ready-made sets of rules by name; the first is the default
    about: str  # what the tables are
    changed: Callable[[RulesT, Mapping[str, RuleValue]], RulesT]  # raises ValueError
    table_name: Callable[[RulesT], str]
    describe: Callable[[RulesT], str]  # in a sentence
    summary: Callable[[RulesT], str]  # in a few words
    edge: Callable[[RulesT], Sequence[Callable[[], float]]]  # the player's return, as slow sums to be added up
    adapted: Callable[[RulesT], RulesT] = lambda rules: rules  # changes ``--table mine`` to suit a mode

    @property
    def default(self) -> RulesT:
        return next(iter(self.tables.values()))

    def chosen(self, rules_by_game: Mapping[str, object]) -> RulesT:
        """This game's rules among the players' settings."""
        return cast(RulesT, rules_by_game.get(self.game, self.default))
