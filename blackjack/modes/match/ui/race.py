"""The race chart: a line for each player's chips, hand by hand, and over them who led."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import count, pairwise
from math import ceil
from typing import NamedTuple

from blackjack.draw.canvas import Box, Canvas, Ink, short_name
from blackjack.modes.match.engine import HANDS, Match
from blackjack.modes.match.state import MatchState
from blackjack.modes.match.ui.faces import pose_of
from blackjack.money import brief, in_one_style

_LEAST_LABEL, _MOST_LABEL = 14, 20  # columns, for a name and its chips at the end of a line
_AXIS = 7  # columns, for the amounts on the left
_WIDEST_STEP = 6  # columns for each hand
_RIVALS_LINE, _PERSONS_LINE = "─│╭╮╰╯", "═║╔╗╚╝"

_Cells = dict[tuple[int, int], tuple[str, Ink]]  # by column and row


class Race(NamedTuple):
    """What the chart shows. The names, the inks and each row of chips are in the order of the seats."""

    names: Sequence[str]
    inks: Sequence[Ink]
    is_person: Sequence[bool]
    trail: Sequence[Sequence[int]]  # the chips at the start, and after each hand
    leaders: Sequence[int | None]  # the seat that led after each hand, or None for a tie
    order: Sequence[int]  # the seats, from first place to last


class _Plot(NamedTuple):
    """Where a hand and an amount fall on the screen."""

    box: Box
    step: int  # columns for each hand
    least_cents: int
    most_cents: int

    def column(self, hand: int) -> int:
        """The last of the hand's columns."""
        return self.box.x + self.step * hand - 1

    def row(self, cents: int) -> int:
        span = self.most_cents - self.least_cents
        share = (self.most_cents - cents) / span if span else 0.5
        return self.box.y + round(share * (self.box.height - 1))

    def round_amounts(self) -> range:
        """The cents at which grid lines go. They are a round sum apart, such as $500, and two rows or more."""
        least_gap = 2 * (self.most_cents - self.least_cents) / max(self.box.height - 1, 1)
        gaps = (digit * 10**power for power in count(4) for digit in (1, 2, 5))
        gap = next(gap for gap in gaps if gap >= least_gap)
        return range(ceil(self.least_cents / gap) * gap, self.most_cents + 1, gap)


def race_of(state: MatchState, match: Match, hands: int) -> Race:
    """The race as it stood after so many hands."""
    seats, trail = range(len(state.players)), match.trail[: hands + 1]
    return Race(
        names=[player.name.upper() for player in state.players],
        inks=[pose_of(state.players, seat).ink for seat in seats],
        is_person=[not player.bot for player in state.players],
        trail=trail,
        leaders=match.leaders()[:hands],
        order=match.ranking() if hands == match.rounds else sorted(seats, key=lambda seat: -trail[-1][seat]),
    )


