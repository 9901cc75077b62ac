"""Who sits down to a casual match."""

from collections.abc import Collection, Sequence
from random import Random

from blackjack import cast
from blackjack.core.player import Seat, name_seats
from blackjack.rules import MOST_SEATS
from blackjack.saves.settings import Settings

PRACTICE_RIVALS = ("cautious", "wild", "shark")
EARLY_RIVALS = ("chaser", "sprinter", "sniper")  # those who contest the lead from the start
CASUAL_RIVALS = (*EARLY_RIVALS, "presser", "shadow", "climber")
_MOST_RIVALS = 3


def seats_for(people: tuple[str, ...], bots: tuple[str, ...] | None = None) -> list[Seat]:
    """By default the practice rivals fill the free seats. With room for one, it is the shark. Raises ValueError."""
    if bots is None:
        bots = PRACTICE_RIVALS[_MOST_RIVALS - _room_beside(people) :]
    checked = Settings(people=people, bots=bots)
    return name_seats(checked.people, checked.bots, cast.BOTS)


def with_drawn_rivals(seats: Sequence[Seat], seed: int, staying: Collection[str] = ()) -> list[Seat]:
    """The same people, and rivals drawn by the seed. None has a person's name, and one contests the lead early.

    The bots that are ``staying`` are drawn first, and keep a seat even if it is the only one.
    """
    people = tuple(seat.name for seat in seats if not seat.bot)
    taken = {name.casefold() for name in people}
    random = Random(seed).random  # unlike shuffle, it is alike in every Python
    shuffled = sorted(CASUAL_RIVALS, key=lambda bot: random())
    free = [bot for bot in shuffled if cast.load(cast.BOTS[bot]).name.casefold() not in taken]
    free.sort(key=lambda bot: bot not in staying)
    drawn = free[: _room_beside(people)]
    early = next((bot for bot in free if bot in EARLY_RIVALS), None)
    if drawn and early and early not in drawn and drawn[-1] not in staying:
        drawn[-1] = early
    return seats_for(people, tuple(drawn))


def _room_beside(people: Sequence[str]) -> int:
    return max(min(MOST_SEATS - len(people), _MOST_RIVALS), 0)
