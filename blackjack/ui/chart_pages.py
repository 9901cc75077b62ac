"""A whole strategy chart and its indices, laid out as a page at the table, as printed lines and as a web page."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from itertools import zip_longest

from blackjack import cache, keys
from blackjack.coach.indices import Index, RankedIndex, cell_name
from blackjack.coach.strategy import MOVES, TOTALS, UPCARDS, Grid, Row, chart_grid, chart_tasks, value_name
from blackjack.draw.canvas import Ink, Line
from blackjack.rules import Action, Rules
from blackjack.ui.coaching import Job
from blackjack.ui.screen import ScreenFrontEnd
from blackjack.words import either, rules_line, signed_count

_INKS = {"H": Ink.PLAIN, "S": Ink.FILL_1, "D": Ink.FILL_2, "P": Ink.FILL_3, "R": Ink.FILL_4}
_LABEL_WIDTH = 7
_CELL_WIDTH = 3  # a space and two letters
_GAP = "  "  # between blocks that stand side by side
_LEGEND_WIDTH = 76  # with this much room, the legend is one line

_Starred = Collection[tuple[Row, int]]  # cells, by row and upcard


def show_chart(front: ScreenFrontEnd, rules: Rules) -> None:
    """Show the chart over the table, once it has been worked out."""
    console = front.console
    frame = front.page_frame(f"Your hand down the side, the dealer's card across. {rules_line(rules)}")
    waiting = frame._replace(keys=[keys.BACK], ready=False)
    console.show(
        waiting, lambda canvas, felt: canvas.centre(felt, felt.height // 2, "Working out the chart...", Ink.FELT)
    )
    chart = console.worker.start(Job(lambda: whole_chart(rules)))
    if console.wait_unless_escape(chart):
        console.show_pages(frame, lambda room, height: chart_lines(rules, chart.result(), room))


def whole_chart(rules: Rules) -> Grid:
    """The chart as it is shown: soft 12 has no row, since it is a pair of aces."""
    cache.prepare(chart_tasks(rules))
    return {row: codes for row, codes in chart_grid(rules).items() if row != Row("soft", 12)}


def chart_lines(rules: Rules, grid: Grid, room: int = 80, starred: _Starred = ()) -> list[Line]:
    """The blocks, side by side if ``room`` has enough columns for that, and then a legend."""
    cell_width = _CELL_WIDTH
    if any(len(grid[row][UPCARDS.index(upcard)]) > 1 for row, upcard in starred):
        cell_width += 1  # or a cell such as Dh* would touch the one before it
    block_width = _LABEL_WIDTH + len(UPCARDS) * cell_width

    blocks = _blocks_of(rules, grid, {row for row, _ in starred}).items()
    hard, soft, pairs, *more_cards = (_block(heading, rows, grid, starred, cell_width) for heading, rows in blocks)
    lines: list[Line] = []
    for left, right in ([hard, soft + pairs], more_cards):
        if room >= 2 * block_width + len(_GAP):
            lines += _side_by_side(left, right, block_width)
        else:
            lines += left + right
    return lines + _legend(grid, room)


def _blocks_of(rules: Rules, grid: Grid, always: Collection[Row] = ()) -> dict[str, list[Row]]:
    """The rows under each heading, of which some may have none. No row in ``always`` is left out."""
    blocks = {kind.upper(): [row for row in grid if row.kind == kind and row.cards == 2] for kind in TOTALS}
    if rules.max_hands == 1:  # pairs are played as their totals, but soft 12 has no row of its own
        blocks["PAIR"] = [row for row in blocks["PAIR"] if row.total == 1 or row in always]
    return blocks | {f"{cards} CARDS": [row for row in grid if row.cards == cards] for cards in (3, 4)}


def _row_label(row: Row) -> str:
    name = value_name(row.total)
    if row.kind == "pair":
        return f"{name},{name}"
    return f"s{name}" if row.kind == "soft" and row.cards > 2 else name


def _block(heading: str, rows: list[Row], grid: Grid, starred: _Starred, cell_width: int) -> list[Line]:
    if not rows:
        return []
    upcards = "".join(f"{value_name(upcard):^{cell_width}}" for upcard in UPCARDS)
    lines: list[Line] = [[(heading.ljust(_LABEL_WIDTH) + upcards, Ink.FRAME)]]
    for row in rows:
        line = [(f"{_row_label(row)}  ".rjust(_LABEL_WIDTH), Ink.BRIGHT)]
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
    letters = [letter for letter in "HSPDR" if any(code[0] == letter for code in codes)]
    entries: list[Line] = [[(letter, _INKS[letter]), (f" {MOVES[letter]}  ", Ink.PLAIN)] for letter in letters]
    if any(len(code) > 1 for code in codes):
        entries.append([("(Dh: double, or else hit)", Ink.PLAIN)])
    if any(row.cards > 2 for row in grid) and len(entries) < 4:  # beside more entries, it would not fit
        entries.append([("(s18 is soft 18)", Ink.PLAIN)])
    if room < _LEGEND_WIDTH:
        return entries
    return [[part for entry in entries for part in entry]]


# The list of indices


def index_lines(ranked: Sequence[RankedIndex]) -> list[Line]:
    """The indices as a table, and the notes on it."""
    names = [_starred_name(entry) for entry in ranked]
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
    notes = filter(None, [_unless_note(ranked), "Round the true count down."])
    return [*lines, [], *([(note, Ink.PLAIN)] for note in notes)]


def _starred_name(entry: RankedIndex) -> str:
    return cell_name(entry.play.row, entry.play.upcard) + (" *" if entry.unless else "")


def _unless_note(ranked: Sequence[RankedIndex]) -> str:
    """The footnote for the indices that are marked with a star; empty if none is."""
    moves = list(dict.fromkeys(entry.unless for entry in ranked if entry.unless))
    return f"* Only when you cannot {either(moves)}." if moves else ""


# The web page, which prints on one sheet of A4 or Letter paper and needs no other file

# The sheet is shared out in millimetres, to fit both sizes of paper inside their margins.
_TABLES_HEIGHT = 205
_TALLEST_ROW, _SHORTEST_ROW, _INDEX_ROW = 7.5, 3.7, 3.3
_INDEX_COLUMNS = 3
_HOW_TO_READ = "Round the true count down. Below the index make the first move; at the index or above, the second."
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
    """The page, whose ``title`` names the rules. It lists as many of the most valuable indices as it has room for."""
    left, right = _in_two_columns({heading: rows for heading, rows in _blocks_of(rules, grid).items() if rows})
    chart_rows = max(_height(left), _height(right))
    spare_rows = int((_TABLES_HEIGHT - chart_rows * _SHORTEST_ROW) / _INDEX_ROW) - 1
    index_rows = max(min(-(-len(ranked) // _INDEX_COLUMNS), spare_rows), 0)
    row_height = min((_TABLES_HEIGHT - (index_rows + 1) * _INDEX_ROW) / chart_rows, _TALLEST_ROW)
    columns = ("".join(_html_block(heading, rows, grid) for heading, rows in side.items()) for side in (left, right))
    parts = [
        '<!DOCTYPE html>\n<html lang="en">\n<head>\n<meta charset="utf-8">',
        f"<title>Blackjack basic strategy</title>\n<style>{_STYLE}</style>\n</head>\n<body>",
        f"<h1>Blackjack basic strategy</h1>\n<p>{title}</p>",
        _html_legend(grid),
        f'<section style="--row: {row_height:.2f}mm">',
        *(f"<div>\n{column}</div>" for column in columns),
        "</section>",
        *(_html_indices(ranked, index_rows) if ranked else ()),
        "</body>\n</html>",
    ]
    return "\n".join(parts)


def _height(blocks: dict[str, list[Row]]) -> float:
    """The height in rows, with each block's heading and the gap above it."""
    return sum(len(rows) + 1.6 for rows in blocks.values())


