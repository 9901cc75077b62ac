"""The cast: the names, faces and lines of the dealers and the computer players.

Each character is a text file in this folder, in UTF-8. Blank lines, lines that begin with # and spaces at the end of
a line are ignored. The file opens with these fields, of which only the name is required:

    name: Duke
    manner: bets big, ahead or behind
    small face rows: 3-4
    large face rows: 4-7

Sections follow, each under a heading in square brackets:

- [small] and [large] are the figures, of up to 14 columns by 5 rows and 25 by 10. The letters A and B stand for the
  brows, L and R for the eyes, MMM for the mouth and X for a mark beside the head. The figure's "face rows", counted
  from 1, are drawn brighter than the rest.
- [faces] has a row for each mood, with the brows, eyes, mouth and mark between bars: ``wary |-^|oO|-.-|?|``.
- Any other heading is an occasion, such as [win], with one saying of up to 54 characters on each line. A dealer who
  sours as the player nears the goal may add both [win, wary] and [win, sour]. The code that picks the occasions
  describes them: see ``ui/dealer.py``, and each game's own folder.
"""

import os
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

# The character that stands for each built-in bot. The regulars sit at any blackjack table, and the rivals at matches.
REGULARS = {"basic": "mabel", "random": "tex", "counter": "doc", "dealer": "otto", "perfect": "vera"}
RIVALS = {
    "cautious": "edna",
    "wild": "duke",
    "shark": "vince",
    "presser": "ziggy",
    "chaser": "gus",
    "shadow": "nadia",
    "sprinter": "felix",
    "sniper": "judith",
    "climber": "ingrid",
}
BOTS = REGULARS | RIVALS

Sayings = Mapping[str, tuple[str, ...]]  # the lines for each occasion


class Face(NamedTuple):
    """The parts of a figure that change with its mood."""

    brows: str  # two characters
    eyes: str  # two characters
    mouth: str  # three characters
    beside: str  # one character, such as a drop of sweat


class Figure(NamedTuple):
    """A picture with places for a face."""

    art: str
    face_rows: range  # counted from 0


class Character(NamedTuple):
    """A dealer or a computer player: a name, lines to say, and perhaps a picture."""

    name: str
    lines: Sayings
    manner: str  # how a bot plays, such as "counts cards"
    faces: Mapping[str, Face]  # by mood
    small: Figure
    large: Figure


@cache
def load(name: str) -> Character:
    """The character in the file of this name, such as "duke"."""
    path = os.path.join(os.path.dirname(__file__), f"{name}.txt")
    # The module's own loader can read inside a zip file, and pkgutil or importlib.resources would slow the launch.
    data: bytes = __spec__.loader.get_data(path)  # type: ignore[union-attr]
    return parse(data.decode().removeprefix("\ufeff"))  # the mark that some editors on Windows put first


def parse(text: str) -> Character:
    """The character that a file's text describes."""
    sections = _sections(text)
    fields = dict(row.split(": ", 1) for row in sections.pop(""))
    small = _figure(sections.pop("small", []), fields.get("small face rows"))
    large = _figure(sections.pop("large", []), fields.get("large face rows"))
    face_table = (row.split("|") for row in sections.pop("faces", []))
    faces = {mood.strip(): Face(*parts) for mood, *parts, _ in face_table}
    lines = {occasion: tuple(rows) for occasion, rows in sections.items()}
    return Character(fields["name"], lines, fields.get("manner", ""), faces, small, large)


def _sections(text: str) -> dict[str, list[str]]:
    """The rows under each heading. Those before the first are under an empty one."""
    rows: list[str] = []
    sections = {"": rows}
    for row in map(str.rstrip, text.splitlines()):
        if row.startswith("[") and row.endswith("]"):
            rows = sections.setdefault(row[1:-1], [])
        elif row and not row.startswith("#"):
            rows.append(row)
    return sections


def _figure(rows: list[str], face_rows: str | None) -> Figure:
    first, last = map(int, face_rows.split("-")) if face_rows else (1, 0)
    return Figure("\n".join(rows), range(first - 1, last))
