"""``blackjack edge``"""

from __future__ import annotations

import json

from blackjack.cli.arguments import Parser, add_game, add_rules, game_rules, rules_from
from blackjack.cli.output import add_output
from blackjack.cli.progress import Progress, tracked
from blackjack.games.blackjack import words
from blackjack.games.blackjack.coach.chart import UPCARDS
from blackjack.games.blackjack.coach.top import edge_share
from blackjack.games.poker.engine.odds import DISTINCT_DEALS, best_return
from blackjack.ui.words import edge


def _poker_return() -> float:
    paid = 0.0
    with Progress("Playing every deal") as progress:
        for done, paid in enumerate(best_return()):  # noqa: B007 - the last value is the answer
            if not done % 1000:
                progress.show(done, DISTINCT_DEALS)
    return paid


def run(argv: list[str]) -> int:
    parser = Parser("blackjack edge", "The house edge under best play, off the top of a full shoe or deck.")
    add_game(parser, ("blackjack", "poker"))
    add_output(parser)
    add_rules(parser)
    args = parser.parse_args(argv)
    if game_rules(args) is None:
        paid = _poker_return()
        text = f"Jacks or Better pays back {paid:.4%} with best play.\n{edge(paid - 1)}"
        print(json.dumps({"ev": paid - 1, "return": paid}) if args.json else text)
        return 0
    rules = rules_from(args)
    mean = sum(edge_share(rules, upcard) for upcard in tracked("Playing every hand", UPCARDS))
    print(json.dumps({"ev": mean}) if args.json else f"{words.rules_line(rules)}\n{edge(mean)}")
    return 0
