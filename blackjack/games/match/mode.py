"""The casual match and the daily as people play them: how each is opened and saved, and what its result adds to."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta
from functools import cached_property, partial
from itertools import chain

from blackjack import codec
from blackjack.cards import random_seed
from blackjack.codec import JsonObject
from blackjack.errors import IllegalMove
from blackjack.game import Stake, bet_stake
from blackjack.games.match import lineups, saved
from blackjack.games.match.bots import lab_game
from blackjack.games.match.lineups import MatchState, SeatedMatch, new_state, seats_of, with_drawn_rivals
from blackjack.games.match.review import DailyStory
from blackjack.games.match.rules import CHIPS, HANDS, standing_of
from blackjack.games.match.saved import CASUAL, DAILIES, SavedCasual, SavedDailies, SavedMatch
from blackjack.lab.game import LabGame
from blackjack.mode import Events, Mode, Player, Question, Seat
from blackjack.money import dollars
from blackjack.rules import MOST_SEATS, Rules
from blackjack.saves.profile import Profile
from blackjack.saves.record import today
from blackjack.saves.store import damage_notice
from blackjack.session import Session, give_up, reopen
from blackjack.words import ordinal, plural

SKIP = "skip"  # the kind of question, and its only answer, once every person is out: the bots play to the end


class MatchMode(Mode[SeatedMatch]):
    """A match in play. A casual match and a daily differ in how they are saved, and in what a result adds to.

    It begins from ``state``. If it is ``resumed`` from the save, the moves of its open hand are played again.
    """

    date = ""  # of a daily
    first_try: DailyStory | None = None  # in a replay of today's daily, the result that counted

    def __init__(
        self, profile: Profile, state: MatchState, counts: bool, cards: str = "", resumed: SavedMatch | None = None
    ) -> None:
        super().__init__(profile)
        self.counts = counts
        self._start(state, cards, resumed)

    @property
    def players(self) -> list[Player]:
        return self.game.players

    @property
    def stake(self) -> Stake:
        return bet_stake(self.game.rules)

    @property
    def leader(self) -> Player:
        return self.players[self.game.best_person]

    def story(self) -> DailyStory | None:
        """The result to share, if this is a finished daily."""
        return None

    def lab_game(self) -> LabGame:
        return lab_game()

    def question(self) -> Question | None:
        people_are_out = all(self.players[seat].bot for seat in self.game.still_in)
        if people_are_out and not (self.game.over or self.skipping):
            return Question(SKIP, [self.leader])
        return super().question()

    def play(self, move: str) -> Events:
        """While the hands are being skipped, there is nothing to show."""
        if (question := self.question()) and question.kind == move == SKIP:
            self.skipping = True
            return []
        steps = super().play(move)
        return [] if self.skipping else steps

    def leaving_refusal(self) -> str | None:
        return "Finish this hand first." if self.game.view().legal else None

    def outcome(self) -> str:
        places = [
            f"{player.name} is {ordinal(place)} with {dollars(chips)}"
            for player, place, chips in zip(self.players, self.game.places(), self.game.trail[-1], strict=True)
            if not player.bot
        ]
        return f"After {plural(self.rounds, 'hand')}, {'; '.join(places)}."

    def _start(self, state: MatchState, cards: str = "", resumed: SavedMatch | None = None) -> None:
        self._setup, start = state, partial(SeatedMatch, state, cards)
        if resumed:
            if_void = "The open hand cannot be played again, so it is void. The match goes on."
            self.session = Session.resume(self.profile, start, resumed.moves, "match", if_void)
        else:
            self.session = Session(self.profile, start(), "match", repeatable=bool(self.date))
        self._players_before_hand = [codec.encode(player) for player in self.players]
        self.skipping = False

    def _saved_match(self) -> SavedMatch:
        session, setup = self.session, self._setup
        more = {"players": self._players_before_hand, "rivals_drawn": setup.rivals_drawn, "hands": setup.hands}
        begun = self.rounds > 0 or len(session.moves) >= len(self.players)  # the last bet deals the cards
        return SavedMatch(session.checkpoint | more, list(session.moves), self.date, begun, session.result_counted)

    def _must_be_saved(self, player: Player) -> bool:
        return self.counts and not self.skipping

    def _pay_round(self) -> None:
        for seat, view in self.game.final_views().items():
            self.players[seat].set_stake(self.stake, standing_of(view).bets[seat] or 0)
            self.players[seat].settle(view.net_cents)
        self._players_before_hand = [codec.encode(player) for player in self.players]
        for player in self._bots.newly_failed():
            self.profile.notify(f"{player.name} failed, and will bet the least and stand. Quit to see why.")

    def _count_result(self) -> None:
        if self.counts:
            ranked = [(self.players[seat].bot, self.game.places()[seat]) for seat in self.game.ranking()]
            # A bot that has several seats scores with its best, which comes last here.
            rivals = {bot: place for bot, place in reversed(ranked) if bot in lab_game().built_in}
            saved.add_scores(self.profile, self.game.best_place, rivals)


class CasualMatch(MatchMode):
    """A match with any people, any rivals and any table. The save keeps one at a time."""

    @cached_property
    def _saved(self) -> SavedCasual:
        return self.profile.read(CASUAL, SavedCasual)

    def restart(self) -> None:
        """Start another match at the same table. Drawn rivals are drawn again, but a winner stays."""
        with self.profile.saving():
            self._bots.close()
            match, seats = self.game, seats_of(self.players)
            seed = match.seed + 1 if self.profile.practice else random_seed()
            if self._setup.rivals_drawn:
                winners = [seat.bot for seat, place in zip(seats, match.places(), strict=True) if place == 1]
                seats = with_drawn_rivals(seats, seed, staying=winners)
            self._start(new_state(match.rules, seats, seed, self._setup.rivals_drawn, self._setup.hands or HANDS))

    def reminder(self) -> str:
        return "" if self.game.over else saved.MATCH_UNFINISHED

    def snapshot(self) -> Mapping[str, JsonObject]:
        if not self.counts:
            return {}
        game = None if self.session.result_counted else self._saved_match()
        return {CASUAL: codec.encode(replace(self._saved, game=game))}

    def exit_message(self, saved: bool) -> Sequence[str]:
        return ["Saved. To carry on, run: blackjack match"] if saved and self.counts and not self.game.over else []

    def _count_result(self) -> None:
        super()._count_result()
        self._saved.played += 1
        self._saved.places = (self._saved.places + [0] * MOST_SEATS)[:MOST_SEATS]
        self._saved.places[self.game.best_place - 1] += 1


def start_match(
    profile: Profile, rules: Rules, seats: Sequence[Seat], cards: str = "", draw: bool = False, hands: int = HANDS
) -> CasualMatch:
    """A new match. If the save still holds an unfinished one, that is left alone and this is not saved.

    With ``draw``, rivals drawn by the seed take the bots' seats, unless the match is not saved.
    """
    seed = random_seed() if profile.options.seed is None else profile.options.seed
    counts = profile.read(CASUAL, SavedCasual).unfinished is None
    if not counts:
        profile.notify("Your unfinished match waits. This one is not saved.")
    drawn = draw and counts and not profile.practice
    if drawn:
        seats = with_drawn_rivals(seats, seed)
    return CasualMatch(profile, new_state(rules, seats, seed, drawn, hands), counts, cards)


def resume_match(profile: Profile) -> CasualMatch | None:
    """The unfinished match, if there is one that can be played."""

    def open_match(game: SavedMatch) -> CasualMatch:
        return CasualMatch(profile, codec.decode(MatchState, game.state), counts=True, resumed=game)

    part = profile.read(CASUAL, SavedCasual)
    return reopen(profile, CASUAL, part, open_match, "The saved match is damaged, so this is a new one.")


def give_up_match(profile: Profile) -> bool:
    return give_up(profile, CASUAL, profile.read(CASUAL, SavedCasual))


# The daily

# A game takes up to 2.5 kB, and the save must stay under 1 MiB. Every day's place and chips are kept for good.
_MOST_UNFINISHED, _FINISHED_KEPT = 300, 3
NO_DAILY = "This game is not saved. For the daily, quit and run: blackjack daily"


class DailyMatch(MatchMode):
    """The match of one date, of which the first try counts. Without a ``state``, it begins at its first hand."""

    def __init__(
        self, profile: Profile, day: str, counts: bool, state: MatchState | None = None, game: SavedMatch | None = None
    ) -> None:
        self.date = day
        super().__init__(profile, state or lineups.daily_state(day), counts, resumed=game)
        others = [game for game in profile.read(DAILIES, SavedDailies).games if game.date != day and game.begun]
        finished = sorted((game for game in others if game.over), key=lambda game: game.date)[-_FINISHED_KEPT:]
        self._other_days = [codec.encode(game) for game in others if game in finished or not game.over]

    def snapshot(self) -> Mapping[str, JsonObject]:
        return {DAILIES: {"games": [*self._other_days, codec.encode(self._saved_match())]}} if self.counts else {}

    def reminder(self) -> str:
        """Once the date has changed, M leads to the new daily."""
        if self.game.over or (self.counts and self.date != today()):
            return ""
        return saved.daily_news(self.profile) or "Your replay is waiting: M goes on."

    def exit_message(self, saved: bool) -> Sequence[str]:
        if not saved or self.game.over or not (self.date == today() or self._saved_match().begun):
            return []
        return [f"Saved. To carry on, run: {command_for(self.date)}"]

    def story(self) -> DailyStory:
        streak = saved.streak_on(self.profile, self.date) if self.counts else 0
        return DailyStory(self.date, self.game.best_place, self.leader.bank_cents, streak, self.game, self.counts)

    def _count_result(self) -> None:
        super()._count_result()
        if self.counts:
            saved.add_result(self.profile, self.date, self.game.best_place, self.leader.bank_cents)
        self.profile.exit_notes.insert(0, self.story().lines)  # a replay's result comes before the one that counted


class _ReopenedDaily(DailyMatch):
    """A daily that has counted, opened again for its result. It changes nothing in the save."""

    def __init__(self, profile: Profile, day: str, state: MatchState) -> None:
        super().__init__(profile, day, counts=True, state=state)
        self.session.result_counted = True

    def snapshot(self) -> Mapping[str, JsonObject]:
        return {}

    def _arrive(self) -> None:
        super()._arrive()
        self.profile.exit_notes.append(self.story().lines)


def open_today(profile: Profile) -> DailyMatch:
    """Today's daily, or its result if it is finished. Raises IllegalMove."""
    mend_dailies(profile)
    tell_of_other_daily(profile, today())
    if not saved.has_played(profile, today()):
        return open_counting(profile, today())
    if state := _finished_state(profile, today()):
        return _ReopenedDaily(profile, today(), state)
    raise IllegalMove("The save does not hold today's match. L shows your record.")


