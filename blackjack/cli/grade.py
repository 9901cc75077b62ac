"""``blackjack grade``"""

from __future__ import annotations

import json
import textwrap

from blackjack.cli.output import add_output, print_lines
from blackjack.cli.progress import tracked
from blackjack.core.flags import Parser, UsageError
from blackjack.games.blackjack.charts.grader import Grade, GradedCell, grade
from blackjack.games.blackjack.charts.reader import read_chart
from blackjack.games.blackjack.charts.sheet import ChartError
from blackjack.games.blackjack.charts.user_chart import TOTALS, Chart, row_name
from blackjack.games.blackjack.coach.basic_strategy import UPCARDS, Row
from blackjack.games.blackjack.engine.rules import Rules
from blackjack.games.blackjack.flags import add_rules, rules_from
from blackjack.games.blackjack.ui import table_text
from blackjack.games.blackjack.ui.chart_page import chart_lines, value_name
from blackjack.ui.draw.canvas import Line

_LISTED = 12


def _cell_json(cell: GradedCell) -> dict[str, object]:
    hand, upcard = row_name(cell.row), value_name(cell.upcard)
    return {"hand": hand, "upcard": upcard, "played": cell.played, "best": cell.best, "cost": cell.cost}


def _as_json(chart: Chart, found: Grade) -> dict[str, object]:
    return {
        "ev": found.ev,
        "cost": found.cost,
        "cells": [_cell_json(cell) for cell in found.cells],
        "gains": [_cell_json(cell) for cell in found.gains],
        "estimated": found.estimated,
        "understood": chart.notes,
    }


def _drawn(rules: Rules, chart: Chart, found: Grade) -> list[Line]:
    rows = [Row(kind, total) for kind in ("hard", "soft") for total in TOTALS[kind]]
    rows += [Row("pair", value) for value in UPCARDS]
    rows += sorted(row for row in {*chart.rows, *(cell.row for cell in found.cells)} if row.cards > 2)
    codes = {row: [chart.code(rules, row, upcard) for upcard in UPCARDS] for row in rows}
    return chart_lines(rules, codes, marked={(cell.row, cell.upcard) for cell in found.cells})


def _verdict(found: Grade) -> list[str]:
    lines = [f"This chart returns {found.ev:+.4%} of each bet, off the top."]
    if found.cells or found.gains:
        compared = f"{abs(found.cost):.4%} of each bet {'worse' if found.cost > 0 else 'better'}"
        lines.append(f"That is {compared} than ours, which returns {found.ev + found.cost:+.4%}.")
    else:
        lines.append("It costs nothing against ours.")
    if found.estimated:
        lines.append("It is exact but for resplits, which are the coach's estimate.")
    return lines


def _dearest(found: Grade) -> list[str]:
    lines = [f"{'Dearest cells (*)':<33}{'Played':<11}{'Ours':<11}Cost"] if found.cells else []
    for cell in found.cells[:_LISTED]:
        place = f"{row_name(cell.row)} against {value_name(cell.upcard)}"
        lines.append(f"{place:<33}{cell.played.value:<11}{cell.best.value:<11}{cell.cost:.5%}")
    if rest := found.cells[_LISTED:]:
        lines.append(f"{f'{len(rest)} more, which --json lists':<55}{sum(cell.cost for cell in rest):.5%}")
    if found.gains:
        gained = sum(cell.cost for cell in found.gains)
        lines.append(f"{f'Better than ours in {len(found.gains)}, which --json lists':<54}{gained:.5%}")
    return lines


def _say(lines: list[str]) -> None:
    for line in lines:
        print(textwrap.fill(line, 79, subsequent_indent="  ", break_on_hyphens=False))


def run(argv: list[str]) -> int:
    parser = Parser("blackjack grade", "What your own chart returns off the top, and what it costs against ours.")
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
    found = grade(rules, chart, tracked("Playing every hand", UPCARDS))
    if args.json:
        print(json.dumps(_as_json(chart, found)))
        return 0
    _say(["How it was read:", *chart.notes, "", table_text.rules_line(rules)])
    print_lines(_drawn(rules, chart, found), args)
    dearest = _dearest(found)
    _say(["", *_verdict(found), *([""] if dearest else []), *dearest])
    return 0
