"""The shark: a match bot that bets and plays for the best chance of finishing first.

For each of a few bets it lists how the hand may end for itself and its rivals. ``chances`` values each ending.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from blackjack.games.blackjack.bots.built_in import Basic
from blackjack.games.blackjack.engine.hand import Action
from blackjack.games.blackjack.engine.rules import Rules, nearest_bet
from blackjack.games.blackjack.engine.view import Phase, Standing, View, passive_move
from blackjack.modes.match.bots.chances import DEALERS, Outlook, Spread, best_of, chasers_margin, race_from, results
from blackjack.modes.match.bots.endgame import move_chances
from blackjack.modes.match.engine import CHIPS

_BET_STEP = 5  # bets are in round fives
_ENDGAME = 7  # the last hands, in which it stops waiting and may leave the chart
_LAST_HANDS = 3  # the last hands, in which it expects a rival who is behind to bet big
_BETS_BIG = 0.5  # the chance that a rival who has yet to bet does so
_WORTH_A_BET = 0.00001  # the share of the chance that a bigger bet must add
_WORTH_A_MOVE = 0.003  # the chance that a move off the chart must add


class _Rival(NamedTuple):
    seat: int
    chips: int  # in cents, as is the bet
    bet: int  # their last, if they have yet to bet
    has_bet: bool

    def bets_flat(self, rules: Rules) -> bool:
        """Whether this bet, made every time, could explain their chips. The smallest bet may be only for now."""
        return self.bet > 100 * rules.min_bet and (self.chips - 100 * CHIPS) % (self.bet // 2) == 0


class Shark(Basic):
    def bet(self, view: View) -> int:
        return view.rules.min_bet if view.match is None else _best_bet(view, view.match)

    def play(self, view: View) -> Action:
        chart, match = super().play(view), view.match
        if match is None or match.hands - match.hand >= _ENDGAME or view.hand.from_split:
            return chart
        chances = move_chances(view, _outlook(view, match, _rivals(view, match)))
        best = max(chances, key=chances.__getitem__)
        if chart is Action.SPLIT:  # which is not weighed, so only a win that is all but sure stops it
            return best if chances[best] > 1 - _WORTH_A_MOVE else chart
        return best if chances[best] > chances[chart] + _WORTH_A_MOVE else chart


def advise_move(view: View) -> Action:
    """The shark's play. It never insures."""
    return passive_move(view) if view.phase is Phase.INSURANCE else Shark().play(view)


def advise(view: View, names: Sequence[str]) -> tuple[int, str]:
    """The shark's bet in dollars, and a sentence that says why. ``names`` are by seat."""
    bet = Shark().bet(view)
    return bet, f"${bet:,} {_reason(view, 100 * bet, names)}."