def open_counting(profile: Profile, day: str) -> DailyMatch:
    """That day's first try, from where it was left. Raises IllegalMove if it cannot be saved or cannot count."""
    if profile.practice:
        raise IllegalMove(NO_DAILY)
    if not profile.save():
        raise IllegalMove(f"The daily counts, so it needs the save: {profile.save_error}.")
    dailies = profile.read(DAILIES, SavedDailies)
    game = next((game for game in dailies.games if game.date == day and not game.over), None)
    if game is None:
        if len(unfinished := list(dailies.unfinished().values())) >= _MOST_UNFINISHED:
            profile.notify(f"The save is full of unfinished dailies, so that of {unfinished[0].date} is given up.")
            dailies.games.remove(unfinished[0])
            profile.write(DAILIES, dailies)
        return DailyMatch(profile, day, counts=True)
    try:
        state = read_daily(game)
        SeatedMatch(state)  # to check it
    except ValueError:
        profile.report_damage(f"The saved daily of {day} is damaged.")
        if not game.begun:
            return DailyMatch(profile, day, counts=True)
        game.over = True
        profile.write_and_save(DAILIES, dailies)
        raise IllegalMove("That daily is damaged and its cards have been seen, so it cannot count.") from None
    if state.trail != game.state["trail"]:
        profile.report_damage(damage_notice(["trail"]))
    return DailyMatch(profile, day, counts=True, state=state, game=game)


