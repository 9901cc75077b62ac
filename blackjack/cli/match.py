"""``blackjack match``"""

from __future__ import annotations

import argparse
from contextlib import closing
from dataclasses import replace
from functools import partial

from blackjack.cli.play import add_play, check_history, read_bots, sit_down
from blackjack.core.flags import Parser, UsageError, add_seed
from blackjack.core.names import read_names
from blackjack.games.blackjack.flags import add_rules, rules_from
from blackjack.games.blackjack.play import GAME as TABLE
from blackjack.modes.match import door, play
from blackjack.modes.match.engine import LIMITS
from blackjack.sitting import save
from blackjack.sitting.save import Saved
from blackjack.sitting.settings import Settings
from blackjack.sitting.state import Sitting, Terms


def terms(args: argparse.Namespace) -> Terms:
    """Nothing that a match's flags say is remembered."""
    check_history(args.history)
    given = {name: value for name in ("speed", "theme", "mouse") if (value := getattr(args, name)) is not None}
    return Terms(
        seed=getattr(args, "seed", None),
        history=args.history or "",
        named_bots=getattr(args, "bots", None) or (),
        for_now=given,
    )


def _begin(args: argparse.Namespace, settings: Settings) -> play.MatchPlay:
    assert play.GAME.rulebook is not None
    rules = rules_from(args, play.GAME.rulebook, replace(settings.rules_of(TABLE), **LIMITS))
    try:
        seats = play.seats_for(settings.people if args.players is None else read_names(args.players), args.bots)
        return play.begin(rules, seats, args.seed, args.cards or "")
    except ValueError as error:
        raise UsageError(f"no such match: {error}") from error


def run(argv: list[str]) -> int:
    parser = Parser("blackjack match", play.GAME.about)
    parser.add_argument("--new", action="store_true", help="give up an unfinished match, and start another")
    parser.add_argument("--players", metavar="Ann,Bob", help="the people who share the keyboard")
    rivals = "the rivals: cautious, wild, shark, any bot of the table's, or none"
    parser.add_argument("--bots", type=partial(read_bots, game="match"), metavar="wild,shark", help=rivals)
    add_play(parser)
    practice = parser.add_argument_group("practice", "Either of these makes a match that is not saved.")
    add_seed(practice)
    practice.add_argument("--cards", metavar='"10 A 9S"', help="these come out of the shoe first, in order")
    add_rules(parser)
    args = parser.parse_args(argv)
    if args.seed is not None or args.cards is not None:
        sit_down(args, Sitting(Saved(), "match", terms(args), begun=_begin(args, Settings())))
        return 0
    with closing(save.store()) as file:
        saved = file.open(save.load) or Saved()
        fresh, waiting = _begin(args, saved.settings), "match" in door.unfinished(saved.games) and not file.trouble
        if waiting and args.new:
            saved.record.add_counts("match", {"played": 1})
        sitting = Sitting(saved, "match", terms(args), file, None if waiting and not args.new else fresh)
        if waiting and not args.new:
            sitting.notify("This match was unfinished. With --new you give it up, and start another.")
        sit_down(args, sitting)
    return 0
