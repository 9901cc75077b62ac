"""The list of games on the felt: a panel for each in a large window, and otherwise a line."""

from collections.abc import Sequence

from blackjack.ui.draw.canvas import Box, Canvas, Ink, shorten, width
from blackjack.ui.draw.frame import is_compact, is_huge
from blackjack.ui.draw.posters import TITLE_INKS, large_word
from blackjack.ui.game_row import GameRow

_GAP = 2  # between columns
_WIDEST_GAP = 5
_STANDING_ROOM = 22  # a longer standing is cut before it can push out what the games are
_PANEL_WIDTH, _PANEL_HEIGHT = 72, 4
_PANEL_BORDERS = {False: ("╭─╮", "│ │", "╰─╯"), True: ("╔═╗", "║ ║", "╚═╝")}  # by whether it is the chosen one


def click_on(place: int) -> str:
    """The press that a click on this row stands for."""
    return f"game {place}"


def paint(rows: Sequence[GameRow], chosen: int, canvas: Canvas, felt: Box) -> None:
    if _has_panels(rows, felt):
        _paint_panels(rows, chosen, canvas, felt)
    else:
        _paint_lines(rows, chosen, canvas, felt)


def shows_about(rows: Sequence[GameRow], felt: Box) -> bool:
    """Whether there is room to say beside each game what it is."""
    headings, abouts, standings = _column_widths(rows)
    return _has_panels(rows, felt) or headings + abouts + min(standings, _STANDING_ROOM) + 2 * _GAP <= _line_room(felt)


def _has_panels(rows: Sequence[GameRow], felt: Box) -> bool:
    return not is_compact(felt) and felt.height >= _PANEL_HEIGHT * len(rows) + 2


def _line_room(felt: Box) -> int:
    return felt.width if is_compact(felt) else felt.width - 4


def _heading(row: GameRow, place: int, lit: bool) -> str:
    return f"{'>' if lit else ' '} {place + 1} {row.title}"


def _column_widths(rows: Sequence[GameRow]) -> tuple[int, int, int]:
    """Of the headings, of what the games are, and of the standings."""
    return (
        max(width(_heading(row, place, lit=False)) for place, row in enumerate(rows)),
        max(width(row.about) for row in rows),
        max(width(row.standing) for row in rows),
    )


def _fitted(standing: str, room: int) -> str:
    while width(standing) > room and ", " in standing:
        standing = standing.rpartition(", ")[0]
    return shorten(standing, room)


def _paint_lines(rows: Sequence[GameRow], chosen: int, canvas: Canvas, felt: Box) -> None:
    """If there are too many for the window, those nearest to the chosen one are shown."""
    room = _line_room(felt)
    headings, abouts, standings = _column_widths(rows)
    if shows_about(rows, felt):
        gap = min(max((room - headings - abouts - standings) // 2, _GAP), _WIDEST_GAP)
        about_room, heading_room = abouts + gap, headings + gap
    else:
        about_room, heading_room = 0, headings + _GAP
    step = 2 if 2 * len(rows) - 1 <= felt.height else 1
    box = felt.middle(min(heading_room + about_room + standings + 1, room), step * (len(rows) - 1) + 1)
    standing_room = box.width - heading_room - about_room
    first = min(max(chosen - felt.height // 2, 0), max(len(rows) - felt.height, 0))
    for place in range(first, min(first + felt.height, len(rows))):
        row, lit, line = rows[place], place == chosen, box.rows(step * (place - first))
        parts = [
            (_heading(row, place, lit).ljust(heading_room), Ink.DIM if row.refusal else Ink.TITLE),
            (row.about.ljust(about_room) if about_room else "", Ink.DIM if row.refusal else Ink.PLAIN),
            (_fitted(row.standing, standing_room).ljust(standing_room), Ink.DIM if row.refusal else Ink.MONEY),
        ]
        canvas.put_lines(line.x, line.y, [[(text, Ink.LIT if lit else ink) for text, ink in parts]])
        canvas.target(line, click_on(place))


def _paint_panels(rows: Sequence[GameRow], chosen: int, canvas: Canvas, felt: Box) -> None:
    """The panels go under a heading in large letters, if there is room for it."""
    height = _PANEL_HEIGHT * len(rows)
    scale = min((felt.height - height - 3) // len(TITLE_INKS), 2 if is_huge(felt) else 1)
    word_height = len(TITLE_INKS) * scale + scale if scale > 0 else 0
    box = felt.middle(_PANEL_WIDTH, word_height + height)
    if word_height:
        large_word(canvas, felt._replace(y=box.y), "GAMES", TITLE_INKS, scale)
    for place, row in enumerate(rows):
        _paint_panel(row, place, place == chosen, canvas, box.rows(word_height + _PANEL_HEIGHT * place, _PANEL_HEIGHT))


def _paint_panel(row: GameRow, place: int, lit: bool, canvas: Canvas, box: Box) -> None:
    top, side, bottom = (line[0] + line[1] * (box.width - 2) + line[2] for line in _PANEL_BORDERS[lit])
    canvas.put_art(box.x, box.y, [top, side, side, bottom], Ink.MONEY if lit else Ink.DIM)
    heading, right = _heading(row, place, lit) + " ", box.right - 3
    end = canvas.put(box.x + 2, box.y + 1, heading, Ink.LIT if lit else Ink.DIM if row.refusal else Ink.TITLE)
    canvas.right(right, box.y + 1, _fitted(row.standing, right - end - _GAP), Ink.DIM if row.refusal else Ink.MONEY)
    left = end - width(row.title) - 1
    canvas.put(left, box.y + 2, shorten(row.about, right - left), Ink.DIM if row.refusal else Ink.PLAIN)
    canvas.target(box, click_on(place))