def tell_of_other_daily(profile: Profile, day: str) -> None:
    """If another day's daily is unfinished, say how to go on with it, since that may mend a streak."""
    if other_day := max(profile.read(DAILIES, SavedDailies).unfinished().keys() - {day}, default=""):
        profile.notify(f"Another daily is unfinished. For it, run: {command_for(other_day)}")


def command_for(day: str) -> str:
    return "blackjack daily" + ("" if day == today() else f" --date {day}")


def latest_story(profile: Profile, up_to: str) -> DailyStory | None:
    """The last daily that counted, on this date or before it."""
    if not (results := saved.results_up_to(profile, up_to)):
        return None
    day, (place, chips_cents) = max(results.items())
    state = _finished_state(profile, day)
    return DailyStory(day, place, chips_cents, saved.streak_on(profile, day), SeatedMatch(state) if state else None)


# Reading a saved daily, which may be damaged


def read_daily(game: SavedMatch) -> MatchState:
    """A saved daily's state. Only the chips cannot be had from its date, so this raises ValueError if they are lost."""
    state = lineups.daily_state(game.date)
    with suppress(ValueError):
        with_players = codec.decode(MatchState, codec.encode(state) | {"players": game.state.get("players")})
        if seats_of(with_players.players) == seats_of(state.players):
            state = with_players
    if game.begun and game.state.get("hands") is None:
        state.hands = None
    state.bets = codec.as_object(game.state.get("bets"))
    trail = game.state.get("trail")
    hands_seen = max(sum(map(str.isdigit, state.bets)), min(len(player.recent) for player in state.players))
    if not isinstance(trail, list) or len(trail) < hands_seen:
        raise ValueError("the chips are missing")
    chips = [100 * CHIPS] * len(state.players)
    for row in trail:  # a hand whose chips cannot be read is void
        if isinstance(row, list) and [type(cents) is int and cents >= 0 for cents in row] == [True] * len(chips):
            chips = row
        state.trail.append(chips)
    return state


def _finished_state(profile: Profile, day: str) -> MatchState | None:
    """That day's finished game, if the save still holds it whole."""
    for game in profile.read(DAILIES, SavedDailies).games:
        if game.over and game.date == day:
            with suppress(ValueError):
                state = read_daily(game)
                return state if SeatedMatch(state).over else None
    return None


def mend_dailies(profile: Profile) -> None:
    """If a daily's seed or date is damaged in the save, the other gives it back. One that has a result is over."""
    games, results = profile.read(DAILIES, SavedDailies).games, saved.read_results(profile)
    mended = [replace(game, date=day, over=game.over or day in results) for game in games if (day := _true_date(game))]
    if len(mended) < len(games):
        profile.report_damage("A saved daily is too damaged to go on with, so it is dropped.")
    profile.write(DAILIES, SavedDailies(mended))


def _true_date(game: SavedMatch) -> str:
    """The date of a saved daily. It is empty if neither its seed nor its written date can be believed."""
    written = game.date if saved.is_a_date(game.date) else ""
    now = date.fromisoformat(today())
    last_year = ((now - timedelta(days)).isoformat() for days in range(-1, 366))
    for day in chain([written], last_year):
        if day and lineups.daily_seed(day) == game.state.get("seed"):
            return day
    return written
