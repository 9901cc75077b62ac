"""The race chart: a row of bars for each player's chips after each hand, and under them who led."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from blackjack.modes.match.engine import HANDS, Match
from blackjack.modes.match.state import MatchState
from blackjack.modes.match.ui.faces import pose_of
from blackjack.money import brief, in_one_style
from blackjack.ui.draw.canvas import Box, Canvas, Ink, first_fit
from blackjack.ui.draw.short_names import short_name

_EIGHTHS = " ▁▂▃▄▅▆▇█"
_LEAST_LABEL, _MOST_LABEL = 14, 18  # columns


class Race(NamedTuple):
    """The hands that have been played. Everything is by seat, but for ``order``."""

    names: Sequence[str]
    inks: Sequence[Ink]
    trail: Sequence[Sequence[int]]  # the chips at the start, and after each hand
    leaders: Sequence[int | None]
    order: Sequence[int]  # the seats, from the top row down


def race_of(state: MatchState, match: Match, hands: int) -> Race:
    """The race as it stood after so many hands."""
    seats, trail = range(len(state.players)), match.trail[: hands + 1]
    order = match.ranking() if hands == match.played else sorted(seats, key=lambda seat: -trail[-1][seat])
    names = [player.name.upper() for player in state.players]
    return Race(names, [pose_of(state.players, seat).ink for seat in seats], trail, match.leaders()[:hands], order)


def draw_race(canvas: Canvas, box: Box, race: Race) -> None:
    """All the rows have one scale. The leader's bar is wider, and in colour."""
    players = len(race.order)
    step = min((box.width - _LEAST_LABEL) // HANDS, 4)  # columns for each hand
    label = min(box.width - step * HANDS, _MOST_LABEL)
    rows = max(min((box.height - 3) // players, 6), 1)
    spare = box.height - rows * players
    box = box.middle(label + step * HANDS, rows * players + min(spare, 3))
    amounts = sorted(cents for chips in race.trail for cents in chips)
    least, most = amounts[len(amounts) // 6], amounts[-1]  # one player's ruin must not flatten a close race
    if spare >= 3:
        scale = f"from {brief(least, 7)}{' or less' if least > amounts[0] else ''} to {brief(most, 7)}"
        heading = first_fit(box.width, f"─ CHIPS AFTER EACH HAND, {scale} ", f"─ CHIPS, {scale} ", "─ CHIPS ")
        canvas.put(box.x, box.y, heading.ljust(box.width, "─"), Ink.FRAME)
        box = box.rows(1, box.height - 1)
    two_lines = rows > 2 or (rows == 2 and label < _MOST_LABEL)  # for a name and its chips
    chips = in_one_style(race.trail[-1], 10 if two_lines else 6)
    room = label - 1 if two_lines else label - 2 - max(map(len, chips))
    for rank, seat in enumerate(race.order):
        strip = box.rows(rank * rows, rows)
        name = short_name(race.names[seat], race.names, room)
        canvas.put(strip.x, strip.bottom - 1 - two_lines, name, race.inks[seat])
        canvas.put(strip.x + (0 if two_lines else room + 1), strip.bottom - 1, chips[seat], Ink.BRIGHT)
        shares = [
            max(after[seat] - least, 0) / (most - least or 1) if after[seat] else None for after in race.trail[1:]
        ]
        _draw_bars(canvas, strip._replace(x=strip.x + label), shares, race, seat, step)
    below = box.rows(rows * players, box.height - rows * players)
    if below.height:
        draw_leaders(canvas, below, race, label, step)
    if below.height > 1:
        canvas.put(below.x, below.y + 1, "HAND", Ink.DIM)
        for hand in (1, 5, 10, 15, HANDS):
            x = min(below.x + label + step * (hand - 1) + max(step - 2, 0) // 2, below.right - 2)
            canvas.put(x, below.y + 1, str(hand), Ink.DIM)


def draw_leaders(canvas: Canvas, box: Box, race: Race, label: int, step: int) -> None:
    """Draw the initial of the leader after each hand, ``step`` columns apart, and a dot for each hand to come."""
    canvas.put(box.x, box.y, "IN THE LEAD", Ink.DIM)
    marks = [
        ("=", Ink.DIM) if seat is None else (short_name(race.names[seat], race.names, 1) or "?", race.inks[seat])
        for seat in race.leaders
    ]
    marks += [("·", Ink.DIM)] * (HANDS - len(marks))
    for hand, (mark, ink) in enumerate(marks):
        canvas.put(box.x + label + step * hand + max(step - 2, 0) // 2, box.y, mark, ink)


def _draw_bars(canvas: Canvas, box: Box, shares: Sequence[float | None], race: Race, seat: int, step: int) -> None:
    """``shares`` of the full height are from 0 to 1. None draws no bar at all."""
    tallest = 8 * box.height - 2  # in eighths of a row, and short of the bars above
    heights = [0 if share is None else 1 + round(share * (tallest - 1)) for share in shares]
    for row in range(box.height):
        line = []
        for led, run in groupby(zip(race.leaders, heights, strict=True), key=lambda pair: pair[0] == seat):
            bar = max(step - (1 if led else 2), 1)
            cells = ((_EIGHTHS[min(max(height - 8 * row, 0), 8)] * bar).ljust(step) for _, height in run)
            line.append(("".join(cells), race.inks[seat] if led else Ink.DIM))
        canvas.put_lines(box.x, box.bottom - 1 - row, [line])
