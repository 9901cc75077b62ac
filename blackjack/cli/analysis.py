"""The commands that work figures out for any rules: ``odds``, ``edge``, ``indices``, ``chart`` and ``grade``.

Video poker, people's charts and all that is in ``ui`` are imported only where they are used, for a quick start.
"""

from __future__ import annotations

import argparse
import json
import textwrap
from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import TYPE_CHECKING

from blackjack import codec, words
from blackjack.cards import Card, card_words, pick_cards, read_cards
from blackjack.cli.common import CommandParser, add_output, print_lines, tracked, work_out
from blackjack.coach.advice import Advice, Odds, exact_odds, insurance_value, pose
from blackjack.coach.goal_chance import HOPELESS, chance_of_goal, goal_tasks
from blackjack.coach.indices import INSURANCE_ROW, MOST_TILT, RankedIndex, index_tasks, odds_at_count, ranked_indices
from blackjack.coach.solver import FRESH_DECK, edge_tasks
from blackjack.coach.strategy import TWO_CARD_ROWS, UPCARDS, Grid, chart_tasks, row_name, value_name
from blackjack.draw.graphs import bar_lines
from blackjack.errors import UsageError
from blackjack.flags import Parser, add_rules, checked, money, one_of, rules_from, whole
from blackjack.money import GOAL, GRUBSTAKE, MIN_BET
from blackjack.rules import FIELDS, VALUE, Rules, is_early_surrender, limit_refusal, table_name
from blackjack.view import USUAL_SPREAD, View, why_not_count

if TYPE_CHECKING:
    from blackjack.charts.chart import Chart, Grade, GradedCell

_WIDTH, _BARS_WIDTH = 79, 60


def parse(parser: Parser, argv: list[str]) -> argparse.Namespace:
    """Add the flags that all of these commands have, and read the arguments."""
    add_output(parser)
    add_rules(parser)
    return parser.parse_intermixed_args(argv)


def _parse_with_game(parser: Parser, argv: list[str], *blackjack_flags: str) -> argparse.Namespace:
    """As ``parse``, with ``--game``. For poker, the rules and the ``blackjack_flags`` are refused, not ignored."""
    games = ("blackjack", "poker")
    parser.add_argument(
        "--game", type=one_of(*games), default="blackjack", metavar="|".join(games), help="blackjack by default"
    )
    args = parse(parser, argv)
    for name in ("table", *(field.name for field in FIELDS), *blackjack_flags):
        if args.game == "poker" and getattr(args, name) is not None:
            raise UsageError(f"--{name.replace('_', '-')}: is for blackjack only, not for --game poker")
    return args


def print_json(answer: Mapping[str, object], rules: Rules) -> None:
    print(json.dumps({**answer, "rules": codec.encode(rules)}))


# The value of each move in one hand of blackjack, or of each hold in video poker

_BEST_HOLDS = 10
_SHOE = checked(
    lambda text: tuple(map(int, text.strip("[]() ").replace(",", " ").split())),
    lambda counts: len(counts) == 10 and all(0 <= count <= 255 for count in counts),
    "ten counts from 0 to 255, aces to tens, like 4,4,4,4,4,4,4,4,4,16",
)


def _odds(argv: list[str]) -> None:
    parser = CommandParser("blackjack odds", "The exact value of each legal move, as in: blackjack odds 8 8 --vs 10")
    parser.usage = (
        "%(prog)s CARD CARD... --vs CARD [options]\n       %(prog)s --game poker CARD CARD CARD CARD CARD [options]"
    )
    parser.add_argument("hand", nargs="*", metavar="CARD", help="your cards")
    parser.add_argument("--vs", metavar="CARD", help="the dealer's upcard")
    parser.add_argument(
        "--shoe", type=_SHOE, metavar="COUNTS", help="how many aces, twos and so on up to tens, before the deal"
    )
    about = "the odds at this Hi-Lo true count"
    parser.add_argument("--true-count", type=whole(-MOST_TILT, MOST_TILT), metavar="N", help=about)
    parser.add_argument("--all", action="store_true", help=f"in poker, all 32 holds, not the best {_BEST_HOLDS}")
    args = _parse_with_game(parser, argv, "vs", "shoe", "true_count")
    if args.game == "poker":
        _print_poker_odds(args)
    else:
        _print_blackjack_odds(args)


