"""A match as people play it: who sits at it, how it is saved, and what its result adds to."""

from __future__ import annotations

from abc import abstractmethod
from functools import partial
from typing import TYPE_CHECKING

from blackjack import codec
from blackjack.core.player import Player
from blackjack.game import Stake, bet_stake
from blackjack.mode import Events, Mode, Question
from blackjack.modes.match import rivalry
from blackjack.modes.match.engine import Match, standing_of
from blackjack.modes.match.lab import lab_game
from blackjack.modes.match.offers import match_reminder
from blackjack.modes.match.saved import SavedMatch
from blackjack.modes.match.sharing import DailyStory
from blackjack.modes.match.state import MatchState
from blackjack.money import dollars
from blackjack.saves.profile import Profile
from blackjack.saves.record import today
from blackjack.session import Session
from blackjack.words.phrases import ordinal, plural

if TYPE_CHECKING:
    from blackjack.lab.game import LabGame

SKIP = "skip"  # the kind of question, and its only answer, once every person is out: the bots play to the end


class MatchMode(Mode[Match]):
    """What casual matches and dailies share. They differ in how they are saved, and in what a result adds to.

    It begins from ``state``, and then goes on with the open hand of any ``saved`` match.
    """

    date = ""  # of a daily
    first_go: DailyStory | None = None  # in a second go at a daily, the result that counted

    def __init__(
        self, profile: Profile, state: MatchState, counts: bool, cards: str = "", saved: SavedMatch | None = None
    ) -> None:
        super().__init__(profile)
        self.counts = counts
        self._start(state, cards, saved)

    @property
    def players(self) -> list[Player]:
        return self._players

    @property
    def state(self) -> MatchState:
        """The match as it stood when the last hand ended."""
        match = self.game
        trail = [list(chips) for chips in match.trail[1:]]
        return MatchState(match.seed, match.rules, self._players, trail, self._rivals_drawn, {**match.bets})

    @property
    def stake(self) -> Stake:
        return bet_stake(self.game.rules)

    @property
    def leader(self) -> Player:
        return next(self.players[seat] for seat in self.game.ranking() if not self.players[seat].bot)

    @property
    def best_place(self) -> int:
        """The place of the person who is doing best."""
        return self.game.places()[self.players.index(self.leader)]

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
        return "You can go back to the table between hands, or on to another game." if self.game.view().legal else None

    def reminder(self) -> str:
        """Once the date has changed, the new daily comes first."""
        return "" if self.game.over or self._opened_on != today() else match_reminder(self.profile, self.date)

    def outcome(self) -> str:
        places = [
            f"{player.name} is {ordinal(place)} with {dollars(chips)}"
            for player, place, chips in zip(self.players, self.game.places(), self.game.trail[-1], strict=True)
            if not player.bot
        ]
        return f"After {plural(self.rounds, 'hand')}, {'; '.join(places)}."

    @abstractmethod
    def _count_result(self) -> None:
        """The match has just ended. This is called once."""

    def _start(self, state: MatchState, cards: str = "", saved: SavedMatch | None = None) -> None:
        start = partial(state.start, cards, tells_steps=True)
        if saved:
            if_void = "The open hand cannot be played again, so it is void. The match goes on."
            self.session = Session.resume(self.profile, start, saved.moves, "match", if_void)
        else:
            self.session = Session(self.profile, start(), "match", repeatable=bool(self.date))
        self._players, self._rivals_drawn = state.players, state.rivals_drawn
        self._players_before_hand = [codec.encode(player) for player in self.players]
        self.skipping = self._result_counted = False

    def _saved_match(self) -> SavedMatch:
        session = self.session
        players = {"players": self._players_before_hand, "rivals_drawn": self._rivals_drawn}
        begun = self.rounds > 0 or len(session.moves) >= len(self.players)  # the last bet deals the cards
        return SavedMatch(session.checkpoint | players, list(session.moves), self.date, begun, self._result_counted)

    def _arrive(self) -> None:
        self._opened_on = today()
        super()._arrive()

    def _must_be_saved(self, player: Player) -> bool:
        return self.counts and not self.skipping

    def _pay_round(self) -> None:
        for seat, view in self.game.final_views().items():
            self.players[seat].set_stake(self.stake, standing_of(view).bets[seat] or 0)
            self.players[seat].settle(view.net_cents)
        self._players_before_hand = [codec.encode(player) for player in self.players]
        for player in self._bots.newly_failed():
            self.profile.notify(f"{player.name} failed, and will bet the least and stand. Quit to see why.")

    def _between_rounds(self) -> None:
        if self.game.over and not self._result_counted:
            self._result_counted = True
            self._count_result()
            if self.counts:
                ranked = [(self.players[seat].bot, self.game.places()[seat]) for seat in self.game.ranking()]
                # A bot that has several seats scores with its best, which comes last here.
                rivals = {bot: place for bot, place in reversed(ranked) if bot in lab_game().built_in}
                rivalry.add_match(self.profile, self.best_place, rivals)
