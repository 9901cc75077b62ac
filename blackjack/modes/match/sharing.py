"""A finished daily as a short story, to paste to a friend. It gives no card away."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from blackjack.modes.match.bet_review import GOOD, POOR, review
from blackjack.modes.match.engine import HANDS, Match
from blackjack.modes.match.offers import streak_line
from blackjack.modes.match.state import MatchState
from blackjack.money import dollars
from blackjack.words.phrases import ordinal, plural

# A leader's mark goes by the name of the bot. The person has no such name, and None stands for a tie.
_SQUARES = {"": "🟩", "cautious": "🟦", "wild": "🟥", "shark": "🟪", None: "⬜"}
_LETTERS = {"": "M", "cautious": "E", "wild": "D", "shark": "V", None: "="}
_TICKS = {GOOD: "✅", POOR: "❌"}


class DailyStory(NamedTuple):
    date: str
    place: int
    chips_cents: int
    streak: int  # up to that date
    state: MatchState | None = None  # None if the save no longer holds the game
    counted: bool = True

    def lines(self, plain: bool) -> list[str]:
        """Under 280 characters in all. ``plain`` keeps to ASCII."""
        lines = [
            f"Grubstake Blackjack daily {self.date}" + ("" if self.counted else " (practice)"),
            f"{ordinal(self.place)} of 4 with {dollars(self.chips_cents)}",
        ]
        if self.streak:
            lines.append(streak_line(self.streak))
        if self.state:
            match = self.state.start()
            seat = next(seat for seat, player in enumerate(self.state.players) if not player.bot)
            lines += _lead(self.state, match, seat, plain)
            if last := review(self.state, match, seat, HANDS):
                lines.append(f"Last bet: {last.verdict if plain else _TICKS[last.verdict]}")
        return lines


def _lead(state: MatchState, match: Match, own_seat: int, plain: bool) -> list[str]:
    leaders = match.leaders()
    mark_of = _LETTERS if plain else _SQUARES
    marks = [mark_of[None if seat is None else state.players[seat].bot] for seat in leaders]
    names = ["me" if seat == own_seat else player.name for seat, player in enumerate(state.players)]
    seats = sorted({seat for seat in leaders if seat is not None}, key=leaders.index)
    return [
        " ".join("".join(marks[start : start + 7]) for start in range(0, len(marks), 7)),
        "In the lead: " + ", ".join(f"{mark_of[state.players[seat].bot]} {names[seat]}" for seat in seats),
        _last_change(leaders, ["I" if seat == own_seat else name for seat, name in enumerate(names)], names),
    ]


def _last_change(leaders: Sequence[int | None], subjects: Sequence[str], objects: Sequence[str]) -> str:
    """A sentence on how the winner came to lead."""
    winner = leaders[-1]
    if winner is None:
        return "It ended in a tie."
    held = [(hand, seat) for hand, seat in enumerate(leaders, 1) if seat is not None]
    changes = [(hand, before) for (_, before), (hand, after) in pairwise(held) if before != after]
    if not changes:
        return f"Nobody but {objects[winner]} ever led." if None in leaders else f"{subjects[winner]} led all the way."
    hand, loser = changes[-1]
    when = "the last hand" if hand == HANDS else f"hand {hand}"
    return f"{plural(len(changes), 'lead change')}. {subjects[winner]} passed {objects[loser]} on {when}."
