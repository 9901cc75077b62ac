"""Charms drawn as cards: on offer in the shop, and in the row of slots, where they light up."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from blackjack.draw.canvas import Box, Canvas, Ink, first_fit, stretch, wrap
from blackjack.games.road.charms import CHARMS
from blackjack.games.road.words import charm_title, taken_charm
from blackjack.view import RoadView

CARD_WIDTH, CARD_HEIGHT = 25, 9  # of a card with all its words
SLOT_HEIGHT = 4  # of the smallest, which has only a reminder
_PLAIN_EDGES, _LIT_EDGES = ("╭─╮", "│ │", "╰─╯"), ("╔═╗", "║ ║", "╚═╝")


class CharmCard(NamedTuple):
    """What one charm's card shows."""

    name: str
    title: str
    text: str
    brief: str = ""
    foot: str = ""  # on the bottom edge. On a small card it takes the place of the reminder
    lit: bool = False
    faded: bool = False


def held_cards(road: RoadView, lit: Mapping[str, str]) -> list[CharmCard]:
    """The charms that are held. ``lit`` has a few words, or none, for each that is lit."""
    taken, cards = taken_charm(road), []
    for name, level, growth in zip(road.charms, road.levels, road.growth, strict=True):
        charm, foot = CHARMS[name], "STOLEN" if name == taken else lit.get(name, "")
        text, brief = charm.text(level, growth), charm.brief(level, growth)
        cards.append(CharmCard(name, charm_title(name, level), text, brief, foot, name in lit, name == taken))
    return cards


def draw_charm(canvas: Canvas, box: Box, card: CharmCard, icon_ink: Ink) -> None:
    """With all its words if the box is tall enough."""
    edge_ink = Ink.MONEY if card.lit else Ink.DIM
    _draw_edges(canvas, box, _LIT_EDGES if card.lit else _PLAIN_EDGES, edge_ink)
    inner, title = Box(box.x + 1, box.y, box.width - 2, box.height), card.title.upper()
    title_ink = Ink.LIT if card.lit else Ink.DIM if card.faded else Ink.TITLE
    canvas.centre(
        inner, 0, first_fit(inner.width, f" {title} ", title, title[: inner.width - 4] + title[-4:]), title_ink
    )
    canvas.centre_art(
        inner.rows(1, 2), [row.rstrip() for row in CHARMS[card.name].icon], Ink.DIM if card.faded else icon_ink
    )
    text_ink = Ink.BRIGHT if card.lit else Ink.DIM if card.faded else Ink.PLAIN
    room = inner.rows(3, box.height - 4)
    by_sentence = [line for sentence in re.split(r"(?<=\.) ", card.text) for line in wrap(sentence, inner.width - 2)]
    wordings = [by_sentence, wrap(card.text, inner.width - 2), wrap(card.text, inner.width), [card.brief], []]
    lines = next(lines for lines in wordings if len(lines) <= room.height)
    for row, line in enumerate(lines, (room.height - len(lines)) // 2):
        canvas.centre(room, row, line, text_ink)
    if foot := card.foot or ("" if lines else card.brief):
        ink = edge_ink if card.foot else text_ink
        canvas.centre(inner, box.height - 1, first_fit(inner.width, f" {foot} ", foot), ink)


def slot_rows(felt: Box, spare_rows: int) -> int:
    """The height of the held charms' cards, which have all their words only in a big window."""
    return CARD_HEIGHT + 1 if spare_rows > CARD_HEIGHT and felt.width >= 112 else min(spare_rows, SLOT_HEIGHT + 1)


def draw_slots(canvas: Canvas, box: Box, cards: Sequence[CharmCard], icon_ink: Ink) -> list[Box]:
    """Draw cards side by side in the middle of the box, and return their places."""
    step = min(box.width // max(len(cards), 1), CARD_WIDTH + 1 if box.height >= CARD_HEIGHT else 19)
    row = box.middle(len(cards) * step, box.height)
    places = [Box(row.x + slot * step, box.y, min(step, CARD_WIDTH), box.height) for slot in range(len(cards))]
    for place, card in zip(places, cards, strict=True):
        draw_charm(canvas, place, card, icon_ink)
    return places


def draw_charm_list(canvas: Canvas, box: Box, cards: Sequence[CharmCard]) -> None:
    """For a small window: a row for each charm, or else one row with the lit ones first."""
    if len(cards) <= box.height:
        for y, card in enumerate(cards, box.y):
            canvas.put(box.x, y, ("*" if card.lit else " ") + card.title, Ink.MONEY if card.lit else Ink.TITLE)
            canvas.put(box.x + 17, y, card.foot or card.brief, Ink.MONEY if card.lit else Ink.PLAIN)
        return
    x = box.x
    for card in sorted(cards, key=lambda card: not card.lit):
        text = "*" * card.lit + CHARMS[card.name].title
        if not card.faded and x + len(text) <= box.right:
            x = canvas.put(x, box.y, text, Ink.MONEY if card.lit else Ink.DIM) + 1


def _draw_edges(canvas: Canvas, box: Box, edges: Sequence[str], ink: Ink) -> None:
    top, side, bottom = (stretch(pieces, box.width) for pieces in edges)
    canvas.put_art(box.x, box.y, [top, *[side] * (box.height - 2), bottom], ink)
