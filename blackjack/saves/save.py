"""What is in the save file. docs/save-format.md describes it, and every later release must be able to open it."""

from dataclasses import dataclass, field, replace

from blackjack import codec
from blackjack.codec import JsonObject
from blackjack.saves.memory import Memory
from blackjack.saves.record import Record
from blackjack.saves.settings import Settings
from blackjack.saves.store import Store
from blackjack.saves.upgrades import UPGRADES

_SHARED = ("settings", "record", "memory")


@dataclass(repr=False, eq=False)
class Saved:
    """The whole save, as it is read."""

    settings: Settings = field(default_factory=Settings)
    record: Record = field(default_factory=Record)
    memory: Memory = field(default_factory=Memory)
    parts: JsonObject = field(default_factory=dict)  # all the rest, which belongs to the modes and is read by them


def save_file() -> Store:
    return Store("save", UPGRADES)


def load_save(data: JsonObject, lost: list[str]) -> Saved:
    """All that can be read; the names of damaged values go in ``lost``. Raises ValueError if it is no save at all."""
    parts = {name: part for name, part in data.items() if name not in ("version", *_SHARED)}
    if "record" not in data:
        if not parts:
            raise ValueError("it has neither players nor a record")
        lost.append("record")
    saved = codec.decode(Saved, {name: data[name] for name in _SHARED if name in data}, lost)
    return replace(saved, parts=parts)
