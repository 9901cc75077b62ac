"""The text files of the cast, and how they are read."""

import pytest
from sittings import ROOT

from blackjack import cast
from blackjack.cast import Character, Face, Figure
from blackjack.draw.room import LARGE_FIGURE, SMALL_FIGURE
from blackjack.games.holdem.mode import RIVALS
from blackjack.games.road.dealers import DEALERS

NAMES = sorted(path.stem for path in (ROOT / "blackjack/cast").glob("*.txt"))
MOODS = {"calm", "blink", "smug", "bored", "wary", "sweating", "livid"}
SAMPLE = """\
# A comment.
name: Zoë
manner: bets: big
small face rows: 2-2

[small]
   ___
| (L R) X

[faces]
calm |  |oo| - | |

[win]
Mine.
# Another comment.
All #1.

[win, wary]
Hm.
"""


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "  \n"])
def test_a_file_reads_the_same_however_its_lines_end(line_end):
    assert cast.parse(SAMPLE.replace("\n", line_end)) == Character(
        name="Zoë",
        lines={"win": ("Mine.", "All #1."), "win, wary": ("Hm.",)},
        manner="bets: big",
        faces={"calm": Face("  ", "oo", " - ", " ")},
        small=Figure("   ___\n| (L R) X", range(1, 2)),
        large=Figure("", range(0)),
    )


def test_every_file_has_a_part_to_play():
    house = ("house_dealer", "dealer_at_blackjack", "dealer_at_match", "dealer_at_poker")
    assert sorted([*cast.BOTS.values(), *RIVALS.values(), *DEALERS, *house, "person", "stranger"]) == NAMES


def test_every_line_fits():
    lines = [line for name in NAMES for sayings in cast.load(name).lines.values() for line in sayings]
    assert len(lines) > 250 and all(0 < len(line.format("$10,037.50")) <= 54 and line.isascii() for line in lines)


@pytest.mark.parametrize("name", NAMES)
def test_an_occasion_has_one_set_of_lines_or_one_for_each_temper(name):
    lines = cast.load(name).lines
    tempered = {heading.partition(",")[0] for heading in lines if "," in heading}
    assert {heading for heading in lines if heading.partition(",")[0] in tempered} == {
        occasion + temper for occasion in tempered for temper in ("", ", wary", ", sour")
    }
    assert all(lines.values())


@pytest.mark.parametrize("name", cast.REGULARS.values())
def test_a_regular_has_every_mood_and_fits_both_sizes(name):
    character = cast.load(name)
    assert set(character.faces) == MOODS and set(character.lines) == {"win", "lose"}
    for figure, size in ((character.small, SMALL_FIGURE), (character.large, LARGE_FIGURE)):
        rows = figure.art.splitlines()
        assert len(rows) == size.height and max(map(len, rows)) <= size.width
        assert [figure.art.count(part) for part in ("L", "R", "MMM")] == [1, 1, 1]
