"""What is said over the seats before a match's first hand: the day's rule, or else how a match is won."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from blackjack.draw import lettering
from blackjack.draw.canvas import Box, Canvas, Ink, wrap
from blackjack.modes.match import match_text
from blackjack.modes.match.daily_rules import rule_of
from blackjack.rules import Rules


class TitleCard(NamedTuple):
    title: str
    paragraphs: Sequence[tuple[str, Ink]]
    short_paragraphs: Sequence[tuple[str, Ink]]  # for a small window


def card_for(rules: Rules, day: str) -> TitleCard:
    """``day`` is the date of a daily, and is empty for any other match."""
    brief = [(line, Ink.PLAIN) for line in match_text.how_it_is_won(rules, brief=True)]
    if not day:
        return TitleCard("MOST CHIPS WINS", [(line, Ink.BRIGHT) for line in match_text.how_it_is_won(rules)[:2]], brief)
    rule = rule_of(date.fromisoformat(day))
    paragraphs = [(rule.different, Ink.BRIGHT), (rule.advice, Ink.GOOD)]
    return TitleCard(rule.title, [*paragraphs, (f"{brief[0][0]} {brief[1][0]}", Ink.PLAIN)], [*paragraphs, brief[0]])


def card_height(card: TitleCard, columns: int, large: bool, plain: bool) -> int:
    """The rows that the card takes, with its title in large letters or in ordinary ones."""
    title_rows = (5 if plain else 3) if large else 1
    return len(_lines(card, columns)) + title_rows


def draw_card(canvas: Canvas, box: Box, card: TitleCard) -> None:
    lines = _lines(card, box.width)[: box.height]
    title_rows = box.height - len(lines)
    if title_rows:
        lettering.banner(canvas, box.rows(0, title_rows), card.title, Ink.MONEY, low=True)
    for row, (text, ink) in enumerate(lines, title_rows):
        canvas.centre(box, row, text, ink)


def _lines(card: TitleCard, columns: int) -> list[tuple[str, Ink]]:
    paragraphs, room = (card.paragraphs, min(columns - 2, 110)) if columns >= 78 else (card.short_paragraphs, columns)
    return [(line, ink) for text, ink in paragraphs for line in wrap(text, room)]