def _print_blackjack_odds(args: argparse.Namespace) -> None:
    from blackjack.ui import tips

    view = _view_from(args)
    found, insuring = _odds_in_shoe(view, args)
    insurance = {"insurance": insuring} if view.upcard.rank == 1 and view.rules.insurance else {}
    if args.json:
        chances = {"bust": found.bust, "dealer_bust": found.dealer_bust, "split_is_estimate": found.estimate}
        print_json({"best": found.best, "ev": found.values, **chances, **insurance}, view.rules)
        return
    peeked = ", once the dealer has peeked" if view.rules.peek and VALUE[view.upcard.rank] in (1, 10) else ""
    print(rules_title(view.rules, given_shoe=args.shoe), end="\n\n")
    at_count = "" if args.true_count is None else f"True count {words.signed_count(args.true_count)}. "
    print(at_count + words.question(view, [words.YOU]))
    print(f"Return on each dollar of the first bet{peeked}:")
    bars = [(str(move), f"{value:+.4f}", value) for move, value in found.values.items()]
    print_lines(bar_lines(bars, _BARS_WIDTH), args)
    print(tips.reason(Advice(view, found, found.best), found.best) if len(view.legal) > 1 else "There is no choice.")
    if is_early_surrender(view.rules) and "surrender" in view.legal:
        print("With no peek, this is early surrender: it holds against a dealer blackjack.")
    if at_count:
        print(f"These are estimates for {args.true_count + 0.5:+}, since a true count is rounded down.")
    elif found.estimate:
        print("Only the split's value is an estimate.")
    if insurance:
        print(f"Insurance, before the peek, is worth {insurance['insurance']:+.4f}.")


def _odds_in_shoe(view: View, args: argparse.Namespace) -> tuple[Odds, float]:
    """The odds, and the value of insurance."""
    if args.true_count is None:
        return exact_odds(view, FRESH_DECK), insurance_value(view.unseen)
    if args.shoe:
        raise UsageError("--true-count: cannot go with --shoe, which has a count of its own")
    try:
        return odds_at_count(view, args.true_count)
    except ValueError as error:
        raise UsageError(f"--true-count: {error}") from error


def _view_from(args: argparse.Namespace) -> View:
    rules, text = rules_from(args), " ".join(args.hand)
    if args.vs is None:
        raise UsageError("--vs: give the dealer's upcard, as in: blackjack odds 8 8 --vs 10")
    try:
        ((upcard, _),) = read_cards(args.vs)
    except ValueError as error:
        raise UsageError(f"--vs: must be one card (A, 2-10, J, Q or K), not {args.vs[:30]!r}") from error
    try:
        if args.shoe is None:
            # A bare 10 stands for any ten or face, so only named suits are held to the number of decks.
            suited = [word for word in card_words(f"{text} {args.vs}") if read_cards(word)[0][1]]
            pick_cards(" ".join(suited), rules.decks)
        return pose(rules, [rank for rank, _ in read_cards(text)], upcard, args.shoe)
    except ValueError as error:
        raise UsageError(f"no odds for {text[:40]!r} against {args.vs}: {error}") from error


def _print_poker_odds(args: argparse.Namespace) -> None:
    from blackjack.games.poker.rules import PAYS, best_first, cards_at, hold_values

    named = card_words(" ".join(args.hand))
    try:
        cards = [Card.parse(word) for word in named]
        if len(cards) != 5 or len(set(cards)) != 5:
            raise ValueError("give five different cards, like AS KS QS JS 9S")
    except ValueError as error:
        raise UsageError(f"no odds for {' '.join(named)[:40]!r}: {error}") from error
    values = hold_values(cards)
    holds = [([str(card) for card in cards_at(cards, mask)], values[mask]) for mask in best_first(values)]
    if args.json:
        print(json.dumps({"holds": [{"cards": held, "ev": value} for held, value in holds], "rules": {"pays": PAYS}}))
    else:
        print("Coins paid back for each coin, by the cards held:")
        bars = [(" ".join(held) or "nothing", f"{value:.4f}", value) for held, value in holds]
        print_lines(bar_lines(bars if args.all else bars[:_BEST_HOLDS], _BARS_WIDTH, symbols=False), args)
        if not args.all:
            print(f"--all shows the other {len(bars) - _BEST_HOLDS} holds.")


# The house edge, and the chance of reaching the goal


def _edge(argv: list[str]) -> None:
    parser = CommandParser("blackjack edge", "The house edge with best play, for a hand dealt just after a shuffle.")
    parser.add_argument("--bet", type=money(MIN_BET), metavar="N", help="add the chance of a goal with this bet")
    parser.add_argument("--bank", type=money(MIN_BET), metavar="N", help=f"to start with; ${GRUBSTAKE:,} by default")
    parser.add_argument("--goal", type=money(MIN_BET), metavar="N", help=f"to get to; ${GOAL:,} by default")
    args = _parse_with_game(parser, argv, "bet", "bank", "goal")
    if args.game == "poker":
        _print_poker_edge(args)
    else:
        _print_blackjack_edge(args)


