"""``blackjack chart``"""

from __future__ import annotations

import json
from itertools import zip_longest

from blackjack.cli.arguments import Parser, add_rules, rules_from
from blackjack.cli.output import add_output, print_lines
from blackjack.cli.progress import tracked
from blackjack.games.blackjack import words
from blackjack.games.blackjack.coach.chart import UPCARDS, Row, column
from blackjack.games.blackjack.engine.rules import Rules
from blackjack.ui.draw.canvas import Ink, Line

_TOTALS = {"hard": range(4, 22), "soft": range(13, 22), "pair": UPCARDS}
_INKS = {"H": Ink.PLAIN, "S": Ink.MONEY, "D": Ink.GOOD, "P": Ink.TITLE, "R": Ink.BAD}
_FILLS = {Ink.MONEY: "30;43", Ink.GOOD: "30;42", Ink.TITLE: "30;46", Ink.BAD: "97;41"}
_MEANINGS = {"H": "hit", "S": "stand", "P": "split", "D": "double", "R": "surrender"}
_BLOCK = 39

Chart = dict[Row, list[str]]


def _name(value: int) -> str:
    return "A" if value == 1 else str(value)


def _chart(rules: Rules) -> Chart:
    """The rows for two cards, then those for three and four where a Charlie changes the choice to hit or stand."""
    columns = [column(rules, upcard).codes() for upcard in tracked("Working out the chart", UPCARDS)]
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


def _as_json(chart: Chart) -> dict[str, object]:
    def kinds(cards: int) -> dict[str, dict[str, str]]:
        rows = [row for row in chart if row.cards == cards]
        return {
            kind: {_name(row.total): " ".join(chart[row]) for row in rows if row.kind == kind}
            for kind in dict.fromkeys(row.kind for row in rows)
        }

    longer = {str(cards): kinds(cards) for cards in (3, 4) if kinds(cards)}
    return {**kinds(2), **({"by_cards": longer} if longer else {})}


def _block(heading: str, rows: list[tuple[str, list[str]]]) -> list[Line]:
    top = f"{heading:<9}" + "".join(f"{_name(upcard):<3}" for upcard in UPCARDS)
    lines: list[Line] = [
        [(f"{label:>7}  ", Ink.BRIGHT), *((f"{code:<3}", _INKS[code[0]]) for code in codes)] for label, codes in rows
    ]
    return [[(top, Ink.FRAME)], *lines] if rows else []


def _lines(rules: Rules, chart: Chart) -> list[Line]:
    def plain(kind: str) -> list[Line]:
        rows = [row for row in chart if row.kind == kind and row.cards == 2]
        if kind == "pair" and rules.max_hands == 1:  # the others are played as their totals
            rows = [Row("pair", 1)]
        form = "{0},{0}" if kind == "pair" else "{0}"
        return _block(kind.upper(), [(form.format(_name(row.total)), chart[row]) for row in rows])

    def longer(cards: int) -> list[Line]:
        return _block(
            f"{cards} CARDS", [(f"{row.kind} {row.total}", chart[row]) for row in chart if row.cards == cards]
        )

    lines: list[Line] = []
    for left, right in ((plain("hard"), plain("soft") + plain("pair")), (longer(3), longer(4))):
        lines += [
            [*(one or [(" " * _BLOCK, Ink.PLAIN)]), ("  ", Ink.PLAIN), *(other or [])]
            for one, other in zip_longest(left, right)
        ]
    codes = {code for cells in chart.values() for code in cells}
    legend = [
        part
        for letter, meaning in _MEANINGS.items()
        if any(code[0] == letter for code in codes)
        for part in ((letter, _INKS[letter]), (f" {meaning}  ", Ink.PLAIN))
    ]
    if any(len(code) > 1 for code in codes):
        legend.append(("(Dh: double, or else hit)", Ink.PLAIN))
    return [*lines, legend]


def run(argv: list[str]) -> int:
    parser = Parser("blackjack chart", "Basic strategy for these rules: your total down, the dealer's upcard across.")
    add_output(parser)
    add_rules(parser)
    args = parser.parse_args(argv)
    rules = rules_from(args)
    chart = _chart(rules)
    if args.json:
        print(json.dumps(_as_json(chart)))
    else:
        print(words.rules_line(rules))
        print_lines(_lines(rules, chart), args, _FILLS)
    return 0
