"""The quest's two games in the catalog: their commands, their rows in the list, and their record."""

from __future__ import annotations

from argparse import BooleanOptionalAction, Namespace
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from blackjack import cast, words
from blackjack.cards import pick_cards
from blackjack.draw.graphs import Figures
from blackjack.errors import UsageError
from blackjack.flags import Parser, add_rules, money, one_of, rules_from, whole
from blackjack.games.quest.mode import BLACKJACK, GAME_NAMES, PART, POKER, Quest, SavedQuest, table_in_lab
from blackjack.games.quest.narrator import QuestNarrator
from blackjack.games.quest.screen import QuestScreen
from blackjack.mode import seats_for_bots
from blackjack.money import GOAL, GRUBSTAKE, MIN_BET, brief, dollars, signed
from blackjack.rules import Rules
from blackjack.saves.profile import MARKINGS, MOST_ROUNDS_TO_A_CHECK, LaunchOptions, Profile, Settings
from blackjack.saves.record import Record, WonSitting
from blackjack.spread import read_spread_or_off, spread_outside_limits
from blackjack.ui.entry import Emblem, GameEntry, GameRow, add_rounds_watched, add_seats, add_stacked_cards
from blackjack.ui.front_end import FrontEnd
from blackjack.ui.record import RecordPage, joined
from blackjack.ui.screen import ScreenFrontEnd
from blackjack.view import why_not_count
from blackjack.words import YOU, does, plural, read_names

if TYPE_CHECKING:
    from blackjack.ui.options import OptionsMenu

_BOTS = "computer players: random, dealer, basic, counter, expert, perfect, a bot of your own, or none"
_POKER_ORDER, _TRAINING_ORDER = 9, 10  # in the list of games, after the games with banks of their own


class _QuestEntry(GameEntry[Quest]):
    """What the table and video poker share. The flags for rules and bots are the table's, whichever is asked for."""

    name: str
    remembers_display = True

    def open(self, profile: Profile) -> Quest:
        return Quest(profile, self.name)

    def narrator(self, front: FrontEnd, mode: Quest) -> QuestNarrator:
        return QuestNarrator(front, mode)

    def screen(self, front: ScreenFrontEnd, mode: Quest) -> QuestScreen:
        return QuestScreen(front, mode)

    def options(self, mode: Quest) -> OptionsMenu:
        from blackjack.ui.options import full_menu, people_menu  # not needed for the first frame

        if mode.game.name == POKER:
            return people_menu("The house rules and the computer players are at the blackjack table.")
        return full_menu(mode.profile.settings.bots)

    def add_flags(self, parser: Parser) -> None:
        parser.add_argument("--new", action="store_true", help="start afresh; your options and your record stay")
        add_seats(parser, table_in_lab, "basic,counter", _BOTS)
        unsaved = parser.add_argument_group("not saved", "Any of these makes a game that is not saved.")
        unsaved.add_argument("--bank", type=money(MIN_BET), metavar="N", help=f"a grubstake other than ${GRUBSTAKE:,}")
        unsaved.add_argument("--goal", type=money(0), metavar="N", help=f"a goal other than ${GOAL:,}; 0 is none")
        add_stacked_cards(unsaved)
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
        quest = self._enter(args, profile)
        if args.new and not profile.practice:
            quest.restart(self.name)
        if quest.game.name != self.name:
            profile.notify(f"Finish this {quest.game.name} hand first; then V takes you to {self.name}.")
        if args.bots is None and _without_commands(saved_bots) != saved_bots:
            profile.notify("An exec: bot leaves, as only --bots may start one.")
        elif quest.in_round and quest.changes_waiting:
            profile.notify(words.AFTER_THIS_ROUND)
        return quest

    def start_watching(self, args: Namespace, specs: Sequence[str], profile: Profile) -> Quest:
        rules, characters = (rules_from(args), cast.REGULARS) if self.name == BLACKJACK else (Rules(), {})
        bank = args.bank or GRUBSTAKE
        if rules.min_bet > bank:
            raise UsageError(f"--bank: ${bank:,} is less than the smallest bet, ${rules.min_bet:,}")
        if 0 < (GOAL if args.goal is None else args.goal) <= bank:
            raise UsageError(f"--goal: must be more than the bank of ${bank:,}, or 0 for none")
        (seat,) = seats_for_bots(specs, characters)
        profile.settings = replace(profile.settings.with_table(rules), people=(seat.name,))
        profile.options = profile.options._replace(seed=args.seed)
        profile.memory.nudged = True  # the dealer's advice to bet more is for people
        return self._enter(args, profile)

    def _enter(self, args: Namespace, profile: Profile) -> Quest:
        goal = GOAL if args.goal is None else args.goal
        try:
            quest = Quest(profile, self.name, args.bank or GRUBSTAKE, goal, args.cards or "")
        except ValueError as error:
            raise UsageError(f"--cards: {error}") from error
        quest.enter()
        return quest

    def _leading_here(self, row: GameRow, profile: Profile, quest: Quest | None) -> GameRow:
        """The row, with what choosing it does. The two games share one bank, so either can hold up the other."""
        saved_games = {} if quest or profile.read_only else profile.read(PART, SavedQuest).games
        unfinished = next((name for name in GAME_NAMES if name in saved_games and saved_games[name].round), "")
        is_here = quest is not None and quest.game.name == self.name
        if not is_here:
            row = row._replace(open=partial(self._walk_here, profile, quest))
        if unfinished == self.name:
            return row._replace(standing="a hand is open", prompt="Go back to your hand.", verb="go on")
        if unfinished:
            return row._replace(refusal=f"Finish your {unfinished} hand first: the two share one bank.")
        if quest and quest.ending and not is_here:
            return row._replace(refusal=f"Answer the question at {quest.game.name} first: the two share one bank.")
        if quest and quest.ending:
            what = "your win, and a new game" if quest.sitting.winner else "the offer of a loan"
            return row._replace(prompt=f"Go back to {what}.", verb="go back")
        if quest and quest.in_play and is_here:
            return row._replace(prompt="Go back to your seat.", verb="go back")
        return row

    def _walk_here(self, profile: Profile, quest: Quest | None) -> Quest:
        if quest is None:
            return self.open(profile)
        quest.switch_game(self.name)
        return quest


