"""The rivals who play the chart and bet in character. A change to their bets would change every daily."""

from __future__ import annotations

from blackjack.games.blackjack.bots.built_in import Basic
from blackjack.rules import nearest_bet
from blackjack.view import View

_CAUTIOUS_BETS = (25, 25, 30, 40, 50, 50, 60, 75)
_WILD_BETS = (100, 100, 150, 150, 200, 250, 300, 400)
_ALL_IN_UNDER = 600_00


def _pseudo_random(view: View, choices: int) -> int:
    """A number under ``choices`` that looks like chance, but follows from the hand, the seat and the chips."""
    hand, chips = (view.match.hand, sum(view.match.banks_cents)) if view.match else (0, view.bank_cents)
    mixed = chips // 50 + 101 * hand + 13 * view.seat
    return mixed * mixed * 7919 % 10007 % choices


class Cautious(Basic):
    """Bets small, and bets the least while it is in the lead."""

    def bet(self, view: View) -> int:
        chips = view.bank_cents
        leading = view.match is not None and view.match.hand > 1 and chips == max(view.match.banks_cents)
        return nearest_bet(
            view.rules, 0 if leading else _CAUTIOUS_BETS[_pseudo_random(view, len(_CAUTIOUS_BETS))], chips
        )


class Wild(Basic):
    """Bets big, ahead or behind. Short of chips it may go all in, and it bets all it can on a late lead."""

    def bet(self, view: View) -> int:
        chips, match = view.bank_cents, view.match
        showing_off = match is not None and match.hands - match.hand < 2 and chips == max(match.banks_cents)
        if showing_off or (chips < _ALL_IN_UNDER and _pseudo_random(view, 3) == 0):
            return nearest_bet(view.rules, chips // 100, chips)
        return nearest_bet(view.rules, _WILD_BETS[_pseudo_random(view, len(_WILD_BETS))], chips)
