"""A match in line mode. Blackjack's own lines tell the hands; this adds the bets in turn and the standings."""

from collections.abc import Sequence

from blackjack import cast
from blackjack.core.game import Steps
from blackjack.core.mode import Bet, Choice, Ending, Question
from blackjack.core.player import Player
from blackjack.draw.themes import prints_emoji
from blackjack.games.blackjack.ui.lines import ANSWERS, BlackjackLines
from blackjack.keys import COUNT, Entry, Key
from blackjack.modes.match import bet_text, closing_hands, match_text, rival_remarks, rivalry, shark
from blackjack.modes.match.bet_review import deciding_bets
from blackjack.modes.match.mode import SKIP, TRY_AGAIN, WAITING, MatchMode
from blackjack.money import dollars, in_one_style
from blackjack.ui.line.lobby import LineLobby, Lines
from blackjack.ui.line.prompt import say, say_wrapped
from blackjack.view import Step, StepKind
from blackjack.words import table
from blackjack.words.phrases import YOU
from blackjack.words.rules import rules_line


class MatchLines(Lines):
    def __init__(self, lobby: LineLobby, mode: MatchMode) -> None:
        self._lobby, self._mode = lobby, mode
        self._over_already = mode.match.over  # it has been opened again for its result
        # A match is not played for the best average, so the coach does not mark its moves.
        self._table = BlackjackLines(lobby, mode, marks_moves=False)

    def greet(self) -> None:
        mode, rules = self._mode, self._mode.state.rules
        title = f"{match_text.title(mode.date)} {mode.date}".strip()
        if mode.match.over:
            say(f"{title}.")
            return
        about = [mode.status()] if mode.match.played else [*match_text.how_it_is_won(rules), *self._rivals()]
        self._lobby.introduce([f"{title}. {rules_line(rules)}", *match_text.todays_rule(mode.date), *about])
        self._table.greet()

    def tell(self, steps: Steps) -> None:
        """Every hand has a fresh shuffle, so that goes without saying."""
        self._table.tell([step for step in steps if isinstance(step, Step) and step.kind is not StepKind.SHUFFLE])

    def ask(self, question: Question) -> None:
        if isinstance(question, Bet):
            self._ask_bet(question.people[0])
        elif isinstance(question, Choice) and TRY_AGAIN in question.options:
            self._lobby.ask(f"{WAITING} Press Enter to try again:")
        elif isinstance(question, Choice):
            out = match_text.all_out(self._mode.peoples_names if self._lobby.watching else [YOU])
            say("", f"{out} The others play on, to this result.")
            self._lobby.answer(SKIP)
        elif isinstance(question, Ending):
            self._say_result()
            self._lobby.leave_mode()
        else:
            self._table.ask(question)

    def instructions(self) -> Sequence[Entry]:
        return [*match_text.instructions(self._mode.state.rules, self._mode.date), *self._table.instructions()]

    def commands(self) -> Sequence[Key]:
        return [COUNT.doing(self._say_count), *self._table.commands()]

    def _ask_bet(self, person: Player) -> None:
        view, names = self._mode.view(), self._mode.names
        standing = match_text.standing_of(view)
        hand = match_text.hand_number(standing).capitalize().rstrip("!")
        say("", f"{hand}. The button is with {names[standing.button]}.")
        gap = match_text.gap(standing.banks_cents, view.seat)
        standings = self._standings([dollars(cents) for cents in standing.banks_cents])
        say_wrapped(f"Chips: {'; '.join(standings)}. {person.name}: {gap}.")
        if bets := [f"{name} ${bet:,}" for name, bet in zip(names, standing.bets, strict=True) if bet]:
            say_wrapped(f"Bets so far: {', '.join(bets)}.")
        usual = person.next_stake(self._mode.stake)
        notes = closing_hands.notes(view.rules, standing, view.seat, names, usual).sentences
        if notes and not self._lobby.watching:
            say_wrapped(f"{notes[0]} Suppose that you bet ${usual:,}. {' '.join(notes[1:])}")
        if bet := self._lobby.ask_stake(person, self._mode.stake, ANSWERS, lambda: shark.advise(view, names)[1]):
            self._lobby.answer({person: bet})

    def _rivals(self) -> list[str]:
        """A line on how each rival bets, with any score against the player."""
        lines = []
        for player in self._mode.players:
            if player.bot in cast.BOTS:
                score = rivalry.in_words(rivalry.score_of(self._mode.profile, player.bot))
                manner = cast.load(cast.BOTS[player.bot]).manner
                lines.append(f"{player.name} {manner}{score and f' ({score})'}.")
        return lines

    def _say_result(self) -> None:
        state, match, names = self._mode.state, self._mode.match, self._mode.names
        say("", "Final standings:", *self._standings(in_one_style(match.trail[-1])))
        say(*match_text.tie_breaks(match, names), match_text.winners(match, names))
        for seat, words in rival_remarks.last_words(state, match).items():
            say(f'{names[seat]}: "{words}"')
        if bets := deciding_bets(state, match):
            say("", "The bets that decided it:")
            for bet in bets:
                say_wrapped(bet_text.in_a_line(bet, match, names))
            say(bet_text.ESTIMATE)
        if (story := self._mode.story()) and self._over_already:  # otherwise it is printed at exit
            say("", *story.lines(not prints_emoji()))

    def _standings(self, chips: Sequence[str]) -> list[str]:
        match, names = self._mode.match, self._mode.names
        places = match.places()
        return [f"{match_text.ordinal(places[seat])} {names[seat]} {chips[seat]}" for seat in match.ranking()]

    def _say_count(self) -> None:
        say(f"Count at the {'daily' if self._mode.date else 'match'} table: {table.count(self._mode.view())}.")
