"""The chance of getting from a bank to a goal with a flat bet, playing basic strategy.

The first half of the file finds what one round wins or loses, and how often. The second follows a bank through many
such rounds, and ends in ``chance_of_goal``.
"""

from __future__ import annotations

from collections import defaultdict
from functools import cache, lru_cache
from itertools import product
from math import ceil, erfc, exp, expm1, fsum, log, pi, sqrt
from typing import NamedTuple

from blackjack.coach.endless_shoe import SHARES, Drawing, Shares, dealer_drawing, shares_with_more
from blackjack.coach.solver import RESULTS, CardsLeft, Solver, deals, holdings
from blackjack.coach.strategy import UPCARDS, Row, column, first_legal_move, row_for_total
from blackjack.coach.tasks import Task
from blackjack.rules import (
    AFTER,
    DEALER_NATURAL,
    Action,
    Outcome,
    Rules,
    first_plays,
    is_charlie,
    may_hit,
    payout,
    plays_after_split,
    showdown,
    total_of,
    without_limits_or_shuffle,
)

# What one round of basic strategy wins or loses, and how often.
#
# The spread of results comes from an endless shoe, with one split at most. It is then shifted so that its mean is that
# of the real shoe: the chart's return off the top, less what the cut card takes.

Results = dict[int, float]  # the chance of each net result, in cents for each dollar bet

# A player's hand ends on its total, or in one of these ways.
_BUST, _CHARLIE, _SURRENDERED, _NATURAL = 22, 23, 24, 25
_SETTLED = {_BUST: Outcome.BUST, _CHARLIE: Outcome.CHARLIE, _SURRENDERED: Outcome.SURRENDER}
_ENOUGH_SPARE_BETS = 3  # to split, and double both hands
_NUDGE = 1e-4


class _ChartMoves:
    """The chart's moves against one upcard."""

    def __init__(self, rules: Rules, upcard: int) -> None:
        self.rules, self.upcard, self.solver = rules, upcard, Solver(rules, upcard)
        self._column = column(rules, upcard)
        self.hits = cache(self._hits)
        self.move = cache(self._move)

    def _code(self, row: Row) -> str:
        return self._column.code(row, self.solver).upper()

    def _hits(self, total: int, soft: bool, cards: int) -> bool:
        return may_hit(self.rules, total, soft) and "H" in self._code(row_for_total(self.rules, total, soft, cards))

    def _move(self, first: int, second: int, has_spare_bet: bool, from_split: bool = False) -> Action:
        """The move on two cards. A split hand is not split again."""
        plays = set((plays_after_split if from_split else first_plays)(self.rules, first, second))
        if from_split or not has_spare_bet:
            plays.discard(Action.SPLIT)
        if not has_spare_bet:
            plays.discard(Action.DOUBLE)
        row = Row("pair", first) if Action.SPLIT in plays else row_for_total(self.rules, *total_of((first, second)), 2)
        return first_legal_move(self._code(row), plays)

    def end_of(self, total: int, soft: bool, cards: int) -> int | None:
        """The chart's rule for hitting and standing, in the form that ``Drawing`` takes."""
        if total > 21:
            return _BUST
        if is_charlie(self.rules, cards):
            return _CHARLIE
        return None if self.hits(total, soft, cards) else total


class _ChartSolver(Solver):
    """A solver that hits and stands as the chart does. It reuses the dealer's sums that went into the chart."""

    def __init__(self, chart: _ChartMoves) -> None:
        super().__init__(chart.rules, chart.upcard)
        self._chart = chart

    def stand(self, cards: CardsLeft, total: int) -> float:
        return self._chart.solver.stand(cards, total)

    def _hit_or_stand(self, cards: CardsLeft, total: int, soft: bool, held: int) -> float:
        key = (cards, total, soft, held)
        if key not in self._hand_values:
            if is_charlie(self.rules, held):
                self._hand_values[key] = self.charlie(cards)
            elif self._chart.hits(total, soft, held):
                self._hand_values[key] = self.hit(cards, total, soft, held)
            else:
                self._hand_values[key] = self.stand(cards, total)
        return self._hand_values[key]

    def return_off_the_top(self, has_spare_bet: bool) -> float:
        mean = 0.0
        for hand, cards, chance in deals(self.rules, self._chart.upcard, holdings(2)):
            first, second = (card.rank for card in hand.cards)
            move = Action.STAND if hand.natural else self._chart.move(first, second, has_spare_bet)
            mean += chance * (self.ended_by_peek(cards, hand) + self.move(move, cards, hand, self.rules.max_hands))
        return mean


