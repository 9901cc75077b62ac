"""The whole chart, laid out for the table's pages and for the commands."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from itertools import zip_longest

from blackjack.games.blackjack.coach.basic_strategy import UPCARDS, Row, column
from blackjack.games.blackjack.engine.rules import Rules
from blackjack.ui.draw.canvas import Ink, Line

_TOTALS = {"hard": range(4, 22), "soft": range(13, 22), "pair": UPCARDS}
_INKS = {"H": Ink.PLAIN, "S": Ink.FILL_1, "D": Ink.FILL_2, "P": Ink.FILL_3, "R": Ink.FILL_4}
_MEANINGS = {"H": "hit", "S": "stand", "P": "split", "D": "double", "R": "surrender"}
_BLOCK = 37

Chart = dict[Row, list[str]]
Marks = Collection[tuple[Row, int]]  # cells, by row and upcard


def value_name(value: int) -> str:
    return "A" if value == 1 else str(value)


def whole_chart(rules: Rules, upcards: Iterable[int] = UPCARDS) -> Chart:
    """The rows for two cards, then those for three and four where a Charlie changes the choice to hit or stand."""
    columns = [column(rules, upcard).codes() for upcard in upcards]
    chart = {
        Row(kind, total): [codes.get(Row(kind, total), "S") for codes in columns]
        for kind, totals in _TOTALS.items()
        for total in totals
    }
    for row in sorted(columns[0], key=lambda row: (row.cards, row)):
        if row.cards > 2:
            cells = [codes[row] for codes in columns]
            if cells != [code[-1].upper() for code in chart[row._replace(cards=2)]]:
                chart[row] = cells
    return chart


def _block(heading: str, rows: list[tuple[str, Row]], chart: Chart, marked: Marks) -> list[Line]:
    lines: list[Line] = [[(f"{heading:<7}" + "".join(f"{value_name(up):^3}" for up in UPCARDS), Ink.FRAME)]]
    for label, row in rows:
        cells = [
            (f"{code + '*':>3}", Ink.LIT) if (row, upcard) in marked else (f" {code:<2}", _INKS[code[0]])
            for upcard, code in zip(UPCARDS, chart[row], strict=True)
        ]
        lines.append([(f"{label:>5}  ", Ink.BRIGHT), *cells])
    return lines if rows else []


def chart_lines(rules: Rules, chart: Chart, room: int = 80, marked: Marks = ()) -> list[Line]:
    """The blocks side by side if there is room, and a legend. The ``marked`` cells get a star."""

    def plain(kind: str) -> list[Line]:
        rows = [row for row in chart if row.kind == kind and row.cards == 2]
        if kind == "pair" and rules.max_hands == 1:  # the others are played as their totals
            rows = [row for row in rows if row.total == 1 or any(row == cell[0] for cell in marked)]
        form = "{0},{0}" if kind == "pair" else "{0}"
        return _block(kind.upper(), [(form.format(value_name(row.total)), row) for row in rows], chart, marked)

    def longer(cards: int) -> list[Line]:
        rows = [(f"{'s' if row.kind == 'soft' else ''}{row.total}", row) for row in chart if row.cards == cards]
        return _block(f"{cards} CARDS", rows, chart, marked)

    lines: list[Line] = []
    for left, right in ((plain("hard"), plain("soft") + plain("pair")), (longer(3), longer(4))):
        blank: Line = [(" " * _BLOCK, Ink.PLAIN)]
        beside = [[*(one or blank), ("  ", Ink.PLAIN), *(other or [])] for one, other in zip_longest(left, right)]
        lines += beside if room >= 2 * _BLOCK + 2 else left + right
    codes = {code for cells in chart.values() for code in cells}
    used = [letter for letter in _MEANINGS if any(code[0] == letter for code in codes)]
    legend: list[Line] = [[(letter, _INKS[letter]), (f" {_MEANINGS[letter]}  ", Ink.PLAIN)] for letter in used]
    if any(len(code) > 1 for code in codes):
        legend.append([("(Dh: double, or else hit)", Ink.PLAIN)])
    if any(row.cards > 2 for row in chart) and len(legend) < 4:
        legend.append([("(s18 is soft 18)", Ink.PLAIN)])
    return lines + ([[part for line in legend for part in line]] if room >= 2 * _BLOCK + 2 else legend)
