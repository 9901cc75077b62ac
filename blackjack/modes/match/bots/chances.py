"""The chance of finishing first, from one's chips as a share of the best rival's and the hands that are left.

Every platform must get the same answers. So there is only plain arithmetic here, and ``sum`` is kept for whole
numbers, because Pythons differ in how it rounds.
"""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import isqrt
from operator import mul
from typing import NamedTuple

from blackjack.rules import Outcome, Rules, payout

Spread = dict[int, float]  # amounts in cents, and the chance of each

# Players win and lose together because they share a dealer, who busts, makes a poor hand or makes a good one.
# For each of those, roughly: how often it happens, and then how often a player wins, pushes and loses.
DEALERS = ((0.28, 0.87, 0.0, 0.13), (0.40, 0.40, 0.12, 0.48), (0.32, 0.08, 0.11, 0.81))
_NATURAL_WINS, _DOUBLED_WINS, _DOUBLED_LOSSES = 0.10, 0.13, 0.06

_LEVEL = 400  # chips are counted in 400ths of the best rival's, so this is level with them
_GAPS = (5, 12, 20, 30, 45, 60, 80, 100, 130, 160, 200, 260, 330)
_SHARES = (
    0,
    *(_LEVEL - gap for gap in _GAPS[::-1]),
    _LEVEL - 1,
    _LEVEL,
    *(_LEVEL + gap for gap in _GAPS),
    850,
    1200,
    2000,
)
_USUAL_BETS = (5, 18, 50, 120)
_LIMITS = (25, 70, 120, 160, 200, 400)
_CERTAIN = 1 << 15  # a chance of 1, where chances are kept as whole numbers
_HORIZON = 20  # hands
_RESPONDS = 0.1  # how often a rival leaves their usual bet, to match a bet when ahead or to pass when behind
_REACH = 2  # in squared bets a hand: how far one rival's luck may take them past another


class Race(NamedTuple):
    """The rest of a match, coarsely. Amounts are in 400ths of the best rival's chips."""

    usual_bet: int  # of a rival
    limit: int
    steady: bool  # the rivals seem to bet flat, and so will not respond to a bet


def race_from(leader_cents: int, usual_cents: int, limit_cents: int, steady: bool) -> Race:
    def nearest(choices: Sequence[int], cents: int) -> int:
        return min(choices, key=lambda choice: abs(choice * leader_cents - cents * _LEVEL))

    limit = nearest(_LIMITS, limit_cents or leader_cents)
    return Race(min(nearest(_USUAL_BETS, usual_cents), limit), limit, steady)


def chasers_margin(richest_first: Sequence[int], usual_cents: int, hands: int) -> int:
    """What the rivals close behind their leader add to the cents to beat, since any one of them may get lucky."""
    reach = isqrt(_REACH * hands * usual_cents * usual_cents)
    best = richest_first[0]
    for chips in richest_first[1:]:
        if (overlap := reach - (best - chips)) > 0:
            best += overlap * overlap // (4 * reach)
    return best - richest_first[0]


def results(rules: Rules, chips: int, bet: int) -> list[tuple[int, list[float]]]:
    """What a player's cents may be after this bet, and the chance of that under each of the ``DEALERS``."""
    doubled = 2 * bet if rules.double != "none" and 2 * bet <= chips else bet
    ends = (bet, payout(rules, Outcome.BLACKJACK, bet), doubled, 0 if rules.ties == "push" else -bet, -bet, -doubled)
    return [(chips + end, chances) for end, chances in zip(ends, _ENDS, strict=True)]


# The chance under each of the DEALERS of a win, a natural, a doubled win, a push, a loss and a doubled loss.
_ENDS = (
    [win * (1 - _NATURAL_WINS - _DOUBLED_WINS) for _, win, _, _ in DEALERS],
    [win * _NATURAL_WINS for _, win, _, _ in DEALERS],
    [win * _DOUBLED_WINS for _, win, _, _ in DEALERS],
    [push for _, _, push, _ in DEALERS],
    [lose * (1 - _DOUBLED_LOSSES) for _, _, _, lose in DEALERS],
    [lose * _DOUBLED_LOSSES for _, _, _, lose in DEALERS],
)


def best_of(spreads: Iterable[Spread]) -> Spread:
    """The spread of the most that any of these players has, if their results are independent."""
    best = {0: 1.0}
    for spread in spreads:
        before, best = best, {}
        for one, chance in before.items():
            for other, odds in spread.items():
                most = one if one > other else other
                best[most] = best.get(most, 0.0) + chance * odds
    return best


