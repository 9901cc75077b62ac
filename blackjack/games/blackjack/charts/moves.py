"""The ways in which people write a move, and the legends that explain their own."""

from __future__ import annotations

import re
from collections.abc import Iterator

from blackjack.games.blackjack.charts.sheet import Line

_SPELLINGS = {
    "H": "h hit draw",
    "S": "s stand stay stick",
    "D": "d dd db dbl double",
    "P": "p sp spl split y yes",
    "R": "r u sr su sur surr surrender",
    "N": "n no",
}
_LETTERS = {word: letter for letter, words in _SPELLINGS.items() for word in words.split()}
_TWO_MOVES = ("Dh", "Ds", "Rh", "Rs", "Rp", "Ph", "Ps", "Pd", "Pn")
_JOINED = {code.lower(): code for code in _TWO_MOVES[:-1]} | {"uh": "Rh", "us": "Rs", "up": "Rp"}
_FILLER = re.compile(r"\b(?:if not|if|when|allowed|possible|permitted|otherwise|else|or|then|down|the|pair|always)\b")
_IF_DOUBLING = re.compile(r"\b(?:only )?if (?:das|doubl\w+ after (?:a )?split\w*)(?: is)?(?: offered)?")
_ENTRY = re.compile(r"(?<![^\s,;(#])([^\s=:,;(#]{1,4}) ?(?:=|:| - ) ?")


def code_of(word: str) -> str | None:
    """The code for a move in common use; None for anything else. A bare ``D`` or ``R`` stays bare."""
    if word in _JOINED:
        return _JOINED[word]
    word, if_doubling = _IF_DOUBLING.subn(" ", re.sub(r"\b(?:don't|do not|no) split", "n", word))
    parts = re.sub(r"[/,;().-]", " ", _FILLER.sub(" ", word)).split()
    if not parts or any(part not in _LETTERS for part in parts):
        return None
    code = "".join(_LETTERS[part] for part in parts).capitalize()
    if if_doubling:
        code = "Pn" if code == "P" else code
        return code if code in _TWO_MOVES and code[0] == "P" else None
    if code in _TWO_MOVES and parts[0] == "split":  # if it may be split at all, or if it may then be doubled?
        return None
    return code if len(code) == 1 or code in _TWO_MOVES else None


def legend_in(line: Line) -> Iterator[tuple[str, str]]:
    """Each sign that a line explains, with its meaning: ``X = hit``, ``X: hit``, or the two in cells side by side."""
    words = [box.word for box in line.filled]
    if len(words) > 60:
        return
    _, *entries = _ENTRY.split((" " if line.spaced else ", ").join(words))
    if entries:
        for sign, meaning in zip(entries[::2], entries[1::2], strict=True):
            yield sign, re.sub(r"\b(?:legend|key)\b", "", meaning).strip(" ,;.)")
        return
    words = words[1:] if words[0].strip(":") in ("legend", "key", "#") else words
    pairs = list(zip(words[::2], words[1::2], strict=False))
    if len(words) % 2 == 0 and all(len(sign) <= 4 and len(sign) < len(meaning) > 2 for sign, meaning in pairs):
        yield from pairs
