"""The shark: a match bot that bets and plays for the best chance of finishing first."""

from __future__ import annotations

from collections.abc import Sequence

from blackjack.games.blackjack.bots.built_in import Basic
from blackjack.modes.match.bots.bet_chances import BOLD_HANDS, BetChances, Rival, chances_in
from blackjack.modes.match.bots.endgame import move_chances
from blackjack.rules import Action, Rules, nearest_bet
from blackjack.view import Phase, View, passive_move

BET_STEP = 5  # bets are in round fives
_ENDGAME = 7  # the last hands, in which it stops waiting and may leave the chart
_WORTH_A_BET = 0.00001  # the share of the chance that a bigger bet must add
_WORTH_A_MOVE = 0.003  # the chance that a move off the chart must add


class Shark(Basic):
    def bet(self, view: View) -> int:
        return view.rules.min_bet if view.match is None else best_bet(chances_in(view))

    def play(self, view: View) -> Action:
        chart, match = super().play(view), view.match
        if match is None or match.hands - match.hand >= _ENDGAME or view.hand.from_split:
            return chart
        chances = move_chances(view, chances_in(view).outlook)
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
    return bet, f"${bet:,} {reason(chances_in(view), bet, names)}."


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
    if not rivals:
        return rules.min_bet
    # A lead that is won early has to be won again. So it waits, while one bet could still close the gap.
    if match.hands - match.hand >= _ENDGAME and rivals[0].chips - chips < (100 * rules.max_bet or chips):
        return rules.min_bet
    chosen, best = rules.min_bet, -1.0
    for bet in _bets_to_try(rules, chips, rivals):
        if (chance := chances.of(bet)) > best + _WORTH_A_BET * best:
            chosen, best = bet, chance
    return chosen if best > 0 else nearest_bet(rules, chips // 100, chips)


def reason(chances: BetChances, dollars: int, names: Sequence[str]) -> str:
    """What a bet does, with wins and losses of one bet each. A rival's bet counts only once it is made."""
    rules, match, rivals, bet = chances.rules, chances.match, chances.rivals, 100 * dollars
    if not rivals:
        return "is the smallest bet, with nobody to beat"
    chips, rival, left = chances.chips, rivals[0], match.hands - match.hand
    name, lead = names[rival.seat][:24], chips - rival.chips
    most = 100 * nearest_bet(rules, rival.chips // 100, rival.chips)
    if bet <= 200 * rules.min_bet and left >= BOLD_HANDS and bet < chips // 10:
        return f"risks little for now, with {left} more hands to come"
    if lead > 0:
        if lead - bet > (rival.bet if rival.has_bet else most):
            return f"keeps back more than one win can give {name}"
        if rival.has_bet and lead + bet > rival.bet > bet - lead:
            return f"covers {name} if both win or both lose"
        if lead > bet:
            return f"keeps back more than {name} has now"
        if rival.has_bet and lead + bet > rival.bet:
            return f"stays ahead of {name} if both win"
        if rival.has_bet:
            return f"stays ahead of {name} if both lose"
        return f"builds on the lead before {name} bets"
    if rival.has_bet and lead + bet > 2 * rival.bet:
        return f"passes even a winning double by {name} if it wins"
    if rival.has_bet and lead + bet > rival.bet:
        return f"passes {name} if both win"
    if rival.has_bet and lead - bet > -rival.bet:
        return f"passes {name} if both lose"
    if lead + bet > 0:
        return f"wins ${(lead + bet) // 100:,} more than the gap to {name}"
    if rival.has_bet and lead + bet > -rival.bet:
        return f"passes {name} if it wins and theirs loses"
    if bet == 100 * nearest_bet(rules, chips // 100, chips):
        return f"is the most allowed, to chase {name}"
    return f"gains on what {name} has now if it wins"
