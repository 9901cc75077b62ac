"""Every rival has all that the screens ask of it, in sizes that fit them."""

import pytest

from blackjack import cast
from blackjack.draw.room import LARGE_FIGURE, SMALL_FIGURE
from blackjack.games.match.pictures import INKS
from blackjack.games.road.dealers import DEALERS

RIVALS = {bot: cast.load(name) for bot, name in cast.RIVALS.items()}
MOODS = {"calm", "blink", "smug", "bored", "wary", "sweating", "livid", "happy", "glum"}
OCCASIONS = {
    *("hello", "hello ahead", "hello behind"),
    *("win", "lose", "big win", "big loss", "blackjack", "bust", "out"),
    *("takes lead", "loses lead", "passes you", "you pass", "you lead"),
    *("your blackjack", "your big win", "your big loss"),
    *("big bet", "last hand ahead", "last hand behind"),
    *("champion", "above you", "you won", "below you"),
}


def test_a_rival_can_be_told_by_its_initial_and_by_its_ink():
    names = [rival.name for rival in RIVALS.values()]
    assert all(name.isalpha() and len(name) <= 6 for name in names)
    assert len({name[0] for name in names} - {"Y"}) == len({INKS[bot] for bot in RIVALS}) == len(RIVALS)
    assert not set(names) & {cast.load(other).name for other in (*cast.REGULARS.values(), *DEALERS)}


@pytest.mark.parametrize("rival", RIVALS.values(), ids=list(RIVALS))
def test_a_rival_has_short_lines_for_every_occasion(rival):
    assert set(rival.lines) == OCCASIONS and 0 < len(rival.manner) <= 28
    for occasion, sayings in rival.lines.items():
        lines = set(sayings)
        assert len(lines) >= (6 if occasion in ("win", "lose") else 3), occasion
        assert all(0 < len(line) <= 34 and line.isascii() and "{" not in line for line in lines), occasion


@pytest.mark.parametrize(
    "character", [*RIVALS.values(), cast.load("stranger"), cast.load("person")], ids=lambda character: character.name
)
def test_a_figure_fits_its_frame_and_has_a_face_for_every_mood(character):
    assert set(character.faces) == MOODS
    assert {tuple(map(len, face)) for face in character.faces.values()} == {(2, 2, 3, 1)}
    for figure, size, places in ((character.small, SMALL_FIGURE, "LRX"), (character.large, LARGE_FIGURE, "ABLRX")):
        rows = figure.art.splitlines()
        assert figure.art.isascii() and len(rows) == size.height and max(map(len, rows)) <= size.width
        assert [figure.art.count(place) for place in (*places, "MMM")] == [1] * (len(places) + 1)
        assert "L" in "".join(rows[row] for row in figure.face_rows)
