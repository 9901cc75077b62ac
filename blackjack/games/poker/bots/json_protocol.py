"""Video poker as a program in any language sees it."""

from __future__ import annotations

import json

from blackjack.cards import Card, card_words
from blackjack.games.poker.engine.machine import PokerView
from blackjack.lab.bots import read_bet


def view_json(view: PokerView) -> str:
    cards = {"dealt": view.dealt, "held": view.held, "cards": view.cards}
    written = {name: [str(card) for card in each] for name, each in cards.items()}
    return json.dumps(view._asdict() | written | {"bet_cents": view.bet_cents})


def read_answer(question: str, answer: str, view: PokerView) -> int | list[Card]:
    """Raises ValueError."""
    if question == "bet":
        return read_bet(answer)
    held = [] if answer.lower() == "none" else [Card.parse(word) for word in card_words(answer)]
    if not answer or len(set(held) & set(view.cards)) != len(held):
        raise ValueError("Answer cards of the hand, once each, or none.")
    return held
