"""Pictures of playing cards, in five sizes, and of heaps of chips."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from math import ceil

from blackjack.cards import RANK_NAMES, SUIT_SYMBOLS, Card
from blackjack.draw.canvas import Box, Canvas, Ink, Size, stretch

# Cards. None stands for one that lies face down.

HUGE, BIG, _MEDIUM, _SMALL, TINY = Size(17, 11), Size(11, 7), Size(9, 5), Size(5, 4), Size(5, 3)

# For each rank, the number of pips on each of a big card's five rows. In all the art, * stands for the suit.
_PIPS = ("", "00100", "10001", "10101", "20002", "20102", "20202", "21202", "21212", "22122", "22222")
_PIP_ROWS = {"0": "         ", "1": "    *    ", "2": "   * *   "}
_PICTURES = {
    1: ("         ", "   / \\   ", "  ( * )  ", "   \\ /   ", "         "),
    11: ("   __,/  ", "* /___\\  ", "  (o -)  ", "   \\-/  *", "  /|:|\\  "),
    12: ("  .oOo.  ", "* (^ ^)  ", " (( v )) ", "  /`-'\\ *", " /_____\\ "),
    13: ("  |VVV|  ", "* (o o)  ", "  (/~\\)  ", "  /\\V/\\ *", " /__|__\\ "),
}

# The same for a huge card's seven rows, starting from the ace. The four pictures are separated by #.
_HUGE_PIPS = [
    "0001000",
    "1000001",
    "1001001",
    "2000002",
    "2001002",
    "2002002",
    "2102002",
    "2102012",
    "2021202",
    "2120212",
]
_HUGE_PIP_ROWS = {"0": "", "1": "     *", "2": "  *     *"}
_HUGE_PICTURES = r"""
     ^     #    ___,/  #   .o0o.   #  \|\|/|/  #
    / \    #   /____\  #  (\_*_/)  #  |__*__|  #
   /   \   #   (o  -)  # (( ^ ^ )) #  ( o o )  #
  <  *  >  #    \ -/   # ((  v  )) #  (/~^~\)  #
   \   /   #  __/\/\__ #  )`---'(  #  _\\V//_  #
    \ /    # / | *  | \# /  o*o  \ # / | * | \ #
     v     #/__|_::_|__#/_/_____\_\#/__|___|__\#
""".strip("\n").splitlines()
_COLUMNS_FOR_PICTURE = {HUGE: 0, BIG: 9}  # columns that must show for a card to keep its picture
_SUIT_INKS = {"S": Ink.SPADES, "H": Ink.HEARTS, "D": Ink.DIAMONDS, "C": Ink.CLUBS}


def label(card: Card | None) -> str:
    return "▒▒" if card is None else RANK_NAMES[card.rank] + SUIT_SYMBOLS[card.suit]


def with_suits(text: str) -> str:
    """Replace suit letters with symbols, so that ``10H`` becomes ``10♥``."""
    return re.sub(r"\b(10|[2-9AJQK])([SHDC])\b", lambda card: card[1] + SUIT_SYMBOLS[card[2]], text)


def _ink(card: Card | None) -> Ink:
    return Ink.CARD_BACK if card is None else _SUIT_INKS[card.suit]


def _huge_face(card: Card) -> list[str]:
    rank, suit = RANK_NAMES[card.rank], SUIT_SYMBOLS[card.suit]
    if card.rank in _PICTURES:
        column = list(_PICTURES).index(card.rank)
        art = [row.split("#")[column] for row in _HUGE_PICTURES]
    else:
        art = [_HUGE_PIP_ROWS[pips] for pips in _HUGE_PIPS[card.rank - 1]]
    rows = [f"  {row.replace('*', suit):<13}" for row in art]
    return [rank.ljust(15), suit + rows[0][1:], *rows[1:-1], rows[-1][:-1] + suit, rank.rjust(15)]


def _face(card: Card | None, size: Size, showing: int) -> list[str]:
    """Return the rows inside a card's border. If too few columns show, it has only its rank and suit, down the left."""
    columns, height = size.width - 2, size.height - 2
    if card is None:
        return ["▒" * columns] * height
    rank, suit = RANK_NAMES[card.rank], SUIT_SYMBOLS[card.suit]
    if size == TINY:
        return [label(card).ljust(columns)]
    if showing < _COLUMNS_FOR_PICTURE.get(size, size.width) or size == _SMALL:
        return [rank.ljust(columns), suit.ljust(columns)] + [" " * columns] * (height - 2)
    if size == HUGE:
        return _huge_face(card)
    if size == _MEDIUM:
        return [label(card).ljust(columns), suit.center(columns), label(card).rjust(columns)]
    art = _PICTURES.get(card.rank) or [_PIP_ROWS[pips] for pips in _PIPS[card.rank]]
    rows = [row.replace("*", suit) for row in art]
    last_row = rows[-1][: -len(rank)] + rank if showing >= size.width else rows[-1]
    return [rank + rows[0][len(rank) :], *rows[1:-1], last_row]


