"""What one round by the chart wins or loses, and how often.

The spread comes from an endless shoe, with one split at most. It is then shifted to the mean of the real shoe: the
chart's return off the top, and what the cut card takes from that.
"""

from __future__ import annotations

from collections import defaultdict
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

from blackjack.games.blackjack.coach.basic_strategy import UPCARDS, Row, column
from blackjack.games.blackjack.coach.dealer import VALUES, Start
from blackjack.games.blackjack.coach.first_hands import deals, holdings
from blackjack.games.blackjack.coach.solver import RESULTS, Cards, Solver
from blackjack.games.blackjack.engine import rules as law
from blackjack.games.blackjack.engine.hand import AFTER, Action, Outcome, count
from blackjack.games.blackjack.engine.rules import DEALER_NATURAL, Rules
from blackjack.games.blackjack.engine.view import full_shoe

Swings = dict[int, float]  # the chance of each net, in cents for each dollar bet
Ends = dict[tuple[int, int], float]  # the chance of each total, or of one of the four below, with so many bets on it

_BUST, _CHARLIE, _SURRENDERED, _NATURAL = 22, 23, 24, 25
_SETTLED = {_BUST: Outcome.BUST, _CHARLIE: Outcome.CHARLIE, _SURRENDERED: Outcome.SURRENDER}
_PLENTY = 3  # spare bets: enough to split and double both hands
_SHARES = {value: cards / 52 for value, cards in enumerate(full_shoe(1), 1)}
_NUDGE = 1e-4


class _Chart:
    """The chart's moves against one upcard."""

    def __init__(self, rules: Rules, upcard: int) -> None:
        self.rules, self.upcard, self.solver = rules, upcard, Solver(rules, upcard)
        self._column = column(rules, upcard)
        self.hits, self.move = cache(self._hits), cache(self._move)

    def _code(self, total: int, soft: bool, held: int) -> str:
        row = Row("soft" if soft else "hard", total, 2 if self.rules.charlie == "off" else held)
        return self._column.code(row, self.solver).upper()

    def _hits(self, total: int, soft: bool, held: int) -> bool:
        return law.may_hit(self.rules, total, soft) and "H" in self._code(total, soft, held)

    def _move(self, one: int, other: int, spare: bool, from_split: bool = False) -> Action:
        """The move on two cards, with or without a bet to spare."""
        rules, (total, soft) = self.rules, count((one, other))
        if from_split and one == 1:
            return Action.STAND
        if one == other and spare and not from_split and rules.max_hands > 1:
            code = self._column.code(Row("pair", one), self.solver).upper()
        else:
            code = self._code(total, soft, 2)
        if code[0] == "R" and not from_split:
            return Action.SURRENDER
        if code[0] == "D" and spare and (rules.double_after_split or not from_split):
            return Action.DOUBLE
        return {"P": Action.SPLIT, "H": Action.HIT, "S": Action.STAND}[code[-1]]


class _ChartSolver(Solver):
    """It draws as the chart does, and borrows the dealer's sums that went into the chart."""

    def __init__(self, chart: _Chart) -> None:
        super().__init__(chart.rules, chart.upcard)
        self._chart = chart

    def stand(self, cards: Cards, total: int) -> float:
        return self._chart.solver.stand(cards, total)

    def _play(self, cards: Cards, total: int, soft: bool, held: int) -> float:
        key = (cards, total, soft, held)
        if key not in self._played:
            if law.is_charlie(self.rules, held):
                self._played[key] = self._charlie * self.alive(cards)
            elif self._chart.hits(total, soft, held):
                self._played[key] = self.hit(cards, total, soft, held)
            else:
                self._played[key] = self.stand(cards, total)
        return self._played[key]

    def off_the_top(self, spare: bool) -> float:
        """The return of a round with this upcard."""
        rules, mean = self.rules, 0.0
        for hand, cards, chance in deals(rules, self._chart.upcard, holdings(2)):
            peeked = self.pays(law.showdown(rules, hand.total, hand.natural, DEALER_NATURAL))
            move = Action.STAND if hand.natural else self._chart.move(hand.cards[0].rank, hand.cards[1].rank, spare)
            mean += chance * ((1 - self.alive(cards)) * peeked + self.move(move, cards, hand, rules.max_hands))
        return mean


