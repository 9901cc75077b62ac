"""All of a table's indices, ordered by an estimate of what each adds to the chart.

An index gains only at the counts where it leaves the chart. Its worth is that gain, times the bet at each count, times
how often the count and the hand come up.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise, product
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

from blackjack.cards import ACE, Card
from blackjack.games.blackjack.coach.basic_strategy import (
    UPCARDS,
    Row,
    column,
    first_legal_move,
    row_holdings,
    row_of,
)
from blackjack.games.blackjack.coach.count import HI_LO, bet_at
from blackjack.games.blackjack.coach.first_hands import Holding, deals, holdings
from blackjack.games.blackjack.coach.solver import FRESH_DECK
from blackjack.games.blackjack.counting.indices import INSURANCE, Cell, Index, cell, gain_from, moves_after
from blackjack.games.blackjack.counting.tilted_shoes import COUNTS, TiltedShoes
from blackjack.games.blackjack.engine.hand import Action, hand_of
from blackjack.games.blackjack.engine.rules import Rules, is_charlie, legal_plays

_TAG_VARIANCE = 40 / 52  # of one card's Hi-Lo tag


class RankedIndex(NamedTuple):
    play: Index
    dollars: float  # in 100 rounds, with the usual spread of bets
    unless: Action | None  # a move that comes first at the index's count, wherever it is allowed


class _Case(NamedTuple):
    """One way of coming to a row of the chart."""

    legal: tuple[Action, ...]
    tags: int  # the Hi-Lo sum of the cards that have come since the bet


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
    cases, upcard_chance = _cases(rules, upcard), FRESH_DECK[upcard - 1] / 52
    found = []
    for row in rows:
        row_cell = cell(rules, row, upcard, shoes)
        for index in row_cell.indices.values():
            gain = _mean_gain(rules, index, row_cell, codes.get(row, ""), cases[row])
            found.append(RankedIndex(index, 100 * upcard_chance * gain, row_cell.earlier_move(index.step, index.at)))
    return found


def _mean_gain(rules: Rules, index: Index, row_cell: Cell, code: str, cases: dict[_Case, float]) -> float:
    """In dollars, over the rounds with this upcard."""
    step, mean = index.step, 0.0
    chart_makes_step = first_legal_move(code, [step, *moves_after(step, row_cell.values[step][0])]) is step
    for count in COUNTS:
        change = (index.move_at(count) is step) - chart_makes_step  # 1, -1, or 0 where the two agree
        for (legal, tags), chance in cases.items():
            if change and step in legal and not row_cell.earlier_move(step, count, legal):
                gain = gain_from(step, row_cell.values[step][count])
                mean += chance * _bets_by_count(rules, tags)[count] * change * gain
    return mean * _splits_of_a_pair(rules, index.row.total) if step is Action.SPLIT else mean


def _splits_of_a_pair(rules: Rules, card: int) -> float:
    """About how many splits one leads to, with itself. An index for a split is worked out as if there were no more."""
    if card == ACE:
        return 1.0
    return sum((2 * FRESH_DECK[card - 1] / 52) ** more for more in range(rules.max_hands - 1))


@lru_cache(maxsize=80)
def _bets_by_count(rules: Rules, tags: int) -> dict[int, float]:
    """For each true count, how often it comes up once cards with these tags are out, times the bet made before them.

    The count is taken to be normal at each depth of the shoe. The first and last counts take in all beyond them.
    """
    cards, bets = 52 * rules.decks, dict.fromkeys(COUNTS, 0.0)
    depths = range(1, min(int(cards * rules.penetration), cards - 1) + 1)
    for dealt in depths:
        spread = NormalDist(52 * tags / cards, 52 * sqrt(_TAG_VARIANCE * dealt / (cards - 1) / (cards - dealt)))
        below = [0.0, *map(spread.cdf, COUNTS[1:]), 1.0]
        steps_back, part = divmod(52 * tags / (cards - dealt), 1)  # to the count at the time of the bet
        for count, (low, high) in zip(COUNTS, pairwise(below), strict=True):
            before = count - int(steps_back)
            bets[count] += (high - low) * ((1 - part) * bet_at(before) + part * bet_at(before - 1)) / len(depths)
    return bets


def _cases(rules: Rules, upcard: int) -> dict[Row, dict[_Case, float]]:
    """For each row, the chance of each way of coming to it. After the deal, the shoe is taken to be endless."""
    chart, cases = column(rules, upcard), defaultdict[Row, dict[_Case, float]](lambda: defaultdict(float))
    hands: dict[tuple[Holding, bool, int], float] = defaultdict(float)  # by cards, whether from a split, and tags
    for hand, _, chance in deals(rules, upcard, holdings(2)):
        held = tuple(card.rank for card in hand.cards)
        tags = sum(HI_LO[value - 1] for value in (upcard, *held))
        hands[held, False, tags] = chance
        cases[INSURANCE][_Case((Action.INSURE,), tags)] += chance
    while hands:
        before, hands = hands, defaultdict(float)
        for (held, from_split, tags), chance in before.items():
            hand = hand_of((Card(value, "S") for value in held), from_split=from_split)
            if hand.total > 21 or is_charlie(rules, len(held)):
                continue
            if not (legal := legal_plays(rules, hand, rules.max_hands if from_split else 1, 0)):
                continue
            row = row_of(rules, hand, legal)
            cases[row][_Case(legal, tags)] += chance
            move = first_legal_move(chart.code(row), legal)
            drawing = {Action.HIT: [held], Action.SPLIT: [held[:1], held[1:]]}.get(move, [])
            for cards, (value, in_a_deck) in product(drawing, enumerate(FRESH_DECK, 1)):
                after = tuple(sorted((*cards, value))), from_split or move is Action.SPLIT, tags + HI_LO[value - 1]
                hands[after] += chance * in_a_deck / 52
    return cases
