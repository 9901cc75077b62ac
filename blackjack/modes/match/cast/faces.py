"""The faces that everybody in a match starts from: the usual ones, and two for how the race is going."""

from collections.abc import Mapping

from blackjack.core import faces
from blackjack.core.character import Face

FACES: Mapping[str, Face] = {
    **faces.FACES,
    "happy": Face("^^", "^^", "\\o/", "*"),
    "glum": Face("/\\", "..", "/-\\", " "),
}