def draw_race(canvas: Canvas, box: Box, race: Race) -> None:
    """The top row is kept for the leader's initial, and the bottom row for the hands' numbers."""
    axis = _AXIS if box.width >= _AXIS + 3 * HANDS + _LEAST_LABEL else 0
    step = min(max((box.width - axis - _LEAST_LABEL) // HANDS, 1), _WIDEST_STEP)
    box = box.middle(axis + step * HANDS + _MOST_LABEL, box.height)
    least, most = min(map(min, race.trail)), max(map(max, race.trail))
    plot = _Plot(Box(box.x + axis, box.y + 1, step * HANDS, box.height - 2), step, least, most)
    lines, name_rows = _lines(plot, race), _name_rows(plot, race)
    names_left = plot.column(len(race.trail) - 1) + 2
    grid: _Cells = {}
    for cents in plot.round_amounts():
        row = plot.row(cents)
        for x in range(plot.column(1), names_left - 1 if row in name_rows else plot.box.right, max(step, 2)):
            grid[x, row] = "·", Ink.DIM
        amount = f"{brief(cents, _AXIS - 1):>{_AXIS - 1}} "
        label = {(x, row): (char, Ink.DIM) for x, char in enumerate(amount, box.x)}
        if not label.keys() & lines.keys():  # with no margin for it, a line may run through it
            grid |= label
    for (x, y), (char, ink) in (grid | lines).items():
        canvas.put(x, y, char, ink)
    _draw_names(canvas, names_left, box.right - plot.box.right - 1, name_rows, race)
    for hand in (1, 5, 10, 15, HANDS):
        canvas.right(plot.column(hand) + 1, plot.box.bottom, str(hand), Ink.DIM)
    canvas.put(plot.box.right + 1, plot.box.bottom, "HAND", Ink.DIM)


def draw_leaders(canvas: Canvas, box: Box, race: Race) -> None:
    """The race on one row: the initial of the leader after each hand, and a dot for each hand to come."""
    label = "IN THE LEAD  "
    box = box.middle(len(label) + 2 * HANDS, 1)
    left = canvas.put(box.x, box.y, label, Ink.DIM)
    for hand in range(1, HANDS + 1):
        canvas.put(left + 2 * (hand - 1), box.y, *_leaders_mark(race, hand))


def _leaders_mark(race: Race, hand: int) -> tuple[str, Ink]:
    if hand > len(race.leaders):
        return "·", Ink.DIM
    seat = race.leaders[hand - 1]
    if seat is None:
        return "=", Ink.DIM
    return short_name(race.names[seat], race.names, 1) or "?", race.inks[seat]


def _lines(plot: _Plot, race: Race) -> _Cells:
    """Every line and leader's initial. A person's line covers a rival's, and a richer rival's covers a poorer's."""
    drawn: _Cells = {}
    for hand, (before, after) in enumerate(pairwise(race.trail), 1):
        drawn[plot.column(hand), plot.row(max(after)) - 1] = _leaders_mark(race, hand)
        for seat in sorted(race.order, key=lambda seat: (race.is_person[seat], after[seat])):
            if before[seat]:
                strokes = _PERSONS_LINE if race.is_person[seat] else _RIVALS_LINE
                for x, y, char in _one_hand(plot, hand, before[seat], after[seat], strokes):
                    drawn[x, y] = char, race.inks[seat]
    return drawn


def _one_hand(plot: _Plot, hand: int, before: int, after: int, strokes: str) -> Iterator[tuple[int, int, str]]:
    """The cells of one player's line, from the cents before a hand to those after it."""
    flat, upright, top_left, top_right, bottom_left, bottom_right = list(strokes)
    left, start, end = plot.column(hand - 1) + 1, plot.row(before), plot.row(after)
    rises = end < start
    turn = left if rises or plot.step < 3 else left + 1  # so that a line that falls does not hide one that rises
    for x in range(left, left + plot.step):
        yield x, start if x < turn else end, flat
    if start != end:
        yield turn, start, bottom_right if rises else top_right
        yield from ((turn, y, upright) for y in range(min(start, end) + 1, max(start, end)))
        yield turn, end, top_left if rises else bottom_left


def _name_rows(plot: _Plot, race: Race) -> list[int]:
    """The row for each name, from first place to last: at the end of its line, or as near as the others allow."""
    rows = [plot.row(race.trail[-1][seat]) for seat in race.order]
    for place in range(1, len(rows)):
        rows[place] = max(rows[place], rows[place - 1] + 1)
    return [min(row, plot.box.bottom - len(rows) + place) for place, row in enumerate(rows)]


def _draw_names(canvas: Canvas, left: int, room: int, rows: Sequence[int], race: Race) -> None:
    chips = in_one_style(race.trail[-1], 6)
    name_room = room - max(map(len, chips)) - 1
    for seat, row in zip(race.order, rows, strict=True):
        name = short_name(race.names[seat], race.names, name_room)
        canvas.put_lines(left, row, [[(name + " ", race.inks[seat]), (chips[seat], Ink.BRIGHT)]])
