"""The match as a game of the sitting."""

from __future__ import annotations

from blackjack.game import later
from blackjack.games.blackjack import play as table
from blackjack.games.match.engine import with_limits

GAME = table.GAME._replace(
    name="match",
    bots=later(f"{__package__}.bots", "bots"),
    rulebook=table.RULEBOOK._replace(
        tables={name: with_limits(rules) for name, rules in table.RULEBOOK.tables.items()}
    ),
)
