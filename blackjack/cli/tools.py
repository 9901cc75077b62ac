"""The commands ``stats``, ``train`` and ``watch``, which use the screens of the game but open no saved game."""

from __future__ import annotations

import sys
from argparse import Namespace, _ArgumentGroup
from collections.abc import Callable, Iterable, Mapping
from contextlib import closing, suppress

from blackjack.cards import random_seed
from blackjack.cli import common
from blackjack.cli.common import CommandParser
from blackjack.draw.themes import prints_emoji
from blackjack.errors import Failure, UsageError
from blackjack.flags import Parser, add_rules, add_seed, checked, one_of, rules_from, whole
from blackjack.games.catalog import GAMES, OWN_GAME, find_lab_game, game_among, own_game
from blackjack.lab.game import BotError
from blackjack.saves.profile import SPEEDS, LaunchOptions, Profile, Saved, Settings
from blackjack.saves.record import Record
from blackjack.ui import drills, record
from blackjack.ui.drill_screens import TrainLines, TrainScreen
from blackjack.ui.drills import LEAKS, MOST_CARDS_EACH, ONLY, WHOLE_DECK, Drill, Exercise, Training
from blackjack.ui.entry import AnyEntry, Listing, whole_record
from blackjack.ui.front_end import Switcher
from blackjack.ui.narrator import say
from blackjack.ui.watch import Watch, WatchInLines, WatchOnScreen
from blackjack.words import either


def _stats(argv: list[str]) -> int:
    parser = Parser("blackjack stats", "Show the lifetime record, with a plot of the bank.")
    common.add_look(parser)
    args = parser.parse_args(argv)
    profile = common.read_save()
    page = whole_record(GAMES, profile or Profile())
    if profile is None:
        print("No hands yet. Run blackjack and press Space.")
        common.print_lines([line for section in page.sections for line in section.drawn(78)], args)
        return 0
    common.warn_of_damage(profile)
    first_page = record.first_page(profile.record, page, 78, 16)
    common.print_lines([*first_page, [], *record.detail(page, 78, in_game=False)], args)
    say(*page.lines_to_share(args.ascii or not prints_emoji()))
    return 0


# The drills

_ABOUT_TRAIN = """\
Drill basic strategy and counting, under the rules of your saved table.

  strategy   play each hand by the chart; the drills begin here by default
  count      keep a running count against the clock
  true       read the discard tray, and work out the true count
  indices    play each hand at a given true count"""
_PACE = checked(float, lambda seconds: 0 < seconds <= 10, "a number of seconds above 0, and up to 10")


def _train(argv: list[str]) -> int:
    names = [drill.value for drill in Drill]
    parser = CommandParser("blackjack train", _ABOUT_TRAIN)
    parser.usage = f"%(prog)s [{'|'.join(names)}] [options]"
    parser.add_argument("drill", nargs="?", default=names[0], type=one_of(*names), help="where to begin")
    parser.add_argument("--only", type=one_of(*ONLY), metavar="KIND", help=f"{either(ONLY)} (your costliest mistakes)")
    about = "count a whole deck with no help, N cards at a time"
    parser.add_argument("--cards-each", type=whole(1, MOST_CARDS_EACH), metavar="N", help=about)
    parser.add_argument("--pace", type=_PACE, metavar="SECONDS", help="the same, and the cards go by at this pace")
    add_seed(parser)
    common.add_display(parser)
    add_rules(parser)
    args = parser.parse_args(argv)
    exercise = Exercise(Drill(args.drill), args.only or "")
    if args.cards_each or args.pace:
        if exercise.drill is not Drill.COUNT:
            raise UsageError("--cards-each and --pace: are for counting, as in: blackjack train count --pace 1")
        exercise = exercise._replace(cards_each=args.cards_each or WHOLE_DECK.cards_each, pace=args.pace)
    if exercise.only and exercise.drill in (Drill.COUNT, Drill.TRUE):
        raise UsageError("--only: is for the strategy and indices drills, which deal hands")
    profile = Profile()
    with suppress(Failure):  # the game itself deals with a save that cannot be read
        profile = common.read_save() or profile
    if args.seed is not None:  # a seed gives everyone the same drill, so the save supplies nothing but any leaks
        profile = Profile(Saved(record=Record(leaks=profile.record.leaks if exercise.only == LEAKS else {})))
    training = Training(rules_from(args, base=profile.settings.table), profile.record, args.seed)
    with closing(training.file):
        if reason := training.why_not(exercise):
            raise UsageError(reason)
        common.present(
            args,
            common.with_look(args, profile.settings),
            lambda console: TrainScreen(console, training, exercise).run(),
            TrainLines(training, exercise).run,
        )
    _print_scores(training, exercise.cards_each)
    return 0


