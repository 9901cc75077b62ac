"""The last screen of a run: the road travelled, the charms, the best hand, what was earned, and the code."""

from __future__ import annotations

from blackjack import cast
from blackjack.draw import lettering
from blackjack.draw.canvas import Box, Canvas, Ink, Size, first_fit
from blackjack.draw.cards_and_chips import with_suits
from blackjack.draw.frame import is_compact
from blackjack.draw.graphs import plot
from blackjack.draw.room import LARGE, SMALL, draw_figure
from blackjack.modes.road.dealer_remarks import Remark
from blackjack.modes.road.engine.state import WON
from blackjack.modes.road.engine.stops import STOPS, TARGETS
from blackjack.modes.road.hand_text import whom
from blackjack.modes.road.mode import RoadMode
from blackjack.modes.road.summary import summary
from blackjack.modes.road.ui.header import pose_of
from blackjack.money import brief
from blackjack.words.phrases import plural

_HEADING_WIDTH, _USUAL_WIDTH = 11, 110
_STRANGER = ("  .---.  ", " (  ?  ) ", "  '---'  ", " /     \\ ", "/_______\\")


def paint(mode: RoadMode, beat: int, canvas: Canvas, felt: Box) -> None:
    state, margins = mode.state, 0 if is_compact(felt) else 2
    rows = summary(mode, min(felt.width - margins, _USUAL_WIDTH) - _HEADING_WIDTH)
    if is_compact(felt):
        _draw_summary(canvas, felt, rows)
        return
    if felt.height > SMALL.height + 5 + len(rows):  # a clear row keeps the big words apart from the heading
        felt = felt.rows(1, felt.height - 1)
    figure = LARGE if felt.height >= 30 and felt.width >= STOPS * (LARGE.width + 1) else SMALL
    banner_rows = 7 if felt.height >= figure.height + len(rows) + 12 else 3
    needed = banner_rows + figure.height + 2 + len(rows)
    plot_rows = min(felt.height - needed - 3, 9) if felt.height - needed >= 8 else 0
    gap = 1 if felt.height > needed + plot_rows else 0
    box = felt.middle(
        max(STOPS * (figure.width + 1), min(felt.width - margins, _USUAL_WIDTH)), needed + plot_rows + gap
    )
    won = state.stage == WON
    word = "FIVE FOR FIVE!" if won else "END OF THE ROAD"
    lettering.banner(canvas, felt._replace(y=box.y, height=banner_rows), word, Ink.MONEY if won else Ink.BAD, beat)
    column = box.width // STOPS
    for stop in range(1, STOPS + 1):
        place = Box(box.x + (stop - 1) * column, box.y + banner_rows, column, figure.height + 2)
        _draw_stop(canvas, place, figure, mode, stop)
    y = box.y + banner_rows + figure.height + 2 + gap
    if plot_rows:
        lines = plot(state.trail_cents, box.width, plot_rows - 1, lambda cents: brief(int(cents), 8))
        canvas.put_lines(box.x, y, lines)
    _draw_summary(canvas, Box(box.x, y + plot_rows, box.width, len(rows)), rows)


def _draw_stop(canvas: Canvas, box: Box, figure: Size, mode: RoadMode, stop: int) -> None:
    """A dealer who was never reached stays a stranger."""
    state = mode.state
    if stop > state.stop:
        place = box.rows(0, figure.height).middle(len(_STRANGER[0]), len(_STRANGER))
        canvas.put_art(place.x, place.y, _STRANGER, Ink.DIM)
        canvas.centre(box, figure.height, f"${TARGETS[stop - 1]:,}", Ink.DIM)
        return
    dealer, beaten = state.dealers[stop - 1], stop <= state.beaten
    pose = pose_of(dealer, Remark("livid" if beaten else "smug"))
    # The portraits stand shoulder to shoulder, which leaves no room for the mark beside a face.
    face = pose.character.faces[pose.mood]._replace(beside=" ")
    pose = pose._replace(character=pose.character._replace(faces={pose.mood: face}))
    draw_figure(canvas, box.middle(figure.width, 1).x + 1, box.y, figure, pose)
    canvas.centre(box, figure.height, cast.load(dealer).name.upper(), pose.ink)
    hands = plural(state.hands_by_stop[stop - 1], "hand") + (", loan" if stop == state.loan_stop else "")
    stopped = first_fit(box.width, f"stopped {whom(mode.player.name)}", "stopped it")
    canvas.centre(box, figure.height + 1, hands if beaten else stopped, Ink.GOOD if beaten else Ink.BAD)


def _draw_summary(canvas: Canvas, box: Box, rows: list[tuple[str, str]]) -> None:
    for row, (heading, text) in enumerate(rows):
        canvas.put(box.x, box.y + row, heading.upper(), Ink.TITLE)
        ink = {"Code": Ink.MONEY, "Earned": Ink.GOOD}.get(heading, Ink.PLAIN)
        canvas.put(box.x + _HEADING_WIDTH, box.y + row, with_suits(text), ink)
