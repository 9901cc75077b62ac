"""A chart's return off the top of a full shoe, by following every card that can come, and where it loses to ours.

A cell's cost is how often the chart comes to it, times what its move gives up there against ours, with our chart
played from then on. Counted so, the cells add up to the whole difference between the two charts.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import NamedTuple

from blackjack.games.blackjack.charts.user_chart import MOVES, Chart, Spot, spot_of
from blackjack.games.blackjack.coach.basic_strategy import UPCARDS, Row, column
from blackjack.games.blackjack.coach.first_hands import deals, holdings
from blackjack.games.blackjack.coach.solver import Cards, Solver, draws
from blackjack.games.blackjack.engine import rules as law
from blackjack.games.blackjack.engine.hand import AFTER, Action, Outcome, count
from blackjack.games.blackjack.engine.rules import DEALER_NATURAL, Rules
from blackjack.games.blackjack.engine.view import full_shoe, untally

HIT, STAND, DOUBLE, SPLIT, SURRENDER, *_ = Action
_NOTHING = 1e-13  # a cost that is only rounding

Branch = tuple[float, Cards, Spot]  # how many such hands to expect, the cards left, and the hand
Choice = Callable[[Spot], tuple[Action, Row]]


class Cell(NamedTuple):
    row: Row
    upcard: int
    played: Action
    best: Action  # our chart's move
    cost: float  # in bets a round


class Grade(NamedTuple):
    ev: float
    cost: float  # against our chart: above 0 if this one is worse
    cells: list[Cell]  # dearest first
    gains: list[Cell]  # the cells that do better than ours, whose costs are below 0
    estimated: bool  # whether pairs may be split again, which is the one thing not exact


@cache
def _after_hit(rules: Rules, total: int, soft: bool, cards: int) -> list[Spot]:
    """By the value drawn, the hand that it makes, which has so many ``cards``."""
    done = law.is_charlie(rules, cards)
    return [
        Spot(*after, cards, 0, (HIT, STAND) if law.may_hit(rules, *after) and not done else ())
        for after in AFTER[soft][total]
    ]


@cache
def _split_hands(waiting: int, room: int, twins: int, size: int) -> tuple[float, float]:
    """How many hands to expect unpaired, and how many paired, of those ``waiting`` for their second card.

    A pair is split again while there is ``room`` for another hand.
    """
    if not waiting:
        return 0.0, 0.0
    chance = twins / size
    unpaired, paired = _split_hands(waiting - 1, room, twins, size - 1)
    unpaired, paired = (1 - chance) * (unpaired + 1), (1 - chance) * paired
    if twins:
        more = _split_hands(waiting + 1 if room else waiting - 1, max(room - 1, 0), twins - 1, size - 1)
        unpaired += chance * more[0]
        paired += chance * (more[1] + (0 if room else 1))
    return unpaired, paired


def _after_split(rules: Rules, cards: Cards, card: int) -> Iterator[Branch]:
    """As in ``Solver.split``, each hand is valued as if only the first two of its rank were gone."""
    twins, size = untally(cards[0])[card - 1], cards[1]
    room = rules.max_hands - 2 if SPLIT in law.plays_after_split(rules, card, card) else 0
    unpaired, paired = _split_hands(2, room, twins, size)
    for value, chance, rest in draws(cards):
        legal = tuple(play for play in law.plays_after_split(rules, card, value) if play is not SPLIT)
        hands = paired if value == card else unpaired * chance / (1 - twins / size)
        yield hands, rest, Spot(*count((card, value)), 2, card if value == card else 0, legal)


class _Column:
    """One chart against ours, under one upcard."""

    def __init__(self, rules: Rules, chart: Chart, upcard: int) -> None:
        self._rules, self._upcard = rules, upcard
        self._solver = Solver(rules, upcard)
        self._charlie = self._solver.pays(Outcome.CHARLIE)
        self._theirs: Choice = cache(lambda spot: chart.choose(rules, spot, upcard))
        self._ours: Choice = cache(self._our_choice)
        self._values: dict[tuple[Cards, Spot], float] = {}
        self._costs: dict[Row, dict[tuple[Action, Action], float]] = defaultdict(lambda: defaultdict(float))

    def _our_choice(self, spot: Spot) -> tuple[Action, Row]:
        """As ``basic_move`` chooses. Our cells are worked out by this column's solver, so that the sums are shared."""
        cards = 2 if self._rules.charlie == "off" else spot.cards
        row = Row("pair", spot.pair) if SPLIT in spot.legal else Row("soft" if spot.soft else "hard", spot.total, cards)
        code = column(self._rules, self._upcard).code(row, self._solver)
        return next((MOVES[letter] for letter in code.upper() if MOVES[letter] in spot.legal), STAND), row

    def _branches(self, move: Action, cards: Cards, spot: Spot) -> Iterable[Branch]:
        if move is SPLIT:
            return _after_split(self._rules, cards, spot.pair)
        after = _after_hit(self._rules, spot.total, spot.soft, spot.cards + 1)
        return [(chance, rest, after[value]) for value, chance, rest in draws(cards)]

    def _value(self, cards: Cards, spot: Spot) -> float:
        """What a hand is worth, played by our chart."""
        if not spot.legal:
            if spot.total <= 21 and law.is_charlie(self._rules, spot.cards):
                return self._charlie * self._solver.alive(cards)
            return self._solver.stand(cards, spot.total)
        value = self._values.get((cards, spot))
        if value is None:
            value = self._values[cards, spot] = self._worth(self._ours(spot)[0], cards, spot)
        return value

    def _worth(self, move: Action, cards: Cards, spot: Spot) -> float:
        """What a move is worth, with our chart played after it."""
        if move is STAND:
            return self._solver.stand(cards, spot.total)
        if move is DOUBLE:
            return self._solver.double(cards, spot.total, spot.soft)
        if move is SURRENDER:
            return self._solver.pays(Outcome.SURRENDER) * self._solver.alive(cards)
        return sum(chance * self._value(rest, after) for chance, rest, after in self._branches(move, cards, spot))

    def _row_at_fault(self, spot: Spot) -> Row:
        """The row that was played; or, where ours has a row for this pair or number of cards that matters, that."""
        best, row = self._ours(spot)
        plain = spot._replace(cards=2, legal=tuple(play for play in spot.legal if play is not SPLIT))
        return self._theirs(spot)[1] if self._ours(plain)[0] is best else row

    def _follow(self, hands: dict[tuple[Cards, Spot], float]) -> None:
        """Play the chart from these hands, a move at a time, and charge its cells wherever it parts from ours."""
        while hands:
            later: dict[tuple[Cards, Spot], float] = defaultdict(float)
            for (cards, spot), often in hands.items():
                played, best = self._theirs(spot)[0], self._ours(spot)[0]
                if played is not best:
                    lost = self._value(cards, spot) - self._worth(played, cards, spot)
                    self._costs[self._row_at_fault(spot)][played, best] += often * lost
                if played is HIT or played is SPLIT:
                    for chance, rest, after in self._branches(played, cards, spot):
                        if after.legal:
                            later[rest, after] += often * chance
            hands = later

    def grade(self) -> tuple[float, list[Cell]]:
        """This upcard's part of our chart's return, and the cells in which the other differs."""
        rules, solver, mean = self._rules, self._solver, 0.0
        firsts = {}
        for hand, cards, chance in deals(rules, self._upcard, holdings(2)):
            often = chance * full_shoe(1)[self._upcard - 1] / 52
            peeked = solver.pays(law.showdown(rules, hand.total, hand.natural, DEALER_NATURAL))
            mean += often * (1 - solver.alive(cards)) * peeked
            if hand.natural:
                mean += often * solver.natural(cards)
            else:
                spot = spot_of(hand, law.legal_plays(rules, hand, 1, 0))
                mean += often * self._value(cards, spot)
                firsts[cards, spot] = often
        self._follow(firsts)
        return mean, [
            Cell(row, self._upcard, *max(costs, key=lambda moves: abs(costs[moves])), sum(costs.values()))
            for row, costs in self._costs.items()
        ]


def grade(rules: Rules, chart: Chart, upcards: Iterable[int] = UPCARDS) -> Grade:
    """The chart's return for each bet, never insuring. ``upcards`` is there to be watched, for a progress bar."""
    our_return = 0.0
    cells: list[Cell] = []
    for upcard in upcards:
        share, differing = _Column(rules, chart, upcard).grade()
        our_return += share
        cells += differing
    cells.sort(key=lambda cell: -cell.cost)
    dear = [cell for cell in cells if cell.cost > _NOTHING]
    gains = [cell for cell in reversed(cells) if cell.cost < -_NOTHING]
    cost = sum((cell.cost for cell in dear + gains), 0.0)
    return Grade(our_return - cost, cost, dear, gains, rules.max_hands > 2)
