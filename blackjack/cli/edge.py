"""``blackjack edge``"""

from __future__ import annotations

import argparse
import json

from blackjack.cli.game_flag import add_game, game_rules
from blackjack.cli.output import add_output
from blackjack.cli.progress import Progress, tracked
from blackjack.core.flags import Parser, UsageError, money
from blackjack.games.blackjack.coach.basic_strategy import UPCARDS
from blackjack.games.blackjack.coach.goal_chance import HOPELESS, GoalChance, chance_of_goal
from blackjack.games.blackjack.coach.house_edge import edge_share
from blackjack.games.blackjack.engine.rules import Rules, limit_refusal
from blackjack.games.blackjack.flags import add_rules, rules_from
from blackjack.games.blackjack.ui import table_text
from blackjack.games.poker.engine.odds import DISTINCT_DEALS, best_return
from blackjack.money import GOAL, GRUBSTAKE, MIN_BET
from blackjack.ui.phrases import edge


def _poker_return() -> float:
    paid = 0.0
    with Progress("Playing every deal") as progress:
        for done, paid in enumerate(best_return()):  # noqa: B007 - the last value is the answer
            if not done % 1000:
                progress.show(done, DISTINCT_DEALS)
    return paid


def _stakes(args: argparse.Namespace, rules: Rules) -> tuple[int, int, int] | None:
    """The bet, bank and goal in dollars, if the chance of the goal is asked for."""
    if args.bet is None:
        if args.bank or args.goal:
            raise UsageError("--bank and --goal need --bet")
        return None
    bank, goal = args.bank or GRUBSTAKE, args.goal or GOAL
    if reason := limit_refusal(rules, args.bet, 100 * args.bet):  # a bet over the bank becomes the bank
        raise UsageError(f"--bet: {reason}")
    if goal <= bank:
        raise UsageError("--goal: must be more than the bank")
    if bank < rules.min_bet:
        raise UsageError("--bank: is less than the smallest bet")
    return args.bet, bank, goal


def _reach_lines(found: GoalChance, bet: int, bank: int, goal: int) -> list[str]:
    trying = f"Betting ${bet:,} by the chart, the chance of getting from ${bank:,} to ${goal:,} is"
    if found.rounds is None:
        return [f"{trying} under {HOPELESS:.2%}."]
    chance = "over 99.9%" if found.chance > 0.999 else f"{found.chance:.{1 if found.chance >= 0.01 else 2}%}"
    rounds = "1 round" if found.rounds == 1 else f"{found.rounds:,} rounds"
    return [f"{trying} {chance}.", f"A win typically takes {rounds}."]


def run(argv: list[str]) -> int:
    parser = Parser("blackjack edge", "The house edge under best play, off the top of a full shoe or deck.")
    parser.add_argument("--bet", type=money(MIN_BET), metavar="N", help="add the chance of the goal at this flat bet")
    parser.add_argument("--bank", type=money(MIN_BET), metavar="N", help=f"the bank to start from; ${GRUBSTAKE:,}")
    parser.add_argument("--goal", type=money(MIN_BET), metavar="N", help=f"the bank to get to; ${GOAL:,}")
    add_game(parser, ("blackjack", "poker"))
    add_output(parser)
    add_rules(parser)
    args = parser.parse_args(argv)
    if game_rules(args, "bet", "bank", "goal") is None:
        paid = _poker_return()
        text = f"Jacks or Better pays back {paid:.4%} with best play.\n{edge(paid - 1)}"
        print(json.dumps({"ev": paid - 1, "return": paid}) if args.json else text)
        return 0
    rules = rules_from(args)
    stakes = _stakes(args, rules)
    mean = sum(edge_share(rules, upcard) for upcard in tracked("Playing every hand", UPCARDS))
    figures: dict[str, float | None] = {"ev": mean}
    lines = [table_text.rules_line(rules), edge(mean)]
    if stakes:
        bet, bank, goal = stakes
        found = chance_of_goal(rules, bet, 100 * bank, 100 * goal)
        figures |= {"reach": found.chance, "rounds": found.rounds}
        lines += _reach_lines(found, *stakes)
    print(json.dumps(figures) if args.json else "\n".join(lines))
    return 0
