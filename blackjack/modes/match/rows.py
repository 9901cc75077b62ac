"""The daily and the casual match in the list of games. ``match`` is the one that is in hand or waiting, if any."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

from blackjack import codec
from blackjack.modes.match.casual import give_up_match
from blackjack.modes.match.daily import open_due, open_result
from blackjack.modes.match.daily_results import saved_state
from blackjack.modes.match.daily_rules import rule_of
from blackjack.modes.match.engine import HANDS, Match
from blackjack.modes.match.mode import MatchMode
from blackjack.modes.match.offers import can_play_daily
from blackjack.modes.match.saved import CASUAL, DAILIES, SavedCasual, SavedDailies, has_played, read_results, streak_on
from blackjack.modes.match.state import MatchState
from blackjack.saves.profile import Profile
from blackjack.saves.record import today
from blackjack.ui.game_row import MOST_WEEKS, WON, Calendar, Emblem, GameRow, GiveUp
from blackjack.words.phrases import ordinal, plural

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
_CASUAL = GameRow(
    "match", "A MATCH", f"{HANDS} hands, friends or rivals.", emblem=Emblem(drawing=_CUP, colour="gold"), order=2
)


def daily_row(profile: Profile, match: MatchMode | None) -> GameRow:
    """It is about today's daily, unless the one in play is a practice go."""
    now = today()
    row = _DAILY._replace(about=rule_of(date.fromisoformat(now)).teaser)
    if profile.practice:
        if match:
            row = _leading_to(match, row._replace(about=rule_of(date.fromisoformat(match.date)).teaser))
            if match.first_go and match.date == now:
                return row._replace(standing=f"{ordinal(match.first_go.place)} today, practising")
            return row
        refusal = "A practice game has no daily. Quit, and run: blackjack daily"
        return row._replace(standing="not in practice", refusal=refusal)
    streak = streak_on(profile, now)
    calendar = _calendar(profile, streak)
    row = row._replace(calendar=calendar)
    if has_played(profile, now):
        place = calendar.marks.get(calendar.today, "played").lower()
        return row._replace(
            standing=f"{place} today" + (f", {calendar.streak}" if streak > 1 else ""),
            prompt="See today's result again, and share it. There is a new match tomorrow.",
            verb="see the result",
            open=partial(open_result, profile, now),
        )
    if match and (match.date == now or not (match.game.over or can_play_daily(profile))):
        return _leading_to(match, row)
    if not can_play_daily(profile):
        refusal = "The daily counts, so it waits until the game can be saved."
        return row._replace(standing="needs the save", refusal=refusal)
    row = row._replace(open=partial(open_due, profile))
    if game := profile.read(DAILIES, SavedDailies).unfinished().get(now):
        return _unfinished(row, _saved_standing(partial(saved_state, game)))
    prompt = f"Play {HANDS} hands, with the same cards as everybody. Your first go counts."
    return row._replace(standing=calendar.streak if streak else "not played yet", prompt=prompt)


def casual_row(profile: Profile, match: MatchMode | None) -> GameRow:
    saved = profile.read(CASUAL, SavedCasual)
    standing = f"{sum(saved.places[:1]):,} won of {saved.played:,}" if saved.played else "none played yet"
    row = _CASUAL._replace(standing=standing)
    cost = "It is practice, so that costs nothing."
    if not profile.practice and (match is None or match.counts):
        cost = "It counts as played, and not won."
    way_out = GiveUp(f"Give up this match? {cost}", partial(give_up_match, profile))
    if match:
        if match.game.over:
            return _leading_to(match, row)
        return _leading_to(match, row)._replace(give_up=way_out if match.counts else GiveUp(way_out.question))
    if (game := saved.unfinished) is None:
        return row._replace(prompt="Start a match, with chips of its own. The most chips wins.")
    row = _unfinished(row, _saved_standing(partial(codec.decode, MatchState, game.state)))._replace(give_up=way_out)
    prompt = "Start a practice match. Your own waits until the game can be saved."
    return row._replace(prompt=prompt, verb="play") if profile.save_error else row


def _leading_to(mode: MatchMode, row: GameRow) -> GameRow:
    if mode.game.over:
        return row._replace(standing=row.standing or "finished", prompt="Go back to the result.", verb="go back")
    return _unfinished(row, _standing(mode.state, mode.game))


def _unfinished(row: GameRow, standing: str) -> GameRow:
    return row._replace(standing=standing, prompt="Go on with your match.", verb="go on")


def _standing(state: MatchState, match: Match) -> str:
    """With several people, the place is that of the one who is doing best."""
    hand = f"hand {min(match.rounds + 1, HANDS)} of {HANDS}"
    place = match.places()[state.best_person(match)]
    return f"{hand}, {ordinal(place)}" if match.rounds else hand


def _saved_standing(read_state: Callable[[], MatchState]) -> str:
    try:
        state = read_state()
        return _standing(state, state.start())
    except ValueError:  # it is damaged, which the player is told on opening it
        return "unfinished"


def _calendar(profile: Profile, streak: int) -> Calendar:
    """Only the days that can be shown are looked up, since the save may hold years of them."""
    now, results = date.fromisoformat(today()), read_results(profile)
    marks = {}
    for day in (now - timedelta(back) for back in range(7 * MOST_WEEKS)):
        if figures := results.get(day.isoformat()):
            marks[day] = WON if figures[0] == 1 else ordinal(figures[0])
    return Calendar("YOUR DAILY PLACES", now, marks, f"{plural(streak, 'day')} running" if streak else "no streak")
