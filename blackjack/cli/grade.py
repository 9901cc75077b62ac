"""``blackjack grade``: what a user's chart returns, and what it costs against ours."""

from __future__ import annotations

import json
import textwrap

from blackjack import codec
from blackjack.charts.chart import TOTALS, Chart, Grade, GradedCell, grade
from blackjack.charts.notation import ChartError
from blackjack.charts.reader import read_chart
from blackjack.cli.output import add_output, print_lines, tracked
from blackjack.cli.parser import CommandParser
from blackjack.cli.rules_title import rules_title
from blackjack.coach.strategy import UPCARDS, Row, row_name, value_name
from blackjack.draw.canvas import Line
from blackjack.flags import UsageError, add_rules, rules_from
from blackjack.games.blackjack.ui.chart_page import chart_lines
from blackjack.rules import Rules

_MOST_CELLS_LISTED = 12


def _cell_json(cell: GradedCell) -> dict[str, object]:
    hand, upcard = row_name(cell.row), value_name(cell.upcard)
    return {"hand": hand, "upcard": upcard, "played": cell.played, "best": cell.best, "cost": cell.cost}


def _as_json(chart: Chart, graded: Grade) -> dict[str, object]:
    return {
        "ev": graded.ev,
        "cost": graded.cost,
        "cells": [_cell_json(cell) for cell in graded.cells],
        "gains": [_cell_json(cell) for cell in graded.gains],
        "estimated": graded.estimated,
        "understood": chart.notes,
    }


def _drawn(rules: Rules, chart: Chart, graded: Grade) -> list[Line]:
    rows = [Row(kind, total) for kind in ("hard", "soft") for total in TOTALS[kind]]
    rows += [Row("pair", value) for value in UPCARDS]
    rows += sorted(row for row in {*chart.rows, *(cell.row for cell in graded.cells)} if row.cards > 2)
    codes = {row: [chart.code(rules, row, upcard) for upcard in UPCARDS] for row in rows}
    return chart_lines(rules, codes, starred={(cell.row, cell.upcard) for cell in graded.cells})


def _verdict(graded: Grade) -> list[str]:
    lines = [f"This chart returns {graded.ev:+.4%} of each bet, off the top."]
    if graded.cells or graded.gains:
        compared = f"{abs(graded.cost):.4%} of each bet {'worse' if graded.cost > 0 else 'better'}"
        lines.append(f"That is {compared} than ours, which returns {graded.ev + graded.cost:+.4%}.")
    else:
        lines.append("It costs nothing against ours.")
    if graded.estimated:
        lines.append("It is exact but for resplits, which are the coach's estimate.")
    return lines


def _costliest_cells(graded: Grade) -> list[str]:
    rows = []  # the text of each, and its cost
    for cell in graded.cells[:_MOST_CELLS_LISTED]:
        place = f"{row_name(cell.row)} against {value_name(cell.upcard)}"
        rows.append((f"{place:<33}{cell.played.value:<11}{cell.best.value}", cell.cost))
    if rest := graded.cells[_MOST_CELLS_LISTED:]:
        rows.append((f"{len(rest)} more, which --json lists", sum(cell.cost for cell in rest)))
    if gains := graded.gains:
        rows.append((f"Better than ours in {len(gains)}, which --json lists", sum(cell.cost for cell in gains)))
    heading = [f"{'Costliest cells (*)':<33}{'Played':<11}{'Ours':<11}Cost"] if graded.cells else []
    return heading + [f"{text:<54}{cost:9.5%}" for text, cost in rows]


def _print_wrapped(lines: list[str]) -> None:
    for line in lines:
        print(textwrap.fill(line, 79, subsequent_indent="  ", break_on_hyphens=False))


def run(argv: list[str]) -> int:
    parser = CommandParser("blackjack grade", "What your own strategy chart returns, and what its mistakes cost.")
    parser.usage = "%(prog)s FILE... [options]"
    parser.add_argument("files", nargs="+", metavar="FILE", help="the chart as CSV or text; several are its parts")
    add_output(parser)
    add_rules(parser)
    args = parser.parse_intermixed_args(argv)
    rules = rules_from(args)
    try:
        chart = read_chart(args.files)
    except ChartError as error:
        raise UsageError(str(error)) from error
    graded = grade(rules, chart, tracked("Playing every hand", UPCARDS))
    if args.json:
        print(json.dumps({**_as_json(chart, graded), "rules": codec.encode(rules)}))
        return 0
    _print_wrapped(["How it was read:", *chart.notes, ""])
    print(rules_title(rules))
    print_lines(_drawn(rules, chart, graded), args)
    _print_wrapped(["", *_verdict(graded)])
    if graded.cells or graded.gains:
        _print_wrapped(["", *_costliest_cells(graded)])
    return 0