def draw_card(
    canvas: Canvas, x: int, y: int, card: Card | None, size: Size, showing: int = 99, marked: bool = False
) -> None:
    """Draw the first ``showing`` columns of a card. The rest will be hidden under the next card."""
    top, side, bottom, edge_ink = ("╔═╗", "║", "╚═╝", Ink.LIT) if marked else ("╭─╮", "│", "╰─╯", Ink.CARD)
    ink = _ink(card)
    canvas.put(x, y, stretch(top, size.width)[:showing], edge_ink)
    for row, text in enumerate(_face(card, size, showing), y + 1):
        start = canvas.put(x, row, side, edge_ink)
        end = canvas.put(start, row, text[: showing - 1], ink)
        if showing >= size.width:
            canvas.put(end, row, side, edge_ink)
    canvas.put(x, y + size.height - 1, stretch(bottom, size.width)[:showing], edge_ink)


def _card_spacing(cards: Sequence[Card | None], size: Size, room: int) -> list[int] | None:
    """Return the columns from each card to the next, as many as fit, or None if a rank would be hidden."""
    corners = [1 + len(label(card)) if size == TINY else len(label(card)) for card in cards[:-1]]
    for step in (size.width + 1, size.width, 12, 9, 7, 5, 4, 3, 2):
        steps = [max(step, corner) for corner in corners]
        if step <= size.width + 1 and sum(steps) + size.width <= room:
            return steps
    return None


def _fan(box: Box, cards: Sequence[Card | None]) -> tuple[Size, list[int]] | None:
    """Return the largest size of card that fits, and how many columns of each card show. None if no size fits."""
    for size in (HUGE, BIG, _MEDIUM, _SMALL, TINY):
        if cards and size.height <= box.height and (steps := _card_spacing(cards, size, box.width)) is not None:
            return size, [*steps, size.width]
    return None


def cards_width(box: Box, cards: Sequence[Card | None]) -> int:
    """Return how many of the box's columns ``draw_cards`` takes."""
    fan = _fan(box, cards)
    return sum(fan[1]) if fan else box.width if cards else 0


def draw_cards(canvas: Canvas, box: Box, cards: Sequence[Card | None], marked: Sequence[Card] = ()) -> None:
    """Draw a row of cards in the largest size that fits, overlapping if need be, or else as labels.

    Those that are ``marked`` get a double edge, which a label has no room for.
    """
    if (fan := _fan(box, cards)) is None:
        draw_labels(canvas, box, cards)
        return
    x, (size, steps) = box.x, fan
    for card, step in zip(cards, steps, strict=True):
        draw_card(canvas, x, box.y, card, size, step, card in marked)
        x += step


def _label_positions(labels: Sequence[str], box: Box, gap: int) -> list[tuple[int, int]] | None:
    """Return where each label goes when they are wrapped like words, or None if they do not fit in the box."""
    x, y = 0, 0
    positions = []
    for text in labels:
        if x + len(text) > box.width:
            x, y = 0, y + 1
        if y >= box.height:
            return None
        positions.append((box.x + x, box.y + y))
        x += len(text) + gap
    return positions


