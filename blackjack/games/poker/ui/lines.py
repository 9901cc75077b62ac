"""Video poker in line mode."""

from __future__ import annotations

import re
from collections.abc import Sequence

from blackjack.cards import Card, card_words
from blackjack.games.poker.engine.machine import PokerView
from blackjack.games.poker.ui import poker_text
from blackjack.money import dollars
from blackjack.ui.keys import Entry, Key
from blackjack.ui.line.lobby import Lobby
from blackjack.ui.line.prompt import say, say_wrapped
from blackjack.ui.phrases import does, listed, standing


class PokerLines:
    def __init__(self, lobby: Lobby) -> None:
        self.lobby, self.sitting = lobby, lobby.sitting
        self._hands = 0  # several people take turns

    def instructions(self) -> Sequence[Entry]:
        return poker_text.instructions(self.sitting, plain=True)

    def menu(self) -> Sequence[Key]:
        return []

    def greet(self) -> None:
        self.lobby.begin("VIDEO POKER. Jacks or Better, five coins a hand.", standing(self.sitting))
        say_wrapped(f"Paid for each coin: {poker_text.PAY_TABLE}.")
        if self.sitting.open:
            say("", "Welcome back.")
            self.tell([self.sitting.play.view()])

    def begin_round(self) -> None:
        player = self.sitting.bettors[self._hands % len(self.sitting.bettors)]
        if self.lobby.stake(player):
            self.tell(self.sitting.deal([player]))
            self._hands += 1

    def tell(self, steps: Sequence[PokerView]) -> None:
        (view,) = steps
        cards = "  ".join(f"{place}:{card}" for place, card in enumerate(view.cards, 1))
        say(f"For {dollars(view.bet_cents)}: {cards}. {poker_text.dealt(view)}")

    def decide(self) -> None:
        lobby, sitting, view = self.lobby, self.sitting, self.sitting.play.view()
        tip = lobby.coach.consider(view._replace(held=()), poker_text.tip)
        text = lobby.answer(f"Hold which, of 1 to 5? [{listed(view.held) or 'none'}]:", tip)
        if text is None:
            return
        try:
            (view,) = sitting.act(poker_text.hold_move(_read_hold(text, view)))
        except ValueError as error:
            say(str(error))
            return
        lobby.coach.chose(tip, view.mask)
        name = sitting.names[sitting.play.turn or 0]
        (view,) = sitting.act("draw")
        say(f"{does(name, 'hold')} {poker_text.hold_name(view.held)}, ending with {listed(view.cards)}.")
        say(poker_text.verdict(view, name))


def _read_hold(text: str, view: PokerView) -> list[Card]:
    """Cards by number or by name. Raises ValueError."""
    text = text.removeprefix("hold").strip()
    if text in ("all", "none", "0", ""):
        return list({"all": view.cards, "": view.held}.get(text, ()))
    if re.fullmatch(r"[1-5 ,]+", text):
        return [view.cards[int(digit) - 1] for digit in re.findall("[1-5]", text)]
    try:
        return [Card.parse(word) for word in card_words(text)]
    except ValueError:
        raise ValueError("Give the cards to hold, like 1 3 4 or AS KS; or all, or none.") from None
