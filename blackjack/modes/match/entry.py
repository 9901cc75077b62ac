"""The match and the daily in the table of games: their commands, and their rows in the list."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Callable, Sequence

from blackjack import cast
from blackjack.core.player import Player, seats_for_bots
from blackjack.draw.themes import prints_emoji
from blackjack.errors import IllegalMove
from blackjack.flags import Parser, UsageError, add_rules, checked, rules_from
from blackjack.modes.match.casual import CasualMatch, give_up_match, resume_match, start_match, usual_rules
from blackjack.modes.match.daily import DailyMatch, command_for, mend_dailies, open_counting, open_due
from blackjack.modes.match.daily_results import latest_story, record_page
from blackjack.modes.match.engine import CHIPS, with_limits
from blackjack.modes.match.lab import lab_game
from blackjack.modes.match.lineup import CASUAL_RIVALS, PRACTICE_RIVALS, seats_for
from blackjack.modes.match.mode import MatchMode
from blackjack.modes.match.offers import daily_due
from blackjack.modes.match.rows import casual_row, daily_row
from blackjack.modes.match.saved import CASUAL, DAILIES, SavedCasual, SavedDailies, has_played, is_a_date
from blackjack.modes.match.state import MatchState, WatchedPlayer, new_state
from blackjack.modes.match.ui.lines import MatchNarrator
from blackjack.rules import MOST_SEATS
from blackjack.saves.profile import LaunchOptions, Profile
from blackjack.saves.record import today
from blackjack.ui.entry import GameEntry, add_seats, add_stacked_cards
from blackjack.ui.front_end import FrontEnd
from blackjack.ui.game_row import GameRow
from blackjack.ui.options import OptionsMenu, fixed_menu
from blackjack.ui.record import RecordPage
from blackjack.ui.screen import Screen, ScreenFrontEnd
from blackjack.words.phrases import ordinal, plural, read_names

_USUAL_SEATS = 4


class _MatchEntry(GameEntry[MatchMode]):
    """What the casual match and the daily share."""

    def narrator(self, front: FrontEnd, mode: MatchMode) -> MatchNarrator:
        return MatchNarrator(front, mode)

    def screen(self, front: ScreenFrontEnd, mode: MatchMode) -> Screen[MatchMode]:
        from blackjack.modes.match.ui.screen import MatchScreen  # line mode and the record need none of its drawing

        return MatchScreen(front, mode)

    def options(self, mode: MatchMode) -> OptionsMenu:
        whose = "The daily's" if mode.date else "This match's"
        return fixed_menu(mode.game.rules, f"{whose} rules and seats cannot be changed.")


class CasualEntry(_MatchEntry):
    """A match with any people, rivals and rules."""

    about = (
        "A match: 21 hands of blackjack against three rivals, and the most chips wins.\n"
        "It has chips of its own, and is saved after every move. The flags hold for\n"
        "this match alone; bets are from $25 to $1,000 unless they say otherwise."
    )
    default_bot = "shark"
    most_bots = MOST_SEATS
    watch_flags = (add_rules,)

    def open(self, profile: Profile) -> MatchMode:
        rules, people = usual_rules(profile.settings), profile.settings.people
        return resume_match(profile) or start_match(profile, rules, seats_for(people), draw=True)

    def rows(self, profile: Profile, mode: MatchMode | None) -> list[GameRow]:
        return [casual_row(profile, mode)]

    def record(self, profile: Profile, mode: MatchMode | None) -> RecordPage:
        saved = profile.read(CASUAL, SavedCasual)
        if not saved.played:
            return RecordPage()
        places = [f"{ordinal(place)} {plural(times, 'time')}" for place, times in enumerate(saved.places, 1) if times]
        return RecordPage(remarks=[("Matches", f"{saved.played:,} played; {', '.join(places) or 'none finished'}")])

    def add_flags(self, parser: Parser) -> None:
        parser.add_argument("--new", action="store_true", help="give up an unfinished match, and start another")
        rivals = ", ".join((*PRACTICE_RIVALS, *CASUAL_RIVALS))
        add_seats(parser, lab_game, "wild,shark", f"choose the rivals: {rivals}, any bot of the table's, or none")
        add_stacked_cards(parser.add_argument_group("practice", "Either of these makes a match that is not saved."))
        add_rules(parser)

    def launch_options(self, args: Namespace) -> LaunchOptions:
        return LaunchOptions(args.seed is not None or args.cards is not None, args.seed, args.bots or ())

    def start(self, args: Namespace, profile: Profile) -> MatchMode:
        rules, cards = rules_from(args, usual_rules(profile.settings), with_limits), args.cards or ""
        people = profile.settings.people if args.players is None else read_names(args.players)
        try:
            seats = seats_for(people, args.bots)
            new_state(rules, seats, seed=0).start(cards)  # so that bad flags are refused before a match is given up
        except ValueError as error:
            raise UsageError(f"no such match: {error}") from error
        if args.new:
            give_up_match(profile)
        match = resume_match(profile)
        if match and not profile.notices:
            profile.notify("This match was unfinished. With --new you give it up, and start another.")
        match = match or start_match(profile, rules, seats, cards, draw=args.bots is None)
        match.enter()
        return match

    def start_watching(self, args: Namespace, specs: Sequence[str], profile: Profile) -> MatchMode:
        """The free seats go to rivals who are not at the table already."""
        rivals = [rival for rival in (*PRACTICE_RIVALS, *CASUAL_RIVALS) if rival not in specs]
        seats = seats_for_bots([*specs, *rivals][: max(_USUAL_SEATS, len(specs))], cast.BOTS)
        watched = [WatchedPlayer(name, 100 * CHIPS, spec=spec) for name, spec in seats[: len(specs)]]
        players = [*watched, *(Player(name, 100 * CHIPS, bot) for name, bot in seats[len(specs) :])]
        state = MatchState(args.seed, rules_from(args, adapt=with_limits), players, [])
        try:
            match = CasualMatch(profile, state, counts=False, cards=args.cards or "")
        except ValueError as error:
            raise UsageError(f"no such match: {error}") from error
        match.enter()
        return match


class DailyEntry(_MatchEntry):
    """The match that is the same for everybody on one date."""

    about = (
        "The daily match: the same cards, rivals and table for everybody today.\n"
        "The first go counts for the record and the streak; any other is practice."
    )

    def open(self, profile: Profile) -> MatchMode:
        return open_due(profile)

    def rows(self, profile: Profile, mode: MatchMode | None) -> list[GameRow]:
        return [daily_row(profile, mode)]

    def record(self, profile: Profile, mode: MatchMode | None) -> RecordPage:
        return record_page(profile)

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

    def start(self, args: Namespace, profile: Profile) -> MatchMode:
        mend_dailies(profile)
        unfinished = profile.read(DAILIES, SavedDailies).unfinished()
        day = args.date or daily_due(profile) or today()
        if day > today() and day not in unfinished:
            raise UsageError(f"--date: {day} has not come yet")
        if day in unfinished or (day == today() and not has_played(profile, day)):
            try:
                match = open_counting(profile, day)
            except IllegalMove as error:
                if profile.save_error:
                    raise UsageError(str(error)) from error
                profile.notify(str(error))
                match = _practice(profile, day)
            if other_day := max(set(unfinished) - {day}, default=""):
                profile.notify(f"Another daily is unfinished. For it, run: {command_for(other_day)}")
        else:
            match = _practice(profile, day)
        match.enter()
        return match


def _practice(profile: Profile, day: str) -> DailyMatch:
    """A go at that day's daily that does not count. The whole launch becomes practice."""
    first_go = latest_story(profile, day) if day == today() else None
    damage = profile.notices if profile.notices and profile.save() else []  # saved, so that it is told only once
    profile.become_practice()
    profile.notices += damage
    match = DailyMatch(profile, day, counts=False)
    if first_go and first_go.date == day:
        profile.notify("You have played today's, so another go is practice.")
        profile.exit_notes.append(first_go.lines)
        match.first_go = first_go
    return match
