"""The parser of a command that takes rule flags."""

from __future__ import annotations

from functools import cache

from blackjack.flags import Parser
from blackjack.rules import Rules
from blackjack.saves.settings import Settings


class CommandParser(Parser):
    """Its arguments include ``saved_rules``, the function that ``--table mine`` calls to read the save."""

    def __init__(self, prog: str, description: str) -> None:
        super().__init__(prog, description)
        self.set_defaults(saved_rules=cache(_saved_rules))


def _saved_rules() -> Rules:
    """The rules of the player's own table. Raises Failure."""
    from blackjack.cli.read_save import read_save, warn_of_damage  # not needed for the first frame

    profile = read_save()
    if profile is None:
        return Settings().table
    warn_of_damage(profile)
    return profile.settings.table
