"""Lettering: words in big letters, in a small font for the felt and a large one for titles, and their captions."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from blackjack.draw.canvas import HALF_BLOCKS, Box, Canvas, Ink, wrap

# Each letter is five rows of pixels, separated by "/".
_SMALL_FONT = {
    "A": ".#./#.#/###/#.#/#.#",
    "B": "##./#.#/##./#.#/##.",
    "C": ".##/#../#../#../.##",
    "D": "##./#.#/#.#/#.#/##.",
    "E": "###/#../##./#../###",
    "F": "###/#../##./#../#..",
    "G": ".##/#../#.#/#.#/.##",
    "H": "#.#/#.#/###/#.#/#.#",
    "I": "###/.#./.#./.#./###",
    "J": "..#/..#/..#/#.#/.#.",
    "K": "#.#/#.#/##./#.#/#.#",
    "L": "#../#../#../#../###",
    "N": "#..#/##.#/#.##/#..#/#..#",
    "O": ".#./#.#/#.#/#.#/.#.",
    "P": "##./#.#/##./#../#..",
    "Q": ".##./#..#/#..#/#.#./.#.#",
    "R": "##./#.#/##./#.#/#.#",
    "S": ".##/#../.#./..#/##.",
    "T": "###/.#./.#./.#./.#.",
    "U": "#.#/#.#/#.#/#.#/###",
    "W": "#...#/#...#/#.#.#/#.#.#/.#.#.",
    "Y": "#.#/#.#/.#./.#./.#.",
    "0": "###/#.#/#.#/#.#/###",
    "1": ".#./##./.#./.#./###",
    "2": "###/..#/###/#../###",
    "3": "###/..#/.##/..#/###",
    "4": "#.#/#.#/###/..#/..#",
    "5": "###/#../###/..#/###",
    "6": "###/#../###/#.#/###",
    "7": "###/..#/..#/..#/..#",
    "8": "###/#.#/###/#.#/###",
    "9": "###/#.#/###/..#/###",
    "$": ".####/#.#../.###./..#.#/####.",
    ",": "../../../.#/#.",
    ".": "././././#",
    "+": ".../.#./###/.#./...",
    "-": ".../.../###/.../...",
    "'": "#/#/././.",
    "!": "#/#/#/./#",
    " ": "././././.",
    "V": "#.#/#.#/#.#/#.#/.#.",
    "M": "#...#/##.##/#.#.#/#...#/#...#",
}
_LARGE_FONT = {
    "A": ".####./##..##/######/##..##/##..##",
    "B": "#####./##..##/#####./##..##/#####.",
    "C": ".#####/##..../##..../##..../.#####",
    "E": "######/##..../#####./##..../######",
    "G": ".#####/##..../##.###/##..##/.####.",
    "I": "######/..##../..##../..##../######",
    "J": "....##/....##/....##/##..##/.####.",
    "K": "##..##/##.##./####../##.##./##..##",
    "L": "##..../##..../##..../##..../######",
    "M": "##...##/###.###/##.#.##/##...##/##...##",
    "N": "##...##/###..##/##.#.##/##..###/##...##",
    "O": ".####./##..##/##..##/##..##/.####.",
    "R": "#####./##..##/#####./##.##./##..##",
    "S": ".#####/##..../.####./....##/#####.",
    "W": "##...##/##...##/##.#.##/#######/.##.##.",
}
TITLE_INKS = (Ink.BRIGHT, Ink.TITLE, Ink.TITLE, Ink.FRAME, Ink.FRAME)  # for the rows of a large word
_FLASH_INKS = (Ink.MONEY, Ink.BRIGHT, Ink.GOOD)
_SPARKS = "*   .   +     .  *    .   +  "


def banner(canvas: Canvas, box: Box, word: str, ink: Ink, beat: int = 0, low: bool = False) -> None:
    """Draw a word in the middle of a box. If ``beat``, the animation's frame number, is not 0, the word sparkles."""
    rows = small(word, box.width, box.height, canvas.plain, low) if word else []
    if not rows:
        return
    place = box.middle(len(rows[0]), len(rows))
    for number, row in enumerate(rows):
        canvas.put(place.x, place.y + number, row, _FLASH_INKS[(beat + number) % 3] if beat else ink)
    if not beat:
        return
    for y in (place.y - 2, place.y - 1, place.bottom, place.bottom + 1):
        if box.y <= y < box.bottom:
            start = (7 * beat + 11 * y) % len(_SPARKS)  # shifts the pattern on every frame and row
            canvas.put(place.x, y, (_SPARKS * 5)[start : start + place.width], _FLASH_INKS[(beat + y) % 3])


def draw_big(canvas: Canvas, box: Box, word: str, ink: Ink) -> None:
    """Draw a word in the middle of a box, in big letters or not at all."""
    rows = small(word, box.width, box.height + 2 if box.height >= 5 else box.height, canvas.plain)
    if len(rows) > 1:
        canvas.centre_art(box, rows, ink)


@lru_cache(maxsize=64)
def small(word: str, room: int, rows: int, plain: bool, low: bool = False) -> list[str]:
    """Return the word's rows in the largest form that fits: full blocks, half blocks or ordinary text.

    Half blocks leave half a row empty below the word, or above it if it is to sit ``low``.
    """
    pixels = _pixels(_SMALL_FONT, word, ".")
    if 2 * len(pixels[0]) <= room and rows >= 7:
        return _blocks(pixels, 2, 1)
    if len(pixels[0]) > room or rows < (5 if plain else 3):
        return [word] if len(word) <= room else []
    if plain:  # ASCII has no half blocks
        return _blocks(pixels, 1, 1)
    return _half_blocks(pixels, low)


def large_word(canvas: Canvas, box: Box, word: str, inks: Sequence[Ink], scale: int) -> None:
    """Draw a word in the large font at the top of a box, with an ink for each of its five rows of pixels."""
    for row, line in enumerate(_blocks(_pixels(_LARGE_FONT, word, ".."), scale, scale)):
        canvas.centre(box, row, line, inks[row // scale])


def lowered(word: str) -> list[str]:
    """Return the large word half a row lower, in six rows, so that it touches nothing above or below it."""
    return _half_blocks([row for row in _pixels(_LARGE_FONT, word, "..") for _ in range(2)], low=True)


def caption(canvas: Canvas, box: Box, lines: Sequence[str], ink: Ink) -> None:
    """Draw, centred, each of the lines that fits whole. Lines in capitals get the ink of the felt's lettering."""
    row = 0
    for line in lines:
        parts = wrap(line, box.width)
        if row + len(parts) <= box.height:
            for part in parts:
                canvas.centre(box, row, part, Ink.FELT if line.isupper() else ink)
                row += 1


def _pixels(font: dict[str, str], word: str, gap: str) -> list[str]:
    return [gap.join(row) for row in zip(*(font[letter].split("/") for letter in word), strict=True)]


def _blocks(pixels: Sequence[str], across: int, down: int) -> list[str]:
    return [row.replace("#", "█" * across).replace(".", " " * across) for row in pixels for _ in range(down)]


def _half_blocks(pixels: Sequence[str], low: bool) -> list[str]:
    """Put two rows of pixels in each row of text. With ``low`` the top half of the first row stays empty."""
    blank_row = "." * len(pixels[0])
    rows = [blank_row] * low + [*pixels, blank_row]
    pairs = zip(rows[::2], rows[1::2], strict=False)
    return ["".join(HALF_BLOCKS[top == "#"][foot == "#"] for top, foot in zip(*pair, strict=True)) for pair in pairs]
