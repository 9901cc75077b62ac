"""The ways in which people write a move, and the legends in which they explain signs of their own."""

from __future__ import annotations

import re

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
_TWO_MOVE_CODES = ("Dh", "Ds", "Rh", "Rs", "Rp", "Ph", "Ps", "Pd", "Pn")
_WRITTEN_TOGETHER = {code.lower(): code for code in _TWO_MOVE_CODES if code != "Pn"}
_WRITTEN_TOGETHER |= {"uh": "Rh", "us": "Rs", "up": "Rp"}
_FILLER = re.compile(r"\b(?:if not|if|when|allowed|possible|permitted|otherwise|else|or|then|down|the|pair|always)\b")
_DO_NOT_SPLIT = re.compile(r"\b(?:don'?t|do not|no|never) split|^(?:don'?t|do not)$")
_IF_DOUBLE_AFTER_SPLIT = re.compile(r"\b(?:only )?if (?:das|doubl\w+ after (?:a )?split\w*)(?: is)?(?: offered)?")
# The start of a legend's entry: a sign of up to four characters, and then =, : or a spaced dash.
_SIGN = re.compile(r"(?<![^\s,;(\[{#])([^\s=:,;(\[{#]{1,4}) ?(?:=|:| - ) ?")
_LONGEST_SIGN = 4
_MOST_LEGEND_CELLS = 60
_ENOUGH_MOVES = 8  # this many are meant as the moves for all ten upcards


def code_of(word: str) -> str | None:
    """The code for a move in common use; None for anything else. A bare ``D`` or ``R`` gets no fallback here."""
    if word in _WRITTEN_TOGETHER:
        return _WRITTEN_TOGETHER[word]
    word = _DO_NOT_SPLIT.sub("n", word)
    word, needs_double_after_split = _IF_DOUBLE_AFTER_SPLIT.subn(" ", word)
    parts = re.sub(r"[/,;().-]", " ", _FILLER.sub(" ", word)).split()
    if not parts or any(part not in _LETTERS for part in parts):
        return None
    code = "".join(_LETTERS[part] for part in parts).capitalize()
    if needs_double_after_split:
        if code == "P":
            return "Pn"
        return code if code in _TWO_MOVE_CODES and code[0] == "P" else None
    if len(code) == 1:
        return code
    # "split/hit" is not read, as it may mean "split if that is allowed" or "split if I may then double".
    return code if code in _TWO_MOVE_CODES and parts[0] != "split" else None


def look_like_moves(words: list[str]) -> bool:
    """Whether these words are mostly moves in common use, or else a few short signs that repeat as moves do."""
    moves = [word for word in words if code_of(word)]
    signs = [word for word in words if code_of(word) or (len(word) <= _LONGEST_SIGN and word.strip("-:=_+"))]
    found = signs if len(set(signs)) <= len(signs) / 2 else moves
    return len(found) >= _ENOUGH_MOVES and len(found) > len(words) / 2


def legend_in(line: Line) -> list[tuple[str, str]]:
    """Each sign that a line explains, with its meaning: ``X = hit``, ``X: hit``, or the two in cells side by side."""
    words = line.words
    if not words or len(words) > _MOST_LEGEND_CELLS:
        return []
    _, *signs_and_meanings = _SIGN.split((" " if line.spaced else ", ").join(words))
    if signs_and_meanings:
        signs, meanings = signs_and_meanings[::2], signs_and_meanings[1::2]
        tidied = (re.sub(r"\b(?:legend|key)\b", "", meaning).strip(' ,;.|"[]{})') for meaning in meanings)
        return list(zip(signs, tidied, strict=True))
    if words[0].strip(":") in ("legend", "key", "#"):
        words = words[1:]
    if len(words) % 2:
        return []
    entries = list(zip(words[::2], words[1::2], strict=True))
    if all(len(sign) <= _LONGEST_SIGN and len(meaning) > max(len(sign), 2) for sign, meaning in entries):
        return entries
    return []


def legend_beside(line: Line) -> Line:
    """The notes in a row of moves that begin as ``X = hit`` does."""
    return line._replace(cells=[cell for cell in line.filled if "=" in cell.word and _SIGN.match(cell.word)])
