"""What a mode says of itself in the list of games."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from blackjack.ui.record import Visit

if TYPE_CHECKING:
    from datetime import date

    from blackjack.cards import Card
    from blackjack.mode import AnyMode

WON = "WON"  # the mark that stands out in a calendar
MOST_WEEKS = 9  # that a calendar shows


class Emblem(NamedTuple):
    """A game's picture: either a few cards, or a drawing of up to 30 columns and 7 rows."""

    cards: Sequence[Card | None] = ()
    drawing: Sequence[str] = ()
    colour: str = "gold"  # of the drawing's blocks and lines; the name of an Ink


class Calendar(NamedTuple):
    """The results of a game that is played once a day."""

    heading: str  # in capitals
    today: date
    marks: Mapping[date, str]  # for each recent day that was played, three letters such as "2nd" or WON
    streak: str  # such as "6 days running"


class GiveUp(NamedTuple):
    """How an unfinished game is given up."""

    question: str  # which says what it costs, in up to 76 columns
    # Takes the game out of the save and counts it, or returns False and changes nothing. None if it is not saved.
    remove: Callable[[], bool] | None = None


class GameRow(NamedTuple):
    """Choosing a row leads to the mode's game that is in hand or waiting, or else to what its entry opens."""

    name: str  # one word, for line mode
    title: str  # in capitals
    about: str  # what it is, in up to 30 columns
    standing: str = ""  # how the player stands, in up to 25 columns; a narrow window drops parts after a comma
    prompt: str = ""  # what Space will do, in one line
    verb: str = "play"  # the same, for the key's label
    refusal: str = ""  # why it cannot be played now, in one line
    open: Callable[[], AnyMode] | None = None  # for a row that leads to some other game; it may raise IllegalMove
    visit: Visit | None = None  # for a row that leads to no mode
    give_up: GiveUp | None = None
    emblem: Emblem = Emblem(cards=(None, None))
    calendar: Calendar | None = None  # the list shows the first that it is given
    order: int = 0  # a higher one is further down; equal ones keep the order of the list of modes
