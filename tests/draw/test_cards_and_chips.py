"""A card has its pips, every chip shows in every theme, and more money looks like more."""

from itertools import pairwise

import pytest

from blackjack.cards import PACK
from blackjack.draw import cards_and_chips
from blackjack.draw.canvas import Box, Canvas, Ink, Size
from blackjack.draw.themes import BASIC, art_for, palette
from blackjack.saves.profile import THEMES

# As xterm shows them.
SIXTEEN = [0x000000, 0xCD0000, 0x00CD00, 0xCDCD00, 0x0000EE, 0xCD00CD, 0x00CDCD, 0xE5E5E5]
SIXTEEN += [0x7F7F7F, 0xFF0000, 0x00FF00, 0xFFFF00, 0x5C5CFF, 0xFF00FF, 0x00FFFF, 0xFFFFFF]
BLACK, WHITE = (0, 0, 0), (255, 255, 255)
AMOUNTS = [*range(0, 30_000, 50), *range(30_000, 1_200_000, 2_500), 10**9, 10**15]


def rgb(colour, colours, default):
    if colour is None:
        return default
    if colours == 256 and (number := colour.of_256):
        levels = (0, 95, 135, 175, 215, 255)
        cube = number - 16
        return (8 + 10 * (number - 232),) * 3 if number >= 232 else [levels[cube // unit % 6] for unit in (36, 6, 1)]
    bright = colours >= 16 and colour.basic.isupper()
    return SIXTEEN[list(BASIC).index(colour.basic.lower()) + 8 * bright].to_bytes(3, "big")


def contrast(*pair):
    """The ratio that the web's accessibility guidelines define. They ask 3 of a graphic."""

    def light(colour):
        parts = [((part / 255 + 0.055) / 1.055) ** 2.4 if part > 10 else part / 255 / 12.92 for part in colour]
        return 0.2126 * parts[0] + 0.7152 * parts[1] + 0.0722 * parts[2] + 0.05

    return max(map(light, pair)) / min(map(light, pair))


def heap(size, cents, **options):
    canvas = Canvas(Size(size.width + 2, size.height + 2))
    cards_and_chips.draw_chips(canvas, Box(1, 1, *size), cents, **options)
    return canvas


def places(canvas):
    return {(x, y) for y, line in enumerate(canvas.lines()) for x, mark in enumerate(line) if mark != " "}


@pytest.mark.parametrize("colours", [256, 16, 8])
@pytest.mark.parametrize("theme", THEMES)
def test_every_chip_stands_out_from_the_ground_on_dark_and_light_terminals(theme, colours):
    for ink in cards_and_chips.CHIP_INKS.values():
        style = palette(theme)[ink]
        for text, ground in ((WHITE, BLACK), (BLACK, WHITE)):
            assert contrast(rgb(style.colour, colours, text), rgb(style.ground, colours, ground)) >= 3, ink


def test_a_heap_has_its_shape_with_no_colour_in_ascii_and_in_an_old_font():
    drawn = "".join(heap(Size(20, 4), 163_700).lines())
    for art in (art_for(unicode=False), art_for(unicode=True, old_font=True)):
        assert [mark == " " for mark in art.spell(drawn)] == [mark == " " for mark in drawn]
    assert drawn.strip()


@pytest.mark.parametrize("size", [Size(3, 1), Size(7, 5), Size(12, 4), Size(15, 4), Size(23, 3), Size(45, 16)], ids=str)
def test_a_larger_amount_covers_all_that_a_smaller_one_does(size):
    heaps = [places(heap(size, cents)) for cents in AMOUNTS]
    assert all(smaller <= larger for smaller, larger in pairwise(heaps))
    assert all(1 <= x <= size.width and 1 <= y <= size.height for x, y in heaps[-1])
    assert not heaps[0] and heaps[AMOUNTS.index(100)]


def test_the_usual_bets_all_look_different_at_80x24():
    sizes = [len(places(heap(Size(15, 4), 100 * dollars))) for dollars in (10, 25, 50, 100, 250, 500, 1000, 2000, 5000)]
    assert sizes == sorted(set(sizes))


def test_a_heap_has_the_colours_of_its_amount():
    def inks(cents):
        return {ink for _, _, text, ink in heap(Size(15, 4), cents).runs(Canvas(Size(0, 0))) if text.strip()}

    assert inks(10_000) == {Ink.CHIP_25, Ink.CHIP_1}
    assert inks(170_000) >= {Ink.CHIP_1000, Ink.CHIP_500, Ink.CHIP_100}


def test_a_lifted_heap_leaves_by_the_top():
    lowest = [max((y for _, y in places(heap(Size(15, 4), 500_000, lift=lift))), default=None) for lift in (0, 0.5, 1)]
    assert lowest == [4, 2, None]


@pytest.mark.parametrize("card", [card for card in PACK if card.rank <= 10], ids=str)
def test_a_big_card_has_as_many_pips_as_its_rank(card):
    for size, in_corners in ((cards_and_chips.BIG, 0), (cards_and_chips.HUGE, 2)):
        canvas = Canvas(size)
        cards_and_chips.draw_card(canvas, 0, 0, card, size)
        assert "".join(canvas.lines()).count(cards_and_chips.label(card)[-1]) == card.rank + in_corners
