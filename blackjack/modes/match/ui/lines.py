"""A match's questions and captions. The blackjack table tells the hands, and this adds the bets and the standings."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from blackjack import cast, keys
from blackjack.core.player import Player
from blackjack.draw.themes import prints_emoji
from blackjack.game import BET
from blackjack.keys import Entry, Key
from blackjack.mode import END, TRY_AGAIN, Question
from blackjack.modes.match import bet_text, closing_hands, match_text, rival_remarks, rivalry, shark
from blackjack.modes.match.bet_review import deciding_bets
from blackjack.modes.match.engine import standing_of
from blackjack.modes.match.mode import SKIP, MatchMode
from blackjack.money import dollars, in_one_style
from blackjack.ui.front_end import FrontEnd, Prompt, paragraph
from blackjack.ui.line.prompt import say
from blackjack.ui.table import TableNarrator
from blackjack.view import Step, StepKind
from blackjack.words import table as table_text
from blackjack.words.phrases import YOU, all_of, does, ordinal, plural
from blackjack.words.rules import rules_line


class MatchNarrator(TableNarrator[MatchMode]):
    """A match in words. It is not played for the best average, so the coach does not mark its moves."""

    def __init__(self, front: FrontEnd, mode: MatchMode) -> None:
        super().__init__(front, mode)
        self._title = f"{match_text.title(mode.date)} {mode.date}".strip()
        self._over_already = mode.game.over  # it has been opened again for its result

    def heading(self) -> Sequence[str]:
        match = self.mode.game
        if match.over:
            return []
        heading = [f"{self._title}. {rules_line(match.rules)}", *match_text.todays_rule(self.mode.date)]
        if match.rounds:
            return [*heading, f"This match was left after {plural(match.rounds, 'hand')}."]
        return [*heading, *match_text.how_it_is_won(match.rules), *self._rivals()]

    def recap(self) -> Iterable[str]:
        return [f"{self._title}."] if self.mode.game.over else super().recap()

    def prompt(self, question: Question) -> Prompt:
        if question.kind == BET:
            story = partial(self._before_bet, question.person)
            return super().prompt(question)._replace(story=story, advice=self._sharks_bet)
        if question.kind == TRY_AGAIN:
            again = keys.GO.labelled("[Space] try again").making(TRY_AGAIN)
            waiting = "This match waits until it can be saved."
            return Prompt(waiting, [again], choices="Press Enter to try again", read=lambda answer: [TRY_AGAIN])
        if question.kind == SKIP:
            skip = keys.GO.labelled("[Space] skip to the result").making(SKIP)
            news = f"{self.all_out()} The others play on, to this result."
            return Prompt(keys=[skip], for_bots=SKIP, story=lambda: ["", news])
        return Prompt(story=self._result) if question.kind == END else super().prompt(question)

    def tell(self, move: str, events: Sequence[Step]) -> Iterator[str]:
        """Every hand has a fresh shuffle, so that goes without saying."""
        return super().tell(move, [step for step in events if step.kind is not StepKind.SHUFFLE])

    def instructions(self, plain: bool) -> Sequence[Entry]:
        return [*match_text.instructions(self.mode.game.rules, self.mode.date), *super().instructions(plain)]

    def commands(self) -> Sequence[Key]:
        return [keys.COUNT.doing(self._say_count), *super().commands()]

    def all_out(self) -> str:
        """``You are out``, or for bots that are watched, ``Ann and Bob are out``."""
        names = [person.name for person in self.mode.people] if self.front.watching else [YOU]
        return f"{does(names[0], 'are')} out." if len(names) == 1 else f"{all_of(names)} are out."

    def _before_bet(self, person: Player) -> Iterator[str]:
        view, names = self.view, self.mode.names
        standing = standing_of(view)
        hand = match_text.hand_number(standing).capitalize().rstrip("!")
        yield from ["", f"{hand}. The button is with {names[standing.button]}."]
        lead = match_text.gap(standing.banks_cents, view.seat)
        standings = self._standings([dollars(cents) for cents in standing.banks_cents])
        yield from paragraph(f"Chips: {'; '.join(standings)}. {person.name}: {lead}.")
        if bets := [f"{name} ${bet:,}" for name, bet in zip(names, standing.bets, strict=True) if bet]:
            yield from paragraph(f"Bets so far: {', '.join(bets)}.")
        usual = person.next_stake(self.mode.stake)
        sentences = closing_hands.notes(view.rules, standing, view.seat, names, usual).sentences
        if sentences and not self.front.watching:
            yield from paragraph(f"{sentences[0]} Suppose that you bet ${usual:,}. {' '.join(sentences[1:])}")

    def _sharks_bet(self, person: Player) -> str:
        return shark.advise(self.view, self.mode.names)[1]

    def _rivals(self) -> Iterator[str]:
        """A line on how each rival bets, with any score against the player."""
        for player in self.mode.players:
            if player.bot in cast.BOTS:
                score = rivalry.in_words(rivalry.score_of(self.mode.profile, player.bot))
                yield f"{player.name} {cast.load(cast.BOTS[player.bot]).manner}{score and f' ({score})'}."

    def _result(self) -> Iterator[str]:
        state, match, names = self.mode.state, self.mode.game, self.mode.names
        yield from ["", "Final standings:", *self._standings(in_one_style(match.trail[-1]))]
        yield from [*match_text.tie_breaks(match, names), match_text.winners(match, names)]
        for seat, words in rival_remarks.last_words(state, match).items():
            yield f'{names[seat]}: "{words}"'
        if bets := deciding_bets(state, match):
            yield from ["", "The bets that decided it:"]
            for bet in bets:
                yield from paragraph(bet_text.in_a_line(bet, match, names))
            yield bet_text.ESTIMATE
        if (story := self.mode.story()) and self._over_already:  # otherwise it is printed at exit
            yield from ["", *story.lines(not prints_emoji())]

    def _standings(self, chips: Sequence[str]) -> list[str]:
        match, names = self.mode.game, self.mode.names
        places = match.places()
        return [f"{ordinal(places[seat])} {names[seat]} {chips[seat]}" for seat in match.ranking()]

    def _say_count(self) -> None:
        say(f"Count at the {'daily' if self.mode.date else 'match'} table: {table_text.count(self.view)}.")