def _add_watch_flags(parser: Parser) -> None:
    group = parser.add_argument_group("the bank")
    group.add_argument("--bank", type=money(MIN_BET), metavar="N", help=f"the bot's grubstake; ${GRUBSTAKE:,}")
    group.add_argument("--goal", type=money(0), metavar="N", help=f"the bank that wins; ${GOAL:,}, or 0 for none")


class TableEntry(_QuestEntry):
    """The blackjack table, with the drills that teach it."""

    name = BLACKJACK
    about = (
        "Play blackjack. Space deals; H, S, D, P and R hit, stand, double, split and\n"
        "surrender; ? explains the rest. The game is saved after every move."
    )
    default_bot = "basic"
    watch_flags = (add_rules, _add_watch_flags, add_rounds_watched)

    def rows(self, profile: Profile, mode: Quest | None) -> list[GameRow]:
        from blackjack.ui.drill_screens import training_row  # not needed for the first frame

        grubstake, goal = (mode.sitting.grubstake, mode.goal) if mode else (GRUBSTAKE, GOAL)
        about = f"Turn ${grubstake:,} into ${goal:,}." if goal > grubstake else "Play for as long as you like."
        saved, standing = profile.read(PART, SavedQuest), ""
        if saved.rounds and (person := next((player for player in saved.players if not player.bot), None)):
            hands = plural(saved.rounds, "hand")
            standing = (
                f"won in {hands}" if mode and mode.sitting.winner else f"{dollars(person.bank_cents)}, {hands} in"
            )
        emblem, figures = Emblem(cards=pick_cards("AS JH")), _table_figures(profile.record)
        row = GameRow("table", "THE TABLE", about, standing, "Sit down at the table.", emblem=emblem, figures=figures)
        return [self._leading_here(row, profile, mode), training_row(profile)._replace(order=_TRAINING_ORDER)]

    def record(self, profile: Profile, mode: Quest | None) -> RecordPage:
        from blackjack.ui.drill_screens import coaching_page  # not needed for the first frame

        saved = profile.read(PART, SavedQuest)
        people = [player for player in saved.players if saved.rounds and not player.bot]
        banks = " ".join(f"{does(person.name, 'have')} {dollars(person.bank_cents)}." for person in people)
        fastest = "; ".join(map(_describe, profile.record.fastest))
        remarks = {"Now": "" if mode else banks, f"Fastest to ${(mode and mode.goal) or GOAL:,}": fastest}
        page = RecordPage(remarks=[(heading, text) for heading, text in remarks.items() if text])
        return joined([page, coaching_page(profile)])


