"""The parser, and the flags and value types that several commands share."""

from __future__ import annotations

import argparse
from collections.abc import Callable, Collection
from functools import partial
from typing import Any, NoReturn, TypeVar

from blackjack.game import YES_NO, Field, Rulebook
from blackjack.games import GAMES, OPENING, game_named
from blackjack.games.blackjack.engine.rules import FIELDS, TABLES, Rules, table_name
from blackjack.games.blackjack.play import RULEBOOK
from blackjack.money import read_dollars

T = TypeVar("T")


class UsageError(Exception):
    """A bad argument. The message names it and says what is allowed."""


class Parser(argparse.ArgumentParser):
    def __init__(self, prog: str, description: str) -> None:
        super().__init__(
            prog,
            usage="%(prog)s [options]",
            description=description,
            allow_abbrev=False,  # an abbreviation that works today would break when a flag is added
            # With no width given, argparse would import shutil at every launch to find one.
            formatter_class=partial(argparse.RawDescriptionHelpFormatter, width=79),
        )
        self.color = False  # Python 3.14 would colour the help before --no-color had been read

    def error(self, message: str) -> NoReturn:
        if message.startswith("unrecognized arguments"):
            message += f"; a command goes first, and '{self.prog} --help' lists what is allowed"
        raise UsageError(message.removeprefix("argument "))


def checked(read: Callable[[str], T], accepts: Callable[[T], bool], allowed: str) -> Callable[[str], T]:
    """An argument type whose error says what is allowed."""

    def convert(text: str) -> T:
        try:
            value = read(text)
            if accepts(value):
                return value
        except ValueError:
            pass
        raise argparse.ArgumentTypeError(f"must be {allowed}, not {text[:30]!r}")

    return convert


def whole(low: int, high: int) -> Callable[[str], int]:
    return checked(
        lambda text: int(text.replace(",", "")), lambda n: low <= n <= high, f"a whole number from {low} to {high:,}"
    )


def one_of(*names: str) -> Callable[[str], str]:
    return checked(str.lower, names.__contains__, f"{', '.join(names[:-1])} or {names[-1]}")


def money(least: int) -> Callable[[str], int]:
    return checked(read_dollars, lambda amount: amount >= least, f"whole dollars, from {least} to a trillion")


def add_seed(parser: argparse._ActionsContainer) -> None:
    seed = checked(int, lambda number: 0 <= number < 1 << 128, "a whole number, 0 or more, of up to 38 digits")
    parser.add_argument("--seed", type=seed, metavar="N", help="the same shuffles every time")


def _rule_flag(field: Field) -> dict[str, Any]:
    if field.choices == YES_NO:
        return {"action": argparse.BooleanOptionalAction}
    kind = type(field.choices[0])
    read: Callable[[str], Any] = read_dollars if field.name.endswith("_bet") else kind
    reader = checked(str.lower if kind is str else read, field.accepts, field.allowed)
    shape = {str: "|".join(map(str, field.choices)), int: "N", float: "X"}[kind]
    return {"type": reader, "metavar": shape} | ({"nargs": "?", "const": "both"} if field.name == "charlie" else {})


def add_rules(parser: Parser) -> None:
    group = parser.add_argument_group("rules", "--table picks a set of rules; each other flag changes one.")
    group.add_argument("--table", type=one_of(*TABLES), metavar="|".join(TABLES), help="casino by default")
    for field in FIELDS:
        group.add_argument(field.flag, help=field.meaning[0].lower() + field.meaning[1:], **_rule_flag(field))
    group.add_argument("--no-charlie", dest="charlie", action="store_const", const="off", help=argparse.SUPPRESS)


def rules_from(args: argparse.Namespace, book: Rulebook = RULEBOOK, base: Rules | None = None) -> Rules:
    """The rules that the flags make of ``--table``, or else of ``base``, or else of the usual table."""
    changes = {field.name: value for field in FIELDS if (value := getattr(args, field.name)) is not None}
    try:
        rules: Rules = book.changed(book.tables.get(args.table) or base or book.tables["casino"], changes)
        return rules
    except ValueError as error:
        if "bet" in str(error):
            raise UsageError(f"--min-bet and --max-bet: {error}") from error
        raise UsageError(f"--hit-soft-17: {error}; it needs --dealer-stands 17") from error


def flags_for(rules: Rules, book: Rulebook) -> list[str]:
    """Flags that give these rules."""
    name = table_name(rules)
    flags = ["--table", name] if name in TABLES and name != "casino" else []
    for field in FIELDS:
        if (value := getattr(rules, field.name)) != getattr(book.tables.get(name, book.tables["casino"]), field.name):
            flags += (
                [field.flag if value else f"--no-{field.flag[2:]}"]
                if field.choices == YES_NO
                else [field.flag, str(value)]
            )
    return flags


def add_game(parser: Parser, games: Collection[str] = GAMES) -> None:
    kind = one_of(*games)
    parser.add_argument("--game", type=kind, default=OPENING, metavar="|".join(games), help=f"{OPENING} by default")


def game_rules(args: argparse.Namespace, *table_only: str) -> Any:
    """The rules for ``--game``. If it has none, a flag that only a table has is refused, not ignored."""
    if book := game_named(args.game).rulebook:
        return rules_from(args, book)
    for name in ("table", *(field.name for field in FIELDS), *table_only):
        if getattr(args, name) is not None:
            raise UsageError(f"--{name.replace('_', '-')}: is for blackjack only, not for --game {args.game}")
    return None