def _in_two_columns(blocks: dict[str, list[Row]]) -> tuple[dict[str, list[Row]], dict[str, list[Row]]]:
    """Each block goes under the column that is shorter so far."""
    columns: tuple[dict[str, list[Row]], dict[str, list[Row]]] = ({}, {})
    for heading, rows in blocks.items():
        min(columns, key=_height)[heading] = rows
    return columns


def _html_table(headings: Sequence[str], rows: Sequence[tuple[str, str]]) -> str:
    """Each row is a label and its cells."""
    head = "".join(f'<th scope="col">{heading}</th>' for heading in headings)
    body = "".join(f'<tr><th scope="row">{label}</th>{cells}</tr>\n' for label, cells in rows)
    return f"<table>\n<thead><tr>{head}</tr></thead>\n<tbody>\n{body}</tbody>\n</table>\n"


def _html_move(code: str) -> str:
    return f'<td class="{code[0]}">{code}</td>'


def _html_block(heading: str, rows: Sequence[Row], grid: Grid) -> str:
    cells = [(_row_label(row), "".join(map(_html_move, grid[row]))) for row in rows]
    return _html_table([heading.capitalize(), *map(value_name, UPCARDS)], cells)


def _html_legend(grid: Grid) -> str:
    codes = {code for cells in grid.values() for code in cells}
    moves = [(letter, move) for letter, move in MOVES.items() if any(code[0] == letter for code in codes)]
    swatches = " &ensp;".join(f'<span class="{letter}">{letter}</span> {move}' for letter, move in moves)
    notes = ["Your hand is down the side, and the dealer's card across."]
    if any(len(code) > 1 for code in codes):
        notes.append("A small letter is the move to make if the first is not allowed.")
    if any(row.cards > 2 for row in grid):
        notes.append("An s marks a soft total.")
    return f'<p class="key">{swatches}</p>\n<p>{" ".join(notes)}</p>'


def _html_index(index: Index) -> str:
    below, above = (_html_move(_LETTERS[move]) for move in (index.below, index.above))
    return f"{below}<td><b>{signed_count(index.at)}</b></td>{above}"


def _html_indices(ranked: Sequence[RankedIndex], rows: int) -> list[str]:
    listed = ranked[: rows * _INDEX_COLUMNS]
    entries = [(_starred_name(entry), _html_index(entry.play)) for entry in listed]
    headings = ["Hand", "Below", "Index", "At or above"]
    which = "Hi-Lo indices" if listed == ranked else f"The first {len(listed)} of {len(ranked)} Hi-Lo indices"
    insures = any(index.step is Action.INSURE for index, _, _ in listed)
    how = _HOW_TO_READ + (" Y is to insure, and N not to." if insures else "")
    return [
        f"<h2>{which}, the most valuable first</h2>\n<p>{how}<br>{_unless_note(listed)}</p>",
        f'<section class="indices" style="--row: {_INDEX_ROW}mm">',
        *(_html_table(headings, entries[start : start + rows]) for start in range(0, len(entries), rows)),
        "</section>",
    ]
