"""Video poker's questions, captions and instructions."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from blackjack import keys
from blackjack.cards import Card, card_words
from blackjack.errors import IllegalMove
from blackjack.game import BET, Game, bets_in
from blackjack.games.poker.engine.machine import PLACES, PokerView, cards_at
from blackjack.games.poker.play import DRAW, hold_move
from blackjack.games.poker.ui import poker_text
from blackjack.keys import Entry, Key
from blackjack.mode import Mode, Question
from blackjack.money import dollars
from blackjack.ui.coaching import Tip
from blackjack.ui.front_end import FrontEnd, Narrator, Prompt, paragraph
from blackjack.ui.jobs import Job
from blackjack.words.phrases import does, listed

PokerMode = Mode[Game[PokerView, PokerView]]
_AZERTY = "&é\"'("  # what its keys 1 to 5 give without Shift


class PokerNarrator(Narrator[PokerMode]):
    """The hands at the machine in words. ``aim`` says how the mode is won, for the instructions."""

    def __init__(self, front: FrontEnd, mode: PokerMode, aim: str) -> None:
        super().__init__(front, mode)
        self._aim = aim

    def heading(self) -> Sequence[str]:
        return ["VIDEO POKER. Jacks or Better, five coins a hand."]

    def recap(self) -> Iterator[str]:
        yield from paragraph(f"Paid for each coin: {poker_text.PAY_TABLE}.")
        if (view := self.mode.game.view()).open:
            yield from ["", "Welcome back.", _cards_dealt(view)]

    def prompt(self, question: Question) -> Prompt:
        if question.kind == BET:
            return Prompt(stake=self.mode.stake, story=lambda: [""])
        view = self.mode.game.view()
        holds = [
            Key((str(index + 1), _AZERTY[index]), (f"[{index + 1}]",), move=_toggled(view, index)) for index in PLACES
        ]
        holds[-1] = holds[-1].labelled(f"[{len(PLACES)}] hold")
        return Prompt(
            "Hold which, of 1 to 5?",
            [*holds, keys.GO.labelled("[Space] draw").making(DRAW)],
            tip=self._tip(),
            choices=f"[{listed(view.held) or 'none'}]",
            read=lambda answer: [hold_move(_read_hold(answer, view)), DRAW],
        )

    def tell(self, move: str, events: Sequence[PokerView]) -> Iterator[str]:
        if move == DRAW:
            ((seat, view),) = self.mode.game.final_views().items()
            name = self.mode.names[seat]
            yield f"{does(name, 'hold')} {poker_text.hold_name(view.held)}, ending with {listed(view.cards)}."
            yield poker_text.verdict(view, name)
        elif bets_in(move):
            yield from map(_cards_dealt, events)

    def instructions(self, plain: bool) -> Sequence[Entry]:
        return poker_text.instructions(self._aim, plain)

    def note_choice(self, move: str) -> None:
        if move == DRAW:
            self.front.coach.chose(self._tip(), self.mode.game.view().mask)

    def _tip(self) -> Job[Tip]:
        return self.front.coach.consider(self.mode.game.view()._replace(held=()), poker_text.tip)


def _toggled(view: PokerView, index: int) -> str:
    """The move that holds this card, or lets go of it."""
    return hold_move(cards_at(view.cards, view.mask ^ (1 << index)))


def _cards_dealt(view: PokerView) -> str:
    cards = "  ".join(f"{number}:{card}" for number, card in enumerate(view.cards, 1))
    return f"For {dollars(view.bet_cents)}: {cards}. {poker_text.dealt(view)}"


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
