"""The pictures for the quest's two endings."""

from collections.abc import Sequence

from blackjack.draw.canvas import Box, Canvas, Ink, wrap
from blackjack.draw.frame import is_compact, is_grand, is_huge
from blackjack.draw.posters import caption, large_word
from blackjack.draw.room import draw_rail
from blackjack.saves.record import Record
from blackjack.ui.record import bank_plot, headline

_WON = r"""
    _|=|_      ______________
    (> <)     |              |  ___
  __/ ~ \__   | TABLE CLOSED | (_$_)
 / /|>o<|\ \  |______________| (_$_)
(_/ |___| \_)    ||      ||    (_$_)
"""
_BROKE = r"""
     ___       ______________
    (; ;)     |   WILL HIT   |
  __/ n \__   | 16 FOR FOOD  |   .
 / /|   |\ \  |______________| \   /
<_/ |___| \_>        ||         \_/
"""


def paint_ending(won: bool, name: str, record: Record, lines: Sequence[str], canvas: Canvas, felt: Box) -> None:
    word, art, ink = ("WINNER", _WON, Ink.MONEY) if won else ("BROKE", _BROKE, Ink.BAD)
    if is_compact(felt):
        mark = "$ $ $" if won else "x x x"
        canvas.centre(felt, 0, f"{mark}  {' '.join(word)}  {mark}", ink)
        caption(canvas, felt.rows(1, felt.height - 1), lines, Ink.BRIGHT)
        return
    scale = 2 if is_huge(felt) else 1
    if is_grand(felt):
        draw_rail(canvas, felt.rows(felt.height - 3, 3))
        felt = felt.rows(0, felt.height - 3)
    felt = felt.rows(1, felt.height - 1)  # a clear row keeps the big word apart from the meter
    high = max(min(felt.height - 5 * scale - 6, 7 * scale + 2), 5)
    box = felt.middle(min(felt.width - 2, 130), 5 * scale + high + 6)
    large_word(canvas, box, word, [ink] * 5, scale)
    y = box.y + 5 * scale + 1
    canvas.put_art(box.x + 1, y + high - 5, art.strip("\n").splitlines(), Ink.TITLE)
    if record.trace.name == name:
        canvas.put_lines(box.x + 39, y, bank_plot(record, box.width - 40, high))
    story = [*lines, headline(record).upper()]
    story_rows = min(sum(len(wrap(line, box.width)) for line in story), 4)
    top = min(y + high + 1, box.bottom - story_rows)
    caption(canvas, Box(box.x, top, box.width, box.bottom - top), story, Ink.BRIGHT)
