"""The ways in which people write a move, and the legends in which they explain signs of their own."""

from __future__ import annotations

import re
from collections.abc import Iterable

from blackjack.games.blackjack.charts.sheet import Cell, Line, shown

MOVE_WORDS = {"H": "hit", "S": "stand", "D": "double", "P": "split", "R": "surrender", "N": "go by the total"}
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
    entries = list(zip(words[::2], words[1::2], strict=False))
    are_explained = all(len(sign) <= _LONGEST_SIGN and len(meaning) > max(len(sign), 2) for sign, meaning in entries)
    return entries if are_explained and len(words) % 2 == 0 else []


def legend_beside(line: Line) -> Line:
    """The notes in a row of moves that begin as ``X = hit`` does."""
    return line._replace(cells=[cell for cell in line.filled if "=" in cell.word and _SIGN.match(cell.word)])


def _describe_code(code: str) -> str:
    """Such as ``double or else hit``."""
    if code.startswith("P") and len(code) > 1:
        return f"split if it may then be doubled, else {MOVE_WORDS[code[1].upper()]}"
    return " or else ".join(MOVE_WORDS[letter] for letter in code.upper())


def _code_meant(sign: str, meaning: str) -> str | None:
    """``D = double on two cards, else hit`` is not a move that we know, but it begins as the usual meaning does."""
    usual = code_of(sign)
    if code_of(meaning) or not (usual and meaning.startswith(MOVE_WORDS[usual[0]])):
        return code_of(meaning)
    second_choice = re.search(r"\b(?:else|otherwise|if not)\b.*", meaning)
    return (second_choice and code_of(f"{usual[0].lower()} {second_choice[0]}")) or usual


class Signs:
    """What the cells' words mean. A legend's meaning comes before the usual one."""

    def __init__(self, legend: Iterable[tuple[str, str]]) -> None:
        self._legend: dict[str, str | None] = {}  # None for a sign that has no plain meaning, or two
        for sign, meaning in legend:
            code = _code_meant(sign, meaning)
            self._legend[sign] = code if self._legend.get(sign, code) == code else None
        self._used: dict[str, str] = {}  # the code of each sign that has been met

    def code_or_none(self, sign: str) -> str | None:
        return self._legend[sign] if sign in self._legend else code_of(sign)

    def code(self, cell: Cell) -> str:
        if code := self._used.get(cell.word) or self.code_or_none(cell.word):
            self._used[cell.word] = code
            return code
        if not cell.word:
            raise cell.error("is empty, and needs a move")
        if cell.word in self._legend:
            raise cell.error(f"the legend does not give {cell.quoted} one plain meaning, such as hit or double/stand")
        cause = "is a number, which could mean any move" if cell.word.isdigit() else "is not a move in common use"
        raise cell.fault(f"{cause}; write H, S, D, P or R, or add a line such as '{shown(cell.text)} = hit'")

    def note(self) -> str:
        meanings = (f"'{shown(sign)}' {_describe_code(code)}" for sign, code in sorted(self._used.items()))
        return f"Moves: {'; '.join(meanings)}."
