"""A table's rules as the flags and the options screen offer them, and those rules in words."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar, cast

from blackjack.money import MIN_BET
from blackjack.rules import FIELDS, TABLES, Field, Rules, RuleValue, changed, is_early_surrender, table_name
from blackjack.words.phrases import plural

RulesT = TypeVar("RulesT")


@dataclass(repr=False, eq=False)
class Rulebook(Generic[RulesT]):
    """The rules that one game offers. One choice of them, a ``RulesT``, is a frozen dataclass with these ``fields``."""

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


def pays(rules: Rules) -> str:
    """What a blackjack pays, such as ``3 to 2``."""
    return "even money" if rules.pays == "1:1" else rules.pays.replace(":", " to ")


def limits(rules: Rules) -> str:
    """Describe the betting limits, or return "" if none were set."""
    if rules.max_bet:
        return f"bets ${rules.min_bet:,} to ${rules.max_bet:,}"
    return f"bets from ${rules.min_bet:,}" if rules.min_bet > MIN_BET else ""


def summary(rules: Rules) -> str:
    """The main rules in a few words, for the corner of the screen."""
    parts = [plural(rules.decks, "deck"), f"pays {pays(rules)}"]
    if bet_limits := limits(rules):
        parts.insert(0, bet_limits)
    if rules.charlie != "off":
        parts.append("Charlie")
    if is_early_surrender(rules):
        parts.append("early surrender")
    return " · ".join(parts).upper()


def rules_line(rules: Rules) -> str:
    """The main rules in a sentence."""
    dealer = "hits soft 17" if rules.hit_soft_17 else f"stands on {rules.dealer_stands}"
    charlie = ", Charlie" if rules.charlie != "off" else ""
    early = ", early surrender" if is_early_surrender(rules) else ""
    bets = f", {limits(rules)}" if limits(rules) else ""
    table = f"{table_name(rules).capitalize()} table"
    return f"{table}: {plural(rules.decks, 'deck')}, dealer {dealer}, pays {pays(rules)}{charlie}{early}{bets}."


def _edge(rules: Rules) -> Sequence[Callable[[], float]]:
    from blackjack.coach.solver import edge_parts  # the first frame does not need the solver

    return edge_parts(rules)


RULEBOOK = Rulebook(
    game="blackjack",
    fields=FIELDS,
    tables=TABLES,
    about="casino: usual. loadstar: hit or stand. home: ties lose. europe: no peek",
    changed=changed,
    table_name=table_name,
    describe=rules_line,
    summary=summary,
    edge=_edge,
)
