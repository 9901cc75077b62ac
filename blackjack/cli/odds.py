"""``blackjack odds``: the value of each move in one hand of blackjack, or of each hold in video poker."""

from __future__ import annotations

import argparse
import json

from blackjack import codec
from blackjack.cards import Card, card_words, pick_cards, read_cards
from blackjack.cli.output import add_output, print_lines
from blackjack.cli.parser import CommandParser
from blackjack.cli.rules_title import rules_title
from blackjack.coach.advice import Advice, exact_odds, insurance_value, pose
from blackjack.coach.solver import FRESH_DECK
from blackjack.draw.graphs import bar_lines
from blackjack.flags import UsageError, add_game, add_rules, checked, refuse_blackjack_flags, rules_from
from blackjack.games.blackjack.ui import tips
from blackjack.games.poker.engine.machine import cards_at
from blackjack.games.poker.engine.odds import best_first, hold_values
from blackjack.games.poker.engine.ranking import PAYS
from blackjack.rules import VALUE, is_early_surrender
from blackjack.view import View
from blackjack.words import table
from blackjack.words.phrases import YOU

_BARS_WIDTH = 60
_SHOE = checked(
    lambda text: tuple(map(int, text.strip("[]() ").replace(",", " ").split())),
    lambda counts: len(counts) == 10 and all(0 <= count <= 255 for count in counts),
    "ten counts from 0 to 255, aces to tens, like 4,4,4,4,4,4,4,4,4,16",
)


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


def run(argv: list[str]) -> int:
    parser = CommandParser("blackjack odds", "The exact value of each legal move, as in: blackjack odds 8 8 --vs 10")
    parser.usage = (
        "%(prog)s CARD CARD... --vs CARD [options]\n       %(prog)s --game poker CARD CARD CARD CARD CARD [options]"
    )
    parser.add_argument("hand", nargs="*", metavar="CARD", help="your cards")
    parser.add_argument("--vs", metavar="CARD", help="the dealer's upcard")
    parser.add_argument(
        "--shoe", type=_SHOE, metavar="COUNTS", help="ten counts, aces to tens, with these cards still in"
    )
    add_game(parser)
    add_output(parser)
    add_rules(parser)
    args = parser.parse_intermixed_args(argv)
    if args.game == "poker":
        refuse_blackjack_flags(args, "vs", "shoe")
        _print_poker_odds(args)
    else:
        _print_blackjack_odds(args)
    return 0


def _print_poker_odds(args: argparse.Namespace) -> None:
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
        print_lines(bar_lines(bars, _BARS_WIDTH, symbols=False), args)


def _print_blackjack_odds(args: argparse.Namespace) -> None:
    view = _view_from(args)
    found = exact_odds(view, FRESH_DECK)
    insurance = {"insurance": insurance_value(view)} if view.upcard.rank == 1 and view.rules.insurance else {}
    if args.json:
        chances = {"bust": found.bust, "dealer_bust": found.dealer_bust, "split_is_estimate": found.estimate}
        answer = {"best": found.best, "ev": found.values, **chances, **insurance}
        print(json.dumps({**answer, "rules": codec.encode(view.rules)}))
        return
    peeked = ", once the dealer has peeked" if view.rules.peek and VALUE[view.upcard.rank] in (1, 10) else ""
    print(rules_title(view.rules, given_shoe=args.shoe))
    print(table.question(view, [YOU]))
    print(f"Return on each dollar of the first bet{peeked}:")
    bars = [(str(move), f"{value:+.4f}", value) for move, value in found.values.items()]
    print_lines(bar_lines(bars, _BARS_WIDTH), args)
    print(tips.reason(Advice(view, found, found.best), found.best) if len(view.legal) > 1 else "There is no choice.")
    if is_early_surrender(view.rules) and "surrender" in view.legal:
        print("With no peek, this is early surrender: it holds against a dealer blackjack.")
    if found.estimate:
        print("The value of the split is a close estimate; the others are exact.")
    if insurance:
        print(f"Insurance, before the peek, is worth {insurance['insurance']:+.4f}.")