class _Finish(NamedTuple):
    """How a hand, the player's or the dealer's, can end, and the cards that it holds by then on average."""

    ends: Ends
    cards: float


def _mixed(parts: list[tuple[float, _Finish]]) -> _Finish:
    ends: Ends = defaultdict(float)
    for share, finish in parts:
        for end, chance in finish.ends.items():
            ends[end] += share * chance
    return _Finish(ends, sum(share * finish.cards for share, finish in parts))


@lru_cache(maxsize=32)
def _payouts(rules: Rules) -> list[list[int]]:
    """The net on a dollar, by the dealer's result and then by how the hand ends."""

    def net(end: int, dealer: int) -> int:
        return law.payout(rules, _SETTLED.get(end) or law.showdown(rules, end, end == _NATURAL, dealer), 100)

    return [[net(end, dealer) for end in range(_NATURAL + 1)] for dealer in RESULTS]


class _Endless:
    """Rounds against one upcard, from a shoe in which each value always has the same share."""

    def __init__(self, chart: _Chart, shares: dict[int, float]) -> None:
        self._chart, self._rules, self._shares = chart, chart.rules, shares
        self._payouts = _payouts(chart.rules)
        self._hands: dict[tuple[int, bool, int], _Finish] = {}

    def _dealer(self, hand: Start) -> _Finish:
        """The dealer's results, from these cards on."""
        ends: Ends = defaultdict(float)
        drawing, held, cards = {(hand.total, hand.soft): 1.0}, hand.cards, float(hand.cards)
        while drawing:
            cards, held = cards + sum(drawing.values()), held + 1
            after: dict[tuple[int, bool], float] = defaultdict(float)
            for (total, soft), chance in drawing.items():
                for value, share in self._shares.items():
                    after[AFTER[soft][total][value]] += chance * share
            drawing = {}
            for (total, soft), chance in after.items():
                if law.dealer_draws(self._rules, total, soft, held):
                    drawing[total, soft] = chance
                else:
                    ends[law.dealer_result(self._rules, total, held), 1] += chance
        return _Finish(ends, cards)

    def _hand(self, total: int, soft: bool, held: int) -> _Finish:
        """A hand that hits or stands, from these cards on."""
        key = (total, soft, held)
        if key not in self._hands:
            if total > 21 or law.is_charlie(self._rules, held):
                self._hands[key] = _Finish({(_BUST if total > 21 else _CHARLIE, 1): 1.0}, held)
            elif self._chart.hits(total, soft, held):
                self._hands[key] = self._hit(total, soft, held)
            else:
                self._hands[key] = _Finish({(total, 1): 1.0}, held)
        return self._hands[key]

    def _hit(self, total: int, soft: bool, held: int) -> _Finish:
        return _mixed([(self._shares[value], self._hand(*AFTER[soft][total][value], held + 1)) for value in VALUES])

    def _played(self, move: Action, total: int, soft: bool) -> _Finish:
        if move is Action.HIT:
            return self._hit(total, soft, 2)
        if move is Action.DOUBLE:
            ends = {value: (min(AFTER[soft][total][value][0], _BUST), 2) for value in VALUES}
            return _mixed([(self._shares[value], _Finish({ends[value]: 1.0}, 3)) for value in VALUES])
        return _Finish({(_SURRENDERED if move is Action.SURRENDER else total, 1): 1.0}, 2)

    def _split_hand(self, card: int, spare: bool) -> _Finish:
        moves = {value: self._chart.move(card, value, spare, from_split=True) for value in VALUES}
        return _mixed([(self._shares[value], self._played(moves[value], *count((card, value)))) for value in VALUES])

    def _nets(self, hand: _Finish, dealer: int) -> Swings:
        nets: Swings = defaultdict(float)
        for (total, bets), chance in hand.ends.items():
            nets[bets * self._payouts[dealer][total]] += chance
        return nets

    def round(self, spare: int) -> tuple[Swings, float]:
        """The swings with so many bets to spare, and the cards that a round takes on average."""
        singles, splits = [], []
        for (one, other), orders in holdings(2).items():
            share = orders * self._shares[one] * self._shares[other]
            if (one, other) == (1, 10):
                singles.append((share, _Finish({(_NATURAL, 1): 1.0}, 2)))
            elif (move := self._chart.move(one, other, spare > 0)) is Action.SPLIT:
                splits.append((share, self._split_hand(one, spare > 1), self._split_hand(one, spare > 2)))
            else:
                singles.append((share, self._played(move, *count((one, other)))))
        single, dealer = _mixed(singles), self._dealer(Start(0, False, 0).plus(self._chart.upcard))

        swings: Swings = defaultdict(float)
        peeked = dealer.ends.get((DEALER_NATURAL, 1), 0.0) if self._rules.peek else 0.0
        for (result, _), chance in dealer.ends.items():
            if peeked and result == DEALER_NATURAL:
                swings[self._payouts[result][_NATURAL]] += chance * single.ends[_NATURAL, 1]
                swings[-100] += chance * (1 - single.ends[_NATURAL, 1])
                continue
            for net, often in self._nets(single, result).items():
                swings[net] += chance * often
            for share, *hands in splits:
                for (net, often), (more, as_often) in product(*(self._nets(hand, result).items() for hand in hands)):
                    swings[net + more] += chance * share * often * as_often

        drawn = single.cards + sum(share * (first.cards + second.cards) for share, first, second in splits) - 2
        stands = 1 - sum(chance for (total, _), chance in single.ends.items() if total > 21)
        return swings, 4 + (1 - peeked) * drawn + stands * (dealer.cards - 2)


