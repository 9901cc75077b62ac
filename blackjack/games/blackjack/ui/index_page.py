"""The list of indices, laid out for a terminal."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate

from blackjack.coach.count import USUAL_SPREAD
from blackjack.coach.indices import RankedIndex, cell_name
from blackjack.draw.canvas import Ink, Line, wrap
from blackjack.games.blackjack.ui.index_text import HOW_TO_READ, unless_note
from blackjack.words.table import signed_count

_MOST_OF_THE_GAIN = 0.8
_METHOD = (
    "An index is where the two moves' exact values cross in a shoe that is tilted evenly to the count, rounded to the "
    "nearest whole number."
)


def index_lines(ranked: Sequence[RankedIndex]) -> list[Line]:
    names = [cell_name(index.row, index.upcard) + (" *" if unless else "") for index, _, unless in ranked]
    name_width = max(map(len, ["HAND", *names])) + 2
    heading = f"    {'HAND':<{name_width}}{'BELOW':<11}INDEX  {'AT OR ABOVE':<12}{'WORTH':>7}"
    lines: list[Line] = [[], [(heading, Ink.FRAME)]]
    for number, (name, (index, dollars, _)) in enumerate(zip(names, ranked, strict=True), 1):
        worth = f"${dollars:,.2f}" if dollars >= 0.005 else "<$0.01"
        lines.append(
            [
                (f"{number:>3} ", Ink.DIM),
                (f"{name:<{name_width}}", Ink.BRIGHT),
                (f"{index.below:<11}", Ink.PLAIN),
                (f"{signed_count(index.at):>4}   ", Ink.MONEY),
                (f"{index.above:<12}{worth:>7}", Ink.PLAIN),
            ]
        )
    notes = filter(None, [HOW_TO_READ, unless_note(ranked), _METHOD, _worth_note(ranked)])
    return [*lines, [], *([(line, Ink.PLAIN)] for note in notes for line in wrap(note, 79))]


def _worth_note(ranked: Sequence[RankedIndex]) -> str:
    sums = list(accumulate((entry.dollars for entry in ranked), initial=0.0))
    most = next(number for number, so_far in enumerate(sums) if so_far >= _MOST_OF_THE_GAIN * sums[-1])
    return (
        f"Worth is an estimate of what a play adds to the chart in 100 rounds, with bets of ${USUAL_SPREAD[0]} to "
        f"${USUAL_SPREAD[-1]}. All of them add ${sums[-1]:,.2f}, and the first {most} bring {_MOST_OF_THE_GAIN:.0%} "
        "of that."
    )
