"""The chart of everybody's chips."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from matches import state_after
from strict_canvas import StrictCanvas

from blackjack.draw.canvas import Box, Size
from blackjack.games.match.lineups import SeatedMatch
from blackjack.games.match.pictures import Race, draw_race

RIVALS = ("shark", "cautious", "wild", "sniper")
NARROW = Size(60, 9)


def chart(trail, size=NARROW, hands=21):
    state = state_after(trail, bots=RIVALS[: len(trail[0]) - 1], hands=hands)
    canvas = StrictCanvas(size)
    draw_race(canvas, Box(0, 0, *size), Race(SeatedMatch(state), len(trail)))
    return canvas.lines()


def test_the_lines_follow_the_chips_under_the_leaders_initial():
    trail = [[2000, 2500]] * 7 + [[3000, 2500]] * 7 + [[3000, 1500]] * 6 + [[3000, 0]]
    assert chart(trail) == [
        "               Y Y Y Y Y Y Y Y Y Y Y Y Y Y",
        " V V V V V V V╔═══════════════════════════ YOU $3,000",
        "╭─────────────║─────────────╮",
        "══════════════╝· · · · · · ·│· · · · · · ·",
        "                            ╰───────────╮",
        "$1,000 · · · · · · · · · · · · · · · · ·│·",
        "                                        │",
        "    $0 · · · · · · · · · · · · · · · · ·╰─ VINCE $0",
        " 1       5        10        15          21 HAND",
    ]


def test_a_line_ends_where_its_player_went_out_and_a_persons_is_never_hidden():
    lines = chart([[2000, 2000, 0]] * 21)
    assert "═" * 42 in lines[1] and "─" * 3 not in "".join(lines)
    assert lines[0].split() == ["="] * 21


def test_in_mid_match_the_names_stand_at_the_ends_of_the_lines():
    lines = chart([[1600, 2400]], Size(120, 12))
    assert re.fullmatch(r" *\$2,400 ╭─+ VINCE \$2,400", lines[1])
    assert re.fullmatch(r" *\$1,600 +╚═+ YOU \$1,600", lines[-2])


def test_a_line_that_falls_does_not_hide_one_that_rises():
    lines = chart([[2400, 1600], [1600, 2400]], Size(120, 12))
    assert "│║" in lines[3]


def test_players_who_have_all_stayed_level_share_the_middle_row():
    assert "═ YOU $2,000" in chart([[2000, 2000]])[4]


@pytest.mark.parametrize("size", [Size(40, 7), Size(77, 17), Size(156, 8)])
@pytest.mark.parametrize("hands", range(5, 31))
def test_a_match_of_any_length_fits_with_its_last_hand_numbered(size, hands):
    lines = chart([[2000, 2500, 1000]] * hands, size, hands)
    *numbers, _ = lines[-1].split()
    assert "".join(lines).count("V") == hands + 1 and "$2,500" in "".join(lines)
    assert [numbers[0], numbers[-1]] == ["1", str(hands)] and sorted(numbers, key=int) == numbers


@pytest.mark.parametrize("size", [Size(40, 7), Size(77, 16), Size(156, 8)])
@given(st.lists(st.lists(st.integers(25, 9_000_000), min_size=5, max_size=5), min_size=1, max_size=21))
def test_whatever_the_chips_every_name_shows_in_the_order_of_the_chips(size, trail):
    shown = re.findall(r"(YOU|VINCE|EDNA|DUKE|JUDITH) \$", "\n".join(chart(trail, size)))
    chips = dict(zip(("YOU", "VINCE", "EDNA", "DUKE", "JUDITH"), trail[-1], strict=True))
    assert len(shown) == 5 and [chips[name] for name in shown] == sorted(trail[-1], reverse=True)
