"""The ``--history`` file: one line of JSON for each settled round."""

from __future__ import annotations

import json
from collections.abc import Sequence
from typing import Any

from blackjack.games.blackjack.engine.view import View, bank_of, hands_of, net_of
from blackjack.games.poker.engine.machine import PokerView


def blackjack_entry(view: View, names: Sequence[str]) -> dict[str, Any]:
    seats = [
        {
            "name": name,
            "hands": [
                {
                    "cards": [str(card) for card in hand.cards],
                    "bet_cents": hand.bet_cents,
                    "outcome": str(hand.outcome),
                    "net_cents": hand.net_cents,
                }
                for hand in hands
            ],
            "insurance_net_cents": view.insurances[seat].net_cents,
            "net_cents": net_of(view, seat),
            "bank_cents": bank_of(view, seat),
        }
        for seat, name in enumerate(names)
        if (hands := hands_of(view, seat))
    ]
    return {"game": "blackjack", "dealer": [str(card) for card in view.dealer], "seats": seats}


def poker_entry(view: PokerView, name: str) -> dict[str, Any]:
    cards = {key: [str(card) for card in getattr(view, key)] for key in ("dealt", "held", "cards")}
    hand = {**cards, "bet_cents": view.bet_cents, "outcome": view.outcome, "net_cents": view.net_cents}
    seat = {"name": name, "hands": [hand], "net_cents": view.net_cents, "bank_cents": view.bank_cents}
    return {"game": "poker", "seats": [seat]}


def append(path: str, entry: dict[str, Any]) -> None:
    with open(path, "a", encoding="utf-8") as file:
        file.write(json.dumps(entry) + "\n")
