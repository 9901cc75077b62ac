from itertools import zip_longest

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack.charts.chart import Chart, csv_lines
from blackjack.charts.notation import ChartError
from blackjack.charts.reader import read_chart
from blackjack.coach.strategy import TOTALS, UPCARDS, Row

TOTAL_ROWS = [Row(kind, total) for kind in ("hard", "soft") for total in TOTALS[kind]]
SMALL = [["", *"23456789TA"], ["12-16", *"SSSSSHHHRH"], ["A7", *"SDDDDSSHHH"], ["88", *"PPPPPPPPNN"], ["X = hit"]]
SCRAPS = [*'AT0123789sphX,;\t\n"+-<>=#:/ \x1b\0²٣', "10", "11", "soft ", "pair ", " cards", " or less", "hit", "\u202e"]


def hands_down(grid):
    return grid


def hands_across(grid):
    return [list(line) for line in zip_longest(*grid, fillvalue="")]


def with_row_numbers(grid):
    return [[str(number) if number else "index", *line] for number, line in enumerate(grid)]


def cell_list(grid):
    (_, *upcards), *lines = grid
    cells = [[line[0], upcard, move] for line in lines for upcard, move in zip(upcards, line[1:], strict=False)]
    return [["hand", "upcard", "action"], *cells]


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    return tmp_path_factory.mktemp("fuzz") / "chart.csv"


def read_or_refused(path, data):
    path.write_bytes(data)
    try:
        chart = read_chart([path])
    except ChartError as error:
        assert str(error).isprintable() and len(str(error)) < 600
    else:
        assert all(set(chart.rows[row]) == set(UPCARDS) for row in (*TOTAL_ROWS, *chart.rows))
        assert "".join(chart.notes).isprintable()


@given(st.sampled_from([b"", b"\xff\xfe", b"\xef\xbb\xbf"]), st.binary())
def test_any_bytes(path, mark, data):
    read_or_refused(path, mark + data)


@settings(max_examples=300)
@given(
    st.lists(
        st.tuples(st.integers(0, 4), st.just(0) | st.integers(0, 11), st.lists(st.sampled_from(SCRAPS))), max_size=3
    ),
    st.sampled_from(",; \t"),
    st.sampled_from([hands_down, hands_across, with_row_numbers, cell_list]),
)
def test_a_damaged_chart(path, damage, separator, layout):
    lines = [list(line) for line in layout(SMALL)]
    for line, cell, scraps in damage:
        lines[line][cell : cell + 1] = ["".join(scraps)]
    read_or_refused(path, "\n".join(map(separator.join, lines)).encode())


@settings(max_examples=60)
@given(
    st.randoms(use_true_random=True),
    st.sampled_from(",;\t| "),
    st.sampled_from(["utf-8-sig", "utf-16", "cp1252"]),
    st.sampled_from([hands_down, hands_across, with_row_numbers, cell_list]),
)
def test_any_chart_comes_back_however_it_is_saved(path, random, separator, encoding, layout):
    plain = ["H", "S", "Dh", "Ds", "Rh", "Rs"]
    codes = dict.fromkeys([*TOTAL_ROWS, Row("soft", 18, 3)], plain)
    codes |= {Row("pair", value): [*plain, "P", "N", "Rp", "Ph"] for value in UPCARDS}
    rows = {row: {upcard: random.choice(choices) for upcard in UPCARDS} for row, choices in codes.items()}
    header, *lines = (line.split(",") for line in csv_lines(Chart(rows)))
    random.shuffle(lines)
    order = [0, *random.sample(range(1, 11), 10)]
    grid = [[line[place] for place in order] for line in (header, *lines)]
    if separator == " " and layout is hands_across:  # there, only a separator can tell one label from the next
        separator = ","
    saved = "\r\n".join(map(separator.join, layout(grid)))
    path.write_bytes(saved.encode(encoding))
    assert read_chart([path]).rows == rows
