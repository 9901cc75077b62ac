"""The rivals of a casual match. Each bets by a habit of its own, and gives that up as far as it must to win at the end.

A habit looks only at the chips, the hand's number and the bets on the table. So a rival needs no memory, and bets
alike in a match that was saved and resumed.
"""

from __future__ import annotations

from abc import ABC, abstractmethod

from blackjack.games.blackjack.bots.built_in import Basic
from blackjack.games.blackjack.engine.hand import Action
from blackjack.games.blackjack.engine.rules import nearest_bet
from blackjack.games.blackjack.engine.view import View
from blackjack.modes.match.bots.bet_chances import BetChances
from blackjack.modes.match.bots.shark import Shark, best_bet
from blackjack.modes.match.engine import CHIPS

CLOSING_HANDS = 6
_HANDS_OFF_THE_CHART = 2
_BET_STEP = 5  # bets are in round fives
_USUAL_BET = 100  # what is expected of a player who has yet to bet
_SLACK = 0.04  # the share of its chance that a rival gives up for its habit, for each hand that is left
_STEPS_TO_THE_SHARK = 3


class RivalWithHabit(Shark, ABC):
    """It plays its cards by the chart, and in the last two hands as the shark does."""

    @abstractmethod
    def habit(self, race: BetChances) -> int:
        """The bet that it would like to make, in dollars. It need not be within the limits."""

    def bet(self, view: View) -> int:
        rules, match = view.rules, view.match
        if match is None:
            return rules.min_bet
        race = BetChances(rules, match, view.seat, dict.fromkeys(range(len(match.bets)), _USUAL_BET))
        if not race.rivals:
            return rules.min_bet
        liked = nearest_bet(rules, self.habit(race), race.chips)
        hands_left = match.hands - match.hand + 1
        return liked if hands_left > CLOSING_HANDS else _closing_bet(race, liked, hands_left)

    def play(self, view: View) -> Action:
        if view.match is not None and view.match.hands - view.match.hand < _HANDS_OFF_THE_CHART:
            return super().play(view)
        return Basic.play(self, view)


def _closing_bet(race: BetChances, liked: int, hands_left: int) -> int:
    """Go from the bet that it likes towards the shark's, and stop at the first that is nearly as good."""
    best = best_bet(race)
    good_enough = race.of(best) * (1 - _SLACK * hands_left)
    for step in range(_STEPS_TO_THE_SHARK):
        bet = nearest_bet(race.rules, liked + _rounded((best - liked) * step // _STEPS_TO_THE_SHARK), race.chips)
        if race.of(bet) > good_enough:
            return bet
    return best


def _rounded(dollars: int) -> int:
    return dollars // _BET_STEP * _BET_STEP


def _winnings(race: BetChances) -> int:
    """In dollars since the start, and negative for losses."""
    return race.chips // 100 - CHIPS


def _behind(race: BetChances) -> int:
    """In dollars behind the richest of the others, and negative for a lead."""
    return (race.rivals[0].chips - race.chips) // 100


def _affordable(race: BetChances, dollars: int) -> int:
    """A round bet of no more than a third of its chips, so that it is likely to see the closing hands."""
    return _rounded(min(dollars, race.chips // 300))


class Presser(RivalWithHabit):
    """Bets half of what it has over a reserve. So its bet grows by half after a win, and is halved after a loss.

    The reserve shrinks a little with each hand, which gives it something to start again with. It goes no higher
    than $400, or one good run would settle the match by halfway.
    """

    def habit(self, race: BetChances) -> int:
        over_reserve = _winnings(race) + 175 + 25 * race.match.hand
        return _affordable(race, min(over_reserve // 2, 400))


class Chaser(RivalWithHabit):
    """Bets half of what it lacks of a target. So its bet grows by half after a loss, and is halved after a win.

    The target rises a little with each hand, so it is never content.
    """

    def habit(self, race: BetChances) -> int:
        short_of_target = 175 + 25 * race.match.hand - _winnings(race)
        return _affordable(race, short_of_target // 2)


class Shadow(RivalWithHabit):
    """Copies the bet of the richest player who has made one, with up to half of its chips."""

    def habit(self, race: BetChances) -> int:
        copied = next((rival.bet // 100 for rival in race.rivals if rival.has_bet), _USUAL_BET)
        return min(copied, _rounded(race.chips // 200))


class Sprinter(RivalWithHabit):
    """Bets enough to take a clear lead from the first hand on, and the least while it has the lead."""

    def habit(self, race: BetChances) -> int:
        return 0 if race.chips > race.rivals[0].chips else _affordable(race, _behind(race) + 150)


class Sniper(RivalWithHabit):
    """Bets the least until it bets last. Then it bets enough to be well clear of the best rival if both win."""

    def habit(self, race: BetChances) -> int:
        if not all(rival.has_bet for rival in race.rivals):
            return 0
        return _affordable(race, max(_behind(race), 0) + race.rivals[0].bet // 100 + 100)


class Climber(RivalWithHabit):
    """Bets $50 for three hands, then $100 for three, and so on up, whatever the others do."""

    def habit(self, race: BetChances) -> int:
        stage = (race.match.hand + 2) // 3
        return _affordable(race, 50 * stage)
