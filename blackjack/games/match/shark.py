"""The shark: a match bot that bets and plays for the best chance of finishing first.

A change to its estimates would change every daily, and every platform must get the same answers. So there is only
plain arithmetic here, and ``sum`` is kept for whole numbers, because Pythons differ in how it rounds.
"""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, cached_property, lru_cache
from math import isqrt
from operator import mul
from typing import NamedTuple

from blackjack.coach.endless_shoe import SHARES, Drawing, dealer_drawing, dealer_ends_after_peek
from blackjack.games.match.rules import CHIPS, MOST_HANDS, biggest_bet, hands_left, rival_to_watch, standing_of
from blackjack.lab.blackjack import Basic
from blackjack.rules import (
    AFTER,
    VALUE,
    Action,
    Hand,
    Outcome,
    Rules,
    is_charlie,
    may_hit,
    nearest_bet,
    payout,
    showdown,
)
from blackjack.view import Standing, View, bank_of

BET_STEP = 5  # bets are in round fives
_ENDGAME = 7  # the last hands, in which it stops waiting and may leave the chart
_WORTH_A_BET = 0.00001  # the share of the chance that a bigger bet must add
_WORTH_A_MOVE = 0.003  # the chance that a move off the chart must add


class Shark(Basic):
    """A bot that plays the chart until the last hands, and then whatever is most likely to win the match."""

    def bet(self, view: View) -> int:
        return best_bet(chances_in(view))

    def play(self, view: View) -> Action:
        chart = super().play(view)
        if hands_left(standing_of(view)) > _ENDGAME or view.hand.from_split:
            return chart
        chances = move_chances(view, chances_in(view).outlook)
        best = max(chances, key=chances.__getitem__)
        if chart is Action.SPLIT:  # which is not weighed, so only a win that is all but sure stops it
            return best if chances[best] > 1 - _WORTH_A_MOVE else chart
        return best if chances[best] > chances[chart] + _WORTH_A_MOVE else chart


def advise(chances: BetChances, names: Sequence[str]) -> str:
    """A sentence with the shark's bet and what it does. ``names`` are by seat."""
    bet = best_bet(chances)
    return f"${bet:,} {_what_it_does(chances, 100 * bet, names)}."