class _PlayedHand(NamedTuple):
    """The ways in which a hand that the chart plays can end."""

    ends: dict[tuple[int, int], float]  # the chance of each end, with the number of bets that ride on it
    cards: float  # how many it holds by then, on average


def _weighted(hands: list[tuple[float, _PlayedHand]]) -> _PlayedHand:
    """These hands taken together, each weighted by its chance."""
    ends: dict[tuple[int, int], float] = defaultdict(float)
    for share, hand in hands:
        for end, chance in hand.ends.items():
            ends[end] += share * chance
    return _PlayedHand(ends, sum(share * hand.cards for share, hand in hands))


@lru_cache(maxsize=32)
def _payouts(rules: Rules) -> list[list[int]]:
    """The net cents on a dollar, by the dealer's result and then by how the hand ends."""

    def net(end: int, dealer_end: int) -> int:
        outcome = _SETTLED.get(end) or showdown(rules, end, end == _NATURAL, dealer_end)
        return payout(rules, outcome, 100)

    return [[net(end, dealer_end) for end in range(_NATURAL + 1)] for dealer_end in RESULTS]


class _PlayedRound(NamedTuple):
    """The results of one round, and its length."""

    results: Results
    cards: float  # how many it takes from the shoe, on average


class _RoundsAgainstUpcard:
    """Rounds played by the chart against one upcard, from an endless shoe."""

    def __init__(self, chart: _ChartMoves, shares: Shares, dealer: Drawing) -> None:
        self._chart, self._dealer = chart, dealer
        self._shares = dict(enumerate(shares, 1))
        self._player = Drawing(chart.end_of, shares)
        self._payouts = _payouts(chart.rules)

    def _play(self, move: Action, total: int, soft: bool) -> _PlayedHand:
        """Make this move on two cards, and finish the hand by the chart."""
        if move is Action.HIT:
            ends = {(end, 1): chance for end, chance in self._player.ends_after_hit(total, soft, 2).items()}
            return _PlayedHand(ends, 2 + self._player.cards_drawn_with_hit(total, soft, 2))
        if move is Action.DOUBLE:
            ends = defaultdict(float)
            for value, share in self._shares.items():
                new_total, _ = AFTER[soft][total][value]
                ends[min(new_total, _BUST), 2] += share
            return _PlayedHand(ends, 3)
        end = _SURRENDERED if move is Action.SURRENDER else total
        return _PlayedHand({(end, 1): 1.0}, 2)

    def _play_split_hand(self, card: int, has_spare_bet: bool) -> _PlayedHand:
        hands = []
        for value, share in self._shares.items():
            move = self._chart.move(card, value, has_spare_bet, from_split=True)
            hands.append((share, self._play(move, *total_of((card, value)))))
        return _weighted(hands)

    def _play_first_cards(self, spare_bets: int) -> tuple[_PlayedHand, list[tuple[float, _PlayedHand, _PlayedHand]]]:
        """All the hands that are not split, taken together; and for each split, its chance and its two hands."""
        unsplit, splits = [], []
        for (first, second), orders in holdings(2).items():
            share = orders * self._shares[first] * self._shares[second]
            if (first, second) == (1, 10):
                unsplit.append((share, _PlayedHand({(_NATURAL, 1): 1.0}, 2)))
                continue
            move = self._chart.move(first, second, spare_bets > 0)
            if move is Action.SPLIT:
                left, right = self._play_split_hand(first, spare_bets > 1), self._play_split_hand(first, spare_bets > 2)
                splits.append((share, left, right))
            else:
                unsplit.append((share, self._play(move, *total_of((first, second)))))
        return _weighted(unsplit), splits

    def _settle(self, hand: _PlayedHand, dealer_end: int) -> Results:
        results: Results = defaultdict(float)
        for (end, bets), chance in hand.ends.items():
            results[bets * self._payouts[dealer_end][end]] += chance
        return results

    def round(self, spare_bets: int) -> _PlayedRound:
        unsplit, splits = self._play_first_cards(spare_bets)
        dealer_hand = (*total_of([self._chart.upcard]), 1)
        results: Results = defaultdict(float)
        ended_by_peek = 0.0
        for dealer_end, dealer_chance in self._dealer.ends(*dealer_hand).items():
            if dealer_end == DEALER_NATURAL and self._chart.rules.peek:
                ended_by_peek, natural_chance = dealer_chance, unsplit.ends[_NATURAL, 1]
                results[self._payouts[dealer_end][_NATURAL]] += dealer_chance * natural_chance
                results[-100] += dealer_chance * (1 - natural_chance)
                continue
            for net, chance in self._settle(unsplit, dealer_end).items():
                results[net] += dealer_chance * chance
            for share, left, right in splits:
                both = product(self._settle(left, dealer_end).items(), self._settle(right, dealer_end).items())
                for (left_net, left_chance), (right_net, right_chance) in both:
                    results[left_net + right_net] += dealer_chance * share * left_chance * right_chance

        # The deal takes four cards. The dealer draws only if a hand has stood.
        player_draws = unsplit.cards + sum(share * (left.cards + right.cards) for share, left, right in splits) - 2
        dealer_draws = self._dealer.cards_drawn(*dealer_hand) - 1
        standing_chance = 1 - sum(chance for (end, _), chance in unsplit.ends.items() if end > 21)
        return _PlayedRound(results, 4 + (1 - ended_by_peek) * player_draws + standing_chance * dealer_draws)


