"""``blackjack chart``"""

from __future__ import annotations

import json

from blackjack.cli.output import add_output, print_lines
from blackjack.cli.progress import tracked
from blackjack.core.flags import Parser, UsageError
from blackjack.games.blackjack.charts.user_chart import our_chart
from blackjack.games.blackjack.charts.writer import csv_lines
from blackjack.games.blackjack.coach.basic_strategy import UPCARDS
from blackjack.games.blackjack.flags import add_rules, rules_from
from blackjack.games.blackjack.ui import table_text
from blackjack.games.blackjack.ui.chart_page import Chart, chart_lines, value_name, whole_chart


def _as_json(chart: Chart) -> dict[str, object]:
    def kinds(cards: int) -> dict[str, dict[str, str]]:
        rows = [row for row in chart if row.cards == cards]
        return {
            kind: {value_name(row.total): " ".join(chart[row]) for row in rows if row.kind == kind}
            for kind in dict.fromkeys(row.kind for row in rows)
        }

    longer = {str(cards): kinds(cards) for cards in (3, 4) if kinds(cards)}
    return {**kinds(2), **({"by_cards": longer} if longer else {})}


def run(argv: list[str]) -> int:
    parser = Parser("blackjack chart", "Basic strategy for these rules: your total down, the dealer's upcard across.")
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
        print(table_text.rules_line(rules))
        print_lines(chart_lines(rules, chart), args)
    return 0
