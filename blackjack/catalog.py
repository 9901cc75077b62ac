"""The games that the lab can play, by name. Each is imported only when it is asked for."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from blackjack.lab.game import LabGame


def _blackjack() -> LabGame:
    from blackjack.games.blackjack.bots.lab import lab_game

    return lab_game()


def _poker() -> LabGame:
    from blackjack.games.poker.bots.lab import lab_game

    return lab_game()


def _match() -> LabGame:
    from blackjack.modes.match.bots.lab import lab_game

    return lab_game()


def lab_games() -> Mapping[str, Callable[[], LabGame]]:
    """The first is the default."""
    return _LAB_GAMES


_LAB_GAMES = {"blackjack": _blackjack, "poker": _poker, "match": _match}
