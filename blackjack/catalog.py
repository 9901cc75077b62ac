"""What follows from the lists of games and modes: the lab's games, and how to read the save."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from blackjack.codec import JsonObject
from blackjack.games.catalog import GAMES
from blackjack.modes.catalog import MODES
from blackjack.saves import save
from blackjack.saves.store import Store
from blackjack.upgrades import UPGRADES

if TYPE_CHECKING:
    from blackjack.lab.game import LabGame


def lab_games() -> Mapping[str, Callable[[], LabGame]]:
    """The games that the lab can play, by name. The first is the default."""
    return {name: load for mode in MODES for name, load in mode.lab_games().items()}


def save_file() -> Store:
    return Store("save", UPGRADES)


def load_save(data: JsonObject, lost: list[str]) -> save.Saved:
    return save.load(data, lost, {game.name: game.rules_type for game in GAMES if game.rules_type})
