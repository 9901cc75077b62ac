"""What a player earns for later runs: the feats and the charms that they unlock. A run's code names those charms."""

from __future__ import annotations

import re
from collections.abc import Callable, Container
from typing import NamedTuple

from blackjack.cards import ACE, random_seed
from blackjack.games.road.charms import CHARMS, TOP_LEVEL, is_red
from blackjack.games.road.dealers import RUNGS, STOPS
from blackjack.games.road.house import SWAP, WINS
from blackjack.games.road.rules import SURRENDER, HandResult, RunState
from blackjack.rules import Hand, Outcome, total_of

# Feats

_Test = Callable[[HandResult, RunState], bool]  # given a hand's result, and the run as that hand left it


class Feat(NamedTuple):
    """Something to achieve. It unlocks a charm for later runs, and is known by that charm's name."""

    text: str  # up to 44 columns
    is_done: _Test


def _win_with(test: Callable[[Hand], bool], trick: str = "") -> _Test:
    """After a split, any one winning hand may pass the test."""
    return lambda result, run: (
        (not trick or trick in result.road.used)
        and any(hand.outcome in WINS and test(hand) for hand in result.view.hands)
    )


def _number_of(rank: int, hand: Hand) -> int:
    return sum(card.rank == rank for card in hand.cards)


def _doubled_on_hard_17(hand: Hand) -> bool:
    total, soft = total_of(card.rank for card in hand.cards[:-1])
    return hand.doubled and total >= 17 and not soft


def _wins_the_run(result: HandResult) -> bool:
    return result.dealer_quits and result.road.stop == STOPS


FEATS = {
    "clover": Feat("Win with five cards.", _win_with(lambda hand: len(hand.cards) >= 5)),
    "wishbone": Feat(
        "Make 21 with five cards, and win.", _win_with(lambda hand: len(hand.cards) >= 5 and hand.total == 21)
    ),
    "cat": Feat(
        "Stand on 11 or less, and win.",
        _win_with(lambda hand: hand.total <= 11 and hand.outcome is Outcome.WIN and not hand.doubled),
    ),
    "crown": Feat("Beat all five dealers.", lambda result, run: _wins_the_run(result)),
    "boomerang": Feat(
        "Take the loan, and beat that dealer.", lambda result, run: result.dealer_quits and result.attempt == 2
    ),
    "parachute": Feat(
        "Beat a dealer after three surrenders.",
        lambda result, run: result.dealer_quits and run.visits[result.road.stop - 1].marks.count(SURRENDER) >= 3,
    ),
    "periscope": Feat("Double on hard 17 or more, and win.", _win_with(_doubled_on_hard_17)),
    "aces": Feat(
        "Swap for a blackjack on a streak of four.",
        lambda result, run: result.road.streak >= 4 and _win_with(lambda hand: hand.natural, SWAP)(result, run),
    ),
    "scissors": Feat(
        "Split, double a hand, and win every hand.",
        lambda result, run: (
            len(hands := result.view.hands) > 1
            and any(hand.doubled for hand in hands)
            and all(hand.outcome in WINS for hand in hands)
        ),
    ),
    "feather": Feat("Win with three aces in one hand.", _win_with(lambda hand: _number_of(ACE, hand) >= 3)),
    "magnet": Feat("Win with three 7s in one hand.", _win_with(lambda hand: _number_of(7, hand) >= 3)),
    "ember": Feat(
        "Win with five cards, all red.", _win_with(lambda hand: len(hand.cards) >= 5 and all(map(is_red, hand.cards)))
    ),
    "caterpillar": Feat("Win with six cards.", _win_with(lambda hand: len(hand.cards) >= 6)),
    "kite": Feat("Reach a streak of eight.", lambda result, run: result.streak >= 8),
    "locket": Feat("Hold two charms at level III.", lambda result, run: result.road.levels.count(TOP_LEVEL) >= 2),
    "anchor": Feat(
        "Win 500 stakes in one hand.", lambda result, run: result.view.net_cents >= 50_000 * result.road.stake
    ),
    "broom": Feat(
        "Beat three dealers in a row with no swap.",
        lambda result, run: (
            result.dealer_quits and result.road.stop >= 3 and not any(visit.swaps for visit in run.visits[-3:])
        ),
    ),
    "piggy": Feat(
        "Win a game with three charms or fewer.",
        lambda result, run: _wins_the_run(result) and len(result.road.charms) <= 3,
    ),
    "rooster": Feat("Win a game in 15 hands or fewer.", lambda result, run: _wins_the_run(result) and run.hands <= 15),
    "flask": Feat("Beat two dealers after hours.", lambda result, run: run.beaten >= STOPS + 2),
}
LOCKED = (*FEATS, *(rung.unlocks for rung in RUNGS))  # a code has a bit for each, in this order


