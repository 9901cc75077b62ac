"""From each format of the save to the next. Old formats name the games that they had, so they are kept here.

A step is frozen once released. It passes on what it cannot read, so that one bad part costs that part alone.
"""

from __future__ import annotations

from typing import Any

Data = dict[str, Any]


def _part(data: Any) -> Data:
    return data if isinstance(data, dict) else {}


def _player(old: Any) -> Data:
    player = _part(old)
    return player | {"stakes": {name: player[name] for name in ("bet", "coin") if name in player}}


def _record(old: Data) -> Data:
    poker = {"hands": old.get("poker_hands", 0)}
    if best := old.get("best_poker_hand"):
        poker[str(best)] = 1  # format 1 kept the best hand, and not how often it came
    blackjack = {name: old.get(name, 0) for name in ("naturals", "charlies")}
    return old | {"games": {"blackjack": blackjack, "poker": poker}}


def _one_to_two(old: Data) -> Data:
    """Each game gets a part of its own, in the save, the settings and the record."""
    shoe = _part(old.get("shoe"))
    games: Data = {
        "blackjack": {"state": shoe | {"rules": old.get("rules")}},
        "poker": {"state": {"seed": shoe.get("seed"), "hands": old.get("poker_hands")}},
    }
    if old.get("round") is not None:
        left = _part(old["round"])
        game, moves = str(left.get("game")), left.get("moves")
        if game == "poker" and isinstance(moves, list):
            moves = [" ".join(map(str, ["hold", *moves]))]
        games.setdefault(game, {"state": {}})["round"] = {"stakes": left.get("bets"), "moves": moves}
    new = old | {"games": games}
    if settings := _part(old.get("settings")):
        new["settings"] = settings | {"rules": {"blackjack": settings.get("rules")}}
    if record := _part(old.get("record")):
        new["record"] = _record(record)
    for group in ("players", "away"):
        if isinstance(old.get(group), list):
            new[group] = [_player(player) for player in old[group]]
    return new


UPGRADES = (_one_to_two,)
