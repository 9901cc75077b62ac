"""A character is a dealer or a computer player: a name, lines to say, and perhaps a picture."""

from collections.abc import Mapping
from typing import NamedTuple

# Lines by occasion. An occasion has one set of lines, or three: for a speaker at ease, wary and sour.
# The lines of a set are parted by bars, and none is longer than 54 characters.
Sayings = Mapping[str, tuple[str, ...]]


class Face(NamedTuple):
    brows: str  # two characters
    eyes: str  # two characters
    mouth: str  # three characters
    beside: str  # one character, such as a drop of sweat


class Figure(NamedTuple):
    """A picture with places for a face: A and B are the brows, L and R the eyes, MMM the mouth, and X is beside it."""

    art: str = ""
    face_rows: range = range(0)


class Character(NamedTuple):
    name: str
    lines: Sayings
    manner: str = ""  # how a bot plays, such as "counts cards"
    faces: Mapping[str, Face] = {}  # by mood
    small: Figure = Figure()  # up to 14 columns by 5 rows
    large: Figure = Figure()  # up to 25 columns by 10 rows