def mean_of(results: Results) -> float:
    """The return of a round, in bets."""
    return sum(net * chance for net, chance in results.items()) / 100


def _endless_round(charts: list[_ChartMoves], shares: Shares, spare_bets: int) -> _PlayedRound:
    """A round from an endless shoe, averaged over the upcards."""
    dealer = dealer_drawing(charts[0].rules, shares)
    results: Results = defaultdict(float)
    cards = 0.0
    for chart in charts:
        share = shares[chart.upcard - 1]
        played = _RoundsAgainstUpcard(chart, shares, dealer).round(spare_bets)
        cards += share * played.cards
        for net, chance in played.results.items():
            results[net] += share * chance
    return _PlayedRound(results, cards)


def _cut_card_effect(charts: list[_ChartMoves], usual: _PlayedRound) -> float:
    """What a cut card adds to the return, multiplied by the number of cards in the shoe.

    Tens and aces make short rounds, so more rounds fit before the cut just when the shoe has been left poor. To first
    order the effect is the covariance, over the values, of a card's effects on the return and on a round's length.
    """
    covariance = 0.0
    for value, share in enumerate(SHARES, 1):
        nudged = _endless_round(charts, shares_with_more(value, _NUDGE), _ENOUGH_SPARE_BETS)
        return_change = mean_of(nudged.results) - mean_of(usual.results)
        covariance += share * return_change * (nudged.cards - usual.cards) / _NUDGE**2
    return covariance / usual.cards


def _shifted(results: Results, extra_return: float) -> Results:
    """The results with this much more return, made by turning some losses of one bet into wins."""
    return results | {100: results[100] + extra_return / 2, -100: results[-100] - extra_return / 2}


class _OffTheTop(NamedTuple):
    """A round from a full shoe, and how a cut card changes its return."""

    results_by_spare_bets: list[Results]
    cards_a_round: float
    cut_card_effect: float


def goal_tasks(rules: Rules) -> list[Task[list[float]]]:
    """With the chart, these are the slow part of ``chance_of_goal``."""
    return [Task(_chart_returns, (without_limits_or_shuffle(rules), upcard)) for upcard in UPCARDS]


def _chart_returns(rules: Rules, upcard: int) -> list[float]:
    """This upcard's part of the chart's return off the top: with no bet to spare, and with plenty."""
    solver = _ChartSolver(_ChartMoves(rules, upcard))
    return [SHARES[upcard - 1] * solver.return_off_the_top(has_spare_bet) for has_spare_bet in (False, True)]


@lru_cache(maxsize=32)
def _off_the_top(rules: Rules) -> _OffTheTop:
    return_all_in, return_with_spare = map(sum, zip(*(task() for task in goal_tasks(rules)), strict=True))
    charts = [_ChartMoves(rules, upcard) for upcard in UPCARDS]
    all_in, *with_spare = (_endless_round(charts, SHARES, spare) for spare in range(_ENOUGH_SPARE_BETS + 1))
    usual = with_spare[-1]
    results = [_shifted(all_in.results, return_all_in - mean_of(all_in.results))]
    results += [_shifted(each.results, return_with_spare - mean_of(usual.results)) for each in with_spare]
    return _OffTheTop(results, usual.cards, _cut_card_effect(charts, usual))