def _rivals(view: View, match: Standing) -> list[_Rival]:
    """Those who are still in, richest first."""
    last = {hand.seat: hand.bet_cents // (200 if hand.doubled else 100) for hand in view.hands}
    rivals = [
        _Rival(seat, chips, 100 * nearest_bet(view.rules, bet or last.get(seat, 0), chips), bet is not None)
        for seat, (chips, bet) in enumerate(zip(match.banks_cents, match.bets, strict=True))
        if seat != view.seat and chips >= 100 * view.rules.min_bet
    ]
    return sorted(rivals, key=lambda rival: -rival.chips)


def _outlook(view: View, match: Standing, rivals: Sequence[_Rival]) -> Outlook:
    steady = all(rival.bets_flat(view.rules) for rival in rivals)
    race = race_from(rivals[0].chips, rivals[0].bet, 100 * view.rules.max_bet, steady)
    left = match.hands - match.hand
    margin = chasers_margin([rival.chips for rival in rivals], rivals[0].bet, left)
    return Outlook(race, left, 100 * view.rules.min_bet, margin)


def _spreads(rules: Rules, match: Standing, rival: _Rival) -> list[Spread]:
    """A rival's cents after this hand, under each of the ``DEALERS``."""
    bets = [(rival.bet, 1.0)]
    gap = max(match.banks_cents) - rival.chips
    if gap and match.hands - match.hand < _LAST_HANDS and not rival.has_bet and not rival.bets_flat(rules):
        big = 100 * nearest_bet(rules, (2 * gap + rival.bet) // 100, rival.chips)
        bets = [(rival.bet, 1 - _BETS_BIG), (big, _BETS_BIG)]
    spreads: list[Spread] = [{} for _ in DEALERS]
    for bet, weight in bets:
        for chips, chances in results(rules, rival.chips, bet):
            for spread, chance in zip(spreads, chances, strict=True):
                spread[chips] = spread.get(chips, 0.0) + weight * chance
    return spreads


def _bets_to_try(rules: Rules, chips: int, rivals: Sequence[_Rival]) -> list[int]:
    """In dollars, smallest first."""
    step = 100 * _BET_STEP
    cents = [0, chips // 8, chips // 4, chips // 2, chips]
    for rival in rivals[:2]:
        gap = rival.chips - chips
        cents += [rival.bet, gap + rival.bet + step]
        if rival is rivals[0]:
            cents += [gap + step, (gap + rival.bet) // 2 + step, rival.bet // 2]
            cents += [gap + halves * rival.bet // 2 + step for halves in (3, 4, 6)]
            cents += [-gap - 1, rival.bet - gap - 1, -gap - rival.bet - 1]
    return sorted({nearest_bet(rules, bet // 100 if bet == chips else bet // step * _BET_STEP, chips) for bet in cents})


def _best_bet(view: View, match: Standing) -> int:
    rules, chips, rivals = view.rules, match.banks_cents[view.seat], _rivals(view, match)
    if not rivals:
        return rules.min_bet
    # A lead that is won early has to be won again. So it waits, while one bet could still close the gap.
    if match.hands - match.hand >= _ENDGAME and rivals[0].chips - chips < (100 * rules.max_bet or chips):
        return rules.min_bet
    outlook = _outlook(view, match, rivals)
    leaders = [best_of(spreads) for spreads in zip(*(_spreads(rules, match, rival) for rival in rivals), strict=True)]
    against = [_joint_chances(leaders, chances) for _, chances in results(rules, chips, 0)]
    best_bet, best = rules.min_bet, -1.0
    for bet in _bets_to_try(rules, chips, rivals):
        chance = 0.0
        for (after, _), spread in zip(results(rules, chips, 100 * bet), against, strict=True):
            chance += outlook.chance(after, spread)
        if chance > best + _WORTH_A_BET * best:
            best_bet, best = bet, chance
    return best_bet if best > 0 else nearest_bet(rules, chips // 100, chips)


def _joint_chances(leaders: Sequence[Spread], chances: Sequence[float]) -> list[tuple[int, float]]:
    """For one result of the shark's, given by its ``chances``: the chance of it with each of the leader's totals."""
    both: Spread = {}
    for dealer, spread, chance in zip(DEALERS, leaders, chances, strict=True):
        for chips, odds in spread.items():
            both[chips] = both.get(chips, 0.0) + dealer[0] * chance * odds
    return list(both.items())


def _reason(view: View, bet: int, names: Sequence[str]) -> str:
    """What the bet does, with wins and losses of one bet each. A rival's bet counts only once it is made."""
    rules, match = view.rules, view.match
    if match is None or not (rivals := _rivals(view, match)):
        return "is the smallest bet, with nobody to beat"
    chips, rival, left = match.banks_cents[view.seat], rivals[0], match.hands - match.hand
    name, lead = names[rival.seat][:24], chips - rival.chips
    most = 100 * nearest_bet(rules, rival.chips // 100, rival.chips)
    if bet <= 200 * rules.min_bet and left >= _LAST_HANDS and bet < chips // 10:
        return f"risks little while you wait, with {left} more hands to come"
    if lead > 0:
        if lead - bet > (rival.bet if rival.has_bet else most):
            return f"keeps back more than one win can give {name}"
        if rival.has_bet and lead + bet > rival.bet > bet - lead:
            return f"covers {name} if you both win or both lose"
        if lead > bet:
            return f"keeps back more than {name} has now"
        if rival.has_bet and lead + bet > rival.bet:
            return f"keeps you ahead of {name} if you both win"
        if rival.has_bet:
            return f"keeps you ahead of {name} if you both lose"
        return f"builds on your lead before {name} bets"
    if rival.has_bet and lead + bet > rival.bet:
        return f"passes {name} if you both win"
    if rival.has_bet and lead - bet > -rival.bet:
        return f"passes {name} if you both lose"
    if lead + bet > 0:
        return f"wins enough to pass what {name} has now"
    if rival.has_bet and lead + bet > -rival.bet:
        return f"passes {name} if you win and they lose"
    if bet == 100 * nearest_bet(rules, chips // 100, chips):
        return f"is the most you can bet to chase {name}"
    return f"gains on what {name} has now if you win"
