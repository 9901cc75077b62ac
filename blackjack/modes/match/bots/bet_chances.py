"""The shark's estimate of the chance of finishing first after any bet. A change to it would change every daily.

It lists how the hand may end for the bettor and the rivals, and ``chances`` values each ending.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from blackjack.modes.match.bots.chances import DEALERS, Outlook, Spread, best_of, chasers_margin, race_from, results
from blackjack.modes.match.engine import CHIPS
from blackjack.rules import Rules, nearest_bet
from blackjack.view import Standing, View

BOLD_HANDS = 3  # the last hands, in which a rival who is behind is expected to bet big
_BETS_BIG = 0.5  # the chance that a rival who has yet to bet does so


class Rival(NamedTuple):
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
        self.rules, self.match, self.chips = rules, match, match.banks_cents[seat]
        rivals = [
            Rival(other, chips, 100 * nearest_bet(rules, bet or last_bets.get(other, 0), chips), bet is not None)
            for other, (chips, bet) in enumerate(zip(match.banks_cents, match.bets, strict=True))
            if other != seat and chips >= 100 * rules.min_bet
        ]
        self.rivals = sorted(rivals, key=lambda rival: -rival.chips)  # those who are still in, richest first

    def of(self, bet: int) -> float:
        """The chance of finishing first after a bet of so many dollars. There must be a rival."""
        chance = 0.0
        for (after, _), spread in zip(results(self.rules, self.chips, 100 * bet), self._leaders, strict=True):
            chance += self.outlook.chance(after, spread)
        return chance

    @cached_property
    def outlook(self) -> Outlook:
        rules, rivals = self.rules, self.rivals
        steady = all(rival.bets_flat(rules) for rival in rivals)
        race = race_from(rivals[0].chips, rivals[0].bet, 100 * rules.max_bet, steady)
        left = self.match.hands - self.match.hand
        margin = chasers_margin([rival.chips for rival in rivals], rivals[0].bet, left)
        return Outlook(race, left, 100 * rules.min_bet, margin)

    @cached_property
    def _leaders(self) -> list[list[tuple[int, float]]]:
        """For each way that the bettor's hand may end, the chance of that with each total of the best rival's."""
        by_rival = [_spreads(self.rules, self.match, rival) for rival in self.rivals]
        leaders = [best_of(spreads) for spreads in zip(*by_rival, strict=True)]
        return [_joint_chances(leaders, chances) for _, chances in results(self.rules, self.chips, 0)]


def chances_in(view: View) -> BetChances:
    """The prospects of the player whose view of a match this is."""
    assert view.match is not None
    last_bets = {hand.seat: hand.bet_cents // (200 if hand.doubled else 100) for hand in view.hands}
    return BetChances(view.rules, view.match, view.seat, last_bets)


def _spreads(rules: Rules, match: Standing, rival: Rival) -> list[Spread]:
    """A rival's cents after this hand, under each of the ``DEALERS``."""
    bets = [(rival.bet, 1.0)]
    gap = max(match.banks_cents) - rival.chips
    if gap and match.hands - match.hand < BOLD_HANDS and not rival.has_bet and not rival.bets_flat(rules):
        big = 100 * nearest_bet(rules, (2 * gap + rival.bet) // 100, rival.chips)
        bets = [(rival.bet, 1 - _BETS_BIG), (big, _BETS_BIG)]
    spreads: list[Spread] = [{} for _ in DEALERS]
    for bet, weight in bets:
        for chips, chances in results(rules, rival.chips, bet):
            for spread, chance in zip(spreads, chances, strict=True):
                spread[chips] = spread.get(chips, 0.0) + weight * chance
    return spreads


def _joint_chances(leaders: Sequence[Spread], chances: Sequence[float]) -> list[tuple[int, float]]:
    """For one result of the bettor's, given by its ``chances``: the chance of it with each of the leader's totals."""
    both: Spread = {}
    for dealer, spread, chance in zip(DEALERS, leaders, chances, strict=True):
        for chips, odds in spread.items():
            both[chips] = both.get(chips, 0.0) + dealer[0] * chance * odds
    return list(both.items())