def _print_blackjack_edge(args: argparse.Namespace) -> None:
    rules, bet, bank, goal = rules_from(args), args.bet, args.bank or GRUBSTAKE, args.goal or GOAL
    if bet:
        _check_stakes(rules, bet, bank, goal)
    elif args.bank or args.goal:
        raise UsageError("--bank and --goal need --bet")
    work_out("Playing every hand", [*edge_tasks(rules), *([*chart_tasks(rules), *goal_tasks(rules)] if bet else ())])
    mean = sum(task() for task in edge_tasks(rules))
    found = chance_of_goal(rules, bet, 100 * bank, 100 * goal) if bet else None
    if args.json:
        print_json({"ev": mean} | ({"reach": found.chance, "rounds": found.rounds} if found else {}), rules)
        return
    print(rules_title(rules, many_rounds=bool(bet)), end="\n\n")
    print(words.edge(mean))
    if found:
        chance = _percent(found.chance)
        print(f"Chance of getting from ${bank:,} to ${goal:,}, betting ${bet:,} by the chart: {chance}.")
        if found.rounds is not None:
            print(f"A win typically takes {words.plural(found.rounds, 'hand')}.")


def _check_stakes(rules: Rules, bet: int, bank: int, goal: int) -> None:
    # Only the table's limits are checked, because a bet over the bank means betting the whole bank.
    if reason := limit_refusal(rules, bet, 100 * bet):
        raise UsageError(f"--bet: {reason}")
    if goal <= bank:
        raise UsageError("--goal: must be more than the bank")
    if bank < rules.min_bet:
        raise UsageError("--bank: is less than the smallest bet")


def _percent(chance: float) -> str:
    if chance < HOPELESS:
        return f"under {HOPELESS:.2%}"
    if chance > 0.999:
        return "over 99.9%"
    return f"{chance:.1%}" if chance >= 0.01 else f"{chance:.2%}"


def _print_poker_edge(args: argparse.Namespace) -> None:
    from blackjack.games.poker.rules import PAYS, return_tasks

    work_out("Playing every deal", return_tasks())
    paid_back = sum(task() for task in return_tasks())
    if args.json:
        print(json.dumps({"ev": paid_back - 1, "return": paid_back, "rules": {"pays": PAYS}}))
    else:
        print(f"Jacks or Better pays back {paid_back:.4%} with best play, a house edge of {1 - paid_back:.2%}.")


# The true count at which each play changes

_ABOUT_INDICES = "The Hi-Lo true count, from -6 to +8, at which each play changes."
_MOST_OF_THE_WORTH = 0.95


def _indices(argv: list[str]) -> None:
    parser = CommandParser("blackjack indices", _ABOUT_INDICES)
    parser.add_argument("--all", action="store_true", help="list every play, even those that are worth little")
    args = parse(parser, argv)
    rules = rules_from(args)
    ranked = _work_out_indices(rules)
    if args.json:
        print_json(_indices_json(ranked), rules)
    else:
        print(rules_title(rules, many_rounds=True))
        _print_indices(ranked, args)


def _print_indices(ranked: Sequence[RankedIndex], args: argparse.Namespace) -> None:
    """The plays that make up most of the worth, or all of them."""
    from blackjack.ui.chart_pages import index_lines

    sums = list(accumulate((entry.dollars for entry in ranked), initial=0.0))
    enough = next((number for number, so_far in enumerate(sums) if so_far >= _MOST_OF_THE_WORTH * sums[-1]), 0)
    shown = len(ranked) if args.all else enough
    print_lines(index_lines(ranked[:shown]), args)
    print(f"Worth is about what a play adds in 100 hands, with bets of ${USUAL_SPREAD[0]} to ${USUAL_SPREAD[-1]}.")
    more = f" --all shows {len(ranked) - shown} more, worth ${sums[-1] - sums[shown]:,.2f}."
    print(f"These add ${sums[shown]:,.2f}." + (more if shown < len(ranked) else ""))


def _work_out_indices(rules: Rules) -> list[RankedIndex]:
    """The indices, with a progress bar. Raises UsageError if the table has none."""
    if reason := why_not_count(rules):
        raise UsageError(f"no indices: {reason}")
    work_out("Working out the indices", index_tasks(rules))
    return ranked_indices(rules)


