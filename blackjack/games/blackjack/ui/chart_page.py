"""A whole strategy chart, laid out for the table's chart page and for the ``chart`` and ``grade`` commands."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from itertools import zip_longest

from blackjack.coach.strategy import UPCARDS, Row, column, value_name
from blackjack.draw.canvas import Ink, Line
from blackjack.rules import Rules

_TOTALS = {"hard": range(4, 22), "soft": range(13, 22), "pair": UPCARDS}
_INKS = {"H": Ink.PLAIN, "S": Ink.FILL_1, "D": Ink.FILL_2, "P": Ink.FILL_3, "R": Ink.FILL_4}
_MEANINGS = {"H": "hit", "S": "stand", "P": "split", "D": "double", "R": "surrender"}
_LABEL_WIDTH = 7
_CELL_WIDTH = 3  # a space and two letters
_GAP = "  "  # between blocks that stand side by side
_LEGEND_WIDTH = 76  # with this much room, the legend is one line

Grid = dict[Row, list[str]]  # each row's codes, in the order of UPCARDS
Starred = Collection[tuple[Row, int]]  # cells, by row and upcard


def whole_chart(rules: Rules, upcards: Iterable[int] = UPCARDS) -> Grid:
    """The rows for two cards, then those for three and four where a Charlie changes the choice to hit or stand.

    A caller can pass ``upcards`` through a progress bar.
    """
    columns = [column(rules, upcard).codes() for upcard in upcards]
    grid = {
        Row(kind, total): [codes.get(Row(kind, total), "S") for codes in columns]
        for kind, totals in _TOTALS.items()
        for total in totals
    }
    for row in sorted(columns[0], key=lambda row: (row.cards, row)):
        if row.cards > 2:
            cells = [codes[row] for codes in columns]
            fallbacks = [code[-1].upper() for code in grid[row._replace(cards=2)]]
            if cells != fallbacks:
                grid[row] = cells
    return grid


def row_label(row: Row) -> str:
    name = value_name(row.total)
    if row.kind == "pair":
        return f"{name},{name}"
    return f"s{name}" if row.kind == "soft" and row.cards > 2 else name


def _block(heading: str, rows: list[Row], grid: Grid, starred: Starred, cell_width: int) -> list[Line]:
    if not rows:
        return []
    upcards = "".join(f"{value_name(upcard):^{cell_width}}" for upcard in UPCARDS)
    lines: list[Line] = [[(heading.ljust(_LABEL_WIDTH) + upcards, Ink.FRAME)]]
    for row in rows:
        line = [(f"{row_label(row)}  ".rjust(_LABEL_WIDTH), Ink.BRIGHT)]
        for upcard, code in zip(UPCARDS, grid[row], strict=True):
            if (row, upcard) in starred:
                line.append((f" {code}*".ljust(cell_width), Ink.LIT))
            else:
                line.append((f" {code}".ljust(cell_width), _INKS[code[0]]))
        lines.append(line)
    return lines


def _side_by_side(left: list[Line], right: list[Line], block_width: int) -> list[Line]:
    blank: Line = [(" " * block_width, Ink.PLAIN)]
    return [[*(one or blank), (_GAP, Ink.PLAIN), *(other or [])] for one, other in zip_longest(left, right)]


def _legend(grid: Grid, room: int) -> list[Line]:
    codes = {code for cells in grid.values() for code in cells}
    letters = [letter for letter in _MEANINGS if any(code[0] == letter for code in codes)]
    entries: list[Line] = [[(letter, _INKS[letter]), (f" {_MEANINGS[letter]}  ", Ink.PLAIN)] for letter in letters]
    if any(len(code) > 1 for code in codes):
        entries.append([("(Dh: double, or else hit)", Ink.PLAIN)])
    if any(row.cards > 2 for row in grid) and len(entries) < 4:  # beside more entries, it would not fit
        entries.append([("(s18 is soft 18)", Ink.PLAIN)])
    if room < _LEGEND_WIDTH:
        return entries
    return [[part for entry in entries for part in entry]]


def blocks_of(rules: Rules, grid: Grid, always: Collection[Row] = ()) -> dict[str, list[Row]]:
    """The rows under each heading, of which some may have none. No row in ``always`` is left out."""
    blocks = {kind.upper(): [row for row in grid if row.kind == kind and row.cards == 2] for kind in _TOTALS}
    if rules.max_hands == 1:  # pairs are played as their totals, but soft 12 has no row of its own
        blocks["PAIR"] = [row for row in blocks["PAIR"] if row.total == 1 or row in always]
    return blocks | {f"{cards} CARDS": [row for row in grid if row.cards == cards] for cards in (3, 4)}


def chart_lines(rules: Rules, grid: Grid, room: int = 80, starred: Starred = ()) -> list[Line]:
    """The blocks, side by side if ``room`` has enough columns for that, and then a legend."""
    cell_width = _CELL_WIDTH
    if any(len(grid[row][UPCARDS.index(upcard)]) > 1 for row, upcard in starred):
        cell_width += 1  # or a cell such as Dh* would touch the one before it
    block_width = _LABEL_WIDTH + len(UPCARDS) * cell_width

    blocks = blocks_of(rules, grid, {row for row, _ in starred}).items()
    hard, soft, pairs, *more_cards = (_block(heading, rows, grid, starred, cell_width) for heading, rows in blocks)
    lines: list[Line] = []
    for left, right in ([hard, soft + pairs], more_cards):
        if room >= 2 * block_width + len(_GAP):
            lines += _side_by_side(left, right, block_width)
        else:
            lines += left + right
    return lines + _legend(grid, room)
