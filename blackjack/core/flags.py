"""The command line's parser, and the flags and value types that several commands share."""

from __future__ import annotations

import argparse
from collections.abc import Callable
from copy import copy
from functools import partial
from typing import NoReturn, TypeVar

from blackjack.money import read_dollars

T = TypeVar("T")


class UsageError(Exception):
    """A bad argument. The message names it and says what is allowed."""


class _HelpAll(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> NoReturn:
        print(argparse.ArgumentParser.format_help(parser), end="")
        parser.exit()


class Parser(argparse.ArgumentParser):
    """``--help`` fits one screen, because it leaves the named groups of flags to ``--help-all``."""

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