def _table_figures(record: Record) -> Figures:
    """Video poker is played from the same bank, so the money and the shares include its hands."""
    counts = record.games.get(BLACKJACK, {})
    hands = max(record.hands - record.games.get(POKER, {}).get("hands", 0), 0)
    figures = [  # each with the number without which it is left out
        ("Games won", f"{record.sittings_won:,}", record.sittings_won),
        ("Best bank", brief(record.peak_bank_cents, 12), record.hands),
        ("Biggest win", brief(record.biggest_win_cents, 10), record.biggest_win_cents),
        ("Hands", f"{hands:,}", hands),
        ("Up or down", brief(record.net_cents, 11, signed), record.net_cents),
        ("Hands won", _share(record.wins, record.hands), hands),
        ("Right moves", _share(record.best_choices, record.choices), hands and record.choices),
        ("Blackjacks", f"{counts.get('naturals', 0):,}", counts.get("naturals")),
        ("Charlies", f"{counts.get('charlies', 0):,}", counts.get("charlies")),
        ("Hands tied", _share(record.pushes, record.hands), hands and record.pushes),
        ("Loans", f"{record.loans:,}", record.loans),
    ]
    return [(name, value) for name, value, number in figures if number]


def _share(part: int, total: int) -> str:
    return f"{100 * part // max(total, 1)}%"


class PokerEntry(_QuestEntry):
    """Video poker, which is played from the same bank as the table."""

    name = POKER
    about = (
        "Play Jacks or Better video poker, with the same bank as at blackjack.\n"
        "Space deals and draws, 1 to 5 hold cards, and V takes you to the blackjack\n"
        "table. The options for bots and rules apply only to that table."
    )
    default_bot = "perfect"
    watch_flags = (_add_watch_flags, add_rounds_watched)

    def rows(self, profile: Profile, mode: Quest | None) -> list[GameRow]:
        from blackjack.games.poker.rules import PAYS  # not needed for the first frame

        counts = profile.record.games.get(self.name, {})
        hands = counts.get("hands", 0)
        wins = [(name.capitalize(), f"{counts[name]:,}") for name, pays in PAYS.items() if pays and counts.get(name)]
        row = GameRow(
            self.name,
            "VIDEO POKER",
            "Jacks or Better.",
            f"{plural(hands, 'hand')} played" if hands else "",
            "Play video poker, from the same bank as the table.",
            emblem=Emblem(cards=pick_cards("10H JH QH KH AH")),
            figures=[("Hands", f"{hands:,}"), *wins] if hands else (),
            order=_POKER_ORDER,
        )
        return [self._leading_here(row, profile, mode)]


def _describe(won: WonSitting) -> str:
    details = [won.name if won.name != YOU else "", plural(won.loans, "loan") if won.loans else "", won.date]
    return f"{plural(won.hands, 'hand')} ({', '.join(filter(None, details))})"


def _add_counting(parser: Parser) -> None:
    group = parser.add_argument_group("counting", "These are remembered, and are among the options.")
    about = "ask for the running count about every N hands; 0 is never"
    group.add_argument("--check-count", type=whole(0, MOST_ROUNDS_TO_A_CHECK), metavar="N", help=about)
    about = "mark each bet against these, for a true count of 0 or less, 1, 2 and so on, like 25,50,100; or off"
    group.add_argument("--check-bets", type=read_spread_or_off, metavar="SPREAD", help=about)
    about = "what the coach calls a mistake; this also turns its remarks on"
    group.add_argument("--mark-by", type=one_of(*MARKINGS), metavar="|".join(MARKINGS), help=about)
    group.add_argument("--hide-totals", action=BooleanOptionalAction, help="show no totals until a hand is settled")


def _with_counting(settings: Settings, args: Namespace) -> Settings:
    asked = {"check-count": args.check_count, "check-bets": args.check_bets, "mark-by": args.mark_by == "indices"}
    for flag, needs_a_count in asked.items():
        if needs_a_count and (reason := why_not_count(settings.table)):
            raise UsageError(f"--{flag}: {reason}")
    if reason := spread_outside_limits(args.check_bets or (), settings.table):
        raise UsageError(f"--check-bets: {reason}")
    for name in ("check_count", "check_bets", "hide_totals"):
        if vars(args)[name] is not None:
            settings = replace(settings, **{name: vars(args)[name]})
    return replace(settings, mark_by=args.mark_by, remarks=True) if args.mark_by else settings


def _with_flags(settings: Settings, args: Namespace) -> Settings:
    rules = rules_from(args, base=settings.table)
    people = settings.people if args.players is None else read_names(args.players)
    bots = _without_commands(settings.bots) if args.bots is None else args.bots
    try:
        return replace(settings.with_table(rules), people=people, bots=bots)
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
