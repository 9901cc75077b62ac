"""A run's code, such as ``A3F7-K2M9-QX4``: the edition's letter; the seed, rung and unlocked charms; and a check."""

from __future__ import annotations

import re
from collections.abc import Container
from typing import NamedTuple

from blackjack.cards import random_seed
from blackjack.modes.road.engine.feats import FEATS, unlocked
from blackjack.modes.road.engine.stops import RUNGS

# Move to the next letter whenever a seed would give another road: when a charm, a dealer or a feat is added or moved.
EDITION = "A"

_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's base 32, which leaves out letters that look like digits
_LOOKALIKES = str.maketrans("OIL", "011", "- ")
_SEED_BITS = 25  # of a new run's seed; with the rung and the feats, that makes eight digits
_CHECK_PRIME = 1021  # the largest that two digits hold. Any one wrong digit, or two transposed, changes the check
_SHAPE = f"[A-Z][{_DIGITS}]{{10,34}}"


class Route(NamedTuple):
    """All that decides a road."""

    seed: int
    rung: int
    pool: list[str]


def short_seed() -> int:
    return random_seed() % (1 << _SEED_BITS)


def code_of(seed: int, rung: int, pool: Container[str]) -> str:
    feat_bits = sum(1 << bit for bit, name in enumerate(FEATS) if name in pool)
    body = EDITION + _spelled((feat_bits | (rung | seed << 3) << len(FEATS)), 8)
    code = body + _check(body)
    return "-".join(code[start : start + 4] for start in range(0, len(code), 4))


def read_code(text: str) -> Route:
    """Case and dashes do not matter. Raises ValueError, with the reason."""
    code = text.strip().upper().translate(_LOOKALIKES)
    if not re.fullmatch(_SHAPE, code) or code[0] not in _DIGITS:
        raise ValueError(f"{text[:40]!r} is neither a whole number nor a code like {code_of(20_000_000, 1, FEATS)}")
    body = code[:-2]
    mistake = ValueError(f"the code {text.strip()[:50]} has a mistake in it; check each character")
    if code[-2:] != _check(body):
        raise mistake
    if body[0] != EDITION:
        raise ValueError(f"that code is from edition {body[0]} of the charms and dealers, and this game has {EDITION}")
    seed_and_rung, feat_bits = divmod(_number(body[1:]), 1 << len(FEATS))
    seed, rung = divmod(seed_and_rung, 8)
    if not 1 <= rung <= len(RUNGS):
        raise mistake
    return Route(seed, rung, unlocked([name for bit, name in enumerate(FEATS) if feat_bits >> bit & 1]))


def _spelled(number: int, least_digits: int) -> str:
    digits = ""
    while number or len(digits) < least_digits:
        number, digit = divmod(number, 32)
        digits = _DIGITS[digit] + digits
    return digits


def _number(digits: str) -> int:
    return sum(_DIGITS.index(digit) << 5 * place for place, digit in enumerate(reversed(digits)))


def _check(body: str) -> str:
    return _spelled(-_number(body + "00") % _CHECK_PRIME, 2)
