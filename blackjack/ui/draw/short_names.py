"""Shortens the players' names so that no two come out alike."""

from collections.abc import Sequence
from functools import lru_cache

from blackjack.ui.draw.canvas import clip, shorten, width


def short_name(name: str, names: Sequence[str], room: int) -> str:
    """Shorten a name to ``room`` columns, keeping it distinct from the other ``names``."""
    if name not in names:
        return shorten(name, room)
    return _shorten_all(tuple(names), room)[names.index(name)]


@lru_cache(maxsize=64)
def _shorten_all(names: tuple[str, ...], room: int) -> list[str]:
    """Shorten every name. Those that would clash keep their endings, as in "Alex.1", or else all are numbered."""
    usual_forms = [_keeping_end(name, room, 0) for name in names]
    for ending_length in range(max(room - 1, 1)):
        short = [
            _keeping_end(name, room, ending_length) if usual_forms.count(usual) > 1 else usual
            for name, usual in zip(names, usual_forms, strict=True)
        ]
        if len(set(short)) == len(names) and all(width(name) <= room for name in short):
            return short
    return [clip(name, room - 1) + str(number) for number, name in enumerate(names, 1)]


def _keeping_end(name: str, room: int, letters: int) -> str:
    """Shorten a name from the middle, so that its last ``letters`` characters remain."""
    if width(name) <= room or room == 1:
        return clip(name, room)
    end = name[len(name) - letters :]
    return shorten(name, max(room - width(end), 1)) + end