def _indices_json(ranked: Sequence[RankedIndex]) -> dict[str, object]:
    plays = [
        {
            "hand": row_name(index.row),
            "upcard": value_name(index.upcard),
            "below": index.below,
            "above": index.above,
            "index": index.at,
            "crossing": index.crossing,
            "unless": unless,
            "worth": dollars,
        }
        for index, dollars, unless in ranked
        if index.row != INSURANCE_ROW
    ]
    insurance = next((index.at for index, _, _ in ranked if index.row == INSURANCE_ROW), None)
    return {"insurance": insurance, "indices": plays}


# Basic strategy: drawn, as a page to print, or as CSV or JSON


def _chart(argv: list[str]) -> None:
    from blackjack.charts.chart import csv_lines, our_chart
    from blackjack.ui.chart_pages import chart_html, chart_lines, whole_chart

    parser = CommandParser(
        "blackjack chart", "Basic strategy for these rules: your total down, the dealer's upcard across."
    )
    parser.add_argument("--csv", action="store_true", help="print CSV, for a spreadsheet or for blackjack grade")
    parser.add_argument("--html", action="store_true", help="print a web page, which fits one sheet of paper")
    parser.add_argument("--indices", action="store_true", help="add the Hi-Lo indices that are worth most")
    parser.add_argument("--all", action="store_true", help="with --indices, add them all")
    args = parse(parser, argv)
    formats = [f"--{name}" for name in ("csv", "html", "json") if vars(args)[name]]
    if len(formats) > 1:
        raise UsageError(f"{formats[0]}: cannot go with {formats[1]}")
    if args.csv and args.indices:
        raise UsageError("--csv: cannot go with --indices")
    rules = rules_from(args)
    ranked = _work_out_indices(rules) if args.indices else []
    work_out("Working out the chart", chart_tasks(rules))
    chart = whole_chart(rules)
    if args.csv:
        print("\n".join(csv_lines(our_chart(rules))))
    elif args.html:
        print(chart_html(rules, rules_title(rules), chart, ranked))
    elif args.json:
        print_json(_chart_json(chart) | (_indices_json(ranked) if args.indices else {}), rules)
    else:
        print(rules_title(rules), end="\n\n")
        print_lines(chart_lines(rules, chart), args)
        if args.indices:
            _print_indices(ranked, args)


def _chart_json(chart: Grid) -> dict[str, object]:
    by_cards = {str(cards): rows for cards in (3, 4) if (rows := _rows_json(chart, cards))}
    return {**_rows_json(chart, 2), **({"by_cards": by_cards} if by_cards else {})}


def _rows_json(chart: Grid, cards: int) -> dict[str, dict[str, str]]:
    """The rows for this number of cards, by kind and then by total."""
    by_kind: dict[str, dict[str, str]] = {}
    for row, codes in chart.items():
        if row.cards == cards:
            by_kind.setdefault(row.kind, {})[value_name(row.total)] = " ".join(codes)
    return by_kind


# What a user's chart returns, and what it costs against ours

_MOST_CELLS_LISTED = 12


def _grade(argv: list[str]) -> None:
    from blackjack.charts.chart import grade
    from blackjack.charts.notation import ChartError
    from blackjack.charts.reader import read_chart
    from blackjack.ui.chart_pages import chart_lines

    parser = CommandParser("blackjack grade", "What your own strategy chart returns, and what its mistakes cost.")
    parser.usage = "%(prog)s FILE... [options]"
    parser.add_argument("files", nargs="+", metavar="FILE", help="the chart as CSV or text; several are its parts")
    args = parse(parser, argv)
    rules = rules_from(args)
    try:
        chart = read_chart(args.files)
    except ChartError as error:
        raise UsageError(str(error)) from error
    graded = grade(rules, chart, tracked("Playing every hand", UPCARDS))
    if args.json:
        print_json(_grade_json(chart, graded), rules)
        return
    for line in ("How it was read:", *chart.notes, ""):
        print(textwrap.fill(line, _WIDTH, subsequent_indent="  ", break_on_hyphens=False))
    print(rules_title(rules), end="\n\n")
    starred = {(cell.row, cell.upcard) for cell in graded.cells}
    long_rows = sorted(row for row in {*chart.rows, *(row for row, _ in starred)} if row.cards > 2)
    grid = {row: [chart.code(rules, row, upcard) for upcard in UPCARDS] for row in (*TWO_CARD_ROWS, *long_rows)}
    print_lines(chart_lines(rules, grid, starred=starred), args)
    if graded.cells or graded.gains:
        print("", *_costliest_cells(graded), sep="\n")
    print("", *_verdict(graded), sep="\n")


