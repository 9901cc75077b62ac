"""The rules that players may choose, described once for the flags, the options screen and validation."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar, cast

YES_NO = (False, True)

RulesT = TypeVar("RulesT")
RuleValue = bool | int | float | str


class Field(NamedTuple):
    """One rule."""

    name: str
    label: str
    choices: tuple[RuleValue, ...]
    meaning: str
    span: tuple[float, float] | None = None  # any number in it is allowed; the options screen steps through `choices`
    in_dollars: bool = False

    @property
    def flag(self) -> str:
        return "--" + self.name.replace("_", "-")

    @property
    def allowed(self) -> str:
        if self.span:
            return "a number from {:,} to {:,}".format(*self.span)
        return ", ".join(map(str, self.choices[:-1])) + f" or {self.choices[-1]}"

    def accepts(self, value: object) -> bool:
        kind = type(self.choices[0])
        if not self.span:
            return type(value) is kind and value in self.choices
        if isinstance(value, bool) or not isinstance(value, int | float) or not isinstance(value, int | kind):
            return False
        return self.span[0] <= value <= self.span[1]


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
