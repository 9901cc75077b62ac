"""The saved sitting. docs/saves.md describes the format, which every later release must be able to open."""

from dataclasses import dataclass, field, replace
from typing import Any

from blackjack.core import codec
from blackjack.games import GAMES, game_named
from blackjack.games.upgrades import UPGRADES
from blackjack.sitting.memory import Memory
from blackjack.sitting.player import Player
from blackjack.sitting.record import Record
from blackjack.sitting.settings import Settings
from blackjack.sitting.store import Store


@dataclass
class Kept:
    """One game as it stood before its open round, and that round's ``stakes`` and ``moves`` if there is one."""

    state: dict[str, Any]
    round: Any = None  # checked by playing it again


@dataclass
class Saved:
    settings: Settings = field(default_factory=Settings)
    players: list[Player] = field(default_factory=list)
    away: list[Player] = field(default_factory=list)  # left the table; their banks wait for them
    rounds: int = 0
    winner: int | None = None  # a place in players + away
    games: dict[str, Kept] = field(default_factory=dict)
    record: Record = field(default_factory=Record)
    memory: Memory = field(default_factory=Memory)


def store() -> Store:
    return Store("save", UPGRADES)


def load(data: dict[str, Any], lost: list[str]) -> Saved:
    """All that can be read, with the names of the other parts in ``lost``. Raises ValueError if it is no save."""
    missing = [part for part in ("players", "record") if part not in data]
    if len(missing) == 2:
        raise ValueError("it has neither players nor a record")
    lost += missing
    saved = codec.decode(Saved, data, lost)
    if saved.winner is not None and saved.winner >= len(saved.players + saved.away):
        lost.append("winner")
        saved.winner = None
    for name in [name for name in saved.games if name not in GAMES]:
        lost.append("round")
        del saved.games[name]
    rules = {}
    for name, chosen in saved.settings.rules.items():
        try:
            rules[name] = codec.decode(type(game_named(name).default_rules), chosen, lost)
        except (ValueError, KeyError, TypeError):
            lost.append("rules")
    return replace(saved, settings=replace(saved.settings, rules=rules))
