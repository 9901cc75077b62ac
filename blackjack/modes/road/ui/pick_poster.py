"""The screen before a stop: its dealer, his rule, and three charms to pick from."""

from __future__ import annotations

from typing import NamedTuple

from blackjack.draw.canvas import Box, Canvas, Ink, wrap
from blackjack.draw.frame import is_compact
from blackjack.draw.room import LARGE, SMALL, Pose, draw_figure
from blackjack.modes.road import road_text
from blackjack.modes.road.engine.charms import CHARMS, Charm
from blackjack.modes.road.engine.dealers import DEALERS
from blackjack.modes.road.engine.stops import road_of
from blackjack.view import View
from blackjack.words.phrases import YOU, as_many_as_fit, does

_CARD_WIDTH, _CARD_HEIGHT = 25, 7
_PLAIN_EDGES, _CHOSEN_EDGES = "╭╮╰╯─│", "╔╗╚╝═║"


class Pick(NamedTuple):
    view: View
    dealer: Pose
    chosen: int
    may_borrow: bool
    worths: dict[str, str]  # the tip's figure for each charm, by title; empty if there is no tip
    name: str = YOU  # the player's


def paint(pick: Pick, canvas: Canvas, felt: Box) -> None:
    road = road_of(pick.view)
    if is_compact(felt):
        _paint_compact(pick, canvas, felt)
        return
    figure = LARGE if felt.height >= 26 and felt.width >= 92 else SMALL
    gap = 1 if felt.height < 20 else 2
    box = felt.middle(max(figure.width + 64, 3 * _CARD_WIDTH + 2), figure.height + _CARD_HEIGHT + 2 + 2 * gap)
    draw_figure(canvas, box.x + 1, box.y + 1, figure, pick.dealer)
    x, y = box.x + figure.width + 3, box.y + 1 + (figure.height - SMALL.height) // 2
    canvas.put(canvas.put(x, y, pick.dealer.name, pick.dealer.ink), y, f", at the {DEALERS[road.dealer].room}")
    canvas.put(x, y + 1, road_text.house_rule(road), Ink.BRIGHT)
    canvas.put(x, y + 2, road_text.task(road, pick.view.bank_cents), Ink.MONEY)
    if road.rung > 1:
        canvas.put(x, y + 3, road_text.rung_in_brief(road.rung), Ink.BAD)
    canvas.put(x, y + 4, f'"{pick.dealer.quip}"', Ink.VOICE)

    y = box.y + 1 + figure.height + gap
    spacing = (box.width - _CARD_WIDTH) // 2
    for place, name in enumerate(road.offer):
        card = Box(box.x + place * spacing, y, _CARD_WIDTH, _CARD_HEIGHT)
        _draw_card(canvas, card, CHARMS[name], place, pick)
    _draw_held(canvas, Box(box.x + 1, box.bottom - 1, box.width - 2, 1), pick)


def _draw_card(canvas: Canvas, box: Box, charm: Charm, place: int, pick: Pick) -> None:
    chosen = place == pick.chosen
    top_left, top_right, bottom_left, bottom_right, across, down = list(_CHOSEN_EDGES if chosen else _PLAIN_EDGES)
    ink, inner = Ink.MONEY if chosen else Ink.DIM, box.width - 2
    sides = [down + " " * inner + down] * (box.height - 2)
    worth = f" ~{pick.worths[charm.title]} a hand " if pick.worths else ""
    top = top_left + f"{across} {place + 1} ".ljust(inner, across) + top_right
    canvas.put_art(box.x, box.y, [top, *sides, bottom_left + worth.center(inner, across) + bottom_right], ink)
    icon = box.middle(max(len(row.rstrip()) for row in charm.icon), 2)
    canvas.put_art(icon.x, box.y + 1, charm.icon, pick.dealer.ink)
    name = charm.title.upper()
    canvas.centre(box, 3, f" > {name} < " if chosen else name, Ink.LIT if chosen else Ink.TITLE)
    for row, line in enumerate(charm.words, 4):
        canvas.centre(box, row, line, Ink.BRIGHT if chosen else Ink.PLAIN)
    canvas.target(box, str(place + 1))


def _draw_held(canvas: Canvas, box: Box, pick: Pick) -> None:
    held = road_of(pick.view).charms
    loan = "ONE LOAN LEFT" if pick.may_borrow else "NO LOAN LEFT"
    end = canvas.right(box.right, box.y, loan if box.width > 60 or not held else "", Ink.DIM)
    if held:
        x = canvas.put(box.x, box.y, f"{does(pick.name, 'hold').upper()}  ", Ink.TITLE)
        canvas.put(x, box.y, as_many_as_fit([CHARMS[name].title for name in held], end - x - 2, " · "))


def _paint_compact(pick: Pick, canvas: Canvas, felt: Box) -> None:
    """The three names, and the words of the chosen one; or the words of all, and the rule in full, if there is room."""
    road = road_of(pick.view)
    roomy = felt.height >= 14
    y = felt.y
    if roomy:
        lines = wrap(road_text.house_rule(road), felt.width)
        canvas.put_art(0, y, lines, pick.dealer.ink)
        y += len(lines) + 1
    for place, name in enumerate(road.offer):
        charm, chosen = CHARMS[name], place == pick.chosen
        x = canvas.put(0, y, f"{'>' if chosen else ' '}{place + 1} {charm.title} ", Ink.LIT if chosen else Ink.TITLE)
        canvas.put(x + 1, y, pick.worths.get(charm.title, ""), Ink.GOOD)
        words = wrap(charm.text, felt.width - 3) if chosen or felt.height >= 9 else []
        canvas.put_art(3, y + 1, words, Ink.BRIGHT if chosen else Ink.PLAIN)
        canvas.target(Box(0, y, felt.width, 1 + len(words)), str(place + 1))
        y += 1 + len(words)
    if y < felt.bottom:
        _draw_held(canvas, felt.rows(felt.height - 1), pick)
