"""What a mode says of itself in the list of games."""

from collections.abc import Callable
from typing import NamedTuple

from blackjack.core.mode import Mode


class GameRow(NamedTuple):
    """Choosing a row leads to the mode's game that is in hand or waiting, or else to what its entry opens."""

    name: str  # one word, for line mode
    title: str  # in capitals
    about: str  # what it is, in up to 30 columns
    standing: str = ""  # how the player stands, in about 20 columns; a narrow window drops parts after a comma
    refusal: str = ""  # why it cannot be played now, in one line
    open: Callable[[], Mode] | None = None  # for a row that leads to some other game; it may raise IllegalMove
    order: int = 0  # a higher one is further down; equal ones keep the order of the list of modes
