"""A casual match: any people, any rivals and any table. The save keeps one at a time."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from blackjack.cards import random_seed
from blackjack.core import codec
from blackjack.core.codec import JsonObject
from blackjack.core.game import MOST_SEATS, Steps
from blackjack.core.mode import YES, Answer
from blackjack.core.player import Seat, name_seats
from blackjack.games.blackjack.engine.rules import Rules
from blackjack.games.blackjack.rulebook import RULEBOOK
from blackjack.modes.match.cast import CHARACTERS
from blackjack.modes.match.engine import LIMITS
from blackjack.modes.match.mode import MatchMode
from blackjack.modes.match.saved import CASUAL, SavedCasual, today
from blackjack.modes.match.state import MatchState, new_state
from blackjack.saves.profile import Profile
from blackjack.saves.settings import Settings

_PRACTICE_RIVALS = ("cautious", "wild", "shark")


class CasualMatch(MatchMode):
    def __init__(self, profile: Profile, state: MatchState, counts: bool, cards: str = "") -> None:
        super().__init__(profile, state, counts, cards)
        self._saved = profile.read(CASUAL, SavedCasual)

    def answer(self, answer: Answer) -> Steps:
        """At the end, YES starts another match with the same seats and rules."""
        if not (self.match.over and answer == YES):
            return super().answer(answer)
        with self.profile.saving():
            self.close()
            seed = self.state.seed + 1 if self.profile.practice else random_seed()
            self._start(new_state(self.state.rules, self.state.seats, seed))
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


def seats_for(people: tuple[str, ...], bots: tuple[str, ...] | None = None) -> list[Seat]:
    """By default the rivals fill the free seats. If there is room for only one, it is the shark. Raises ValueError."""
    if bots is None:
        too_many = max(len(people) + len(_PRACTICE_RIVALS) - MOST_SEATS, 0)
        bots = _PRACTICE_RIVALS[too_many:]
    checked = Settings(people=people, bots=bots)
    return name_seats(checked.people, checked.bots, CHARACTERS)


def start(profile: Profile, rules: Rules, seats: Sequence[Seat], cards: str = "") -> CasualMatch:
    """A new match. If the save still holds an unfinished one, that is left alone and this is practice."""
    seed = random_seed() if profile.options.seed is None else profile.options.seed
    counts = profile.read(CASUAL, SavedCasual).unfinished is None
    return CasualMatch(profile, new_state(rules, seats, seed), counts, cards)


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


def give_up(profile: Profile) -> None:
    """Drop the unfinished match, which counts as played."""
    saved = profile.read(CASUAL, SavedCasual)
    if saved.unfinished and profile.save():
        profile.write(CASUAL, replace(saved, game=None, played=saved.played + 1))


def open_usual(profile: Profile) -> CasualMatch:
    """What M leads to: the unfinished match, or else a new one for the people at the table."""
    return resume(profile) or start(profile, usual_rules(profile.settings), seats_for(profile.settings.people))
