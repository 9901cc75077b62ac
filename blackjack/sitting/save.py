"""The saved sitting. docs/saves.md describes the format, which every later release must be able to open."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from blackjack.games.blackjack.engine.rules import Rules
from blackjack.games.poker.engine.machine import Machine
from blackjack.sitting import codec, poker
from blackjack.sitting.player import Player
from blackjack.sitting.record import Record
from blackjack.sitting.settings import Settings
from blackjack.sitting.state import OpenRound, Sitting
from blackjack.sitting.store import Store

VERSION = 1


@dataclass
class ShoePosition:
    seed: int
    shuffles: int
    dealt: int


@dataclass
class Saved:
    """The sitting as it stood before the open round, if there is one, and that round's bets and moves."""

    settings: Settings
    rules: Rules  # in force; those in the settings may be waiting for the round to end
    players: list[Player]
    away: list[Player]
    rounds: int
    winner: int | None  # a place in players + away
    shoe: ShoePosition
    poker_hands: int  # dealt from the shoe's seed
    round: OpenRound | None
    record: Record


def store() -> Store:
    return Store("save", VERSION)


def dump(sitting: Sitting) -> dict[str, Any]:
    everyone = sitting.players + sitting.away
    saved = Saved(
        sitting.settings,
        sitting.view.rules,
        sitting.players,
        sitting.away,
        sitting.rounds,
        everyone.index(sitting.winner) if sitting.winner in everyone else None,
        ShoePosition(*sitting.shoe_position),
        sitting.machine.hands,
        sitting.round,
        sitting.record,
    )
    data: dict[str, Any] = codec.encode(saved)
    return data


def load(data: dict[str, Any]) -> Sitting:
    """Raises ValueError or LookupError if the data makes no sense."""
    saved = codec.decode(Saved, data)
    if saved.shoe.dealt > 52 * saved.rules.decks * saved.rules.penetration:
        raise ValueError("the shoe is dealt past its shuffle")
    sitting = Sitting(saved.settings)
    sitting.players, sitting.away, sitting.rounds = saved.players, saved.away, saved.rounds
    sitting.winner = None if saved.winner is None else (saved.players + saved.away)[saved.winner]
    sitting.record = saved.record
    sitting.resume(saved.rules, (saved.shoe.seed, saved.shoe.shuffles, saved.shoe.dealt), saved.round)
    sitting.machine = Machine(saved.shoe.seed, hands=saved.poker_hands)
    if saved.round and saved.round.game == "poker":
        poker.resume(sitting, saved.round)
    elif saved.round and saved.round.game != "blackjack":
        raise ValueError("the open round is of no known game")
    return sitting


def keep_saved(sitting: Sitting, file: Store) -> None:
    """Save now, and after every change from now on."""

    def save() -> None:
        file.write(dump(sitting))
        sitting.unsaved = file.trouble
        sitting.notices += file.notices
        file.notices.clear()

    sitting.save = save
    save()
