"""``blackjack chart``: basic strategy for any rules, drawn, as a page to print, or as CSV or JSON."""

from __future__ import annotations

import json

from blackjack import codec
from blackjack.charts.chart import csv_lines, our_chart
from blackjack.cli.indices import indices_json, worked_out
from blackjack.cli.output import add_output, print_lines, tracked
from blackjack.cli.parser import CommandParser
from blackjack.cli.rules_title import rules_title
from blackjack.coach.strategy import UPCARDS, value_name
from blackjack.flags import UsageError, add_rules, rules_from
from blackjack.games.blackjack.ui.chart_page import Grid, chart_lines, whole_chart
from blackjack.games.blackjack.ui.chart_sheet import chart_html
from blackjack.games.blackjack.ui.index_page import index_lines


def _rows_json(chart: Grid, cards: int) -> dict[str, dict[str, str]]:
    """The rows for this number of cards, by kind and then by total."""
    by_kind: dict[str, dict[str, str]] = {}
    for row, codes in chart.items():
        if row.cards == cards:
            by_kind.setdefault(row.kind, {})[value_name(row.total)] = " ".join(codes)
    return by_kind


def _as_json(chart: Grid) -> dict[str, object]:
    answer: dict[str, object] = {**_rows_json(chart, 2)}
    by_cards = {str(cards): rows for cards in (3, 4) if (rows := _rows_json(chart, cards))}
    if by_cards:
        answer["by_cards"] = by_cards
    return answer


def run(argv: list[str]) -> int:
    parser = CommandParser(
        "blackjack chart", "Basic strategy for these rules: your total down, the dealer's upcard across."
    )
    parser.add_argument("--csv", action="store_true", help="print CSV, for a spreadsheet or for blackjack grade")
    parser.add_argument("--html", action="store_true", help="print a web page, which fits one sheet of paper")
    parser.add_argument("--indices", action="store_true", help="add the Hi-Lo indices")
    add_output(parser)
    add_rules(parser)
    args = parser.parse_args(argv)
    formats = [f"--{name}" for name in ("csv", "html", "json") if vars(args)[name]]
    if len(formats) > 1:
        raise UsageError(f"{formats[0]}: cannot go with {formats[1]}")
    if args.csv and args.indices:
        raise UsageError("--csv: cannot go with --indices")
    rules = rules_from(args)
    ranked = worked_out(rules) if args.indices else []
    chart = whole_chart(rules, tracked("Working out the chart", UPCARDS))
    if args.csv:
        print("\n".join(csv_lines(our_chart(rules))))
    elif args.html:
        print(chart_html(rules, rules_title(rules), chart, ranked))
    elif args.json:
        indices = indices_json(ranked) if args.indices else {}
        print(json.dumps({**_as_json(chart), **indices, "rules": codec.encode(rules)}))
    else:
        print(rules_title(rules))
        print_lines([*chart_lines(rules, chart), *(index_lines(ranked) if args.indices else ())], args)
    return 0
