"""``blackjack edge``"""

from __future__ import annotations

import json

from blackjack.cli.arguments import Parser, add_rules, rules_from
from blackjack.cli.output import add_output
from blackjack.cli.progress import tracked
from blackjack.coach.chart import UPCARDS
from blackjack.coach.top import edge_share
from blackjack.ui import words


def run(argv: list[str]) -> int:
    parser = Parser("blackjack edge", "The house edge under best play, off the top of a full shoe.")
    add_output(parser)
    add_rules(parser)
    args = parser.parse_args(argv)
    rules = rules_from(args)
    mean = sum(edge_share(rules, upcard) for upcard in tracked("Playing every hand", UPCARDS))
    print(json.dumps({"ev": mean}) if args.json else f"{words.rules_line(rules)}\n{words.edge(mean)}")
    return 0
