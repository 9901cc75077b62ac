"""The lifetime record, laid out for the game, its endings and ``blackjack stats``."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from itertools import chain
from typing import TYPE_CHECKING, NamedTuple, Protocol

from blackjack.coach.skills import BETS
from blackjack.draw.canvas import Ink, Line, clip, wrap
from blackjack.draw.graphs import plot
from blackjack.keys import Key, Paragraph
from blackjack.money import dollars, in_one_style, signed
from blackjack.saves.profile import TextToShare
from blackjack.saves.record import Record
from blackjack.words import YOU, plural

if TYPE_CHECKING:
    from blackjack.ui.console import Console

_COLUMN, _GAP = 22, 5


class Visit(Protocol):
    """Something that runs by itself in either front end, and then comes back, as the drills do."""

    def in_lines(self) -> None: ...

    def on_screen(self, console: Console) -> None: ...


class Lesson(NamedTuple):
    """Something to practise. It is shown only to a player who has asked for the record."""

    heading: str
    text: str  # with no full stop
    command: str  # that practises it, from a shell
    key: Key | None = None  # that starts ``visit`` from the record
    visit: Visit | None = None


class Section(NamedTuple):
    """A table that follows the plot, when the record has been asked for."""

    drawn: Callable[[int], Sequence[Line]]  # given the width
    spoken: Sequence[str]  # for line mode


class RecordPage(NamedTuple):
    """What a game or a mode adds to the record."""

    figures: Sequence[tuple[str, str]] = ()  # each a name and a number
    remarks: Sequence[Paragraph] = ()
    to_share: Sequence[TextToShare] = ()
    status: Sequence[str] = ()  # how things stand now, for when the game itself is not on show
    lessons: Sequence[Lesson] = ()
    sections: Sequence[Section] = ()

    def lines_to_share(self, plain: bool) -> list[str]:
        return [line for text in self.to_share for line in text(plain)]


def joined(pages: Sequence[RecordPage]) -> RecordPage:
    """One page with every part of all these."""
    return RecordPage(*(list(chain(*parts)) for parts in zip(*pages, strict=True)))


def lines(record: Record, page: RecordPage, width: int, height: int, in_game: bool = True) -> list[Line]:
    """The whole record. The plot takes what the figures leave of ``height``."""
    laid_out = _in_columns(figures(record, page), width)
    for heading, text in [*remarks(record, page), *(advice(lesson, in_game) for lesson in page.lessons)]:
        first, *rest = wrap(f"{heading}: {text}", width)
        laid_out.append([(first[: len(heading) + 1], Ink.TITLE), (first[len(heading) + 1 :], Ink.PLAIN)])
        laid_out += [[(line, Ink.PLAIN)] for line in rest]
    trace = record.trace
    if trace.hands:
        whose = "Your" if trace.name == YOU else f"{trace.name}'s"
        heading = f"{whose} bank in the latest sitting, {plural(trace.hands, 'hand')}:"
        laid_out.append([(clip(heading, width), Ink.TITLE)])
        laid_out += bank_plot(record, width, max(height - len(laid_out), 5))
    for section in page.sections:
        laid_out += [[], *section.drawn(width)]
    return laid_out


def figures(record: Record, page: RecordPage) -> list[tuple[str, str]]:
    share = f" ({record.wins / record.hands:.0%})" if record.hands else ""
    biggest_win, peak_bank = in_one_style([record.biggest_win_cents, record.peak_bank_cents])
    return [
        ("Hands", f"{record.hands:,}"),
        ("Wins", f"{record.wins:,}{share}"),
        ("Pushes", f"{record.pushes:,}"),
        *page.figures,
        ("Biggest win", biggest_win),
        ("Peak bank", peak_bank if record.hands else "-"),
        ("Loans", f"{record.loans:,}"),
        ("Sittings won", f"{record.sittings_won:,}"),
    ]


def remarks(record: Record, page: RecordPage) -> list[Paragraph]:
    """The parts of the record that take a sentence."""
    others = [*page.remarks]
    if bets := record.skills.get(BETS):
        cost = f" The wrong ones cost about {dollars(record.wrong_bets_cents)}." if bets.right < bets.asked else ""
        others.insert(0, ("Bets", f"{bets.right:,} of {bets.asked:,} kept to your spread.{cost}"))
    if not record.choices:
        return others
    skill = (
        f"accuracy {record.best_choices / record.choices:.0%} over {plural(record.choices, 'choice')}. "
        f"Net {signed(record.net_cents)}: {dollars(record.given_up_cents)} given up by choices, and "
        f"{signed(record.net_cents + record.given_up_cents)} from the cards and the house edge."
    )
    return [("Luck and skill", skill), *others]


def advice(lesson: Lesson, in_game: bool) -> Paragraph:
    """A heading and a sentence. In the game a key leads to the drill, so the command is left out."""
    return lesson.heading, f"{lesson.text}." if in_game else f"{lesson.text} ({lesson.command})."


def headline(record: Record) -> str:
    best = f" · fastest run {record.fastest[0].hands:,}" if record.fastest else ""
    return (
        f"RECORD: {plural(record.hands, 'hand')} · {record.wins:,} won · peak {dollars(record.peak_bank_cents)}{best}"
    )


def bank_plot(record: Record, width: int, height: int) -> list[Line]:
    return plot(record.trace.points_cents, width, height, lambda cents: dollars(int(cents)))


def _in_columns(items: Sequence[tuple[str, str]], width: int) -> list[Line]:
    columns = max((width + _GAP) // (_COLUMN + _GAP), 1)
    rows = math.ceil(len(items) / columns)
    laid_out: list[Line] = []
    for row in range(rows):
        line = []
        for column, (name, value) in enumerate(items[row::rows]):
            gap = " " * _GAP if column else ""
            line += [(gap + name.ljust(_COLUMN - len(value) - 1) + " ", Ink.PLAIN), (value, Ink.MONEY)]
        laid_out.append(line)
    return laid_out
