"""``blackjack chart``: basic strategy for any rules, drawn or as CSV or JSON."""

from __future__ import annotations

import json

from blackjack.cli.output import add_output, print_lines
from blackjack.cli.parser import CommandParser
from blackjack.cli.progress import tracked
from blackjack.cli.rules_title import rules_title
from blackjack.core.flags import UsageError
from blackjack.games.blackjack.charts.user_chart import our_chart
from blackjack.games.blackjack.charts.writer import csv_lines
from blackjack.games.blackjack.coach.basic_strategy import UPCARDS, value_name
from blackjack.games.blackjack.flags import add_rules, rules_from
from blackjack.games.blackjack.ui.chart_page import Grid, chart_lines, whole_chart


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
    add_output(parser)
    add_rules(parser)
    args = parser.parse_args(argv)
    if args.csv and args.json:
        raise UsageError("--csv: cannot go with --json")
    rules = rules_from(args)
    chart = whole_chart(rules, tracked("Working out the chart", UPCARDS))
    if args.csv:
        print("\n".join(csv_lines(our_chart(rules))))
    elif args.json:
        print(json.dumps(_as_json(chart)))
    else:
        print(rules_title(rules))
        print_lines(chart_lines(rules, chart), args)
    return 0
