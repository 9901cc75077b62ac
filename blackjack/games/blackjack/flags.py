"""The command-line flags that choose blackjack's rules."""

import argparse
from collections.abc import Callable

from blackjack.core.flags import Parser, UsageError, checked, one_of
from blackjack.money import read_dollars
from blackjack.rules import FIELDS, TABLES, YES_NO, Field, LimitsCrossed, Rules, RuleValue, table_name
from blackjack.ui.rule_choices import RULEBOOK, Rulebook

MINE = "mine"  # as a --table, the one in the player's save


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


def add_rules(parser: Parser) -> None:
    tables = f"the rules: {', '.join(TABLES)} or {MINE}"
    parser.add_argument("--table", type=one_of(*TABLES, MINE), metavar="NAME", help=tables)
    group = parser.add_argument_group("rules", "Each changes one rule of the --table, which is casino at first.")
    for field in FIELDS:
        _add_rule(group, field)
    group.add_argument("--no-charlie", dest="charlie", action="store_const", const="off", help=argparse.SUPPRESS)


def rules_from(args: argparse.Namespace, book: Rulebook[Rules] = RULEBOOK, base: Rules | None = None) -> Rules:
    """Start from ``--table``, or else from ``base``, or else from the default table; then apply the other flags."""
    changes = {field.name: value for field in FIELDS if (value := getattr(args, field.name)) is not None}
    if args.table == MINE:
        base = book.adapted(book.chosen(args.saved_rules()))
    try:
        return book.changed(book.tables.get(args.table) or base or book.default, changes)
    except LimitsCrossed as error:
        raise UsageError(f"--min-bet and --max-bet: {error}") from error
    except ValueError as error:
        raise UsageError(f"--hit-soft-17: {error}; it needs --dealer-stands 17") from error


def flags_for(rules: Rules, book: Rulebook[Rules]) -> list[str]:
    """Flags that give these rules."""
    name = table_name(rules)
    table = book.tables.get(name, book.default)
    flags = [] if table is book.default else ["--table", name]
    for field in FIELDS:
        value = getattr(rules, field.name)
        if value == getattr(table, field.name):
            continue
        if field.choices == YES_NO:
            flags.append(field.flag if value else f"--no-{field.flag[2:]}")
        else:
            flags += [field.flag, str(value)]
    return flags
