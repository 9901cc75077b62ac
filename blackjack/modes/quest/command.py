"""``blackjack`` and ``blackjack poker``: the quest, opened at one of its games."""

from argparse import Namespace
from dataclasses import replace

from blackjack.flags import Parser, UsageError, add_rules, money, one_of, rules_from, whole
from blackjack.games.blackjack.entry import BLACKJACK
from blackjack.games.entry import GameEntry
from blackjack.modes.entry import Command
from blackjack.modes.flags import add_seats, add_stacked_cards
from blackjack.modes.quest.mode import Quest
from blackjack.money import GOAL, GRUBSTAKE, MIN_BET
from blackjack.saves.profile import LaunchOptions, Profile
from blackjack.saves.settings import MARKINGS, MOST_ROUNDS_TO_A_CHECK, Settings
from blackjack.words import phrases
from blackjack.words.phrases import read_names
from blackjack.words.rules import RULEBOOK

_BOTS = "computer players: random, dealer, basic, counter, perfect, a bot of your own, or none"


class QuestCommand(Command):
    """The flags for rules and bots are the blackjack table's, whichever game is asked for."""

    remembers_display = True

    def __init__(self, game: GameEntry) -> None:
        self.about = game.about
        self._game = game

    def add_flags(self, parser: Parser) -> None:
        parser.add_argument("--new", action="store_true", help="start afresh; your options and your record stay")
        add_seats(parser, BLACKJACK.lab, "basic,counter", _BOTS)
        practice = parser.add_argument_group("practice", "Any of these makes a game that is not saved.")
        practice.add_argument("--bank", type=money(MIN_BET), metavar="N", help=f"a grubstake other than ${GRUBSTAKE:,}")
        practice.add_argument("--goal", type=money(0), metavar="N", help=f"a goal other than ${GOAL:,}; 0 is none")
        add_stacked_cards(practice)
        _add_counting(parser)
        add_rules(parser)

    def launch_options(self, args: Namespace) -> LaunchOptions:
        _with_flags(Settings(), args)  # only to refuse a bad flag now
        if (args.min_bet or 0) > (args.bank or GRUBSTAKE):
            raise UsageError(f"--min-bet: is more than the grubstake of ${args.bank or GRUBSTAKE:,}")
        practice = any(flag is not None for flag in (args.seed, args.cards, args.bank, args.goal))
        return LaunchOptions(practice, args.seed, args.bots or ())

    def start(self, args: Namespace, profile: Profile) -> Quest:
        saved_bots = profile.settings.bots
        profile.settings = _with_counting(_with_flags(profile.settings, args), args)
        goal = GOAL if args.goal is None else args.goal
        try:
            quest = Quest(profile, self._game, args.bank or GRUBSTAKE, goal, args.cards or "")
        except ValueError as error:
            raise UsageError(f"--cards: {error}") from error
        profile.enter(quest)
        if args.new and not profile.practice:
            quest.restart(self._game)
        if quest.game is not self._game:
            profile.notify(f"Finish this {quest.game.name} hand first; then V walks over to {self._game.name}.")
        if args.bots is None and _without_commands(saved_bots) != saved_bots:
            profile.notify("An exec: bot leaves, as only --bots may start one.")
        elif quest.in_round and quest.changes_waiting:
            profile.notify(phrases.AFTER_THIS_ROUND)
        return quest


def _add_counting(parser: Parser) -> None:
    group = parser.add_argument_group("counting", "Both are remembered, and are among the options.")
    about = "ask for the running count about every N rounds; 0 is never"
    group.add_argument("--check-count", type=whole(0, MOST_ROUNDS_TO_A_CHECK), metavar="N", help=about)
    about = "what the coach calls a mistake; this also turns its remarks on"
    group.add_argument("--mark-by", type=one_of(*MARKINGS), metavar="|".join(MARKINGS), help=about)


def _with_counting(settings: Settings, args: Namespace) -> Settings:
    if args.check_count or args.mark_by == "indices":
        from blackjack.coach.count import why_not_count  # not needed for the first frame

        if reason := why_not_count(RULEBOOK.chosen(settings.rules)):
            raise UsageError(f"{'--check-count' if args.check_count else '--mark-by'}: {reason}")
    if args.check_count is not None:
        settings = replace(settings, check_count=args.check_count)
    return replace(settings, mark_by=args.mark_by, remarks=True) if args.mark_by else settings


def _with_flags(settings: Settings, args: Namespace) -> Settings:
    rules = rules_from(args, base=RULEBOOK.chosen(settings.rules))
    people = settings.people if args.players is None else read_names(args.players)
    bots = _without_commands(settings.bots) if args.bots is None else args.bots
    try:
        return replace(settings.with_rules(RULEBOOK.game, rules), people=people, bots=bots)
    except ValueError as error:
        flags = " and ".join(f"--{name}" for name in ("players", "bots") if vars(args)[name] is not None)
        hint = "; --bots none sends away the saved bots" if args.bots is None and settings.bots else ""
        raise UsageError(f"{flags}: {error}{hint}") from error


def _without_commands(bots: tuple[str, ...]) -> tuple[str, ...]:
    """A command that only the save names is never run. Its hand stands, and it leaves."""
    if not any(bot.startswith("exec:") for bot in bots):
        return bots
    from blackjack.lab.loader import is_program  # the first frame does not otherwise need the lab

    return tuple(bot for bot in bots if not is_program(bot))
