"""``blackjack match`` and ``blackjack daily``."""

from argparse import Namespace
from collections.abc import Callable

from blackjack.draw.themes import prints_emoji
from blackjack.errors import IllegalMove
from blackjack.flags import Parser, UsageError, add_rules, checked, rules_from
from blackjack.modes.entry import Command
from blackjack.modes.flags import add_seats, add_stacked_cards
from blackjack.modes.match import casual, daily
from blackjack.modes.match.daily_results import latest_story
from blackjack.modes.match.engine import MATCH_RULEBOOK
from blackjack.modes.match.lab import lab_game
from blackjack.modes.match.lineup import CASUAL_RIVALS, PRACTICE_RIVALS, seats_for
from blackjack.modes.match.offers import daily_due
from blackjack.modes.match.saved import DAILIES, SavedDailies, has_played, is_a_date
from blackjack.modes.match.state import new_state
from blackjack.saves.profile import LaunchOptions, Profile
from blackjack.saves.record import today
from blackjack.words.phrases import read_names


class MatchCommand(Command):
    about = (
        "A match: 21 hands of blackjack against three rivals, and the most chips wins.\n"
        "It has chips of its own, and is saved after every move. The flags hold for\n"
        "this match alone; bets are from $25 to $1,000 unless they say otherwise."
    )

    def add_flags(self, parser: Parser) -> None:
        parser.add_argument("--new", action="store_true", help="give up an unfinished match, and start another")
        rivals = ", ".join((*PRACTICE_RIVALS, *CASUAL_RIVALS))
        add_seats(parser, lab_game, "wild,shark", f"choose the rivals: {rivals}, any bot of the table's, or none")
        add_stacked_cards(parser.add_argument_group("practice", "Either of these makes a match that is not saved."))
        add_rules(parser)

    def launch_options(self, args: Namespace) -> LaunchOptions:
        return LaunchOptions(args.seed is not None or args.cards is not None, args.seed, args.bots or ())

    def start(self, args: Namespace, profile: Profile) -> casual.CasualMatch:
        rules, cards = rules_from(args, MATCH_RULEBOOK, casual.usual_rules(profile.settings)), args.cards or ""
        people = profile.settings.people if args.players is None else read_names(args.players)
        try:
            seats = seats_for(people, args.bots)
            new_state(rules, seats, seed=0).start(cards)  # so that bad flags are refused before a match is given up
        except ValueError as error:
            raise UsageError(f"no such match: {error}") from error
        if args.new:
            casual.give_up(profile)
        match = casual.resume(profile)
        if match and not profile.notices:
            profile.notify("This match was unfinished. With --new you give it up, and start another.")
        match = match or casual.start(profile, rules, seats, cards, draw=args.bots is None)
        profile.enter(match)
        return match


class DailyCommand(Command):
    about = (
        "The daily match: the same cards, rivals and table for everybody today.\n"
        "The first go counts for the record and the streak; any other is practice."
    )

    def add_flags(self, parser: Parser) -> None:
        a_date = checked(str, is_a_date, "a date of the calendar, as YYYY-MM-DD")
        about = "go on with that day's unfinished match, or else play it as practice"
        parser.add_argument("--date", type=a_date, metavar="YYYY-MM-DD", help=about)
        parser.add_argument("--share", action="store_true", help="print your latest result, to paste to a friend")

    def printout(self, args: Namespace, read_save: Callable[[], Profile]) -> str:
        if not args.share:
            return ""
        story = latest_story(read_save(), min(args.date or today(), today()))
        if story is None or args.date not in (None, story.date):
            which = f"the daily of {args.date}" if args.date else "a daily yet"
            raise UsageError(f"--share: you have not finished {which}")
        return "\n".join(story.lines(args.ascii or not prints_emoji()))

    def launch_options(self, args: Namespace) -> LaunchOptions:
        return LaunchOptions()

    def start(self, args: Namespace, profile: Profile) -> daily.DailyMatch:
        daily.mend_dailies(profile)
        unfinished = profile.read(DAILIES, SavedDailies).unfinished()
        day = args.date or daily_due(profile) or today()
        if day > today() and day not in unfinished:
            raise UsageError(f"--date: {day} has not come yet")
        if day in unfinished or (day == today() and not has_played(profile, day)):
            try:
                match = daily.open_counting(profile, day)
            except IllegalMove as error:
                if profile.save_error:
                    raise UsageError(str(error)) from error
                profile.notify(str(error))
                match = _practice(profile, day)
            if other_day := max(set(unfinished) - {day}, default=""):
                profile.notify(f"Another daily is unfinished. For it, run: {daily.command_for(other_day)}")
        else:
            match = _practice(profile, day)
        profile.enter(match)
        return match


def _practice(profile: Profile, day: str) -> daily.DailyMatch:
    first_go = latest_story(profile, day) if day == today() else None
    damage = profile.notices if profile.notices and profile.save() else []  # saved, so that it is told only once
    profile.become_practice()
    profile.notices += damage
    match = daily.DailyMatch(profile, day, counts=False)
    if first_go and first_go.date == day:
        profile.notify("You have played today's, so another go is practice.")
        profile.exit_notes.append(first_go.lines)
        match.first_go = first_go
    return match
