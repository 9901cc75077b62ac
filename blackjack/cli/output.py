"""Printing styled lines: in colour on a terminal that has it, and in ASCII where the encoding has no art."""

from __future__ import annotations

import argparse
import os
import sys
from collections.abc import Iterable, Mapping

from blackjack.cli.display import add_look, wants_color
from blackjack.ui.draw.canvas import Ink, Line, cells, to_ascii

# The terminal's own ground shows here, so only colours that read on both black and white are used.
_SGR = {
    Ink.BRIGHT: "1",
    Ink.DIM: "2",
    Ink.FRAME: "36",
    Ink.TITLE: "1",
    Ink.MONEY: "32",
    Ink.GOOD: "32",
    Ink.BAD: "31",
}


def add_output(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON, for programs")
    add_look(parser)


def _has_color(args: argparse.Namespace) -> bool:
    if not (wants_color(args) and sys.stdout.isatty()):
        return False
    if sys.platform == "win32":
        return "WT_SESSION" in os.environ  # the old console would print the codes
    term = os.environ.get("TERM", "dumb")
    return term != "dumb" and not term.startswith("vt")


def print_lines(lines: Iterable[Line], args: argparse.Namespace, colors: Mapping[Ink, str] | None = None) -> None:
    """``colors`` gives some inks other SGR codes."""
    codes = {**_SGR, **(colors or {})} if _has_color(args) else {}
    # Under LC_ALL=C Python writes UTF-8 of its own accord, whatever the terminal can show.
    unicode = not args.ascii and "utf" in (sys.stdout.encoding or "").lower() and os.environ.get("LC_ALL") != "C"
    for line in lines:
        parts = [("".join(cells(text if unicode else to_ascii(text))), ink) for text, ink in line]
        print("".join(f"\x1b[{codes[ink]}m{text}\x1b[0m" if ink in codes else text for text, ink in parts).rstrip())
