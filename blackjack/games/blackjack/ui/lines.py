"""Blackjack in line mode."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from blackjack import cast
from blackjack.core.game import Steps
from blackjack.core.mode import Bet, Question, TableMode, people_of
from blackjack.core.player import Player
from blackjack.games.blackjack.play import as_view
from blackjack.games.blackjack.ui import dealer_remarks, tips
from blackjack.games.blackjack.ui.ask_coach import tip_for
from blackjack.games.blackjack.ui.count_check import QUESTION, CountCheck
from blackjack.games.blackjack.ui.count_entry import read_count
from blackjack.games.blackjack.ui.instructions import MOVES, how_to_play
from blackjack.keys import Entry, Key
from blackjack.money import dollars, signed
from blackjack.rules import Action, Hand
from blackjack.ui.line.lobby import GameLines, LineLobby
from blackjack.ui.line.prompt import say
from blackjack.ui.voice import Voice
from blackjack.view import Phase, Step, StepKind, View, hands_of, why_not
from blackjack.words import table
from blackjack.words.phrases import does, either, listed
from blackjack.words.rules import rules_line

ANSWERS = {answer: move for move, key in MOVES.items() for answer in (*key.presses, *key.words)}


class BlackjackLines(GameLines):
    """Tells the rounds and asks for the moves, in any mode. With ``marks_moves`` the coach marks each one,
    and asks for the count if the player wants that.
    """

    def __init__(self, lobby: LineLobby, mode: TableMode, marks_moves: bool = True) -> None:
        self._lobby, self._mode, self._marks_moves = lobby, mode, marks_moves
        self._voice = Voice(lobby.profile.memory, mode, cast.load("dealer_at_blackjack").lines)
        self._count_check = CountCheck(lobby.profile) if marks_moves else None

    @property
    def _view(self) -> View:
        return as_view(self._mode.view())

    def heading(self) -> str:
        return f"BLACKJACK. {rules_line(self._view.rules)}"

    def greet(self) -> None:
        if self._view.legal:
            say("", "Welcome back.")
            describe_cards(self._view, self._mode.names)

    def ask(self, question: Question) -> None:
        check = self._count_check
        if check and (news := check.news(self._view)):
            say(news)
        if not isinstance(question, Bet):
            self._ask_move()
        elif check and check.is_due(self._view):
            self._ask_count(check)
        else:
            self._ask_bets(question.people)

    def tell(self, steps: Steps) -> None:
        names = self._mode.names
        for step in steps:
            assert isinstance(step, Step)
            if step.kind is StepKind.HOLE:
                describe_cards(step.view, names)
            elif step.kind is StepKind.END:
                _results(step.view, names)
                self._remark(step.view)
            elif text := table.event(step, names):
                say(text)

    def instructions(self) -> Sequence[Entry]:
        return how_to_play(self._view.rules, self._mode.aim(), plain=True)

    def commands(self) -> Sequence[Key]:
        return [Key((), words=("chart",), help=("chart", "Basic strategy for this table."), action=self._chart)]

    def _ask_bets(self, people: Sequence[Player]) -> None:
        bets = {}
        for person in people:
            say("")
            bet = self._lobby.ask_stake(person, self._mode.stake, ANSWERS, partial(tips.goal_tip, self._mode, person))
            if bet is None:
                return
            bets[person] = bet
        self._lobby.answer(bets)

    def _ask_count(self, check: CountCheck) -> None:
        text = self._lobby.ask(f"{QUESTION} Enter skips:")
        try:
            if text is not None:
                say(check.answer(self._view, read_count(text))[1] if text else check.skip(self._view))
        except ValueError as error:
            say(str(error))

    def _ask_move(self) -> None:
        lobby, view = self._lobby, self._view
        tip = tip_for(lobby.coach, view, lobby.profile.settings)
        text = lobby.ask(prompt(view, self._mode.names), tip)
        if text is not None and (move := read_move(view, text)):
            if self._marks_moves:
                lobby.coach.chose(tip, move)
            lobby.answer(move)

    def _remark(self, view: View) -> None:
        """The dealer's word to the first person in the round."""
        names = self._mode.names
        for person in people_of(self._mode):
            if person.name in names and hands_of(view, seat := names.index(person.name)):
                occasions = dealer_remarks.at_result(view, seat)
                if quip := self._voice.nudge(person) or self._voice.at_result(person, *occasions).quip:
                    say(f'"{quip}"')
                return

    def _chart(self) -> None:
        from blackjack.games.blackjack.ui.chart_page import chart_lines, whole_chart

        rules = self._view.rules
        say(*("".join(text for text, _ in line).rstrip() for line in chart_lines(rules, whole_chart(rules), 40)))


def prompt(view: View, names: Sequence[str]) -> str:
    return f"{table.question(view, names)} {' '.join(MOVES[move].labels[0] for move in view.legal)}:"


def read_move(view: View, text: str) -> Action | None:
    """The move that an answer names. If it is not a legal one, say why."""
    if text not in ANSWERS:
        names = ["yes", "no"] if view.phase is Phase.INSURANCE else [str(action) for action in view.legal]
        say(f"That is not a move. Answer {either(names)}.")
    elif reason := why_not(view, ANSWERS[text]):
        say(reason)
    else:
        return ANSWERS[text]
    return None


def describe_cards(view: View, names: Sequence[str]) -> None:
    say(f"Dealer shows {listed(view.dealer)}.")
    for hand in view.hands:
        cards = f"{listed(hand.cards)}: {table.holding(view, hand)}"
        say(f"{does(names[hand.seat], 'have')} {cards}, for {dollars(hand.bet_cents)}.")


def _results(view: View, names: Sequence[str]) -> None:
    for seat in sorted({hand.seat for hand in view.hands}):
        list_split_hands(hands_of(view, seat))
        say(table.verdict(view, seat, names[seat]))


def list_split_hands(hands: Sequence[Hand]) -> None:
    """Say how each of one seat's hands ended, if it has several."""
    if len(hands) > 1:
        for number, hand in enumerate(hands, 1):
            say(f"Hand {number}, {listed(hand.cards)}: {hand.outcome}, {signed(hand.net_cents)}.")
