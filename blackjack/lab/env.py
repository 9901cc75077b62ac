"""The parts that the Gymnasium environments share. This needs the extra, and is not in the executable."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence

import gymnasium
import numpy as np
from gymnasium.spaces import Box
from numpy.typing import NDArray

from blackjack.draw import canvas

METADATA = {"render_modes": ["ansi", "human"], "render_fps": 4}

Array = NDArray[np.float32] | NDArray[np.int8]


class UnknownRenderMode(ValueError, TypeError):
    """A render mode that no environment has.

    Stable-Baselines3 first asks for ``rgb_array``, and asks again without it only after a TypeError.
    """


def checked_render_mode(render_mode: str | None) -> str | None:
    if render_mode not in (None, "ansi", "human"):
        raise UnknownRenderMode(f"render_mode is 'ansi', 'human' or None, not {render_mode!r}")
    return render_mode


def rendered(render_mode: str | None, paint: Callable[[canvas.Canvas, canvas.Box], None]) -> str | None:
    """The picture for ``ansi``. For ``human`` it is printed."""
    if render_mode is None:
        gymnasium.logger.warn("there is nothing to render without a render_mode")
        return None
    picture = canvas.Canvas(canvas.Size(80, 16))
    paint(picture, canvas.Box(1, 0, 78, 16))
    text = "\n".join(picture.lines()).strip("\n") + "\n"
    if render_mode == "human":
        print(text)
    return text if render_mode == "ansi" else None


def cards_option(options: Mapping[str, object] | None) -> str:
    """The cards that are to come first, given as one string or as a list."""
    cards = (options or {}).get("cards") or ""
    if isinstance(cards, Iterable) and not isinstance(cards, str):
        return " ".join(map(str, cards))
    return str(cards)


def one_hot(values: Sequence[int], sizes: Sequence[int]) -> Array:
    flat = np.zeros(sum(sizes), dtype=np.float32)
    flat[np.cumsum([0, *sizes[:-1]]) + values] = 1
    return flat


def flat_space(sizes: Sequence[int]) -> Box:
    return Box(0.0, 1.0, (sum(sizes),), np.float32)
