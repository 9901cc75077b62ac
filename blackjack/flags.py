"""The command line's parser, and the flags and value types that several commands share, such as the rules."""

from __future__ import annotations

import argparse
from collections.abc import Callable
from copy import copy
from functools import partial
from typing import NoReturn, TypeVar

from blackjack.errors import UsageError
from blackjack.money import read_dollars
from blackjack.rules import FIELDS, TABLES, YES_NO, Field, LimitsCrossed, Rules, RuleValue, changed, table_name
from blackjack.words import all_of, either

T = TypeVar("T")


class Parser(argparse.ArgumentParser):
    """A parser that raises UsageError. Its ``--help`` fits a screen, as named groups are left to ``--help-all``."""

    def __init__(self, prog: str, description: str) -> None:
        super().__init__(
            prog,
            usage="%(prog)s [options]",
            description=description,
            add_help=False,
            allow_abbrev=False,  # an abbreviation that works today would break when a flag is added
            # With no width given, argparse would import shutil at every launch to find one.
            formatter_class=partial(argparse.RawDescriptionHelpFormatter, width=79),
        )
        self.color = False  # Python 3.14 would colour the help before --no-color had been read
        self.add_argument("-h", "--help", action="help", help=argparse.SUPPRESS)
        self.add_argument("--help-all", action=_HelpAll, nargs=0, default=argparse.SUPPRESS, help=argparse.SUPPRESS)

    def format_help(self) -> str:
        brief = copy(self)
        brief._action_groups, named = self._action_groups[:2], self._action_groups[2:]  # argparse's own two come first
        if titles := [str(group.title) for group in named if group._group_actions]:
            brief.epilog = f"--help-all has more options: {', '.join(titles)}."
        return argparse.ArgumentParser.format_help(brief)

    def error(self, message: str) -> NoReturn:
        if message.startswith("unrecognized arguments"):
            order = "" if " " in self.prog else "a command goes first, and "  # a command's own name has a space
            message += f"; {order}'{self.prog} --help-all' lists what is allowed"
        raise UsageError(message.removeprefix("argument "))


class _HelpAll(argparse.Action):
    """The action of ``--help-all``, which prints every group of flags."""

    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> NoReturn:
        print(argparse.ArgumentParser.format_help(parser), end="")
        parser.exit()


# Types of value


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
    return checked(str.lower, names.__contains__, either(names))


def money(least: int) -> Callable[[str], int]:
    return checked(read_dollars, lambda amount: amount >= least, f"whole dollars, from {least} to a trillion")


def add_seed(parser: argparse._ActionsContainer) -> None:
    seed = checked(int, lambda number: 0 <= number < 1 << 128, "a whole number, 0 or more, of up to 38 digits")
    parser.add_argument("--seed", type=seed, metavar="N", help="the same shuffles every time")


# The rules

_MINE = "mine"  # as a --table, the one in the player's save
_DEFAULT_TABLE = "casino"
_Adapt = Callable[[Rules], Rules]  # changes a named table to suit a game, as a match adds its limits


def _unchanged(rules: Rules) -> Rules:
    return rules


def add_rules(parser: Parser) -> None:
    """Add ``--table`` and a flag for each rule. ``--table mine`` needs a ``CommandParser``, which can read the save."""
    tables = f"the rules, such as casino, vegas, loadstar or {_MINE}"
    parser.add_argument("--table", type=one_of(*TABLES, _MINE), metavar="NAME", help=tables)
    about = "Each changes one rule of the --table, which is casino at first."
    group = parser.add_argument_group("rules", f"{about}\nThe tables are {all_of([*TABLES, _MINE])}.")
    for field in FIELDS:
        _add_rule(group, field)
    group.add_argument("--no-charlie", dest="charlie", action="store_const", const="off", help=argparse.SUPPRESS)


def _add_rule(group: argparse._ArgumentGroup, field: Field) -> None:
    meaning = field.meaning[0].lower() + field.meaning[1:]
    if field.choices == YES_NO:
        group.add_argument(field.flag, help=meaning, action=argparse.BooleanOptionalAction)
        return
    read: Callable[[str], RuleValue]
    if isinstance(field.choices[0], str):
        read, metavar = str.lower, "|".join(map(str, field.choices))
    elif isinstance(field.choices[0], float):
        read, metavar = float, "X"
    else:
        read, metavar = read_dollars if field.in_dollars else int, "N"
    flag = group.add_argument(
        field.flag, help=meaning, type=checked(read, field.accepts, field.allowed), metavar=metavar
    )
    if field.name == "charlie":  # the bare flag means both
        flag.nargs, flag.const = "?", "both"


def rules_from(args: argparse.Namespace, base: Rules | None = None, adapt: _Adapt = _unchanged) -> Rules:
    """Start from ``--table``, or else from ``base``, or else from the default table; then apply the other flags."""
    changes = {field.name: value for field in FIELDS if (value := getattr(args, field.name)) is not None}
    if args.table == _MINE:
        base = adapt(args.saved_rules())
    elif args.table or base is None:
        base = adapt(TABLES[args.table or _DEFAULT_TABLE])
    try:
        return changed(base, changes)
    except LimitsCrossed as error:
        raise UsageError(f"--min-bet and --max-bet: {error}") from error
    except ValueError as error:
        raise UsageError(f"--hit-soft-17: {error}; it needs --dealer-stands 17") from error


def flags_for(rules: Rules, adapt: _Adapt = _unchanged) -> list[str]:
    """Flags that give these rules."""
    name = table_name(rules) if table_name(rules) in TABLES else _DEFAULT_TABLE
    table = adapt(TABLES[name])
    flags = [] if name == _DEFAULT_TABLE else ["--table", name]
    for field in FIELDS:
        value = getattr(rules, field.name)
        if value == getattr(table, field.name):
            continue
        if field.choices == YES_NO:
            flags.append(field.flag if value else f"--no-{field.flag[2:]}")
        else:
            flags += [field.flag, str(value)]
    return flags
