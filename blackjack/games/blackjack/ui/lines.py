"""Blackjack in line mode."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from blackjack.core.game import later
from blackjack.games.blackjack.engine.hand import Action
from blackjack.games.blackjack.engine.view import Kind, Phase, Step, View, hands_of, why_not
from blackjack.games.blackjack.ui import dealer_remarks, table_text
from blackjack.games.blackjack.ui.instructions import MOVES, how_to_play
from blackjack.money import dollars, signed
from blackjack.ui.keys import Entry, Key
from blackjack.ui.line.lobby import Lobby
from blackjack.ui.line.prompt import say
from blackjack.ui.phrases import does, listed, stakes, standing
from blackjack.ui.voice import Voice

ANSWERS = {answer: move for move, key in MOVES.items() for answer in (*key.presses, *key.words)}
_TIP, _CHANCES = (later(f"{__package__}.tips", name) for name in ("tip", "chances"))


class TableLines:
    def __init__(self, lobby: Lobby) -> None:
        self.lobby, self.sitting = lobby, lobby.sitting
        self.voice = Voice(lobby.sitting, dealer_remarks.SAYINGS)

    def instructions(self) -> Sequence[Entry]:
        return how_to_play(self.sitting.play.rules, stakes(self.sitting), plain=True)

    def greet(self) -> None:
        self.lobby.begin(f"BLACKJACK. {table_text.rules_line(self.sitting.play.rules)}", standing(self.sitting))
        if self.sitting.open:
            self.welcome_back()

    def welcome_back(self) -> None:
        say("", "Welcome back.")
        _describe(self.sitting.play.view(), self.sitting.names)

    def begin_round(self) -> None:
        if all(
            self.lobby.stake(player, ANSWERS, partial(_CHANCES, self.sitting, player))
            for player in self.sitting.bettors
        ):
            self.tell(self.sitting.deal(self.sitting.bettors))

    def decide(self) -> None:
        view = self.sitting.play.view()
        tip = self.lobby.coach.consider(view, _TIP)
        text = self.lobby.answer(prompt(view, self.sitting.names), tip)
        if text is not None and (move := read_move(view, text)):
            self.mark(move)
            self.tell(self.sitting.act(move))

    def mark(self, move: Action) -> None:
        self.lobby.coach.chose(self.lobby.coach.consider(self.sitting.play.view(), _TIP), move)

    def tell(self, steps: Sequence[Step]) -> None:
        names = self.sitting.names
        for step in steps:
            view = step.view
            if step.kind is Kind.HOLE:
                _describe(view, names)
            elif step.kind is Kind.END:
                _results(view, names)
                self._remark(view)
            elif text := table_text.event(step, names):
                say(text)

    def _remark(self, view: View) -> None:
        """The dealer's word to the first person in the round."""
        for person in self.sitting.people:
            if person.name in self.sitting.names and hands_of(view, seat := self.sitting.names.index(person.name)):
                if (
                    quip := self.voice.nudge(person)
                    or self.voice.at_result(person, *dealer_remarks.at_result(view, seat)).quip
                ):
                    say(f'"{quip}"')
                return

    def menu(self) -> Sequence[Key]:
        return [Key((), words=("chart",), help=("chart", "Basic strategy for this table."), action=self._chart)]

    def _chart(self) -> None:
        from blackjack.games.blackjack.ui.chart_page import chart_lines, whole_chart

        rules = self.sitting.play.rules
        say(*("".join(text for text, _ in line).rstrip() for line in chart_lines(rules, whole_chart(rules), 40)))


def prompt(view: View, names: Sequence[str]) -> str:
    return f"{table_text.question(view, names)} {' '.join(MOVES[move].labels[0] for move in view.legal)}:"


def read_move(view: View, text: str) -> Action | None:
    """The move that an answer names. If it is not a legal one, say why."""
    if text not in ANSWERS:
        names = ["yes", "no"] if view.phase is Phase.INSURANCE else [str(action) for action in view.legal]
        say(f"That is not a move. Answer {', '.join(names[:-1])} or {names[-1]}.")
    elif reason := why_not(view, ANSWERS[text]):
        say(reason)
    else:
        return ANSWERS[text]
    return None


def _describe(view: View, names: Sequence[str]) -> None:
    say(f"Dealer shows {view.upcard}.")
    for hand in view.hands:
        cards = f"{listed(hand.cards)}: {table_text.total(hand)}"
        say(f"{does(names[hand.seat], 'have')} {cards}, for {dollars(hand.bet_cents)}.")


def _results(view: View, names: Sequence[str]) -> None:
    for seat in sorted({hand.seat for hand in view.hands}):
        hands = hands_of(view, seat)
        if len(hands) > 1:
            for number, hand in enumerate(hands, 1):
                say(f"Hand {number}, {listed(hand.cards)}: {hand.outcome}, {signed(hand.net_cents)}.")
        say(table_text.verdict(view, seat, names[seat]))
