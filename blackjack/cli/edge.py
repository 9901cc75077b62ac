"""``blackjack edge``: the house edge, and the chance of reaching the goal."""

from __future__ import annotations

import argparse
import json
from typing import NamedTuple

from blackjack import codec
from blackjack.cli.output import ProgressBar, add_output, tracked
from blackjack.cli.parser import CommandParser
from blackjack.cli.rules_title import rules_title
from blackjack.coach.goal_chance import HOPELESS, GoalChance, chance_of_goal
from blackjack.coach.solver import edge_share
from blackjack.coach.strategy import UPCARDS
from blackjack.flags import UsageError, add_game, add_rules, money, refuse_blackjack_flags, rules_from
from blackjack.games.poker.engine.odds import DISTINCT_DEALS, best_return
from blackjack.games.poker.engine.ranking import PAYS
from blackjack.money import GOAL, GRUBSTAKE, MIN_BET
from blackjack.rules import Rules, limit_refusal
from blackjack.words.phrases import edge


class _Stakes(NamedTuple):
    """In dollars."""

    bet: int
    bank: int
    goal: int


def _stakes_from(args: argparse.Namespace, rules: Rules) -> _Stakes | None:
    """None unless the chance of the goal is asked for."""
    if args.bet is None:
        if args.bank or args.goal:
            raise UsageError("--bank and --goal need --bet")
        return None
    bank, goal = args.bank or GRUBSTAKE, args.goal or GOAL
    # Only the table's limits are checked, because a bet over the bank means betting the whole bank.
    if reason := limit_refusal(rules, args.bet, 100 * args.bet):
        raise UsageError(f"--bet: {reason}")
    if goal <= bank:
        raise UsageError("--goal: must be more than the bank")
    if bank < rules.min_bet:
        raise UsageError("--bank: is less than the smallest bet")
    return _Stakes(args.bet, bank, goal)


def _percent(chance: float) -> str:
    if chance > 0.999:
        return "over 99.9%"
    return f"{chance:.1%}" if chance >= 0.01 else f"{chance:.2%}"


def _goal_lines(found: GoalChance, stakes: _Stakes) -> list[str]:
    bet, bank, goal = stakes
    opening = f"Betting ${bet:,} by the chart, the chance of getting from ${bank:,} to ${goal:,} is"
    if found.rounds is None:
        return [f"{opening} under {HOPELESS:.2%}."]
    rounds = "1 round" if found.rounds == 1 else f"{found.rounds:,} rounds"
    return [f"{opening} {_percent(found.chance)}.", f"A win typically takes {rounds}."]


def _print_blackjack_edge(args: argparse.Namespace) -> None:
    rules = rules_from(args)
    stakes = _stakes_from(args, rules)
    mean = sum(edge_share(rules, upcard) for upcard in tracked("Playing every hand", UPCARDS))
    figures: dict[str, float | None] = {"ev": mean}
    lines = [rules_title(rules, many_rounds=stakes is not None), edge(mean)]
    if stakes:
        found = chance_of_goal(rules, stakes.bet, 100 * stakes.bank, 100 * stakes.goal)
        figures |= {"reach": found.chance, "rounds": found.rounds}
        lines += _goal_lines(found, stakes)
    print(json.dumps({**figures, "rules": codec.encode(rules)}) if args.json else "\n".join(lines))


def _print_poker_edge(args: argparse.Namespace) -> None:
    paid_back = 0.0
    with ProgressBar("Playing every deal") as progress:
        for deals_done, running_total in enumerate(best_return()):
            paid_back = running_total
            if deals_done % 1000 == 0:
                progress.show(deals_done, DISTINCT_DEALS)
    if args.json:
        print(json.dumps({"ev": paid_back - 1, "return": paid_back, "rules": {"pays": PAYS}}))
    else:
        print(f"Jacks or Better pays back {paid_back:.4%} with best play.")
        print(edge(paid_back - 1))


def run(argv: list[str]) -> int:
    parser = CommandParser("blackjack edge", "The house edge with best play, for a round dealt just after a shuffle.")
    parser.add_argument("--bet", type=money(MIN_BET), metavar="N", help="add the chance of the goal at this flat bet")
    parser.add_argument("--bank", type=money(MIN_BET), metavar="N", help=f"the bank to start from; ${GRUBSTAKE:,}")
    parser.add_argument("--goal", type=money(MIN_BET), metavar="N", help=f"the bank to get to; ${GOAL:,}")
    add_game(parser)
    add_output(parser)
    add_rules(parser)
    args = parser.parse_args(argv)
    if args.game == "poker":
        refuse_blackjack_flags(args, "bet", "bank", "goal")
        _print_poker_edge(args)
    else:
        _print_blackjack_edge(args)
    return 0