def _print_scores(training: Training, cards_each: int) -> None:
    progress = training.progress
    scores = {drill: f"{drills.TITLES[drill]}: {drills.score(progress, drill, cards_each)}." for drill in Drill}
    print(scores[Drill.STRATEGY], scores[Drill.COUNT])
    if later_drills := [scores[drill] for drill in (Drill.TRUE, Drill.INDICES) if drill.value in progress.skills]:
        print(*later_drills)
    skill = drills.next_skill(drills.levels(training.rules, training.record, progress))
    if skill and not training.practice:
        print(f"Train next: {skill.title} ({skill.command}).")


# Watching a bot

_ABOUT_WATCH = """\
See a bot play at the table, as in: blackjack watch --bot mine.py:Mine
Space pauses, the right arrow steps and Q quits. Nothing is saved.
A bot is ordinary code that runs with your rights; there is no sandbox."""
_SEEDS = 1_000_000  # a seed that is drawn here is short enough to type


def _watch(argv: list[str]) -> int:
    seed = str(random_seed() % _SEEDS)
    listing, args = _parse_watch(argv, seed)
    specs = args.bot or [listing.entry().default_bot]
    settings = common.with_look(args, Settings(speed=args.speed))
    profile = Profile(Saved(settings), LaunchOptions(practice=True))
    watch = Watch(listing.entry().start_watching(args, specs, profile), specs, vars(args).get("rounds"))
    switcher = Switcher(profile, [listing], listing, watch.mode)
    lines = WatchInLines(switcher, watch)
    again = f"For the same cards again, add --seed {seed}" if args.seed_is_drawn else ""
    try:
        with closing(watch):
            show_output = args.plain or not (sys.stdout.isatty() and sys.stderr.isatty())
            watch.seat_bots(find_lab_game(args.game), show_output)
            common.present(
                args,
                profile.settings,
                lambda console: WatchOnScreen(console, switcher, watch, args.paused).run(),
                lines.run,
            )
    except BotError as error:
        sys.stdout.flush()
        common.complain(error.message, *filter(None, [*error.trace.splitlines(), again]))
        return 1
    say(*filter(None, ["" if lines.told_ending else watch.mode.outcome(), again]))
    return 0


def _parse_watch(argv: list[str], drawn_seed: str) -> tuple[Listing, Namespace]:
    """The flags are read twice: among those of all the games, and then by the chosen game, which refuses the rest."""
    listings = {listing.name: listing for listing in GAMES if listing.entry().default_bot}
    games = {name: listing.entry() for name, listing in listings.items()}
    all_groups = dict.fromkeys(add_flags for game in games.values() for add_flags in game.watch_flags)
    first = _watch_parser(games, _add_dealing_as_text, all_groups).parse_args(argv)
    listing = listings.get(first.game) or own_game(first.game)
    game = listing.entry()
    parser = _watch_parser(games, game.add_watch_dealing, game.watch_flags)
    parser.set_defaults(seed=drawn_seed, seed_is_drawn=first.seed is None)
    args, others = parser.parse_known_args(argv)
    if others:
        raise UsageError(f"{others[0].partition('=')[0]}: is not for --game {args.game}")
    if len(args.bot or ()) > game.most_bots:
        seats = "one bot" if game.most_bots == 1 else f"up to {game.most_bots} bots"
        raise UsageError(f"--bot: --game {args.game} seats {seats}")
    return listing, args


def _watch_parser(
    games: Mapping[str, AnyEntry],
    add_dealing: Callable[[_ArgumentGroup], None],
    flag_groups: Iterable[Callable[[Parser], None]],
) -> Parser:
    parser = CommandParser("blackjack watch", _ABOUT_WATCH)
    bots = "a built-in bot, chart.csv, file.py:Class or exec:COMMAND; a match takes several"
    parser.add_argument("--bot", action="append", metavar="NAME", help=bots)
    defaults = ", ".join(f"{name} ({game.default_bot})" for name, game in games.items())
    about_games = f"with its default bot: {defaults}, {OWN_GAME}"
    parser.add_argument("--game", type=game_among(games), default=next(iter(games)), metavar="NAME", help=about_games)
    parser.add_argument("--speed", type=one_of(*SPEEDS), default="normal", metavar="NAME", help=", ".join(SPEEDS))
    parser.add_argument("--paused", action="store_true", help="wait at the first decision")
    common.add_display(parser)
    add_dealing(parser.add_argument_group("the cards"))
    for add_flags in flag_groups:
        add_flags(parser)
    return parser


def _add_dealing_as_text(group: _ArgumentGroup) -> None:
    group.add_argument("--seed", metavar="N", help="the same cards every time; on the road it may be a game's code")
    group.add_argument("--cards", metavar='"10 A 9S"', help="these come out of the shoe first, in order")


COMMANDS = {"stats": _stats, "train": _train, "watch": _watch}