def results_by_spare_bets(rules: Rules) -> list[Results]:
    """A round's results when the bank has 0, 1, 2, and 3 or more bets to spare for doubles and splits."""
    top = _off_the_top(without_limits_or_shuffle(rules))
    shoe_size = 52 * rules.decks
    cards_before_cut = rules.penetration * shoe_size
    # Every round takes at least four cards, so with an earlier cut every round is off the top.
    share_of_effect = cards_before_cut / (cards_before_cut + top.cards_a_round / 2) if cards_before_cut > 4 else 0.0
    extra_return = share_of_effect * top.cut_card_effect / shoe_size
    return [_shifted(results, extra_return) for results in top.results_by_spare_bets]


# From a bank to the goal
#
# The chance of each possible bank is followed round by round, for a fixed amount of work. Sittings that are still going
# after that are finished as a diffusion between going broke and the goal.

HOPELESS = 1e-4  # a chance under this is practically none

_WORK = 20_000  # how many banks to play a round from, before the diffusion takes over
_RARE = 0.005  # as a share of the sittings still going; a rarer bank may be rounded after going all in
_NEGLIGIBLE = 1e-12

_Banks = dict[int, float]  # the chance of each bank, in cents


class GoalChance(NamedTuple):
    """The chance of reaching the goal, and how long that takes."""

    chance: float
    rounds: int | None  # the median length of a win; None if the chance is under HOPELESS


class _Terms(NamedTuple):
    """The bet, and the two banks at which a sitting ends."""

    bet: int  # in dollars
    least_cents: int  # a smaller bank is broke
    goal_cents: int


class _FirstRounds(NamedTuple):
    """The outcome of the rounds that are followed one by one."""

    wins: list[float]  # the chance of reaching the goal in each round
    overshoot_cents: float  # how far a win passes the goal, on average
    unfinished: _Banks