def _grade_json(chart: Chart, graded: Grade) -> dict[str, object]:
    cells, gains = ([_cell_json(cell) for cell in each] for each in (graded.cells, graded.gains))
    return graded._asdict() | {"cells": cells, "gains": gains, "understood": chart.notes}


def _cell_json(cell: GradedCell) -> dict[str, object]:
    hand, upcard = row_name(cell.row), value_name(cell.upcard)
    return {"hand": hand, "upcard": upcard, "played": cell.played, "best": cell.best, "cost": cell.cost}


def _verdict(graded: Grade) -> list[str]:
    gap = "your chart gains" if graded.cost < 0 else "your mistakes cost"
    return [
        "Return on each bet, just after a shuffle" + (" (resplits are estimated):" if graded.estimated else ":"),
        f"  {'your chart':<20}{graded.ev:+9.4%}",
        f"  {'basic strategy':<20}{graded.ev + graded.cost:+9.4%}",
        f"  {gap:<20}{abs(graded.cost):9.4%}",
    ]


def _costliest_cells(graded: Grade) -> list[str]:
    rows = []  # the text of each, and its cost
    for cell in graded.cells[:_MOST_CELLS_LISTED]:
        hand = f"{row_name(cell.row)} against {value_name(cell.upcard)}"
        rows.append((f"{hand:<33}{cell.played.value:<11}{cell.best.value}", cell.cost))
    if rest := graded.cells[_MOST_CELLS_LISTED:]:
        rows.append((f"{len(rest)} more, which --json lists", sum(cell.cost for cell in rest)))
    if gains := graded.gains:
        rows.append((f"Better than basic in {len(gains)}, which --json lists", sum(cell.cost for cell in gains)))
    heading = [f"{'Costliest mistakes (*)':<33}{'Yours':<11}{'Basic':<11}Cost"] if graded.cells else []
    return heading + [f"{text:<54}{cost:9.5%}" for text, cost in rows]


COMMANDS = {"odds": _odds, "edge": _edge, "indices": _indices, "chart": _chart, "grade": _grade}


# The title of an answer

_DOUBLING = {
    "any": "double on any two cards",
    "9-11": "double on hard 9 to 11",
    "10-11": "double on hard 10 or 11",
    "none": "no doubling",
}
_CHARLIES = {"off": [], "player": ["five-card Charlie for the player"], "both": ["five-card Charlie for both sides"]}


def rules_title(rules: Rules, *, given_shoe: tuple[int, ...] | None = None, many_rounds: bool = False) -> str:
    """The sentence that names every rule on which an answer depends, wrapped for a terminal.

    A ``given_shoe`` takes the place of the decks. The shuffle and the limits matter only over ``many_rounds``.
    """
    shoe = words.plural(rules.decks, "deck") if given_shoe is None else f"the given shoe of {sum(given_shoe):,} cards"
    peek = "dealer peeks" if rules.peek else "no peek"
    phrases = [shoe, words.dealer_rule(rules), peek, *_payouts(rules), *_moves(rules)]
    if many_rounds:
        shuffle = f"after {100 * rules.penetration:g}% of the cards" if rules.penetration else "every hand"
        phrases += [f"shuffle {shuffle}", words.limits(rules) or f"bets from ${MIN_BET}"]
    # Lines break between phrases: textwrap does not break at the no-break spaces that stand within them meanwhile.
    listed = ", ".join(phrase.replace(" ", "\xa0") for phrase in phrases)
    title = textwrap.fill(f"{table_name(rules).capitalize()} table: {listed}.", _WIDTH, break_on_hyphens=False)
    return title.replace("\xa0", " ")


def _payouts(rules: Rules) -> list[str]:
    phrases = [f"blackjack pays {words.pays(rules)}" + (" and always wins" if rules.natural_always_wins else "")]
    if rules.ties == "dealer":
        phrases.append("dealer wins ties")
    return phrases + _CHARLIES[rules.charlie]


def _moves(rules: Rules) -> list[str]:
    phrases = [_DOUBLING[rules.double]]
    if rules.max_hands == 1:
        phrases.append("no splitting")
    else:
        if rules.double != "none":
            phrases.append("double after a split" if rules.double_after_split else "no double after a split")
        phrases.append(f"split to {rules.max_hands} hands")
        if rules.max_hands > 2:
            phrases.append("resplit aces" if rules.resplit_aces else "split aces once")
    if not rules.surrender:
        phrases.append("no surrender")
    else:
        phrases.append("early surrender" if is_early_surrender(rules) else "late surrender")
    return phrases