class Outlook:
    """The chance of finishing first, with so many hands still to come."""

    def __init__(self, race: Race, hands: int, least_cents: int, margin_cents: int) -> None:
        self._curve = _curve(race, hands)
        self._least = least_cents
        self._margin = margin_cents

    def chance(self, chips: int, leaders: Iterable[tuple[int, float]]) -> float:
        """With these cents, against each of the best rival's possible cents, weighted."""
        if chips < self._least:
            return 0.0
        curve, top, scaled = self._curve, _SHARES[-1], chips * _LEVEL - 1  # less one, so that level is not ahead
        chance, margin = 0.0, self._margin
        for leader, weight in leaders:
            share = scaled // (leader + margin) if leader >= self._least else top
            chance += weight * curve[share if share < top else top]
        return chance


def _between(share: float) -> tuple[int, float]:
    """The place in ``_SHARES`` just under this share, and how far it is towards the next."""
    share = min(share, _SHARES[-1])
    place = min(bisect_right(_SHARES, share), len(_SHARES) - 1) - 1
    return place, (share - _SHARES[place]) / (_SHARES[place + 1] - _SHARES[place])


def _joint_nets(nets: Sequence[float]) -> list[tuple[float, float, float]]:
    """Two players' nets in bets, and the chance of each pair. ``nets`` go with ``_ENDS``."""
    pairs: dict[tuple[float, float], float] = {}
    for mine, my_chances in zip(nets, _ENDS, strict=True):
        for theirs, their_chances in zip(nets, _ENDS, strict=True):
            for dealer, one, other in zip(DEALERS, my_chances, their_chances, strict=True):
                pairs[mine, theirs] = pairs.get((mine, theirs), 0.0) + dealer[0] * one * other
    return [(*pair, chance) for pair, chance in pairs.items()]


_FINELY = _joint_nets((1, 1.75, 1.75, 0, -1, -2))
_ROUGHLY = _joint_nets((1.15, 1.15, 1.15, 0, -1.05, -1.05))  # for when there are two bets of the rival's to weigh


def _next_shares(race: Race, share: int, bet: int) -> list[int]:
    """How likely each of ``_SHARES`` is after a hand."""
    response = min(bet if share < _LEVEL else 2 * (share - _LEVEL) + race.usual_bet, race.limit, 3 * _LEVEL // 4)
    weights = [0.0] * len(_SHARES)
    if race.steady:
        rival_bets, nets = [(race.usual_bet, 1.0)], _FINELY
    else:
        rival_bets, nets = [(race.usual_bet, 1 - _RESPONDS), (response, _RESPONDS)], _ROUGHLY
    for rival_bet, often in rival_bets:
        for mine, theirs, chance in nets:
            place, part = _between(max(share + mine * bet, 0) * _LEVEL / (_LEVEL + theirs * rival_bet))
            weights[place] += often * chance * (1 - part)
            weights[place + 1] += often * chance * part
    return [int(weight * _CERTAIN + 0.5) for weight in weights]


@lru_cache(maxsize=64)
def _solve(race: Race) -> list[list[int]]:
    """By hands left and then by ``_SHARES``: the chance with the best bets, worked back from the end."""
    choices = []
    for share in _SHARES:
        gap, usual = abs(share - _LEVEL), race.usual_bet
        bets = (
            _USUAL_BETS[0],
            usual,
            gap // 2 + usual,
            gap + usual + 5,
            gap + 2 * usual + 10,
            gap + 4 * usual,
            race.limit,
        )
        choices.append([_next_shares(race, share, bet) for bet in {min(bet, share, race.limit) for bet in bets}])
    rows = [[_CERTAIN * (share >= _LEVEL) for share in _SHARES]]
    for _ in range(_HORIZON):
        after = rows[-1]
        rows.append([max([sum(map(mul, weights, after)) for weights in bets]) // _CERTAIN for bets in choices])
    return rows


@lru_cache(maxsize=512)
def _curve(race: Race, hands: int) -> list[float]:
    """A row of ``_solve``, filled in for every share."""
    row = _solve(race)[min(hands, _HORIZON)]
    curve: list[float] = []
    for low, high, start, end in zip(_SHARES, _SHARES[1:], row, row[1:], strict=False):
        slope = (end - start) / (high - low)
        curve += [(start + slope * step) / _CERTAIN for step in range(high - low)]
    return [*curve, row[-1] / _CERTAIN]
