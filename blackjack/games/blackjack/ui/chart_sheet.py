"""The chart as a web page that prints on one sheet of A4 or Letter paper. It needs no other file."""

from __future__ import annotations

from collections.abc import Sequence

from blackjack.coach.indices import RankedIndex, cell_name
from blackjack.coach.strategy import MOVES, UPCARDS, Row, value_name
from blackjack.games.blackjack.ui.chart_page import Grid, blocks_of, row_label
from blackjack.games.blackjack.ui.index_text import HOW_TO_READ, unless_note
from blackjack.rules import Action, Rules
from blackjack.words.table import signed_count

# The sheet is shared out in millimetres, to fit both sizes of paper inside their margins.
_TABLES_HEIGHT = 205
_TALLEST_ROW, _SHORTEST_ROW, _INDEX_ROW = 7.5, 3.7, 3.3
_INDEX_COLUMNS = 3
_LETTERS = {move: letter for letter, move in MOVES.items()} | {Action.INSURE: "Y", Action.DECLINE: "N"}
_STYLE = """
@page { margin: 10mm }
* { box-sizing: border-box; print-color-adjust: exact; -webkit-print-color-adjust: exact }
body { max-width: 186mm; margin: 8mm auto; font: 9pt/1.3 Helvetica, Arial, sans-serif; color: #111; background: #fff }
@media print { body { margin: 0 auto } }
h1 { font-size: 17pt; margin: 0 0 1mm }
h2 { font-size: 11pt; margin: 3mm 0 0 }
p { margin: 1mm 0 }
section { display: grid; grid-auto-flow: column; grid-auto-columns: 1fr; gap: 5mm; align-items: start }
table { width: 100%; border-collapse: collapse; table-layout: fixed; margin-top: 2mm }
th, td { height: var(--row); padding: 0; border: 0.2mm solid #777; text-align: center; white-space: nowrap;
  font-size: min(calc(var(--row) * 0.68), 10pt); line-height: 1 }
thead th { background: #e4e4e4 }
thead th:first-child { width: 19% }
.indices th:first-child { width: 50%; text-align: left; padding-left: 1mm }
.indices th:last-child { width: 23% }
.indices th { font-weight: normal }
.key span { display: inline-block; width: 6mm; border: 0.2mm solid #777; text-align: center }
.S, .Y { background: #ffe98a }
.D { background: #9fdca4 }
.P { background: #a5cdf5 }
.R { background: #f2a3a3 }
.D, .P, .R { font-weight: bold }
"""


def chart_html(rules: Rules, title: str, grid: Grid, ranked: Sequence[RankedIndex] = ()) -> str:
    """``title`` names the rules. Of the indices, as many of the most valuable are listed as there is room for."""
    left, right = _in_two_columns({heading: rows for heading, rows in blocks_of(rules, grid).items() if rows})
    chart_rows = max(_height(left), _height(right))
    spare_rows = int((_TABLES_HEIGHT - chart_rows * _SHORTEST_ROW) / _INDEX_ROW) - 1
    index_rows = max(min(-(-len(ranked) // _INDEX_COLUMNS), spare_rows), 0)
    row_height = min((_TABLES_HEIGHT - (index_rows + 1) * _INDEX_ROW) / chart_rows, _TALLEST_ROW)
    columns = ("".join(_block(heading, rows, grid) for heading, rows in side.items()) for side in (left, right))
    parts = [
        '<!DOCTYPE html>\n<html lang="en">\n<head>\n<meta charset="utf-8">',
        f"<title>Blackjack basic strategy</title>\n<style>{_STYLE}</style>\n</head>\n<body>",
        f"<h1>Blackjack basic strategy</h1>\n<p>{title}</p>",
        _key(grid),
        f'<section style="--row: {row_height:.2f}mm">',
        *(f"<div>\n{column}</div>" for column in columns),
        "</section>",
        *(_indices(ranked, index_rows) if ranked else ()),
        "</body>\n</html>",
    ]
    return "\n".join(parts)


def _height(blocks: dict[str, list[Row]]) -> float:
    """In rows, with each block's heading and the gap above it."""
    return sum(len(rows) + 1.6 for rows in blocks.values())


def _in_two_columns(blocks: dict[str, list[Row]]) -> tuple[dict[str, list[Row]], dict[str, list[Row]]]:
    """Each block goes under the column that is shorter so far."""
    columns: tuple[dict[str, list[Row]], dict[str, list[Row]]] = ({}, {})
    for heading, rows in blocks.items():
        min(columns, key=_height)[heading] = rows
    return columns


def _table(headings: Sequence[str], rows: Sequence[tuple[str, str]]) -> str:
    """Each row is a label and its cells."""
    head = "".join(f'<th scope="col">{heading}</th>' for heading in headings)
    body = "".join(f'<tr><th scope="row">{label}</th>{cells}</tr>\n' for label, cells in rows)
    return f"<table>\n<thead><tr>{head}</tr></thead>\n<tbody>\n{body}</tbody>\n</table>\n"


def _move_cell(code: str) -> str:
    return f'<td class="{code[0]}">{code}</td>'


def _block(heading: str, rows: Sequence[Row], grid: Grid) -> str:
    cells = [(row_label(row), "".join(map(_move_cell, grid[row]))) for row in rows]
    return _table([heading.capitalize(), *map(value_name, UPCARDS)], cells)


def _key(grid: Grid) -> str:
    codes = {code for cells in grid.values() for code in cells}
    moves = [(letter, move) for letter, move in MOVES.items() if any(code[0] == letter for code in codes)]
    swatches = " &ensp;".join(f'<span class="{letter}">{letter}</span> {move}' for letter, move in moves)
    notes = ["Your hand is down the side, and the dealer's card across."]
    if any(len(code) > 1 for code in codes):
        notes.append("A small letter is the move to make if the first is not allowed.")
    if any(row.cards > 2 for row in grid):
        notes.append("An s marks a soft total.")
    return f'<p class="key">{swatches}</p>\n<p>{" ".join(notes)}</p>'


def _indices(ranked: Sequence[RankedIndex], rows: int) -> list[str]:
    listed = ranked[: rows * _INDEX_COLUMNS]
    entries = [
        (
            cell_name(index.row, index.upcard) + (" *" if unless else ""),
            f"{_move_cell(_LETTERS[index.below])}<td><b>{signed_count(index.at)}</b></td>"
            + _move_cell(_LETTERS[index.above]),
        )
        for index, _, unless in listed
    ]
    headings = ["Hand", "Below", "Index", "At or above"]
    which = "Hi-Lo indices" if listed == ranked else f"The first {len(listed)} of {len(ranked)} Hi-Lo indices"
    insures = any(index.step is Action.INSURE for index, _, _ in listed)
    how = HOW_TO_READ + (" Y is to insure, and N not to." if insures else "")
    return [
        f"<h2>{which}, the most valuable first</h2>\n<p>{how}<br>{unless_note(listed)}</p>",
        f'<section class="indices" style="--row: {_INDEX_ROW}mm">',
        *(_table(headings, entries[start : start + rows]) for start in range(0, len(entries), rows)),
        "</section>",
    ]
