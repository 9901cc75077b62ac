"""A casual match: any people, any rivals and any table. The save keeps one at a time."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from blackjack import codec
from blackjack.cards import random_seed
from blackjack.codec import JsonObject
from blackjack.core.game import Steps
from blackjack.core.mode import YES, Answer
from blackjack.core.player import Seat
from blackjack.modes.match.engine import LIMITS
from blackjack.modes.match.lineup import seats_for, with_drawn_rivals
from blackjack.modes.match.mode import MatchMode
from blackjack.modes.match.saved import CASUAL, SavedCasual
from blackjack.modes.match.state import MatchState, new_state
from blackjack.rules import MOST_SEATS, Rules
from blackjack.saves.profile import Profile
from blackjack.saves.record import today
from blackjack.saves.settings import Settings
from blackjack.words.rules import RULEBOOK


class CasualMatch(MatchMode):
    def __init__(self, profile: Profile, state: MatchState, counts: bool, cards: str = "") -> None:
        super().__init__(profile, state, counts, cards)
        self._saved = profile.read(CASUAL, SavedCasual)

    def answer(self, answer: Answer) -> Steps:
        """At the end, YES starts another match at the same table. Drawn rivals are drawn again, but a winner stays."""
        if not (self.match.over and answer == YES):
            return super().answer(answer)
        with self.profile.saving():
            self.close()
            seed = self.state.seed + 1 if self.profile.practice else random_seed()
            seats = self.state.seats
            if self.state.rivals_drawn:
                winners = [seat.bot for seat, place in zip(seats, self.match.places(), strict=True) if place == 1]
                seats = with_drawn_rivals(seats, seed, staying=winners)
            self._start(new_state(self.state.rules, seats, seed, self.state.rivals_drawn))
        return []

    def snapshot(self) -> Mapping[str, JsonObject]:
        if not self.counts:
            return {}
        game = None if self._result_counted else self._saved_match()
        return {CASUAL: codec.encode(replace(self._saved, game=game))}

    def enter(self) -> None:
        self._saved.last_played = today()
        super().enter()

    def exit_message(self, saved: bool) -> Sequence[str]:
        return ["Saved. To carry on, run: blackjack match"] if saved and self.counts and not self.match.over else []

    def _count_result(self) -> None:
        places = (self._saved.places + [0] * MOST_SEATS)[:MOST_SEATS]
        places[self.best_place[0] - 1] += 1
        self._saved = replace(self._saved, played=self._saved.played + 1, places=places)


def usual_rules(settings: Settings) -> Rules:
    """The rules of the player's own table, with a match's limits."""
    return RULEBOOK.changed(RULEBOOK.chosen(settings.rules), LIMITS)


def start(profile: Profile, rules: Rules, seats: Sequence[Seat], cards: str = "", draw: bool = False) -> CasualMatch:
    """A new match. If the save still holds an unfinished one, that is left alone and this is practice.

    With ``draw``, rivals drawn by the seed take the bots' seats, unless the match is practice.
    """
    seed = random_seed() if profile.options.seed is None else profile.options.seed
    counts = profile.read(CASUAL, SavedCasual).unfinished is None
    drawn = draw and counts and not profile.practice
    if drawn:
        seats = with_drawn_rivals(seats, seed)
    return CasualMatch(profile, new_state(rules, seats, seed, drawn), counts, cards)


def resume(profile: Profile) -> CasualMatch | None:
    """The unfinished match, if there is one. A game that cannot save must not show its cards, and leaves it alone."""
    saved = profile.read(CASUAL, SavedCasual)
    game = saved.unfinished
    if game is None:
        return None
    if not profile.save():
        profile.notify("Your unfinished match waits. This one is practice.")
        return None
    try:
        match = CasualMatch(profile, codec.decode(MatchState, game.state), counts=True)
    except ValueError:
        profile.report_damage("The saved match is damaged, so this is a new one.")
        profile.write(CASUAL, replace(saved, game=None))
        return None
    match.replay(game.moves)
    return match


def give_up(profile: Profile) -> bool:
    """Drop the unfinished match, which counts as played. False, with nothing changed, if that cannot be saved."""
    saved = profile.read(CASUAL, SavedCasual)
    return not saved.unfinished or profile.write_and_save(CASUAL, replace(saved, game=None, played=saved.played + 1))


def open_usual(profile: Profile) -> CasualMatch:
    """What M leads to: the unfinished match, or else a new one for the people at the table."""
    settings = profile.settings
    return resume(profile) or start(profile, usual_rules(settings), seats_for(settings.people), draw=True)