def _rounded(bank: int, terms: _Terms) -> list[tuple[int, float]]:
    """The two round amounts on either side of a bank, with shares that keep the mean. A win is not rounded."""
    if bank >= terms.goal_cents:
        return [(bank, 1.0)]
    largest_bet = min(terms.bet, ceil(terms.goal_cents / 100))
    step = 5 * largest_bet  # in cents, so a twentieth of that bet
    while step > max(bank // 8, 1):
        step //= 2
    excess = bank % step
    return [(bank - excess, 1 - excess / step), (bank - excess + step, excess / step)]


def _play_one_round(results_by_spare: list[Results], terms: _Terms, banks: _Banks) -> _Banks:
    rare = _RARE * sum(banks.values())
    after: _Banks = defaultdict(float)
    for bank, bank_chance in banks.items():
        bet = min(terms.bet, bank // 100)
        spare_bets = min(bank // (100 * bet), len(results_by_spare)) - 1
        results = results_by_spare[spare_bets]
        if bet == terms.bet or bank_chance > rare:
            for net, chance in results.items():
                after[bank + bet * net] += bank_chance * chance
        else:  # each new size of bet makes new banks, and there would be no end of them without rounding
            for net, chance in results.items():
                for rounded, share in _rounded(bank + bet * net, terms):
                    after[rounded] += bank_chance * chance * share
    return after


def _play_first_rounds(results_by_spare: list[Results], terms: _Terms, bank_cents: int, work: int) -> _FirstRounds:
    least, goal = terms.least_cents, terms.goal_cents
    banks, wins, overshoot = {bank_cents: 1.0}, [], 0.0
    while banks and work > 0:
        work -= len(banks)
        after = _play_one_round(results_by_spare, terms, banks)
        wins.append(sum(chance for bank, chance in after.items() if bank >= goal))
        overshoot += sum(chance * (bank - goal) for bank, chance in after.items() if bank >= goal)
        banks = {bank: chance for bank, chance in after.items() if least <= bank < goal and chance > _NEGLIGIBLE}
    return _FirstRounds(wins, overshoot / (sum(wins) or 1), banks)


def _log_normal_below(z: float) -> float:
    """The logarithm of the chance that a standard normal variable is under z."""
    if z > -30:
        return log(erfc(-z / sqrt(2)) / 2)
    return -z * z / 2 - log(-z * sqrt(2 * pi))  # erfc would underflow, so use its asymptote


class _Diffusion:
    """A bank that drifts smoothly between 0 and ``goal``. All amounts are in bets."""

    def __init__(self, results: Results, goal: float) -> None:
        self.goal, self._mean = goal, mean_of(results) or 1e-9
        # The chance of the goal falls off exponentially with its distance, at the rate ``_decay``. A few steps of
        # iteration find the variance for which that rate is the same as with the real results.
        self.variance = 1.0
        for _ in range(5):
            decay = self._decay = -2 * self._mean / self.variance
            curvature = sum(chance * (expm1(decay * net / 100) - decay * net / 100) for net, chance in results.items())
            self.variance = 2 * curvature / decay**2

    def chance(self, bank: float) -> float:
        """The chance of ever reaching the goal: the gambler's ruin formula, in a form that cannot overflow."""
        rate = abs(self._decay)
        return exp(-max(self._decay, 0) * (self.goal - bank)) * expm1(-rate * bank) / expm1(-rate * self.goal)

    def chance_within(self, bank: float, rounds: int) -> float:
        """The chance of reaching the goal within this many rounds, by the method of images."""
        distance, drift, spread = self.goal - bank, abs(self._mean) * rounds, sqrt(self.variance * rounds)
        total = 0.0
        for image in range(-3, 3):
            image_distance = abs(distance + 2 * image * self.goal)
            sign = 1 if image >= 0 else -1
            for side in (-1, 1):
                log_weight = (side * abs(self._decay) * image_distance - self._decay * distance) / 2
                log_tail = _log_normal_below((-side * drift - image_distance) / spread)
                total += sign * exp(min(log_weight + log_tail, 0))
        return total


def _in_bets(banks: _Banks, bet_cents: int) -> list[tuple[float, float]]:
    """Each bank in bets, with its chance. Banks with the same number of whole bets are merged at their mean."""
    groups = defaultdict(list)
    for bank, chance in banks.items():
        groups[bank // bet_cents].append((bank / bet_cents, chance))
    merged = []
    for group in groups.values():
        group_chance = sum(chance for _, chance in group)
        merged.append((sum(bank * chance for bank, chance in group) / group_chance, group_chance))
    return merged


def _rounds_until(wanted: float, diffusion: _Diffusion, banks: list[tuple[float, float]]) -> int:
    """How many rounds these banks need for the ``wanted`` chance of the goal, to a part in a thousand."""
    low, high = 0, ceil(diffusion.goal**2 / diffusion.variance)
    while high - low > max(high // 1000, 1):
        middle = max(int(sqrt(low * high)), low + 1)
        if sum(chance * diffusion.chance_within(bank, middle) for bank, chance in banks) < wanted:
            low = middle
        else:
            high = middle
    return high


def chance_of_goal(rules: Rules, bet: int, bank_cents: int, goal_cents: int) -> GoalChance:
    """The chance of the goal, and the rounds that a win typically takes. The bet is brought within the limits."""
    if bank_cents >= goal_cents:
        return GoalChance(1.0, 0)
    if bank_cents < 100 * rules.min_bet:
        return GoalChance(0.0, None)
    bet = max(min(bet, rules.max_bet or bet), rules.min_bet)
    terms, bet_cents = _Terms(bet, 100 * rules.min_bet, goal_cents), 100 * bet
    results_by_spare = results_by_spare_bets(rules)
    first_rounds = _play_first_rounds(results_by_spare, terms, bank_cents, _WORK)

    # A smooth bank would stop exactly on the goal, but a real one passes it. To see by how much, play from three bets
    # below the goal, and then move the diffusion's goal out by that amount.
    near_goal = bank_cents + max((goal_cents - bank_cents) // bet_cents - 3, 0) * bet_cents
    overshoot_cents = _play_first_rounds(results_by_spare, terms, near_goal, _WORK // 10).overshoot_cents
    diffusion = _Diffusion(results_by_spare[-1], (goal_cents + overshoot_cents) / bet_cents)
    banks = _in_bets(first_rounds.unfinished, bet_cents)
    chance = min(fsum(first_rounds.wins) + sum(share * diffusion.chance(bank) for bank, share in banks), 1.0)
    if chance < HOPELESS:
        return GoalChance(chance, None)

    to_median = chance / 2
    for rounds, won in enumerate(first_rounds.wins, 1):
        to_median -= won
        if to_median <= 0:
            return GoalChance(chance, rounds)
    return GoalChance(chance, len(first_rounds.wins) + _rounds_until(to_median, diffusion, banks))
