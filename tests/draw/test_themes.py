"""Every ink shows in every theme, and all the art shows in ASCII."""

import pytest

from blackjack.draw.canvas import ART, Ink
from blackjack.draw.themes import palette, to_ascii
from blackjack.saves.profile import THEMES


@pytest.mark.parametrize("theme", THEMES)
def test_no_ink_is_lost_on_its_ground(theme):
    styles = palette(theme, four_colours=True)
    assert set(styles) == set(Ink)
    for ink, (colour, ground, *_) in styles.items():
        if colour and ground:
            assert colour.of_256 is None or colour.of_256 != ground.of_256, ink
            assert colour.basic.lower() != ground.basic.lower(), ink


def test_all_the_art_has_a_seven_bit_form():
    assert to_ascii(ART).isascii() and "?" not in to_ascii(ART)
