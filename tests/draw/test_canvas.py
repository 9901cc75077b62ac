"""Text is measured, cut and shortened in screen columns."""

import pytest

from blackjack.draw.canvas import Canvas, Size, clip, short_name, width, wrap
from blackjack.draw.themes import to_ascii


def test_text_is_measured_in_columns():
    assert (width("李雷"), width("e\u0301"), clip("李雷", 3), to_ascii("Zoë李")) == (4, 1, "李", "Zoe??")
    assert wrap("a long/path/here b", 6) == ["a", "long/p", "ath/he", "re b"]
    canvas = Canvas(Size(6, 1))
    canvas.put(0, 0, "李雷\x1b")
    canvas.put(1, 0, "xy")
    assert canvas.lines() == [" xy ?"]


@pytest.mark.parametrize(
    "names",
    [
        ["Alexander1", "Alexander2", "Duke"],
        ["Christopher A Jones", "Christopher B Jones"],
        ["Otto", "Otto 2", "Otto 3", "O1", "Ott."],
        ["李雷李雷李雷一", "李雷李雷李雷二"],
    ],
)
def test_shortened_names_fit_and_stay_distinct(names):
    for room in range(1, 25):
        short = [short_name(name, names, room) for name in names]
        assert len(set(short)) == len(names) and max(map(width, short)) <= room, room
