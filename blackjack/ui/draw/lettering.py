"""Big letters: a small face for the felt, and a large one for the posters."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from blackjack.ui.draw.canvas import Box, Canvas, Ink

_SMALL = {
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
    "!": "#/#/#/./#",
    " ": "././././.",
    "V": "#.#/#.#/#.#/#.#/.#.",
    "M": "#...#/##.##/#.#.#/#...#/#...#",
}
_LARGE = {
    "A": ".####./##..##/######/##..##/##..##",
    "B": "#####./##..##/#####./##..##/#####.",
    "C": ".#####/##..../##..../##..../.#####",
    "E": "######/##..../#####./##..../######",
    "I": "######/..##../..##../..##../######",
    "J": "....##/....##/....##/##..##/.####.",
    "K": "##..##/##.##./####../##.##./##..##",
    "L": "##..../##..../##..../##..../######",
    "N": "##...##/###..##/##.#.##/##..###/##...##",
    "O": ".####./##..##/##..##/##..##/.####.",
    "R": "#####./##..##/#####./##.##./##..##",
    "W": "##...##/##...##/##.#.##/#######/.##.##.",
}
_FLASHES = (Ink.MONEY, Ink.BRIGHT, Ink.GOOD)
_SPARKS = "*   .   +     .  *    .   +  "


def _pixels(face: dict[str, str], word: str, gap: str) -> list[str]:
    return [gap.join(row) for row in zip(*(face[letter].split("/") for letter in word), strict=True)]


def _blocks(pixels: Sequence[str], across: int, down: int) -> list[str]:
    return [row.replace("#", "█" * across).replace(".", " " * across) for row in pixels for _ in range(down)]


@lru_cache(maxsize=64)
def small(word: str, room: int, rows: int, plain: bool) -> list[str]:
    """The word as large as fits: five rows, three, or plain letters."""
    pixels = [*_pixels(_SMALL, word, ".")]
    if 2 * len(pixels[0]) <= room and rows >= 7:
        return _blocks(pixels, 2, 1)
    if len(pixels[0]) > room or rows < (5 if plain else 3):
        return [word] if len(word) <= room else []
    if plain:  # which has no half blocks
        return _blocks(pixels, 1, 1)
    pairs = zip(pixels[::2], [*pixels[1::2], "." * len(pixels[0])], strict=True)
    shapes = {"..": " ", "#.": "▀", ".#": "▄", "##": "█"}
    return ["".join(shapes[top + bottom] for top, bottom in zip(*pair, strict=True)) for pair in pairs]


def large(word: str, scale: int = 1) -> list[str]:
    return _blocks(_pixels(_LARGE, word, ".."), scale, scale)


def banner(canvas: Canvas, box: Box, word: str, ink: Ink, beat: int = 0) -> None:
    """A word in the middle of a box. From ``beat`` 1 on it flashes and sparkles, differently at each."""
    rows = small(word, box.width, box.height, canvas.plain) if word else []
    if not rows:
        return
    place = box.middle(len(rows[0]), len(rows))
    for number, row in enumerate(rows):
        canvas.put(place.x, place.y + number, row, _FLASHES[(beat + number) % 3] if beat else ink)
    for y in (place.y - 2, place.y - 1, place.bottom, place.bottom + 1) if beat else ():
        if box.y <= y < box.bottom:
            start = (7 * beat + 11 * y) % len(_SPARKS)
            canvas.put(place.x, y, (_SPARKS * 5)[start : start + place.width], _FLASHES[(beat + y) % 3])
