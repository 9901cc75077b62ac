"""Video poker in line mode."""

from __future__ import annotations

import re
from collections.abc import Sequence

from blackjack.cards import Card, card_words
from blackjack.core.game import Steps
from blackjack.core.mode import Bet, Move, Question, TableMode
from blackjack.core.player import Player
from blackjack.errors import IllegalMove
from blackjack.games.poker.engine.machine import PokerView
from blackjack.games.poker.play import as_poker_view
from blackjack.games.poker.ui import poker_text
from blackjack.keys import Entry
from blackjack.money import dollars
from blackjack.ui.line.lobby import GameLines, LineLobby
from blackjack.ui.line.prompt import say, say_wrapped
from blackjack.words.phrases import does, listed


class PokerLines(GameLines):
    def __init__(self, lobby: LineLobby, mode: TableMode) -> None:
        self._lobby, self._mode = lobby, mode
        self._hands_dealt = 0  # several people take turns
        self._name = ""  # of the person who has chosen a hold; empty from the deal until then

    def heading(self) -> str:
        return "VIDEO POKER. Jacks or Better, five coins a hand."

    def greet(self) -> None:
        say_wrapped(f"Paid for each coin: {poker_text.PAY_TABLE}.")
        view = as_poker_view(self._mode.view())
        if view.open:
            say("", "Welcome back.")
            _describe(view)

    def ask(self, question: Question) -> None:
        if isinstance(question, Bet):
            self._ask_coin(question.people[self._hands_dealt % len(question.people)])
        elif isinstance(question, Move):
            self._ask_hold(question.player)

    def tell(self, steps: Steps) -> None:
        for view in map(as_poker_view, steps):
            if not view.open:
                held = poker_text.hold_name(view.held)
                say(f"{does(self._name, 'hold')} {held}, ending with {listed(view.cards)}.")
                say(poker_text.verdict(view, self._name))
            elif not self._name:  # or else it is only the hold, which the draw follows at once
                _describe(view)

    def instructions(self) -> Sequence[Entry]:
        return poker_text.instructions(self._mode.aim(), plain=True)

    def _ask_coin(self, person: Player) -> None:
        say("")
        if coin := self._lobby.ask_stake(person, self._mode.stake):
            self._name = ""
            self._hands_dealt += 1
            self._lobby.answer({person: coin})

    def _ask_hold(self, person: Player) -> None:
        lobby, view = self._lobby, as_poker_view(self._mode.view())
        tip = lobby.coach.consider(view._replace(held=()), poker_text.tip)
        text = lobby.ask(f"Hold which, of 1 to 5? [{listed(view.held) or 'none'}]:", tip)
        if text is None:
            return
        self._name = person.name
        lobby.answer(poker_text.hold_move(_read_hold(text, view)))
        lobby.coach.chose(tip, as_poker_view(self._mode.view()).mask)
        lobby.answer("draw")


def _describe(view: PokerView) -> None:
    cards = "  ".join(f"{place}:{card}" for place, card in enumerate(view.cards, 1))
    say(f"For {dollars(view.bet_cents)}: {cards}. {poker_text.dealt(view)}")


def _read_hold(text: str, view: PokerView) -> list[Card]:
    """Cards by number or by name. Raises IllegalMove."""
    text = text.removeprefix("hold").strip()
    named = {"all": view.cards, "none": (), "0": (), "": view.held}
    if text in named:
        return list(named[text])
    if re.fullmatch(r"[1-5 ,]+", text):
        return [view.cards[int(digit) - 1] for digit in re.findall("[1-5]", text)]
    try:
        return [Card.parse(word) for word in card_words(text)]
    except ValueError:
        raise IllegalMove("Give the cards to hold, like 1 3 4 or AS KS; or all, or none.") from None
