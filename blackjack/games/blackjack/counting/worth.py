"""All of a table's indices, ordered by an estimate of what each adds to the chart.

An index gains only at the counts where it leaves the chart. Its worth is that gain, times the bet at each count, times
how often the count and the hand come up. Hands after a split are left out.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from math import erf, inf, sqrt
from typing import NamedTuple

from blackjack.games.blackjack.coach.basic_strategy import (
    UPCARDS,
    Row,
    column,
    first_legal_move,
    row_for_total,
    row_holdings,
    row_of,
)
from blackjack.games.blackjack.coach.count import bet_at
from blackjack.games.blackjack.coach.first_hands import deals, holdings
from blackjack.games.blackjack.coach.solver import FRESH_DECK
from blackjack.games.blackjack.counting.indices import INSURANCE, Cell, Index, cell, gain_from, moves_after
from blackjack.games.blackjack.counting.tilted_shoes import COUNTS, TiltedShoes
from blackjack.games.blackjack.engine.hand import AFTER, Action
from blackjack.games.blackjack.engine.rules import Rules, is_charlie, legal_plays, may_hit

_TAG_VARIANCE = 40 / 52  # of one card's Hi-Lo tag


class RankedIndex(NamedTuple):
    play: Index
    dollars: float  # in 100 rounds, with the usual spread of bets
    unless: Action | None  # a move that comes first at the index's count, wherever it is allowed


def ranked_indices(rules: Rules, upcards: Iterable[int] = UPCARDS) -> list[RankedIndex]:
    """The most valuable first. It takes some seconds, so a caller can pass ``upcards`` through a progress bar."""
    found = [ranked for upcard in upcards for ranked in indices_against(rules, upcard)]
    return sorted(found, key=lambda ranked: -ranked.dollars)


@lru_cache(maxsize=40)
def indices_against(rules: Rules, upcard: int) -> list[RankedIndex]:
    rows = [row for row in row_holdings(rules) if row.kind != "pair" or rules.max_hands > 1]
    if upcard == 1 and rules.insurance:
        rows.append(INSURANCE)
    shoes, codes = TiltedShoes(rules, upcard), column(rules, upcard).codes()
    after_a_hit, upcard_chance = _chances_after_a_hit(rules, upcard), FRESH_DECK[upcard - 1] / 52
    found = []
    for row in rows:
        row_cell = cell(rules, row, upcard, shoes)
        for index in row_cell.indices.values():
            gain = _mean_gain(rules, index, row_cell, codes.get(row, ""), after_a_hit[row])
            found.append(RankedIndex(index, 100 * upcard_chance * gain, row_cell.earlier_move(index.step, index.at)))
    return found


def _mean_gain(rules: Rules, index: Index, row_cell: Cell, code: str, after_a_hit: float) -> float:
    """In dollars, over the rounds with this upcard."""
    step, mean = index.step, 0.0
    chart_makes_step = first_legal_move(code, [step, *moves_after(step, row_cell.values[step][0])]) is step
    for count, share in _count_shares(rules).items():
        chance = 0.0 if row_cell.earlier_move(step, count) else row_cell.chance
        if step is Action.STAND:
            chance += after_a_hit
        change = (index.move_at(count) is step) - chart_makes_step  # 1, -1, or 0 where the two agree
        mean += share * chance * bet_at(count) * change * gain_from(step, row_cell.values[step][count])
    return mean


@lru_cache(maxsize=8)
def _count_shares(rules: Rules) -> dict[int, float]:
    """How often each true count comes up before the shuffle, taking it to be normal at each depth of the shoe."""
    cards = 52 * rules.decks
    depths = range(1, int(cards * rules.penetration) + 1)
    deviations = [52 * sqrt(_TAG_VARIANCE * dealt / (cards - 1) / (cards - dealt)) for dealt in depths]

    def share_below(count: float) -> float:
        return sum(1 + erf(count / deviation / sqrt(2)) for deviation in deviations) / 2 / len(deviations)

    below = [share_below(edge) for edge in (-inf, *COUNTS[1:], inf)]  # the first and last counts take in all beyond
    return {count: below[place + 1] - below[place] for place, count in enumerate(COUNTS)}


def _chances_after_a_hit(rules: Rules, upcard: int) -> dict[Row, float]:
    """For each row, the chance of coming to it with three cards or more, playing the chart from an endless shoe."""
    chart, chances = column(rules, upcard), defaultdict[Row, float](float)
    hitting = defaultdict[tuple[int, bool], float](float)  # by total and softness, the hands that take another card
    for hand, _, chance in deals(rules, upcard, holdings(2)):
        legal = legal_plays(rules, hand, 1, 0)
        if first_legal_move(chart.code(row_of(rules, hand, legal)), legal) is Action.HIT:
            hitting[hand.total, hand.soft] += chance
    cards = 3
    while hitting and not is_charlie(rules, cards):
        before, hitting = hitting, defaultdict(float)
        for (total, soft), chance in before.items():
            for value, in_a_deck in enumerate(FRESH_DECK, 1):
                after = AFTER[soft][total][value]
                if may_hit(rules, *after):
                    row = row_for_total(rules, *after, cards)
                    chances[row] += chance * in_a_deck / 52
                    if chart.code(row)[-1] in "Hh":
                        hitting[after] += chance * in_a_deck / 52
        cards += 1
    return chances
