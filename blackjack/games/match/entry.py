"""The match and the daily in the catalog: their commands, their rows in the list, and their records."""

from __future__ import annotations

from argparse import Namespace
from collections import Counter
from collections.abc import Callable, Sequence
from datetime import date, timedelta
from functools import partial

from blackjack import cast, codec
from blackjack.codec import JsonObject
from blackjack.draw.themes import prints_emoji
from blackjack.errors import IllegalMove, UsageError
from blackjack.flags import Parser, add_rules, checked, rules_from
from blackjack.games.match import lineups, saved
from blackjack.games.match.bots import add_hands, lab_game
from blackjack.games.match.lineups import CASUAL_RIVALS, DAILY_RIVALS, MatchState, SeatedMatch, WatchedPlayer
from blackjack.games.match.mode import (
    NO_DAILY,
    CasualMatch,
    DailyMatch,
    MatchMode,
    give_up_match,
    latest_story,
    mend_dailies,
    open_counting,
    open_today,
    read_daily,
    resume_match,
    start_match,
    tell_of_other_daily,
)
from blackjack.games.match.narrator import MatchNarrator
from blackjack.games.match.rules import CHIPS, HANDS, LIMITS, with_limits
from blackjack.games.match.saved import CASUAL, DAILIES, SavedCasual, SavedDailies
from blackjack.mode import Player, seats_for_bots
from blackjack.money import dollars
from blackjack.rules import MOST_SEATS, Rules, changed
from blackjack.saves.profile import LaunchOptions, Profile
from blackjack.saves.record import today
from blackjack.ui.entry import (
    MOST_WEEKS,
    WON,
    Calendar,
    Emblem,
    GameEntry,
    GameRow,
    GiveUp,
    add_seats,
    add_stacked_cards,
)
from blackjack.ui.front_end import FrontEnd
from blackjack.ui.options import OptionsMenu, fixed_menu
from blackjack.ui.record import RecordPage
from blackjack.ui.screen import Screen, ScreenFrontEnd
from blackjack.words import ordinal, plural, read_names

_USUAL_SEATS = 4
_add_hands = partial(add_hands, usual=HANDS)


class _MatchEntry(GameEntry[MatchMode]):
    """The entry of either kind of match. Both have the same words and screen, and rules that cannot be changed."""

    def narrator(self, front: FrontEnd, mode: MatchMode) -> MatchNarrator:
        return MatchNarrator(front, mode)

    def screen(self, front: ScreenFrontEnd, mode: MatchMode) -> Screen[MatchMode]:
        from blackjack.games.match.screen import MatchScreen  # line mode and the record need none of its drawing

        return MatchScreen(front, mode)

    def options(self, mode: MatchMode) -> OptionsMenu:
        whose = "The daily's" if mode.date else "This match's"
        return fixed_menu(mode.game.rules, f"{whose} rules and seats cannot be changed.")


class CasualEntry(_MatchEntry):
    """The entry of a match with any people, rivals and rules."""

    about = (
        f"A match: {HANDS} hands of blackjack against three rivals, and the most chips wins.\n"
        "It has chips of its own, and is saved after every move. The flags hold for\n"
        "this match alone; bets are from $25 to $1,000 unless they say otherwise."
    )
    default_bot = "shark"
    most_bots = MOST_SEATS
    watch_flags = (_add_hands, add_rules)

    def open(self, profile: Profile) -> MatchMode:
        rules, people = _usual_rules(profile), profile.settings.people
        return resume_match(profile) or start_match(profile, rules, lineups.seats_for(people), draw=True)

    def rows(self, profile: Profile, mode: MatchMode | None) -> list[GameRow]:
        return [_casual_row(profile, mode)]

    def add_flags(self, parser: Parser) -> None:
        parser.add_argument("--new", action="store_true", help="give up an unfinished match, and start another")
        _add_hands(parser)
        rivals = ", ".join((*DAILY_RIVALS, *CASUAL_RIVALS))
        add_seats(parser, lab_game, "wild,shark", f"choose the rivals: {rivals}, any bot of the table's, or none")
        add_stacked_cards(parser.add_argument_group("the cards", "With either of these, the match is not saved."))
        add_rules(parser)

    def launch_options(self, args: Namespace) -> LaunchOptions:
        return LaunchOptions(args.seed is not None or args.cards is not None, args.seed, args.bots or ())

    def start(self, args: Namespace, profile: Profile) -> MatchMode:
        rules, cards = rules_from(args, _usual_rules(profile), with_limits), args.cards or ""
        people = profile.settings.people if args.players is None else read_names(args.players)
        try:
            seats = lineups.seats_for(people, args.bots)
            SeatedMatch(lineups.new_state(rules, seats, 0), cards)  # bad flags are refused before a match is given up
        except ValueError as error:
            raise UsageError(f"no such match: {error}") from error
        if args.new:
            give_up_match(profile)
        match = resume_match(profile)
        if match and not profile.notices:
            profile.notify("This is your unfinished match. To give it up for a new one, add --new.")
        match = match or start_match(profile, rules, seats, cards, draw=args.bots is None, hands=args.hands or HANDS)
        match.enter()
        return match

    def start_watching(self, args: Namespace, specs: Sequence[str], profile: Profile) -> MatchMode:
        """The free seats go to rivals who are not at the table already."""
        rivals = [rival for rival in (*DAILY_RIVALS, *CASUAL_RIVALS) if rival not in specs]
        seats = seats_for_bots([*specs, *rivals][: max(_USUAL_SEATS, len(specs))], cast.BOTS)
        watched = [WatchedPlayer(name, 100 * CHIPS, spec=spec) for name, spec in seats[: len(specs)]]
        players = [*watched, *(Player(name, 100 * CHIPS, bot) for name, bot in seats[len(specs) :])]
        state = MatchState(args.seed, rules_from(args, adapt=with_limits), players, [], hands=args.hands or HANDS)
        try:
            match = CasualMatch(profile, state, counts=False, cards=args.cards or "")
        except ValueError as error:
            raise UsageError(f"no such match: {error}") from error
        match.enter()
        return match