def unlocked(feats: Container[str], rungs_won: int = 0) -> list[str]:
    """The charms that may be offered to a player who has done these feats, and won so many rungs."""
    from_rungs = [rung.unlocks for rung in RUNGS[:rungs_won]]
    return [name for name in CHARMS if name not in LOCKED or name in from_rungs or name in feats]


# Codes, such as B3F7K-2M9QX-4A7C: the edition's letter; the seed, rung and unlocked charms; and a check

# Move to the next letter whenever a seed would give another road: when a charm, a dealer or a feat is added or moved.
EDITION = "B"

_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's base 32, which leaves out letters that look like digits
_LOOKALIKES = str.maketrans("OIL", "011", "- ")
_SEED_BITS = 25  # of a new run's seed; with the rung and the locked charms, that makes eleven digits
_CHECK_PRIME = 1021  # the largest that two digits hold. Any one wrong digit, or two transposed, changes the check
_SHAPE = f"[A-Z][{_DIGITS}]{{10,34}}"


class Code(NamedTuple):
    """All that decides a road."""

    seed: int
    rung: int
    pool: list[str]


def short_seed() -> int:
    """A random seed that gives a code of the shortest kind."""
    return random_seed() % (1 << _SEED_BITS)


def code_of(seed: int, rung: int, pool: Container[str]) -> str:
    charm_bits = sum(1 << bit for bit, name in enumerate(LOCKED) if name in pool)
    body = EDITION + _spelled((charm_bits | (rung | seed << 3) << len(LOCKED)), 11)
    code = body + _check(body)
    return "-".join(code[start : start + 5] for start in range(0, len(code), 5))


def read_code(text: str) -> Code:
    """Case and dashes do not matter. Raises ValueError, with the reason."""
    code = text.strip().upper().translate(_LOOKALIKES)
    if not re.fullmatch(_SHAPE, code) or code[0] not in _DIGITS:
        raise ValueError(f"{text[:40]!r} is neither a whole number nor a code like {code_of(20_000_000, 1, CHARMS)}")
    body = code[:-2]
    mistake = ValueError(f"the code {text.strip()[:50]} has a mistake in it; check each character")
    if code[-2:] != _check(body):
        raise mistake
    if body[0] != EDITION:
        other = "an earlier" if body[0] < EDITION else "a later"
        raise ValueError(f"that code is from {other} release, whose road is different; codes now begin with {EDITION}")
    seed_and_rung, charm_bits = divmod(_number(body[1:]), 1 << len(LOCKED))
    seed, rung = divmod(seed_and_rung, 8)
    if not 1 <= rung <= len(RUNGS):
        raise mistake
    return Code(seed, rung, unlocked([name for bit, name in enumerate(LOCKED) if charm_bits >> bit & 1]))


def _spelled(number: int, least_digits: int) -> str:
    digits = ""
    while number or len(digits) < least_digits:
        number, digit = divmod(number, 32)
        digits = _DIGITS[digit] + digits
    return digits


def _number(digits: str) -> int:
    return sum(_DIGITS.index(digit) << 5 * power for power, digit in enumerate(reversed(digits)))


def _check(body: str) -> str:
    return _spelled(-_number(body + "00") % _CHECK_PRIME, 2)
