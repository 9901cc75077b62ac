"""The podium: everybody on a step, with a word from each rival."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from blackjack.draw import lettering
from blackjack.draw.canvas import Box, Canvas, Ink, first_fit, short_name, width, wrap
from blackjack.draw.frame import is_compact
from blackjack.draw.room import LARGE, SMALL, Pose, draw_figure
from blackjack.modes.match.rivalry import Score, in_words
from blackjack.money import in_one_style
from blackjack.words.phrases import ordinal

_WIDEST_STEP = 32
_LOWEST_STEP = 3  # rows


class Finisher(NamedTuple):
    name: str
    place: int
    chips_cents: int
    pose: Pose  # with a rival's last word
    score: Score  # a rival's, against the player


def draw_podium(canvas: Canvas, box: Box, finishers: Sequence[Finisher], headline: str, beat: int) -> None:
    """``finishers`` are in the order of their places. ``beat`` is the frame number of the headline's animation."""
    if is_compact(box):
        _draw_list(canvas, box, finishers)
        return
    column = min(box.width // len(finishers), _WIDEST_STEP)
    figure = LARGE if column >= LARGE.width and box.height >= 25 else SMALL
    rise = 2 if box.height >= 25 else 1  # from one step to the next
    steps = [_LOWEST_STEP + rise * max(min(len(finishers), 3 + rise // 2) - each.place, 0) for each in finishers]
    words = [wrap(f'"{each.pose.quip}"', column - 2) if each.pose.quip else [] for each in finishers]
    tallest = figure.height + max(step + len(lines) for step, lines in zip(steps, words, strict=True))
    box = box.middle(box.width, tallest + 9)
    if box.height > tallest:
        lettering.banner(canvas, box.rows(0, box.height - tallest), headline, Ink.MONEY, beat, low=True)
    names = [each.name.upper() for each in finishers]
    chips = in_one_style([each.chips_cents for each in finishers], column - 3)
    left = box.x + (box.width + 1 - column * len(finishers)) // 2
    for rank, each in enumerate(finishers):
        position = 1 - rank if rank < 2 else rank  # the runner-up stands to the left of the winner
        step = Box(left + position * column, box.bottom - steps[rank], column - 1, steps[rank])
        draw_figure(canvas, step.x + (column - figure.width) // 2, step.y - figure.height, figure, each.pose)
        for row, line in enumerate(words[rank], -figure.height - len(words[rank])):
            canvas.centre(step, row, line, Ink.VOICE)
        _draw_step(canvas, step, each, short_name(names[rank], names, step.width - 8), chips[rank])


def _draw_step(canvas: Canvas, box: Box, finisher: Finisher, name: str, chips: str) -> None:
    ink, label = finisher.pose.ink, f" {ordinal(finisher.place)} {name} "
    start = box.x + (box.width - width(label)) // 2
    end = canvas.put(start, box.y, label, Ink.LIT if finisher.place == 1 else Ink.BRIGHT)
    canvas.put(box.x, box.y, "█" * (start - box.x), ink)
    canvas.put(end, box.y, "█" * (box.right - end), ink)
    for y in range(box.y + 1, box.bottom):
        canvas.put(box.x, y, "▌", ink)
        canvas.put(box.right - 1, y, "▐", ink)
    canvas.centre(box, 1, chips, Ink.MONEY)
    scores = (in_words(finisher.score), in_words(finisher.score, brief=True), "")
    canvas.centre(box, 2, first_fit(box.width - 2, *scores), Ink.PLAIN)


def _draw_list(canvas: Canvas, box: Box, finishers: Sequence[Finisher]) -> None:
    """Draw a line for each player, with the rivals' words under as many as there is room for."""
    names, room = [each.name for each in finishers], min(box.width, 50)
    chips = in_one_style([each.chips_cents for each in finishers], 10)
    y, spare = box.y, box.height - len(finishers)
    for rank, each in enumerate(finishers):
        name = short_name(each.name, names, room - 21)
        canvas.put(0, y, f"{ordinal(each.place)} {each.pose.eyes} {name}", each.pose.ink)
        canvas.right(room, y, chips[rank], Ink.MONEY)
        y += 1
        if each.pose.quip and spare:
            canvas.put(4, y, f'"{each.pose.quip}"', Ink.VOICE)
            y, spare = y + 1, spare - 1
