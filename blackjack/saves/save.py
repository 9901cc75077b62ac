"""What is in the save file. docs/save-format.md describes it, and every later release must be able to open it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from blackjack import codec
from blackjack.codec import JsonObject
from blackjack.saves.memory import Memory
from blackjack.saves.record import Record
from blackjack.saves.settings import Settings

_SHARED = ("settings", "record", "memory")


@dataclass(repr=False, eq=False)
class Saved:
    """The whole save, as it is read."""

    settings: Settings = field(default_factory=Settings)
    record: Record = field(default_factory=Record)
    memory: Memory = field(default_factory=Memory)
    parts: JsonObject = field(default_factory=dict)  # all the rest, which belongs to the modes and is read by them


def load(data: JsonObject, lost: list[str], rule_types: Mapping[str, type]) -> Saved:
    """All that can be read; the names of damaged values go in ``lost``. Raises ValueError if it is no save at all.

    ``rule_types`` gives the dataclass of each game's rules.
    """
    parts = {name: part for name, part in data.items() if name not in ("version", *_SHARED)}
    if "record" not in data:
        if not parts:
            raise ValueError("it has neither players nor a record")
        lost.append("record")
    saved = codec.decode(Saved, {name: data[name] for name in _SHARED if name in data}, lost)
    rules: dict[str, object] = {}
    for game, chosen in saved.settings.rules.items():
        try:
            rules[game] = codec.decode(rule_types[game], chosen, lost)
        except (ValueError, KeyError):
            lost.append("rules")
    return replace(saved, settings=replace(saved.settings, rules=rules), parts=parts)