def _usual_rules(profile: Profile) -> Rules:
    """The rules of the player's own table, with a match's limits."""
    return changed(profile.settings.table, LIMITS)


class DailyEntry(_MatchEntry):
    """The entry of the match that is the same for everybody on one date."""

    about = (
        "The daily match: the same cards, rivals and table for everybody today.\n"
        "Your first try counts for the record and the streak. A replay is not saved."
    )

    def open(self, profile: Profile) -> MatchMode:
        return open_today(profile)

    def rows(self, profile: Profile, mode: MatchMode | None) -> list[GameRow]:
        return [_daily_row(profile, mode)]

    def record(self, profile: Profile, mode: MatchMode | None) -> RecordPage:
        if (story := latest_story(profile, today())) is None:
            return RecordPage()
        results = saved.results_up_to(profile, today())
        best = sorted((place, -chips, day) for day, (place, chips) in results.items())[:3]
        finishes = "; ".join(f"{ordinal(place)} with {dollars(-chips)} ({day})" for place, chips, day in best)
        return RecordPage(remarks=[("Best dailies", finishes)], to_share=[story.lines])

    def add_flags(self, parser: Parser) -> None:
        a_date = checked(str, saved.is_a_date, "a date of the calendar, as YYYY-MM-DD")
        about = "go on with that day's unfinished match, or else replay it, not saved"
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
        day = args.date or today()
        if day > today() and day not in unfinished:
            raise UsageError(f"--date: {day} has not come yet")
        tell_of_other_daily(profile, day)
        if day in unfinished or (day == today() and not saved.has_played(profile, day)):
            try:
                match = open_counting(profile, day)
            except IllegalMove as error:
                if profile.save_error:
                    raise UsageError(str(error)) from error
                profile.notify(str(error))
                match = _replay(profile, day)
        else:
            match = _replay(profile, day)
        match.enter()
        return match


def _replay(profile: Profile, day: str) -> DailyMatch:
    """A try at that day's daily that does not count. From here on, nothing is saved."""
    first_try = latest_story(profile, day) if day == today() else None
    damage = profile.notices if profile.notices and profile.save() else []  # saved, so that it is told only once
    profile.become_practice()
    profile.notices += damage
    match = DailyMatch(profile, day, counts=False)
    if first_try and first_try.date == day:
        profile.notify("You have played today's match. Only your first try counts.")
        profile.exit_notes.append(first_try.lines)
        match.first_try = first_try
    return match


# The rows in the list of games. ``mode`` is the match that is in play or waiting, if any.

_SUNRISE = (
    "      \\       |       /",
    "  `.      ▄▄█████▄▄      .'",
    "        ▄███████████▄",
    " ───   ███████████████   ───",
    "═════════════════════════════",
    "     ── ─────────── ──",
    "          ── ─── ──",
)
_CUP = (
    "*   ▄▄███████████▄▄",
    "   █  ███████████  █   *",
    "   ▀▄ ███ 1ST ███ ▄▀",
    " *   ▀▀█████████▀▀",
    "         ▀███▀       *",
    "          ███",
    "       ▄███████▄",
)
_DAILY = GameRow("daily", "TODAY'S MATCH", "", emblem=Emblem(drawing=_SUNRISE, colour="orange"), order=1)
_CASUAL = GameRow("match", "A MATCH", f"{HANDS} hands against three rivals.", emblem=Emblem(drawing=_CUP), order=2)