def mean_of(swings: Swings) -> float:
    """The return of a round, in bets."""
    return sum(net * chance for net, chance in swings.items()) / 100


def _endless(charts: list[_Chart], shares: dict[int, float], spare: int) -> tuple[Swings, float]:
    """As ``_Endless.round``, over every upcard."""
    swings: Swings = defaultdict(float)
    cards = 0.0
    for chart in charts:
        nets, used = _Endless(chart, shares).round(spare)
        cards += shares[chart.upcard] * used
        for net, chance in nets.items():
            swings[net] += shares[chart.upcard] * chance
    return swings, cards


def _cut_card(charts: list[_Chart], swings: Swings, cards: float) -> float:
    """What a cut card adds to the return, times the cards in the shoe.

    Tens and aces make short rounds, so more rounds fit before the cut just when the shoe has been left poor. To first
    order that is the covariance, over the values, of a card's effects on the return and on the length of a round.
    """
    covariance = 0.0
    for value, share in _SHARES.items():
        shares = {each: (1 - _NUDGE) * _SHARES[each] + _NUDGE * (each == value) for each in VALUES}
        nudged, used = _endless(charts, shares, _PLENTY)
        covariance += share * (mean_of(nudged) - mean_of(swings)) * (used - cards) / _NUDGE**2
    return covariance / cards


def _shifted(swings: Swings, by: float) -> Swings:
    """With so much more return, from losses of one bet turned into wins."""
    return swings | {100: swings[100] + by / 2, -100: swings[-100] - by / 2}


@lru_cache(maxsize=32)
def _off_the_top(rules: Rules) -> tuple[list[Swings], float, float]:
    """The swings by the bets to spare, the cards in a round, and ``_cut_card``."""
    charts, all_in, ample = [], 0.0, 0.0
    for upcard in UPCARDS:
        chart = _Chart(rules, upcard)
        solver = _ChartSolver(chart)
        ample += _SHARES[upcard] * solver.off_the_top(spare=True)
        all_in += _SHARES[upcard] * solver.off_the_top(spare=False)
        chart.solver = Solver(rules, upcard)  # the column has its cells now, so let the sums go
        charts.append(chart)
    bare, *others = (_endless(charts, _SHARES, spare)[0] for spare in range(_PLENTY))
    plenty, cards = _endless(charts, _SHARES, _PLENTY)
    shifted = [_shifted(each, ample - mean_of(plenty)) for each in (*others, plenty)]
    return [_shifted(bare, all_in - mean_of(bare)), *shifted], cards, _cut_card(charts, plenty, cards)


def swings_by_spare(rules: Rules) -> list[Swings]:
    """A round's swings with 0, 1, 2, and 3 or more bets to spare for doubles and splits."""
    tops, cards, cut_card = _off_the_top(law.of_play(rules))
    shoe = 52 * rules.decks
    cut = rules.penetration * shoe
    felt = cut / (cut + cards / 2) if cut > 4 else 0.0  # every round takes four cards, and the first is off the top
    return [_shifted(top, felt * cut_card / shoe) for top in tops]
