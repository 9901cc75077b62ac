"""A chart as CSV. Every label begins with a word, so a spreadsheet takes none for a date, a number or a formula."""

from blackjack.games.blackjack.charts.user_chart import Chart
from blackjack.games.blackjack.coach.basic_strategy import UPCARDS, row_name, value_name


def csv_lines(chart: Chart) -> list[str]:
    header = ["hand", *map(value_name, UPCARDS)]
    rows = [[row_name(row), *(codes[upcard] for upcard in UPCARDS)] for row, codes in chart.rows.items()]
    return [",".join(cells) for cells in (header, *rows)]
