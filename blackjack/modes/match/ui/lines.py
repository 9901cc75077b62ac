"""A match in line mode."""

from __future__ import annotations

from collections.abc import Sequence

from blackjack.errors import Quit
from blackjack.games.blackjack.engine.view import Kind, Step
from blackjack.games.blackjack.ui import table_text as table_words
from blackjack.games.blackjack.ui.instructions import how_to_play
from blackjack.games.blackjack.ui.lines import ANSWERS, TableLines
from blackjack.modes.match.bots import shark
from blackjack.modes.match.play import MatchPlay
from blackjack.modes.match.ui import match_text
from blackjack.money import dollars
from blackjack.ui.keys import Entry
from blackjack.ui.line.lobby import Lobby
from blackjack.ui.line.prompt import say, say_wrapped


class MatchLines(TableLines):
    def __init__(self, lobby: Lobby) -> None:
        super().__init__(lobby)
        assert isinstance(self.sitting.play, MatchPlay)
        self.play = self.sitting.play
        self._skipping = False  # the people are all out

    def instructions(self) -> Sequence[Entry]:
        return [*match_text.instructions(self.play), *how_to_play(self.play.view().rules, "", plain=True)]

    def greet(self) -> None:
        heading = " ".join(filter(None, [match_text.title(self.play), self.play.state.date]))
        self.lobby.begin(f"{heading}. {table_words.rules_line(self.play.rules)}", *match_text.how_it_is_won(self.play))
        if self.play.view().legal:
            self.welcome_back()

    def begin_round(self) -> None:
        if self.play.match.over:
            self._finish()
        if not (self.play.people_in or self._skipping):
            say("", "You are out. The others play on, to this result.")
            self._skipping = True
        self.sitting.deal([])

    def decide(self) -> None:
        view, player = self.play.view(), self.sitting.in_turn
        if view.legal:
            super().decide()
            return
        assert view.match is not None and player is not None
        names, standing = self.sitting.names, view.match
        say(
            "",
            f"{match_text.hands_left(standing).capitalize().rstrip('!')}. The button is with {names[standing.button]}.",
        )
        say_wrapped(f"Chips: {self._standings()}. {player.name}: {match_text.gap(standing.banks_cents, view.seat)}.")
        if bets := [f"{name} ${bet:,}" for name, bet in zip(names, standing.bets, strict=True) if bet]:
            say_wrapped(f"Bets so far: {', '.join(bets)}.")
        if self.lobby.stake(player, ANSWERS, self._bet_tip, gap=False):
            self.tell(self.sitting.act(f"bet {player.next_stake(self.sitting.stake)}"))

    def tell(self, steps: Sequence[Step]) -> None:
        if not self._skipping:
            super().tell([step for step in steps if step.kind is not Kind.SHUFFLE])

    def mark(self, move: object) -> None:
        """A match is not played for the best average, so its moves stay out of the record."""

    def _bet_tip(self) -> str:
        return shark.advise(self.play.view(), self.sitting.names)[1]

    def _standings(self) -> str:
        ranked = sorted(zip(self.play.match.places(), self.play.players, strict=True), key=lambda pair: pair[0])
        return "; ".join(
            f"{match_text.ordinal(place)} {player.name} {dollars(player.bank_cents)}" for place, player in ranked
        )

    def _finish(self) -> None:
        say("", "Final standings:", *self._standings().split("; "), match_text.winners(self.play))
        if self.lobby.began_at_a_bank:
            self.lobby.use_door()
        raise Quit