def _bets_to_try(rules: Rules, chips: int, rivals: Sequence[Rival]) -> list[int]:
    """In dollars, smallest first."""
    step = 100 * BET_STEP
    cents = [0, chips // 8, chips // 4, chips // 2, chips]
    for rival in rivals[:2]:
        gap = rival.chips - chips
        cents += [rival.bet, gap + rival.bet + step]
        if rival is rivals[0]:
            cents += [gap + step, (gap + rival.bet) // 2 + step, rival.bet // 2]
            cents += [gap + halves * rival.bet // 2 + step for halves in (3, 4, 6)]
            cents += [-gap - 1, rival.bet - gap - 1, -gap - rival.bet - 1]
    return sorted({nearest_bet(rules, bet // 100 if bet == chips else bet // step * BET_STEP, chips) for bet in cents})


def best_bet(chances: BetChances) -> int:
    """The shark's bet, in dollars."""
    rules, match, chips, rivals = chances.rules, chances.match, chances.chips, chances.rivals
    # A lead that is won early has to be won again. So it waits, while one bet could still close the gap.
    if hands_left(match) > _ENDGAME and rivals[0].chips - chips < (100 * rules.max_bet or chips):
        return rules.min_bet
    chosen, best = rules.min_bet, -1.0
    for bet in _bets_to_try(rules, chips, rivals):
        if (chance := chances.of(bet)) > best + _WORTH_A_BET * best:
            chosen, best = bet, chance
    return chosen if best > 0 else biggest_bet(rules, chips)


def _what_it_does(chances: BetChances, bet: int, names: Sequence[str]) -> str:
    """What a bet of so many cents does, with wins and losses of one bet each. A rival's counts only once it is made."""
    rules, chips, watched = chances.rules, chances.chips, rival_to_watch(chances.match, chances.seat)
    rival = next((rival for rival in chances.rivals if rival.seat == watched), chances.rivals[0])
    name, lead, left = names[rival.seat][:24], chips - rival.chips, hands_left(chances.match) - 1
    most = rival.bet if rival.has_bet else 100 * biggest_bet(rules, rival.chips)
    both_win, both_lose = rival.has_bet and lead + bet > rival.bet, rival.has_bet and lead - bet > -rival.bet
    leads = f"stays ahead of {name}" if lead > 0 else f"passes {name}"
    if bet <= 200 * rules.min_bet and left >= _BOLD_HANDS and bet < chips // 10:
        return f"risks little for now, with {left} more hands to come"
    if lead - bet > most:
        return f"stays ahead even if you lose and {name} wins"
    if both_win and both_lose:
        return f"{leads} if both win or both lose"
    if both_win and lead + bet > 2 * rival.bet:
        return f"beats even a double by {name} if you win"
    if both_win or both_lose:
        return f"{leads} if both {'win' if both_win else 'lose'}"
    if lead > 0:
        return f"stays ahead unless {name} wins" if lead > bet else f"builds on your lead before {name} bets"
    if lead + bet > (-rival.bet if rival.has_bet else 0):
        return f"passes {name} if only you win"
    return f"closes in on {name} if only you win"


# The chance of finishing first after a bet
# Each way in which the hand may end, for the bettor and the rivals, is listed and then valued by an Outlook.

_BOLD_HANDS = 3  # the last hands, in which a rival who is behind is expected to bet big
_BETS_BIG = 0.5  # the chance that a rival who has yet to bet does so


class Rival(NamedTuple):
    """Another player who is still in, as a bettor sees them."""

    seat: int
    chips: int  # in cents, as is the bet
    bet: int  # their last, if they have yet to bet
    has_bet: bool

    def bets_flat(self, rules: Rules) -> bool:
        """Whether this bet, made every time, could explain their chips. The smallest bet may be only for now."""
        return self.bet > 100 * rules.min_bet and (self.chips - 100 * CHIPS) % (self.bet // 2) == 0


class BetChances:
    """The prospects of the player in ``seat``. ``last_bets`` are those of the hand before, by seat and in dollars."""

    def __init__(self, rules: Rules, match: Standing, seat: int, last_bets: Mapping[int, int]) -> None:
        self.rules, self.match, self.seat, self.chips = rules, match, seat, match.banks_cents[seat]
        rivals = [
            Rival(other, chips, 100 * nearest_bet(rules, bet or last_bets.get(other, 0), chips), bet is not None)
            for other, (chips, bet) in enumerate(zip(match.banks_cents, match.bets, strict=True))
            if other != seat and chips >= 100 * rules.min_bet
        ]
        self.rivals = sorted(rivals, key=lambda rival: -rival.chips)  # those who are still in, richest first

    def of(self, bet: int) -> float:
        """The chance of finishing first after a bet of so many dollars."""
        chance = 0.0
        for (after, _), spread in zip(results(self.rules, self.chips, 100 * bet), self._leaders, strict=True):
            chance += self.outlook.chance(after, spread)
        return chance

    @cached_property
    def outlook(self) -> Outlook:
        rules, rivals = self.rules, self.rivals
        steady = all(rival.bets_flat(rules) for rival in rivals)
        chase = chase_from(rivals[0].chips, rivals[0].bet, 100 * rules.max_bet, steady)
        left = hands_left(self.match) - 1
        margin = chasers_margin([rival.chips for rival in rivals], rivals[0].bet, left)
        return Outlook(chase, left, 100 * rules.min_bet, margin)

    @cached_property
    def _leaders(self) -> list[list[tuple[int, float]]]:
        """For each way that the bettor's hand may end, the chance of that with each total of the best rival's."""
        by_rival = [_spreads(self.rules, self.match, rival) for rival in self.rivals]
        leaders = [best_of(spreads) for spreads in zip(*by_rival, strict=True)]
        return [_joint_chances(leaders, chances) for _, chances in results(self.rules, self.chips, 0)]


def chances_in(view: View) -> BetChances:
    """The prospects of the player whose view of a match this is."""
    last_bets = {hand.seat: hand.bet_cents // (200 if hand.doubled else 100) for hand in view.hands}
    return BetChances(view.rules, standing_of(view), view.seat, last_bets)


def _spreads(rules: Rules, match: Standing, rival: Rival) -> list[Spread]:
    """A rival's cents after this hand, under each of the ``_DEALERS``."""
    bets = [(rival.bet, 1.0)]
    gap = max(match.banks_cents) - rival.chips
    if gap and hands_left(match) <= _BOLD_HANDS and not rival.has_bet and not rival.bets_flat(rules):
        big = 100 * nearest_bet(rules, (2 * gap + rival.bet) // 100, rival.chips)
        bets = [(rival.bet, 1 - _BETS_BIG), (big, _BETS_BIG)]
    spreads: list[Spread] = [{} for _ in _DEALERS]
    for bet, weight in bets:
        for chips, chances in results(rules, rival.chips, bet):
            for spread, chance in zip(spreads, chances, strict=True):
                spread[chips] = spread.get(chips, 0.0) + weight * chance
    return spreads


def _joint_chances(leaders: Sequence[Spread], chances: Sequence[float]) -> list[tuple[int, float]]:
    """For one result of the bettor's, given by its ``chances``: the chance of it with each of the leader's totals."""
    both: Spread = {}
    for dealer, spread, chance in zip(_DEALERS, leaders, chances, strict=True):
        for chips, odds in spread.items():
            both[chips] = both.get(chips, 0.0) + dealer[0] * chance * odds
    return list(both.items())


# The chance of finishing first after a move. Cards are drawn as if the shoe were endless.

_BUST, _CHARLIE = 22, 23  # how a player's hand ends, if not on a total


def _end(rules: Rules, total: int, cards: int) -> int:
    return _BUST if total > 21 else _CHARLIE if is_charlie(rules, cards) else max(total, 15)


def _net(rules: Rules, end: int, bet: int, dealer: int, natural: bool = False) -> int:
    if end == _BUST:
        return -bet
    return bet if end == _CHARLIE else payout(rules, showdown(rules, end, natural, dealer), bet)


_dealer_drawing = lru_cache(maxsize=16)(dealer_drawing)


@cache
def _rival_drawing(stands: int) -> Drawing:
    def end_of(total: int, soft: bool, cards: int) -> int | None:
        return min(max(total, 15), _BUST) if total >= (18 if soft else stands) else None

    return Drawing(end_of)


def _rival(view: View, chips: int, hands: list[tuple[int, Hand]], dealer: int) -> Spread:
    """A rival's cents if the dealer ends so. One who has yet to play is taken to draw much as the chart does."""
    stands = 12 if 2 <= VALUE[view.upcard.rank] <= 6 else 17
    spread = {chips: 1.0}
    for index, hand in hands:
        played = index < view.turn or hand.natural
        ends = {_end(view.rules, hand.total, len(hand.cards)): 1.0} if played else None
        before, spread = spread, {}
        for end, odds in (ends or _rival_drawing(stands).ends(hand.total, hand.soft, len(hand.cards))).items():
            net = _net(view.rules, end, hand.bet_cents, dealer, hand.natural)
            for cents, chance in before.items():
                spread[cents + net] = spread.get(cents + net, 0.0) + chance * odds
    return spread


def move_chances(view: View, outlook: Outlook) -> dict[Action, float]:
    """For each legal move but a split, in a hand that has not been split."""
    rules, hand, chips = view.rules, view.hand, view.bank_cents
    riding = [(index, other) for index, other in enumerate(view.hands) if other.outcome is None]
    rivals = [
        (bank_of(view, seat), [(index, other) for index, other in riding if other.seat == seat])
        for seat in range(len(view.spare_cents))
        if seat != view.seat
    ]
    futures = [
        (dealer, odds, best_of(_rival(view, cents, hands, dealer) for cents, hands in rivals))
        for dealer, odds in dealer_ends_after_peek(rules, _dealer_drawing(rules), VALUE[view.upcard.rank]).items()
    ]

    @cache
    def ending(end: int, bet: int) -> float:
        chance = 0.0
        for dealer, odds, leaders in futures:
            chance += odds * outlook.chance(chips + _net(rules, end, bet, dealer), leaders.items())
        return chance

    @cache
    def drawing(total: int, soft: bool, cards: int, doubled: bool) -> float:
        chance = 0.0
        for value, odds in enumerate(SHARES, 1):
            after, still_soft = AFTER[soft][total][value]
            end = _end(rules, after, cards + 1)
            best = ending(end, hand.bet_cents * (1 + doubled))
            if not doubled and end < _BUST and may_hit(rules, after, still_soft):
                best = max(best, drawing(after, still_soft, cards + (rules.charlie != "off"), False))
            chance += odds * best
        return chance

    def after(move: Action) -> float:
        if move is Action.STAND:
            return ending(_end(rules, hand.total, len(hand.cards)), hand.bet_cents)
        if move is Action.SURRENDER:
            return ending(_BUST, -payout(rules, Outcome.SURRENDER, hand.bet_cents))
        return drawing(hand.total, hand.soft, len(hand.cards), move is Action.DOUBLE)

    return {move: after(move) for move in view.legal if move is not Action.SPLIT}


# The chance of finishing first, from one's chips as a share of the best rival's and the hands that are left

Spread = dict[int, float]  # amounts in cents, and the chance of each

# Players win and lose together because they share a dealer, who busts, makes a poor hand or makes a good one.
# For each of those, roughly: how often it happens, and then how often a player wins, pushes and loses.
_DEALERS = ((0.28, 0.87, 0.0, 0.13), (0.40, 0.40, 0.12, 0.48), (0.32, 0.08, 0.11, 0.81))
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
_RESPONDS = 0.1  # how often a rival leaves their usual bet, to match a bet when ahead or to pass when behind
_REACH = 2  # in squared bets a hand: how far one rival's luck may take them past another


class Chase(NamedTuple):
    """The rest of a match, coarsely. Amounts are in 400ths of the best rival's chips."""

    usual_bet: int  # of a rival
    limit: int
    steady: bool  # the rivals seem to bet flat, and so will not respond to a bet


def chase_from(leader_cents: int, usual_cents: int, limit_cents: int, steady: bool) -> Chase:
    def nearest(choices: Sequence[int], cents: int) -> int:
        return min(choices, key=lambda choice: abs(choice * leader_cents - cents * _LEVEL))

    limit = nearest(_LIMITS, limit_cents or leader_cents)
    return Chase(min(nearest(_USUAL_BETS, usual_cents), limit), limit, steady)


def chasers_margin(richest_first: Sequence[int], usual_cents: int, hands: int) -> int:
    """What the rivals close behind their leader add to the cents to beat, since any one of them may get lucky."""
    reach = isqrt(_REACH * hands * usual_cents * usual_cents)
    best = richest_first[0]
    for chips in richest_first[1:]:
        if (overlap := reach - (best - chips)) > 0:
            best += overlap * overlap // (4 * reach)
    return best - richest_first[0]


def results(rules: Rules, chips: int, bet: int) -> list[tuple[int, list[float]]]:
    """What a player's cents may be after this bet, and the chance of that under each of the ``_DEALERS``."""
    doubled = 2 * bet if rules.double != "none" and 2 * bet <= chips else bet
    ends = (bet, payout(rules, Outcome.BLACKJACK, bet), doubled, 0 if rules.ties == "push" else -bet, -bet, -doubled)
    return [(chips + end, chances) for end, chances in zip(ends, _ENDS, strict=True)]


# The chance under each of the _DEALERS of a win, a natural, a doubled win, a push, a loss and a doubled loss.
_ENDS = (
    [win * (1 - _NATURAL_WINS - _DOUBLED_WINS) for _, win, _, _ in _DEALERS],
    [win * _NATURAL_WINS for _, win, _, _ in _DEALERS],
    [win * _DOUBLED_WINS for _, win, _, _ in _DEALERS],
    [push for _, _, push, _ in _DEALERS],
    [lose * (1 - _DOUBLED_LOSSES) for _, _, _, lose in _DEALERS],
    [lose * _DOUBLED_LOSSES for _, _, _, lose in _DEALERS],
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

    def __init__(self, chase: Chase, hands: int, least_cents: int, margin_cents: int) -> None:
        self._curve = _curve(chase, hands)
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
    """The index in ``_SHARES`` just under this share, and how far it is towards the next."""
    share = min(share, _SHARES[-1])
    index = min(bisect_right(_SHARES, share), len(_SHARES) - 1) - 1
    return index, (share - _SHARES[index]) / (_SHARES[index + 1] - _SHARES[index])


def _joint_nets(nets: Sequence[float]) -> list[tuple[float, float, float]]:
    """Two players' nets in bets, and the chance of each pair. ``nets`` go with ``_ENDS``."""
    pairs: dict[tuple[float, float], float] = {}
    for mine, my_chances in zip(nets, _ENDS, strict=True):
        for theirs, their_chances in zip(nets, _ENDS, strict=True):
            for dealer, one, other in zip(_DEALERS, my_chances, their_chances, strict=True):
                pairs[mine, theirs] = pairs.get((mine, theirs), 0.0) + dealer[0] * one * other
    return [(*pair, chance) for pair, chance in pairs.items()]


_FINELY = _joint_nets((1, 1.75, 1.75, 0, -1, -2))
_ROUGHLY = _joint_nets((1.15, 1.15, 1.15, 0, -1.05, -1.05))  # for when there are two bets of the rival's to weigh


def _next_shares(chase: Chase, share: int, bet: int) -> list[int]:
    """How likely each of ``_SHARES`` is after a hand."""
    response = min(bet if share < _LEVEL else 2 * (share - _LEVEL) + chase.usual_bet, chase.limit, 3 * _LEVEL // 4)
    weights = [0.0] * len(_SHARES)
    if chase.steady:
        rival_bets, nets = [(chase.usual_bet, 1.0)], _FINELY
    else:
        rival_bets, nets = [(chase.usual_bet, 1 - _RESPONDS), (response, _RESPONDS)], _ROUGHLY
    for rival_bet, often in rival_bets:
        for mine, theirs, chance in nets:
            index, part = _between(max(share + mine * bet, 0) * _LEVEL / (_LEVEL + theirs * rival_bet))
            weights[index] += often * chance * (1 - part)
            weights[index + 1] += often * chance * part
    return [int(weight * _CERTAIN + 0.5) for weight in weights]


@lru_cache(maxsize=64)
def _solve(chase: Chase) -> list[list[int]]:
    """By hands left and then by ``_SHARES``: the chance with the best bets, worked back from the end."""
    choices = []
    for share in _SHARES:
        gap, usual = abs(share - _LEVEL), chase.usual_bet
        bets = (
            _USUAL_BETS[0],
            usual,
            gap // 2 + usual,
            gap + usual + 5,
            gap + 2 * usual + 10,
            gap + 4 * usual,
            chase.limit,
        )
        choices.append([_next_shares(chase, share, bet) for bet in {min(bet, share, chase.limit) for bet in bets}])
    rows = [[_CERTAIN * (share >= _LEVEL) for share in _SHARES]]
    for _ in range(MOST_HANDS - 1):
        after = rows[-1]
        rows.append([max([sum(map(mul, weights, after)) for weights in bets]) // _CERTAIN for bets in choices])
    return rows


@lru_cache(maxsize=512)
def _curve(chase: Chase, hands: int) -> list[float]:
    """A row of ``_solve``, filled in for every share."""
    row = _solve(chase)[hands]
    curve: list[float] = []
    for low, high, start, end in zip(_SHARES, _SHARES[1:], row, row[1:], strict=False):
        slope = (end - start) / (high - low)
        curve += [(start + slope * step) / _CERTAIN for step in range(high - low)]
    return [*curve, row[-1] / _CERTAIN]
