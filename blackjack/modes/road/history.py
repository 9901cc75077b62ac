"""A hand of the road as a line of the history file."""

from __future__ import annotations

from blackjack.codec import JsonObject
from blackjack.modes.road.engine.run import HandResult
from blackjack.view import history


def history_line(result: HandResult, name: str) -> JsonObject:
    road = result.road
    return history(result.view, {0: name}) | {
        "game": "road",
        "stop": road.stop,
        "hand": road.hand,
        "try": result.attempt,
        "target_cents": road.target_cents,
        "charms": list(road.charms),
        "tricks": list(road.used),
        "bonuses": [bonus._asdict() for bonus in result.bonuses],
    }
