"""The looks and voices of the road's dealers."""

import re
from collections import Counter

import pytest

from blackjack import cast
from blackjack.draw.canvas import Canvas, Size
from blackjack.draw.room import LARGE_FIGURE, SMALL_FIGURE, Pose, draw_figure
from blackjack.games.road.dealers import DEALERS

NAMES = {
    "commodore": "Commodore",
    "paloma": "Paloma",
    "pip": "Pip",
    "rex": "Rex",
    "uncle": "Uncle Lou",
    "veil": "Madame Veil",
    "graves": "Mr Graves",
    "bruno": "Bruno",
    "tortoise": "Tortoise",
    "magpie": "Magpie",
    "countess": "Countess",
    "scratch": "Old Scratch",
}
MOODS = {"calm", "blink", "smug", "bored", "wary", "sweating", "livid"}
FEWEST_LINES = {
    **dict.fromkeys(["win", "lose"], 6),
    **dict.fromkeys(["welcome", "gloat", "saved", "charm"], 3),
    **dict.fromkeys(["push", "bust", "still bust", "swap", "peek", "blackjack", "dealer bust", "dealer blackjack"], 2),
    **dict.fromkeys(["close", "last hand", "loan", "beats you", "quits", "leaves"], 2),
}
REMARK_ON_THEIR_RULE = {"commodore", "pip", "uncle", "veil", "graves", "tortoise", "countess", "scratch"}

each_dealer = pytest.mark.parametrize("key", NAMES)
each_size = pytest.mark.parametrize("size", [SMALL_FIGURE, LARGE_FIGURE], ids=["small", "large"])


def figure_of(key, size):
    return cast.load(key).large if size == LARGE_FIGURE else cast.load(key).small


def lines_of(key):
    return [line for lines in cast.load(key).lines.values() for line in lines]


def drawn(key, size, mood):
    """The figure's rows, on a canvas with room for it to be too big."""
    canvas = Canvas(Size(size.width + 5, size.height + 5))
    draw_figure(canvas, 0, 0, size, Pose(mood, character=cast.load(key)))
    return tuple("\n".join(row.rstrip() for row in canvas.lines()).rstrip().splitlines())


def test_the_twelve_go_by_their_names():
    assert {key: cast.load(key).name for key in DEALERS} == NAMES


@each_dealer
def test_there_is_a_whole_face_for_each_mood(key):
    faces = cast.load(key).faces
    assert set(faces) == MOODS
    assert {tuple(map(len, face)) for face in faces.values()} == {(2, 2, 3, 1)}


@each_dealer
@each_size
def test_a_figure_fills_its_rows_in_ascii_and_shows_each_mood(key, size):
    pictures = {drawn(key, size, mood) for mood in MOODS}
    assert len(pictures) == len(MOODS)
    for rows in pictures:
        assert len(rows) == size.height
        assert all(0 < len(row) <= size.width and row.isascii() and row.isprintable() for row in rows)


@each_dealer
@each_size
def test_the_placeholders_make_one_face(key, size):
    figure = figure_of(key, size)
    places = re.findall("M+|[ABLRX]", figure.art)
    assert sorted(places) == (["A", "B"] if size == LARGE_FIGURE else []) + ["L", "MMM", "R", "X"]
    rows = figure.art.splitlines()
    assert any(re.search("L.+R", rows[row]) for row in figure.face_rows)


@each_dealer
def test_there_are_enough_lines_for_each_occasion(key):
    fewest = FEWEST_LINES | ({"rule": 3} if key in REMARK_ON_THEIR_RULE else {})
    assert set(cast.load(key).lines) == set(fewest)
    for occasion, lines in cast.load(key).lines.items():
        assert len(lines) >= fewest[occasion], occasion


@each_dealer
def test_lines_are_short_and_plain(key):
    for line in lines_of(key):
        assert 0 < len(line) <= 54, line
        assert line.isascii() and line.isprintable() and line == line.strip(), line


@each_dealer
def test_leaving_is_told_in_the_third_person(key):
    lines = cast.load(key).lines["leaves"]
    assert all(line.startswith(("He ", "She ")) for line in lines)


def test_no_line_is_used_twice():
    uses = Counter(line for key in DEALERS for line in lines_of(key))
    assert [line for line, count in uses.items() if count > 1] == []


@each_size
def test_no_two_share_a_figure(size):
    assert len({figure_of(key, size).art for key in DEALERS}) == len(DEALERS)
