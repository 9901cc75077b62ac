"""A character's portrait and speech bubble."""

from typing import NamedTuple

from blackjack import cast
from blackjack.cast import Character
from blackjack.ui.draw.canvas import Box, Canvas, Ink, Size, width, wrap

SMALL, LARGE = Size(14, 5), Size(25, 10)


class Pose(NamedTuple):
    """How a character looks at one moment, and what he is saying."""

    mood: str = "calm"
    quip: str = ""
    character: Character = cast.load("house_dealer")
    ink: Ink = Ink.TITLE  # of all but the face

    @property
    def name(self) -> str:
        return self.character.name.upper()

    @property
    def eyes(self) -> str:
        """The eyes alone, which stand for the portrait in a small window."""
        return "({} {})".format(*self.character.faces[self.mood].eyes)


def draw_figure(canvas: Canvas, x: int, y: int, size: Size, pose: Pose, sunk: int = 0) -> None:
    """Draw the character, with the face for his mood in place of the letters that ``cast`` describes.

    If he has ``sunk`` so many rows behind the table, his lowest rows are hidden.
    """
    figure = pose.character.large if size == LARGE else pose.character.small
    face = pose.character.faces[pose.mood]
    art = figure.art.replace("MMM", face.mouth)
    art = art.translate(str.maketrans("ABLRX", face.brows + face.eyes + face.beside))
    face_ink = Ink.BAD if pose.mood == "livid" else Ink.BRIGHT
    for row, text in enumerate(art.splitlines()[: size.height - sunk]):
        canvas.put(x, y + sunk + row, text, face_ink if row in figure.face_rows else pose.ink)


def draw_bubble(canvas: Canvas, box: Box, quip: str) -> None:
    """Draw a speech bubble that points left and is no larger than its words. Draw nothing if it does not fit."""
    lines = wrap(quip, box.width - 4)
    if not quip or len(lines) + 2 > box.height:
        return
    canvas.phrases.add(quip)
    room = max(map(width, lines))
    y = box.y + (box.height - len(lines) - 2) // 2
    canvas.put(box.x, y, f"╭{'─' * (room + 2)}╮", Ink.VOICE)
    for row, line in enumerate(lines):
        words = (line + " " * (room - width(line)), Ink.BRIGHT)
        canvas.put_lines(box.x, y + 1 + row, [[("│ " if row else "< ", Ink.VOICE), words, (" │", Ink.VOICE)]])
    canvas.put(box.x, y + 1 + len(lines), f"╰{'─' * (room + 2)}╯", Ink.VOICE)
