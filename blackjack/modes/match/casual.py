"""A casual match: any people, any rivals and any table. The save keeps one at a time."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

from blackjack import codec
from blackjack.cards import random_seed
from blackjack.codec import JsonObject
from blackjack.core.player import Seat
from blackjack.modes.match.engine import LIMITS
from blackjack.modes.match.lineup import with_drawn_rivals
from blackjack.modes.match.mode import MatchMode
from blackjack.modes.match.saved import CASUAL, SavedCasual, SavedMatch
from blackjack.modes.match.state import MatchState, new_state
from blackjack.rules import MOST_SEATS, Rules, changed
from blackjack.saves.profile import Profile
from blackjack.saves.record import today
from blackjack.saves.settings import Settings
from blackjack.session import give_up, reopen


class CasualMatch(MatchMode):
    """A match that is not a daily."""

    def __init__(
        self, profile: Profile, state: MatchState, counts: bool, cards: str = "", saved: SavedMatch | None = None
    ) -> None:
        self._saved = profile.read(CASUAL, SavedCasual)
        super().__init__(profile, state, counts, cards, saved)

    def restart(self) -> None:
        """Start another match at the same table. Drawn rivals are drawn again, but a winner stays."""
        with self.profile.saving():
            self._bots.close()
            state = self.state
            seed, seats = state.seed + 1 if self.profile.practice else random_seed(), state.seats
            if state.rivals_drawn:
                winners = [seat.bot for seat, place in zip(seats, self.game.places(), strict=True) if place == 1]
                seats = with_drawn_rivals(seats, seed, staying=winners)
            self._start(new_state(state.rules, seats, seed, state.rivals_drawn))

    def snapshot(self) -> Mapping[str, JsonObject]:
        if not self.counts:
            return {}
        game = None if self._result_counted else self._saved_match()
        return {CASUAL: codec.encode(replace(self._saved, game=game))}

    def exit_message(self, saved: bool) -> Sequence[str]:
        return ["Saved. To carry on, run: blackjack match"] if saved and self.counts and not self.game.over else []

    def _arrive(self) -> None:
        self._saved.last_played = today()
        super()._arrive()

    def _count_result(self) -> None:
        places = (self._saved.places + [0] * MOST_SEATS)[:MOST_SEATS]
        places[self.best_place - 1] += 1
        self._saved = replace(self._saved, played=self._saved.played + 1, places=places)


def usual_rules(settings: Settings) -> Rules:
    """The rules of the player's own table, with a match's limits."""
    return changed(settings.table, LIMITS)


def start_match(
    profile: Profile, rules: Rules, seats: Sequence[Seat], cards: str = "", draw: bool = False
) -> CasualMatch:
    """A new match. If the save still holds an unfinished one, that is left alone and this is practice.

    With ``draw``, rivals drawn by the seed take the bots' seats, unless the match is practice.
    """
    seed = random_seed() if profile.options.seed is None else profile.options.seed
    counts = profile.read(CASUAL, SavedCasual).unfinished is None
    if not counts:
        profile.notify("Your unfinished match waits. This one is practice.")
    drawn = draw and counts and not profile.practice
    if drawn:
        seats = with_drawn_rivals(seats, seed)
    return CasualMatch(profile, new_state(rules, seats, seed, drawn), counts, cards)


def resume_match(profile: Profile) -> CasualMatch | None:
    """The unfinished match, if there is one that can be played."""

    def open_match(game: SavedMatch) -> CasualMatch:
        return CasualMatch(profile, codec.decode(MatchState, game.state), counts=True, saved=game)

    part = profile.read(CASUAL, SavedCasual)
    return reopen(profile, CASUAL, part, open_match, "The saved match is damaged, so this is a new one.")


def give_up_match(profile: Profile) -> bool:
    return give_up(profile, CASUAL, profile.read(CASUAL, SavedCasual))
