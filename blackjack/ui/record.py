"""The lifetime record, laid out for the game, its endings and ``blackjack stats``.

It opens on one page with the best of each game that has been played. The detail follows.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import chain, zip_longest
from typing import TYPE_CHECKING, NamedTuple, Protocol

from blackjack.draw.canvas import Ink, Line, clip, wrap
from blackjack.draw.graphs import Figures, figure_lines, plot
from blackjack.keys import Key, Paragraph
from blackjack.money import dollars
from blackjack.saves.profile import TextToShare
from blackjack.saves.record import Record
from blackjack.words import YOU, plural

if TYPE_CHECKING:
    from blackjack.ui.console import Console

_COLUMN, _GAP = 23, 3
_ON_FIRST_PAGE = 3  # of each game's figures
_PLOT_HEIGHTS = (3, 14)  # the least and the most
_NOTHING_YET = "Nothing has been played yet."


class Visit(Protocol):
    """Something that runs by itself in either front end, and then comes back, as the drills do."""

    def in_lines(self) -> None: ...

    def on_screen(self, console: Console) -> None: ...


class Lesson(NamedTuple):
    """Something for the player to work on."""

    heading: str
    text: str  # with no full stop
    command: str  # that drills it, from a shell
    key: Key | None = None  # that starts ``visit`` from the record
    visit: Visit | None = None

    def paragraph(self, in_game: bool) -> Paragraph:
        """In the game a key leads to the drill, so the command is left out."""
        return self.heading, f"{self.text}." if in_game else f"{self.text} ({self.command})."


class Section(NamedTuple):
    """A table among the detail."""

    drawn: Callable[[int], Sequence[Line]]  # given the width
    spoken: Sequence[str]  # for line mode


class RecordPage(NamedTuple):
    """What one game adds to the record, or all of them together."""

    games: Sequence[tuple[str, Figures]] = ()  # each a title and its figures, the best first
    remarks: Sequence[Paragraph] = ()
    sections: Sequence[Section] = ()
    lessons: Sequence[Lesson] = ()
    to_share: Sequence[TextToShare] = ()

    def lines_to_share(self, plain: bool) -> list[str]:
        return [line for text in self.to_share for line in text(plain)]


def joined(pages: Sequence[RecordPage]) -> RecordPage:
    """One page with every part of all these."""
    return RecordPage(*(list(chain(*parts)) for parts in zip(*pages, strict=True)))


def first_page(record: Record, page: RecordPage, width: int, height: int) -> list[Line]:
    """The best of each game, and a plot of the bank, which takes what they leave of ``height``."""
    lines = _side_by_side([(title, figures[:_ON_FIRST_PAGE]) for title, figures in page.games], width)
    text, trace = luck_and_skill(record) if page.games else _NOTHING_YET, record.trace
    if text:
        lines += [[(line, Ink.BRIGHT)] for line in wrap(text, width)]
    if trace.hands:
        whose = "Your" if trace.name == YOU else f"{trace.name}'s"
        heading = clip(f"{whose} bank at the table, over {plural(trace.hands, 'hand')}", width)
        lines += [[], [(heading, Ink.TITLE)]]
        least, most = _PLOT_HEIGHTS
        lines += bank_plot(record, width, min(max(height - len(lines), least), most))
    return lines


def detail(page: RecordPage, width: int, in_game: bool = True) -> list[Line]:
    """All that the first page leaves out, but for the text to share."""
    more = [(title, figures[_ON_FIRST_PAGE:]) for title, figures in page.games if figures[_ON_FIRST_PAGE:]]
    lines = [*_side_by_side(more, width), *_headed_lines(page.remarks, width)]
    for section in page.sections:
        lines += [*section.drawn(width), []]
    return lines + _headed_lines([lesson.paragraph(in_game) for lesson in page.lessons], width)


def in_words(record: Record, page: RecordPage, whole: bool) -> list[str]:
    """The figures for line mode, without the plot, which a screen reader would spell out."""
    shown = None if whole else _ON_FIRST_PAGE
    games = [
        f"{title.capitalize()}: {'; '.join(f'{name.lower()} {value}' for name, value in figures[:shown])}."
        for title, figures in page.games
    ]
    return [line for text in [*games, luck_and_skill(record)] if text for line in wrap(text, 79)] or [_NOTHING_YET]


def luck_and_skill(record: Record) -> str:
    """What the player has won or lost, as two parts that add up to it. Empty until a move has been marked."""
    if not record.choices:
        return ""
    cost = round(record.given_up_cents / 100)
    luck = round(record.net_cents / 100) + cost
    mistakes = f"Your mistakes cost ${cost:,}." if cost else "Your mistakes cost under $1."
    cards = f"The cards {'gave' if luck > 0 else 'cost'} you ${abs(luck):,}." if luck else "The cards were even."
    return f"{mistakes if record.given_up_cents else 'You have made no mistakes.'} {cards}"


def bank_plot(record: Record, width: int, height: int) -> list[Line]:
    return plot(record.trace.points_cents, width, height, lambda cents: dollars(int(cents)))


def _side_by_side(games: Sequence[tuple[str, Figures]], width: int) -> list[Line]:
    """Each game's figures under its title, as many abreast as fit, with a blank line after each row of them."""
    across = min(max((width + _GAP) // (_COLUMN + _GAP), 1), 3)
    column = min((width + _GAP) // across - _GAP, 40)
    blocks = [figure_lines(title, figures, column) for title, figures in games]
    blank: Line = [(" " * column, Ink.PLAIN)]
    lines: list[Line] = []
    for first in range(0, len(blocks), across):
        for leftmost, *others in zip_longest(*blocks[first : first + across], fillvalue=blank):
            lines.append([*leftmost, *(part for other in others for part in [(" " * _GAP, Ink.PLAIN), *other])])
        lines.append([])
    return lines


def _headed_lines(paragraphs: Sequence[Paragraph], width: int) -> list[Line]:
    """Each paragraph after its heading, and then a blank line if there are any."""
    lines: list[Line] = []
    for heading, text in paragraphs:
        first, *rest = wrap(f"{heading}: {text}", width)
        lines.append([(first[: len(heading) + 1], Ink.TITLE), (first[len(heading) + 1 :], Ink.PLAIN)])
        lines += [[(line, Ink.PLAIN)] for line in rest]
    return [*lines, []] if lines else []
