"""The faces that a character starts from, by mood. Each changes those that do not suit."""

from collections.abc import Mapping

from blackjack.core.character import Face

FACES: Mapping[str, Face] = {
    "calm": Face("--", "oo", "---", " "),
    "blink": Face("--", "--", "---", " "),
    "smug": Face("~~", "^^", "\\_/", " "),
    "bored": Face("__", "==", "___", "z"),
    "wary": Face("-^", "oO", "-.-", "?"),
    "sweating": Face("/\\", "OO", "~~~", ","),
    "livid": Face("\\/", "><", "###", "!"),
}
