"""The command ``blackjack bets``, which tells a counter what to bet at each true count."""

from __future__ import annotations

import math
from collections.abc import Sequence

from blackjack.cli.analysis import parse, print_json, rules_title
from blackjack.cli.common import CommandParser, print_lines, work_out
from blackjack.draw.canvas import Ink, Line
from blackjack.errors import UsageError
from blackjack.flags import checked, flags_for, money, rules_from
from blackjack.lab.bets import CountWorth, Forecast, best_spread, count_tasks, count_worths, margin, usual_bets
from blackjack.lab.blackjack import expert_tasks
from blackjack.money import MIN_BET
from blackjack.rules import Rules
from blackjack.spread import LARGEST_BET, spread_text
from blackjack.view import bet_at, why_not_count
from blackjack.words import signed_count

_ABOUT = """\
The bets that earn a counter most, with this table's own indices, as in:
blackjack bets --bank 20000 --risk 5 --min-bet 10 --max-bet 500"""
_RISK = checked(lambda text: float(text.removesuffix("%")), lambda risk: 0.01 <= risk <= 99, "from 0.01 to 99 per cent")


def run(argv: list[str]) -> int:
    parser = CommandParser("blackjack bets", _ABOUT)
    parser.usage = "%(prog)s --bank N [--risk P] [--min-bet N] [--max-bet N] [options]"
    parser.add_argument("--bank", type=money(MIN_BET), metavar="N", help="all the money that you have set aside")
    about = "the chance of ever losing it all, in per cent; 5 by default"
    parser.add_argument("--risk", type=_RISK, default=5.0, metavar="P", help=about)
    args = parse(parser, argv)
    rules, bank, risk = rules_from(args), args.bank, args.risk / 100
    if bank is None:
        raise UsageError("--bank: give the money that you have set aside, as in: blackjack bets --bank 10000")
    if rules.min_bet > LARGEST_BET:
        raise UsageError(f"--min-bet: a spread takes bets of up to ${LARGEST_BET:,}")
    if reason := why_not_count(rules):
        raise UsageError(f"no spread: {reason}")

    work_out("Working out the indices", expert_tasks(rules))
    work_out("Measuring each true count", count_tasks(rules))
    counts = count_worths(rules)
    best = best_spread(counts, usual_bets(rules), bank, risk)
    if best.mean <= 0:
        raise UsageError("no spread wins under these rules and limits, so no bank is large enough")
    if (needed := best.bank_needed(risk)) > bank:
        least_risk, enough = math.ceil(1000 * best.ruin(bank)) / 10, 100 * math.ceil(needed / 100)
        raise UsageError(
            f"--bank: too small; the safest spread risks {least_risk:g}%, and for {args.risk:g}% needs ${enough:,}"
        )

    if args.json:
        figures = {"dollars_per_100": best.dollars_per_100, "stdev_per_100": best.stdev_per_100}
        figures |= {"ruin": best.ruin(bank), "margin_per_100": 100 * margin(rules, best.spread)}
        by_count = [{"true": count.true, "share": count.share, "edge": count.edge} for count in counts]
        print_json({"spread": spread_text(best.spread), **figures, "counts": by_count}, rules)
    else:
        print(rules_title(rules, many_rounds=True))
        print_lines([*_table(counts, best.spread), *_summary(best, bank, rules)], args)
    return 0


def _table(counts: Sequence[CountWorth], spread: tuple[int, ...]) -> list[Line]:
    lines: list[Line] = [[], [(f"{'TRUE COUNT':<14}{'BET':>10}{'YOUR EDGE':>12}{'SHARE OF HANDS':>17}", Ink.FRAME)]]
    for count in counts:
        beyond = " or less" if count is counts[0] else " or more" if count is counts[-1] else ""
        bet = f"${bet_at(count.true, spread):,}"
        lines.append(
            [
                (f"{signed_count(count.true):>4}{beyond:<10}", Ink.BRIGHT),
                (f"{bet:>10}", Ink.MONEY),
                (f"{count.edge:>+12.1%}", Ink.GOOD if count.edge > 0 else Ink.BAD),
                (f"{count.share:>17.1%}", Ink.PLAIN),
            ]
        )
    return lines


def _summary(best: Forecast, bank: int, rules: Rules) -> list[Line]:
    earned, ruin, error = best.dollars_per_100, best.ruin(bank), margin(rules, best.spread) / best.mean
    win = f"${earned:,.0f}" if earned >= 10 else f"${earned:.2f}"
    chance = f"{100 * ruin:.2g}%" if ruin >= 0.0001 else "under 0.01%"
    rough = [f"The edge is so thin that these are rough: the win may be out by {error:.0%}."] if error > 0.1 else []
    table = flags_for(rules)
    if "--table" not in table:  # or the game would keep the player's saved table
        table = ["--table", "casino", *table]
    sentences = [
        f"With no mistakes you win about {win} in 100 hands. The usual swing is ${best.stdev_per_100:,.0f}.",
        f"The chance of ever losing all ${bank:,} is {chance}.",
        *rough,
        "To play this table and have your bets checked:",
        " ".join(["  blackjack --check-bets", spread_text(best.spread), *table]),
    ]
    return [[], *([(sentence, Ink.PLAIN)] for sentence in sentences)]