def _daily_row(profile: Profile, mode: MatchMode | None) -> GameRow:
    """The row is about today's daily, unless the one in play is a replay."""
    now = today()
    results, streak = saved.results_up_to(profile, now), saved.streak_on(profile, now)
    table = lineups.daily_table(mode.date if mode and not mode.counts else now)
    row = _DAILY._replace(about=table.teaser, figures=_daily_figures(results, streak) if results else ())
    if profile.practice:
        return _leading_to(mode, row) if mode else row._replace(standing="needs the save", refusal=NO_DAILY)
    calendar = _calendar(results, streak)
    row = row._replace(calendar=calendar if results else None)
    if saved.has_played(profile, now):
        return row._replace(
            standing=f"{calendar.marks.get(calendar.today, 'played').lower()} today",
            prompt="See today's result again, and share it. There is a new match tomorrow.",
            verb="see the result",
            open=partial(open_today, profile),
        )
    if mode and (mode.date == now or (profile.save_error and not mode.game.over)):
        return _leading_to(mode, row)
    if profile.save_error:
        return row._replace(standing="needs the save", refusal="The daily waits until the game can be saved.")
    row = row._replace(open=partial(open_today, profile))
    if game := profile.read(DAILIES, SavedDailies).unfinished().get(now):
        return _unfinished(row, partial(read_daily, game))
    prompt = f"Play {HANDS} hands, with the same cards as everybody. Your first try counts."
    return row._replace(standing="not played yet", prompt=prompt)


def _daily_figures(results: JsonObject, streak: int) -> list[tuple[str, str]]:
    places = [place for place, _ in results.values()]
    # A day's number minus its index in the sorted list stays the same throughout a streak.
    streaks = Counter(date.fromisoformat(day).toordinal() - number for number, day in enumerate(sorted(results)))
    return [
        ("Won", f"{places.count(1):,} of {len(places):,}"),
        ("Streak", plural(streak, "day")),
        ("Best streak", plural(max(streaks.values()), "day")),
    ]


def _casual_row(profile: Profile, mode: MatchMode | None) -> GameRow:
    casual, row = profile.read(CASUAL, SavedCasual), _CASUAL
    if casual.played:
        wins, others = sum(casual.places[:1]), enumerate(casual.places[1:MOST_SEATS], 2)
        places = [(f"Came {ordinal(place)}", plural(times, "time")) for place, times in others if times]
        figures = [("Won", f"{wins:,} of {casual.played:,}"), *places]
        row = row._replace(standing=f"{wins:,} won of {casual.played:,}", figures=figures)
    counts = not profile.practice and (mode is None or mode.counts)
    cost = "It counts as played, and not won." if counts else "It is not saved, so that costs nothing."
    remove = None if mode and not mode.counts else partial(give_up_match, profile)
    way_out = GiveUp(f"Give up this match? {cost}", remove)
    if mode:
        return _leading_to(mode, row._replace(give_up=None if mode.game.over else way_out))
    if (game := casual.unfinished) is None:
        return row._replace(prompt="Start a match. For friends to join in, add them as People at the table (O).")
    row = _unfinished(row._replace(give_up=way_out), partial(codec.decode, MatchState, game.state))
    prompt = "Your match waits until it can be saved. Start another, not saved."
    return row._replace(prompt=prompt, verb="play") if profile.save_error else row


def _leading_to(mode: MatchMode, row: GameRow) -> GameRow:
    if mode.game.over:
        return row._replace(standing="finished", prompt="Go back to the result.", verb="go back")
    return _going_on(row, mode.game)


def _unfinished(row: GameRow, read_state: Callable[[], MatchState]) -> GameRow:
    """The row of a match in the save. If that is damaged, it is told on opening it."""
    try:
        return _going_on(row, SeatedMatch(read_state()))
    except ValueError:
        return _going_on(row, None)


def _going_on(row: GameRow, match: SeatedMatch | None) -> GameRow:
    standing = f"hand {min(match.rounds + 1, match.hands)} of {match.hands}" if match else "unfinished"
    if match and match.rounds:
        standing += f", {ordinal(match.best_place)}"
    return row._replace(standing=standing, prompt="Go on with your match.", verb="go on")


def _calendar(results: JsonObject, streak: int) -> Calendar:
    """The recent places. Only the days that can be shown are looked up, since the save may hold years of them."""
    now, marks = date.fromisoformat(today()), {}
    for day in (now - timedelta(back) for back in range(7 * MOST_WEEKS)):
        if figures := results.get(day.isoformat()):
            marks[day] = WON if figures[0] == 1 else ordinal(figures[0])
    running = f"{plural(streak, 'day')} running" if streak else "no streak"
    return Calendar("YOUR DAILY PLACES", now, marks, running, date.fromisoformat(min(results, default=today())))
