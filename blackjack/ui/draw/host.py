"""The dealer in person: his face, and what he says."""

from typing import NamedTuple

from blackjack.ui.draw.canvas import Box, Canvas, Ink, Size, width, wrap

SMALL, LARGE = Size(14, 5), Size(25, 10)


class Host(NamedTuple):
    mood: str = "calm"
    quip: str = ""


# Brows, eyes, mouth, and what flies off him.
_MOODS = {
    "calm": ("--", "oo", " - ", " "),
    "blink": ("--", "--", " - ", " "),
    "smug": ("~~", "^^", "\\_/", " "),
    "bored": ("__", "==", "___", "z"),
    "wary": ("-^", "oO", " _.", "?"),
    "sweating": ("/\\", "OO", "~~~", ","),
    "livid": ("\\/", "><", "###", "!"),
}
_SMALL = r"""
    _|=|_
    (L R) X
  __/MMM\__
 / /|>o<|\ \
(_/ |___| \_)
"""
_LARGE = r"""
         _______
        |       |
      __|=======|__
       /  A   B  \  X
      (|  L   R  |)
       |    >    |   X
    ___ \  MMM  / ___
   /   \_`-----'_/   \
  / /|  \ |>o<| /  |\ \
 (_/ |___\__:__/___| \_)
"""
_FACE_ROWS = {SMALL: range(1, 2), LARGE: range(3, 7)}


def face(mood: str) -> str:
    """All of him that a small window has room for."""
    return "({} {})".format(*_MOODS[mood][1])


def draw_host(canvas: Canvas, x: int, y: int, size: Size, mood: str) -> None:
    brows, eyes, mouth, extra = _MOODS[mood]
    art = (_LARGE if size == LARGE else _SMALL).strip("\n").replace("MMM", mouth)
    art = art.translate(str.maketrans("ABLRX", brows + eyes + extra))
    for row, text in enumerate(art.splitlines()):
        flush = Ink.BAD if mood == "livid" else Ink.BRIGHT
        canvas.put(x, y + row, text, flush if row in _FACE_ROWS[size] else Ink.TITLE)


def draw_bubble(canvas: Canvas, box: Box, quip: str) -> None:
    """A speech bubble that points left, no larger than its words."""
    lines = wrap(quip, box.width - 4)
    if not quip or len(lines) + 2 > box.height:
        return
    room, y = max(map(width, lines)), box.y + (box.height - len(lines) - 2) // 2
    canvas.put(box.x, y, f"╭{'─' * (room + 2)}╮", Ink.VOICE)
    for row, line in enumerate(lines):
        words = (line + " " * (room - width(line)), Ink.BRIGHT)
        canvas.put_lines(box.x, y + 1 + row, [[("│ " if row else "< ", Ink.VOICE), words, (" │", Ink.VOICE)]])
    canvas.put(box.x, y + 1 + len(lines), f"╰{'─' * (room + 2)}╯", Ink.VOICE)
