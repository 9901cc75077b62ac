"""Printing styled lines: in colour on a terminal that has it, and in ASCII where the encoding lacks the symbols."""

from __future__ import annotations

import argparse
import os
import sys
from collections.abc import Iterable

from blackjack.cli.display import add_look, wants_color
from blackjack.draw.canvas import Line, cells
from blackjack.draw.themes import art_for, palette, prints_unicode, sgr


def add_output(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON, for programs")
    add_look(parser.add_argument_group("display"))


def _has_color(args: argparse.Namespace) -> bool:
    if not (wants_color(args) and sys.stdout.isatty()):
        return False
    if sys.platform == "win32":
        return "WT_SESSION" in os.environ  # the old console would print the codes
    term = os.environ.get("TERM", "dumb")
    return term != "dumb" and not term.startswith("vt")


def print_lines(lines: Iterable[Line], args: argparse.Namespace) -> None:
    """Print styled lines. They use the ``terminal`` theme, which is made for the terminal's own background."""
    color_codes = {ink: sgr(style) for ink, style in palette("terminal").items()} if _has_color(args) else {}
    art = art_for(prints_unicode() and not args.ascii)
    for line in lines:
        parts = []
        for text, ink in line:
            spelled = "".join(cells(art.spell(text)))
            code = color_codes.get(ink)
            parts.append(f"\x1b[{code}m{spelled}\x1b[0m" if code else spelled)
        print("".join(parts).rstrip())