def draw_labels(canvas: Canvas, box: Box, cards: Sequence[Card | None]) -> None:
    """Draw cards as ``10♥ A♠``. To make them fit, drop the gaps, then the suits, then the first cards."""
    full = [(label(card), _ink(card)) for card in cards]
    ranks = [(text[:-1], ink) for text, ink in full]
    attempts = [(full, 1), (full, 0), (ranks, 1), (ranks, 0)]
    attempts += [([("..", Ink.DIM), *ranks[dropped:]], 1) for dropped in range(1, len(cards))]
    for labels, gap in attempts:
        if (positions := _label_positions([text for text, _ in labels], box, gap)) is not None:
            for (x, y), (text, ink) in zip(positions, labels, strict=True):
                canvas.put(x, y, text, ink)
            return


# Chips, heaped so that more money looks like more
#
# A true count of chips would mislead, as $99 takes eleven of them and $100 takes one. So the size of a heap comes from
# the amount alone, and only its colours come from the denominations.

CHIP_INKS = {1000: Ink.CHIP_1000, 500: Ink.CHIP_500, 100: Ink.CHIP_100, 25: Ink.CHIP_25, 5: Ink.CHIP_5, 1: Ink.CHIP_1}
_FULL_HEAP = 10_000  # the dollars that fill a box
_GROWTH = 0.4  # with this power of the amount, a heap is about a third larger for twice the money
_MOST_CHIPS = 48


def _chip_width(size: Size) -> int:
    if size.width < 12:
        return 3
    return 6 if size.height > 5 and size.width >= 27 else 4


def _change(dollars: int, count: int) -> list[int]:
    """Return the values of ``count`` chips, largest first. Large chips are changed for small until there are enough."""
    values: list[int] = []
    for value in CHIP_INKS:
        values += [value] * min(dollars // value, count)
        dollars %= value
    while len(values) < count:
        large = [value for value in values if value > 1]
        changed = next((value for value in large if large.count(value) > 1), large[-1])  # this keeps many colours
        smaller = next(value for value in CHIP_INKS if value < changed)
        values.remove(changed)
        values = sorted(values + [smaller] * (changed // smaller), reverse=True)
    return values[:count]


@lru_cache(maxsize=64)
def _piles(size: Size, dollars: int) -> list[list[Ink]]:
    """Return each pile's chips from the bottom up. Every heap in a box fills the same places in the same order."""
    across = (size.width + 1) // (_chip_width(size) + 1)
    places = sorted((level + pile, pile) for pile in range(across) for level in range(size.height))[:_MOST_CHIPS]
    share = (min(dollars, _FULL_HEAP) / _FULL_HEAP) ** _GROWTH
    # In a small box that would draw the small bets alike, so there each doubling of the money adds a chip.
    doublings = (min(dollars, _FULL_HEAP) // 10).bit_length()
    count = min(max(ceil(len(places) * share), doublings * min(len(places), 12) // 12), dollars)
    heights = Counter(pile for _, pile in places[:count])
    values = iter(_change(dollars, count))
    return [[CHIP_INKS[next(values)] for _ in range(heights[pile])] for pile in range(len(heights))]


def draw_chips(canvas: Canvas, box: Box, cents: int, lift: float = 0.0, centred: bool = False) -> None:
    """Draw a heap on the bottom of the box. As ``lift`` goes from 0 to 1, it rises out of the top."""
    size = Size(box.width, box.height)
    chip = "▆" * _chip_width(size)
    piles = _piles(size, max(cents // 100, 0))
    left = box.middle(len(piles) * (len(chip) + 1) - 1, 1).x if centred else box.x
    floor = box.bottom - 1 - round(lift * box.height)
    for number, pile in enumerate(piles):
        x = left + number * (len(chip) + 1)
        for level, ink in enumerate(pile[: max(floor + 1 - box.y, 0)]):
            spot = 1 + (level + number) % (len(chip) - 2)  # the white spot on the edge shifts from chip to chip
            canvas.put_lines(x, floor - level, [[(chip[:spot], ink), (chip[0], Ink.CHIP_1), (chip[spot + 1 :], ink)]])
