"""Blackjack as a program in any language sees it. The JSON is put together by hand, which is several times quicker."""

from __future__ import annotations

import json
from collections.abc import Iterable
from dataclasses import asdict
from functools import lru_cache

from blackjack.cards import PACK, Card
from blackjack.lab.bots import read_bet
from blackjack.rules import Action, Hand, Rules
from blackjack.view import View, why_not

_CARDS = {card: f'"{card}"' for card in PACK}
_BOOL = ("false", "true")
_INSURE = {
    "yes": True,
    "y": True,
    "true": True,
    "insure": True,
    "no": False,
    "n": False,
    "false": False,
    "decline": False,
}


@lru_cache(maxsize=8)
def _rules(rules: Rules) -> str:
    return json.dumps(asdict(rules))


_legal = lru_cache(maxsize=64)(json.dumps)


def _cards(cards: Iterable[Card]) -> str:
    return f"[{', '.join([_CARDS[card] for card in cards])}]"


def _hand(hand: Hand) -> str:
    outcome = f'"{hand.outcome.value}"' if hand.outcome else "null"
    return (
        f'{{"cards": {_cards(hand.cards)}, "total": {hand.total}, "soft": {_BOOL[hand.soft]}, '
        f'"natural": {_BOOL[hand.natural]}, "pair": {_BOOL[hand.pair]}, "from_split": {_BOOL[hand.from_split]}, '
        f'"doubled": {_BOOL[hand.doubled]}, "seat": {hand.seat}, "bet_cents": {hand.bet_cents}, '
        f'"outcome": {outcome}, "net_cents": {hand.net_cents}}}'
    )


def view_json(view: View) -> str:
    match = json.dumps(view.match._asdict()) if view.match else "null"
    road = json.dumps({**view.road._asdict(), "seen": list(map(str, view.road.seen))}) if view.road else "null"
    return (
        f'{{"legal": {_legal(view.legal)}, "hand": {_hand(view.hand)}, "hands": [{", ".join(map(_hand, view.hands))}], '
        f'"dealer": {_cards(view.dealer)}, "upcard": {_CARDS[view.upcard] if view.dealer else "null"}, '
        f'"unseen": {list(view.unseen)}, "seat": {view.seat}, "bank_cents": {view.bank_cents}, '
        f'"net_cents": {view.net_cents}, "rules": {_rules(view.rules)}, "match": {match}, "road": {road}}}'
    )


def read_answer(question: str, answer: str, view: View) -> int | bool | Action:
    """Raises ValueError."""
    answer = answer.lower()
    if question == "bet":
        return read_bet(answer)
    if question == "insure":
        if answer not in _INSURE:
            raise ValueError("Answer yes or no.")
        return _INSURE[answer]
    if answer not in view.legal:
        raise ValueError(
            why_not(view, answer) if answer in list(Action) else f"Answer one of: {', '.join(view.legal)}."
        )
    return Action(answer)
